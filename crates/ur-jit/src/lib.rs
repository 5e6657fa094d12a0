//! The compiler's back ends: the front end's LLVM assembly in, machine code or PTX out.

mod gpu;
mod guard;
mod host;
mod llvm;
mod spaces;

use std::ffi::c_void;

use anyhow::Result;
use inkwell::context::Context;
use ur_jit_client::protocol::{Code, Reply, ReplyFn, Request, Target};

/// Compiles one kernel. Any number of threads may call it at once.
pub fn compile(request: Request) -> Reply {
    guard::run(move |context| generate(context, &request))
}

/// Checks that LLVM accepts the front end's assembly.
pub fn verify(assembly: String) -> Result<(), String> {
    guard::run(move |context| llvm::parse(context, &assembly).map(|_| Code::default())).map(drop)
}

fn generate(context: &Context, request: &Request) -> Result<Code> {
    match &request.target {
        Target::Host(variant) => host::compile(context, request, variant),
        Target::Gpu(target) => gpu::compile(context, request, target),
    }
}

/// The library's one export.
///
/// # Safety
///
/// `request` points at `length` bytes, and `reply` may be called with `receiver`.
#[unsafe(export_name = concat!("ur_jit_compile_", env!("CARGO_PKG_VERSION")))]
unsafe extern "C" fn export(
    request: *const u8,
    length: usize,
    reply: ReplyFn,
    receiver: *mut c_void,
) {
    // SAFETY: the caller's promise.
    let request = postcard::from_bytes(unsafe { std::slice::from_raw_parts(request, length) });
    if let Ok(Ok(bytes)) = request.map(|request| postcard::to_stdvec(&compile(request))) {
        // SAFETY: the caller's promise.
        unsafe { reply(receiver, bytes.as_ptr(), bytes.len()) };
    }
}
