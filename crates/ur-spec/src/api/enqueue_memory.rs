unsafe extern "C" {
    #[slot(Enqueue.pfnMemBufferRead = 2)]
    pub fn urEnqueueMemBufferRead(
        hQueue: ur_queue_handle_t,
        #[bounds(offset, size)] hBuffer: ur_mem_handle_t,
        blockingRead: bool,
        offset: usize,
        size: usize,
        pDst: *mut c_void,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(Enqueue.pfnMemBufferWrite = 3)]
    pub fn urEnqueueMemBufferWrite(
        hQueue: ur_queue_handle_t,
        #[bounds(offset, size)] hBuffer: ur_mem_handle_t,
        blockingWrite: bool,
        offset: usize,
        size: usize,
        pSrc: *const c_void,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(Enqueue.pfnMemBufferReadRect = 4)]
    #[fails(INVALID_SIZE if is_empty(region), "the region is empty")]
    #[fails(
        INVALID_SIZE if !pitches_fit(region, bufferRowPitch, bufferSlicePitch),
        "bufferRowPitch or bufferSlicePitch does not fit the region"
    )]
    #[fails(
        INVALID_SIZE if !pitches_fit(region, hostRowPitch, hostSlicePitch),
        "hostRowPitch or hostSlicePitch does not fit the region"
    )]
    pub fn urEnqueueMemBufferReadRect(
        hQueue: ur_queue_handle_t,
        #[bounds(bufferOrigin, region, bufferRowPitch, bufferSlicePitch)] hBuffer: ur_mem_handle_t,
        blockingRead: bool,
        bufferOrigin: ur_rect_offset_t,
        hostOrigin: ur_rect_offset_t,
        region: ur_rect_region_t,
        bufferRowPitch: usize,
        bufferSlicePitch: usize,
        hostRowPitch: usize,
        hostSlicePitch: usize,
        pDst: *mut c_void,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(Enqueue.pfnMemBufferWriteRect = 5)]
    #[fails(INVALID_SIZE if is_empty(region), "the region is empty")]
    #[fails(
        INVALID_SIZE if !pitches_fit(region, bufferRowPitch, bufferSlicePitch),
        "bufferRowPitch or bufferSlicePitch does not fit the region"
    )]
    #[fails(
        INVALID_SIZE if !pitches_fit(region, hostRowPitch, hostSlicePitch),
        "hostRowPitch or hostSlicePitch does not fit the region"
    )]
    pub fn urEnqueueMemBufferWriteRect(
        hQueue: ur_queue_handle_t,
        #[bounds(bufferOrigin, region, bufferRowPitch, bufferSlicePitch)] hBuffer: ur_mem_handle_t,
        blockingWrite: bool,
        bufferOrigin: ur_rect_offset_t,
        hostOrigin: ur_rect_offset_t,
        region: ur_rect_region_t,
        bufferRowPitch: usize,
        bufferSlicePitch: usize,
        hostRowPitch: usize,
        hostSlicePitch: usize,
        pSrc: *mut c_void,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(Enqueue.pfnMemBufferCopy = 6)]
    pub fn urEnqueueMemBufferCopy(
        hQueue: ur_queue_handle_t,
        #[bounds(srcOffset, size)] hBufferSrc: ur_mem_handle_t,
        #[bounds(dstOffset, size)] hBufferDst: ur_mem_handle_t,
        srcOffset: usize,
        dstOffset: usize,
        size: usize,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(Enqueue.pfnMemBufferCopyRect = 7)]
    #[fails(INVALID_SIZE if is_empty(region), "the region is empty")]
    #[fails(
        INVALID_SIZE if !pitches_fit(region, srcRowPitch, srcSlicePitch),
        "srcRowPitch or srcSlicePitch does not fit the region"
    )]
    #[fails(
        INVALID_SIZE if !pitches_fit(region, dstRowPitch, dstSlicePitch),
        "dstRowPitch or dstSlicePitch does not fit the region"
    )]
    pub fn urEnqueueMemBufferCopyRect(
        hQueue: ur_queue_handle_t,
        #[bounds(srcOrigin, region, srcRowPitch, srcSlicePitch)] hBufferSrc: ur_mem_handle_t,
        #[bounds(dstOrigin, region, dstRowPitch, dstSlicePitch)] hBufferDst: ur_mem_handle_t,
        srcOrigin: ur_rect_offset_t,
        dstOrigin: ur_rect_offset_t,
        region: ur_rect_region_t,
        srcRowPitch: usize,
        srcSlicePitch: usize,
        dstRowPitch: usize,
        dstSlicePitch: usize,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(Enqueue.pfnMemBufferFill = 8)]
    #[fails(INVALID_SIZE if patternSize == 0 || size == 0)]
    #[fails(INVALID_SIZE if patternSize > size)]
    #[fails(INVALID_SIZE if !patternSize.is_power_of_two(), "patternSize is not a power of two")]
    #[fails(
        INVALID_SIZE if !size.is_multiple_of(patternSize),
        "size is not a multiple of patternSize"
    )]
    #[fails(
        INVALID_SIZE if !offset.is_multiple_of(patternSize),
        "offset is not a multiple of patternSize"
    )]
    pub fn urEnqueueMemBufferFill(
        hQueue: ur_queue_handle_t,
        #[bounds(offset, size)] hBuffer: ur_mem_handle_t,
        pPattern: *const c_void,
        patternSize: usize,
        offset: usize,
        size: usize,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(Enqueue.pfnMemImageRead = 9)]
    #[fails(INVALID_SIZE if is_empty(region), "the region is empty")]
    pub fn urEnqueueMemImageRead(
        hQueue: ur_queue_handle_t,
        #[bounds(origin, region)] hImage: ur_mem_handle_t,
        blockingRead: bool,
        origin: ur_rect_offset_t,
        region: ur_rect_region_t,
        rowPitch: usize,
        slicePitch: usize,
        pDst: *mut c_void,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(Enqueue.pfnMemImageWrite = 10)]
    #[fails(INVALID_SIZE if is_empty(region), "the region is empty")]
    pub fn urEnqueueMemImageWrite(
        hQueue: ur_queue_handle_t,
        #[bounds(origin, region)] hImage: ur_mem_handle_t,
        blockingWrite: bool,
        origin: ur_rect_offset_t,
        region: ur_rect_region_t,
        rowPitch: usize,
        slicePitch: usize,
        pSrc: *mut c_void,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(Enqueue.pfnMemImageCopy = 11)]
    #[fails(INVALID_SIZE if is_empty(region), "the region is empty")]
    pub fn urEnqueueMemImageCopy(
        hQueue: ur_queue_handle_t,
        #[bounds(srcOrigin, region)] hImageSrc: ur_mem_handle_t,
        #[bounds(dstOrigin, region)] hImageDst: ur_mem_handle_t,
        srcOrigin: ur_rect_offset_t,
        dstOrigin: ur_rect_offset_t,
        region: ur_rect_region_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(Enqueue.pfnMemBufferMap = 12)]
    pub fn urEnqueueMemBufferMap(
        hQueue: ur_queue_handle_t,
        #[bounds(offset, size)] hBuffer: ur_mem_handle_t,
        blockingMap: bool,
        mapFlags: ur_map_flags_t,
        offset: usize,
        size: usize,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
        #[out] ppRetMap: *mut *mut c_void,
    ) -> ur_result_t;

    #[slot(Enqueue.pfnMemUnmap = 13)]
    pub fn urEnqueueMemUnmap(
        hQueue: ur_queue_handle_t,
        hMem: ur_mem_handle_t,
        pMappedPtr: *mut c_void,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;
}
