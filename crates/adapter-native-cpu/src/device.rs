//! The device, its sub-devices, and what they report.

use ur_abi::*;
use ur_core::backend::Partition;
use ur_core::{Error, Info, Result, ensure};
use ur_jit_backend::EXTENSIONS;
use ur_jit_variant::SUB_GROUP_SIZES;

use crate::code::{MAX_ARGUMENT_BYTES, abi};
use crate::host::{self, PROCESSOR, TOTAL_MEMORY};
use crate::launch::{MAX_GROUP_SIZE, MAX_LOCAL_BYTES};
use crate::onednn;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The whole processor, or the right to use some of its cores at a time.
pub struct Device {
    pub cores: usize,
}

pub fn platform_info(key: ur_platform_info_t) -> Option<Info> {
    Some(match key {
        UR_PLATFORM_INFO_NAME if onednn::is_client() => onednn::PLATFORM_NAME.into(),
        UR_PLATFORM_INFO_NAME => "ur-rs native CPU".into(),
        UR_PLATFORM_INFO_VENDOR_NAME => "ur-rs".into(),
        UR_PLATFORM_INFO_VERSION => VERSION.into(),
        UR_PLATFORM_INFO_EXTENSIONS => EXTENSIONS.into(),
        UR_PLATFORM_INFO_PROFILE => "FULL_PROFILE".into(),
        _ => return None,
    })
}

impl Device {
    pub fn partition(&self, how: &Partition) -> Result<Vec<Self>> {
        let counts = match how {
            Partition::Equally(each) => {
                vec![*each as usize; self.cores.checked_div(*each as usize).unwrap_or(0)]
            }
            Partition::ByCounts(counts) => counts.iter().map(|&count| count as usize).collect(),
            Partition::ByAffinity(_) => return Err(Error::unsupported("partitions by affinity")),
        };
        ensure!(
            !counts.contains(&0) && (1..=self.cores).contains(&counts.iter().sum()),
            UR_RESULT_ERROR_INVALID_DEVICE_PARTITION_COUNT,
            "{how:?} does not fit {} compute units",
            self.cores
        );
        Ok(counts.into_iter().map(|cores| Self { cores }).collect())
    }

    pub fn info(&self, key: ur_device_info_t) -> Option<Info> {
        (self.identity(key).or_else(|| self.execution(key)))
            .or_else(|| arithmetic(key))
            .or_else(|| memory(key))
            .or_else(|| ur_jit_backend::device_info(key))
    }

    fn identity(&self, key: ur_device_info_t) -> Option<Info> {
        Some(match key {
            UR_DEVICE_INFO_TYPE => UR_DEVICE_TYPE_CPU.into(),
            UR_DEVICE_INFO_NAME => PROCESSOR.name.as_str().into(),
            UR_DEVICE_INFO_VENDOR => PROCESSOR.vendor.as_str().into(),
            UR_DEVICE_INFO_VENDOR_ID if onednn::is_client() => host::INTEL_ID.into(),
            UR_DEVICE_INFO_VENDOR_ID => PROCESSOR.vendor_id.into(),
            UR_DEVICE_INFO_MAX_CLOCK_FREQUENCY => PROCESSOR.megahertz.into(),
            UR_DEVICE_INFO_VERSION
            | UR_DEVICE_INFO_DRIVER_VERSION
            | UR_DEVICE_INFO_BACKEND_RUNTIME_VERSION => VERSION.into(),
            UR_DEVICE_INFO_PROFILE => "FULL_PROFILE".into(),
            UR_DEVICE_INFO_MAX_COMPUTE_UNITS | UR_DEVICE_INFO_NUM_COMPUTE_UNITS => {
                (self.cores as u32).into()
            }
            UR_DEVICE_INFO_PARTITION_MAX_SUB_DEVICES => (self.cores as u32).into(),
            UR_DEVICE_INFO_SUPPORTED_PARTITIONS => {
                [UR_DEVICE_PARTITION_EQUALLY, UR_DEVICE_PARTITION_BY_COUNTS].into()
            }
            UR_DEVICE_INFO_AVAILABLE | UR_DEVICE_INFO_BUILD_ON_SUBDEVICE => true.into(),
            _ => return None,
        })
    }

