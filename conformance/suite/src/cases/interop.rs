//! Native handles, and work that other libraries put on native queues.

use super::prelude::*;

tests![
    platform_round_trip,
    device_round_trip,
    context_round_trip,
    context_of_several_points_to_the_devices,
    primary_context_holds_our_streams,
    queue_round_trip,
    borrowed_stream_survives,
    owned_stream_is_destroyed,
    event_round_trip,
    null_native_event_is_complete,
    buffer_round_trip,
    program_round_trip,
    kernel_round_trip,
    native_command_is_ordered,
    native_write_is_seen_by_a_dependent_read,
];

const STREAM_CREATE: [&str; 2] = ["cuStreamCreate", "hipStreamCreateWithFlags"];
const STREAM_WAIT: [&str; 2] = ["cuStreamSynchronize", "hipStreamSynchronize"];
pub const FILL_ASYNC: [&str; 2] = ["cuMemsetD32Async", "hipMemsetD32Async"];

pub fn native_device(t: &Fixture, device: &ur::Device) -> Outcome<usize> {
    out(|native| t.urDeviceGetNativeHandle(device, native)).or_unsupported()
}

pub fn native_queue(t: &Fixture, queue: ur_queue_handle_t) -> Outcome<usize> {
    out(|native| t.urQueueGetNativeHandle(queue, NULL, native)).or_unsupported()
}

fn wrap_queue(t: &Fixture, native: usize, is_owned: bool) -> Outcome<Queue> {
    let properties =
        ur_queue_native_properties_t { isNativeHandleOwned: is_owned.into(), ..Default::default() };
    t.create(|queue| t.urQueueCreateWithNativeHandle(native, &t.context, NULL, &properties, queue))
        .or_unsupported()
}

fn check_works(t: &Fixture, queue: &Queue) -> Outcome {
    let buffer = t.context.buffer(16)?;
    t.submit(queue, Command::FillBuffer(&buffer, 0, &[3], 16))?;
    assert_eq!(queue.read_buffer::<u8>(&buffer)?, [3; 16]);
    Ok(())
}

fn platform_round_trip(t: &Fixture) -> Outcome {
    let native = out(|native| t.urPlatformGetNativeHandle(&t.platform, native)).or_unsupported()?;
    let again =
        out(|platform| t.urPlatformCreateWithNativeHandle(native, &t.adapter, NULL, platform));
    assert_eq!(again.or_unsupported()?, t.platform.raw());
    Ok(())
}

fn device_round_trip(t: &Fixture) -> Outcome {
    for device in t.with_peers()? {
        let native = native_device(t, &device)?;
        let again =
            out(|device| t.urDeviceCreateWithNativeHandle(native, &t.adapter, NULL, device));
        assert_eq!(again.or_unsupported()?, device.raw());
    }
    Ok(())
}

fn context_round_trip(t: &Fixture) -> Outcome {
    let native = out(|native| t.urContextGetNativeHandle(&t.context, native)).or_unsupported()?;
    let again = t
        .create(|context| {
            t.urContextCreateWithNativeHandle(native, &t.adapter, 1, &t.device.raw(), NULL, context)
        })
        .or_unsupported()?;
    assert_eq!(out(|native| t.urContextGetNativeHandle(&again, native))?, native);
    let buffer = again.buffer(4)?;
    again.queue(&t.device, 0)?.write_buffer(&buffer, &[1u32])?;
    drop((buffer, again));
    check_works(t, &t.queue)
}

fn context_of_several_points_to_the_devices(t: &Fixture) -> Outcome {
    Driver::of(t)?;
    let several = t.several()?;
    out(|native| t.urContextGetNativeHandle(&several.context, native)).fails();
    let (message, _) = t.adapter.last_error()?;
    assert!(message.contains("urDeviceGetNativeHandle"), "the message is {message:?}");
    Ok(())
}

