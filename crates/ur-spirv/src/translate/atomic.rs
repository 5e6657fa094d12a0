//! Atomic operations, fences and barriers.

use spirv::MemorySemantics as Semantics;
use spirv::Op::{self, *};
use spirv::Scope;

use super::{Site, Translator};
use crate::Result;
use crate::binary::Instruction;
use crate::emit::{TOGETHER, Value};
use crate::types::{I32, POINTER, Type, VOID};

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Relaxed,
    Acquire,
    Release,
    AcquireRelease,
    Sequential,
}

use Order::*;

/// How strongly an operation is ordered, and for whom.
#[derive(Clone, Copy)]
pub struct Ordering(pub Scope, pub Order);

impl Order {
    /// Whatever is not a constant gets the strongest.
    fn of(semantics: Value) -> Self {
        let bits = semantics
            .known()
            .map_or(Semantics::all(), |bits| Semantics::from_bits_retain(bits as u32));
        let has = |flag| bits.intersects(flag | Semantics::ACQUIRE_RELEASE);
        match (has(Semantics::ACQUIRE), has(Semantics::RELEASE)) {
            _ if bits.contains(Semantics::SEQUENTIALLY_CONSISTENT) => Sequential,
            (true, true) => AcquireRelease,
            (true, false) => Acquire,
            (false, true) => Release,
            (false, false) => Relaxed,
        }
    }

    /// What remains of it for an operation that only reads, or only writes.
    fn only(self, half: Self) -> Self {
        match self {
            AcquireRelease => half,
            _ if self == half || self == Sequential => self,
            _ => Relaxed,
        }
    }

    fn keyword(self) -> &'static str {
        ["monotonic", "acquire", "release", "acq_rel", "seq_cst"][self as usize]
    }
}

impl std::fmt::Display for Ordering {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let scope = match *self {
            Self(Scope::CrossDevice, _) => "",
            // Compilers give OpenCL 1.2's atomics, which span the device, a work-group's scope.
            Self(Scope::Device, _) | Self(_, Relaxed) => "syncscope(\"device\") ",
            _ => "syncscope(\"block\") ",
        };
        write!(f, "{scope}{}", self.1.keyword())
    }
}

fn operation(op: Op) -> Option<&'static str> {
    Some(match op {
        AtomicExchange | AtomicFlagTestAndSet => "xchg",
        AtomicIAdd | AtomicIIncrement => "add",
        AtomicISub | AtomicIDecrement => "sub",
        AtomicSMin => "min",
        AtomicUMin => "umin",
        AtomicSMax => "max",
        AtomicUMax => "umax",
        AtomicAnd => "and",
        AtomicOr => "or",
        AtomicXor => "xor",
        AtomicFAddEXT => "fadd",
        AtomicFMinEXT => "fmin",
        AtomicFMaxEXT => "fmax",
        _ => return None,
    })
}

pub fn handles(op: Op) -> bool {
    operation(op).is_some()
        || matches!(op, AtomicLoad | AtomicCompareExchange | AtomicCompareExchangeWeak)
}

/// The size of a type that atomic operations take.
fn atomic_size(ty: Type) -> Result<u8> {
    require!(ty == POINTER || ty.is_standard() && ty.lanes == 1, "{ty} cannot be atomic");
    Ok(ty.bits() / 8)
}

impl<'a> Translator<'a> {
    /// A scope that is not a constant is the widest.
    fn scope(&mut self, at: &mut Instruction) -> Result<Scope> {
        let number = self.integer(at)?.known().unwrap_or(Scope::CrossDevice as u128);
        Scope::from_u32(number as u32).ok_or_else(|| invalid!("{number} is not a known Scope"))
    }

    fn ordering(&mut self, at: &mut Instruction) -> Result<Ordering> {
        self.out.synchronises = true;
        Ok(Ordering(self.scope(at)?, Order::of(self.integer(at)?)))
    }

