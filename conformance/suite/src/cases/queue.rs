//! Queues, and the order in which their commands run.

use super::prelude::*;

tests![
    queries,
    every_flag_gives_a_working_queue,
    conflicting_flags_are_refused,
    commands_are_asynchronous,
    in_order_commands_run_in_order,
    out_of_order_commands_follow_their_events,
    every_command_waits_for_another_queue,
    blocking_commands_wait_for_their_list,
    work_progresses_without_a_flush,
    finish_covers_all_commands,
    release_completes_pending_commands,
    barrier_covers_a_launch_with_no_event,
    barriers_from_two_threads,
    bad_wait_lists_are_refused,
];

fn queries(t: &Fixture) -> Outcome {
    let queue = t.new_queue(UR_QUEUE_FLAG_PROFILING_ENABLE)?;
    // These two are for queues on the device.
    check_queries(&[UR_QUEUE_INFO_DEVICE_DEFAULT, UR_QUEUE_INFO_SIZE], |key| queue.info(key));
    assert_eq!(queue.info(UR_QUEUE_INFO_FLAGS).value::<u32>()?, UR_QUEUE_FLAG_PROFILING_ENABLE);
    check_link(&queue, UR_QUEUE_INFO_CONTEXT, &t.context)?;
    check_link(&queue, UR_QUEUE_INFO_DEVICE, &t.device)?;
    check_references(&queue, UR_QUEUE_INFO_REFERENCE_COUNT)
}

fn every_flag_gives_a_working_queue(t: &Fixture) -> Outcome {
    let hints = [
        UR_QUEUE_FLAG_DISCARD_EVENTS,
        UR_QUEUE_FLAG_PRIORITY_LOW,
        UR_QUEUE_FLAG_PRIORITY_HIGH,
        UR_QUEUE_FLAG_SUBMISSION_BATCHED,
        UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE,
        UR_QUEUE_FLAG_USE_DEFAULT_STREAM,
        UR_QUEUE_FLAG_SYNC_WITH_DEFAULT_STREAM,
    ];
    hints.into_iter().try_for_each(|flag| run_in_order(t, &t.new_queue(flag)?, false))
}

fn conflicting_flags_are_refused(t: &Fixture) -> Outcome {
    for flags in [
        UR_QUEUE_FLAG_PRIORITY_LOW | UR_QUEUE_FLAG_PRIORITY_HIGH,
        UR_QUEUE_FLAG_SUBMISSION_BATCHED | UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE,
    ] {
        t.context.queue(&t.device, flags).fails_with(UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES);
    }
    Ok(())
}

fn commands_are_asynchronous(t: &Fixture) -> Outcome {
    let memory = t.on_device(&[0u32; 2])?;
    for (queue, _) in t.all_queues()? {
        // This thread may be held up for longer than a delay, but not every time.
        let mut was_pending = false;
        for _ in 0..50 {
            let slow = t.delay(&queue)?;
            let copy = t.enqueue(&queue, Command::Copy(memory.at(4), memory.at(0), 4), &[&slow])?;
            let looked_empty = queue.info(UR_QUEUE_INFO_EMPTY).flag().if_supported()?;
            was_pending = copy.status()? != UR_EVENT_STATUS_COMPLETE;
            assert!(!was_pending || looked_empty != Some(true), "a busy queue is reported empty");
            queue.finish()?;
            if was_pending {
                break;
            }
        }
        assert!(was_pending, "commands are always complete when the call returns");
        assert_ne!(queue.info(UR_QUEUE_INFO_EMPTY).flag().if_supported()?, Some(false));
    }
    Ok(())
}

fn run_in_order(t: &Fixture, queue: &Queue, is_delayed: bool) -> Outcome {
    let scene = Scene::new(t)?;
    if is_delayed {
        if_available(t.delay_into(queue, null_mut()))?;
    }
    scene.with_steps(|steps| {
        (0..3).flat_map(|_| steps).try_for_each(|step| t.submit(queue, step.command))?;
        queue.finish()?;
        scene.check(t, steps, 3)
    })
}

fn in_order_commands_run_in_order(t: &Fixture) -> Outcome {
    run_in_order(t, &t.queue, true)
}

fn out_of_order_commands_follow_their_events(t: &Fixture) -> Outcome {
    let (queue, scene) = (t.new_queue(OUT_OF_ORDER)?, Scene::new(t)?);
    scene.with_steps(|steps| {
        let mut last = t.enqueue(&queue, Command::Marker, &[])?;
        for step in (0..3).flat_map(|_| steps) {
            last = t.enqueue(&queue, step.command, &[&last])?;
        }
        last.wait()?;
        scene.check(t, steps, 3)
    })
}

fn every_command_waits_for_another_queue(t: &Fixture) -> Outcome {
    let (other, scene) = (t.new_queue(0)?, Scene::new(t)?);
    scene.with_steps(|steps| {
        let waits = [
            (UR_COMMAND_EVENTS_WAIT, Command::Marker),
            (UR_COMMAND_EVENTS_WAIT_WITH_BARRIER, Command::Barrier),
        ];
        for (kind, command) in steps.iter().map(|step| (step.kind, step.command)).chain(waits) {
            let slow = t.delay(&other)?;
            t.enqueue(&t.queue, command, &[&slow])?.wait()?;
            if slow.status()? != UR_EVENT_STATUS_COMPLETE {
                fault(format_args!("{kind} ended before the event that it waits for"));
            }
            slow.wait()?;
        }
        scene.check(t, steps, 1)
    })
}

