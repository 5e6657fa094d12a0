//! `libur_loader.so.0`: finds adapters, selects devices and passes each call to the adapter that
//! made its handle. It links no adapter and wraps no handle.

#![allow(non_snake_case)]

#[macro_use]
mod exports;
mod adapter;
mod config;
mod devices;
mod discovery;
mod print;
mod routes;
mod selector;
mod state;

// The loader keeps memory only for what adapters accept, so it is they that refuse new work.
ur_reserve::install!(|| ());

/// The outcome of a function that the loader serves itself.
type Outcome<T = ()> = Result<T, ur_abi::ur_result_t>;

/// Returns bytes by the API's size protocol: the size to `size_out`, the bytes to `buffer`.
///
/// # Safety
/// `buffer` must be null or have room for `capacity` bytes, and `size_out` be null or writable.
unsafe fn copy_out(
    bytes: &[u8],
    buffer: *mut u8,
    capacity: usize,
    size_out: *mut usize,
) -> Outcome {
    // SAFETY: promised by the caller.
    if let Some(size_out) = unsafe { size_out.as_mut() } {
        *size_out = bytes.len();
    }
    if !buffer.is_null() {
        if capacity < bytes.len() {
            return Err(ur_abi::UR_RESULT_ERROR_INVALID_SIZE);
        }
        // SAFETY: the bytes fit.
        unsafe { buffer.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
    }
    Ok(())
}
