//! Dividing the units of one job among threads.
//!
//! The units are cut into one stretch per seat. A thread works through its own stretch and then
//! through the others', so that repeated launches find their data in the same core's cache while
//! uneven work still spreads.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::{Job, Pace, Task, nanoseconds_for, run_guarded};
use crate::sync::{AtomicBool, AtomicU64, now};

/// A stretch goes out in at least this many chunks, which bounds the imbalance.
const CHUNKS_PER_STRETCH: u64 = 16;

pub(super) struct Share<J: Job> {
    pub task: Arc<Task<J>>,
    /// The units may wait for each other.
    pub together: bool,
    job: J,
    stretches: Box<[Stretch]>,
    /// The most threads that may work on it. Those past the last stretch only take from others.
    width: usize,
    /// The units for each of that many threads.
    portion: u64,
    /// When a job with fewer stretches than that has proved to be long.
    deadline: Option<u64>,
    is_widened: AtomicBool,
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
    pub fn new(task: Arc<Task<J>>, job: J, units: Range<u64>, width: usize, pace: Pace) -> Self {
        let count = units.end - units.start;
        let width = count.min(width as u64) as usize;
        let seats = if let Pace::Short(seats) = pace { seats.min(width) } else { width } as u64;
        let start = |seat: u64| units.start + seat * (count / seats) + seat.min(count % seats);
        let stretch = |seat| Stretch { next: AtomicU64::new(start(seat)), end: start(seat + 1) };
        Self {
            task,
            together: pace == Pace::Together,
            job,
            stretches: (0..seats).map(stretch).collect(),
            width,
            portion: count / width as u64,
            deadline: (seats < width as u64).then(|| now() + nanoseconds_for(width)),
            is_widened: AtomicBool::new(false),
            abandoned: AtomicBool::new(false),
        }
    }

    /// The seats that it starts with.
    pub fn seats(&self) -> Range<usize> {
        0..self.stretches.len()
    }

    /// Runs units until none is left to claim. The first thread to find that the job is longer
    /// than expected calls `widen` with the other seats.
    pub fn work(&self, seat: usize, widen: impl FnOnce(Range<usize>)) {
        if self.work_until(seat, self.deadline) {
            if !self.is_widened.swap(true, Relaxed) {
                widen(self.stretches.len()..self.width);
            }
            self.work_until(seat, None);
        }
    }

    /// Tells whether the deadline has passed.
    fn work_until(&self, seat: usize, deadline: Option<u64>) -> bool {
        let grain = if self.together { 1 } else { self.job.grain().clamp(1, self.portion) };
        let sizes = grain..=self.portion.div_ceil(CHUNKS_PER_STRETCH).max(grain);
        let (before, after) = self.stretches.split_at(seat % self.stretches.len());
        let mut claims = (after.iter().chain(before))
            .flat_map(|stretch| std::iter::from_fn(|| stretch.claim(&sizes)));
        let mut is_late = false;
        let mut chunks = std::iter::from_fn(|| {
            is_late |= deadline.is_some_and(|deadline| now() > deadline);
            (!is_late && !self.abandoned.load(Relaxed)).then(|| claims.next())?
        });
        if let Err(error) = run_guarded(&self.job, &mut chunks) {
            self.abandoned.store(true, Relaxed);
            self.task.fail(error);
        }
        is_late
    }

    /// Gives up one thread's hold. The last one drops the job and gets the task to end.
    pub fn leave(self: Arc<Self>) -> Option<Arc<Task<J>>> {
        Arc::into_inner(self).map(|share| share.task)
    }
}
