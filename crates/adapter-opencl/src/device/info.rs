//! Answers device queries from the driver's.

use super::{Device, Usm};
use crate::driver::*;
use ur_abi::*;
use ur_core::{Info, Result};

/// The keys after these are experimental ones, which seldom reach the driver.
pub const REMEMBERED_KEYS: u32 = UR_DEVICE_INFO_MAX_LANES_PER_HW_THREAD.0 + 1;

/// How the driver's answer becomes ours.
enum Form {
    Same,
    Text,
    Bool,
    /// The same flags, in 64 bits there and 32 here.
    Bits,
    FloatingPoint,
}

fn counterpart(key: ur_device_info_t) -> Option<(cl_device_info, Form)> {
    use Form::*;
    Some(match key {
        UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_CHAR => (CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR, Same),
        UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_SHORT => {
            (CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT, Same)
        }
        UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT => (CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT, Same),
        UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG => (CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG, Same),
        UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_FLOAT => {
            (CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT, Same)
        }
        UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_DOUBLE => {
            (CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE, Same)
        }
        UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_HALF => (CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF, Same),
        UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR => (CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR, Same),
        UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT => (CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT, Same),
        UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT => (CL_DEVICE_NATIVE_VECTOR_WIDTH_INT, Same),
        UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG => (CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG, Same),
        UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT => (CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT, Same),
        UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE => (CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE, Same),
        UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF => (CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF, Same),
        UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG_LONG => {
            (CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG, Same)
        }
        UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG_LONG => (CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG, Same),
        UR_DEVICE_INFO_VENDOR_ID => (CL_DEVICE_VENDOR_ID, Same),
        UR_DEVICE_INFO_MAX_COMPUTE_UNITS => (CL_DEVICE_MAX_COMPUTE_UNITS, Same),
        UR_DEVICE_INFO_NUM_COMPUTE_UNITS => (CL_DEVICE_MAX_COMPUTE_UNITS, Same),
        UR_DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS => (CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS, Same),
        UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES => (CL_DEVICE_MAX_WORK_ITEM_SIZES, Same),
        UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE => (CL_DEVICE_MAX_WORK_GROUP_SIZE, Same),
        UR_DEVICE_INFO_MAX_CLOCK_FREQUENCY => (CL_DEVICE_MAX_CLOCK_FREQUENCY, Same),
        UR_DEVICE_INFO_ADDRESS_BITS => (CL_DEVICE_ADDRESS_BITS, Same),
        UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE => (CL_DEVICE_MAX_MEM_ALLOC_SIZE, Same),
        UR_DEVICE_INFO_MAX_READ_IMAGE_ARGS => (CL_DEVICE_MAX_READ_IMAGE_ARGS, Same),
        UR_DEVICE_INFO_MAX_WRITE_IMAGE_ARGS => (CL_DEVICE_MAX_WRITE_IMAGE_ARGS, Same),
        UR_DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS => (CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS, Same),
        UR_DEVICE_INFO_IMAGE2D_MAX_WIDTH => (CL_DEVICE_IMAGE2D_MAX_WIDTH, Same),
        UR_DEVICE_INFO_IMAGE2D_MAX_HEIGHT => (CL_DEVICE_IMAGE2D_MAX_HEIGHT, Same),
        UR_DEVICE_INFO_IMAGE3D_MAX_WIDTH => (CL_DEVICE_IMAGE3D_MAX_WIDTH, Same),
        UR_DEVICE_INFO_IMAGE3D_MAX_HEIGHT => (CL_DEVICE_IMAGE3D_MAX_HEIGHT, Same),
        UR_DEVICE_INFO_IMAGE3D_MAX_DEPTH => (CL_DEVICE_IMAGE3D_MAX_DEPTH, Same),
        UR_DEVICE_INFO_IMAGE_MAX_BUFFER_SIZE => (CL_DEVICE_IMAGE_MAX_BUFFER_SIZE, Same),
        UR_DEVICE_INFO_IMAGE_MAX_ARRAY_SIZE => (CL_DEVICE_IMAGE_MAX_ARRAY_SIZE, Same),
        UR_DEVICE_INFO_MAX_SAMPLERS => (CL_DEVICE_MAX_SAMPLERS, Same),
        UR_DEVICE_INFO_MAX_PARAMETER_SIZE => (CL_DEVICE_MAX_PARAMETER_SIZE, Same),
        UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN => (CL_DEVICE_MEM_BASE_ADDR_ALIGN, Same),
        UR_DEVICE_INFO_GLOBAL_MEM_CACHE_TYPE => (CL_DEVICE_GLOBAL_MEM_CACHE_TYPE, Same),
        UR_DEVICE_INFO_GLOBAL_MEM_CACHELINE_SIZE => (CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE, Same),
        UR_DEVICE_INFO_GLOBAL_MEM_CACHE_SIZE => (CL_DEVICE_GLOBAL_MEM_CACHE_SIZE, Same),
        UR_DEVICE_INFO_GLOBAL_MEM_SIZE => (CL_DEVICE_GLOBAL_MEM_SIZE, Same),
        UR_DEVICE_INFO_MAX_CONSTANT_BUFFER_SIZE => (CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE, Same),
        UR_DEVICE_INFO_MAX_CONSTANT_ARGS => (CL_DEVICE_MAX_CONSTANT_ARGS, Same),
        UR_DEVICE_INFO_LOCAL_MEM_TYPE => (CL_DEVICE_LOCAL_MEM_TYPE, Same),
        UR_DEVICE_INFO_LOCAL_MEM_SIZE => (CL_DEVICE_LOCAL_MEM_SIZE, Same),
        UR_DEVICE_INFO_PROFILING_TIMER_RESOLUTION => (CL_DEVICE_PROFILING_TIMER_RESOLUTION, Same),
        UR_DEVICE_INFO_PRINTF_BUFFER_SIZE => (CL_DEVICE_PRINTF_BUFFER_SIZE, Same),
        UR_DEVICE_INFO_PARTITION_MAX_SUB_DEVICES => (CL_DEVICE_PARTITION_MAX_SUB_DEVICES, Same),
        UR_DEVICE_INFO_MAX_NUM_SUB_GROUPS => (CL_DEVICE_MAX_NUM_SUB_GROUPS, Same),
        UR_DEVICE_INFO_NAME => (CL_DEVICE_NAME, Text),
        UR_DEVICE_INFO_VENDOR => (CL_DEVICE_VENDOR, Text),
        UR_DEVICE_INFO_DRIVER_VERSION => (CL_DRIVER_VERSION, Text),
        UR_DEVICE_INFO_PROFILE => (CL_DEVICE_PROFILE, Text),
        UR_DEVICE_INFO_VERSION => (CL_DEVICE_VERSION, Text),
        UR_DEVICE_INFO_BUILT_IN_KERNELS => (CL_DEVICE_BUILT_IN_KERNELS, Text),
        UR_DEVICE_INFO_IL_VERSION => (CL_DEVICE_IL_VERSION, Text),
        UR_DEVICE_INFO_IMAGE_SUPPORT => (CL_DEVICE_IMAGE_SUPPORT, Bool),
        UR_DEVICE_INFO_ERROR_CORRECTION_SUPPORT => (CL_DEVICE_ERROR_CORRECTION_SUPPORT, Bool),
        UR_DEVICE_INFO_HOST_UNIFIED_MEMORY => (CL_DEVICE_HOST_UNIFIED_MEMORY, Bool),
        UR_DEVICE_INFO_ENDIAN_LITTLE => (CL_DEVICE_ENDIAN_LITTLE, Bool),
        UR_DEVICE_INFO_AVAILABLE => (CL_DEVICE_AVAILABLE, Bool),
        UR_DEVICE_INFO_COMPILER_AVAILABLE => (CL_DEVICE_COMPILER_AVAILABLE, Bool),
        UR_DEVICE_INFO_LINKER_AVAILABLE => (CL_DEVICE_LINKER_AVAILABLE, Bool),
        UR_DEVICE_INFO_PREFERRED_INTEROP_USER_SYNC => (CL_DEVICE_PREFERRED_INTEROP_USER_SYNC, Bool),
        UR_DEVICE_INFO_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS => {
            (CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS, Bool)
        }
        UR_DEVICE_INFO_EXECUTION_CAPABILITIES => (CL_DEVICE_EXECUTION_CAPABILITIES, Bits),
        UR_DEVICE_INFO_PARTITION_AFFINITY_DOMAIN => (CL_DEVICE_PARTITION_AFFINITY_DOMAIN, Bits),
        UR_DEVICE_INFO_QUEUE_PROPERTIES => (CL_DEVICE_QUEUE_PROPERTIES, Bits),
        UR_DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES => (CL_DEVICE_QUEUE_PROPERTIES, Bits),
        UR_DEVICE_INFO_SINGLE_FP_CONFIG => (CL_DEVICE_SINGLE_FP_CONFIG, FloatingPoint),
        UR_DEVICE_INFO_HALF_FP_CONFIG => (CL_DEVICE_HALF_FP_CONFIG, FloatingPoint),
        UR_DEVICE_INFO_DOUBLE_FP_CONFIG => (CL_DEVICE_DOUBLE_FP_CONFIG, FloatingPoint),
        UR_DEVICE_INFO_DEVICE_ID => (CL_DEVICE_ID_INTEL, Same),
        UR_DEVICE_INFO_IP_VERSION => (CL_DEVICE_IP_VERSION_INTEL, Same),
        UR_DEVICE_INFO_GPU_EU_SLICES => (CL_DEVICE_NUM_SLICES_INTEL, Same),
        UR_DEVICE_INFO_GPU_SUBSLICES_PER_SLICE => (CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL, Same),
        UR_DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE => (CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL, Same),
        UR_DEVICE_INFO_GPU_HW_THREADS_PER_EU => (CL_DEVICE_NUM_THREADS_PER_EU_INTEL, Same),
        UR_DEVICE_INFO_UUID => (CL_DEVICE_UUID_KHR, Same),
        _ => return None,
    })
}

