pub enum ur_command_t {
    UR_COMMAND_KERNEL_LAUNCH = 0,
    UR_COMMAND_EVENTS_WAIT = 1,
    UR_COMMAND_EVENTS_WAIT_WITH_BARRIER = 2,
    UR_COMMAND_MEM_BUFFER_READ = 3,
    UR_COMMAND_MEM_BUFFER_WRITE = 4,
    UR_COMMAND_MEM_BUFFER_READ_RECT = 5,
    UR_COMMAND_MEM_BUFFER_WRITE_RECT = 6,
    UR_COMMAND_MEM_BUFFER_COPY = 7,
    UR_COMMAND_MEM_BUFFER_COPY_RECT = 8,
    UR_COMMAND_MEM_BUFFER_FILL = 9,
    UR_COMMAND_MEM_IMAGE_READ = 10,
    UR_COMMAND_MEM_IMAGE_WRITE = 11,
    UR_COMMAND_MEM_IMAGE_COPY = 12,
    UR_COMMAND_MEM_BUFFER_MAP = 14,
    UR_COMMAND_MEM_UNMAP = 16,
    UR_COMMAND_USM_FILL = 17,
    UR_COMMAND_USM_MEMCPY = 18,
    UR_COMMAND_USM_PREFETCH = 19,
    UR_COMMAND_USM_ADVISE = 20,
    UR_COMMAND_USM_FILL_2D = 21,
    UR_COMMAND_USM_MEMCPY_2D = 22,
    UR_COMMAND_DEVICE_GLOBAL_VARIABLE_WRITE = 23,
    UR_COMMAND_DEVICE_GLOBAL_VARIABLE_READ = 24,
    UR_COMMAND_READ_HOST_PIPE = 25,
    UR_COMMAND_WRITE_HOST_PIPE = 26,
    UR_COMMAND_ENQUEUE_COMMAND_BUFFER_EXP = 0x1000,
    UR_COMMAND_EXTERNAL_SEMAPHORE_WAIT_EXP = 0x2000,
    UR_COMMAND_EXTERNAL_SEMAPHORE_SIGNAL_EXP = 0x2001,
    UR_COMMAND_TIMESTAMP_RECORDING_EXP = 0x2002,
    UR_COMMAND_ENQUEUE_NATIVE_EXP = 0x2004,
    UR_COMMAND_ENQUEUE_USM_DEVICE_ALLOC_EXP = 0x2050,
    UR_COMMAND_ENQUEUE_USM_SHARED_ALLOC_EXP = 0x2051,
    UR_COMMAND_ENQUEUE_USM_HOST_ALLOC_EXP = 0x2052,
    UR_COMMAND_ENQUEUE_USM_FREE_EXP = 0x2053,
    UR_COMMAND_ENQUEUE_GRAPH_EXP = 0x2100,
    UR_COMMAND_HOST_TASK_EXP = 0x2200,
}

pub enum ur_event_status_t {
    UR_EVENT_STATUS_COMPLETE = 0,
    UR_EVENT_STATUS_RUNNING = 1,
    UR_EVENT_STATUS_SUBMITTED = 2,
    UR_EVENT_STATUS_QUEUED = 3,
    UR_EVENT_STATUS_ERROR = 4,
}

pub enum ur_event_info_t {
    #[value(ur_queue_handle_t)]
    UR_EVENT_INFO_COMMAND_QUEUE = 0,
    #[value(ur_context_handle_t)]
    UR_EVENT_INFO_CONTEXT = 1,
    #[value(ur_command_t)]
    UR_EVENT_INFO_COMMAND_TYPE = 2,
    #[value(ur_event_status_t)]
    UR_EVENT_INFO_COMMAND_EXECUTION_STATUS = 3,
    #[value(u32)]
    UR_EVENT_INFO_REFERENCE_COUNT = 4,
}

