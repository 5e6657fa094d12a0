//! Hands a seat in a shared job straight to a searching worker.
//!
//! Were all workers to fetch their seats through the pool's lock, that alone would take longer
//! than most launches.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::Job;
use super::share::Share;
use crate::sync::{AtomicBool, Mutex, lock_eagerly};

#[repr(align(128))]
pub(super) struct Mailbox<J: Job> {
    slot: Mutex<Slot<J>>,
    /// What the owner polls.
    is_filled: AtomicBool,
}

enum Slot<J: Job> {
    Closed,
    /// With the seat that the owner would like.
    Open(usize),
    Filled(Arc<Share<J>>, usize),
}

impl<J: Job> Mailbox<J> {
    pub fn new() -> Self {
        Self { slot: Mutex::new(Slot::Closed), is_filled: AtomicBool::new(false) }
    }

    pub fn is_filled(&self) -> bool {
        self.is_filled.load(Relaxed)
    }

    pub fn open(&self, favourite_seat: usize) {
        *lock_eagerly(&self.slot) = Slot::Open(favourite_seat);
    }

    /// Returns the job and the seat that were left here, if any.
    pub fn close(&self) -> Option<(Arc<Share<J>>, usize)> {
        let mut slot = lock_eagerly(&self.slot);
        self.is_filled.store(false, Relaxed);
        match std::mem::replace(&mut *slot, Slot::Closed) {
            Slot::Filled(share, seat) => Some((share, seat)),
            _ => None,
        }
    }

    /// Tells whether it was open. `choose` gets the owner's favourite seat, and picks one.
    pub fn fill(&self, share: &Arc<Share<J>>, choose: impl FnOnce(usize) -> usize) -> bool {
        let mut slot = lock_eagerly(&self.slot);
        let Slot::Open(favourite) = *slot else { return false };
        *slot = Slot::Filled(share.clone(), choose(favourite));
        self.is_filled.store(true, Relaxed);
        true
    }

    /// Takes `share` back if the owner has not come for it, as when it has lost its core.
    /// `reopened` runs before the owner can tell.
    pub fn revoke(&self, share: &Arc<Share<J>>, reopened: impl FnOnce()) {
        if !self.is_filled() {
            return;
        }
        let mut slot = lock_eagerly(&self.slot);
        if let Slot::Filled(found, seat) = &*slot
            && Arc::ptr_eq(found, share)
        {
            *slot = Slot::Open(*seat);
            self.is_filled.store(false, Relaxed);
            reopened();
        }
    }
}
