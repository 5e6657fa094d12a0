//! Adding commands to a command buffer.

use super::prelude::*;
use crate::kernel::Kernel;
use crate::launch::{LaunchWork, range};
use crate::memory::Mem;
use crate::record::{CommandBuffer, Links};
use crate::transfers::{Rect, Side::*, extent};

type OutCommand = Out<ur_exp_command_buffer_command_handle_t>;
type Buffer<'a, B> = &'a Object<Mem<B>>;
type Kernels<'a, B> = Vec<&'a Object<Kernel<B>>>;

/// Defines entry points from their own parameters, which lie between the command buffer and the
/// sync points. A launch also names the kernels that it may be changed to.
macro_rules! appends {
    ($($name:ident($target:ident, $($param:ident: $type:ty),*) $command:ident, $work:expr $(, $kernels:expr)?;)*) => {$(
        pub fn $name<B: Backend>(
            $target: &Object<CommandBuffer<B>>,
            $($param: $type,)*
            after: &[u32],
            waits: Waits<B>,
            sync_point: Out<u32>,
            event: OutEvent,
            handle: OutCommand,
        ) -> Result {
            let kernels: Option<Kernels<B>> = None$(.or(Some($kernels?)))?;
            let links = Links { after, waits, sync_point, event, handle };
            $target.append($command, &$work?, &kernels.unwrap_or_default(), links)
        }
    )*};
}

appends! {
    command_buffer_append_kernel_launch_exp(
        target, kernel: &Object<Kernel<B>>, offset: &[usize], global: &[usize], local: &[usize],
        others: List<Kernel<B>>
    ) UR_COMMAND_KERNEL_LAUNCH,
        launch(target, kernel, range(offset, global, local), GivenArgs::NONE),
        choices(kernel, others);

    command_buffer_append_kernel_launch_with_args_exp(
        target, kernel: &Object<Kernel<B>>, offset: &[usize], global: &[usize], local: &[usize],
        args: GivenArgs, others: List<Kernel<B>>
    ) UR_COMMAND_KERNEL_LAUNCH,
        launch(target, kernel, range(offset, global, local), args),
        choices(kernel, others);

    command_buffer_append_usm_memcpy_exp(target, to: Address, from: Address, size: usize)
        UR_COMMAND_USM_MEMCPY, target.context.copy(Pointer(to), Pointer(from), size);

    command_buffer_append_usm_fill_exp(
        target, to: Address, pattern: Unsized, pattern_size: usize, size: usize
    ) UR_COMMAND_USM_FILL,
        target.context.fill(Pointer(to), (pattern, pattern_size), [size, 1, size]);

    command_buffer_append_usm_prefetch_exp(
        target, address: Address, size: usize, flags: ur_usm_migration_flags_t
    ) UR_COMMAND_USM_PREFETCH, target.context.prefetch(address, size, flags);

    command_buffer_append_usm_advise_exp(
        target, address: Address, size: usize, advice: ur_usm_advice_flags_t
    ) UR_COMMAND_USM_ADVISE, target.context.advise(address, size, advice);

    command_buffer_append_mem_buffer_copy_exp(
        target, from: Buffer<B>, to: Buffer<B>, from_offset: usize, to_offset: usize, size: usize
    ) UR_COMMAND_MEM_BUFFER_COPY,
        target.context.copy(Buffer(to, to_offset), Buffer(from, from_offset), size);

    command_buffer_append_mem_buffer_write_exp(
        target, to: Buffer<B>, offset: usize, size: usize, from: Address
    ) UR_COMMAND_MEM_BUFFER_WRITE, target.context.copy(Buffer(to, offset), Pointer(from), size);

    command_buffer_append_mem_buffer_read_exp(
        target, from: Buffer<B>, offset: usize, size: usize, to: Address
    ) UR_COMMAND_MEM_BUFFER_READ, target.context.copy(Pointer(to), Buffer(from, offset), size);

    command_buffer_append_mem_buffer_copy_rect_exp(
        target, from: Buffer<B>, to: Buffer<B>, from_origin: ur_rect_offset_t,
        to_origin: ur_rect_offset_t, region: ur_rect_region_t, from_row: usize, from_slice: usize,
        to_row: usize, to_slice: usize
    ) UR_COMMAND_MEM_BUFFER_COPY_RECT, target.context.copy_rect(
        Rect(Buffer(to, 0), to_origin, to_row, to_slice),
        Rect(Buffer(from, 0), from_origin, from_row, from_slice),
        extent(region),
    );

    command_buffer_append_mem_buffer_write_rect_exp(
        target, to: Buffer<B>, to_origin: ur_rect_offset_t, from_origin: ur_rect_offset_t,
        region: ur_rect_region_t, to_row: usize, to_slice: usize, from_row: usize,
        from_slice: usize, from: Address
    ) UR_COMMAND_MEM_BUFFER_WRITE_RECT, target.context.copy_rect(
        Rect(Buffer(to, 0), to_origin, to_row, to_slice),
        Rect(Pointer(from), from_origin, from_row, from_slice),
        extent(region),
    );

    command_buffer_append_mem_buffer_read_rect_exp(
        target, from: Buffer<B>, from_origin: ur_rect_offset_t, to_origin: ur_rect_offset_t,
        region: ur_rect_region_t, from_row: usize, from_slice: usize, to_row: usize,
        to_slice: usize, to: Address
    ) UR_COMMAND_MEM_BUFFER_READ_RECT, target.context.copy_rect(
        Rect(Pointer(to), to_origin, to_row, to_slice),
        Rect(Buffer(from, 0), from_origin, from_row, from_slice),
        extent(region),
    );

    command_buffer_append_mem_buffer_fill_exp(
        target, to: Buffer<B>, pattern: Unsized, pattern_size: usize, offset: usize, size: usize
    ) UR_COMMAND_MEM_BUFFER_FILL,
        target.context.fill(Buffer(to, offset), (pattern, pattern_size), [size, 1, size]);
}