    pub(super) fn atomic(&mut self, Site { mut at, ty, .. }: Site<'a>) -> Result<Value> {
        let (address, ordering) = (self.exact(&mut at, POINTER)?, self.ordering(&mut at)?);
        let value = match at.op {
            AtomicLoad => {
                let (ordering, size) =
                    (Ordering(ordering.0, ordering.1.only(Acquire)), atomic_size(ty)?);
                return Ok(emit!(
                    self.b,
                    ty,
                    "load atomic {ty}, {address:#} {ordering}, align {size}"
                ));
            }
            AtomicCompareExchange | AtomicCompareExchangeWeak => {
                let unequal = Order::of(self.integer(&mut at)?);
                let (new, expected) = (self.exact(&mut at, ty)?, self.exact(&mut at, ty)?);
                return self.compare_exchange(address, expected, new, ordering, unequal);
            }
            AtomicFlagTestAndSet => {
                let old = self.read_modify_write("xchg", address, I32.constant(1), ordering)?;
                return Ok(self.b.compare("ne", old, I32.zero()));
            }
            AtomicIIncrement | AtomicIDecrement => ty.constant(1),
            _ => self.exact(&mut at, ty)?,
        };
        self.read_modify_write(operation(at.op).unwrap_or_default(), address, value, ordering)
    }

    pub(super) fn read_modify_write(
        &mut self,
        operation: &str,
        address: Value,
        x: Value,
        ordering: Ordering,
    ) -> Result<Value> {
        let size = atomic_size(x.ty)?;
        let fits = if operation.starts_with('f') { x.ty.is_float() } else { x.ty.is_int() };
        require!(fits || operation == "xchg", "it cannot work on {}", x.ty);
        self.out.synchronises = true;
        let bits = if operation == "xchg" { self.b.bitcast(x, x.ty.as_int()) } else { x };
        let old = emit!(
            self.b,
            bits.ty,
            "atomicrmw {operation} {address:#}, {bits:#} {ordering}, align {size}"
        );
        Ok(self.b.bitcast(old, x.ty))
    }

    pub(super) fn compare_exchange(
        &mut self,
        address: Value,
        expected: Value,
        new: Value,
        ordering: Ordering,
        unequal: Order,
    ) -> Result<Value> {
        let (ty, size) = (new.ty, atomic_size(new.ty)?);
        self.out.synchronises = true;
        let [expected, new] = [expected, new].map(|x| self.b.bitcast(x, ty.as_int()));
        let unequal = unequal.only(Acquire).keyword();
        let pair = emit!(
            self.b,
            new.ty,
            "cmpxchg {address:#}, {expected:#}, {new:#} {ordering} {unequal}, align {size}"
        );
        let old = emit!(self.b, new.ty, "extractvalue {{{}, i1}} {pair}, 0", new.ty);
        Ok(self.b.bitcast(old, ty))
    }

    pub(super) fn atomic_store(&mut self, mut at: Instruction) -> Result<()> {
        let (address, Ordering(scope, order)) =
            (self.exact(&mut at, POINTER)?, self.ordering(&mut at)?);
        let value = if at.op == AtomicFlagClear { I32.zero() } else { self.any(&mut at)? };
        let (ordering, size) = (Ordering(scope, order.only(Release)), atomic_size(value.ty)?);
        emit!(self.b, VOID, "store atomic {value:#}, {address:#} {ordering}, align {size}");
        Ok(())
    }

    pub(super) fn fence(&mut self, ordering: Ordering) {
        self.out.synchronises = true;
        if ordering.1 != Relaxed && ordering.0 != Scope::Invocation {
            emit!(self.b, VOID, "fence {ordering}");
        }
    }

    pub(super) fn barrier(&mut self, mut at: Instruction) -> Result<()> {
        if at.op == MemoryBarrier {
            let ordering = self.ordering(&mut at)?;
            self.fence(ordering);
            return Ok(());
        }
        let group = self.scope(&mut at)?;
        if at.op == GroupWaitEvents {
            self.wait_for(group);
            return Ok(());
        }
        let memory = self.ordering(&mut at)?;
        self.synchronise(group, memory);
        Ok(())
    }

    /// A barrier, with fences if it must order memory beyond its group.
    pub(super) fn synchronise(&mut self, group: Scope, memory: Ordering) {
        let is_wider = matches!(memory.0, Scope::CrossDevice | Scope::Device)
            || group == Scope::Subgroup && memory.0 == Scope::Workgroup;
        if is_wider {
            self.fence(Ordering(memory.0, memory.1.only(Release)));
        }
        self.wait_for(group);
        if is_wider {
            self.fence(Ordering(memory.0, memory.1.only(Acquire)));
        }
    }

    fn wait_for(&mut self, group: Scope) {
        self.out.synchronises = true;
        let name = if group == Scope::Subgroup { "sub_group" } else { "work_group" };
        if group != Scope::Invocation {
            self.b.call(VOID, &format!("ur.{name}.barrier"), &[], TOGETHER);
        }
    }
}
