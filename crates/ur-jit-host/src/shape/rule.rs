//! The integer and pointer operations that keep a value affine.
//!
//! Under each rule the result's base is the same operation on the operands' bases.

use super::{Geometry, Shape, Stride};
use crate::ir::{IntTest, Module, Opcode::*, Value};

/// What must hold at run time of the affine operand for a rule to apply.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guard {
    None,
    /// Its lanes do not wrap around.
    NoWrap {
        signed: bool,
    },
    /// Its lanes differ only in this many low bits.
    LowBits(u32),
    /// Likewise, and the other operand leaves those bits as they are.
    KeptBits(u32),
    /// Its lanes have one quotient by the other operand.
    OneQuotient {
        signed: bool,
    },
    /// All its lanes pass this test against the other operand.
    Unclamped(IntTest),
    /// A choice's condition has this outcome in every lane, or if `None` either outcome.
    Unanimous(Option<bool>),
}

#[derive(Clone, Copy, Debug)]
pub struct Rule {
    pub stride: Stride,
    pub guard: Guard,
    /// Which operand the guard is about.
    pub operand: usize,
}

impl Stride {
    fn map(self, f: impl Fn(i64) -> i64) -> Self {
        Self { x: f(self.x), y: f(self.y) }
    }

    fn times(self, factor: i64) -> Self {
        self.map(|step| step.wrapping_mul(factor))
    }

    fn plus(self, other: Self) -> Self {
        Self { x: self.x.wrapping_add(other.x), y: self.y.wrapping_add(other.y) }
    }

    /// How many low bits are the same in every lane.
    fn steady_bits(self) -> u32 {
        (self.x | self.y).trailing_zeros().min(63)
    }
}

pub fn find(
    module: Module,
    geometry: Geometry,
    instruction: Value,
    shape: impl Fn(Value) -> Shape,
) -> Option<Rule> {
    let ty = instruction.ty();
    let is_word =
        |value: Value| (value.ty().is_int() || value.ty().is_pointer()) && value.ty().bits() <= 64;
    if !is_word(instruction) || ty.bits() < 8 || !instruction.operands().all(is_word) {
        return None;
    }
    if instruction.is(LLVMSelect) && shape(instruction.operand(0)) == Shape::Varying {
        return choice(instruction, shape);
    }
    let strides: Vec<Stride> =
        instruction.operands().map(|o| shape(o).stride()).collect::<Option<_>>()?;
    let mut rule = match linear(module, instruction, &strides, &shape) {
        Some(stride) => Rule { stride, guard: Guard::None, operand: 0 },
        None => guarded(geometry, instruction, &strides, &shape)?,
    };
    let spare = 64 - ty.bits();
    rule.stride = rule.stride.map(|step| (step << spare) >> spare);
    Some(rule)
}

/// A choice that a test of an index makes, as at the edge of a stencil, seldom divides a chunk.
fn choice(select: Value, shape: impl Fn(Value) -> Shape) -> Option<Rule> {
    let test = select.operand(0);
    if !test.is(LLVMICmp) || test.operands().any(|side| shape(side) == Shape::Varying) {
        return None;
    }
    let (yes, no) = (shape(select.operand(1)).stride()?, shape(select.operand(2)).stride()?);
    let outcome = match test.int_test() {
        IntTest::LLVMIntEQ => Some(false),
        IntTest::LLVMIntNE => Some(true),
        _ if yes == no => None,
        _ if no == Stride::default() => Some(true),
        _ if yes == Stride::default() => Some(false),
        _ => return None,
    };
    let stride = if outcome == Some(false) { no } else { yes };
    Some(Rule { stride, guard: Guard::Unanimous(outcome), operand: 0 })
}

