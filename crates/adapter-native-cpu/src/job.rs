//! The kinds of work that the scheduler runs.

use std::sync::{LazyLock, PoisonError};

use crossbeam_utils::sync::ShardedLock;
use ur_abi::*;
use ur_core::{Error, Result};

use crate::host;
use crate::launch::Launch;
use crate::sched::{self, Chunks, Plan, Pool};
use crate::transfer::Transfer;

/// All devices share the threads; a sub-device limits how many one command takes.
pub static POOL: LazyLock<Pool<Job>> = LazyLock::new(|| Pool::new(*host::CORES));

/// Held for reading by whatever touches device memory.
static DEVICE_MEMORY: LazyLock<ShardedLock<()>> = LazyLock::new(ShardedLock::default);

pub type Task = sched::Task<Job>;

pub enum Job {
    Launch(Launch),
    Transfer(Transfer),
    Host(Box<dyn Fn() -> Result + Send + Sync>),
}

/// Runs `action` while no kernel, copy or fill does.
pub fn while_paused<T>(action: impl FnOnce() -> T) -> T {
    let _alone = DEVICE_MEMORY.write().unwrap_or_else(PoisonError::into_inner);
    action()
}

impl sched::Job for Job {
    type Error = Error;

    fn plan(&self) -> Plan {
        match self {
            Self::Launch(launch) => launch.plan(),
            Self::Transfer(transfer) => transfer.plan(),
            Self::Host(_) => Plan::Blocking,
        }
    }

    fn run(&self, chunks: Chunks) -> Result {
        let _unpaused = (!matches!(self, Self::Host(_))).then(|| DEVICE_MEMORY.read());
        match self {
            // SAFETY: the application vouches for its kernel and arguments.
            Self::Launch(launch) => unsafe { launch.run(chunks) },
            Self::Transfer(transfer) => {
                // SAFETY: core checked the bounds, and keeps the memory until the command ends.
                unsafe { transfer.run(chunks) };
                Ok(())
            }
            Self::Host(task) => task(),
        }
    }

    fn panicked() -> Error {
        Error::new(UR_RESULT_ERROR_UNKNOWN, "internal error: a native-cpu command panicked")
    }
}
