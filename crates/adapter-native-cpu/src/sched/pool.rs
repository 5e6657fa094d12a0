//! The threads, and the work that is on offer to them.
//!
//! Whenever work is on offer and a thread may be added, some worker is searching: awake and bound
//! to look at the offers before it sleeps. A searcher that takes work wakes the next one. So a
//! submitter makes no system call unless all workers are asleep or busy.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use smallvec::SmallVec;

use super::share::Share;
use super::{Job, Pace, Plan, Task, run_guarded};
use crate::sync::{
    AtomicU64, Condvar, Mutex, MutexGuard, Patience, favourite_seat, lock, lock_eagerly, now,
    spawn, wait,
};

/// How long a job that was expected to be brief runs before other threads are called in.
const BRIEF_NANOSECONDS: u64 = 5_000;
/// How many sleepers one thread wakes before it gets to work itself.
const FAN_OUT: usize = 3;
/// How many ready tasks a waiting thread looks through for one that it needs.
const LOOK_AHEAD: usize = 64;
/// Failures remembered per queue, in case waits on their events report the first ones.
const FAILURES_KEPT: usize = 16;

pub struct Pool<J: Job> {
    cores: usize,
    state: Mutex<State<J>>,
    wakeup: Condvar,
    hint: Hint,
    failures: Mutex<Vec<Arc<Task<J>>>>,
}

/// What searchers poll instead of the lock: twice the number of offers ever made, plus one
/// while any is open.
#[repr(align(128))]
struct Hint(AtomicU64);

struct State<J: Job> {
    ready: VecDeque<Arc<Task<J>>>,
    shares: Vec<Offer<J>>,
    offers_made: u64,
    workers: usize,
    /// Workers whose threads may yet fail to start.
    starting: usize,
    /// Workers inside a blocking job, which do not count against the cores.
    blocked: usize,
    searching: usize,
    sleeping: usize,
    /// Wakeups sent and not yet taken. Those workers already count as searching.
    wakeups: usize,
    retiring: bool,
}

/// A running job with seats free.
struct Offer<J: Job> {
    share: Arc<Share<J>>,
    free_seats: SmallVec<[usize; 16]>,
}

enum Work<J: Job> {
    Start(Arc<Task<J>>),
    Join(Arc<Share<J>>, usize),
}

impl<J: Job> Offer<J> {
    fn take_seat(&mut self) -> usize {
        let favourite = favourite_seat(None);
        let index = self.free_seats.iter().position(|&seat| seat == favourite);
        favourite_seat(Some(
            self.free_seats.swap_remove(index.unwrap_or(self.free_seats.len() - 1)),
        ))
    }
}

impl<J: Job> State<J> {
    /// Units that others are waiting for go first. Then whole tasks, which keep a thread busy with
    /// less coordination.
    fn take(&mut self, wanted: impl Fn(&Task<J>) -> bool) -> Option<Work<J>> {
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
        let seat = offer.take_seat();
        let share = if offer.free_seats.is_empty() {
            self.shares.remove(index).share
        } else {
            offer.share.clone()
        };
        Some(Work::Join(share, seat))
    }

    fn add_workers(&mut self, count: usize) {
        self.workers += count;
        self.starting += count;
        self.searching += count;
    }

    fn demand(&self) -> usize {
        self.ready.len().min(1)
            + self.shares.iter().map(|offer| offer.free_seats.len()).sum::<usize>()
    }
}

impl<J: Job> Pool<J> {
    /// Threads start when there is work for them.
    pub fn new(cores: usize) -> Self {
        let state = State {
            ready: VecDeque::new(),
            shares: Vec::new(),
            offers_made: 0,
            workers: 0,
            starting: 0,
            blocked: 0,
            searching: 0,
            sleeping: 0,
            wakeups: 0,
            retiring: false,
        };
        Self {
            cores,
            state: Mutex::new(state),
            wakeup: Condvar::new(),
            hint: Hint(AtomicU64::new(0)),
            failures: Mutex::new(Vec::new()),
        }
    }

    /// Lets the workers exit once they are idle. New work starts new ones.
    pub fn retire(&self) {
        lock_eagerly(&self.state).retiring = true;
        self.wakeup.notify_all();
    }

    /// Blocks until `target` has ended, meanwhile running the work that it needs.
    pub fn wait(&'static self, target: &Task<J>) {
        let mut patience = Patience::default();
        let mut examined = 0;
        while !target.has_ended() {
            let hint = self.hint.0.load(Relaxed);
            if hint % 2 == 1 && hint != examined {
                let mut state = lock_eagerly(&self.state);
                if let Some(work) = state.take(|task| target.needs(task)) {
                    self.announce(state);
                    self.perform(work, Some(target));
                    patience = Patience::default();
                    continue;
                }
                examined = hint;
            }
            if !patience.pause(|| target.has_ended()) {
                return target.sleep_until_ended();
            }
        }
    }

