//! Queues. One in order is a lane; one out of order spreads over more as its work asks for it.

mod backlog;
mod batch;
mod blocking;
mod event;
mod lane;
mod monitor;
mod pools;
mod spread;

use std::sync::Arc;
use std::sync::atomic::Ordering::Acquire;

use smallvec::SmallVec;
use ur_abi::*;
use ur_core::Result;
use ur_core::backend::Want;

pub use event::{Dependency, Event, Mark, NativeEvent, is_done, wait_on};
pub use lane::Work;
pub use monitor::on_completion;
pub use pools::{EventPool, LanePool, PooledEvent, Scratch};

use crate::device::Device;
use crate::driver::Stream;
use crate::op::{Cost, Op};
use crate::sync::Mutex;
use crate::sync::atomic::AtomicBool;
use lane::Lane;
use pools::{StreamKind, destroy_stream};
use spread::{MOST_LANES, Spread};

pub struct Queue {
    pub device: &'static Device,
    /// The context's devices, by which commands name the owners of memory.
    pub devices: Arc<[&'static Device]>,
    kind: StreamKind,
    first: Lease,
    /// Only out of order.
    spread: Option<Mutex<Spread>>,
    has_spread: AtomicBool,
}

/// A lane with a stream, for as long as a queue lives.
struct Lease {
    lane: &'static Lane,
    source: Source,
}

enum Source {
    Pool(#[expect(dead_code, reason = "held for its destructor")] Scratch),
    Application { stream: Stream, is_owned: bool },
}

/// How a command relates to the others of an out-of-order queue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Free,
    AfterAll,
    Barrier,
}

impl Lease {
    fn pooled(device: &'static Device, kind: StreamKind, is_batched: bool) -> Result<Self> {
        let (scratch, lane) = (Scratch::of_kind(device, kind)?, LanePool::take_lane(device));
        lane.attach(scratch.stream, false, is_batched);
        Ok(Self { lane, source: Source::Pool(scratch) })
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let device = self.lane.device;
        self.lane.detach();
        device.lanes.give_back(self.lane);
        if let Source::Application { stream, is_owned: true } = self.source {
            destroy_stream(device, stream);
        }
    }
}

impl Queue {
    pub fn new(
        context: &crate::context::Context,
        device: usize,
        flags: ur_queue_flags_t,
    ) -> Result<Self> {
        if flags & UR_QUEUE_FLAG_USE_DEFAULT_STREAM != 0 {
            return Ok(Self::around(context, device, Stream::default(), false));
        }
        let (devices, device) = (context.devices.clone(), context.devices[device]);
        device.health()?;
        let is_batched = flags & UR_QUEUE_FLAG_SUBMISSION_BATCHED != 0;
        if is_batched {
            monitor::start()?;
        }
        let kind = StreamKind::of(flags);
        let first = Lease::pooled(device, kind, is_batched)?;
        let spread = (flags & UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE != 0)
            .then(|| Mutex::new(Spread::new(first.lane)));
        Ok(Self { device, devices, kind, first, spread, has_spread: false.into() })
    }

    /// An in-order queue on the application's stream.
    pub fn around(
        context: &crate::context::Context,
        device: usize,
        stream: Stream,
        is_owned: bool,
    ) -> Self {
        let (devices, device) = (context.devices.clone(), context.devices[device]);
        let lane = LanePool::take_lane(device);
        lane.attach(stream, true, false);
        let first = Lease { lane, source: Source::Application { stream, is_owned } };
        Self {
            device,
            devices,
            kind: StreamKind::default(),
            first,
            spread: None,
            has_spread: false.into(),
        }
    }

    #[inline]
    pub fn submit(
        &self,
        work: Work,
        order: Order,
        waits: &[&Event],
        want: Want,
    ) -> Result<Option<Event>> {
        let Some(spread) = &self.spread else { return self.first.lane.submit(work, waits, want) };
        let mut spread = spread.lock();
        if order != Order::Free {
            return spread.join(order, waits, want);
        }
        let lane = spread.choose(self, waits)?;
        drop(spread);
        lane.submit(work, waits, want)
    }