    fn execution(&self, key: ur_device_info_t) -> Option<Info> {
        Some(match key {
            UR_DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS => 3_u32.into(),
            UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES => [MAX_GROUP_SIZE; 3].into(),
            UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE => MAX_GROUP_SIZE.into(),
            UR_DEVICE_INFO_MAX_WORK_GROUPS_3D => [isize::MAX as usize; 3].into(),
            UR_DEVICE_INFO_MAX_WORK_GROUPS => (isize::MAX as usize).into(),
            UR_DEVICE_INFO_SUB_GROUP_SIZES_INTEL => SUB_GROUP_SIZES.into(),
            UR_DEVICE_INFO_MAX_NUM_SUB_GROUPS => {
                (MAX_GROUP_SIZE as u32 / SUB_GROUP_SIZES[0]).into()
            }
            UR_DEVICE_INFO_MAX_PARAMETER_SIZE => MAX_ARGUMENT_BYTES.into(),
            // Output goes straight to the C library, so there is no buffer to fill.
            UR_DEVICE_INFO_PRINTF_BUFFER_SIZE => (isize::MAX as usize).into(),
            UR_DEVICE_INFO_PROFILING_TIMER_RESOLUTION => 1_usize.into(),
            UR_DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES => 1_u32.into(),
            UR_DEVICE_INFO_EXECUTION_CAPABILITIES => UR_DEVICE_EXEC_CAPABILITY_FLAG_KERNEL.into(),
            UR_DEVICE_INFO_QUEUE_PROPERTIES | UR_DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES => {
                (UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE | UR_QUEUE_FLAG_PROFILING_ENABLE)
                    .into()
            }
            UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES => {
                UR_KERNEL_LAUNCH_PROPERTIES_FLAG_COOPERATIVE.into()
            }
            // Shared objects and cached kernels build without the compiler's library too.
            UR_DEVICE_INFO_COMPILER_AVAILABLE
            | UR_DEVICE_INFO_LINKER_AVAILABLE
            | UR_DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS
            | UR_DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT
            | UR_DEVICE_INFO_USE_NATIVE_ASSERT
            | UR_DEVICE_INFO_PREFERRED_INTEROP_USER_SYNC
            | UR_DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP
            | UR_DEVICE_INFO_PER_EVENT_PROFILING_SUPPORT_EXP
            | UR_DEVICE_INFO_ENQUEUE_HOST_TASK_SUPPORT_EXP
            | UR_DEVICE_INFO_IPC_EVENT_SUPPORT_EXP => true.into(),
            _ => return None,
        })
    }
}

fn arithmetic(key: ur_device_info_t) -> Option<Info> {
    let lanes = |bytes: u32| Info::from(host::vector_bytes() / bytes);
    Some(match key {
        UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR => lanes(1),
        UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT => lanes(2),
        UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT
        | UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT
        | UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF => lanes(4),
        UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG
        | UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG_LONG
        | UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE => lanes(8),
        // The compiler vectorises across work-items, so scalar source is best.
        UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_CHAR
        | UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_SHORT
        | UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT
        | UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG
        | UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG_LONG
        | UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_HALF
        | UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_FLOAT
        | UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_DOUBLE => 1_u32.into(),
        _ => return None,
    })
}

fn memory(key: ur_device_info_t) -> Option<Info> {
    const ANY_ACCESS: u32 = UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ACCESS
        | UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_ACCESS
        | UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_CONCURRENT_ACCESS
        | UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_CONCURRENT_ACCESS;
    Some(match key {
        UR_DEVICE_INFO_ADDRESS_BITS => usize::BITS.into(),
        UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN => (abi::ALIGNMENT as u32 * u8::BITS).into(),
        UR_DEVICE_INFO_GLOBAL_MEM_SIZE
        | UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE
        | UR_DEVICE_INFO_MAX_CONSTANT_BUFFER_SIZE => (*TOTAL_MEMORY).into(),
        UR_DEVICE_INFO_GLOBAL_MEM_FREE => host::Memory::now().free.into(),
        UR_DEVICE_INFO_GLOBAL_MEM_CACHE_TYPE => UR_DEVICE_MEM_CACHE_TYPE_READ_WRITE_CACHE.into(),
        UR_DEVICE_INFO_GLOBAL_MEM_CACHELINE_SIZE => (host::CACHE_LINE as u32).into(),
        UR_DEVICE_INFO_GLOBAL_MEM_CACHE_SIZE => (*host::CACHE_BYTES as u64).into(),
        UR_DEVICE_INFO_MAX_CONSTANT_ARGS => {
            ((MAX_ARGUMENT_BYTES / size_of::<usize>()) as u32).into()
        }
        UR_DEVICE_INFO_LOCAL_MEM_TYPE => UR_DEVICE_LOCAL_MEM_TYPE_GLOBAL.into(),
        UR_DEVICE_INFO_LOCAL_MEM_SIZE => (MAX_LOCAL_BYTES as u64).into(),
        UR_DEVICE_INFO_USM_HOST_SUPPORT
        | UR_DEVICE_INFO_USM_DEVICE_SUPPORT
        | UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT
        | UR_DEVICE_INFO_USM_CROSS_SHARED_SUPPORT
        | UR_DEVICE_INFO_USM_SYSTEM_SHARED_SUPPORT => ANY_ACCESS.into(),
        UR_DEVICE_INFO_ENDIAN_LITTLE
        | UR_DEVICE_INFO_HOST_UNIFIED_MEMORY
        | UR_DEVICE_INFO_ATOMIC_64
        | UR_DEVICE_INFO_USM_P2P_SUPPORT_EXP
        | UR_DEVICE_INFO_USM_HOST_ALLOC_REGISTER_SUPPORT_EXP
        | UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT
        | UR_DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP
        | UR_DEVICE_INFO_IPC_MEMORY_SUPPORT_EXP
        | UR_DEVICE_INFO_IPC_PHYSICAL_MEMORY_SUPPORT_EXP
        | UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP => true.into(),
        _ => return None,
    })
}