fn primary_context_holds_our_streams(t: &Fixture) -> Outcome {
    let (driver, memory) = (Driver::of(t)?, t.on_device(&[0u32; 2])?);
    let primary = driver.enter(native_device(t, &t.device)?);
    assert_eq!(out(|native| t.urContextGetNativeHandle(&t.context, native))?, primary);
    driver.must(FILL_ASYNC, &[memory.ptr() as usize, 7, 2, native_queue(t, t.queue.raw())?]);
    assert_eq!(t.words(&memory)?, [7, 7]);
    Ok(())
}

fn queue_round_trip(t: &Fixture) -> Outcome {
    let native = native_queue(t, t.queue.raw())?;
    // If each borrowed wrapper released the native queue, the later ones would find it gone.
    for _ in 0..3 {
        let wrapped = wrap_queue(t, native, false)?;
        check_link(&wrapped, UR_QUEUE_INFO_DEVICE, &t.device)?;
        assert_eq!(native_queue(t, wrapped.raw())?, native);
        check_works(t, &wrapped)?;
    }
    check_works(t, &t.queue)
}

fn borrowed_stream_survives(t: &Fixture) -> Outcome {
    let (driver, memory) = (Driver::of(t)?, t.on_device(&[0u32])?);
    driver.enter(native_device(t, &t.device)?);
    let stream = driver.get(STREAM_CREATE, &[1]);
    check_works(t, &wrap_queue(t, stream, false)?)?;
    driver.must(FILL_ASYNC, &[memory.ptr() as usize, 7, 1, stream]);
    driver.must(STREAM_WAIT, &[stream]);
    driver.must(["cuStreamDestroy_v2", "hipStreamDestroy"], &[stream]);
    assert_eq!(t.words(&memory)?, [7]);
    Ok(())
}

fn owned_stream_is_destroyed(t: &Fixture) -> Outcome {
    let (sim, driver) = (Sim::of(t)?, Driver::of(t)?);
    driver.enter(native_device(t, &t.device)?);
    let before = sim.counter(c"streams");
    for _ in 0..50 {
        wrap_queue(t, driver.get(STREAM_CREATE, &[1]), true)?;
    }
    eventually("the streams' destruction", || sim.counter(c"streams") <= before);
    Ok(())
}

fn event_round_trip(t: &Fixture) -> Outcome {
    let (other, buffer) = (t.new_queue(0)?, t.buffer(&[0u8; 4])?);
    if_available(t.delay_into(&other, null_mut()))?;
    let filled = t.enqueue(&other, Command::FillBuffer(&buffer, 0, &[1], 4), &[])?;
    let native = out(|native| t.urEventGetNativeHandle(&filled, native)).or_unsupported()?;
    let again = t
        .create(|event| t.urEventCreateWithNativeHandle(native, &t.context, NULL, event))
        .or_unsupported()?;
    check_link(&again, UR_EVENT_INFO_CONTEXT, &t.context)?;
    let mut got = [0u8; 4];
    t.enqueue(&t.queue, Command::Read(target(&mut got), &buffer, 0, 4), &[&again])?.wait()?;
    drop(again);
    assert_eq!((got, filled.status()?), ([1; 4], UR_EVENT_STATUS_COMPLETE));
    Ok(())
}

/// DPC++ makes an event that stands for no command in this way.
fn null_native_event_is_complete(t: &Fixture) -> Outcome {
    let empty = t
        .create(|event| t.urEventCreateWithNativeHandle(0, &t.context, NULL, event))
        .or_unsupported()?;
    assert_eq!(empty.status()?, UR_EVENT_STATUS_COMPLETE);
    Ok(())
}

fn buffer_round_trip(t: &Fixture) -> Outcome {
    let buffer = t.buffer(&[1u8; 256])?;
    let native =
        out(|native| t.urMemGetNativeHandle(&buffer, &t.device, native)).or_unsupported()?;
    let again = t
        .create(|mem| t.urMemBufferCreateWithNativeHandle(native, &t.context, NULL, mem))
        .or_unsupported()?;
    assert_eq!(t.queue.read_buffer::<u8>(&again)?[..256], [1; 256]);
    t.perform(Command::FillBuffer(&again, 0, &[2], 256))?;
    drop(again);
    assert_eq!(t.queue.read_buffer::<u8>(&buffer)?, [2; 256]);
    Ok(())
}

