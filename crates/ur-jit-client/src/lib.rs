//! SPIR-V programs for adapters.
//!
//! A [`Program`] is a set of modules; building it gives an [`Executable`], which describes
//! its kernels and compiles each one when first asked. Only that last step needs LLVM, which
//! lives in `libur_jit.so.0` and is opened on the first miss in the disk cache.

mod cache;
mod compiler;
mod format;
pub mod gpu;
mod messages;
mod options;
mod program;
pub mod protocol;
mod saved;

use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

pub use compiler::{compiler_available, load_compiler};
pub use format::Format;
pub use options::Options;
pub use program::{Executable, Program};
pub use protocol::{Code, Target};
pub use ur_spirv::{Arg, ArgKind, Error, ErrorKind, Kernel, Result, Variable};

fn encode(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("our types are plain data")
}

/// Neither the front end nor LLVM can fail an allocation, so they start only with room to finish.
fn check_room(bytes: usize) -> Result<()> {
    if ur_reserve::has_room(bytes) {
        return Ok(());
    }
    let log = format!("the compiler needs {} MiB of address space", bytes.div_ceil(1 << 20));
    Err(Error::new(ErrorKind::OutOfMemory, log))
}

/// The path in an environment variable, if it holds one.
fn path_variable(name: &str) -> Option<PathBuf> {
    let value = std::env::var_os(name)?;
    let path = std::path::Path::new(std::ffi::OsStr::from_bytes(value.as_bytes().trim_ascii()));
    match path.strip_prefix("~") {
        Ok(rest) => Some(std::env::home_dir()?.join(rest)),
        Err(_) => std::path::absolute(path).ok(),
    }
}
