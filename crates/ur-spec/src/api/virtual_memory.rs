pub enum ur_virtual_mem_granularity_info_t {
    #[value(usize)]
    UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM = 0x30100,
    #[value(usize)]
    UR_VIRTUAL_MEM_GRANULARITY_INFO_RECOMMENDED = 0x30101,
}

#[flags(ur_virtual_mem_access_flags_t)]
pub enum ur_virtual_mem_access_flag_t {
    UR_VIRTUAL_MEM_ACCESS_FLAG_NONE = 1 << 0,
    UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE = 1 << 1,
    UR_VIRTUAL_MEM_ACCESS_FLAG_READ_ONLY = 1 << 2,
}

pub enum ur_virtual_mem_info_t {
    #[value(ur_virtual_mem_access_flags_t)]
    UR_VIRTUAL_MEM_INFO_ACCESS_MODE = 0,
}

#[flags(ur_physical_mem_flags_t)]
pub enum ur_physical_mem_flag_t {
    UR_PHYSICAL_MEM_FLAG_ENABLE_IPC = 1 << 1,
}

#[stype(UR_STRUCTURE_TYPE_PHYSICAL_MEM_PROPERTIES)]
pub struct ur_physical_mem_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    flags: ur_physical_mem_flags_t,
}

pub enum ur_physical_mem_info_t {
    #[value(ur_context_handle_t)]
    UR_PHYSICAL_MEM_INFO_CONTEXT = 0,
    #[value(ur_device_handle_t)]
    UR_PHYSICAL_MEM_INFO_DEVICE = 1,
    #[value(usize)]
    UR_PHYSICAL_MEM_INFO_SIZE = 2,
    #[value(ur_physical_mem_properties_t)]
    UR_PHYSICAL_MEM_INFO_PROPERTIES = 3,
    #[value(u32)]
    UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT = 4,
}

unsafe extern "C" {
    #[slot(VirtualMem.pfnGranularityGetInfo = 0)]
    pub fn urVirtualMemGranularityGetInfo(
        hContext: ur_context_handle_t,
        #[optional] hDevice: ur_device_handle_t,
        allocationSize: usize,
        propName: ur_virtual_mem_granularity_info_t,
        propSize: usize,
        #[info] pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;

    #[slot(VirtualMem.pfnReserve = 1)]
    pub fn urVirtualMemReserve(
        hContext: ur_context_handle_t,
        #[optional] pStart: *const c_void,
        size: usize,
        #[out] ppStart: *mut *mut c_void,
    ) -> ur_result_t;

    #[slot(VirtualMem.pfnFree = 2)]
    pub fn urVirtualMemFree(
        hContext: ur_context_handle_t,
        pStart: *const c_void,
        size: usize,
    ) -> ur_result_t;

    #[slot(VirtualMem.pfnMap = 3)]
    pub fn urVirtualMemMap(
        hContext: ur_context_handle_t,
        pStart: *const c_void,
        size: usize,
        hPhysicalMem: ur_physical_mem_handle_t,
        offset: usize,
        flags: ur_virtual_mem_access_flags_t,
    ) -> ur_result_t;

    #[slot(VirtualMem.pfnUnmap = 4)]
    pub fn urVirtualMemUnmap(
        hContext: ur_context_handle_t,
        pStart: *const c_void,
        size: usize,
    ) -> ur_result_t;

    #[slot(VirtualMem.pfnSetAccess = 5)]
    pub fn urVirtualMemSetAccess(
        hContext: ur_context_handle_t,
        pStart: *const c_void,
        size: usize,
        flags: ur_virtual_mem_access_flags_t,
    ) -> ur_result_t;

    #[slot(VirtualMem.pfnGetInfo = 6)]
    pub fn urVirtualMemGetInfo(
        hContext: ur_context_handle_t,
        pStart: *const c_void,
        size: usize,
        propName: ur_virtual_mem_info_t,
        propSize: usize,
        #[info] pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;

    #[slot(PhysicalMem.pfnCreate = 0)]
    pub fn urPhysicalMemCreate(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        size: usize,
        #[optional] pProperties: *const ur_physical_mem_properties_t,
        #[out] phPhysicalMem: *mut ur_physical_mem_handle_t,
    ) -> ur_result_t;

    #[slot(PhysicalMem.pfnRetain = 1)]
    pub fn urPhysicalMemRetain(#[retains] hPhysicalMem: ur_physical_mem_handle_t) -> ur_result_t;

    #[slot(PhysicalMem.pfnRelease = 2)]
    pub fn urPhysicalMemRelease(#[releases] hPhysicalMem: ur_physical_mem_handle_t) -> ur_result_t;

    #[slot(PhysicalMem.pfnGetInfo = 3)]
    pub fn urPhysicalMemGetInfo(
        hPhysicalMem: ur_physical_mem_handle_t,
        propName: ur_physical_mem_info_t,
        propSize: usize,
        #[info] pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;
}
