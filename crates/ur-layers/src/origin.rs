//! Where in the application a call comes from.

use std::ffi::{CStr, c_char, c_void};

use ur_abi::ur_code_location_callback_t;

/// The callback from `urLoaderConfigSetCodeLocationCallback`, if any.
#[derive(Clone, Copy, Default)]
pub struct OriginCallback {
    function: ur_code_location_callback_t,
    user_data: usize,
}

impl OriginCallback {
    /// # Safety
    /// `function` must be callable with `user_data` from any thread, and return strings or nulls.
    pub unsafe fn new(function: ur_code_location_callback_t, user_data: *mut c_void) -> Self {
        OriginCallback { function, user_data: user_data as usize }
    }

    /// Text such as ` at main.c:12:3 in main`; empty without a callback.
    pub(crate) fn describe(self) -> String {
        let Some(function) = self.function else { return String::new() };
        // SAFETY: promised by the caller of `new`.
        let place = unsafe { function(self.user_data as *mut c_void) };
        let text = |text: *const c_char| match text.is_null() {
            true => "?".into(),
            // SAFETY: promised by the caller of `new`.
            false => unsafe { CStr::from_ptr(text) }.to_string_lossy().escape_debug().to_string(),
        };
        let (file, function) = (text(place.sourceFile), text(place.functionName));
        format!(" at {file}:{}:{} in {function}", place.lineNumber, place.columnNumber)
    }
}
