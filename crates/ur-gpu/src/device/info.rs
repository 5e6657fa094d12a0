//! What platforms and devices report.

use ur_abi::*;
use ur_core::{Info, Result};
use ur_jit_backend::EXTENSIONS;
use ur_jit_client::gpu::Architecture;

use super::{Device, Platform, text};
use crate::code::{MAX_BLOCK, MAX_GRID, MAX_PARAMETER_BYTES};
use crate::driver::Attribute::{self, *};
use crate::driver::{api, out, vendor};

/// Both drivers align allocations to this many bytes.
const ALIGNMENT: u32 = 256;

impl Platform {
    pub fn info(&self, key: ur_platform_info_t) -> Option<Info> {
        let ((major, minor), vendor) = (self.version, vendor());
        Some(match key {
            UR_PLATFORM_INFO_NAME => format!("ur-rs {}", vendor.api).into(),
            UR_PLATFORM_INFO_VENDOR_NAME => vendor.name.into(),
            UR_PLATFORM_INFO_VERSION => format!("{} {major}.{minor}", vendor.api).into(),
            UR_PLATFORM_INFO_EXTENSIONS => EXTENSIONS.into(),
            UR_PLATFORM_INFO_PROFILE => "FULL_PROFILE".into(),
            _ => return None,
        })
    }
}

impl Device {
    /// Programs written for Intel's devices require 8 or 16, which SPIR-V can have. Those that carry
    /// native code take the list to hold only the hardware's size.
    fn sub_group_sizes(&self, reports_opencl: bool) -> Result<Vec<u32>> {
        let own = self.attribute(WarpSize)?.max(1) as u32;
        let smaller = [8, 16, 32].into_iter().filter(|&size| reports_opencl && size < own);
        Ok(smaller.chain([own]).collect())
    }

