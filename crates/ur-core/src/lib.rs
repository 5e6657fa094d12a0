//! The meaning of the UR API, written once for every adapter.
//!
//! An adapter implements [`Backend`] and calls [`export_adapter!`]. A call passes through `ffi`,
//! which checks and converts its arguments, to the function of the same name in `api`. The other
//! modules hold the objects that those functions work on.

mod activity;
mod adapter;
mod api;
pub mod backend;
mod callbacks;
mod context;
mod device;
mod disguise;
mod error;
mod event;
mod ffi;
mod image;
mod info;
mod ipc;
mod kernel;
mod lane;
mod launch;
mod limits;
mod memory;
#[cfg(test)]
mod model;
mod object;
mod program;
mod queue;
mod record;
mod sync;
mod transfers;
mod work;

pub use backend::Backend;
pub use disguise::is_on as reports_opencl;
pub use error::{Error, Result};
#[doc(hidden)]
pub use ffi::{attach_loader, copy_table, note_shortage, set_last_error};
pub use info::{Info, Plain};
pub use limits::try_concat;
pub use memory::trim_pools;
pub use ur_abi as abi;
pub use ur_reserve as reserve;

/// What nearly every module here needs.
mod prelude {
    pub use crate::backend::*;
    pub use crate::context::Context;
    pub use crate::device::Device;
    pub use crate::event::{Event, Waits};
    pub use crate::object::{Object, Ref};
    pub use crate::queue::Queue;
    pub use crate::sync::Mutex;
    pub use crate::{Error, Info, Result, bail, ensure, error};
    pub use smallvec::SmallVec;
    pub use std::borrow::Cow;
    pub use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
    pub use std::sync::{Arc, Weak};
    pub use ur_abi::*;
}
