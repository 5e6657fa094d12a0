//! Operations across the lanes of a chunk.

use crate::ir::{AtomicOp, Builder, Module, Opcode, Type, Value};

pub const GROUP_BARRIER: &str = "ur.work_group.barrier";
pub const SUB_GROUP: &str = "ur.sub_group.";

/// A placeholder that involves several lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LaneOp {
    Barrier,
    Shuffle,
    Ballot,
    Reduce(Combine),
    Inclusive(Combine),
    Exclusive(Combine),
}

impl LaneOp {
    /// Reads what follows a placeholder's scope, such as `reduce.add.i32`.
    pub fn parse(name: &str) -> Option<Self> {
        let mut words = name.split('.');
        let (kind, combine) = (words.next()?, words.next().and_then(Combine::parse));
        Some(match kind {
            "barrier" => Self::Barrier,
            "shuffle" => Self::Shuffle,
            "ballot" => Self::Ballot,
            "reduce" => Self::Reduce(combine?),
            "inclusive" => Self::Inclusive(combine?),
            "exclusive" => Self::Exclusive(combine?),
            _ => return None,
        })
    }

    pub fn of(instruction: Value) -> Option<Self> {
        Self::parse(instruction.callee()?.name().strip_prefix(SUB_GROUP)?)
    }

    pub fn calls(module: Module) -> impl Iterator<Item = (Value, Self)> {
        let functions = module.functions().into_iter().filter(|f| f.name().starts_with(SUB_GROUP));
        functions.flat_map(|f| f.calls()).filter_map(|call| Some((call, Self::of(call)?)))
    }

    /// The result in a chunk of one lane.
    pub fn alone(self, b: &Builder, call: Value) -> Option<Value> {
        match self {
            Self::Barrier => None,
            Self::Ballot => Some(b.resize(call.operand(0), 64, false)),
            Self::Exclusive(combine) => Some(combine.identity(call.ty())),
            _ => Some(call.operand(0)),
        }
    }
}

/// An associative operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Combine {
    Add,
    Mul,
    And,
    Or,
    Xor,
    SignedMin,
    SignedMax,
    UnsignedMin,
    UnsignedMax,
    FloatMin,
    FloatMax,
}

use Combine::*;

impl Combine {
    const NAMES: [(Self, &str); 11] = [
        (Add, "add"),
        (Mul, "mul"),
        (And, "and"),
        (Or, "or"),
        (Xor, "xor"),
        (SignedMin, "smin"),
        (SignedMax, "smax"),
        (UnsignedMin, "umin"),
        (UnsignedMax, "umax"),
        (FloatMin, "min"),
        (FloatMax, "max"),
    ];

    fn parse(name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|entry| entry.1 == name).map(|entry| entry.0)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    /// How an atomic's operands combine, and whether the total is then subtracted.
    pub fn of_atomic(op: AtomicOp) -> Option<(Self, bool)> {
        if matches!(op, AtomicOp::LLVMAtomicRMWBinOpSub | AtomicOp::LLVMAtomicRMWBinOpFSub) {
            return Some((Add, true));
        }
        let is_op = |combine: &Self| {
            [false, true].map(|is_float| combine.atomic(is_float)).contains(&Some(op))
        };
        Some((Self::NAMES.iter().map(|entry| entry.0).find(is_op)?, false))
    }

    pub fn atomic(self, is_float: bool) -> Option<AtomicOp> {
        use AtomicOp::*;
        Some(match self {
            Add if is_float => LLVMAtomicRMWBinOpFAdd,
            Add => LLVMAtomicRMWBinOpAdd,
            Mul => return None,
            And => LLVMAtomicRMWBinOpAnd,
            Or => LLVMAtomicRMWBinOpOr,
            Xor => LLVMAtomicRMWBinOpXor,
            SignedMin => LLVMAtomicRMWBinOpMin,
            SignedMax => LLVMAtomicRMWBinOpMax,
            UnsignedMin => LLVMAtomicRMWBinOpUMin,
            UnsignedMax => LLVMAtomicRMWBinOpUMax,
            FloatMin => LLVMAtomicRMWBinOpFMin,
            FloatMax => LLVMAtomicRMWBinOpFMax,
        })
    }

