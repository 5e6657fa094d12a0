//! Memory that was freed while a queue was busy.
//!
//! It leaves quarantine when a fence, set later on each such queue, has passed. So freeing never
//! waits and never makes a queue slower, and no command sees its memory reused.

use super::slabs::Retired;
use crate::callbacks::in_host_task;
use crate::lane::Fence;
use crate::prelude::*;
use std::collections::VecDeque;

/// Quarantine is looked through after this many bytes or slots have entered it.
const BATCH_BYTES: usize = 64 << 20;
const BATCH_SLOTS: usize = 4096;

/// The part that a free touches, under the heap's own lock.
#[derive(Default)]
pub struct Intake {
    /// What has no fences yet.
    slots: Vec<Retired>,
    unfenced_bytes: usize,
    /// Of all that is in quarantine.
    pub bytes: usize,
}

impl Intake {
    /// Returns whether it is time to [`Context::reclaim`].
    #[inline]
    pub fn admit(&mut self, slot: Retired) -> bool {
        self.bytes += slot.bytes;
        self.unfenced_bytes += slot.bytes;
        self.slots.push(slot);
        self.unfenced_bytes >= BATCH_BYTES || self.slots.len() >= BATCH_SLOTS
    }

    fn take(&mut self) -> Vec<Retired> {
        self.unfenced_bytes = 0;
        std::mem::take(&mut self.slots)
    }
}

/// Oldest first. Its lock is held while slots move in or out, so that no thread overlooks them,
/// and never while waiting for a device.
pub type Fenced<B> = Mutex<VecDeque<Batch<B>>>;

pub struct Batch<B: Backend> {
    slots: Vec<Retired>,
    fences: Arc<[Fence<B>]>,
}

impl<B: Backend> Context<B> {
    /// Fences what is new in quarantine, and lets out what is safe. It waits for no device.
    pub fn reclaim(&self) {
        // A backend may run a host task inside a call that this thread makes below.
        let fenced = &self.heap.fenced;
        let Some(mut fenced) =
            (if in_host_task() { fenced.try_lock() } else { Some(fenced.lock()) })
        else {
            return;
        };
        let slots = self.heap.lock().intake.take();
        if !slots.is_empty() {
            match self.lanes.fences() {
                fences if fences.is_empty() => self.let_out(slots),
                fences => fenced.push_back(Batch { slots, fences: fences.into() }),
            }
        }
        let is_safe = |batch: &mut Batch<B>| batch.fences.iter().all(Fence::has_passed);
        while let Some(batch) = fenced.pop_front_if(is_safe) {
            self.let_out(batch.slots);
        }
        drop(fenced);
        self.unlock(self.heap.lock());
    }

    fn let_out(&self, slots: Vec<Retired>) {
        let mut state = self.heap.lock();
        for slot in slots {
            state.intake.bytes -= slot.bytes;
            state.slabs.reuse(slot);
        }
    }

    /// Waits for the oldest batch if quarantine is over its cap, so that a producer that runs
    /// ahead of the device cannot take all memory.
    pub(super) fn relieve_quarantine(&self) -> bool {
        let is_over = self.heap.lock().intake.bytes > self.heap.cap;
        is_over && self.outwait_oldest()
    }

    /// Waits for what is in quarantine now.
    pub(super) fn empty_quarantine(&self) {
        self.reclaim();
        let batches = if in_host_task() { 0 } else { self.heap.fenced.lock().len() };
        (0..batches).for_each(|_| _ = self.outwait_oldest());
    }

    /// False if there is nothing to wait for.
    fn outwait_oldest(&self) -> bool {
        // The fences may lie behind the task itself.
        if in_host_task() {
            return false;
        }
        let oldest = self.heap.fenced.lock().front().map(|batch| batch.fences.clone());
        let Some(fences) = oldest else { return false };
        fences.iter().for_each(Fence::wait);
        let mut fenced = self.heap.fenced.lock();
        if let Some(batch) = fenced.pop_front_if(|batch| Arc::ptr_eq(&batch.fences, &fences)) {
            self.let_out(batch.slots);
        }
        drop(fenced);
        self.reclaim();
        true
    }
}
