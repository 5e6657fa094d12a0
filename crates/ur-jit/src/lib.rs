//! The compiler's back ends: the front end's LLVM assembly in, machine code or PTX out.

mod host;
pub mod llvm;

use anyhow::{Result, bail};
use inkwell::context::Context;
use ur_jit_client::protocol::{Code, Request, Target};

/// Compiles one kernel on the calling thread.
pub fn compile(request: &Request) -> Result<Code> {
    llvm::initialise();
    let context = Context::create();
    let module = llvm::parse(&context, &request.assembly)?;
    match &request.target {
        Target::Host(variant) => host::compile(&module, &request.kernel, variant),
        Target::Gpu(_) => bail!("this build has no GPU targets"),
    }
}
