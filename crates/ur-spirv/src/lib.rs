//! The compiler's front end. It reads kernel SPIR-V, links modules, describes their kernels,
//! and translates one kernel at a time to LLVM assembly.

mod error;
mod interface;

pub use error::{Error, ErrorKind, Result};
pub use interface::{Arg, ArgKind, Kernel, Variable};
