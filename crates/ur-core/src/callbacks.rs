//! The thread that runs the application's event callbacks, away from any driver's threads.

use crate::prelude::*;
use once_cell::sync::OnceCell;
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Sender, channel};

type Job = Box<dyn FnOnce() + Send>;

crate::sync::thread_local! {
    static IN_HOST_TASK: Cell<bool> = const { Cell::new(false) };
}

/// Whether this thread is inside a host task, which must not wait for what its queue does next.
#[inline]
pub fn in_host_task() -> bool {
    IN_HOST_TASK.with(Cell::get)
}

/// A function that hands `job` to the callback thread, and so returns at once.
pub fn deferred(job: impl FnOnce() + Send + 'static) -> Result<Job> {
    let jobs = jobs()?;
    Ok(Box::new(move || drop(jobs.send(Box::new(job)))))
}

fn jobs() -> Result<&'static Sender<Job>> {
    static JOBS: OnceCell<Sender<Job>> = OnceCell::new();
    JOBS.get_or_try_init(|| {
        let (sender, receiver) = channel::<Job>();
        let serve =
            || receiver.into_iter().for_each(|job| drop(catch_unwind(AssertUnwindSafe(job))));
        match ur_reserve::spawn("ur-callbacks", ur_reserve::USUAL_STACK, serve) {
            Ok(_) => Ok(sender),
            Err(cause) => bail!(UR_RESULT_ERROR_OUT_OF_RESOURCES, "cannot start a thread: {cause}"),
        }
    })
}

/// Wraps the body of a host task, inside which [`outside_host_task`] defers.
pub fn host_task(body: impl Fn() + Send + Sync + 'static) -> Result<Arc<dyn Fn() + Send + Sync>> {
    jobs()?;
    Ok(Arc::new(move || {
        let outer = IN_HOST_TASK.with(|inside| inside.replace(true));
        body();
        IN_HOST_TASK.with(|inside| inside.set(outer));
    }))
}

/// Runs `job` now, unless this is a host task: dropping a context there would wait for itself.
#[inline]
pub fn outside_host_task(job: impl FnOnce() + Send + 'static) {
    if !in_host_task() {
        job();
    } else if let Ok(send) = deferred(job) {
        send();
    }
}
