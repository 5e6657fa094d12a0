//! The vectoriser: makes a function that runs a chunk from one that runs a work-item.

mod affine;
mod arithmetic;
mod butterfly;
mod control;
mod lanes;
mod layout;
mod memory;
mod repeats;
mod roots;
mod scattered;
mod streams;

use std::collections::HashMap;

use anyhow::{Result, bail};

pub use arithmetic::has_vector_form;
pub use lanes::TEMPORARY;
pub use layout::{Layout, layout};
pub use repeats::repetition;

use crate::collective::LaneOp;
use crate::inputs::{Input, Known};
use crate::ir::{Builder, Function, Module, Opcode, Type, Value};
use crate::shape::{Geometry, Shape, Shapes};
use crate::target::Target;

/// The most scalars that a value differing between lanes may hold.
const MAX_LEAVES: usize = 256;

/// How many instructions may get a second copy for full masks.
const COLD_COPIES: usize = 80;
const HOT_COPIES: usize = 1500;

/// A work-item's value, for a whole chunk.
#[derive(Clone, Default)]
struct Wide {
    /// The first lane's value, unless the shape is varying.
    base: Option<Value>,
    /// Whether a guarded shape holds.
    guard: Option<Value>,
    /// A vector for each scalar in the value, if the shape is varying or guarded.
    leaves: Vec<Value>,
}

impl Wide {
    fn scalar(base: Value) -> Self {
        Self { base: Some(base), ..Self::default() }
    }

    fn varying(leaves: Vec<Value>) -> Self {
        Self { leaves, ..Self::default() }
    }
}

struct Widener<'a> {
    b: Builder,
    module: Module,
    target: &'a Target,
    known: &'a Known,
    geometry: Geometry,
    shapes: &'a Shapes,
    values: HashMap<Value, Wide>,
    /// The lanes that run the current block.
    mask: Value,
    /// True only if that is every lane.
    is_known_full: Value,
    /// Speed is worth longer code.
    is_hot: bool,
    /// The stores that bypass the cache, each if a condition holds.
    streams: HashMap<Value, Value>,
}

/// Says why a function cannot be vectorised.
pub fn check(item: Function) -> Result<()> {
    let is_large = |value: Value| value.ty().leaf_count() > MAX_LEAVES;
    if item.instructions().any(|at| at.operands().chain([at]).any(is_large)) {
        bail!("it handles a value of more than {MAX_LEAVES} scalars");
    }
    Ok(())
}

/// Fills `chunk`, which has the same parameters as `item`. Says whether any store may bypass the
/// cache.
pub fn widen(
    module: Module,
    [item, chunk]: [Function; 2],
    shapes: &Shapes,
    geometry: Geometry,
    known: &Known,
    target: &Target,
) -> bool {
    let (b, lanes) = (Builder::start(module, chunk), geometry.lanes());
    let active = match known.fills(geometry) {
        true => b.i32(geometry.columns as i64),
        false => known.get(&b, Input::Active),
    };
    let columns = module.int(32).ints((0..lanes).map(|lane| (lane % geometry.columns) as i64));
    let mask = b.below(columns, b.splat(active, lanes));
    let is_full = b.equal(active, b.i32(geometry.columns as i64));
    let values =
        item.parameters().into_iter().zip(chunk.parameters().into_iter().map(Wide::scalar));
    let mut widener = Widener {
        b,
        module,
        target,
        known,
        geometry,
        shapes,
        values: values.collect(),
        mask,
        is_known_full: is_full,
        is_hot: known.hot,
        streams: HashMap::new(),
    };
    widener.streams = widener.find_streams(item);
    widener.emit_function(is_full, if known.hot { HOT_COPIES } else { COLD_COPIES });
    !widener.streams.is_empty()
}

impl Widener<'_> {
    fn lanes(&self) -> usize {
        self.geometry.lanes()
    }

    fn vector_types(&self, ty: Type) -> Vec<Type> {
        ty.leaves().into_iter().map(|leaf| leaf.vector(self.lanes())).collect()
    }

    /// The first lane of a value that is not varying.
    fn base(&self, value: Value) -> Value {
        self.values.get(&value).map_or(value, |wide| wide.base.expect("the shape has a base"))
    }

    fn guard(&self, value: Value) -> Value {
        self.values.get(&value).and_then(|wide| wide.guard).unwrap_or(self.b.bool(true))
    }

    /// Every lane of every scalar in a value.
    fn leaves(&self, value: Value) -> Vec<Value> {
        match self.shapes.of(value) {
            Shape::Uniform => {
                let scalars = self.b.leaves(self.base(value));
                scalars.into_iter().map(|scalar| self.b.splat(scalar, self.lanes())).collect()
            }
            Shape::Affine { stride, guarded: false } => vec![self.spread(self.base(value), stride)],
            _ => self.values[&value].leaves.clone(),
        }
    }

    /// Every lane of a scalar.
    fn vector(&self, value: Value) -> Value {
        self.leaves(value)[0]
    }

    /// A mask as an integer with a bit for each lane.
    fn bits(&self, mask: Value) -> Value {
        self.b.bitcast(mask, self.module.int(mask.ty().length() as u32))
    }

    /// Whether the current block is sure to run every lane.
    fn is_full(&self) -> bool {
        self.mask == self.mask.ty().int(1)
    }

    /// The conjunction of two conditions, which stays a constant if it can.
    fn both(&self, first: Value, second: Value) -> Value {
        match [first, second].map(Value::as_int) {
            [Some(-1), _] => second,
            [_, Some(-1)] => first,
            _ => self.b.and(first, second),
        }
    }

    fn any(&self, mask: Value) -> Value {
        if mask == mask.ty().int(1) {
            return self.b.bool(true);
        }
        let bits = self.bits(mask);
        self.b.not(self.b.equal(bits, bits.ty().zero()))
    }

    fn all(&self, mask: Value) -> Value {
        if mask == mask.ty().int(1) {
            return self.b.bool(true);
        }
        let bits = self.bits(mask);
        self.b.equal(bits, bits.ty().int(-1))
    }

    fn emit(&mut self, instruction: Value) {
        let wide = self.widened(instruction);
        self.values.insert(instruction, wide);
    }

    fn widened(&self, instruction: Value) -> Wide {
        if let Some(op) = LaneOp::of(instruction) {
            return self.across_lanes(instruction, op);
        }
        if Input::of(instruction) == Some(Input::Lane) {
            return Wide::scalar(self.b.i32(0));
        }
        let has_uniform_operands =
            instruction.operands().all(|operand| self.shapes.is_uniform(operand));
        match self.shapes.of(instruction) {
            Shape::Varying => Wide::varying(self.varying(instruction)),
            _ if has_uniform_operands => Wide::scalar(
                self.b.copy(instruction, instruction.operands().map(|operand| self.base(operand))),
            ),
            _ => self.affine(instruction),
        }
    }

    fn varying(&self, instruction: Value) -> Vec<Value> {
        let vectorised = match instruction.opcode() {
            Some(Opcode::LLVMLoad) => self.load(instruction),
            Some(Opcode::LLVMStore) => self.store(instruction),
            Some(Opcode::LLVMAtomicRMW) => self.atomic(instruction),
            _ => self.arithmetic(instruction, &|operand| self.leaves(operand)),
        };
        vectorised.unwrap_or_else(|| self.lane_by_lane(instruction))
    }
}
