pub enum ur_program_metadata_type_t {
    UR_PROGRAM_METADATA_TYPE_UINT32 = 0,
    UR_PROGRAM_METADATA_TYPE_UINT64 = 1,
    UR_PROGRAM_METADATA_TYPE_BYTE_ARRAY = 2,
    UR_PROGRAM_METADATA_TYPE_STRING = 3,
}

pub union ur_program_metadata_value_t {
    #[tag(UR_PROGRAM_METADATA_TYPE_UINT32)]
    data32: u32,
    #[tag(UR_PROGRAM_METADATA_TYPE_UINT64)]
    data64: u64,
    #[tag(UR_PROGRAM_METADATA_TYPE_STRING)]
    pString: *mut c_char,
    #[tag(UR_PROGRAM_METADATA_TYPE_BYTE_ARRAY)]
    pData: *mut c_void,
}

pub struct ur_program_metadata_t {
    pName: *const c_char,
    r#type: ur_program_metadata_type_t,
    size: usize,
    #[tagged_by(r#type)]
    value: ur_program_metadata_value_t,
}

#[stype(UR_STRUCTURE_TYPE_PROGRAM_PROPERTIES)]
#[fails(
    INVALID_NULL_POINTER if count > 0 && pMetadatas.is_null(),
    "count is above 0 and pMetadatas is null"
)]
#[fails(
    INVALID_SIZE if count == 0 && !pMetadatas.is_null(),
    "count is 0 and pMetadatas is not null"
)]
pub struct ur_program_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    count: u32,
    #[len(count)]
    pMetadatas: *const ur_program_metadata_t,
}

pub enum ur_program_info_t {
    #[value(u32)]
    UR_PROGRAM_INFO_REFERENCE_COUNT = 0,
    #[value(ur_context_handle_t)]
    UR_PROGRAM_INFO_CONTEXT = 1,
    #[value(u32)]
    UR_PROGRAM_INFO_NUM_DEVICES = 2,
    #[value([ur_device_handle_t])]
    UR_PROGRAM_INFO_DEVICES = 3,
    #[value([c_char])]
    UR_PROGRAM_INFO_IL = 4,
    #[value([usize])]
    UR_PROGRAM_INFO_BINARY_SIZES = 5,
    #[value([*mut u8])]
    UR_PROGRAM_INFO_BINARIES = 6,
    #[value(usize, optional)]
    UR_PROGRAM_INFO_NUM_KERNELS = 7,
    #[value([c_char], optional)]
    UR_PROGRAM_INFO_KERNEL_NAMES = 8,
}

pub enum ur_program_build_status_t {
    UR_PROGRAM_BUILD_STATUS_NONE = 0,
    UR_PROGRAM_BUILD_STATUS_ERROR = 1,
    UR_PROGRAM_BUILD_STATUS_SUCCESS = 2,
    UR_PROGRAM_BUILD_STATUS_IN_PROGRESS = 3,
}

pub enum ur_program_binary_type_t {
    UR_PROGRAM_BINARY_TYPE_NONE = 0,
    UR_PROGRAM_BINARY_TYPE_COMPILED_OBJECT = 1,
    UR_PROGRAM_BINARY_TYPE_LIBRARY = 2,
    UR_PROGRAM_BINARY_TYPE_EXECUTABLE = 3,
}

pub enum ur_program_build_info_t {
    #[value(ur_program_build_status_t)]
    UR_PROGRAM_BUILD_INFO_STATUS = 0,
    #[value([c_char])]
    UR_PROGRAM_BUILD_INFO_OPTIONS = 1,
    #[value([c_char])]
    UR_PROGRAM_BUILD_INFO_LOG = 2,
    #[value(ur_program_binary_type_t)]
    UR_PROGRAM_BUILD_INFO_BINARY_TYPE = 3,
}

pub struct ur_specialization_constant_info_t {
    id: u32,
    size: usize,
    pValue: *const c_void,
}

#[stype(UR_STRUCTURE_TYPE_PROGRAM_NATIVE_PROPERTIES)]
pub struct ur_program_native_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    isNativeHandleOwned: bool,
}

#[flags(ur_exp_program_flags_t)]
pub enum ur_exp_program_flag_t {
    UR_EXP_PROGRAM_FLAG_ALLOW_UNRESOLVED_SYMBOLS = 1 << 0,
}

