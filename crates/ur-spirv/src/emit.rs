//! Writes LLVM assembly, one instruction at a time. Callers check the operands' types.

use std::collections::BTreeSet;
use std::fmt::{self, Write};

use crate::constant::truncate;
use crate::types::{BOOL, F16, F32, I32, I64, POINTER, Scalar, Type, VOID, list};

/// Stands for the fast-math flags that depend on the kernel and the build options.
pub const FLOAT_FLAGS: &str = "\u{1}";
/// The same for an instruction that must not be fused with another.
pub const UNFUSED_FLAGS: &str = "\u{2}";

/// The attributes of a function that only computes its result.
pub const PURE: &str = "nounwind willreturn speculatable nosync memory(none)";
/// Those of a function that work-items call together.
pub const TOGETHER: &str = "convergent nounwind willreturn";

/// The function that gives C's form of a `printf` format.
pub const PLAIN_FORMAT: &str = "@plain_format";
pub const MEMCPY: &str = "declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)\n";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Name {
    Register(u32),
    /// The same bits in every lane.
    Bits(u128),
    Undefined,
    Global(usize),
    /// The address of the program's variable block.
    Variables,
}

/// An operand. `{}` prints its name, and `{:#}` its type and name.
#[derive(Clone, Copy, PartialEq)]
pub struct Value {
    pub ty: Type,
    pub name: Name,
}

impl Type {
    pub fn constant(self, value: i128) -> Value {
        Value { ty: self, name: Name::Bits(truncate(value as u128, self.bits())) }
    }

    pub fn zero(self) -> Value {
        self.constant(0)
    }

    pub fn undefined(self) -> Value {
        Value { ty: self, name: Name::Undefined }
    }
}

impl Value {
    pub fn known(self) -> Option<u128> {
        let Name::Bits(bits) = self.name else { return None };
        Some(bits)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ty = self.ty;
        if f.alternate() {
            write!(f, "{ty} ")?;
        }
        match (self.name, ty.scalar) {
            (Name::Register(number), _) => write!(f, "%t{number}"),
            (Name::Undefined, _) => f.write_str("undef"),
            (Name::Global(index), _) => write!(f, "@g{index}"),
            (Name::Variables, _) => f.write_str("%variables"),
            (Name::Bits(0), _) => f.write_str("zeroinitializer"),
            _ if ty.lanes > 1 => write!(f, "splat ({:#})", Self { ty: ty.element(), ..*self }),
            (Name::Bits(bits), Scalar::Float(width)) => {
                write!(f, "bitcast (i{width} {bits} to {ty})")
            }
            (Name::Bits(bits), Scalar::Pointer) => write!(f, "inttoptr (i64 {bits} to ptr)"),
            (Name::Bits(bits), _) => write!(f, "{bits}"),
        }
    }
}

pub fn arguments(values: &[Value]) -> String {
    list(values.iter().map(|value| format!("{value:#}")))
}

/// Appends an instruction that gives a value of the type.
macro_rules! emit {
    ($builder:expr, $ty:expr, $($text:tt)*) => { $builder.emit($ty, format_args!($($text)*)) };
}

#[derive(Default)]
pub struct Builder {
    /// The block being written.
    pub text: String,
    /// Those of the functions called, each a whole line.
    pub declarations: BTreeSet<String>,
    pub instructions: u64,
    registers: u32,
}

impl Builder {
    pub fn register(&mut self, ty: Type) -> Value {
        self.registers += 1;
        Value { ty, name: Name::Register(self.registers) }
    }

    pub fn emit(&mut self, ty: Type, instruction: fmt::Arguments) -> Value {
        let value = self.register(ty);
        self.instructions += 1;
        _ = match ty {
            VOID => writeln!(self.text, " {instruction}"),
            _ => writeln!(self.text, " {value} = {instruction}"),
        };
        value
    }

    pub fn binary(&mut self, operation: &str, x: Value, y: Value) -> Value {
        emit!(self, x.ty, "{operation} {x:#}, {y}")
    }

