unsafe extern "C" {
    #[slot(MemoryExportExp.pfnAllocExportableMemoryExp = 0)]
    #[fails(
        UNSUPPORTED_ALIGNMENT if alignment != 0 && !alignment.is_power_of_two(),
        "alignment is not a power of two"
    )]
    #[fails(INVALID_USM_SIZE if size == 0)]
    pub fn urMemoryExportAllocExportableMemoryExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        alignment: usize,
        size: usize,
        handleTypeToExport: ur_exp_external_mem_type_t,
        #[out] ppMem: *mut *mut c_void,
    ) -> ur_result_t;

    #[slot(MemoryExportExp.pfnFreeExportableMemoryExp = 1)]
    pub fn urMemoryExportFreeExportableMemoryExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        pMem: *mut c_void,
    ) -> ur_result_t;

    #[slot(MemoryExportExp.pfnExportMemoryHandleExp = 2)]
    pub fn urMemoryExportExportMemoryHandleExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        handleTypeToExport: ur_exp_external_mem_type_t,
        #[optional] pMem: *mut c_void,
        #[optional]
        #[out]
        pMemHandleRet: *mut c_void,
    ) -> ur_result_t;
}
