pub type ur_exp_image_native_handle_t = usize;

pub type ur_exp_image_mem_native_handle_t = usize;

#[handle]
pub struct ur_exp_external_mem_handle_t;

#[handle]
pub struct ur_exp_external_semaphore_handle_t;

#[flags(ur_exp_image_copy_flags_t)]
pub enum ur_exp_image_copy_flag_t {
    UR_EXP_IMAGE_COPY_FLAG_HOST_TO_DEVICE = 1 << 0,
    UR_EXP_IMAGE_COPY_FLAG_DEVICE_TO_HOST = 1 << 1,
    UR_EXP_IMAGE_COPY_FLAG_DEVICE_TO_DEVICE = 1 << 2,
    UR_EXP_IMAGE_COPY_FLAG_HOST_TO_HOST = 1 << 3,
}

pub enum ur_exp_image_copy_input_types_t {
    UR_EXP_IMAGE_COPY_INPUT_TYPES_MEM_TO_IMAGE = 0,
    UR_EXP_IMAGE_COPY_INPUT_TYPES_IMAGE_TO_MEM = 1,
    UR_EXP_IMAGE_COPY_INPUT_TYPES_MEM_TO_MEM = 2,
    UR_EXP_IMAGE_COPY_INPUT_TYPES_IMAGE_TO_IMAGE = 3,
}

pub enum ur_exp_sampler_cubemap_filter_mode_t {
    UR_EXP_SAMPLER_CUBEMAP_FILTER_MODE_DISJOINTED = 0,
    UR_EXP_SAMPLER_CUBEMAP_FILTER_MODE_SEAMLESS = 1,
}

pub enum ur_exp_external_mem_type_t {
    UR_EXP_EXTERNAL_MEM_TYPE_OPAQUE_FD = 0,
    UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT = 1,
    UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT_DX12_RESOURCE = 2,
    UR_EXP_EXTERNAL_MEM_TYPE_DMA_BUF = 3,
    UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT_DX11_RESOURCE = 4,
}

pub enum ur_exp_external_semaphore_type_t {
    UR_EXP_EXTERNAL_SEMAPHORE_TYPE_OPAQUE_FD = 0,
    UR_EXP_EXTERNAL_SEMAPHORE_TYPE_WIN32_NT = 1,
    UR_EXP_EXTERNAL_SEMAPHORE_TYPE_WIN32_NT_DX12_FENCE = 2,
    UR_EXP_EXTERNAL_SEMAPHORE_TYPE_TIMELINE_FD = 3,
    UR_EXP_EXTERNAL_SEMAPHORE_TYPE_TIMELINE_WIN32_NT = 4,
    UR_EXP_EXTERNAL_SEMAPHORE_TYPE_WIN32_NT_DX11_FENCE = 5,
}

pub enum ur_exp_image_mem_type_t {
    UR_EXP_IMAGE_MEM_TYPE_USM_POINTER = 0,
    UR_EXP_IMAGE_MEM_TYPE_OPAQUE_HANDLE = 1,
}

#[stype(UR_STRUCTURE_TYPE_EXP_FILE_DESCRIPTOR)]
pub struct ur_exp_file_descriptor_t {
    stype: ur_structure_type_t,
    pNext: *const c_void,
    fd: c_int,
}

#[stype(UR_STRUCTURE_TYPE_EXP_WIN32_HANDLE)]
pub struct ur_exp_win32_handle_t {
    stype: ur_structure_type_t,
    pNext: *const c_void,
    handle: *mut c_void,
}

#[stype(UR_STRUCTURE_TYPE_EXP_WIN32_NAME)]
pub struct ur_exp_win32_name_t {
    stype: ur_structure_type_t,
    pNext: *const c_void,
    name: *const c_void,
}

#[stype(UR_STRUCTURE_TYPE_EXP_SAMPLER_MIP_PROPERTIES)]
pub struct ur_exp_sampler_mip_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    minMipmapLevelClamp: f32,
    maxMipmapLevelClamp: f32,
    maxAnisotropy: f32,
    mipFilterMode: ur_sampler_filter_mode_t,
}

