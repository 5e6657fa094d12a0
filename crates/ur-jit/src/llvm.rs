//! The steps that every target takes with LLVM.

use std::ffi::CStr;

use anyhow::{Result, anyhow, ensure};
use inkwell::context::Context;
use inkwell::llvm_sys::bit_reader::LLVMGetBitcodeModuleInContext2;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::ir_reader::LLVMParseIRInContext2;
use inkwell::llvm_sys::linker::LLVMLinkModules2;
use inkwell::llvm_sys::prelude::LLVMValueRef;
use inkwell::memory_buffer::MemoryBuffer;
use inkwell::module::{Linkage, Module};
use inkwell::passes::PassBuilderOptions;
use inkwell::support::LLVMString;
use inkwell::targets::TargetMachine;
use inkwell::values::{AsValueRef, BasicValueEnum, InstructionValue};

/// The bitcode that `build.rs` made for a target.
macro_rules! builtins {
    ($target:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $target, ".bc"))
    };
}
pub(crate) use builtins;

pub fn failure(message: LLVMString) -> anyhow::Error {
    anyhow!("{}", message.to_string_lossy().trim())
}

/// Parses and verifies LLVM assembly.
pub fn parse<'ctx>(context: &'ctx Context, assembly: &str) -> Result<Module<'ctx>> {
    let text = [assembly.as_bytes(), b"\0"].concat();
    let buffer = MemoryBuffer::create_from_memory_range_copy(&text, "kernel");
    let (mut module, mut message) = (std::ptr::null_mut(), std::ptr::null_mut());
    // SAFETY: the buffer stays ours, where inkwell's own call leaks it. One output is set, and
    // becomes ours.
    let module = unsafe {
        if LLVMParseIRInContext2(context.raw(), buffer.as_mut_ptr(), &mut module, &mut message) != 0
        {
            let reason = anyhow!("{}", CStr::from_ptr(message).to_string_lossy().trim());
            LLVMDisposeMessage(message);
            return Err(reason);
        }
        Module::new(module)
    };
    module.verify().map_err(failure)?;
    Ok(module)
}

/// Runs a pipeline, written as for `opt -passes`.
pub fn run_passes(module: &Module, machine: &TargetMachine, passes: &str) -> Result<()> {
    let options = PassBuilderOptions::create();
    options.set_loop_unrolling(true);
    options.set_loop_vectorization(false);
    options.set_loop_interleaving(false);
    module.run_passes(passes, machine, options).map_err(failure)
}

pub fn adopt(module: &Module, machine: &TargetMachine) {
    module.set_triple(&machine.get_triple());
    module.set_data_layout(&machine.get_target_data().get_data_layout());
}

/// Inlines every function of the front end's.
pub fn flatten(module: &Module, machine: &TargetMachine) -> Result<()> {
    run_passes(module, machine, "function(sroa),always-inline,globaldce,function(sroa,early-cse)")
}

/// inkwell's own method would leave the context with a dangling handler of diagnostics.
pub fn link<'ctx>(module: &Module<'ctx>, other: Module<'ctx>) -> Result<()> {
    let other = std::mem::ManuallyDrop::new(other);
    // SAFETY: the modules share a context, and the link takes the second.
    let failed = unsafe { LLVMLinkModules2(module.as_mut_ptr(), other.as_mut_ptr()) };
    ensure!(failed == 0, "cannot link the entry point");
    Ok(())
}

/// Defines, as internal functions, those in `bitcode` that the module only declares.
pub fn link_builtins(module: &Module, bitcode: &'static [u8]) -> Result<()> {
    // `native_` functions are the accurate ones, unless the target has its own.
    for _ in 0..2 {
        // SAFETY: the bytes live for ever. The library takes the buffer, and the link takes it.
        unsafe {
            let (start, mut library) = (bitcode.as_ptr().cast(), std::ptr::null_mut());
            let buffer =
                LLVMCreateMemoryBufferWithMemoryRange(start, bitcode.len(), c"".as_ptr(), 0);
            let context = LLVMGetModuleContext(module.as_mut_ptr());
            ensure!(
                LLVMGetBitcodeModuleInContext2(context, buffer, &mut library) == 0,
                "no builtins"
            );
            ensure!(
                LLVMLinkModules2(module.as_mut_ptr(), library) == 0,
                "cannot link the builtins"
            );
        }
        if !rename_native(module) {
            break;
        }
    }
    for function in module.get_functions().filter(|f| f.get_linkage() == Linkage::LinkOnceODR) {
        function.set_linkage(Linkage::Internal);
    }
    Ok(())
}

/// Makes calls of undefined `native_` functions call the plain ones. Says whether there were any.
fn rename_native(module: &Module) -> bool {
    let mut found = false;
    for function in module.get_functions().filter(|function| function.count_basic_blocks() == 0) {
        let name = function.get_name().to_string_lossy().into_owned();
        let Some(rest) = name.strip_prefix("ur.native_") else { continue };
        let name = format!("ur.{rest}");
        match module.get_function(&name) {
            Some(plain) => function.replace_all_uses_with(plain),
            None => function.as_global_value().set_name(&name),
        }
        found = true;
    }
    found
}

/// The calls of a function.
pub fn calls<'ctx>(module: &Module<'ctx>, name: &str) -> Vec<InstructionValue<'ctx>> {
    let Some(function) = module.get_function(name) else { return Vec::new() };
    // SAFETY: the function is live, and the front end uses functions only in calls.
    unsafe {
        let some =
            |found: inkwell::llvm_sys::prelude::LLVMUseRef| (!found.is_null()).then_some(found);
        let first = some(LLVMGetFirstUse(function.as_value_ref()));
        let uses = std::iter::successors(first, |&last| some(LLVMGetNextUse(last)));
        uses.map(|found| InstructionValue::new(LLVMGetUser(found))).collect()
    }
}

/// Replaces an instruction by a value of the same type.
pub fn replace(instruction: InstructionValue, value: impl AsValueRef) {
    let (old, new): (LLVMValueRef, _) = (instruction.as_value_ref(), value.as_value_ref());
    // SAFETY: both are live values of one module.
    unsafe { LLVMReplaceAllUsesWith(old, new) };
    instruction.erase_from_basic_block();
}

/// An instruction's operands that are values. A call's last is its callee.
pub fn operands(instruction: InstructionValue) -> Vec<BasicValueEnum> {
    instruction.get_operands().flatten().filter_map(|operand| operand.value()).collect()
}

/// What a constant expression offsets or casts, if that is a pointer.
pub fn constant_base(value: BasicValueEnum) -> Option<BasicValueEnum> {
    // SAFETY: the value is live, and a constant expression has a first operand, which is a value.
    let base = unsafe {
        let expression = LLVMIsAConstantExpr(value.as_value_ref());
        (!expression.is_null()).then(|| BasicValueEnum::new(LLVMGetOperand(expression, 0)))
    };
    base.filter(|base| base.is_pointer_value())
}
