//! A queue: the one path by which work reaches a backend or a graph.

use crate::event::{Origin, Signal, State, with_waits};
use crate::ffi::Out;
use crate::lane::Lane;
use crate::object::kind;
use crate::prelude::*;
use crate::record::{self, Capturing};
use crate::work::Work;
use std::cell::Cell;

pub struct Queue<B: Backend> {
    pub lane: Arc<Lane<B>>,
    pub capturing: Capturing<B>,
    pub flags: ur_queue_flags_t,
    pub device: Ref<Device<B>>,
    pub context: Ref<Context<B>>,
}
kind!(Queue, ur_queue_handle_t_, UR_RESULT_ERROR_INVALID_QUEUE, Object::<Self>::close);

pub type OutEvent = Out<ur_event_handle_t>;

thread_local! {
    /// Inside a native command: its queue, and the native queue that its work must go to.
    static NATIVE_COMMAND: Cell<Option<(Address, ur_native_handle_t)>> = const { Cell::new(None) };
}

pub fn in_native_command() -> bool {
    NATIVE_COMMAND.get().is_some()
}

impl<B: Backend> Queue<B> {
    pub fn new(
        context: &Object<Context<B>>,
        device: Ref<Device<B>>,
        lane: Arc<Lane<B>>,
        flags: ur_queue_flags_t,
    ) -> Self {
        Self { lane, capturing: Capturing::default(), flags, device, context: context.share() }
    }

    pub fn import(
        context: &Object<Context<B>>,
        device: Option<usize>,
        import: Import,
    ) -> Result<Self> {
        let device = device.or((context.devices.len() == 1).then_some(0));
        let (inner, index, flags) = B::import_queue(&context.inner, device, import)?;
        let lane = context.lanes.add(inner, index, flags);
        Ok(Self::new(context, context.devices[index].clone(), lane, flags))
    }

    /// The event that a command needs if the application asks for one.
    #[inline]
    pub fn want(&self, out: &OutEvent) -> Want {
        match (out.is_wanted(), self.flags & UR_QUEUE_FLAG_PROFILING_ENABLE) {
            (false, _) => Want::NoEvent,
            (true, 0) => Want::Event,
            (true, _) => Want::TimedEvent,
        }
    }

    /// Submits `work` after moving the buffers that it needs.
    #[inline]
    pub fn submit(
        &self,
        work: &Work<B>,
        waits: &[&B::Event],
        want: Want,
    ) -> Result<Option<Signal<B>>> {
        if self.context.migration.is_some() && work.uses_buffers() {
            let event =
                crate::memory::with_moves(&self.context, &self.lane, work, waits, |waits| {
                    work.as_command(self.lane.device, |command| {
                        self.lane.submit_for_event(command, waits, want)
                    })
                })?;
            return Ok((want != Want::NoEvent).then_some(Signal::Kept(event)));
        }
        let submit = |command: &Command<B>| self.lane.submit(command, waits, want);
        Ok(work.as_command(self.lane.device, submit)?.map(Signal::Own))
    }

    pub fn refuse_capture(&self, what: &str) -> Result {
        ensure!(
            !self.capturing.is_on(),
            UR_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED,
            "{what} cannot be captured into a graph"
        );
        Ok(())
    }
}

impl<B: Backend> Object<Queue<B>> {
    #[inline]
    pub fn enqueue(
        &self,
        command: ur_command_t,
        work: &Work<B>,
        waits: Waits<B>,
        out: OutEvent,
    ) -> Result {
        if let Some(graph) = record::capture_for(self, waits)? {
            return graph.capture(self, command, work, waits, out);
        }
        let want = self.want(&out);
        let signal = with_waits(waits.iter().copied(), |waits| self.submit(work, waits, want))?;
        self.hand_over(command, signal, want, out)
    }

    /// As [`Self::enqueue`], and with `blocking` waits for the work too.
    pub fn transfer(
        &self,
        command: ur_command_t,
        work: &Work<B>,
        blocking: bool,
        waits: Waits<B>,
        out: OutEvent,
    ) -> Result {
        if !blocking {
            return self.enqueue(command, work, waits, out);
        }
        self.refuse_capture("a blocking call")?;
        with_waits(waits.iter().copied(), |waits| {
            if !out.is_wanted() && self.context.migration.is_none() {
                let run = |command: &Command<B>| self.lane.submit_and_wait(command, waits);
                return work.as_command(self.lane.device, run);
            }
            let want = self.want(&out).max(Want::Event);
            let signal = self.submit(work, waits, want)?;
            signal.iter().try_for_each(|signal| B::wait(signal.get()))?;
            self.hand_over(command, signal, want, out)
        })
    }

    /// Gives the application the event of a command.
    #[inline]
    pub fn hand_over(
        &self,
        command: ur_command_t,
        signal: Option<Signal<B>>,
        want: Want,
        out: OutEvent,
    ) -> Result {
        let Some(signal) = signal else { return Ok(()) };
        let (state, timed) = (State::Single(signal), want == Want::TimedEvent);
        out.create(Event { state, command, timed, origin: Origin::Queue(self.share()) })
    }

    /// The native queue, for the application to put work on.
    pub fn expose(&self) -> Result<ur_native_handle_t> {
        if let Some((queue, native)) = NATIVE_COMMAND.get()
            && queue == self.handle() as Address
        {
            return Ok(native);
        }
        let native = B::native_queue(&self.lane.inner)?;
        self.lane.expose();
        if self.capturing.is_on() {
            self.lane.capture_native()?;
        }
        Ok(native)
    }

    /// Wraps a native command's function, inside which this queue's native handle is the one given.
    pub fn native_command<F: Fn(ur_queue_handle_t) + Send + Sync>(
        &self,
        body: F,
    ) -> impl Fn(ur_native_handle_t) + Send + Sync + use<B, F> {
        let queue = self.handle() as Address;
        move |native| {
            let outer = NATIVE_COMMAND.replace(Some((queue, native)));
            body(queue as ur_queue_handle_t);
            NATIVE_COMMAND.set(outer);
        }
    }

    /// Commands go on running, unless the application may now destroy the native queue.
    fn close(&self) {
        record::abandon_capture(self);
        // A release cannot fail, and the commands' events still tell.
        if self.lane.is_exposed() {
            self.lane.close();
        } else if self.lane.may_be_busy() {
            let _ = B::flush(&self.lane.inner);
        }
    }
}

impl<B: Backend> Drop for Queue<B> {
    fn drop(&mut self) {
        self.context.lanes.retire(&self.lane);
    }
}
