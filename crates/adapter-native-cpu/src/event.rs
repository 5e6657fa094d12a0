//! Events: a task of this process, or a signal that another process may give.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

use ur_abi::*;
use ur_core::{Result, ensure};

use crate::job::{Job, POOL, Task};
use crate::memory::pages::Pages;
use crate::memory::shared::SharedMemory;
use crate::sched::{Order, Queue, Stage, Submission};
use crate::sync::now;

pub enum Event {
    /// With the time of submission, if the task is timed.
    Local(Arc<Task>, u64),
    Shared(Arc<Signal>),
}

impl Event {
    /// A task that ends when the event, as it stands now, completes.
    pub fn task(&self) -> Arc<Task> {
        match self {
            Self::Local(task, _) => task.clone(),
            Self::Shared(signal) => {
                let job = signal.pending().map(|round| {
                    let signal = signal.clone();
                    Job::Host(Box::new(move || signal.wait(round)))
                });
                Queue::new(&POOL).submit(Submission { job, order: Order::Free, timed: false }, [])
            }
        }
    }

    pub fn wait(&self) -> Result {
        match self {
            Self::Local(task, _) => {
                POOL.wait(task);
                task.report()
            }
            Self::Shared(signal) => signal.pending().map_or(Ok(()), |round| signal.wait(round)),
        }
    }

    pub fn status(&self) -> ur_event_status_t {
        match self {
            Self::Local(task, _) => match task.stage() {
                Stage::Pending => UR_EVENT_STATUS_SUBMITTED,
                Stage::Running => UR_EVENT_STATUS_RUNNING,
                Stage::Ended if task.failure().is_some() => UR_EVENT_STATUS_ERROR,
                Stage::Ended => UR_EVENT_STATUS_COMPLETE,
            },
            Self::Shared(signal) => match signal.pending() {
                None => UR_EVENT_STATUS_COMPLETE,
                Some(_) if signal.is_abandoned() => UR_EVENT_STATUS_ERROR,
                Some(_) => UR_EVENT_STATUS_SUBMITTED,
            },
        }
    }

    pub fn time(&self, which: ur_profiling_info_t) -> Option<u64> {
        let Self::Local(task, submitted) = self else { return None };
        if matches!(which, UR_PROFILING_INFO_COMMAND_QUEUED | UR_PROFILING_INFO_COMMAND_SUBMIT) {
            return Some(*submitted);
        }
        POOL.wait(task);
        let [start, end] = task.times()?;
        Some(if which == UR_PROFILING_INFO_COMMAND_START { start } else { end })
    }
}

/// Counters in memory that processes share.
pub struct Signal {
    pages: Pages,
    memory: SharedMemory,
}

#[repr(C)]
struct Counters {
    promised: AtomicU32,
    /// The latest round that has completed; also the futex.
    given: AtomicU32,
    /// The process that promised last.
    signaller: AtomicU32,
}

impl Signal {
    pub fn new() -> Result<Self> {
        Self::map(SharedMemory::new(size_of::<Counters>())?)
    }

    pub fn open(token: &[u8]) -> Result<Self> {
        Self::map(SharedMemory::open(token, size_of::<Counters>())?)
    }

    fn map(memory: SharedMemory) -> Result<Self> {
        Ok(Self { pages: memory.map(size_of::<Counters>())?, memory })
    }

    pub fn token(&self) -> Result<Vec<u8>> {
        self.memory.token()
    }

    fn counters(&self) -> &Counters {
        // SAFETY: the page is mapped while `self` lives, and any bits are valid atomics.
        unsafe { &*(self.pages.address as *const Counters) }
    }

    /// Makes the signal pending until `task` has ended.
    pub fn give_after(self: Arc<Self>, task: &Task) {
        self.counters().signaller.store(std::process::id(), SeqCst);
        let round = self.counters().promised.fetch_add(1, SeqCst).wrapping_add(1);
        task.on_end(Box::new(move || {
            let given = &self.counters().given;
            _ = given.fetch_update(SeqCst, SeqCst, |given| precedes(given, round).then_some(round));
            // SAFETY: the word is valid.
            unsafe { libc::syscall(libc::SYS_futex, given.as_ptr(), libc::FUTEX_WAKE, i32::MAX) };
        }));
    }

    fn pending(&self) -> Option<u32> {
        let round = self.counters().promised.load(SeqCst);
        precedes(self.counters().given.load(SeqCst), round).then_some(round)
    }

    fn is_abandoned(&self) -> bool {
        // A process that has exited has no executable, even before its parent has reaped it.
        let link =
            std::fs::read_link(format!("/proc/{}/exe", self.counters().signaller.load(SeqCst)));
        link.is_err_and(|cause| cause.kind() == std::io::ErrorKind::NotFound)
            && self.pending().is_some()
    }

    fn wait(&self, round: u32) -> Result {
        const PATIENCE: libc::timespec = libc::timespec { tv_sec: 0, tv_nsec: 200_000_000 };
        let (word, start) = (&self.counters().given, now());
        loop {
            let given = word.load(SeqCst);
            if !precedes(given, round) {
                return Ok(());
            }
            ensure!(
                now() - start < PATIENCE.tv_nsec as u64 || !self.is_abandoned(),
                UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS,
                "the process that was to signal this event has exited"
            );
            // SAFETY: the word and the timeout are valid.
            unsafe {
                libc::syscall(libc::SYS_futex, word.as_ptr(), libc::FUTEX_WAIT, given, &PATIENCE)
            };
        }
    }
}

/// Compares counters that wrap around.
fn precedes(earlier: u32, later: u32) -> bool {
    later.wrapping_sub(earlier).cast_signed() > 0
}