    pub(super) fn push(&'static self, task: Arc<Task<J>>) {
        let mut state = lock_eagerly(&self.state);
        state.ready.push_back(task);
        state.offers_made += 1;
        state.retiring = false;
        self.announce(state);
    }

    /// Runs a ready task on a thread that waits for `target`.
    pub(super) fn run_for(&'static self, task: Arc<Task<J>>, target: &Task<J>) {
        self.perform(Work::Start(task), Some(target));
    }

    pub(super) fn take_failure(&self, queue: u64) -> Result<(), J::Error> {
        let mut failures = lock(&self.failures);
        let mut result = Ok(());
        for task in failures.extract_if(.., |task| task.place.queue == queue) {
            if result.is_ok() && !task.is_reported() {
                result = task.report();
            }
        }
        result
    }

    fn log_failure(&self, task: &Arc<Task<J>>) {
        let mut failures = lock(&self.failures);
        failures.retain(|earlier| !earlier.is_reported());
        let of_queue = failures.iter().filter(|earlier| earlier.place.queue == task.place.queue);
        if of_queue.count() < FAILURES_KEPT {
            failures.push(task.clone());
        }
    }

    /// Publishes a change to the offers, and finds searchers for those still open.
    fn announce(&'static self, mut state: MutexGuard<'_, State<J>>) {
        let demand = state.demand();
        self.hint.0.store(state.offers_made * 2 + u64::from(demand > 0), Relaxed);

        let awake = state.workers - state.blocked - state.sleeping;
        let wanted = demand.saturating_sub(state.searching).min(FAN_OUT);
        let added = wanted.min(self.cores.saturating_sub(awake));
        if added == 0 {
            return;
        }
        let woken = added.min(state.sleeping);
        state.sleeping -= woken;
        state.wakeups += woken;
        state.searching += woken;
        state.add_workers(added - woken);
        drop(state);

        (0..woken).for_each(|_| self.wakeup.notify_one());
        for _ in woken..added {
            self.start_worker();
        }
    }

    /// Follows [`State::add_workers`], and tells whether the system had a thread to give.
    fn start_worker(&'static self) -> bool {
        let started = spawn(move || self.serve()).is_ok();
        if started {
            lock_eagerly(&self.state).starting -= 1;
        } else {
            self.do_without_worker();
        }
        started
    }

    /// When the system has no thread to give, the caller stands in for as long as nobody else would.
    #[cold]
    fn do_without_worker(&'static self) {
        let mut state = lock_eagerly(&self.state);
        state.searching -= 1;
        while state.workers == state.blocked + state.sleeping + 1
            && let Some(work) = state.take(|_| true)
        {
            drop(state);
            self.perform(work, None);
            state = lock_eagerly(&self.state);
        }
        state.workers -= 1;
        state.starting -= 1;
    }

    /// The life of a worker, which starts as a searcher.
    fn serve(&'static self) {
        loop {
            let mut state = self.search();
            state.searching -= 1;
            if let Some(work) = state.take(|_| true) {
                self.announce(state);
                self.perform(work, None);
                lock_eagerly(&self.state).searching += 1;
                continue;
            }
            state.sleeping += 1;
            while state.wakeups == 0 {
                if state.retiring {
                    state.sleeping -= 1;
                    state.workers -= 1;
                    return;
                }
                state = wait(&self.wakeup, state);
            }
            state.wakeups -= 1;
        }
    }

