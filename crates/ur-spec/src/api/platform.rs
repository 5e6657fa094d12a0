pub enum ur_platform_info_t {
    #[value([c_char])]
    UR_PLATFORM_INFO_NAME = 1,
    #[value([c_char])]
    UR_PLATFORM_INFO_VENDOR_NAME = 2,
    #[value([c_char])]
    UR_PLATFORM_INFO_VERSION = 3,
    #[value([c_char])]
    UR_PLATFORM_INFO_EXTENSIONS = 4,
    #[value([c_char])]
    UR_PLATFORM_INFO_PROFILE = 5,
    #[value(ur_backend_t)]
    UR_PLATFORM_INFO_BACKEND = 6,
    #[value(ur_adapter_handle_t)]
    UR_PLATFORM_INFO_ADAPTER = 7,
}

pub enum ur_api_version_t {
    UR_API_VERSION_0_6 = 6,
    UR_API_VERSION_0_7 = 7,
    UR_API_VERSION_0_8 = 8,
    UR_API_VERSION_0_9 = 9,
    UR_API_VERSION_0_10 = 10,
    UR_API_VERSION_0_11 = 11,
    UR_API_VERSION_0_12 = 12,
    UR_API_VERSION_CURRENT = 12,
}

#[stype(UR_STRUCTURE_TYPE_PLATFORM_NATIVE_PROPERTIES)]
pub struct ur_platform_native_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    isNativeHandleOwned: bool,
}

unsafe extern "C" {
    #[slot(Platform.pfnGet = 0)]
    #[fails(
        INVALID_SIZE if NumEntries == 0 && !phPlatforms.is_null(),
        "NumEntries is 0 and phPlatforms is not null"
    )]
    #[fails(
        INVALID_VALUE if pNumPlatforms.is_null() && phPlatforms.is_null(),
        "pNumPlatforms is null and phPlatforms is null"
    )]
    pub fn urPlatformGet(
        hAdapter: ur_adapter_handle_t,
        NumEntries: u32,
        #[optional]
        #[out]
        #[len(NumEntries)]
        #[lends]
        phPlatforms: *mut ur_platform_handle_t,
        #[optional]
        #[out]
        pNumPlatforms: *mut u32,
    ) -> ur_result_t;

    #[slot(Platform.pfnGetInfo = 1)]
    pub fn urPlatformGetInfo(
        hPlatform: ur_platform_handle_t,
        propName: ur_platform_info_t,
        propSize: usize,
        #[info] pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;

    #[slot(Platform.pfnGetApiVersion = 4)]
    pub fn urPlatformGetApiVersion(
        hPlatform: ur_platform_handle_t,
        #[out] pVersion: *mut ur_api_version_t,
    ) -> ur_result_t;

    #[slot(Platform.pfnGetNativeHandle = 2)]
    pub fn urPlatformGetNativeHandle(
        hPlatform: ur_platform_handle_t,
        #[out] phNativePlatform: *mut ur_native_handle_t,
    ) -> ur_result_t;

    #[slot(Platform.pfnCreateWithNativeHandle = 3)]
    pub fn urPlatformCreateWithNativeHandle(
        hNativePlatform: ur_native_handle_t,
        hAdapter: ur_adapter_handle_t,
        #[optional] pProperties: *const ur_platform_native_properties_t,
        #[out]
        #[lends]
        phPlatform: *mut ur_platform_handle_t,
    ) -> ur_result_t;

    #[slot(Platform.pfnGetBackendOption = 5)]
    pub fn urPlatformGetBackendOption(
        hPlatform: ur_platform_handle_t,
        pFrontendOption: *const c_char,
        #[out] ppPlatformOption: *mut *const c_char,
    ) -> ur_result_t;
}
