//! The threads, and the work that is on offer to them.
//!
//! Whenever work is on offer and a thread may be added, some worker is searching: awake and bound
//! to look at the offers before it sleeps. A searcher that takes work wakes the next one. So a
//! submitter makes no system call unless all workers are asleep or busy.
//!
//! Handing a brief task to another core costs more than running it. So searchers take those at
//! leisure: by then the submitter has run the task while waiting for it, or has added a batch.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use crossbeam_utils::CachePadded;
use smallvec::SmallVec;

use super::mailbox::Mailbox;
use super::offers::{Offer, Offers, Work};
use super::share::Share;
use super::{BRIEF_NANOSECONDS, Job, Pace, Plan, Task, run_guarded};
use crate::sync::{
    AtomicBool, AtomicU64, AtomicUsize, Condvar, Mutex, MutexGuard, Patience, favourite_seat, lock,
    lock_eagerly, now, spawn, wait,
};

/// How many sleepers one thread wakes before it gets to work itself.
const FAN_OUT: usize = 3;
/// The pauses between a searcher's looks at brief tasks. They grow while such tasks keep coming.
const LEISURE: RangeInclusive<u32> = 2..=32;
/// Failures remembered per queue, in case waits on their events report the first ones.
const FAILURES_KEPT: usize = 16;

/// How a search ended.
#[derive(Clone, Copy, PartialEq)]
enum Found {
    Nothing,
    Work,
    Urgent,
}

pub struct Pool<J: Job> {
    cores: usize,
    state: Mutex<State<J>>,
    wakeup: Condvar,
    /// What threads poll instead of the lock: twice the number of offers ever made, plus one
    /// while any is open.
    hint: CachePadded<AtomicU64>,
    /// Some offer should be taken at once.
    urgent: CachePadded<AtomicBool>,
    /// Workers that are bound to look at the offers before they sleep. Only a holder of the lock
    /// lowers it.
    searching: CachePadded<AtomicUsize>,
    failures: Mutex<Vec<Arc<Task<J>>>>,
}

struct State<J: Job> {
    offers: Offers<J>,
    mailboxes: Vec<&'static Mailbox<J>>,
    /// Those of them whose workers have retired.
    spare_mailboxes: Vec<&'static Mailbox<J>>,
    workers: usize,
    /// Workers whose threads may yet fail to start.
    starting: usize,
    /// Workers inside a blocking job, which do not count against the cores.
    blocked: usize,
    /// Those of them whose job's units wait for each other. They are sure to come back.
    meeting: usize,
    sleeping: usize,
    /// Wakeups sent and not yet taken. Those workers already count as searching.
    wakeups: usize,
    retiring: bool,
}

impl<J: Job> State<J> {
    fn add_workers(&mut self, count: usize) {
        self.workers += count;
        self.starting += count;
    }

    fn vacant_mailbox(&mut self) -> &'static Mailbox<J> {
        self.spare_mailboxes.pop().unwrap_or_else(|| {
            let mailbox: &Mailbox<J> = Box::leak(Box::new(Mailbox::new()));
            self.mailboxes.push(mailbox);
            mailbox
        })
    }
}