    /// Polls until there is work or none seems to be coming.
    fn search(&self) -> MutexGuard<'_, State<J>> {
        let mut patience = Patience::default();
        let mut was_open = false;
        loop {
            let hint = self.hint.0.load(Relaxed);
            // An offer is left alone for one pause: a thread that submits and then waits does
            // best to run the task itself.
            if hint % 2 == 1 && was_open {
                let state = lock_eagerly(&self.state);
                if state.demand() > 0 {
                    return state;
                }
            }
            was_open = hint % 2 == 1;
            if !patience.pause(|| false) {
                return lock_eagerly(&self.state);
            }
        }
    }

    /// Does some work, then successors for as long as there is one that `target`, if any, needs.
    fn perform(&'static self, mut work: Work<J>, target: Option<&Task<J>>) {
        loop {
            let finished = match work {
                Work::Start(task) => self.start(task, target.is_none()),
                Work::Join(share, seat) => self.join(share, seat, target.is_none()),
            };
            let Some(task) = finished else { return };
            if task.failure().is_some() {
                self.log_failure(&task);
            }
            let mut next = None;
            for successor in task.end() {
                if next.is_none() && target.is_none_or(|target| target.needs(&successor)) {
                    next = Some(successor);
                } else {
                    self.push(successor);
                }
            }
            let Some(successor) = next else { return };
            work = Work::Start(successor);
        }
    }

    /// Runs a task's job, and returns the task unless another thread is left to end it.
    fn start(&'static self, task: Arc<Task<J>>, on_worker: bool) -> Option<Arc<Task<J>>> {
        let Some(job) = task.start() else { return Some(task) };
        let run_all = |units| run_guarded(&job, &mut std::iter::once(0..units));
        let result = match job.plan() {
            Plan::Blocking if on_worker => self.while_blocked(|| run_all(1)),
            Plan::Instant | Plan::Blocking => run_all(1),
            Plan::Parallel { units, width, .. } if units == 1 || width == 1 => run_all(units),
            Plan::Parallel { units, width, pace } => {
                let (result, done) =
                    if pace == Pace::Brief { run_briefly(&job, units, width) } else { (Ok(()), 0) };
                if result.is_ok() && done < units {
                    let seats = (units - done).min(width as u64) as usize;
                    let share = Share::new(task, job, done..units, seats, pace == Pace::Together);
                    return self.share(share, seats, on_worker);
                }
                result
            }
        };
        if let Err(error) = result {
            task.fail(error);
        }
        Some(task)
    }

    fn share(
        &'static self,
        share: Share<J>,
        seats: usize,
        on_worker: bool,
    ) -> Option<Arc<Task<J>>> {
        let share = Arc::new(share);
        let mut offer = Offer { share: share.clone(), free_seats: (0..seats).collect() };
        let seat = offer.take_seat();
        if seats > 1 {
            let helpers = if share.together { seats - usize::from(!on_worker) } else { 0 };
            let Some(mut state) = self.hire(helpers) else {
                drop(offer);
                share.task.fail(J::starved());
                return share.leave();
            };
            state.shares.push(offer);
            state.offers_made += 1;
            state.retiring = false;
            self.announce(state);
        } else {
            drop(offer);
        }
        self.join(share, seat, on_worker)
    }

    /// Locks the state once `count` workers are sure to become free for a job whose units wait
    /// for each other.
    fn hire(&'static self, count: usize) -> Option<MutexGuard<'static, State<J>>> {
        loop {
            let mut state = lock_eagerly(&self.state);
            let awaited = state.shares.iter().filter(|offer| offer.share.together);
            let promised: usize = awaited.map(|offer| offer.free_seats.len()).sum();
            if count == 0 || state.workers >= state.blocked + state.starting + promised + count {
                return Some(state);
            }
            state.add_workers(1);
            drop(state);
            if !self.start_worker() {
                return None;
            }
        }
    }

    fn join(
        &'static self,
        share: Arc<Share<J>>,
        seat: usize,
        on_worker: bool,
    ) -> Option<Arc<Task<J>>> {
        if share.together && on_worker {
            self.while_blocked(|| share.work(seat));
        } else {
            share.work(seat);
        }
        // Nothing is left to claim, so withdraw the offer. It can be open only if the hint is.
        if self.hint.0.load(Relaxed) % 2 == 1 {
            let mut state = lock_eagerly(&self.state);
            state.shares.retain(|offer| !Arc::ptr_eq(&offer.share, &share));
            self.announce(state);
        }
        share.leave()
    }

    fn while_blocked<T>(&'static self, job: impl FnOnce() -> T) -> T {
        let mut state = lock_eagerly(&self.state);
        state.blocked += 1;
        self.announce(state);
        let result = job();
        lock_eagerly(&self.state).blocked -= 1;
        result
    }
}

/// Runs a job alone, in growing chunks, until it ends or proves not to be brief. Also returns
/// how many units are done.
fn run_briefly<J: Job>(job: &J, units: u64, width: usize) -> (Result<(), J::Error>, u64) {
    let deadline = now() + BRIEF_NANOSECONDS;
    let (mut done, mut size) = (0, units.div_ceil(width as u64 * 2));
    let mut chunks = std::iter::from_fn(|| {
        let start = done;
        if start == units || start > 0 && now() > deadline {
            return None;
        }
        done = units.min(start.saturating_add(size));
        size = size.saturating_mul(4);
        Some(start..done)
    });
    (run_guarded(job, &mut chunks), done)
}
