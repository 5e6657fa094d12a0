//! The types, dispatch tables and argument checks of the Unified Runtime C API, under their C
//! names. Most of it is generated from the declarations in `ur-spec`.
//!
//! Every type here is valid for any bit pattern that a C caller can produce: enums are integer
//! newtypes, `bool` is a byte and callbacks are `Option`s.

#![allow(clippy::type_complexity, non_camel_case_types, non_snake_case)]

#[macro_use]
mod shapes;
pub mod checks;
pub mod dispatch;
mod info;

use core::ffi::{c_char, c_void};

pub use checks::Violation;
pub use info::{InfoKey, Value, ValueKind, ValueType};
pub use shapes::{CEnum, FlagSet, Tagged};

include!(concat!(env!("OUT_DIR"), "/types.rs"));
include!(concat!(env!("OUT_DIR"), "/lists.rs"));

impl std::error::Error for ur_result_t {}