const FLOATING_POINT: [(u64, u32); 8] = [
    (CL_FP_DENORM, UR_DEVICE_FP_CAPABILITY_FLAG_DENORM),
    (CL_FP_INF_NAN, UR_DEVICE_FP_CAPABILITY_FLAG_INF_NAN),
    (CL_FP_ROUND_TO_NEAREST, UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_NEAREST),
    (CL_FP_ROUND_TO_ZERO, UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_ZERO),
    (CL_FP_ROUND_TO_INF, UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_INF),
    (CL_FP_FMA, UR_DEVICE_FP_CAPABILITY_FLAG_FMA),
    (CL_FP_SOFT_FLOAT, UR_DEVICE_FP_CAPABILITY_FLAG_SOFT_FLOAT),
    (
        CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT,
        UR_DEVICE_FP_CAPABILITY_FLAG_CORRECTLY_ROUNDED_DIVIDE_SQRT,
    ),
];

const ORDERS: [(u64, u32); 3] = [
    (CL_DEVICE_ATOMIC_ORDER_RELAXED, UR_MEMORY_ORDER_CAPABILITY_FLAG_RELAXED),
    (
        CL_DEVICE_ATOMIC_ORDER_ACQ_REL,
        UR_MEMORY_ORDER_CAPABILITY_FLAG_ACQUIRE
            | UR_MEMORY_ORDER_CAPABILITY_FLAG_RELEASE
            | UR_MEMORY_ORDER_CAPABILITY_FLAG_ACQ_REL,
    ),
    (CL_DEVICE_ATOMIC_ORDER_SEQ_CST, UR_MEMORY_ORDER_CAPABILITY_FLAG_SEQ_CST),
];

