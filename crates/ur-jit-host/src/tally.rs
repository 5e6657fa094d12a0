//! Collects a kernel's atomic updates in the thread's own memory, and applies them once a launch.
//!
//! This is sound where nothing in the launch can see the updates or wait for them: they are
//! relaxed, their results are unused, and the kernel touches their allocation in no other way.

use std::ops::RangeInclusive;

use crate::address::{Address, Term};
use crate::collective::{Combine, GROUP_BARRIER, LaneOp};
use crate::inputs::{Input, Known};
use crate::ir::{AtomicOp, Builder, Module, Opcode::*, Ordering, Value};
use crate::item::{makes_pointer, synchronises};
use crate::lower::Lowering;
use crate::private::is_local;

/// Each thread clears and scans a table, so a launch gets about as many counters as work-items,
/// within these bounds.
const COUNTERS: RangeInclusive<u64> = 1 << 10..=1 << 17;
/// The same cost rules out any table of more than a few counters for a smaller launch.
const FEWEST_ITEMS: u64 = 2048;
const FEW_COUNTERS: u64 = 16;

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
    let item = lowering.item;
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
    unaliased.iter().filter_map(|&parameter| redirect(lowering, parameter)).collect()
}

fn redirect(lowering: &mut Lowering, parameter: usize) -> Option<Tally> {
    let (module, known) = (lowering.module, lowering.known);
    let argument = *lowering.item.parameters().get(parameter)?;
    let atomics = updates(argument)?;
    let (first_op, ty) = (atomics.first()?.atomic_op(), atomics[0].ty());
    let (combine, _) = Combine::of_atomic(first_op).filter(|_| ty.is_scalar())?;
    let (op, size) = (combine.atomic(ty.is_float())?, module.size_of(ty));
    let addresses: Vec<_> = atomics.iter().map(|at| Address::of(module, at.operand(0))).collect();
    let is_whole = |bytes: i64| bytes % size as i64 == 0;
    if atomics.iter().any(|at| at.atomic_op() != first_op || at.ty() != ty)
        || !addresses
            .iter()
            .all(|to| is_whole(to.offset) && to.terms.iter().all(|term| is_whole(term.scale)))
    {
        return None;
    }

    let items = known.global_size.map_or(0, |size| size.into_iter().fold(1, u64::saturating_mul));
    let room = match items {
        ..FEWEST_ITEMS => FEW_COUNTERS,
        _ => (items / 2).clamp(*COUNTERS.start(), *COUNTERS.end()),
    };
    let (offset, count, is_bounded) = match span(&addresses, known) {
        Some((offset, bytes)) if bytes / size < room => (offset, bytes / size + 1, true),
        _ if items < FEWEST_ITEMS => return None,
        _ => (0, room, false),
    };
    let table = lowering.local_slot(&Builder::at_top(module, lowering.item), count * size, 64);
    for atomic in atomics {
        let b = Builder::before(module, atomic);
        let address = atomic.operand(0);
        let bytes = b.sub(Address::of(module, address).distance(&b), b.i64(offset));
        let own = b.cast(LLVMAddrSpaceCast, b.add_bytes(table, bytes), address.ty());
        if is_bounded {
            atomic.set_operand(0, own);
        } else {
            let is_tallied = b.below(bytes, b.i64((count * size) as i64));
            update_either(module, atomic, is_tallied, own);
        }
    }
    let place = (lowering.local_bytes - count * size) as i64;
    Some(Tally { parameter, offset, place, count, op, neutral: combine.neutral(ty) })
}

/// The atomics that are the only uses of a pointer, if their results are unused.
fn updates(argument: Value) -> Option<Vec<Value>> {
    let (mut pointers, mut atomics) = (vec![argument], Vec::new());
    while let Some(pointer) = pointers.pop() {
        for user in pointer.users() {
            match user.opcode()? {
                LLVMAtomicRMW if user.operand(1) != pointer && !user.is_used() => {
                    atomics.push(user)
                }
                LLVMGetElementPtr => pointers.push(user),
                _ => return None,
            }
        }
    }
    Some(atomics)
}

/// Has an atomic update `own` instead if a condition holds, by a call that is yet to be inlined.
fn update_either(module: Module, atomic: Value, condition: Value, own: Value) {
    let arguments = [condition, own, atomic.operand(0), atomic.operand(1)];
    let helper = module.add_function("update", module.void().function(&arguments.map(Value::ty)));
    let (b, parameters) = (Builder::start(module, helper), helper.parameters());
    let update = |at: usize| _ = b.copy(atomic, [parameters[at], parameters[3]]);
    b.either(parameters[0], || update(1), || update(2));
    b.finish(None);
    helper.with(&["alwaysinline"]).make_internal();
    Builder::before(module, atomic).call(helper, &arguments);
    atomic.erase();
}

/// The least offset of some addresses from their root, and how much greater any can be.
fn span(addresses: &[Address], known: &Known) -> Option<(i64, u64)> {
    let least = addresses.iter().map(|address| address.offset).min()?;
    let reach = |address: &Address| {
        address.terms.iter().try_fold(address.offset.abs_diff(least), |sum, &term| {
            sum.checked_add(greatest(term, known)?.checked_mul(term.scale.try_into().ok()?)?)
        })
    };
    Some((least, addresses.iter().try_fold(0, |most, address| Some(reach(address)?.max(most)))?))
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
