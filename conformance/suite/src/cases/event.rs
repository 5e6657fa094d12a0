//! Events: queries, callbacks and profiling.

use std::time::Instant;

use super::prelude::*;

tests![
    queries,
    each_command_reports_its_type,
    wait_covers_several_queues,
    callback_runs_once_after_the_command,
    callbacks_of_every_status_run,
    callback_may_release_objects,
    profiling_is_ordered_and_fine,
    profiling_measures_the_command,
    profiling_needs_its_flag,
];

const STAGES: [ur_profiling_info_t; 4] = [
    UR_PROFILING_INFO_COMMAND_QUEUED,
    UR_PROFILING_INFO_COMMAND_SUBMIT,
    UR_PROFILING_INFO_COMMAND_START,
    UR_PROFILING_INFO_COMMAND_END,
];

fn queries(t: &Fixture) -> Outcome {
    let event = t.enqueue(&t.queue, Command::Marker, &[])?;
    event.wait()?;
    t.queue.finish()?;
    check_queries(&[], |key| event.info(key));
    assert_eq!(event.status()?, UR_EVENT_STATUS_COMPLETE);
    check_link(&event, UR_EVENT_INFO_COMMAND_QUEUE, &t.queue)?;
    check_link(&event, UR_EVENT_INFO_CONTEXT, &t.context)?;
    check_references(&event, UR_EVENT_INFO_REFERENCE_COUNT)
}

fn each_command_reports_its_type(t: &Fixture) -> Outcome {
    Scene::new(t)?.with_steps(|steps| {
        for step in steps {
            let event = t.enqueue(&t.queue, step.command, &[])?;
            event.wait()?;
            let kind: ur_command_t = event.info(UR_EVENT_INFO_COMMAND_TYPE).value()?;
            if kind != step.kind {
                fault(format_args!("{} is reported as {kind}", step.kind));
            }
        }
        Ok(())
    })
}

fn wait_covers_several_queues(t: &Fixture) -> Outcome {
    let other = t.new_queue(0)?;
    t.delay_into(&other, null_mut())?;
    let events = [t.delay(&other)?, t.delay(&t.queue)?];
    t.urEventWait(2, &raw_handles(&events)[..])?;
    for event in &events {
        assert_eq!(event.status()?, UR_EVENT_STATUS_COMPLETE);
    }
    t.urEventWait(0, &events[0].raw()).fails_with(UR_RESULT_ERROR_INVALID_VALUE);
    Ok(())
}

type Action = Box<dyn FnOnce(ur_event_handle_t, ur_execution_info_t) + Send>;

/// Runs `action` as a callback, and counts when it has.
fn on_status(
    t: &Fixture,
    event: &Event,
    status: ur_execution_info_t,
    action: impl FnOnce(ur_event_handle_t, ur_execution_info_t) + Send + 'static,
) -> Outcome<Counter> {
    type Slot = (std::sync::Mutex<Option<Action>>, Counter);
    extern "C" fn notify(event: ur_event_handle_t, status: ur_execution_info_t, data: *mut c_void) {
        let (action, calls) = user_data::<Slot>(data);
        action.lock().unwrap().take().expect("a callback runs once")(event, status);
        Counter::count(calls.data());
    }
    let slot: &Slot =
        Box::leak(Box::new((Some(Box::new(action) as Action).into(), Counter::new())));
    let notify: ur_event_callback_t = Some(notify);
    t.urEventSetCallback(event, status, notify, source(slot)).or_unsupported()?;
    t.urQueueFlush(&t.queue)?;
    Ok(slot.1)
}

fn callback_runs_once_after_the_command(t: &Fixture) -> Outcome {
    let (buffer, result) = (t.buffer(&[7u8])?, t.block(None, &[0])?);
    if_available(t.delay_into(&t.queue, null_mut()))?;
    let read = t.enqueue(&t.queue, Command::Read(result.at(0), &buffer, 0, 1), &[])?;
    let (handle, address) = (read.raw() as usize, result.at(0) as usize);
    // The first is set while the command is pending, the second when it is complete.
    for _ in 0..2 {
        let calls = on_status(t, &read, UR_EXECUTION_INFO_COMPLETE, move |event, status| {
            assert_eq!((event as usize, status), (handle, UR_EXECUTION_INFO_COMPLETE));
            assert_eq!(peek(address as _, 1), [7], "what the command read");
        })?;
        eventually("the callback", || calls.get() == 1);
    }
    Ok(())
}

