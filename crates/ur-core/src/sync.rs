//! The primitives of the code that `model` checks. Under test they are shuttle's.

#[cfg(not(test))]
pub use {
    parking_lot::{Mutex, MutexGuard, RwLock},
    std::{sync::atomic, thread_local},
};
#[cfg(test)]
pub use {
    shuttle::{sync::atomic, thread_local},
    shuttle_parking_lot::{Mutex, MutexGuard, RwLock},
};
