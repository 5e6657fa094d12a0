//! Ordering among the tasks of one queue.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::task::Place;
use super::{Job, Pace, Plan, Pool, Task};
use crate::sync::{Mutex, lock};

/// How a task is ordered against the others of its queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Follows the latest barrier.
    Free,
    /// Follows all earlier tasks.
    Marker,
    /// Follows all earlier tasks and precedes all later ones.
    Barrier,
}

pub struct Submission<J> {
    pub job: Option<J>,
    pub order: Order,
    pub timed: bool,
}

/// A failure passes along wait lists but not along the queue's own order, so a queue stays
/// usable after one.
pub struct Queue<J: Job> {
    pool: &'static Pool<J>,
    id: u64,
    tail: Mutex<Tail<J>>,
}

/// Every task that has not ended is one of these or precedes one.
struct Tail<J: Job> {
    submitted: u64,
    barrier: Option<Arc<Task<J>>>,
    loose: Vec<Arc<Task<J>>>,
}

impl<J: Job> Tail<J> {
    fn unfinished(&self) -> impl Iterator<Item = &Arc<Task<J>>> {
        self.loose.iter().rev().chain(&self.barrier).filter(|task| !task.has_ended())
    }

    fn add_loose(&mut self, task: Arc<Task<J>>) {
        if self.loose.len() == self.loose.capacity() {
            self.loose.retain(|task| !task.has_ended());
            // Leaves the list half empty, so that sweeps take constant time per task.
            self.loose.reserve(self.loose.len());
        }
        self.loose.push(task);
    }
}

impl<J: Job> Queue<J> {
    pub fn new(pool: &'static Pool<J>) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let tail = Tail { submitted: 0, barrier: None, loose: Vec::new() };
        Self { pool, id: NEXT_ID.fetch_add(1, Relaxed), tail: Mutex::new(tail) }
    }

    pub fn submit<'a>(
        &self,
        submission: Submission<J>,
        waits: impl IntoIterator<Item = &'a Task<J>>,
    ) -> Arc<Task<J>> {
        let plan = submission.job.as_ref().map_or(Plan::Instant, Job::plan);
        let task = self.link(submission, waits);
        if task.unblock() {
            if plan == Plan::Instant {
                self.pool.run_for(task.clone(), &task);
            } else {
                self.pool.push(task.clone());
            }
        }
        if !matches!(
            plan,
            Plan::Instant | Plan::Parallel { pace: Pace::Brief | Pace::Short(_), .. }
        ) {
            self.pool.hurry();
        }
        task
    }

    /// Runs the job on the calling thread if it is ready, and returns when it has ended.
    pub fn submit_and_wait<'a>(
        &self,
        submission: Submission<J>,
        waits: impl IntoIterator<Item = &'a Task<J>>,
    ) -> Result<(), J::Error> {
        let task = self.link(submission, waits);
        if task.unblock() {
            self.pool.run_for(task.clone(), &task);
        }
        self.pool.wait(&task);
        task.report()
    }

    fn link<'a>(
        &self,
        Submission { job, order, timed }: Submission<J>,
        waits: impl IntoIterator<Item = &'a Task<J>>,
    ) -> Arc<Task<J>> {
        let mut tail = lock(&self.tail);
        tail.submitted += 1;
        let follows_all = order != Order::Free;
        let task =
            Task::new(Place { queue: self.id, index: tail.submitted, follows_all }, job, timed);
        if let Some(barrier) = &tail.barrier {
            task.follow(barrier, false);
        }
        if follows_all {
            tail.loose.drain(..).for_each(|earlier| task.follow(&earlier, false));
        }
        match order {
            Order::Barrier => tail.barrier = Some(task.clone()),
            Order::Free | Order::Marker => tail.add_loose(task.clone()),
        }
        drop(tail);
        waits.into_iter().for_each(|earlier| task.follow(earlier, true));
        task
    }

    /// For a queue that will not be finished again. Its tasks still tell of their own.
    pub fn forget_failures(&self) {
        _ = self.pool.take_failure(self.id);
    }

    pub fn is_idle(&self) -> bool {
        lock(&self.tail).unfinished().next().is_none()
    }

    /// Waits for all tasks, and returns the first failure that no wait has returned yet.
    pub fn finish(&self) -> Result<(), J::Error> {
        let tail = lock(&self.tail);
        let submitted = tail.submitted;
        let newest = tail.unfinished().next().cloned();
        let is_alone = tail.unfinished().nth(1).is_none();
        drop(tail);
        match newest {
            None => {}
            Some(task) if is_alone || task.place.follows_all && task.place.index == submitted => {
                self.pool.wait(&task);
            }
            Some(_) => {
                let marker = Submission { job: None, order: Order::Marker, timed: false };
                self.submit_and_wait(marker, [])?;
            }
        }
        self.pool.take_failure(self.id)
    }
}
