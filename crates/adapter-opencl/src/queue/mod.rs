//! Command queues.

mod at_once;
mod commands;
mod direct;
mod fill;
mod host;
mod steps;
mod transfer;

use crate::backend::OpenCl;
use crate::context::Context;
use crate::device::Device;
use crate::driver::*;
use crate::event::Event;
use crate::intel_cpu;
use crate::memory::Memory;
pub use at_once::AT_ONCE_BYTES;
use parking_lot::Mutex;
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};
use steps::{Steps, Timer};
use ur_abi::*;
use ur_core::backend::{Address, Command, Import, Want};
use ur_core::{Result, error};
use ur_host_copy::Transfer;

const MARKER_TIME: Duration = Duration::from_millis(5);

const PROPERTIES: [(ur_queue_flags_t, cl_command_queue_properties); 2] = [
    (UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE),
    (UR_QUEUE_FLAG_PROFILING_ENABLE, CL_QUEUE_PROFILING_ENABLE),
];

pub struct Queue {
    pub object: Object<Queue>,
    pub context: Arc<Context>,
    device: usize,
    is_in_order: bool,
    is_profiling: bool,
    /// Held for a whole command, so that other threads' commands do not come between its steps.
    state: Mutex<State>,
}

/// OpenCL cannot tell whether a queue is idle, so this follows its commands.
#[derive(Default)]
struct State {
    /// Events not yet seen to end. In order, only the newest.
    pending: VecDeque<Event>,
    /// Whether a command that `pending` does not cover may be running.
    has_unobserved: bool,
    /// The application has the native queue, so it may hold commands that are not ours.
    is_shared: bool,
    /// The newest command is a barrier with an event.
    ends_with_barrier: bool,
    submitted: u64,
    timer: Option<Timer>,
}

impl Queue {
    pub fn create(context: &Arc<Context>, device: usize, flags: ur_queue_flags_t) -> Result<Self> {
        let target = &context.devices[device];
        // In order is a valid way to run an out-of-order queue.
        let properties =
            translate_bits(flags, PROPERTIES) & target.value::<u64>(CL_DEVICE_QUEUE_PROPERTIES)?;
        let priorities = [
            (UR_QUEUE_FLAG_PRIORITY_LOW, CL_QUEUE_PRIORITY_LOW_KHR),
            (UR_QUEUE_FLAG_PRIORITY_HIGH, CL_QUEUE_PRIORITY_HIGH_KHR),
        ];
        let priority = translate_bits(flags, priorities);
        let raw = if priority != 0 && target.version.0 >= 2 && target.has("cl_khr_priority_hints") {
            let key = CL_QUEUE_PROPERTIES.into();
            let list = [key, properties, CL_QUEUE_PRIORITY_KHR, priority.into(), 0];
            create!(clCreateCommandQueueWithProperties(context.raw(), target.raw(), list.as_ptr()))
        } else {
            create!(clCreateCommandQueue(context.raw(), target.raw(), properties))
        };
        Ok(Self::new(Object::adopt(raw?), context, device, properties))
    }

    /// Also returns the queue's device and flags.
    pub fn import(context: &Arc<Context>, import: Import) -> Result<(Self, usize, u32)> {
        Object::import(import, |object| {
            let raw = object.raw();
            context.check_owns(query!(clGetCommandQueueInfo(raw, CL_QUEUE_CONTEXT)).value()?)?;
            let device = query!(clGetCommandQueueInfo(raw, CL_QUEUE_DEVICE)).value()?;
            let device = context.device_index(device).ok_or_else(|| {
                error!(UR_RESULT_ERROR_INVALID_DEVICE, "the queue's device is not in the context")
            })?;
            let properties = query!(clGetCommandQueueInfo(raw, CL_QUEUE_PROPERTIES)).value()?;
            let mut queue = Self::new(object, context, device, properties);
            queue.state.get_mut().is_shared = true;
            Ok((queue, device, translate_bits(properties, PROPERTIES.map(|(ur, cl)| (cl, ur)))))
        })
    }

    fn new(object: Object<Queue>, context: &Arc<Context>, device: usize, properties: u64) -> Self {
        Self {
            object,
            context: context.clone(),
            device,
            is_in_order: properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE == 0,
            is_profiling: properties & CL_QUEUE_PROFILING_ENABLE != 0,
            state: Mutex::default(),
        }
    }

    fn device(&self) -> &Device {
        &self.context.devices[self.device]
    }

    pub fn submit(
        &self,
        command: &Command<OpenCl>,
        waits: &[&Event],
        want: Want,
    ) -> Result<Option<Event>> {
        if let Command::Native(enqueue) = command {
            // The callback may use this queue, so it runs between two commands, unlocked.
            if !waits.is_empty() {
                self.submit(&Command::Barrier, waits, Want::NoEvent)?;
            }
            enqueue(self.object.native());
            return self.run(&[], want, |steps| steps.command(&Command::Marker, None));
        }
        self.start(command, waits, want, want == Want::NoEvent)
    }

    /// With `may_end`, it may do the command itself, and then gives no event.
    fn start(
        &self,
        command: &Command<OpenCl>,
        waits: &[&Event],
        want: Want,
        may_end: bool,
    ) -> Result<Option<Event>> {
        let device = self.device();
        let on_host = device.is_host.then(|| Transfer::of(command, device.units.max(1))).flatten();
        if may_end && self.run_at_once(command, on_host.as_ref(), waits)? {
            return Ok(None);
        }
        if matches!(command, Command::Barrier | Command::Marker)
            && waits.is_empty()
            && want != Want::TimedEvent
            && let Some(barrier) = self.last_barrier()
        {
            return Ok((want == Want::Event).then_some(barrier));
        }
        self.run(waits, want, |steps| steps.command(command, on_host))
    }

