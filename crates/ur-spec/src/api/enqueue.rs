#[flags(ur_kernel_launch_flags_t)]
pub enum ur_kernel_launch_flag_t {
    UR_KERNEL_LAUNCH_FLAG_COOPERATIVE = 1 << 0,
    UR_KERNEL_LAUNCH_FLAG_OPPORTUNISTIC_QUEUE_SERIALIZE = 1 << 1,
}

#[stype(UR_STRUCTURE_TYPE_KERNEL_LAUNCH_EXT_PROPERTIES)]
pub struct ur_kernel_launch_ext_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    flags: ur_kernel_launch_flags_t,
}

#[stype(UR_STRUCTURE_TYPE_KERNEL_LAUNCH_CLUSTER_PROPERTY)]
pub struct ur_kernel_launch_cluster_property_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    clusterDim: [u32; 3],
}

#[stype(UR_STRUCTURE_TYPE_KERNEL_LAUNCH_WORKGROUP_PROPERTY)]
pub struct ur_kernel_launch_workgroup_property_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    workgroup_mem_size: usize,
}

#[flags(ur_map_flags_t)]
pub enum ur_map_flag_t {
    UR_MAP_FLAG_READ = 1 << 0,
    UR_MAP_FLAG_WRITE = 1 << 1,
    UR_MAP_FLAG_WRITE_INVALIDATE_REGION = 1 << 2,
}

#[flags(ur_usm_migration_flags_t)]
pub enum ur_usm_migration_flag_t {
    UR_USM_MIGRATION_FLAG_HOST_TO_DEVICE = 1 << 0,
    UR_USM_MIGRATION_FLAG_DEVICE_TO_HOST = 1 << 1,
}

unsafe extern "C" {
    #[slot(Enqueue.pfnEventsWait = 0)]
    pub fn urEnqueueEventsWait(
        hQueue: ur_queue_handle_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(Enqueue.pfnEventsWaitWithBarrier = 1)]
    pub fn urEnqueueEventsWaitWithBarrier(
        hQueue: ur_queue_handle_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(Enqueue.pfnUSMFill = 14)]
    #[fails(INVALID_SIZE if patternSize == 0 || size == 0)]
    #[fails(INVALID_SIZE if patternSize > size)]
    #[fails(
        INVALID_SIZE if !size.is_multiple_of(patternSize),
        "size is not a multiple of patternSize"
    )]
    pub fn urEnqueueUSMFill(
        hQueue: ur_queue_handle_t,
        #[bounds(size)] pMem: *mut c_void,
        patternSize: usize,
        pPattern: *const c_void,
        size: usize,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(Enqueue.pfnUSMMemcpy = 15)]
    #[fails(INVALID_SIZE if size == 0)]
    pub fn urEnqueueUSMMemcpy(
        hQueue: ur_queue_handle_t,
        blocking: bool,
        #[bounds(size)] pDst: *mut c_void,
        #[bounds(size)] pSrc: *const c_void,
        size: usize,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(Enqueue.pfnUSMPrefetch = 16)]
    #[fails(INVALID_SIZE if size == 0)]
    pub fn urEnqueueUSMPrefetch(
        hQueue: ur_queue_handle_t,
        #[bounds(size)] pMem: *const c_void,
        size: usize,
        flags: ur_usm_migration_flags_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(Enqueue.pfnUSMAdvise = 17)]
    #[fails(INVALID_SIZE if size == 0)]
    pub fn urEnqueueUSMAdvise(
        hQueue: ur_queue_handle_t,
        #[bounds(size)] pMem: *const c_void,
        size: usize,
        advice: ur_usm_advice_flags_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(Enqueue.pfnUSMFill2D = 18)]
    #[fails(INVALID_SIZE if pitch == 0)]
    #[fails(INVALID_SIZE if pitch < width)]
    #[fails(INVALID_SIZE if patternSize == 0)]
    #[fails(
        INVALID_SIZE if width.checked_mul(height).is_none_or(|size| patternSize > size),
        "width * height is below patternSize, or overflows"
    )]
    #[fails(INVALID_SIZE if !patternSize.is_power_of_two(), "patternSize is not a power of two")]
    #[fails(INVALID_SIZE if width == 0)]
    #[fails(INVALID_SIZE if height == 0)]
    #[fails(
        INVALID_SIZE if !(width * height).is_multiple_of(patternSize),
        "width * height is not a multiple of patternSize"
    )]
    pub fn urEnqueueUSMFill2D(
        hQueue: ur_queue_handle_t,
        #[bounds(pitch, width, height)] pMem: *mut c_void,
        pitch: usize,
        patternSize: usize,
        pPattern: *const c_void,
        width: usize,
        height: usize,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(Enqueue.pfnUSMMemcpy2D = 19)]
    #[fails(INVALID_SIZE if srcPitch == 0)]
    #[fails(INVALID_SIZE if dstPitch == 0)]
    #[fails(INVALID_SIZE if srcPitch < width)]
    #[fails(INVALID_SIZE if dstPitch < width)]
    #[fails(INVALID_SIZE if height == 0)]
    pub fn urEnqueueUSMMemcpy2D(
        hQueue: ur_queue_handle_t,
        blocking: bool,
        #[bounds(dstPitch, width, height)] pDst: *mut c_void,
        dstPitch: usize,
        #[bounds(srcPitch, width, height)] pSrc: *const c_void,
        srcPitch: usize,
        width: usize,
        height: usize,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(Enqueue.pfnDeviceGlobalVariableWrite = 20)]
    pub fn urEnqueueDeviceGlobalVariableWrite(
        hQueue: ur_queue_handle_t,
        hProgram: ur_program_handle_t,
        name: *const c_char,
        blockingWrite: bool,
        count: usize,
        offset: usize,
        pSrc: *const c_void,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(Enqueue.pfnDeviceGlobalVariableRead = 21)]
    pub fn urEnqueueDeviceGlobalVariableRead(
        hQueue: ur_queue_handle_t,
        hProgram: ur_program_handle_t,
        name: *const c_char,
        blockingRead: bool,
        count: usize,
        offset: usize,
        pDst: *mut c_void,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(Enqueue.pfnReadHostPipe = 22)]
    pub fn urEnqueueReadHostPipe(
        hQueue: ur_queue_handle_t,
        hProgram: ur_program_handle_t,
        pipe_symbol: *const c_char,
        blocking: bool,
        pDst: *mut c_void,
        size: usize,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(Enqueue.pfnWriteHostPipe = 23)]
    pub fn urEnqueueWriteHostPipe(
        hQueue: ur_queue_handle_t,
        hProgram: ur_program_handle_t,
        pipe_symbol: *const c_char,
        blocking: bool,
        pSrc: *mut c_void,
        size: usize,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;
}
