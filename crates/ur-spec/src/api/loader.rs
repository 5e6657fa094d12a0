#[flags(ur_device_init_flags_t)]
pub enum ur_device_init_flag_t {
    UR_DEVICE_INIT_FLAG_GPU = 1 << 0,
    UR_DEVICE_INIT_FLAG_CPU = 1 << 1,
    UR_DEVICE_INIT_FLAG_FPGA = 1 << 2,
    UR_DEVICE_INIT_FLAG_MCA = 1 << 3,
    UR_DEVICE_INIT_FLAG_VPU = 1 << 4,
}

pub enum ur_loader_config_info_t {
    #[value([c_char])]
    UR_LOADER_CONFIG_INFO_AVAILABLE_LAYERS = 0,
    #[value(u32)]
    UR_LOADER_CONFIG_INFO_REFERENCE_COUNT = 1,
}

pub struct ur_code_location_t {
    functionName: *const c_char,
    sourceFile: *const c_char,
    lineNumber: u32,
    columnNumber: u32,
}

pub type ur_code_location_callback_t = fn(pUserData: *mut c_void) -> ur_code_location_t;

unsafe extern "C" {
    pub fn urLoaderConfigCreate(
        #[out] phLoaderConfig: *mut ur_loader_config_handle_t,
    ) -> ur_result_t;

    pub fn urLoaderConfigRetain(#[retains] hLoaderConfig: ur_loader_config_handle_t)
    -> ur_result_t;

    pub fn urLoaderConfigRelease(
        #[releases] hLoaderConfig: ur_loader_config_handle_t,
    ) -> ur_result_t;

    pub fn urLoaderConfigGetInfo(
        hLoaderConfig: ur_loader_config_handle_t,
        propName: ur_loader_config_info_t,
        propSize: usize,
        #[info] pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;

    pub fn urLoaderConfigEnableLayer(
        hLoaderConfig: ur_loader_config_handle_t,
        pLayerName: *const c_char,
    ) -> ur_result_t;

    pub fn urLoaderConfigSetCodeLocationCallback(
        hLoaderConfig: ur_loader_config_handle_t,
        pfnCodeloc: ur_code_location_callback_t,
        #[optional] pUserData: *mut c_void,
    ) -> ur_result_t;

    pub fn urLoaderConfigSetMockingEnabled(
        hLoaderConfig: ur_loader_config_handle_t,
        enable: ur_bool_t,
    ) -> ur_result_t;

    pub fn urLoaderInit(
        device_flags: ur_device_init_flags_t,
        #[optional] hLoaderConfig: ur_loader_config_handle_t,
    ) -> ur_result_t;

    pub fn urLoaderTearDown() -> ur_result_t;
}
