//! Command buffers.

use ur::{CommandBuffer, Kernel};

use super::interop::native_device;
use super::prelude::*;

tests![
    queries,
    sync_points_order_every_command,
    in_order_needs_no_sync_points,
    waits_for_another_queue,
    launch_without_arguments_and_advice,
    outlives_its_release_and_its_kernel,
    misuse_is_refused,
    update_arguments,
    update_range_and_kernel,
    update_misuse_is_refused,
    events,
    native_command,
];

type CommandHandle = ur_exp_command_buffer_command_handle_t;

pub fn can_update(t: &Fixture) -> bool {
    t.info::<u32>(UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP)
        .is_ok_and(|flags| flags != 0)
}

pub fn create(t: &Fixture, is_in_order: bool, is_updatable: bool) -> Outcome<CommandBuffer> {
    t.needs(UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP)?;
    let (in_order, updatable) = (is_in_order.into(), is_updatable.into());
    let desc = ur_exp_command_buffer_desc_t {
        isInOrder: in_order,
        isUpdatable: updatable,
        ..Default::default()
    };
    Ok(t.create(|list| t.urCommandBufferCreateExp(&t.context, &t.device, &desc, list))?)
}

pub fn enqueue(
    t: &Fixture,
    queue: &Queue,
    list: &CommandBuffer,
    waits: &[&Event],
) -> ur::Result<Event> {
    let waits = raw_handles(waits.iter().copied());
    let (count, waits) = counted(&waits);
    t.create(|event| t.urEnqueueCommandBufferExp(queue, list, count, waits, event))
}

fn run(t: &Fixture, list: &CommandBuffer) -> ur::Result<()> {
    enqueue(t, &t.queue, list, &[])?.wait()
}

/// Appends a launch of `kernels[0]` that an update may turn into one of the others.
pub fn append_updatable(
    t: &Fixture,
    list: &CommandBuffer,
    kernels: &[&Kernel],
    args: &[Arg],
    items: usize,
) -> ur::Result<CommandHandle> {
    let (others, args) = (raw_handles(kernels[1..].iter().copied()), Arg::raw_list(args));
    let ((other_count, others), (count, args)) = (counted(&others), counted(&args));
    out(|command| {
        t.urCommandBufferAppendKernelLaunchWithArgsExp(
            list,
            kernels[0],
            1,
            NULL,
            &items,
            NULL,
            count,
            args,
            other_count,
            others.cast_mut(),
            0,
            NULL,
            0,
            NULL,
            NULL,
            NULL,
            command,
        )
    })
}

fn queries(t: &Fixture) -> Outcome {
    let is_updatable = can_update(t);
    let list = create(t, true, is_updatable)?;
    check_queries(&[], |key| list.info(key));
    // An adapter may ignore the other properties, and then say so here.
    let desc: [u8; size_of::<ur_exp_command_buffer_desc_t>()] =
        list.info(UR_EXP_COMMAND_BUFFER_INFO_DESCRIPTOR).value()?;
    let answer = desc[std::mem::offset_of!(ur_exp_command_buffer_desc_t, isUpdatable)];
    assert_eq!(answer != 0, is_updatable, "isUpdatable");
    t.urCommandBufferFinalizeExp(&list)?;
    run(t, &list)?;
    check_references(&list, UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT)
}

fn check_every_command(t: &Fixture, is_in_order: bool) -> Outcome {
    let (list, scene) = (create(t, is_in_order, false)?, Scene::new(t)?);
    scene.with_steps(|steps| {
        let mut last = None;
        for step in steps {
            last = Some(t.append(&list, step.command, last.as_slice())?).filter(|_| !is_in_order);
        }
        t.urCommandBufferFinalizeExp(&list)?;
        scene.check(t, steps, 0)?;
        (0..3).try_for_each(|_| enqueue(t, &t.queue, &list, &[]).map(drop))?;
        t.queue.finish()?;
        scene.check(t, steps, 3)
    })
}

fn sync_points_order_every_command(t: &Fixture) -> Outcome {
    check_every_command(t, false)
}

fn in_order_needs_no_sync_points(t: &Fixture) -> Outcome {
    check_every_command(t, true)
}

