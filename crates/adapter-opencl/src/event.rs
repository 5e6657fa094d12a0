//! The driver's events.

use crate::context::Context;
use crate::driver::*;
use crate::intel_cpu;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Release};
use ur_abi::*;
use ur_core::Result;
use ur_core::backend::Import;

/// A command may take several of the driver's. It spans from the first to the last.
#[derive(Clone)]
pub struct Event(Arc<Span>);

struct Span {
    first: Option<Object<Event>>,
    last: Object<Event>,
    context: usize,
    is_intel_cpu: bool,
    /// Saves asking the driver again.
    is_complete: AtomicBool,
}

impl Event {
    pub fn new(context: &Context, first: Option<Object<Event>>, last: Object<Event>) -> Self {
        Self(Arc::new(Span {
            first,
            last,
            context: context.raw() as usize,
            is_intel_cpu: context.is_intel_cpu,
            is_complete: false.into(),
        }))
    }

    pub fn import(context: &Context, import: Import) -> Result<Self> {
        Object::import(import, |object| {
            context.check_owns(query!(clGetEventInfo(object.raw(), CL_EVENT_CONTEXT)).value()?)?;
            // Other queues may wait for an event only after its own was flushed.
            object.queue()?.map_or(Ok(()), |queue| call!(clFlush(queue as Raw)))?;
            Ok(Self::new(context, None, object))
        })
    }

    pub fn object(&self) -> &Object<Event> {
        &self.0.last
    }

    pub fn belongs_to(&self, context: &Context) -> bool {
        self.0.context == context.raw() as usize
    }

    /// An event of another context that ends when and as this one does.
    pub fn mirror_in(&self, context: &Context) -> Result<Object<Event>> {
        let mirror = Object::user_event(context)?;
        let held = Object::<Event>::share(mirror.raw())?;
        self.object().on_end(move |status| held.set_status(status))?;
        Ok(mirror)
    }

    pub fn is_known_complete(&self) -> bool {
        self.0.is_complete.load(Acquire)
    }

    pub fn has_ended(&self) -> Result<bool> {
        Ok(matches!(self.status()?, UR_EVENT_STATUS_COMPLETE | UR_EVENT_STATUS_ERROR))
    }

    pub fn wait(&self) -> Result {
        if self.is_known_complete() {
            return Ok(());
        }
        let object = self.object();
        let status = if self.0.is_intel_cpu { intel_cpu::wait(object) } else { object.wait() }?;
        check("the command", status)?;
        self.0.is_complete.store(true, Release);
        Ok(())
    }

    pub fn status(&self) -> Result<ur_event_status_t> {
        if self.is_known_complete() {
            return Ok(UR_EVENT_STATUS_COMPLETE);
        }
        Ok(match self.object().status()? {
            CL_COMPLETE => {
                self.0.is_complete.store(true, Release);
                UR_EVENT_STATUS_COMPLETE
            }
            CL_RUNNING => UR_EVENT_STATUS_RUNNING,
            // Every command is flushed as it is enqueued.
            CL_SUBMITTED | CL_QUEUED => UR_EVENT_STATUS_SUBMITTED,
            _ => UR_EVENT_STATUS_ERROR,
        })
    }

    pub fn time(&self, which: ur_profiling_info_t) -> Result<u64> {
        let Span { first, last, .. } = &*self.0;
        let first = first.as_ref().unwrap_or(last);
        let (object, key) = match which {
            UR_PROFILING_INFO_COMMAND_QUEUED => (first, CL_PROFILING_COMMAND_QUEUED),
            UR_PROFILING_INFO_COMMAND_SUBMIT => (first, CL_PROFILING_COMMAND_SUBMIT),
            UR_PROFILING_INFO_COMMAND_START => (first, CL_PROFILING_COMMAND_START),
            _ => (last, CL_PROFILING_COMMAND_END),
        };
        let read = |key| query!(clGetEventProfilingInfo(object.raw(), key)).value();
        if let Some(time @ 1..) = unless(CL_PROFILING_INFO_NOT_AVAILABLE, read(key))? {
            return Ok(time);
        }
        self.wait()?;
        // Intel's CPU runtime leaves a marker's earlier times at zero.
        let mut times = (key..=CL_PROFILING_COMMAND_END).map(read);
        times.find(|time| !matches!(time, Ok(0))).unwrap_or(Ok(0))
    }
}

impl Object<Event> {
    pub fn user_event(context: &Context) -> Result<Self> {
        create!(clCreateUserEvent(context.raw())).map(Self::adopt)
    }

    /// A user event has none.
    pub fn queue(&self) -> Result<Option<ur_native_handle_t>> {
        let queue = query!(clGetEventInfo(self.raw(), CL_EVENT_COMMAND_QUEUE)).value()?;
        Ok((queue != 0).then_some(queue))
    }

    /// Returns the final status.
    pub fn wait(&self) -> Result<cl_int> {
        match call!(clWaitForEvents(1, &self.raw())) {
            Ok(()) => Ok(CL_COMPLETE),
            Err(error) => self.status().ok().filter(|status| *status < 0).ok_or(error),
        }
    }

    /// Ends a user event.
    pub fn set_status(&self, status: cl_int) {
        if let Err(error) = call!(clSetUserEventStatus(self.raw(), status)) {
            tracing::error!("{error}");
        }
    }

    /// Zero when complete, and negative when failed.
    pub fn status(&self) -> Result<cl_int> {
        query!(clGetEventInfo(self.raw(), CL_EVENT_COMMAND_EXECUTION_STATUS)).value()
    }

    /// Calls `action` with the final status, from inside the driver: it must not block.
    pub fn on_end<F: FnOnce(cl_int) + Send + 'static>(&self, action: F) -> Result {
        unsafe extern "C" fn run<F: FnOnce(cl_int)>(_: Raw, status: cl_int, action: Raw) {
            // SAFETY: this is the box from below, and the driver calls back once.
            let action = unsafe { Box::from_raw(action.cast::<F>()) };
            let _ = catch_unwind(AssertUnwindSafe(|| action(status.min(CL_COMPLETE))));
        }
        let action = Box::into_raw(Box::new(action));
        call!(clSetEventCallback(self.raw(), CL_COMPLETE, Some(run::<F>), action.cast()))
            // SAFETY: the driver refused the box, so it is still ours.
            .inspect_err(|_| drop(unsafe { Box::from_raw(action) }))
    }
}