/// A scope serves for the narrower ones too.
const SCOPES: [(u64, u32); 3] = [
    (
        CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP,
        UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_ITEM
            | UR_MEMORY_SCOPE_CAPABILITY_FLAG_SUB_GROUP
            | UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_GROUP,
    ),
    (CL_DEVICE_ATOMIC_SCOPE_DEVICE, UR_MEMORY_SCOPE_CAPABILITY_FLAG_DEVICE),
    (CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES, UR_MEMORY_SCOPE_CAPABILITY_FLAG_SYSTEM),
];

impl Device {
    pub fn info(&self, key: ur_device_info_t) -> Result<Option<Info>> {
        let slot = self.answers.get(key.0 as usize).filter(|_| key != UR_DEVICE_INFO_AVAILABLE);
        match slot.map(|slot| (slot, slot.get())) {
            Some((_, Some(known))) => Ok(known.clone()),
            Some((slot, None)) => self.ask(key).inspect(|answer| _ = slot.set(answer.clone())),
            None => self.ask(key),
        }
    }

    fn ask(&self, key: ur_device_info_t) -> Result<Option<Info>> {
        let answer = match counterpart(key) {
            Some((key, form)) => self.convert(key, form).map(Some),
            None => self.derive(key),
        };
        // This is how a driver says that it is too old for a key, or lacks its extension.
        Ok(unless(CL_INVALID_VALUE, answer)?.flatten())
    }

