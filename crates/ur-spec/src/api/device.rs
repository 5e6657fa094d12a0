pub const UR_DEVICE_BINARY_TARGET_UNKNOWN: &str = "<unknown>";

pub const UR_DEVICE_BINARY_TARGET_SPIRV32: &str = "spir";

pub const UR_DEVICE_BINARY_TARGET_SPIRV64: &str = "spir64";

pub const UR_DEVICE_BINARY_TARGET_SPIRV64_X86_64: &str = "spir64_x86_64";

pub const UR_DEVICE_BINARY_TARGET_SPIRV64_GEN: &str = "spir64_gen";

pub const UR_DEVICE_BINARY_TARGET_SPIRV64_FPGA: &str = "spir64_fpga";

pub const UR_DEVICE_BINARY_TARGET_NVPTX64: &str = "nvptx64";

pub const UR_DEVICE_BINARY_TARGET_AMDGCN: &str = "amdgcn";

pub const UR_DEVICE_BINARY_TARGET_NATIVE_CPU: &str = "native_cpu";

#[stype(UR_STRUCTURE_TYPE_DEVICE_BINARY)]
pub struct ur_device_binary_t {
    stype: ur_structure_type_t,
    pNext: *const c_void,
    pDeviceTargetSpec: *const c_char,
}

pub enum ur_device_type_t {
    UR_DEVICE_TYPE_DEFAULT = 1,
    UR_DEVICE_TYPE_ALL = 2,
    UR_DEVICE_TYPE_GPU = 3,
    UR_DEVICE_TYPE_CPU = 4,
    UR_DEVICE_TYPE_FPGA = 5,
    UR_DEVICE_TYPE_MCA = 6,
    UR_DEVICE_TYPE_VPU = 7,
    UR_DEVICE_TYPE_CUSTOM = 8,
}

#[flags(ur_device_affinity_domain_flags_t)]
pub enum ur_device_affinity_domain_flag_t {
    UR_DEVICE_AFFINITY_DOMAIN_FLAG_NUMA = 1 << 0,
    UR_DEVICE_AFFINITY_DOMAIN_FLAG_L4_CACHE = 1 << 1,
    UR_DEVICE_AFFINITY_DOMAIN_FLAG_L3_CACHE = 1 << 2,
    UR_DEVICE_AFFINITY_DOMAIN_FLAG_L2_CACHE = 1 << 3,
    UR_DEVICE_AFFINITY_DOMAIN_FLAG_L1_CACHE = 1 << 4,
    UR_DEVICE_AFFINITY_DOMAIN_FLAG_NEXT_PARTITIONABLE = 1 << 5,
}

pub enum ur_device_partition_t {
    UR_DEVICE_PARTITION_EQUALLY = 0x1086,
    UR_DEVICE_PARTITION_BY_COUNTS = 0x1087,
    UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN = 0x1088,
    UR_DEVICE_PARTITION_BY_CSLICE = 0x1089,
}

pub union ur_device_partition_value_t {
    #[tag(UR_DEVICE_PARTITION_EQUALLY)]
    equally: u32,
    #[tag(UR_DEVICE_PARTITION_BY_COUNTS)]
    count: u32,
    #[tag(UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN)]
    affinity_domain: ur_device_affinity_domain_flags_t,
}

pub struct ur_device_partition_property_t {
    r#type: ur_device_partition_t,
    #[tagged_by(r#type)]
    value: ur_device_partition_value_t,
}

#[stype(UR_STRUCTURE_TYPE_DEVICE_PARTITION_PROPERTIES)]
#[fails(INVALID_NULL_POINTER if pProperties.is_null(), "pProperties is null")]
pub struct ur_device_partition_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    #[len(PropCount)]
    pProperties: *const ur_device_partition_property_t,
    PropCount: usize,
}

#[flags(ur_device_fp_capability_flags_t)]
pub enum ur_device_fp_capability_flag_t {
    UR_DEVICE_FP_CAPABILITY_FLAG_CORRECTLY_ROUNDED_DIVIDE_SQRT = 1 << 0,
    UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_NEAREST = 1 << 1,
    UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_ZERO = 1 << 2,
    UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_INF = 1 << 3,
    UR_DEVICE_FP_CAPABILITY_FLAG_INF_NAN = 1 << 4,
    UR_DEVICE_FP_CAPABILITY_FLAG_DENORM = 1 << 5,
    UR_DEVICE_FP_CAPABILITY_FLAG_FMA = 1 << 6,
    UR_DEVICE_FP_CAPABILITY_FLAG_SOFT_FLOAT = 1 << 7,
}

