//! Keeps the time of a compilation in proportion to the kernel. Many of LLVM's passes, and some of
//! ours, take time that grows with the square of a function's size.

use std::collections::HashMap;

use anyhow::Result;
use ur_spirv::limits::Limit;

use crate::flow::reverse_postorder;
use crate::ir::{Block, Builder, Function, Module, Opcode::*, Value};

/// The greatest [`weight`] at which a kernel gets thorough code, is vectorised by choice, and is
/// optimised at all.
const THOROUGH: u64 = 15_000;
const VECTORISED: u64 = 40_000;
const OPTIMISED: u64 = 80_000;

/// Other kernels can run as they are written, however long.
const GROUP_WEIGHT: Limit =
    Limit { most: 200_000, what: "weighted instructions in a kernel with barriers or sub-groups" };

/// The most accesses to memory that the instruction scheduler may reorder.
const SCHEDULED_ACCESSES: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    Least,
    Scalar,
    Quick,
    Thorough,
}

impl Effort {
    /// The most that a work-item function can be given, before its placeholders are defined.
    pub fn for_function(item: Function, uses_sub_groups: bool) -> Result<Self> {
        let weight = weight(item);
        if uses_sub_groups || item.instructions().any(is_group_call) {
            GROUP_WEIGHT.check(weight)?;
        }
        let tiers =
            [(THOROUGH, Self::Thorough), (VECTORISED, Self::Quick), (OPTIMISED, Self::Scalar)];
        Ok(tiers.into_iter().find(|(most, _)| weight <= *most).map_or(Self::Least, |tier| tier.1))
    }
}

fn is_group_call(instruction: Value) -> bool {
    instruction.callee_name().starts_with("ur.work_group.")
}

/// A function's instructions, each counted for the work that it makes.
pub fn weight(function: Function) -> u64 {
    let of = |at: Value| match at.opcode() {
        Some(LLVMCall) if is_group_call(at) => 100,
        Some(LLVMCall) if at.callee_name().starts_with("ur.") && at.ty().is_float() => 100,
        Some(LLVMLoad | LLVMStore | LLVMAtomicRMW | LLVMAtomicCmpXchg) => 4,
        Some(LLVMBr | LLVMSwitch) => 8 * at.block().successors().len() as u64,
        _ => 1,
    };
    // Each loop is worked on with all the blocks inside it.
    let blocks = reverse_postorder(function.entry(), Block::successors);
    let places: HashMap<Block, u64> = blocks.iter().copied().zip(0..).collect();
    let spans = |from: &Block| -> u64 {
        from.successors().iter().map(|to| places[from].saturating_sub(places[to])).sum()
    };
    function.instructions().map(of).sum::<u64>() + 4 * blocks.iter().map(spans).sum::<u64>()
}

pub fn divide_long_blocks(module: Module, function: Function) {
    for block in function.blocks() {
        let accesses: Vec<Value> = block.body().filter(|at| at.accessed().is_some()).collect();
        for &access in accesses.iter().step_by(SCHEDULED_ACCESSES).skip(1) {
            Builder::before(module, access).keep_order();
        }
    }
}
