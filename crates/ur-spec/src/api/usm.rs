#[flags(ur_usm_host_mem_flags_t)]
pub enum ur_usm_host_mem_flag_t {
    UR_USM_HOST_MEM_FLAG_INITIAL_PLACEMENT = 1 << 0,
}

#[flags(ur_usm_device_mem_flags_t)]
pub enum ur_usm_device_mem_flag_t {
    UR_USM_DEVICE_MEM_FLAG_WRITE_COMBINED = 1 << 0,
    UR_USM_DEVICE_MEM_FLAG_INITIAL_PLACEMENT = 1 << 1,
    UR_USM_DEVICE_MEM_FLAG_DEVICE_READ_ONLY = 1 << 2,
}

#[flags(ur_usm_pool_flags_t)]
pub enum ur_usm_pool_flag_t {
    UR_USM_POOL_FLAG_ZERO_INITIALIZE_BLOCK = 1 << 0,
    UR_USM_POOL_FLAG_USE_NATIVE_MEMORY_POOL_EXP = 1 << 1,
    UR_USM_POOL_FLAG_READ_ONLY_EXP = 1 << 2,
}

pub enum ur_usm_type_t {
    UR_USM_TYPE_UNKNOWN = 0,
    UR_USM_TYPE_HOST = 1,
    UR_USM_TYPE_DEVICE = 2,
    UR_USM_TYPE_SHARED = 3,
}

pub enum ur_usm_alloc_info_t {
    #[value(ur_usm_type_t)]
    UR_USM_ALLOC_INFO_TYPE = 0,
    #[value(*mut c_void)]
    UR_USM_ALLOC_INFO_BASE_PTR = 1,
    #[value(usize)]
    UR_USM_ALLOC_INFO_SIZE = 2,
    #[value(ur_device_handle_t)]
    UR_USM_ALLOC_INFO_DEVICE = 3,
    #[value(ur_usm_pool_handle_t, optional)]
    UR_USM_ALLOC_INFO_POOL = 4,
}

#[flags(ur_usm_advice_flags_t)]
pub enum ur_usm_advice_flag_t {
    UR_USM_ADVICE_FLAG_DEFAULT = 1 << 0,
    UR_USM_ADVICE_FLAG_SET_READ_MOSTLY = 1 << 1,
    UR_USM_ADVICE_FLAG_CLEAR_READ_MOSTLY = 1 << 2,
    UR_USM_ADVICE_FLAG_SET_PREFERRED_LOCATION = 1 << 3,
    UR_USM_ADVICE_FLAG_CLEAR_PREFERRED_LOCATION = 1 << 4,
    UR_USM_ADVICE_FLAG_SET_NON_ATOMIC_MOSTLY = 1 << 5,
    UR_USM_ADVICE_FLAG_CLEAR_NON_ATOMIC_MOSTLY = 1 << 6,
    UR_USM_ADVICE_FLAG_BIAS_CACHED = 1 << 7,
    UR_USM_ADVICE_FLAG_BIAS_UNCACHED = 1 << 8,
    UR_USM_ADVICE_FLAG_SET_ACCESSED_BY_DEVICE = 1 << 9,
    UR_USM_ADVICE_FLAG_CLEAR_ACCESSED_BY_DEVICE = 1 << 10,
    UR_USM_ADVICE_FLAG_SET_ACCESSED_BY_HOST = 1 << 11,
    UR_USM_ADVICE_FLAG_CLEAR_ACCESSED_BY_HOST = 1 << 12,
    UR_USM_ADVICE_FLAG_SET_PREFERRED_LOCATION_HOST = 1 << 13,
    UR_USM_ADVICE_FLAG_CLEAR_PREFERRED_LOCATION_HOST = 1 << 14,
    UR_USM_ADVICE_FLAG_SET_NON_COHERENT_MEMORY = 1 << 15,
    UR_USM_ADVICE_FLAG_CLEAR_NON_COHERENT_MEMORY = 1 << 16,
}

#[handle]
pub struct ur_usm_pool_handle_t;

#[stype(UR_STRUCTURE_TYPE_USM_DESC)]
#[fails(INVALID_VALUE if align != 0 && !align.is_power_of_two(), "align is not a power of two")]
pub struct ur_usm_desc_t {
    stype: ur_structure_type_t,
    pNext: *const c_void,
    hints: ur_usm_advice_flags_t,
    align: u32,
}

#[stype(UR_STRUCTURE_TYPE_USM_HOST_DESC)]
pub struct ur_usm_host_desc_t {
    stype: ur_structure_type_t,
    pNext: *const c_void,
    flags: ur_usm_host_mem_flags_t,
}

