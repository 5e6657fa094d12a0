//! Kernels and their launches.

use super::prelude::*;
use crate::kernel::Kernel;
use crate::launch::{LaunchWork, check_range, range};
use crate::program::Program;

/// The general way. `ffi::plain_launch` has taken most launches before this.
#[inline(never)]
pub fn enqueue_kernel_launch_with_args_exp<'a, B: Backend>(
    queue: &Object<Queue<B>>,
    kernel: &'a Object<Kernel<B>>,
    offset: &[usize],
    global: &[usize],
    local: &[usize],
    args: GivenArgs<'a>,
    properties: Chained<ur_kernel_launch_ext_properties_t>,
    waits: Waits<B>,
    out: OutEvent,
) -> Result {
    let scratch = properties.find::<ur_kernel_launch_workgroup_property_t>();
    let options = LaunchOptions {
        cooperative: properties.head().flags & UR_KERNEL_LAUNCH_FLAG_COOPERATIVE != 0,
        cluster: properties
            .find::<ur_kernel_launch_cluster_property_t>()
            .map(|cluster| cluster.clusterDim),
        work_group_memory: scratch.map_or(0, |scratch| scratch.workgroup_mem_size),
    };
    // Filled in place, since it is large.
    let mut work = Work::Launch(LaunchWork::new(kernel, range(offset, global, local), options));
    if let Work::Launch(launch) = &mut work {
        args.read_into(&mut launch.args)?;
        launch.check(&queue.context, queue.lane.device)?;
    }
    queue.enqueue(UR_COMMAND_KERNEL_LAUNCH, &work, waits, out)
}

pub fn kernel_create<B: Backend>(
    program: &Object<Program<B>>,
    name: Text,
    out: Out<ur_kernel_handle_t>,
) -> Result {
    out.create(Kernel::create(program, &name)?)
}

counted!(Kernel, kernel_retain, kernel_release);

pub fn kernel_get_info<B: Backend>(
    kernel: &Object<Kernel<B>>,
    key: ur_kernel_info_t,
    out: InfoOut,
) -> Result {
    let code = kernel.home()?;
    match key {
        UR_KERNEL_INFO_FUNCTION_NAME => out.answer(kernel.name.as_str()),
        UR_KERNEL_INFO_NUM_ARGS => {
            out.answer(code.facts.params.as_ref().map_or(0, Vec::len) as u32)
        }
        UR_KERNEL_INFO_REFERENCE_COUNT => out.answer(kernel.references()),
        UR_KERNEL_INFO_CONTEXT => out.answer(kernel.program.context.info()),
        UR_KERNEL_INFO_PROGRAM => out.answer(kernel.program.info()),
        UR_KERNEL_INFO_ATTRIBUTES => out.answer(code.facts.attributes.as_str()),
        UR_KERNEL_INFO_NUM_REGS => match B::kernel_resources(&code.inner)?.registers {
            Some(registers) => out.answer(registers),
            None => unknown_key(key),
        },
        _ => unknown_key(key),
    }
}

pub fn kernel_get_group_info<B: Backend>(
    kernel: &Object<Kernel<B>>,
    device: &Object<Device<B>>,
    key: ur_kernel_group_info_t,
    out: InfoOut,
) -> Result {
    let code = kernel.on_device(device)?;
    let (facts, resources) = (&code.facts, || B::kernel_resources(&code.inner));
    match key {
        UR_KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE => {
            let groups: [usize; 3] =
                device.get(UR_DEVICE_INFO_MAX_WORK_GROUPS_3D)?.unwrap_or([usize::MAX; 3]);
            let local = device.limits()?.local_size;
            out.answer([0, 1, 2].map(|axis| groups[axis].saturating_mul(local[axis])))
        }
        UR_KERNEL_GROUP_INFO_WORK_GROUP_SIZE => out.answer(resources()?.max_group_size),
        UR_KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE => {
            out.answer(facts.required_local_size.unwrap_or_default())
        }
        UR_KERNEL_GROUP_INFO_LOCAL_MEM_SIZE => out.answer(resources()?.local_bytes),
        UR_KERNEL_GROUP_INFO_PREFERRED_WORK_GROUP_SIZE_MULTIPLE => {
            out.answer(resources()?.preferred_group_multiple)
        }
        UR_KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE => out.answer(resources()?.private_bytes),
        UR_KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE => {
            out.answer(facts.declared_max_local_size.unwrap_or_default())
        }
        UR_KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE => {
            out.answer(facts.declared_max_group_size.unwrap_or(0))
        }
        _ => unknown_key(key),
    }
}