fn waits_for_another_queue(t: &Fixture) -> Outcome {
    let (list, other, memory) =
        (create(t, false, false)?, t.new_queue(0)?, t.on_device(&[0u8; 4])?);
    let halves =
        [0, 1].map(|at| t.append(&list, Command::Copy(memory.at(at + 1), memory.at(0), 1), &[]));
    t.append(&list, Command::Copy(memory.at(3), memory.at(2), 1), &[halves[0]?, halves[1]?])?;
    t.urCommandBufferFinalizeExp(&list)?;
    for ((queue, _), value) in t.all_queues()?.iter().zip(1..) {
        t.delay_into(&other, null_mut())?;
        let filled = t.enqueue(&other, Command::Fill(memory.ptr(), &[value], 1), &[])?;
        enqueue(t, queue, &list, &[&filled])?.wait()?;
        assert_eq!(t.queue.read::<u8>(&memory)?, [value; 4]);
    }
    Ok(())
}

fn launch_without_arguments_and_advice(t: &Fixture) -> Outcome {
    let (list, idle, memory) =
        (create(t, false, false)?, t.kernel(c"idle")?, t.usm(UsmKind::Shared, &[0u8; 64])?);
    let launched = out(|point| {
        t.urCommandBufferAppendKernelLaunchExp(
            &list, &idle, 1, NULL, &8, NULL, 0, NULL, 0, NULL, 0, NULL, point, NULL, NULL,
        )
    })?;
    let advised = out(|point| {
        let advice = UR_USM_ADVICE_FLAG_DEFAULT;
        t.urCommandBufferAppendUSMAdviseExp(
            &list, &memory, 64, advice, 1, &launched, 0, NULL, point, NULL, NULL,
        )
    })?;
    t.append(&list, Command::Fill(memory.ptr(), &[1], 64), &[advised])?;
    t.urCommandBufferFinalizeExp(&list)?;
    run(t, &list)?;
    assert_eq!(peek(memory.ptr(), 64), [1; 64]);
    Ok(())
}

fn outlives_its_release_and_its_kernel(t: &Fixture) -> Outcome {
    let (list, buffer) = (create(t, true, false)?, t.buffer(&[1u32])?);
    let add = t.build_basic()?.kernel(c"add")?;
    t.append(
        &list,
        Command::Launch(&add, &[read_write(&buffer.sub_buffer(0, 4)?), Arg::value(&2u32)], 1),
        &[],
    )?;
    t.urCommandBufferFinalizeExp(&list)?;
    drop(add);
    t.delay_into(&t.queue, null_mut())?;
    enqueue(t, &t.queue, &list, &[])?;
    drop(list);
    assert_eq!(t.queue.read_buffer::<u32>(&buffer)?, [3]);
    Ok(())
}

fn misuse_is_refused(t: &Fixture) -> Outcome {
    let (list, buffer) = (create(t, false, false)?, t.buffer(&[0u8; 8])?);
    let fill = |size| Command::FillBuffer(&buffer, 0, &[1], size);
    let point = t.append(&list, fill(4), &[])?;
    t.append(&list, fill(8), &[point + 100]).fails();
    t.append(&list, fill(9), &[]).fails_with(UR_RESULT_ERROR_INVALID_SIZE);
    run(t, &list).fails_with(UR_RESULT_ERROR_INVALID_OPERATION);
    t.urCommandBufferFinalizeExp(&list)?;
    t.urCommandBufferFinalizeExp(&list).fails_with(UR_RESULT_ERROR_INVALID_OPERATION);
    t.append(&list, fill(8), &[]).fails_with(UR_RESULT_ERROR_INVALID_OPERATION);
    run(t, &list)?;
    assert_eq!(t.queue.read_buffer::<u8>(&buffer)?, [1, 1, 1, 1, 0, 0, 0, 0]);
    Ok(())
}

fn needs_updates(t: &Fixture, flags: u32) -> Outcome {
    t.needs_flags(UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP, flags)
}

/// What an update of `add` or `multiply` changes.
#[derive(Default)]
struct Update<'a> {
    kernel: Option<&'a Kernel>,
    data: Option<Address>,
    buffer: Option<&'a Mem>,
    amount: Option<u32>,
    items: Option<usize>,
}

