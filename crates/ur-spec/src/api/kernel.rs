#[stype(UR_STRUCTURE_TYPE_KERNEL_ARG_VALUE_PROPERTIES)]
pub struct ur_kernel_arg_value_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
}

#[stype(UR_STRUCTURE_TYPE_KERNEL_ARG_LOCAL_PROPERTIES)]
pub struct ur_kernel_arg_local_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
}

pub enum ur_kernel_info_t {
    #[value([c_char])]
    UR_KERNEL_INFO_FUNCTION_NAME = 0,
    #[value(u32)]
    UR_KERNEL_INFO_NUM_ARGS = 1,
    #[value(u32)]
    UR_KERNEL_INFO_REFERENCE_COUNT = 2,
    #[value(ur_context_handle_t)]
    UR_KERNEL_INFO_CONTEXT = 3,
    #[value(ur_program_handle_t)]
    UR_KERNEL_INFO_PROGRAM = 4,
    #[value([c_char])]
    UR_KERNEL_INFO_ATTRIBUTES = 5,
    #[value(u32, optional)]
    UR_KERNEL_INFO_NUM_REGS = 6,
    #[value([u32], optional)]
    UR_KERNEL_INFO_SPILL_MEM_SIZE = 7,
}

pub enum ur_kernel_group_info_t {
    UR_KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE = 0,
    #[value(usize)]
    UR_KERNEL_GROUP_INFO_WORK_GROUP_SIZE = 1,
    UR_KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE = 2,
    #[value(usize)]
    UR_KERNEL_GROUP_INFO_LOCAL_MEM_SIZE = 3,
    #[value(usize)]
    UR_KERNEL_GROUP_INFO_PREFERRED_WORK_GROUP_SIZE_MULTIPLE = 4,
    #[value(usize)]
    UR_KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE = 5,
    UR_KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE = 6,
    #[value(usize, optional)]
    UR_KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE = 7,
}

pub enum ur_kernel_sub_group_info_t {
    #[value(u32)]
    UR_KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE = 0,
    #[value(u32)]
    UR_KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS = 1,
    #[value(u32)]
    UR_KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS = 2,
    #[value(u32)]
    UR_KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL = 3,
}

pub enum ur_kernel_cache_config_t {
    UR_KERNEL_CACHE_CONFIG_DEFAULT = 0,
    UR_KERNEL_CACHE_CONFIG_LARGE_SLM = 1,
    UR_KERNEL_CACHE_CONFIG_LARGE_DATA = 2,
}

pub enum ur_kernel_exec_info_t {
    #[value(ur_bool_t)]
    UR_KERNEL_EXEC_INFO_USM_INDIRECT_ACCESS = 0,
    #[value([*mut c_void])]
    UR_KERNEL_EXEC_INFO_USM_PTRS = 1,
    #[value(ur_kernel_cache_config_t)]
    UR_KERNEL_EXEC_INFO_CACHE_CONFIG = 2,
}

#[stype(UR_STRUCTURE_TYPE_KERNEL_ARG_POINTER_PROPERTIES)]
pub struct ur_kernel_arg_pointer_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
}

#[stype(UR_STRUCTURE_TYPE_KERNEL_EXEC_INFO_PROPERTIES)]
pub struct ur_kernel_exec_info_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
}

#[stype(UR_STRUCTURE_TYPE_KERNEL_ARG_SAMPLER_PROPERTIES)]
pub struct ur_kernel_arg_sampler_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
}

#[stype(UR_STRUCTURE_TYPE_KERNEL_ARG_MEM_OBJ_PROPERTIES)]
pub struct ur_kernel_arg_mem_obj_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    memoryAccess: ur_mem_flags_t,
}

#[stype(UR_STRUCTURE_TYPE_KERNEL_NATIVE_PROPERTIES)]
pub struct ur_kernel_native_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    isNativeHandleOwned: bool,
}

