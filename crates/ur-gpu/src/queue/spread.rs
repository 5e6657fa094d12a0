//! How an out-of-order queue spreads its commands over lanes, and joins them again.

use std::sync::Arc;
use std::sync::atomic::Ordering::Release;

use smallvec::SmallVec;
use ur_core::Result;
use ur_core::backend::Want;

use super::lane::Lane;
use super::{Event, Lease, Order, Queue, Work};
use crate::sync::Mutex;

pub const MOST_LANES: usize = 16;

pub struct Spread {
    members: Vec<Member>,
    /// The leases of all but the first.
    leases: Vec<Lease>,
    current: usize,
    pub host_turn: Arc<Mutex<()>>,
    barrier: Option<Event>,
}

struct Member {
    lane: &'static Lane,
    follows_barrier: bool,
    /// Its position when the last barrier was set.
    joined: u64,
}

impl Spread {
    pub fn new(first: &'static Lane) -> Self {
        Self {
            members: vec![Member { lane: first, follows_barrier: true, joined: 0 }],
            leases: Vec::new(),
            current: 0,
            host_turn: Arc::default(),
            barrier: None,
        }
    }

    pub fn lanes(&self) -> impl Iterator<Item = &'static Lane> {
        self.members.iter().map(|member| member.lane)
    }

    /// Once a failure has been reported, later commands no longer inherit it.
    pub fn forget_failure(&mut self) {
        self.barrier.take_if(|barrier| barrier.is_known_complete().is_err());
    }

    /// Makes the first lane wait for all the others.
    pub fn join_in_first(&mut self) -> Result {
        self.current = 0;
        self.join(Order::AfterAll, &[], Want::NoEvent).map(drop)
    }

    /// Picks the lane in which a command waits least for work that it does not depend on.
    #[inline]
    pub fn choose(&mut self, queue: &Queue, waits: &[&Event]) -> Result<&'static Lane> {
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
    pub fn join(&mut self, order: Order, waits: &[&Event], want: Want) -> Result<Option<Event>> {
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
