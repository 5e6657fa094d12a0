//! The GPU targets. `builtins/gpu` defines the placeholders for both.

mod amdgpu;
mod code_object;
mod entry;
mod nvptx;

use anyhow::{Context as _, Result, bail};
use inkwell::OptimizationLevel;
use inkwell::attributes::{Attribute, AttributeLoc};
use inkwell::context::Context;
use inkwell::module::{Linkage, Module};
use inkwell::targets::{CodeModel, FileType, RelocMode, Target, TargetMachine, TargetTriple};
use inkwell::types::BasicTypeEnum;
use inkwell::values::FunctionValue;
use ur_jit_client::Kernel;
use ur_jit_client::gpu::{Architecture, ENTRY, GpuTarget, Hidden, Indexing};
use ur_jit_client::protocol::{Code, Request};

use crate::llvm;

/// What differs between the two kinds of GPU.
trait Vendor {
    /// Registers the target with LLVM, and gives its triple, processor and features.
    fn machine(&self) -> (&'static str, String, &'static str);
    fn builtins(&self) -> &'static [u8];
    fn convention(&self) -> &'static Convention;
    /// `group` is the most work-items that a group will have, if that must be allowed for.
    fn entry_attributes(&self, group: Option<u32>) -> String;
    /// Reads the front end's assembly into the form that the target needs.
    fn parse<'ctx>(&self, context: &'ctx Context, assembly: &str) -> Result<Module<'ctx>>;
    fn emit(&self, module: &Module, machine: &TargetMachine) -> Result<Vec<u8>>;
}

struct Convention {
    kernel: &'static str,
    /// Parameters in memory are in the constant address space, and private memory has its own.
    has_argument_segment: bool,
    /// Printing goes through a buffer of ours, not through the driver.
    has_message_buffer: bool,
}

pub fn compile(context: &Context, request: &Request, target: &GpuTarget) -> Result<Code> {
    let (kernel, architecture) = (&request.kernel, &target.architecture);
    architecture.check(kernel)?;
    let vendor: &dyn Vendor = match architecture {
        Architecture::Sm(capability) => &nvptx::Nvptx(*capability),
        Architecture::Gfx(processor) => &amdgpu::Amdgpu(processor),
    };
    let machine = machine(vendor, request.options.opt_disable)?;
    let module = vendor.parse(context, &request.assembly)?;
    llvm::adopt(&module, &machine);

    let uses = |name| module.get_function(name).is_some();
    let prints = uses("ur.printf") || uses("ur.assert_fail");
    let hidden = [
        (Hidden::Variables, kernel.uses_variables),
        (Hidden::Range, target.indexing == Indexing::General),
        (Hidden::Dimensions, uses("ur.dimensions")),
        (Hidden::Messages, prints && vendor.convention().has_message_buffer),
    ];
    let hidden: Vec<_> =
        hidden.into_iter().filter_map(|(which, is_used)| is_used.then_some(which)).collect();
    let sub_group_size = kernel.required_sub_group_size.unwrap_or(architecture.sub_group_size());
    let item = module.get_function("ur.item").context("the module has no work-item function")?;
    let entry = entry::Entry { vendor, kernel, target, hidden: &hidden, sub_group_size };
    let entry = llvm::parse(context, &entry.assembly(item))?;
    llvm::adopt(&entry, &machine);
    prepare_for_inlining(context, item);
    pack_printf_arguments(&module, vendor.convention())?;
    llvm::link(&module, entry)?;
    llvm::link_builtins(&module, vendor.builtins())?;
    internalise(&module);
    llvm::flatten(&module, &machine)?;
    supply_hidden(&module, kernel, &hidden)?;

    // On AMD, LLVM drops the copy of an argument only once it sees through the copy's cast. On
    // NVIDIA, inferring spaces first would leave the argument itself read as private memory.
    if vendor.convention().has_argument_segment {
        let passes = "function(infer-address-spaces,instcombine<no-verify-fixpoint>)";
        llvm::run_passes(&module, &machine, passes)?;
    }
    let passes = if request.options.opt_disable { "default<O1>" } else { "default<O3>" };
    llvm::run_passes(&module, &machine, passes)?;
    let is_missing = |function: &FunctionValue| {
        let name = function.get_name().to_bytes();
        function.count_basic_blocks() == 0
            && (name.starts_with(b"ur.") || name.starts_with(b"gpu."))
    };
    if let Some(function) = module.get_functions().find(is_missing) {
        bail!("{:?} is not available on this device", function.get_name());
    }
    let bytes = vendor.emit(&module, &machine)?;
    Ok(Code { bytes, sub_group_size, hidden, ..Code::default() })
}

