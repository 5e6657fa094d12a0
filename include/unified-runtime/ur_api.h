// The Unified Runtime API.
//
// Generated from crates/ur-spec by `cargo run -p ur-headers`. Do not edit.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef UR_API_H_INCLUDED
#define UR_API_H_INCLUDED

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// Packs and unpacks an `ur_api_version_t`.
#define UR_MAKE_VERSION(major, minor) (((major) << 16) | ((minor) & 0xffff))
#define UR_MAJOR_VERSION(version) ((version) >> 16)
#define UR_MINOR_VERSION(version) ((version) & 0xffff)

#define UR_BIT(index) (1 << (index))

#ifndef UR_APICALL
#define UR_APICALL
#endif
#ifndef UR_APIEXPORT
#define UR_APIEXPORT __attribute__((visibility("default")))
#endif
#ifndef UR_DLLEXPORT
#define UR_DLLEXPORT __attribute__((visibility("default")))
#endif

#define UR_DEVICE_BINARY_TARGET_UNKNOWN "<unknown>"
#define UR_DEVICE_BINARY_TARGET_SPIRV32 "spir"
#define UR_DEVICE_BINARY_TARGET_SPIRV64 "spir64"
#define UR_DEVICE_BINARY_TARGET_SPIRV64_X86_64 "spir64_x86_64"
#define UR_DEVICE_BINARY_TARGET_SPIRV64_GEN "spir64_gen"
#define UR_DEVICE_BINARY_TARGET_SPIRV64_FPGA "spir64_fpga"
#define UR_DEVICE_BINARY_TARGET_NVPTX64 "nvptx64"
#define UR_DEVICE_BINARY_TARGET_AMDGCN "amdgcn"
#define UR_DEVICE_BINARY_TARGET_NATIVE_CPU "native_cpu"

// The bits of each flags type that have no meaning.
#define UR_DEVICE_INIT_FLAGS_MASK 0xffffffe0
#define UR_DEVICE_AFFINITY_DOMAIN_FLAGS_MASK 0xffffffc0
#define UR_DEVICE_FP_CAPABILITY_FLAGS_MASK 0xffffff00
#define UR_DEVICE_EXEC_CAPABILITY_FLAGS_MASK 0xfffffffc
#define UR_MEMORY_ORDER_CAPABILITY_FLAGS_MASK 0xffffffe0
#define UR_MEMORY_SCOPE_CAPABILITY_FLAGS_MASK 0xffffffe0
#define UR_DEVICE_USM_ACCESS_CAPABILITY_FLAGS_MASK 0xfffffff0
#define UR_DEVICE_THROTTLE_REASONS_FLAGS_MASK 0xffffff80
#define UR_KERNEL_LAUNCH_PROPERTIES_FLAGS_MASK 0xffffff80
#define UR_EXP_DEVICE_2D_BLOCK_ARRAY_CAPABILITY_FLAGS_MASK 0xfffffffc
#define UR_CONTEXT_FLAGS_MASK 0xfffffffe
#define UR_MEM_FLAGS_MASK 0xffffffc0
#define UR_USM_HOST_MEM_FLAGS_MASK 0xfffffffe
#define UR_USM_DEVICE_MEM_FLAGS_MASK 0xfffffff8
#define UR_USM_POOL_FLAGS_MASK 0xfffffff8
#define UR_USM_ADVICE_FLAGS_MASK 0xfffe0000
#define UR_VIRTUAL_MEM_ACCESS_FLAGS_MASK 0xfffffff8
#define UR_PHYSICAL_MEM_FLAGS_MASK 0xfffffffd
#define UR_EXP_PROGRAM_FLAGS_MASK 0xfffffffe
#define UR_QUEUE_FLAGS_MASK 0xfffff000
#define UR_EXP_EVENT_FLAGS_MASK 0xfffffffc
#define UR_KERNEL_LAUNCH_FLAGS_MASK 0xfffffffc
#define UR_MAP_FLAGS_MASK 0xfffffff8
#define UR_USM_MIGRATION_FLAGS_MASK 0xfffffffc
#define UR_EXP_ASYNC_USM_ALLOC_FLAGS_MASK 0xfffffffe
#define UR_EXP_IMAGE_COPY_FLAGS_MASK 0xfffffff0
#define UR_EXP_USM_HOST_ALLOC_REGISTER_FLAGS_MASK 0xfffffffe
#define UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAGS_MASK 0xffffffc0
#define UR_EXP_HOST_TASK_FLAGS_MASK 0xfffffffe
#define UR_EXP_ENQUEUE_EXT_FLAGS_MASK 0xfffff7ff
#define UR_EXP_ENQUEUE_NATIVE_COMMAND_FLAGS_MASK 0xfffffffe

typedef enum ur_result_t {
  UR_RESULT_SUCCESS = 0,
  UR_RESULT_ERROR_INVALID_OPERATION = 1,
  UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES = 2,
  UR_RESULT_ERROR_INVALID_QUEUE = 3,
  UR_RESULT_ERROR_INVALID_VALUE = 4,
  UR_RESULT_ERROR_INVALID_CONTEXT = 5,
  UR_RESULT_ERROR_INVALID_PLATFORM = 6,
  UR_RESULT_ERROR_INVALID_BINARY = 7,
  UR_RESULT_ERROR_INVALID_PROGRAM = 8,
  UR_RESULT_ERROR_INVALID_SAMPLER = 9,
  UR_RESULT_ERROR_INVALID_BUFFER_SIZE = 10,
  UR_RESULT_ERROR_INVALID_MEM_OBJECT = 11,
  UR_RESULT_ERROR_INVALID_EVENT = 12,
  UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST = 13,
  UR_RESULT_ERROR_MISALIGNED_SUB_BUFFER_OFFSET = 14,
  UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE = 15,
  UR_RESULT_ERROR_COMPILER_NOT_AVAILABLE = 16,
  UR_RESULT_ERROR_PROFILING_INFO_NOT_AVAILABLE = 17,
  UR_RESULT_ERROR_DEVICE_NOT_FOUND = 18,
  UR_RESULT_ERROR_INVALID_DEVICE = 19,
  UR_RESULT_ERROR_DEVICE_LOST = 20,
  UR_RESULT_ERROR_DEVICE_REQUIRES_RESET = 21,
  UR_RESULT_ERROR_DEVICE_IN_LOW_POWER_STATE = 22,
  UR_RESULT_ERROR_DEVICE_PARTITION_FAILED = 23,
  UR_RESULT_ERROR_INVALID_DEVICE_PARTITION_COUNT = 24,
  UR_RESULT_ERROR_INVALID_WORK_ITEM_SIZE = 25,
  UR_RESULT_ERROR_INVALID_WORK_DIMENSION = 26,
  UR_RESULT_ERROR_INVALID_KERNEL_ARGS = 27,
  UR_RESULT_ERROR_INVALID_KERNEL = 28,
  UR_RESULT_ERROR_INVALID_KERNEL_NAME = 29,
  UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX = 30,
  UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE = 31,
  UR_RESULT_ERROR_INVALID_KERNEL_ATTRIBUTE_VALUE = 32,
  UR_RESULT_ERROR_INVALID_IMAGE_SIZE = 33,
  UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR = 34,
  UR_RESULT_ERROR_MEM_OBJECT_ALLOCATION_FAILURE = 35,
  UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE = 36,
  UR_RESULT_ERROR_UNINITIALIZED = 37,
  UR_RESULT_ERROR_OUT_OF_HOST_MEMORY = 38,
  UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY = 39,
  UR_RESULT_ERROR_OUT_OF_RESOURCES = 40,
  UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE = 41,
  UR_RESULT_ERROR_PROGRAM_LINK_FAILURE = 42,
  UR_RESULT_ERROR_UNSUPPORTED_VERSION = 43,
  UR_RESULT_ERROR_UNSUPPORTED_FEATURE = 44,
  UR_RESULT_ERROR_INVALID_ARGUMENT = 45,
  UR_RESULT_ERROR_INVALID_NULL_HANDLE = 46,
  UR_RESULT_ERROR_HANDLE_OBJECT_IN_USE = 47,
  UR_RESULT_ERROR_INVALID_NULL_POINTER = 48,
  UR_RESULT_ERROR_INVALID_SIZE = 49,
  UR_RESULT_ERROR_UNSUPPORTED_SIZE = 50,
  UR_RESULT_ERROR_UNSUPPORTED_ALIGNMENT = 51,
  UR_RESULT_ERROR_INVALID_SYNCHRONIZATION_OBJECT = 52,
  UR_RESULT_ERROR_INVALID_ENUMERATION = 53,
  UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION = 54,
  UR_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT = 55,
  UR_RESULT_ERROR_INVALID_NATIVE_BINARY = 56,
  UR_RESULT_ERROR_INVALID_GLOBAL_NAME = 57,
  UR_RESULT_ERROR_FUNCTION_ADDRESS_NOT_AVAILABLE = 58,
  UR_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION = 59,
  UR_RESULT_ERROR_INVALID_GLOBAL_WIDTH_DIMENSION = 60,
  UR_RESULT_ERROR_PROGRAM_UNLINKED = 61,
  UR_RESULT_ERROR_OVERLAPPING_REGIONS = 62,
  UR_RESULT_ERROR_INVALID_HOST_PTR = 63,
  UR_RESULT_ERROR_INVALID_USM_SIZE = 64,
  UR_RESULT_ERROR_OBJECT_ALLOCATION_FAILURE = 65,
  UR_RESULT_ERROR_ADAPTER_SPECIFIC = 66,
  UR_RESULT_ERROR_LAYER_NOT_PRESENT = 67,
  UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS = 68,
  UR_RESULT_ERROR_DEVICE_NOT_AVAILABLE = 69,
  UR_RESULT_ERROR_INVALID_SPEC_ID = 70,
  UR_RESULT_ERROR_INVALID_GRAPH = 71,
  UR_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED = 72,
  UR_RESULT_ERROR_GRAPH_CAPTURE_INVALIDATED = 73,
  UR_RESULT_ERROR_GRAPH_CAPTURE_MERGE_ATTEMPT = 74,
  UR_RESULT_ERROR_COMMAND_LIST_NOT_CAPTURING = 75,
  UR_RESULT_ERROR_GRAPH_UNJOINED_FORKS = 76,
  UR_RESULT_ERROR_GRAPH_INTERNAL_EVENT = 77,
  UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP = 4096,
  UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP = 4097,
  UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP = 4098,
  UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP = 4099,
  UR_RESULT_ERROR_UNKNOWN = 2147483646,
  UR_RESULT_FORCE_UINT32 = 2147483647,
} ur_result_t;

typedef enum ur_loader_config_info_t {
  /// Answer: `char[]`.
  UR_LOADER_CONFIG_INFO_AVAILABLE_LAYERS = 0,
  /// Answer: `uint32_t`.
  UR_LOADER_CONFIG_INFO_REFERENCE_COUNT = 1,
  UR_LOADER_CONFIG_INFO_FORCE_UINT32 = 2147483647,
} ur_loader_config_info_t;

typedef enum ur_adapter_info_t {
  /// Answer: `ur_backend_t`.
  UR_ADAPTER_INFO_BACKEND = 0,
  /// Answer: `uint32_t`.
  UR_ADAPTER_INFO_REFERENCE_COUNT = 1,
  /// Answer: `uint32_t`.
  UR_ADAPTER_INFO_VERSION = 2,
  UR_ADAPTER_INFO_FORCE_UINT32 = 2147483647,
} ur_adapter_info_t;

typedef enum ur_logger_level_t {
  UR_LOGGER_LEVEL_DEBUG = 0,
  UR_LOGGER_LEVEL_INFO = 1,
  UR_LOGGER_LEVEL_WARN = 2,
  UR_LOGGER_LEVEL_ERROR = 3,
  UR_LOGGER_LEVEL_QUIET = 4,
  UR_LOGGER_LEVEL_FORCE_UINT32 = 2147483647,
} ur_logger_level_t;

typedef enum ur_platform_info_t {
  /// Answer: `char[]`.
  UR_PLATFORM_INFO_NAME = 1,
  /// Answer: `char[]`.
  UR_PLATFORM_INFO_VENDOR_NAME = 2,
  /// Answer: `char[]`.
  UR_PLATFORM_INFO_VERSION = 3,
  /// Answer: `char[]`.
  UR_PLATFORM_INFO_EXTENSIONS = 4,
  /// Answer: `char[]`.
  UR_PLATFORM_INFO_PROFILE = 5,
  /// Answer: `ur_backend_t`.
  UR_PLATFORM_INFO_BACKEND = 6,
  /// Answer: `ur_adapter_handle_t`.
  UR_PLATFORM_INFO_ADAPTER = 7,
  UR_PLATFORM_INFO_FORCE_UINT32 = 2147483647,
} ur_platform_info_t;

typedef enum ur_api_version_t {
  UR_API_VERSION_0_6 = 6,
  UR_API_VERSION_0_7 = 7,
  UR_API_VERSION_0_8 = 8,
  UR_API_VERSION_0_9 = 9,
  UR_API_VERSION_0_10 = 10,
  UR_API_VERSION_0_11 = 11,
  UR_API_VERSION_0_12 = 12,
  UR_API_VERSION_CURRENT = 12,
  UR_API_VERSION_FORCE_UINT32 = 2147483647,
} ur_api_version_t;

typedef enum ur_structure_type_t {
  UR_STRUCTURE_TYPE_CONTEXT_PROPERTIES = 0,
  UR_STRUCTURE_TYPE_IMAGE_DESC = 1,
  UR_STRUCTURE_TYPE_BUFFER_PROPERTIES = 2,
  UR_STRUCTURE_TYPE_BUFFER_REGION = 3,
  UR_STRUCTURE_TYPE_BUFFER_CHANNEL_PROPERTIES = 4,
  UR_STRUCTURE_TYPE_BUFFER_ALLOC_LOCATION_PROPERTIES = 5,
  UR_STRUCTURE_TYPE_PROGRAM_PROPERTIES = 6,
  UR_STRUCTURE_TYPE_USM_DESC = 7,
  UR_STRUCTURE_TYPE_USM_HOST_DESC = 8,
  UR_STRUCTURE_TYPE_USM_DEVICE_DESC = 9,
  UR_STRUCTURE_TYPE_USM_POOL_DESC = 10,
  UR_STRUCTURE_TYPE_USM_POOL_LIMITS_DESC = 11,
  UR_STRUCTURE_TYPE_DEVICE_BINARY = 12,
  UR_STRUCTURE_TYPE_SAMPLER_DESC = 13,
  UR_STRUCTURE_TYPE_QUEUE_PROPERTIES = 14,
  UR_STRUCTURE_TYPE_QUEUE_INDEX_PROPERTIES = 15,
  UR_STRUCTURE_TYPE_CONTEXT_NATIVE_PROPERTIES = 16,
  UR_STRUCTURE_TYPE_KERNEL_NATIVE_PROPERTIES = 17,
  UR_STRUCTURE_TYPE_QUEUE_NATIVE_PROPERTIES = 18,
  UR_STRUCTURE_TYPE_MEM_NATIVE_PROPERTIES = 19,
  UR_STRUCTURE_TYPE_EVENT_NATIVE_PROPERTIES = 20,
  UR_STRUCTURE_TYPE_PLATFORM_NATIVE_PROPERTIES = 21,
  UR_STRUCTURE_TYPE_DEVICE_NATIVE_PROPERTIES = 22,
  UR_STRUCTURE_TYPE_PROGRAM_NATIVE_PROPERTIES = 23,
  UR_STRUCTURE_TYPE_SAMPLER_NATIVE_PROPERTIES = 24,
  UR_STRUCTURE_TYPE_QUEUE_NATIVE_DESC = 25,
  UR_STRUCTURE_TYPE_DEVICE_PARTITION_PROPERTIES = 26,
  UR_STRUCTURE_TYPE_KERNEL_ARG_MEM_OBJ_PROPERTIES = 27,
  UR_STRUCTURE_TYPE_KERNEL_ARG_POINTER_PROPERTIES = 29,
  UR_STRUCTURE_TYPE_KERNEL_ARG_SAMPLER_PROPERTIES = 30,
  UR_STRUCTURE_TYPE_KERNEL_EXEC_INFO_PROPERTIES = 31,
  UR_STRUCTURE_TYPE_KERNEL_ARG_VALUE_PROPERTIES = 32,
  UR_STRUCTURE_TYPE_KERNEL_ARG_LOCAL_PROPERTIES = 33,
  UR_STRUCTURE_TYPE_USM_ALLOC_LOCATION_DESC = 35,
  UR_STRUCTURE_TYPE_USM_POOL_BUFFER_DESC = 36,
  UR_STRUCTURE_TYPE_PHYSICAL_MEM_PROPERTIES = 37,
  UR_STRUCTURE_TYPE_KERNEL_LAUNCH_EXT_PROPERTIES = 38,
  UR_STRUCTURE_TYPE_KERNEL_LAUNCH_CLUSTER_PROPERTY = 40,
  UR_STRUCTURE_TYPE_KERNEL_LAUNCH_WORKGROUP_PROPERTY = 41,
  UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC = 4096,
  UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_KERNEL_LAUNCH_DESC = 4097,
  UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_MEMOBJ_ARG_DESC = 4098,
  UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_POINTER_ARG_DESC = 4099,
  UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_VALUE_ARG_DESC = 4100,
  UR_STRUCTURE_TYPE_EXP_SAMPLER_MIP_PROPERTIES = 8192,
  UR_STRUCTURE_TYPE_EXP_EXTERNAL_MEM_DESC = 8193,
  UR_STRUCTURE_TYPE_EXP_EXTERNAL_SEMAPHORE_DESC = 8194,
  UR_STRUCTURE_TYPE_EXP_FILE_DESCRIPTOR = 8195,
  UR_STRUCTURE_TYPE_EXP_WIN32_HANDLE = 8196,
  UR_STRUCTURE_TYPE_EXP_SAMPLER_ADDR_MODES = 8197,
  UR_STRUCTURE_TYPE_EXP_SAMPLER_CUBEMAP_PROPERTIES = 8198,
  UR_STRUCTURE_TYPE_EXP_IMAGE_COPY_REGION = 8199,
  UR_STRUCTURE_TYPE_EXP_WIN32_NAME = 8200,
  UR_STRUCTURE_TYPE_EXP_ASYNC_USM_ALLOC_PROPERTIES = 8272,
  UR_STRUCTURE_TYPE_EXP_ENQUEUE_NATIVE_COMMAND_PROPERTIES = 12288,
  UR_STRUCTURE_TYPE_EXP_ENQUEUE_EXT_PROPERTIES = 16384,
  UR_STRUCTURE_TYPE_EXP_KERNEL_ARG_PROPERTIES = 20480,
  UR_STRUCTURE_TYPE_EXP_HOST_TASK_PROPERTIES = 24576,
  UR_STRUCTURE_TYPE_EXP_USM_HOST_ALLOC_REGISTER_PROPERTIES = 28672,
  UR_STRUCTURE_TYPE_EXP_EVENT_DESC = 32768,
  UR_STRUCTURE_TYPE_FORCE_UINT32 = 2147483647,
} ur_structure_type_t;

typedef enum ur_device_type_t {
  UR_DEVICE_TYPE_DEFAULT = 1,
  UR_DEVICE_TYPE_ALL = 2,
  UR_DEVICE_TYPE_GPU = 3,
  UR_DEVICE_TYPE_CPU = 4,
  UR_DEVICE_TYPE_FPGA = 5,
  UR_DEVICE_TYPE_MCA = 6,
  UR_DEVICE_TYPE_VPU = 7,
  UR_DEVICE_TYPE_CUSTOM = 8,
  UR_DEVICE_TYPE_FORCE_UINT32 = 2147483647,
} ur_device_type_t;

typedef enum ur_device_info_t {
  /// Answer: `ur_device_type_t`.
  UR_DEVICE_INFO_TYPE = 0,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_VENDOR_ID = 1,
  /// Answer: `uint32_t`, if the adapter supports this query.
  UR_DEVICE_INFO_DEVICE_ID = 2,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_MAX_COMPUTE_UNITS = 3,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS = 4,
  /// Answer: `size_t[]`.
  UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES = 5,
  /// Answer: `size_t`.
  UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE = 6,
  /// Answer: `ur_device_fp_capability_flags_t`.
  UR_DEVICE_INFO_SINGLE_FP_CONFIG = 7,
  /// Answer: `ur_device_fp_capability_flags_t`.
  UR_DEVICE_INFO_HALF_FP_CONFIG = 8,
  /// Answer: `ur_device_fp_capability_flags_t`.
  UR_DEVICE_INFO_DOUBLE_FP_CONFIG = 9,
  /// Answer: `ur_queue_flags_t`.
  UR_DEVICE_INFO_QUEUE_PROPERTIES = 10,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_CHAR = 11,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_SHORT = 12,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT = 13,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG = 14,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_FLOAT = 15,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_DOUBLE = 16,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_HALF = 17,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR = 18,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT = 19,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT = 20,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG = 21,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT = 22,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE = 23,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF = 24,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_MAX_CLOCK_FREQUENCY = 25,
  /// Answer: `uint32_t`, if the adapter supports this query.
  UR_DEVICE_INFO_MEMORY_CLOCK_RATE = 26,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_ADDRESS_BITS = 27,
  /// Answer: `uint64_t`.
  UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE = 28,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_IMAGE_SUPPORT = 29,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_MAX_READ_IMAGE_ARGS = 30,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_MAX_WRITE_IMAGE_ARGS = 31,
  /// Answer: `uint32_t`, if the adapter supports this query.
  UR_DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS = 32,
  /// Answer: `size_t`.
  UR_DEVICE_INFO_IMAGE2D_MAX_WIDTH = 33,
  /// Answer: `size_t`.
  UR_DEVICE_INFO_IMAGE2D_MAX_HEIGHT = 34,
  /// Answer: `size_t`.
  UR_DEVICE_INFO_IMAGE3D_MAX_WIDTH = 35,
  /// Answer: `size_t`.
  UR_DEVICE_INFO_IMAGE3D_MAX_HEIGHT = 36,
  /// Answer: `size_t`.
  UR_DEVICE_INFO_IMAGE3D_MAX_DEPTH = 37,
  /// Answer: `size_t`.
  UR_DEVICE_INFO_IMAGE_MAX_BUFFER_SIZE = 38,
  /// Answer: `size_t`.
  UR_DEVICE_INFO_IMAGE_MAX_ARRAY_SIZE = 39,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_MAX_SAMPLERS = 40,
  /// Answer: `size_t`.
  UR_DEVICE_INFO_MAX_PARAMETER_SIZE = 41,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN = 42,
  /// Answer: `ur_device_mem_cache_type_t`.
  UR_DEVICE_INFO_GLOBAL_MEM_CACHE_TYPE = 43,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_GLOBAL_MEM_CACHELINE_SIZE = 44,
  /// Answer: `uint64_t`.
  UR_DEVICE_INFO_GLOBAL_MEM_CACHE_SIZE = 45,
  /// Answer: `uint64_t`.
  UR_DEVICE_INFO_GLOBAL_MEM_SIZE = 46,
  /// Answer: `uint64_t`, if the adapter supports this query.
  UR_DEVICE_INFO_GLOBAL_MEM_FREE = 47,
  /// Answer: `uint64_t`.
  UR_DEVICE_INFO_MAX_CONSTANT_BUFFER_SIZE = 48,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_MAX_CONSTANT_ARGS = 49,
  /// Answer: `ur_device_local_mem_type_t`.
  UR_DEVICE_INFO_LOCAL_MEM_TYPE = 50,
  /// Answer: `uint64_t`.
  UR_DEVICE_INFO_LOCAL_MEM_SIZE = 51,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_ERROR_CORRECTION_SUPPORT = 52,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_HOST_UNIFIED_MEMORY = 53,
  /// Answer: `size_t`.
  UR_DEVICE_INFO_PROFILING_TIMER_RESOLUTION = 54,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_ENDIAN_LITTLE = 55,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_AVAILABLE = 56,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_COMPILER_AVAILABLE = 57,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_LINKER_AVAILABLE = 58,
  /// Answer: `ur_device_exec_capability_flags_t`.
  UR_DEVICE_INFO_EXECUTION_CAPABILITIES = 59,
  /// Answer: `ur_queue_flags_t`.
  UR_DEVICE_INFO_QUEUE_ON_DEVICE_PROPERTIES = 60,
  /// Answer: `ur_queue_flags_t`.
  UR_DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES = 61,
  /// Answer: `char[]`.
  UR_DEVICE_INFO_BUILT_IN_KERNELS = 62,
  /// Answer: `ur_platform_handle_t`.
  UR_DEVICE_INFO_PLATFORM = 63,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_REFERENCE_COUNT = 64,
  /// Answer: `char[]`, if the adapter supports this query.
  UR_DEVICE_INFO_IL_VERSION = 65,
  /// Answer: `char[]`.
  UR_DEVICE_INFO_NAME = 66,
  /// Answer: `char[]`.
  UR_DEVICE_INFO_VENDOR = 67,
  /// Answer: `char[]`.
  UR_DEVICE_INFO_DRIVER_VERSION = 68,
  /// Answer: `char[]`.
  UR_DEVICE_INFO_PROFILE = 69,
  /// Answer: `char[]`.
  UR_DEVICE_INFO_VERSION = 70,
  /// Answer: `char[]`.
  UR_DEVICE_INFO_BACKEND_RUNTIME_VERSION = 71,
  /// Answer: `char[]`.
  UR_DEVICE_INFO_EXTENSIONS = 72,
  /// Answer: `size_t`.
  UR_DEVICE_INFO_PRINTF_BUFFER_SIZE = 73,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_PREFERRED_INTEROP_USER_SYNC = 74,
  /// Answer: `ur_device_handle_t`.
  UR_DEVICE_INFO_PARENT_DEVICE = 75,
  /// Answer: `ur_device_partition_t[]`.
  UR_DEVICE_INFO_SUPPORTED_PARTITIONS = 76,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_PARTITION_MAX_SUB_DEVICES = 77,
  /// Answer: `ur_device_affinity_domain_flags_t`.
  UR_DEVICE_INFO_PARTITION_AFFINITY_DOMAIN = 78,
  /// Answer: `ur_device_partition_property_t[]`.
  UR_DEVICE_INFO_PARTITION_TYPE = 79,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_MAX_NUM_SUB_GROUPS = 80,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS = 81,
  /// Answer: `uint32_t[]`.
  UR_DEVICE_INFO_SUB_GROUP_SIZES_INTEL = 82,
  /// Answer: `ur_device_usm_access_capability_flags_t`.
  UR_DEVICE_INFO_USM_HOST_SUPPORT = 83,
  /// Answer: `ur_device_usm_access_capability_flags_t`.
  UR_DEVICE_INFO_USM_DEVICE_SUPPORT = 84,
  /// Answer: `ur_device_usm_access_capability_flags_t`.
  UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT = 85,
  /// Answer: `ur_device_usm_access_capability_flags_t`.
  UR_DEVICE_INFO_USM_CROSS_SHARED_SUPPORT = 86,
  /// Answer: `ur_device_usm_access_capability_flags_t`.
  UR_DEVICE_INFO_USM_SYSTEM_SHARED_SUPPORT = 87,
  /// Answer: `uint8_t[]`, if the adapter supports this query.
  UR_DEVICE_INFO_UUID = 88,
  /// Answer: `char[]`, if the adapter supports this query.
  UR_DEVICE_INFO_PCI_ADDRESS = 89,
  /// Answer: `uint32_t`, if the adapter supports this query.
  UR_DEVICE_INFO_GPU_EU_COUNT = 90,
  /// Answer: `uint32_t`, if the adapter supports this query.
  UR_DEVICE_INFO_GPU_EU_SIMD_WIDTH = 91,
  /// Answer: `uint32_t`, if the adapter supports this query.
  UR_DEVICE_INFO_GPU_EU_SLICES = 92,
  /// Answer: `uint32_t`, if the adapter supports this query.
  UR_DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE = 93,
  /// Answer: `uint32_t`, if the adapter supports this query.
  UR_DEVICE_INFO_GPU_SUBSLICES_PER_SLICE = 94,
  /// Answer: `uint32_t`, if the adapter supports this query.
  UR_DEVICE_INFO_GPU_HW_THREADS_PER_EU = 95,
  /// Answer: `uint64_t`, if the adapter supports this query.
  UR_DEVICE_INFO_MAX_MEMORY_BANDWIDTH = 96,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_IMAGE_SRGB = 97,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_BUILD_ON_SUBDEVICE = 98,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_ATOMIC_64 = 99,
  /// Answer: `ur_memory_order_capability_flags_t`.
  UR_DEVICE_INFO_ATOMIC_MEMORY_ORDER_CAPABILITIES = 100,
  /// Answer: `ur_memory_scope_capability_flags_t`.
  UR_DEVICE_INFO_ATOMIC_MEMORY_SCOPE_CAPABILITIES = 101,
  /// Answer: `ur_memory_order_capability_flags_t`.
  UR_DEVICE_INFO_ATOMIC_FENCE_ORDER_CAPABILITIES = 102,
  /// Answer: `ur_memory_scope_capability_flags_t`.
  UR_DEVICE_INFO_ATOMIC_FENCE_SCOPE_CAPABILITIES = 103,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_BFLOAT16 = 104,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES = 105,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS = 106,
  /// Answer: `uint32_t`, if the adapter supports this query.
  UR_DEVICE_INFO_MEMORY_BUS_WIDTH = 107,
  UR_DEVICE_INFO_MAX_WORK_GROUPS_3D = 108,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_ASYNC_BARRIER = 109,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_MEM_CHANNEL_SUPPORT = 110,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT = 111,
  /// Answer: `uint32_t`, if the adapter supports this query.
  UR_DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP = 112,
  /// Answer: `uint32_t`, if the adapter supports this query.
  UR_DEVICE_INFO_IP_VERSION = 113,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT = 114,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_ESIMD_SUPPORT = 115,
  /// Answer: `ur_device_handle_t[]`, if the adapter supports this query.
  UR_DEVICE_INFO_COMPONENT_DEVICES = 116,
  /// Answer: `ur_device_handle_t`, if the adapter supports this query.
  UR_DEVICE_INFO_COMPOSITE_DEVICE = 117,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT = 118,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_USM_POOL_SUPPORT = 119,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_NUM_COMPUTE_UNITS = 120,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS = 121,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_USE_NATIVE_ASSERT = 122,
  /// Answer: `ur_device_throttle_reasons_flags_t`, if the adapter supports this query.
  UR_DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS = 123,
  /// Answer: `int32_t`, if the adapter supports this query.
  UR_DEVICE_INFO_FAN_SPEED = 124,
  /// Answer: `int32_t`, if the adapter supports this query.
  UR_DEVICE_INFO_MIN_POWER_LIMIT = 125,
  /// Answer: `int32_t`, if the adapter supports this query.
  UR_DEVICE_INFO_MAX_POWER_LIMIT = 126,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_BFLOAT16_CONVERSIONS_NATIVE = 127,
  /// Answer: `ur_kernel_launch_properties_flags_t`.
  UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES = 128,
  /// Answer: `uint8_t[]`, if the adapter supports this query.
  UR_DEVICE_INFO_LUID = 129,
  /// Answer: `uint32_t`, if the adapter supports this query.
  UR_DEVICE_INFO_NODE_MASK = 130,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG_LONG = 131,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG_LONG = 132,
  /// Answer: `size_t`.
  UR_DEVICE_INFO_MAX_WORK_GROUPS = 133,
  /// Answer: `uint32_t`, if the adapter supports this query.
  UR_DEVICE_INFO_XE_STACK_COUNT = 134,
  /// Answer: `uint32_t`, if the adapter supports this query.
  UR_DEVICE_INFO_XE_REGIONS_PER_STACK = 135,
  /// Answer: `uint32_t`, if the adapter supports this query.
  UR_DEVICE_INFO_XE_CLUSTERS_PER_REGION = 136,
  /// Answer: `uint32_t`, if the adapter supports this query.
  UR_DEVICE_INFO_XE_CORES_PER_CLUSTER = 137,
  /// Answer: `uint32_t`, if the adapter supports this query.
  UR_DEVICE_INFO_EUS_PER_XE_CORE = 138,
  /// Answer: `uint32_t`, if the adapter supports this query.
  UR_DEVICE_INFO_MAX_LANES_PER_HW_THREAD = 139,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP = 4096,
  /// Answer: `ur_device_command_buffer_update_capability_flags_t`.
  UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP = 4097,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP = 4098,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP = 4099,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP = 8192,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_BINDLESS_IMAGES_SHARED_USM_SUPPORT_EXP = 8193,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_BINDLESS_IMAGES_1D_USM_SUPPORT_EXP = 8194,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_BINDLESS_IMAGES_2D_USM_SUPPORT_EXP = 8195,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP = 8196,
  /// Answer: `size_t`.
  UR_DEVICE_INFO_MAX_IMAGE_LINEAR_WIDTH_EXP = 8197,
  /// Answer: `size_t`.
  UR_DEVICE_INFO_MAX_IMAGE_LINEAR_HEIGHT_EXP = 8198,
  /// Answer: `size_t`.
  UR_DEVICE_INFO_MAX_IMAGE_LINEAR_PITCH_EXP = 8199,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_MIPMAP_SUPPORT_EXP = 8200,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_MIPMAP_ANISOTROPY_SUPPORT_EXP = 8201,
  /// Answer: `uint32_t`.
  UR_DEVICE_INFO_MIPMAP_MAX_ANISOTROPY_EXP = 8202,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP = 8203,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP = 8204,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP = 8206,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_CUBEMAP_SUPPORT_EXP = 8208,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_CUBEMAP_SEAMLESS_FILTERING_SUPPORT_EXP = 8209,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_USM_SUPPORT_EXP = 8210,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_SUPPORT_EXP = 8211,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_USM_SUPPORT_EXP = 8212,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_SUPPORT_EXP = 8213,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_3D_SUPPORT_EXP = 8215,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP = 8216,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_IMAGE_ARRAY_SUPPORT_EXP = 8217,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_BINDLESS_UNIQUE_ADDRESSING_PER_DIM_SUPPORT_EXP = 8218,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_BINDLESS_SAMPLE_1D_USM_SUPPORT_EXP = 8219,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_BINDLESS_SAMPLE_2D_USM_SUPPORT_EXP = 8220,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_BINDLESS_IMAGES_GATHER_SUPPORT_EXP = 8221,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP = 8224,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_LOW_POWER_EVENTS_SUPPORT_EXP = 8225,
  /// Answer: `ur_exp_device_2d_block_array_capability_flags_t`.
  UR_DEVICE_INFO_2D_BLOCK_ARRAY_CAPABILITIES_EXP = 8226,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_IPC_MEMORY_SUPPORT_EXP = 8227,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_IPC_PHYSICAL_MEMORY_SUPPORT_EXP = 8228,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_REUSABLE_EVENTS_SUPPORT_EXP = 8229,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_IPC_EVENT_SUPPORT_EXP = 8230,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP = 8272,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_CLOCK_SUB_GROUP_SUPPORT_EXP = 8288,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_CLOCK_WORK_GROUP_SUPPORT_EXP = 8289,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_CLOCK_DEVICE_SUPPORT_EXP = 8290,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_IS_INTEGRATED_GPU = 8304,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_GRAPH_RECORD_AND_REPLAY_SUPPORT_EXP = 8320,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_USM_HOST_ALLOC_REGISTER_SUPPORT_EXP = 8336,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_PER_EVENT_PROFILING_SUPPORT_EXP = 8352,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_USM_P2P_SUPPORT_EXP = 16384,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_MULTI_DEVICE_COMPILE_SUPPORT_EXP = 24576,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_DEVICE_WAIT_SUPPORT_EXP = 24578,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_DYNAMIC_LINK_SUPPORT_EXP = 24579,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_USM_CONTEXT_MEMCPY_SUPPORT_EXP = 28672,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP = 32768,
  /// Answer: `ur_bool_t`.
  UR_DEVICE_INFO_ENQUEUE_HOST_TASK_SUPPORT_EXP = 36864,
  UR_DEVICE_INFO_FORCE_UINT32 = 2147483647,
} ur_device_info_t;

typedef enum ur_device_partition_t {
  UR_DEVICE_PARTITION_EQUALLY = 4230,
  UR_DEVICE_PARTITION_BY_COUNTS = 4231,
  UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN = 4232,
  UR_DEVICE_PARTITION_BY_CSLICE = 4233,
  UR_DEVICE_PARTITION_FORCE_UINT32 = 2147483647,
} ur_device_partition_t;

typedef enum ur_context_info_t {
  /// Answer: `uint32_t`.
  UR_CONTEXT_INFO_NUM_DEVICES = 0,
  /// Answer: `ur_device_handle_t[]`.
  UR_CONTEXT_INFO_DEVICES = 1,
  /// Answer: `uint32_t`.
  UR_CONTEXT_INFO_REFERENCE_COUNT = 2,
  /// Answer: `ur_bool_t`.
  UR_CONTEXT_INFO_USM_MEMCPY2D_SUPPORT = 3,
  /// Answer: `ur_bool_t`.
  UR_CONTEXT_INFO_USM_FILL2D_SUPPORT = 4,
  UR_CONTEXT_INFO_FORCE_UINT32 = 2147483647,
} ur_context_info_t;

typedef enum ur_image_channel_order_t {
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
  UR_IMAGE_CHANNEL_ORDER_FORCE_UINT32 = 2147483647,
} ur_image_channel_order_t;

typedef enum ur_image_channel_type_t {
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
  UR_IMAGE_CHANNEL_TYPE_FORCE_UINT32 = 2147483647,
} ur_image_channel_type_t;

typedef enum ur_mem_type_t {
  UR_MEM_TYPE_IMAGE2D = 0,
  UR_MEM_TYPE_IMAGE3D = 1,
  UR_MEM_TYPE_IMAGE2D_ARRAY = 2,
  UR_MEM_TYPE_IMAGE1D = 3,
  UR_MEM_TYPE_IMAGE1D_ARRAY = 4,
  UR_MEM_TYPE_IMAGE_CUBEMAP_EXP = 8192,
  UR_MEM_TYPE_IMAGE_GATHER_EXP = 8193,
  UR_MEM_TYPE_FORCE_UINT32 = 2147483647,
} ur_mem_type_t;