pub fn kernel_get_sub_group_info<B: Backend>(
    kernel: &Object<Kernel<B>>,
    device: &Object<Device<B>>,
    key: ur_kernel_sub_group_info_t,
    out: InfoOut,
) -> Result {
    let code = kernel.on_device(device)?;
    let resources = || B::kernel_resources(&code.inner);
    match key {
        UR_KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE => out.answer(resources()?.sub_group_size),
        UR_KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS => {
            let KernelResources { max_group_size, sub_group_size, .. } = resources()?;
            out.answer((max_group_size as u32).div_ceil(sub_group_size.max(1)))
        }
        UR_KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS => out.answer(0_u32),
        UR_KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL => {
            out.answer(code.facts.required_sub_group_size.unwrap_or(0))
        }
        _ => unknown_key(key),
    }
}

/// Kernels can always reach all USM, so only the cache setting has an effect.
pub fn kernel_set_exec_info<B: Backend>(
    kernel: &Object<Kernel<B>>,
    key: ur_kernel_exec_info_t,
    size: usize,
    _: Chained<ur_kernel_exec_info_properties_t>,
    value: Unsized,
) -> Result {
    if key != UR_KERNEL_EXEC_INFO_CACHE_CONFIG {
        return Ok(());
    }
    // SAFETY: the size is the one that came with the value.
    let config =
        unsafe { value.bytes(size)? }.first_chunk().map(|bytes| u32::from_ne_bytes(*bytes).into());
    let Some(config) = config.filter(|config: &ur_kernel_cache_config_t| config.is_known()) else {
        bail!(UR_RESULT_ERROR_INVALID_VALUE, "the value is no ur_kernel_cache_config_t");
    };
    kernel.everywhere().try_for_each(|code| B::set_cache_config(&code.inner, config))
}

pub fn kernel_get_native_handle<B: Backend>(kernel: &Object<Kernel<B>>, out: OutNative) -> Result {
    out.set(disguise::export::<B>(|| B::native_kernel(&kernel.home()?.inner))?)
}

pub fn kernel_create_with_native_handle<B: Backend>(
    native: ur_native_handle_t,
    context: &Object<Context<B>>,
    program: Option<&Object<Program<B>>>,
    owned: Owned,
    out: Out<ur_kernel_handle_t>,
) -> Result {
    let import = owned.import(native)?;
    let program = match (program, B::program_of_kernel(native)) {
        (Some(program), _) => program.share(),
        (_, Some(handle)) => {
            Object::new(Program::import(context, Import { handle, owned: false })?)
        }
        _ => Object::new(Program::empty(context, 0..context.devices.len())),
    };
    context.owns(&program.context, "program")?;
    out.create(Kernel::import(program, import)?)
}

pub fn kernel_get_suggested_local_work_size<B: Backend>(
    kernel: &Object<Kernel<B>>,
    queue: &Object<Queue<B>>,
    offset: &[usize],
    global: &[usize],
    out: OutList<usize>,
) -> Result {
    queue.context.owns(&kernel.program.context, "kernel")?;
    let (code, range) = (kernel.on(queue.lane.device)?, range(offset, global, &[]));
    check_range(&range, &KernelFacts::default(), queue.device.limits()?)?;
    out.fill(match code.facts.required_local_size {
        Some(required) => required,
        None if global.contains(&0) => [1; 3],
        None => B::suggest_local_size(&code.inner, &queue.lane.inner, &range)?,
    });
    Ok(())
}

pub fn kernel_get_suggested_local_work_size_with_args<B: Backend>(
    kernel: &Object<Kernel<B>>,
    queue: &Object<Queue<B>>,
    offset: &[usize],
    global: &[usize],
    _: GivenArgs,
    out: OutList<usize>,
) -> Result {
    kernel_get_suggested_local_work_size(kernel, queue, offset, global, out)
}

pub fn kernel_suggest_max_cooperative_group_count<B: Backend>(
    kernel: &Object<Kernel<B>>,
    device: &Object<Device<B>>,
    local: &[usize],
    local_bytes: usize,
    out: Out<u32>,
) -> Result {
    let (code, limits) = (kernel.on_device(device)?, device.limits()?);
    let size = local.iter().fold(1_usize, |size, axis| size.saturating_mul(*axis));
    ensure!(size > 0, UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE, "the local size holds a 0");
    if size > limits.group_size || local_bytes > limits.local_bytes {
        // No such group fits, but a device without the feature must still say so.
        B::max_cooperative_groups(&code.inner, 1, 0)?;
        return out.set(0);
    }
    out.set(B::max_cooperative_groups(&code.inner, size, local_bytes)?)
}
