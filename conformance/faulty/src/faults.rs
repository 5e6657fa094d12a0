//! The faults, each a slot that calls the sound one with something changed.

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::Mutex;

use ur_abi::*;

type Waits = *const ur_event_handle_t;
type EventOut = *mut ur_event_handle_t;

macro_rules! sound {
    ($($call:tt)*) => {
        // SAFETY: the arguments are the application's, or ask for less than those.
        unsafe { call_slot!(crate::SOUND.wait(), $($call)*) }
    };
}

pub fn plant(fault: &str, table: &mut ur_dditable_t) {
    match fault {
        "none" => {}
        "dropped-dependency" => table.Enqueue.pfnMemBufferCopy = Some(copy_without_waiting),
        "skipped-migration" => {
            table.EnqueueExp.pfnKernelLaunchWithArgsExp = Some(launch_without_migrating)
        }
        "short-fill" => table.Enqueue.pfnUSMFill = Some(fill_all_but_the_last_pattern),
        "false-capability" => table.VirtualMem.pfnReserve = Some(refuse_to_reserve),
        "crash" => table.Platform.pfnGetApiVersion = Some(crash),
        "hang" => table.Platform.pfnGetApiVersion = Some(hang),
        "hanging-barrier" => table.Enqueue.pfnEventsWaitWithBarrier = Some(hang_in_barrier),
        _ => panic!("UR_FAULTY_FAULT names no fault: {fault:?}"),
    }
}

extern "C" fn copy_without_waiting(
    queue: ur_queue_handle_t,
    from: ur_mem_handle_t,
    to: ur_mem_handle_t,
    from_offset: usize,
    to_offset: usize,
    size: usize,
    _: u32,
    _: Waits,
    event: EventOut,
) -> ur_result_t {
    sound!(Enqueue.pfnMemBufferCopy(
        queue,
        from,
        to,
        from_offset,
        to_offset,
        size,
        0,
        null(),
        event
    ))
}

/// A buffer that moves to another device arrives as that device's copy would start: all zeros.
unsafe extern "C" fn launch_without_migrating(
    queue: ur_queue_handle_t,
    kernel: ur_kernel_handle_t,
    dimensions: u32,
    offset: *const usize,
    global: *const usize,
    local: *const usize,
    arg_count: u32,
    args: *const ur_exp_kernel_arg_properties_t,
    properties: *const ur_kernel_launch_ext_properties_t,
    wait_count: u32,
    waits: Waits,
    event: EventOut,
) -> ur_result_t {
    static LAST_DEVICE: Mutex<BTreeMap<usize, usize>> = Mutex::new(BTreeMap::new());
    let (mut device, mut size) = (0usize, 0usize);
    sound!(Queue.pfnGetInfo(queue, UR_QUEUE_INFO_DEVICE, 8, (&raw mut device).cast(), null_mut()));
    for index in 0..arg_count as usize {
        // SAFETY: the array has `arg_count` elements, and any bits make a handle.
        let (kind, buffer) =
            unsafe { ((*args.add(index)).r#type, (*args.add(index)).value.memObjTuple.hMem) };
        if kind == UR_EXP_KERNEL_ARG_TYPE_MEM_OBJ
            && LAST_DEVICE
                .lock()
                .unwrap()
                .insert(buffer as usize, device)
                .is_some_and(|last| last != device)
        {
            sound!(Mem.pfnGetInfo(buffer, UR_MEM_INFO_SIZE, 8, (&raw mut size).cast(), null_mut()));
            let zero = c"".as_ptr().cast();
            sound!(Enqueue.pfnMemBufferFill(
                queue,
                buffer,
                zero,
                1,
                0,
                size,
                wait_count,
                waits,
                null_mut()
            ));
        }
    }
    sound!(EnqueueExp.pfnKernelLaunchWithArgsExp(
        queue, kernel, dimensions, offset, global, local, arg_count, args, properties, wait_count,
        waits, event
    ))
}

extern "C" fn fill_all_but_the_last_pattern(
    queue: ur_queue_handle_t,
    to: *mut c_void,
    pattern_size: usize,
    pattern: *const c_void,
    size: usize,
    wait_count: u32,
    waits: Waits,
    event: EventOut,
) -> ur_result_t {
    let size = if size > pattern_size { size - pattern_size } else { size };
    sound!(Enqueue.pfnUSMFill(queue, to, pattern_size, pattern, size, wait_count, waits, event))
}

/// The device still reports `VIRTUAL_MEMORY_SUPPORT`.
extern "C" fn refuse_to_reserve(
    _: ur_context_handle_t,
    _: *const c_void,
    _: usize,
    _: *mut *mut c_void,
) -> ur_result_t {
    UR_RESULT_ERROR_UNSUPPORTED_FEATURE
}

extern "C" fn crash(_: ur_platform_handle_t, _: *mut ur_api_version_t) -> ur_result_t {
    eprintln!("last words: <&\x1b[0m>");
    std::process::abort()
}

extern "C" fn hang(_: ur_platform_handle_t, _: *mut ur_api_version_t) -> ur_result_t {
    loop {
        std::thread::park();
    }
}

extern "C" fn hang_in_barrier(_: ur_queue_handle_t, _: u32, _: Waits, _: EventOut) -> ur_result_t {
    hang(null_mut(), null_mut())
}
