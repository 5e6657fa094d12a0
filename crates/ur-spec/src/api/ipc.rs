unsafe extern "C" {
    #[slot(IPCExp.pfnGetMemHandleExp = 0)]
    pub fn urIPCGetMemHandleExp(
        hContext: ur_context_handle_t,
        #[optional] pMem: *mut c_void,
        #[out] ppIPCMemHandleData: *mut *mut c_void,
        #[out] pIPCMemHandleDataSizeRet: *mut usize,
    ) -> ur_result_t;

    #[slot(IPCExp.pfnPutMemHandleExp = 1)]
    pub fn urIPCPutMemHandleExp(
        hContext: ur_context_handle_t,
        pIPCMemHandleData: *mut c_void,
    ) -> ur_result_t;

    #[slot(IPCExp.pfnOpenMemHandleExp = 2)]
    pub fn urIPCOpenMemHandleExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        pIPCMemHandleData: *mut c_void,
        ipcMemHandleDataSize: usize,
        #[out] ppMem: *mut *mut c_void,
    ) -> ur_result_t;

    #[slot(IPCExp.pfnCloseMemHandleExp = 3)]
    pub fn urIPCCloseMemHandleExp(hContext: ur_context_handle_t, pMem: *mut c_void) -> ur_result_t;

    #[slot(IPCExp.pfnGetPhysMemHandleExp = 4)]
    pub fn urIPCGetPhysMemHandleExp(
        hContext: ur_context_handle_t,
        hPhysMem: ur_physical_mem_handle_t,
        #[out] ppIPCPhysMemHandleData: *mut *mut c_void,
        #[out] pIPCPhysMemHandleDataSizeRet: *mut usize,
    ) -> ur_result_t;

    #[slot(IPCExp.pfnPutPhysMemHandleExp = 5)]
    pub fn urIPCPutPhysMemHandleExp(
        hContext: ur_context_handle_t,
        pIPCPhysMemHandleData: *const c_void,
    ) -> ur_result_t;

    #[slot(IPCExp.pfnOpenPhysMemHandleExp = 6)]
    pub fn urIPCOpenPhysMemHandleExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        pIPCPhysMemHandleData: *const c_void,
        ipcPhysMemHandleDataSize: usize,
        #[out] phPhysMem: *mut ur_physical_mem_handle_t,
    ) -> ur_result_t;

    #[slot(IPCExp.pfnClosePhysMemHandleExp = 7)]
    pub fn urIPCClosePhysMemHandleExp(
        hContext: ur_context_handle_t,
        #[releases] hPhysMem: ur_physical_mem_handle_t,
    ) -> ur_result_t;

    #[slot(IPCExp.pfnGetEventHandleExp = 8)]
    pub fn urIPCGetEventHandleExp(
        hEvent: ur_event_handle_t,
        #[out] ppIPCEventHandleData: *mut *mut c_void,
        #[out] pIPCEventHandleDataSizeRet: *mut usize,
    ) -> ur_result_t;

    #[slot(IPCExp.pfnPutEventHandleExp = 9)]
    pub fn urIPCPutEventHandleExp(
        hContext: ur_context_handle_t,
        pIPCEventHandleData: *mut c_void,
    ) -> ur_result_t;

    #[slot(IPCExp.pfnOpenEventHandleExp = 10)]
    pub fn urIPCOpenEventHandleExp(
        hContext: ur_context_handle_t,
        pIPCEventHandleData: *const c_void,
        ipcEventHandleDataSize: usize,
        #[out] phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;
}
