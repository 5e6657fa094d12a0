//! Host code that runs in queue order.

use super::steps::Steps;
use crate::driver::*;
use crate::event::Event;
use parking_lot::{Condvar, Mutex};
use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::null;
use std::sync::Arc;
use std::time::Duration;
use ur_core::Result;

impl Steps<'_> {
    /// Runs `work` on a thread of a host device. It must not block.
    pub fn on_host_device<F: FnOnce() + Send + 'static>(&mut self, work: F) -> Result {
        unsafe extern "C" fn run<F: FnOnce()>(arguments: Raw) {
            // SAFETY: the driver copied the pointer to the box from below, and calls this once.
            let work = unsafe { Box::from_raw(arguments.cast::<*mut F>().read_unaligned()) };
            let _ = catch_unwind(AssertUnwindSafe(work));
        }
        let mut work = Box::into_raw(Box::new(work));
        let (arguments, size) = ((&raw mut work).cast(), size_of::<Raw>());
        super::steps::enqueue!(
            self,
            clEnqueueNativeKernel(Some(run::<F>), arguments, size, 0, null(), null())
        )
        // SAFETY: the driver refused the box, so it is still ours.
        .inspect_err(|_| drop(unsafe { Box::from_raw(work) }))
    }

    /// A marker starts the task on one of our threads, and a second waits for a user event that
    /// the task ends. So a task that blocks holds none of the driver's threads.
    pub fn host_task(&mut self, task: &Arc<dyn Fn() + Send + Sync>) -> Result {
        let done = Object::user_event(&self.queue.context)?;
        let (task, signal) = (task.clone(), Arc::new(Object::<Event>::share(done.raw())?));
        self.expect_several();
        self.join()?;
        self.on_end(move |status| {
            let on_failure = signal.clone();
            let started = spawn(Box::new(move || {
                let ran = status == CL_COMPLETE && catch_unwind(AssertUnwindSafe(&*task)).is_ok();
                drop(task);
                let failed = CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;
                signal.set_status(if ran { CL_COMPLETE } else { failed });
            }));
            if started.is_err() {
                on_failure.set_status(CL_OUT_OF_HOST_MEMORY);
            }
        })?;
        self.also_wait_for(done);
        self.join()
    }
}

type Job = Box<dyn FnOnce() + Send>;

/// Jobs wait here only while an idle thread is on its way to each.
struct Threads {
    jobs: VecDeque<Job>,
    idle: usize,
}

static THREADS: Mutex<Threads> = Mutex::new(Threads { jobs: VecDeque::new(), idle: 0 });
static JOB_ADDED: Condvar = Condvar::new();
const IDLE_LIFETIME: Duration = Duration::from_secs(1);

/// Never puts a job behind another, which might be waiting for it.
pub fn spawn(job: Job) -> std::io::Result<()> {
    let mut threads = THREADS.lock();
    if threads.idle > threads.jobs.len() {
        threads.jobs.push_back(job);
        JOB_ADDED.notify_one();
        return Ok(());
    }
    drop(threads);
    let work =
        move || std::iter::once(job).chain(std::iter::from_fn(next_job)).for_each(|job| job());
    ur_core::reserve::spawn("ur-host-task", ur_core::reserve::USUAL_STACK, work).map(drop)
}

fn next_job() -> Option<Job> {
    let mut threads = THREADS.lock();
    threads.idle += 1;
    JOB_ADDED.wait_while_for(&mut threads, |threads| threads.jobs.is_empty(), IDLE_LIFETIME);
    threads.idle -= 1;
    threads.jobs.pop_front()
}
