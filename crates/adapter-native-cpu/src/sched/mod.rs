//! Runs a graph of jobs on a persistent pool of threads.
//!
//! A [`Queue`] turns each job into a [`Task`] that becomes ready when the tasks before it have
//! ended. The thread that ends a task goes straight on to a successor, so a chain costs no trip
//! through the [`Pool`]. A job of many units is shared among several threads, and the last to
//! leave it ends the task.
//!
//! This module reaches the system only through `crate::sync`, which the model checker replaces.

mod mailbox;
mod offers;
mod pool;
mod queue;
mod share;
mod task;

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

pub use pool::Pool;
pub use queue::{Order, Queue, Submission};
pub use task::{Stage, Task};

/// The units that one thread is to run, handed out as it asks.
pub type Chunks<'a> = &'a mut dyn Iterator<Item = Range<u64>>;

/// Work made of independent units.
pub trait Job: Send + Sync + Sized + 'static {
    type Error: Clone + Send + Sync;

    fn plan(&self) -> Plan;

    /// The fewest units that are worth claiming at once.
    fn grain(&self) -> u64 {
        1
    }

    /// Runs the given units. Several threads may call this at once.
    fn run(&self, chunks: Chunks) -> Result<(), Self::Error>;

    /// The error of a job whose `run` panicked.
    fn panicked() -> Self::Error;

    /// The error of a [`Pace::Together`] job for which the system has too few threads.
    fn starved() -> Self::Error;
}

/// How a job is best run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    /// One unit that surely ends sooner than it could be handed to another thread.
    Instant,
    /// One unit that may sleep for long, and so must not cost the pool a thread.
    Blocking,
    /// Units for at most `width` threads.
    Parallel { units: u64, width: usize, pace: Pace },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Expected to end before a second thread could join.
    Brief,
    /// Expected to repay only this many threads. The rest join if it proves longer.
    Short(usize),
    Long,
    /// The units may wait for each other, so each needs a thread whatever else is running.
    /// There are at most `width` of them.
    Together,
}

impl Pace {
    /// For a job that one thread would take this long over.
    pub fn of(nanoseconds: u64, width: usize) -> Self {
        match (nanoseconds / SEAT_NANOSECONDS).isqrt() as usize {
            0 | 1 => Self::Brief,
            seats if seats < width => Self::Short(seats),
            _ => Self::Long,
        }
    }
}

/// What each thread that shares a job adds to its time. So `n` threads are best for a job that
/// would take one `n * n` times this.
const SEAT_NANOSECONDS: u64 = 750;

/// The run time from which a job is worth sharing among this many threads.
pub const fn nanoseconds_for(threads: usize) -> u64 {
    SEAT_NANOSECONDS * (threads * threads) as u64
}

/// The run time below which sharing a job costs more than it saves.
pub const BRIEF_NANOSECONDS: u64 = nanoseconds_for(2);

fn run_guarded<J: Job>(job: &J, chunks: Chunks) -> Result<(), J::Error> {
    catch_unwind(AssertUnwindSafe(|| job.run(chunks))).unwrap_or_else(|_| Err(J::panicked()))
}
