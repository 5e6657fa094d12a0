pub enum ur_adapter_info_t {
    #[value(ur_backend_t)]
    UR_ADAPTER_INFO_BACKEND = 0,
    #[value(u32)]
    UR_ADAPTER_INFO_REFERENCE_COUNT = 1,
    #[value(u32)]
    UR_ADAPTER_INFO_VERSION = 2,
}

pub enum ur_logger_level_t {
    UR_LOGGER_LEVEL_DEBUG = 0,
    UR_LOGGER_LEVEL_INFO = 1,
    UR_LOGGER_LEVEL_WARN = 2,
    UR_LOGGER_LEVEL_ERROR = 3,
    UR_LOGGER_LEVEL_QUIET = 4,
}

pub type ur_logger_callback_t =
    fn(level: ur_logger_level_t, pLoggerMsg: *const c_char, pUserData: *mut c_void);

unsafe extern "C" {
    #[slot(Adapter.pfnGet = 0)]
    #[fails(
        INVALID_SIZE if NumEntries == 0 && !phAdapters.is_null(),
        "NumEntries is 0 and phAdapters is not null"
    )]
    pub fn urAdapterGet(
        NumEntries: u32,
        #[optional]
        #[out]
        #[len(NumEntries)]
        phAdapters: *mut ur_adapter_handle_t,
        #[optional]
        #[out]
        pNumAdapters: *mut u32,
    ) -> ur_result_t;

    #[slot(Adapter.pfnRelease = 1)]
    pub fn urAdapterRelease(#[releases] hAdapter: ur_adapter_handle_t) -> ur_result_t;

    #[slot(Adapter.pfnRetain = 2)]
    pub fn urAdapterRetain(#[retains] hAdapter: ur_adapter_handle_t) -> ur_result_t;

    #[slot(Adapter.pfnGetLastError = 3)]
    pub fn urAdapterGetLastError(
        hAdapter: ur_adapter_handle_t,
        #[out] ppMessage: *mut *const c_char,
        #[out] pError: *mut i32,
    ) -> ur_result_t;

    #[slot(Adapter.pfnGetInfo = 4)]
    pub fn urAdapterGetInfo(
        hAdapter: ur_adapter_handle_t,
        propName: ur_adapter_info_t,
        propSize: usize,
        #[info] pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;

    #[slot(Adapter.pfnSetLoggerCallback = 5)]
    pub fn urAdapterSetLoggerCallback(
        hAdapter: ur_adapter_handle_t,
        pfnLoggerCallback: ur_logger_callback_t,
        #[optional] pUserData: *mut c_void,
        level: ur_logger_level_t,
    ) -> ur_result_t;

    #[slot(Adapter.pfnSetLoggerCallbackLevel = 6)]
    pub fn urAdapterSetLoggerCallbackLevel(
        hAdapter: ur_adapter_handle_t,
        level: ur_logger_level_t,
    ) -> ur_result_t;
}
