#[flags(ur_exp_host_task_flags_t)]
pub enum ur_exp_host_task_flag_t {
    UR_EXP_HOST_TASK_FLAG_TBD = 1 << 0,
}

#[stype(UR_STRUCTURE_TYPE_EXP_HOST_TASK_PROPERTIES)]
pub struct ur_exp_host_task_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    flags: ur_exp_host_task_flags_t,
}

pub type ur_exp_host_task_function_t = fn(pfnHostTask: *mut c_void);

#[flags(ur_exp_enqueue_ext_flags_t)]
pub enum ur_exp_enqueue_ext_flag_t {
    UR_EXP_ENQUEUE_EXT_FLAG_LOW_POWER_EVENTS_SUPPORT = 1 << 11,
}

#[stype(UR_STRUCTURE_TYPE_EXP_ENQUEUE_EXT_PROPERTIES)]
pub struct ur_exp_enqueue_ext_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    flags: ur_exp_enqueue_ext_flags_t,
}

#[flags(ur_exp_enqueue_native_command_flags_t)]
pub enum ur_exp_enqueue_native_command_flag_t {
    UR_EXP_ENQUEUE_NATIVE_COMMAND_FLAG_TBD = 1 << 0,
}

#[stype(UR_STRUCTURE_TYPE_EXP_ENQUEUE_NATIVE_COMMAND_PROPERTIES)]
pub struct ur_exp_enqueue_native_command_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    flags: ur_exp_enqueue_native_command_flags_t,
}

pub type ur_exp_enqueue_native_command_function_t =
    fn(hQueue: ur_queue_handle_t, pUserData: *mut c_void);

unsafe extern "C" {
    #[slot(EnqueueExp.pfnHostTaskExp = 7)]
    pub fn urEnqueueHostTaskExp(
        hQueue: ur_queue_handle_t,
        pfnHostTask: ur_exp_host_task_function_t,
        #[optional] data: *mut c_void,
        #[optional] pProperties: *const ur_exp_host_task_properties_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(Enqueue.pfnEventsWaitWithBarrierExt = 24)]
    pub fn urEnqueueEventsWaitWithBarrierExt(
        hQueue: ur_queue_handle_t,
        #[optional] pProperties: *const ur_exp_enqueue_ext_properties_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        #[reuses]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(EnqueueExp.pfnNativeCommandExp = 8)]
    pub fn urEnqueueNativeCommandExp(
        hQueue: ur_queue_handle_t,
        pfnNativeEnqueue: ur_exp_enqueue_native_command_function_t,
        #[optional] data: *mut c_void,
        numMemsInMemList: u32,
        #[optional]
        #[len(numMemsInMemList)]
        phMemList: *const ur_mem_handle_t,
        #[optional] pProperties: *const ur_exp_enqueue_native_command_properties_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;
}
