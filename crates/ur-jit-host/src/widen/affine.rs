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
        if let Guard::Unanimous(outcome) = rule.guard {
            return self.unanimous_choice(instruction, outcome);
        }
        let base = self.first_lane(instruction);
        if !self.shapes.of(instruction).is_guarded() {
            return Wide::scalar(base);
        }
        let mut guard = self.condition(instruction, rule);
        for operand in
            instruction.operands().filter(|operand| self.shapes.of(*operand).is_guarded())
        {
            guard = self.both(self.guard(operand), guard);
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

    fn unanimous_choice(&self, select: Value, outcome: Option<bool>) -> Wide {
        let (b, [yes, no]) = (&self.b, [1, 2].map(|side| select.operand(side)));
        let holds = |outcome, side| {
            let certain = self.certainly(select.operand(0), outcome).unwrap_or(b.bool(false));
            b.select(certain, self.guard(side), b.bool(false))
        };
        let (base, guard) = match outcome {
            Some(true) => (self.base(yes), holds(true, yes)),
            Some(false) => (self.base(no), holds(false, no)),
            None => {
                let is_yes = holds(true, yes);
                (b.select(is_yes, self.base(yes), self.base(no)), b.or(is_yes, holds(false, no)))
            }
        };
        Wide { base: Some(base), guard: Some(guard), leaves: self.varying(select) }
    }

    /// For a guarded phi that a loop moves by the same step in every lane, its first value.
    pub(super) fn induction_start(&self, phi: Value) -> Option<Value> {
        let is_step = |mut next: Value| {
            while next != phi && (next.is(LLVMAdd) || next.is(LLVMGetElementPtr)) {
                let mut varying = next.operands().filter(|from| !self.shapes.is_uniform(*from));
                match (varying.next(), varying.next()) {
                    (Some(from), None) if from.ty() == next.ty() => next = from,
                    _ => return false,
                }
            }
            next == phi
        };
        let is_candidate =
            phi.is(LLVMPHI) && self.shapes.of(phi).is_guarded() && phi.operands().count() == 2;
        let step = is_candidate.then(|| phi.operands().position(is_step))??;
        Some(phi.operand(1 - step))
    }

    /// The lanes of such a phi, from those of its first value.
    pub(super) fn advanced(&self, start: Value, lanes: Value, base: Value) -> Value {
        let b = &self.b;
        if !base.ty().is_pointer() {
            return b.add(lanes, b.splat(b.sub(base, self.base(start)), self.lanes()));
        }
        let [now, then] = [base, self.base(start)]
            .map(|pointer| b.cast(LLVMPtrToInt, pointer, self.module.int(64)));
        b.add_bytes(lanes, b.sub(now, then))
    }

    /// Builds a guarded value's lanes afresh, so that a rare path keeps nothing else alive.
    pub(super) fn recompute(&self, value: Value) -> Value {
        self.recompute_within(value, RECOMPUTE_DEPTH)[0]
    }

    fn recompute_within(&self, value: Value, depth: u32) -> Vec<Value> {
        if let Some(start) = self.induction_start(value).filter(|_| depth > 0) {
            return vec![self.advanced(
                start,
                self.recompute_within(start, depth - 1)[0],
                self.base(value),
            )];
        }
        let can_recompute = depth > 0
            && (self.shapes.of(value).is_guarded() && !value.is(LLVMPHI)
                || value.is(LLVMICmp) && !self.shapes.is_uniform(value));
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

    /// Whether the lanes of an affine value are in order as numbers.
    fn does_not_wrap(&self, value: Value, signed: bool) -> Value {
        let (b, ty) = (&self.b, value.ty());
        let (least, most) = self.geometry.span(self.shapes.of(value).stride().unwrap_or_default());
        let (first, span) = (b.add(self.base(value), ty.int(least as i64)), (most - least) as i64);
        match signed {
            _ if span == 0 => b.bool(true),
            true => b.compare(LLVMIntSLE, first, ty.int((i64::MAX >> (64 - ty.bits())) - span)),
            false => b.compare(LLVMIntULE, first, ty.int(!span)),
        }
    }

    /// A scalar test that holds only if `condition` is `outcome` in every lane.
    pub(super) fn certainly(&self, condition: Value, outcome: bool) -> Option<Value> {
        self.certainly_within(condition, outcome, RECOMPUTE_DEPTH)
    }

    fn certainly_within(&self, condition: Value, outcome: bool, depth: u32) -> Option<Value> {
        let b = &self.b;
        if self.shapes.is_uniform(condition) {
            return Some(b.freeze(b.equal(self.base(condition), b.bool(outcome))));
        }
        let (depth, operand) = (depth.checked_sub(1)?, |index| condition.operand(index));
        let (is_and, parts) = match condition.opcode()? {
            LLVMICmp => {
                return self.certain_comparison(condition, outcome).map(|test| b.freeze(test));
            }
            LLVMXor if operand(1) == b.bool(true) => {
                return self.certainly_within(operand(0), !outcome, depth);
            }
            opcode @ (LLVMAnd | LLVMOr) => (opcode == LLVMAnd, [0, 1]),
            LLVMSelect if operand(2) == b.bool(false) => (true, [0, 1]),
            LLVMSelect if operand(1) == b.bool(true) => (false, [0, 2]),
            _ => return None,
        };
        let [first, second] =
            parts.map(|index| self.certainly_within(operand(index), outcome, depth));
        match is_and == outcome {
            true => Some(b.and(first?, second?)),
            false => first.into_iter().chain(second).reduce(|first, second| b.or(first, second)),
        }
    }

    /// What holds at a chunk's corners holds between them, unless a side wraps around.
    fn certain_comparison(&self, comparison: Value, outcome: bool) -> Option<Value> {
        let (b, test) = (&self.b, comparison.int_test());
        let sides = [0, 1].map(|index| comparison.operand(index));
        let ty = sides[0].ty();
        let strides = [self.shapes.of(sides[0]).stride()?, self.shapes.of(sides[1]).stride()?];
        let spans = strides.map(|stride| self.geometry.span(stride));
        let is_short = |(least, most): (i128, i128)| most - least < 1 << (ty.bits() - 2);
        if !ty.is_int() || !(8..=64).contains(&ty.bits()) || !spans.into_iter().all(is_short) {
            return None;
        }
        let guards = self.both(self.guard(sides[0]), self.guard(sides[1]));
        if matches!(test, LLVMIntEQ | LLVMIntNE) {
            let (least, most) = (spans[0].0 - spans[1].1, spans[0].1 - spans[1].0);
            let greatest =
                b.add(b.sub(self.base(sides[0]), self.base(sides[1])), ty.int(most as i64));
            let differ = b.below(ty.int((most - least) as i64), greatest);
            return ((test == LLVMIntNE) == outcome).then(|| self.both(guards, differ));
        }
        let signed = matches!(test, LLVMIntSLT | LLVMIntSLE | LLVMIntSGT | LLVMIntSGE);
        let offsets = strides.map(|stride| self.geometry.offsets(stride).collect::<Vec<_>>());
        let (columns, lanes) = (self.geometry.columns, self.lanes());
        let at_corner = |lane: usize| {
            let [left, right] =
                [0, 1].map(|side| b.add(self.base(sides[side]), ty.int(offsets[side][lane])));
            b.equal(b.compare(test, left, right), b.bool(outcome))
        };
        let corners = [0, columns - 1, lanes - columns, lanes - 1].map(at_corner);
        let orders = sides.map(|side| self.does_not_wrap(side, signed));
        Some(corners.into_iter().chain(orders).fold(guards, |all, one| self.both(all, one)))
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
        let no_wrap = |signed| self.does_not_wrap(operand, signed);
        let low_mask = |count: u32| (1i64 << count).wrapping_sub(1);
        let low_bits = |count| {
            b.compare(
                LLVMIntULE,
                b.and(first, ty.int(low_mask(count))),
                ty.int(low_mask(count) - span),
            )
        };
        match rule.guard {
            Guard::None | Guard::Unanimous(_) => {
                unreachable!("these have no condition on an operand")
            }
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