    pub fn info(&self, key: ur_device_info_t, reports_opencl: bool) -> Result<Option<Info>> {
        let count = |attribute| self.attribute(attribute).map(|value| Info::from(value as u32));
        let bytes = |attribute| self.attribute(attribute).map(|value| Info::from(value as u64));
        let flag = |attribute| self.has(attribute).map(Info::from);
        let megahertz =
            |attribute| self.attribute(attribute).map(|khz| Info::from(khz as u32 / 1000));
        Ok(Some(match key {
            UR_DEVICE_INFO_NAME => self.name.as_str().into(),
            UR_DEVICE_INFO_VENDOR => vendor().name.into(),
            UR_DEVICE_INFO_VENDOR_ID => vendor().pci_id.into(),
            UR_DEVICE_INFO_DEVICE_ID => (self.ordinal as u32).into(),
            UR_DEVICE_INFO_UUID => out(|uuid| api().device_uuid(uuid, self.ordinal))?.into(),
            UR_DEVICE_INFO_PCI_ADDRESS => {
                // SAFETY: the buffer has this capacity.
                text(|to, capacity| unsafe {
                    api().device_pci_address(to, capacity, self.ordinal)
                })?
                .into()
            }
            // SYCL reads an AMD architecture's name, and NVIDIA's compute capability, from these.
            UR_DEVICE_INFO_VERSION if self.architecture.starts_with("gfx") => {
                self.architecture.as_str().into()
            }
            UR_DEVICE_INFO_VERSION | UR_DEVICE_INFO_BACKEND_RUNTIME_VERSION => {
                format!("{}.{}", self.attribute(Major)?, self.attribute(Minor)?).into()
            }
            UR_DEVICE_INFO_DRIVER_VERSION => {
                let (major, minor) = self.driver_version;
                format!("{} {major}.{minor}", vendor().api).into()
            }
            UR_DEVICE_INFO_AVAILABLE => self.health().is_ok().into(),

            UR_DEVICE_INFO_MAX_COMPUTE_UNITS | UR_DEVICE_INFO_NUM_COMPUTE_UNITS => {
                count(Multiprocessors)?
            }
            UR_DEVICE_INFO_MAX_CLOCK_FREQUENCY => megahertz(Clock)?,
            UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES => self.attributes(MAX_BLOCK)?.into(),
            UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE => self.attribute(MaxThreads)?.into(),
            UR_DEVICE_INFO_MAX_WORK_GROUPS_3D => self.attributes(MAX_GRID)?.into(),
            UR_DEVICE_INFO_MAX_WORK_GROUPS => {
                self.attributes(MAX_GRID)?.into_iter().fold(1, usize::saturating_mul).into()
            }
            UR_DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP => count(MaxRegisters)?,
            UR_DEVICE_INFO_MAX_NUM_SUB_GROUPS => (self.attribute(MaxThreads)? as u32
                / self.sub_group_sizes(reports_opencl)?[0])
                .into(),
            UR_DEVICE_INFO_SUB_GROUP_SIZES_INTEL => self.sub_group_sizes(reports_opencl)?.into(),
            UR_DEVICE_INFO_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS => self.is_at_least_sm(70).into(),
            UR_DEVICE_INFO_BFLOAT16_CONVERSIONS_NATIVE => self.is_at_least_sm(80).into(),
            UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES => (self
                .flag_if(CooperativeLaunch, UR_KERNEL_LAUNCH_PROPERTIES_FLAG_COOPERATIVE)?
                | self
                    .flag_if(ClusterLaunch, UR_KERNEL_LAUNCH_PROPERTIES_FLAG_CLUSTER_DIMENSION)?
                | UR_KERNEL_LAUNCH_PROPERTIES_FLAG_WORK_GROUP_MEMORY)
                .into(),

            UR_DEVICE_INFO_GLOBAL_MEM_SIZE | UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE => {
                self.memory.into()
            }
            UR_DEVICE_INFO_GLOBAL_MEM_FREE => {
                self.with(|| out(|free| api().memory_info(free, &mut 0)))?.into()
            }
            UR_DEVICE_INFO_GLOBAL_MEM_CACHE_SIZE => bytes(L2Cache)?,
            UR_DEVICE_INFO_MAX_CONSTANT_BUFFER_SIZE => bytes(ConstantMemory)?,
            UR_DEVICE_INFO_LOCAL_MEM_SIZE => self.shared_memory()?.into(),
            UR_DEVICE_INFO_MEMORY_CLOCK_RATE => megahertz(MemoryClock)?,
            UR_DEVICE_INFO_MEMORY_BUS_WIDTH => count(MemoryBusBits)?,
            UR_DEVICE_INFO_MAX_MEMORY_BANDWIDTH => {
                // Two transfers in each cycle.
                (self.attribute(MemoryClock)? * 1000 * 2 * self.attribute(MemoryBusBits)? / 8)
                    .into()
            }
            UR_DEVICE_INFO_ERROR_CORRECTION_SUPPORT => flag(ErrorCorrection)?,
            UR_DEVICE_INFO_HOST_UNIFIED_MEMORY | UR_DEVICE_INFO_IS_INTEGRATED_GPU => {
                flag(Integrated)?
            }
            UR_DEVICE_INFO_USM_HOST_SUPPORT
            | UR_DEVICE_INFO_USM_DEVICE_SUPPORT
            | UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT
            | UR_DEVICE_INFO_USM_CROSS_SHARED_SUPPORT => self.usm_access(key)?.into(),
            UR_DEVICE_INFO_USM_HOST_ALLOC_REGISTER_SUPPORT_EXP => flag(HostRegistration)?,
            UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT
            | UR_DEVICE_INFO_IPC_PHYSICAL_MEMORY_SUPPORT_EXP
            | UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP => flag(VirtualMemory)?,
            _ => return Ok(on_every_gpu(key)),
        }))
    }

    fn is_at_least_sm(&self, capability: u32) -> bool {
        matches!(Architecture::parse(&self.architecture), Ok(Architecture::Sm(own)) if own >= capability)
    }

    fn flag_if(&self, attribute: Attribute, flags: u32) -> Result<u32> {
        Ok(if self.has(attribute)? { flags } else { 0 })
    }

