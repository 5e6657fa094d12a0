//! The exported functions. Where CUDA and HIP share a signature, one body has both names.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

use crate::control::admit;
use crate::device::IS_HIP;
use crate::error::*;

macro_rules! export {
    ($(fn $($name:ident)|+ ($($parameters:tt)*) $body:block)*) => {
        $(export!(@each [$($name)+] ($($parameters)*) $body);)*
    };
    (@each [$($name:ident)+] $parameters:tt $body:block) => {
        $(export!(@one $name $parameters $body);)+
    };
    (@one $name:ident ($($parameter:ident: $type:ty),* $(,)?) $body:block) => {
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($parameter: $type),*) -> i32 {
            super::call(stringify!($name), || $body)
        }
    };
}

mod device;
mod graph;
mod link;
mod memory;
mod module;
mod sharing;
mod stream;

/// The process that initialised the driver. As with a real one, a forked child cannot use it.
static OWNER: AtomicU32 = AtomicU32::new(0);

fn call(name: &'static str, body: impl FnOnce() -> Result) -> i32 {
    let checked = || {
        let is_hip = name.starts_with("hip");
        if is_hip || name == "cuInit" {
            IS_HIP.store(is_hip, SeqCst);
            _ = OWNER.compare_exchange(0, std::process::id(), SeqCst, SeqCst);
        }
        if !name.contains("GetError") {
            require(
                OWNER.load(SeqCst) == std::process::id() || name.ends_with("GetVersion"),
                NOT_INITIALIZED,
            )?;
            admit(name)?;
        }
        body()
    };
    catch_unwind(AssertUnwindSafe(checked))
        .unwrap_or(Err(UNKNOWN))
        .map_or_else(|code| code.0, |()| 0)
}

fn is_hip() -> bool {
    IS_HIP.load(SeqCst)
}

/// An output parameter.
type Out<'a, T> = Option<&'a mut MaybeUninit<T>>;

fn put<T>(out: Out<T>, value: T) -> Result {
    out.ok_or(INVALID_VALUE)?.write(value);
    Ok(())
}

fn put_optional<T>(out: Out<T>, value: T) {
    _ = put(out, value);
}

/// Writes as much of `text` as fits, and a NUL.
///
/// # Safety
/// `buffer` is null or holds `capacity` bytes.
pub unsafe fn put_text(buffer: *mut u8, capacity: usize, text: &str) -> Result {
    require(!buffer.is_null() && capacity > 0, INVALID_VALUE)?;
    let length = text.len().min(capacity - 1);
    // SAFETY: the text and its NUL fit.
    unsafe {
        buffer.copy_from(text.as_ptr(), length);
        buffer.add(length).write(0);
    }
    Ok(())
}

/// # Safety
/// `name` is null or a C string that outlives the result.
unsafe fn text<'a>(name: *const c_char) -> Result<&'a str> {
    require(!name.is_null(), INVALID_VALUE)?;
    // SAFETY: the caller's promise.
    unsafe { CStr::from_ptr(name) }.to_str().map_err(|_| NOT_FOUND)
}