typedef enum ur_buffer_create_type_t {
  UR_BUFFER_CREATE_TYPE_REGION = 0,
  UR_BUFFER_CREATE_TYPE_FORCE_UINT32 = 2147483647,
} ur_buffer_create_type_t;

typedef enum ur_mem_info_t {
  /// Answer: `size_t`.
  UR_MEM_INFO_SIZE = 0,
  /// Answer: `ur_context_handle_t`.
  UR_MEM_INFO_CONTEXT = 1,
  /// Answer: `uint32_t`.
  UR_MEM_INFO_REFERENCE_COUNT = 2,
  UR_MEM_INFO_FORCE_UINT32 = 2147483647,
} ur_mem_info_t;

typedef enum ur_image_info_t {
  /// Answer: `ur_image_format_t`.
  UR_IMAGE_INFO_FORMAT = 0,
  /// Answer: `size_t`.
  UR_IMAGE_INFO_ELEMENT_SIZE = 1,
  /// Answer: `size_t`.
  UR_IMAGE_INFO_ROW_PITCH = 2,
  /// Answer: `size_t`.
  UR_IMAGE_INFO_SLICE_PITCH = 3,
  /// Answer: `size_t`.
  UR_IMAGE_INFO_WIDTH = 4,
  /// Answer: `size_t`.
  UR_IMAGE_INFO_HEIGHT = 5,
  /// Answer: `size_t`.
  UR_IMAGE_INFO_DEPTH = 6,
  /// Answer: `size_t`.
  UR_IMAGE_INFO_ARRAY_SIZE = 7,
  /// Answer: `uint32_t`.
  UR_IMAGE_INFO_NUM_MIP_LEVELS = 8,
  /// Answer: `uint32_t`.
  UR_IMAGE_INFO_NUM_SAMPLES = 9,
  UR_IMAGE_INFO_FORCE_UINT32 = 2147483647,
} ur_image_info_t;

typedef enum ur_sampler_addressing_mode_t {
  UR_SAMPLER_ADDRESSING_MODE_NONE = 0,
  UR_SAMPLER_ADDRESSING_MODE_CLAMP_TO_EDGE = 1,
  UR_SAMPLER_ADDRESSING_MODE_CLAMP = 2,
  UR_SAMPLER_ADDRESSING_MODE_REPEAT = 3,
  UR_SAMPLER_ADDRESSING_MODE_MIRRORED_REPEAT = 4,
  UR_SAMPLER_ADDRESSING_MODE_FORCE_UINT32 = 2147483647,
} ur_sampler_addressing_mode_t;

typedef enum ur_sampler_filter_mode_t {
  UR_SAMPLER_FILTER_MODE_NEAREST = 0,
  UR_SAMPLER_FILTER_MODE_LINEAR = 1,
  UR_SAMPLER_FILTER_MODE_FORCE_UINT32 = 2147483647,
} ur_sampler_filter_mode_t;

typedef enum ur_sampler_info_t {
  /// Answer: `uint32_t`.
  UR_SAMPLER_INFO_REFERENCE_COUNT = 0,
  /// Answer: `ur_context_handle_t`.
  UR_SAMPLER_INFO_CONTEXT = 1,
  /// Answer: `ur_bool_t`.
  UR_SAMPLER_INFO_NORMALIZED_COORDS = 2,
  /// Answer: `ur_sampler_addressing_mode_t`.
  UR_SAMPLER_INFO_ADDRESSING_MODE = 3,
  /// Answer: `ur_sampler_filter_mode_t`.
  UR_SAMPLER_INFO_FILTER_MODE = 4,
  UR_SAMPLER_INFO_FORCE_UINT32 = 2147483647,
} ur_sampler_info_t;

typedef enum ur_usm_alloc_info_t {
  /// Answer: `ur_usm_type_t`.
  UR_USM_ALLOC_INFO_TYPE = 0,
  /// Answer: `void*`.
  UR_USM_ALLOC_INFO_BASE_PTR = 1,
  /// Answer: `size_t`.
  UR_USM_ALLOC_INFO_SIZE = 2,
  /// Answer: `ur_device_handle_t`.
  UR_USM_ALLOC_INFO_DEVICE = 3,
  /// Answer: `ur_usm_pool_handle_t`, if the adapter supports this query.
  UR_USM_ALLOC_INFO_POOL = 4,
  UR_USM_ALLOC_INFO_FORCE_UINT32 = 2147483647,
} ur_usm_alloc_info_t;

typedef enum ur_usm_pool_info_t {
  /// Answer: `uint32_t`.
  UR_USM_POOL_INFO_REFERENCE_COUNT = 0,
  /// Answer: `ur_context_handle_t`.
  UR_USM_POOL_INFO_CONTEXT = 1,
  /// Answer: `size_t`.
  UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP = 8272,
  /// Answer: `size_t`.
  UR_USM_POOL_INFO_MAXIMUM_SIZE_EXP = 8273,
  /// Answer: `size_t`.
  UR_USM_POOL_INFO_RESERVED_CURRENT_EXP = 8274,
  /// Answer: `size_t`.
  UR_USM_POOL_INFO_RESERVED_HIGH_EXP = 8275,
  /// Answer: `size_t`.
  UR_USM_POOL_INFO_USED_CURRENT_EXP = 8276,
  /// Answer: `size_t`.
  UR_USM_POOL_INFO_USED_HIGH_EXP = 8277,
  UR_USM_POOL_INFO_FORCE_UINT32 = 2147483647,
} ur_usm_pool_info_t;

typedef enum ur_virtual_mem_granularity_info_t {
  /// Answer: `size_t`.
  UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM = 196864,
  /// Answer: `size_t`.
  UR_VIRTUAL_MEM_GRANULARITY_INFO_RECOMMENDED = 196865,
  UR_VIRTUAL_MEM_GRANULARITY_INFO_FORCE_UINT32 = 2147483647,
} ur_virtual_mem_granularity_info_t;

typedef enum ur_virtual_mem_info_t {
  /// Answer: `ur_virtual_mem_access_flags_t`.
  UR_VIRTUAL_MEM_INFO_ACCESS_MODE = 0,
  UR_VIRTUAL_MEM_INFO_FORCE_UINT32 = 2147483647,
} ur_virtual_mem_info_t;

typedef enum ur_physical_mem_info_t {
  /// Answer: `ur_context_handle_t`.
  UR_PHYSICAL_MEM_INFO_CONTEXT = 0,
  /// Answer: `ur_device_handle_t`.
  UR_PHYSICAL_MEM_INFO_DEVICE = 1,
  /// Answer: `size_t`.
  UR_PHYSICAL_MEM_INFO_SIZE = 2,
  /// Answer: `ur_physical_mem_properties_t`.
  UR_PHYSICAL_MEM_INFO_PROPERTIES = 3,
  /// Answer: `uint32_t`.
  UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT = 4,
  UR_PHYSICAL_MEM_INFO_FORCE_UINT32 = 2147483647,
} ur_physical_mem_info_t;

typedef enum ur_program_metadata_type_t {
  UR_PROGRAM_METADATA_TYPE_UINT32 = 0,
  UR_PROGRAM_METADATA_TYPE_UINT64 = 1,
  UR_PROGRAM_METADATA_TYPE_BYTE_ARRAY = 2,
  UR_PROGRAM_METADATA_TYPE_STRING = 3,
  UR_PROGRAM_METADATA_TYPE_FORCE_UINT32 = 2147483647,
} ur_program_metadata_type_t;

typedef enum ur_program_info_t {
  /// Answer: `uint32_t`.
  UR_PROGRAM_INFO_REFERENCE_COUNT = 0,
  /// Answer: `ur_context_handle_t`.
  UR_PROGRAM_INFO_CONTEXT = 1,
  /// Answer: `uint32_t`.
  UR_PROGRAM_INFO_NUM_DEVICES = 2,
  /// Answer: `ur_device_handle_t[]`.
  UR_PROGRAM_INFO_DEVICES = 3,
  /// Answer: `char[]`.
  UR_PROGRAM_INFO_IL = 4,
  /// Answer: `size_t[]`.
  UR_PROGRAM_INFO_BINARY_SIZES = 5,
  /// Answer: `uint8_t*[]`.
  UR_PROGRAM_INFO_BINARIES = 6,
  /// Answer: `size_t`, if the adapter supports this query.
  UR_PROGRAM_INFO_NUM_KERNELS = 7,
  /// Answer: `char[]`, if the adapter supports this query.
  UR_PROGRAM_INFO_KERNEL_NAMES = 8,
  UR_PROGRAM_INFO_FORCE_UINT32 = 2147483647,
} ur_program_info_t;

typedef enum ur_program_build_info_t {
  /// Answer: `ur_program_build_status_t`.
  UR_PROGRAM_BUILD_INFO_STATUS = 0,
  /// Answer: `char[]`.
  UR_PROGRAM_BUILD_INFO_OPTIONS = 1,
  /// Answer: `char[]`.
  UR_PROGRAM_BUILD_INFO_LOG = 2,
  /// Answer: `ur_program_binary_type_t`.
  UR_PROGRAM_BUILD_INFO_BINARY_TYPE = 3,
  UR_PROGRAM_BUILD_INFO_FORCE_UINT32 = 2147483647,
} ur_program_build_info_t;

typedef enum ur_queue_info_t {
  /// Answer: `ur_context_handle_t`.
  UR_QUEUE_INFO_CONTEXT = 0,
  /// Answer: `ur_device_handle_t`.
  UR_QUEUE_INFO_DEVICE = 1,
  /// Answer: `ur_queue_handle_t`.
  UR_QUEUE_INFO_DEVICE_DEFAULT = 2,
  /// Answer: `ur_queue_flags_t`.
  UR_QUEUE_INFO_FLAGS = 3,
  /// Answer: `uint32_t`.
  UR_QUEUE_INFO_REFERENCE_COUNT = 4,
  /// Answer: `uint32_t`.
  UR_QUEUE_INFO_SIZE = 5,
  /// Answer: `ur_bool_t`, if the adapter supports this query.
  UR_QUEUE_INFO_EMPTY = 6,
  UR_QUEUE_INFO_FORCE_UINT32 = 2147483647,
} ur_queue_info_t;

typedef enum ur_event_info_t {
  /// Answer: `ur_queue_handle_t`.
  UR_EVENT_INFO_COMMAND_QUEUE = 0,
  /// Answer: `ur_context_handle_t`.
  UR_EVENT_INFO_CONTEXT = 1,
  /// Answer: `ur_command_t`.
  UR_EVENT_INFO_COMMAND_TYPE = 2,
  /// Answer: `ur_event_status_t`.
  UR_EVENT_INFO_COMMAND_EXECUTION_STATUS = 3,
  /// Answer: `uint32_t`.
  UR_EVENT_INFO_REFERENCE_COUNT = 4,
  UR_EVENT_INFO_FORCE_UINT32 = 2147483647,
} ur_event_info_t;

typedef enum ur_profiling_info_t {
  /// Answer: `uint64_t`, if the adapter supports this query.
  UR_PROFILING_INFO_COMMAND_QUEUED = 0,
  /// Answer: `uint64_t`, if the adapter supports this query.
  UR_PROFILING_INFO_COMMAND_SUBMIT = 1,
  /// Answer: `uint64_t`, if the adapter supports this query.
  UR_PROFILING_INFO_COMMAND_START = 2,
  /// Answer: `uint64_t`, if the adapter supports this query.
  UR_PROFILING_INFO_COMMAND_END = 3,
  /// Answer: `uint64_t`, if the adapter supports this query.
  UR_PROFILING_INFO_COMMAND_COMPLETE = 4,
  UR_PROFILING_INFO_FORCE_UINT32 = 2147483647,
} ur_profiling_info_t;

typedef enum ur_execution_info_t {
  UR_EXECUTION_INFO_COMPLETE = 0,
  UR_EXECUTION_INFO_RUNNING = 1,
  UR_EXECUTION_INFO_SUBMITTED = 2,
  UR_EXECUTION_INFO_QUEUED = 3,
  UR_EXECUTION_INFO_FORCE_UINT32 = 2147483647,
} ur_execution_info_t;

typedef enum ur_exp_kernel_arg_type_t {
  UR_EXP_KERNEL_ARG_TYPE_VALUE = 0,
  UR_EXP_KERNEL_ARG_TYPE_POINTER = 1,
  UR_EXP_KERNEL_ARG_TYPE_MEM_OBJ = 2,
  UR_EXP_KERNEL_ARG_TYPE_LOCAL = 3,
  UR_EXP_KERNEL_ARG_TYPE_SAMPLER = 4,
  UR_EXP_KERNEL_ARG_TYPE_FORCE_UINT32 = 2147483647,
} ur_exp_kernel_arg_type_t;

typedef enum ur_kernel_info_t {
  /// Answer: `char[]`.
  UR_KERNEL_INFO_FUNCTION_NAME = 0,
  /// Answer: `uint32_t`.
  UR_KERNEL_INFO_NUM_ARGS = 1,
  /// Answer: `uint32_t`.
  UR_KERNEL_INFO_REFERENCE_COUNT = 2,
  /// Answer: `ur_context_handle_t`.
  UR_KERNEL_INFO_CONTEXT = 3,
  /// Answer: `ur_program_handle_t`.
  UR_KERNEL_INFO_PROGRAM = 4,
  /// Answer: `char[]`.
  UR_KERNEL_INFO_ATTRIBUTES = 5,
  /// Answer: `uint32_t`, if the adapter supports this query.
  UR_KERNEL_INFO_NUM_REGS = 6,
  /// Answer: `uint32_t[]`, if the adapter supports this query.
  UR_KERNEL_INFO_SPILL_MEM_SIZE = 7,
  UR_KERNEL_INFO_FORCE_UINT32 = 2147483647,
} ur_kernel_info_t;

typedef enum ur_kernel_group_info_t {
  UR_KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE = 0,
  /// Answer: `size_t`.
  UR_KERNEL_GROUP_INFO_WORK_GROUP_SIZE = 1,
  UR_KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE = 2,
  /// Answer: `size_t`.
  UR_KERNEL_GROUP_INFO_LOCAL_MEM_SIZE = 3,
  /// Answer: `size_t`.
  UR_KERNEL_GROUP_INFO_PREFERRED_WORK_GROUP_SIZE_MULTIPLE = 4,
  /// Answer: `size_t`.
  UR_KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE = 5,
  UR_KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE = 6,
  /// Answer: `size_t`, if the adapter supports this query.
  UR_KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE = 7,
  UR_KERNEL_GROUP_INFO_FORCE_UINT32 = 2147483647,
} ur_kernel_group_info_t;

typedef enum ur_kernel_sub_group_info_t {
  /// Answer: `uint32_t`.
  UR_KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE = 0,
  /// Answer: `uint32_t`.
  UR_KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS = 1,
  /// Answer: `uint32_t`.
  UR_KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS = 2,
  /// Answer: `uint32_t`.
  UR_KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL = 3,
  UR_KERNEL_SUB_GROUP_INFO_FORCE_UINT32 = 2147483647,
} ur_kernel_sub_group_info_t;

typedef enum ur_kernel_exec_info_t {
  /// Answer: `ur_bool_t`.
  UR_KERNEL_EXEC_INFO_USM_INDIRECT_ACCESS = 0,
  /// Answer: `void*[]`.
  UR_KERNEL_EXEC_INFO_USM_PTRS = 1,
  /// Answer: `ur_kernel_cache_config_t`.
  UR_KERNEL_EXEC_INFO_CACHE_CONFIG = 2,
  UR_KERNEL_EXEC_INFO_FORCE_UINT32 = 2147483647,
} ur_kernel_exec_info_t;

typedef enum ur_exp_image_copy_input_types_t {
  UR_EXP_IMAGE_COPY_INPUT_TYPES_MEM_TO_IMAGE = 0,
  UR_EXP_IMAGE_COPY_INPUT_TYPES_IMAGE_TO_MEM = 1,
  UR_EXP_IMAGE_COPY_INPUT_TYPES_MEM_TO_MEM = 2,
  UR_EXP_IMAGE_COPY_INPUT_TYPES_IMAGE_TO_IMAGE = 3,
  UR_EXP_IMAGE_COPY_INPUT_TYPES_FORCE_UINT32 = 2147483647,
} ur_exp_image_copy_input_types_t;

typedef enum ur_exp_image_mem_type_t {
  UR_EXP_IMAGE_MEM_TYPE_USM_POINTER = 0,
  UR_EXP_IMAGE_MEM_TYPE_OPAQUE_HANDLE = 1,
  UR_EXP_IMAGE_MEM_TYPE_FORCE_UINT32 = 2147483647,
} ur_exp_image_mem_type_t;

typedef enum ur_exp_external_mem_type_t {
  UR_EXP_EXTERNAL_MEM_TYPE_OPAQUE_FD = 0,
  UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT = 1,
  UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT_DX12_RESOURCE = 2,
  UR_EXP_EXTERNAL_MEM_TYPE_DMA_BUF = 3,
  UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT_DX11_RESOURCE = 4,
  UR_EXP_EXTERNAL_MEM_TYPE_FORCE_UINT32 = 2147483647,
} ur_exp_external_mem_type_t;

typedef enum ur_exp_external_semaphore_type_t {
  UR_EXP_EXTERNAL_SEMAPHORE_TYPE_OPAQUE_FD = 0,
  UR_EXP_EXTERNAL_SEMAPHORE_TYPE_WIN32_NT = 1,
  UR_EXP_EXTERNAL_SEMAPHORE_TYPE_WIN32_NT_DX12_FENCE = 2,
  UR_EXP_EXTERNAL_SEMAPHORE_TYPE_TIMELINE_FD = 3,
  UR_EXP_EXTERNAL_SEMAPHORE_TYPE_TIMELINE_WIN32_NT = 4,
  UR_EXP_EXTERNAL_SEMAPHORE_TYPE_WIN32_NT_DX11_FENCE = 5,
  UR_EXP_EXTERNAL_SEMAPHORE_TYPE_FORCE_UINT32 = 2147483647,
} ur_exp_external_semaphore_type_t;

typedef enum ur_exp_peer_info_t {
  /// Answer: `int`.
  UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT = 0,
  /// Answer: `int`.
  UR_EXP_PEER_INFO_UR_PEER_ATOMICS_SUPPORT = 1,
  UR_EXP_PEER_INFO_FORCE_UINT32 = 2147483647,
} ur_exp_peer_info_t;

typedef enum ur_exp_command_buffer_info_t {
  /// Answer: `uint32_t`.
  UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT = 0,
  /// Answer: `ur_exp_command_buffer_desc_t`.
  UR_EXP_COMMAND_BUFFER_INFO_DESCRIPTOR = 1,
  UR_EXP_COMMAND_BUFFER_INFO_FORCE_UINT32 = 2147483647,
} ur_exp_command_buffer_info_t;

typedef enum ur_function_t {
  UR_FUNCTION_CONTEXT_CREATE = 1,
  UR_FUNCTION_CONTEXT_RETAIN = 2,
  UR_FUNCTION_CONTEXT_RELEASE = 3,
  UR_FUNCTION_CONTEXT_GET_INFO = 4,
  UR_FUNCTION_CONTEXT_GET_NATIVE_HANDLE = 5,
  UR_FUNCTION_CONTEXT_CREATE_WITH_NATIVE_HANDLE = 6,
  UR_FUNCTION_CONTEXT_SET_EXTENDED_DELETER = 7,
  UR_FUNCTION_DEVICE_GET = 8,
  UR_FUNCTION_DEVICE_GET_INFO = 9,
  UR_FUNCTION_DEVICE_RETAIN = 10,
  UR_FUNCTION_DEVICE_RELEASE = 11,
  UR_FUNCTION_DEVICE_PARTITION = 12,
  UR_FUNCTION_DEVICE_SELECT_BINARY = 13,
  UR_FUNCTION_DEVICE_GET_NATIVE_HANDLE = 14,
  UR_FUNCTION_DEVICE_CREATE_WITH_NATIVE_HANDLE = 15,
  UR_FUNCTION_DEVICE_GET_GLOBAL_TIMESTAMPS = 16,
  UR_FUNCTION_ENQUEUE_EVENTS_WAIT = 18,
  UR_FUNCTION_ENQUEUE_EVENTS_WAIT_WITH_BARRIER = 19,
  UR_FUNCTION_ENQUEUE_MEM_BUFFER_READ = 20,
  UR_FUNCTION_ENQUEUE_MEM_BUFFER_WRITE = 21,
  UR_FUNCTION_ENQUEUE_MEM_BUFFER_READ_RECT = 22,
  UR_FUNCTION_ENQUEUE_MEM_BUFFER_WRITE_RECT = 23,
  UR_FUNCTION_ENQUEUE_MEM_BUFFER_COPY = 24,
  UR_FUNCTION_ENQUEUE_MEM_BUFFER_COPY_RECT = 25,
  UR_FUNCTION_ENQUEUE_MEM_BUFFER_FILL = 26,
  UR_FUNCTION_ENQUEUE_MEM_IMAGE_READ = 27,
  UR_FUNCTION_ENQUEUE_MEM_IMAGE_WRITE = 28,
  UR_FUNCTION_ENQUEUE_MEM_IMAGE_COPY = 29,
  UR_FUNCTION_ENQUEUE_MEM_BUFFER_MAP = 30,
  UR_FUNCTION_ENQUEUE_MEM_UNMAP = 31,
  UR_FUNCTION_ENQUEUE_USM_FILL = 32,
  UR_FUNCTION_ENQUEUE_USM_MEMCPY = 33,
  UR_FUNCTION_ENQUEUE_USM_PREFETCH = 34,
  UR_FUNCTION_ENQUEUE_USM_ADVISE = 35,
  UR_FUNCTION_ENQUEUE_DEVICE_GLOBAL_VARIABLE_WRITE = 38,
  UR_FUNCTION_ENQUEUE_DEVICE_GLOBAL_VARIABLE_READ = 39,
  UR_FUNCTION_EVENT_GET_INFO = 40,
  UR_FUNCTION_EVENT_GET_PROFILING_INFO = 41,
  UR_FUNCTION_EVENT_WAIT = 42,
  UR_FUNCTION_EVENT_RETAIN = 43,
  UR_FUNCTION_EVENT_RELEASE = 44,
  UR_FUNCTION_EVENT_GET_NATIVE_HANDLE = 45,
  UR_FUNCTION_EVENT_CREATE_WITH_NATIVE_HANDLE = 46,
  UR_FUNCTION_EVENT_SET_CALLBACK = 47,
  UR_FUNCTION_KERNEL_CREATE = 48,
  UR_FUNCTION_KERNEL_GET_INFO = 51,
  UR_FUNCTION_KERNEL_GET_GROUP_INFO = 52,
  UR_FUNCTION_KERNEL_GET_SUB_GROUP_INFO = 53,
  UR_FUNCTION_KERNEL_RETAIN = 54,
  UR_FUNCTION_KERNEL_RELEASE = 55,
  UR_FUNCTION_KERNEL_SET_EXEC_INFO = 57,
  UR_FUNCTION_KERNEL_SET_SPECIALIZATION_CONSTANTS = 60,
  UR_FUNCTION_KERNEL_GET_NATIVE_HANDLE = 61,
  UR_FUNCTION_KERNEL_CREATE_WITH_NATIVE_HANDLE = 62,
  UR_FUNCTION_MEM_IMAGE_CREATE = 63,
  UR_FUNCTION_MEM_BUFFER_CREATE = 64,
  UR_FUNCTION_MEM_RETAIN = 65,
  UR_FUNCTION_MEM_RELEASE = 66,
  UR_FUNCTION_MEM_BUFFER_PARTITION = 67,
  UR_FUNCTION_MEM_GET_NATIVE_HANDLE = 68,
  UR_FUNCTION_ENQUEUE_READ_HOST_PIPE = 69,
  UR_FUNCTION_MEM_GET_INFO = 70,
  UR_FUNCTION_MEM_IMAGE_GET_INFO = 71,
  UR_FUNCTION_PLATFORM_GET = 72,
  UR_FUNCTION_PLATFORM_GET_INFO = 73,
  UR_FUNCTION_PLATFORM_GET_API_VERSION = 74,
  UR_FUNCTION_PLATFORM_GET_NATIVE_HANDLE = 75,
  UR_FUNCTION_PLATFORM_CREATE_WITH_NATIVE_HANDLE = 76,
  UR_FUNCTION_PROGRAM_CREATE_WITH_IL = 78,
  UR_FUNCTION_PROGRAM_CREATE_WITH_BINARY = 79,
  UR_FUNCTION_PROGRAM_BUILD = 80,
  UR_FUNCTION_PROGRAM_COMPILE = 81,
  UR_FUNCTION_PROGRAM_LINK = 82,
  UR_FUNCTION_PROGRAM_RETAIN = 83,
  UR_FUNCTION_PROGRAM_RELEASE = 84,
  UR_FUNCTION_PROGRAM_GET_FUNCTION_POINTER = 85,
  UR_FUNCTION_PROGRAM_GET_INFO = 86,
  UR_FUNCTION_PROGRAM_GET_BUILD_INFO = 87,
  UR_FUNCTION_PROGRAM_SET_SPECIALIZATION_CONSTANTS = 88,
  UR_FUNCTION_PROGRAM_GET_NATIVE_HANDLE = 89,
  UR_FUNCTION_PROGRAM_CREATE_WITH_NATIVE_HANDLE = 90,
  UR_FUNCTION_QUEUE_GET_INFO = 91,
  UR_FUNCTION_QUEUE_CREATE = 92,
  UR_FUNCTION_QUEUE_RETAIN = 93,
  UR_FUNCTION_QUEUE_RELEASE = 94,
  UR_FUNCTION_QUEUE_GET_NATIVE_HANDLE = 95,
  UR_FUNCTION_QUEUE_CREATE_WITH_NATIVE_HANDLE = 96,
  UR_FUNCTION_QUEUE_FINISH = 97,
  UR_FUNCTION_QUEUE_FLUSH = 98,
  UR_FUNCTION_SAMPLER_CREATE = 101,
  UR_FUNCTION_SAMPLER_RETAIN = 102,
  UR_FUNCTION_SAMPLER_RELEASE = 103,
  UR_FUNCTION_SAMPLER_GET_INFO = 104,
  UR_FUNCTION_SAMPLER_GET_NATIVE_HANDLE = 105,
  UR_FUNCTION_SAMPLER_CREATE_WITH_NATIVE_HANDLE = 106,
  UR_FUNCTION_USM_HOST_ALLOC = 107,
  UR_FUNCTION_USM_DEVICE_ALLOC = 108,
  UR_FUNCTION_USM_SHARED_ALLOC = 109,
  UR_FUNCTION_USM_FREE = 110,
  UR_FUNCTION_USM_GET_MEM_ALLOC_INFO = 111,
  UR_FUNCTION_USM_POOL_CREATE = 112,
  UR_FUNCTION_COMMAND_BUFFER_CREATE_EXP = 113,
  UR_FUNCTION_PLATFORM_GET_BACKEND_OPTION = 114,
  UR_FUNCTION_MEM_BUFFER_CREATE_WITH_NATIVE_HANDLE = 115,
  UR_FUNCTION_MEM_IMAGE_CREATE_WITH_NATIVE_HANDLE = 116,
  UR_FUNCTION_ENQUEUE_WRITE_HOST_PIPE = 117,
  UR_FUNCTION_USM_POOL_RETAIN = 118,
  UR_FUNCTION_USM_POOL_RELEASE = 119,
  UR_FUNCTION_USM_POOL_GET_INFO = 120,
  UR_FUNCTION_COMMAND_BUFFER_RETAIN_EXP = 121,
  UR_FUNCTION_COMMAND_BUFFER_RELEASE_EXP = 122,
  UR_FUNCTION_COMMAND_BUFFER_FINALIZE_EXP = 123,
  UR_FUNCTION_COMMAND_BUFFER_APPEND_KERNEL_LAUNCH_EXP = 125,
  UR_FUNCTION_USM_PITCHED_ALLOC_EXP = 132,
  UR_FUNCTION_BINDLESS_IMAGES_UNSAMPLED_IMAGE_HANDLE_DESTROY_EXP = 133,
  UR_FUNCTION_BINDLESS_IMAGES_SAMPLED_IMAGE_HANDLE_DESTROY_EXP = 134,
  UR_FUNCTION_BINDLESS_IMAGES_IMAGE_ALLOCATE_EXP = 135,
  UR_FUNCTION_BINDLESS_IMAGES_IMAGE_FREE_EXP = 136,
  UR_FUNCTION_BINDLESS_IMAGES_UNSAMPLED_IMAGE_CREATE_EXP = 137,
  UR_FUNCTION_BINDLESS_IMAGES_SAMPLED_IMAGE_CREATE_EXP = 138,
  UR_FUNCTION_BINDLESS_IMAGES_IMAGE_COPY_EXP = 139,
  UR_FUNCTION_BINDLESS_IMAGES_IMAGE_GET_INFO_EXP = 140,
  UR_FUNCTION_BINDLESS_IMAGES_MIPMAP_GET_LEVEL_EXP = 141,
  UR_FUNCTION_BINDLESS_IMAGES_MIPMAP_FREE_EXP = 142,
  UR_FUNCTION_BINDLESS_IMAGES_MAP_EXTERNAL_ARRAY_EXP = 144,
  UR_FUNCTION_BINDLESS_IMAGES_RELEASE_EXTERNAL_SEMAPHORE_EXP = 147,
  UR_FUNCTION_BINDLESS_IMAGES_WAIT_EXTERNAL_SEMAPHORE_EXP = 148,
  UR_FUNCTION_BINDLESS_IMAGES_SIGNAL_EXTERNAL_SEMAPHORE_EXP = 149,
  UR_FUNCTION_ENQUEUE_USM_FILL_2D = 151,
  UR_FUNCTION_ENQUEUE_USM_MEMCPY_2D = 152,
  UR_FUNCTION_VIRTUAL_MEM_GRANULARITY_GET_INFO = 153,
  UR_FUNCTION_VIRTUAL_MEM_RESERVE = 154,
  UR_FUNCTION_VIRTUAL_MEM_FREE = 155,
  UR_FUNCTION_VIRTUAL_MEM_MAP = 156,
  UR_FUNCTION_VIRTUAL_MEM_UNMAP = 157,
  UR_FUNCTION_VIRTUAL_MEM_SET_ACCESS = 158,
  UR_FUNCTION_VIRTUAL_MEM_GET_INFO = 159,
  UR_FUNCTION_PHYSICAL_MEM_CREATE = 160,
  UR_FUNCTION_PHYSICAL_MEM_RETAIN = 161,
  UR_FUNCTION_PHYSICAL_MEM_RELEASE = 162,
  UR_FUNCTION_USM_IMPORT_EXP = 163,
  UR_FUNCTION_USM_RELEASE_EXP = 164,
  UR_FUNCTION_USM_P2P_ENABLE_PEER_ACCESS_EXP = 165,
  UR_FUNCTION_USM_P2P_DISABLE_PEER_ACCESS_EXP = 166,
  UR_FUNCTION_USM_P2P_PEER_ACCESS_GET_INFO_EXP = 167,
  UR_FUNCTION_LOADER_CONFIG_CREATE = 172,
  UR_FUNCTION_LOADER_CONFIG_RELEASE = 173,
  UR_FUNCTION_LOADER_CONFIG_RETAIN = 174,
  UR_FUNCTION_LOADER_CONFIG_GET_INFO = 175,
  UR_FUNCTION_LOADER_CONFIG_ENABLE_LAYER = 176,
  UR_FUNCTION_ADAPTER_RELEASE = 177,
  UR_FUNCTION_ADAPTER_GET = 178,
  UR_FUNCTION_ADAPTER_RETAIN = 179,
  UR_FUNCTION_ADAPTER_GET_LAST_ERROR = 180,
  UR_FUNCTION_ADAPTER_GET_INFO = 181,
  UR_FUNCTION_PROGRAM_BUILD_EXP = 197,
  UR_FUNCTION_PROGRAM_COMPILE_EXP = 198,
  UR_FUNCTION_PROGRAM_LINK_EXP = 199,
  UR_FUNCTION_LOADER_CONFIG_SET_CODE_LOCATION_CALLBACK = 200,
  UR_FUNCTION_LOADER_INIT = 201,
  UR_FUNCTION_LOADER_TEAR_DOWN = 202,
  UR_FUNCTION_PROGRAM_GET_GLOBAL_VARIABLE_POINTER = 216,
  UR_FUNCTION_DEVICE_GET_SELECTED = 217,
  UR_FUNCTION_COMMAND_BUFFER_UPDATE_KERNEL_LAUNCH_EXP = 220,
  UR_FUNCTION_COMMAND_BUFFER_GET_INFO_EXP = 221,
  UR_FUNCTION_ENQUEUE_TIMESTAMP_RECORDING_EXP = 223,
  UR_FUNCTION_KERNEL_GET_SUGGESTED_LOCAL_WORK_SIZE = 225,
  UR_FUNCTION_BINDLESS_IMAGES_IMPORT_EXTERNAL_MEMORY_EXP = 226,
  UR_FUNCTION_BINDLESS_IMAGES_IMPORT_EXTERNAL_SEMAPHORE_EXP = 227,
  UR_FUNCTION_ENQUEUE_NATIVE_COMMAND_EXP = 228,
  UR_FUNCTION_LOADER_CONFIG_SET_MOCKING_ENABLED = 229,
  UR_FUNCTION_BINDLESS_IMAGES_RELEASE_EXTERNAL_MEMORY_EXP = 230,
  UR_FUNCTION_COMMAND_BUFFER_APPEND_USM_MEMCPY_EXP = 231,
  UR_FUNCTION_COMMAND_BUFFER_APPEND_USM_FILL_EXP = 232,
  UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_COPY_EXP = 233,
  UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_WRITE_EXP = 234,
  UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_READ_EXP = 235,
  UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_COPY_RECT_EXP = 236,
  UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_WRITE_RECT_EXP = 237,
  UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_READ_RECT_EXP = 238,
  UR_FUNCTION_COMMAND_BUFFER_APPEND_MEM_BUFFER_FILL_EXP = 239,
  UR_FUNCTION_COMMAND_BUFFER_APPEND_USM_PREFETCH_EXP = 240,
  UR_FUNCTION_COMMAND_BUFFER_APPEND_USM_ADVISE_EXP = 241,
  UR_FUNCTION_ENQUEUE_COMMAND_BUFFER_EXP = 242,
  UR_FUNCTION_COMMAND_BUFFER_UPDATE_SIGNAL_EVENT_EXP = 243,
  UR_FUNCTION_COMMAND_BUFFER_UPDATE_WAIT_EVENTS_EXP = 244,
  UR_FUNCTION_BINDLESS_IMAGES_MAP_EXTERNAL_LINEAR_MEMORY_EXP = 245,
  UR_FUNCTION_ENQUEUE_EVENTS_WAIT_WITH_BARRIER_EXT = 246,
  UR_FUNCTION_PHYSICAL_MEM_GET_INFO = 249,
  UR_FUNCTION_ENQUEUE_USM_DEVICE_ALLOC_EXP = 250,
  UR_FUNCTION_ENQUEUE_USM_SHARED_ALLOC_EXP = 251,
  UR_FUNCTION_ENQUEUE_USM_HOST_ALLOC_EXP = 252,
  UR_FUNCTION_ENQUEUE_USM_FREE_EXP = 253,
  UR_FUNCTION_USM_POOL_CREATE_EXP = 254,
  UR_FUNCTION_USM_POOL_DESTROY_EXP = 255,
  UR_FUNCTION_USM_POOL_GET_DEFAULT_DEVICE_POOL_EXP = 257,
  UR_FUNCTION_USM_POOL_SET_DEVICE_POOL_EXP = 259,
  UR_FUNCTION_USM_POOL_GET_DEVICE_POOL_EXP = 260,
  UR_FUNCTION_USM_POOL_TRIM_TO_EXP = 261,
  UR_FUNCTION_USM_POOL_GET_INFO_EXP = 262,
  UR_FUNCTION_COMMAND_BUFFER_APPEND_NATIVE_COMMAND_EXP = 263,
  UR_FUNCTION_COMMAND_BUFFER_GET_NATIVE_HANDLE_EXP = 264,
  UR_FUNCTION_USM_POOL_SET_INFO_EXP = 265,
  UR_FUNCTION_ADAPTER_SET_LOGGER_CALLBACK = 266,
  UR_FUNCTION_ADAPTER_SET_LOGGER_CALLBACK_LEVEL = 267,
  UR_FUNCTION_BINDLESS_IMAGES_GET_IMAGE_UNSAMPLED_HANDLE_SUPPORT_EXP = 268,
  UR_FUNCTION_BINDLESS_IMAGES_GET_IMAGE_SAMPLED_HANDLE_SUPPORT_EXP = 269,
  UR_FUNCTION_BINDLESS_IMAGES_GET_IMAGE_MEMORY_HANDLE_TYPE_SUPPORT_EXP = 270,
  UR_FUNCTION_BINDLESS_IMAGES_FREE_MAPPED_LINEAR_MEMORY_EXP = 271,
  UR_FUNCTION_KERNEL_SUGGEST_MAX_COOPERATIVE_GROUP_COUNT = 272,
  UR_FUNCTION_USM_CONTEXT_MEMCPY_EXP = 273,
  UR_FUNCTION_MEMORY_EXPORT_ALLOC_EXPORTABLE_MEMORY_EXP = 285,
  UR_FUNCTION_MEMORY_EXPORT_FREE_EXPORTABLE_MEMORY_EXP = 286,
  UR_FUNCTION_MEMORY_EXPORT_EXPORT_MEMORY_HANDLE_EXP = 287,
  UR_FUNCTION_BINDLESS_IMAGES_SUPPORTS_IMPORTING_HANDLE_TYPE_EXP = 288,
  UR_FUNCTION_IPC_GET_MEM_HANDLE_EXP = 289,
  UR_FUNCTION_IPC_PUT_MEM_HANDLE_EXP = 290,
  UR_FUNCTION_IPC_OPEN_MEM_HANDLE_EXP = 291,
  UR_FUNCTION_IPC_CLOSE_MEM_HANDLE_EXP = 292,
  UR_FUNCTION_DEVICE_WAIT_EXP = 293,
  UR_FUNCTION_PROGRAM_DYNAMIC_LINK_EXP = 294,
  UR_FUNCTION_ENQUEUE_KERNEL_LAUNCH_WITH_ARGS_EXP = 295,
  UR_FUNCTION_GRAPH_CREATE_EXP = 296,
  UR_FUNCTION_QUEUE_BEGIN_GRAPH_CAPTURE_EXP = 297,
  UR_FUNCTION_QUEUE_BEGIN_CAPTURE_INTO_GRAPH_EXP = 298,
  UR_FUNCTION_QUEUE_END_GRAPH_CAPTURE_EXP = 299,
  UR_FUNCTION_GRAPH_DESTROY_EXP = 302,
  UR_FUNCTION_GRAPH_EXECUTABLE_GRAPH_DESTROY_EXP = 303,
  UR_FUNCTION_QUEUE_IS_GRAPH_CAPTURE_ENABLED_EXP = 304,
  UR_FUNCTION_GRAPH_IS_EMPTY_EXP = 305,
  UR_FUNCTION_GRAPH_DUMP_CONTENTS_EXP = 306,
  UR_FUNCTION_GRAPH_INSTANTIATE_GRAPH_EXP = 307,
  UR_FUNCTION_ENQUEUE_GRAPH_EXP = 308,
  UR_FUNCTION_ENQUEUE_HOST_TASK_EXP = 309,
  UR_FUNCTION_COMMAND_BUFFER_APPEND_KERNEL_LAUNCH_WITH_ARGS_EXP = 310,
  UR_FUNCTION_KERNEL_GET_SUGGESTED_LOCAL_WORK_SIZE_WITH_ARGS = 311,
  UR_FUNCTION_USM_HOST_ALLOC_REGISTER_EXP = 312,
  UR_FUNCTION_USM_HOST_ALLOC_UNREGISTER_EXP = 313,
  UR_FUNCTION_QUEUE_GET_GRAPH_EXP = 314,
  UR_FUNCTION_GRAPH_SET_DESTRUCTION_CALLBACK_EXP = 315,
  UR_FUNCTION_IPC_GET_PHYS_MEM_HANDLE_EXP = 316,
  UR_FUNCTION_IPC_PUT_PHYS_MEM_HANDLE_EXP = 317,
  UR_FUNCTION_IPC_OPEN_PHYS_MEM_HANDLE_EXP = 318,
  UR_FUNCTION_IPC_CLOSE_PHYS_MEM_HANDLE_EXP = 319,
  UR_FUNCTION_GRAPH_GET_NATIVE_HANDLE_EXP = 320,
  UR_FUNCTION_GRAPH_EXECUTABLE_GRAPH_GET_NATIVE_HANDLE_EXP = 321,
  UR_FUNCTION_EVENT_CREATE_EXP = 322,
  UR_FUNCTION_IPC_GET_EVENT_HANDLE_EXP = 323,
  UR_FUNCTION_IPC_PUT_EVENT_HANDLE_EXP = 324,
  UR_FUNCTION_IPC_OPEN_EVENT_HANDLE_EXP = 325,
  UR_FUNCTION_GRAPH_GET_ID_EXP = 326,
  UR_FUNCTION_FORCE_UINT32 = 2147483647,
} ur_function_t;