impl<J: Job> Pool<J> {
    /// Threads start when there is work for them.
    pub fn new(cores: usize) -> Self {
        let state = State {
            offers: Offers::new(),
            mailboxes: Vec::new(),
            spare_mailboxes: Vec::new(),
            workers: 0,
            starting: 0,
            blocked: 0,
            meeting: 0,
            sleeping: 0,
            wakeups: 0,
            retiring: false,
        };
        Self {
            cores,
            state: Mutex::new(state),
            wakeup: Condvar::new(),
            hint: AtomicU64::new(0).into(),
            urgent: AtomicBool::new(false).into(),
            searching: AtomicUsize::new(0).into(),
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
            let hint = self.hint.load(Relaxed);
            if hint % 2 == 1 && hint != examined {
                let mut state = lock_eagerly(&self.state);
                if let Some(work) = state.offers.take(|task| target.needs(task)) {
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

    /// Has searchers take what is on offer at once.
    pub fn hurry(&self) {
        if self.hint.load(Relaxed) % 2 == 1 && !self.urgent.load(Relaxed) {
            self.urgent.store(true, Relaxed);
        }
    }

    pub(super) fn push(&'static self, task: Arc<Task<J>>) {
        let mut state = lock_eagerly(&self.state);
        state.offers.add_task(task);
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
        let demand = state.offers.demand();
        self.hint.store(state.offers.made() * 2 + u64::from(demand > 0), Relaxed);

        if demand == 0 && self.urgent.load(Relaxed) {
            self.urgent.store(false, Relaxed);
        }

        let awake = state.workers - state.blocked - state.sleeping;
        let wanted = demand.saturating_sub(self.searching.load(Relaxed)).min(FAN_OUT);
        let added = wanted.min(self.cores.saturating_sub(awake));
        if added == 0 {
            return;
        }
        let woken = added.min(state.sleeping);
        state.sleeping -= woken;
        state.wakeups += woken;
        state.add_workers(added - woken);
        self.searching.fetch_add(added, Relaxed);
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
        self.searching.fetch_sub(1, Relaxed);
        while state.workers == state.blocked + state.sleeping + 1
            && state.meeting + state.offers.awaited_seats() == 0
            && let Some(work) = state.offers.take(|_| true)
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
        let mailbox = lock_eagerly(&self.state).vacant_mailbox();
        let mut leisure = *LEISURE.start();
        loop {
            mailbox.open(favourite_seat(None));
            let found = self.search(mailbox, &mut leisure);
            // What is still on offer may be as urgent as what this thread takes.
            let pass_on = || {
                if found == Found::Urgent {
                    self.hurry()
                }
            };
            if let Some((share, seat)) = mailbox.close() {
                pass_on();
                self.perform(Work::Join(share, favourite_seat(Some(seat))), None);
                self.searching.fetch_add(1, Relaxed);
                continue;
            }
            let mut state = lock_eagerly(&self.state);
            if let Some(work) = state.offers.take(|_| true) {
                self.searching.fetch_sub(1, Relaxed);
                self.announce(state);
                pass_on();
                self.perform(work, None);
                self.searching.fetch_add(1, Relaxed);
                continue;
            }
            if found != Found::Nothing {
                self.announce(state);
                continue;
            }
            self.searching.fetch_sub(1, Relaxed);
            state.sleeping += 1;
            while state.wakeups == 0 {
                if state.retiring {
                    state.sleeping -= 1;
                    state.workers -= 1;
                    state.spare_mailboxes.push(mailbox);
                    return;
                }
                state = wait(&self.wakeup, state);
            }
            state.wakeups -= 1;
        }
    }

    /// Polls until there seems to be work. Only one searcher answers an urgent offer, or all
    /// would crowd the lock just when their mailboxes should be open.
    fn search(&self, mailbox: &Mailbox<J>, leisure: &mut u32) -> Found {
        let is_called = || mailbox.is_filled() || self.urgent.load(Relaxed);
        let (mut patience, mut seen) = (Patience::default(), self.hint.load(Relaxed));
        loop {
            for _ in 0..*leisure {
                if !patience.pause(is_called) {
                    return Found::Nothing;
                }
                if mailbox.is_filled() {
                    return Found::Work;
                }
                if self.urgent.load(Relaxed) && self.urgent.swap(false, Relaxed) {
                    return Found::Urgent;
                }
            }
            let hint = self.hint.load(Relaxed);
            let is_quiet = hint == seen && hint.is_multiple_of(2);
            *leisure =
                if is_quiet { *LEISURE.start() } else { *LEISURE.end().min(&(*leisure * 2)) };
            if hint % 2 == 1 && seen % 2 == 1 {
                return Found::Work;
            }
            seen = hint;
        }
    }

    /// Does some work, then successors for as long as there is one that `target`, if any, needs.
    fn perform(&'static self, mut work: Work<J>, target: Option<&Task<J>>) {
        loop {
            let finished = match work {
                Work::Start(task) => self.start(task, target.is_none()),
                Work::Join(share, seat) => self.join(share, seat, target.is_none(), &[]),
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
                    self.hurry();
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
            Plan::Blocking if on_worker => self.while_blocked(false, || run_all(1)),
            Plan::Instant | Plan::Blocking => run_all(1),
            Plan::Parallel { units, width, .. } if units == 1 || width == 1 => run_all(units),
            Plan::Parallel { units, width, pace } => {
                let (result, done) =
                    if pace == Pace::Brief { run_briefly(&job, units, width) } else { (Ok(()), 0) };
                if result.is_ok() && done < units {
                    return self.share(Share::new(task, job, done..units, width, pace), on_worker);
                }
                result
            }
        };
        if let Err(error) = result {
            task.fail(error);
        }
        Some(task)
    }

    fn share(&'static self, share: Share<J>, on_worker: bool) -> Option<Arc<Task<J>>> {
        let (seats, share) = (share.seats(), Arc::new(share));
        let helpers = if share.together { seats.len() - usize::from(!on_worker) } else { 0 };
        let Some(state) = self.hire(helpers) else {
            share.task.fail(J::starved());
            return share.leave();
        };
        let mut offer = Offer::new(share.clone(), seats);
        let seat = favourite_seat(Some(offer.take_seat(favourite_seat(None))));
        let mut invite = |mailbox: &&Mailbox<J>| {
            offer.is_open() && mailbox.fill(&share, |favourite| offer.take_seat(favourite))
        };
        let invited: SmallVec<[_; 16]> =
            state.mailboxes.iter().copied().filter(&mut invite).collect();
        self.searching.fetch_sub(invited.len(), Relaxed);
        self.post(state, Some(offer).filter(Offer::is_open));
        self.join(share, seat, on_worker, &invited)
    }

    /// Announces the free seats of a running job, if it has any.
    fn post(&'static self, mut state: MutexGuard<'_, State<J>>, offer: Option<Offer<J>>) {
        if let Some(offer) = offer {
            state.offers.add_share(offer);
            state.retiring = false;
            self.urgent.store(true, Relaxed);
        }
        self.announce(state);
    }

    /// Locks the state once `count` workers are sure to become free for a job whose units wait
    /// for each other.
    fn hire(&'static self, count: usize) -> Option<MutexGuard<'static, State<J>>> {
        loop {
            let mut state = lock_eagerly(&self.state);
            let promised = state.offers.awaited_seats();
            if count == 0 || state.workers >= state.blocked + state.starting + promised + count {
                return Some(state);
            }
            state.add_workers(1);
            self.searching.fetch_add(1, Relaxed);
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
        invited: &[&Mailbox<J>],
    ) -> Option<Arc<Task<J>>> {
        let widen =
            |seats| self.post(lock_eagerly(&self.state), Some(Offer::new(share.clone(), seats)));
        if share.together && on_worker {
            self.while_blocked(true, || share.work(seat, widen));
        } else {
            share.work(seat, widen);
        }
        // Nothing is left to claim, so withdraw the seats. An offer is open only if the hint is.
        for mailbox in invited {
            mailbox.revoke(&share, || _ = self.searching.fetch_add(1, Relaxed));
        }
        if self.hint.load(Relaxed) % 2 == 1 {
            let mut state = lock_eagerly(&self.state);
            state.offers.withdraw(&share);
            self.announce(state);
        }
        share.leave()
    }

    fn while_blocked<T>(&'static self, meets: bool, job: impl FnOnce() -> T) -> T {
        let mut state = lock_eagerly(&self.state);
        state.blocked += 1;
        state.meeting += usize::from(meets);
        self.announce(state);
        let result = job();
        let mut state = lock_eagerly(&self.state);
        state.blocked -= 1;
        state.meeting -= usize::from(meets);
        result
    }
}

/// Runs a job alone, in growing chunks, until it ends or proves not to be brief. Also returns
/// how many units are done.
fn run_briefly<J: Job>(job: &J, units: u64, width: usize) -> (Result<(), J::Error>, u64) {
    let deadline = now() + (width as u64 / 4).clamp(2, 10) * BRIEF_NANOSECONDS;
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
