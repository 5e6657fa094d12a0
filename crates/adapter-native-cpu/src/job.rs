//! The kinds of work that the scheduler runs.

use std::sync::{Arc, LazyLock, PoisonError};

use crossbeam_utils::sync::ShardedLock;
use ur_abi::*;
use ur_core::backend::Command;
use ur_core::{Error, Result};
use ur_host_copy::Transfer;

use crate::launch::Launch;
use crate::sched::{self, Chunks, Pace, Plan, Pool};
use crate::{NativeCpu, graph, host, kernel};

/// All devices share the threads; a sub-device limits how many one command takes.
pub static POOL: LazyLock<Pool<Job>> = LazyLock::new(|| Pool::new(*host::CORES));

/// Held for reading by whatever touches device memory.
static DEVICE_MEMORY: LazyLock<ShardedLock<()>> = LazyLock::new(ShardedLock::default);

pub type Task = sched::Task<Job>;

pub enum Job {
    Launch(Launch),
    Transfer(Transfer),
    Host(Box<dyn Fn() -> Result + Send + Sync>),
    Graph(Arc<graph::Nodes>),
    /// Part of a running graph.
    Node(Arc<graph::Node>),
}

impl Job {
    /// `None` for a command that has nothing to run. It takes at most `threads` threads.
    pub fn new(command: &Command<NativeCpu>, threads: usize) -> Result<Option<Self>> {
        Ok(Some(match *command {
            Command::Launch(ref launch) => Self::Launch(kernel::prepare(launch, threads)?),
            Command::Copy { .. } | Command::CopyRect { .. } | Command::Fill { .. } => {
                Self::Transfer(Transfer::of(command, threads).expect("buffers are pointers here"))
            }
            Command::HostTask(task) => {
                let task = task.clone();
                Self::Host(Box::new(move || {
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
            Command::Graph(graph) => Self::Graph(graph.next_run()),
        }))
    }
}

/// Holds off [`while_paused`]. A thread must not hold two.
pub fn touch_memory() -> impl Sized {
    DEVICE_MEMORY.read()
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
            Self::Transfer(transfer) => match transfer.blocks() {
                1 => Plan::Instant,
                units => Plan::Parallel { units, width: transfer.width(), pace: Pace::Long },
            },
            Self::Host(_) | Self::Graph(_) => Plan::Blocking,
            Self::Node(node) => node.plan(),
        }
    }

    fn grain(&self) -> u64 {
        match self {
            Self::Launch(launch) => launch.grain(),
            Self::Node(node) => node.grain(),
            _ => 1,
        }
    }

    fn run(&self, chunks: Chunks) -> Result {
        let _unpaused = matches!(self, Self::Launch(_) | Self::Transfer(_)).then(touch_memory);
        match self {
            // SAFETY: the application vouches for its kernel and arguments.
            Self::Launch(launch) => unsafe { launch.run(chunks) },
            Self::Transfer(transfer) => {
                // SAFETY: core checked the bounds, and keeps the memory until the command ends.
                unsafe { transfer.run(chunks) };
                Ok(())
            }
            Self::Host(task) => task(),
            Self::Graph(nodes) => nodes.run(),
            Self::Node(node) => node.run(chunks),
        }
    }

    fn panicked() -> Error {
        Error::new(UR_RESULT_ERROR_UNKNOWN, "internal error: a native-cpu command panicked")
    }

    fn starved() -> Error {
        let cause = "cannot start a thread for each work-group of a cooperative launch";
        Error::new(UR_RESULT_ERROR_OUT_OF_RESOURCES, cause)
    }
}
