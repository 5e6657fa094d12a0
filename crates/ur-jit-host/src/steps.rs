//! The steps of a compilation, each with the passes that clean up after it.

use anyhow::{Result, anyhow};
use ur_jit_variant::{Variant, Vectors};
use ur_spirv::Kernel;

use crate::collective::LaneOp;
use crate::effort::{self, Effort};
use crate::entry::{Entry, Walk};
use crate::inputs::Known;
use crate::ir::{Builder, Function, Module};
use crate::item::Item;
use crate::loops::Loop;
use crate::passes::*;
use crate::plan::{Plan, Planner};
use crate::regions::Regions;
use crate::shape::{Across, Geometry, Shapes};
use crate::target::Target;
use crate::{arithmetic, indices, loops, masks, plan, private, records, regions, regroup, widen};

/// The stack that the adapter gives every kernel.
const USUAL_STACK_BYTES: u64 = 8 << 20;

/// How deep a nest of loops over private arrays is unrolled.
const UNROLLED_DEPTH: usize = 3;

/// The function that runs one chunk.
pub struct Chunk {
    pub function: Function,
    pub geometry: Geometry,
    /// Some of its stores may bypass the cache.
    pub streams: bool,
    /// For the build log.
    pub remark: String,
}

pub struct Compiler<'a> {
    pub module: Module,
    pub target: Target,
    pub known: Known,
    pub variant: &'a Variant,
    pub effort: Effort,
}

impl Compiler<'_> {
    pub fn run(&self, passes: &str) -> Result<()> {
        self.target.machine.run(self.module, passes)
    }

    /// The shapes of a work-item's values in the plainest chunk.
    fn usual_shapes(&self, item: Function) -> Result<Shapes> {
        Shapes::new(self.module, item, Across::Lanes(Geometry::row(self.target.lanes())))
    }

    pub fn unroll_array_loops(&self, item: Function) -> Result<()> {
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
    pub fn define_maths(&self, item: Function, link_maths: &dyn Fn() -> Result<()>) -> Result<()> {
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

    pub fn walk(&mut self, item: Function) -> Result<Walk> {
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

    /// Also returns the geometries that are worth trying in its place.
    pub fn chunk(&self, item: &Item, walk: Walk) -> Result<(Chunk, Vec<Geometry>)> {
        private::drop_hints(self.module);
        if self.effort <= Effort::Scalar && self.known.sub_group_size.is_none() {
            return Ok((self.one_at_a_time(item, &anyhow!("it is too long")), Vec::new()));
        }
        self.run(STRUCTURE)?;
        // Tidying would hide such loops from LLVM's vectoriser.
        let has_own_loops = self.known.hot && {
            let shapes = self.usual_shapes(item.function)?;
            Loop::all(&shapes).any(|each| each.is_vectorisable(self.module, &shapes))
        };
        let untidy = has_own_loops.then(|| self.plan(item, walk));
        let Plan { geometry, rivals } = match untidy.filter(|plan| plan.geometry.is_err()) {
            Some(plan) => plan,
            None => {
                self.tidy_addresses(item)?;
                self.plan(item, walk)
            }
        };
        let chunk = match geometry {
            Ok(geometry) => self.vectorise(item, geometry)?,
            Err(reason) if self.known.sub_group_size.is_some() => {
                return Err(reason.context("it uses sub-groups, but cannot be vectorised"));
            }
            Err(reason) => self.one_at_a_time(item, &reason),
        };
        Ok((chunk, rivals))
    }

    fn one_at_a_time(&self, item: &Item, reason: &anyhow::Error) -> Chunk {
        for (call, op) in LaneOp::calls(self.module).collect::<Vec<_>>() {
            op.alone(&Builder::before(self.module, call), call)
                .inspect(|value| call.replace_uses(*value));
            call.erase();
        }
        private::unlock_local_atomics(self.module, item.function);
        let remark = format!("is not vectorised, because {reason}");
        Chunk { function: item.function, geometry: Geometry::SCALAR, streams: false, remark }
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

    fn plan(&self, item: &Item, walk: Walk) -> Plan {
        let Self { module, ref target, ref known, variant, .. } = *self;
        Planner { module, item: item.function, known, target, variant, walk }.plan()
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

    pub fn regions(&self, item: &Item, chunk: Function) -> Result<Regions> {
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

    pub fn finish(&self, entry: &Entry, kernel: &Kernel) -> Result<Vec<u8>> {
        let function = entry.build(|| self.run(INLINE))?;
        self.target.configure(function);
        let sizes =
            private::variables(function).into_iter().map(|v| private::size_of(self.module, v));
        // Spilled registers and the C library need room too.
        let stack_bytes = sizes.fold(1 << 20, u64::saturating_add);
        let extra_stack = if stack_bytes > USUAL_STACK_BYTES { stack_bytes } else { 0 };
        entry.describe(function, extra_stack, kernel.required_work_group_size);
        arithmetic::avoid_overflowing_quotients(self.module, function);
        self.run(match self.effort {
            Effort::Thorough => FINISH_HOT,
            Effort::Least => FINISH_LEAST,
            _ => FINISH,
        })?;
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
        effort::divide_long_blocks(self.module, function);
        self.module.verify()?;
        self.target.machine.object(self.module)
    }
}
