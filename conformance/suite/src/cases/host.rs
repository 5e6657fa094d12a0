//! Host tasks, reusable events, timestamps and waiting for a whole device.

use super::prelude::*;

tests![
    task_runs_in_order,
    task_waits_and_is_waited_for,
    threads_wait_for_their_own_tasks,
    barrier_with_properties,
    reusable_event,
    event_with_its_own_profiling,
    timestamps,
    device_wait,
];

extern "C" fn double_first_byte(data: *mut c_void) {
    std::thread::sleep(std::time::Duration::from_millis(2));
    poke(data, &[peek(data, 1)[0] * 2]);
}

/// Has a host task double a byte between a read and a write, which are on `queue`.
fn check_task(t: &Fixture, queue: &Queue) -> Outcome {
    t.needs(UR_DEVICE_INFO_ENQUEUE_HOST_TASK_SUPPORT_EXP)?;
    let (buffer, host) = (t.buffer(&[3u8])?, t.block(None, &[0])?);
    let (task, is_apart): (ur_exp_host_task_function_t, _) =
        (Some(double_first_byte), *queue != t.queue);
    for _ in 0..3 {
        t.delay_into(queue, null_mut())?;
        let read = [t.enqueue(queue, Command::Read(host.at(0), &buffer, 0, 1), &[])?];
        let waits = raw_handles(read.iter().filter(|_| is_apart));
        let (count, waits) = counted(&waits);
        let done = t.create(|event| {
            t.urEnqueueHostTaskExp(&t.queue, task, host.at(0), NULL, count, waits, event)
        })?;
        t.enqueue(
            queue,
            Command::Write(&buffer, 0, host.at(0), 1),
            is_apart.then_some(&done).as_slice(),
        )?;
    }
    assert_eq!(queue.read_buffer::<u8>(&buffer)?, [24]);
    Ok(())
}

fn task_runs_in_order(t: &Fixture) -> Outcome {
    check_task(t, &t.queue)
}

fn task_waits_and_is_waited_for(t: &Fixture) -> Outcome {
    check_task(t, &t.new_queue(0)?)
}

fn threads_wait_for_their_own_tasks(t: &Fixture) -> Outcome {
    t.needs(UR_DEVICE_INFO_ENQUEUE_HOST_TASK_SUPPORT_EXP)?;
    in_threads(8, |_| {
        let queue = t.new_queue(UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE)?;
        let runs = Counter::new();
        for round in 1..=50 {
            for _ in 0..10 {
                t.urEnqueueHostTaskExp(
                    &queue,
                    Counter::CALLBACK,
                    runs.data(),
                    NULL,
                    0,
                    NULL,
                    NULL,
                )?;
            }
            t.urQueueFinish(&queue)?;
            assert_eq!(runs.get(), 10 * round);
        }
        Ok(())
    })
}

fn barrier_with_properties(t: &Fixture) -> Outcome {
    let slow = t.delay(&t.new_queue(0)?)?;
    let flags = UR_EXP_ENQUEUE_EXT_FLAG_LOW_POWER_EVENTS_SUPPORT;
    let properties = ur_exp_enqueue_ext_properties_t { flags, ..Default::default() };
    t.create(|event| {
        t.urEnqueueEventsWaitWithBarrierExt(&t.queue, &properties, 1, &slow.raw(), event)
    })?
    .wait()?;
    assert_eq!(slow.status()?, UR_EVENT_STATUS_COMPLETE);
    Ok(())
}

pub fn reusable(t: &Fixture, flags: ur_exp_event_flags_t) -> Outcome<Event> {
    t.needs(UR_DEVICE_INFO_REUSABLE_EVENTS_SUPPORT_EXP)?;
    let desc = ur_exp_event_desc_t { flags, ..Default::default() };
    Ok(t.create(|event| t.urEventCreateExp(&t.context, &t.device, &desc, event))?)
}

/// Makes a reusable event stand for all that `queue` holds.
pub fn signal(t: &Fixture, queue: &Queue, event: &Event) -> Outcome {
    let mut handle = event.raw();
    t.urEnqueueEventsWaitWithBarrierExt(queue, NULL, 0, NULL, &mut handle)?;
    assert_eq!(handle, event.raw(), "the signalled event");
    Ok(())
}

fn reusable_event(t: &Fixture) -> Outcome {
    let (event, other, buffer) = (reusable(t, 0)?, t.new_queue(0)?, t.buffer(&[0u8])?);
    event.wait()?;
    for value in 1..4 {
        t.delay_into(&other, null_mut())?;
        t.submit(&other, Command::FillBuffer(&buffer, 0, &[value], 1))?;
        signal(t, &other, &event)?;
        let mut got = 0u8;
        t.enqueue(&t.queue, Command::Read(target(&mut got), &buffer, 0, 1), &[&event])?.wait()?;
        assert_eq!(got, value);
    }
    check_references(&event, UR_EVENT_INFO_REFERENCE_COUNT)
}

/// Checks that two events from `stamp`, on either side of a delay, have times that far apart.
fn check_times(t: &Fixture, stamp: impl Fn() -> Outcome<Event>) -> Outcome {
    t.delay(&t.queue)?.wait()?;
    let end = |event: &Event| event.profiling_info(UR_PROFILING_INFO_COMMAND_END).value::<u64>();
    undisturbed(|| {
        let (start, before) = (std::time::Instant::now(), stamp()?);
        t.delay_into(&t.queue, null_mut())?;
        let after = stamp()?;
        after.wait()?;
        let span = end(&after)?.wrapping_sub(end(&before)?);
        let is_right = (100_000..2 * start.elapsed().as_nanos() as u64).contains(&span);
        Ok((!is_right).then(|| format!("the delay took {span} ns")))
    })
}

fn event_with_its_own_profiling(t: &Fixture) -> Outcome {
    t.needs(UR_DEVICE_INFO_PER_EVENT_PROFILING_SUPPORT_EXP)?;
    check_times(t, || {
        let event = reusable(t, UR_EXP_EVENT_FLAG_ENABLE_PROFILING)?;
        signal(t, &t.queue, &event).map(|()| event)
    })
}

fn timestamps(t: &Fixture) -> Outcome {
    t.needs(UR_DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP)?;
    let record = |blocks: bool| {
        t.create(|event| t.urEnqueueTimestampRecordingExp(&t.queue, blocks, 0, NULL, event))
    };
    let instant = record(true)?;
    let time = |key| instant.profiling_info(key).value::<u64>();
    assert_eq!(time(UR_PROFILING_INFO_COMMAND_QUEUED)?, time(UR_PROFILING_INFO_COMMAND_SUBMIT)?);
    assert_eq!(time(UR_PROFILING_INFO_COMMAND_START)?, time(UR_PROFILING_INFO_COMMAND_END)?);
    check_times(t, || Ok(record(false)?))
}

fn device_wait(t: &Fixture) -> Outcome {
    t.needs(UR_DEVICE_INFO_DEVICE_WAIT_SUPPORT_EXP)?;
    let (other, queue) = (t.fresh()?, t.new_queue(0)?);
    let events = [other.delay(&other.queue)?, t.delay(&queue)?, t.delay(&t.queue)?];
    t.urDeviceWaitExp(&t.device)?;
    for event in events {
        assert_eq!(event.status()?, UR_EVENT_STATUS_COMPLETE);
    }
    Ok(())
}
