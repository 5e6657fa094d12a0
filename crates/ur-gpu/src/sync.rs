//! The primitives of the code that `model` checks. Under test they are the model's.

#[cfg(test)]
pub use crate::model::sync::*;
#[cfg(not(test))]
pub use {
    parking_lot::{Condvar, Mutex, MutexGuard},
    std::sync::{OnceLock, atomic},
    std::{thread, time::Instant},
};

/// How long a waiter stays awake for a lane's thread. The driver's own waits spin too.
pub const SPIN: std::time::Duration = std::time::Duration::from_millis(2);
