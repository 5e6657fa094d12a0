//! Types as LLVM sees them, and their layout by OpenCL's rules.

use std::collections::{BTreeSet, HashMap};
use std::fmt::{self, Write};

use crate::{Result, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    Void,
    Int(u8),
    Float(u8),
    /// Any pointer, image, sampler or event.
    Pointer,
    /// An index into [`Aggregates`].
    Aggregate(u32),
}

/// Signedness and pointees are not part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Type {
    pub scalar: Scalar,
    /// 1 unless it is a vector.
    pub lanes: u8,
}

pub const VOID: Type = Type::of(Scalar::Void);
pub const BOOL: Type = Type::int(1);
pub const I8: Type = Type::int(8);
pub const I32: Type = Type::int(32);
pub const I64: Type = Type::int(64);
pub const F16: Type = Type::of(Scalar::Float(16));
pub const F32: Type = Type::of(Scalar::Float(32));
pub const F64: Type = Type::of(Scalar::Float(64));
pub const POINTER: Type = Type::of(Scalar::Pointer);

impl Type {
    pub const fn of(scalar: Scalar) -> Self {
        Self { scalar, lanes: 1 }
    }

    pub const fn int(bits: u8) -> Self {
        Self::of(Scalar::Int(bits))
    }

    pub fn element(self) -> Self {
        Self::of(self.scalar)
    }

    pub fn times(self, lanes: u8) -> Self {
        Self { lanes, ..self }
    }

    /// As many lanes as this has, of another type.
    pub fn with(self, element: Self) -> Self {
        element.times(self.lanes)
    }

    /// Integers of the same width.
    pub fn as_int(self) -> Self {
        self.with(Self::int(self.bits()))
    }

    /// The width of one lane; 0 for an aggregate.
    pub fn bits(self) -> u8 {
        match self.scalar {
            Scalar::Int(bits) | Scalar::Float(bits) => bits,
            Scalar::Pointer => 64,
            Scalar::Void | Scalar::Aggregate(_) => 0,
        }
    }

    pub fn is_int(self) -> bool {
        matches!(self.scalar, Scalar::Int(_))
    }

    pub fn is_float(self) -> bool {
        matches!(self.scalar, Scalar::Float(_))
    }

    pub fn is_number(self) -> bool {
        self.is_int() || self.is_float()
    }

    /// Whether its lanes are numbers of a width that OpenCL has.
    pub fn is_standard(self) -> bool {
        self.is_number() && matches!(self.bits(), 8 | 16 | 32 | 64)
    }

    pub fn is_aggregate(self) -> bool {
        matches!(self.scalar, Scalar::Aggregate(_))
    }

