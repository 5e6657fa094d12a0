//! How each value differs between the work-items that run together.

mod rule;

use std::collections::HashMap;

use anyhow::Result;

pub use rule::{Guard, Rule};

use crate::collective::{GROUP_BARRIER, LaneOp};
use crate::flow::{Flow, Waiting};
use crate::inputs::Input;
use crate::ir::{Block, Function, Module, Opcode, Value};
use crate::private::COPIES;

/// The work-items of a chunk: `rows` runs of `columns` neighbours. Both are powers of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Geometry {
    pub columns: usize,
    pub rows: usize,
}

impl Geometry {
    pub const SCALAR: Self = Self::row(1);

    pub const fn row(columns: usize) -> Self {
        Self { columns, rows: 1 }
    }

    pub fn lanes(self) -> usize {
        self.columns * self.rows
    }

    /// Each lane's distance from the first.
    pub fn offsets(self, stride: Stride) -> impl Iterator<Item = i64> {
        (0..self.lanes()).map(move |lane| {
            let (x, y) = ((lane % self.columns) as i64, (lane / self.columns) as i64);
            stride.x.wrapping_mul(x).wrapping_add(stride.y.wrapping_mul(y))
        })
    }

    /// The least and greatest of those distances, without wrapping.
    pub fn span(self, stride: Stride) -> (i128, i128) {
        let x = i128::from(stride.x) * (self.columns as i128 - 1);
        let y = i128::from(stride.y) * (self.rows as i128 - 1);
        (x.min(0) + y.min(0), x.max(0) + y.max(0))
    }

    fn stride(self, x: i64, y: i64) -> Stride {
        Stride { x: if self.columns > 1 { x } else { 0 }, y: if self.rows > 1 { y } else { 0 } }
    }
}

/// The step from one column to the next, and from one row to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stride {
    pub x: i64,
    pub y: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The same in every active lane.
    Uniform,
    /// A base plus a constant offset for each lane. If `guarded`, that holds only when a
    /// condition does at run time, such as that an index does not wrap within the chunk.
    Affine {
        stride: Stride,
        guarded: bool,
    },
    Varying,
}

impl Shape {
    fn affine(stride: Stride, guarded: bool) -> Self {
        if stride == Stride::default() && !guarded {
            Self::Uniform
        } else {
            Self::Affine { stride, guarded }
        }
    }

    pub fn stride(self) -> Option<Stride> {
        match self {
            Self::Uniform => Some(Stride::default()),
            Self::Affine { stride, .. } => Some(stride),
            Self::Varying => None,
        }
    }

    pub fn is_guarded(self) -> bool {
        matches!(self, Self::Affine { guarded: true, .. })
    }

    /// The best shape that covers both.
    fn meet(self, other: Self) -> Self {
        match self.stride() {
            Some(stride) if other.stride() == Some(stride) => {
                Self::affine(stride, self.is_guarded() || other.is_guarded())
            }
            _ => Self::Varying,
        }
    }
}

/// What is being compared.
#[derive(Clone, Copy)]
pub enum Across {
    /// The lanes of one chunk, in a work-item function.
    Lanes(Geometry),
    /// The chunks of one group, in a chunk function. No value is affine.
    Chunks,
}

/// The shapes of a function's values, and the divergence that follows from them.
pub struct Shapes {
    module: Module,
    across: Across,
    /// The dimension along which a chunk's columns lie.
    dimension: usize,
    shapes: HashMap<Value, Shape>,
    pub flow: Flow,
    pub waiting: Waiting,
}

impl Shapes {
    /// Values that leave a loop must do so through phis (LCSSA form).
    pub fn new(module: Module, function: Function, across: Across) -> Result<Self> {
        Self::find(module, function, across, 0)
    }

    /// The shapes as they would be if a row lay along another dimension.
    pub fn along(
        module: Module,
        function: Function,
        row: Geometry,
        dimension: usize,
    ) -> Result<Self> {
        Self::find(module, function, Across::Lanes(row), dimension)
    }

    fn find(module: Module, function: Function, across: Across, dimension: usize) -> Result<Self> {
        let flow = Flow::new(function)?;
        let waiting = flow.waiting(0, |_| false);
        let mut this = Self { module, across, dimension, shapes: HashMap::new(), flow, waiting };
        let blocks: Vec<(usize, Block)> = this.flow.blocks().collect();
        let nodes: HashMap<Block, usize> =
            blocks.iter().map(|&(node, block)| (block, node)).collect();
        loop {
            let mut changed = false;
            for &(node, block) in &blocks {
                for instruction in block.instructions() {
                    let shape = match instruction.is(Opcode::LLVMPHI) {
                        true => this.of_phi(instruction, node, &nodes),
                        false => this.infer(instruction),
                    };
                    let old = this.shapes.get(&instruction).copied();
                    let new = old.map_or(shape, |old| old.meet(shape));
                    changed |= this.shapes.insert(instruction, new) != Some(new);
                }
            }
            if !changed {
                return Ok(this);
            }
            this.waiting = this.flow.waiting(0, |block| this.diverges(block));
        }
    }

