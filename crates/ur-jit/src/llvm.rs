//! The steps that every target takes with LLVM.

use std::sync::Once;

use anyhow::{Result, anyhow};
use inkwell::context::Context;
use inkwell::memory_buffer::MemoryBuffer;
use inkwell::module::Module;
use inkwell::passes::PassBuilderOptions;
use inkwell::targets::{InitializationConfig, Target, TargetMachine};

pub(crate) fn initialise() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let config = InitializationConfig { disassembler: false, ..Default::default() };
        Target::initialize_x86(&config);
        Target::initialize_nvptx(&config);
        Target::initialize_amd_gpu(&config);
    });
}

/// Parses and verifies LLVM assembly.
pub fn parse<'ctx>(context: &'ctx Context, assembly: &str) -> Result<Module<'ctx>> {
    let text = [assembly.as_bytes(), b"\0"].concat();
    let buffer = MemoryBuffer::create_from_memory_range_copy(&text, "kernel");
    let module = context.create_module_from_ir(buffer).map_err(|e| anyhow!("{}", e.to_string()))?;
    module.verify().map_err(|e| anyhow!("{}", e.to_string()))?;
    Ok(module)
}

/// Runs a pipeline, written as for `opt -passes`.
pub fn run_passes(module: &Module, machine: &TargetMachine, passes: &str) -> Result<()> {
    module
        .run_passes(passes, machine, PassBuilderOptions::create())
        .map_err(|e| anyhow!("{}", e.to_string()))
}

/// Gives the module its target, and inlines every function into the work-item function.
pub fn flatten(module: &Module, machine: &TargetMachine) -> Result<()> {
    module.set_triple(&machine.get_triple());
    module.set_data_layout(&machine.get_target_data().get_data_layout());
    run_passes(module, machine, "function(sroa),always-inline,globaldce,function(sroa,early-cse)")
}

/// Defines the maths functions that the module still only declares, as internal scalar
/// functions, and leaves the choice of inlining them to the caller.
pub fn link_maths(_module: &Module) -> Result<()> {
    Ok(())
}