fn blocking_commands_wait_for_their_list(t: &Fixture) -> Outcome {
    let (other, memory, buffer) = (t.new_queue(0)?, t.on_device(&[0u32])?, t.buffer(&[0u32])?);
    let late = |command| {
        t.delay_into(&other, null_mut())?;
        Ok::<_, Stop>(t.enqueue(&other, command, &[])?)
    };
    let mut got = [0u8; 4];
    let written = late(Command::Fill(memory.ptr(), &[1], 4))?;
    t.urEnqueueUSMMemcpy(&t.queue, true, target(&mut got), &memory, 4, 1, &written.raw(), NULL)?;
    assert_eq!(got, [1; 4]);
    let written = late(Command::FillBuffer(&buffer, 0, &[2], 4))?;
    t.urEnqueueMemBufferRead(
        &t.queue,
        &buffer,
        true,
        0,
        4,
        target(&mut got),
        1,
        &written.raw(),
        NULL,
    )?;
    assert_eq!(got, [2; 4]);
    Ok(())
}

fn work_progresses_without_a_flush(t: &Fixture) -> Outcome {
    let buffer = t.buffer(&[0u32])?;
    for flags in [0, UR_QUEUE_FLAG_SUBMISSION_BATCHED] {
        let queue = t.new_queue(flags)?;
        let event = t.enqueue(&queue, Command::FillBuffer(&buffer, 0, &[1], 4), &[])?;
        eventually("a polled event", || event.status() == Ok(UR_EVENT_STATUS_COMPLETE));
        let event = t.enqueue(&queue, Command::FillBuffer(&buffer, 0, &[2], 4), &[])?;
        t.urQueueFlush(&queue)?;
        eventually("a flushed command", || event.status() == Ok(UR_EVENT_STATUS_COMPLETE));
    }
    Ok(())
}

fn finish_covers_all_commands(t: &Fixture) -> Outcome {
    for (queue, _) in t.all_queues()? {
        let events = [t.delay(&queue)?, t.delay(&queue)?, t.delay(&queue)?];
        queue.finish()?;
        for event in events {
            assert_eq!(event.status()?, UR_EVENT_STATUS_COMPLETE);
        }
    }
    Ok(())
}

fn release_completes_pending_commands(t: &Fixture) -> Outcome {
    let (queue, buffer) = (t.new_queue(0)?, t.buffer(&[0u8; 4])?);
    t.delay_into(&queue, null_mut())?;
    let filled = t.enqueue(&queue, Command::FillBuffer(&buffer, 0, &[9], 4), &[])?;
    drop(queue);
    filled.wait()?;
    assert_eq!(t.queue.read_buffer::<u8>(&buffer)?, [9; 4]);
    Ok(())
}

fn barrier_covers_a_launch_with_no_event(t: &Fixture) -> Outcome {
    let (queue, add) = (t.new_queue(OUT_OF_ORDER)?, t.kernel(c"add")?);
    for barrier in [Command::Barrier, Command::Marker] {
        let (memory, slow) = (t.on_device(&[1u32, 0])?, t.delay(&t.queue)?);
        let launch = Command::Launch(&add, &[pointer(&memory), Arg::value(&2u32)], 1);
        t.enqueue_raw(&queue, launch, counted(&[slow.raw()]), null_mut())?;
        let covered = t.enqueue(&queue, barrier, &[])?;
        // A barrier holds back later commands too; a marker does so only through its event.
        let waits = if matches!(barrier, Command::Marker) { vec![&covered] } else { vec![] };
        t.enqueue(&queue, Command::Copy(memory.at(4), memory.at(0), 4), &waits)?.wait()?;
        assert_eq!(t.words(&memory)?, [3, 3]);
    }
    Ok(())
}

fn barriers_from_two_threads(t: &Fixture) -> Outcome {
    let (queue, add) = (t.new_queue(OUT_OF_ORDER)?, t.kernel(c"add")?);
    in_threads(2, |_| {
        let memory = t.on_device(&[0u32])?;
        for _ in 0..100 {
            t.submit(&queue, Command::Launch(&add, &[pointer(&memory), Arg::value(&1u32)], 1))?;
            t.submit(&queue, Command::Barrier)?;
        }
        t.enqueue(&queue, Command::Barrier, &[])?.wait()?;
        assert_eq!(t.words(&memory)?, [100]);
        Ok(())
    })
}

fn bad_wait_lists_are_refused(t: &Fixture) -> Outcome {
    let (scene, done) = (Scene::new(t)?, t.enqueue(&t.queue, Command::Marker, &[])?);
    let (good, holed) = ([done.raw()], [done.raw(), null_mut()]);
    scene.with_steps(|steps| {
        for command in
            steps.iter().map(|step| step.command).chain([Command::Marker, Command::Barrier])
        {
            for list in [(1, std::ptr::null()), (0, good.as_ptr()), counted(&holed)] {
                t.enqueue_raw(&t.queue, command, list, null_mut())
                    .fails_with(UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST);
            }
        }
        scene.check(t, steps, 0)
    })
}