    /// As [`Lane::issue_launch`], after `wait`.
    #[inline(always)]
    pub fn issue_launch(
        &self,
        cost: Cost,
        wait: Option<&Event>,
        want: Want,
        issue: impl FnOnce(Stream) -> Result,
        fingerprint: impl FnOnce() -> u64,
    ) -> Option<Result<Option<Event>>> {
        let lane = match &self.spread {
            Some(spread) if !self.suits_first_lane(wait) => {
                spread.lock().choose(self, wait.as_slice()).ok()?
            }
            _ => self.first.lane,
        };
        if want == Want::TimedEvent || wait.is_some_and(|event| !event.precedes(lane)) {
            return None;
        }
        lane.issue_launch(cost, want, issue, fingerprint)
    }

    /// Whether an out-of-order queue has only one lane, with nothing long in it after `wait`.
    #[inline(always)]
    fn suits_first_lane(&self, wait: Option<&Event>) -> bool {
        let place =
            wait.and_then(Event::place).filter(|(lane, _)| std::ptr::eq(*lane, self.first.lane));
        !self.has_spread.load(Acquire)
            && self.first.lane.is_clear_after(place.map_or(0, |(_, position)| position))
    }

    /// Does a copy, on this thread if it needs one, since the caller waits anyway.
    pub fn submit_and_wait(&self, op: &Op, waits: &[&Event]) -> Result {
        if waits.is_empty()
            && !self.has_spread.load(Acquire)
            && let Some(outcome) = self.first.lane.run_short(op)
        {
            return outcome;
        }
        if op.cost().needs_host() {
            let lane = match &self.spread {
                Some(spread) => spread.lock().choose(self, waits)?,
                None => self.first.lane,
            };
            lane.submit(Work::Nothing, waits, Want::NoEvent)?;
            if let Some(outcome) = lane.run_here(op) {
                return outcome;
            }
        }
        let event = self.submit(Work::Op(op), Order::Free, waits, Want::Event)?;
        event.map_or(Ok(()), |event| event.wait())
    }

    /// Lets `call` add to a stream that comes after all that the queue holds now.
    pub fn after_all(&self, call: &dyn Fn(Stream) -> Result) -> Result {
        let earlier = self.submit(Work::Nothing, Order::AfterAll, &[], Want::Event)?;
        self.submit(Work::Native(call), Order::Free, &Vec::from_iter(&earlier), Want::NoEvent)
            .map(drop)
    }

    /// Keeps a host task from running beside another of this queue. The drivers' own host
    /// functions never do, and programs rely on it.
    pub fn taking_turns(&self, task: &Arc<dyn Fn() + Send + Sync>) -> Arc<dyn Fn() + Send + Sync> {
        let Some(spread) = &self.spread else { return task.clone() };
        let (turn, task) = (spread.lock().host_turn.clone(), task.clone());
        Arc::new(move || {
            let _turn = turn.lock();
            task();
        })
    }

    fn lanes(&self) -> SmallVec<[&'static Lane; MOST_LANES]> {
        match &self.spread {
            Some(spread) => spread.lock().lanes().collect(),
            None => SmallVec::from_slice(&[self.first.lane]),
        }
    }

    pub fn flush(&self) -> Result {
        self.first.lane.flush()
    }

    pub fn finish(&self) -> Result {
        let outcome = match self.has_spread.load(Acquire) {
            true => self.lanes().iter().map(|lane| lane.finish()).fold(Ok(()), Result::and),
            false => self.first.lane.finish(),
        };
        if let Some(spread) = self.spread.as_ref().filter(|_| outcome.is_err()) {
            spread.lock().forget_failure();
        }
        self.device.collect();
        outcome
    }

    pub fn is_idle(&self) -> Result<bool> {
        self.lanes().iter().try_fold(true, |are_idle, lane| Ok(are_idle && lane.is_idle()?))
    }

    /// The first lane's stream, which comes after all that the queue holds now.
    pub fn native(&self) -> Result<Stream> {
        if let Some(spread) = &self.spread {
            spread.lock().join_in_first()?;
        }
        self.first.lane.expose()
    }

    /// What [`Self::native`] has returned.
    pub fn exposed_stream(&self) -> Stream {
        self.first.lane.state.lock().stream
    }
}