pub enum ur_device_mem_cache_type_t {
    UR_DEVICE_MEM_CACHE_TYPE_NONE = 0,
    UR_DEVICE_MEM_CACHE_TYPE_READ_ONLY_CACHE = 1,
    UR_DEVICE_MEM_CACHE_TYPE_READ_WRITE_CACHE = 2,
}

pub enum ur_device_local_mem_type_t {
    UR_DEVICE_LOCAL_MEM_TYPE_NONE = 0,
    UR_DEVICE_LOCAL_MEM_TYPE_LOCAL = 1,
    UR_DEVICE_LOCAL_MEM_TYPE_GLOBAL = 2,
}

#[flags(ur_device_exec_capability_flags_t)]
pub enum ur_device_exec_capability_flag_t {
    UR_DEVICE_EXEC_CAPABILITY_FLAG_KERNEL = 1 << 0,
    UR_DEVICE_EXEC_CAPABILITY_FLAG_NATIVE_KERNEL = 1 << 1,
}

#[stype(UR_STRUCTURE_TYPE_DEVICE_NATIVE_PROPERTIES)]
pub struct ur_device_native_properties_t {
    stype: ur_structure_type_t,
    pNext: *mut c_void,
    isNativeHandleOwned: bool,
}

#[flags(ur_memory_order_capability_flags_t)]
pub enum ur_memory_order_capability_flag_t {
    UR_MEMORY_ORDER_CAPABILITY_FLAG_RELAXED = 1 << 0,
    UR_MEMORY_ORDER_CAPABILITY_FLAG_ACQUIRE = 1 << 1,
    UR_MEMORY_ORDER_CAPABILITY_FLAG_RELEASE = 1 << 2,
    UR_MEMORY_ORDER_CAPABILITY_FLAG_ACQ_REL = 1 << 3,
    UR_MEMORY_ORDER_CAPABILITY_FLAG_SEQ_CST = 1 << 4,
}

#[flags(ur_memory_scope_capability_flags_t)]
pub enum ur_memory_scope_capability_flag_t {
    UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_ITEM = 1 << 0,
    UR_MEMORY_SCOPE_CAPABILITY_FLAG_SUB_GROUP = 1 << 1,
    UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_GROUP = 1 << 2,
    UR_MEMORY_SCOPE_CAPABILITY_FLAG_DEVICE = 1 << 3,
    UR_MEMORY_SCOPE_CAPABILITY_FLAG_SYSTEM = 1 << 4,
}

#[flags(ur_device_usm_access_capability_flags_t)]
pub enum ur_device_usm_access_capability_flag_t {
    UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ACCESS = 1 << 0,
    UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_ACCESS = 1 << 1,
    UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_CONCURRENT_ACCESS = 1 << 2,
    UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_CONCURRENT_ACCESS = 1 << 3,
}

#[flags(ur_device_throttle_reasons_flags_t)]
pub enum ur_device_throttle_reasons_flag_t {
    UR_DEVICE_THROTTLE_REASONS_FLAG_POWER_CAP = 1 << 0,
    UR_DEVICE_THROTTLE_REASONS_FLAG_CURRENT_LIMIT = 1 << 1,
    UR_DEVICE_THROTTLE_REASONS_FLAG_THERMAL_LIMIT = 1 << 2,
    UR_DEVICE_THROTTLE_REASONS_FLAG_PSU_ALERT = 1 << 3,
    UR_DEVICE_THROTTLE_REASONS_FLAG_SW_RANGE = 1 << 4,
    UR_DEVICE_THROTTLE_REASONS_FLAG_HW_RANGE = 1 << 5,
    UR_DEVICE_THROTTLE_REASONS_FLAG_OTHER = 1 << 6,
}

#[flags(ur_kernel_launch_properties_flags_t)]
#[reserved(0x70)]
pub enum ur_kernel_launch_properties_flag_t {
    UR_KERNEL_LAUNCH_PROPERTIES_FLAG_COOPERATIVE = 1 << 0,
    UR_KERNEL_LAUNCH_PROPERTIES_FLAG_CLUSTER_DIMENSION = 1 << 1,
    UR_KERNEL_LAUNCH_PROPERTIES_FLAG_WORK_GROUP_MEMORY = 1 << 2,
    UR_KERNEL_LAUNCH_PROPERTIES_FLAG_OPPORTUNISTIC_QUEUE_SERIALIZE = 1 << 3,
}

