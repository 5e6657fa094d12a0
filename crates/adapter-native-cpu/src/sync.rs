//! What the scheduler needs from the system. `tests/model.rs` has the model checker's version.

use std::cell::Cell;
use std::sync::PoisonError;
pub use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU64, AtomicUsize};
pub use std::sync::{Condvar, Mutex, MutexGuard};

/// How long a thread polls before it sleeps: a few times what sleeping and waking would cost.
const POLL_NANOSECONDS: u64 = 150_000;
/// The time between two looks at memory that another thread is writing.
const PAUSE_NANOSECONDS: u64 = 400;
/// How often polling gives way to any thread that wants the core.
const GREEDY_NANOSECONDS: u64 = 5_000;
/// A yield that takes longer gave the core to a thread with real work.
const SLICE_NANOSECONDS: u64 = 500_000;
const LONGEST_CROWDED_NANOSECONDS: u64 = 200_000_000;

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// For a lock that all cores want at once and hold for moments. Once one thread sleeps on a
/// mutex, the others stop spinning and queue behind its wakeup.
pub fn lock_eagerly<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    for attempt in 0..64 {
        if let Ok(guard) = mutex.try_lock() {
            return guard;
        }
        (0..=attempt.min(16)).for_each(|_| std::hint::spin_loop());
    }
    lock(mutex)
}

pub fn wait<'a, T>(condition: &Condvar, guard: MutexGuard<'a, T>) -> MutexGuard<'a, T> {
    condition.wait(guard).unwrap_or_else(PoisonError::into_inner)
}

/// The monotonic clock, in nanoseconds.
pub fn now() -> u64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the pointer is valid, and this clock always exists.
    unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC, &mut time) };
    time.tv_sec as u64 * 1_000_000_000 + time.tv_nsec as u64
}

pub fn spawn(serve: impl FnOnce() + Send + 'static) -> std::io::Result<()> {
    // Host tasks run on this stack, and expect as much as a main thread has.
    let work = || {
        crate::host::adopt_worker_thread();
        serve();
    };
    ur_core::reserve::spawn("ur-cpu-worker", 8 << 20, work).map(drop)
}

/// The seat that this thread last took in a shared job. `taken` records a new one.
pub fn favourite_seat(taken: Option<usize>) -> usize {
    thread_local!(static SEAT: Cell<usize> = const { Cell::new(0) });
    SEAT.set(taken.unwrap_or(SEAT.get()));
    SEAT.get()
}

/// Lets another thread have the core, and tells whether to go on polling.
///
/// On a crowded core a yield costs a whole time slice, while a sleeper runs as soon as it is woken.
fn give_way(start: u64) -> bool {
    thread_local!(static CROWDED_UNTIL: Cell<u64> = const { Cell::new(0) });
    if start < CROWDED_UNTIL.get() {
        return false;
    }
    std::thread::yield_now();
    let lost = now() - start;
    if lost > SLICE_NANOSECONDS {
        CROWDED_UNTIL.set(start + (lost * 32).min(LONGEST_CROWDED_NANOSECONDS));
    }
    lost <= SLICE_NANOSECONDS
}

/// A bounded spell of polling.
#[derive(Default)]
pub struct Patience {
    since: Option<u64>,
    yields: u64,
}

impl Patience {
    /// Pauses briefly, or until `done`. Returns false when it is time to sleep instead.
    pub fn pause(&mut self, done: impl Fn() -> bool) -> bool {
        let start = now();
        let polled = start - *self.since.get_or_insert(start);
        let is_yield_due = polled > GREEDY_NANOSECONDS * (self.yields + 1);
        self.yields += u64::from(is_yield_due);
        if polled > POLL_NANOSECONDS || is_yield_due && !give_way(start) {
            return false;
        }
        while !done() && now() - start < PAUSE_NANOSECONDS {
            // Leaves the core's other hardware thread more room than reading the clock would.
            (0..4).for_each(|_| std::hint::spin_loop());
        }
        true
    }
}
