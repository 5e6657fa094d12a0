#[flags(ur_exp_usm_host_alloc_register_flags_t)]
pub enum ur_exp_usm_host_alloc_register_flag_t {
    UR_EXP_USM_HOST_ALLOC_REGISTER_FLAG_READ_ONLY = 1 << 0,
}

#[stype(UR_STRUCTURE_TYPE_EXP_USM_HOST_ALLOC_REGISTER_PROPERTIES)]
pub struct ur_exp_usm_host_alloc_register_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    flags: ur_exp_usm_host_alloc_register_flags_t,
}

pub enum ur_exp_peer_info_t {
    #[value(c_int)]
    UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT = 0,
    #[value(c_int)]
    UR_EXP_PEER_INFO_UR_PEER_ATOMICS_SUPPORT = 1,
}

unsafe extern "C" {
    #[slot(USMExp.pfnContextMemcpyExp = 9)]
    #[fails(INVALID_SIZE if size == 0)]
    pub fn urUSMContextMemcpyExp(
        hContext: ur_context_handle_t,
        pDst: *mut c_void,
        pSrc: *const c_void,
        size: usize,
    ) -> ur_result_t;

    #[slot(USMExp.pfnHostAllocRegisterExp = 11)]
    #[fails(INVALID_VALUE if size == 0)]
    pub fn urUSMHostAllocRegisterExp(
        hContext: ur_context_handle_t,
        pHostMem: *mut c_void,
        size: usize,
        #[optional] pProperties: *const ur_exp_usm_host_alloc_register_properties_t,
    ) -> ur_result_t;

    #[slot(USMExp.pfnHostAllocUnregisterExp = 10)]
    pub fn urUSMHostAllocUnregisterExp(
        hContext: ur_context_handle_t,
        pHostMem: *mut c_void,
    ) -> ur_result_t;

    #[slot(USMExp.pfnImportExp = 12)]
    pub fn urUSMImportExp(
        hContext: ur_context_handle_t,
        pMem: *mut c_void,
        size: usize,
    ) -> ur_result_t;

    #[slot(USMExp.pfnReleaseExp = 13)]
    pub fn urUSMReleaseExp(hContext: ur_context_handle_t, pMem: *mut c_void) -> ur_result_t;

    #[slot(UsmP2PExp.pfnEnablePeerAccessExp = 0)]
    pub fn urUsmP2PEnablePeerAccessExp(
        commandDevice: ur_device_handle_t,
        peerDevice: ur_device_handle_t,
    ) -> ur_result_t;

    #[slot(UsmP2PExp.pfnDisablePeerAccessExp = 1)]
    pub fn urUsmP2PDisablePeerAccessExp(
        commandDevice: ur_device_handle_t,
        peerDevice: ur_device_handle_t,
    ) -> ur_result_t;

    #[slot(UsmP2PExp.pfnPeerAccessGetInfoExp = 2)]
    pub fn urUsmP2PPeerAccessGetInfoExp(
        commandDevice: ur_device_handle_t,
        peerDevice: ur_device_handle_t,
        propName: ur_exp_peer_info_t,
        propSize: usize,
        #[info] pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;
}
