//! Calling an adapter through the table that each of its handles points to.

use std::ffi::c_void;
use std::ptr::null_mut;

use crate::*;

/// The dispatch table of the adapter that made `handle`; `None` for a null handle.
///
/// # Safety
/// `handle` must be null or alive, and its adapter must stay loaded.
#[inline]
pub unsafe fn table_of<T>(handle: *mut T) -> Option<&'static ur_dditable_t> {
    // SAFETY: the ABI puts a pointer to the table in the first word of every object.
    unsafe { handle.cast::<*const ur_dditable_t>().as_ref()?.as_ref() }
}

/// The slot of a `Get*Info` function.
pub type InfoSlot<H, K> =
    Option<unsafe extern "C" fn(H, K, usize, *mut c_void, *mut usize) -> ur_result_t>;

/// Turns a result code into a `Result`.
pub fn succeeded(result: ur_result_t) -> Result<(), ur_result_t> {
    if result == UR_RESULT_SUCCESS { Ok(()) } else { Err(result) }
}

/// Asks a query whose answer has a fixed size.
///
/// # Safety
/// `handle` must be valid for `slot`, and any bytes must be a valid `T`.
pub unsafe fn info<H, K, T: Default>(
    slot: InfoSlot<H, K>,
    handle: H,
    key: K,
) -> Result<T, ur_result_t> {
    let query = slot.ok_or(UR_RESULT_ERROR_UNSUPPORTED_FEATURE)?;
    let mut value = T::default();
    // SAFETY: the buffer is as large as stated; the caller vouches for the rest.
    succeeded(unsafe { query(handle, key, size_of::<T>(), (&raw mut value).cast(), null_mut()) })?;
    Ok(value)
}

/// Asks a query whose answer is text.
///
/// # Safety
/// `handle` must be valid for `slot`.
pub unsafe fn info_text<H: Copy, K: Copy>(
    slot: InfoSlot<H, K>,
    handle: H,
    key: K,
) -> Result<String, ur_result_t> {
    let query = slot.ok_or(UR_RESULT_ERROR_UNSUPPORTED_FEATURE)?;
    let mut size = 0;
    // SAFETY: asks only for the size.
    succeeded(unsafe { query(handle, key, 0, null_mut(), &mut size) })?;
    let mut text = vec![0u8; size];
    // SAFETY: the buffer is as large as stated.
    succeeded(unsafe { query(handle, key, size, text.as_mut_ptr().cast(), null_mut()) })?;
    Ok(String::from_utf8_lossy(&text).trim_end_matches('\0').to_owned())
}

/// Collects handles from a function that takes `(capacity, handles, count)`.
pub fn list<T>(
    get: impl Fn(u32, *mut *mut T, *mut u32) -> ur_result_t,
) -> Result<Vec<*mut T>, ur_result_t> {
    let mut count = 0;
    succeeded(get(0, null_mut(), &mut count))?;
    let mut handles = vec![null_mut(); count as usize];
    if count > 0 {
        succeeded(get(count, handles.as_mut_ptr(), &mut count))?;
    }
    handles.retain(|handle| !handle.is_null());
    Ok(handles)
}

/// Calls `Table.pfnSlot(arguments)` of a dispatch table. An empty slot is an unsupported feature.
#[macro_export]
macro_rules! call_slot {
    ($ddi:expr, $table:ident . $slot:ident ($($argument:expr),* $(,)?)) => {
        match $ddi.$table.$slot {
            Some(function) => function($($argument),*),
            None => $crate::UR_RESULT_ERROR_UNSUPPORTED_FEATURE,
        }
    };
}
