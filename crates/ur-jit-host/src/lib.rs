//! The host target: from a function that runs one work-item to an object file that runs groups.
//!
//! 1. `item` and `lower` build in what the variant assumes, and define the placeholders.
//! 2. `plan` chooses a *chunk* of work-items to run in the lanes of a vector; `shape` and `flow`
//!    find how values and control differ between them; `widen` writes the chunk's function.
//! 3. `regions` cuts that function at barriers.
//! 4. `entry` wraps the regions in loops over chunks and groups.
//!
//! `steps` runs these, and cleans up between them with LLVM's `passes`.

mod address;
mod arithmetic;
mod collective;
mod cost;
mod effort;
mod entry;
mod flow;
mod indices;
mod inputs;
mod ir;
mod item;
mod loops;
mod lower;
mod masks;
mod passes;
mod plan;
mod private;
mod records;
mod regions;
mod regroup;
mod shape;
mod steps;
mod tally;
mod target;
mod widen;

use anyhow::{Context, Result, ensure};
use llvm_sys::prelude::LLVMModuleRef;
use ur_jit_variant::{DEFAULT_SUB_GROUP_SIZE, SUB_GROUP_SIZES, Variant};
use ur_spirv::Kernel;

use collective::SUB_GROUP;
use effort::Effort;
use entry::{Entry, Walk};
use inputs::Known;
use ir::Module;
use item::Item;
use lower::Lowering;
use passes::{FLATTEN, SIMPLIFY_HOT_ITEM, SIMPLIFY_ITEM, SPECIALISE};
use steps::{Chunk, Compiler};
use target::Target;

/// One compiled kernel.
pub struct Compiled {
    /// A position-independent relocatable object that exports `ur_cpu_kernel_jit`.
    pub object: Vec<u8>,
    pub sub_group_size: u32,
    /// The code gives each group other work-items than its own.
    pub regroups: bool,
    /// A thread must open and close its tallies, by calls that run no group.
    pub tallies: bool,
    /// Values of [`Variant::chunk`] that may prove faster.
    pub rivals: Vec<[usize; 2]>,
    /// How the kernel was vectorised, or why it was not.
    pub log: String,
}

/// Compiles a module in the form that `ur-spirv` documents. `link_maths` must define the maths
/// functions that the module then still only declares.
///
/// # Safety
///
/// `module` must be valid, and nothing else may use its context during the call. LLVM's target
/// for this processor must have been initialised.
pub unsafe fn compile(
    module: LLVMModuleRef,
    kernel: &Kernel,
    variant: &Variant,
    link_maths: &dyn Fn() -> Result<()>,
) -> Result<Compiled> {
    let sub_group_size = kernel.required_sub_group_size.unwrap_or(DEFAULT_SUB_GROUP_SIZE);
    ensure!(
        SUB_GROUP_SIZES.contains(&sub_group_size),
        "it requires sub-groups of {sub_group_size}, and this device has {SUB_GROUP_SIZES:?}"
    );
    let (module, target) = (Module(module), Target::new(variant.vectors, Effort::Quick)?);
    target.machine.adopt(module);
    target.machine.run(module, FLATTEN)?;
    let original = module.function("ur.item").context("the module has no work-item function")?;
    arithmetic::fuse(module, original, target.has_fma);
    arithmetic::avoid_zero_divisors(module, original);
    let mut item = Item::wrap(module, original, &variant.facts);
    target.machine.run(module, SPECIALISE)?;
    let wanted = if variant.facts.hot { Effort::Thorough } else { Effort::Quick };
    let known = Known::new(kernel, variant, uses_sub_groups(module).then_some(sub_group_size));
    let effort = Effort::for_function(item.function, known.sub_group_size.is_some())?.min(wanted);
    let known = Known { hot: effort == Effort::Thorough, ..known };
    let target = Target::new(variant.vectors, effort)?;
    let mut compiler = Compiler { module, target, known, variant, effort };

    let across_rows = known.sub_group_size.is_some() && !variant.form.whole_rows;
    let mut lowering = Lowering {
        module,
        item: item.function,
        known: &known,
        sub_group_size,
        across_rows,
        local_bytes: 0,
    };
    lowering.run()?;
    item.assume_unaliased(&variant.facts);
    if effort > Effort::Least {
        compiler.run(SIMPLIFY_ITEM)?;
    }
    if known.hot {
        compiler.run(SIMPLIFY_HOT_ITEM)?;
        compiler.unroll_array_loops(item.function)?;
    }
    compiler.define_maths(item.function, link_maths)?;

    let walk = if across_rows { Walk::AcrossRows } else { compiler.walk(item.function)? };
    let tallies = &tally::collect(&mut lowering, &variant.facts.unaliased);
    if !tallies.is_empty() {
        compiler.run(SPECIALISE)?;
    }
    let (Chunk { function, geometry, streams, remark }, rivals) = compiler.chunk(&item, walk)?;
    let regions = &compiler.regions(&item, function)?;
    let (by_address, local_bytes) = (&item.by_address(), lowering.local_bytes);
    let entry = Entry {
        module,
        known: &compiler.known,
        geometry,
        walk,
        regions,
        local_bytes,
        tallies,
        streams,
        by_address,
    };
    let object = compiler.finish(&entry, kernel)?;
    let code = match variant.chunk {
        Some(_) => "specialised code on trial ",
        None if variant.is_specialised => "specialised code ",
        None => "",
    };
    // Trying code on a few groups would measure mostly the keeping of its tallies.
    let rivals = rivals.iter().filter(|_| tallies.is_empty());
    let rivals = rivals.map(|rival| [rival.columns, rival.rows]).collect();
    let regroups = matches!(walk, Walk::Lines(_));
    Ok(Compiled {
        object,
        sub_group_size,
        regroups,
        tallies: !tallies.is_empty(),
        rivals,
        log: format!("{}: {code}{remark}\n", kernel.name),
    })
}

/// Whether the kernel can tell which work-items share a sub-group.
fn uses_sub_groups(module: Module) -> bool {
    module.functions().into_iter().any(|function| {
        let name = function.name();
        let depends = |operation| !matches!(operation, "max_size" | "count");
        name.strip_prefix(SUB_GROUP).is_some_and(depends) && function.value().is_used()
    })
}
