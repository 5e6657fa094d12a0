//! Chains the driver's commands that make up one of ours.

use super::Queue;
use crate::driver::*;
use crate::event::Event;
use crate::memory::Memory;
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
    /// False for a command that starts or ends with a marker.
    pub does_work: bool,
    pub is_barrier: bool,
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
            does_work: true,
            is_barrier: false,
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

    /// Ends with a step on the timer's queue, whose event then stands for the command.
    pub fn timestamp(&mut self, timer: &mut Option<Timer>) -> Result {
        let Timer { queue, word } = match timer {
            Some(timer) => timer,
            None => timer.insert(Timer::new(self.queue)?),
        };
        self.queue.flush()?;
        self.add(|_, Links { count, waits, event }| {
            let zero = [0_u8; 4];
            let zero = zero.as_ptr().cast();
            call!(clEnqueueFillBuffer(queue.raw(), word.raw(), zero, 4, 0, 4, count, waits, event))
        })?;
        call!(clFlush(queue.raw()))?;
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

/// Takes timestamps by filling a word on a profiling queue: NVIDIA's markers have no times.
pub struct Timer {
    pub queue: Object<Queue>,
    word: Object<Memory>,
}

impl Timer {
    fn new(timed: &Queue) -> Result<Self> {
        // In order, an earlier timestamp could hold back a later one.
        let order = if timed.is_in_order { 0 } else { CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE };
        let (context, device) = (timed.context.raw(), timed.device().raw());
        let raw =
            create!(clCreateCommandQueue(context, device, CL_QUEUE_PROFILING_ENABLE | order))?;
        Ok(Self { queue: Object::adopt(raw), word: Object::buffer(&timed.context, 0, 4, 0)? })
    }
}
