//! What a work-item's own innermost loops do from one turn to the next.

use crate::address::Address;
use crate::ir::{Block, Builder, Module, Opcode::*, Unroll, Value};
use crate::shape::Shapes;
use crate::{private, widen};

/// The largest array that is worth holding in registers, in bytes.
const SMALL_ARRAY: u64 = 256;
/// The most instructions that a loop over one may become.
const UNROLLED_SIZE: u64 = 1200;
/// About how many instructions a maths function has.
const CALL_SIZE: u64 = 25;
/// The fewest turns that repay running a loop's turns in the lanes of a vector.
pub const LONG_ROW: u64 = 32;
/// How many operations deep a value is followed.
const DEPTH: u32 = 8;

/// A loop with no loop inside.
pub struct Loop {
    /// The header comes first.
    pub blocks: Vec<Block>,
    /// The branch back to the header.
    pub latch: Value,
}

impl Loop {
    pub fn all(shapes: &Shapes) -> impl Iterator<Item = Self> {
        (0..shapes.flow.nodes.len()).filter_map(|index| Self::closed_by(shapes, index))
    }

    /// The loop whose back edge a node stands for.
    pub fn closed_by(shapes: &Shapes, repeat: usize) -> Option<Self> {
        let nodes = &shapes.flow.nodes;
        let header = *nodes[repeat].successors.first().filter(|_| nodes[repeat].block.is_none())?;
        let body = &nodes[header..repeat];
        let latch = body.iter().find(|node| node.successors.contains(&repeat))?.block?.terminator();
        Some(Self { blocks: body.iter().map(|node| node.block).collect::<Option<_>>()?, latch })
    }

    pub fn body(&self) -> impl Iterator<Item = Value> {
        self.blocks.iter().flat_map(|block| block.body())
    }

    /// What each turn adds to an integer or a pointer, unless that varies. It ignores wrapping.
    pub fn step(&self, module: Module, value: Value) -> Option<i64> {
        self.step_within(module, value, DEPTH)
    }

    fn step_within(&self, module: Module, value: Value, depth: u32) -> Option<i64> {
        let Some(opcode) = value.opcode().filter(|_| self.blocks.contains(&value.block())) else {
            return Some(0);
        };
        let step = |value| self.step_within(module, value, depth.checked_sub(1)?);
        let (first, second) = (|| step(value.operand(0)), || value.operand(1));
        match opcode {
            LLVMPHI if value.block() == self.blocks[0] => {
                let next = value.incoming_from(self.latch.block());
                if next.is(LLVMAdd) && next.operand(0) == value {
                    return next.operand(1).as_int();
                }
                let Address { root, terms, offset } = Address::of(module, next);
                (root == value && terms.is_empty()).then_some(offset)
            }
            LLVMSExt | LLVMZExt | LLVMTrunc | LLVMAddrSpaceCast => first(),
            LLVMAdd => first()?.checked_add(step(second())?),
            LLVMOr if value.is_disjoint_or() => first()?.checked_add(step(second())?),
            LLVMMul => first()?.checked_mul(second().as_int()?),
            LLVMShl => first()?.checked_shl(second().as_int()?.try_into().ok()?),
            LLVMGetElementPtr => (module.address_terms(value).1.into_iter())
                .try_fold(first()?, |sum, (index, scale)| {
                    sum.checked_add(step(index)?.checked_mul(scale)?)
                }),
            _ => None,
        }
    }

    /// About how many turns it makes, if it counts between two constants.
    pub fn turns(&self, module: Module) -> Option<u64> {
        let test = self.latch.block().condition().filter(|test| test.is(LLVMICmp))?;
        let (counter, end) = (test.operand(0), test.operand(1).as_int()?);
        let phi = if counter.is(LLVMAdd) { counter.operand(0) } else { counter };
        let start = phi.is(LLVMPHI).then(|| phi.operands().find_map(Value::as_int))??;
        end.checked_sub(start)?.checked_div(self.step(module, phi)?)?.try_into().ok()
    }

    /// Whether an access goes on to the next element at each turn.
    pub fn walks(&self, module: Module, access: Value) -> bool {
        let is_next = |(to, ty)| self.step(module, to) == Some(module.size_of(ty) as i64);
        access.accessed().is_some_and(is_next)
    }

    /// Whether each work-item goes along rows of its own, in turns that LLVM can run side by side.
    pub fn is_vectorisable(&self, module: Module, shapes: &Shapes) -> bool {
        let is_simple = |at: Value| match at.opcode() {
            Some(LLVMLoad | LLVMStore) => {
                at.is_plain_access()
                    && self.walks(module, at)
                    && at.accessed().is_some_and(|(_, ty)| ty.is_scalar())
            }
            Some(LLVMCall) => widen::has_vector_form(at),
            Some(LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem) => false,
            _ => !at.touches_memory(),
        };
        let is_own_row = |at: Value| {
            at.accessed().is_some_and(|(to, _)| {
                let is_far = |stride: crate::shape::Stride| stride.x.unsigned_abs() >= LONG_ROW;
                shapes.of(to).stride().is_none_or(is_far)
            })
        };
        let [block] = self.blocks[..] else { return false };
        let is_long = match self.turns(module) {
            Some(turns) => turns >= LONG_ROW,
            None => Self::all(shapes).count() == 1,
        };
        is_long
            && block.phis().all(|phi| self.step(module, phi).is_some() || self.is_total(phi))
            && self.body().all(is_simple)
            && self.body().any(is_own_row)
    }

    /// Whether a phi gathers integers in a way for which the order does not matter.
    fn is_total(&self, phi: Value) -> bool {
        let next = phi.incoming_from(self.latch.block());
        let is_extreme = ["smin", "smax", "umin", "umax"]
            .iter()
            .any(|name| next.callee_name().starts_with(&format!("llvm.{name}.")));
        phi.users() == [next]
            && next.users().iter().all(|user| user.is(LLVMPHI))
            && (is_extreme || matches!(next.opcode(), Some(LLVMAdd | LLVMAnd | LLVMOr | LLVMXor)))
    }
}

/// Marks the short loops over small private arrays to be unrolled, so that the arrays can become
/// registers or constants. Says whether there are any.
pub fn mark_array_loops(module: Module, shapes: &Shapes) -> bool {
    let is_in_small_array = |access: Value| {
        let Some((pointer, _)) = access.accessed() else { return false };
        let root = |pointer| Address::of(module, pointer).root;
        let mut starts = vec![root(pointer)];
        if starts[0].is(LLVMPHI) {
            starts = starts[0].operands().map(root).collect();
        }
        starts.iter().any(|&at| at.is(LLVMAlloca) && private::size_of(module, at) <= SMALL_ARRAY)
    };
    let is_short = |each: &Loop| {
        let size: u64 = each
            .body()
            .map(|at| if at.is(LLVMCall) && !widen::has_vector_form(at) { CALL_SIZE } else { 1 })
            .sum();
        each.turns(module).is_some_and(|turns| turns.saturating_mul(size) <= UNROLLED_SIZE)
    };
    let loops =
        Loop::all(shapes).filter(|each| is_short(each) && each.body().any(is_in_small_array));
    loops.map(|each| Builder::detached(module).unroll(each.latch, Unroll::Fully)).count() > 0
}
