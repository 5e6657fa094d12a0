#[flags(ur_device_command_buffer_update_capability_flags_t)]
pub enum ur_device_command_buffer_update_capability_flag_t {
    UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_ARGUMENTS = 1 << 0,
    UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_LOCAL_WORK_SIZE = 1 << 1,
    UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_GLOBAL_WORK_SIZE = 1 << 2,
    UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_GLOBAL_WORK_OFFSET = 1 << 3,
    UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_HANDLE = 1 << 4,
    UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_EVENTS = 1 << 5,
}

pub enum ur_exp_command_buffer_info_t {
    #[value(u32)]
    UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT = 0,
    #[value(ur_exp_command_buffer_desc_t)]
    UR_EXP_COMMAND_BUFFER_INFO_DESCRIPTOR = 1,
}

pub enum ur_exp_command_buffer_command_info_t {
    #[value(u32)]
    UR_EXP_COMMAND_BUFFER_COMMAND_INFO_REFERENCE_COUNT = 0,
}

#[stype(UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC)]
pub struct ur_exp_command_buffer_desc_t {
    stype: ur_structure_type_t,
    pNext: *const c_void,
    isUpdatable: ur_bool_t,
    isInOrder: ur_bool_t,
    enableProfiling: ur_bool_t,
}

pub type ur_exp_command_buffer_sync_point_t = u32;

#[handle]
pub struct ur_exp_command_buffer_handle_t;

#[handle]
pub struct ur_exp_command_buffer_command_handle_t;

#[stype(UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_MEMOBJ_ARG_DESC)]
pub struct ur_exp_command_buffer_update_memobj_arg_desc_t {
    stype: ur_structure_type_t,
    pNext: *const c_void,
    argIndex: u32,
    pProperties: *const ur_kernel_arg_mem_obj_properties_t,
    hNewMemObjArg: ur_mem_handle_t,
}

#[stype(UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_POINTER_ARG_DESC)]
pub struct ur_exp_command_buffer_update_pointer_arg_desc_t {
    stype: ur_structure_type_t,
    pNext: *const c_void,
    argIndex: u32,
    pProperties: *const ur_kernel_arg_pointer_properties_t,
    pNewPointerArg: *const c_void,
}

#[stype(UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_VALUE_ARG_DESC)]
pub struct ur_exp_command_buffer_update_value_arg_desc_t {
    stype: ur_structure_type_t,
    pNext: *const c_void,
    argIndex: u32,
    argSize: usize,
    pProperties: *const ur_kernel_arg_value_properties_t,
    pNewValueArg: *const c_void,
}

#[stype(UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_KERNEL_LAUNCH_DESC)]
#[fails(INVALID_NULL_HANDLE if hCommand.is_null(), "hCommand is null")]
#[fails(
    INVALID_NULL_POINTER if numNewMemObjArgs > 0 && pNewMemObjArgList.is_null(),
    "numNewMemObjArgs is above 0 and pNewMemObjArgList is null"
)]
#[fails(
    INVALID_NULL_POINTER if numNewPointerArgs > 0 && pNewPointerArgList.is_null(),
    "numNewPointerArgs is above 0 and pNewPointerArgList is null"
)]
#[fails(
    INVALID_NULL_POINTER if numNewValueArgs > 0 && pNewValueArgList.is_null(),
    "numNewValueArgs is above 0 and pNewValueArgList is null"
)]
pub struct ur_exp_command_buffer_update_kernel_launch_desc_t {
    stype: ur_structure_type_t,
    pNext: *const c_void,
    hCommand: ur_exp_command_buffer_command_handle_t,
    hNewKernel: ur_kernel_handle_t,
    numNewMemObjArgs: u32,
    numNewPointerArgs: u32,
    numNewValueArgs: u32,
    newWorkDim: u32,
    #[len(numNewMemObjArgs)]
    pNewMemObjArgList: *const ur_exp_command_buffer_update_memobj_arg_desc_t,
    #[len(numNewPointerArgs)]
    pNewPointerArgList: *const ur_exp_command_buffer_update_pointer_arg_desc_t,
    #[len(numNewValueArgs)]
    pNewValueArgList: *const ur_exp_command_buffer_update_value_arg_desc_t,
    #[len(newWorkDim)]
    pNewGlobalWorkOffset: *mut usize,
    #[len(newWorkDim)]
    pNewGlobalWorkSize: *mut usize,
    #[len(newWorkDim)]
    pNewLocalWorkSize: *mut usize,
}

pub type ur_exp_command_buffer_native_command_function_t = fn(pUserData: *mut c_void);

unsafe extern "C" {
    #[slot(CommandBufferExp.pfnCreateExp = 0)]
    pub fn urCommandBufferCreateExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        pCommandBufferDesc: *const ur_exp_command_buffer_desc_t,
        #[out] phCommandBuffer: *mut ur_exp_command_buffer_handle_t,
    ) -> ur_result_t;

    #[slot(CommandBufferExp.pfnRetainExp = 1)]
    pub fn urCommandBufferRetainExp(
        #[retains] hCommandBuffer: ur_exp_command_buffer_handle_t,
    ) -> ur_result_t;

    #[slot(CommandBufferExp.pfnReleaseExp = 2)]
    pub fn urCommandBufferReleaseExp(
        #[releases] hCommandBuffer: ur_exp_command_buffer_handle_t,
    ) -> ur_result_t;

    #[slot(CommandBufferExp.pfnFinalizeExp = 3)]
    pub fn urCommandBufferFinalizeExp(
        hCommandBuffer: ur_exp_command_buffer_handle_t,
    ) -> ur_result_t;

    #[slot(EnqueueExp.pfnCommandBufferExp = 6)]
    pub fn urEnqueueCommandBufferExp(
        hQueue: ur_queue_handle_t,
        hCommandBuffer: ur_exp_command_buffer_handle_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(CommandBufferExp.pfnUpdateKernelLaunchExp = 18)]
    #[fails(INVALID_SIZE if numKernelUpdates == 0)]
    pub fn urCommandBufferUpdateKernelLaunchExp(
        hCommandBuffer: ur_exp_command_buffer_handle_t,
        numKernelUpdates: u32,
        #[len(numKernelUpdates)]
        pUpdateKernelLaunch: *const ur_exp_command_buffer_update_kernel_launch_desc_t,
    ) -> ur_result_t;

    #[slot(CommandBufferExp.pfnUpdateSignalEventExp = 19)]
    pub fn urCommandBufferUpdateSignalEventExp(
        hCommand: ur_exp_command_buffer_command_handle_t,
        #[out] phSignalEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(CommandBufferExp.pfnUpdateWaitEventsExp = 20)]
    pub fn urCommandBufferUpdateWaitEventsExp(
        hCommand: ur_exp_command_buffer_command_handle_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(CommandBufferExp.pfnGetInfoExp = 21)]
    pub fn urCommandBufferGetInfoExp(
        hCommandBuffer: ur_exp_command_buffer_handle_t,
        propName: ur_exp_command_buffer_info_t,
        propSize: usize,
        #[info] pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;

    #[slot(CommandBufferExp.pfnGetNativeHandleExp = 22)]
    pub fn urCommandBufferGetNativeHandleExp(
        hCommandBuffer: ur_exp_command_buffer_handle_t,
        #[out] phNativeCommandBuffer: *mut ur_native_handle_t,
    ) -> ur_result_t;
}
