//! The host target: from a function that runs one work-item to an object file that runs groups.
//!
//! 1. `item` and `lower` build in what the variant assumes, and define the placeholders.
//! 2. `plan` chooses a *chunk* of work-items to run in the lanes of a vector; `shape` and `flow`
//!    find how values and control differ between them; `widen` writes the chunk's function.
//! 3. `regions` cuts that function at barriers.
//! 4. `entry` wraps the regions in loops over chunks and groups.
//!
//! LLVM's own passes clean up between the steps.

mod address;
mod arithmetic;
mod collective;
mod cost;
mod entry;
mod flow;
mod indices;
mod inputs;
mod ir;
mod item;
mod loops;
mod lower;
mod masks;
mod plan;
mod private;
mod records;
mod regions;
mod regroup;
mod shape;
mod tally;
mod target;
mod widen;

use anyhow::{Context, Result, ensure};
use llvm_sys::prelude::LLVMModuleRef;
use ur_jit_variant::{DEFAULT_SUB_GROUP_SIZE, SUB_GROUP_SIZES, Variant, Vectors};
use ur_spirv::Kernel;

use collective::{LaneOp, SUB_GROUP};
use entry::{Entry, Walk};
use inputs::Known;
use ir::{Builder, Function, Module};
use item::Item;
use loops::Loop;
use lower::Lowering;
use plan::Planner;
use regions::Regions;
use shape::{Across, Geometry, Shapes};
use target::Target;

/// The stack that the adapter gives every kernel.
const USUAL_STACK_BYTES: u64 = 8 << 20;

const INLINE: &str = "always-inline,globaldce";
const FLATTEN: &str = "function(sroa),always-inline,globaldce,function(sroa)";
const SPECIALISE: &str = "always-inline,globaldce,function(sroa,early-cse,simplifycfg,adce)";
const SIMPLIFY_ITEM: &str = "function(early-cse<memssa>,instcombine<no-verify-fixpoint>,simplifycfg,\
    loop-mssa(loop-instsimplify,loop-rotate,licm),loop(indvars,loop-deletion,loop-unroll-full),sroa,\
    gvn,memcpyopt,dse,instcombine<no-verify-fixpoint>,simplifycfg,adce)";
const SIMPLIFY_HOT_ITEM: &str = "function(correlated-propagation,\
    loop-mssa(licm,simple-loop-unswitch<nontrivial>),simplifycfg,loop(indvars,loop-deletion,loop-unroll-full),\
    sroa,early-cse<memssa>,instcombine<no-verify-fixpoint>,simplifycfg,adce)";
const UNROLL_FULLY: &str = "function(loop(loop-unroll-full),sroa,gvn,\
    instcombine<no-verify-fixpoint>,simplifycfg,adce)";
const UNROLL: &str = "function(loop-unroll<no-partial;no-runtime;no-peeling>,\
    instcombine<no-verify-fixpoint>,early-cse,simplifycfg)";
const SIMPLIFY_MATHS: &str =
    "always-inline,globaldce,function(sroa,early-cse,instsimplify,simplifycfg)";
const SIMPLIFY_IDS: &str = "function(early-cse,instcombine<no-verify-fixpoint>)";
const SCALARISE: &str = "function(scalarizer,early-cse,adce)";
/// The form that `flow` and `shape` need.
const STRUCTURE: &str = "function(lower-switch,mergereturn,fix-irreducible,loop-simplify,lcssa)";
const SIMPLIFY_CHUNK: &str = "function(mem2reg,adce,early-cse,instsimplify,simplifycfg)";
const FINISH: &str = "function(sroa,early-cse<memssa>,instcombine<no-verify-fixpoint>,simplifycfg,\
    sink,loop-mssa(licm),adce),globaldce";
const FINISH_HOT: &str = "function(sroa,early-cse<memssa>,instcombine<no-verify-fixpoint>,simplifycfg,\
    jump-threading,correlated-propagation,loop-mssa(licm,simple-loop-unswitch),\
    loop(indvars,loop-deletion,loop-unroll-full),sroa,gvn,correlated-propagation,\
    instcombine<no-verify-fixpoint>,simplifycfg,sink,loop-mssa(licm),dse,adce,infer-alignment),globaldce";

const VECTORISE_LOOPS: &str =
    "function(loop-vectorize,instcombine<no-verify-fixpoint>,simplifycfg)";

/// How deep a nest of loops over private arrays is unrolled.
const UNROLLED_DEPTH: usize = 3;

