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
    Long,
    /// The units may wait for each other, so each needs a thread whatever else is running.
    /// There are at most `width` of them.
    Together,
}

/// The run time below which sharing a job among `width` threads costs more than it saves.
pub fn brief_nanoseconds(width: usize) -> u64 {
    (width as u64 * 500).clamp(3_000, 16_000)
}

fn run_guarded<J: Job>(job: &J, chunks: Chunks) -> Result<(), J::Error> {
    catch_unwind(AssertUnwindSafe(|| job.run(chunks))).unwrap_or_else(|_| Err(J::panicked()))
}
