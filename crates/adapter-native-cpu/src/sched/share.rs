//! Dividing the units of one job among threads.
//!
//! The units are cut into one stretch per seat. A thread works through its own stretch and then
//! through the others', so that repeated launches find their data in the same core's cache while
//! uneven work still spreads.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::{Job, Task, run_guarded};
use crate::sync::{AtomicBool, AtomicU64};

/// A stretch goes out in at least this many chunks, which bounds the imbalance.
const CHUNKS_PER_STRETCH: u64 = 16;

pub(super) struct Share<J: Job> {
    pub task: Arc<Task<J>>,
    /// The units may wait for each other.
    pub together: bool,
    job: J,
    stretches: Box<[Stretch]>,
    chunk_sizes: RangeInclusive<u64>,
    abandoned: AtomicBool,
}

/// Aligned so that neighbours share no cache line, nor a prefetched pair of them.
#[repr(align(128))]
struct Stretch {
    next: AtomicU64,
    end: u64,
}

impl Stretch {
    /// Chunks shrink towards the end, so that threads finish together.
    fn claim(&self, sizes: &RangeInclusive<u64>) -> Option<Range<u64>> {
        let after = |next: u64| {
            let left = self.end - next;
            next + (left / 2).clamp(*sizes.start(), *sizes.end()).min(left)
        };
        let start =
            self.next.fetch_update(Relaxed, Relaxed, |next| (next < self.end).then(|| after(next)));
        start.ok().map(|start| start..after(start))
    }
}

impl<J: Job> Share<J> {
    pub fn new(
        task: Arc<Task<J>>,
        job: J,
        units: Range<u64>,
        seats: usize,
        together: bool,
    ) -> Self {
        let (count, seats) = (units.end - units.start, seats as u64);
        let start = |seat: u64| units.start + seat * (count / seats) + seat.min(count % seats);
        let stretch = |seat| Stretch { next: AtomicU64::new(start(seat)), end: start(seat + 1) };
        let grain = if together { 1 } else { job.grain().max(1) };
        Self {
            task,
            together,
            job,
            stretches: (0..seats).map(stretch).collect(),
            chunk_sizes: grain..=(count / seats).div_ceil(CHUNKS_PER_STRETCH).max(grain),
            abandoned: AtomicBool::new(false),
        }
    }

    /// Runs units until none is left to claim.
    pub fn work(&self, seat: usize) {
        let (before, after) = self.stretches.split_at(seat);
        let mut chunks = (after.iter().chain(before))
            .flat_map(|stretch| std::iter::from_fn(|| stretch.claim(&self.chunk_sizes)))
            .take_while(|_| !self.abandoned.load(Relaxed));
        if let Err(error) = run_guarded(&self.job, &mut chunks) {
            self.abandoned.store(true, Relaxed);
            self.task.fail(error);
        }
    }

    /// Gives up one thread's hold. The last one drops the job and gets the task to end.
    pub fn leave(self: Arc<Self>) -> Option<Arc<Task<J>>> {
        Arc::into_inner(self).map(|share| share.task)
    }
}