typedef enum ur_backend_t {
  UR_BACKEND_UNKNOWN = 0,
  UR_BACKEND_LEVEL_ZERO = 1,
  UR_BACKEND_OPENCL = 2,
  UR_BACKEND_CUDA = 3,
  UR_BACKEND_HIP = 4,
  UR_BACKEND_NATIVE_CPU = 5,
  UR_BACKEND_OFFLOAD = 256,
  UR_BACKEND_FORCE_UINT32 = 2147483647,
} ur_backend_t;

/// The bits of `ur_device_init_flags_t`.
typedef enum ur_device_init_flag_t {
  UR_DEVICE_INIT_FLAG_GPU = 1,
  UR_DEVICE_INIT_FLAG_CPU = 2,
  UR_DEVICE_INIT_FLAG_FPGA = 4,
  UR_DEVICE_INIT_FLAG_MCA = 8,
  UR_DEVICE_INIT_FLAG_VPU = 16,
  UR_DEVICE_INIT_FLAG_FORCE_UINT32 = 2147483647,
} ur_device_init_flag_t;

/// The bits of `ur_device_affinity_domain_flags_t`.
typedef enum ur_device_affinity_domain_flag_t {
  UR_DEVICE_AFFINITY_DOMAIN_FLAG_NUMA = 1,
  UR_DEVICE_AFFINITY_DOMAIN_FLAG_L4_CACHE = 2,
  UR_DEVICE_AFFINITY_DOMAIN_FLAG_L3_CACHE = 4,
  UR_DEVICE_AFFINITY_DOMAIN_FLAG_L2_CACHE = 8,
  UR_DEVICE_AFFINITY_DOMAIN_FLAG_L1_CACHE = 16,
  UR_DEVICE_AFFINITY_DOMAIN_FLAG_NEXT_PARTITIONABLE = 32,
  UR_DEVICE_AFFINITY_DOMAIN_FLAG_FORCE_UINT32 = 2147483647,
} ur_device_affinity_domain_flag_t;

/// The bits of `ur_device_fp_capability_flags_t`.
typedef enum ur_device_fp_capability_flag_t {
  UR_DEVICE_FP_CAPABILITY_FLAG_CORRECTLY_ROUNDED_DIVIDE_SQRT = 1,
  UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_NEAREST = 2,
  UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_ZERO = 4,
  UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_INF = 8,
  UR_DEVICE_FP_CAPABILITY_FLAG_INF_NAN = 16,
  UR_DEVICE_FP_CAPABILITY_FLAG_DENORM = 32,
  UR_DEVICE_FP_CAPABILITY_FLAG_FMA = 64,
  UR_DEVICE_FP_CAPABILITY_FLAG_SOFT_FLOAT = 128,
  UR_DEVICE_FP_CAPABILITY_FLAG_FORCE_UINT32 = 2147483647,
} ur_device_fp_capability_flag_t;

typedef enum ur_device_mem_cache_type_t {
  UR_DEVICE_MEM_CACHE_TYPE_NONE = 0,
  UR_DEVICE_MEM_CACHE_TYPE_READ_ONLY_CACHE = 1,
  UR_DEVICE_MEM_CACHE_TYPE_READ_WRITE_CACHE = 2,
  UR_DEVICE_MEM_CACHE_TYPE_FORCE_UINT32 = 2147483647,
} ur_device_mem_cache_type_t;

typedef enum ur_device_local_mem_type_t {
  UR_DEVICE_LOCAL_MEM_TYPE_NONE = 0,
  UR_DEVICE_LOCAL_MEM_TYPE_LOCAL = 1,
  UR_DEVICE_LOCAL_MEM_TYPE_GLOBAL = 2,
  UR_DEVICE_LOCAL_MEM_TYPE_FORCE_UINT32 = 2147483647,
} ur_device_local_mem_type_t;

/// The bits of `ur_device_exec_capability_flags_t`.
typedef enum ur_device_exec_capability_flag_t {
  UR_DEVICE_EXEC_CAPABILITY_FLAG_KERNEL = 1,
  UR_DEVICE_EXEC_CAPABILITY_FLAG_NATIVE_KERNEL = 2,
  UR_DEVICE_EXEC_CAPABILITY_FLAG_FORCE_UINT32 = 2147483647,
} ur_device_exec_capability_flag_t;

/// The bits of `ur_memory_order_capability_flags_t`.
typedef enum ur_memory_order_capability_flag_t {
  UR_MEMORY_ORDER_CAPABILITY_FLAG_RELAXED = 1,
  UR_MEMORY_ORDER_CAPABILITY_FLAG_ACQUIRE = 2,
  UR_MEMORY_ORDER_CAPABILITY_FLAG_RELEASE = 4,
  UR_MEMORY_ORDER_CAPABILITY_FLAG_ACQ_REL = 8,
  UR_MEMORY_ORDER_CAPABILITY_FLAG_SEQ_CST = 16,
  UR_MEMORY_ORDER_CAPABILITY_FLAG_FORCE_UINT32 = 2147483647,
} ur_memory_order_capability_flag_t;

/// The bits of `ur_memory_scope_capability_flags_t`.
typedef enum ur_memory_scope_capability_flag_t {
  UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_ITEM = 1,
  UR_MEMORY_SCOPE_CAPABILITY_FLAG_SUB_GROUP = 2,
  UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_GROUP = 4,
  UR_MEMORY_SCOPE_CAPABILITY_FLAG_DEVICE = 8,
  UR_MEMORY_SCOPE_CAPABILITY_FLAG_SYSTEM = 16,
  UR_MEMORY_SCOPE_CAPABILITY_FLAG_FORCE_UINT32 = 2147483647,
} ur_memory_scope_capability_flag_t;

/// The bits of `ur_device_usm_access_capability_flags_t`.
typedef enum ur_device_usm_access_capability_flag_t {
  UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ACCESS = 1,
  UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_ACCESS = 2,
  UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_CONCURRENT_ACCESS = 4,
  UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_CONCURRENT_ACCESS = 8,
  UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_FORCE_UINT32 = 2147483647,
} ur_device_usm_access_capability_flag_t;

/// The bits of `ur_device_throttle_reasons_flags_t`.
typedef enum ur_device_throttle_reasons_flag_t {
  UR_DEVICE_THROTTLE_REASONS_FLAG_POWER_CAP = 1,
  UR_DEVICE_THROTTLE_REASONS_FLAG_CURRENT_LIMIT = 2,
  UR_DEVICE_THROTTLE_REASONS_FLAG_THERMAL_LIMIT = 4,
  UR_DEVICE_THROTTLE_REASONS_FLAG_PSU_ALERT = 8,
  UR_DEVICE_THROTTLE_REASONS_FLAG_SW_RANGE = 16,
  UR_DEVICE_THROTTLE_REASONS_FLAG_HW_RANGE = 32,
  UR_DEVICE_THROTTLE_REASONS_FLAG_OTHER = 64,
  UR_DEVICE_THROTTLE_REASONS_FLAG_FORCE_UINT32 = 2147483647,
} ur_device_throttle_reasons_flag_t;

/// The bits of `ur_kernel_launch_properties_flags_t`.
typedef enum ur_kernel_launch_properties_flag_t {
  UR_KERNEL_LAUNCH_PROPERTIES_FLAG_COOPERATIVE = 1,
  UR_KERNEL_LAUNCH_PROPERTIES_FLAG_CLUSTER_DIMENSION = 2,
  UR_KERNEL_LAUNCH_PROPERTIES_FLAG_WORK_GROUP_MEMORY = 4,
  UR_KERNEL_LAUNCH_PROPERTIES_FLAG_OPPORTUNISTIC_QUEUE_SERIALIZE = 8,
  UR_KERNEL_LAUNCH_PROPERTIES_FLAG_FORCE_UINT32 = 2147483647,
} ur_kernel_launch_properties_flag_t;

/// The bits of `ur_exp_device_2d_block_array_capability_flags_t`.
typedef enum ur_exp_device_2d_block_array_capability_flag_t {
  UR_EXP_DEVICE_2D_BLOCK_ARRAY_CAPABILITY_FLAG_LOAD = 1,
  UR_EXP_DEVICE_2D_BLOCK_ARRAY_CAPABILITY_FLAG_STORE = 2,
  UR_EXP_DEVICE_2D_BLOCK_ARRAY_CAPABILITY_FLAG_FORCE_UINT32 = 2147483647,
} ur_exp_device_2d_block_array_capability_flag_t;

/// The bits of `ur_context_flags_t`.
typedef enum ur_context_flag_t {
  UR_CONTEXT_FLAG_TBD = 1,
  UR_CONTEXT_FLAG_FORCE_UINT32 = 2147483647,
} ur_context_flag_t;

/// The bits of `ur_mem_flags_t`.
typedef enum ur_mem_flag_t {
  UR_MEM_FLAG_READ_WRITE = 1,
  UR_MEM_FLAG_WRITE_ONLY = 2,
  UR_MEM_FLAG_READ_ONLY = 4,
  UR_MEM_FLAG_USE_HOST_POINTER = 8,
  UR_MEM_FLAG_ALLOC_HOST_POINTER = 16,
  UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER = 32,
  UR_MEM_FLAG_FORCE_UINT32 = 2147483647,
} ur_mem_flag_t;

/// The bits of `ur_usm_host_mem_flags_t`.
typedef enum ur_usm_host_mem_flag_t {
  UR_USM_HOST_MEM_FLAG_INITIAL_PLACEMENT = 1,
  UR_USM_HOST_MEM_FLAG_FORCE_UINT32 = 2147483647,
} ur_usm_host_mem_flag_t;

/// The bits of `ur_usm_device_mem_flags_t`.
typedef enum ur_usm_device_mem_flag_t {
  UR_USM_DEVICE_MEM_FLAG_WRITE_COMBINED = 1,
  UR_USM_DEVICE_MEM_FLAG_INITIAL_PLACEMENT = 2,
  UR_USM_DEVICE_MEM_FLAG_DEVICE_READ_ONLY = 4,
  UR_USM_DEVICE_MEM_FLAG_FORCE_UINT32 = 2147483647,
} ur_usm_device_mem_flag_t;

/// The bits of `ur_usm_pool_flags_t`.
typedef enum ur_usm_pool_flag_t {
  UR_USM_POOL_FLAG_ZERO_INITIALIZE_BLOCK = 1,
  UR_USM_POOL_FLAG_USE_NATIVE_MEMORY_POOL_EXP = 2,
  UR_USM_POOL_FLAG_READ_ONLY_EXP = 4,
  UR_USM_POOL_FLAG_FORCE_UINT32 = 2147483647,
} ur_usm_pool_flag_t;

typedef enum ur_usm_type_t {
  UR_USM_TYPE_UNKNOWN = 0,
  UR_USM_TYPE_HOST = 1,
  UR_USM_TYPE_DEVICE = 2,
  UR_USM_TYPE_SHARED = 3,
  UR_USM_TYPE_FORCE_UINT32 = 2147483647,
} ur_usm_type_t;

/// The bits of `ur_usm_advice_flags_t`.
typedef enum ur_usm_advice_flag_t {
  UR_USM_ADVICE_FLAG_DEFAULT = 1,
  UR_USM_ADVICE_FLAG_SET_READ_MOSTLY = 2,
  UR_USM_ADVICE_FLAG_CLEAR_READ_MOSTLY = 4,
  UR_USM_ADVICE_FLAG_SET_PREFERRED_LOCATION = 8,
  UR_USM_ADVICE_FLAG_CLEAR_PREFERRED_LOCATION = 16,
  UR_USM_ADVICE_FLAG_SET_NON_ATOMIC_MOSTLY = 32,
  UR_USM_ADVICE_FLAG_CLEAR_NON_ATOMIC_MOSTLY = 64,
  UR_USM_ADVICE_FLAG_BIAS_CACHED = 128,
  UR_USM_ADVICE_FLAG_BIAS_UNCACHED = 256,
  UR_USM_ADVICE_FLAG_SET_ACCESSED_BY_DEVICE = 512,
  UR_USM_ADVICE_FLAG_CLEAR_ACCESSED_BY_DEVICE = 1024,
  UR_USM_ADVICE_FLAG_SET_ACCESSED_BY_HOST = 2048,
  UR_USM_ADVICE_FLAG_CLEAR_ACCESSED_BY_HOST = 4096,
  UR_USM_ADVICE_FLAG_SET_PREFERRED_LOCATION_HOST = 8192,
  UR_USM_ADVICE_FLAG_CLEAR_PREFERRED_LOCATION_HOST = 16384,
  UR_USM_ADVICE_FLAG_SET_NON_COHERENT_MEMORY = 32768,
  UR_USM_ADVICE_FLAG_CLEAR_NON_COHERENT_MEMORY = 65536,
  UR_USM_ADVICE_FLAG_FORCE_UINT32 = 2147483647,
} ur_usm_advice_flag_t;

/// The bits of `ur_virtual_mem_access_flags_t`.
typedef enum ur_virtual_mem_access_flag_t {
  UR_VIRTUAL_MEM_ACCESS_FLAG_NONE = 1,
  UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE = 2,
  UR_VIRTUAL_MEM_ACCESS_FLAG_READ_ONLY = 4,
  UR_VIRTUAL_MEM_ACCESS_FLAG_FORCE_UINT32 = 2147483647,
} ur_virtual_mem_access_flag_t;

/// The bits of `ur_physical_mem_flags_t`.
typedef enum ur_physical_mem_flag_t {
  UR_PHYSICAL_MEM_FLAG_ENABLE_IPC = 2,
  UR_PHYSICAL_MEM_FLAG_FORCE_UINT32 = 2147483647,
} ur_physical_mem_flag_t;

typedef enum ur_program_build_status_t {
  UR_PROGRAM_BUILD_STATUS_NONE = 0,
  UR_PROGRAM_BUILD_STATUS_ERROR = 1,
  UR_PROGRAM_BUILD_STATUS_SUCCESS = 2,
  UR_PROGRAM_BUILD_STATUS_IN_PROGRESS = 3,
  UR_PROGRAM_BUILD_STATUS_FORCE_UINT32 = 2147483647,
} ur_program_build_status_t;

typedef enum ur_program_binary_type_t {
  UR_PROGRAM_BINARY_TYPE_NONE = 0,
  UR_PROGRAM_BINARY_TYPE_COMPILED_OBJECT = 1,
  UR_PROGRAM_BINARY_TYPE_LIBRARY = 2,
  UR_PROGRAM_BINARY_TYPE_EXECUTABLE = 3,
  UR_PROGRAM_BINARY_TYPE_FORCE_UINT32 = 2147483647,
} ur_program_binary_type_t;

/// The bits of `ur_exp_program_flags_t`.
typedef enum ur_exp_program_flag_t {
  UR_EXP_PROGRAM_FLAG_ALLOW_UNRESOLVED_SYMBOLS = 1,
  UR_EXP_PROGRAM_FLAG_FORCE_UINT32 = 2147483647,
} ur_exp_program_flag_t;

/// The bits of `ur_queue_flags_t`.
typedef enum ur_queue_flag_t {
  UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE = 1,
  UR_QUEUE_FLAG_PROFILING_ENABLE = 2,
  UR_QUEUE_FLAG_ON_DEVICE = 4,
  UR_QUEUE_FLAG_ON_DEVICE_DEFAULT = 8,
  UR_QUEUE_FLAG_DISCARD_EVENTS = 16,
  UR_QUEUE_FLAG_PRIORITY_LOW = 32,
  UR_QUEUE_FLAG_PRIORITY_HIGH = 64,
  UR_QUEUE_FLAG_SUBMISSION_BATCHED = 128,
  UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE = 256,
  UR_QUEUE_FLAG_USE_DEFAULT_STREAM = 512,
  UR_QUEUE_FLAG_SYNC_WITH_DEFAULT_STREAM = 1024,
  UR_QUEUE_FLAG_LOW_POWER_EVENTS_SUPPORT_EXP = 2048,
  UR_QUEUE_FLAG_FORCE_UINT32 = 2147483647,
} ur_queue_flag_t;

typedef enum ur_command_t {
  UR_COMMAND_KERNEL_LAUNCH = 0,
  UR_COMMAND_EVENTS_WAIT = 1,
  UR_COMMAND_EVENTS_WAIT_WITH_BARRIER = 2,
  UR_COMMAND_MEM_BUFFER_READ = 3,
  UR_COMMAND_MEM_BUFFER_WRITE = 4,
  UR_COMMAND_MEM_BUFFER_READ_RECT = 5,
  UR_COMMAND_MEM_BUFFER_WRITE_RECT = 6,
  UR_COMMAND_MEM_BUFFER_COPY = 7,
  UR_COMMAND_MEM_BUFFER_COPY_RECT = 8,
  UR_COMMAND_MEM_BUFFER_FILL = 9,
  UR_COMMAND_MEM_IMAGE_READ = 10,
  UR_COMMAND_MEM_IMAGE_WRITE = 11,
  UR_COMMAND_MEM_IMAGE_COPY = 12,
  UR_COMMAND_MEM_BUFFER_MAP = 14,
  UR_COMMAND_MEM_UNMAP = 16,
  UR_COMMAND_USM_FILL = 17,
  UR_COMMAND_USM_MEMCPY = 18,
  UR_COMMAND_USM_PREFETCH = 19,
  UR_COMMAND_USM_ADVISE = 20,
  UR_COMMAND_USM_FILL_2D = 21,
  UR_COMMAND_USM_MEMCPY_2D = 22,
  UR_COMMAND_DEVICE_GLOBAL_VARIABLE_WRITE = 23,
  UR_COMMAND_DEVICE_GLOBAL_VARIABLE_READ = 24,
  UR_COMMAND_READ_HOST_PIPE = 25,
  UR_COMMAND_WRITE_HOST_PIPE = 26,
  UR_COMMAND_ENQUEUE_COMMAND_BUFFER_EXP = 4096,
  UR_COMMAND_EXTERNAL_SEMAPHORE_WAIT_EXP = 8192,
  UR_COMMAND_EXTERNAL_SEMAPHORE_SIGNAL_EXP = 8193,
  UR_COMMAND_TIMESTAMP_RECORDING_EXP = 8194,
  UR_COMMAND_ENQUEUE_NATIVE_EXP = 8196,
  UR_COMMAND_ENQUEUE_USM_DEVICE_ALLOC_EXP = 8272,
  UR_COMMAND_ENQUEUE_USM_SHARED_ALLOC_EXP = 8273,
  UR_COMMAND_ENQUEUE_USM_HOST_ALLOC_EXP = 8274,
  UR_COMMAND_ENQUEUE_USM_FREE_EXP = 8275,
  UR_COMMAND_ENQUEUE_GRAPH_EXP = 8448,
  UR_COMMAND_HOST_TASK_EXP = 8704,
  UR_COMMAND_FORCE_UINT32 = 2147483647,
} ur_command_t;

typedef enum ur_event_status_t {
  UR_EVENT_STATUS_COMPLETE = 0,
  UR_EVENT_STATUS_RUNNING = 1,
  UR_EVENT_STATUS_SUBMITTED = 2,
  UR_EVENT_STATUS_QUEUED = 3,
  UR_EVENT_STATUS_ERROR = 4,
  UR_EVENT_STATUS_FORCE_UINT32 = 2147483647,
} ur_event_status_t;

/// The bits of `ur_exp_event_flags_t`.
typedef enum ur_exp_event_flag_t {
  UR_EXP_EVENT_FLAG_ENABLE_PROFILING = 1,
  UR_EXP_EVENT_FLAG_IPC_EXP = 2,
  UR_EXP_EVENT_FLAG_FORCE_UINT32 = 2147483647,
} ur_exp_event_flag_t;

/// The bits of `ur_kernel_launch_flags_t`.
typedef enum ur_kernel_launch_flag_t {
  UR_KERNEL_LAUNCH_FLAG_COOPERATIVE = 1,
  UR_KERNEL_LAUNCH_FLAG_OPPORTUNISTIC_QUEUE_SERIALIZE = 2,
  UR_KERNEL_LAUNCH_FLAG_FORCE_UINT32 = 2147483647,
} ur_kernel_launch_flag_t;

/// The bits of `ur_map_flags_t`.
typedef enum ur_map_flag_t {
  UR_MAP_FLAG_READ = 1,
  UR_MAP_FLAG_WRITE = 2,
  UR_MAP_FLAG_WRITE_INVALIDATE_REGION = 4,
  UR_MAP_FLAG_FORCE_UINT32 = 2147483647,
} ur_map_flag_t;

/// The bits of `ur_usm_migration_flags_t`.
typedef enum ur_usm_migration_flag_t {
  UR_USM_MIGRATION_FLAG_HOST_TO_DEVICE = 1,
  UR_USM_MIGRATION_FLAG_DEVICE_TO_HOST = 2,
  UR_USM_MIGRATION_FLAG_FORCE_UINT32 = 2147483647,
} ur_usm_migration_flag_t;

typedef enum ur_kernel_cache_config_t {
  UR_KERNEL_CACHE_CONFIG_DEFAULT = 0,
  UR_KERNEL_CACHE_CONFIG_LARGE_SLM = 1,
  UR_KERNEL_CACHE_CONFIG_LARGE_DATA = 2,
  UR_KERNEL_CACHE_CONFIG_FORCE_UINT32 = 2147483647,
} ur_kernel_cache_config_t;

/// The bits of `ur_exp_async_usm_alloc_flags_t`.
typedef enum ur_exp_async_usm_alloc_flag_t {
  UR_EXP_ASYNC_USM_ALLOC_FLAG_TBD = 1,
  UR_EXP_ASYNC_USM_ALLOC_FLAG_FORCE_UINT32 = 2147483647,
} ur_exp_async_usm_alloc_flag_t;

/// The bits of `ur_exp_image_copy_flags_t`.
typedef enum ur_exp_image_copy_flag_t {
  UR_EXP_IMAGE_COPY_FLAG_HOST_TO_DEVICE = 1,
  UR_EXP_IMAGE_COPY_FLAG_DEVICE_TO_HOST = 2,
  UR_EXP_IMAGE_COPY_FLAG_DEVICE_TO_DEVICE = 4,
  UR_EXP_IMAGE_COPY_FLAG_HOST_TO_HOST = 8,
  UR_EXP_IMAGE_COPY_FLAG_FORCE_UINT32 = 2147483647,
} ur_exp_image_copy_flag_t;

typedef enum ur_exp_sampler_cubemap_filter_mode_t {
  UR_EXP_SAMPLER_CUBEMAP_FILTER_MODE_DISJOINTED = 0,
  UR_EXP_SAMPLER_CUBEMAP_FILTER_MODE_SEAMLESS = 1,
  UR_EXP_SAMPLER_CUBEMAP_FILTER_MODE_FORCE_UINT32 = 2147483647,
} ur_exp_sampler_cubemap_filter_mode_t;

/// The bits of `ur_exp_usm_host_alloc_register_flags_t`.
typedef enum ur_exp_usm_host_alloc_register_flag_t {
  UR_EXP_USM_HOST_ALLOC_REGISTER_FLAG_READ_ONLY = 1,
  UR_EXP_USM_HOST_ALLOC_REGISTER_FLAG_FORCE_UINT32 = 2147483647,
} ur_exp_usm_host_alloc_register_flag_t;

/// The bits of `ur_device_command_buffer_update_capability_flags_t`.
typedef enum ur_device_command_buffer_update_capability_flag_t {
  UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_ARGUMENTS = 1,
  UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_LOCAL_WORK_SIZE = 2,
  UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_GLOBAL_WORK_SIZE = 4,
  UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_GLOBAL_WORK_OFFSET = 8,
  UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_HANDLE = 16,
  UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_EVENTS = 32,
  UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_FORCE_UINT32 = 2147483647,
} ur_device_command_buffer_update_capability_flag_t;

typedef enum ur_exp_command_buffer_command_info_t {
  /// Answer: `uint32_t`.
  UR_EXP_COMMAND_BUFFER_COMMAND_INFO_REFERENCE_COUNT = 0,
  UR_EXP_COMMAND_BUFFER_COMMAND_INFO_FORCE_UINT32 = 2147483647,
} ur_exp_command_buffer_command_info_t;

/// The bits of `ur_exp_host_task_flags_t`.
typedef enum ur_exp_host_task_flag_t {
  UR_EXP_HOST_TASK_FLAG_TBD = 1,
  UR_EXP_HOST_TASK_FLAG_FORCE_UINT32 = 2147483647,
} ur_exp_host_task_flag_t;

/// The bits of `ur_exp_enqueue_ext_flags_t`.
typedef enum ur_exp_enqueue_ext_flag_t {
  UR_EXP_ENQUEUE_EXT_FLAG_LOW_POWER_EVENTS_SUPPORT = 2048,
  UR_EXP_ENQUEUE_EXT_FLAG_FORCE_UINT32 = 2147483647,
} ur_exp_enqueue_ext_flag_t;

/// The bits of `ur_exp_enqueue_native_command_flags_t`.
typedef enum ur_exp_enqueue_native_command_flag_t {
  UR_EXP_ENQUEUE_NATIVE_COMMAND_FLAG_TBD = 1,
  UR_EXP_ENQUEUE_NATIVE_COMMAND_FLAG_FORCE_UINT32 = 2147483647,
} ur_exp_enqueue_native_command_flag_t;

typedef struct ur_adapter_handle_t_ ur_adapter_handle_t_;

typedef struct ur_context_handle_t_ ur_context_handle_t_;

typedef struct ur_device_handle_t_ ur_device_handle_t_;

typedef struct ur_event_handle_t_ ur_event_handle_t_;

typedef struct ur_exp_command_buffer_command_handle_t_ ur_exp_command_buffer_command_handle_t_;

typedef struct ur_exp_command_buffer_handle_t_ ur_exp_command_buffer_handle_t_;

typedef struct ur_exp_executable_graph_handle_t_ ur_exp_executable_graph_handle_t_;

typedef struct ur_exp_external_mem_handle_t_ ur_exp_external_mem_handle_t_;

typedef struct ur_exp_external_semaphore_handle_t_ ur_exp_external_semaphore_handle_t_;

typedef struct ur_exp_graph_handle_t_ ur_exp_graph_handle_t_;

typedef struct ur_kernel_handle_t_ ur_kernel_handle_t_;

typedef struct ur_loader_config_handle_t_ ur_loader_config_handle_t_;

/// A pointer to each argument of `urLoaderTearDown`.
typedef struct ur_loader_tear_down_params_t ur_loader_tear_down_params_t;

typedef struct ur_mem_handle_t_ ur_mem_handle_t_;

typedef struct ur_physical_mem_handle_t_ ur_physical_mem_handle_t_;

typedef struct ur_platform_handle_t_ ur_platform_handle_t_;

typedef struct ur_program_handle_t_ ur_program_handle_t_;

typedef struct ur_queue_handle_t_ ur_queue_handle_t_;

typedef struct ur_sampler_handle_t_ ur_sampler_handle_t_;

typedef struct ur_usm_pool_handle_t_ ur_usm_pool_handle_t_;

typedef struct ur_loader_config_handle_t_ *ur_loader_config_handle_t;

typedef struct ur_code_location_t {
  const char *functionName;
  const char *sourceFile;
  uint32_t lineNumber;
  uint32_t columnNumber;
} ur_code_location_t;

typedef struct ur_code_location_t (*ur_code_location_callback_t)(void *pUserData);

typedef uint8_t ur_bool_t;

typedef uint32_t ur_device_init_flags_t;

typedef struct ur_adapter_handle_t_ *ur_adapter_handle_t;

typedef void (*ur_logger_callback_t)(enum ur_logger_level_t level,
                                     const char *pLoggerMsg,
                                     void *pUserData);

typedef struct ur_platform_handle_t_ *ur_platform_handle_t;

typedef size_t ur_native_handle_t;

/// `stype` must be `UR_STRUCTURE_TYPE_PLATFORM_NATIVE_PROPERTIES`.
typedef struct ur_platform_native_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  bool isNativeHandleOwned;
} ur_platform_native_properties_t;

typedef struct ur_device_handle_t_ *ur_device_handle_t;

typedef uint32_t ur_device_affinity_domain_flags_t;

typedef union ur_device_partition_value_t {
  uint32_t equally;
  uint32_t count;
  ur_device_affinity_domain_flags_t affinity_domain;
} ur_device_partition_value_t;

typedef struct ur_device_partition_property_t {
  enum ur_device_partition_t type;
  union ur_device_partition_value_t value;
} ur_device_partition_property_t;

/// `stype` must be `UR_STRUCTURE_TYPE_DEVICE_PARTITION_PROPERTIES`.
typedef struct ur_device_partition_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  const struct ur_device_partition_property_t *pProperties;
  size_t PropCount;
} ur_device_partition_properties_t;

/// `stype` must be `UR_STRUCTURE_TYPE_DEVICE_BINARY`.
typedef struct ur_device_binary_t {
  enum ur_structure_type_t stype;
  const void *pNext;
  const char *pDeviceTargetSpec;
} ur_device_binary_t;

/// `stype` must be `UR_STRUCTURE_TYPE_DEVICE_NATIVE_PROPERTIES`.
typedef struct ur_device_native_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  bool isNativeHandleOwned;
} ur_device_native_properties_t;

typedef uint32_t ur_context_flags_t;

/// `stype` must be `UR_STRUCTURE_TYPE_CONTEXT_PROPERTIES`.
typedef struct ur_context_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  ur_context_flags_t flags;
} ur_context_properties_t;

typedef struct ur_context_handle_t_ *ur_context_handle_t;

/// `stype` must be `UR_STRUCTURE_TYPE_CONTEXT_NATIVE_PROPERTIES`.
typedef struct ur_context_native_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  bool isNativeHandleOwned;
} ur_context_native_properties_t;

typedef void (*ur_context_extended_deleter_t)(void *pUserData);

typedef uint32_t ur_mem_flags_t;

typedef struct ur_image_format_t {
  enum ur_image_channel_order_t channelOrder;
  enum ur_image_channel_type_t channelType;
} ur_image_format_t;

/// `stype` must be `UR_STRUCTURE_TYPE_IMAGE_DESC`.
typedef struct ur_image_desc_t {
  enum ur_structure_type_t stype;
  const void *pNext;
  enum ur_mem_type_t type;
  size_t width;
  size_t height;
  size_t depth;
  size_t arraySize;
  size_t rowPitch;
  size_t slicePitch;
  uint32_t numMipLevel;
  uint32_t numSamples;
} ur_image_desc_t;

typedef struct ur_mem_handle_t_ *ur_mem_handle_t;

/// `stype` must be `UR_STRUCTURE_TYPE_BUFFER_PROPERTIES`.
typedef struct ur_buffer_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  void *pHost;
} ur_buffer_properties_t;

/// `stype` must be `UR_STRUCTURE_TYPE_BUFFER_REGION`.
typedef struct ur_buffer_region_t {
  enum ur_structure_type_t stype;
  const void *pNext;
  size_t origin;
  size_t size;
} ur_buffer_region_t;

/// `stype` must be `UR_STRUCTURE_TYPE_MEM_NATIVE_PROPERTIES`.
typedef struct ur_mem_native_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  bool isNativeHandleOwned;
} ur_mem_native_properties_t;

/// `stype` must be `UR_STRUCTURE_TYPE_SAMPLER_DESC`.
typedef struct ur_sampler_desc_t {
  enum ur_structure_type_t stype;
  const void *pNext;
  bool normalizedCoords;
  enum ur_sampler_addressing_mode_t addressingMode;
  enum ur_sampler_filter_mode_t filterMode;
} ur_sampler_desc_t;

typedef struct ur_sampler_handle_t_ *ur_sampler_handle_t;

/// `stype` must be `UR_STRUCTURE_TYPE_SAMPLER_NATIVE_PROPERTIES`.
typedef struct ur_sampler_native_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  bool isNativeHandleOwned;
} ur_sampler_native_properties_t;

typedef uint32_t ur_usm_advice_flags_t;

/// `stype` must be `UR_STRUCTURE_TYPE_USM_DESC`.
typedef struct ur_usm_desc_t {
  enum ur_structure_type_t stype;
  const void *pNext;
  ur_usm_advice_flags_t hints;
  uint32_t align;
} ur_usm_desc_t;

typedef struct ur_usm_pool_handle_t_ *ur_usm_pool_handle_t;

typedef uint32_t ur_usm_pool_flags_t;

/// `stype` must be `UR_STRUCTURE_TYPE_USM_POOL_DESC`.
typedef struct ur_usm_pool_desc_t {
  enum ur_structure_type_t stype;
  const void *pNext;
  ur_usm_pool_flags_t flags;
} ur_usm_pool_desc_t;

typedef struct ur_physical_mem_handle_t_ *ur_physical_mem_handle_t;

typedef uint32_t ur_virtual_mem_access_flags_t;

typedef uint32_t ur_physical_mem_flags_t;

/// `stype` must be `UR_STRUCTURE_TYPE_PHYSICAL_MEM_PROPERTIES`.
typedef struct ur_physical_mem_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  ur_physical_mem_flags_t flags;
} ur_physical_mem_properties_t;

typedef union ur_program_metadata_value_t {
  uint32_t data32;
  uint64_t data64;
  char *pString;
  void *pData;
} ur_program_metadata_value_t;

typedef struct ur_program_metadata_t {
  const char *pName;
  enum ur_program_metadata_type_t type;
  size_t size;
  union ur_program_metadata_value_t value;
} ur_program_metadata_t;

/// `stype` must be `UR_STRUCTURE_TYPE_PROGRAM_PROPERTIES`.
typedef struct ur_program_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  uint32_t count;
  const struct ur_program_metadata_t *pMetadatas;
} ur_program_properties_t;

typedef struct ur_program_handle_t_ *ur_program_handle_t;

typedef struct ur_specialization_constant_info_t {
  uint32_t id;
  size_t size;
  const void *pValue;
} ur_specialization_constant_info_t;

/// `stype` must be `UR_STRUCTURE_TYPE_PROGRAM_NATIVE_PROPERTIES`.
typedef struct ur_program_native_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  bool isNativeHandleOwned;
} ur_program_native_properties_t;

typedef uint32_t ur_exp_program_flags_t;

typedef struct ur_queue_handle_t_ *ur_queue_handle_t;

typedef uint32_t ur_queue_flags_t;

/// `stype` must be `UR_STRUCTURE_TYPE_QUEUE_PROPERTIES`.
typedef struct ur_queue_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  ur_queue_flags_t flags;
} ur_queue_properties_t;

/// `stype` must be `UR_STRUCTURE_TYPE_QUEUE_NATIVE_DESC`.
typedef struct ur_queue_native_desc_t {
  enum ur_structure_type_t stype;
  const void *pNext;
  void *pNativeData;
} ur_queue_native_desc_t;

/// `stype` must be `UR_STRUCTURE_TYPE_QUEUE_NATIVE_PROPERTIES`.
typedef struct ur_queue_native_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  bool isNativeHandleOwned;
} ur_queue_native_properties_t;

typedef struct ur_event_handle_t_ *ur_event_handle_t;

/// `stype` must be `UR_STRUCTURE_TYPE_EVENT_NATIVE_PROPERTIES`.
typedef struct ur_event_native_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  bool isNativeHandleOwned;
} ur_event_native_properties_t;

typedef void (*ur_event_callback_t)(ur_event_handle_t hEvent,
                                    enum ur_execution_info_t execStatus,
                                    void *pUserData);

typedef uint32_t ur_exp_event_flags_t;

/// `stype` must be `UR_STRUCTURE_TYPE_EXP_EVENT_DESC`.
typedef struct ur_exp_event_desc_t {
  enum ur_structure_type_t stype;
  const void *pNext;
  ur_exp_event_flags_t flags;
} ur_exp_event_desc_t;

