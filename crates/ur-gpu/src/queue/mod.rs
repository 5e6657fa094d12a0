//! Queues. One in order is a lane; one out of order spreads over more as its work asks for it.

mod backlog;
mod batch;
mod event;
mod lane;
mod monitor;
mod pools;

use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Release};

use smallvec::SmallVec;
use ur_abi::*;
use ur_core::Result;
use ur_core::backend::Want;

pub use event::{Dependency, Event, Mark, NativeEvent, wait_on};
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

const MOST_LANES: usize = 16;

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

struct Spread {
    members: Vec<Member>,
    /// The leases of all but the first.
    leases: Vec<Lease>,
    current: usize,
    host_turn: Arc<Mutex<()>>,
    barrier: Option<Event>,
}

struct Member {
    lane: &'static Lane,
    follows_barrier: bool,
    /// Its position when the last barrier was set.
    joined: u64,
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
        let spread = (flags & UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE != 0).then(|| {
            let members = vec![Member { lane: first.lane, follows_barrier: true, joined: 0 }];
            Mutex::new(Spread {
                members,
                leases: Vec::new(),
                current: 0,
                host_turn: Arc::default(),
                barrier: None,
            })
        });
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
        let submit = |work| self.submit(work, Order::Free, waits, Want::Event);
        if waits.is_empty()
            && !self.has_spread.load(Acquire)
            && let Some(outcome) = self.first.lane.run_short(op)
        {
            return outcome;
        }
        if !op.cost().needs_host() {
            return submit(Work::Op(op))?.map_or(Ok(()), |event| event.wait());
        }
        submit(Work::Nothing)?.map_or(Ok(()), |event| event.wait())?;
        let scratch = Scratch::take(self.device)?;
        wait_on(self.device, || op.issue(self.device, scratch.stream))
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
            Some(spread) => spread.lock().members.iter().map(|member| member.lane).collect(),
            None => SmallVec::from_slice(&[self.first.lane]),
        }
    }

    pub fn flush(&self) -> Result {
        self.first.lane.flush()
    }

    pub fn finish(&self) -> Result {
        let outcome = self.lanes().iter().map(|lane| lane.finish()).fold(Ok(()), Result::and);
        if let Some(spread) = self.spread.as_ref().filter(|_| outcome.is_err()) {
            // The failure is reported now, so later commands no longer inherit it.
            spread.lock().barrier.take_if(|barrier| barrier.is_known_complete().is_err());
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
            let mut spread = spread.lock();
            spread.current = 0;
            spread.join(Order::AfterAll, &[], Want::NoEvent)?;
        }
        self.first.lane.expose()
    }

    /// What [`Self::native`] has returned.
    pub fn exposed_stream(&self) -> Stream {
        self.first.lane.state.lock().stream
    }
}

impl Spread {
    /// Picks the lane in which a command waits least for work that it does not depend on.
    #[inline]
    fn choose(&mut self, queue: &Queue, waits: &[&Event]) -> Result<&'static Lane> {
        let places = waits.iter().copied().chain(&self.barrier).filter_map(Event::place);
        let mut places = places.filter(|(lane, position)| lane.is_clear_after(*position));
        let after_dependency = places.find_map(|(lane, _)| {
            self.members.iter().position(|member| std::ptr::eq(member.lane, lane))
        });
        let clear = || self.members.iter().position(|member| member.lane.is_clear_after(0));
        self.current = match after_dependency.or_else(clear) {
            Some(index) => index,
            None => self.next_lane(queue)?,
        };
        let member = &mut self.members[self.current];
        if let (false, Some(barrier)) = (member.follows_barrier, &self.barrier) {
            member.lane.submit(Work::Nothing, &[barrier], Want::NoEvent)?;
        }
        member.follows_barrier = true;
        Ok(member.lane)
    }

    /// Every lane may be busy: takes the one used longest ago, or a new one.
    fn next_lane(&mut self, queue: &Queue) -> Result<usize> {
        let count = self.members.len();
        let mut rotation = (1..=count).map(|step| (self.current + step) % count);
        let oldest = (self.current + 1) % count;
        if count == MOST_LANES {
            return Ok(rotation
                .find(|&index| !self.members[index].lane.has_backlog())
                .unwrap_or(oldest));
        }
        if self.members[oldest].lane.is_idle_now() {
            return Ok(oldest);
        }
        let lease = Lease::pooled(queue.device, queue.kind, false)?;
        self.members.push(Member { lane: lease.lane, follows_barrier: false, joined: 0 });
        self.leases.push(lease);
        queue.has_spread.store(true, Release);
        Ok(count)
    }

    /// Makes the current lane wait for all the others.
    fn join(&mut self, order: Order, waits: &[&Event], want: Want) -> Result<Option<Event>> {
        let lane = self.members[self.current].lane;
        let mut tails = Vec::new();
        for (index, member) in self.members.iter().enumerate() {
            if index != self.current {
                tails.extend(member.lane.tail(member.joined)?.map(|tail| (index, tail)));
            }
        }
        let earlier = tails.iter().map(|(_, tail)| tail).chain(&self.barrier);
        let waits: SmallVec<[&Event; 4]> = waits.iter().copied().chain(earlier).collect();
        let is_barrier = order == Order::Barrier;
        let event = lane.submit(
            Work::Nothing,
            &waits,
            if is_barrier { want.max(Want::Event) } else { want },
        )?;
        drop(waits);
        if is_barrier {
            for (index, tail) in tails {
                self.members[index].joined = tail.place().map_or(0, |(_, position)| position);
            }
            self.members
                .iter_mut()
                .for_each(|member| member.follows_barrier = std::ptr::eq(member.lane, lane));
            self.barrier = event.clone();
        }
        Ok(event.filter(|_| want != Want::NoEvent))
    }
}