    /// How the names of intrinsics and placeholders spell it.
    pub fn suffix(self) -> String {
        let letter = if self.is_float() { 'f' } else { 'i' };
        match self.lanes {
            1 => format!("{letter}{}", self.bits()),
            lanes => format!("v{lanes}{letter}{}", self.bits()),
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.scalar {
            _ if self.lanes > 1 => write!(f, "<{} x {}>", self.lanes, self.element()),
            Scalar::Void => f.write_str("void"),
            Scalar::Int(bits) => write!(f, "i{bits}"),
            Scalar::Float(16) => f.write_str("half"),
            Scalar::Float(32) => f.write_str("float"),
            Scalar::Float(_) => f.write_str("double"),
            Scalar::Pointer => f.write_str("ptr"),
            Scalar::Aggregate(index) => write!(f, "%s{index}"),
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Shape {
    Array(Type, u64),
    Struct { members: Vec<Type>, packed: bool },
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub size: u64,
    pub align: u32,
    /// How many values LLVM splits one of this type into, empty ones included.
    pub scalars: u64,
    depth: u64,
}

struct Aggregate {
    shape: Shape,
    layout: Layout,
    offsets: Vec<u64>,
}

/// The structs and arrays of a whole program. Those of one shape are one type.
#[derive(Default)]
pub struct Aggregates {
    all: Vec<Aggregate>,
    indices: HashMap<Shape, u32>,
}

impl Aggregates {
    pub fn add(&mut self, shape: Shape) -> Result<Type> {
        if let Some(&index) = self.indices.get(&shape) {
            return Ok(Type::of(Scalar::Aggregate(index)));
        }
        let (members, count, packed) = match &shape {
            Shape::Array(element, count) => (std::slice::from_ref(element), *count, false),
            Shape::Struct { members, packed } => (&members[..], 1, *packed),
        };
        let mut layout = Layout { size: 0, align: 1, scalars: 0, depth: 0 };
        let mut offsets = Vec::new();
        for &member in members {
            require!(member != VOID, "a member is void");
            let inner = self.layout(member);
            let align = if packed { 1 } else { inner.align };
            let offset = layout.size.next_multiple_of(align.into());
            offsets.push(offset);
            layout = Layout {
                size: offset + inner.size,
                align: layout.align.max(align),
                scalars: layout.scalars.saturating_add(inner.scalars),
                depth: layout.depth.max(limits::NESTING.check(inner.depth + 1)?),
            };
        }
        let size = layout.size.next_multiple_of(layout.align.into()).saturating_mul(count);
        layout.size = limits::TYPE_BYTES.check(size)?;
        layout.scalars = layout.scalars.saturating_mul(count).max(1);
        let index = self.all.len() as u32;
        self.indices.insert(shape.clone(), index);
        self.all.push(Aggregate { shape, layout, offsets });
        Ok(Type::of(Scalar::Aggregate(index)))
    }

    pub fn layout(&self, ty: Type) -> Layout {
        if let Scalar::Aggregate(index) = ty.scalar {
            return self.all[index as usize].layout;
        }
        let size = (u32::from(ty.bits()) * u32::from(ty.lanes)).div_ceil(8).next_power_of_two();
        Layout { size: size.into(), align: size, scalars: ty.lanes.into(), depth: 0 }
    }

    pub fn size(&self, ty: Type) -> u64 {
        self.layout(ty).size
    }

    pub fn shape(&self, ty: Type) -> Option<&Shape> {
        let Scalar::Aggregate(index) = ty.scalar else { return None };
        Some(&self.all[index as usize].shape)
    }

    /// How many members, elements or lanes a composite has.
    pub fn length(&self, ty: Type) -> Result<u64> {
        match self.shape(ty) {
            Some(Shape::Array(_, count)) => Ok(*count),
            Some(Shape::Struct { members, .. }) => Ok(members.len() as u64),
            None if ty.lanes > 1 => Ok(ty.lanes.into()),
            None => Err(invalid!("{ty} is not a composite")),
        }
    }

    /// The type of every element, if `ty` is an array or a vector.
    pub fn element(&self, ty: Type) -> Option<Type> {
        match self.shape(ty) {
            Some(Shape::Array(element, _)) => Some(*element),
            _ => (ty.lanes > 1).then(|| ty.element()),
        }
    }

    /// The type and offset of one part of a composite.
    pub fn member(&self, ty: Type, index: u64) -> Result<(Type, u64)> {
        require!(index < self.length(ty)?, "the index {index} is out of range");
        if let Some(element) = self.element(ty) {
            return Ok((element, index * self.size(element)));
        }
        let (Scalar::Aggregate(at), Some(Shape::Struct { members, .. })) =
            (ty.scalar, self.shape(ty))
        else {
            return Err(invalid!("{ty} is not a composite"));
        };
        Ok((members[index as usize], self.all[at as usize].offsets[index as usize]))
    }

    /// Succeeds if parts of these types make up a `ty`.
    pub fn check_parts(&self, ty: Type, parts: impl ExactSizeIterator<Item = Type>) -> Result<()> {
        require!(parts.len() as u64 == self.length(ty)?, "it has the wrong number of parts");
        for (index, part) in parts.enumerate() {
            let (expected, _) = self.member(ty, index as u64)?;
            require!(part == expected, "part {index} is {part}, not {expected}");
        }
        Ok(())
    }

    /// Defines the types that `code`, which holds no strings, mentions.
    pub fn definitions(&self, code: &str) -> String {
        let mentions = |text: &str| -> Vec<usize> {
            let digits =
                |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
            text.split("%s").skip(1).filter_map(digits).collect()
        };
        let mut wanted: BTreeSet<usize> = mentions(code).into_iter().collect();
        let mut lines = Vec::new();
        // Members have lower indices, and must be defined first.
        while let Some(index) = wanted.pop_last() {
            let body = match &self.all[index].shape {
                Shape::Array(element, count) => format!("[{count} x {element}]"),
                Shape::Struct { members, packed: false } => format!("{{{}}}", list(members)),
                Shape::Struct { members, packed: true } => format!("<{{{}}}>", list(members)),
            };
            wanted.extend(mentions(&body));
            lines.push(format!("%s{index} = type {body}\n"));
        }
        lines.into_iter().rev().collect()
    }
}

/// The items, with commas between.
pub fn list(items: impl IntoIterator<Item: fmt::Display>) -> String {
    let mut text = String::new();
    for item in items {
        _ = write!(text, "{}{item}", if text.is_empty() { "" } else { ", " });
    }
    text
}
