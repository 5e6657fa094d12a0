pub enum ur_queue_info_t {
    #[value(ur_context_handle_t)]
    UR_QUEUE_INFO_CONTEXT = 0,
    #[value(ur_device_handle_t)]
    UR_QUEUE_INFO_DEVICE = 1,
    #[value(ur_queue_handle_t)]
    UR_QUEUE_INFO_DEVICE_DEFAULT = 2,
    #[value(ur_queue_flags_t)]
    UR_QUEUE_INFO_FLAGS = 3,
    #[value(u32)]
    UR_QUEUE_INFO_REFERENCE_COUNT = 4,
    #[value(u32)]
    UR_QUEUE_INFO_SIZE = 5,
    #[value(ur_bool_t, optional)]
    UR_QUEUE_INFO_EMPTY = 6,
}

#[flags(ur_queue_flags_t)]
pub enum ur_queue_flag_t {
    UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE = 1 << 0,
    UR_QUEUE_FLAG_PROFILING_ENABLE = 1 << 1,
    UR_QUEUE_FLAG_ON_DEVICE = 1 << 2,
    UR_QUEUE_FLAG_ON_DEVICE_DEFAULT = 1 << 3,
    UR_QUEUE_FLAG_DISCARD_EVENTS = 1 << 4,
    UR_QUEUE_FLAG_PRIORITY_LOW = 1 << 5,
    UR_QUEUE_FLAG_PRIORITY_HIGH = 1 << 6,
    UR_QUEUE_FLAG_SUBMISSION_BATCHED = 1 << 7,
    UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE = 1 << 8,
    UR_QUEUE_FLAG_USE_DEFAULT_STREAM = 1 << 9,
    UR_QUEUE_FLAG_SYNC_WITH_DEFAULT_STREAM = 1 << 10,
    UR_QUEUE_FLAG_LOW_POWER_EVENTS_SUPPORT_EXP = 1 << 11,
}

#[stype(UR_STRUCTURE_TYPE_QUEUE_PROPERTIES)]
#[fails(
    INVALID_QUEUE_PROPERTIES
    if has_all(flags, UR_QUEUE_FLAG_PRIORITY_HIGH | UR_QUEUE_FLAG_PRIORITY_LOW),
    "flags has both PRIORITY_HIGH and PRIORITY_LOW"
)]
#[fails(
    INVALID_QUEUE_PROPERTIES
    if has_all(flags, UR_QUEUE_FLAG_SUBMISSION_BATCHED | UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE),
    "flags has both SUBMISSION_BATCHED and SUBMISSION_IMMEDIATE"
)]
pub struct ur_queue_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    flags: ur_queue_flags_t,
}

#[stype(UR_STRUCTURE_TYPE_QUEUE_INDEX_PROPERTIES)]
pub struct ur_queue_index_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    computeIndex: u32,
}

#[stype(UR_STRUCTURE_TYPE_QUEUE_NATIVE_DESC)]
pub struct ur_queue_native_desc_t {
    stype: ur_structure_type_t,
    pNext: *const c_void,
    pNativeData: *mut c_void,
}

#[stype(UR_STRUCTURE_TYPE_QUEUE_NATIVE_PROPERTIES)]
pub struct ur_queue_native_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    isNativeHandleOwned: bool,
}

unsafe extern "C" {
    #[slot(Queue.pfnGetInfo = 0)]
    pub fn urQueueGetInfo(
        hQueue: ur_queue_handle_t,
        propName: ur_queue_info_t,
        propSize: usize,
        #[info] pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;

    #[slot(Queue.pfnCreate = 1)]
    pub fn urQueueCreate(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        #[optional] pProperties: *const ur_queue_properties_t,
        #[out] phQueue: *mut ur_queue_handle_t,
    ) -> ur_result_t;

    #[slot(Queue.pfnRetain = 2)]
    pub fn urQueueRetain(#[retains] hQueue: ur_queue_handle_t) -> ur_result_t;

    #[slot(Queue.pfnRelease = 3)]
    pub fn urQueueRelease(#[releases] hQueue: ur_queue_handle_t) -> ur_result_t;

    #[slot(Queue.pfnGetNativeHandle = 4)]
    pub fn urQueueGetNativeHandle(
        hQueue: ur_queue_handle_t,
        #[optional] pDesc: *mut ur_queue_native_desc_t,
        #[out] phNativeQueue: *mut ur_native_handle_t,
    ) -> ur_result_t;

    #[slot(Queue.pfnCreateWithNativeHandle = 5)]
    pub fn urQueueCreateWithNativeHandle(
        hNativeQueue: ur_native_handle_t,
        hContext: ur_context_handle_t,
        #[optional] hDevice: ur_device_handle_t,
        #[optional] pProperties: *const ur_queue_native_properties_t,
        #[out] phQueue: *mut ur_queue_handle_t,
    ) -> ur_result_t;

    #[slot(Queue.pfnFinish = 6)]
    pub fn urQueueFinish(hQueue: ur_queue_handle_t) -> ur_result_t;

    #[slot(Queue.pfnFlush = 7)]
    pub fn urQueueFlush(hQueue: ur_queue_handle_t) -> ur_result_t;
}