fn callbacks_of_every_status_run(t: &Fixture) -> Outcome {
    let buffer = t.buffer(&[0u8])?;
    for status in [UR_EXECUTION_INFO_SUBMITTED, UR_EXECUTION_INFO_RUNNING] {
        let event = t.enqueue(&t.queue, Command::FillBuffer(&buffer, 0, &[1], 1), &[])?;
        let calls = on_status(t, &event, status, |_, _| ())?;
        eventually("the callback", || calls.get() == 1);
    }
    Ok(())
}

fn callback_may_release_objects(t: &Fixture) -> Outcome {
    let own = t.fresh()?;
    let (buffer, memory) = (own.buffer(&[0u8; 4])?, if_available(own.on_device(&[0u8; 4]))?);
    if_available(own.delay_into(&own.queue, null_mut()))?;
    let event = own.enqueue(&own.queue, Command::FillBuffer(&buffer, 0, &[1], 4), &[])?;
    let (sender, receiver) = std::sync::mpsc::channel();
    let calls = on_status(&own, &event, UR_EXECUTION_INFO_COMPLETE, move |_, _| {
        // A callback that ran on the thread that sets it would wait here for ever.
        drop(receiver.recv_timeout(std::time::Duration::from_secs(1)));
    })?;
    drop(sender.send((event, buffer, memory, own)));
    eventually("the callback that releases the last references", || calls.get() == 1);
    Ok(())
}

fn times(event: &Event) -> Outcome<Vec<u64>> {
    event.wait()?;
    let mut times = Vec::new();
    for stage in STAGES {
        times.extend(event.profiling_info(stage).value::<u64>().if_supported()?);
    }
    require(times.len() >= 2, "the device has no start and end times")?;
    assert!(times.is_sorted(), "the stages are at {times:?}");
    Ok(times)
}

fn profiling_is_ordered_and_fine(t: &Fixture) -> Outcome {
    let (queue, kernel) = (t.new_queue(UR_QUEUE_FLAG_PROFILING_ENABLE)?, t.kernel(c"idle")?);
    // Milliseconds in a float, counted from the start of the process, go wrong after an hour.
    if let Ok(sim) = Sim::of(t) {
        times(&t.launch(&queue, &kernel, Range::new([1]), &[], &[])?)?;
        sim.skip_seconds(3600);
        // The host's clock cannot be moved, so some time must really pass on it.
        std::thread::sleep(std::time::Duration::from_millis(300));
    }
    undisturbed(|| {
        let (mut ends, mut durations) = (Vec::new(), Vec::new());
        for _ in 0..20 {
            let event = t.launch(&queue, &kernel, Range::new([1]), &[], &[])?;
            let [.., start, end] = times(&event)?[..] else { unreachable!() };
            ends.push(end);
            durations.push(end - start);
        }
        assert!(ends.is_sorted(), "commands end at {ends:?}");
        // Two durations, or one and zero, lie less than 100 µs apart.
        durations.push(0);
        durations.sort();
        let is_fine = durations.windows(2).any(|pair| (1..100_000).contains(&(pair[1] - pair[0])));
        Ok((!is_fine).then(|| format!("durations of {:?} ns", &durations[1..])))
    })
}

fn profiling_measures_the_command(t: &Fixture) -> Outcome {
    let queue = t.new_queue(UR_QUEUE_FLAG_PROFILING_ENABLE)?;
    t.slow_rounds()?;
    let clock = || out(|now| t.urDeviceGetGlobalTimestamps(&t.device, now, NULL)).if_supported();
    undisturbed(|| {
        const SLACK: u64 = 5_000_000;
        let (watch, before) = (Instant::now(), clock()?);
        let [.., start, end] = times(&t.delay(&queue)?)?[..] else { unreachable!() };
        let (after, elapsed) = (clock()?, watch.elapsed().as_nanos() as u64);
        let is_between = |(before, after)| before <= start + SLACK && end <= after + SLACK;
        let is_right = (100_000..2 * elapsed).contains(&(end - start))
            && before.zip(after).is_none_or(is_between);
        Ok((!is_right)
            .then(|| format!("{start} to {end} in {before:?} to {after:?}, {elapsed} ns")))
    })
}

fn profiling_needs_its_flag(t: &Fixture) -> Outcome {
    let buffer = t.buffer(&[0u8])?;
    let event = t.enqueue(&t.queue, Command::FillBuffer(&buffer, 0, &[1], 1), &[])?;
    event.wait()?;
    let start = event.profiling_info(UR_PROFILING_INFO_COMMAND_START).value::<u64>();
    start.fails_with(UR_RESULT_ERROR_PROFILING_INFO_NOT_AVAILABLE);
    Ok(())
}
