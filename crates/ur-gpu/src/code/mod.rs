//! Programs, kernels and launches.

mod container;
mod geometry;
mod image;
mod kernel;
mod launch;
mod loaded;
mod module;
mod overlap;
pub mod plain;
mod ptx;

pub use geometry::{MAX_BLOCK, MAX_GRID};
#[cfg(test)]
pub use image::Entry;
pub use kernel::Kernel;
pub use launch::{Arguments, Launch};
pub use loaded::{Function, LoadedModule};
pub use module::Module;

/// What a kernel's own parameters may take. Both drivers allow 4,096 with the hidden ones.
pub const MAX_PARAMETER_BYTES: usize = 4000;
