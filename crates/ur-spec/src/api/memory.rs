#[flags(ur_mem_flags_t)]
pub enum ur_mem_flag_t {
    UR_MEM_FLAG_READ_WRITE = 1 << 0,
    UR_MEM_FLAG_WRITE_ONLY = 1 << 1,
    UR_MEM_FLAG_READ_ONLY = 1 << 2,
    UR_MEM_FLAG_USE_HOST_POINTER = 1 << 3,
    UR_MEM_FLAG_ALLOC_HOST_POINTER = 1 << 4,
    UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER = 1 << 5,
}

pub enum ur_mem_type_t {
    UR_MEM_TYPE_IMAGE2D = 0,
    UR_MEM_TYPE_IMAGE3D = 1,
    UR_MEM_TYPE_IMAGE2D_ARRAY = 2,
    UR_MEM_TYPE_IMAGE1D = 3,
    UR_MEM_TYPE_IMAGE1D_ARRAY = 4,
    UR_MEM_TYPE_IMAGE_CUBEMAP_EXP = 0x2000,
    UR_MEM_TYPE_IMAGE_GATHER_EXP = 0x2001,
}

pub enum ur_mem_info_t {
    #[value(usize)]
    UR_MEM_INFO_SIZE = 0,
    #[value(ur_context_handle_t)]
    UR_MEM_INFO_CONTEXT = 1,
    #[value(u32)]
    UR_MEM_INFO_REFERENCE_COUNT = 2,
}

pub enum ur_image_channel_order_t {
    UR_IMAGE_CHANNEL_ORDER_A = 0,
    UR_IMAGE_CHANNEL_ORDER_R = 1,
    UR_IMAGE_CHANNEL_ORDER_RG = 2,
    UR_IMAGE_CHANNEL_ORDER_RA = 3,
    UR_IMAGE_CHANNEL_ORDER_RGB = 4,
    UR_IMAGE_CHANNEL_ORDER_RGBA = 5,
    UR_IMAGE_CHANNEL_ORDER_BGRA = 6,
    UR_IMAGE_CHANNEL_ORDER_ARGB = 7,
    UR_IMAGE_CHANNEL_ORDER_ABGR = 8,
    UR_IMAGE_CHANNEL_ORDER_INTENSITY = 9,
    UR_IMAGE_CHANNEL_ORDER_LUMINANCE = 10,
    UR_IMAGE_CHANNEL_ORDER_RX = 11,
    UR_IMAGE_CHANNEL_ORDER_RGX = 12,
    UR_IMAGE_CHANNEL_ORDER_RGBX = 13,
    UR_IMAGE_CHANNEL_ORDER_SRGBA = 14,
}

pub enum ur_image_channel_type_t {
    UR_IMAGE_CHANNEL_TYPE_SNORM_INT8 = 0,
    UR_IMAGE_CHANNEL_TYPE_SNORM_INT16 = 1,
    UR_IMAGE_CHANNEL_TYPE_UNORM_INT8 = 2,
    UR_IMAGE_CHANNEL_TYPE_UNORM_INT16 = 3,
    UR_IMAGE_CHANNEL_TYPE_UNORM_SHORT_565 = 4,
    UR_IMAGE_CHANNEL_TYPE_UNORM_SHORT_555 = 5,
    UR_IMAGE_CHANNEL_TYPE_INT_101010 = 6,
    UR_IMAGE_CHANNEL_TYPE_SIGNED_INT8 = 7,
    UR_IMAGE_CHANNEL_TYPE_SIGNED_INT16 = 8,
    UR_IMAGE_CHANNEL_TYPE_SIGNED_INT32 = 9,
    UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT8 = 10,
    UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT16 = 11,
    UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT32 = 12,
    UR_IMAGE_CHANNEL_TYPE_HALF_FLOAT = 13,
    UR_IMAGE_CHANNEL_TYPE_FLOAT = 14,
}

