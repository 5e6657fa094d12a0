#[handle]
pub struct ur_exp_graph_handle_t;

#[handle]
pub struct ur_exp_executable_graph_handle_t;

pub type ur_exp_graph_destruction_callback_t = fn(pUserData: *mut c_void);

unsafe extern "C" {
    #[slot(GraphExp.pfnCreateExp = 0)]
    pub fn urGraphCreateExp(
        hContext: ur_context_handle_t,
        #[out] phGraph: *mut ur_exp_graph_handle_t,
    ) -> ur_result_t;

    #[slot(QueueExp.pfnBeginGraphCaptureExp = 0)]
    pub fn urQueueBeginGraphCaptureExp(hQueue: ur_queue_handle_t) -> ur_result_t;

    #[slot(QueueExp.pfnBeginCaptureIntoGraphExp = 1)]
    pub fn urQueueBeginCaptureIntoGraphExp(
        hQueue: ur_queue_handle_t,
        hGraph: ur_exp_graph_handle_t,
    ) -> ur_result_t;

    #[slot(QueueExp.pfnEndGraphCaptureExp = 2)]
    pub fn urQueueEndGraphCaptureExp(
        hQueue: ur_queue_handle_t,
        #[out]
        #[reuses]
        phGraph: *mut ur_exp_graph_handle_t,
    ) -> ur_result_t;

    #[slot(GraphExp.pfnInstantiateGraphExp = 1)]
    pub fn urGraphInstantiateGraphExp(
        hGraph: ur_exp_graph_handle_t,
        #[out] phExecGraph: *mut ur_exp_executable_graph_handle_t,
    ) -> ur_result_t;

    #[slot(EnqueueExp.pfnGraphExp = 9)]
    pub fn urEnqueueGraphExp(
        hQueue: ur_queue_handle_t,
        hGraph: ur_exp_executable_graph_handle_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(GraphExp.pfnDestroyExp = 2)]
    pub fn urGraphDestroyExp(#[releases] hGraph: ur_exp_graph_handle_t) -> ur_result_t;

    #[slot(GraphExp.pfnExecutableGraphDestroyExp = 3)]
    pub fn urGraphExecutableGraphDestroyExp(
        #[releases] hExecutableGraph: ur_exp_executable_graph_handle_t,
    ) -> ur_result_t;

    #[slot(QueueExp.pfnIsGraphCaptureEnabledExp = 3)]
    pub fn urQueueIsGraphCaptureEnabledExp(
        hQueue: ur_queue_handle_t,
        #[out] pResult: *mut bool,
    ) -> ur_result_t;

    #[slot(QueueExp.pfnGetGraphExp = 4)]
    pub fn urQueueGetGraphExp(
        hQueue: ur_queue_handle_t,
        #[out]
        #[lends]
        phGraph: *mut ur_exp_graph_handle_t,
    ) -> ur_result_t;

    #[slot(GraphExp.pfnIsEmptyExp = 4)]
    pub fn urGraphIsEmptyExp(
        hGraph: ur_exp_graph_handle_t,
        #[out] pResult: *mut bool,
    ) -> ur_result_t;

    #[slot(GraphExp.pfnGetIdExp = 5)]
    pub fn urGraphGetIdExp(hGraph: ur_exp_graph_handle_t, #[out] pGraphId: *mut u64)
    -> ur_result_t;

    #[slot(GraphExp.pfnSetDestructionCallbackExp = 6)]
    pub fn urGraphSetDestructionCallbackExp(
        hGraph: ur_exp_graph_handle_t,
        pfnCallback: ur_exp_graph_destruction_callback_t,
        #[optional] pUserData: *mut c_void,
    ) -> ur_result_t;

    #[slot(GraphExp.pfnDumpContentsExp = 7)]
    pub fn urGraphDumpContentsExp(
        hGraph: ur_exp_graph_handle_t,
        filePath: *const c_char,
    ) -> ur_result_t;

    #[slot(GraphExp.pfnGetNativeHandleExp = 8)]
    pub fn urGraphGetNativeHandleExp(
        hGraph: ur_exp_graph_handle_t,
        #[out] phNativeGraph: *mut ur_native_handle_t,
    ) -> ur_result_t;

    #[slot(GraphExp.pfnExecutableGraphGetNativeHandleExp = 9)]
    pub fn urGraphExecutableGraphGetNativeHandleExp(
        hExecutableGraph: ur_exp_executable_graph_handle_t,
        #[out] phNativeExecutableGraph: *mut ur_native_handle_t,
    ) -> ur_result_t;
}
