pub enum ur_exp_kernel_arg_type_t {
    UR_EXP_KERNEL_ARG_TYPE_VALUE = 0,
    UR_EXP_KERNEL_ARG_TYPE_POINTER = 1,
    UR_EXP_KERNEL_ARG_TYPE_MEM_OBJ = 2,
    UR_EXP_KERNEL_ARG_TYPE_LOCAL = 3,
    UR_EXP_KERNEL_ARG_TYPE_SAMPLER = 4,
}

pub struct ur_exp_kernel_arg_mem_obj_tuple_t {
    hMem: ur_mem_handle_t,
    flags: ur_mem_flags_t,
}

pub union ur_exp_kernel_arg_value_t {
    #[tag(UR_EXP_KERNEL_ARG_TYPE_VALUE)]
    value: *const c_void,
    #[tag(UR_EXP_KERNEL_ARG_TYPE_POINTER)]
    pointer: *const c_void,
    #[tag(UR_EXP_KERNEL_ARG_TYPE_MEM_OBJ)]
    memObjTuple: ur_exp_kernel_arg_mem_obj_tuple_t,
    #[tag(UR_EXP_KERNEL_ARG_TYPE_SAMPLER)]
    sampler: ur_sampler_handle_t,
}

#[stype(UR_STRUCTURE_TYPE_EXP_KERNEL_ARG_PROPERTIES)]
#[fails(INVALID_ENUMERATION if !r#type.is_known(), "type is unknown")]
pub struct ur_exp_kernel_arg_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    r#type: ur_exp_kernel_arg_type_t,
    index: u32,
    size: usize,
    #[tagged_by(r#type)]
    value: ur_exp_kernel_arg_value_t,
}

unsafe extern "C" {
    #[slot(EnqueueExp.pfnKernelLaunchWithArgsExp = 0)]
    #[fails(INVALID_WORK_DIMENSION if !(1..=3).contains(&workDim), "workDim is not 1, 2 or 3")]
    #[fails(
        INVALID_NULL_POINTER if pArgs.is_null() && numArgs > 0,
        "pArgs is null and numArgs is above 0"
    )]
    #[fails(
        INVALID_WORK_GROUP_SIZE if has_zero(pLocalWorkSize, workDim),
        "pLocalWorkSize holds a 0"
    )]
    pub fn urEnqueueKernelLaunchWithArgsExp(
        hQueue: ur_queue_handle_t,
        hKernel: ur_kernel_handle_t,
        workDim: u32,
        #[optional]
        #[len(workDim)]
        pGlobalWorkOffset: *const usize,
        #[len(workDim)] pGlobalWorkSize: *const usize,
        #[optional]
        #[len(workDim)]
        pLocalWorkSize: *const usize,
        numArgs: u32,
        #[optional]
        #[len(numArgs)]
        pArgs: *const ur_exp_kernel_arg_properties_t,
        #[optional] launchPropList: *const ur_kernel_launch_ext_properties_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;
}