unsafe extern "C" {
    #[slot(Program.pfnCreateWithIL = 0)]
    #[fails(INVALID_SIZE if length == 0)]
    pub fn urProgramCreateWithIL(
        hContext: ur_context_handle_t,
        pIL: *const c_void,
        length: usize,
        #[optional] pProperties: *const ur_program_properties_t,
        #[out] phProgram: *mut ur_program_handle_t,
    ) -> ur_result_t;

    #[slot(Program.pfnCreateWithBinary = 1)]
    #[fails(INVALID_SIZE if numDevices == 0)]
    pub fn urProgramCreateWithBinary(
        hContext: ur_context_handle_t,
        numDevices: u32,
        #[len(numDevices)] phDevices: *mut ur_device_handle_t,
        #[len(numDevices)] pLengths: *mut usize,
        #[len(numDevices)] ppBinaries: *mut *const u8,
        #[optional] pProperties: *const ur_program_properties_t,
        #[out] phProgram: *mut ur_program_handle_t,
    ) -> ur_result_t;

    #[slot(Program.pfnBuild = 2)]
    pub fn urProgramBuild(
        hContext: ur_context_handle_t,
        hProgram: ur_program_handle_t,
        #[optional] pOptions: *const c_char,
    ) -> ur_result_t;

    #[slot(Program.pfnCompile = 3)]
    pub fn urProgramCompile(
        hContext: ur_context_handle_t,
        hProgram: ur_program_handle_t,
        #[optional] pOptions: *const c_char,
    ) -> ur_result_t;

    #[slot(Program.pfnLink = 4)]
    #[fails(INVALID_SIZE if count == 0)]
    pub fn urProgramLink(
        hContext: ur_context_handle_t,
        count: u32,
        #[len(count)] phPrograms: *const ur_program_handle_t,
        #[optional] pOptions: *const c_char,
        #[out]
        #[cleared]
        phProgram: *mut ur_program_handle_t,
    ) -> ur_result_t;

    #[slot(Program.pfnRetain = 5)]
    pub fn urProgramRetain(#[retains] hProgram: ur_program_handle_t) -> ur_result_t;

    #[slot(Program.pfnRelease = 6)]
    pub fn urProgramRelease(#[releases] hProgram: ur_program_handle_t) -> ur_result_t;

    #[slot(Program.pfnGetFunctionPointer = 7)]
    pub fn urProgramGetFunctionPointer(
        hDevice: ur_device_handle_t,
        hProgram: ur_program_handle_t,
        pFunctionName: *const c_char,
        #[out] ppFunctionPointer: *mut *mut c_void,
    ) -> ur_result_t;

    #[slot(Program.pfnGetGlobalVariablePointer = 8)]
    pub fn urProgramGetGlobalVariablePointer(
        hDevice: ur_device_handle_t,
        hProgram: ur_program_handle_t,
        pGlobalVariableName: *const c_char,
        #[optional]
        #[out]
        pGlobalVariableSizeRet: *mut usize,
        #[out] ppGlobalVariablePointerRet: *mut *mut c_void,
    ) -> ur_result_t;

    #[slot(Program.pfnGetInfo = 9)]
    pub fn urProgramGetInfo(
        hProgram: ur_program_handle_t,
        propName: ur_program_info_t,
        propSize: usize,
        #[info] pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;

    #[slot(Program.pfnGetBuildInfo = 10)]
    pub fn urProgramGetBuildInfo(
        hProgram: ur_program_handle_t,
        hDevice: ur_device_handle_t,
        propName: ur_program_build_info_t,
        propSize: usize,
        #[info] pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;

    #[slot(Program.pfnSetSpecializationConstants = 11)]
    #[fails(INVALID_SIZE if count == 0)]
    pub fn urProgramSetSpecializationConstants(
        hProgram: ur_program_handle_t,
        count: u32,
        #[len(count)] pSpecConstants: *const ur_specialization_constant_info_t,
    ) -> ur_result_t;

    #[slot(Program.pfnGetNativeHandle = 12)]
    pub fn urProgramGetNativeHandle(
        hProgram: ur_program_handle_t,
        #[out] phNativeProgram: *mut ur_native_handle_t,
    ) -> ur_result_t;

    #[slot(Program.pfnCreateWithNativeHandle = 13)]
    pub fn urProgramCreateWithNativeHandle(
        hNativeProgram: ur_native_handle_t,
        hContext: ur_context_handle_t,
        #[optional] pProperties: *const ur_program_native_properties_t,
        #[out] phProgram: *mut ur_program_handle_t,
    ) -> ur_result_t;

    #[slot(ProgramExp.pfnDynamicLinkExp = 0)]
    #[fails(INVALID_SIZE if count == 0)]
    pub fn urProgramDynamicLinkExp(
        hContext: ur_context_handle_t,
        count: u32,
        #[len(count)] phPrograms: *const ur_program_handle_t,
    ) -> ur_result_t;

    #[slot(ProgramExp.pfnBuildExp = 1)]
    pub fn urProgramBuildExp(
        hProgram: ur_program_handle_t,
        numDevices: u32,
        #[len(numDevices)] phDevices: *mut ur_device_handle_t,
        flags: ur_exp_program_flags_t,
        #[optional] pOptions: *const c_char,
    ) -> ur_result_t;

    #[slot(ProgramExp.pfnCompileExp = 2)]
    pub fn urProgramCompileExp(
        hProgram: ur_program_handle_t,
        numDevices: u32,
        #[len(numDevices)] phDevices: *mut ur_device_handle_t,
        flags: ur_exp_program_flags_t,
        #[optional] pOptions: *const c_char,
    ) -> ur_result_t;

    #[slot(ProgramExp.pfnLinkExp = 3)]
    #[fails(INVALID_SIZE if count == 0)]
    pub fn urProgramLinkExp(
        hContext: ur_context_handle_t,
        numDevices: u32,
        #[len(numDevices)] phDevices: *mut ur_device_handle_t,
        flags: ur_exp_program_flags_t,
        count: u32,
        #[len(count)] phPrograms: *const ur_program_handle_t,
        #[optional] pOptions: *const c_char,
        #[out]
        #[cleared]
        phProgram: *mut ur_program_handle_t,
    ) -> ur_result_t;
}
