//! The compiler in UR's terms, for the backends that use it.

use ur_core::abi::*;
use ur_core::backend::{KernelFacts, Param, Source};
use ur_core::{Error, Info, Result};
use ur_jit_client::{Arg, ArgKind, ErrorKind, Kernel, Program};

/// The OpenCL extensions whose SPIR-V we run. SYCL derives a device's aspects from these.
pub const EXTENSIONS: &str = "cl_khr_il_program cl_khr_fp16 cl_khr_fp64 cl_khr_byte_addressable_store \
    cl_khr_global_int32_base_atomics cl_khr_global_int32_extended_atomics \
    cl_khr_local_int32_base_atomics cl_khr_local_int32_extended_atomics \
    cl_khr_int64_base_atomics cl_khr_int64_extended_atomics cl_ext_float_atomics \
    cl_khr_subgroups cl_intel_subgroups cl_intel_required_subgroup_size";

pub fn compiler_error(error: ur_jit_client::Error) -> Error {
    let code = match error.kind {
        ErrorKind::InvalidBinary => UR_RESULT_ERROR_INVALID_BINARY,
        ErrorKind::InvalidSpecId => UR_RESULT_ERROR_INVALID_SPEC_ID,
        ErrorKind::InvalidSpecSize => UR_RESULT_ERROR_INVALID_VALUE,
        ErrorKind::Link => UR_RESULT_ERROR_PROGRAM_LINK_FAILURE,
        ErrorKind::CompilerMissing => UR_RESULT_ERROR_COMPILER_NOT_AVAILABLE,
        ErrorKind::OutOfMemory => UR_RESULT_ERROR_OUT_OF_HOST_MEMORY,
        ErrorKind::InvalidOptions | ErrorKind::Unsupported | ErrorKind::Codegen => {
            UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE
        }
    };
    Error::new(code, error.log)
}

/// Reads SPIR-V with its specialisation, or a binary that [`Program::recognises`].
pub fn load(source: Source) -> Result<Program> {
    let program = match source {
        Source::Binary(bytes, _) => Program::load(bytes),
        Source::Il(bytes, constants) => Program::load(bytes).and_then(|mut program| {
            constants.iter().try_for_each(|(&id, value)| program.specialise(id, value))?;
            Ok(program)
        }),
    };
    program.map_err(compiler_error)
}

/// What the compiler provides on every device.
pub fn device_info(key: ur_device_info_t) -> Option<Info> {
    const IEEE: u32 = UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_NEAREST
        | UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_ZERO
        | UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_INF
        | UR_DEVICE_FP_CAPABILITY_FLAG_INF_NAN
        | UR_DEVICE_FP_CAPABILITY_FLAG_DENORM
        | UR_DEVICE_FP_CAPABILITY_FLAG_FMA;
    const ORDERS: u32 = UR_MEMORY_ORDER_CAPABILITY_FLAG_RELAXED
        | UR_MEMORY_ORDER_CAPABILITY_FLAG_ACQUIRE
        | UR_MEMORY_ORDER_CAPABILITY_FLAG_RELEASE
        | UR_MEMORY_ORDER_CAPABILITY_FLAG_ACQ_REL
        | UR_MEMORY_ORDER_CAPABILITY_FLAG_SEQ_CST;
    const SCOPES: u32 = UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_ITEM
        | UR_MEMORY_SCOPE_CAPABILITY_FLAG_SUB_GROUP
        | UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_GROUP
        | UR_MEMORY_SCOPE_CAPABILITY_FLAG_DEVICE
        | UR_MEMORY_SCOPE_CAPABILITY_FLAG_SYSTEM;
    Some(match key {
        UR_DEVICE_INFO_EXTENSIONS => EXTENSIONS.into(),
        UR_DEVICE_INFO_IL_VERSION => {
            "SPIR-V_1.0 SPIR-V_1.1 SPIR-V_1.2 SPIR-V_1.3 SPIR-V_1.4".into()
        }
        UR_DEVICE_INFO_SINGLE_FP_CONFIG => {
            (IEEE | UR_DEVICE_FP_CAPABILITY_FLAG_CORRECTLY_ROUNDED_DIVIDE_SQRT).into()
        }
        UR_DEVICE_INFO_HALF_FP_CONFIG | UR_DEVICE_INFO_DOUBLE_FP_CONFIG => IEEE.into(),
        UR_DEVICE_INFO_ATOMIC_MEMORY_ORDER_CAPABILITIES
        | UR_DEVICE_INFO_ATOMIC_FENCE_ORDER_CAPABILITIES => ORDERS.into(),
        UR_DEVICE_INFO_ATOMIC_MEMORY_SCOPE_CAPABILITIES
        | UR_DEVICE_INFO_ATOMIC_FENCE_SCOPE_CAPABILITIES => SCOPES.into(),
        _ => return None,
    })
}

/// What core checks a launch of this kernel against.
pub fn kernel_facts(kernel: &Kernel) -> KernelFacts {
    let sizes = |sizes: [u32; 3]| sizes.map(|size| size as usize);
    let param = |arg: &Arg| match arg.kind {
        ArgKind::Value | ArgKind::Aggregate => Param::Value(arg.size as usize),
        ArgKind::Pointer => Param::Pointer,
        ArgKind::Local => Param::Local,
        ArgKind::Image => Param::Image,
        ArgKind::Sampler => Param::Sampler,
    };
    KernelFacts {
        params: Some(kernel.args.iter().map(param).collect()),
        required_local_size: kernel.required_work_group_size.map(sizes),
        required_sub_group_size: kernel.required_sub_group_size,
        declared_max_local_size: kernel.max_work_group_size.map(sizes),
        ..KernelFacts::default()
    }
}
