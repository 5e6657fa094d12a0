//! Collects a kernel's atomic updates in the thread's own memory, and applies them once a call.
//!
//! This is sound where nothing in the launch can see the updates or wait for them: they are
//! relaxed, their results are unused, and the kernel touches their allocation in no other way.

use crate::address::{Address, Term};
use crate::collective::{Combine, GROUP_BARRIER, LaneOp};
use crate::inputs::{Input, Known};
use crate::ir::{AtomicOp, Builder, Function, Opcode::*, Ordering, Value};
use crate::item::{makes_pointer, synchronises};
use crate::lower::Lowering;
use crate::private::is_local;

const MAX_COUNTERS: u64 = 8192;

/// Each call clears and scans a table, so it needs this many work-items for each counter.
const ITEMS_PER_COUNTER: u64 = 64;

/// Counters in local memory that stand for some in an argument's memory.
pub struct Tally {
    pub parameter: usize,
    /// From the argument to the first counter.
    offset: i64,
    /// From the start of local memory to the first counter's stand-in.
    place: i64,
    count: u64,
    op: AtomicOp,
    neutral: Value,
}

/// Redirects the atomics that can wait. `unaliased` lists arguments alone in their allocations.
pub fn collect(lowering: &mut Lowering, unaliased: &[usize]) -> Vec<Tally> {
    let (module, item, known) = (lowering.module, lowering.item, lowering.known);
    let is_blind = |at: Value| match at.opcode() {
        Some(LLVMAtomicRMW) => {
            is_local(at.operand(0))
                || !at.is_used() && at.ordering() == Ordering::LLVMAtomicOrderingMonotonic
        }
        _ => {
            at.callee_name() == GROUP_BARRIER
                || LaneOp::of(at).is_some()
                || at.accessed().is_some_and(|(to, _)| is_local(to))
        }
    };
    if item.instructions().any(|at| makes_pointer(at) || synchronises(at) && !is_blind(at)) {
        return Vec::new();
    }
    let redirect = |&parameter: &usize| {
        let atomic = sole_update(item, parameter)?;
        let (combine, _) =
            Combine::of_atomic(atomic.atomic_op()).filter(|_| atomic.ty().is_scalar())?;
        let op = combine.atomic(atomic.ty().is_float())?;
        let (address, size) = (Address::of(module, atomic.operand(0)), module.size_of(atomic.ty()));
        let count = match address.terms[..] {
            [] => 1,
            [term] if term.scale == size as i64 => greatest(term, known)?.checked_add(1)?,
            _ => return None,
        };
        let items = known.global_size.map_or(0, |size| size[0]);
        if count > MAX_COUNTERS || count > 1 && items < count * ITEMS_PER_COUNTER {
            return None;
        }
        let b = Builder::before(module, atomic);
        let table = lowering.local_slot(&b, count * size, 64);
        let index = address.terms.first().map_or(b.i64(0), |term| b.resize(term.index, 64, false));
        atomic.set_operand(
            0,
            b.cast(LLVMAddrSpaceCast, b.address(atomic.ty(), table, &[index]), module.pointer(0)),
        );
        let (place, neutral) =
            ((lowering.local_bytes - count * size) as i64, combine.neutral(atomic.ty()));
        Some(Tally { parameter, offset: address.offset, place, count, op, neutral })
    };
    unaliased.iter().filter_map(redirect).collect()
}

/// The atomic that is the only use of a parameter.
fn sole_update(item: Function, parameter: usize) -> Option<Value> {
    let mut pointer = *item.parameters().get(parameter)?;
    loop {
        let [user] = pointer.users()[..] else { return None };
        match user.opcode()? {
            LLVMAtomicRMW if user.operand(0) == pointer && !user.is_used() => return Some(user),
            LLVMGetElementPtr => pointer = user,
            _ => return None,
        }
    }
}

/// A bound on an index that is never negative.
fn greatest(Term { index, is_signed, .. }: Term, known: &Known) -> Option<u64> {
    let all = u64::MAX >> (64 - index.ty().bits().min(64));
    let constant = || index.operand(1).as_int().map(|value| value as u64 & all);
    let most = match index.opcode()? {
        LLVMAnd => constant()?,
        LLVMURem => constant()?.checked_sub(1)?,
        LLVMLShr => all.checked_shr(constant()?.try_into().ok()?)?,
        LLVMCall if index.callee_name().starts_with("llvm.umin.") => constant()?,
        _ => Input::of(index).and_then(|input| known.bounds(input)).map_or(all, |bounds| bounds.1),
    };
    (!is_signed || most <= all / 2).then_some(most)
}

impl Tally {
    fn each_counter(&self, b: &Builder, local_memory: Value, body: impl FnOnce(Value, Value)) {
        let table = b.offset(local_memory, self.place);
        b.count(b.i64(self.count as i64), 1, |index| {
            body(index, b.address(self.neutral.ty(), table, &[index]))
        });
    }

    pub fn clear(&self, b: &Builder, local_memory: Value) {
        self.each_counter(b, local_memory, |_, counter| _ = b.store(self.neutral, counter));
    }

    pub fn apply(&self, b: &Builder, local_memory: Value, argument: Value) {
        let ty = self.neutral.ty();
        self.each_counter(b, local_memory, |index, counter| {
            let total = b.load(ty, counter);
            let [bits, untouched] =
                [total, self.neutral].map(|value| b.bitcast(value, b.module.int(ty.bits())));
            b.when(b.not(b.equal(bits, untouched)), || {
                let address = b.address(ty, b.offset(argument, self.offset), &[index]);
                b.atomic(self.op, address, total);
            });
        });
    }
}
