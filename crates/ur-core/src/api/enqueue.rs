//! Commands that move no data: waits, barriers, timestamps and the application's own functions.

use super::prelude::*;
use crate::callbacks;
use crate::event::{State, with_waits};
use crate::memory::Mem;

pub fn enqueue_events_wait<B: Backend>(
    queue: &Object<Queue<B>>,
    waits: Waits<B>,
    out: OutEvent,
) -> Result {
    let work = if waits.is_empty() { Work::Marker } else { Work::Nothing };
    queue.enqueue(UR_COMMAND_EVENTS_WAIT, &work, waits, out)
}

pub fn enqueue_events_wait_with_barrier<B: Backend>(
    queue: &Object<Queue<B>>,
    waits: Waits<B>,
    out: OutEvent,
) -> Result {
    queue.enqueue(UR_COMMAND_EVENTS_WAIT_WITH_BARRIER, &Work::Barrier, waits, out)
}

/// If `out` holds a reusable or shared event, this signals it instead of making one.
pub fn enqueue_events_wait_with_barrier_ext<B: Backend>(
    queue: &Object<Queue<B>>,
    _: Chained<ur_exp_enqueue_ext_properties_t>,
    waits: Waits<B>,
    out: OutEvent,
) -> Result {
    let Some(event) = Event::<B>::signallable_in(&out) else {
        return enqueue_events_wait_with_barrier(queue, waits, out);
    };
    queue.context.owns(event.context(), "event")?;
    queue.refuse_capture("signalling a reusable event")?;
    with_waits(waits.iter().copied(), |waits| {
        if let State::Shared { event, .. } = &event.state {
            queue.lane.submit(&Command::Barrier, waits, Want::NoEvent)?;
            return queue.lane.counted(|queue| B::signal_shared_event(queue, event));
        }
        let want = if event.timed { Want::TimedEvent } else { Want::Event };
        event.signal(queue.lane.submit_for_event(&Command::Barrier, waits, want)?, queue);
        Ok(())
    })
}

pub fn enqueue_timestamp_recording_exp<B: Backend>(
    queue: &Object<Queue<B>>,
    blocking: bool,
    waits: Waits<B>,
    out: OutEvent,
) -> Result {
    queue.device.require(UR_DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP)?;
    queue.refuse_capture("a timestamp")?;
    let signal = with_waits(waits.iter().copied(), |waits| {
        queue.submit(&Work::Marker, waits, Want::TimedEvent)
    })?;
    if blocking {
        signal.iter().try_for_each(|signal| B::wait(signal.get()))?;
    }
    queue.hand_over(UR_COMMAND_TIMESTAMP_RECORDING_EXP, signal, Want::TimedEvent, out)
}

pub fn enqueue_host_task_exp<B: Backend>(
    queue: &Object<Queue<B>>,
    task: PlainCallback,
    data: Address,
    _: Chained<ur_exp_host_task_properties_t>,
    waits: Waits<B>,
    out: OutEvent,
) -> Result {
    queue.device.require(UR_DEVICE_INFO_ENQUEUE_HOST_TASK_SUPPORT_EXP)?;
    let work = Work::HostTask(callbacks::host_task(move || task.call(data))?);
    queue.enqueue(UR_COMMAND_HOST_TASK_EXP, &work, waits, out)
}

pub fn enqueue_native_command_exp<B: Backend>(
    queue: &Object<Queue<B>>,
    function: QueueCallback,
    data: Address,
    mems: List<Mem<B>>,
    _: Chained<ur_exp_enqueue_native_command_properties_t>,
    waits: Waits<B>,
    out: OutEvent,
) -> Result {
    queue.device.require(UR_DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP)?;
    mems.iter().try_for_each(|mem| queue.context.owns(&mem.context, "memory object"))?;
    let function = Arc::new(queue.native_command(move |queue| function.call(queue, data)));
    let work = Work::Native(function, mems.iter().map(|mem| mem.share()).collect());
    queue.enqueue(UR_COMMAND_ENQUEUE_NATIVE_EXP, &work, waits, out)
}
