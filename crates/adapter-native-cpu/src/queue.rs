//! Orders the commands of a queue, and gives them to the scheduler.

use std::sync::Arc;

use smallvec::SmallVec;
use ur_abi::*;
use ur_core::Result;
use ur_core::backend::{Command, Want};

use crate::NativeCpu;
use crate::event::Event;
use crate::job::{Job, POOL, Task};
use crate::sched::{self, Order, Submission};
use crate::sync::now;

pub struct Queue {
    pub tasks: sched::Queue<Job>,
    /// The most threads that one command takes.
    pub threads: usize,
    in_order: bool,
}

impl Queue {
    pub fn new(threads: usize, flags: ur_queue_flags_t) -> Self {
        let in_order = flags & UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE == 0;
        Self { tasks: sched::Queue::new(&POOL), threads, in_order }
    }

    pub fn submit(
        &self,
        command: &Command<NativeCpu>,
        waits: &[&Event],
        want: Want,
    ) -> Result<Option<Event>> {
        let timed = want == Want::TimedEvent;
        let submitted = if timed { now() } else { 0 };
        let submission =
            Submission { job: Job::new(command, self.threads)?, order: self.order(command), timed };
        let task = self.tasks.submit(submission, tasks_of(waits).iter().map(Arc::as_ref));
        Ok((want != Want::NoEvent).then(|| Event::Local(task, submitted)))
    }

    pub fn submit_and_wait(&self, command: &Command<NativeCpu>, waits: &[&Event]) -> Result {
        let submission = Submission {
            job: Job::new(command, self.threads)?,
            order: self.order(command),
            timed: false,
        };
        self.tasks.submit_and_wait(submission, tasks_of(waits).iter().map(Arc::as_ref))
    }

    /// A task that ends after all that the queue holds now.
    pub fn mark(&self) -> Arc<Task> {
        self.tasks.submit(Submission { job: None, order: Order::Marker, timed: false }, [])
    }

    fn order(&self, command: &Command<NativeCpu>) -> Order {
        match command {
            _ if self.in_order => Order::Barrier,
            Command::Barrier => Order::Barrier,
            Command::Marker => Order::Marker,
            _ => Order::Free,
        }
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        self.tasks.forget_failures();
    }
}

/// Leaves out what has already succeeded, which spares the reference counts.
fn tasks_of(events: &[&Event]) -> SmallVec<[Arc<Task>; 4]> {
    let open = events.iter().filter(|event| event.status() != UR_EVENT_STATUS_COMPLETE);
    open.map(|event| event.task()).collect()
}