typedef uint32_t ur_usm_migration_flags_t;

typedef struct ur_rect_offset_t {
  uint64_t x;
  uint64_t y;
  uint64_t z;
} ur_rect_offset_t;

typedef struct ur_rect_region_t {
  uint64_t width;
  uint64_t height;
  uint64_t depth;
} ur_rect_region_t;

typedef uint32_t ur_map_flags_t;

typedef struct ur_kernel_handle_t_ *ur_kernel_handle_t;

typedef struct ur_exp_kernel_arg_mem_obj_tuple_t {
  ur_mem_handle_t hMem;
  ur_mem_flags_t flags;
} ur_exp_kernel_arg_mem_obj_tuple_t;

typedef union ur_exp_kernel_arg_value_t {
  const void *value;
  const void *pointer;
  struct ur_exp_kernel_arg_mem_obj_tuple_t memObjTuple;
  ur_sampler_handle_t sampler;
} ur_exp_kernel_arg_value_t;

/// `stype` must be `UR_STRUCTURE_TYPE_EXP_KERNEL_ARG_PROPERTIES`.
typedef struct ur_exp_kernel_arg_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  enum ur_exp_kernel_arg_type_t type;
  uint32_t index;
  size_t size;
  union ur_exp_kernel_arg_value_t value;
} ur_exp_kernel_arg_properties_t;

typedef uint32_t ur_kernel_launch_flags_t;

/// `stype` must be `UR_STRUCTURE_TYPE_KERNEL_LAUNCH_EXT_PROPERTIES`.
typedef struct ur_kernel_launch_ext_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  ur_kernel_launch_flags_t flags;
} ur_kernel_launch_ext_properties_t;

/// `stype` must be `UR_STRUCTURE_TYPE_KERNEL_EXEC_INFO_PROPERTIES`.
typedef struct ur_kernel_exec_info_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
} ur_kernel_exec_info_properties_t;

/// `stype` must be `UR_STRUCTURE_TYPE_KERNEL_NATIVE_PROPERTIES`.
typedef struct ur_kernel_native_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  bool isNativeHandleOwned;
} ur_kernel_native_properties_t;

typedef uint32_t ur_exp_async_usm_alloc_flags_t;

/// `stype` must be `UR_STRUCTURE_TYPE_EXP_ASYNC_USM_ALLOC_PROPERTIES`.
typedef struct ur_exp_async_usm_alloc_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  ur_exp_async_usm_alloc_flags_t flags;
} ur_exp_async_usm_alloc_properties_t;

typedef size_t ur_exp_image_native_handle_t;

typedef size_t ur_exp_image_mem_native_handle_t;

/// `stype` must be `UR_STRUCTURE_TYPE_EXP_IMAGE_COPY_REGION`.
typedef struct ur_exp_image_copy_region_t {
  enum ur_structure_type_t stype;
  const void *pNext;
  struct ur_rect_offset_t srcOffset;
  struct ur_rect_offset_t dstOffset;
  struct ur_rect_region_t copyExtent;
} ur_exp_image_copy_region_t;

typedef uint32_t ur_exp_image_copy_flags_t;

/// `stype` must be `UR_STRUCTURE_TYPE_EXP_EXTERNAL_MEM_DESC`.
typedef struct ur_exp_external_mem_desc_t {
  enum ur_structure_type_t stype;
  const void *pNext;
} ur_exp_external_mem_desc_t;

typedef struct ur_exp_external_mem_handle_t_ *ur_exp_external_mem_handle_t;

/// `stype` must be `UR_STRUCTURE_TYPE_EXP_EXTERNAL_SEMAPHORE_DESC`.
typedef struct ur_exp_external_semaphore_desc_t {
  enum ur_structure_type_t stype;
  const void *pNext;
} ur_exp_external_semaphore_desc_t;

typedef struct ur_exp_external_semaphore_handle_t_ *ur_exp_external_semaphore_handle_t;

typedef uint32_t ur_exp_usm_host_alloc_register_flags_t;

/// `stype` must be `UR_STRUCTURE_TYPE_EXP_USM_HOST_ALLOC_REGISTER_PROPERTIES`.
typedef struct ur_exp_usm_host_alloc_register_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  ur_exp_usm_host_alloc_register_flags_t flags;
} ur_exp_usm_host_alloc_register_properties_t;

/// `stype` must be `UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC`.
typedef struct ur_exp_command_buffer_desc_t {
  enum ur_structure_type_t stype;
  const void *pNext;
  ur_bool_t isUpdatable;
  ur_bool_t isInOrder;
  ur_bool_t enableProfiling;
} ur_exp_command_buffer_desc_t;

typedef struct ur_exp_command_buffer_handle_t_ *ur_exp_command_buffer_handle_t;

typedef struct ur_exp_command_buffer_command_handle_t_ *ur_exp_command_buffer_command_handle_t;

/// `stype` must be `UR_STRUCTURE_TYPE_KERNEL_ARG_MEM_OBJ_PROPERTIES`.
typedef struct ur_kernel_arg_mem_obj_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  ur_mem_flags_t memoryAccess;
} ur_kernel_arg_mem_obj_properties_t;

/// `stype` must be `UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_MEMOBJ_ARG_DESC`.
typedef struct ur_exp_command_buffer_update_memobj_arg_desc_t {
  enum ur_structure_type_t stype;
  const void *pNext;
  uint32_t argIndex;
  const struct ur_kernel_arg_mem_obj_properties_t *pProperties;
  ur_mem_handle_t hNewMemObjArg;
} ur_exp_command_buffer_update_memobj_arg_desc_t;

/// `stype` must be `UR_STRUCTURE_TYPE_KERNEL_ARG_POINTER_PROPERTIES`.
typedef struct ur_kernel_arg_pointer_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
} ur_kernel_arg_pointer_properties_t;

/// `stype` must be `UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_POINTER_ARG_DESC`.
typedef struct ur_exp_command_buffer_update_pointer_arg_desc_t {
  enum ur_structure_type_t stype;
  const void *pNext;
  uint32_t argIndex;
  const struct ur_kernel_arg_pointer_properties_t *pProperties;
  const void *pNewPointerArg;
} ur_exp_command_buffer_update_pointer_arg_desc_t;

/// `stype` must be `UR_STRUCTURE_TYPE_KERNEL_ARG_VALUE_PROPERTIES`.
typedef struct ur_kernel_arg_value_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
} ur_kernel_arg_value_properties_t;

/// `stype` must be `UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_VALUE_ARG_DESC`.
typedef struct ur_exp_command_buffer_update_value_arg_desc_t {
  enum ur_structure_type_t stype;
  const void *pNext;
  uint32_t argIndex;
  size_t argSize;
  const struct ur_kernel_arg_value_properties_t *pProperties;
  const void *pNewValueArg;
} ur_exp_command_buffer_update_value_arg_desc_t;

/// `stype` must be `UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_KERNEL_LAUNCH_DESC`.
typedef struct ur_exp_command_buffer_update_kernel_launch_desc_t {
  enum ur_structure_type_t stype;
  const void *pNext;
  ur_exp_command_buffer_command_handle_t hCommand;
  ur_kernel_handle_t hNewKernel;
  uint32_t numNewMemObjArgs;
  uint32_t numNewPointerArgs;
  uint32_t numNewValueArgs;
  uint32_t newWorkDim;
  const struct ur_exp_command_buffer_update_memobj_arg_desc_t *pNewMemObjArgList;
  const struct ur_exp_command_buffer_update_pointer_arg_desc_t *pNewPointerArgList;
  const struct ur_exp_command_buffer_update_value_arg_desc_t *pNewValueArgList;
  size_t *pNewGlobalWorkOffset;
  size_t *pNewGlobalWorkSize;
  size_t *pNewLocalWorkSize;
} ur_exp_command_buffer_update_kernel_launch_desc_t;

typedef uint32_t ur_exp_command_buffer_sync_point_t;

typedef void (*ur_exp_command_buffer_native_command_function_t)(void *pUserData);

typedef void (*ur_exp_host_task_function_t)(void *pfnHostTask);

typedef uint32_t ur_exp_host_task_flags_t;

/// `stype` must be `UR_STRUCTURE_TYPE_EXP_HOST_TASK_PROPERTIES`.
typedef struct ur_exp_host_task_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  ur_exp_host_task_flags_t flags;
} ur_exp_host_task_properties_t;

typedef uint32_t ur_exp_enqueue_ext_flags_t;

/// `stype` must be `UR_STRUCTURE_TYPE_EXP_ENQUEUE_EXT_PROPERTIES`.
typedef struct ur_exp_enqueue_ext_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  ur_exp_enqueue_ext_flags_t flags;
} ur_exp_enqueue_ext_properties_t;

typedef void (*ur_exp_enqueue_native_command_function_t)(ur_queue_handle_t hQueue, void *pUserData);

typedef uint32_t ur_exp_enqueue_native_command_flags_t;

/// `stype` must be `UR_STRUCTURE_TYPE_EXP_ENQUEUE_NATIVE_COMMAND_PROPERTIES`.
typedef struct ur_exp_enqueue_native_command_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  ur_exp_enqueue_native_command_flags_t flags;
} ur_exp_enqueue_native_command_properties_t;

typedef struct ur_exp_graph_handle_t_ *ur_exp_graph_handle_t;

typedef struct ur_exp_executable_graph_handle_t_ *ur_exp_executable_graph_handle_t;

typedef void (*ur_exp_graph_destruction_callback_t)(void *pUserData);

typedef struct ur_base_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
} ur_base_properties_t;

typedef struct ur_base_desc_t {
  enum ur_structure_type_t stype;
  const void *pNext;
} ur_base_desc_t;

typedef uint32_t ur_device_fp_capability_flags_t;

typedef uint32_t ur_device_exec_capability_flags_t;

typedef uint32_t ur_memory_order_capability_flags_t;

typedef uint32_t ur_memory_scope_capability_flags_t;

typedef uint32_t ur_device_usm_access_capability_flags_t;

typedef uint32_t ur_device_throttle_reasons_flags_t;

typedef uint32_t ur_kernel_launch_properties_flags_t;

typedef uint32_t ur_exp_device_2d_block_array_capability_flags_t;

/// `stype` must be `UR_STRUCTURE_TYPE_BUFFER_CHANNEL_PROPERTIES`.
typedef struct ur_buffer_channel_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  uint32_t channel;
} ur_buffer_channel_properties_t;

/// `stype` must be `UR_STRUCTURE_TYPE_BUFFER_ALLOC_LOCATION_PROPERTIES`.
typedef struct ur_buffer_alloc_location_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  uint32_t location;
} ur_buffer_alloc_location_properties_t;

typedef uint32_t ur_usm_host_mem_flags_t;

typedef uint32_t ur_usm_device_mem_flags_t;

/// `stype` must be `UR_STRUCTURE_TYPE_USM_HOST_DESC`.
typedef struct ur_usm_host_desc_t {
  enum ur_structure_type_t stype;
  const void *pNext;
  ur_usm_host_mem_flags_t flags;
} ur_usm_host_desc_t;

/// `stype` must be `UR_STRUCTURE_TYPE_USM_DEVICE_DESC`.
typedef struct ur_usm_device_desc_t {
  enum ur_structure_type_t stype;
  const void *pNext;
  ur_usm_device_mem_flags_t flags;
} ur_usm_device_desc_t;

/// `stype` must be `UR_STRUCTURE_TYPE_USM_ALLOC_LOCATION_DESC`.
typedef struct ur_usm_alloc_location_desc_t {
  enum ur_structure_type_t stype;
  const void *pNext;
  uint32_t location;
} ur_usm_alloc_location_desc_t;

/// `stype` must be `UR_STRUCTURE_TYPE_USM_POOL_LIMITS_DESC`.
typedef struct ur_usm_pool_limits_desc_t {
  enum ur_structure_type_t stype;
  const void *pNext;
  size_t maxPoolableSize;
  size_t minDriverAllocSize;
} ur_usm_pool_limits_desc_t;

/// `stype` must be `UR_STRUCTURE_TYPE_QUEUE_INDEX_PROPERTIES`.
typedef struct ur_queue_index_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  uint32_t computeIndex;
} ur_queue_index_properties_t;

/// `stype` must be `UR_STRUCTURE_TYPE_KERNEL_LAUNCH_CLUSTER_PROPERTY`.
typedef struct ur_kernel_launch_cluster_property_t {
  enum ur_structure_type_t stype;
  void *pNext;
  uint32_t clusterDim[3];
} ur_kernel_launch_cluster_property_t;

/// `stype` must be `UR_STRUCTURE_TYPE_KERNEL_LAUNCH_WORKGROUP_PROPERTY`.
typedef struct ur_kernel_launch_workgroup_property_t {
  enum ur_structure_type_t stype;
  void *pNext;
  size_t workgroup_mem_size;
} ur_kernel_launch_workgroup_property_t;

/// `stype` must be `UR_STRUCTURE_TYPE_KERNEL_ARG_LOCAL_PROPERTIES`.
typedef struct ur_kernel_arg_local_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
} ur_kernel_arg_local_properties_t;

/// `stype` must be `UR_STRUCTURE_TYPE_KERNEL_ARG_SAMPLER_PROPERTIES`.
typedef struct ur_kernel_arg_sampler_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
} ur_kernel_arg_sampler_properties_t;

/// `stype` must be `UR_STRUCTURE_TYPE_USM_POOL_BUFFER_DESC`.
typedef struct ur_usm_pool_buffer_desc_t {
  enum ur_structure_type_t stype;
  const void *pNext;
  void *pMem;
  size_t size;
  enum ur_usm_type_t memType;
  ur_device_handle_t device;
} ur_usm_pool_buffer_desc_t;

/// `stype` must be `UR_STRUCTURE_TYPE_EXP_FILE_DESCRIPTOR`.
typedef struct ur_exp_file_descriptor_t {
  enum ur_structure_type_t stype;
  const void *pNext;
  int fd;
} ur_exp_file_descriptor_t;

/// `stype` must be `UR_STRUCTURE_TYPE_EXP_WIN32_HANDLE`.
typedef struct ur_exp_win32_handle_t {
  enum ur_structure_type_t stype;
  const void *pNext;
  void *handle;
} ur_exp_win32_handle_t;

/// `stype` must be `UR_STRUCTURE_TYPE_EXP_WIN32_NAME`.
typedef struct ur_exp_win32_name_t {
  enum ur_structure_type_t stype;
  const void *pNext;
  const void *name;
} ur_exp_win32_name_t;

/// `stype` must be `UR_STRUCTURE_TYPE_EXP_SAMPLER_MIP_PROPERTIES`.
typedef struct ur_exp_sampler_mip_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  float minMipmapLevelClamp;
  float maxMipmapLevelClamp;
  float maxAnisotropy;
  enum ur_sampler_filter_mode_t mipFilterMode;
} ur_exp_sampler_mip_properties_t;

/// `stype` must be `UR_STRUCTURE_TYPE_EXP_SAMPLER_ADDR_MODES`.
typedef struct ur_exp_sampler_addr_modes_t {
  enum ur_structure_type_t stype;
  void *pNext;
  enum ur_sampler_addressing_mode_t addrModes[3];
} ur_exp_sampler_addr_modes_t;

/// `stype` must be `UR_STRUCTURE_TYPE_EXP_SAMPLER_CUBEMAP_PROPERTIES`.
typedef struct ur_exp_sampler_cubemap_properties_t {
  enum ur_structure_type_t stype;
  void *pNext;
  enum ur_exp_sampler_cubemap_filter_mode_t cubemapFilterMode;
} ur_exp_sampler_cubemap_properties_t;

typedef uint32_t ur_device_command_buffer_update_capability_flags_t;

/// A pointer to each argument of `urLoaderConfigCreate`.
typedef struct ur_loader_config_create_params_t {
  ur_loader_config_handle_t **pphLoaderConfig;
} ur_loader_config_create_params_t;

/// A pointer to each argument of `urLoaderConfigRetain`.
typedef struct ur_loader_config_retain_params_t {
  ur_loader_config_handle_t *phLoaderConfig;
} ur_loader_config_retain_params_t;

/// A pointer to each argument of `urLoaderConfigRelease`.
typedef struct ur_loader_config_release_params_t {
  ur_loader_config_handle_t *phLoaderConfig;
} ur_loader_config_release_params_t;

