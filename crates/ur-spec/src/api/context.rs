#[flags(ur_context_flags_t)]
pub enum ur_context_flag_t {
    UR_CONTEXT_FLAG_TBD = 1 << 0,
}

#[stype(UR_STRUCTURE_TYPE_CONTEXT_PROPERTIES)]
pub struct ur_context_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    flags: ur_context_flags_t,
}

pub enum ur_context_info_t {
    #[value(u32)]
    UR_CONTEXT_INFO_NUM_DEVICES = 0,
    #[value([ur_device_handle_t])]
    UR_CONTEXT_INFO_DEVICES = 1,
    #[value(u32)]
    UR_CONTEXT_INFO_REFERENCE_COUNT = 2,
    #[value(ur_bool_t)]
    UR_CONTEXT_INFO_USM_MEMCPY2D_SUPPORT = 3,
    #[value(ur_bool_t)]
    UR_CONTEXT_INFO_USM_FILL2D_SUPPORT = 4,
}

#[stype(UR_STRUCTURE_TYPE_CONTEXT_NATIVE_PROPERTIES)]
pub struct ur_context_native_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    isNativeHandleOwned: bool,
}

pub type ur_context_extended_deleter_t = fn(pUserData: *mut c_void);

unsafe extern "C" {
    #[slot(Context.pfnCreate = 0)]
    #[fails(INVALID_SIZE if DeviceCount == 0)]
    pub fn urContextCreate(
        DeviceCount: u32,
        #[len(DeviceCount)] phDevices: *const ur_device_handle_t,
        #[optional] pProperties: *const ur_context_properties_t,
        #[out] phContext: *mut ur_context_handle_t,
    ) -> ur_result_t;

    #[slot(Context.pfnRetain = 1)]
    pub fn urContextRetain(#[retains] hContext: ur_context_handle_t) -> ur_result_t;

    #[slot(Context.pfnRelease = 2)]
    pub fn urContextRelease(#[releases] hContext: ur_context_handle_t) -> ur_result_t;

    #[slot(Context.pfnGetInfo = 3)]
    pub fn urContextGetInfo(
        hContext: ur_context_handle_t,
        propName: ur_context_info_t,
        propSize: usize,
        #[info] pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;

    #[slot(Context.pfnGetNativeHandle = 4)]
    pub fn urContextGetNativeHandle(
        hContext: ur_context_handle_t,
        #[out] phNativeContext: *mut ur_native_handle_t,
    ) -> ur_result_t;

    #[slot(Context.pfnCreateWithNativeHandle = 5)]
    pub fn urContextCreateWithNativeHandle(
        hNativeContext: ur_native_handle_t,
        hAdapter: ur_adapter_handle_t,
        numDevices: u32,
        #[optional]
        #[len(numDevices)]
        phDevices: *const ur_device_handle_t,
        #[optional] pProperties: *const ur_context_native_properties_t,
        #[out] phContext: *mut ur_context_handle_t,
    ) -> ur_result_t;

    #[slot(Context.pfnSetExtendedDeleter = 6)]
    pub fn urContextSetExtendedDeleter(
        hContext: ur_context_handle_t,
        pfnDeleter: ur_context_extended_deleter_t,
        #[optional] pUserData: *mut c_void,
    ) -> ur_result_t;
}
