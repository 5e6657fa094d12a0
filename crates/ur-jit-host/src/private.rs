//! Prepares a work-item function's memory for running many work-items on one thread.

use std::collections::HashSet;

use crate::collective::atomic_result;
use crate::inputs::{Input, Known, LOCAL_SPACE};
use crate::ir::{Builder, Function, Module, Opcode::*, Value};

/// The name of a variable that holds a copy for each lane.
pub const COPIES: &str = "copies";

pub fn variables(function: Function) -> Vec<Value> {
    function.instructions().filter(|instruction| instruction.is(LLVMAlloca)).collect()
}

pub fn size_of(module: Module, variable: Value) -> u64 {
    let count = variable.operand(0).as_int().unwrap_or(1) as u64;
    module
        .size_of(variable.allocated_type())
        .saturating_mul(count)
        .next_multiple_of(variable.alignment())
}

/// Removes the hints that are about one work-item, and would mislead in a chunk.
pub fn drop_hints(module: Module) {
    let hints = ["llvm.lifetime.", "llvm.assume", "llvm.experimental.noalias.", "llvm.prefetch"];
    let is_hint = |function: &Function| hints.iter().any(|hint| function.name().starts_with(hint));
    module.functions().into_iter().filter(is_hint).flat_map(Function::calls).for_each(Value::erase);
}

/// Gives each lane its own copy of each variable.
pub fn replicate_variables(module: Module, item: Function, known: &Known, lanes: usize) {
    for variable in variables(item) {
        let (b, size) = (Builder::before(module, variable), size_of(module, variable));
        let copies = b
            .variable(module.int(8).array(size * lanes as u64))
            .aligned(variable.alignment().max(64));
        copies.set_name(COPIES);
        let lane = b.resize(known.get(&b, Input::Lane), 64, false);
        let Some(unit) = access_size(module, variable) else {
            variable.replace(b.add_bytes(copies, b.mul(lane, b.i64(size as i64))));
            continue;
        };
        // With the copies interleaved, lanes that use one index make one vector access.
        let mut work = vec![variable];
        while let Some(pointer) = work.pop() {
            for address in pointer.users().into_iter().filter(|user| user.is(LLVMGetElementPtr)) {
                let b = Builder::before(module, address);
                let (constant, terms) = module.address_terms(address);
                let add = |sum, (index, scale): (Value, i64)| {
                    b.add_bytes(
                        sum,
                        b.mul(b.resize(index, 64, true), b.i64(scale.wrapping_mul(lanes as i64))),
                    )
                };
                let start = b.add_bytes(pointer, b.i64(constant.wrapping_mul(lanes as i64)));
                let scaled = terms.into_iter().fold(start, add);
                address.replace(scaled);
                work.push(scaled);
            }
            let accesses = pointer.users().into_iter().filter(|user| !user.is(LLVMGetElementPtr));
            accesses.for_each(|access| _ = access.aligned(unit));
        }
        variable.replace(b.add_bytes(copies, b.mul(lane, b.i64(unit as i64))));
    }
}

/// The size of every access to a variable, if they are all alike and its address goes nowhere.
fn access_size(module: Module, variable: Value) -> Option<u64> {
    let (mut work, mut unit) = (vec![variable], None);
    while let Some(pointer) = work.pop() {
        for user in pointer.users() {
            let ty = match user.opcode()? {
                LLVMGetElementPtr if user.ty().is_pointer() => {
                    work.push(user);
                    continue;
                }
                LLVMLoad => user.ty(),
                LLVMStore if user.operand(0) != pointer => user.operand(0).ty(),
                _ => return None,
            };
            let size = module.size_of(ty);
            if !ty.is_scalar()
                || user.alignment().min(variable.alignment()) < size
                || *unit.get_or_insert(size) != size
            {
                return None;
            }
        }
    }
    unit
}

/// One thread runs a whole group, so its local memory needs no locked instructions.
pub fn unlock_local_atomics(module: Module, function: Function) {
    let is_local_atomic = |at: &Value| at.is(LLVMAtomicRMW) && is_local(at.operand(0));
    for atomic in function.instructions().filter(is_local_atomic).collect::<Vec<_>>() {
        let b = Builder::before(module, atomic);
        atomic.replace(unlocked(&b, atomic, atomic.operand(0), atomic.operand(1)));
    }
}

/// Does what `atomic` does to memory that no other thread uses.
pub fn unlocked(b: &Builder, atomic: Value, address: Value, operand: Value) -> Value {
    let old = b.load(atomic.ty(), address);
    match atomic_result(b, atomic.atomic_op(), old, operand) {
        Some(new) => _ = b.store(new, address),
        None => return b.copy(atomic, [address, operand]),
    }
    old
}

pub fn is_local(pointer: Value) -> bool {
    let (mut work, mut seen) = (vec![pointer], HashSet::new());
    while let Some(pointer) = work.pop() {
        if pointer.ty().address_space() == LOCAL_SPACE || !seen.insert(pointer) {
            continue;
        }
        match pointer.opcode() {
            Some(LLVMGetElementPtr | LLVMAddrSpaceCast) => work.push(pointer.operand(0)),
            Some(LLVMSelect) => work.extend(pointer.operands().skip(1)),
            Some(LLVMPHI) => work.extend(pointer.operands()),
            _ => return false,
        }
    }
    true
}
