//! Keeps Intel's CPU runtime out of its two deadlocks.

use crate::driver::*;
use crate::event::Event;
use crate::queue::Queue;
use parking_lot::{Mutex, MutexGuard};
use std::collections::VecDeque;
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};
use ur_core::Result;

/// How often a thread that sleeps outside the driver asks for the turn again.
const RETRY: Duration = Duration::from_millis(5);
const GRACE: Duration = Duration::from_secs(2);

pub(crate) static TURN: Mutex<()> = Mutex::new(());
static LINGERING: Mutex<VecDeque<(Instant, Object<Queue>)>> = Mutex::new(VecDeque::new());

/// The right to wait inside the driver, if no other thread has it.
///
/// The first thread that waits there helps to run commands. A second one's wait is handed to a
/// worker, which may start it in the middle of the very task that it waits for.
fn turn() -> Option<MutexGuard<'static, ()>> {
    TURN.try_lock()
}

/// As [`Object::wait`], but sleeps outside the driver while another thread has the [`turn`].
pub fn wait(event: &Object<Event>) -> Result<cl_int> {
    let in_turn = || turn().map(|_turn| event.wait());
    if let Some(status) = in_turn() {
        return status;
    }
    let (ended, end) = channel();
    event.on_end(move |status| _ = ended.send(status))?;
    loop {
        if let status @ ..=CL_COMPLETE = end.recv_timeout(RETRY).or_else(|_| event.status())? {
            return Ok(status);
        }
        if let Some(status) = in_turn() {
            return status;
        }
    }
}

/// Waits for a whole queue: by `finish` in the [`turn`], and else for a `marker` at its end.
pub fn finish(finish: impl Fn() -> Result, marker: impl Fn() -> Result<Event>) -> Result {
    let mut outcome = Ok(());
    loop {
        if let Some(_turn) = turn() {
            return finish().and(outcome);
        }
        // A marker fails as soon as one of the commands does, while others may still run.
        match marker()?.wait() {
            Ok(()) => return outcome,
            failure => outcome = outcome.and(failure),
        }
        std::thread::sleep(RETRY);
    }
}

/// Holds an idle out-of-order queue for a while, and releases those whose time is up.
///
/// A worker holds a command's queue for a moment after the command is seen to end, even past
/// `clFinish`. If that is the last reference, the worker waits for itself. No query tells when it
/// has let go, so time must. A thread that kept the time could be in the driver as the process exits.
pub fn release_later(queue: &Object<Queue>) {
    let Ok(queue) = Object::share(queue.raw()) else { return };
    let mut lingering = LINGERING.lock();
    let now = Instant::now();
    lingering.push_back((now, queue));
    // Destroying a queue waits inside the driver too.
    if let Some(_turn) = turn() {
        let due = lingering.partition_point(|(since, _)| now - *since >= GRACE);
        lingering.drain(..due);
    }
}
