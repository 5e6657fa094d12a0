#[flags(ur_exp_async_usm_alloc_flags_t)]
pub enum ur_exp_async_usm_alloc_flag_t {
    UR_EXP_ASYNC_USM_ALLOC_FLAG_TBD = 1 << 0,
}

#[stype(UR_STRUCTURE_TYPE_EXP_ASYNC_USM_ALLOC_PROPERTIES)]
pub struct ur_exp_async_usm_alloc_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    flags: ur_exp_async_usm_alloc_flags_t,
}

#[stype(UR_STRUCTURE_TYPE_USM_POOL_BUFFER_DESC)]
pub struct ur_usm_pool_buffer_desc_t {
    stype: ur_structure_type_t,
    pNext: *const c_void,
    pMem: *mut c_void,
    size: usize,
    memType: ur_usm_type_t,
    device: ur_device_handle_t,
}

unsafe extern "C" {
    #[slot(EnqueueExp.pfnUSMDeviceAllocExp = 1)]
    pub fn urEnqueueUSMDeviceAllocExp(
        hQueue: ur_queue_handle_t,
        #[optional] pPool: ur_usm_pool_handle_t,
        size: usize,
        #[optional] pProperties: *const ur_exp_async_usm_alloc_properties_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[out]
        #[allocates]
        ppMem: *mut *mut c_void,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(EnqueueExp.pfnUSMSharedAllocExp = 2)]
    pub fn urEnqueueUSMSharedAllocExp(
        hQueue: ur_queue_handle_t,
        #[optional] pPool: ur_usm_pool_handle_t,
        size: usize,
        #[optional] pProperties: *const ur_exp_async_usm_alloc_properties_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[out]
        #[allocates]
        ppMem: *mut *mut c_void,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(EnqueueExp.pfnUSMHostAllocExp = 3)]
    pub fn urEnqueueUSMHostAllocExp(
        hQueue: ur_queue_handle_t,
        #[optional] pPool: ur_usm_pool_handle_t,
        size: usize,
        #[optional] pProperties: *const ur_exp_async_usm_alloc_properties_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[out]
        #[allocates]
        ppMem: *mut *mut c_void,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(EnqueueExp.pfnUSMFreeExp = 4)]
    pub fn urEnqueueUSMFreeExp(
        hQueue: ur_queue_handle_t,
        #[optional] pPool: ur_usm_pool_handle_t,
        #[frees] pMem: *mut c_void,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(USMExp.pfnPoolCreateExp = 0)]
    pub fn urUSMPoolCreateExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        pPoolDesc: *mut ur_usm_pool_desc_t,
        #[out] pPool: *mut ur_usm_pool_handle_t,
    ) -> ur_result_t;

    #[slot(USMExp.pfnPoolDestroyExp = 1)]
    pub fn urUSMPoolDestroyExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        #[releases] hPool: ur_usm_pool_handle_t,
    ) -> ur_result_t;

    #[slot(USMExp.pfnPoolGetDefaultDevicePoolExp = 2)]
    pub fn urUSMPoolGetDefaultDevicePoolExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        #[out]
        #[lends]
        pPool: *mut ur_usm_pool_handle_t,
    ) -> ur_result_t;

    #[slot(USMExp.pfnPoolGetInfoExp = 3)]
    pub fn urUSMPoolGetInfoExp(
        hPool: ur_usm_pool_handle_t,
        propName: ur_usm_pool_info_t,
        #[optional]
        #[out]
        pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;

    #[slot(USMExp.pfnPoolSetInfoExp = 4)]
    pub fn urUSMPoolSetInfoExp(
        hPool: ur_usm_pool_handle_t,
        propName: ur_usm_pool_info_t,
        pPropValue: *mut c_void,
        propSize: usize,
    ) -> ur_result_t;

    #[slot(USMExp.pfnPoolSetDevicePoolExp = 5)]
    pub fn urUSMPoolSetDevicePoolExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        hPool: ur_usm_pool_handle_t,
    ) -> ur_result_t;

    #[slot(USMExp.pfnPoolGetDevicePoolExp = 6)]
    pub fn urUSMPoolGetDevicePoolExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        #[out]
        #[lends]
        pPool: *mut ur_usm_pool_handle_t,
    ) -> ur_result_t;

    #[slot(USMExp.pfnPoolTrimToExp = 7)]
    pub fn urUSMPoolTrimToExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        hPool: ur_usm_pool_handle_t,
        minBytesToKeep: usize,
    ) -> ur_result_t;
}
