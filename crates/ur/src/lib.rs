//! A client of the UR C API that works with any loader, ours or anyone's.
//!
//! Handles are counted references that keep their loader initialised. What has no wrapper here is
//! one call away through [`Api`].
//!
//! ```no_run
//! use ur::abi::*;
//!
//! let loader = ur::Loader::open("libur_loader.so.0")?;
//! for device in loader.devices()? {
//!     let context = ur::Context::new(std::slice::from_ref(&device))?;
//!     let queue = context.queue(&device, 0)?;
//!     let memory = context.alloc(ur::UsmKind::Device, &device, 16)?;
//!     queue.write(&memory, &[1u32, 2, 3, 4])?;
//!     let name = device.info(UR_DEVICE_INFO_NAME).string()?;
//!     println!("{name}: {:?}", queue.read::<u32>(&memory)?);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod api;
mod discovery;
pub mod environment;
mod error;
mod loader;
mod memory;
mod object;
mod program;
mod query;
mod queue;

pub use api::{Api, Function};
pub use error::{Error, OpenError, Result};
pub use loader::Loader;
pub use memory::{Usm, UsmKind};
pub use object::*;
pub use program::{Arg, Range};
pub use query::{Plain, Query};
pub use ur_abi as abi;