    fn convert(&self, key: cl_device_info, form: Form) -> Result<Info> {
        Ok(match form {
            Form::Same => self.list::<u8>(key)?.into(),
            Form::Text => self.text(key)?.into(),
            Form::Bool => (self.value::<u32>(key)? != 0).into(),
            Form::Bits => (self.value::<u64>(key)? as u32).into(),
            Form::FloatingPoint => translate_bits(self.value::<u64>(key)?, FLOATING_POINT).into(),
        })
    }

    fn derive(&self, key: ur_device_info_t) -> Result<Option<Info>> {
        let atomics = || self.atomics(CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES);
        let fences = || self.atomics(CL_DEVICE_ATOMIC_FENCE_CAPABILITIES);
        let is_gpu = self.kind & CL_DEVICE_TYPE_GPU != 0;
        Ok(Some(match key {
            UR_DEVICE_INFO_TYPE => match self.kind & !CL_DEVICE_TYPE_DEFAULT {
                CL_DEVICE_TYPE_CPU => UR_DEVICE_TYPE_CPU,
                CL_DEVICE_TYPE_ACCELERATOR => UR_DEVICE_TYPE_FPGA,
                _ if is_gpu => UR_DEVICE_TYPE_GPU,
                _ => UR_DEVICE_TYPE_CUSTOM,
            }
            .into(),
            UR_DEVICE_INFO_EXTENSIONS => (*self.extensions).into(),
            UR_DEVICE_INFO_BACKEND_RUNTIME_VERSION => {
                format!("{}.{}", self.version.0, self.version.1).into()
            }
            UR_DEVICE_INFO_SUPPORTED_PARTITIONS => self.partitions()?.into(),
            UR_DEVICE_INFO_SUB_GROUP_SIZES_INTEL => {
                let sizes = self.list::<usize>(CL_DEVICE_SUB_GROUP_SIZES_INTEL)?;
                sizes.into_iter().map(|size| size as u32).collect::<Vec<_>>().into()
            }
            UR_DEVICE_INFO_MAX_WORK_GROUPS_3D => [self.max_groups()?; 3].into(),
            UR_DEVICE_INFO_MAX_WORK_GROUPS => self.max_groups()?.into(),
            UR_DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES => 1_u32.into(),
            UR_DEVICE_INFO_USM_HOST_SUPPORT
            | UR_DEVICE_INFO_USM_DEVICE_SUPPORT
            | UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT
            | UR_DEVICE_INFO_USM_CROSS_SHARED_SUPPORT
            | UR_DEVICE_INFO_USM_SYSTEM_SHARED_SUPPORT => self.usm_access(key)?.into(),
            UR_DEVICE_INFO_ATOMIC_MEMORY_ORDER_CAPABILITIES => {
                translate_bits(atomics()?, ORDERS).into()
            }
            UR_DEVICE_INFO_ATOMIC_MEMORY_SCOPE_CAPABILITIES => {
                translate_bits(atomics()?, SCOPES).into()
            }
            UR_DEVICE_INFO_ATOMIC_FENCE_ORDER_CAPABILITIES => {
                translate_bits(fences()?, ORDERS).into()
            }
            UR_DEVICE_INFO_ATOMIC_FENCE_SCOPE_CAPABILITIES => {
                translate_bits(fences()?, SCOPES).into()
            }
            UR_DEVICE_INFO_ATOMIC_64 => (self.has("cl_khr_int64_base_atomics")
                && self.has("cl_khr_int64_extended_atomics"))
            .into(),
            UR_DEVICE_INFO_USE_NATIVE_ASSERT => self.has("cl_intel_devicelib_assert").into(),
            UR_DEVICE_INFO_IMAGE_SRGB => self.has("cl_khr_srgb_image_writes").into(),
            UR_DEVICE_INFO_BFLOAT16_CONVERSIONS_NATIVE => {
                self.has("cl_intel_bfloat16_conversions").into()
            }
            UR_DEVICE_INFO_ESIMD_SUPPORT => {
                (is_gpu && self.has("cl_intel_device_attribute_query")).into()
            }
            UR_DEVICE_INFO_GPU_EU_COUNT if is_gpu && self.has("cl_intel_subgroups") => {
                self.value::<u32>(CL_DEVICE_MAX_COMPUTE_UNITS)?.into()
            }
            UR_DEVICE_INFO_IS_INTEGRATED_GPU => {
                (is_gpu && self.value::<u32>(CL_DEVICE_HOST_UNIFIED_MEMORY)? != 0).into()
            }
            UR_DEVICE_INFO_PCI_ADDRESS if self.has("cl_khr_pci_bus_info") => {
                let [domain, bus, device, function]: [u32; 4] =
                    self.value(CL_DEVICE_PCI_BUS_INFO_KHR)?;
                format!("{domain:04x}:{bus:02x}:{device:02x}.{function:x}").into()
            }
            UR_DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS => {
                (self.version >= (2, 2) && self.takes_spirv()).into()
            }
            UR_DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT => {
                self.platform.extensions.global_variable.is_some().into()
            }
            UR_DEVICE_INFO_USM_HOST_ALLOC_REGISTER_SUPPORT_EXP => (self.is_host
                && self.usm_access(UR_DEVICE_INFO_USM_SYSTEM_SHARED_SUPPORT)? != 0)
                .into(),
            UR_DEVICE_INFO_BUILD_ON_SUBDEVICE
            | UR_DEVICE_INFO_USM_P2P_SUPPORT_EXP
            | UR_DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP
            | UR_DEVICE_INFO_PER_EVENT_PROFILING_SUPPORT_EXP
            | UR_DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP
            | UR_DEVICE_INFO_ENQUEUE_HOST_TASK_SUPPORT_EXP => true.into(),
            _ => return Ok(None),
        }))
    }