unsafe extern "C" {
    #[slot(Kernel.pfnCreate = 0)]
    pub fn urKernelCreate(
        hProgram: ur_program_handle_t,
        pKernelName: *const c_char,
        #[out] phKernel: *mut ur_kernel_handle_t,
    ) -> ur_result_t;

    #[slot(Kernel.pfnGetInfo = 1)]
    pub fn urKernelGetInfo(
        hKernel: ur_kernel_handle_t,
        propName: ur_kernel_info_t,
        propSize: usize,
        #[info] pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;

    #[slot(Kernel.pfnGetGroupInfo = 2)]
    pub fn urKernelGetGroupInfo(
        hKernel: ur_kernel_handle_t,
        hDevice: ur_device_handle_t,
        propName: ur_kernel_group_info_t,
        propSize: usize,
        #[info] pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;

    #[slot(Kernel.pfnGetSubGroupInfo = 3)]
    pub fn urKernelGetSubGroupInfo(
        hKernel: ur_kernel_handle_t,
        hDevice: ur_device_handle_t,
        propName: ur_kernel_sub_group_info_t,
        propSize: usize,
        #[info] pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;

    #[slot(Kernel.pfnRetain = 4)]
    pub fn urKernelRetain(#[retains] hKernel: ur_kernel_handle_t) -> ur_result_t;

    #[slot(Kernel.pfnRelease = 5)]
    pub fn urKernelRelease(#[releases] hKernel: ur_kernel_handle_t) -> ur_result_t;

    #[slot(Kernel.pfnSetExecInfo = 10)]
    pub fn urKernelSetExecInfo(
        hKernel: ur_kernel_handle_t,
        propName: ur_kernel_exec_info_t,
        propSize: usize,
        #[optional] pProperties: *const ur_kernel_exec_info_properties_t,
        pPropValue: *const c_void,
    ) -> ur_result_t;

    #[slot(Kernel.pfnSetSpecializationConstants = 11)]
    #[fails(INVALID_SIZE if count == 0)]
    pub fn urKernelSetSpecializationConstants(
        hKernel: ur_kernel_handle_t,
        count: u32,
        #[len(count)] pSpecConstants: *const ur_specialization_constant_info_t,
    ) -> ur_result_t;

    #[slot(Kernel.pfnGetNativeHandle = 6)]
    pub fn urKernelGetNativeHandle(
        hKernel: ur_kernel_handle_t,
        #[out] phNativeKernel: *mut ur_native_handle_t,
    ) -> ur_result_t;

    #[slot(Kernel.pfnCreateWithNativeHandle = 7)]
    pub fn urKernelCreateWithNativeHandle(
        hNativeKernel: ur_native_handle_t,
        hContext: ur_context_handle_t,
        #[optional] hProgram: ur_program_handle_t,
        #[optional] pProperties: *const ur_kernel_native_properties_t,
        #[out] phKernel: *mut ur_kernel_handle_t,
    ) -> ur_result_t;

    #[slot(Kernel.pfnGetSuggestedLocalWorkSize = 8)]
    #[fails(
        INVALID_WORK_DIMENSION if !(1..=3).contains(&numWorkDim),
        "numWorkDim is not 1, 2 or 3"
    )]
    pub fn urKernelGetSuggestedLocalWorkSize(
        hKernel: ur_kernel_handle_t,
        hQueue: ur_queue_handle_t,
        numWorkDim: u32,
        #[len(numWorkDim)] pGlobalWorkOffset: *const usize,
        #[len(numWorkDim)] pGlobalWorkSize: *const usize,
        #[out]
        #[len(numWorkDim)]
        pSuggestedLocalWorkSize: *mut usize,
    ) -> ur_result_t;

    #[slot(Kernel.pfnGetSuggestedLocalWorkSizeWithArgs = 9)]
    #[fails(
        INVALID_WORK_DIMENSION if !(1..=3).contains(&numWorkDim),
        "numWorkDim is not 1, 2 or 3"
    )]
    #[fails(
        INVALID_NULL_POINTER if pArgs.is_null() && numArgs > 0,
        "pArgs is null and numArgs is above 0"
    )]
    pub fn urKernelGetSuggestedLocalWorkSizeWithArgs(
        hKernel: ur_kernel_handle_t,
        hQueue: ur_queue_handle_t,
        numWorkDim: u32,
        #[len(numWorkDim)] pGlobalWorkOffset: *const usize,
        #[len(numWorkDim)] pGlobalWorkSize: *const usize,
        numArgs: u32,
        #[optional]
        #[len(numArgs)]
        pArgs: *const ur_exp_kernel_arg_properties_t,
        #[out]
        #[len(numWorkDim)]
        pSuggestedLocalWorkSize: *mut usize,
    ) -> ur_result_t;

    #[slot(Kernel.pfnSuggestMaxCooperativeGroupCount = 12)]
    #[fails(INVALID_WORK_DIMENSION if !(1..=3).contains(&workDim), "workDim is not 1, 2 or 3")]
    pub fn urKernelSuggestMaxCooperativeGroupCount(
        hKernel: ur_kernel_handle_t,
        hDevice: ur_device_handle_t,
        workDim: u32,
        #[len(workDim)] pLocalWorkSize: *const usize,
        dynamicSharedMemorySize: usize,
        #[out] pGroupCountRet: *mut u32,
    ) -> ur_result_t;
}