fn update(
    t: &Fixture,
    list: &CommandBuffer,
    command: CommandHandle,
    new: Update,
) -> ur::Result<()> {
    let data = new.data.as_ref().map(|data| ur_exp_command_buffer_update_pointer_arg_desc_t {
        pNewPointerArg: source(data),
        ..Default::default()
    });
    let buffer = new.buffer.map(|buffer| ur_exp_command_buffer_update_memobj_arg_desc_t {
        hNewMemObjArg: buffer.raw(),
        ..Default::default()
    });
    let amount = new.amount.as_ref().map(|amount| ur_exp_command_buffer_update_value_arg_desc_t {
        argIndex: 1,
        argSize: 4,
        pNewValueArg: source(amount),
        ..Default::default()
    });
    let (data, buffer, amount) =
        (counted(data.as_slice()), counted(buffer.as_slice()), counted(amount.as_slice()));
    let desc = ur_exp_command_buffer_update_kernel_launch_desc_t {
        hCommand: command,
        hNewKernel: new.kernel.map_or(null_mut(), Kernel::raw),
        numNewPointerArgs: data.0,
        pNewPointerArgList: data.1,
        numNewMemObjArgs: buffer.0,
        pNewMemObjArgList: buffer.1,
        numNewValueArgs: amount.0,
        pNewValueArgList: amount.1,
        newWorkDim: 1,
        pNewGlobalWorkSize: counted(new.items.as_slice()).1.cast_mut(),
        ..Default::default()
    };
    t.urCommandBufferUpdateKernelLaunchExp(list, 1, &desc)
}

fn update_arguments(t: &Fixture) -> Outcome {
    needs_updates(t, UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_ARGUMENTS)?;
    let (list, add) = (create(t, true, true)?, t.kernel(c"add")?);
    let (memory, buffers) = (t.on_device(&[0u32; 2])?, [t.buffer(&[0u32])?, t.buffer(&[0u32])?]);
    let on_usm = append_updatable(t, &list, &[&add], &[pointer(&memory), Arg::value(&1u32)], 1)?;
    let on_buffer =
        append_updatable(t, &list, &[&add], &[read_write(&buffers[0]), Arg::value(&2u32)], 1)?;
    t.urCommandBufferFinalizeExp(&list)?;
    // An update does not reach back to a run that is already enqueued.
    t.delay_into(&t.queue, null_mut())?;
    enqueue(t, &t.queue, &list, &[])?;
    update(
        t,
        &list,
        on_usm,
        Update { data: Some(memory.at(4)), amount: Some(10), ..Update::default() },
    )?;
    update(t, &list, on_buffer, Update { buffer: Some(&buffers[1]), ..Update::default() })?;
    run(t, &list)?;
    run(t, &list)?;
    assert_eq!(t.words(&memory)?, [1, 20]);
    assert_eq!(
        [t.queue.read_buffer::<u32>(&buffers[0])?, t.queue.read_buffer(&buffers[1])?],
        [[2], [4]]
    );
    Ok(())
}

fn update_range_and_kernel(t: &Fixture) -> Outcome {
    needs_updates(t, UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_GLOBAL_WORK_SIZE)?;
    needs_updates(t, UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_HANDLE)?;
    let (list, memory) = (create(t, true, true)?, t.on_device(&[1u32; 4])?);
    let (add, multiply) = (t.kernel(c"add")?, t.kernel(c"multiply")?);
    let command =
        append_updatable(t, &list, &[&add, &multiply], &[pointer(&memory), Arg::value(&1u32)], 1)?;
    t.urCommandBufferFinalizeExp(&list)?;
    update(t, &list, command, Update { items: Some(3), ..Update::default() })?;
    run(t, &list)?;
    let (kernel, data) = (Some(&multiply), Some(memory.at(8)));
    update(
        t,
        &list,
        command,
        Update { kernel, data, amount: Some(5), items: Some(2), buffer: None },
    )?;
    run(t, &list)?;
    assert_eq!(t.words(&memory)?, [2, 2, 10, 5]);
    // A kernel that comes back has the arguments that it had.
    update(t, &list, command, Update { kernel: Some(&add), items: Some(1), ..Update::default() })?;
    run(t, &list)?;
    assert_eq!(t.words(&memory)?, [3, 2, 10, 5]);
    let unlisted = Update { kernel: Some(&t.kernel(c"spin")?), ..Update::default() };
    update(t, &list, command, unlisted).fails_with(UR_RESULT_ERROR_INVALID_VALUE);
    Ok(())
}

