//! The `urPrint*` exports.

use std::ffi::{c_char, c_void};
use std::fmt::Display;

use ur_abi::*;
use ur_reflect::{Call, Detail, FUNCTIONS, Function, Place, functions, types};

use crate::exports::guarded;

/// Copies text and its NUL to `buffer`, if that is not null, and its size to `size_out`, likewise.
unsafe fn deliver(
    text: &dyn Display,
    buffer: *mut c_char,
    capacity: usize,
    size_out: *mut usize,
) -> ur_result_t {
    guarded(|| {
        let text = format!("{text}\0");
        // SAFETY: the application passes room for `capacity` bytes and for a size, or nulls.
        unsafe { crate::copy_out(text.as_bytes(), buffer.cast(), capacity, size_out) }
    })
}

unsafe fn deliver_params(
    function: &'static Function,
    params: *const c_void,
    buffer: *mut c_char,
    capacity: usize,
    size_out: *mut usize,
) -> ur_result_t {
    if params.is_null() {
        return UR_RESULT_ERROR_INVALID_NULL_POINTER;
    }
    // SAFETY: a `ur_*_params_t` is one pointer to each argument, and the application keeps those
    // and what they point to readable.
    unsafe {
        let arguments: &[*mut c_void] =
            std::slice::from_raw_parts(params.cast(), function.params.len());
        if arguments.iter().any(|argument| argument.is_null()) {
            return UR_RESULT_ERROR_INVALID_NULL_POINTER;
        }
        deliver(&Call::new(function, arguments).display(Detail::Full), buffer, capacity, size_out)
    }
}

macro_rules! print_value {
    ($name:ident $ty:ident) => {
        export! {
            fn $name(value: $ty, buffer: *mut c_char, capacity: usize, size_out: *mut usize) {
                // SAFETY: the description is that of the value's type; the rest is the application's.
                unsafe { deliver(&Place::new(&types::$ty, (&raw const value).cast()), buffer, capacity, size_out) }
            }
        }
    };
}

macro_rules! print_params {
    ($name:ident $function:ident) => {
        export! {
            fn $name(params: *const c_void, buffer: *mut c_char, capacity: usize, size_out: *mut usize) {
                // SAFETY: the arguments are the application's.
                unsafe { deliver_params(&functions::$function, params, buffer, capacity, size_out) }
            }
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/printers.rs"));

export! {
    fn urPrintFunctionParams(
        id: ur_function_t,
        params: *const c_void,
        buffer: *mut c_char,
        capacity: usize,
        size_out: *mut usize,
    ) {
        match FUNCTIONS.iter().find(|function| function.id == id) {
            // SAFETY: the arguments are the application's.
            Some(function) => unsafe { deliver_params(function, params, buffer, capacity, size_out) },
            None => UR_RESULT_ERROR_INVALID_ENUMERATION,
        }
    }
}
