//! The compiler's front end. It reads kernel SPIR-V, links modules, describes their kernels,
//! and translates one kernel at a time to LLVM assembly.
//!
//! [`Module::parse`] finds a module's parts. [`Linked::new`] gives meaning to each module's
//! declarations (`unit`), places the variables (`globals`) and translates every function that a
//! kernel reaches (`translate`). `PLACEHOLDERS.md` describes the result.

#![forbid(unsafe_code)]

#[macro_use]
mod error;
#[macro_use]
mod emit;
mod binary;
mod constant;
mod decorations;
mod format;
mod globals;
mod interface;
mod kernel;
pub mod limits;
mod link;
mod module;
pub mod sampler;
mod translate;
mod types;
mod unit;

pub use binary::is_spirv;
pub use error::{Error, ErrorKind, Result};
pub use interface::{Arg, ArgKind, Kernel, Variable};
pub use link::{FloatRules, Linked};
pub use module::{Module, Specialised};