#[flags(ur_exp_device_2d_block_array_capability_flags_t)]
pub enum ur_exp_device_2d_block_array_capability_flag_t {
    UR_EXP_DEVICE_2D_BLOCK_ARRAY_CAPABILITY_FLAG_LOAD = 1 << 0,
    UR_EXP_DEVICE_2D_BLOCK_ARRAY_CAPABILITY_FLAG_STORE = 1 << 1,
}

unsafe extern "C" {
    #[slot(Device.pfnGet = 0)]
    #[fails(
        INVALID_NULL_POINTER if NumEntries > 0 && phDevices.is_null(),
        "NumEntries is above 0 and phDevices is null"
    )]
    #[fails(
        INVALID_SIZE if NumEntries == 0 && !phDevices.is_null(),
        "NumEntries is 0 and phDevices is not null"
    )]
    pub fn urDeviceGet(
        hPlatform: ur_platform_handle_t,
        DeviceType: ur_device_type_t,
        NumEntries: u32,
        #[optional]
        #[out]
        #[len(NumEntries)]
        #[lends]
        phDevices: *mut ur_device_handle_t,
        #[optional]
        #[out]
        pNumDevices: *mut u32,
    ) -> ur_result_t;

    #[fails(
        INVALID_NULL_POINTER if NumEntries > 0 && phDevices.is_null(),
        "NumEntries is above 0 and phDevices is null"
    )]
    #[fails(
        INVALID_SIZE if NumEntries == 0 && (!phDevices.is_null() || pNumDevices.is_null()),
        "NumEntries is 0 and (phDevices is not null or pNumDevices is null)"
    )]
    pub fn urDeviceGetSelected(
        hPlatform: ur_platform_handle_t,
        DeviceType: ur_device_type_t,
        NumEntries: u32,
        #[optional]
        #[out]
        #[len(NumEntries)]
        #[lends]
        phDevices: *mut ur_device_handle_t,
        #[optional]
        #[out]
        pNumDevices: *mut u32,
    ) -> ur_result_t;

    #[slot(Device.pfnGetInfo = 1)]
    pub fn urDeviceGetInfo(
        hDevice: ur_device_handle_t,
        propName: ur_device_info_t,
        propSize: usize,
        #[info] pPropValue: *mut c_void,
        #[optional]
        #[out]
        pPropSizeRet: *mut usize,
    ) -> ur_result_t;

    #[slot(Device.pfnRetain = 2)]
    pub fn urDeviceRetain(#[retains] hDevice: ur_device_handle_t) -> ur_result_t;

    #[slot(Device.pfnRelease = 3)]
    pub fn urDeviceRelease(#[releases] hDevice: ur_device_handle_t) -> ur_result_t;

    #[slot(Device.pfnPartition = 4)]
    pub fn urDevicePartition(
        hDevice: ur_device_handle_t,
        pProperties: *const ur_device_partition_properties_t,
        NumDevices: u32,
        #[optional]
        #[out]
        #[len(NumDevices)]
        phSubDevices: *mut ur_device_handle_t,
        #[optional]
        #[out]
        pNumDevicesRet: *mut u32,
    ) -> ur_result_t;

    #[slot(Device.pfnSelectBinary = 5)]
    #[fails(INVALID_SIZE if NumBinaries == 0)]
    pub fn urDeviceSelectBinary(
        hDevice: ur_device_handle_t,
        #[len(NumBinaries)] pBinaries: *const ur_device_binary_t,
        NumBinaries: u32,
        #[out] pSelectedBinary: *mut u32,
    ) -> ur_result_t;

    #[slot(Device.pfnGetNativeHandle = 6)]
    pub fn urDeviceGetNativeHandle(
        hDevice: ur_device_handle_t,
        #[out] phNativeDevice: *mut ur_native_handle_t,
    ) -> ur_result_t;

    #[slot(Device.pfnCreateWithNativeHandle = 7)]
    pub fn urDeviceCreateWithNativeHandle(
        hNativeDevice: ur_native_handle_t,
        hAdapter: ur_adapter_handle_t,
        #[optional] pProperties: *const ur_device_native_properties_t,
        #[out]
        #[lends]
        phDevice: *mut ur_device_handle_t,
    ) -> ur_result_t;

    #[slot(Device.pfnGetGlobalTimestamps = 8)]
    pub fn urDeviceGetGlobalTimestamps(
        hDevice: ur_device_handle_t,
        #[optional]
        #[out]
        pDeviceTimestamp: *mut u64,
        #[optional]
        #[out]
        pHostTimestamp: *mut u64,
    ) -> ur_result_t;

    #[slot(DeviceExp.pfnWaitExp = 0)]
    pub fn urDeviceWaitExp(hDevice: ur_device_handle_t) -> ur_result_t;
}
