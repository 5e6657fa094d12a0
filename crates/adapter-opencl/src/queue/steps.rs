//! Chains the driver's commands that make up one of ours.

use super::Queue;
use crate::driver::*;
use crate::event::Event;
use smallvec::SmallVec;
use std::ptr::{null, null_mut};
use ur_core::Result;

/// The last three arguments of every `clEnqueue*` function.
#[derive(Clone, Copy)]
pub struct Links {
    pub count: u32,
    pub waits: *const Raw,
    pub event: *mut Raw,
}

/// Enqueues one step, given the arguments between the queue and the wait list.
macro_rules! enqueue {
    ($steps:expr, $function:ident($($argument:expr),* $(,)?)) => {
        $steps.add(|queue, links| {
            call!($function(queue, $($argument,)* links.count, links.waits, links.event))
        })
    };
}
pub(super) use enqueue;

/// Each step runs after the one before it, and the first after the command's wait list.
pub struct Steps<'q> {
    pub queue: &'q Queue,
    /// What the next step waits for.
    pub waits: SmallVec<[Raw; 8]>,
    /// Keeps events in `waits` alive.
    held: Vec<Object<Event>>,
    wants_event: bool,
    makes_events: bool,
    first: Option<Object<Event>>,
    last: Option<Object<Event>>,
}

impl<'q> Steps<'q> {
    pub fn new(queue: &'q Queue, waits: &[&Event], wants_event: bool) -> Result<Self> {
        let mut steps = Self {
            queue,
            waits: SmallVec::new(),
            held: Vec::new(),
            wants_event,
            makes_events: wants_event,
            first: None,
            last: None,
        };
        for event in waits {
            if event.belongs_to(&queue.context) {
                steps.waits.push(event.object().raw());
            } else {
                steps.also_wait_for(event.mirror_in(&queue.context)?);
            }
        }
        Ok(steps)
    }

    pub fn wants_event(&self) -> bool {
        self.wants_event
    }

    /// Call it before the first of several steps: a single step needs no event to chain it.
    pub fn expect_several(&mut self) {
        self.makes_events = true;
    }

    pub fn also_wait_for(&mut self, event: Object<Event>) {
        self.waits.push(event.raw());
        self.held.push(event);
    }

    pub fn add(&mut self, enqueue: impl FnOnce(Raw, Links) -> Result) -> Result {
        let mut event = null_mut();
        let links = Links {
            count: self.waits.len() as u32,
            waits: if self.waits.is_empty() { null() } else { self.waits.as_ptr() },
            event: if self.makes_events { &mut event } else { null_mut() },
        };
        enqueue(self.queue.object.raw(), links)?;
        self.waits.clear();
        if !event.is_null() {
            self.waits.push(event);
            let previous = self.last.replace(Object::adopt(event));
            self.first = self.first.take().or(previous);
        }
        Ok(())
    }

    /// Calls `action` when the latest step ends. It needs [`Self::expect_several`].
    pub fn on_end(&self, action: impl FnOnce(cl_int) + Send + 'static) -> Result {
        self.last.as_ref().expect("a step with an event precedes").on_end(action)
    }

    /// Ends with a marker on a second, profiling queue, whose event then stands for the command.
    pub fn timestamp(&mut self, timer: &mut Option<Object<Queue>>) -> Result {
        let (context, device) = (self.queue.context.raw(), self.queue.device().raw());
        let timer = match timer {
            Some(timer) => timer,
            None => {
                // In order, an earlier timestamp could hold back a later one.
                let properties = CL_QUEUE_PROFILING_ENABLE
                    | if self.queue.is_in_order {
                        0
                    } else {
                        CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE
                    };
                let raw = create!(clCreateCommandQueue(context, device, properties))?;
                timer.insert(Object::adopt(raw))
            }
        };
        self.queue.flush()?;
        self.add(|_, links| {
            call!(clEnqueueMarkerWithWaitList(timer.raw(), links.count, links.waits, links.event))
        })?;
        call!(clFlush(timer.raw()))?;
        self.first = None;
        // The queue itself is not finished, nor goes on, before the time is taken.
        let (queue, waits) = (self.queue.object.raw(), self.waits.as_ptr());
        call!(clEnqueueMarkerWithWaitList(queue, 1, waits, null_mut()))
    }

    pub fn into_event(self) -> Option<Event> {
        let last = self.last.filter(|_| self.wants_event)?;
        Some(Event::new(&self.queue.context, self.first, last))
    }
}
