//! Work that is recorded now and run later: command buffers and captured graphs.

mod command_buffer;
mod graph;
mod replay;

pub use command_buffer::{CommandBuffer, CommandHandle, Links};
pub use graph::{Capturing, ExecutableGraph, Graph, abandon_capture, capture_for};
