//! Calls and values as text, in the form that `urPrint*` and the trace share.

use std::ffi::CStr;
use std::fmt::{Display, Formatter, Result, from_fn};

use ur_abi::{FlagSet, Value, ValueKind, ValueType, ur_structure_type_t};

use crate::generated::STRUCTS;
use crate::{Call, Field, Place, Type};

/// Longer arrays are cut short.
const MAX_ELEMENTS: usize = 64;
/// Ends a `pNext` chain that is a cycle.
const MAX_DEPTH: u32 = 16;

/// How far a call's pointers can be trusted.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// Everything, outputs included.
    Full,
    /// For a call that has not run or has failed: its outputs hold nothing and its counts may be
    /// wrong, so only the direct targets of inputs are read.
    Inputs,
}

impl Call<'_> {
    /// The arguments, as `.name = value, ...`.
    pub fn display(self, detail: Detail) -> impl Display {
        from_fn(move |f| {
            let depth = if detail == Detail::Full { MAX_DEPTH } else { 1 };
            joined(f, self.arguments(), |f, argument| {
                let (param, value) = (argument.param, argument.value);
                write!(f, ".{} = ", param.name)?;
                if param.out && detail == Detail::Inputs {
                    address(f, value.word())
                } else if let Some((ty, bytes)) = param.is_info.then(|| self.answer()).flatten() {
                    answer(f, ty, bytes)
                } else {
                    field(f, param, value, |index| self.argument(index).value, depth)
                }
            })
        })
    }
}

impl Display for Place<'_> {
    fn fmt(&self, f: &mut Formatter) -> Result {
        value(f, *self, MAX_DEPTH)
    }
}

fn field<'a>(
    f: &mut Formatter,
    field: &Field,
    place: Place,
    sibling: impl Fn(usize) -> Place<'a>,
    depth: u32,
) -> Result {
    if let (Some(tag), Type::Union(union)) = (field.tagged_by, place.ty) {
        write!(f, "(union {}){{", union.name)?;
        if let Some(live) = place.live_member(sibling(tag))
            && let Some(member) = place.parts().nth(live)
        {
            write!(f, ".{} = ", union.fields[live].name)?;
            value(f, member, depth)?;
        }
        return f.write_str("}");
    }
    if depth == 0 || place.word() == 0 {
        return value(f, place, depth);
    }
    if let Some(len) = field.len {
        address(f, place.word())?;
        f.write_str(" ")?;
        return list(f, place.targets(sibling(len).word()), |f, item| value(f, item, depth - 1));
    }
    value(f, place, depth)?;
    match (field.name == "pNext").then(|| chained(place)).flatten() {
        Some(next) => write!(f, " ({})", from_fn(|f| value(f, next, depth - 1))),
        None => Ok(()),
    }
}

/// The struct that a non-null `pNext` points to, if its `stype` is known.
fn chained(next: Place) -> Option<Place> {
    // SAFETY: a place's pointers are readable, and every link of a chain starts with its `stype`.
    let stype = Some(unsafe { next.pointer::<ur_structure_type_t>().read_unaligned() });
    let ty =
        STRUCTS.iter().find(|ty| matches!(ty, Type::Struct(record) if record.stype == stype))?;
    // SAFETY: the `stype` says that it is a struct of this type.
    Some(unsafe { Place::new(ty, next.pointer()) })
}

fn value(f: &mut Formatter, place: Place, depth: u32) -> Result {
    let word = place.word();
    match place.ty {
        Type::Bool => write!(f, "{}", word != 0),
        Type::Unsigned(_) => write!(f, "{word}"),
        Type::Signed => write!(f, "{}", word as i32),
        Type::Float => write!(f, "{}", f32::from_bits(word as u32)),
        Type::Enum(name, _) => f.write_str(name(word as u32).unwrap_or("unknown enumerator")),
        Type::Version => write!(f, "{}.{}", word >> 16, word & 0xffff),
        Type::Flags(set) => flags(f, *set, word as u32),
        Type::Text if word != 0 && depth > 0 => {
            // SAFETY: a place's pointers are readable as declared.
            let text = unsafe { CStr::from_ptr(place.pointer()) }.to_string_lossy();
            write!(f, "{word:#x} ({})", text.escape_debug())
        }
        Type::Pointer(_)
            if depth > 0
                && let Some(target) = place.targets(1).next() =>
        {
            write!(f, "{word:#x} ({})", from_fn(|f| value(f, target, depth - 1)))
        }
        Type::Text | Type::Pointer(_) | Type::Address | Type::Handle(_) => address(f, word),
        Type::Array(..) => list(f, place.parts(), |f, item| value(f, item, depth)),
        Type::Union(record) => write!(f, "(union {})", record.name),
        Type::Struct(record) => {
            let members: Vec<_> = place.parts().collect();
            write!(f, "(struct {}){{", record.name)?;
            joined(f, record.fields.iter().zip(&members), |f, (member, place)| {
                write!(f, ".{} = ", member.name)?;
                field(f, member, *place, |index| members[index], depth)
            })?;
            f.write_str("}")
        }
    }
}

fn answer(f: &mut Formatter, ty: ValueType, bytes: &[u8]) -> Result {
    let record =
        STRUCTS.iter().find(|it| matches!(it, Type::Struct(it) if it.name == ty.element_name));
    let element = |f: &mut Formatter, bytes: &[u8]| match record {
        // SAFETY: the bytes are such a struct, and at depth 0 none of its pointers is followed.
        Some(record) => value(f, unsafe { Place::new(record, bytes.as_ptr()) }, 0),
        None => ValueType { is_array: false, ..ty }.decode(bytes).fmt(f),
    };
    let start = bytes.as_ptr();
    if let ValueKind::Text = ty.kind
        && let Value::Text(text) = ty.decode(bytes)
    {
        write!(f, "{start:p} ({})", text.escape_debug())
    } else if ty.is_array {
        list(f, bytes.chunks_exact(ty.element_size), element)
    } else if bytes.len() < ty.element_size {
        write!(f, "invalid size (is: {}, expected: >={})", bytes.len(), ty.element_size)
    } else {
        write!(f, "{start:p} ({})", from_fn(|f| element(f, bytes)))
    }
}

fn flags(f: &mut Formatter, set: FlagSet, flags: u32) -> Result {
    let unknown = set.0.iter().fold(flags, |rest, (bit, _)| rest & !bit);
    match (flags & !unknown, unknown) {
        (known, 0) => set.display(known).fmt(f),
        (0, _) => write!(f, "unknown bit flags {unknown:032b}"),
        (known, _) => write!(f, "{} | unknown bit flags {unknown:032b}", set.display(known)),
    }
}

fn address(f: &mut Formatter, address: usize) -> Result {
    if address == 0 { f.write_str("nullptr") } else { write!(f, "{address:#x}") }
}

fn list<T>(
    f: &mut Formatter,
    mut items: impl Iterator<Item = T>,
    item: impl Fn(&mut Formatter, T) -> Result,
) -> Result {
    f.write_str("{")?;
    joined(f, items.by_ref().take(MAX_ELEMENTS), item)?;
    f.write_str(if items.next().is_some() { ", ...}" } else { "}" })
}

fn joined<T>(
    f: &mut Formatter,
    items: impl Iterator<Item = T>,
    item: impl Fn(&mut Formatter, T) -> Result,
) -> Result {
    items.enumerate().try_for_each(|(index, next)| {
        f.write_str(if index > 0 { ", " } else { "" })?;
        item(f, next)
    })
}
