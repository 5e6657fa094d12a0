//! The adapter that runs kernels on the host's own cores.
//!
//! [`queue`] turns each command into a [`job`], which [`sched`] runs on a pool of threads.
//! Kernels follow the ABI of `include/ur_native_cpu.h`, whether a C compiler made them or ours.

mod backend;
mod background;
mod code;
mod device;
mod event;
mod graph;
mod host;
mod job;
mod kernel;
mod launch;
mod memory;
mod module;
mod onednn;
mod queue;
mod sched;
mod sync;

pub struct NativeCpu;

ur_core::export_adapter!(NativeCpu);
ur_core::survive_exhaustion!();