    fn partitions(&self) -> Result<Vec<ur_device_partition_t>> {
        let offered = self.list::<usize>(CL_DEVICE_PARTITION_PROPERTIES)?;
        let known = offered.into_iter().filter_map(|kind| match kind as isize {
            CL_DEVICE_PARTITION_EQUALLY => Some(UR_DEVICE_PARTITION_EQUALLY),
            CL_DEVICE_PARTITION_BY_COUNTS => Some(UR_DEVICE_PARTITION_BY_COUNTS),
            CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN => Some(UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN),
            _ => None,
        });
        Ok(known.collect())
    }

    /// OpenCL limits a range only by the width of the device's `size_t`.
    fn max_groups(&self) -> Result<usize> {
        let is_wide = self.value::<u32>(CL_DEVICE_ADDRESS_BITS)? == 64;
        Ok(if is_wide { isize::MAX as usize } else { u32::MAX as usize })
    }

    /// Before OpenCL 3.0 the version alone fixes these.
    fn atomics(&self, key: cl_device_info) -> Result<u64> {
        const BASIC: u64 = CL_DEVICE_ATOMIC_ORDER_RELAXED | CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP;
        Ok(match self.version.0 {
            3.. => self.value::<u64>(key)? | BASIC,
            2 => u64::MAX,
            _ if key == CL_DEVICE_ATOMIC_FENCE_CAPABILITIES => {
                BASIC | CL_DEVICE_ATOMIC_ORDER_ACQ_REL
            }
            _ => BASIC,
        })
    }

    fn usm_access(&self, key: ur_device_info_t) -> Result<u32> {
        const PLAIN: u32 = UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ACCESS
            | UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_ACCESS;
        const CONCURRENT: u32 = UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_CONCURRENT_ACCESS;
        const ATOMIC: u32 = UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_CONCURRENT_ACCESS;
        let (intel_key, svm_kind) = match key {
            UR_DEVICE_INFO_USM_DEVICE_SUPPORT => {
                (CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL, CL_DEVICE_SVM_COARSE_GRAIN_BUFFER)
            }
            UR_DEVICE_INFO_USM_HOST_SUPPORT => {
                (CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL, CL_DEVICE_SVM_FINE_GRAIN_BUFFER)
            }
            UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT => (
                CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL,
                CL_DEVICE_SVM_FINE_GRAIN_BUFFER,
            ),
            UR_DEVICE_INFO_USM_CROSS_SHARED_SUPPORT => (
                CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL,
                CL_DEVICE_SVM_FINE_GRAIN_BUFFER,
            ),
            _ => (CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL, CL_DEVICE_SVM_FINE_GRAIN_SYSTEM),
        };
        Ok(match self.usm {
            Usm::Intel => self.value::<u64>(intel_key)? as u32,
            Usm::Svm(bits) if bits & svm_kind == 0 => 0,
            Usm::Svm(_) if svm_kind == CL_DEVICE_SVM_COARSE_GRAIN_BUFFER => PLAIN,
            Usm::Svm(bits) if bits & CL_DEVICE_SVM_ATOMICS == 0 => PLAIN | CONCURRENT,
            Usm::Svm(_) => PLAIN | CONCURRENT | ATOMIC,
            Usm::None => 0,
        })
    }
}