/// One compiled kernel.
pub struct Compiled {
    /// A position-independent relocatable object that exports `ur_cpu_kernel_jit`.
    pub object: Vec<u8>,
    pub sub_group_size: u32,
    /// The code gives each group other work-items than its own.
    pub regroups: bool,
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
    let (module, target) = (Module(module), Target::new(variant.vectors, variant.facts.hot)?);
    target.machine.adopt(module);
    target.machine.run(module, FLATTEN)?;
    let original = module.function("ur.item").context("the module has no work-item function")?;
    arithmetic::fuse(module, original, target.has_fma);
    arithmetic::avoid_zero_divisors(module, original);
    let mut item = Item::wrap(module, original, &variant.facts);
    target.machine.run(module, SPECIALISE)?;
    let known = Known::new(kernel, variant, uses_sub_groups(module).then_some(sub_group_size));
    let mut compiler = Compiler { module, target, known, variant };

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
    compiler.run(SIMPLIFY_ITEM)?;
    if known.hot {
        compiler.run(SIMPLIFY_HOT_ITEM)?;
        compiler.unroll_array_loops(item.function)?;
    }
    compiler.define_maths(item.function, link_maths)?;

    let walk = if across_rows { Walk::AcrossRows } else { compiler.walk(item.function)? };
    let tallies = &tally::collect(&mut lowering, &variant.facts.unaliased);
    let Chunk { function, geometry, streams, remark } = compiler.chunk(&item, walk)?;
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
    let code = if known.hot { "specialised code " } else { "" };
    let regroups = matches!(walk, Walk::Lines(_));
    Ok(Compiled {
        object,
        sub_group_size,
        regroups,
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

/// The function that runs one chunk.
struct Chunk {
    function: Function,
    geometry: Geometry,
    /// Some of its stores may bypass the cache.
    streams: bool,
    /// For the build log.
    remark: String,
}

struct Compiler<'a> {
    module: Module,
    target: Target,
    known: Known,
    variant: &'a Variant,
}

impl Compiler<'_> {
    fn run(&self, passes: &str) -> Result<()> {
        self.target.machine.run(self.module, passes)
    }

    /// The shapes of a work-item's values in the plainest chunk.
    fn usual_shapes(&self, item: Function) -> Result<Shapes> {
        Shapes::new(self.module, item, Across::Lanes(Geometry::row(self.target.lanes())))
    }

    fn unroll_array_loops(&self, item: Function) -> Result<()> {
        for _ in (0..UNROLLED_DEPTH).take_while(|_| !private::variables(item).is_empty()) {
            self.run(STRUCTURE)?;
            if !loops::mark_array_loops(self.module, &self.usual_shapes(item)?) {
                break;
            }
            self.run(UNROLL_FULLY)?;
        }
        Ok(())
    }

    /// Maths is inlined only now, so that the optimiser saw each call as one pure instruction.
    fn define_maths(&self, item: Function, link_maths: &dyn Fn() -> Result<()>) -> Result<()> {
        let is_maths = |function: &Function| {
            function.is_pure() && function.name().starts_with("ur.") && function.value().is_used()
        };
        if !self.module.functions().iter().any(is_maths) {
            return Ok(());
        }
        link_maths()?;
        for function in self.module.functions() {
            if function != item && !function.is_declaration() && !function.has("noinline") {
                function.with(&["alwaysinline"]).make_internal();
            }
        }
        self.run(SIMPLIFY_MATHS)
    }

    fn walk(&mut self, item: Function) -> Result<Walk> {
        if self.known.hot && self.variant.vectors != Vectors::Off {
            self.run(STRUCTURE)?;
            if let Some(dimension) =
                regroup::better_dimension(self.module, item, &self.known, &self.target)?
                && let Some(regrouped) = regroup::apply(self.module, &mut self.known, dimension)
            {
                self.run(SIMPLIFY_IDS)?;
                return Ok(Walk::Lines(regrouped));
            }
        }
        Ok(plan::walk(self.module, item, &self.known))
    }

    fn chunk(&self, item: &Item, walk: Walk) -> Result<Chunk> {
        private::drop_hints(self.module);
        self.run(STRUCTURE)?;
        // Tidying would hide such loops from LLVM's vectoriser.
        let prefers_own_loops = self.known.hot && {
            let shapes = self.usual_shapes(item.function)?;
            Loop::all(&shapes).any(|each| each.is_vectorisable(self.module, &shapes))
                && self.plan(item, walk).is_err()
        };
        if !prefers_own_loops {
            self.tidy_addresses(item)?;
        }
        match self.plan(item, walk) {
            Ok(geometry) => self.vectorise(item, geometry),
            Err(reason) if self.known.sub_group_size.is_some() => {
                Err(reason.context("it uses sub-groups, but cannot be vectorised"))
            }
            Err(reason) => {
                for (call, op) in LaneOp::calls(self.module).collect::<Vec<_>>() {
                    op.alone(&Builder::before(self.module, call), call)
                        .inspect(|value| call.replace_uses(*value));
                    call.erase();
                }
                private::unlock_local_atomics(self.module, item.function);
                let remark = format!("is not vectorised, because {reason}");
                Ok(Chunk {
                    function: item.function,
                    geometry: Geometry::SCALAR,
                    streams: false,
                    remark,
                })
            }
        }
    }

    /// Rewrites addresses in the ways that help the vectoriser, and that LLVM would undo.
    fn tidy_addresses(&self, item: &Item) -> Result<()> {
        let (module, shapes) = (self.module, || self.usual_shapes(item.function));
        if self.known.hot && records::mark_row_loops(module, &shapes()?) {
            self.run(&format!("{UNROLL},{STRUCTURE}"))?;
        }
        let neighbours = Geometry { columns: 2, rows: if self.known.hot { 2 } else { 1 } };
        indices::widen(module, &Shapes::new(module, item.function, Across::Lanes(neighbours))?);
        if self.known.hot {
            indices::narrow_comparisons(module, &shapes()?, &self.known);
            self.run("function(early-cse)")?;
            records::join(module, &shapes()?);
        }
        records::pack(module, item.function);
        Ok(())
    }

    /// The error is the reason not to vectorise.
    fn plan(&self, item: &Item, walk: Walk) -> Result<Geometry> {
        let Self { module, ref target, ref known, variant } = *self;
        widen::check(item.function)?;
        Planner { module, item: item.function, known, target, variant, walk }.geometry()
    }

    fn vectorise(&self, item: &Item, geometry: Geometry) -> Result<Chunk> {
        let Self { module, ref target, ref known, .. } = *self;
        self.run(&format!("{SCALARISE},{STRUCTURE}"))?;
        private::replicate_variables(module, item.function, known, geometry.lanes());
        let shapes = Shapes::new(module, item.function, Across::Lanes(geometry))?;
        let function = module.add_function("chunk", item.function.value().global_type());
        item.annotate(function);
        let streams =
            widen::widen(module, [item.function, function], &shapes, geometry, known, target);
        module.verify()?;
        item.function.delete();
        private::unlock_local_atomics(module, function);
        self.run(SIMPLIFY_CHUNK)?;
        let remark = format!("runs {} work-items at a time", geometry.lanes());
        Ok(Chunk { function, geometry, streams, remark })
    }

    fn regions(&self, item: &Item, chunk: Function) -> Result<Regions> {
        let regions = if regions::barriers(self.module).is_empty() {
            Regions { functions: vec![chunk], ..Regions::default() }
        } else {
            self.run(STRUCTURE)?;
            regions::split(self.module, chunk, &self.known)?
        };
        for &function in &regions.functions {
            item.annotate(function);
            function.with(&["alwaysinline"]).make_internal();
        }
        Ok(regions)
    }

    fn finish(&self, entry: &Entry, kernel: &Kernel) -> Result<Vec<u8>> {
        let function = entry.build(|| self.run(INLINE))?;
        self.target.configure(function);
        let sizes =
            private::variables(function).into_iter().map(|v| private::size_of(self.module, v));
        // Spilled registers and the C library need room too.
        let stack_bytes = sizes.fold(1 << 20, u64::saturating_add);
        let extra_stack = if stack_bytes > USUAL_STACK_BYTES { stack_bytes } else { 0 };
        entry.describe(function, extra_stack, kernel.required_work_group_size);
        arithmetic::avoid_overflowing_quotients(self.module, function);
        self.run(if self.known.hot { FINISH_HOT } else { FINISH })?;
        if self.known.hot
            && entry.geometry == Geometry::SCALAR
            && self.variant.vectors != Vectors::Off
        {
            self.run(VECTORISE_LOOPS)?;
        }
        if !self.target.has_cheap_masks {
            masks::stretch(self.module, function, self.target.vector_bits);
            self.run("function(adce)")?;
        }
        self.module.verify()?;
        self.target.machine.object(self.module)
    }
}
