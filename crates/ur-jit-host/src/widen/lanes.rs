//! Work that involves the order of lanes: collectives, atomics, and whatever has no vector form.

use super::{Wide, Widener};
use crate::collective::{Combine, LaneOp, atomic_result, shift_up};
use crate::ir::{Opcode, Type, Value};
use crate::private;
use crate::shape::Shape;

/// The name of stack slots that hold nothing from one instruction to the next.
pub const TEMPORARY: &str = "temporary";

/// Where one lane's value comes from.
pub(super) enum Source {
    Uniform(Value),
    /// An instruction that is cheaper to repeat than to keep.
    Repeated(Value, Vec<Source>),
    /// A temporary for each leaf of a type.
    Spilled(Type, Vec<Value>),
}

impl Widener<'_> {
    /// How a scalar is kept in a temporary, where each lane must have its own address.
    fn stored_type(&self, scalar: Type) -> Type {
        if scalar.is_int() {
            self.module.int(scalar.bits().next_power_of_two().max(8))
        } else {
            scalar
        }
    }

    fn fit(&self, value: Value, to: Type) -> Value {
        if value.ty() == to { value } else { self.b.resize(value, to.bits(), false) }
    }

    pub(super) fn temporary(&self, vector: Type) -> Value {
        let slot = self.b.variable(self.stored_type(vector.member(0)).vector(self.lanes()));
        slot.set_name(TEMPORARY);
        slot.aligned(64)
    }

    pub(super) fn spill(&self, vector: Value) -> Value {
        let slot = self.temporary(vector.ty());
        self.b.store(self.fit(vector, slot.allocated_type()), slot).aligned(64);
        slot
    }

    pub(super) fn reload(&self, slot: Value, scalar: Type, lane: Value) -> Value {
        let stored = self.stored_type(scalar);
        self.fit(self.b.load(stored, self.b.address(stored, slot, &[lane])), scalar)
    }

    /// Loops over the active lanes in order, and collects what `body` gives for each.
    pub(super) fn each_lane(
        &self,
        results: &[Type],
        body: impl Fn(Value) -> Vec<Value>,
    ) -> Vec<Value> {
        let b = &self.b;
        let slots: Vec<Value> = results.iter().map(|ty| self.temporary(*ty)).collect();
        let run = |lane: Value| {
            for (result, &slot) in body(lane).into_iter().zip(&slots) {
                let stored = self.stored_type(result.ty());
                b.store(self.fit(result, stored), b.address(stored, slot, &[lane]));
            }
        };
        if self.is_full() {
            b.count(b.i64(self.lanes() as i64), 1, run);
        } else {
            // Idle lanes never count, but a memory checker cannot always tell.
            slots.iter().for_each(|&slot| _ = b.store(slot.allocated_type().zero(), slot));
            b.repeat(b.resize(self.bits(self.mask), self.lanes().max(64) as u32, false), |left| {
                run(b.resize(b.intrinsic("llvm.cttz", &[left, b.bool(true)]), 64, false));
                let left = b.and(left, b.sub(left, left.ty().int(1)));
                (left, b.not(b.equal(left, left.ty().zero())))
            });
        }
        slots
            .iter()
            .zip(results)
            .map(|(&slot, &ty)| self.fit(b.read(slot).aligned(64), ty))
            .collect()
    }

    /// Spills as little as it takes to have a value in any one lane.
    pub(super) fn lane_source(&self, value: Value) -> Source {
        use Opcode::*;
        let is_varying = |operand: &Value| !self.shapes.is_uniform(*operand);
        let is_address_step = matches!(
            value.opcode(),
            Some(LLVMGetElementPtr | LLVMAddrSpaceCast | LLVMSExt | LLVMZExt)
        ) && value.ty().is_scalar()
            && value.operands().filter(is_varying).count() == 1;
        match self.shapes.of(value) {
            Shape::Uniform => Source::Uniform(self.base(value)),
            _ if is_address_step => Source::Repeated(
                value,
                value.operands().map(|from| self.lane_source(from)).collect(),
            ),
            shape => {
                let leaves = if shape.is_guarded() {
                    vec![self.recompute(value)]
                } else {
                    self.leaves(value)
                };
                Source::Spilled(
                    value.ty(),
                    leaves.into_iter().map(|leaf| self.spill(leaf)).collect(),
                )
            }
        }
    }

    pub(super) fn in_lane(&self, source: &Source, lane: Value) -> Value {
        match source {
            Source::Uniform(value) => *value,
            Source::Repeated(instruction, operands) => {
                let operands: Vec<_> =
                    operands.iter().map(|from| self.in_lane(from, lane)).collect();
                self.b.copy(*instruction, operands)
            }
            Source::Spilled(ty, slots) => {
                let leaves = slots.iter().zip(ty.leaves());
                self.b.assemble(*ty, &mut leaves.map(|(&slot, ty)| self.reload(slot, ty, lane)))
            }
        }
    }

    pub(super) fn lane_by_lane(&self, instruction: Value) -> Vec<Value> {
        let b = &self.b;
        let sources: Vec<Source> =
            instruction.operands().map(|from| self.lane_source(from)).collect();
        let results =
            if instruction.is_used() { self.vector_types(instruction.ty()) } else { Vec::new() };
        self.each_lane(&results, |lane| {
            let operands: Vec<Value> =
                sources.iter().map(|from| self.in_lane(from, lane)).collect();
            if instruction.is(Opcode::LLVMAtomicRMW) && private::is_local(instruction.operand(0)) {
                return b.leaves(private::unlocked(b, instruction, operands[0], operands[1]));
            }
            b.leaves(b.copy(instruction, operands))
        })
    }

    /// A value's lanes, with the idle ones made harmless.
    fn contributions(&self, value: Value, combine: Combine) -> Value {
        let vector = self.vector(value);
        self.b.select(self.mask, vector, combine.neutral(vector.ty()))
    }

    /// Lanes that update one address do so with one atomic.
    pub(super) fn atomic(&self, instruction: Value) -> Option<Vec<Value>> {
        let (b, op) = (&self.b, instruction.atomic_op());
        let (address, operand) = (instruction.operand(0), instruction.operand(1));
        let stride = self.shapes.of(address).stride()?;
        let (combine, _) = Combine::of_atomic(op)
            .filter(|_| stride == Default::default() && operand.ty().is_scalar())?;
        let combined = || {
            let parts = self.contributions(operand, combine);
            let old = b.copy(instruction, [self.base(address), combine.reduce(b, parts)]);
            let earlier = combine.inclusive(b, shift_up(b, parts, 1, combine.neutral(parts.ty())));
            let seen = atomic_result(b, op, b.splat(old, self.lanes()), earlier);
            seen.filter(|_| instruction.is_used()).into_iter().collect()
        };
        Some(b.usually(self.guard(address), combined, || self.lane_by_lane(instruction)))
    }

    pub(super) fn across_lanes(&self, call: Value, op: LaneOp) -> Wide {
        let b = &self.b;
        let parts = |combine| self.contributions(call.operand(0), combine);
        match op {
            LaneOp::Barrier => Wide::default(),
            LaneOp::Shuffle => self.shuffle(call),
            LaneOp::Ballot => Wide::scalar(b.resize(self.bits(parts(Combine::Or)), 64, false)),
            LaneOp::Reduce(combine) => Wide::scalar(combine.reduce(b, parts(combine))),
            LaneOp::Inclusive(combine) => Wide::varying(vec![combine.inclusive(b, parts(combine))]),
            LaneOp::Exclusive(combine) => Wide::varying(vec![combine.exclusive(b, parts(combine))]),
        }
    }

    fn shuffle(&self, call: Value) -> Wide {
        let (b, value, lane) = (&self.b, call.operand(0), call.operand(1));
        let is_uniform = self.shapes.is_uniform(call);
        if is_uniform && self.shapes.is_uniform(value) {
            return Wide::scalar(self.base(value));
        }
        let source = b.freeze(self.vector(value));
        let in_range = |lane: Value| b.and(b.freeze(lane), lane.ty().int(self.lanes() as i64 - 1));
        if is_uniform {
            return Wide::scalar(b.element(source, in_range(self.base(lane))));
        }
        // Code generation recognises this as one permutation.
        let picked =
            b.leaves(in_range(self.vector(lane))).into_iter().map(|lane| b.element(source, lane));
        Wide::varying(vec![b.assemble(source.ty(), &mut picked.collect::<Vec<_>>().into_iter())])
    }
}
