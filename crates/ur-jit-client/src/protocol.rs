//! What crosses between an adapter and `libur_jit`: a request and its reply, in postcard.

use std::ffi::c_void;

use serde::{Deserialize, Serialize};

use crate::gpu::{GpuTarget, Hidden};
use crate::{Kernel, Options};

/// The library's one export, a [`CompileFn`]. Its name changes with each release, because
/// the front end in an adapter and the library must come from the same one.
pub const COMPILE_SYMBOL: &str = concat!("ur_jit_compile_", env!("CARGO_PKG_VERSION"));

/// Receives an encoded [`Reply`].
pub type ReplyFn = unsafe extern "C" fn(receiver: *mut c_void, reply: *const u8, length: usize);

/// Compiles an encoded [`Request`], and calls `reply` once before it returns.
pub type CompileFn =
    unsafe extern "C" fn(request: *const u8, length: usize, reply: ReplyFn, receiver: *mut c_void);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Target {
    /// The code is a relocatable ELF object in the ABI of `ur_native_cpu.h`.
    /// The bytes are an encoded variant, which only the host back end reads.
    Host(Vec<u8>),
    Gpu(GpuTarget),
}

/// One kernel to compile. With the library's identity, it is the whole cache key.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    pub target: Target,
    pub options: Options,
    pub kernel: Kernel,
    /// The front end's LLVM assembly.
    pub assembly: String,
}

/// One compiled kernel.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Code {
    pub bytes: Vec<u8>,
    pub sub_group_size: u32,
    /// Host code gives each group other work-items than its own, so it must run a whole launch.
    pub regroups: bool,
    /// Host code collects atomic updates, and is to be told when a thread starts and ends.
    pub tallies: bool,
    /// Other chunks with which host code may prove faster.
    pub rivals: Vec<[usize; 2]>,
    /// On a GPU, the parameters after the kernel's own.
    pub hidden: Vec<Hidden>,
    /// Remarks for the build log.
    pub log: String,
}

/// The code, or the reason for the build log.
pub type Reply = Result<Code, String>;
