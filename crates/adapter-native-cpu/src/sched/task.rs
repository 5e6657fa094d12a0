//! One node of the dependency graph.

use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

use super::Job;
use crate::sync::{AtomicBool, AtomicU8, AtomicU64, AtomicUsize, Condvar, Mutex, lock, now, wait};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Pending,
    Running,
    Ended,
}

/// Where a task stands among the submissions.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub queue: u64,
    pub index: u64,
    /// The task follows everything submitted to its queue before it.
    pub follows_all: bool,
}

pub(super) type Ready<J> = SmallVec<[Arc<Task<J>>; 2]>;

pub struct Task<J: Job> {
    pub(super) place: Place,
    stage: AtomicU8,
    /// Predecessors that have not ended, plus one until submission is over.
    blockers: AtomicUsize,
    inner: Mutex<Inner<J>>,
    ended: Condvar,
    failure: OnceLock<J::Error>,
    /// Set once a wait has returned the failure.
    reported: AtomicBool,
    /// Start and end by the monotonic clock, if asked for.
    times: Option<[AtomicU64; 2]>,
}

struct Inner<J: Job> {
    /// Each with whether it inherits a failure.
    successors: SmallVec<[(Arc<Task<J>>, bool); 1]>,
    callbacks: Vec<Box<dyn FnOnce() + Send>>,
    has_sleeper: bool,
    job: Option<J>,
}

impl<J: Job> Task<J> {
    pub(super) fn new(place: Place, job: Option<J>, timed: bool) -> Arc<Self> {
        let inner =
            Inner { job, successors: SmallVec::new(), callbacks: Vec::new(), has_sleeper: false };
        Arc::new(Self {
            place,
            stage: AtomicU8::new(Stage::Pending as u8),
            blockers: AtomicUsize::new(1),
            inner: Mutex::new(inner),
            ended: Condvar::new(),
            failure: OnceLock::new(),
            reported: AtomicBool::new(false),
            times: timed.then(Default::default),
        })
    }

    pub fn stage(&self) -> Stage {
        [Stage::Pending, Stage::Running, Stage::Ended][usize::from(self.stage.load(Acquire))]
    }

    pub fn has_ended(&self) -> bool {
        self.stage() == Stage::Ended
    }

    pub fn failure(&self) -> Option<&J::Error> {
        self.failure.get()
    }

    /// Start and end of a timed task that has ended.
    pub fn times(&self) -> Option<[u64; 2]> {
        self.times.as_ref().map(|times| times.each_ref().map(|time| time.load(Relaxed)))
    }

    /// Calls `callback` on the thread that ends the task, or now if it has ended. It must be
    /// brief, and must not wait.
    pub fn on_end(&self, callback: Box<dyn FnOnce() + Send>) {
        let mut inner = lock(&self.inner);
        if self.has_ended() {
            drop(inner);
            callback();
        } else {
            inner.callbacks.push(callback);
        }
    }

    /// The result of an ended task. Its queue will not report a failure again.
    pub fn report(&self) -> Result<(), J::Error> {
        let Some(error) = self.failure() else { return Ok(()) };
        self.reported.store(true, Relaxed);
        Err(error.clone())
    }

    pub(super) fn is_reported(&self) -> bool {
        self.reported.load(Relaxed)
    }

    pub(super) fn sleep_until_ended(&self) {
        let mut inner = lock(&self.inner);
        while !self.has_ended() {
            inner.has_sleeper = true;
            inner = wait(&self.ended, inner);
        }
    }

    /// Whether this task cannot end before `other` has. A waiting thread runs no other work, as
    /// that might itself be waiting for the thread.
    pub(super) fn needs(&self, other: &Self) -> bool {
        let (this, other) = (self.place, other.place);
        this.queue == other.queue
            && (this.index == other.index || this.follows_all && other.index < this.index)
    }

    /// Keeps this task from starting until `earlier` has ended.
    pub(super) fn follow(self: &Arc<Self>, earlier: &Self, inherit_failure: bool) {
        if !earlier.has_ended() {
            let mut inner = lock(&earlier.inner);
            if !earlier.has_ended() {
                self.blockers.fetch_add(1, Relaxed);
                inner.successors.push((self.clone(), inherit_failure));
                return;
            }
        }
        if inherit_failure && let Some(error) = earlier.failure() {
            self.fail(error.clone());
        }
    }

    /// Removes one blocker, and tells whether it was the last.
    pub(super) fn unblock(&self) -> bool {
        self.blockers.fetch_sub(1, AcqRel) == 1
    }

    /// Records a failure; the first one stands.
    pub(super) fn fail(&self, error: J::Error) {
        self.failure.get_or_init(|| error);
    }

    /// Starts a ready task. There is no job to run if a dependency failed.
    pub(super) fn start(&self) -> Option<J> {
        let job = lock(&self.inner).job.take();
        if let Some([start, _]) = &self.times {
            start.store(now(), Relaxed);
        }
        self.stage.store(Stage::Running as u8, Release);
        job.filter(|_| self.failure().is_none())
    }

    /// Ends the task, and returns the successors that this made ready.
    pub(super) fn end(&self) -> Ready<J> {
        if let Some([_, end]) = &self.times {
            end.store(now(), Relaxed);
        }
        let mut inner = lock(&self.inner);
        self.stage.store(Stage::Ended as u8, Release);
        let successors = std::mem::take(&mut inner.successors);
        let callbacks = std::mem::take(&mut inner.callbacks);
        let has_sleeper = inner.has_sleeper;
        drop(inner);
        if has_sleeper {
            self.ended.notify_all();
        }
        callbacks.into_iter().for_each(|callback| callback());

        let mut ready = Ready::new();
        for (successor, inherits) in successors {
            if inherits && let Some(error) = self.failure() {
                successor.fail(error.clone());
            }
            if successor.unblock() {
                ready.push(successor);
            }
        }
        ready
    }
}
