//! Input arguments. The parameter types of a function in `api` choose their conversions.

use crate::limits;
use crate::object::Kind;
use crate::prelude::*;
use std::ffi::{CStr, c_char, c_void};

pub trait FromAbi<Raw>: Sized {
    /// # Safety
    /// `raw` is an argument of a call in progress, and meets the API's contract for it.
    unsafe fn from_abi(raw: Raw) -> Result<Self>;
}

/// `convert!([generics] raw: Raw => Target, expression)`
macro_rules! convert {
    ([$($generics:tt)*] $raw:tt: $from:ty => $to:ty, $body:expr) => {
        impl<$($generics)*> $crate::ffi::FromAbi<$from> for $to {
            #[inline]
            #[allow(unused_unsafe)]
            unsafe fn from_abi($raw: $from) -> Result<Self> {
                // SAFETY: the pointers are null or valid for the call, as the caller promises.
                Ok(unsafe { $body })
            }
        }
    };
}
pub(super) use convert;

convert!([T] value: T => T, value);
convert!([] flag: u8 => bool, flag != 0);
convert!([] pointer: *const c_void => Address, pointer as Address);
convert!([] pointer: *mut c_void => Address, pointer as Address);
convert!(['a, T] pointer: *const T => &'a T, &*pointer);
convert!(['a] text: *const c_char => &'a CStr, if text.is_null() { c"" } else { CStr::from_ptr(text) });
convert!(['a] text: *const c_char => Text<'a>, {
    let text = <&CStr>::from_abi(text)?;
    limits::check(text.count_bytes(), limits::TEXT_BYTES, "bytes of text")?;
    text.to_string_lossy()
});
convert!(['a, T: Kind] handle: *mut T::Raw => &'a Object<T>, Object::from_handle(handle)?);
convert!(['a, T: Kind] handle: *mut T::Raw => Option<&'a Object<T>>,
    if handle.is_null() { None } else { Some(Object::from_handle(handle)?) });

/// Empty for a null pointer.
pub type Text<'a> = Cow<'a, str>;

/// The elements of an array; none for a null pointer.
///
/// # Safety
/// `items` is null or points to `count` elements that last for `'a`.
#[inline]
pub unsafe fn array<'a, T>(items: *const T, count: usize) -> &'a [T] {
    // SAFETY: promised by the caller.
    if items.is_null() { &[] } else { unsafe { std::slice::from_raw_parts(items, count) } }
}

/// As [`array`], for a list whose length the application chooses freely.
///
/// # Safety
/// As for [`array`].
#[inline]
pub unsafe fn list<'a, T>(items: *const T, count: usize) -> Result<&'a [T]> {
    limits::check(count, limits::LIST_ENTRIES, "entries in a list")?;
    // SAFETY: promised by the caller.
    Ok(unsafe { array(items, count) })
}

convert!(['a] (items, count): (*const usize, usize) => &'a [usize], array(items, count));
convert!(['a] (items, count): (*mut usize, usize) => &'a [usize], array(items, count));
convert!(['a] (items, count): (*const u32, usize) => &'a [u32], list(items, count)?);

pub type List<'a, T> = &'a [&'a Object<T>];

convert!(['a, T: Kind] (handles, count): (*const *mut T::Raw, usize) => List<'a, T>, {
    for handle in list(handles, count)? {
        Object::<T>::from_handle(*handle)?;
    }
    array(handles.cast(), count)
});
convert!(['a, T: Kind] (handles, count): (*mut *mut T::Raw, usize) => List<'a, T>,
    Self::from_abi((handles.cast_const(), count))?);

/// A handle whose reference the application gives up. The object may not outlive that, so this
/// is no borrow.
pub struct Released<T>(Option<Ref<T>>);

convert!([T: Kind] handle: *mut T::Raw => Released<T>, Released(Object::<T>::from_handle(handle)?.release()?));

impl<T: Kind> Released<T> {
    #[inline]
    pub fn finish(self) -> Result {
        if let Some(last) = self.0 {
            crate::callbacks::outside_host_task(move || T::released(&last));
        }
        Ok(())
    }
}

/// Bytes whose number is another argument.
#[derive(Clone, Copy)]
pub struct Unsized(*const u8);

convert!([] bytes: *const c_void => Unsized, Unsized(bytes.cast()));
convert!([] bytes: *mut c_void => Unsized, Unsized(bytes.cast()));

impl Unsized {
    /// # Safety
    /// `size` is the size that the application gave for these bytes.
    pub unsafe fn bytes<'a>(self, size: usize) -> Result<&'a [u8]> {
        ensure!(!self.0.is_null(), UR_RESULT_ERROR_INVALID_NULL_POINTER, "the data is null");
        limits::check(size, limits::BINARY_BYTES, "bytes of input")?;
        // SAFETY: promised by the caller.
        Ok(unsafe { array(self.0, size) })
    }
}

/// A function of the application's, which takes its own data pointer last.
#[derive(Clone, Copy)]
pub struct Callback<F>(F);

convert!([F] function: Option<F> => Callback<F>,
    Callback(function.ok_or_else(|| error!(UR_RESULT_ERROR_INVALID_NULL_POINTER, "the function is null"))?));

macro_rules! callback {
    ($alias:ident($($name:ident: $type:ty),*)) => {
        pub type $alias = Callback<unsafe extern "C" fn($($type,)* *mut c_void)>;

        impl $alias {
            pub fn call(self, $($name: $type,)* data: Address) {
                // SAFETY: the application registered this function to be called with this data.
                unsafe { (self.0)($($name,)* data as *mut c_void) }
            }
        }
    };
}
callback!(PlainCallback());
callback!(QueueCallback(queue: ur_queue_handle_t));
callback!(EventCallback(event: ur_event_handle_t, status: ur_execution_info_t));

/// Callbacks that run when their holder is dropped.
#[derive(Default)]
pub struct Finalisers(Mutex<Vec<(PlainCallback, Address)>>);

impl Finalisers {
    pub fn add(&self, callback: PlainCallback, data: Address) {
        self.0.lock().push((callback, data));
    }

    pub fn run(&self) {
        let callbacks = std::mem::take(&mut *self.0.lock());
        callbacks.into_iter().for_each(|(callback, data)| callback.call(data));
    }
}

impl Drop for Finalisers {
    fn drop(&mut self) {
        self.run();
    }
}