/// A pointer to each argument of `urLoaderConfigGetInfo`.
typedef struct ur_loader_config_get_info_params_t {
  ur_loader_config_handle_t *phLoaderConfig;
  enum ur_loader_config_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_loader_config_get_info_params_t;

/// A pointer to each argument of `urLoaderConfigEnableLayer`.
typedef struct ur_loader_config_enable_layer_params_t {
  ur_loader_config_handle_t *phLoaderConfig;
  const char **ppLayerName;
} ur_loader_config_enable_layer_params_t;

/// A pointer to each argument of `urLoaderConfigSetCodeLocationCallback`.
typedef struct ur_loader_config_set_code_location_callback_params_t {
  ur_loader_config_handle_t *phLoaderConfig;
  ur_code_location_callback_t *ppfnCodeloc;
  void **ppUserData;
} ur_loader_config_set_code_location_callback_params_t;

/// A pointer to each argument of `urLoaderConfigSetMockingEnabled`.
typedef struct ur_loader_config_set_mocking_enabled_params_t {
  ur_loader_config_handle_t *phLoaderConfig;
  ur_bool_t *penable;
} ur_loader_config_set_mocking_enabled_params_t;

/// A pointer to each argument of `urLoaderInit`.
typedef struct ur_loader_init_params_t {
  ur_device_init_flags_t *pdevice_flags;
  ur_loader_config_handle_t *phLoaderConfig;
} ur_loader_init_params_t;

/// A pointer to each argument of `urAdapterGet`.
typedef struct ur_adapter_get_params_t {
  uint32_t *pNumEntries;
  ur_adapter_handle_t **pphAdapters;
  uint32_t **ppNumAdapters;
} ur_adapter_get_params_t;

/// A pointer to each argument of `urAdapterRelease`.
typedef struct ur_adapter_release_params_t {
  ur_adapter_handle_t *phAdapter;
} ur_adapter_release_params_t;

/// A pointer to each argument of `urAdapterRetain`.
typedef struct ur_adapter_retain_params_t {
  ur_adapter_handle_t *phAdapter;
} ur_adapter_retain_params_t;

/// A pointer to each argument of `urAdapterGetLastError`.
typedef struct ur_adapter_get_last_error_params_t {
  ur_adapter_handle_t *phAdapter;
  const char ***pppMessage;
  int32_t **ppError;
} ur_adapter_get_last_error_params_t;

/// A pointer to each argument of `urAdapterGetInfo`.
typedef struct ur_adapter_get_info_params_t {
  ur_adapter_handle_t *phAdapter;
  enum ur_adapter_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_adapter_get_info_params_t;

/// A pointer to each argument of `urAdapterSetLoggerCallback`.
typedef struct ur_adapter_set_logger_callback_params_t {
  ur_adapter_handle_t *phAdapter;
  ur_logger_callback_t *ppfnLoggerCallback;
  void **ppUserData;
  enum ur_logger_level_t *plevel;
} ur_adapter_set_logger_callback_params_t;

/// A pointer to each argument of `urAdapterSetLoggerCallbackLevel`.
typedef struct ur_adapter_set_logger_callback_level_params_t {
  ur_adapter_handle_t *phAdapter;
  enum ur_logger_level_t *plevel;
} ur_adapter_set_logger_callback_level_params_t;

/// A pointer to each argument of `urPlatformGet`.
typedef struct ur_platform_get_params_t {
  ur_adapter_handle_t *phAdapter;
  uint32_t *pNumEntries;
  ur_platform_handle_t **pphPlatforms;
  uint32_t **ppNumPlatforms;
} ur_platform_get_params_t;

/// A pointer to each argument of `urPlatformGetInfo`.
typedef struct ur_platform_get_info_params_t {
  ur_platform_handle_t *phPlatform;
  enum ur_platform_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_platform_get_info_params_t;

/// A pointer to each argument of `urPlatformGetApiVersion`.
typedef struct ur_platform_get_api_version_params_t {
  ur_platform_handle_t *phPlatform;
  enum ur_api_version_t **ppVersion;
} ur_platform_get_api_version_params_t;

/// A pointer to each argument of `urPlatformGetNativeHandle`.
typedef struct ur_platform_get_native_handle_params_t {
  ur_platform_handle_t *phPlatform;
  ur_native_handle_t **pphNativePlatform;
} ur_platform_get_native_handle_params_t;

/// A pointer to each argument of `urPlatformCreateWithNativeHandle`.
typedef struct ur_platform_create_with_native_handle_params_t {
  ur_native_handle_t *phNativePlatform;
  ur_adapter_handle_t *phAdapter;
  const struct ur_platform_native_properties_t **ppProperties;
  ur_platform_handle_t **pphPlatform;
} ur_platform_create_with_native_handle_params_t;

/// A pointer to each argument of `urPlatformGetBackendOption`.
typedef struct ur_platform_get_backend_option_params_t {
  ur_platform_handle_t *phPlatform;
  const char **ppFrontendOption;
  const char ***pppPlatformOption;
} ur_platform_get_backend_option_params_t;

/// A pointer to each argument of `urDeviceGet`.
typedef struct ur_device_get_params_t {
  ur_platform_handle_t *phPlatform;
  enum ur_device_type_t *pDeviceType;
  uint32_t *pNumEntries;
  ur_device_handle_t **pphDevices;
  uint32_t **ppNumDevices;
} ur_device_get_params_t;

/// A pointer to each argument of `urDeviceGetSelected`.
typedef struct ur_device_get_selected_params_t {
  ur_platform_handle_t *phPlatform;
  enum ur_device_type_t *pDeviceType;
  uint32_t *pNumEntries;
  ur_device_handle_t **pphDevices;
  uint32_t **ppNumDevices;
} ur_device_get_selected_params_t;

/// A pointer to each argument of `urDeviceGetInfo`.
typedef struct ur_device_get_info_params_t {
  ur_device_handle_t *phDevice;
  enum ur_device_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_device_get_info_params_t;

/// A pointer to each argument of `urDeviceRetain`.
typedef struct ur_device_retain_params_t {
  ur_device_handle_t *phDevice;
} ur_device_retain_params_t;

/// A pointer to each argument of `urDeviceRelease`.
typedef struct ur_device_release_params_t {
  ur_device_handle_t *phDevice;
} ur_device_release_params_t;

/// A pointer to each argument of `urDevicePartition`.
typedef struct ur_device_partition_params_t {
  ur_device_handle_t *phDevice;
  const struct ur_device_partition_properties_t **ppProperties;
  uint32_t *pNumDevices;
  ur_device_handle_t **pphSubDevices;
  uint32_t **ppNumDevicesRet;
} ur_device_partition_params_t;

/// A pointer to each argument of `urDeviceSelectBinary`.
typedef struct ur_device_select_binary_params_t {
  ur_device_handle_t *phDevice;
  const struct ur_device_binary_t **ppBinaries;
  uint32_t *pNumBinaries;
  uint32_t **ppSelectedBinary;
} ur_device_select_binary_params_t;

/// A pointer to each argument of `urDeviceGetNativeHandle`.
typedef struct ur_device_get_native_handle_params_t {
  ur_device_handle_t *phDevice;
  ur_native_handle_t **pphNativeDevice;
} ur_device_get_native_handle_params_t;

/// A pointer to each argument of `urDeviceCreateWithNativeHandle`.
typedef struct ur_device_create_with_native_handle_params_t {
  ur_native_handle_t *phNativeDevice;
  ur_adapter_handle_t *phAdapter;
  const struct ur_device_native_properties_t **ppProperties;
  ur_device_handle_t **pphDevice;
} ur_device_create_with_native_handle_params_t;

/// A pointer to each argument of `urDeviceGetGlobalTimestamps`.
typedef struct ur_device_get_global_timestamps_params_t {
  ur_device_handle_t *phDevice;
  uint64_t **ppDeviceTimestamp;
  uint64_t **ppHostTimestamp;
} ur_device_get_global_timestamps_params_t;

/// A pointer to each argument of `urDeviceWaitExp`.
typedef struct ur_device_wait_exp_params_t {
  ur_device_handle_t *phDevice;
} ur_device_wait_exp_params_t;

/// A pointer to each argument of `urContextCreate`.
typedef struct ur_context_create_params_t {
  uint32_t *pDeviceCount;
  const ur_device_handle_t **pphDevices;
  const struct ur_context_properties_t **ppProperties;
  ur_context_handle_t **pphContext;
} ur_context_create_params_t;

/// A pointer to each argument of `urContextRetain`.
typedef struct ur_context_retain_params_t {
  ur_context_handle_t *phContext;
} ur_context_retain_params_t;

/// A pointer to each argument of `urContextRelease`.
typedef struct ur_context_release_params_t {
  ur_context_handle_t *phContext;
} ur_context_release_params_t;

/// A pointer to each argument of `urContextGetInfo`.
typedef struct ur_context_get_info_params_t {
  ur_context_handle_t *phContext;
  enum ur_context_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_context_get_info_params_t;

/// A pointer to each argument of `urContextGetNativeHandle`.
typedef struct ur_context_get_native_handle_params_t {
  ur_context_handle_t *phContext;
  ur_native_handle_t **pphNativeContext;
} ur_context_get_native_handle_params_t;

/// A pointer to each argument of `urContextCreateWithNativeHandle`.
typedef struct ur_context_create_with_native_handle_params_t {
  ur_native_handle_t *phNativeContext;
  ur_adapter_handle_t *phAdapter;
  uint32_t *pnumDevices;
  const ur_device_handle_t **pphDevices;
  const struct ur_context_native_properties_t **ppProperties;
  ur_context_handle_t **pphContext;
} ur_context_create_with_native_handle_params_t;

/// A pointer to each argument of `urContextSetExtendedDeleter`.
typedef struct ur_context_set_extended_deleter_params_t {
  ur_context_handle_t *phContext;
  ur_context_extended_deleter_t *ppfnDeleter;
  void **ppUserData;
} ur_context_set_extended_deleter_params_t;

/// A pointer to each argument of `urMemImageCreate`.
typedef struct ur_mem_image_create_params_t {
  ur_context_handle_t *phContext;
  ur_mem_flags_t *pflags;
  const struct ur_image_format_t **ppImageFormat;
  const struct ur_image_desc_t **ppImageDesc;
  void **ppHost;
  ur_mem_handle_t **pphMem;
} ur_mem_image_create_params_t;

/// A pointer to each argument of `urMemBufferCreate`.
typedef struct ur_mem_buffer_create_params_t {
  ur_context_handle_t *phContext;
  ur_mem_flags_t *pflags;
  size_t *psize;
  const struct ur_buffer_properties_t **ppProperties;
  ur_mem_handle_t **pphBuffer;
} ur_mem_buffer_create_params_t;

/// A pointer to each argument of `urMemRetain`.
typedef struct ur_mem_retain_params_t {
  ur_mem_handle_t *phMem;
} ur_mem_retain_params_t;

/// A pointer to each argument of `urMemRelease`.
typedef struct ur_mem_release_params_t {
  ur_mem_handle_t *phMem;
} ur_mem_release_params_t;

/// A pointer to each argument of `urMemBufferPartition`.
typedef struct ur_mem_buffer_partition_params_t {
  ur_mem_handle_t *phBuffer;
  ur_mem_flags_t *pflags;
  enum ur_buffer_create_type_t *pbufferCreateType;
  const struct ur_buffer_region_t **ppRegion;
  ur_mem_handle_t **pphMem;
} ur_mem_buffer_partition_params_t;

/// A pointer to each argument of `urMemGetNativeHandle`.
typedef struct ur_mem_get_native_handle_params_t {
  ur_mem_handle_t *phMem;
  ur_device_handle_t *phDevice;
  ur_native_handle_t **pphNativeMem;
} ur_mem_get_native_handle_params_t;

/// A pointer to each argument of `urMemBufferCreateWithNativeHandle`.
typedef struct ur_mem_buffer_create_with_native_handle_params_t {
  ur_native_handle_t *phNativeMem;
  ur_context_handle_t *phContext;
  const struct ur_mem_native_properties_t **ppProperties;
  ur_mem_handle_t **pphMem;
} ur_mem_buffer_create_with_native_handle_params_t;

/// A pointer to each argument of `urMemImageCreateWithNativeHandle`.
typedef struct ur_mem_image_create_with_native_handle_params_t {
  ur_native_handle_t *phNativeMem;
  ur_context_handle_t *phContext;
  const struct ur_image_format_t **ppImageFormat;
  const struct ur_image_desc_t **ppImageDesc;
  const struct ur_mem_native_properties_t **ppProperties;
  ur_mem_handle_t **pphMem;
} ur_mem_image_create_with_native_handle_params_t;

/// A pointer to each argument of `urMemGetInfo`.
typedef struct ur_mem_get_info_params_t {
  ur_mem_handle_t *phMemory;
  enum ur_mem_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_mem_get_info_params_t;

/// A pointer to each argument of `urMemImageGetInfo`.
typedef struct ur_mem_image_get_info_params_t {
  ur_mem_handle_t *phMemory;
  enum ur_image_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_mem_image_get_info_params_t;

/// A pointer to each argument of `urSamplerCreate`.
typedef struct ur_sampler_create_params_t {
  ur_context_handle_t *phContext;
  const struct ur_sampler_desc_t **ppDesc;
  ur_sampler_handle_t **pphSampler;
} ur_sampler_create_params_t;

/// A pointer to each argument of `urSamplerRetain`.
typedef struct ur_sampler_retain_params_t {
  ur_sampler_handle_t *phSampler;
} ur_sampler_retain_params_t;

/// A pointer to each argument of `urSamplerRelease`.
typedef struct ur_sampler_release_params_t {
  ur_sampler_handle_t *phSampler;
} ur_sampler_release_params_t;

/// A pointer to each argument of `urSamplerGetInfo`.
typedef struct ur_sampler_get_info_params_t {
  ur_sampler_handle_t *phSampler;
  enum ur_sampler_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_sampler_get_info_params_t;

/// A pointer to each argument of `urSamplerGetNativeHandle`.
typedef struct ur_sampler_get_native_handle_params_t {
  ur_sampler_handle_t *phSampler;
  ur_native_handle_t **pphNativeSampler;
} ur_sampler_get_native_handle_params_t;

/// A pointer to each argument of `urSamplerCreateWithNativeHandle`.
typedef struct ur_sampler_create_with_native_handle_params_t {
  ur_native_handle_t *phNativeSampler;
  ur_context_handle_t *phContext;
  const struct ur_sampler_native_properties_t **ppProperties;
  ur_sampler_handle_t **pphSampler;
} ur_sampler_create_with_native_handle_params_t;

/// A pointer to each argument of `urUSMHostAlloc`.
typedef struct ur_usm_host_alloc_params_t {
  ur_context_handle_t *phContext;
  const struct ur_usm_desc_t **ppUSMDesc;
  ur_usm_pool_handle_t *ppool;
  size_t *psize;
  void ***pppMem;
} ur_usm_host_alloc_params_t;

/// A pointer to each argument of `urUSMDeviceAlloc`.
typedef struct ur_usm_device_alloc_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  const struct ur_usm_desc_t **ppUSMDesc;
  ur_usm_pool_handle_t *ppool;
  size_t *psize;
  void ***pppMem;
} ur_usm_device_alloc_params_t;

/// A pointer to each argument of `urUSMSharedAlloc`.
typedef struct ur_usm_shared_alloc_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  const struct ur_usm_desc_t **ppUSMDesc;
  ur_usm_pool_handle_t *ppool;
  size_t *psize;
  void ***pppMem;
} ur_usm_shared_alloc_params_t;

/// A pointer to each argument of `urUSMFree`.
typedef struct ur_usm_free_params_t {
  ur_context_handle_t *phContext;
  void **ppMem;
} ur_usm_free_params_t;

/// A pointer to each argument of `urUSMGetMemAllocInfo`.
typedef struct ur_usm_get_mem_alloc_info_params_t {
  ur_context_handle_t *phContext;
  const void **ppMem;
  enum ur_usm_alloc_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_usm_get_mem_alloc_info_params_t;

/// A pointer to each argument of `urUSMPoolCreate`.
typedef struct ur_usm_pool_create_params_t {
  ur_context_handle_t *phContext;
  struct ur_usm_pool_desc_t **ppPoolDesc;
  ur_usm_pool_handle_t **pppPool;
} ur_usm_pool_create_params_t;

/// A pointer to each argument of `urUSMPoolRetain`.
typedef struct ur_usm_pool_retain_params_t {
  ur_usm_pool_handle_t *ppPool;
} ur_usm_pool_retain_params_t;

/// A pointer to each argument of `urUSMPoolRelease`.
typedef struct ur_usm_pool_release_params_t {
  ur_usm_pool_handle_t *ppPool;
} ur_usm_pool_release_params_t;

/// A pointer to each argument of `urUSMPoolGetInfo`.
typedef struct ur_usm_pool_get_info_params_t {
  ur_usm_pool_handle_t *phPool;
  enum ur_usm_pool_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_usm_pool_get_info_params_t;

/// A pointer to each argument of `urVirtualMemGranularityGetInfo`.
typedef struct ur_virtual_mem_granularity_get_info_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  size_t *pallocationSize;
  enum ur_virtual_mem_granularity_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_virtual_mem_granularity_get_info_params_t;

/// A pointer to each argument of `urVirtualMemReserve`.
typedef struct ur_virtual_mem_reserve_params_t {
  ur_context_handle_t *phContext;
  const void **ppStart;
  size_t *psize;
  void ***pppStart;
} ur_virtual_mem_reserve_params_t;

/// A pointer to each argument of `urVirtualMemFree`.
typedef struct ur_virtual_mem_free_params_t {
  ur_context_handle_t *phContext;
  const void **ppStart;
  size_t *psize;
} ur_virtual_mem_free_params_t;

/// A pointer to each argument of `urVirtualMemMap`.
typedef struct ur_virtual_mem_map_params_t {
  ur_context_handle_t *phContext;
  const void **ppStart;
  size_t *psize;
  ur_physical_mem_handle_t *phPhysicalMem;
  size_t *poffset;
  ur_virtual_mem_access_flags_t *pflags;
} ur_virtual_mem_map_params_t;

/// A pointer to each argument of `urVirtualMemUnmap`.
typedef struct ur_virtual_mem_unmap_params_t {
  ur_context_handle_t *phContext;
  const void **ppStart;
  size_t *psize;
} ur_virtual_mem_unmap_params_t;

/// A pointer to each argument of `urVirtualMemSetAccess`.
typedef struct ur_virtual_mem_set_access_params_t {
  ur_context_handle_t *phContext;
  const void **ppStart;
  size_t *psize;
  ur_virtual_mem_access_flags_t *pflags;
} ur_virtual_mem_set_access_params_t;

/// A pointer to each argument of `urVirtualMemGetInfo`.
typedef struct ur_virtual_mem_get_info_params_t {
  ur_context_handle_t *phContext;
  const void **ppStart;
  size_t *psize;
  enum ur_virtual_mem_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_virtual_mem_get_info_params_t;

/// A pointer to each argument of `urPhysicalMemCreate`.
typedef struct ur_physical_mem_create_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  size_t *psize;
  const struct ur_physical_mem_properties_t **ppProperties;
  ur_physical_mem_handle_t **pphPhysicalMem;
} ur_physical_mem_create_params_t;

/// A pointer to each argument of `urPhysicalMemRetain`.
typedef struct ur_physical_mem_retain_params_t {
  ur_physical_mem_handle_t *phPhysicalMem;
} ur_physical_mem_retain_params_t;

/// A pointer to each argument of `urPhysicalMemRelease`.
typedef struct ur_physical_mem_release_params_t {
  ur_physical_mem_handle_t *phPhysicalMem;
} ur_physical_mem_release_params_t;

/// A pointer to each argument of `urPhysicalMemGetInfo`.
typedef struct ur_physical_mem_get_info_params_t {
  ur_physical_mem_handle_t *phPhysicalMem;
  enum ur_physical_mem_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_physical_mem_get_info_params_t;

/// A pointer to each argument of `urProgramCreateWithIL`.
typedef struct ur_program_create_with_il_params_t {
  ur_context_handle_t *phContext;
  const void **ppIL;
  size_t *plength;
  const struct ur_program_properties_t **ppProperties;
  ur_program_handle_t **pphProgram;
} ur_program_create_with_il_params_t;

/// A pointer to each argument of `urProgramCreateWithBinary`.
typedef struct ur_program_create_with_binary_params_t {
  ur_context_handle_t *phContext;
  uint32_t *pnumDevices;
  ur_device_handle_t **pphDevices;
  size_t **ppLengths;
  const uint8_t ***pppBinaries;
  const struct ur_program_properties_t **ppProperties;
  ur_program_handle_t **pphProgram;
} ur_program_create_with_binary_params_t;

/// A pointer to each argument of `urProgramBuild`.
typedef struct ur_program_build_params_t {
  ur_context_handle_t *phContext;
  ur_program_handle_t *phProgram;
  const char **ppOptions;
} ur_program_build_params_t;

/// A pointer to each argument of `urProgramCompile`.
typedef struct ur_program_compile_params_t {
  ur_context_handle_t *phContext;
  ur_program_handle_t *phProgram;
  const char **ppOptions;
} ur_program_compile_params_t;

/// A pointer to each argument of `urProgramLink`.
typedef struct ur_program_link_params_t {
  ur_context_handle_t *phContext;
  uint32_t *pcount;
  const ur_program_handle_t **pphPrograms;
  const char **ppOptions;
  ur_program_handle_t **pphProgram;
} ur_program_link_params_t;

/// A pointer to each argument of `urProgramRetain`.
typedef struct ur_program_retain_params_t {
  ur_program_handle_t *phProgram;
} ur_program_retain_params_t;

/// A pointer to each argument of `urProgramRelease`.
typedef struct ur_program_release_params_t {
  ur_program_handle_t *phProgram;
} ur_program_release_params_t;

/// A pointer to each argument of `urProgramGetFunctionPointer`.
typedef struct ur_program_get_function_pointer_params_t {
  ur_device_handle_t *phDevice;
  ur_program_handle_t *phProgram;
  const char **ppFunctionName;
  void ***pppFunctionPointer;
} ur_program_get_function_pointer_params_t;

/// A pointer to each argument of `urProgramGetGlobalVariablePointer`.
typedef struct ur_program_get_global_variable_pointer_params_t {
  ur_device_handle_t *phDevice;
  ur_program_handle_t *phProgram;
  const char **ppGlobalVariableName;
  size_t **ppGlobalVariableSizeRet;
  void ***pppGlobalVariablePointerRet;
} ur_program_get_global_variable_pointer_params_t;

/// A pointer to each argument of `urProgramGetInfo`.
typedef struct ur_program_get_info_params_t {
  ur_program_handle_t *phProgram;
  enum ur_program_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_program_get_info_params_t;

/// A pointer to each argument of `urProgramGetBuildInfo`.
typedef struct ur_program_get_build_info_params_t {
  ur_program_handle_t *phProgram;
  ur_device_handle_t *phDevice;
  enum ur_program_build_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_program_get_build_info_params_t;

/// A pointer to each argument of `urProgramSetSpecializationConstants`.
typedef struct ur_program_set_specialization_constants_params_t {
  ur_program_handle_t *phProgram;
  uint32_t *pcount;
  const struct ur_specialization_constant_info_t **ppSpecConstants;
} ur_program_set_specialization_constants_params_t;

/// A pointer to each argument of `urProgramGetNativeHandle`.
typedef struct ur_program_get_native_handle_params_t {
  ur_program_handle_t *phProgram;
  ur_native_handle_t **pphNativeProgram;
} ur_program_get_native_handle_params_t;

/// A pointer to each argument of `urProgramCreateWithNativeHandle`.
typedef struct ur_program_create_with_native_handle_params_t {
  ur_native_handle_t *phNativeProgram;
  ur_context_handle_t *phContext;
  const struct ur_program_native_properties_t **ppProperties;
  ur_program_handle_t **pphProgram;
} ur_program_create_with_native_handle_params_t;

/// A pointer to each argument of `urProgramDynamicLinkExp`.
typedef struct ur_program_dynamic_link_exp_params_t {
  ur_context_handle_t *phContext;
  uint32_t *pcount;
  const ur_program_handle_t **pphPrograms;
} ur_program_dynamic_link_exp_params_t;

/// A pointer to each argument of `urProgramBuildExp`.
typedef struct ur_program_build_exp_params_t {
  ur_program_handle_t *phProgram;
  uint32_t *pnumDevices;
  ur_device_handle_t **pphDevices;
  ur_exp_program_flags_t *pflags;
  const char **ppOptions;
} ur_program_build_exp_params_t;

/// A pointer to each argument of `urProgramCompileExp`.
typedef struct ur_program_compile_exp_params_t {
  ur_program_handle_t *phProgram;
  uint32_t *pnumDevices;
  ur_device_handle_t **pphDevices;
  ur_exp_program_flags_t *pflags;
  const char **ppOptions;
} ur_program_compile_exp_params_t;

/// A pointer to each argument of `urProgramLinkExp`.
typedef struct ur_program_link_exp_params_t {
  ur_context_handle_t *phContext;
  uint32_t *pnumDevices;
  ur_device_handle_t **pphDevices;
  ur_exp_program_flags_t *pflags;
  uint32_t *pcount;
  const ur_program_handle_t **pphPrograms;
  const char **ppOptions;
  ur_program_handle_t **pphProgram;
} ur_program_link_exp_params_t;

/// A pointer to each argument of `urQueueGetInfo`.
typedef struct ur_queue_get_info_params_t {
  ur_queue_handle_t *phQueue;
  enum ur_queue_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_queue_get_info_params_t;

/// A pointer to each argument of `urQueueCreate`.
typedef struct ur_queue_create_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  const struct ur_queue_properties_t **ppProperties;
  ur_queue_handle_t **pphQueue;
} ur_queue_create_params_t;

/// A pointer to each argument of `urQueueRetain`.
typedef struct ur_queue_retain_params_t {
  ur_queue_handle_t *phQueue;
} ur_queue_retain_params_t;

/// A pointer to each argument of `urQueueRelease`.
typedef struct ur_queue_release_params_t {
  ur_queue_handle_t *phQueue;
} ur_queue_release_params_t;

/// A pointer to each argument of `urQueueGetNativeHandle`.
typedef struct ur_queue_get_native_handle_params_t {
  ur_queue_handle_t *phQueue;
  struct ur_queue_native_desc_t **ppDesc;
  ur_native_handle_t **pphNativeQueue;
} ur_queue_get_native_handle_params_t;

/// A pointer to each argument of `urQueueCreateWithNativeHandle`.
typedef struct ur_queue_create_with_native_handle_params_t {
  ur_native_handle_t *phNativeQueue;
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  const struct ur_queue_native_properties_t **ppProperties;
  ur_queue_handle_t **pphQueue;
} ur_queue_create_with_native_handle_params_t;

/// A pointer to each argument of `urQueueFinish`.
typedef struct ur_queue_finish_params_t {
  ur_queue_handle_t *phQueue;
} ur_queue_finish_params_t;

/// A pointer to each argument of `urQueueFlush`.
typedef struct ur_queue_flush_params_t {
  ur_queue_handle_t *phQueue;
} ur_queue_flush_params_t;

/// A pointer to each argument of `urEventGetInfo`.
typedef struct ur_event_get_info_params_t {
  ur_event_handle_t *phEvent;
  enum ur_event_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_event_get_info_params_t;

/// A pointer to each argument of `urEventGetProfilingInfo`.
typedef struct ur_event_get_profiling_info_params_t {
  ur_event_handle_t *phEvent;
  enum ur_profiling_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_event_get_profiling_info_params_t;

/// A pointer to each argument of `urEventWait`.
typedef struct ur_event_wait_params_t {
  uint32_t *pnumEvents;
  const ur_event_handle_t **pphEventWaitList;
} ur_event_wait_params_t;

/// A pointer to each argument of `urEventRetain`.
typedef struct ur_event_retain_params_t {
  ur_event_handle_t *phEvent;
} ur_event_retain_params_t;

/// A pointer to each argument of `urEventRelease`.
typedef struct ur_event_release_params_t {
  ur_event_handle_t *phEvent;
} ur_event_release_params_t;

/// A pointer to each argument of `urEventGetNativeHandle`.
typedef struct ur_event_get_native_handle_params_t {
  ur_event_handle_t *phEvent;
  ur_native_handle_t **pphNativeEvent;
} ur_event_get_native_handle_params_t;

/// A pointer to each argument of `urEventCreateWithNativeHandle`.
typedef struct ur_event_create_with_native_handle_params_t {
  ur_native_handle_t *phNativeEvent;
  ur_context_handle_t *phContext;
  const struct ur_event_native_properties_t **ppProperties;
  ur_event_handle_t **pphEvent;
} ur_event_create_with_native_handle_params_t;

/// A pointer to each argument of `urEventSetCallback`.
typedef struct ur_event_set_callback_params_t {
  ur_event_handle_t *phEvent;
  enum ur_execution_info_t *pexecStatus;
  ur_event_callback_t *ppfnNotify;
  void **ppUserData;
} ur_event_set_callback_params_t;

/// A pointer to each argument of `urEnqueueTimestampRecordingExp`.
typedef struct ur_enqueue_timestamp_recording_exp_params_t {
  ur_queue_handle_t *phQueue;
  bool *pblocking;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_timestamp_recording_exp_params_t;

/// A pointer to each argument of `urEventCreateExp`.
typedef struct ur_event_create_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  const struct ur_exp_event_desc_t **ppEventDesc;
  ur_event_handle_t **pphEvent;
} ur_event_create_exp_params_t;

/// A pointer to each argument of `urEnqueueEventsWait`.
typedef struct ur_enqueue_events_wait_params_t {
  ur_queue_handle_t *phQueue;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_events_wait_params_t;

/// A pointer to each argument of `urEnqueueEventsWaitWithBarrier`.
typedef struct ur_enqueue_events_wait_with_barrier_params_t {
  ur_queue_handle_t *phQueue;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_events_wait_with_barrier_params_t;

/// A pointer to each argument of `urEnqueueUSMFill`.
typedef struct ur_enqueue_usm_fill_params_t {
  ur_queue_handle_t *phQueue;
  void **ppMem;
  size_t *ppatternSize;
  const void **ppPattern;
  size_t *psize;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_usm_fill_params_t;

/// A pointer to each argument of `urEnqueueUSMMemcpy`.
typedef struct ur_enqueue_usm_memcpy_params_t {
  ur_queue_handle_t *phQueue;
  bool *pblocking;
  void **ppDst;
  const void **ppSrc;
  size_t *psize;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_usm_memcpy_params_t;

/// A pointer to each argument of `urEnqueueUSMPrefetch`.
typedef struct ur_enqueue_usm_prefetch_params_t {
  ur_queue_handle_t *phQueue;
  const void **ppMem;
  size_t *psize;
  ur_usm_migration_flags_t *pflags;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_usm_prefetch_params_t;

/// A pointer to each argument of `urEnqueueUSMAdvise`.
typedef struct ur_enqueue_usm_advise_params_t {
  ur_queue_handle_t *phQueue;
  const void **ppMem;
  size_t *psize;
  ur_usm_advice_flags_t *padvice;
  ur_event_handle_t **pphEvent;
} ur_enqueue_usm_advise_params_t;

/// A pointer to each argument of `urEnqueueUSMFill2D`.
typedef struct ur_enqueue_usm_fill_2d_params_t {
  ur_queue_handle_t *phQueue;
  void **ppMem;
  size_t *ppitch;
  size_t *ppatternSize;
  const void **ppPattern;
  size_t *pwidth;
  size_t *pheight;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_usm_fill_2d_params_t;

/// A pointer to each argument of `urEnqueueUSMMemcpy2D`.
typedef struct ur_enqueue_usm_memcpy_2d_params_t {
  ur_queue_handle_t *phQueue;
  bool *pblocking;
  void **ppDst;
  size_t *pdstPitch;
  const void **ppSrc;
  size_t *psrcPitch;
  size_t *pwidth;
  size_t *pheight;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_usm_memcpy_2d_params_t;

/// A pointer to each argument of `urEnqueueDeviceGlobalVariableWrite`.
typedef struct ur_enqueue_device_global_variable_write_params_t {
  ur_queue_handle_t *phQueue;
  ur_program_handle_t *phProgram;
  const char **pname;
  bool *pblockingWrite;
  size_t *pcount;
  size_t *poffset;
  const void **ppSrc;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_device_global_variable_write_params_t;

/// A pointer to each argument of `urEnqueueDeviceGlobalVariableRead`.
typedef struct ur_enqueue_device_global_variable_read_params_t {
  ur_queue_handle_t *phQueue;
  ur_program_handle_t *phProgram;
  const char **pname;
  bool *pblockingRead;
  size_t *pcount;
  size_t *poffset;
  void **ppDst;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_device_global_variable_read_params_t;

/// A pointer to each argument of `urEnqueueReadHostPipe`.
typedef struct ur_enqueue_read_host_pipe_params_t {
  ur_queue_handle_t *phQueue;
  ur_program_handle_t *phProgram;
  const char **ppipe_symbol;
  bool *pblocking;
  void **ppDst;
  size_t *psize;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_read_host_pipe_params_t;

/// A pointer to each argument of `urEnqueueWriteHostPipe`.
typedef struct ur_enqueue_write_host_pipe_params_t {
  ur_queue_handle_t *phQueue;
  ur_program_handle_t *phProgram;
  const char **ppipe_symbol;
  bool *pblocking;
  void **ppSrc;
  size_t *psize;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_write_host_pipe_params_t;

/// A pointer to each argument of `urEnqueueMemBufferRead`.
typedef struct ur_enqueue_mem_buffer_read_params_t {
  ur_queue_handle_t *phQueue;
  ur_mem_handle_t *phBuffer;
  bool *pblockingRead;
  size_t *poffset;
  size_t *psize;
  void **ppDst;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_mem_buffer_read_params_t;

/// A pointer to each argument of `urEnqueueMemBufferWrite`.
typedef struct ur_enqueue_mem_buffer_write_params_t {
  ur_queue_handle_t *phQueue;
  ur_mem_handle_t *phBuffer;
  bool *pblockingWrite;
  size_t *poffset;
  size_t *psize;
  const void **ppSrc;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_mem_buffer_write_params_t;

/// A pointer to each argument of `urEnqueueMemBufferReadRect`.
typedef struct ur_enqueue_mem_buffer_read_rect_params_t {
  ur_queue_handle_t *phQueue;
  ur_mem_handle_t *phBuffer;
  bool *pblockingRead;
  struct ur_rect_offset_t *pbufferOrigin;
  struct ur_rect_offset_t *phostOrigin;
  struct ur_rect_region_t *pregion;
  size_t *pbufferRowPitch;
  size_t *pbufferSlicePitch;
  size_t *phostRowPitch;
  size_t *phostSlicePitch;
  void **ppDst;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_mem_buffer_read_rect_params_t;

/// A pointer to each argument of `urEnqueueMemBufferWriteRect`.
typedef struct ur_enqueue_mem_buffer_write_rect_params_t {
  ur_queue_handle_t *phQueue;
  ur_mem_handle_t *phBuffer;
  bool *pblockingWrite;
  struct ur_rect_offset_t *pbufferOrigin;
  struct ur_rect_offset_t *phostOrigin;
  struct ur_rect_region_t *pregion;
  size_t *pbufferRowPitch;
  size_t *pbufferSlicePitch;
  size_t *phostRowPitch;
  size_t *phostSlicePitch;
  void **ppSrc;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_mem_buffer_write_rect_params_t;

/// A pointer to each argument of `urEnqueueMemBufferCopy`.
typedef struct ur_enqueue_mem_buffer_copy_params_t {
  ur_queue_handle_t *phQueue;
  ur_mem_handle_t *phBufferSrc;
  ur_mem_handle_t *phBufferDst;
  size_t *psrcOffset;
  size_t *pdstOffset;
  size_t *psize;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_mem_buffer_copy_params_t;

/// A pointer to each argument of `urEnqueueMemBufferCopyRect`.
typedef struct ur_enqueue_mem_buffer_copy_rect_params_t {
  ur_queue_handle_t *phQueue;
  ur_mem_handle_t *phBufferSrc;
  ur_mem_handle_t *phBufferDst;
  struct ur_rect_offset_t *psrcOrigin;
  struct ur_rect_offset_t *pdstOrigin;
  struct ur_rect_region_t *pregion;
  size_t *psrcRowPitch;
  size_t *psrcSlicePitch;
  size_t *pdstRowPitch;
  size_t *pdstSlicePitch;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_mem_buffer_copy_rect_params_t;

/// A pointer to each argument of `urEnqueueMemBufferFill`.
typedef struct ur_enqueue_mem_buffer_fill_params_t {
  ur_queue_handle_t *phQueue;
  ur_mem_handle_t *phBuffer;
  const void **ppPattern;
  size_t *ppatternSize;
  size_t *poffset;
  size_t *psize;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_mem_buffer_fill_params_t;

/// A pointer to each argument of `urEnqueueMemImageRead`.
typedef struct ur_enqueue_mem_image_read_params_t {
  ur_queue_handle_t *phQueue;
  ur_mem_handle_t *phImage;
  bool *pblockingRead;
  struct ur_rect_offset_t *porigin;
  struct ur_rect_region_t *pregion;
  size_t *prowPitch;
  size_t *pslicePitch;
  void **ppDst;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_mem_image_read_params_t;

/// A pointer to each argument of `urEnqueueMemImageWrite`.
typedef struct ur_enqueue_mem_image_write_params_t {
  ur_queue_handle_t *phQueue;
  ur_mem_handle_t *phImage;
  bool *pblockingWrite;
  struct ur_rect_offset_t *porigin;
  struct ur_rect_region_t *pregion;
  size_t *prowPitch;
  size_t *pslicePitch;
  void **ppSrc;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_mem_image_write_params_t;

/// A pointer to each argument of `urEnqueueMemImageCopy`.
typedef struct ur_enqueue_mem_image_copy_params_t {
  ur_queue_handle_t *phQueue;
  ur_mem_handle_t *phImageSrc;
  ur_mem_handle_t *phImageDst;
  struct ur_rect_offset_t *psrcOrigin;
  struct ur_rect_offset_t *pdstOrigin;
  struct ur_rect_region_t *pregion;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_mem_image_copy_params_t;

/// A pointer to each argument of `urEnqueueMemBufferMap`.
typedef struct ur_enqueue_mem_buffer_map_params_t {
  ur_queue_handle_t *phQueue;
  ur_mem_handle_t *phBuffer;
  bool *pblockingMap;
  ur_map_flags_t *pmapFlags;
  size_t *poffset;
  size_t *psize;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
  void ***pppRetMap;
} ur_enqueue_mem_buffer_map_params_t;

/// A pointer to each argument of `urEnqueueMemUnmap`.
typedef struct ur_enqueue_mem_unmap_params_t {
  ur_queue_handle_t *phQueue;
  ur_mem_handle_t *phMem;
  void **ppMappedPtr;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_mem_unmap_params_t;

/// A pointer to each argument of `urEnqueueKernelLaunchWithArgsExp`.
typedef struct ur_enqueue_kernel_launch_with_args_exp_params_t {
  ur_queue_handle_t *phQueue;
  ur_kernel_handle_t *phKernel;
  uint32_t *pworkDim;
  const size_t **ppGlobalWorkOffset;
  const size_t **ppGlobalWorkSize;
  const size_t **ppLocalWorkSize;
  uint32_t *pnumArgs;
  const struct ur_exp_kernel_arg_properties_t **ppArgs;
  const struct ur_kernel_launch_ext_properties_t **plaunchPropList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_kernel_launch_with_args_exp_params_t;

/// A pointer to each argument of `urKernelCreate`.
typedef struct ur_kernel_create_params_t {
  ur_program_handle_t *phProgram;
  const char **ppKernelName;
  ur_kernel_handle_t **pphKernel;
} ur_kernel_create_params_t;

/// A pointer to each argument of `urKernelGetInfo`.
typedef struct ur_kernel_get_info_params_t {
  ur_kernel_handle_t *phKernel;
  enum ur_kernel_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_kernel_get_info_params_t;

/// A pointer to each argument of `urKernelGetGroupInfo`.
typedef struct ur_kernel_get_group_info_params_t {
  ur_kernel_handle_t *phKernel;
  ur_device_handle_t *phDevice;
  enum ur_kernel_group_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_kernel_get_group_info_params_t;

/// A pointer to each argument of `urKernelGetSubGroupInfo`.
typedef struct ur_kernel_get_sub_group_info_params_t {
  ur_kernel_handle_t *phKernel;
  ur_device_handle_t *phDevice;
  enum ur_kernel_sub_group_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_kernel_get_sub_group_info_params_t;

/// A pointer to each argument of `urKernelRetain`.
typedef struct ur_kernel_retain_params_t {
  ur_kernel_handle_t *phKernel;
} ur_kernel_retain_params_t;

/// A pointer to each argument of `urKernelRelease`.
typedef struct ur_kernel_release_params_t {
  ur_kernel_handle_t *phKernel;
} ur_kernel_release_params_t;

/// A pointer to each argument of `urKernelSetExecInfo`.
typedef struct ur_kernel_set_exec_info_params_t {
  ur_kernel_handle_t *phKernel;
  enum ur_kernel_exec_info_t *ppropName;
  size_t *ppropSize;
  const struct ur_kernel_exec_info_properties_t **ppProperties;
  const void **ppPropValue;
} ur_kernel_set_exec_info_params_t;

/// A pointer to each argument of `urKernelSetSpecializationConstants`.
typedef struct ur_kernel_set_specialization_constants_params_t {
  ur_kernel_handle_t *phKernel;
  uint32_t *pcount;
  const struct ur_specialization_constant_info_t **ppSpecConstants;
} ur_kernel_set_specialization_constants_params_t;

/// A pointer to each argument of `urKernelGetNativeHandle`.
typedef struct ur_kernel_get_native_handle_params_t {
  ur_kernel_handle_t *phKernel;
  ur_native_handle_t **pphNativeKernel;
} ur_kernel_get_native_handle_params_t;

/// A pointer to each argument of `urKernelCreateWithNativeHandle`.
typedef struct ur_kernel_create_with_native_handle_params_t {
  ur_native_handle_t *phNativeKernel;
  ur_context_handle_t *phContext;
  ur_program_handle_t *phProgram;
  const struct ur_kernel_native_properties_t **ppProperties;
  ur_kernel_handle_t **pphKernel;
} ur_kernel_create_with_native_handle_params_t;

/// A pointer to each argument of `urKernelGetSuggestedLocalWorkSize`.
typedef struct ur_kernel_get_suggested_local_work_size_params_t {
  ur_kernel_handle_t *phKernel;
  ur_queue_handle_t *phQueue;
  uint32_t *pnumWorkDim;
  const size_t **ppGlobalWorkOffset;
  const size_t **ppGlobalWorkSize;
  size_t **ppSuggestedLocalWorkSize;
} ur_kernel_get_suggested_local_work_size_params_t;

/// A pointer to each argument of `urKernelGetSuggestedLocalWorkSizeWithArgs`.
typedef struct ur_kernel_get_suggested_local_work_size_with_args_params_t {
  ur_kernel_handle_t *phKernel;
  ur_queue_handle_t *phQueue;
  uint32_t *pnumWorkDim;
  const size_t **ppGlobalWorkOffset;
  const size_t **ppGlobalWorkSize;
  uint32_t *pnumArgs;
  const struct ur_exp_kernel_arg_properties_t **ppArgs;
  size_t **ppSuggestedLocalWorkSize;
} ur_kernel_get_suggested_local_work_size_with_args_params_t;

/// A pointer to each argument of `urKernelSuggestMaxCooperativeGroupCount`.
typedef struct ur_kernel_suggest_max_cooperative_group_count_params_t {
  ur_kernel_handle_t *phKernel;
  ur_device_handle_t *phDevice;
  uint32_t *pworkDim;
  const size_t **ppLocalWorkSize;
  size_t *pdynamicSharedMemorySize;
  uint32_t **ppGroupCountRet;
} ur_kernel_suggest_max_cooperative_group_count_params_t;

/// A pointer to each argument of `urEnqueueUSMDeviceAllocExp`.
typedef struct ur_enqueue_usm_device_alloc_exp_params_t {
  ur_queue_handle_t *phQueue;
  ur_usm_pool_handle_t *ppPool;
  size_t *psize;
  const struct ur_exp_async_usm_alloc_properties_t **ppProperties;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  void ***pppMem;
  ur_event_handle_t **pphEvent;
} ur_enqueue_usm_device_alloc_exp_params_t;

/// A pointer to each argument of `urEnqueueUSMSharedAllocExp`.
typedef struct ur_enqueue_usm_shared_alloc_exp_params_t {
  ur_queue_handle_t *phQueue;
  ur_usm_pool_handle_t *ppPool;
  size_t *psize;
  const struct ur_exp_async_usm_alloc_properties_t **ppProperties;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  void ***pppMem;
  ur_event_handle_t **pphEvent;
} ur_enqueue_usm_shared_alloc_exp_params_t;

/// A pointer to each argument of `urEnqueueUSMHostAllocExp`.
typedef struct ur_enqueue_usm_host_alloc_exp_params_t {
  ur_queue_handle_t *phQueue;
  ur_usm_pool_handle_t *ppPool;
  size_t *psize;
  const struct ur_exp_async_usm_alloc_properties_t **ppProperties;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  void ***pppMem;
  ur_event_handle_t **pphEvent;
} ur_enqueue_usm_host_alloc_exp_params_t;

/// A pointer to each argument of `urEnqueueUSMFreeExp`.
typedef struct ur_enqueue_usm_free_exp_params_t {
  ur_queue_handle_t *phQueue;
  ur_usm_pool_handle_t *ppPool;
  void **ppMem;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_usm_free_exp_params_t;

/// A pointer to each argument of `urUSMPoolCreateExp`.
typedef struct ur_usm_pool_create_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  struct ur_usm_pool_desc_t **ppPoolDesc;
  ur_usm_pool_handle_t **ppPool;
} ur_usm_pool_create_exp_params_t;

/// A pointer to each argument of `urUSMPoolDestroyExp`.
typedef struct ur_usm_pool_destroy_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_usm_pool_handle_t *phPool;
} ur_usm_pool_destroy_exp_params_t;

/// A pointer to each argument of `urUSMPoolGetDefaultDevicePoolExp`.
typedef struct ur_usm_pool_get_default_device_pool_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_usm_pool_handle_t **ppPool;
} ur_usm_pool_get_default_device_pool_exp_params_t;

/// A pointer to each argument of `urUSMPoolGetInfoExp`.
typedef struct ur_usm_pool_get_info_exp_params_t {
  ur_usm_pool_handle_t *phPool;
  enum ur_usm_pool_info_t *ppropName;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_usm_pool_get_info_exp_params_t;

/// A pointer to each argument of `urUSMPoolSetInfoExp`.
typedef struct ur_usm_pool_set_info_exp_params_t {
  ur_usm_pool_handle_t *phPool;
  enum ur_usm_pool_info_t *ppropName;
  void **ppPropValue;
  size_t *ppropSize;
} ur_usm_pool_set_info_exp_params_t;

/// A pointer to each argument of `urUSMPoolSetDevicePoolExp`.
typedef struct ur_usm_pool_set_device_pool_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_usm_pool_handle_t *phPool;
} ur_usm_pool_set_device_pool_exp_params_t;

/// A pointer to each argument of `urUSMPoolGetDevicePoolExp`.
typedef struct ur_usm_pool_get_device_pool_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_usm_pool_handle_t **ppPool;
} ur_usm_pool_get_device_pool_exp_params_t;

/// A pointer to each argument of `urUSMPoolTrimToExp`.
typedef struct ur_usm_pool_trim_to_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_usm_pool_handle_t *phPool;
  size_t *pminBytesToKeep;
} ur_usm_pool_trim_to_exp_params_t;

/// A pointer to each argument of `urUSMPitchedAllocExp`.
typedef struct ur_usm_pitched_alloc_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  const struct ur_usm_desc_t **ppUSMDesc;
  ur_usm_pool_handle_t *ppool;
  size_t *pwidthInBytes;
  size_t *pheight;
  size_t *pelementSizeBytes;
  void ***pppMem;
  size_t **ppResultPitch;
} ur_usm_pitched_alloc_exp_params_t;

/// A pointer to each argument of `urBindlessImagesUnsampledImageHandleDestroyExp`.
typedef struct ur_bindless_images_unsampled_image_handle_destroy_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_exp_image_native_handle_t *phImage;
} ur_bindless_images_unsampled_image_handle_destroy_exp_params_t;

/// A pointer to each argument of `urBindlessImagesSampledImageHandleDestroyExp`.
typedef struct ur_bindless_images_sampled_image_handle_destroy_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_exp_image_native_handle_t *phImage;
} ur_bindless_images_sampled_image_handle_destroy_exp_params_t;

/// A pointer to each argument of `urBindlessImagesImageAllocateExp`.
typedef struct ur_bindless_images_image_allocate_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  const struct ur_image_format_t **ppImageFormat;
  const struct ur_image_desc_t **ppImageDesc;
  ur_exp_image_mem_native_handle_t **pphImageMem;
} ur_bindless_images_image_allocate_exp_params_t;

/// A pointer to each argument of `urBindlessImagesImageFreeExp`.
typedef struct ur_bindless_images_image_free_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_exp_image_mem_native_handle_t *phImageMem;
} ur_bindless_images_image_free_exp_params_t;

/// A pointer to each argument of `urBindlessImagesUnsampledImageCreateExp`.
typedef struct ur_bindless_images_unsampled_image_create_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_exp_image_mem_native_handle_t *phImageMem;
  const struct ur_image_format_t **ppImageFormat;
  const struct ur_image_desc_t **ppImageDesc;
  ur_exp_image_native_handle_t **pphImage;
} ur_bindless_images_unsampled_image_create_exp_params_t;

/// A pointer to each argument of `urBindlessImagesSampledImageCreateExp`.
typedef struct ur_bindless_images_sampled_image_create_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_exp_image_mem_native_handle_t *phImageMem;
  const struct ur_image_format_t **ppImageFormat;
  const struct ur_image_desc_t **ppImageDesc;
  const struct ur_sampler_desc_t **ppSamplerDesc;
  ur_exp_image_native_handle_t **pphImage;
} ur_bindless_images_sampled_image_create_exp_params_t;

/// A pointer to each argument of `urBindlessImagesImageCopyExp`.
typedef struct ur_bindless_images_image_copy_exp_params_t {
  ur_queue_handle_t *phQueue;
  const void **ppSrc;
  void **ppDst;
  const struct ur_image_desc_t **ppSrcImageDesc;
  const struct ur_image_desc_t **ppDstImageDesc;
  const struct ur_image_format_t **ppSrcImageFormat;
  const struct ur_image_format_t **ppDstImageFormat;
  struct ur_exp_image_copy_region_t **ppCopyRegion;
  ur_exp_image_copy_flags_t *pimageCopyFlags;
  enum ur_exp_image_copy_input_types_t *pimageCopyInputTypes;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_bindless_images_image_copy_exp_params_t;

/// A pointer to each argument of `urBindlessImagesImageGetInfoExp`.
typedef struct ur_bindless_images_image_get_info_exp_params_t {
  ur_context_handle_t *phContext;
  ur_exp_image_mem_native_handle_t *phImageMem;
  enum ur_image_info_t *ppropName;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_bindless_images_image_get_info_exp_params_t;

/// A pointer to each argument of `urBindlessImagesGetImageMemoryHandleTypeSupportExp`.
typedef struct ur_bindless_images_get_image_memory_handle_type_support_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  const struct ur_image_desc_t **ppImageDesc;
  const struct ur_image_format_t **ppImageFormat;
  enum ur_exp_image_mem_type_t *pimageMemHandleType;
  ur_bool_t **ppSupportedRet;
} ur_bindless_images_get_image_memory_handle_type_support_exp_params_t;

/// A pointer to each argument of `urBindlessImagesGetImageUnsampledHandleSupportExp`.
typedef struct ur_bindless_images_get_image_unsampled_handle_support_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  const struct ur_image_desc_t **ppImageDesc;
  const struct ur_image_format_t **ppImageFormat;
  enum ur_exp_image_mem_type_t *pimageMemHandleType;
  ur_bool_t **ppSupportedRet;
} ur_bindless_images_get_image_unsampled_handle_support_exp_params_t;

/// A pointer to each argument of `urBindlessImagesGetImageSampledHandleSupportExp`.
typedef struct ur_bindless_images_get_image_sampled_handle_support_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  const struct ur_image_desc_t **ppImageDesc;
  const struct ur_image_format_t **ppImageFormat;
  enum ur_exp_image_mem_type_t *pimageMemHandleType;
  ur_bool_t **ppSupportedRet;
} ur_bindless_images_get_image_sampled_handle_support_exp_params_t;

/// A pointer to each argument of `urBindlessImagesMipmapGetLevelExp`.
typedef struct ur_bindless_images_mipmap_get_level_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_exp_image_mem_native_handle_t *phImageMem;
  uint32_t *pmipmapLevel;
  ur_exp_image_mem_native_handle_t **pphImageMem;
} ur_bindless_images_mipmap_get_level_exp_params_t;

/// A pointer to each argument of `urBindlessImagesMipmapFreeExp`.
typedef struct ur_bindless_images_mipmap_free_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_exp_image_mem_native_handle_t *phMem;
} ur_bindless_images_mipmap_free_exp_params_t;

/// A pointer to each argument of `urBindlessImagesImportExternalMemoryExp`.
typedef struct ur_bindless_images_import_external_memory_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  size_t *psize;
  enum ur_exp_external_mem_type_t *pmemHandleType;
  struct ur_exp_external_mem_desc_t **ppExternalMemDesc;
  ur_exp_external_mem_handle_t **pphExternalMem;
} ur_bindless_images_import_external_memory_exp_params_t;

/// A pointer to each argument of `urBindlessImagesMapExternalArrayExp`.
typedef struct ur_bindless_images_map_external_array_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  const struct ur_image_format_t **ppImageFormat;
  const struct ur_image_desc_t **ppImageDesc;
  ur_exp_external_mem_handle_t *phExternalMem;
  ur_exp_image_mem_native_handle_t **pphImageMem;
} ur_bindless_images_map_external_array_exp_params_t;

/// A pointer to each argument of `urBindlessImagesMapExternalLinearMemoryExp`.
typedef struct ur_bindless_images_map_external_linear_memory_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  uint64_t *poffset;
  uint64_t *psize;
  ur_exp_external_mem_handle_t *phExternalMem;
  void ***pppRetMem;
} ur_bindless_images_map_external_linear_memory_exp_params_t;

/// A pointer to each argument of `urBindlessImagesReleaseExternalMemoryExp`.
typedef struct ur_bindless_images_release_external_memory_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_exp_external_mem_handle_t *phExternalMem;
} ur_bindless_images_release_external_memory_exp_params_t;

/// A pointer to each argument of `urBindlessImagesFreeMappedLinearMemoryExp`.
typedef struct ur_bindless_images_free_mapped_linear_memory_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  void **ppMem;
} ur_bindless_images_free_mapped_linear_memory_exp_params_t;

/// A pointer to each argument of `urBindlessImagesSupportsImportingHandleTypeExp`.
typedef struct ur_bindless_images_supports_importing_handle_type_exp_params_t {
  ur_device_handle_t *phDevice;
  enum ur_exp_external_mem_type_t *pmemHandleType;
  ur_bool_t **ppSupportedRet;
} ur_bindless_images_supports_importing_handle_type_exp_params_t;

/// A pointer to each argument of `urBindlessImagesImportExternalSemaphoreExp`.
typedef struct ur_bindless_images_import_external_semaphore_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  enum ur_exp_external_semaphore_type_t *psemHandleType;
  struct ur_exp_external_semaphore_desc_t **ppExternalSemaphoreDesc;
  ur_exp_external_semaphore_handle_t **pphExternalSemaphore;
} ur_bindless_images_import_external_semaphore_exp_params_t;

/// A pointer to each argument of `urBindlessImagesReleaseExternalSemaphoreExp`.
typedef struct ur_bindless_images_release_external_semaphore_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  ur_exp_external_semaphore_handle_t *phExternalSemaphore;
} ur_bindless_images_release_external_semaphore_exp_params_t;

/// A pointer to each argument of `urBindlessImagesWaitExternalSemaphoreExp`.
typedef struct ur_bindless_images_wait_external_semaphore_exp_params_t {
  ur_queue_handle_t *phQueue;
  ur_exp_external_semaphore_handle_t *phSemaphore;
  bool *phasWaitValue;
  uint64_t *pwaitValue;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_bindless_images_wait_external_semaphore_exp_params_t;

/// A pointer to each argument of `urBindlessImagesSignalExternalSemaphoreExp`.
typedef struct ur_bindless_images_signal_external_semaphore_exp_params_t {
  ur_queue_handle_t *phQueue;
  ur_exp_external_semaphore_handle_t *phSemaphore;
  bool *phasSignalValue;
  uint64_t *psignalValue;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_bindless_images_signal_external_semaphore_exp_params_t;

/// A pointer to each argument of `urIPCGetMemHandleExp`.
typedef struct ur_ipc_get_mem_handle_exp_params_t {
  ur_context_handle_t *phContext;
  void **ppMem;
  void ***pppIPCMemHandleData;
  size_t **ppIPCMemHandleDataSizeRet;
} ur_ipc_get_mem_handle_exp_params_t;

/// A pointer to each argument of `urIPCPutMemHandleExp`.
typedef struct ur_ipc_put_mem_handle_exp_params_t {
  ur_context_handle_t *phContext;
  void **ppIPCMemHandleData;
} ur_ipc_put_mem_handle_exp_params_t;

/// A pointer to each argument of `urIPCOpenMemHandleExp`.
typedef struct ur_ipc_open_mem_handle_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  void **ppIPCMemHandleData;
  size_t *pipcMemHandleDataSize;
  void ***pppMem;
} ur_ipc_open_mem_handle_exp_params_t;

/// A pointer to each argument of `urIPCCloseMemHandleExp`.
typedef struct ur_ipc_close_mem_handle_exp_params_t {
  ur_context_handle_t *phContext;
  void **ppMem;
} ur_ipc_close_mem_handle_exp_params_t;

/// A pointer to each argument of `urIPCGetPhysMemHandleExp`.
typedef struct ur_ipc_get_phys_mem_handle_exp_params_t {
  ur_context_handle_t *phContext;
  ur_physical_mem_handle_t *phPhysMem;
  void ***pppIPCPhysMemHandleData;
  size_t **ppIPCPhysMemHandleDataSizeRet;
} ur_ipc_get_phys_mem_handle_exp_params_t;

/// A pointer to each argument of `urIPCPutPhysMemHandleExp`.
typedef struct ur_ipc_put_phys_mem_handle_exp_params_t {
  ur_context_handle_t *phContext;
  const void **ppIPCPhysMemHandleData;
} ur_ipc_put_phys_mem_handle_exp_params_t;

/// A pointer to each argument of `urIPCOpenPhysMemHandleExp`.
typedef struct ur_ipc_open_phys_mem_handle_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  const void **ppIPCPhysMemHandleData;
  size_t *pipcPhysMemHandleDataSize;
  ur_physical_mem_handle_t **pphPhysMem;
} ur_ipc_open_phys_mem_handle_exp_params_t;

/// A pointer to each argument of `urIPCClosePhysMemHandleExp`.
typedef struct ur_ipc_close_phys_mem_handle_exp_params_t {
  ur_context_handle_t *phContext;
  ur_physical_mem_handle_t *phPhysMem;
} ur_ipc_close_phys_mem_handle_exp_params_t;

/// A pointer to each argument of `urIPCGetEventHandleExp`.
typedef struct ur_ipc_get_event_handle_exp_params_t {
  ur_event_handle_t *phEvent;
  void ***pppIPCEventHandleData;
  size_t **ppIPCEventHandleDataSizeRet;
} ur_ipc_get_event_handle_exp_params_t;

/// A pointer to each argument of `urIPCPutEventHandleExp`.
typedef struct ur_ipc_put_event_handle_exp_params_t {
  ur_context_handle_t *phContext;
  void **ppIPCEventHandleData;
} ur_ipc_put_event_handle_exp_params_t;

/// A pointer to each argument of `urIPCOpenEventHandleExp`.
typedef struct ur_ipc_open_event_handle_exp_params_t {
  ur_context_handle_t *phContext;
  const void **ppIPCEventHandleData;
  size_t *pipcEventHandleDataSize;
  ur_event_handle_t **pphEvent;
} ur_ipc_open_event_handle_exp_params_t;

/// A pointer to each argument of `urMemoryExportAllocExportableMemoryExp`.
typedef struct ur_memory_export_alloc_exportable_memory_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  size_t *palignment;
  size_t *psize;
  enum ur_exp_external_mem_type_t *phandleTypeToExport;
  void ***pppMem;
} ur_memory_export_alloc_exportable_memory_exp_params_t;

/// A pointer to each argument of `urMemoryExportFreeExportableMemoryExp`.
typedef struct ur_memory_export_free_exportable_memory_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  void **ppMem;
} ur_memory_export_free_exportable_memory_exp_params_t;

/// A pointer to each argument of `urMemoryExportExportMemoryHandleExp`.
typedef struct ur_memory_export_export_memory_handle_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  enum ur_exp_external_mem_type_t *phandleTypeToExport;
  void **ppMem;
  void **ppMemHandleRet;
} ur_memory_export_export_memory_handle_exp_params_t;

/// A pointer to each argument of `urUSMContextMemcpyExp`.
typedef struct ur_usm_context_memcpy_exp_params_t {
  ur_context_handle_t *phContext;
  void **ppDst;
  const void **ppSrc;
  size_t *psize;
} ur_usm_context_memcpy_exp_params_t;

/// A pointer to each argument of `urUSMHostAllocRegisterExp`.
typedef struct ur_usm_host_alloc_register_exp_params_t {
  ur_context_handle_t *phContext;
  void **ppHostMem;
  size_t *psize;
  const struct ur_exp_usm_host_alloc_register_properties_t **ppProperties;
} ur_usm_host_alloc_register_exp_params_t;

/// A pointer to each argument of `urUSMHostAllocUnregisterExp`.
typedef struct ur_usm_host_alloc_unregister_exp_params_t {
  ur_context_handle_t *phContext;
  void **ppHostMem;
} ur_usm_host_alloc_unregister_exp_params_t;

/// A pointer to each argument of `urUSMImportExp`.
typedef struct ur_usm_import_exp_params_t {
  ur_context_handle_t *phContext;
  void **ppMem;
  size_t *psize;
} ur_usm_import_exp_params_t;

/// A pointer to each argument of `urUSMReleaseExp`.
typedef struct ur_usm_release_exp_params_t {
  ur_context_handle_t *phContext;
  void **ppMem;
} ur_usm_release_exp_params_t;

/// A pointer to each argument of `urUsmP2PEnablePeerAccessExp`.
typedef struct ur_usm_p2p_enable_peer_access_exp_params_t {
  ur_device_handle_t *pcommandDevice;
  ur_device_handle_t *ppeerDevice;
} ur_usm_p2p_enable_peer_access_exp_params_t;

/// A pointer to each argument of `urUsmP2PDisablePeerAccessExp`.
typedef struct ur_usm_p2p_disable_peer_access_exp_params_t {
  ur_device_handle_t *pcommandDevice;
  ur_device_handle_t *ppeerDevice;
} ur_usm_p2p_disable_peer_access_exp_params_t;

/// A pointer to each argument of `urUsmP2PPeerAccessGetInfoExp`.
typedef struct ur_usm_p2p_peer_access_get_info_exp_params_t {
  ur_device_handle_t *pcommandDevice;
  ur_device_handle_t *ppeerDevice;
  enum ur_exp_peer_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_usm_p2p_peer_access_get_info_exp_params_t;

/// A pointer to each argument of `urCommandBufferCreateExp`.
typedef struct ur_command_buffer_create_exp_params_t {
  ur_context_handle_t *phContext;
  ur_device_handle_t *phDevice;
  const struct ur_exp_command_buffer_desc_t **ppCommandBufferDesc;
  ur_exp_command_buffer_handle_t **pphCommandBuffer;
} ur_command_buffer_create_exp_params_t;

/// A pointer to each argument of `urCommandBufferRetainExp`.
typedef struct ur_command_buffer_retain_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
} ur_command_buffer_retain_exp_params_t;

/// A pointer to each argument of `urCommandBufferReleaseExp`.
typedef struct ur_command_buffer_release_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
} ur_command_buffer_release_exp_params_t;

/// A pointer to each argument of `urCommandBufferFinalizeExp`.
typedef struct ur_command_buffer_finalize_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
} ur_command_buffer_finalize_exp_params_t;

/// A pointer to each argument of `urEnqueueCommandBufferExp`.
typedef struct ur_enqueue_command_buffer_exp_params_t {
  ur_queue_handle_t *phQueue;
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_command_buffer_exp_params_t;

/// A pointer to each argument of `urCommandBufferUpdateKernelLaunchExp`.
typedef struct ur_command_buffer_update_kernel_launch_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  uint32_t *pnumKernelUpdates;
  const struct ur_exp_command_buffer_update_kernel_launch_desc_t **ppUpdateKernelLaunch;
} ur_command_buffer_update_kernel_launch_exp_params_t;

/// A pointer to each argument of `urCommandBufferUpdateSignalEventExp`.
typedef struct ur_command_buffer_update_signal_event_exp_params_t {
  ur_exp_command_buffer_command_handle_t *phCommand;
  ur_event_handle_t **pphSignalEvent;
} ur_command_buffer_update_signal_event_exp_params_t;

/// A pointer to each argument of `urCommandBufferUpdateWaitEventsExp`.
typedef struct ur_command_buffer_update_wait_events_exp_params_t {
  ur_exp_command_buffer_command_handle_t *phCommand;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
} ur_command_buffer_update_wait_events_exp_params_t;

/// A pointer to each argument of `urCommandBufferGetInfoExp`.
typedef struct ur_command_buffer_get_info_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  enum ur_exp_command_buffer_info_t *ppropName;
  size_t *ppropSize;
  void **ppPropValue;
  size_t **ppPropSizeRet;
} ur_command_buffer_get_info_exp_params_t;

/// A pointer to each argument of `urCommandBufferGetNativeHandleExp`.
typedef struct ur_command_buffer_get_native_handle_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  ur_native_handle_t **pphNativeCommandBuffer;
} ur_command_buffer_get_native_handle_exp_params_t;

/// A pointer to each argument of `urCommandBufferAppendKernelLaunchExp`.
typedef struct ur_command_buffer_append_kernel_launch_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  ur_kernel_handle_t *phKernel;
  uint32_t *pworkDim;
  const size_t **ppGlobalWorkOffset;
  const size_t **ppGlobalWorkSize;
  const size_t **ppLocalWorkSize;
  uint32_t *pnumKernelAlternatives;
  ur_kernel_handle_t **pphKernelAlternatives;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_kernel_launch_exp_params_t;

/// A pointer to each argument of `urCommandBufferAppendKernelLaunchWithArgsExp`.
typedef struct ur_command_buffer_append_kernel_launch_with_args_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  ur_kernel_handle_t *phKernel;
  uint32_t *pworkDim;
  const size_t **ppGlobalWorkOffset;
  const size_t **ppGlobalWorkSize;
  const size_t **ppLocalWorkSize;
  uint32_t *pnumArgs;
  const struct ur_exp_kernel_arg_properties_t **ppArgs;
  uint32_t *pnumKernelAlternatives;
  ur_kernel_handle_t **pphKernelAlternatives;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_kernel_launch_with_args_exp_params_t;

/// A pointer to each argument of `urCommandBufferAppendUSMMemcpyExp`.
typedef struct ur_command_buffer_append_usm_memcpy_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  void **ppDst;
  const void **ppSrc;
  size_t *psize;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_usm_memcpy_exp_params_t;

/// A pointer to each argument of `urCommandBufferAppendUSMFillExp`.
typedef struct ur_command_buffer_append_usm_fill_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  void **ppMemory;
  const void **ppPattern;
  size_t *ppatternSize;
  size_t *psize;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_usm_fill_exp_params_t;

/// A pointer to each argument of `urCommandBufferAppendMemBufferCopyExp`.
typedef struct ur_command_buffer_append_mem_buffer_copy_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  ur_mem_handle_t *phSrcMem;
  ur_mem_handle_t *phDstMem;
  size_t *psrcOffset;
  size_t *pdstOffset;
  size_t *psize;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_mem_buffer_copy_exp_params_t;

/// A pointer to each argument of `urCommandBufferAppendMemBufferWriteExp`.
typedef struct ur_command_buffer_append_mem_buffer_write_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  ur_mem_handle_t *phBuffer;
  size_t *poffset;
  size_t *psize;
  const void **ppSrc;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_mem_buffer_write_exp_params_t;

/// A pointer to each argument of `urCommandBufferAppendMemBufferReadExp`.
typedef struct ur_command_buffer_append_mem_buffer_read_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  ur_mem_handle_t *phBuffer;
  size_t *poffset;
  size_t *psize;
  void **ppDst;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_mem_buffer_read_exp_params_t;

/// A pointer to each argument of `urCommandBufferAppendMemBufferCopyRectExp`.
typedef struct ur_command_buffer_append_mem_buffer_copy_rect_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  ur_mem_handle_t *phSrcMem;
  ur_mem_handle_t *phDstMem;
  struct ur_rect_offset_t *psrcOrigin;
  struct ur_rect_offset_t *pdstOrigin;
  struct ur_rect_region_t *pregion;
  size_t *psrcRowPitch;
  size_t *psrcSlicePitch;
  size_t *pdstRowPitch;
  size_t *pdstSlicePitch;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_mem_buffer_copy_rect_exp_params_t;

/// A pointer to each argument of `urCommandBufferAppendMemBufferWriteRectExp`.
typedef struct ur_command_buffer_append_mem_buffer_write_rect_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  ur_mem_handle_t *phBuffer;
  struct ur_rect_offset_t *pbufferOffset;
  struct ur_rect_offset_t *phostOffset;
  struct ur_rect_region_t *pregion;
  size_t *pbufferRowPitch;
  size_t *pbufferSlicePitch;
  size_t *phostRowPitch;
  size_t *phostSlicePitch;
  void **ppSrc;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_mem_buffer_write_rect_exp_params_t;

/// A pointer to each argument of `urCommandBufferAppendMemBufferReadRectExp`.
typedef struct ur_command_buffer_append_mem_buffer_read_rect_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  ur_mem_handle_t *phBuffer;
  struct ur_rect_offset_t *pbufferOffset;
  struct ur_rect_offset_t *phostOffset;
  struct ur_rect_region_t *pregion;
  size_t *pbufferRowPitch;
  size_t *pbufferSlicePitch;
  size_t *phostRowPitch;
  size_t *phostSlicePitch;
  void **ppDst;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_mem_buffer_read_rect_exp_params_t;

/// A pointer to each argument of `urCommandBufferAppendMemBufferFillExp`.
typedef struct ur_command_buffer_append_mem_buffer_fill_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  ur_mem_handle_t *phBuffer;
  const void **ppPattern;
  size_t *ppatternSize;
  size_t *poffset;
  size_t *psize;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_mem_buffer_fill_exp_params_t;

/// A pointer to each argument of `urCommandBufferAppendUSMPrefetchExp`.
typedef struct ur_command_buffer_append_usm_prefetch_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  const void **ppMemory;
  size_t *psize;
  ur_usm_migration_flags_t *pflags;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_usm_prefetch_exp_params_t;

/// A pointer to each argument of `urCommandBufferAppendUSMAdviseExp`.
typedef struct ur_command_buffer_append_usm_advise_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  const void **ppMemory;
  size_t *psize;
  ur_usm_advice_flags_t *padvice;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
  ur_event_handle_t **pphEvent;
  ur_exp_command_buffer_command_handle_t **pphCommand;
} ur_command_buffer_append_usm_advise_exp_params_t;

/// A pointer to each argument of `urCommandBufferAppendNativeCommandExp`.
typedef struct ur_command_buffer_append_native_command_exp_params_t {
  ur_exp_command_buffer_handle_t *phCommandBuffer;
  ur_exp_command_buffer_native_command_function_t *ppfnNativeCommand;
  void **ppData;
  ur_exp_command_buffer_handle_t *phChildCommandBuffer;
  uint32_t *pnumSyncPointsInWaitList;
  const ur_exp_command_buffer_sync_point_t **ppSyncPointWaitList;
  ur_exp_command_buffer_sync_point_t **ppSyncPoint;
} ur_command_buffer_append_native_command_exp_params_t;

/// A pointer to each argument of `urEnqueueHostTaskExp`.
typedef struct ur_enqueue_host_task_exp_params_t {
  ur_queue_handle_t *phQueue;
  ur_exp_host_task_function_t *ppfnHostTask;
  void **pdata;
  const struct ur_exp_host_task_properties_t **ppProperties;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_host_task_exp_params_t;

/// A pointer to each argument of `urEnqueueEventsWaitWithBarrierExt`.
typedef struct ur_enqueue_events_wait_with_barrier_ext_params_t {
  ur_queue_handle_t *phQueue;
  const struct ur_exp_enqueue_ext_properties_t **ppProperties;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_events_wait_with_barrier_ext_params_t;

/// A pointer to each argument of `urEnqueueNativeCommandExp`.
typedef struct ur_enqueue_native_command_exp_params_t {
  ur_queue_handle_t *phQueue;
  ur_exp_enqueue_native_command_function_t *ppfnNativeEnqueue;
  void **pdata;
  uint32_t *pnumMemsInMemList;
  const ur_mem_handle_t **pphMemList;
  const struct ur_exp_enqueue_native_command_properties_t **ppProperties;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_native_command_exp_params_t;

/// A pointer to each argument of `urGraphCreateExp`.
typedef struct ur_graph_create_exp_params_t {
  ur_context_handle_t *phContext;
  ur_exp_graph_handle_t **pphGraph;
} ur_graph_create_exp_params_t;

/// A pointer to each argument of `urQueueBeginGraphCaptureExp`.
typedef struct ur_queue_begin_graph_capture_exp_params_t {
  ur_queue_handle_t *phQueue;
} ur_queue_begin_graph_capture_exp_params_t;

/// A pointer to each argument of `urQueueBeginCaptureIntoGraphExp`.
typedef struct ur_queue_begin_capture_into_graph_exp_params_t {
  ur_queue_handle_t *phQueue;
  ur_exp_graph_handle_t *phGraph;
} ur_queue_begin_capture_into_graph_exp_params_t;

/// A pointer to each argument of `urQueueEndGraphCaptureExp`.
typedef struct ur_queue_end_graph_capture_exp_params_t {
  ur_queue_handle_t *phQueue;
  ur_exp_graph_handle_t **pphGraph;
} ur_queue_end_graph_capture_exp_params_t;

/// A pointer to each argument of `urGraphInstantiateGraphExp`.
typedef struct ur_graph_instantiate_graph_exp_params_t {
  ur_exp_graph_handle_t *phGraph;
  ur_exp_executable_graph_handle_t **pphExecGraph;
} ur_graph_instantiate_graph_exp_params_t;

/// A pointer to each argument of `urEnqueueGraphExp`.
typedef struct ur_enqueue_graph_exp_params_t {
  ur_queue_handle_t *phQueue;
  ur_exp_executable_graph_handle_t *phGraph;
  uint32_t *pnumEventsInWaitList;
  const ur_event_handle_t **pphEventWaitList;
  ur_event_handle_t **pphEvent;
} ur_enqueue_graph_exp_params_t;

/// A pointer to each argument of `urGraphDestroyExp`.
typedef struct ur_graph_destroy_exp_params_t {
  ur_exp_graph_handle_t *phGraph;
} ur_graph_destroy_exp_params_t;

/// A pointer to each argument of `urGraphExecutableGraphDestroyExp`.
typedef struct ur_graph_executable_graph_destroy_exp_params_t {
  ur_exp_executable_graph_handle_t *phExecutableGraph;
} ur_graph_executable_graph_destroy_exp_params_t;

/// A pointer to each argument of `urQueueIsGraphCaptureEnabledExp`.
typedef struct ur_queue_is_graph_capture_enabled_exp_params_t {
  ur_queue_handle_t *phQueue;
  bool **ppResult;
} ur_queue_is_graph_capture_enabled_exp_params_t;

/// A pointer to each argument of `urQueueGetGraphExp`.
typedef struct ur_queue_get_graph_exp_params_t {
  ur_queue_handle_t *phQueue;
  ur_exp_graph_handle_t **pphGraph;
} ur_queue_get_graph_exp_params_t;

/// A pointer to each argument of `urGraphIsEmptyExp`.
typedef struct ur_graph_is_empty_exp_params_t {
  ur_exp_graph_handle_t *phGraph;
  bool **ppResult;
} ur_graph_is_empty_exp_params_t;

/// A pointer to each argument of `urGraphGetIdExp`.
typedef struct ur_graph_get_id_exp_params_t {
  ur_exp_graph_handle_t *phGraph;
  uint64_t **ppGraphId;
} ur_graph_get_id_exp_params_t;

/// A pointer to each argument of `urGraphSetDestructionCallbackExp`.
typedef struct ur_graph_set_destruction_callback_exp_params_t {
  ur_exp_graph_handle_t *phGraph;
  ur_exp_graph_destruction_callback_t *ppfnCallback;
  void **ppUserData;
} ur_graph_set_destruction_callback_exp_params_t;

/// A pointer to each argument of `urGraphDumpContentsExp`.
typedef struct ur_graph_dump_contents_exp_params_t {
  ur_exp_graph_handle_t *phGraph;
  const char **pfilePath;
} ur_graph_dump_contents_exp_params_t;

/// A pointer to each argument of `urGraphGetNativeHandleExp`.
typedef struct ur_graph_get_native_handle_exp_params_t {
  ur_exp_graph_handle_t *phGraph;
  ur_native_handle_t **pphNativeGraph;
} ur_graph_get_native_handle_exp_params_t;

/// A pointer to each argument of `urGraphExecutableGraphGetNativeHandleExp`.
typedef struct ur_graph_executable_graph_get_native_handle_exp_params_t {
  ur_exp_executable_graph_handle_t *phExecutableGraph;
  ur_native_handle_t **pphNativeExecutableGraph;
} ur_graph_executable_graph_get_native_handle_exp_params_t;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phLoaderConfig is null
UR_APIEXPORT enum ur_result_t urLoaderConfigCreate(ur_loader_config_handle_t *phLoaderConfig);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hLoaderConfig is null
UR_APIEXPORT enum ur_result_t urLoaderConfigRetain(ur_loader_config_handle_t hLoaderConfig);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hLoaderConfig is null
UR_APIEXPORT enum ur_result_t urLoaderConfigRelease(ur_loader_config_handle_t hLoaderConfig);

///
/// May be null: pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hLoaderConfig is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPropValue is null but propSize is not 0
/// - pPropValue and pPropSizeRet are both null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - propSize is 0 but pPropValue is not null
UR_APIEXPORT
enum ur_result_t urLoaderConfigGetInfo(ur_loader_config_handle_t hLoaderConfig,
                                       enum ur_loader_config_info_t propName,
                                       size_t propSize,
                                       void *pPropValue,
                                       size_t *pPropSizeRet);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pLayerName is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hLoaderConfig is null
UR_APIEXPORT
enum ur_result_t urLoaderConfigEnableLayer(ur_loader_config_handle_t hLoaderConfig,
                                           const char *pLayerName);

///
/// May be null: pUserData.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pfnCodeloc is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hLoaderConfig is null
UR_APIEXPORT
enum ur_result_t urLoaderConfigSetCodeLocationCallback(ur_loader_config_handle_t hLoaderConfig,
                                                       ur_code_location_callback_t pfnCodeloc,
                                                       void *pUserData);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hLoaderConfig is null
UR_APIEXPORT
enum ur_result_t urLoaderConfigSetMockingEnabled(ur_loader_config_handle_t hLoaderConfig,
                                                 ur_bool_t enable);

///
/// May be null: hLoaderConfig.
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - device_flags has an unknown flag
UR_APIEXPORT
enum ur_result_t urLoaderInit(ur_device_init_flags_t device_flags,
                              ur_loader_config_handle_t hLoaderConfig);

UR_APIEXPORT enum ur_result_t urLoaderTearDown(void);

///
/// May be null: phAdapters, pNumAdapters.
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - NumEntries is 0 and phAdapters is not null
UR_APIEXPORT
enum ur_result_t urAdapterGet(uint32_t NumEntries,
                              ur_adapter_handle_t *phAdapters,
                              uint32_t *pNumAdapters);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hAdapter is null
UR_APIEXPORT enum ur_result_t urAdapterRelease(ur_adapter_handle_t hAdapter);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hAdapter is null
UR_APIEXPORT enum ur_result_t urAdapterRetain(ur_adapter_handle_t hAdapter);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - ppMessage is null
/// - pError is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hAdapter is null
UR_APIEXPORT
enum ur_result_t urAdapterGetLastError(ur_adapter_handle_t hAdapter,
                                       const char **ppMessage,
                                       int32_t *pError);

///
/// May be null: pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hAdapter is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPropValue is null but propSize is not 0
/// - pPropValue and pPropSizeRet are both null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - propSize is 0 but pPropValue is not null
UR_APIEXPORT
enum ur_result_t urAdapterGetInfo(ur_adapter_handle_t hAdapter,
                                  enum ur_adapter_info_t propName,
                                  size_t propSize,
                                  void *pPropValue,
                                  size_t *pPropSizeRet);

///
/// May be null: pUserData.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pfnLoggerCallback is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hAdapter is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - level is unknown
UR_APIEXPORT
enum ur_result_t urAdapterSetLoggerCallback(ur_adapter_handle_t hAdapter,
                                            ur_logger_callback_t pfnLoggerCallback,
                                            void *pUserData,
                                            enum ur_logger_level_t level);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hAdapter is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - level is unknown
UR_APIEXPORT
enum ur_result_t urAdapterSetLoggerCallbackLevel(ur_adapter_handle_t hAdapter,
                                                 enum ur_logger_level_t level);

///
/// May be null: phPlatforms, pNumPlatforms.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hAdapter is null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - NumEntries is 0 and phPlatforms is not null
///
/// UR_RESULT_ERROR_INVALID_VALUE if:
/// - pNumPlatforms is null and phPlatforms is null
UR_APIEXPORT
enum ur_result_t urPlatformGet(ur_adapter_handle_t hAdapter,
                               uint32_t NumEntries,
                               ur_platform_handle_t *phPlatforms,
                               uint32_t *pNumPlatforms);

///
/// May be null: pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hPlatform is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPropValue is null but propSize is not 0
/// - pPropValue and pPropSizeRet are both null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - propSize is 0 but pPropValue is not null
UR_APIEXPORT
enum ur_result_t urPlatformGetInfo(ur_platform_handle_t hPlatform,
                                   enum ur_platform_info_t propName,
                                   size_t propSize,
                                   void *pPropValue,
                                   size_t *pPropSizeRet);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pVersion is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hPlatform is null
UR_APIEXPORT
enum ur_result_t urPlatformGetApiVersion(ur_platform_handle_t hPlatform,
                                         enum ur_api_version_t *pVersion);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phNativePlatform is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hPlatform is null
UR_APIEXPORT
enum ur_result_t urPlatformGetNativeHandle(ur_platform_handle_t hPlatform,
                                           ur_native_handle_t *phNativePlatform);

///
/// May be null: pProperties.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phPlatform is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hAdapter is null
UR_APIEXPORT
enum ur_result_t urPlatformCreateWithNativeHandle(ur_native_handle_t hNativePlatform,
                                                  ur_adapter_handle_t hAdapter,
                                                  const struct ur_platform_native_properties_t *pProperties,
                                                  ur_platform_handle_t *phPlatform);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pFrontendOption is null
/// - ppPlatformOption is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hPlatform is null
UR_APIEXPORT
enum ur_result_t urPlatformGetBackendOption(ur_platform_handle_t hPlatform,
                                            const char *pFrontendOption,
                                            const char **ppPlatformOption);

///
/// May be null: phDevices, pNumDevices.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - NumEntries is above 0 and phDevices is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hPlatform is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - DeviceType is unknown
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - NumEntries is 0 and phDevices is not null
UR_APIEXPORT
enum ur_result_t urDeviceGet(ur_platform_handle_t hPlatform,
                             enum ur_device_type_t DeviceType,
                             uint32_t NumEntries,
                             ur_device_handle_t *phDevices,
                             uint32_t *pNumDevices);

///
/// May be null: phDevices, pNumDevices.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - NumEntries is above 0 and phDevices is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hPlatform is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - DeviceType is unknown
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - NumEntries is 0 and (phDevices is not null or pNumDevices is null)
UR_APIEXPORT
enum ur_result_t urDeviceGetSelected(ur_platform_handle_t hPlatform,
                                     enum ur_device_type_t DeviceType,
                                     uint32_t NumEntries,
                                     ur_device_handle_t *phDevices,
                                     uint32_t *pNumDevices);

///
/// May be null: pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hDevice is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPropValue is null but propSize is not 0
/// - pPropValue and pPropSizeRet are both null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - propSize is 0 but pPropValue is not null
UR_APIEXPORT
enum ur_result_t urDeviceGetInfo(ur_device_handle_t hDevice,
                                 enum ur_device_info_t propName,
                                 size_t propSize,
                                 void *pPropValue,
                                 size_t *pPropSizeRet);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hDevice is null
UR_APIEXPORT enum ur_result_t urDeviceRetain(ur_device_handle_t hDevice);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hDevice is null
UR_APIEXPORT enum ur_result_t urDeviceRelease(ur_device_handle_t hDevice);

///
/// May be null: phSubDevices, pNumDevicesRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pProperties is null
/// - in pProperties, pProperties is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hDevice is null
UR_APIEXPORT
enum ur_result_t urDevicePartition(ur_device_handle_t hDevice,
                                   const struct ur_device_partition_properties_t *pProperties,
                                   uint32_t NumDevices,
                                   ur_device_handle_t *phSubDevices,
                                   uint32_t *pNumDevicesRet);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pBinaries is null
/// - pSelectedBinary is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hDevice is null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - NumBinaries == 0
UR_APIEXPORT
enum ur_result_t urDeviceSelectBinary(ur_device_handle_t hDevice,
                                      const struct ur_device_binary_t *pBinaries,
                                      uint32_t NumBinaries,
                                      uint32_t *pSelectedBinary);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phNativeDevice is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hDevice is null
UR_APIEXPORT
enum ur_result_t urDeviceGetNativeHandle(ur_device_handle_t hDevice,
                                         ur_native_handle_t *phNativeDevice);

///
/// May be null: pProperties.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phDevice is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hAdapter is null
UR_APIEXPORT
enum ur_result_t urDeviceCreateWithNativeHandle(ur_native_handle_t hNativeDevice,
                                                ur_adapter_handle_t hAdapter,
                                                const struct ur_device_native_properties_t *pProperties,
                                                ur_device_handle_t *phDevice);

///
/// May be null: pDeviceTimestamp, pHostTimestamp.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hDevice is null
UR_APIEXPORT
enum ur_result_t urDeviceGetGlobalTimestamps(ur_device_handle_t hDevice,
                                             uint64_t *pDeviceTimestamp,
                                             uint64_t *pHostTimestamp);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hDevice is null
UR_APIEXPORT enum ur_result_t urDeviceWaitExp(ur_device_handle_t hDevice);

///
/// May be null: pProperties.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phDevices is null
/// - phContext is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - in pProperties, flags has an unknown flag
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - DeviceCount == 0
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - phDevices holds a null handle
UR_APIEXPORT
enum ur_result_t urContextCreate(uint32_t DeviceCount,
                                 const ur_device_handle_t *phDevices,
                                 const struct ur_context_properties_t *pProperties,
                                 ur_context_handle_t *phContext);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT enum ur_result_t urContextRetain(ur_context_handle_t hContext);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT enum ur_result_t urContextRelease(ur_context_handle_t hContext);

///
/// May be null: pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPropValue is null but propSize is not 0
/// - pPropValue and pPropSizeRet are both null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - propSize is 0 but pPropValue is not null
UR_APIEXPORT
enum ur_result_t urContextGetInfo(ur_context_handle_t hContext,
                                  enum ur_context_info_t propName,
                                  size_t propSize,
                                  void *pPropValue,
                                  size_t *pPropSizeRet);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phNativeContext is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT
enum ur_result_t urContextGetNativeHandle(ur_context_handle_t hContext,
                                          ur_native_handle_t *phNativeContext);

///
/// May be null: phDevices, pProperties.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phContext is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hAdapter is null
/// - phDevices holds a null handle
UR_APIEXPORT
enum ur_result_t urContextCreateWithNativeHandle(ur_native_handle_t hNativeContext,
                                                 ur_adapter_handle_t hAdapter,
                                                 uint32_t numDevices,
                                                 const ur_device_handle_t *phDevices,
                                                 const struct ur_context_native_properties_t *pProperties,
                                                 ur_context_handle_t *phContext);

///
/// May be null: pUserData.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pfnDeleter is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT
enum ur_result_t urContextSetExtendedDeleter(ur_context_handle_t hContext,
                                             ur_context_extended_deleter_t pfnDeleter,
                                             void *pUserData);

///
/// May be null: pHost.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pImageFormat is null
/// - pImageDesc is null
/// - phMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - flags has an unknown flag
///
/// UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR if:
/// - pImageDesc has the wrong stype
/// - the type in pImageDesc is not allowed here
/// - numMipLevel is not 0
/// - numSamples is not 0
/// - rowPitch is set with no host pointer
/// - slicePitch is set with no host pointer
///
/// UR_RESULT_ERROR_INVALID_HOST_PTR if:
/// - a host pointer is given with no flag that uses it, or the reverse
UR_APIEXPORT
enum ur_result_t urMemImageCreate(ur_context_handle_t hContext,
                                  ur_mem_flags_t flags,
                                  const struct ur_image_format_t *pImageFormat,
                                  const struct ur_image_desc_t *pImageDesc,
                                  void *pHost,
                                  ur_mem_handle_t *phMem);

///
/// May be null: pProperties.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phBuffer is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - flags has an unknown flag
///
/// UR_RESULT_ERROR_INVALID_BUFFER_SIZE if:
/// - size == 0
///
/// UR_RESULT_ERROR_INVALID_HOST_PTR if:
/// - a host pointer is given with no flag that uses it, or the reverse
UR_APIEXPORT
enum ur_result_t urMemBufferCreate(ur_context_handle_t hContext,
                                   ur_mem_flags_t flags,
                                   size_t size,
                                   const struct ur_buffer_properties_t *pProperties,
                                   ur_mem_handle_t *phBuffer);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hMem is null
UR_APIEXPORT enum ur_result_t urMemRetain(ur_mem_handle_t hMem);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hMem is null
UR_APIEXPORT enum ur_result_t urMemRelease(ur_mem_handle_t hMem);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pRegion is null
/// - phMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hBuffer is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - flags has an unknown flag
/// - bufferCreateType is unknown
///
/// UR_RESULT_ERROR_INVALID_BUFFER_SIZE if:
/// - in pRegion, size == 0
UR_APIEXPORT
enum ur_result_t urMemBufferPartition(ur_mem_handle_t hBuffer,
                                      ur_mem_flags_t flags,
                                      enum ur_buffer_create_type_t bufferCreateType,
                                      const struct ur_buffer_region_t *pRegion,
                                      ur_mem_handle_t *phMem);

///
/// May be null: hDevice.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phNativeMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hMem is null
UR_APIEXPORT
enum ur_result_t urMemGetNativeHandle(ur_mem_handle_t hMem,
                                      ur_device_handle_t hDevice,
                                      ur_native_handle_t *phNativeMem);

///
/// May be null: pProperties.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT
enum ur_result_t urMemBufferCreateWithNativeHandle(ur_native_handle_t hNativeMem,
                                                   ur_context_handle_t hContext,
                                                   const struct ur_mem_native_properties_t *pProperties,
                                                   ur_mem_handle_t *phMem);

///
/// May be null: pProperties.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pImageFormat is null
/// - pImageDesc is null
/// - phMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT
enum ur_result_t urMemImageCreateWithNativeHandle(ur_native_handle_t hNativeMem,
                                                  ur_context_handle_t hContext,
                                                  const struct ur_image_format_t *pImageFormat,
                                                  const struct ur_image_desc_t *pImageDesc,
                                                  const struct ur_mem_native_properties_t *pProperties,
                                                  ur_mem_handle_t *phMem);

///
/// May be null: pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hMemory is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPropValue is null but propSize is not 0
/// - pPropValue and pPropSizeRet are both null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - propSize is 0 but pPropValue is not null
UR_APIEXPORT
enum ur_result_t urMemGetInfo(ur_mem_handle_t hMemory,
                              enum ur_mem_info_t propName,
                              size_t propSize,
                              void *pPropValue,
                              size_t *pPropSizeRet);

///
/// May be null: pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hMemory is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPropValue is null but propSize is not 0
/// - pPropValue and pPropSizeRet are both null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - propSize is 0 but pPropValue is not null
UR_APIEXPORT
enum ur_result_t urMemImageGetInfo(ur_mem_handle_t hMemory,
                                   enum ur_image_info_t propName,
                                   size_t propSize,
                                   void *pPropValue,
                                   size_t *pPropSizeRet);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pDesc is null
/// - phSampler is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - in pDesc, addressingMode is unknown
/// - in pDesc, filterMode is unknown
UR_APIEXPORT
enum ur_result_t urSamplerCreate(ur_context_handle_t hContext,
                                 const struct ur_sampler_desc_t *pDesc,
                                 ur_sampler_handle_t *phSampler);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hSampler is null
UR_APIEXPORT enum ur_result_t urSamplerRetain(ur_sampler_handle_t hSampler);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hSampler is null
UR_APIEXPORT enum ur_result_t urSamplerRelease(ur_sampler_handle_t hSampler);

///
/// May be null: pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hSampler is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPropValue is null but propSize is not 0
/// - pPropValue and pPropSizeRet are both null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - propSize is 0 but pPropValue is not null
UR_APIEXPORT
enum ur_result_t urSamplerGetInfo(ur_sampler_handle_t hSampler,
                                  enum ur_sampler_info_t propName,
                                  size_t propSize,
                                  void *pPropValue,
                                  size_t *pPropSizeRet);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phNativeSampler is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hSampler is null
UR_APIEXPORT
enum ur_result_t urSamplerGetNativeHandle(ur_sampler_handle_t hSampler,
                                          ur_native_handle_t *phNativeSampler);

///
/// May be null: pProperties.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phSampler is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT
enum ur_result_t urSamplerCreateWithNativeHandle(ur_native_handle_t hNativeSampler,
                                                 ur_context_handle_t hContext,
                                                 const struct ur_sampler_native_properties_t *pProperties,
                                                 ur_sampler_handle_t *phSampler);

///
/// May be null: pUSMDesc, pool.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - ppMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - in pUSMDesc, hints has an unknown flag
///
/// UR_RESULT_ERROR_INVALID_VALUE if:
/// - in pUSMDesc, align is not a power of two
///
/// UR_RESULT_ERROR_INVALID_USM_SIZE if:
/// - size == 0
UR_APIEXPORT
enum ur_result_t urUSMHostAlloc(ur_context_handle_t hContext,
                                const struct ur_usm_desc_t *pUSMDesc,
                                ur_usm_pool_handle_t pool,
                                size_t size,
                                void **ppMem);

///
/// May be null: pUSMDesc, pool.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - ppMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - in pUSMDesc, hints has an unknown flag
///
/// UR_RESULT_ERROR_INVALID_VALUE if:
/// - in pUSMDesc, align is not a power of two
///
/// UR_RESULT_ERROR_INVALID_USM_SIZE if:
/// - size == 0
UR_APIEXPORT
enum ur_result_t urUSMDeviceAlloc(ur_context_handle_t hContext,
                                  ur_device_handle_t hDevice,
                                  const struct ur_usm_desc_t *pUSMDesc,
                                  ur_usm_pool_handle_t pool,
                                  size_t size,
                                  void **ppMem);

///
/// May be null: pUSMDesc, pool.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - ppMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - in pUSMDesc, hints has an unknown flag
///
/// UR_RESULT_ERROR_INVALID_VALUE if:
/// - in pUSMDesc, align is not a power of two
///
/// UR_RESULT_ERROR_INVALID_USM_SIZE if:
/// - size == 0
UR_APIEXPORT
enum ur_result_t urUSMSharedAlloc(ur_context_handle_t hContext,
                                  ur_device_handle_t hDevice,
                                  const struct ur_usm_desc_t *pUSMDesc,
                                  ur_usm_pool_handle_t pool,
                                  size_t size,
                                  void **ppMem);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT enum ur_result_t urUSMFree(ur_context_handle_t hContext, void *pMem);

///
/// May be null: pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPropValue is null but propSize is not 0
/// - pPropValue and pPropSizeRet are both null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - propSize is 0 but pPropValue is not null
UR_APIEXPORT
enum ur_result_t urUSMGetMemAllocInfo(ur_context_handle_t hContext,
                                      const void *pMem,
                                      enum ur_usm_alloc_info_t propName,
                                      size_t propSize,
                                      void *pPropValue,
                                      size_t *pPropSizeRet);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPoolDesc is null
/// - ppPool is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - in pPoolDesc, flags has an unknown flag
UR_APIEXPORT
enum ur_result_t urUSMPoolCreate(ur_context_handle_t hContext,
                                 struct ur_usm_pool_desc_t *pPoolDesc,
                                 ur_usm_pool_handle_t *ppPool);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - pPool is null
UR_APIEXPORT enum ur_result_t urUSMPoolRetain(ur_usm_pool_handle_t pPool);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - pPool is null
UR_APIEXPORT enum ur_result_t urUSMPoolRelease(ur_usm_pool_handle_t pPool);

///
/// May be null: pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hPool is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPropValue is null but propSize is not 0
/// - pPropValue and pPropSizeRet are both null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - propSize is 0 but pPropValue is not null
UR_APIEXPORT
enum ur_result_t urUSMPoolGetInfo(ur_usm_pool_handle_t hPool,
                                  enum ur_usm_pool_info_t propName,
                                  size_t propSize,
                                  void *pPropValue,
                                  size_t *pPropSizeRet);

///
/// May be null: hDevice, pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPropValue is null but propSize is not 0
/// - pPropValue and pPropSizeRet are both null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - propSize is 0 but pPropValue is not null
UR_APIEXPORT
enum ur_result_t urVirtualMemGranularityGetInfo(ur_context_handle_t hContext,
                                                ur_device_handle_t hDevice,
                                                size_t allocationSize,
                                                enum ur_virtual_mem_granularity_info_t propName,
                                                size_t propSize,
                                                void *pPropValue,
                                                size_t *pPropSizeRet);

///
/// May be null: pStart.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - ppStart is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT
enum ur_result_t urVirtualMemReserve(ur_context_handle_t hContext,
                                     const void *pStart,
                                     size_t size,
                                     void **ppStart);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pStart is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT
enum ur_result_t urVirtualMemFree(ur_context_handle_t hContext,
                                  const void *pStart,
                                  size_t size);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pStart is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hPhysicalMem is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - flags has an unknown flag
UR_APIEXPORT
enum ur_result_t urVirtualMemMap(ur_context_handle_t hContext,
                                 const void *pStart,
                                 size_t size,
                                 ur_physical_mem_handle_t hPhysicalMem,
                                 size_t offset,
                                 ur_virtual_mem_access_flags_t flags);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pStart is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT
enum ur_result_t urVirtualMemUnmap(ur_context_handle_t hContext,
                                   const void *pStart,
                                   size_t size);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pStart is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - flags has an unknown flag
UR_APIEXPORT
enum ur_result_t urVirtualMemSetAccess(ur_context_handle_t hContext,
                                       const void *pStart,
                                       size_t size,
                                       ur_virtual_mem_access_flags_t flags);

///
/// May be null: pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pStart is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPropValue is null but propSize is not 0
/// - pPropValue and pPropSizeRet are both null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - propSize is 0 but pPropValue is not null
UR_APIEXPORT
enum ur_result_t urVirtualMemGetInfo(ur_context_handle_t hContext,
                                     const void *pStart,
                                     size_t size,
                                     enum ur_virtual_mem_info_t propName,
                                     size_t propSize,
                                     void *pPropValue,
                                     size_t *pPropSizeRet);

///
/// May be null: pProperties.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phPhysicalMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - in pProperties, flags has an unknown flag
UR_APIEXPORT
enum ur_result_t urPhysicalMemCreate(ur_context_handle_t hContext,
                                     ur_device_handle_t hDevice,
                                     size_t size,
                                     const struct ur_physical_mem_properties_t *pProperties,
                                     ur_physical_mem_handle_t *phPhysicalMem);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hPhysicalMem is null
UR_APIEXPORT enum ur_result_t urPhysicalMemRetain(ur_physical_mem_handle_t hPhysicalMem);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hPhysicalMem is null
UR_APIEXPORT enum ur_result_t urPhysicalMemRelease(ur_physical_mem_handle_t hPhysicalMem);

///
/// May be null: pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hPhysicalMem is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPropValue is null but propSize is not 0
/// - pPropValue and pPropSizeRet are both null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - propSize is 0 but pPropValue is not null
UR_APIEXPORT
enum ur_result_t urPhysicalMemGetInfo(ur_physical_mem_handle_t hPhysicalMem,
                                      enum ur_physical_mem_info_t propName,
                                      size_t propSize,
                                      void *pPropValue,
                                      size_t *pPropSizeRet);

///
/// May be null: pProperties.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pIL is null
/// - phProgram is null
/// - in pProperties, count is above 0 and pMetadatas is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - in pProperties, count is 0 and pMetadatas is not null
/// - length == 0
UR_APIEXPORT
enum ur_result_t urProgramCreateWithIL(ur_context_handle_t hContext,
                                       const void *pIL,
                                       size_t length,
                                       const struct ur_program_properties_t *pProperties,
                                       ur_program_handle_t *phProgram);

///
/// May be null: pProperties.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phDevices is null
/// - pLengths is null
/// - ppBinaries is null
/// - phProgram is null
/// - in pProperties, count is above 0 and pMetadatas is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - in pProperties, count is 0 and pMetadatas is not null
/// - numDevices == 0
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - phDevices holds a null handle
UR_APIEXPORT
enum ur_result_t urProgramCreateWithBinary(ur_context_handle_t hContext,
                                           uint32_t numDevices,
                                           ur_device_handle_t *phDevices,
                                           size_t *pLengths,
                                           const uint8_t **ppBinaries,
                                           const struct ur_program_properties_t *pProperties,
                                           ur_program_handle_t *phProgram);

///
/// May be null: pOptions.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hProgram is null
UR_APIEXPORT
enum ur_result_t urProgramBuild(ur_context_handle_t hContext,
                                ur_program_handle_t hProgram,
                                const char *pOptions);

///
/// May be null: pOptions.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hProgram is null
UR_APIEXPORT
enum ur_result_t urProgramCompile(ur_context_handle_t hContext,
                                  ur_program_handle_t hProgram,
                                  const char *pOptions);

///
/// May be null: pOptions.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phPrograms is null
/// - phProgram is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - count == 0
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - phPrograms holds a null handle
UR_APIEXPORT
enum ur_result_t urProgramLink(ur_context_handle_t hContext,
                               uint32_t count,
                               const ur_program_handle_t *phPrograms,
                               const char *pOptions,
                               ur_program_handle_t *phProgram);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hProgram is null
UR_APIEXPORT enum ur_result_t urProgramRetain(ur_program_handle_t hProgram);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hProgram is null
UR_APIEXPORT enum ur_result_t urProgramRelease(ur_program_handle_t hProgram);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pFunctionName is null
/// - ppFunctionPointer is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hDevice is null
/// - hProgram is null
UR_APIEXPORT
enum ur_result_t urProgramGetFunctionPointer(ur_device_handle_t hDevice,
                                             ur_program_handle_t hProgram,
                                             const char *pFunctionName,
                                             void **ppFunctionPointer);

///
/// May be null: pGlobalVariableSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pGlobalVariableName is null
/// - ppGlobalVariablePointerRet is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hDevice is null
/// - hProgram is null
UR_APIEXPORT
enum ur_result_t urProgramGetGlobalVariablePointer(ur_device_handle_t hDevice,
                                                   ur_program_handle_t hProgram,
                                                   const char *pGlobalVariableName,
                                                   size_t *pGlobalVariableSizeRet,
                                                   void **ppGlobalVariablePointerRet);

///
/// May be null: pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hProgram is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPropValue is null but propSize is not 0
/// - pPropValue and pPropSizeRet are both null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - propSize is 0 but pPropValue is not null
UR_APIEXPORT
enum ur_result_t urProgramGetInfo(ur_program_handle_t hProgram,
                                  enum ur_program_info_t propName,
                                  size_t propSize,
                                  void *pPropValue,
                                  size_t *pPropSizeRet);

///
/// May be null: pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hProgram is null
/// - hDevice is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPropValue is null but propSize is not 0
/// - pPropValue and pPropSizeRet are both null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - propSize is 0 but pPropValue is not null
UR_APIEXPORT
enum ur_result_t urProgramGetBuildInfo(ur_program_handle_t hProgram,
                                       ur_device_handle_t hDevice,
                                       enum ur_program_build_info_t propName,
                                       size_t propSize,
                                       void *pPropValue,
                                       size_t *pPropSizeRet);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pSpecConstants is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hProgram is null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - count == 0
UR_APIEXPORT
enum ur_result_t urProgramSetSpecializationConstants(ur_program_handle_t hProgram,
                                                     uint32_t count,
                                                     const struct ur_specialization_constant_info_t *pSpecConstants);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phNativeProgram is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hProgram is null
UR_APIEXPORT
enum ur_result_t urProgramGetNativeHandle(ur_program_handle_t hProgram,
                                          ur_native_handle_t *phNativeProgram);

///
/// May be null: pProperties.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phProgram is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT
enum ur_result_t urProgramCreateWithNativeHandle(ur_native_handle_t hNativeProgram,
                                                 ur_context_handle_t hContext,
                                                 const struct ur_program_native_properties_t *pProperties,
                                                 ur_program_handle_t *phProgram);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phPrograms is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - count == 0
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - phPrograms holds a null handle
UR_APIEXPORT
enum ur_result_t urProgramDynamicLinkExp(ur_context_handle_t hContext,
                                         uint32_t count,
                                         const ur_program_handle_t *phPrograms);

///
/// May be null: pOptions.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phDevices is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hProgram is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - flags has an unknown flag
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - phDevices holds a null handle
UR_APIEXPORT
enum ur_result_t urProgramBuildExp(ur_program_handle_t hProgram,
                                   uint32_t numDevices,
                                   ur_device_handle_t *phDevices,
                                   ur_exp_program_flags_t flags,
                                   const char *pOptions);

///
/// May be null: pOptions.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phDevices is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hProgram is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - flags has an unknown flag
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - phDevices holds a null handle
UR_APIEXPORT
enum ur_result_t urProgramCompileExp(ur_program_handle_t hProgram,
                                     uint32_t numDevices,
                                     ur_device_handle_t *phDevices,
                                     ur_exp_program_flags_t flags,
                                     const char *pOptions);

///
/// May be null: pOptions.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phDevices is null
/// - phPrograms is null
/// - phProgram is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - flags has an unknown flag
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - count == 0
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - phDevices holds a null handle
/// - phPrograms holds a null handle
UR_APIEXPORT
enum ur_result_t urProgramLinkExp(ur_context_handle_t hContext,
                                  uint32_t numDevices,
                                  ur_device_handle_t *phDevices,
                                  ur_exp_program_flags_t flags,
                                  uint32_t count,
                                  const ur_program_handle_t *phPrograms,
                                  const char *pOptions,
                                  ur_program_handle_t *phProgram);

///
/// May be null: pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPropValue is null but propSize is not 0
/// - pPropValue and pPropSizeRet are both null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - propSize is 0 but pPropValue is not null
UR_APIEXPORT
enum ur_result_t urQueueGetInfo(ur_queue_handle_t hQueue,
                                enum ur_queue_info_t propName,
                                size_t propSize,
                                void *pPropValue,
                                size_t *pPropSizeRet);

///
/// May be null: pProperties.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phQueue is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - in pProperties, flags has an unknown flag
///
/// UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES if:
/// - in pProperties, flags has both PRIORITY_HIGH and PRIORITY_LOW
/// - in pProperties, flags has both SUBMISSION_BATCHED and SUBMISSION_IMMEDIATE
UR_APIEXPORT
enum ur_result_t urQueueCreate(ur_context_handle_t hContext,
                               ur_device_handle_t hDevice,
                               const struct ur_queue_properties_t *pProperties,
                               ur_queue_handle_t *phQueue);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
UR_APIEXPORT enum ur_result_t urQueueRetain(ur_queue_handle_t hQueue);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
UR_APIEXPORT enum ur_result_t urQueueRelease(ur_queue_handle_t hQueue);

///
/// May be null: pDesc.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phNativeQueue is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
UR_APIEXPORT
enum ur_result_t urQueueGetNativeHandle(ur_queue_handle_t hQueue,
                                        struct ur_queue_native_desc_t *pDesc,
                                        ur_native_handle_t *phNativeQueue);

///
/// May be null: hDevice, pProperties.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phQueue is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT
enum ur_result_t urQueueCreateWithNativeHandle(ur_native_handle_t hNativeQueue,
                                               ur_context_handle_t hContext,
                                               ur_device_handle_t hDevice,
                                               const struct ur_queue_native_properties_t *pProperties,
                                               ur_queue_handle_t *phQueue);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
UR_APIEXPORT enum ur_result_t urQueueFinish(ur_queue_handle_t hQueue);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
UR_APIEXPORT enum ur_result_t urQueueFlush(ur_queue_handle_t hQueue);

///
/// May be null: pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hEvent is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPropValue is null but propSize is not 0
/// - pPropValue and pPropSizeRet are both null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - propSize is 0 but pPropValue is not null
UR_APIEXPORT
enum ur_result_t urEventGetInfo(ur_event_handle_t hEvent,
                                enum ur_event_info_t propName,
                                size_t propSize,
                                void *pPropValue,
                                size_t *pPropSizeRet);

///
/// May be null: pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hEvent is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
///
/// UR_RESULT_ERROR_INVALID_VALUE if:
/// - pPropValue is not null and propSize is 0
UR_APIEXPORT
enum ur_result_t urEventGetProfilingInfo(ur_event_handle_t hEvent,
                                         enum ur_profiling_info_t propName,
                                         size_t propSize,
                                         void *pPropValue,
                                         size_t *pPropSizeRet);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phEventWaitList is null
///
/// UR_RESULT_ERROR_INVALID_VALUE if:
/// - numEvents == 0
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEventWait(uint32_t numEvents,
                             const ur_event_handle_t *phEventWaitList);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hEvent is null
UR_APIEXPORT enum ur_result_t urEventRetain(ur_event_handle_t hEvent);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hEvent is null
UR_APIEXPORT enum ur_result_t urEventRelease(ur_event_handle_t hEvent);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phNativeEvent is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hEvent is null
UR_APIEXPORT
enum ur_result_t urEventGetNativeHandle(ur_event_handle_t hEvent,
                                        ur_native_handle_t *phNativeEvent);

///
/// May be null: pProperties.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phEvent is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT
enum ur_result_t urEventCreateWithNativeHandle(ur_native_handle_t hNativeEvent,
                                               ur_context_handle_t hContext,
                                               const struct ur_event_native_properties_t *pProperties,
                                               ur_event_handle_t *phEvent);

///
/// May be null: pUserData.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pfnNotify is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hEvent is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - execStatus is unknown
///
/// UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION if:
/// - execStatus == UR_EXECUTION_INFO_QUEUED
UR_APIEXPORT
enum ur_result_t urEventSetCallback(ur_event_handle_t hEvent,
                                    enum ur_execution_info_t execStatus,
                                    ur_event_callback_t pfnNotify,
                                    void *pUserData);

///
/// May be null: phEventWaitList.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phEvent is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueTimestampRecordingExp(ur_queue_handle_t hQueue,
                                                bool blocking,
                                                uint32_t numEventsInWaitList,
                                                const ur_event_handle_t *phEventWaitList,
                                                ur_event_handle_t *phEvent);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pEventDesc is null
/// - phEvent is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - in pEventDesc, flags has an unknown flag
UR_APIEXPORT
enum ur_result_t urEventCreateExp(ur_context_handle_t hContext,
                                  ur_device_handle_t hDevice,
                                  const struct ur_exp_event_desc_t *pEventDesc,
                                  ur_event_handle_t *phEvent);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueEventsWait(ur_queue_handle_t hQueue,
                                     uint32_t numEventsInWaitList,
                                     const ur_event_handle_t *phEventWaitList,
                                     ur_event_handle_t *phEvent);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueEventsWaitWithBarrier(ur_queue_handle_t hQueue,
                                                uint32_t numEventsInWaitList,
                                                const ur_event_handle_t *phEventWaitList,
                                                ur_event_handle_t *phEvent);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pMem is null
/// - pPattern is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - patternSize == 0 || size == 0
/// - patternSize > size
/// - size is not a multiple of patternSize
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueUSMFill(ur_queue_handle_t hQueue,
                                  void *pMem,
                                  size_t patternSize,
                                  const void *pPattern,
                                  size_t size,
                                  uint32_t numEventsInWaitList,
                                  const ur_event_handle_t *phEventWaitList,
                                  ur_event_handle_t *phEvent);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pDst is null
/// - pSrc is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - size == 0
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueUSMMemcpy(ur_queue_handle_t hQueue,
                                    bool blocking,
                                    void *pDst,
                                    const void *pSrc,
                                    size_t size,
                                    uint32_t numEventsInWaitList,
                                    const ur_event_handle_t *phEventWaitList,
                                    ur_event_handle_t *phEvent);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - flags has an unknown flag
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - size == 0
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueUSMPrefetch(ur_queue_handle_t hQueue,
                                      const void *pMem,
                                      size_t size,
                                      ur_usm_migration_flags_t flags,
                                      uint32_t numEventsInWaitList,
                                      const ur_event_handle_t *phEventWaitList,
                                      ur_event_handle_t *phEvent);

///
/// May be null: phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - advice has an unknown flag
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - size == 0
UR_APIEXPORT
enum ur_result_t urEnqueueUSMAdvise(ur_queue_handle_t hQueue,
                                    const void *pMem,
                                    size_t size,
                                    ur_usm_advice_flags_t advice,
                                    ur_event_handle_t *phEvent);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pMem is null
/// - pPattern is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - pitch == 0
/// - pitch < width
/// - patternSize == 0
/// - width * height is below patternSize, or overflows
/// - patternSize is not a power of two
/// - width == 0
/// - height == 0
/// - width * height is not a multiple of patternSize
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueUSMFill2D(ur_queue_handle_t hQueue,
                                    void *pMem,
                                    size_t pitch,
                                    size_t patternSize,
                                    const void *pPattern,
                                    size_t width,
                                    size_t height,
                                    uint32_t numEventsInWaitList,
                                    const ur_event_handle_t *phEventWaitList,
                                    ur_event_handle_t *phEvent);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pDst is null
/// - pSrc is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - srcPitch == 0
/// - dstPitch == 0
/// - srcPitch < width
/// - dstPitch < width
/// - height == 0
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueUSMMemcpy2D(ur_queue_handle_t hQueue,
                                      bool blocking,
                                      void *pDst,
                                      size_t dstPitch,
                                      const void *pSrc,
                                      size_t srcPitch,
                                      size_t width,
                                      size_t height,
                                      uint32_t numEventsInWaitList,
                                      const ur_event_handle_t *phEventWaitList,
                                      ur_event_handle_t *phEvent);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - name is null
/// - pSrc is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
/// - hProgram is null
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueDeviceGlobalVariableWrite(ur_queue_handle_t hQueue,
                                                    ur_program_handle_t hProgram,
                                                    const char *name,
                                                    bool blockingWrite,
                                                    size_t count,
                                                    size_t offset,
                                                    const void *pSrc,
                                                    uint32_t numEventsInWaitList,
                                                    const ur_event_handle_t *phEventWaitList,
                                                    ur_event_handle_t *phEvent);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - name is null
/// - pDst is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
/// - hProgram is null
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueDeviceGlobalVariableRead(ur_queue_handle_t hQueue,
                                                   ur_program_handle_t hProgram,
                                                   const char *name,
                                                   bool blockingRead,
                                                   size_t count,
                                                   size_t offset,
                                                   void *pDst,
                                                   uint32_t numEventsInWaitList,
                                                   const ur_event_handle_t *phEventWaitList,
                                                   ur_event_handle_t *phEvent);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pipe_symbol is null
/// - pDst is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
/// - hProgram is null
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueReadHostPipe(ur_queue_handle_t hQueue,
                                       ur_program_handle_t hProgram,
                                       const char *pipe_symbol,
                                       bool blocking,
                                       void *pDst,
                                       size_t size,
                                       uint32_t numEventsInWaitList,
                                       const ur_event_handle_t *phEventWaitList,
                                       ur_event_handle_t *phEvent);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pipe_symbol is null
/// - pSrc is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
/// - hProgram is null
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueWriteHostPipe(ur_queue_handle_t hQueue,
                                        ur_program_handle_t hProgram,
                                        const char *pipe_symbol,
                                        bool blocking,
                                        void *pSrc,
                                        size_t size,
                                        uint32_t numEventsInWaitList,
                                        const ur_event_handle_t *phEventWaitList,
                                        ur_event_handle_t *phEvent);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pDst is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
/// - hBuffer is null
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueMemBufferRead(ur_queue_handle_t hQueue,
                                        ur_mem_handle_t hBuffer,
                                        bool blockingRead,
                                        size_t offset,
                                        size_t size,
                                        void *pDst,
                                        uint32_t numEventsInWaitList,
                                        const ur_event_handle_t *phEventWaitList,
                                        ur_event_handle_t *phEvent);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pSrc is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
/// - hBuffer is null
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueMemBufferWrite(ur_queue_handle_t hQueue,
                                         ur_mem_handle_t hBuffer,
                                         bool blockingWrite,
                                         size_t offset,
                                         size_t size,
                                         const void *pSrc,
                                         uint32_t numEventsInWaitList,
                                         const ur_event_handle_t *phEventWaitList,
                                         ur_event_handle_t *phEvent);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pDst is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
/// - hBuffer is null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - the region is empty
/// - bufferRowPitch or bufferSlicePitch does not fit the region
/// - hostRowPitch or hostSlicePitch does not fit the region
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueMemBufferReadRect(ur_queue_handle_t hQueue,
                                            ur_mem_handle_t hBuffer,
                                            bool blockingRead,
                                            struct ur_rect_offset_t bufferOrigin,
                                            struct ur_rect_offset_t hostOrigin,
                                            struct ur_rect_region_t region,
                                            size_t bufferRowPitch,
                                            size_t bufferSlicePitch,
                                            size_t hostRowPitch,
                                            size_t hostSlicePitch,
                                            void *pDst,
                                            uint32_t numEventsInWaitList,
                                            const ur_event_handle_t *phEventWaitList,
                                            ur_event_handle_t *phEvent);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pSrc is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
/// - hBuffer is null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - the region is empty
/// - bufferRowPitch or bufferSlicePitch does not fit the region
/// - hostRowPitch or hostSlicePitch does not fit the region
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueMemBufferWriteRect(ur_queue_handle_t hQueue,
                                             ur_mem_handle_t hBuffer,
                                             bool blockingWrite,
                                             struct ur_rect_offset_t bufferOrigin,
                                             struct ur_rect_offset_t hostOrigin,
                                             struct ur_rect_region_t region,
                                             size_t bufferRowPitch,
                                             size_t bufferSlicePitch,
                                             size_t hostRowPitch,
                                             size_t hostSlicePitch,
                                             void *pSrc,
                                             uint32_t numEventsInWaitList,
                                             const ur_event_handle_t *phEventWaitList,
                                             ur_event_handle_t *phEvent);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
/// - hBufferSrc is null
/// - hBufferDst is null
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueMemBufferCopy(ur_queue_handle_t hQueue,
                                        ur_mem_handle_t hBufferSrc,
                                        ur_mem_handle_t hBufferDst,
                                        size_t srcOffset,
                                        size_t dstOffset,
                                        size_t size,
                                        uint32_t numEventsInWaitList,
                                        const ur_event_handle_t *phEventWaitList,
                                        ur_event_handle_t *phEvent);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
/// - hBufferSrc is null
/// - hBufferDst is null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - the region is empty
/// - srcRowPitch or srcSlicePitch does not fit the region
/// - dstRowPitch or dstSlicePitch does not fit the region
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueMemBufferCopyRect(ur_queue_handle_t hQueue,
                                            ur_mem_handle_t hBufferSrc,
                                            ur_mem_handle_t hBufferDst,
                                            struct ur_rect_offset_t srcOrigin,
                                            struct ur_rect_offset_t dstOrigin,
                                            struct ur_rect_region_t region,
                                            size_t srcRowPitch,
                                            size_t srcSlicePitch,
                                            size_t dstRowPitch,
                                            size_t dstSlicePitch,
                                            uint32_t numEventsInWaitList,
                                            const ur_event_handle_t *phEventWaitList,
                                            ur_event_handle_t *phEvent);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPattern is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
/// - hBuffer is null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - patternSize == 0 || size == 0
/// - patternSize > size
/// - patternSize is not a power of two
/// - size is not a multiple of patternSize
/// - offset is not a multiple of patternSize
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueMemBufferFill(ur_queue_handle_t hQueue,
                                        ur_mem_handle_t hBuffer,
                                        const void *pPattern,
                                        size_t patternSize,
                                        size_t offset,
                                        size_t size,
                                        uint32_t numEventsInWaitList,
                                        const ur_event_handle_t *phEventWaitList,
                                        ur_event_handle_t *phEvent);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pDst is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
/// - hImage is null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - the region is empty
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueMemImageRead(ur_queue_handle_t hQueue,
                                       ur_mem_handle_t hImage,
                                       bool blockingRead,
                                       struct ur_rect_offset_t origin,
                                       struct ur_rect_region_t region,
                                       size_t rowPitch,
                                       size_t slicePitch,
                                       void *pDst,
                                       uint32_t numEventsInWaitList,
                                       const ur_event_handle_t *phEventWaitList,
                                       ur_event_handle_t *phEvent);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pSrc is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
/// - hImage is null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - the region is empty
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueMemImageWrite(ur_queue_handle_t hQueue,
                                        ur_mem_handle_t hImage,
                                        bool blockingWrite,
                                        struct ur_rect_offset_t origin,
                                        struct ur_rect_region_t region,
                                        size_t rowPitch,
                                        size_t slicePitch,
                                        void *pSrc,
                                        uint32_t numEventsInWaitList,
                                        const ur_event_handle_t *phEventWaitList,
                                        ur_event_handle_t *phEvent);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
/// - hImageSrc is null
/// - hImageDst is null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - the region is empty
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueMemImageCopy(ur_queue_handle_t hQueue,
                                       ur_mem_handle_t hImageSrc,
                                       ur_mem_handle_t hImageDst,
                                       struct ur_rect_offset_t srcOrigin,
                                       struct ur_rect_offset_t dstOrigin,
                                       struct ur_rect_region_t region,
                                       uint32_t numEventsInWaitList,
                                       const ur_event_handle_t *phEventWaitList,
                                       ur_event_handle_t *phEvent);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - ppRetMap is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
/// - hBuffer is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - mapFlags has an unknown flag
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueMemBufferMap(ur_queue_handle_t hQueue,
                                       ur_mem_handle_t hBuffer,
                                       bool blockingMap,
                                       ur_map_flags_t mapFlags,
                                       size_t offset,
                                       size_t size,
                                       uint32_t numEventsInWaitList,
                                       const ur_event_handle_t *phEventWaitList,
                                       ur_event_handle_t *phEvent,
                                       void **ppRetMap);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pMappedPtr is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
/// - hMem is null
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueMemUnmap(ur_queue_handle_t hQueue,
                                   ur_mem_handle_t hMem,
                                   void *pMappedPtr,
                                   uint32_t numEventsInWaitList,
                                   const ur_event_handle_t *phEventWaitList,
                                   ur_event_handle_t *phEvent);

///
/// May be null: pGlobalWorkOffset, pLocalWorkSize, pArgs, launchPropList, phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pGlobalWorkSize is null
/// - pArgs is null and numArgs is above 0
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
/// - hKernel is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - in pArgs, type is unknown
/// - in launchPropList, flags has an unknown flag
///
/// UR_RESULT_ERROR_INVALID_WORK_DIMENSION if:
/// - workDim is not 1, 2 or 3
///
/// UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE if:
/// - pLocalWorkSize holds a 0
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueKernelLaunchWithArgsExp(ur_queue_handle_t hQueue,
                                                  ur_kernel_handle_t hKernel,
                                                  uint32_t workDim,
                                                  const size_t *pGlobalWorkOffset,
                                                  const size_t *pGlobalWorkSize,
                                                  const size_t *pLocalWorkSize,
                                                  uint32_t numArgs,
                                                  const struct ur_exp_kernel_arg_properties_t *pArgs,
                                                  const struct ur_kernel_launch_ext_properties_t *launchPropList,
                                                  uint32_t numEventsInWaitList,
                                                  const ur_event_handle_t *phEventWaitList,
                                                  ur_event_handle_t *phEvent);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pKernelName is null
/// - phKernel is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hProgram is null
UR_APIEXPORT
enum ur_result_t urKernelCreate(ur_program_handle_t hProgram,
                                const char *pKernelName,
                                ur_kernel_handle_t *phKernel);

///
/// May be null: pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hKernel is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPropValue is null but propSize is not 0
/// - pPropValue and pPropSizeRet are both null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - propSize is 0 but pPropValue is not null
UR_APIEXPORT
enum ur_result_t urKernelGetInfo(ur_kernel_handle_t hKernel,
                                 enum ur_kernel_info_t propName,
                                 size_t propSize,
                                 void *pPropValue,
                                 size_t *pPropSizeRet);

///
/// May be null: pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hKernel is null
/// - hDevice is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPropValue is null but propSize is not 0
/// - pPropValue and pPropSizeRet are both null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - propSize is 0 but pPropValue is not null
UR_APIEXPORT
enum ur_result_t urKernelGetGroupInfo(ur_kernel_handle_t hKernel,
                                      ur_device_handle_t hDevice,
                                      enum ur_kernel_group_info_t propName,
                                      size_t propSize,
                                      void *pPropValue,
                                      size_t *pPropSizeRet);

///
/// May be null: pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hKernel is null
/// - hDevice is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPropValue is null but propSize is not 0
/// - pPropValue and pPropSizeRet are both null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - propSize is 0 but pPropValue is not null
UR_APIEXPORT
enum ur_result_t urKernelGetSubGroupInfo(ur_kernel_handle_t hKernel,
                                         ur_device_handle_t hDevice,
                                         enum ur_kernel_sub_group_info_t propName,
                                         size_t propSize,
                                         void *pPropValue,
                                         size_t *pPropSizeRet);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hKernel is null
UR_APIEXPORT enum ur_result_t urKernelRetain(ur_kernel_handle_t hKernel);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hKernel is null
UR_APIEXPORT enum ur_result_t urKernelRelease(ur_kernel_handle_t hKernel);

///
/// May be null: pProperties.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPropValue is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hKernel is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
UR_APIEXPORT
enum ur_result_t urKernelSetExecInfo(ur_kernel_handle_t hKernel,
                                     enum ur_kernel_exec_info_t propName,
                                     size_t propSize,
                                     const struct ur_kernel_exec_info_properties_t *pProperties,
                                     const void *pPropValue);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pSpecConstants is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hKernel is null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - count == 0
UR_APIEXPORT
enum ur_result_t urKernelSetSpecializationConstants(ur_kernel_handle_t hKernel,
                                                    uint32_t count,
                                                    const struct ur_specialization_constant_info_t *pSpecConstants);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phNativeKernel is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hKernel is null
UR_APIEXPORT
enum ur_result_t urKernelGetNativeHandle(ur_kernel_handle_t hKernel,
                                         ur_native_handle_t *phNativeKernel);

///
/// May be null: hProgram, pProperties.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phKernel is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT
enum ur_result_t urKernelCreateWithNativeHandle(ur_native_handle_t hNativeKernel,
                                                ur_context_handle_t hContext,
                                                ur_program_handle_t hProgram,
                                                const struct ur_kernel_native_properties_t *pProperties,
                                                ur_kernel_handle_t *phKernel);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pGlobalWorkOffset is null
/// - pGlobalWorkSize is null
/// - pSuggestedLocalWorkSize is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hKernel is null
/// - hQueue is null
///
/// UR_RESULT_ERROR_INVALID_WORK_DIMENSION if:
/// - numWorkDim is not 1, 2 or 3
UR_APIEXPORT
enum ur_result_t urKernelGetSuggestedLocalWorkSize(ur_kernel_handle_t hKernel,
                                                   ur_queue_handle_t hQueue,
                                                   uint32_t numWorkDim,
                                                   const size_t *pGlobalWorkOffset,
                                                   const size_t *pGlobalWorkSize,
                                                   size_t *pSuggestedLocalWorkSize);

///
/// May be null: pArgs.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pGlobalWorkOffset is null
/// - pGlobalWorkSize is null
/// - pSuggestedLocalWorkSize is null
/// - pArgs is null and numArgs is above 0
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hKernel is null
/// - hQueue is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - in pArgs, type is unknown
///
/// UR_RESULT_ERROR_INVALID_WORK_DIMENSION if:
/// - numWorkDim is not 1, 2 or 3
UR_APIEXPORT
enum ur_result_t urKernelGetSuggestedLocalWorkSizeWithArgs(ur_kernel_handle_t hKernel,
                                                           ur_queue_handle_t hQueue,
                                                           uint32_t numWorkDim,
                                                           const size_t *pGlobalWorkOffset,
                                                           const size_t *pGlobalWorkSize,
                                                           uint32_t numArgs,
                                                           const struct ur_exp_kernel_arg_properties_t *pArgs,
                                                           size_t *pSuggestedLocalWorkSize);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pLocalWorkSize is null
/// - pGroupCountRet is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hKernel is null
/// - hDevice is null
///
/// UR_RESULT_ERROR_INVALID_WORK_DIMENSION if:
/// - workDim is not 1, 2 or 3
UR_APIEXPORT
enum ur_result_t urKernelSuggestMaxCooperativeGroupCount(ur_kernel_handle_t hKernel,
                                                         ur_device_handle_t hDevice,
                                                         uint32_t workDim,
                                                         const size_t *pLocalWorkSize,
                                                         size_t dynamicSharedMemorySize,
                                                         uint32_t *pGroupCountRet);

///
/// May be null: pPool, pProperties, phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - ppMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - in pProperties, flags has an unknown flag
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueUSMDeviceAllocExp(ur_queue_handle_t hQueue,
                                            ur_usm_pool_handle_t pPool,
                                            size_t size,
                                            const struct ur_exp_async_usm_alloc_properties_t *pProperties,
                                            uint32_t numEventsInWaitList,
                                            const ur_event_handle_t *phEventWaitList,
                                            void **ppMem,
                                            ur_event_handle_t *phEvent);

///
/// May be null: pPool, pProperties, phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - ppMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - in pProperties, flags has an unknown flag
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueUSMSharedAllocExp(ur_queue_handle_t hQueue,
                                            ur_usm_pool_handle_t pPool,
                                            size_t size,
                                            const struct ur_exp_async_usm_alloc_properties_t *pProperties,
                                            uint32_t numEventsInWaitList,
                                            const ur_event_handle_t *phEventWaitList,
                                            void **ppMem,
                                            ur_event_handle_t *phEvent);

///
/// May be null: pPool, pProperties, phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - ppMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - in pProperties, flags has an unknown flag
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueUSMHostAllocExp(ur_queue_handle_t hQueue,
                                          ur_usm_pool_handle_t pPool,
                                          size_t size,
                                          const struct ur_exp_async_usm_alloc_properties_t *pProperties,
                                          uint32_t numEventsInWaitList,
                                          const ur_event_handle_t *phEventWaitList,
                                          void **ppMem,
                                          ur_event_handle_t *phEvent);

///
/// May be null: pPool, phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueUSMFreeExp(ur_queue_handle_t hQueue,
                                     ur_usm_pool_handle_t pPool,
                                     void *pMem,
                                     uint32_t numEventsInWaitList,
                                     const ur_event_handle_t *phEventWaitList,
                                     ur_event_handle_t *phEvent);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPoolDesc is null
/// - pPool is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - in pPoolDesc, flags has an unknown flag
UR_APIEXPORT
enum ur_result_t urUSMPoolCreateExp(ur_context_handle_t hContext,
                                    ur_device_handle_t hDevice,
                                    struct ur_usm_pool_desc_t *pPoolDesc,
                                    ur_usm_pool_handle_t *pPool);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
/// - hPool is null
UR_APIEXPORT
enum ur_result_t urUSMPoolDestroyExp(ur_context_handle_t hContext,
                                     ur_device_handle_t hDevice,
                                     ur_usm_pool_handle_t hPool);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPool is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
UR_APIEXPORT
enum ur_result_t urUSMPoolGetDefaultDevicePoolExp(ur_context_handle_t hContext,
                                                  ur_device_handle_t hDevice,
                                                  ur_usm_pool_handle_t *pPool);

///
/// May be null: pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hPool is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
UR_APIEXPORT
enum ur_result_t urUSMPoolGetInfoExp(ur_usm_pool_handle_t hPool,
                                     enum ur_usm_pool_info_t propName,
                                     void *pPropValue,
                                     size_t *pPropSizeRet);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPropValue is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hPool is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
UR_APIEXPORT
enum ur_result_t urUSMPoolSetInfoExp(ur_usm_pool_handle_t hPool,
                                     enum ur_usm_pool_info_t propName,
                                     void *pPropValue,
                                     size_t propSize);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
/// - hPool is null
UR_APIEXPORT
enum ur_result_t urUSMPoolSetDevicePoolExp(ur_context_handle_t hContext,
                                           ur_device_handle_t hDevice,
                                           ur_usm_pool_handle_t hPool);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPool is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
UR_APIEXPORT
enum ur_result_t urUSMPoolGetDevicePoolExp(ur_context_handle_t hContext,
                                           ur_device_handle_t hDevice,
                                           ur_usm_pool_handle_t *pPool);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
/// - hPool is null
UR_APIEXPORT
enum ur_result_t urUSMPoolTrimToExp(ur_context_handle_t hContext,
                                    ur_device_handle_t hDevice,
                                    ur_usm_pool_handle_t hPool,
                                    size_t minBytesToKeep);

///
/// May be null: pUSMDesc, pool.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - ppMem is null
/// - pResultPitch is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - in pUSMDesc, hints has an unknown flag
///
/// UR_RESULT_ERROR_INVALID_VALUE if:
/// - in pUSMDesc, align is not a power of two
///
/// UR_RESULT_ERROR_INVALID_USM_SIZE if:
/// - widthInBytes == 0
UR_APIEXPORT
enum ur_result_t urUSMPitchedAllocExp(ur_context_handle_t hContext,
                                      ur_device_handle_t hDevice,
                                      const struct ur_usm_desc_t *pUSMDesc,
                                      ur_usm_pool_handle_t pool,
                                      size_t widthInBytes,
                                      size_t height,
                                      size_t elementSizeBytes,
                                      void **ppMem,
                                      size_t *pResultPitch);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
UR_APIEXPORT
enum ur_result_t urBindlessImagesUnsampledImageHandleDestroyExp(ur_context_handle_t hContext,
                                                                ur_device_handle_t hDevice,
                                                                ur_exp_image_native_handle_t hImage);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
UR_APIEXPORT
enum ur_result_t urBindlessImagesSampledImageHandleDestroyExp(ur_context_handle_t hContext,
                                                              ur_device_handle_t hDevice,
                                                              ur_exp_image_native_handle_t hImage);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pImageFormat is null
/// - pImageDesc is null
/// - phImageMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
///
/// UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR if:
/// - the type in pImageDesc is not allowed here
UR_APIEXPORT
enum ur_result_t urBindlessImagesImageAllocateExp(ur_context_handle_t hContext,
                                                  ur_device_handle_t hDevice,
                                                  const struct ur_image_format_t *pImageFormat,
                                                  const struct ur_image_desc_t *pImageDesc,
                                                  ur_exp_image_mem_native_handle_t *phImageMem);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
UR_APIEXPORT
enum ur_result_t urBindlessImagesImageFreeExp(ur_context_handle_t hContext,
                                              ur_device_handle_t hDevice,
                                              ur_exp_image_mem_native_handle_t hImageMem);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pImageFormat is null
/// - pImageDesc is null
/// - phImage is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
///
/// UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR if:
/// - the type in pImageDesc is not allowed here
UR_APIEXPORT
enum ur_result_t urBindlessImagesUnsampledImageCreateExp(ur_context_handle_t hContext,
                                                         ur_device_handle_t hDevice,
                                                         ur_exp_image_mem_native_handle_t hImageMem,
                                                         const struct ur_image_format_t *pImageFormat,
                                                         const struct ur_image_desc_t *pImageDesc,
                                                         ur_exp_image_native_handle_t *phImage);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pImageFormat is null
/// - pImageDesc is null
/// - pSamplerDesc is null
/// - phImage is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - in pSamplerDesc, addressingMode is unknown
/// - in pSamplerDesc, filterMode is unknown
///
/// UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR if:
/// - the type in pImageDesc is not allowed here
UR_APIEXPORT
enum ur_result_t urBindlessImagesSampledImageCreateExp(ur_context_handle_t hContext,
                                                       ur_device_handle_t hDevice,
                                                       ur_exp_image_mem_native_handle_t hImageMem,
                                                       const struct ur_image_format_t *pImageFormat,
                                                       const struct ur_image_desc_t *pImageDesc,
                                                       const struct ur_sampler_desc_t *pSamplerDesc,
                                                       ur_exp_image_native_handle_t *phImage);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pSrc is null
/// - pDst is null
/// - pSrcImageDesc is null
/// - pDstImageDesc is null
/// - pSrcImageFormat is null
/// - pDstImageFormat is null
/// - pCopyRegion is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - imageCopyFlags has an unknown flag
/// - imageCopyInputTypes is unknown
///
/// UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR if:
/// - the type in pSrcImageDesc is not allowed here
/// - the type in pDstImageDesc is not allowed here
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urBindlessImagesImageCopyExp(ur_queue_handle_t hQueue,
                                              const void *pSrc,
                                              void *pDst,
                                              const struct ur_image_desc_t *pSrcImageDesc,
                                              const struct ur_image_desc_t *pDstImageDesc,
                                              const struct ur_image_format_t *pSrcImageFormat,
                                              const struct ur_image_format_t *pDstImageFormat,
                                              struct ur_exp_image_copy_region_t *pCopyRegion,
                                              ur_exp_image_copy_flags_t imageCopyFlags,
                                              enum ur_exp_image_copy_input_types_t imageCopyInputTypes,
                                              uint32_t numEventsInWaitList,
                                              const ur_event_handle_t *phEventWaitList,
                                              ur_event_handle_t *phEvent);

///
/// May be null: pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
UR_APIEXPORT
enum ur_result_t urBindlessImagesImageGetInfoExp(ur_context_handle_t hContext,
                                                 ur_exp_image_mem_native_handle_t hImageMem,
                                                 enum ur_image_info_t propName,
                                                 void *pPropValue,
                                                 size_t *pPropSizeRet);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pImageDesc is null
/// - pImageFormat is null
/// - pSupportedRet is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - imageMemHandleType is unknown
UR_APIEXPORT
enum ur_result_t urBindlessImagesGetImageMemoryHandleTypeSupportExp(ur_context_handle_t hContext,
                                                                    ur_device_handle_t hDevice,
                                                                    const struct ur_image_desc_t *pImageDesc,
                                                                    const struct ur_image_format_t *pImageFormat,
                                                                    enum ur_exp_image_mem_type_t imageMemHandleType,
                                                                    ur_bool_t *pSupportedRet);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pImageDesc is null
/// - pImageFormat is null
/// - pSupportedRet is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - imageMemHandleType is unknown
UR_APIEXPORT
enum ur_result_t urBindlessImagesGetImageUnsampledHandleSupportExp(ur_context_handle_t hContext,
                                                                   ur_device_handle_t hDevice,
                                                                   const struct ur_image_desc_t *pImageDesc,
                                                                   const struct ur_image_format_t *pImageFormat,
                                                                   enum ur_exp_image_mem_type_t imageMemHandleType,
                                                                   ur_bool_t *pSupportedRet);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pImageDesc is null
/// - pImageFormat is null
/// - pSupportedRet is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - imageMemHandleType is unknown
UR_APIEXPORT
enum ur_result_t urBindlessImagesGetImageSampledHandleSupportExp(ur_context_handle_t hContext,
                                                                 ur_device_handle_t hDevice,
                                                                 const struct ur_image_desc_t *pImageDesc,
                                                                 const struct ur_image_format_t *pImageFormat,
                                                                 enum ur_exp_image_mem_type_t imageMemHandleType,
                                                                 ur_bool_t *pSupportedRet);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phImageMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
UR_APIEXPORT
enum ur_result_t urBindlessImagesMipmapGetLevelExp(ur_context_handle_t hContext,
                                                   ur_device_handle_t hDevice,
                                                   ur_exp_image_mem_native_handle_t hImageMem,
                                                   uint32_t mipmapLevel,
                                                   ur_exp_image_mem_native_handle_t *phImageMem);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
UR_APIEXPORT
enum ur_result_t urBindlessImagesMipmapFreeExp(ur_context_handle_t hContext,
                                               ur_device_handle_t hDevice,
                                               ur_exp_image_mem_native_handle_t hMem);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pExternalMemDesc is null
/// - phExternalMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - memHandleType is unknown
UR_APIEXPORT
enum ur_result_t urBindlessImagesImportExternalMemoryExp(ur_context_handle_t hContext,
                                                         ur_device_handle_t hDevice,
                                                         size_t size,
                                                         enum ur_exp_external_mem_type_t memHandleType,
                                                         struct ur_exp_external_mem_desc_t *pExternalMemDesc,
                                                         ur_exp_external_mem_handle_t *phExternalMem);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pImageFormat is null
/// - pImageDesc is null
/// - phImageMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
/// - hExternalMem is null
///
/// UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR if:
/// - the type in pImageDesc is not allowed here
UR_APIEXPORT
enum ur_result_t urBindlessImagesMapExternalArrayExp(ur_context_handle_t hContext,
                                                     ur_device_handle_t hDevice,
                                                     const struct ur_image_format_t *pImageFormat,
                                                     const struct ur_image_desc_t *pImageDesc,
                                                     ur_exp_external_mem_handle_t hExternalMem,
                                                     ur_exp_image_mem_native_handle_t *phImageMem);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - ppRetMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
/// - hExternalMem is null
UR_APIEXPORT
enum ur_result_t urBindlessImagesMapExternalLinearMemoryExp(ur_context_handle_t hContext,
                                                            ur_device_handle_t hDevice,
                                                            uint64_t offset,
                                                            uint64_t size,
                                                            ur_exp_external_mem_handle_t hExternalMem,
                                                            void **ppRetMem);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
/// - hExternalMem is null
UR_APIEXPORT
enum ur_result_t urBindlessImagesReleaseExternalMemoryExp(ur_context_handle_t hContext,
                                                          ur_device_handle_t hDevice,
                                                          ur_exp_external_mem_handle_t hExternalMem);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
UR_APIEXPORT
enum ur_result_t urBindlessImagesFreeMappedLinearMemoryExp(ur_context_handle_t hContext,
                                                           ur_device_handle_t hDevice,
                                                           void *pMem);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pSupportedRet is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hDevice is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - memHandleType is unknown
UR_APIEXPORT
enum ur_result_t urBindlessImagesSupportsImportingHandleTypeExp(ur_device_handle_t hDevice,
                                                                enum ur_exp_external_mem_type_t memHandleType,
                                                                ur_bool_t *pSupportedRet);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pExternalSemaphoreDesc is null
/// - phExternalSemaphore is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - semHandleType is unknown
UR_APIEXPORT
enum ur_result_t urBindlessImagesImportExternalSemaphoreExp(ur_context_handle_t hContext,
                                                            ur_device_handle_t hDevice,
                                                            enum ur_exp_external_semaphore_type_t semHandleType,
                                                            struct ur_exp_external_semaphore_desc_t *pExternalSemaphoreDesc,
                                                            ur_exp_external_semaphore_handle_t *phExternalSemaphore);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
/// - hExternalSemaphore is null
UR_APIEXPORT
enum ur_result_t urBindlessImagesReleaseExternalSemaphoreExp(ur_context_handle_t hContext,
                                                             ur_device_handle_t hDevice,
                                                             ur_exp_external_semaphore_handle_t hExternalSemaphore);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
/// - hSemaphore is null
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urBindlessImagesWaitExternalSemaphoreExp(ur_queue_handle_t hQueue,
                                                          ur_exp_external_semaphore_handle_t hSemaphore,
                                                          bool hasWaitValue,
                                                          uint64_t waitValue,
                                                          uint32_t numEventsInWaitList,
                                                          const ur_event_handle_t *phEventWaitList,
                                                          ur_event_handle_t *phEvent);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
/// - hSemaphore is null
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urBindlessImagesSignalExternalSemaphoreExp(ur_queue_handle_t hQueue,
                                                            ur_exp_external_semaphore_handle_t hSemaphore,
                                                            bool hasSignalValue,
                                                            uint64_t signalValue,
                                                            uint32_t numEventsInWaitList,
                                                            const ur_event_handle_t *phEventWaitList,
                                                            ur_event_handle_t *phEvent);

///
/// May be null: pMem.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - ppIPCMemHandleData is null
/// - pIPCMemHandleDataSizeRet is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT
enum ur_result_t urIPCGetMemHandleExp(ur_context_handle_t hContext,
                                      void *pMem,
                                      void **ppIPCMemHandleData,
                                      size_t *pIPCMemHandleDataSizeRet);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pIPCMemHandleData is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT
enum ur_result_t urIPCPutMemHandleExp(ur_context_handle_t hContext,
                                      void *pIPCMemHandleData);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pIPCMemHandleData is null
/// - ppMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
UR_APIEXPORT
enum ur_result_t urIPCOpenMemHandleExp(ur_context_handle_t hContext,
                                       ur_device_handle_t hDevice,
                                       void *pIPCMemHandleData,
                                       size_t ipcMemHandleDataSize,
                                       void **ppMem);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT enum ur_result_t urIPCCloseMemHandleExp(ur_context_handle_t hContext, void *pMem);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - ppIPCPhysMemHandleData is null
/// - pIPCPhysMemHandleDataSizeRet is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hPhysMem is null
UR_APIEXPORT
enum ur_result_t urIPCGetPhysMemHandleExp(ur_context_handle_t hContext,
                                          ur_physical_mem_handle_t hPhysMem,
                                          void **ppIPCPhysMemHandleData,
                                          size_t *pIPCPhysMemHandleDataSizeRet);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pIPCPhysMemHandleData is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT
enum ur_result_t urIPCPutPhysMemHandleExp(ur_context_handle_t hContext,
                                          const void *pIPCPhysMemHandleData);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pIPCPhysMemHandleData is null
/// - phPhysMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
UR_APIEXPORT
enum ur_result_t urIPCOpenPhysMemHandleExp(ur_context_handle_t hContext,
                                           ur_device_handle_t hDevice,
                                           const void *pIPCPhysMemHandleData,
                                           size_t ipcPhysMemHandleDataSize,
                                           ur_physical_mem_handle_t *phPhysMem);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hPhysMem is null
UR_APIEXPORT
enum ur_result_t urIPCClosePhysMemHandleExp(ur_context_handle_t hContext,
                                            ur_physical_mem_handle_t hPhysMem);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - ppIPCEventHandleData is null
/// - pIPCEventHandleDataSizeRet is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hEvent is null
UR_APIEXPORT
enum ur_result_t urIPCGetEventHandleExp(ur_event_handle_t hEvent,
                                        void **ppIPCEventHandleData,
                                        size_t *pIPCEventHandleDataSizeRet);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pIPCEventHandleData is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT
enum ur_result_t urIPCPutEventHandleExp(ur_context_handle_t hContext,
                                        void *pIPCEventHandleData);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pIPCEventHandleData is null
/// - phEvent is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT
enum ur_result_t urIPCOpenEventHandleExp(ur_context_handle_t hContext,
                                         const void *pIPCEventHandleData,
                                         size_t ipcEventHandleDataSize,
                                         ur_event_handle_t *phEvent);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - ppMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - handleTypeToExport is unknown
///
/// UR_RESULT_ERROR_UNSUPPORTED_ALIGNMENT if:
/// - alignment is not a power of two
///
/// UR_RESULT_ERROR_INVALID_USM_SIZE if:
/// - size == 0
UR_APIEXPORT
enum ur_result_t urMemoryExportAllocExportableMemoryExp(ur_context_handle_t hContext,
                                                        ur_device_handle_t hDevice,
                                                        size_t alignment,
                                                        size_t size,
                                                        enum ur_exp_external_mem_type_t handleTypeToExport,
                                                        void **ppMem);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
UR_APIEXPORT
enum ur_result_t urMemoryExportFreeExportableMemoryExp(ur_context_handle_t hContext,
                                                       ur_device_handle_t hDevice,
                                                       void *pMem);

///
/// May be null: pMem, pMemHandleRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - handleTypeToExport is unknown
UR_APIEXPORT
enum ur_result_t urMemoryExportExportMemoryHandleExp(ur_context_handle_t hContext,
                                                     ur_device_handle_t hDevice,
                                                     enum ur_exp_external_mem_type_t handleTypeToExport,
                                                     void *pMem,
                                                     void *pMemHandleRet);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pDst is null
/// - pSrc is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - size == 0
UR_APIEXPORT
enum ur_result_t urUSMContextMemcpyExp(ur_context_handle_t hContext,
                                       void *pDst,
                                       const void *pSrc,
                                       size_t size);

///
/// May be null: pProperties.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pHostMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - in pProperties, flags has an unknown flag
///
/// UR_RESULT_ERROR_INVALID_VALUE if:
/// - size == 0
UR_APIEXPORT
enum ur_result_t urUSMHostAllocRegisterExp(ur_context_handle_t hContext,
                                           void *pHostMem,
                                           size_t size,
                                           const struct ur_exp_usm_host_alloc_register_properties_t *pProperties);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pHostMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT
enum ur_result_t urUSMHostAllocUnregisterExp(ur_context_handle_t hContext,
                                             void *pHostMem);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT enum ur_result_t urUSMImportExp(ur_context_handle_t hContext, void *pMem, size_t size);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pMem is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT enum ur_result_t urUSMReleaseExp(ur_context_handle_t hContext, void *pMem);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - commandDevice is null
/// - peerDevice is null
UR_APIEXPORT
enum ur_result_t urUsmP2PEnablePeerAccessExp(ur_device_handle_t commandDevice,
                                             ur_device_handle_t peerDevice);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - commandDevice is null
/// - peerDevice is null
UR_APIEXPORT
enum ur_result_t urUsmP2PDisablePeerAccessExp(ur_device_handle_t commandDevice,
                                              ur_device_handle_t peerDevice);

///
/// May be null: pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - commandDevice is null
/// - peerDevice is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPropValue is null but propSize is not 0
/// - pPropValue and pPropSizeRet are both null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - propSize is 0 but pPropValue is not null
UR_APIEXPORT
enum ur_result_t urUsmP2PPeerAccessGetInfoExp(ur_device_handle_t commandDevice,
                                              ur_device_handle_t peerDevice,
                                              enum ur_exp_peer_info_t propName,
                                              size_t propSize,
                                              void *pPropValue,
                                              size_t *pPropSizeRet);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pCommandBufferDesc is null
/// - phCommandBuffer is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
/// - hDevice is null
UR_APIEXPORT
enum ur_result_t urCommandBufferCreateExp(ur_context_handle_t hContext,
                                          ur_device_handle_t hDevice,
                                          const struct ur_exp_command_buffer_desc_t *pCommandBufferDesc,
                                          ur_exp_command_buffer_handle_t *phCommandBuffer);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hCommandBuffer is null
UR_APIEXPORT
enum ur_result_t urCommandBufferRetainExp(ur_exp_command_buffer_handle_t hCommandBuffer);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hCommandBuffer is null
UR_APIEXPORT
enum ur_result_t urCommandBufferReleaseExp(ur_exp_command_buffer_handle_t hCommandBuffer);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hCommandBuffer is null
UR_APIEXPORT
enum ur_result_t urCommandBufferFinalizeExp(ur_exp_command_buffer_handle_t hCommandBuffer);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
/// - hCommandBuffer is null
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueCommandBufferExp(ur_queue_handle_t hQueue,
                                           ur_exp_command_buffer_handle_t hCommandBuffer,
                                           uint32_t numEventsInWaitList,
                                           const ur_event_handle_t *phEventWaitList,
                                           ur_event_handle_t *phEvent);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pUpdateKernelLaunch is null
/// - in pUpdateKernelLaunch, numNewMemObjArgs is above 0 and pNewMemObjArgList is null
/// - in pUpdateKernelLaunch, numNewPointerArgs is above 0 and pNewPointerArgList is null
/// - in pUpdateKernelLaunch, numNewValueArgs is above 0 and pNewValueArgList is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hCommandBuffer is null
/// - in pUpdateKernelLaunch, hCommand is null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - numKernelUpdates == 0
UR_APIEXPORT
enum ur_result_t urCommandBufferUpdateKernelLaunchExp(ur_exp_command_buffer_handle_t hCommandBuffer,
                                                      uint32_t numKernelUpdates,
                                                      const struct ur_exp_command_buffer_update_kernel_launch_desc_t *pUpdateKernelLaunch);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phSignalEvent is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hCommand is null
UR_APIEXPORT
enum ur_result_t urCommandBufferUpdateSignalEventExp(ur_exp_command_buffer_command_handle_t hCommand,
                                                     ur_event_handle_t *phSignalEvent);

///
/// May be null: phEventWaitList.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hCommand is null
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urCommandBufferUpdateWaitEventsExp(ur_exp_command_buffer_command_handle_t hCommand,
                                                    uint32_t numEventsInWaitList,
                                                    const ur_event_handle_t *phEventWaitList);

///
/// May be null: pPropValue, pPropSizeRet.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hCommandBuffer is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - propName is unknown
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPropValue is null but propSize is not 0
/// - pPropValue and pPropSizeRet are both null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - propSize is 0 but pPropValue is not null
UR_APIEXPORT
enum ur_result_t urCommandBufferGetInfoExp(ur_exp_command_buffer_handle_t hCommandBuffer,
                                           enum ur_exp_command_buffer_info_t propName,
                                           size_t propSize,
                                           void *pPropValue,
                                           size_t *pPropSizeRet);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phNativeCommandBuffer is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hCommandBuffer is null
UR_APIEXPORT
enum ur_result_t urCommandBufferGetNativeHandleExp(ur_exp_command_buffer_handle_t hCommandBuffer,
                                                   ur_native_handle_t *phNativeCommandBuffer);

///
/// May be null: pGlobalWorkOffset, pLocalWorkSize, phKernelAlternatives, pSyncPointWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pGlobalWorkSize is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hCommandBuffer is null
/// - hKernel is null
///
/// UR_RESULT_ERROR_INVALID_WORK_DIMENSION if:
/// - workDim is not 1, 2 or 3
///
/// UR_RESULT_ERROR_INVALID_VALUE if:
/// - phKernelAlternatives is null and numKernelAlternatives is above 0
/// - phKernelAlternatives is not null and numKernelAlternatives is 0
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - phKernelAlternatives holds a null handle
///
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP if:
/// - pSyncPointWaitList is null with numSyncPointsInWaitList above 0, or not null with 0
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urCommandBufferAppendKernelLaunchExp(ur_exp_command_buffer_handle_t hCommandBuffer,
                                                      ur_kernel_handle_t hKernel,
                                                      uint32_t workDim,
                                                      const size_t *pGlobalWorkOffset,
                                                      const size_t *pGlobalWorkSize,
                                                      const size_t *pLocalWorkSize,
                                                      uint32_t numKernelAlternatives,
                                                      ur_kernel_handle_t *phKernelAlternatives,
                                                      uint32_t numSyncPointsInWaitList,
                                                      const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList,
                                                      uint32_t numEventsInWaitList,
                                                      const ur_event_handle_t *phEventWaitList,
                                                      ur_exp_command_buffer_sync_point_t *pSyncPoint,
                                                      ur_event_handle_t *phEvent,
                                                      ur_exp_command_buffer_command_handle_t *phCommand);

///
/// May be null: pGlobalWorkOffset, pLocalWorkSize, pArgs, phKernelAlternatives, pSyncPointWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pGlobalWorkSize is null
/// - pArgs is null and numArgs is above 0
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hCommandBuffer is null
/// - hKernel is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - in pArgs, type is unknown
///
/// UR_RESULT_ERROR_INVALID_WORK_DIMENSION if:
/// - workDim is not 1, 2 or 3
///
/// UR_RESULT_ERROR_INVALID_VALUE if:
/// - phKernelAlternatives is null and numKernelAlternatives is above 0
/// - phKernelAlternatives is not null and numKernelAlternatives is 0
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - phKernelAlternatives holds a null handle
///
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP if:
/// - pSyncPointWaitList is null with numSyncPointsInWaitList above 0, or not null with 0
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urCommandBufferAppendKernelLaunchWithArgsExp(ur_exp_command_buffer_handle_t hCommandBuffer,
                                                              ur_kernel_handle_t hKernel,
                                                              uint32_t workDim,
                                                              const size_t *pGlobalWorkOffset,
                                                              const size_t *pGlobalWorkSize,
                                                              const size_t *pLocalWorkSize,
                                                              uint32_t numArgs,
                                                              const struct ur_exp_kernel_arg_properties_t *pArgs,
                                                              uint32_t numKernelAlternatives,
                                                              ur_kernel_handle_t *phKernelAlternatives,
                                                              uint32_t numSyncPointsInWaitList,
                                                              const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList,
                                                              uint32_t numEventsInWaitList,
                                                              const ur_event_handle_t *phEventWaitList,
                                                              ur_exp_command_buffer_sync_point_t *pSyncPoint,
                                                              ur_event_handle_t *phEvent,
                                                              ur_exp_command_buffer_command_handle_t *phCommand);

///
/// May be null: pSyncPointWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pDst is null
/// - pSrc is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hCommandBuffer is null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - size == 0
///
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP if:
/// - pSyncPointWaitList is null with numSyncPointsInWaitList above 0, or not null with 0
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urCommandBufferAppendUSMMemcpyExp(ur_exp_command_buffer_handle_t hCommandBuffer,
                                                   void *pDst,
                                                   const void *pSrc,
                                                   size_t size,
                                                   uint32_t numSyncPointsInWaitList,
                                                   const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList,
                                                   uint32_t numEventsInWaitList,
                                                   const ur_event_handle_t *phEventWaitList,
                                                   ur_exp_command_buffer_sync_point_t *pSyncPoint,
                                                   ur_event_handle_t *phEvent,
                                                   ur_exp_command_buffer_command_handle_t *phCommand);

///
/// May be null: pSyncPointWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pMemory is null
/// - pPattern is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hCommandBuffer is null
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - patternSize == 0 || size == 0
/// - patternSize > size
/// - size is not a multiple of patternSize
///
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP if:
/// - pSyncPointWaitList is null with numSyncPointsInWaitList above 0, or not null with 0
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urCommandBufferAppendUSMFillExp(ur_exp_command_buffer_handle_t hCommandBuffer,
                                                 void *pMemory,
                                                 const void *pPattern,
                                                 size_t patternSize,
                                                 size_t size,
                                                 uint32_t numSyncPointsInWaitList,
                                                 const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList,
                                                 uint32_t numEventsInWaitList,
                                                 const ur_event_handle_t *phEventWaitList,
                                                 ur_exp_command_buffer_sync_point_t *pSyncPoint,
                                                 ur_event_handle_t *phEvent,
                                                 ur_exp_command_buffer_command_handle_t *phCommand);

///
/// May be null: pSyncPointWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hCommandBuffer is null
/// - hSrcMem is null
/// - hDstMem is null
///
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP if:
/// - pSyncPointWaitList is null with numSyncPointsInWaitList above 0, or not null with 0
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urCommandBufferAppendMemBufferCopyExp(ur_exp_command_buffer_handle_t hCommandBuffer,
                                                       ur_mem_handle_t hSrcMem,
                                                       ur_mem_handle_t hDstMem,
                                                       size_t srcOffset,
                                                       size_t dstOffset,
                                                       size_t size,
                                                       uint32_t numSyncPointsInWaitList,
                                                       const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList,
                                                       uint32_t numEventsInWaitList,
                                                       const ur_event_handle_t *phEventWaitList,
                                                       ur_exp_command_buffer_sync_point_t *pSyncPoint,
                                                       ur_event_handle_t *phEvent,
                                                       ur_exp_command_buffer_command_handle_t *phCommand);

///
/// May be null: pSyncPointWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pSrc is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hCommandBuffer is null
/// - hBuffer is null
///
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP if:
/// - pSyncPointWaitList is null with numSyncPointsInWaitList above 0, or not null with 0
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urCommandBufferAppendMemBufferWriteExp(ur_exp_command_buffer_handle_t hCommandBuffer,
                                                        ur_mem_handle_t hBuffer,
                                                        size_t offset,
                                                        size_t size,
                                                        const void *pSrc,
                                                        uint32_t numSyncPointsInWaitList,
                                                        const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList,
                                                        uint32_t numEventsInWaitList,
                                                        const ur_event_handle_t *phEventWaitList,
                                                        ur_exp_command_buffer_sync_point_t *pSyncPoint,
                                                        ur_event_handle_t *phEvent,
                                                        ur_exp_command_buffer_command_handle_t *phCommand);

///
/// May be null: pSyncPointWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pDst is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hCommandBuffer is null
/// - hBuffer is null
///
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP if:
/// - pSyncPointWaitList is null with numSyncPointsInWaitList above 0, or not null with 0
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urCommandBufferAppendMemBufferReadExp(ur_exp_command_buffer_handle_t hCommandBuffer,
                                                       ur_mem_handle_t hBuffer,
                                                       size_t offset,
                                                       size_t size,
                                                       void *pDst,
                                                       uint32_t numSyncPointsInWaitList,
                                                       const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList,
                                                       uint32_t numEventsInWaitList,
                                                       const ur_event_handle_t *phEventWaitList,
                                                       ur_exp_command_buffer_sync_point_t *pSyncPoint,
                                                       ur_event_handle_t *phEvent,
                                                       ur_exp_command_buffer_command_handle_t *phCommand);

///
/// May be null: pSyncPointWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hCommandBuffer is null
/// - hSrcMem is null
/// - hDstMem is null
///
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP if:
/// - pSyncPointWaitList is null with numSyncPointsInWaitList above 0, or not null with 0
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urCommandBufferAppendMemBufferCopyRectExp(ur_exp_command_buffer_handle_t hCommandBuffer,
                                                           ur_mem_handle_t hSrcMem,
                                                           ur_mem_handle_t hDstMem,
                                                           struct ur_rect_offset_t srcOrigin,
                                                           struct ur_rect_offset_t dstOrigin,
                                                           struct ur_rect_region_t region,
                                                           size_t srcRowPitch,
                                                           size_t srcSlicePitch,
                                                           size_t dstRowPitch,
                                                           size_t dstSlicePitch,
                                                           uint32_t numSyncPointsInWaitList,
                                                           const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList,
                                                           uint32_t numEventsInWaitList,
                                                           const ur_event_handle_t *phEventWaitList,
                                                           ur_exp_command_buffer_sync_point_t *pSyncPoint,
                                                           ur_event_handle_t *phEvent,
                                                           ur_exp_command_buffer_command_handle_t *phCommand);

///
/// May be null: pSyncPointWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pSrc is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hCommandBuffer is null
/// - hBuffer is null
///
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP if:
/// - pSyncPointWaitList is null with numSyncPointsInWaitList above 0, or not null with 0
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urCommandBufferAppendMemBufferWriteRectExp(ur_exp_command_buffer_handle_t hCommandBuffer,
                                                            ur_mem_handle_t hBuffer,
                                                            struct ur_rect_offset_t bufferOffset,
                                                            struct ur_rect_offset_t hostOffset,
                                                            struct ur_rect_region_t region,
                                                            size_t bufferRowPitch,
                                                            size_t bufferSlicePitch,
                                                            size_t hostRowPitch,
                                                            size_t hostSlicePitch,
                                                            void *pSrc,
                                                            uint32_t numSyncPointsInWaitList,
                                                            const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList,
                                                            uint32_t numEventsInWaitList,
                                                            const ur_event_handle_t *phEventWaitList,
                                                            ur_exp_command_buffer_sync_point_t *pSyncPoint,
                                                            ur_event_handle_t *phEvent,
                                                            ur_exp_command_buffer_command_handle_t *phCommand);

///
/// May be null: pSyncPointWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pDst is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hCommandBuffer is null
/// - hBuffer is null
///
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP if:
/// - pSyncPointWaitList is null with numSyncPointsInWaitList above 0, or not null with 0
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urCommandBufferAppendMemBufferReadRectExp(ur_exp_command_buffer_handle_t hCommandBuffer,
                                                           ur_mem_handle_t hBuffer,
                                                           struct ur_rect_offset_t bufferOffset,
                                                           struct ur_rect_offset_t hostOffset,
                                                           struct ur_rect_region_t region,
                                                           size_t bufferRowPitch,
                                                           size_t bufferSlicePitch,
                                                           size_t hostRowPitch,
                                                           size_t hostSlicePitch,
                                                           void *pDst,
                                                           uint32_t numSyncPointsInWaitList,
                                                           const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList,
                                                           uint32_t numEventsInWaitList,
                                                           const ur_event_handle_t *phEventWaitList,
                                                           ur_exp_command_buffer_sync_point_t *pSyncPoint,
                                                           ur_event_handle_t *phEvent,
                                                           ur_exp_command_buffer_command_handle_t *phCommand);

///
/// May be null: pSyncPointWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pPattern is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hCommandBuffer is null
/// - hBuffer is null
///
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP if:
/// - pSyncPointWaitList is null with numSyncPointsInWaitList above 0, or not null with 0
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urCommandBufferAppendMemBufferFillExp(ur_exp_command_buffer_handle_t hCommandBuffer,
                                                       ur_mem_handle_t hBuffer,
                                                       const void *pPattern,
                                                       size_t patternSize,
                                                       size_t offset,
                                                       size_t size,
                                                       uint32_t numSyncPointsInWaitList,
                                                       const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList,
                                                       uint32_t numEventsInWaitList,
                                                       const ur_event_handle_t *phEventWaitList,
                                                       ur_exp_command_buffer_sync_point_t *pSyncPoint,
                                                       ur_event_handle_t *phEvent,
                                                       ur_exp_command_buffer_command_handle_t *phCommand);

///
/// May be null: pSyncPointWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pMemory is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hCommandBuffer is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - flags has an unknown flag
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - size == 0
///
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP if:
/// - pSyncPointWaitList is null with numSyncPointsInWaitList above 0, or not null with 0
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urCommandBufferAppendUSMPrefetchExp(ur_exp_command_buffer_handle_t hCommandBuffer,
                                                     const void *pMemory,
                                                     size_t size,
                                                     ur_usm_migration_flags_t flags,
                                                     uint32_t numSyncPointsInWaitList,
                                                     const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList,
                                                     uint32_t numEventsInWaitList,
                                                     const ur_event_handle_t *phEventWaitList,
                                                     ur_exp_command_buffer_sync_point_t *pSyncPoint,
                                                     ur_event_handle_t *phEvent,
                                                     ur_exp_command_buffer_command_handle_t *phCommand);

///
/// May be null: pSyncPointWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pMemory is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hCommandBuffer is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - advice has an unknown flag
///
/// UR_RESULT_ERROR_INVALID_SIZE if:
/// - size == 0
///
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP if:
/// - pSyncPointWaitList is null with numSyncPointsInWaitList above 0, or not null with 0
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urCommandBufferAppendUSMAdviseExp(ur_exp_command_buffer_handle_t hCommandBuffer,
                                                   const void *pMemory,
                                                   size_t size,
                                                   ur_usm_advice_flags_t advice,
                                                   uint32_t numSyncPointsInWaitList,
                                                   const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList,
                                                   uint32_t numEventsInWaitList,
                                                   const ur_event_handle_t *phEventWaitList,
                                                   ur_exp_command_buffer_sync_point_t *pSyncPoint,
                                                   ur_event_handle_t *phEvent,
                                                   ur_exp_command_buffer_command_handle_t *phCommand);

///
/// May be null: pData, hChildCommandBuffer, pSyncPointWaitList, pSyncPoint.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pfnNativeCommand is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hCommandBuffer is null
///
/// UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP if:
/// - pSyncPointWaitList is null with numSyncPointsInWaitList above 0, or not null with 0
UR_APIEXPORT
enum ur_result_t urCommandBufferAppendNativeCommandExp(ur_exp_command_buffer_handle_t hCommandBuffer,
                                                       ur_exp_command_buffer_native_command_function_t pfnNativeCommand,
                                                       void *pData,
                                                       ur_exp_command_buffer_handle_t hChildCommandBuffer,
                                                       uint32_t numSyncPointsInWaitList,
                                                       const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList,
                                                       ur_exp_command_buffer_sync_point_t *pSyncPoint);

///
/// May be null: data, pProperties, phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pfnHostTask is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - in pProperties, flags has an unknown flag
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueHostTaskExp(ur_queue_handle_t hQueue,
                                      ur_exp_host_task_function_t pfnHostTask,
                                      void *data,
                                      const struct ur_exp_host_task_properties_t *pProperties,
                                      uint32_t numEventsInWaitList,
                                      const ur_event_handle_t *phEventWaitList,
                                      ur_event_handle_t *phEvent);

///
/// May be null: pProperties, phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - in pProperties, flags has an unknown flag
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueEventsWaitWithBarrierExt(ur_queue_handle_t hQueue,
                                                   const struct ur_exp_enqueue_ext_properties_t *pProperties,
                                                   uint32_t numEventsInWaitList,
                                                   const ur_event_handle_t *phEventWaitList,
                                                   ur_event_handle_t *phEvent);

///
/// May be null: data, phMemList, pProperties, phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pfnNativeEnqueue is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
///
/// UR_RESULT_ERROR_INVALID_ENUMERATION if:
/// - in pProperties, flags has an unknown flag
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - phMemList holds a null handle
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueNativeCommandExp(ur_queue_handle_t hQueue,
                                           ur_exp_enqueue_native_command_function_t pfnNativeEnqueue,
                                           void *data,
                                           uint32_t numMemsInMemList,
                                           const ur_mem_handle_t *phMemList,
                                           const struct ur_exp_enqueue_native_command_properties_t *pProperties,
                                           uint32_t numEventsInWaitList,
                                           const ur_event_handle_t *phEventWaitList,
                                           ur_event_handle_t *phEvent);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phGraph is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hContext is null
UR_APIEXPORT
enum ur_result_t urGraphCreateExp(ur_context_handle_t hContext,
                                  ur_exp_graph_handle_t *phGraph);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
UR_APIEXPORT enum ur_result_t urQueueBeginGraphCaptureExp(ur_queue_handle_t hQueue);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
/// - hGraph is null
UR_APIEXPORT
enum ur_result_t urQueueBeginCaptureIntoGraphExp(ur_queue_handle_t hQueue,
                                                 ur_exp_graph_handle_t hGraph);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phGraph is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
UR_APIEXPORT
enum ur_result_t urQueueEndGraphCaptureExp(ur_queue_handle_t hQueue,
                                           ur_exp_graph_handle_t *phGraph);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phExecGraph is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hGraph is null
UR_APIEXPORT
enum ur_result_t urGraphInstantiateGraphExp(ur_exp_graph_handle_t hGraph,
                                            ur_exp_executable_graph_handle_t *phExecGraph);

///
/// May be null: phEventWaitList, phEvent.
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
/// - hGraph is null
///
/// UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST if:
/// - phEventWaitList is null with numEventsInWaitList above 0, or not null with 0
/// - phEventWaitList holds a null handle
UR_APIEXPORT
enum ur_result_t urEnqueueGraphExp(ur_queue_handle_t hQueue,
                                   ur_exp_executable_graph_handle_t hGraph,
                                   uint32_t numEventsInWaitList,
                                   const ur_event_handle_t *phEventWaitList,
                                   ur_event_handle_t *phEvent);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hGraph is null
UR_APIEXPORT enum ur_result_t urGraphDestroyExp(ur_exp_graph_handle_t hGraph);

///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hExecutableGraph is null
UR_APIEXPORT
enum ur_result_t urGraphExecutableGraphDestroyExp(ur_exp_executable_graph_handle_t hExecutableGraph);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pResult is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
UR_APIEXPORT
enum ur_result_t urQueueIsGraphCaptureEnabledExp(ur_queue_handle_t hQueue,
                                                 bool *pResult);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phGraph is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hQueue is null
UR_APIEXPORT
enum ur_result_t urQueueGetGraphExp(ur_queue_handle_t hQueue,
                                    ur_exp_graph_handle_t *phGraph);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pResult is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hGraph is null
UR_APIEXPORT enum ur_result_t urGraphIsEmptyExp(ur_exp_graph_handle_t hGraph, bool *pResult);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pGraphId is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hGraph is null
UR_APIEXPORT enum ur_result_t urGraphGetIdExp(ur_exp_graph_handle_t hGraph, uint64_t *pGraphId);

///
/// May be null: pUserData.
///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - pfnCallback is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hGraph is null
UR_APIEXPORT
enum ur_result_t urGraphSetDestructionCallbackExp(ur_exp_graph_handle_t hGraph,
                                                  ur_exp_graph_destruction_callback_t pfnCallback,
                                                  void *pUserData);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - filePath is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hGraph is null
UR_APIEXPORT
enum ur_result_t urGraphDumpContentsExp(ur_exp_graph_handle_t hGraph,
                                        const char *filePath);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phNativeGraph is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hGraph is null
UR_APIEXPORT
enum ur_result_t urGraphGetNativeHandleExp(ur_exp_graph_handle_t hGraph,
                                           ur_native_handle_t *phNativeGraph);

///
/// UR_RESULT_ERROR_INVALID_NULL_POINTER if:
/// - phNativeExecutableGraph is null
///
/// UR_RESULT_ERROR_INVALID_NULL_HANDLE if:
/// - hExecutableGraph is null
UR_APIEXPORT
enum ur_result_t urGraphExecutableGraphGetNativeHandleExp(ur_exp_executable_graph_handle_t hExecutableGraph,
                                                          ur_native_handle_t *phNativeExecutableGraph);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* UR_API_H_INCLUDED */