/// A program made from SPIR-V may have a native module for each kernel, and so none of its own.
fn native_program(t: &Fixture) -> Outcome<ur::Program> {
    match t.takes_binaries_for(c"nvptx64") || Sim::of(t).is_ok() {
        true => t.build(t.program_from_binary(embedded!("basic.ptx"))?),
        false => t.build_basic(),
    }
}

fn program_round_trip(t: &Fixture) -> Outcome {
    let program = native_program(t)?;
    let native = out(|native| t.urProgramGetNativeHandle(&program, native)).or_unsupported()?;
    let again = t
        .create(|program| t.urProgramCreateWithNativeHandle(native, &t.context, NULL, program))
        .or_unsupported()?;
    assert_eq!(out(|native| t.urProgramGetNativeHandle(&again, native))?, native);
    // HIP cannot say what parameters a kernel of a bare module has.
    if let Some(kernel) = again.kernel(c"add").if_supported()? {
        t.check_adds(&kernel)?;
    }
    drop(again);
    t.check_adds(&program.kernel(c"add")?)
}

fn kernel_round_trip(t: &Fixture) -> Outcome {
    let program = native_program(t)?;
    let kernel = program.kernel(c"add")?;
    let native = out(|native| t.urKernelGetNativeHandle(&kernel, native)).or_unsupported()?;
    assert_ne!(native, 0);
    let again = t.create(|kernel| {
        t.urKernelCreateWithNativeHandle(native, &t.context, &program, NULL, kernel)
    });
    if let Some(again) = again.if_supported()? {
        t.check_adds(&again)?;
    }
    t.check_adds(&kernel)
}

/// Enqueues a native command that calls `body` with the queue that it is given.
fn native_command(
    t: &Fixture,
    queue: &Queue,
    buffers: &[ur_mem_handle_t],
    after: &Event,
    body: &dyn Fn(ur_queue_handle_t) -> Outcome,
) -> Outcome<Event> {
    extern "C" fn call(queue: ur_queue_handle_t, data: *mut c_void) {
        user_data::<&dyn Fn(ur_queue_handle_t) -> Outcome>(data)(queue).unwrap();
    }
    let call: ur_exp_enqueue_native_command_function_t = Some(call);
    let (count, buffers) = counted(buffers);
    let event = t.create(|event| {
        t.urEnqueueNativeCommandExp(
            queue,
            call,
            source(&body),
            count,
            buffers,
            NULL,
            1,
            &after.raw(),
            event,
        )
    })?;
    Ok(event)
}

fn native_command_is_ordered(t: &Fixture) -> Outcome {
    t.needs(UR_DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP)?;
    let (slow, calls) = (t.delay(&t.new_queue(0)?)?, Counter::new());
    let body = |_| {
        Counter::count(calls.data());
        Ok(())
    };
    native_command(t, &t.queue, &[], &slow, &body)?.wait()?;
    assert_eq!((calls.get(), slow.status()?), (1, UR_EVENT_STATUS_COMPLETE));
    Ok(())
}

fn native_write_is_seen_by_a_dependent_read(t: &Fixture) -> Outcome {
    t.needs(UR_DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP)?;
    let (driver, other) = (Driver::of(t)?, t.new_queue(0)?);
    for (queue, _) in t.all_queues()? {
        let buffer = t.buffer(&[0u32; 4])?;
        t.delay_into(&other, null_mut())?;
        let filled = t.enqueue(&other, Command::FillBuffer(&buffer, 0, &[1, 0, 0, 0], 16), &[])?;
        let written = native_command(t, &queue, &[buffer.raw()], &filled, &|queue| {
            let address = out(|native| t.urMemGetNativeHandle(&buffer, &t.device, native))?;
            driver.must(FILL_ASYNC, &[address, 7, 2, native_queue(t, queue)?]);
            Ok(())
        })?;
        let mut got = [0u32; 4];
        t.enqueue(&t.queue, Command::Read(target(&mut got), &buffer, 0, 16), &[&written])?
            .wait()?;
        assert_eq!(got, [7, 7, 1, 1]);
    }
    Ok(())
}