    /// The same, with a constant second operand.
    pub fn with(&mut self, operation: &str, x: Value, y: i128) -> Value {
        self.binary(operation, x, x.ty.constant(y))
    }

    pub fn compare(&mut self, predicate: &str, x: Value, y: Value) -> Value {
        let kind = if x.ty.is_float() { "fcmp" } else { "icmp" };
        emit!(self, x.ty.with(BOOL), "{kind} {predicate} {x:#}, {y}")
    }

    pub fn select(&mut self, condition: Value, yes: Value, no: Value) -> Value {
        emit!(self, yes.ty, "select {condition:#}, {yes:#}, {no:#}")
    }

    /// `yes` where the comparison holds, and `no` elsewhere.
    pub fn choose(
        &mut self,
        (x, predicate, y): (Value, &str, Value),
        yes: Value,
        no: Value,
    ) -> Value {
        let condition = self.compare(predicate, x, y);
        self.select(condition, yes, no)
    }

    pub fn cast(&mut self, operation: &str, x: Value, ty: Type) -> Value {
        if x.ty == ty { x } else { emit!(self, ty, "{operation} {x:#} to {ty}") }
    }

    pub fn bitcast(&mut self, x: Value, ty: Type) -> Value {
        let x = if x.ty == POINTER && ty != POINTER { self.cast("ptrtoint", x, I64) } else { x };
        if ty == POINTER && x.ty != POINTER {
            let address = self.cast("bitcast", x, I64);
            return self.cast("inttoptr", address, ty);
        }
        self.cast("bitcast", x, ty)
    }

    /// Gives each lane the width of `element`, a number of the same kind.
    pub fn resize(&mut self, x: Value, element: Type, signed: bool) -> Value {
        let operation = match (x.ty.is_float(), element.bits() < x.ty.bits()) {
            (true, true) => "fptrunc",
            (true, false) => "fpext",
            (false, true) => "trunc",
            (false, false) if signed => "sext",
            (false, false) => "zext",
        };
        self.cast(operation, x, x.ty.with(element))
    }

    pub fn real(&mut self, ty: Type, value: f64) -> Value {
        match ty.bits() {
            64 => ty.constant(value.to_bits().into()),
            32 => ty.constant((value as f32).to_bits().into()),
            _ => self.resize(ty.with(F32).constant((value as f32).to_bits().into()), F16, false),
        }
    }

    pub fn declare(&mut self, ty: Type, name: &str, values: &[Value], attributes: &str) {
        let types = list(values.iter().map(|value| value.ty));
        self.declarations.insert(format!("declare {ty} @{name}({types}) {attributes}\n"));
    }

    pub fn call(&mut self, ty: Type, name: &str, values: &[Value], attributes: &str) -> Value {
        self.declare(ty, name, values, attributes);
        emit!(self, ty, "call {ty} @{name}({})", arguments(values))
    }

    /// Calls an intrinsic whose result has the type of its first operand.
    pub fn intrinsic(&mut self, name: &str, values: &[Value]) -> Value {
        let ty = values[0].ty;
        self.call(ty, &format!("llvm.{name}.{}", ty.suffix()), values, "")
    }

    /// A scalar stands for itself in every lane.
    pub fn lane(&mut self, x: Value, index: u8) -> Value {
        match x.name {
            _ if x.ty.lanes == 1 => x,
            Name::Bits(_) => Value { ty: x.ty.element(), ..x },
            _ => emit!(self, x.ty.element(), "extractelement {x:#}, i32 {index}"),
        }
    }

    pub fn lanes(&mut self, x: Value) -> Vec<Value> {
        (0..x.ty.lanes).map(|index| self.lane(x, index)).collect()
    }

