unsafe extern "C" {
    #[slot(CommandBufferExp.pfnAppendKernelLaunchExp = 4)]
    #[fails(INVALID_WORK_DIMENSION if !(1..=3).contains(&workDim), "workDim is not 1, 2 or 3")]
    #[fails(
        INVALID_VALUE if phKernelAlternatives.is_null() && numKernelAlternatives > 0,
        "phKernelAlternatives is null and numKernelAlternatives is above 0"
    )]
    #[fails(
        INVALID_VALUE if !phKernelAlternatives.is_null() && numKernelAlternatives == 0,
        "phKernelAlternatives is not null and numKernelAlternatives is 0"
    )]
    pub fn urCommandBufferAppendKernelLaunchExp(
        hCommandBuffer: ur_exp_command_buffer_handle_t,
        hKernel: ur_kernel_handle_t,
        workDim: u32,
        #[optional]
        #[len(workDim)]
        pGlobalWorkOffset: *const usize,
        #[len(workDim)] pGlobalWorkSize: *const usize,
        #[optional]
        #[len(workDim)]
        pLocalWorkSize: *const usize,
        numKernelAlternatives: u32,
        #[optional]
        #[len(numKernelAlternatives)]
        phKernelAlternatives: *mut ur_kernel_handle_t,
        numSyncPointsInWaitList: u32,
        #[waits(numSyncPointsInWaitList)]
        pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        pSyncPoint: *mut ur_exp_command_buffer_sync_point_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
        #[optional]
        #[out]
        #[lends]
        phCommand: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t;

    #[slot(CommandBufferExp.pfnAppendKernelLaunchWithArgsExp = 5)]
    #[fails(INVALID_WORK_DIMENSION if !(1..=3).contains(&workDim), "workDim is not 1, 2 or 3")]
    #[fails(
        INVALID_NULL_POINTER if pArgs.is_null() && numArgs > 0,
        "pArgs is null and numArgs is above 0"
    )]
    #[fails(
        INVALID_VALUE if phKernelAlternatives.is_null() && numKernelAlternatives > 0,
        "phKernelAlternatives is null and numKernelAlternatives is above 0"
    )]
    #[fails(
        INVALID_VALUE if !phKernelAlternatives.is_null() && numKernelAlternatives == 0,
        "phKernelAlternatives is not null and numKernelAlternatives is 0"
    )]
    pub fn urCommandBufferAppendKernelLaunchWithArgsExp(
        hCommandBuffer: ur_exp_command_buffer_handle_t,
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
        numKernelAlternatives: u32,
        #[optional]
        #[len(numKernelAlternatives)]
        phKernelAlternatives: *mut ur_kernel_handle_t,
        numSyncPointsInWaitList: u32,
        #[waits(numSyncPointsInWaitList)]
        pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        pSyncPoint: *mut ur_exp_command_buffer_sync_point_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
        #[optional]
        #[out]
        #[lends]
        phCommand: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t;

    #[slot(CommandBufferExp.pfnAppendUSMMemcpyExp = 6)]
    #[fails(INVALID_SIZE if size == 0)]
    pub fn urCommandBufferAppendUSMMemcpyExp(
        hCommandBuffer: ur_exp_command_buffer_handle_t,
        pDst: *mut c_void,
        pSrc: *const c_void,
        size: usize,
        numSyncPointsInWaitList: u32,
        #[waits(numSyncPointsInWaitList)]
        pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        pSyncPoint: *mut ur_exp_command_buffer_sync_point_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
        #[optional]
        #[out]
        #[lends]
        phCommand: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t;

    #[slot(CommandBufferExp.pfnAppendUSMFillExp = 7)]
    #[fails(INVALID_SIZE if patternSize == 0 || size == 0)]
    #[fails(INVALID_SIZE if patternSize > size)]
    #[fails(
        INVALID_SIZE if !size.is_multiple_of(patternSize),
        "size is not a multiple of patternSize"
    )]
    pub fn urCommandBufferAppendUSMFillExp(
        hCommandBuffer: ur_exp_command_buffer_handle_t,
        pMemory: *mut c_void,
        pPattern: *const c_void,
        patternSize: usize,
        size: usize,
        numSyncPointsInWaitList: u32,
        #[waits(numSyncPointsInWaitList)]
        pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        pSyncPoint: *mut ur_exp_command_buffer_sync_point_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
        #[optional]
        #[out]
        #[lends]
        phCommand: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t;

    #[slot(CommandBufferExp.pfnAppendMemBufferCopyExp = 8)]
    pub fn urCommandBufferAppendMemBufferCopyExp(
        hCommandBuffer: ur_exp_command_buffer_handle_t,
        #[bounds(srcOffset, size)] hSrcMem: ur_mem_handle_t,
        #[bounds(dstOffset, size)] hDstMem: ur_mem_handle_t,
        srcOffset: usize,
        dstOffset: usize,
        size: usize,
        numSyncPointsInWaitList: u32,
        #[waits(numSyncPointsInWaitList)]
        pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        pSyncPoint: *mut ur_exp_command_buffer_sync_point_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
        #[optional]
        #[out]
        #[lends]
        phCommand: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t;

    #[slot(CommandBufferExp.pfnAppendMemBufferWriteExp = 9)]
    pub fn urCommandBufferAppendMemBufferWriteExp(
        hCommandBuffer: ur_exp_command_buffer_handle_t,
        #[bounds(offset, size)] hBuffer: ur_mem_handle_t,
        offset: usize,
        size: usize,
        pSrc: *const c_void,
        numSyncPointsInWaitList: u32,
        #[waits(numSyncPointsInWaitList)]
        pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        pSyncPoint: *mut ur_exp_command_buffer_sync_point_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
        #[optional]
        #[out]
        #[lends]
        phCommand: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t;

    #[slot(CommandBufferExp.pfnAppendMemBufferReadExp = 10)]
    pub fn urCommandBufferAppendMemBufferReadExp(
        hCommandBuffer: ur_exp_command_buffer_handle_t,
        #[bounds(offset, size)] hBuffer: ur_mem_handle_t,
        offset: usize,
        size: usize,
        pDst: *mut c_void,
        numSyncPointsInWaitList: u32,
        #[waits(numSyncPointsInWaitList)]
        pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        pSyncPoint: *mut ur_exp_command_buffer_sync_point_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
        #[optional]
        #[out]
        #[lends]
        phCommand: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t;

    #[slot(CommandBufferExp.pfnAppendMemBufferCopyRectExp = 11)]
    pub fn urCommandBufferAppendMemBufferCopyRectExp(
        hCommandBuffer: ur_exp_command_buffer_handle_t,
        #[bounds(srcOrigin, region, srcRowPitch, srcSlicePitch)] hSrcMem: ur_mem_handle_t,
        #[bounds(dstOrigin, region, dstRowPitch, dstSlicePitch)] hDstMem: ur_mem_handle_t,
        srcOrigin: ur_rect_offset_t,
        dstOrigin: ur_rect_offset_t,
        region: ur_rect_region_t,
        srcRowPitch: usize,
        srcSlicePitch: usize,
        dstRowPitch: usize,
        dstSlicePitch: usize,
        numSyncPointsInWaitList: u32,
        #[waits(numSyncPointsInWaitList)]
        pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        pSyncPoint: *mut ur_exp_command_buffer_sync_point_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
        #[optional]
        #[out]
        #[lends]
        phCommand: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t;

    #[slot(CommandBufferExp.pfnAppendMemBufferWriteRectExp = 12)]
    pub fn urCommandBufferAppendMemBufferWriteRectExp(
        hCommandBuffer: ur_exp_command_buffer_handle_t,
        #[bounds(bufferOffset, region, bufferRowPitch, bufferSlicePitch)] hBuffer: ur_mem_handle_t,
        bufferOffset: ur_rect_offset_t,
        hostOffset: ur_rect_offset_t,
        region: ur_rect_region_t,
        bufferRowPitch: usize,
        bufferSlicePitch: usize,
        hostRowPitch: usize,
        hostSlicePitch: usize,
        pSrc: *mut c_void,
        numSyncPointsInWaitList: u32,
        #[waits(numSyncPointsInWaitList)]
        pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        pSyncPoint: *mut ur_exp_command_buffer_sync_point_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
        #[optional]
        #[out]
        #[lends]
        phCommand: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t;

    #[slot(CommandBufferExp.pfnAppendMemBufferReadRectExp = 13)]
    pub fn urCommandBufferAppendMemBufferReadRectExp(
        hCommandBuffer: ur_exp_command_buffer_handle_t,
        #[bounds(bufferOffset, region, bufferRowPitch, bufferSlicePitch)] hBuffer: ur_mem_handle_t,
        bufferOffset: ur_rect_offset_t,
        hostOffset: ur_rect_offset_t,
        region: ur_rect_region_t,
        bufferRowPitch: usize,
        bufferSlicePitch: usize,
        hostRowPitch: usize,
        hostSlicePitch: usize,
        pDst: *mut c_void,
        numSyncPointsInWaitList: u32,
        #[waits(numSyncPointsInWaitList)]
        pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        pSyncPoint: *mut ur_exp_command_buffer_sync_point_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
        #[optional]
        #[out]
        #[lends]
        phCommand: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t;

    #[slot(CommandBufferExp.pfnAppendMemBufferFillExp = 14)]
    pub fn urCommandBufferAppendMemBufferFillExp(
        hCommandBuffer: ur_exp_command_buffer_handle_t,
        #[bounds(offset, size)] hBuffer: ur_mem_handle_t,
        pPattern: *const c_void,
        patternSize: usize,
        offset: usize,
        size: usize,
        numSyncPointsInWaitList: u32,
        #[waits(numSyncPointsInWaitList)]
        pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        pSyncPoint: *mut ur_exp_command_buffer_sync_point_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
        #[optional]
        #[out]
        #[lends]
        phCommand: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t;

    #[slot(CommandBufferExp.pfnAppendUSMPrefetchExp = 15)]
    #[fails(INVALID_SIZE if size == 0)]
    pub fn urCommandBufferAppendUSMPrefetchExp(
        hCommandBuffer: ur_exp_command_buffer_handle_t,
        pMemory: *const c_void,
        size: usize,
        flags: ur_usm_migration_flags_t,
        numSyncPointsInWaitList: u32,
        #[waits(numSyncPointsInWaitList)]
        pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        pSyncPoint: *mut ur_exp_command_buffer_sync_point_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
        #[optional]
        #[out]
        #[lends]
        phCommand: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t;

    #[slot(CommandBufferExp.pfnAppendUSMAdviseExp = 16)]
    #[fails(INVALID_SIZE if size == 0)]
    pub fn urCommandBufferAppendUSMAdviseExp(
        hCommandBuffer: ur_exp_command_buffer_handle_t,
        pMemory: *const c_void,
        size: usize,
        advice: ur_usm_advice_flags_t,
        numSyncPointsInWaitList: u32,
        #[waits(numSyncPointsInWaitList)]
        pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        pSyncPoint: *mut ur_exp_command_buffer_sync_point_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
        #[optional]
        #[out]
        #[lends]
        phCommand: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t;

    #[slot(CommandBufferExp.pfnAppendNativeCommandExp = 17)]
    pub fn urCommandBufferAppendNativeCommandExp(
        hCommandBuffer: ur_exp_command_buffer_handle_t,
        pfnNativeCommand: ur_exp_command_buffer_native_command_function_t,
        #[optional] pData: *mut c_void,
        #[optional] hChildCommandBuffer: ur_exp_command_buffer_handle_t,
        numSyncPointsInWaitList: u32,
        #[waits(numSyncPointsInWaitList)]
        pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t,
        #[optional]
        #[out]
        pSyncPoint: *mut ur_exp_command_buffer_sync_point_t,
    ) -> ur_result_t;
}
