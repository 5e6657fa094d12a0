//! A context's driver queues that were released after a finish, kept for the next of their kind.

use super::Queue;
use crate::driver::*;
use parking_lot::Mutex;

const MOST_SPARES: usize = 16;

/// All that a driver's queue is created with.
#[derive(Clone, Copy, PartialEq)]
pub struct Kind {
    pub device: usize,
    pub properties: cl_command_queue_properties,
    pub priority: u32,
}

/// Only queues in order, which can be destroyed at any time.
#[derive(Default)]
pub struct SpareQueues(Mutex<Vec<(Kind, Object<Queue>)>>);

impl SpareQueues {
    pub fn take(&self, kind: Kind) -> Option<Object<Queue>> {
        let mut spares = self.0.lock();
        let index = spares.iter().rposition(|spare| spare.0 == kind)?;
        Some(spares.swap_remove(index).1)
    }

    pub fn offer(&self, kind: Kind, queue: &Object<Queue>) {
        let mut spares = self.0.lock();
        if spares.len() < MOST_SPARES {
            spares.extend(Object::share(queue.raw()).map(|queue| (kind, queue)));
        }
    }
}