    fn usm_access(&self, key: ur_device_info_t) -> Result<u32> {
        const PLAIN: u32 = UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ACCESS;
        const ATOMIC: u32 = UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_ACCESS;
        const CONCURRENT: u32 = UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_CONCURRENT_ACCESS;
        const BOTH: u32 = UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_CONCURRENT_ACCESS;
        Ok(match key {
            UR_DEVICE_INFO_USM_DEVICE_SUPPORT => PLAIN | ATOMIC | CONCURRENT | BOTH,
            UR_DEVICE_INFO_USM_HOST_SUPPORT => {
                PLAIN | CONCURRENT | self.flag_if(HostNativeAtomics, ATOMIC | BOTH)?
            }
            _ => {
                self.flag_if(ManagedMemory, PLAIN | ATOMIC)?
                    | self.flag_if(ConcurrentManagedAccess, CONCURRENT | BOTH)?
            }
        })
    }
}

fn on_every_gpu(key: ur_device_info_t) -> Option<Info> {
    Some(match key {
        UR_DEVICE_INFO_TYPE => UR_DEVICE_TYPE_GPU.into(),
        UR_DEVICE_INFO_PROFILE => "FULL_PROFILE".into(),
        UR_DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS => 3_u32.into(),
        UR_DEVICE_INFO_MAX_PARAMETER_SIZE => MAX_PARAMETER_BYTES.into(),
        UR_DEVICE_INFO_MAX_CONSTANT_ARGS => {
            ((MAX_PARAMETER_BYTES / size_of::<usize>()) as u32).into()
        }
        UR_DEVICE_INFO_PRINTF_BUFFER_SIZE => ur_jit_client::gpu::MESSAGE_BUFFER_BYTES.into(),
        UR_DEVICE_INFO_PROFILING_TIMER_RESOLUTION => 500_usize.into(),
        UR_DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES => 1_u32.into(),
        UR_DEVICE_INFO_EXECUTION_CAPABILITIES => UR_DEVICE_EXEC_CAPABILITY_FLAG_KERNEL.into(),
        UR_DEVICE_INFO_QUEUE_PROPERTIES | UR_DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES => {
            (UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE | UR_QUEUE_FLAG_PROFILING_ENABLE).into()
        }
        UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR
        | UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT
        | UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT
        | UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG
        | UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG_LONG
        | UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF
        | UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT
        | UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE
        | UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_CHAR
        | UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_SHORT
        | UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT
        | UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG
        | UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG_LONG
        | UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_HALF
        | UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_FLOAT
        | UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_DOUBLE => 1_u32.into(),
        UR_DEVICE_INFO_ADDRESS_BITS => usize::BITS.into(),
        UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN => (ALIGNMENT * u8::BITS).into(),
        UR_DEVICE_INFO_GLOBAL_MEM_CACHE_TYPE => UR_DEVICE_MEM_CACHE_TYPE_READ_WRITE_CACHE.into(),
        UR_DEVICE_INFO_GLOBAL_MEM_CACHELINE_SIZE => 128_u32.into(),
        UR_DEVICE_INFO_LOCAL_MEM_TYPE => UR_DEVICE_LOCAL_MEM_TYPE_LOCAL.into(),
        UR_DEVICE_INFO_ENDIAN_LITTLE
        | UR_DEVICE_INFO_ATOMIC_64
        | UR_DEVICE_INFO_COMPILER_AVAILABLE
        | UR_DEVICE_INFO_LINKER_AVAILABLE
        | UR_DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS
        | UR_DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT
        | UR_DEVICE_INFO_USE_NATIVE_ASSERT
        | UR_DEVICE_INFO_PREFERRED_INTEROP_USER_SYNC
        | UR_DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP
        | UR_DEVICE_INFO_PER_EVENT_PROFILING_SUPPORT_EXP
        | UR_DEVICE_INFO_ENQUEUE_HOST_TASK_SUPPORT_EXP
        | UR_DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP
        | UR_DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP
        | UR_DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP
        | UR_DEVICE_INFO_USM_P2P_SUPPORT_EXP
        | UR_DEVICE_INFO_IPC_MEMORY_SUPPORT_EXP
        | UR_DEVICE_INFO_IPC_EVENT_SUPPORT_EXP => true.into(),
        _ => return ur_jit_backend::device_info(key),
    })
}