    /// What an exclusive scan starts with.
    pub fn identity(self, ty: Type) -> Value {
        let largest = i64::MAX >> 64u32.saturating_sub(ty.bits());
        match self {
            Add | Or | Xor | UnsignedMax => ty.zero(),
            Mul if is_float(ty) => ty.float(1.0),
            Mul => ty.int(1),
            And | UnsignedMin => ty.int(-1),
            SignedMin => ty.int(largest),
            SignedMax => ty.int(!largest),
            FloatMin => ty.float(f64::INFINITY),
            FloatMax => ty.float(f64::NEG_INFINITY),
        }
    }

    /// What changes no value at all, negative zero and NaN included.
    pub fn neutral(self, ty: Type) -> Value {
        match self {
            Add if is_float(ty) => ty.float(-0.0),
            FloatMin | FloatMax => ty.float(f64::NAN),
            _ => self.identity(ty),
        }
    }

    pub fn apply(self, b: &Builder, left: Value, right: Value) -> Value {
        match self {
            Add if is_float(left.ty()) => b.binary(Opcode::LLVMFAdd, left, right),
            Mul if is_float(left.ty()) => b.binary(Opcode::LLVMFMul, left, right),
            Add => b.add(left, right),
            Mul => b.mul(left, right),
            And => b.and(left, right),
            Or => b.or(left, right),
            Xor => b.xor(left, right),
            FloatMin | FloatMax => b.intrinsic(&format!("llvm.{}num", self.name()), &[left, right]),
            _ => b.intrinsic(&format!("llvm.{}", self.name()), &[left, right]),
        }
    }

    pub fn reduce(self, b: &Builder, vector: Value) -> Value {
        let element = vector.ty().member(0);
        let prefix = if element.is_float() { "f" } else { "" };
        let name = format!("llvm.vector.reduce.{prefix}{}", self.name());
        let function = b.module.intrinsic(&name, &[vector.ty()]);
        if element.is_float() && matches!(self, Add | Mul) {
            return b.call(function, &[self.neutral(element), vector]).reassociable();
        }
        b.call(function, &[vector])
    }

    pub fn inclusive(self, b: &Builder, mut vector: Value) -> Value {
        let neutral = self.neutral(vector.ty());
        for step in 0..vector.ty().length().ilog2() {
            vector = self.apply(b, shift_up(b, vector, 1 << step, neutral), vector);
        }
        vector
    }

    pub fn exclusive(self, b: &Builder, vector: Value) -> Value {
        self.inclusive(b, shift_up(b, vector, 1, self.identity(vector.ty())))
    }
}

/// Moves each element to a later lane, and fills the first lanes from `filler`.
pub fn shift_up(b: &Builder, vector: Value, by: usize, filler: Value) -> Value {
    let length = vector.ty().length();
    b.shuffle(filler, vector, length - by..2 * length - by)
}

fn is_float(ty: Type) -> bool {
    ty.is_float() || ty.is_vector() && ty.member(0).is_float()
}

/// The new contents of memory after an `atomicrmw`, if that is simple arithmetic.
pub fn atomic_result(b: &Builder, op: AtomicOp, old: Value, operand: Value) -> Option<Value> {
    Some(match Combine::of_atomic(op) {
        Some((_, true)) if is_float(old.ty()) => b.binary(Opcode::LLVMFSub, old, operand),
        Some((_, true)) => b.sub(old, operand),
        Some((combine, false)) => combine.apply(b, old, operand),
        None if op == AtomicOp::LLVMAtomicRMWBinOpXchg => operand,
        None => return None,
    })
}
