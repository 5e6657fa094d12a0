//! Events.

use super::prelude::*;
use crate::callbacks;
use crate::event::{Origin, Signal, State};

counted!(Event, event_retain, event_release);

#[inline]
pub fn event_get_info<B: Backend>(
    event: &Object<Event<B>>,
    key: ur_event_info_t,
    out: InfoOut,
) -> Result {
    match key {
        UR_EVENT_INFO_COMMAND_QUEUE => {
            out.answer(event.queue().map_or(0_usize.into(), |queue| queue.info()))
        }
        UR_EVENT_INFO_CONTEXT => out.answer(event.context().info()),
        UR_EVENT_INFO_COMMAND_TYPE => out.answer(event.command),
        UR_EVENT_INFO_COMMAND_EXECUTION_STATUS => out.answer_record(event.status()?),
        UR_EVENT_INFO_REFERENCE_COUNT => out.answer(event.references()),
        _ => unknown_key(key),
    }
}

pub fn event_get_profiling_info<B: Backend>(
    event: &Object<Event<B>>,
    key: ur_profiling_info_t,
    out: InfoOut,
) -> Result {
    ensure!(
        out.fits(size_of::<u64>()),
        UR_RESULT_ERROR_INVALID_VALUE,
        "propSize is too small for a time"
    );
    let Some(current) = event.current()?.filter(|_| event.timed) else {
        bail!(
            UR_RESULT_ERROR_PROFILING_INFO_NOT_AVAILABLE,
            "the event has no times: profiling was not enabled for its command, or that has not run"
        );
    };
    // A timestamp is two instants: when it was submitted, and when the queue reached it.
    let key = match key {
        _ if event.command != UR_COMMAND_TIMESTAMP_RECORDING_EXP => key,
        UR_PROFILING_INFO_COMMAND_QUEUED | UR_PROFILING_INFO_COMMAND_SUBMIT => {
            UR_PROFILING_INFO_COMMAND_QUEUED
        }
        _ => UR_PROFILING_INFO_COMMAND_END,
    };
    out.answer(B::event_time(&current, key)?)
}

/// Waits for every event, also after one has failed.
pub fn event_wait<B: Backend>(events: Waits<B>) -> Result {
    let mut outcome = Ok(());
    for event in events {
        if let Some(current) = event.current()? {
            outcome = outcome.and(B::wait(&current));
        }
    }
    outcome
}

pub fn event_get_native_handle<B: Backend>(event: &Object<Event<B>>, out: OutNative) -> Result {
    out.set(disguise::export::<B>(|| match event.current()? {
        Some(current) => B::native_event(&current),
        None => Err(Error::unsupported("the native handle of an event that was never signalled")),
    })?)
}

pub fn event_create_with_native_handle<B: Backend>(
    native: ur_native_handle_t,
    context: &Object<Context<B>>,
    owned: Owned,
    out: OutEvent,
) -> Result {
    if native == 0 {
        // It stands for no command, so it is complete.
        return out.create(Event::unqueued(context, State::Reusable(Mutex::default()), false));
    }
    let inner = B::import_event(&context.inner, owned.import(native)?)?;
    let queue = B::queue_of_event(&inner).and_then(|handle| {
        Queue::import(context, None, Import { handle, owned: false }).ok().map(Object::new)
    });
    let mut event = Event::unqueued(context, State::Single(Signal::Own(inner)), false);
    if let Some(queue) = queue {
        event.timed = queue.flags & UR_QUEUE_FLAG_PROFILING_ENABLE != 0;
        event.origin = Origin::Queue(queue);
    }
    out.create(event)
}

pub fn event_set_callback<B: Backend>(
    event: &Object<Event<B>>,
    when: ur_execution_info_t,
    callback: EventCallback,
    data: Address,
) -> Result {
    let held = event.share();
    let call = move || callback.call(held.handle(), when, data);
    let is_reached = match event.status()? {
        UR_EVENT_STATUS_COMPLETE | UR_EVENT_STATUS_ERROR => true,
        UR_EVENT_STATUS_RUNNING => when != UR_EXECUTION_INFO_COMPLETE,
        _ => when == UR_EXECUTION_INFO_SUBMITTED,
    };
    match event.current()? {
        Some(current) if !is_reached => B::on_completion(&current, callbacks::deferred(call)?),
        _ => {
            call();
            Ok(())
        }
    }
}

pub fn event_create_exp<B: Backend>(
    context: &Object<Context<B>>,
    device: &Object<Device<B>>,
    description: Chained<ur_exp_event_desc_t>,
    out: OutEvent,
) -> Result {
    let (index, flags) = (context.index_of(device)?, description.head().flags);
    let timed = flags & UR_EXP_EVENT_FLAG_ENABLE_PROFILING != 0;
    let state = if flags & UR_EXP_EVENT_FLAG_IPC_EXP != 0 {
        ensure!(!timed, UR_RESULT_ERROR_INVALID_VALUE, "an event for IPC cannot be profiled");
        device.require(UR_DEVICE_INFO_IPC_EVENT_SUPPORT_EXP)?;
        let (event, token) = B::create_shared_event(&context.inner, index)?;
        State::Shared { event, token: Some(token) }
    } else {
        if timed {
            device.require(UR_DEVICE_INFO_PER_EVENT_PROFILING_SUPPORT_EXP)?;
        }
        State::Reusable(Mutex::default())
    };
    out.set(Event::unqueued(context, state, timed).export_signallable())
}

impl<B: Backend> Event<B> {
    /// An event that no command of the application's made.
    pub(super) fn unqueued(context: &Object<Context<B>>, state: State<B>, timed: bool) -> Self {
        let origin = Origin::Context(context.share());
        Self { state, command: UR_COMMAND_EVENTS_WAIT_WITH_BARRIER, timed, origin }
    }
}