pub enum ur_image_info_t {
    #[value(ur_image_format_t)]
    UR_IMAGE_INFO_FORMAT = 0,
    #[value(usize)]
    UR_IMAGE_INFO_ELEMENT_SIZE = 1,
    #[value(usize)]
    UR_IMAGE_INFO_ROW_PITCH = 2,
    #[value(usize)]
    UR_IMAGE_INFO_SLICE_PITCH = 3,
    #[value(usize)]
    UR_IMAGE_INFO_WIDTH = 4,
    #[value(usize)]
    UR_IMAGE_INFO_HEIGHT = 5,
    #[value(usize)]
    UR_IMAGE_INFO_DEPTH = 6,
    #[value(usize)]
    UR_IMAGE_INFO_ARRAY_SIZE = 7,
    #[value(u32)]
    UR_IMAGE_INFO_NUM_MIP_LEVELS = 8,
    #[value(u32)]
    UR_IMAGE_INFO_NUM_SAMPLES = 9,
}

pub struct ur_image_format_t {
    channelOrder: ur_image_channel_order_t,
    channelType: ur_image_channel_type_t,
}

#[stype(UR_STRUCTURE_TYPE_IMAGE_DESC)]
pub struct ur_image_desc_t {
    stype: ur_structure_type_t,
    pNext: *const c_void,
    r#type: ur_mem_type_t,
    width: usize,
    height: usize,
    depth: usize,
    arraySize: usize,
    rowPitch: usize,
    slicePitch: usize,
    numMipLevel: u32,
    numSamples: u32,
}

#[stype(UR_STRUCTURE_TYPE_BUFFER_PROPERTIES)]
pub struct ur_buffer_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    pHost: *mut c_void,
}

#[stype(UR_STRUCTURE_TYPE_BUFFER_CHANNEL_PROPERTIES)]
pub struct ur_buffer_channel_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    channel: u32,
}

#[stype(UR_STRUCTURE_TYPE_BUFFER_ALLOC_LOCATION_PROPERTIES)]
pub struct ur_buffer_alloc_location_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    location: u32,
}

#[stype(UR_STRUCTURE_TYPE_BUFFER_REGION)]
#[fails(INVALID_BUFFER_SIZE if size == 0)]
pub struct ur_buffer_region_t {
    stype: ur_structure_type_t,
    pNext: *const c_void,
    origin: usize,
    size: usize,
}

pub enum ur_buffer_create_type_t {
    UR_BUFFER_CREATE_TYPE_REGION = 0,
}

#[stype(UR_STRUCTURE_TYPE_MEM_NATIVE_PROPERTIES)]
pub struct ur_mem_native_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    isNativeHandleOwned: bool,
}

