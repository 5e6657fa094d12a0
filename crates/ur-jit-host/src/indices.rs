//! Chooses the width of indices: 64 bits in addresses, and 32 in comparisons.

use ur_jit_variant::SMALL_RANGE;

use crate::inputs::{Input, Known};
use crate::ir::{Builder, IntTest, Module, Opcode::*, Value};
use crate::shape::Shapes;

/// How many operations deep an index is followed.
const DEPTH: u32 = 8;

/// Compares ids in 32 bits, which take half the registers.
pub fn narrow_comparisons(module: Module, shapes: &Shapes, known: &Known) {
    use IntTest::*;
    let is_small_id = |value: Value| {
        let bounds = Input::of(value).and_then(|input| known.bounds(input));
        value.ty().bits() == 64
            && !shapes.is_uniform(value)
            && bounds.is_some_and(|(_, most)| most <= SMALL_RANGE)
    };
    let comparisons =
        shapes.flow.blocks().flat_map(|(_, block)| block.body()).filter(|at| at.is(LLVMICmp));
    for comparison in comparisons.collect::<Vec<_>>() {
        let Some(side) = comparison.operands().position(is_small_id) else { continue };
        let (b, limit) = (Builder::before(module, comparison), comparison.operand(1 - side));
        if !shapes.is_uniform(limit) {
            continue;
        }
        let (test, is_signed) = match comparison.int_test() {
            LLVMIntULT => (LLVMIntSLT, false),
            LLVMIntULE => (LLVMIntSLE, false),
            LLVMIntUGT => (LLVMIntSGT, false),
            LLVMIntUGE => (LLVMIntSGE, false),
            test => (test, !matches!(test, LLVMIntEQ | LLVMIntNE)),
        };
        let greatest = b.i64(i32::MAX.into());
        let clamped = match is_signed {
            true => {
                b.intrinsic("llvm.smin", &[b.intrinsic("llvm.smax", &[limit, b.i64(-1)]), greatest])
            }
            false => b.intrinsic("llvm.umin", &[limit, greatest]),
        };
        let mut sides = [comparison.operand(side), clamped].map(|value| b.resize(value, 32, false));
        sides.rotate_left(side);
        comparison.replace(b.compare(test, sides[0], sides[1]));
    }
}

/// Computes an index in 64 bits if its 32-bit arithmetic is known not to wrap. It then steps
/// evenly from lane to lane without a guard.
pub fn widen(module: Module, shapes: &Shapes) {
    let is_guarded_extension = |at: &Value| {
        (at.is(LLVMSExt) || at.is(LLVMZExt)) && at.ty().bits() == 64 && shapes.of(*at).is_guarded()
    };
    let extensions =
        shapes.flow.blocks().flat_map(|(_, block)| block.body()).filter(is_guarded_extension);
    let rewrite = |extension: Value| {
        let signed = extension.is(LLVMSExt) || extension.is_non_negative_extension();
        (
            extension,
            extended(
                &Builder::before(module, extension),
                shapes,
                extension.operand(0),
                signed,
                DEPTH,
            ),
        )
    };
    let replacements: Vec<_> = extensions.collect::<Vec<_>>().into_iter().map(rewrite).collect();
    // Last to first, as a replacement may be an earlier extension.
    replacements.iter().rev().for_each(|&(extension, wide)| extension.replace(wide));
}

fn extended(b: &Builder, shapes: &Shapes, value: Value, signed: bool, depth: u32) -> Value {
    let operand = |index| extended(b, shapes, value.operand(index), signed, depth - 1);
    match value.opcode().filter(|_| depth > 0 && !shapes.is_uniform(value)) {
        Some(LLVMOr) if value.is_disjoint_or() => b.add(operand(0), operand(1)),
        Some(opcode @ (LLVMAdd | LLVMSub | LLVMMul | LLVMShl)) if value.never_wraps(signed) => {
            b.binary(opcode, operand(0), operand(1))
        }
        Some(LLVMTrunc) if value.never_wraps(signed) && value.operand(0).ty().bits() == 64 => {
            value.operand(0)
        }
        _ => b.resize(value, 64, signed),
    }
}