    /// One scalar stays a scalar.
    pub fn vector(&mut self, lanes: &[Value]) -> Value {
        if let [only] = lanes {
            return *only;
        }
        let ty = lanes[0].ty.times(lanes.len() as u8);
        lanes.iter().enumerate().fold(ty.undefined(), |vector, (index, lane)| {
            emit!(self, ty, "insertelement {vector:#}, {lane:#}, i32 {index}")
        })
    }

    /// Selects rather than indexes, which keeps vectors out of memory on every target.
    pub fn choose_lane(&mut self, lanes: &[Value], index: Value) -> Value {
        lanes.iter().enumerate().skip(1).fold(lanes[0], |other, (number, &lane)| {
            self.choose((index, "eq", index.ty.constant(number as i128)), lane, other)
        })
    }

    pub fn splat(&mut self, x: Value, lanes: u8) -> Value {
        if x.ty.lanes == lanes { x } else { self.vector(&vec![x; lanes.into()]) }
    }

    /// Clang leaves the scalar operands of a vector function as they are.
    pub fn splat_scalars(&mut self, values: &[Value], lanes: u8) -> Vec<Value> {
        values.iter().map(|&x| if x.ty.lanes == 1 { self.splat(x, lanes) } else { x }).collect()
    }

    /// Applies a scalar operation to each lane of the first operand and of the others.
    pub fn each_lane(
        &mut self,
        operands: &[Value],
        mut operation: impl FnMut(&mut Self, &[Value]) -> Value,
    ) -> Value {
        let lane = |index| {
            let scalars: Vec<_> = operands.iter().map(|&x| self.lane(x, index)).collect();
            operation(self, &scalars)
        };
        let results: Vec<_> = (0..operands[0].ty.lanes).map(lane).collect();
        self.vector(&results)
    }

    /// Combines the lanes from first to last.
    pub fn fold_lanes(&mut self, operation: &str, x: Value) -> Value {
        let lanes = self.lanes(x);
        lanes[1..].iter().fold(lanes[0], |sum, &lane| self.binary(operation, sum, lane))
    }

    pub fn load(&mut self, ty: Type, address: Value, align: u32) -> Value {
        emit!(self, ty, "load {ty}, {address:#}, align {align}")
    }

    pub fn store(&mut self, x: Value, address: Value, align: u32) {
        emit!(self, VOID, "store {x:#}, {address:#}, align {align}");
    }

    /// The address of element `index` in an array of `size`-byte elements.
    pub fn element(&mut self, base: Value, size: u64, index: Value, in_bounds: bool) -> Value {
        if index.known() == Some(0) {
            return base;
        }
        let promise = if in_bounds { "inbounds" } else { "" };
        emit!(self, POINTER, "getelementptr {promise} [{size} x i8], {base:#}, {index:#}")
    }

    pub fn copy(&mut self, to: (Value, u32), from: (Value, u32), size: Value, volatile: bool) {
        self.declarations.insert(MEMCPY.into());
        let [to, from] = [to, from].map(|(address, align)| format!("ptr align {align} {address}"));
        emit!(
            self,
            VOID,
            "call void @llvm.memcpy.p0.p0.i64({to}, {from}, {size:#}, i1 {volatile})"
        );
    }

    /// One of the placeholders that take a dimension.
    pub fn index(&mut self, name: &str, dimension: u8) -> Value {
        self.call(I64, &format!("ur.{name}"), &[I32.constant(dimension.into())], PURE)
    }

    /// One of the placeholders that describe the sub-group.
    pub fn sub_group(&mut self, name: &str) -> Value {
        self.call(I32, &format!("ur.sub_group.{name}"), &[], PURE)
    }

    /// The position of `id` in a box whose sides are the placeholder `size`.
    pub fn linear(&mut self, id: &[Value], size: &str) -> Value {
        id.iter().enumerate().rfold(I64.zero(), |outer, (dimension, &id)| {
            let (size, id) = (self.index(size, dimension as u8), self.resize(id, I64, false));
            let rows = self.binary("mul nuw nsw", outer, size);
            self.binary("add nuw nsw", rows, id)
        })
    }
}
