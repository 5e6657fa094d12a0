//! Computes indices in 64 bits where their 32-bit arithmetic is known not to wrap.
//! They then step evenly from lane to lane without a guard.

use crate::ir::{Builder, Module, Opcode::*, Value};
use crate::shape::Shapes;

/// How many operations deep an index is followed.
const DEPTH: u32 = 8;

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
