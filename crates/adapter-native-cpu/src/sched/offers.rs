//! The work that any thread may take.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use smallvec::SmallVec;

use super::share::Share;
use super::{Job, Task};
use crate::sync::favourite_seat;

/// How many ready tasks a waiting thread looks through for one that it needs.
const LOOK_AHEAD: usize = 64;

pub(super) struct Offers<J: Job> {
    ready: VecDeque<Arc<Task<J>>>,
    shares: Vec<Offer<J>>,
    made: u64,
}

/// A running job with seats free.
pub(super) struct Offer<J: Job> {
    share: Arc<Share<J>>,
    free_seats: SmallVec<[usize; 16]>,
}

pub(super) enum Work<J: Job> {
    Start(Arc<Task<J>>),
    Join(Arc<Share<J>>, usize),
}

impl<J: Job> Offer<J> {
    pub fn new(share: Arc<Share<J>>, seats: Range<usize>) -> Self {
        Self { share, free_seats: seats.collect() }
    }

    pub fn is_open(&self) -> bool {
        !self.free_seats.is_empty()
    }

    pub fn take_seat(&mut self, favourite: usize) -> usize {
        let index = self.free_seats.iter().position(|&seat| seat == favourite);
        self.free_seats.swap_remove(index.unwrap_or(self.free_seats.len() - 1))
    }
}

impl<J: Job> Offers<J> {
    pub fn new() -> Self {
        Self { ready: VecDeque::new(), shares: Vec::new(), made: 0 }
    }

    /// How many there have ever been.
    pub fn made(&self) -> u64 {
        self.made
    }

    pub fn add_task(&mut self, task: Arc<Task<J>>) {
        self.ready.push_back(task);
        self.made += 1;
    }

    pub fn add_share(&mut self, offer: Offer<J>) {
        self.shares.push(offer);
        self.made += 1;
    }

    pub fn withdraw(&mut self, share: &Arc<Share<J>>) {
        self.shares.retain(|offer| !Arc::ptr_eq(&offer.share, share));
    }

    /// Units that others are waiting for go first. Then whole tasks, which keep a thread busy with
    /// less coordination.
    pub fn take(&mut self, wanted: impl Fn(&Task<J>) -> bool) -> Option<Work<J>> {
        let awaited =
            self.shares.iter().position(|offer| offer.share.together && wanted(&offer.share.task));
        if awaited.is_none()
            && let Some(index) = self.ready.iter().take(LOOK_AHEAD).position(|task| wanted(task))
        {
            return self.ready.remove(index).map(Work::Start);
        }
        let index =
            awaited.or_else(|| self.shares.iter().position(|offer| wanted(&offer.share.task)))?;
        let offer = &mut self.shares[index];
        let seat = favourite_seat(Some(offer.take_seat(favourite_seat(None))));
        let share = if offer.free_seats.is_empty() {
            self.shares.remove(index).share
        } else {
            offer.share.clone()
        };
        Some(Work::Join(share, seat))
    }

    /// How many threads should be looking.
    pub fn demand(&self) -> usize {
        self.ready.len().min(1)
            + self.shares.iter().map(|offer| offer.free_seats.len()).sum::<usize>()
    }

    /// The free seats of jobs whose units wait for each other.
    pub fn awaited_seats(&self) -> usize {
        let awaited = self.shares.iter().filter(|offer| offer.share.together);
        awaited.map(|offer| offer.free_seats.len()).sum()
    }
}