    pub fn of(&self, value: Value) -> Shape {
        self.shapes.get(&value).copied().unwrap_or(Shape::Uniform)
    }

    pub fn is_uniform(&self, value: Value) -> bool {
        self.of(value) == Shape::Uniform
    }

    pub fn diverges(&self, block: Block) -> bool {
        block.condition().is_some_and(|condition| !self.is_uniform(condition))
    }

    fn of_phi(&self, phi: Value, node: usize, nodes: &HashMap<Block, usize>) -> Shape {
        let of_edge = |(value, from): (Value, Block)| {
            if self.waiting.joins(*nodes.get(&from)?, node) {
                return Some(Shape::Varying);
            }
            // What comes round a loop has no shape yet on the first pass.
            (value.opcode().is_none() || self.shapes.contains_key(&value)).then(|| self.of(value))
        };
        phi.incoming().filter_map(of_edge).reduce(Shape::meet).unwrap_or(Shape::Uniform)
    }

    fn infer(&self, instruction: Value) -> Shape {
        let source = match self.across {
            Across::Lanes(geometry) => self.source_in_lanes(instruction, geometry),
            Across::Chunks => source_in_chunks(instruction),
        };
        if let Some(shape) = source {
            return shape;
        }
        if instruction.operands().all(|operand| self.is_uniform(operand)) {
            return if is_repeatable(instruction) { Shape::Uniform } else { Shape::Varying };
        }
        self.rule(instruction).map_or(Shape::Varying, |rule| {
            let inherited = instruction.operands().any(|operand| self.of(operand).is_guarded());
            Shape::affine(rule.stride, inherited || rule.guard != Guard::None)
        })
    }

    /// How an instruction keeps its affine operands affine, if it does.
    pub fn rule(&self, instruction: Value) -> Option<Rule> {
        let Across::Lanes(geometry) = self.across else { return None };
        rule::find(self.module, geometry, instruction, |value| self.of(value))
    }

    fn source_in_lanes(&self, instruction: Value, geometry: Geometry) -> Option<Shape> {
        if let Some(input) = Input::of(instruction) {
            let (x, y) = match input {
                Input::GlobalId(d) | Input::LocalId(d) if d == self.dimension => (1, 0),
                Input::LinearId => (1, 0),
                Input::GlobalId(1) | Input::LocalId(1) => (0, 1),
                Input::Lane => (1, geometry.columns as i64),
                _ => (0, 0),
            };
            return Some(Shape::affine(geometry.stride(x, y), false));
        }
        if instruction.is(Opcode::LLVMAlloca) && !instruction.name().starts_with(COPIES) {
            // While planning, a variable stands for the interleaved copies that it will become.
            return Some(Shape::affine(geometry.stride(4, 4 * geometry.columns as i64), false));
        }
        let is_uniform = match LaneOp::of(instruction)? {
            LaneOp::Barrier | LaneOp::Ballot | LaneOp::Reduce(_) => true,
            LaneOp::Shuffle => {
                instruction.operands().take(2).any(|operand| self.is_uniform(operand))
            }
            LaneOp::Inclusive(_) | LaneOp::Exclusive(_) => false,
        };
        Some(if is_uniform { Shape::Uniform } else { Shape::Varying })
    }
}

fn source_in_chunks(instruction: Value) -> Option<Shape> {
    let differs = match instruction.opcode()? {
        Opcode::LLVMAlloca => true,
        Opcode::LLVMLoad => !instruction.is_plain_access(),
        _ => Input::of(instruction)?.differs_between_chunks(),
    };
    differs.then_some(Shape::Varying)
}

/// Whether doing it once is as good as doing it in each lane with the same operands.
fn is_repeatable(instruction: Value) -> bool {
    match instruction.opcode() {
        Some(Opcode::LLVMAtomicRMW | Opcode::LLVMAtomicCmpXchg) => false,
        Some(Opcode::LLVMCall) => instruction.callee().is_some_and(|callee| {
            let name = callee.name();
            callee.is_pure() || name == GROUP_BARRIER || name.starts_with("llvm.mem")
        }),
        _ => true,
    }
}
