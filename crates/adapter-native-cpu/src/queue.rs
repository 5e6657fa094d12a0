//! Turns commands into jobs for the scheduler.

use std::sync::Arc;

use smallvec::SmallVec;
use ur_abi::*;
use ur_core::backend::{Address, Command, Pitch, Place, Want};
use ur_core::{Error, Result};

use crate::event::Event;
use crate::job::{Job, POOL, Task};
use crate::sched::{self, Order, Submission};
use crate::sync::now;
use crate::transfer::Transfer;
use crate::{NativeCpu, kernel};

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
        let submission = Submission { job: self.job(command)?, order: self.order(command), timed };
        let task = self.tasks.submit(submission, tasks_of(waits).iter().map(Arc::as_ref));
        Ok((want != Want::NoEvent).then(|| Event::Local(task, submitted)))
    }

    pub fn submit_and_wait(&self, command: &Command<NativeCpu>, waits: &[&Event]) -> Result {
        let submission =
            Submission { job: self.job(command)?, order: self.order(command), timed: false };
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

    fn job(&self, command: &Command<NativeCpu>) -> Result<Option<Job>> {
        let copy = |to, from, extent| Job::Transfer(Transfer::copy(to, from, extent, self.threads));
        Ok(Some(match *command {
            Command::Launch(ref launch) => Job::Launch(kernel::prepare(launch, self.threads)?),
            Command::Copy { ref to, ref from, size } => {
                let pitch = Pitch { row: size, slice: size };
                copy((address(to), pitch), (address(from), pitch), [size, 1, 1])
            }
            Command::CopyRect { ref to, to_pitch, ref from, from_pitch, extent } => {
                copy((address(to), to_pitch), (address(from), from_pitch), extent)
            }
            Command::Fill { ref to, pattern, width, rows, pitch } => {
                let to = (address(to), Pitch { row: pitch, slice: width * rows });
                Job::Transfer(Transfer::fill(to, pattern, [width, rows, 1], self.threads))
            }
            Command::HostTask(task) => {
                let task = task.clone();
                Job::Host(Box::new(move || {
                    task();
                    Ok(())
                }))
            }
            Command::Nothing
            | Command::Marker
            | Command::Barrier
            | Command::Prefetch { .. }
            | Command::Advise { .. } => return Ok(None),
            Command::CopyImage { .. } => return Err(Error::unsupported("images")),
            Command::Native(_) => return Err(Error::unsupported("native commands")),
            Command::Graph(never) => match *never {},
        }))
    }
}

/// Leaves out what has already succeeded, which spares the reference counts.
fn tasks_of(events: &[&Event]) -> SmallVec<[Arc<Task>; 4]> {
    let open = events.iter().filter(|event| event.status() != UR_EVENT_STATUS_COMPLETE);
    open.map(|event| event.task()).collect()
}

fn address(place: &Place<NativeCpu>) -> Address {
    match *place {
        Place::Pointer(address, _) => address,
        Place::Buffer(never, _) => match *never {},
    }
}