    pub fn submit_and_wait(&self, command: &Command<OpenCl>, waits: &[&Event]) -> Result {
        let event = match command {
            Command::Native(_) => self.submit(command, waits, Want::Event),
            _ => self.start(command, waits, Want::Event, true),
        };
        event?.map_or(Ok(()), |event| event.wait())
    }

    /// The event of the barrier that the queue ends with, which serves for another one too.
    fn last_barrier(&self) -> Option<Event> {
        let state = self.state.lock();
        state.pending.back().filter(|_| state.ends_with_barrier && !state.is_shared).cloned()
    }

    pub fn export(&self) -> ur_native_handle_t {
        self.state.lock().is_shared = true;
        self.object.native()
    }

    fn run(
        &self,
        waits: &[&Event],
        want: Want,
        enqueue: impl FnOnce(&mut Steps) -> Result,
    ) -> Result<Option<Event>> {
        let mut steps = Steps::new(self, waits, want != Want::NoEvent)?;
        let mut state = self.state.lock();
        state.submitted += 1;
        state.ends_with_barrier = false;
        // This stands if a step fails after earlier ones were enqueued.
        let had_unobserved = std::mem::replace(&mut state.has_unobserved, true);
        enqueue(&mut steps)?;
        let has_times = self.is_profiling && (self.device().is_host || steps.does_work);
        if want == Want::TimedEvent && !has_times {
            steps.timestamp(&mut state.timer)?;
        }
        let is_barrier = steps.is_barrier;
        let event = steps.into_event();
        if let Some(event) = &event {
            state.has_unobserved = had_unobserved && !self.is_in_order;
            state.observe(event.clone(), self.is_in_order)?;
            state.ends_with_barrier = is_barrier;
        }
        drop(state);
        if !self.device().is_eager {
            self.flush()?;
        }
        Ok(event)
    }

    fn run_for_event(
        &self,
        waits: &[&Event],
        enqueue: impl FnOnce(&mut Steps) -> Result,
    ) -> Result<Event> {
        self.run(waits, Want::Event, enqueue)?.ok_or_else(no_event)
    }

    pub fn map(
        &self,
        buffer: &Object<Memory>,
        flags: ur_map_flags_t,
        bytes: std::ops::Range<usize>,
        waits: &[&Event],
    ) -> Result<(Address, Event)> {
        let mut address = 0;
        let map = |steps: &mut Steps| steps.map(buffer, flags, bytes).map(|at| address = at);
        self.run_for_event(waits, map).map(|event| (address, event))
    }

    pub fn unmap(&self, buffer: &Object<Memory>, at: Address, waits: &[&Event]) -> Result<Event> {
        self.run_for_event(waits, |steps| steps.unmap(buffer, at))
    }

    pub fn flush(&self) -> Result {
        call!(clFlush(self.object.raw()))
    }

    pub fn finish(&self) -> Result {
        let submitted = self.state.lock().submitted;
        let finish = || call!(clFinish(self.object.raw()));
        match self.context.is_intel_cpu {
            true => intel_cpu::finish(finish, || self.marker())?,
            false => finish()?,
        }
        let mut state = self.state.lock();
        if state.submitted == submitted {
            state.pending.clear();
            state.has_unobserved = false;
        }
        Ok(())
    }

    /// Follows every command so far, and does not count as one.
    fn marker(&self) -> Result<Event> {
        let mut steps = Steps::new(self, &[], true)?;
        steps.command(&Command::Marker, None)?;
        steps.into_event().ok_or_else(no_event)
    }

    pub fn is_idle(&self) -> Result<bool> {
        let mut state = self.state.lock();
        state.forget_ended(usize::MAX)?;
        if state.has_unobserved || state.is_shared && state.pending.is_empty() {
            state.pending = [self.marker()?].into();
            state.ends_with_barrier = false;
            self.flush()?;
            // With none of ours left the queue is likely idle, but the marker takes a moment.
            let is_likely = !std::mem::take(&mut state.has_unobserved);
            let start = Instant::now();
            while is_likely && !state.pending.is_empty() && start.elapsed() < MARKER_TIME {
                std::thread::yield_now();
                state.forget_ended(1)?;
            }
            state.forget_ended(1)?;
        }
        Ok(state.pending.is_empty())
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        let state = self.state.lock();
        if !self.is_in_order && self.device().is_intel_cpu {
            intel_cpu::release_later(&self.object);
            if let Some(timer) = &state.timer {
                intel_cpu::release_later(&timer.queue);
            }
        }
    }
}

fn no_event() -> ur_core::Error {
    error!(UR_RESULT_ERROR_ADAPTER_SPECIFIC, "the driver gave no event")
}

impl State {
    fn observe(&mut self, event: Event, is_in_order: bool) -> Result {
        if is_in_order {
            self.pending.clear();
        } else {
            // More go than come, so the list shrinks whenever it can.
            self.forget_ended(2)?;
        }
        self.pending.push_back(event);
        Ok(())
    }

    fn forget_ended(&mut self, at_most: usize) -> Result {
        for _ in 0..at_most {
            match self.pending.front() {
                Some(oldest) if oldest.has_ended()? => self.pending.pop_front(),
                _ => break,
            };
        }
        Ok(())
    }
}
