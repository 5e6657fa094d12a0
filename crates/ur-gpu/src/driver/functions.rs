//! Tables of driver functions, and their result codes, which CUDA and HIP number alike.

use std::ffi::{CStr, c_char, c_void};

use libloading::Library;
use ur_abi::*;
use ur_core::{Error, Result, error};

use super::{code, loaded};

/// A function's name, and the size of each of its parameters.
pub type Signature = (&'static str, &'static [usize]);

/// Declares a struct of C functions that return a result code, with a method for each.
///
/// Codes are integers, because a newer driver returns some that no enum of today has. A
/// function is safe if it takes only numbers, references and handles that an owner keeps live.
#[macro_export]
macro_rules! functions {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $table:ident;
        $($safety:ident fn $name:ident($($parameter:ident: $type:ty),* $(,)?);)*
    ) => {
        $(#[$attribute])*
        #[allow(non_snake_case)]
        $visibility struct $table {
            $($name: unsafe extern "C" fn($($type),*) -> i32,)*
        }

        #[allow(non_snake_case, clippy::missing_safety_doc)]
        impl $table {
            #[allow(dead_code)]
            pub const SIGNATURES: &[$crate::driver::Signature] =
                &[$((stringify!($name), &[$(size_of::<$type>()),*]),)*];

            pub fn load(
                library: &::libloading::Library,
                rename: impl Fn(&'static str) -> &'static str,
            ) -> ::ur_core::Result<Self> {
                // SAFETY: these are the functions' signatures, and the library stays loaded.
                unsafe { Self::resolve(|name| $crate::driver::symbol(library, rename(name))) }
            }

            /// `find` gives the address of each function, which must have the declared signature.
            pub unsafe fn resolve(
                find: impl Fn(&'static str) -> ::ur_core::Result<*const ::std::ffi::c_void>,
            ) -> ::ur_core::Result<Self> {
                Ok(Self {$(
                    // SAFETY: the caller's promise.
                    $name: unsafe { ::std::mem::transmute_copy(&find(stringify!($name))?) },
                )*})
            }

            $($crate::functions!(@method $safety $name($($parameter: $type),*));)*
        }
    };
    (@method safe $($rest:tt)*) => { $crate::functions!(@body [] $($rest)*); };
    (@method unsafe $($rest:tt)*) => { $crate::functions!(@body [unsafe] $($rest)*); };
    (@body [$($unsafe:tt)?] $name:ident($($parameter:ident: $type:ty),*)) => {
        #[inline(always)]
        #[allow(clippy::not_unsafe_ptr_arg_deref)]
        pub $($unsafe)? fn $name(&self, $($parameter: $type),*) -> ::ur_core::Result {
            // SAFETY: the declaration says who vouches for the arguments.
            $crate::driver::check(unsafe { (self.$name)($($parameter),*) }, stringify!($name))
        }
    };
}

pub fn symbol(library: &Library, name: &str) -> Result<*const c_void> {
    // SAFETY: any symbol is an address.
    let found = unsafe { library.get(name) }.map(|symbol| *symbol);
    found.map_err(|_| {
        error!(UR_RESULT_ERROR_UNINITIALIZED, "the driver is too old: it lacks {name}")
    })
}

/// Returns what `call` writes to its parameter.
#[inline]
pub fn out<T: Default>(call: impl FnOnce(&mut T) -> Result) -> Result<T> {
    let mut value = T::default();
    call(&mut value).map(|()| value)
}

#[inline(always)]
pub fn check(code: i32, function: &'static str) -> Result {
    if code == 0 { Ok(()) } else { Err(explain(code, function)) }
}

#[cold]
fn explain(code: i32, function: &'static str) -> Error {
    let result = match code {
        // Polling meets this all the time.
        code::NOT_READY => {
            return Error::new(UR_RESULT_ERROR_UNKNOWN, "not ready").with_driver_code(code);
        }
        code::INVALID_VALUE | code::INVALID_HANDLE => UR_RESULT_ERROR_INVALID_VALUE,
        code::OUT_OF_MEMORY => UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY,
        code::LAUNCH_OUT_OF_RESOURCES | code::COOPERATIVE_LAUNCH_TOO_LARGE => {
            UR_RESULT_ERROR_OUT_OF_RESOURCES
        }
        code::NOT_SUPPORTED => UR_RESULT_ERROR_UNSUPPORTED_FEATURE,
        _ if code::LOSING_THE_CONTEXT.contains(&code) => UR_RESULT_ERROR_DEVICE_LOST,
        _ => UR_RESULT_ERROR_ADAPTER_SPECIFIC,
    };
    let loaded = loaded();
    let mut text: *const c_char = std::ptr::null();
    // A failure to describe a code is not described in turn.
    let is_described = function != "error_text" && loaded.api.error_text(code, &mut text).is_ok();
    let text = match is_described && !text.is_null() {
        // SAFETY: the driver returns a static C string.
        true => unsafe { CStr::from_ptr(text) }.to_string_lossy(),
        false => "an unknown error".into(),
    };
    let consequence = match result {
        UR_RESULT_ERROR_DEVICE_LOST => "; the device is lost to this process",
        _ => "",
    };
    let function = loaded.vendor.symbol(function);
    error!(result, "{function} returned {code}: {text}{consequence}").with_driver_code(code)
}