#[stype(UR_STRUCTURE_TYPE_EXP_SAMPLER_ADDR_MODES)]
pub struct ur_exp_sampler_addr_modes_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    addrModes: [ur_sampler_addressing_mode_t; 3],
}

#[stype(UR_STRUCTURE_TYPE_EXP_SAMPLER_CUBEMAP_PROPERTIES)]
pub struct ur_exp_sampler_cubemap_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    cubemapFilterMode: ur_exp_sampler_cubemap_filter_mode_t,
}

#[stype(UR_STRUCTURE_TYPE_EXP_EXTERNAL_MEM_DESC)]
pub struct ur_exp_external_mem_desc_t {
    stype: ur_structure_type_t,
    pNext: *const c_void,
}

#[stype(UR_STRUCTURE_TYPE_EXP_EXTERNAL_SEMAPHORE_DESC)]
pub struct ur_exp_external_semaphore_desc_t {
    stype: ur_structure_type_t,
    pNext: *const c_void,
}

#[stype(UR_STRUCTURE_TYPE_EXP_IMAGE_COPY_REGION)]
pub struct ur_exp_image_copy_region_t {
    stype: ur_structure_type_t,
    pNext: *const c_void,
    srcOffset: ur_rect_offset_t,
    dstOffset: ur_rect_offset_t,
    copyExtent: ur_rect_region_t,
}