pub enum ur_profiling_info_t {
    #[value(u64, optional)]
    UR_PROFILING_INFO_COMMAND_QUEUED = 0,
    #[value(u64, optional)]
    UR_PROFILING_INFO_COMMAND_SUBMIT = 1,
    #[value(u64, optional)]
    UR_PROFILING_INFO_COMMAND_START = 2,
    #[value(u64, optional)]
    UR_PROFILING_INFO_COMMAND_END = 3,
    #[value(u64, optional)]
    UR_PROFILING_INFO_COMMAND_COMPLETE = 4,
}

#[stype(UR_STRUCTURE_TYPE_EVENT_NATIVE_PROPERTIES)]
pub struct ur_event_native_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    isNativeHandleOwned: bool,
}

pub enum ur_execution_info_t {
    UR_EXECUTION_INFO_COMPLETE = 0,
    UR_EXECUTION_INFO_RUNNING = 1,
    UR_EXECUTION_INFO_SUBMITTED = 2,
    UR_EXECUTION_INFO_QUEUED = 3,
}

pub type ur_event_callback_t =
    fn(hEvent: ur_event_handle_t, execStatus: ur_execution_info_t, pUserData: *mut c_void);

#[flags(ur_exp_event_flags_t)]
pub enum ur_exp_event_flag_t {
    UR_EXP_EVENT_FLAG_ENABLE_PROFILING = 1 << 0,
    UR_EXP_EVENT_FLAG_IPC_EXP = 1 << 1,
}

#[stype(UR_STRUCTURE_TYPE_EXP_EVENT_DESC)]
pub struct ur_exp_event_desc_t {
    stype: ur_structure_type_t,
    pNext: *const c_void,
    flags: ur_exp_event_flags_t,
}

unsafe extern "C" {
    #[slot(Event.pfnGetInfo = 0)]
    pub fn urEventGetInfo(
        hEvent: ur_event_handle_t,
        propName: ur_event_info_t,
        propSize: usize,
        #[info] pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;

    #[slot(Event.pfnGetProfilingInfo = 1)]
    #[fails(
        INVALID_VALUE if !pPropValue.is_null() && propSize == 0,
        "pPropValue is not null and propSize is 0"
    )]
    pub fn urEventGetProfilingInfo(
        hEvent: ur_event_handle_t,
        propName: ur_profiling_info_t,
        propSize: usize,
        #[info]
        #[unchecked]
        pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;

    #[slot(Event.pfnWait = 2)]
    #[fails(INVALID_VALUE if numEvents == 0)]
    pub fn urEventWait(
        numEvents: u32,
        #[len(numEvents)] phEventWaitList: *const ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(Event.pfnRetain = 3)]
    pub fn urEventRetain(#[retains] hEvent: ur_event_handle_t) -> ur_result_t;

    #[slot(Event.pfnRelease = 4)]
    pub fn urEventRelease(#[releases] hEvent: ur_event_handle_t) -> ur_result_t;

    #[slot(Event.pfnGetNativeHandle = 5)]
    pub fn urEventGetNativeHandle(
        hEvent: ur_event_handle_t,
        #[out] phNativeEvent: *mut ur_native_handle_t,
    ) -> ur_result_t;

    #[slot(Event.pfnCreateWithNativeHandle = 6)]
    pub fn urEventCreateWithNativeHandle(
        hNativeEvent: ur_native_handle_t,
        hContext: ur_context_handle_t,
        #[optional] pProperties: *const ur_event_native_properties_t,
        #[out] phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(Event.pfnSetCallback = 7)]
    #[fails(UNSUPPORTED_ENUMERATION if execStatus == UR_EXECUTION_INFO_QUEUED)]
    pub fn urEventSetCallback(
        hEvent: ur_event_handle_t,
        execStatus: ur_execution_info_t,
        pfnNotify: ur_event_callback_t,
        #[optional] pUserData: *mut c_void,
    ) -> ur_result_t;

    #[slot(EnqueueExp.pfnTimestampRecordingExp = 5)]
    pub fn urEnqueueTimestampRecordingExp(
        hQueue: ur_queue_handle_t,
        blocking: bool,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[out] phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(EventExp.pfnCreateExp = 0)]
    pub fn urEventCreateExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        pEventDesc: *const ur_exp_event_desc_t,
        #[out] phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;
}