fn machine(vendor: &dyn Vendor, quick: bool) -> Result<TargetMachine> {
    let (triple, processor, features) = vendor.machine();
    let triple = TargetTriple::create(triple);
    let level = if quick { OptimizationLevel::Less } else { OptimizationLevel::Aggressive };
    let target = Target::from_triple(&triple).map_err(llvm::failure)?;
    let machine = target.create_target_machine(
        &triple,
        &processor,
        features,
        level,
        RelocMode::PIC,
        CodeModel::Default,
    );
    machine.with_context(|| format!("LLVM cannot compile for {processor}"))
}

fn emit(module: &Module, machine: &TargetMachine, kind: FileType) -> Result<Vec<u8>> {
    Ok(machine.write_to_memory_buffer(module, kind).map_err(llvm::failure)?.as_slice().to_vec())
}

/// The entry point makes the copy of an aggregate, so the inliner need not make another.
fn prepare_for_inlining(context: &Context, item: FunctionValue) {
    for index in 0..item.count_params() {
        item.remove_enum_attribute(
            AttributeLoc::Param(index),
            Attribute::get_named_enum_kind_id("byval"),
        );
    }
    let always =
        context.create_enum_attribute(Attribute::get_named_enum_kind_id("alwaysinline"), 0);
    item.add_attribute(AttributeLoc::Function, always);
}

/// Turns each `ur.printf` into `gpu.print`, which takes its arguments in a struct.
fn pack_printf_arguments(module: &Module, convention: &Convention) -> Result<()> {
    let context = module.get_context();
    let (b, int, pointer) =
        (context.create_builder(), context.i32_type(), context.ptr_type(Default::default()));
    for call in llvm::calls(module, "ur.printf") {
        let signature = int.fn_type(&[pointer.into(), pointer.into(), int.into()], false);
        let print = module
            .get_function("gpu.print")
            .unwrap_or_else(|| module.add_function("gpu.print", signature, None));
        let operands = llvm::operands(call);
        let [format, values @ .., _] = &operands[..] else { bail!("a printf has no format") };
        let slot = |ty: BasicTypeEnum<'_>| convention.has_message_buffer && ty == int.into();
        let types: Vec<_> =
            values
                .iter()
                .map(|value| {
                    if slot(value.get_type()) {
                        context.i64_type().into()
                    } else {
                        value.get_type()
                    }
                })
                .collect();
        let ty = context.struct_type(&types, false);
        let function = call.get_parent().and_then(|block| block.get_parent());
        let top =
            function.and_then(|function| function.get_first_basic_block()?.get_first_instruction());
        b.position_before(&top.context("a call lies in a function")?);
        let packed = b.build_alloca(ty, "")?;
        let packed = b.build_pointer_cast(packed, pointer, "")?;
        b.position_before(&call);
        for (index, value) in (0..).zip(values) {
            b.build_store(b.build_struct_gep(ty, packed, index, "")?, *value)?;
        }
        let count = int.const_int(values.len() as u64, false);
        llvm::replace(
            call,
            b.build_call(print, &[(*format).into(), packed.into(), count.into()], "")?,
        );
    }
    Ok(())
}

fn internalise(module: &Module) {
    let functions = module.get_functions().map(FunctionValue::as_global_value);
    for global in functions.chain(module.get_globals()) {
        if !global.is_declaration()
            && global.get_linkage() == Linkage::External
            && global.get_name().to_bytes() != ENTRY.as_bytes()
        {
            global.set_linkage(Linkage::Internal);
        }
    }
}

/// Gives the builtins, now inlined, the entry point's hidden parameters.
fn supply_hidden(module: &Module, kernel: &Kernel, hidden: &[Hidden]) -> Result<()> {
    let entry = module.get_function(ENTRY).context("the entry point is missing")?;
    for (which, parameter) in hidden.iter().zip(entry.get_param_iter().skip(kernel.args.len())) {
        for call in llvm::calls(module, &format!("gpu.{which:?}")) {
            llvm::replace(call, parameter);
        }
    }
    Ok(())
}
