//! An interpreter for the PTX that LLVM and nvcc write for compute kernels.
//!
//! An instruction that it does not know is refused when the module loads, never guessed at.

mod arithmetic;
mod block;
mod decode;
mod float;
mod lexer;
mod parse;
mod program;
mod stdio;
#[cfg(test)]
mod tests;
mod thread;

pub use block::{Launch, run};
pub use parse::parse;
pub use program::{Action, Function, Kernel, Program};

/// Why a kernel stopped early.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    IllegalAddress(u64),
    MisalignedAddress(u64),
    Assert,
    /// A trap, a stack overflow, or threads that wait for each other for ever.
    Aborted(&'static str),
}

/// The global memory that a kernel may touch.
pub trait GlobalMemory {
    /// The host location of `size` bytes at `address`, valid until the kernel ends.
    fn resolve(&mut self, address: u64, size: usize) -> Option<*mut u8>;
}
