//! Hands a module to the host target.

use anyhow::{Context, Result};
use inkwell::module::Module;
use ur_jit_client::Kernel;
use ur_jit_client::protocol::Code;
use ur_jit_variant::Variant;

use crate::llvm;

pub fn compile(module: &Module, kernel: &Kernel, variant: &[u8]) -> Result<Code> {
    let variant = Variant::decode(variant).context("the host variant is malformed")?;
    let link_maths = || llvm::link_maths(module);
    // SAFETY: the module's context is this thread's own, and the caller initialised the targets.
    let compiled =
        unsafe { ur_jit_host::compile(module.as_mut_ptr(), kernel, &variant, &link_maths) }?;
    Ok(Code {
        bytes: compiled.object,
        sub_group_size: compiled.sub_group_size,
        log: compiled.log,
        ..Code::default()
    })
}
