//! The backend that CUDA and HIP share: [`Gpu`] holds all policy, a [`Driver`] none.
//!
//! A command becomes an [`op::Op`], and a queue gives it to a lane, which is one stream.

mod backend;
mod code;
mod command;
mod context;
mod device;
pub mod driver;
mod graph;
#[cfg(test)]
mod model;
mod op;
mod queue;
mod sharing;
mod sync;
mod transfer;
mod virtual_memory;

pub use backend::Gpu;
pub use driver::Driver;
