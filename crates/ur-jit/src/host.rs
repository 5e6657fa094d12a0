//! Hands a module to the host target.

use std::sync::Once;

use anyhow::{Context as _, Result};
use inkwell::OptimizationLevel;
use inkwell::context::Context;
use inkwell::module::Module;
use inkwell::targets::{InitializationConfig, Target, TargetMachine, TargetMachineOptions};
use ur_jit_client::protocol::{Code, Request};
use ur_jit_variant::Variant;

use crate::{llvm, spaces};

pub fn compile(context: &Context, request: &Request, variant: &[u8]) -> Result<Code> {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| Target::initialize_x86(&InitializationConfig::default()));
    let variant = Variant::decode(variant).context("the host variant is malformed")?;
    let module = llvm::parse(context, &request.assembly)?;
    if spaces::QUESTIONS.iter().any(|name| module.get_function(name).is_some()) {
        flatten(&module)?;
        spaces::answer(&module, &request.kernel)?;
    }
    let link_maths = || llvm::link_builtins(&module, llvm::builtins!("host"));
    // Images are inlined with the kernel's own functions, where maths waits until later.
    if request.assembly.contains("@ur_image_") {
        link_maths()?;
    }
    // SAFETY: the module's context is this thread's own, and the target is initialised.
    let compiled = unsafe {
        ur_jit_host::compile(module.as_mut_ptr(), &request.kernel, &variant, &link_maths)
    }?;
    Ok(Code {
        bytes: compiled.object,
        sub_group_size: compiled.sub_group_size,
        regroups: compiled.regroups,
        tallies: compiled.tallies,
        rivals: compiled.rivals,
        log: compiled.log,
        ..Code::default()
    })
}

fn flatten(module: &Module) -> Result<()> {
    let triple = TargetMachine::get_default_triple();
    let options = TargetMachineOptions::new().set_level(OptimizationLevel::None);
    let target = Target::from_triple(&triple).map_err(llvm::failure)?;
    let machine =
        target.create_target_machine_from_options(&triple, options).context("no host target")?;
    llvm::adopt(module, &machine);
    llvm::flatten(module, &machine)
}
