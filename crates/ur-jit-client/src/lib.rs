//! SPIR-V programs for adapters.
//!
//! A [`Program`] is a set of modules; building it gives an [`Executable`], which describes
//! its kernels and compiles each one when first asked. Only that last step needs LLVM, which
//! lives in `libur_jit.so.0` and is opened on the first miss in the disk cache.

pub mod gpu;
mod options;
mod program;
pub mod protocol;

pub use options::Options;
pub use program::{Executable, Program, compiler_available};
pub use protocol::{Code, Target};
pub use ur_spirv::{Arg, ArgKind, Error, ErrorKind, Kernel, Result, Variable};
