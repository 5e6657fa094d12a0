//! The thread that compiles while launches go on. It exists only while it has work.
//!
//! Nothing waits for it, not even the process's exit: neither this library nor the compiler is
//! ever unloaded, and neither has destructors.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::sync::{Mutex, lock};

struct Backlog {
    jobs: VecDeque<Box<dyn FnOnce() + Send>>,
    has_thread: bool,
}

static BACKLOG: Mutex<Backlog> = Mutex::new(Backlog { jobs: VecDeque::new(), has_thread: false });

/// Runs `job` after those before it. If the system has no thread to give, the next call asks again.
pub fn run(job: impl FnOnce() + Send + 'static) {
    let mut backlog = lock(&BACKLOG);
    backlog.jobs.push_back(Box::new(job));
    if !backlog.has_thread {
        backlog.has_thread = ur_core::reserve::spawn("ur-cpu-compile", 8 << 20, serve).is_ok();
    }
}

fn serve() {
    crate::host::adopt_worker_thread();
    let next = || {
        let mut backlog = lock(&BACKLOG);
        backlog.has_thread = !backlog.jobs.is_empty();
        backlog.jobs.pop_front()
    };
    while let Some(job) = next() {
        _ = catch_unwind(AssertUnwindSafe(job));
    }
}
