//! UR calls as data.
//!
//! Every type and function has a description here, so that the printers, the tracer and the
//! validation layers are each one ordinary function over a [`Call`] rather than 251 generated ones.

mod call;
mod print;

pub use call::{Argument, Call, Place};
pub use generated::{FUNCTIONS, functions, types};
pub use print::Detail;

use ur_abi::{FlagSet, InfoKey, ValueType, ur_function_t, ur_structure_type_t};

#[allow(non_upper_case_globals)]
mod generated {
    use super::*;

    include!(concat!(env!("OUT_DIR"), "/reflection.rs"));
}

pub enum Type {
    Bool,
    /// An integer of this many bytes.
    Unsigned(usize),
    /// An `int32_t`.
    Signed,
    /// A `float`.
    Float,
    /// A pointer to characters that end with a NUL.
    Text,
    /// An untyped pointer, a callback or a native handle.
    Address,
    /// A handle, with the name of its type.
    Handle(&'static str),
    /// An enum, with the name of each value and, for a query key, the type of its answer.
    Enum(fn(u32) -> Option<&'static str>, fn(u32) -> Option<ValueType>),
    /// A major and a minor number, of 16 bits each.
    Version,
    Flags(FlagSet),
    Pointer(&'static Type),
    Array(&'static Type, usize),
    Struct(Record),
    Union(Record),
}

pub struct Record {
    pub name: &'static str,
    pub size: usize,
    pub stype: Option<ur_structure_type_t>,
    pub fields: &'static [Field],
}

/// A member of a record or a parameter of a function. Indices refer to its siblings.
pub struct Field {
    pub name: &'static str,
    pub ty: &'static Type,
    /// For a member, its place in the record.
    pub offset: usize,
    pub out: bool,
    /// For a parameter, whether it may be null.
    pub optional: bool,
    /// Whether this is the value of a query.
    pub is_info: bool,
    /// The sibling that counts the elements.
    pub len: Option<usize>,
    /// For a union, the sibling that says which of its members is live.
    pub tagged_by: Option<usize>,
    /// For a member of a union, the tag that selects it.
    pub tag: Option<u32>,
    pub ownership: Option<Ownership>,
    /// The siblings that give the part of this memory that the call touches.
    pub bounds: &'static [usize],
}

/// What a call does to the caller's ownership. With none, an output handle is a new reference.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ownership {
    Retains,
    Releases,
    /// An output handle that the caller does not own.
    Lends,
    /// An output handle that may be one that the caller owns already.
    Reuses,
    /// An output that is a new USM allocation.
    Allocates,
    Frees,
}

pub struct Function {
    pub name: &'static str,
    pub id: ur_function_t,
    pub params: &'static [Field],
}

impl Type {
    pub fn size(&self) -> usize {
        match self {
            Type::Bool => 1,
            Type::Unsigned(size) => *size,
            Type::Signed | Type::Float | Type::Enum(..) | Type::Version | Type::Flags(_) => 4,
            Type::Text | Type::Address | Type::Handle(_) | Type::Pointer(_) => size_of::<usize>(),
            Type::Array(element, len) => element.size() * len,
            Type::Struct(record) | Type::Union(record) => record.size,
        }
    }
}