unsafe extern "C" {
    #[slot(Mem.pfnImageCreate = 0)]
    #[fails(
        INVALID_IMAGE_FORMAT_DESCRIPTOR
        if let Some(desc) = pImageDesc.as_ref() && desc.stype != UR_STRUCTURE_TYPE_IMAGE_DESC,
        "pImageDesc has the wrong stype"
    )]
    #[fails(
        INVALID_IMAGE_FORMAT_DESCRIPTOR
        if let Some(desc) = pImageDesc.as_ref() && desc.r#type > UR_MEM_TYPE_IMAGE1D_ARRAY,
        "the type in pImageDesc is not allowed here"
    )]
    #[fails(
        INVALID_IMAGE_FORMAT_DESCRIPTOR
        if let Some(desc) = pImageDesc.as_ref() && desc.numMipLevel != 0,
        "numMipLevel is not 0"
    )]
    #[fails(
        INVALID_IMAGE_FORMAT_DESCRIPTOR
        if let Some(desc) = pImageDesc.as_ref() && desc.numSamples != 0,
        "numSamples is not 0"
    )]
    #[fails(
        INVALID_IMAGE_FORMAT_DESCRIPTOR
        if let Some(desc) = pImageDesc.as_ref() && desc.rowPitch != 0 && pHost.is_null(),
        "rowPitch is set with no host pointer"
    )]
    #[fails(
        INVALID_IMAGE_FORMAT_DESCRIPTOR
        if let Some(desc) = pImageDesc.as_ref() && desc.slicePitch != 0 && pHost.is_null(),
        "slicePitch is set with no host pointer"
    )]
    #[fails(
        INVALID_HOST_PTR if pHost.is_null() == needs_host_pointer(flags),
        "a host pointer is given with no flag that uses it, or the reverse"
    )]
    pub fn urMemImageCreate(
        hContext: ur_context_handle_t,
        flags: ur_mem_flags_t,
        pImageFormat: *const ur_image_format_t,
        pImageDesc: *const ur_image_desc_t,
        #[optional] pHost: *mut c_void,
        #[out] phMem: *mut ur_mem_handle_t,
    ) -> ur_result_t;

    #[slot(Mem.pfnBufferCreate = 1)]
    #[fails(INVALID_BUFFER_SIZE if size == 0)]
    #[fails(
        INVALID_HOST_PTR
        if pProperties.as_ref().is_none_or(|p| p.pHost.is_null()) == needs_host_pointer(flags),
        "a host pointer is given with no flag that uses it, or the reverse"
    )]
    pub fn urMemBufferCreate(
        hContext: ur_context_handle_t,
        flags: ur_mem_flags_t,
        size: usize,
        #[optional] pProperties: *const ur_buffer_properties_t,
        #[out] phBuffer: *mut ur_mem_handle_t,
    ) -> ur_result_t;

    #[slot(Mem.pfnRetain = 2)]
    pub fn urMemRetain(#[retains] hMem: ur_mem_handle_t) -> ur_result_t;

    #[slot(Mem.pfnRelease = 3)]
    pub fn urMemRelease(#[releases] hMem: ur_mem_handle_t) -> ur_result_t;

    #[slot(Mem.pfnBufferPartition = 4)]
    pub fn urMemBufferPartition(
        hBuffer: ur_mem_handle_t,
        flags: ur_mem_flags_t,
        bufferCreateType: ur_buffer_create_type_t,
        pRegion: *const ur_buffer_region_t,
        #[out] phMem: *mut ur_mem_handle_t,
    ) -> ur_result_t;

    #[slot(Mem.pfnGetNativeHandle = 5)]
    pub fn urMemGetNativeHandle(
        hMem: ur_mem_handle_t,
        #[optional] hDevice: ur_device_handle_t,
        #[out] phNativeMem: *mut ur_native_handle_t,
    ) -> ur_result_t;

    #[slot(Mem.pfnBufferCreateWithNativeHandle = 6)]
    pub fn urMemBufferCreateWithNativeHandle(
        hNativeMem: ur_native_handle_t,
        hContext: ur_context_handle_t,
        #[optional] pProperties: *const ur_mem_native_properties_t,
        #[out] phMem: *mut ur_mem_handle_t,
    ) -> ur_result_t;

    #[slot(Mem.pfnImageCreateWithNativeHandle = 7)]
    pub fn urMemImageCreateWithNativeHandle(
        hNativeMem: ur_native_handle_t,
        hContext: ur_context_handle_t,
        pImageFormat: *const ur_image_format_t,
        pImageDesc: *const ur_image_desc_t,
        #[optional] pProperties: *const ur_mem_native_properties_t,
        #[out] phMem: *mut ur_mem_handle_t,
    ) -> ur_result_t;

    #[slot(Mem.pfnGetInfo = 8)]
    pub fn urMemGetInfo(
        hMemory: ur_mem_handle_t,
        propName: ur_mem_info_t,
        propSize: usize,
        #[info] pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;

    #[slot(Mem.pfnImageGetInfo = 9)]
    pub fn urMemImageGetInfo(
        hMemory: ur_mem_handle_t,
        propName: ur_image_info_t,
        propSize: usize,
        #[info] pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;
}
