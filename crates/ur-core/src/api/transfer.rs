//! Copies, fills and hints on a queue.

use super::prelude::*;
use crate::memory::Mem;
use crate::program::Program;
use crate::transfers::{Rect, Side::*, extent};
use crate::work::End;

/// Defines entry points from their own parameters, which lie between the queue and the wait list.
macro_rules! transfers {
    ($($name:ident($queue:ident, $($param:ident: $type:ty),*) $command:ident, $blocking:expr, $work:expr;)*) => {$(
        pub fn $name<B: Backend>($queue: &Object<Queue<B>>, $($param: $type,)* waits: Waits<B>, out: OutEvent) -> Result {
            $queue.transfer($command, &$work?, $blocking, waits, out)
        }
    )*};
}

type Buffer<'a, B> = &'a Object<Mem<B>>;

transfers! {
    enqueue_usm_memcpy(queue, blocking: bool, to: Address, from: Address, size: usize)
        UR_COMMAND_USM_MEMCPY, blocking, queue.context.copy(Pointer(to), Pointer(from), size);

    enqueue_usm_memcpy_2d(
        queue, blocking: bool, to: Address, to_pitch: usize, from: Address, from_pitch: usize,
        width: usize, rows: usize
    ) UR_COMMAND_USM_MEMCPY_2D, blocking, {
        let rect = |address, pitch| Rect(Pointer(address), Default::default(), pitch, 0);
        queue.context.copy_rect(rect(to, to_pitch), rect(from, from_pitch), [width, rows, 1])
    };

    enqueue_usm_fill(queue, to: Address, pattern_size: usize, pattern: Unsized, size: usize)
        UR_COMMAND_USM_FILL, false,
        queue.context.fill(Pointer(to), (pattern, pattern_size), [size, 1, size]);

    enqueue_usm_fill_2d(
        queue, to: Address, pitch: usize, pattern_size: usize, pattern: Unsized, width: usize,
        rows: usize
    ) UR_COMMAND_USM_FILL_2D, false,
        queue.context.fill(Pointer(to), (pattern, pattern_size), [width, rows, pitch]);

    enqueue_usm_prefetch(queue, address: Address, size: usize, flags: ur_usm_migration_flags_t)
        UR_COMMAND_USM_PREFETCH, false, queue.context.prefetch(address, size, flags);

    enqueue_mem_buffer_read(
        queue, from: Buffer<B>, blocking: bool, offset: usize, size: usize, to: Address
    ) UR_COMMAND_MEM_BUFFER_READ, blocking,
        queue.context.copy(Pointer(to), Buffer(from, offset), size);

    enqueue_mem_buffer_write(
        queue, to: Buffer<B>, blocking: bool, offset: usize, size: usize, from: Address
    ) UR_COMMAND_MEM_BUFFER_WRITE, blocking,
        queue.context.copy(Buffer(to, offset), Pointer(from), size);

    enqueue_mem_buffer_copy(
        queue, from: Buffer<B>, to: Buffer<B>, from_offset: usize, to_offset: usize, size: usize
    ) UR_COMMAND_MEM_BUFFER_COPY, false,
        queue.context.copy(Buffer(to, to_offset), Buffer(from, from_offset), size);

    enqueue_mem_buffer_read_rect(
        queue, from: Buffer<B>, blocking: bool, from_origin: ur_rect_offset_t,
        to_origin: ur_rect_offset_t, region: ur_rect_region_t, from_row: usize, from_slice: usize,
        to_row: usize, to_slice: usize, to: Address
    ) UR_COMMAND_MEM_BUFFER_READ_RECT, blocking, queue.context.copy_rect(
        Rect(Pointer(to), to_origin, to_row, to_slice),
        Rect(Buffer(from, 0), from_origin, from_row, from_slice),
        extent(region),
    );

    enqueue_mem_buffer_write_rect(
        queue, to: Buffer<B>, blocking: bool, to_origin: ur_rect_offset_t,
        from_origin: ur_rect_offset_t, region: ur_rect_region_t, to_row: usize, to_slice: usize,
        from_row: usize, from_slice: usize, from: Address
    ) UR_COMMAND_MEM_BUFFER_WRITE_RECT, blocking, queue.context.copy_rect(
        Rect(Buffer(to, 0), to_origin, to_row, to_slice),
        Rect(Pointer(from), from_origin, from_row, from_slice),
        extent(region),
    );

    enqueue_mem_buffer_copy_rect(
        queue, from: Buffer<B>, to: Buffer<B>, from_origin: ur_rect_offset_t,
        to_origin: ur_rect_offset_t, region: ur_rect_region_t, from_row: usize, from_slice: usize,
        to_row: usize, to_slice: usize
    ) UR_COMMAND_MEM_BUFFER_COPY_RECT, false, queue.context.copy_rect(
        Rect(Buffer(to, 0), to_origin, to_row, to_slice),
        Rect(Buffer(from, 0), from_origin, from_row, from_slice),
        extent(region),
    );

    enqueue_mem_buffer_fill(
        queue, to: Buffer<B>, pattern: Unsized, pattern_size: usize, offset: usize, size: usize
    ) UR_COMMAND_MEM_BUFFER_FILL, false,
        queue.context.fill(Buffer(to, offset), (pattern, pattern_size), [size, 1, size]);

    enqueue_device_global_variable_write(
        queue, program: &Object<Program<B>>, name: Text, blocking: bool, size: usize,
        offset: usize, from: Address
    ) UR_COMMAND_DEVICE_GLOBAL_VARIABLE_WRITE, blocking,
        variable_copy(queue, (program, &name), (offset, size), from, |to, from| Work::Copy { to, from, size });

    enqueue_device_global_variable_read(
        queue, program: &Object<Program<B>>, name: Text, blocking: bool, size: usize,
        offset: usize, to: Address
    ) UR_COMMAND_DEVICE_GLOBAL_VARIABLE_READ, blocking,
        variable_copy(queue, (program, &name), (offset, size), to, |from, to| Work::Copy { to, from, size });
}

pub fn enqueue_usm_advise<B: Backend>(
    queue: &Object<Queue<B>>,
    address: Address,
    size: usize,
    advice: ur_usm_advice_flags_t,
    out: OutEvent,
) -> Result {
    queue.enqueue(UR_COMMAND_USM_ADVISE, &queue.context.advise(address, size, advice)?, &[], out)
}

/// `copy` gets the variable's end and then the other.
fn variable_copy<'a, B: Backend>(
    queue: &Queue<B>,
    (program, name): (&Program<B>, &str),
    (offset, size): (usize, usize),
    other: Address,
    copy: impl FnOnce(End<'a, B>, End<'a, B>) -> Work<'a, B>,
) -> Result<Work<'a, B>> {
    queue.context.owns(&program.context, "program")?;
    let variable = B::global_variable(&*program.executable(queue.lane.device)?, name)?;
    ensure!(
        offset.checked_add(size).is_some_and(|end| end <= variable.size),
        UR_RESULT_ERROR_INVALID_VALUE,
        "{size} bytes at {offset} run past the {} of {name:?}",
        variable.size
    );
    let other = queue.context.end(Pointer(other), 0..size)?;
    Ok(if size == 0 {
        Work::Nothing
    } else {
        copy(End::Pointer(variable.base + offset, variable.space), other)
    })
}
