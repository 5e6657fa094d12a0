//! Values that are kept as their first lane, and the guards that allow it.

use super::{Wide, Widener};
use crate::ir::{IntTest::*, Opcode::*, Value};
use crate::shape::{Guard, Rule, Stride};

/// How many instructions deep [`Widener::recompute`] goes.
const RECOMPUTE_DEPTH: u32 = 6;

impl Widener<'_> {
    /// Every lane, from the first.
    pub(super) fn spread(&self, base: Value, stride: Stride) -> Value {
        let offsets = self.geometry.offsets(stride);
        if base.ty().is_pointer() {
            return self.b.add_bytes(base, self.module.int(64).ints(offsets));
        }
        self.b.add(self.b.splat(base, self.lanes()), base.ty().ints(offsets))
    }

    pub(super) fn affine(&self, instruction: Value) -> Wide {
        let b = &self.b;
        let rule = self.shapes.rule(instruction).expect("an affine shape comes from a rule");
        let base = self.first_lane(instruction);
        if !self.shapes.of(instruction).is_guarded() {
            return Wide::scalar(base);
        }
        let mut guard = self.condition(instruction, rule);
        for operand in
            instruction.operands().filter(|operand| self.shapes.of(*operand).is_guarded())
        {
            let inherited = self.guard(operand);
            guard = if guard == b.bool(true) { inherited } else { b.and(inherited, guard) };
        }
        let leaves = match rule.guard {
            Guard::OneQuotient { .. } => b.usually(
                guard,
                || vec![self.spread(base, rule.stride)],
                || self.varying(instruction),
            ),
            _ => self.varying(instruction),
        };
        Wide { base: Some(base), guard: Some(guard), leaves }
    }

    /// Builds a guarded value's lanes afresh, so that a rare path keeps nothing else alive.
    pub(super) fn recompute(&self, value: Value) -> Value {
        self.recompute_within(value, RECOMPUTE_DEPTH)[0]
    }

    fn recompute_within(&self, value: Value, depth: u32) -> Vec<Value> {
        let can_recompute = depth > 0 && self.shapes.of(value).is_guarded() && !value.is(LLVMPHI);
        let fresh = || self.arithmetic(value, &|operand| self.recompute_within(operand, depth - 1));
        can_recompute.then(fresh).flatten().unwrap_or_else(|| self.leaves(value))
    }

    /// The first lane may be idle, so nothing may be promised about it, and it must not trap.
    fn first_lane(&self, instruction: Value) -> Value {
        let b = &self.b;
        let bases: Vec<Value> = instruction.operands().map(|operand| self.base(operand)).collect();
        match instruction.opcode().expect("only instructions are affine") {
            LLVMGetElementPtr => b.address(instruction.indexed_type(), bases[0], &bases[1..]),
            LLVMCall | LLVMFreeze | LLVMSelect => b.copy(instruction, bases),
            LLVMOr if instruction.is_disjoint_or() => b.add(bases[0], bases[1]),
            LLVMZExt if instruction.is_non_negative_extension() => {
                b.cast(LLVMSExt, bases[0], instruction.ty())
            }
            opcode @ (LLVMSDiv | LLVMSRem | LLVMUDiv | LLVMURem) => {
                b.binary(opcode, bases[0], self.positive(bases[1]))
            }
            opcode @ (LLVMShl | LLVMLShr | LLVMAShr)
                if !self.shapes.is_uniform(instruction.operand(1)) =>
            {
                b.freeze(b.binary(opcode, bases[0], bases[1]))
            }
            opcode if bases.len() == 1 => b.cast(opcode, bases[0], instruction.ty()),
            opcode => b.binary(opcode, bases[0], bases[1]),
        }
    }

    fn positive(&self, divisor: Value) -> Value {
        self.b.intrinsic("llvm.smax", &[divisor, divisor.ty().int(1)])
    }

    fn condition(&self, instruction: Value, rule: Rule) -> Value {
        let b = &self.b;
        if rule.guard == Guard::None {
            return b.bool(true);
        }
        let operand = instruction.operand(rule.operand);
        let (base, ty) = (self.base(operand), operand.ty());
        let (least, most) =
            self.geometry.span(self.shapes.of(operand).stride().expect("it is affine"));
        let span = (most - least) as i64;
        let (first, last) = (b.add(base, ty.int(least as i64)), b.add(base, ty.int(most as i64)));
        let other = || self.base(instruction.operand(1 - rule.operand));
        let no_wrap = |signed| match signed {
            true => b.compare(LLVMIntSLE, first, ty.int((i64::MAX >> (64 - ty.bits())) - span)),
            false => b.compare(LLVMIntULE, first, ty.int(!span)),
        };
        let low_mask = |count: u32| (1i64 << count).wrapping_sub(1);
        let low_bits = |count| {
            b.compare(
                LLVMIntULE,
                b.and(first, ty.int(low_mask(count))),
                ty.int(low_mask(count) - span),
            )
        };
        match rule.guard {
            Guard::None => b.bool(true),
            Guard::NoWrap { signed } => no_wrap(signed),
            Guard::LowBits(count) => low_bits(count),
            Guard::KeptBits(count) => {
                let mask = ty.int(low_mask(count));
                let kept = if instruction.is(LLVMAnd) { mask } else { ty.zero() };
                b.and(low_bits(count), b.equal(b.and(other(), mask), kept))
            }
            Guard::OneQuotient { signed } => {
                let is_positive = |value| b.compare(LLVMIntSGE, value, ty.zero());
                let divisor = self.positive(other());
                let remainder = b.binary(if signed { LLVMSRem } else { LLVMURem }, first, divisor);
                let fits = b.below(b.add(remainder, ty.int(span)), divisor);
                b.and(b.and(is_positive(b.or(first, last)), b.equal(divisor, other())), fits)
            }
            Guard::Unclamped(test) => {
                let extreme = if matches!(test, LLVMIntSLE | LLVMIntULE) { last } else { first };
                b.and(
                    no_wrap(matches!(test, LLVMIntSLE | LLVMIntSGE)),
                    b.compare(test, extreme, other()),
                )
            }
        }
    }
}