#[stype(UR_STRUCTURE_TYPE_USM_DEVICE_DESC)]
pub struct ur_usm_device_desc_t {
    stype: ur_structure_type_t,
    pNext: *const c_void,
    flags: ur_usm_device_mem_flags_t,
}

#[stype(UR_STRUCTURE_TYPE_USM_ALLOC_LOCATION_DESC)]
pub struct ur_usm_alloc_location_desc_t {
    stype: ur_structure_type_t,
    pNext: *const c_void,
    location: u32,
}

#[stype(UR_STRUCTURE_TYPE_USM_POOL_DESC)]
pub struct ur_usm_pool_desc_t {
    stype: ur_structure_type_t,
    pNext: *const c_void,
    flags: ur_usm_pool_flags_t,
}

#[stype(UR_STRUCTURE_TYPE_USM_POOL_LIMITS_DESC)]
pub struct ur_usm_pool_limits_desc_t {
    stype: ur_structure_type_t,
    pNext: *const c_void,
    maxPoolableSize: usize,
    minDriverAllocSize: usize,
}

pub enum ur_usm_pool_info_t {
    #[value(u32)]
    UR_USM_POOL_INFO_REFERENCE_COUNT = 0,
    #[value(ur_context_handle_t)]
    UR_USM_POOL_INFO_CONTEXT = 1,
    #[value(usize)]
    UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP = 0x2050,
    #[value(usize)]
    UR_USM_POOL_INFO_MAXIMUM_SIZE_EXP = 0x2051,
    #[value(usize)]
    UR_USM_POOL_INFO_RESERVED_CURRENT_EXP = 0x2052,
    #[value(usize)]
    UR_USM_POOL_INFO_RESERVED_HIGH_EXP = 0x2053,
    #[value(usize)]
    UR_USM_POOL_INFO_USED_CURRENT_EXP = 0x2054,
    #[value(usize)]
    UR_USM_POOL_INFO_USED_HIGH_EXP = 0x2055,
}

unsafe extern "C" {
    #[slot(USM.pfnHostAlloc = 0)]
    #[fails(INVALID_USM_SIZE if size == 0)]
    pub fn urUSMHostAlloc(
        hContext: ur_context_handle_t,
        #[optional] pUSMDesc: *const ur_usm_desc_t,
        #[optional] pool: ur_usm_pool_handle_t,
        size: usize,
        #[out]
        #[allocates]
        ppMem: *mut *mut c_void,
    ) -> ur_result_t;

    #[slot(USM.pfnDeviceAlloc = 1)]
    #[fails(INVALID_USM_SIZE if size == 0)]
    pub fn urUSMDeviceAlloc(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        #[optional] pUSMDesc: *const ur_usm_desc_t,
        #[optional] pool: ur_usm_pool_handle_t,
        size: usize,
        #[out]
        #[allocates]
        ppMem: *mut *mut c_void,
    ) -> ur_result_t;

    #[slot(USM.pfnSharedAlloc = 2)]
    #[fails(INVALID_USM_SIZE if size == 0)]
    pub fn urUSMSharedAlloc(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        #[optional] pUSMDesc: *const ur_usm_desc_t,
        #[optional] pool: ur_usm_pool_handle_t,
        size: usize,
        #[out]
        #[allocates]
        ppMem: *mut *mut c_void,
    ) -> ur_result_t;

    #[slot(USM.pfnFree = 3)]
    pub fn urUSMFree(hContext: ur_context_handle_t, #[frees] pMem: *mut c_void) -> ur_result_t;

    #[slot(USM.pfnGetMemAllocInfo = 4)]
    pub fn urUSMGetMemAllocInfo(
        hContext: ur_context_handle_t,
        pMem: *const c_void,
        propName: ur_usm_alloc_info_t,
        propSize: usize,
        #[info] pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;

    #[slot(USM.pfnPoolCreate = 5)]
    pub fn urUSMPoolCreate(
        hContext: ur_context_handle_t,
        pPoolDesc: *mut ur_usm_pool_desc_t,
        #[out] ppPool: *mut ur_usm_pool_handle_t,
    ) -> ur_result_t;

    #[slot(USM.pfnPoolRetain = 6)]
    pub fn urUSMPoolRetain(#[retains] pPool: ur_usm_pool_handle_t) -> ur_result_t;

    #[slot(USM.pfnPoolRelease = 7)]
    pub fn urUSMPoolRelease(#[releases] pPool: ur_usm_pool_handle_t) -> ur_result_t;

    #[slot(USM.pfnPoolGetInfo = 8)]
    pub fn urUSMPoolGetInfo(
        hPool: ur_usm_pool_handle_t,
        propName: ur_usm_pool_info_t,
        propSize: usize,
        #[info] pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;
}
