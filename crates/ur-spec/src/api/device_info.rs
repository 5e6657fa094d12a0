pub enum ur_device_info_t {
    #[value(ur_device_type_t)]
    UR_DEVICE_INFO_TYPE = 0,
    #[value(u32)]
    UR_DEVICE_INFO_VENDOR_ID = 1,
    #[value(u32, optional)]
    UR_DEVICE_INFO_DEVICE_ID = 2,
    #[value(u32)]
    UR_DEVICE_INFO_MAX_COMPUTE_UNITS = 3,
    #[value(u32)]
    UR_DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS = 4,
    #[value([usize])]
    UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES = 5,
    #[value(usize)]
    UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE = 6,
    #[value(ur_device_fp_capability_flags_t)]
    UR_DEVICE_INFO_SINGLE_FP_CONFIG = 7,
    #[value(ur_device_fp_capability_flags_t)]
    UR_DEVICE_INFO_HALF_FP_CONFIG = 8,
    #[value(ur_device_fp_capability_flags_t)]
    UR_DEVICE_INFO_DOUBLE_FP_CONFIG = 9,
    #[value(ur_queue_flags_t)]
    UR_DEVICE_INFO_QUEUE_PROPERTIES = 10,
    #[value(u32)]
    UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_CHAR = 11,
    #[value(u32)]
    UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_SHORT = 12,
    #[value(u32)]
    UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT = 13,
    #[value(u32)]
    UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG = 14,
    #[value(u32)]
    UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_FLOAT = 15,
    #[value(u32)]
    UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_DOUBLE = 16,
    #[value(u32)]
    UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_HALF = 17,
    #[value(u32)]
    UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR = 18,
    #[value(u32)]
    UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT = 19,
    #[value(u32)]
    UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT = 20,
    #[value(u32)]
    UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG = 21,
    #[value(u32)]
    UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT = 22,
    #[value(u32)]
    UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE = 23,
    #[value(u32)]
    UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF = 24,
    #[value(u32)]
    UR_DEVICE_INFO_MAX_CLOCK_FREQUENCY = 25,
    #[value(u32, optional)]
    UR_DEVICE_INFO_MEMORY_CLOCK_RATE = 26,
    #[value(u32)]
    UR_DEVICE_INFO_ADDRESS_BITS = 27,
    #[value(u64)]
    UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE = 28,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_IMAGE_SUPPORT = 29,
    #[value(u32)]
    UR_DEVICE_INFO_MAX_READ_IMAGE_ARGS = 30,
    #[value(u32)]
    UR_DEVICE_INFO_MAX_WRITE_IMAGE_ARGS = 31,
    #[value(u32, optional)]
    UR_DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS = 32,
    #[value(usize)]
    UR_DEVICE_INFO_IMAGE2D_MAX_WIDTH = 33,
    #[value(usize)]
    UR_DEVICE_INFO_IMAGE2D_MAX_HEIGHT = 34,
    #[value(usize)]
    UR_DEVICE_INFO_IMAGE3D_MAX_WIDTH = 35,
    #[value(usize)]
    UR_DEVICE_INFO_IMAGE3D_MAX_HEIGHT = 36,
    #[value(usize)]
    UR_DEVICE_INFO_IMAGE3D_MAX_DEPTH = 37,
    #[value(usize)]
    UR_DEVICE_INFO_IMAGE_MAX_BUFFER_SIZE = 38,
    #[value(usize)]
    UR_DEVICE_INFO_IMAGE_MAX_ARRAY_SIZE = 39,
    #[value(u32)]
    UR_DEVICE_INFO_MAX_SAMPLERS = 40,
    #[value(usize)]
    UR_DEVICE_INFO_MAX_PARAMETER_SIZE = 41,
    #[value(u32)]
    UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN = 42,
    #[value(ur_device_mem_cache_type_t)]
    UR_DEVICE_INFO_GLOBAL_MEM_CACHE_TYPE = 43,
    #[value(u32)]
    UR_DEVICE_INFO_GLOBAL_MEM_CACHELINE_SIZE = 44,
    #[value(u64)]
    UR_DEVICE_INFO_GLOBAL_MEM_CACHE_SIZE = 45,
    #[value(u64)]
    UR_DEVICE_INFO_GLOBAL_MEM_SIZE = 46,
    #[value(u64, optional)]
    UR_DEVICE_INFO_GLOBAL_MEM_FREE = 47,
    #[value(u64)]
    UR_DEVICE_INFO_MAX_CONSTANT_BUFFER_SIZE = 48,
    #[value(u32)]
    UR_DEVICE_INFO_MAX_CONSTANT_ARGS = 49,
    #[value(ur_device_local_mem_type_t)]
    UR_DEVICE_INFO_LOCAL_MEM_TYPE = 50,
    #[value(u64)]
    UR_DEVICE_INFO_LOCAL_MEM_SIZE = 51,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_ERROR_CORRECTION_SUPPORT = 52,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_HOST_UNIFIED_MEMORY = 53,
    #[value(usize)]
    UR_DEVICE_INFO_PROFILING_TIMER_RESOLUTION = 54,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_ENDIAN_LITTLE = 55,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_AVAILABLE = 56,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_COMPILER_AVAILABLE = 57,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_LINKER_AVAILABLE = 58,
    #[value(ur_device_exec_capability_flags_t)]
    UR_DEVICE_INFO_EXECUTION_CAPABILITIES = 59,
    #[value(ur_queue_flags_t)]
    UR_DEVICE_INFO_QUEUE_ON_DEVICE_PROPERTIES = 60,
    #[value(ur_queue_flags_t)]
    UR_DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES = 61,
    #[value([c_char])]
    UR_DEVICE_INFO_BUILT_IN_KERNELS = 62,
    #[value(ur_platform_handle_t)]
    UR_DEVICE_INFO_PLATFORM = 63,
    #[value(u32)]
    UR_DEVICE_INFO_REFERENCE_COUNT = 64,
    #[value([c_char], optional)]
    UR_DEVICE_INFO_IL_VERSION = 65,
    #[value([c_char])]
    UR_DEVICE_INFO_NAME = 66,
    #[value([c_char])]
    UR_DEVICE_INFO_VENDOR = 67,
    #[value([c_char])]
    UR_DEVICE_INFO_DRIVER_VERSION = 68,
    #[value([c_char])]
    UR_DEVICE_INFO_PROFILE = 69,
    #[value([c_char])]
    UR_DEVICE_INFO_VERSION = 70,
    #[value([c_char])]
    UR_DEVICE_INFO_BACKEND_RUNTIME_VERSION = 71,
    #[value([c_char])]
    UR_DEVICE_INFO_EXTENSIONS = 72,
    #[value(usize)]
    UR_DEVICE_INFO_PRINTF_BUFFER_SIZE = 73,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_PREFERRED_INTEROP_USER_SYNC = 74,
    #[value(ur_device_handle_t)]
    UR_DEVICE_INFO_PARENT_DEVICE = 75,
    #[value([ur_device_partition_t])]
    UR_DEVICE_INFO_SUPPORTED_PARTITIONS = 76,
    #[value(u32)]
    UR_DEVICE_INFO_PARTITION_MAX_SUB_DEVICES = 77,
    #[value(ur_device_affinity_domain_flags_t)]
    UR_DEVICE_INFO_PARTITION_AFFINITY_DOMAIN = 78,
    #[value([ur_device_partition_property_t])]
    UR_DEVICE_INFO_PARTITION_TYPE = 79,
    #[value(u32)]
    UR_DEVICE_INFO_MAX_NUM_SUB_GROUPS = 80,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS = 81,
    #[value([u32])]
    UR_DEVICE_INFO_SUB_GROUP_SIZES_INTEL = 82,
    #[value(ur_device_usm_access_capability_flags_t)]
    UR_DEVICE_INFO_USM_HOST_SUPPORT = 83,
    #[value(ur_device_usm_access_capability_flags_t)]
    UR_DEVICE_INFO_USM_DEVICE_SUPPORT = 84,
    #[value(ur_device_usm_access_capability_flags_t)]
    UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT = 85,
    #[value(ur_device_usm_access_capability_flags_t)]
    UR_DEVICE_INFO_USM_CROSS_SHARED_SUPPORT = 86,
    #[value(ur_device_usm_access_capability_flags_t)]
    UR_DEVICE_INFO_USM_SYSTEM_SHARED_SUPPORT = 87,
    #[value([u8], optional)]
    UR_DEVICE_INFO_UUID = 88,
    #[value([c_char], optional)]
    UR_DEVICE_INFO_PCI_ADDRESS = 89,
    #[value(u32, optional)]
    UR_DEVICE_INFO_GPU_EU_COUNT = 90,
    #[value(u32, optional)]
    UR_DEVICE_INFO_GPU_EU_SIMD_WIDTH = 91,
    #[value(u32, optional)]
    UR_DEVICE_INFO_GPU_EU_SLICES = 92,
    #[value(u32, optional)]
    UR_DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE = 93,
    #[value(u32, optional)]
    UR_DEVICE_INFO_GPU_SUBSLICES_PER_SLICE = 94,
    #[value(u32, optional)]
    UR_DEVICE_INFO_GPU_HW_THREADS_PER_EU = 95,
    #[value(u64, optional)]
    UR_DEVICE_INFO_MAX_MEMORY_BANDWIDTH = 96,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_IMAGE_SRGB = 97,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_BUILD_ON_SUBDEVICE = 98,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_ATOMIC_64 = 99,
    #[value(ur_memory_order_capability_flags_t)]
    UR_DEVICE_INFO_ATOMIC_MEMORY_ORDER_CAPABILITIES = 100,
    #[value(ur_memory_scope_capability_flags_t)]
    UR_DEVICE_INFO_ATOMIC_MEMORY_SCOPE_CAPABILITIES = 101,
    #[value(ur_memory_order_capability_flags_t)]
    UR_DEVICE_INFO_ATOMIC_FENCE_ORDER_CAPABILITIES = 102,
    #[value(ur_memory_scope_capability_flags_t)]
    UR_DEVICE_INFO_ATOMIC_FENCE_SCOPE_CAPABILITIES = 103,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_BFLOAT16 = 104,
    #[value(u32)]
    UR_DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES = 105,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS = 106,
    #[value(u32, optional)]
    UR_DEVICE_INFO_MEMORY_BUS_WIDTH = 107,
    UR_DEVICE_INFO_MAX_WORK_GROUPS_3D = 108,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_ASYNC_BARRIER = 109,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_MEM_CHANNEL_SUPPORT = 110,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT = 111,
    #[value(u32, optional)]
    UR_DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP = 112,
    #[value(u32, optional)]
    UR_DEVICE_INFO_IP_VERSION = 113,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT = 114,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_ESIMD_SUPPORT = 115,
    #[value([ur_device_handle_t], optional)]
    UR_DEVICE_INFO_COMPONENT_DEVICES = 116,
    #[value(ur_device_handle_t, optional)]
    UR_DEVICE_INFO_COMPOSITE_DEVICE = 117,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT = 118,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_USM_POOL_SUPPORT = 119,
    #[value(u32)]
    UR_DEVICE_INFO_NUM_COMPUTE_UNITS = 120,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS = 121,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_USE_NATIVE_ASSERT = 122,
    #[value(ur_device_throttle_reasons_flags_t, optional)]
    UR_DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS = 123,
    #[value(i32, optional)]
    UR_DEVICE_INFO_FAN_SPEED = 124,
    #[value(i32, optional)]
    UR_DEVICE_INFO_MIN_POWER_LIMIT = 125,
    #[value(i32, optional)]
    UR_DEVICE_INFO_MAX_POWER_LIMIT = 126,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_BFLOAT16_CONVERSIONS_NATIVE = 127,
    #[value(ur_kernel_launch_properties_flags_t)]
    UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES = 128,
    #[value([u8], optional)]
    UR_DEVICE_INFO_LUID = 129,
    #[value(u32, optional)]
    UR_DEVICE_INFO_NODE_MASK = 130,
    #[value(u32)]
    UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG_LONG = 131,
    #[value(u32)]
    UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG_LONG = 132,
    #[value(usize)]
    UR_DEVICE_INFO_MAX_WORK_GROUPS = 133,
    #[value(u32, optional)]
    UR_DEVICE_INFO_XE_STACK_COUNT = 134,
    #[value(u32, optional)]
    UR_DEVICE_INFO_XE_REGIONS_PER_STACK = 135,
    #[value(u32, optional)]
    UR_DEVICE_INFO_XE_CLUSTERS_PER_REGION = 136,
    #[value(u32, optional)]
    UR_DEVICE_INFO_XE_CORES_PER_CLUSTER = 137,
    #[value(u32, optional)]
    UR_DEVICE_INFO_EUS_PER_XE_CORE = 138,
    #[value(u32, optional)]
    UR_DEVICE_INFO_MAX_LANES_PER_HW_THREAD = 139,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP = 0x1000,
    #[value(ur_device_command_buffer_update_capability_flags_t)]
    UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP = 0x1001,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP = 0x1002,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP = 0x1003,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP = 0x2000,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_BINDLESS_IMAGES_SHARED_USM_SUPPORT_EXP = 0x2001,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_BINDLESS_IMAGES_1D_USM_SUPPORT_EXP = 0x2002,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_BINDLESS_IMAGES_2D_USM_SUPPORT_EXP = 0x2003,
    #[value(u32)]
    UR_DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP = 0x2004,
    #[value(usize)]
    UR_DEVICE_INFO_MAX_IMAGE_LINEAR_WIDTH_EXP = 0x2005,
    #[value(usize)]
    UR_DEVICE_INFO_MAX_IMAGE_LINEAR_HEIGHT_EXP = 0x2006,
    #[value(usize)]
    UR_DEVICE_INFO_MAX_IMAGE_LINEAR_PITCH_EXP = 0x2007,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_MIPMAP_SUPPORT_EXP = 0x2008,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_MIPMAP_ANISOTROPY_SUPPORT_EXP = 0x2009,
    #[value(u32)]
    UR_DEVICE_INFO_MIPMAP_MAX_ANISOTROPY_EXP = 0x200A,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP = 0x200B,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP = 0x200C,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP = 0x200E,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_CUBEMAP_SUPPORT_EXP = 0x2010,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_CUBEMAP_SEAMLESS_FILTERING_SUPPORT_EXP = 0x2011,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_USM_SUPPORT_EXP = 0x2012,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_SUPPORT_EXP = 0x2013,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_USM_SUPPORT_EXP = 0x2014,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_SUPPORT_EXP = 0x2015,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_3D_SUPPORT_EXP = 0x2017,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP = 0x2018,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_IMAGE_ARRAY_SUPPORT_EXP = 0x2019,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_BINDLESS_UNIQUE_ADDRESSING_PER_DIM_SUPPORT_EXP = 0x201A,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_BINDLESS_SAMPLE_1D_USM_SUPPORT_EXP = 0x201B,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_BINDLESS_SAMPLE_2D_USM_SUPPORT_EXP = 0x201C,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_BINDLESS_IMAGES_GATHER_SUPPORT_EXP = 0x201D,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP = 0x2020,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_LOW_POWER_EVENTS_SUPPORT_EXP = 0x2021,
    #[value(ur_exp_device_2d_block_array_capability_flags_t)]
    UR_DEVICE_INFO_2D_BLOCK_ARRAY_CAPABILITIES_EXP = 0x2022,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_IPC_MEMORY_SUPPORT_EXP = 0x2023,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_IPC_PHYSICAL_MEMORY_SUPPORT_EXP = 0x2024,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_REUSABLE_EVENTS_SUPPORT_EXP = 0x2025,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_IPC_EVENT_SUPPORT_EXP = 0x2026,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP = 0x2050,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_CLOCK_SUB_GROUP_SUPPORT_EXP = 0x2060,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_CLOCK_WORK_GROUP_SUPPORT_EXP = 0x2061,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_CLOCK_DEVICE_SUPPORT_EXP = 0x2062,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_IS_INTEGRATED_GPU = 0x2070,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_GRAPH_RECORD_AND_REPLAY_SUPPORT_EXP = 0x2080,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_USM_HOST_ALLOC_REGISTER_SUPPORT_EXP = 0x2090,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_PER_EVENT_PROFILING_SUPPORT_EXP = 0x20A0,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_USM_P2P_SUPPORT_EXP = 0x4000,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_MULTI_DEVICE_COMPILE_SUPPORT_EXP = 0x6000,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_DEVICE_WAIT_SUPPORT_EXP = 0x6002,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_DYNAMIC_LINK_SUPPORT_EXP = 0x6003,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_USM_CONTEXT_MEMCPY_SUPPORT_EXP = 0x7000,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP = 0x8000,
    #[value(ur_bool_t)]
    UR_DEVICE_INFO_ENQUEUE_HOST_TASK_SUPPORT_EXP = 0x9000,
}
