//! The type of the answer to each query key, and a decoder for such answers.

use std::fmt;

use crate::{CEnum, FlagSet};

/// An enum whose values are the keys of a `Get*Info` query.
pub trait InfoKey: CEnum {
    /// The type of the answer to this key; `None` if the key is unknown.
    fn value_type(self) -> Option<ValueType>;
}

/// The type of an answer.
#[derive(Clone, Copy, Debug)]
pub struct ValueType {
    pub kind: ValueKind,
    /// The element type as declared, such as `u32` or `ur_device_handle_t`.
    pub element_name: &'static str,
    pub element_size: usize,
    /// Whether the answer has any number of elements rather than one. True of text.
    pub is_array: bool,
    /// Whether an adapter may answer `UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION`.
    pub optional: bool,
}

/// How to read an element of an answer.
#[derive(Clone, Copy, Debug)]
pub enum ValueKind {
    Bool,
    Unsigned,
    Signed,
    Float,
    /// Characters that end with a NUL.
    Text,
    /// A handle or an address.
    Pointer,
    /// An enum, with the function that names its values.
    Enum(fn(u32) -> Option<&'static str>),
    Flags(FlagSet),
    Struct,
}

/// A decoded answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Bool(bool),
    Unsigned(u64),
    Signed(i64),
    Float(f64),
    Text(String),
    Pointer(u64),
    /// The C name of an enumerator, or flags joined by ` | `.
    Name(String),
    /// A struct, or an answer whose size does not fit its type.
    Bytes(Vec<u8>),
    List(Vec<Value>),
}

impl ValueType {
    /// Decodes the bytes that a query returned.
    pub fn decode(self, bytes: &[u8]) -> Value {
        if let ValueKind::Text = self.kind {
            let text = bytes.split(|byte| *byte == 0).next().unwrap_or_default();
            Value::Text(String::from_utf8_lossy(text).into_owned())
        } else if self.is_array {
            Value::List(bytes.chunks(self.element_size).map(|item| self.element(item)).collect())
        } else {
            self.element(bytes)
        }
    }

    fn element(self, bytes: &[u8]) -> Value {
        let mut word = [0; 8];
        match word.get_mut(..bytes.len()) {
            Some(low) if bytes.len() == self.element_size => low.copy_from_slice(bytes),
            _ => return Value::Bytes(bytes.to_vec()),
        }
        let word = u64::from_le_bytes(word);
        let is_narrow = self.element_size == 4;
        match self.kind {
            ValueKind::Bool => Value::Bool(word != 0),
            ValueKind::Unsigned => Value::Unsigned(word),
            ValueKind::Signed if is_narrow => Value::Signed((word as i32).into()),
            ValueKind::Signed => Value::Signed(word as i64),
            ValueKind::Float if is_narrow => Value::Float(f32::from_bits(word as u32).into()),
            ValueKind::Float => Value::Float(f64::from_bits(word)),
            ValueKind::Pointer => Value::Pointer(word),
            ValueKind::Enum(name) => {
                name(word as u32).map_or(Value::Unsigned(word), |name| Value::Name(name.into()))
            }
            ValueKind::Flags(flags) => Value::Name(flags.display(word as u32).to_string()),
            ValueKind::Text | ValueKind::Struct => Value::Bytes(bytes.to_vec()),
        }
    }
}

impl fmt::Display for Value {
    /// Text is shown quoted and escaped.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Bool(value) => value.fmt(f),
            Value::Unsigned(value) => value.fmt(f),
            Value::Signed(value) => value.fmt(f),
            Value::Float(value) => value.fmt(f),
            Value::Text(text) => write!(f, "{text:?}"),
            Value::Pointer(address) => write!(f, "{address:#x}"),
            Value::Name(name) => name.fmt(f),
            Value::Bytes(bytes) => write!(f, "{bytes:02x?}"),
            Value::List(items) => {
                let items = items.iter().map(|item| fmt::from_fn(move |f| item.fmt(f)));
                f.debug_list().entries(items).finish()
            }
        }
    }
}
