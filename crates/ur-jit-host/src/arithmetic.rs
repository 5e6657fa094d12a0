//! Settles what LLVM leaves open about arithmetic: which products are fused, and what traps.

use crate::ir::{Builder, Function, IntTest, Module, Opcode::*, Value};

/// Decides every fusion now, so that all variants of a kernel round alike.
pub fn fuse(module: Module, function: Function, has_fma: bool) {
    for instruction in function.instructions().collect::<Vec<_>>() {
        if has_fma && instruction.ty().bits() >= 32 {
            let b = Builder::before(module, instruction);
            if let Some(operands) = fusable(&b, instruction) {
                instruction.replace(b.intrinsic("llvm.fma", &operands).with_flags_of(instruction));
            }
        }
    }
    function.instructions().for_each(Value::forbid_fusing);
}

fn fusable(b: &Builder, sum: Value) -> Option<Vec<Value>> {
    if sum.callee_name().starts_with("llvm.fmuladd.") {
        return Some(sum.operands().collect());
    }
    if !(sum.is(LLVMFAdd) || sum.is(LLVMFSub)) || !sum.may_fuse() {
        return None;
    }
    let is_product = |at: Value| at.is(LLVMFMul) && at.may_fuse() && at.users().len() == 1;
    let side = sum.operands().position(is_product)?;
    let signed = |value, of_side| match sum.is(LLVMFSub) && of_side == 1 {
        true => b.negate_float(value),
        false => value,
    };
    let (product, other) = (sum.operand(side), sum.operand(1 - side));
    Some(vec![signed(product.operand(0), side), product.operand(1), signed(other, 1 - side)])
}

/// In OpenCL a division by zero gives some value; in LLVM it is undefined.
pub fn avoid_zero_divisors(module: Module, function: Function) {
    let is_unsigned = |at: Value| at.is(LLVMUDiv) || at.is(LLVMURem);
    for division in function.instructions().filter(|&at| is_unsigned(at) || is_signed(at)) {
        let (b, divisor) = (Builder::before(module, division), division.operand(1));
        if divisor.as_int().is_none_or(|constant| constant == 0) {
            let nonzero = b.intrinsic("llvm.umax", &[b.freeze(divisor), divisor.ty().int(1)]);
            division.set_operand(1, nonzero);
        }
    }
}

/// Keeps the least integer over -1 from trapping. It comes last, as it would hide from the
/// vectoriser that lanes share a divisor.
pub fn avoid_overflowing_quotients(module: Module, function: Function) {
    let may_trap = |at: &Value| is_signed(*at) && !at.operand(1).is_constant();
    for division in function.instructions().filter(may_trap) {
        let (b, ty) = (Builder::before(module, division), division.ty());
        let (dividend, divisor) = (b.freeze(division.operand(0)), division.operand(1));
        let least = b.binary(LLVMShl, ty.int(1), ty.int(i64::from(ty.bits()) - 1));
        let is_safe = b.or(
            b.compare(IntTest::LLVMIntNE, dividend, least),
            b.compare(IntTest::LLVMIntNE, divisor, ty.int(-1)),
        );
        division.set_operand(0, dividend);
        division.set_operand(1, b.select(is_safe, divisor, ty.int(1)));
    }
}

fn is_signed(instruction: Value) -> bool {
    instruction.is(LLVMSDiv) || instruction.is(LLVMSRem)
}
