//! Bounds checking: a command must stay inside the buffer, image or USM allocation that it names.
//!
//! Sizes come from the adapter's own queries. What it cannot answer is not checked.

use std::ffi::c_void;
use std::ptr::null_mut;

use ur_abi::dispatch::{info, succeeded, table_of};
use ur_abi::*;
use ur_reflect::{Call, Place, Type};

use crate::Refusal;

/// Wide enough that the product of two sizes cannot overflow.
type Size = u128;

/// # Safety
/// The call's handles must be null or alive.
pub unsafe fn check(call: Call) -> Result<(), Refusal> {
    for memory in call.arguments().filter(|argument| !argument.param.bounds.is_empty()) {
        let bounds: Vec<_> =
            memory.param.bounds.iter().map(|at| call.argument(*at).value).collect();
        // SAFETY: promised by the caller.
        let overrun = unsafe {
            match (memory.value.ty, &bounds[..]) {
                (Type::Address, _) => usm(call, memory.value.pointer(), &bounds),
                (_, &[origin, region]) if matches!(origin.ty, Type::Struct(_)) => {
                    image(memory.value.pointer(), axes(origin), axes(region))
                }
                _ => buffer(memory.value.pointer(), &bounds),
            }
        };
        if let Some(overrun) = overrun {
            let cause = format!("out of the bounds of {}: {overrun}", memory.param.name);
            return Err(Refusal { code: UR_RESULT_ERROR_INVALID_SIZE, cause });
        }
    }
    Ok(())
}

fn size(place: Place) -> Size {
    place.word() as Size
}

/// The three members of an offset or a region.
fn axes(place: Place) -> [Size; 3] {
    let mut members = place.parts().map(size);
    [(); 3].map(|()| members.next().unwrap_or(0))
}

fn overrun(end: Size, available: usize) -> Option<String> {
    (end > available as Size).then(|| format!("the command needs {end} bytes of {available}"))
}

unsafe fn buffer(buffer: ur_mem_handle_t, bounds: &[Place]) -> Option<String> {
    let end = match *bounds {
        [offset, len] => size(offset) + size(len),
        [origin, region, row, slice] => {
            let ([x, y, z], [width, height, depth]) = (axes(origin), axes(region));
            let row = if size(row) == 0 { width } else { size(row) };
            let slice = if size(slice) == 0 { row * height } else { size(slice) };
            let slices = (z + depth).saturating_sub(1).saturating_mul(slice);
            let rows = (y + height).saturating_sub(1).saturating_mul(row);
            slices.saturating_add(rows).saturating_add(x + width)
        }
        _ => return None,
    };
    // SAFETY: the buffer is null or alive.
    overrun(end, unsafe { info(table_of(buffer)?.Mem.pfnGetInfo, buffer, UR_MEM_INFO_SIZE) }.ok()?)
}

unsafe fn image(image: ur_mem_handle_t, origin: [Size; 3], region: [Size; 3]) -> Option<String> {
    // SAFETY: the image is null or alive.
    let ask =
        |key| unsafe { info::<_, _, usize>(table_of(image)?.Mem.pfnImageGetInfo, image, key).ok() };
    let mut extent =
        [ask(UR_IMAGE_INFO_WIDTH)?, ask(UR_IMAGE_INFO_HEIGHT)?, ask(UR_IMAGE_INFO_DEPTH)?];
    // An array's layers lie along the first axis that its images do not use.
    let layers = ask(UR_IMAGE_INFO_ARRAY_SIZE).unwrap_or(0);
    let first_unused =
        if extent[1] == 0 || extent[1] == 1 && region[2] + origin[2] <= 1 { 1 } else { 2 };
    extent[first_unused] = extent[first_unused].max(layers);
    (0..3).find_map(|axis| {
        let (end, available) = (origin[axis] + region[axis], extent[axis].max(1));
        (end > available as Size)
            .then(|| format!("the command needs {end} pixels of {available} on axis {axis}"))
    })
}

unsafe fn usm(call: Call, pointer: *const c_void, bounds: &[Place]) -> Option<String> {
    let queue: ur_queue_handle_t = call.get("hQueue")?.pointer();
    // SAFETY: the queue is null or alive, and keeps its context so.
    let (table, context) = unsafe {
        let table = table_of(queue)?;
        (table, info(table.Queue.pfnGetInfo, queue, UR_QUEUE_INFO_CONTEXT).ok()?)
    };
    let ask = |key, size| {
        let mut value = 0usize;
        let out = (&raw mut value).cast();
        // SAFETY: `value` has room for `size` bytes; the pointer is looked up, not read.
        let result = unsafe {
            call_slot!(table, USM.pfnGetMemAllocInfo(context, pointer, key, size, out, null_mut()))
        };
        succeeded(result).ok().map(|()| value)
    };
    ask(UR_USM_ALLOC_INFO_TYPE, size_of::<ur_usm_type_t>())
        .filter(|kind| *kind as u32 != UR_USM_TYPE_UNKNOWN.0)?;
    let available = ask(UR_USM_ALLOC_INFO_SIZE, size_of::<usize>())?;
    let base = ask(UR_USM_ALLOC_INFO_BASE_PTR, size_of::<usize>()).unwrap_or(pointer as usize);
    let offset = (pointer as usize).checked_sub(base)? as Size;
    let end = match *bounds {
        [len] => offset + size(len),
        // The API also wants room for whole rows, wherever in them the rectangle starts.
        [pitch, width, height] => {
            let rows = size(pitch) * size(height).saturating_sub(1);
            rows.saturating_add(size(pitch).max(offset + size(width)))
        }
        _ => return None,
    };
    // Virtual memory is described one mapping at a time, but a command may span several.
    let is_virtual = || {
        let (key, mut size) = (UR_VIRTUAL_MEM_INFO_ACCESS_MODE, 0);
        let start = base as *const c_void;
        // SAFETY: this asks only for a size; the pointer is looked up, not read.
        let result = unsafe {
            call_slot!(
                table,
                VirtualMem.pfnGetInfo(context, start, available, key, 0, null_mut(), &mut size)
            )
        };
        result == UR_RESULT_SUCCESS
    };
    overrun(end, available).filter(|_| !is_virtual())
}