fn launch<'a, B: Backend>(
    target: &CommandBuffer<B>,
    kernel: &'a Object<Kernel<B>>,
    range: Range,
    args: GivenArgs<'a>,
) -> Result<Work<'a, B>> {
    let mut launch = LaunchWork::new(kernel, range, LaunchOptions::default());
    args.read_into(&mut launch.args)?;
    launch.check(&target.context, target.device)?;
    Ok(Work::Launch(launch))
}

fn choices<'a, B: Backend>(
    kernel: &'a Object<Kernel<B>>,
    others: List<'a, Kernel<B>>,
) -> Result<Kernels<'a, B>> {
    ensure!(
        !others.iter().any(|other| other.is(kernel)),
        UR_RESULT_ERROR_INVALID_VALUE,
        "the kernel is among its own alternatives"
    );
    Ok(others.iter().copied().chain([kernel]).collect())
}

/// The function gets the native graph to fill from `urCommandBufferGetNativeHandleExp`.
pub fn command_buffer_append_native_command_exp<B: Backend>(
    target: &Object<CommandBuffer<B>>,
    function: PlainCallback,
    data: Address,
    child: Option<&Object<CommandBuffer<B>>>,
    after: &[u32],
    sync_point: Out<u32>,
) -> Result {
    target.context.devices[target.device]
        .require(UR_DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP)?;
    let offer = |native| {
        child.into_iter().chain([target]).for_each(|buffer| buffer.adding.store(native, Relaxed))
    };
    let graph = B::record_native_graph(&target.context.inner, target.device, &|native| {
        offer(native);
        function.call(data);
        offer(0);
    })?;
    let links =
        Links { after, waits: &[], sync_point, event: Out::UNWANTED, handle: Out::UNWANTED };
    target.append(UR_COMMAND_ENQUEUE_NATIVE_EXP, &Work::Graph(Arc::new(graph)), &[], links)
}
