//! Untyped, copyable handles to LLVM's objects.
//!
//! The passes here treat instructions generically, which typed bindings make clumsy. A handle
//! is valid while the module given to [`crate::compile`] is; none leaves the crate.

/// Calls LLVM's C API.
macro_rules! llvm {
    ($function:ident($($argument:expr),* $(,)?)) => {{
        #[allow(clippy::macro_metavars_in_unsafe, unused_unsafe)]
        // SAFETY: every handle belongs to the module being compiled, which outlives it and
        // which only this thread uses; buffers are passed with their lengths.
        let result = unsafe { $function($($argument),*) };
        result
    }};
}

mod builder;
mod module;
mod types;
mod value;

pub use builder::{Builder, Unroll};
pub use llvm_sys::{
    LLVMAtomicOrdering as Ordering, LLVMAtomicRMWBinOp as AtomicOp, LLVMIntPredicate as IntTest,
    LLVMOpcode as Opcode, LLVMRealPredicate as FloatTest, LLVMTypeKind as Kind,
};
pub use module::{Machine, Module};
pub use types::Type;
pub use value::{Block, Function, Value};

use std::ffi::{CString, c_char};

fn c_string(text: &str) -> CString {
    CString::new(text).expect("the compiler's own names hold no NUL")
}

/// Copies text that LLVM owns.
fn text(start: *const c_char, length: usize) -> String {
    if length == 0 {
        return String::new();
    }
    // SAFETY: LLVM reported this many bytes at this address.
    String::from_utf8_lossy(unsafe { std::slice::from_raw_parts(start.cast(), length) }).into()
}

/// Walks one of LLVM's linked lists.
fn list<T>(first: *mut T, next: impl Fn(*mut T) -> *mut T) -> impl Iterator<Item = *mut T> {
    let present = |pointer: *mut T| (!pointer.is_null()).then_some(pointer);
    std::iter::successors(present(first), move |&item| present(next(item)))
}