unsafe extern "C" {
    #[slot(USMExp.pfnPitchedAllocExp = 8)]
    #[fails(INVALID_USM_SIZE if widthInBytes == 0)]
    pub fn urUSMPitchedAllocExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        #[optional] pUSMDesc: *const ur_usm_desc_t,
        #[optional] pool: ur_usm_pool_handle_t,
        widthInBytes: usize,
        height: usize,
        elementSizeBytes: usize,
        #[out]
        #[allocates]
        ppMem: *mut *mut c_void,
        #[out] pResultPitch: *mut usize,
    ) -> ur_result_t;

    #[slot(BindlessImagesExp.pfnUnsampledImageHandleDestroyExp = 0)]
    pub fn urBindlessImagesUnsampledImageHandleDestroyExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        hImage: ur_exp_image_native_handle_t,
    ) -> ur_result_t;

    #[slot(BindlessImagesExp.pfnSampledImageHandleDestroyExp = 1)]
    pub fn urBindlessImagesSampledImageHandleDestroyExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        hImage: ur_exp_image_native_handle_t,
    ) -> ur_result_t;

    #[slot(BindlessImagesExp.pfnImageAllocateExp = 2)]
    #[fails(
        INVALID_IMAGE_FORMAT_DESCRIPTOR
        if let Some(desc) = pImageDesc.as_ref() && desc.r#type > UR_MEM_TYPE_IMAGE_CUBEMAP_EXP,
        "the type in pImageDesc is not allowed here"
    )]
    pub fn urBindlessImagesImageAllocateExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        pImageFormat: *const ur_image_format_t,
        pImageDesc: *const ur_image_desc_t,
        #[out] phImageMem: *mut ur_exp_image_mem_native_handle_t,
    ) -> ur_result_t;

    #[slot(BindlessImagesExp.pfnImageFreeExp = 3)]
    pub fn urBindlessImagesImageFreeExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        hImageMem: ur_exp_image_mem_native_handle_t,
    ) -> ur_result_t;

    #[slot(BindlessImagesExp.pfnUnsampledImageCreateExp = 4)]
    #[fails(
        INVALID_IMAGE_FORMAT_DESCRIPTOR
        if let Some(desc) = pImageDesc.as_ref() && desc.r#type > UR_MEM_TYPE_IMAGE_CUBEMAP_EXP,
        "the type in pImageDesc is not allowed here"
    )]
    pub fn urBindlessImagesUnsampledImageCreateExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        hImageMem: ur_exp_image_mem_native_handle_t,
        pImageFormat: *const ur_image_format_t,
        pImageDesc: *const ur_image_desc_t,
        #[out] phImage: *mut ur_exp_image_native_handle_t,
    ) -> ur_result_t;

    #[slot(BindlessImagesExp.pfnSampledImageCreateExp = 5)]
    #[fails(
        INVALID_IMAGE_FORMAT_DESCRIPTOR
        if let Some(desc) = pImageDesc.as_ref() && desc.r#type > UR_MEM_TYPE_IMAGE_CUBEMAP_EXP,
        "the type in pImageDesc is not allowed here"
    )]
    pub fn urBindlessImagesSampledImageCreateExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        hImageMem: ur_exp_image_mem_native_handle_t,
        pImageFormat: *const ur_image_format_t,
        pImageDesc: *const ur_image_desc_t,
        pSamplerDesc: *const ur_sampler_desc_t,
        #[out] phImage: *mut ur_exp_image_native_handle_t,
    ) -> ur_result_t;

    #[slot(BindlessImagesExp.pfnImageCopyExp = 6)]
    #[fails(
        INVALID_IMAGE_FORMAT_DESCRIPTOR
        if let Some(desc) = pSrcImageDesc.as_ref() && desc.r#type > UR_MEM_TYPE_IMAGE_CUBEMAP_EXP,
        "the type in pSrcImageDesc is not allowed here"
    )]
    #[fails(
        INVALID_IMAGE_FORMAT_DESCRIPTOR
        if let Some(desc) = pDstImageDesc.as_ref() && desc.r#type > UR_MEM_TYPE_IMAGE_CUBEMAP_EXP,
        "the type in pDstImageDesc is not allowed here"
    )]
    pub fn urBindlessImagesImageCopyExp(
        hQueue: ur_queue_handle_t,
        pSrc: *const c_void,
        pDst: *mut c_void,
        pSrcImageDesc: *const ur_image_desc_t,
        pDstImageDesc: *const ur_image_desc_t,
        pSrcImageFormat: *const ur_image_format_t,
        pDstImageFormat: *const ur_image_format_t,
        pCopyRegion: *mut ur_exp_image_copy_region_t,
        imageCopyFlags: ur_exp_image_copy_flags_t,
        imageCopyInputTypes: ur_exp_image_copy_input_types_t,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(BindlessImagesExp.pfnImageGetInfoExp = 7)]
    pub fn urBindlessImagesImageGetInfoExp(
        hContext: ur_context_handle_t,
        hImageMem: ur_exp_image_mem_native_handle_t,
        propName: ur_image_info_t,
        #[optional]
        #[out]
        pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;

    #[slot(BindlessImagesExp.pfnGetImageMemoryHandleTypeSupportExp = 8)]
    pub fn urBindlessImagesGetImageMemoryHandleTypeSupportExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        pImageDesc: *const ur_image_desc_t,
        pImageFormat: *const ur_image_format_t,
        imageMemHandleType: ur_exp_image_mem_type_t,
        #[out] pSupportedRet: *mut ur_bool_t,
    ) -> ur_result_t;

    #[slot(BindlessImagesExp.pfnGetImageUnsampledHandleSupportExp = 9)]
    pub fn urBindlessImagesGetImageUnsampledHandleSupportExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        pImageDesc: *const ur_image_desc_t,
        pImageFormat: *const ur_image_format_t,
        imageMemHandleType: ur_exp_image_mem_type_t,
        #[out] pSupportedRet: *mut ur_bool_t,
    ) -> ur_result_t;

    #[slot(BindlessImagesExp.pfnGetImageSampledHandleSupportExp = 10)]
    pub fn urBindlessImagesGetImageSampledHandleSupportExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        pImageDesc: *const ur_image_desc_t,
        pImageFormat: *const ur_image_format_t,
        imageMemHandleType: ur_exp_image_mem_type_t,
        #[out] pSupportedRet: *mut ur_bool_t,
    ) -> ur_result_t;

    #[slot(BindlessImagesExp.pfnMipmapGetLevelExp = 11)]
    pub fn urBindlessImagesMipmapGetLevelExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        hImageMem: ur_exp_image_mem_native_handle_t,
        mipmapLevel: u32,
        #[out] phImageMem: *mut ur_exp_image_mem_native_handle_t,
    ) -> ur_result_t;

    #[slot(BindlessImagesExp.pfnMipmapFreeExp = 12)]
    pub fn urBindlessImagesMipmapFreeExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        hMem: ur_exp_image_mem_native_handle_t,
    ) -> ur_result_t;

    #[slot(BindlessImagesExp.pfnImportExternalMemoryExp = 13)]
    pub fn urBindlessImagesImportExternalMemoryExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        size: usize,
        memHandleType: ur_exp_external_mem_type_t,
        pExternalMemDesc: *mut ur_exp_external_mem_desc_t,
        #[out] phExternalMem: *mut ur_exp_external_mem_handle_t,
    ) -> ur_result_t;

    #[slot(BindlessImagesExp.pfnMapExternalArrayExp = 14)]
    #[fails(
        INVALID_IMAGE_FORMAT_DESCRIPTOR
        if let Some(desc) = pImageDesc.as_ref() && desc.r#type > UR_MEM_TYPE_IMAGE_CUBEMAP_EXP,
        "the type in pImageDesc is not allowed here"
    )]
    pub fn urBindlessImagesMapExternalArrayExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        pImageFormat: *const ur_image_format_t,
        pImageDesc: *const ur_image_desc_t,
        hExternalMem: ur_exp_external_mem_handle_t,
        #[out] phImageMem: *mut ur_exp_image_mem_native_handle_t,
    ) -> ur_result_t;

    #[slot(BindlessImagesExp.pfnMapExternalLinearMemoryExp = 15)]
    pub fn urBindlessImagesMapExternalLinearMemoryExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        offset: u64,
        size: u64,
        hExternalMem: ur_exp_external_mem_handle_t,
        #[out] ppRetMem: *mut *mut c_void,
    ) -> ur_result_t;

    #[slot(BindlessImagesExp.pfnReleaseExternalMemoryExp = 16)]
    pub fn urBindlessImagesReleaseExternalMemoryExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        #[releases] hExternalMem: ur_exp_external_mem_handle_t,
    ) -> ur_result_t;

    #[slot(BindlessImagesExp.pfnFreeMappedLinearMemoryExp = 17)]
    pub fn urBindlessImagesFreeMappedLinearMemoryExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        pMem: *mut c_void,
    ) -> ur_result_t;

    #[slot(BindlessImagesExp.pfnSupportsImportingHandleTypeExp = 18)]
    pub fn urBindlessImagesSupportsImportingHandleTypeExp(
        hDevice: ur_device_handle_t,
        memHandleType: ur_exp_external_mem_type_t,
        #[out] pSupportedRet: *mut ur_bool_t,
    ) -> ur_result_t;

    #[slot(BindlessImagesExp.pfnImportExternalSemaphoreExp = 19)]
    pub fn urBindlessImagesImportExternalSemaphoreExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        semHandleType: ur_exp_external_semaphore_type_t,
        pExternalSemaphoreDesc: *mut ur_exp_external_semaphore_desc_t,
        #[out] phExternalSemaphore: *mut ur_exp_external_semaphore_handle_t,
    ) -> ur_result_t;

    #[slot(BindlessImagesExp.pfnReleaseExternalSemaphoreExp = 20)]
    pub fn urBindlessImagesReleaseExternalSemaphoreExp(
        hContext: ur_context_handle_t,
        hDevice: ur_device_handle_t,
        #[releases] hExternalSemaphore: ur_exp_external_semaphore_handle_t,
    ) -> ur_result_t;

    #[slot(BindlessImagesExp.pfnWaitExternalSemaphoreExp = 21)]
    pub fn urBindlessImagesWaitExternalSemaphoreExp(
        hQueue: ur_queue_handle_t,
        hSemaphore: ur_exp_external_semaphore_handle_t,
        hasWaitValue: bool,
        waitValue: u64,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;

    #[slot(BindlessImagesExp.pfnSignalExternalSemaphoreExp = 22)]
    pub fn urBindlessImagesSignalExternalSemaphoreExp(
        hQueue: ur_queue_handle_t,
        hSemaphore: ur_exp_external_semaphore_handle_t,
        hasSignalValue: bool,
        signalValue: u64,
        numEventsInWaitList: u32,
        #[waits(numEventsInWaitList)] phEventWaitList: *const ur_event_handle_t,
        #[optional]
        #[out]
        phEvent: *mut ur_event_handle_t,
    ) -> ur_result_t;
}