fn update_misuse_is_refused(t: &Fixture) -> Outcome {
    needs_updates(t, UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_ARGUMENTS)?;
    let (list, fixed) = (create(t, true, true)?, create(t, true, false)?);
    let (add, memory) = (t.kernel(c"add")?, t.on_device(&[0u32])?);
    let args = [pointer(&memory), Arg::value(&1u32)];
    append_updatable(t, &fixed, &[&add], &args, 1).fails_with(UR_RESULT_ERROR_INVALID_OPERATION);
    let command = append_updatable(t, &list, &[&add], &args, 1)?;
    let change = || Update { amount: Some(9), ..Update::default() };
    update(t, &list, command, change()).fails_with(UR_RESULT_ERROR_INVALID_OPERATION);
    t.urCommandBufferFinalizeExp(&list)?;
    t.urCommandBufferFinalizeExp(&fixed)?;
    update(t, &fixed, command, change()).fails();
    run(t, &list)?;
    assert_eq!(t.words(&memory)?, [1]);
    Ok(())
}

fn events(t: &Fixture) -> Outcome {
    t.needs(UR_DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP)?;
    let can_update =
        if_available(needs_updates(t, UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_EVENTS))?
            .is_some();
    let (list, other, memory) =
        (create(t, false, can_update)?, t.new_queue(0)?, t.on_device(&[0u8; 3])?);
    let late_fill = |value| {
        t.delay_into(&other, null_mut())?;
        Ok::<_, Stop>(t.enqueue(&other, Command::Fill(memory.ptr(), &[value], 1), &[])?)
    };
    let check = |signal: &Event, value: u8| {
        enqueue(t, &t.queue, &list, &[])?;
        t.enqueue(&other, Command::Copy(memory.at(2), memory.at(1), 1), &[signal])?.wait()?;
        assert_eq!(t.queue.read::<u8>(&memory)?, [value; 3]);
        Ok::<_, Stop>(())
    };
    let (filled, mut command) = (late_fill(1)?, null_mut());
    let handle: *mut CommandHandle = if can_update { &mut command } else { null_mut() };
    let signal = t.create(|signal| {
        t.urCommandBufferAppendUSMMemcpyExp(
            &list,
            memory.at(1),
            &memory,
            1,
            0,
            NULL,
            1,
            &filled.raw(),
            NULL,
            signal,
            handle,
        )
    })?;
    t.urCommandBufferFinalizeExp(&list)?;
    check(&signal, 1)?;
    if can_update {
        t.urCommandBufferUpdateWaitEventsExp(command, 0, NULL)
            .fails_with(UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST);
        t.urCommandBufferUpdateWaitEventsExp(command, 1, &late_fill(2)?.raw())?;
        check(&t.create(|signal| t.urCommandBufferUpdateSignalEventExp(command, signal))?, 2)?;
    }
    Ok(())
}

fn native_command(t: &Fixture) -> Outcome {
    extern "C" fn call(data: *mut c_void) {
        user_data::<&dyn Fn() -> Outcome>(data)().unwrap();
    }
    let (list, child, memory) =
        (create(t, false, false)?, create(t, false, false)?, t.on_device(&[0u32; 3])?);
    let (driver, calls) = (Driver::loaded(t.backend), Counter::new());
    // On a GPU it adds a node that writes 7 to the first word.
    let body: &dyn Fn() -> Outcome = &|| {
        Counter::count(calls.data());
        let Some(driver) = &driver else { return Ok(()) };
        let graph = out(|native| t.urCommandBufferGetNativeHandleExp(&child, native))?;
        let context = driver.enter(native_device(t, &t.device)?);
        let fill = match t.backend {
            UR_BACKEND_CUDA => [memory.ptr() as usize, 4, 7 | 4 << 32, 1, 1, 0],
            _ => [memory.ptr() as usize, 4, 1, 4, 7, 1],
        };
        driver.get(
            ["cuGraphAddMemsetNode", "hipGraphAddMemsetNode"],
            &[graph, 0, 0, source(&fill) as usize, context],
        );
        Ok(())
    };
    let first = t.append(&list, Command::Fill(memory.ptr(), &[1, 0, 0, 0], 8), &[])?;
    let call: ur_exp_command_buffer_native_command_function_t = Some(call);
    let native = out(|point| {
        t.urCommandBufferAppendNativeCommandExp(
            &list,
            call,
            source(&body),
            &child,
            1,
            &first,
            point,
        )
    });
    t.append(&list, Command::Copy(memory.at(8), memory.ptr(), 4), &[native.or_unsupported()?])?;
    t.urCommandBufferFinalizeExp(&list)?;
    run(t, &list)?;
    let written = if driver.is_some() { 7 } else { 1 };
    assert_eq!((calls.get(), t.words(&memory)?), (1, vec![written, 1, written]));
    Ok(())
}
