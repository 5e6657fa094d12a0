pub enum ur_sampler_filter_mode_t {
    UR_SAMPLER_FILTER_MODE_NEAREST = 0,
    UR_SAMPLER_FILTER_MODE_LINEAR = 1,
}

pub enum ur_sampler_addressing_mode_t {
    UR_SAMPLER_ADDRESSING_MODE_NONE = 0,
    UR_SAMPLER_ADDRESSING_MODE_CLAMP_TO_EDGE = 1,
    UR_SAMPLER_ADDRESSING_MODE_CLAMP = 2,
    UR_SAMPLER_ADDRESSING_MODE_REPEAT = 3,
    UR_SAMPLER_ADDRESSING_MODE_MIRRORED_REPEAT = 4,
}

pub enum ur_sampler_info_t {
    #[value(u32)]
    UR_SAMPLER_INFO_REFERENCE_COUNT = 0,
    #[value(ur_context_handle_t)]
    UR_SAMPLER_INFO_CONTEXT = 1,
    #[value(ur_bool_t)]
    UR_SAMPLER_INFO_NORMALIZED_COORDS = 2,
    #[value(ur_sampler_addressing_mode_t)]
    UR_SAMPLER_INFO_ADDRESSING_MODE = 3,
    #[value(ur_sampler_filter_mode_t)]
    UR_SAMPLER_INFO_FILTER_MODE = 4,
}

#[stype(UR_STRUCTURE_TYPE_SAMPLER_DESC)]
#[fails(INVALID_ENUMERATION if !addressingMode.is_known(), "addressingMode is unknown")]
#[fails(INVALID_ENUMERATION if !filterMode.is_known(), "filterMode is unknown")]
pub struct ur_sampler_desc_t {
    stype: ur_structure_type_t,
    pNext: *const c_void,
    normalizedCoords: bool,
    addressingMode: ur_sampler_addressing_mode_t,
    filterMode: ur_sampler_filter_mode_t,
}

#[stype(UR_STRUCTURE_TYPE_SAMPLER_NATIVE_PROPERTIES)]
pub struct ur_sampler_native_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    isNativeHandleOwned: bool,
}

unsafe extern "C" {
    #[slot(Sampler.pfnCreate = 0)]
    pub fn urSamplerCreate(
        hContext: ur_context_handle_t,
        pDesc: *const ur_sampler_desc_t,
        #[out] phSampler: *mut ur_sampler_handle_t,
    ) -> ur_result_t;

    #[slot(Sampler.pfnRetain = 1)]
    pub fn urSamplerRetain(#[retains] hSampler: ur_sampler_handle_t) -> ur_result_t;

    #[slot(Sampler.pfnRelease = 2)]
    pub fn urSamplerRelease(#[releases] hSampler: ur_sampler_handle_t) -> ur_result_t;

    #[slot(Sampler.pfnGetInfo = 3)]
    pub fn urSamplerGetInfo(
        hSampler: ur_sampler_handle_t,
        propName: ur_sampler_info_t,
        propSize: usize,
        #[info] pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;

    #[slot(Sampler.pfnGetNativeHandle = 4)]
    pub fn urSamplerGetNativeHandle(
        hSampler: ur_sampler_handle_t,
        #[out] phNativeSampler: *mut ur_native_handle_t,
    ) -> ur_result_t;

    #[slot(Sampler.pfnCreateWithNativeHandle = 5)]
    pub fn urSamplerCreateWithNativeHandle(
        hNativeSampler: ur_native_handle_t,
        hContext: ur_context_handle_t,
        #[optional] pProperties: *const ur_sampler_native_properties_t,
        #[out] phSampler: *mut ur_sampler_handle_t,
    ) -> ur_result_t;
}
