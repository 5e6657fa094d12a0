//! Calls into the ICD loader, with errors translated and references counted.

mod extensions;
mod object;
mod status;

pub use cl3::ext::*;
pub use extensions::{Extensions, require};
pub use object::{Object, Raw};
pub use status::{check, failure};

use std::ffi::c_void;
use std::ptr::null_mut;
use ur_abi::UR_RESULT_ERROR_UNINITIALIZED;
use ur_core::{Error, Plain, Result, error};

pub fn library() -> Result<&'static cl3::OpenClRuntime> {
    cl3::load_library().as_ref().map_err(|cause| {
        error!(
            UR_RESULT_ERROR_UNINITIALIZED,
            "cannot load the OpenCL ICD loader ({cause}); install one, such as ocl-icd-libopencl1"
        )
    })
}

/// Calls an OpenCL function and gives what it returns, or an error if the library lacks it.
macro_rules! invoke {
    ($function:ident($($argument:expr),* $(,)?)) => {
        $crate::driver::library().and_then(|library| {
            library.$function($($argument),*).ok_or_else(|| {
                ur_core::Error::unsupported(concat!(stringify!($function), " with this ICD loader"))
            })
        })
    };
}

/// Calls an OpenCL function that returns a status.
macro_rules! call {
    ($function:ident($($argument:expr),* $(,)?)) => {
        $crate::driver::invoke!($function($($argument),*))
            .and_then(|status| $crate::driver::check(stringify!($function), status))
    };
}

/// Calls an OpenCL function whose last parameter receives the status.
macro_rules! create {
    ($function:ident($($argument:expr),* $(,)?)) => {{
        let mut status = 0;
        $crate::driver::invoke!($function($($argument,)* &raw mut status))
            .and_then(|made| $crate::driver::check(stringify!($function), status).map(|()| made))
    }};
}

/// A [`Query`] through a `clGet*Info` function, given the arguments before the size.
macro_rules! query {
    ($function:ident($($argument:expr),*)) => {
        $crate::driver::Query(|size, value, size_out| {
            $crate::driver::call!($function($($argument,)* size, value, size_out))
        })
    };
}

pub(crate) use {call, create, invoke, query};

pub struct Query<F: Fn(usize, *mut c_void, *mut usize) -> Result>(pub F);

impl<F: Fn(usize, *mut c_void, *mut usize) -> Result> Query<F> {
    /// Handles are read as `usize`.
    pub fn value<T: Plain + Default>(self) -> Result<T> {
        let mut value = T::default();
        self.0(size_of::<T>(), (&raw mut value).cast(), null_mut())?;
        Ok(value)
    }

    pub fn list<T: Plain + Default>(self) -> Result<Vec<T>> {
        let mut bytes = 0;
        self.0(0, null_mut(), &mut bytes)?;
        let mut values = vec![T::default(); bytes.div_ceil(size_of::<T>())];
        if bytes > 0 {
            self.0(bytes, values.as_mut_ptr().cast(), null_mut())?;
        }
        Ok(values)
    }

    pub fn text(self) -> Result<String> {
        let bytes = self.list::<u8>()?;
        let text = bytes.split(|byte| *byte == 0).next().unwrap_or_default();
        Ok(String::from_utf8_lossy(text).into_owned())
    }
}

/// Runs a function that counts handles and then lists them.
pub fn handles(list: impl Fn(u32, *mut Raw, *mut u32) -> Result) -> Result<Vec<Raw>> {
    let mut count = 0;
    list(0, null_mut(), &mut count)?;
    let mut handles = vec![null_mut(); count as usize];
    if count > 0 {
        list(count, handles.as_mut_ptr(), null_mut())?;
    }
    Ok(handles)
}

/// Turns the driver's status `code` into `None`.
pub fn unless<T>(code: cl_int, result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.driver_code() == code => Ok(None),
        result => result.map(Some),
    }
}

/// The bits on the right of the pairs whose left bit is set.
pub fn translate_bits<A: Into<u64>, B: Default + std::ops::BitOr<Output = B>>(
    bits: impl Into<u64>,
    pairs: impl IntoIterator<Item = (A, B)>,
) -> B {
    let bits = bits.into();
    let set = pairs.into_iter().filter_map(|(from, to)| (bits & from.into() != 0).then_some(to));
    set.fold(B::default(), |all, bit| all | bit)
}

pub fn c_string(text: &str) -> Result<std::ffi::CString> {
    std::ffi::CString::new(text)
        .map_err(|_| Error::new(ur_abi::UR_RESULT_ERROR_INVALID_VALUE, "a name holds a NUL byte"))
}