/// The stride of a result that is affine in wrapping arithmetic whatever the operands are.
fn linear(
    module: Module,
    instruction: Value,
    strides: &[Stride],
    shape: impl Fn(Value) -> Shape,
) -> Option<Stride> {
    let constant = |index| instruction.operand(index).as_int();
    let is_flat = strides.iter().all(|stride| *stride == Stride::default());
    Some(match instruction.opcode()? {
        LLVMAdd => strides[0].plus(strides[1]),
        LLVMOr if instruction.is_disjoint_or() => strides[0].plus(strides[1]),
        LLVMSub => strides[0].plus(strides[1].times(-1)),
        LLVMMul | LLVMShl | LLVMLShr | LLVMAShr | LLVMAnd | LLVMOr | LLVMXor | LLVMSExt
        | LLVMZExt
            if is_flat =>
        {
            Stride::default()
        }
        LLVMMul => strides[0].times(constant(1)?),
        LLVMShl => strides[0].times(1i64.checked_shl(constant(1)?.try_into().ok()?)?),
        LLVMXor if constant(1)? == -1 => strides[0].times(-1),
        LLVMTrunc | LLVMPtrToInt | LLVMAddrSpaceCast | LLVMFreeze => strides[0],
        LLVMIntToPtr if instruction.operand(0).ty().bits() == 64 => strides[0],
        LLVMSelect
            if shape(instruction.operand(0)) == Shape::Uniform && strides[1] == strides[2] =>
        {
            strides[1]
        }
        LLVMGetElementPtr => {
            let add = |sum: Stride, (index, scale): (Value, i64)| {
                let is_exact = index.ty().bits() == 64 || shape(index) == Shape::Uniform;
                Some(sum.plus(shape(index).stride().filter(|_| is_exact)?.times(scale)))
            };
            module.address_terms(instruction).1.into_iter().try_fold(strides[0], add)?
        }
        _ => return None,
    })
}

/// A rule for one affine operand and at most one uniform one.
fn guarded(
    geometry: Geometry,
    instruction: Value,
    strides: &[Stride],
    shape: impl Fn(Value) -> Shape,
) -> Option<Rule> {
    let operands: Vec<Value> = instruction.operands().collect();
    let operand = operands.iter().position(|operand| shape(*operand) != Shape::Uniform)?;
    let other = match operands.len() {
        1 => None,
        2 if shape(operands[1 - operand]) == Shape::Uniform => Some(operands[1 - operand]),
        _ => return None,
    };
    let (stride, flat) = (strides[operand], Stride::default());
    let (least, most) = geometry.span(stride);
    let bits = operands[operand].ty().bits();
    // The lanes fit within this many low bits, if they are placed well.
    let needed = 128 - (most - least).leading_zeros();
    if needed >= bits - 1 {
        return None;
    }
    let low_bits = |count: u32, stride| {
        (needed <= count && count < bits).then_some((stride, Guard::LowBits(count)))
    };
    let steady = (1i64 << stride.steady_bits()).wrapping_sub(1);
    let opcode = instruction.opcode()?;
    let (stride, guard) = match (opcode, other.and_then(Value::as_int)) {
        (LLVMSExt | LLVMZExt, _) => {
            let signed = opcode == LLVMSExt || instruction.is_non_negative_extension();
            (stride, Guard::NoWrap { signed })
        }
        (LLVMLShr | LLVMAShr, Some(count @ 1..64)) if operand == 0 => {
            match count as u32 <= stride.steady_bits() {
                true => {
                    (stride.map(|step| step >> count), Guard::NoWrap { signed: opcode == LLVMAShr })
                }
                false => low_bits(count as u32, flat)?,
            }
        }
        (LLVMAnd, Some(mask)) => low_bits((mask | steady).trailing_ones().min(bits - 1), stride)
            .or(low_bits((mask & !steady).trailing_zeros(), flat))?,
        (LLVMOr | LLVMXor, Some(mask)) => {
            low_bits((mask & !steady).trailing_zeros().min(bits - 1), stride)?
        }
        (LLVMAnd | LLVMOr | LLVMXor, None) if stride == (Stride { x: 1, y: 0 }) => {
            (stride, Guard::KeptBits(needed))
        }
        (LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem, divisor) if operand == 0 => {
            if divisor.is_some_and(|divisor| i128::from(divisor) <= most - least) {
                return None;
            }
            let guard = Guard::OneQuotient { signed: matches!(opcode, LLVMSDiv | LLVMSRem) };
            (if matches!(opcode, LLVMUDiv | LLVMSDiv) { flat } else { stride }, guard)
        }
        (LLVMCall, _)
            if operand == 0 && instruction.callee_name().starts_with("llvm.usub.sat.") =>
        {
            (stride, Guard::Unclamped(IntTest::LLVMIntUGE))
        }
        (LLVMCall, _) => (stride, Guard::Unclamped(clamp_test(&instruction.callee_name())?)),
        _ => return None,
    };
    Some(Rule { stride, guard, operand })
}

fn clamp_test(callee: &str) -> Option<IntTest> {
    Some(match callee.get(..10)? {
        "llvm.smin." => IntTest::LLVMIntSLE,
        "llvm.smax." => IntTest::LLVMIntSGE,
        "llvm.umin." => IntTest::LLVMIntULE,
        "llvm.umax." => IntTest::LLVMIntUGE,
        _ => return None,
    })
}
