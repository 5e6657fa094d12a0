//! What surrounds every call: no panic escapes, and the cause of a failure is kept.

use crate::prelude::*;
use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Once;
use std::sync::atomic::AtomicBool;

thread_local! {
    static LAST_ERROR: RefCell<(CString, i32)> = RefCell::default();
}

/// Set in the child of a process that had made a context: its threads and drivers are gone.
static FORKED: AtomicBool = AtomicBool::new(false);

#[inline(always)]
pub fn guard(name: &'static str, call: impl FnOnce() -> Result) -> ur_result_t {
    if FORKED.load(Relaxed)
        && let Some(result) = after_fork(name)
    {
        return result;
    }
    match catch_unwind(AssertUnwindSafe(call)) {
        Ok(Ok(())) => UR_RESULT_SUCCESS,
        Ok(Err(error)) => report(name, error),
        Err(_) => report(name, Error::new(UR_RESULT_ERROR_UNKNOWN, "the adapter has a bug")),
    }
}

#[cold]
fn report(name: &str, error: Error) -> ur_result_t {
    let message = format!("{name}: {error}");
    match error.code() {
        // Clients probe for features this way.
        UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION | UR_RESULT_ERROR_UNSUPPORTED_FEATURE => {
            tracing::debug!("{message}");
        }
        code => tracing::error!("{message} ({code})"),
    }
    set_last_error(&message, error.driver_code());
    error.code()
}

pub fn set_last_error(message: &str, driver_code: i32) {
    let message = CString::new(message.replace('\0', "\\0")).unwrap_or_default();
    // A thread that is exiting has nowhere to keep it.
    let _ = LAST_ERROR.try_with(|last| last.replace((message, driver_code)));
}

/// This thread's latest failure. The text lasts until its next one.
pub fn last_error() -> (*const c_char, i32) {
    let read = |last: &RefCell<(CString, i32)>| (last.borrow().0.as_ptr(), last.borrow().1);
    LAST_ERROR.try_with(read).unwrap_or((c"".as_ptr(), 0))
}

/// From now on, a forked child may not use devices.
pub fn note_device_use() {
    extern "C" fn in_child() {
        FORKED.store(true, Relaxed);
    }
    static ONCE: Once = Once::new();
    // SAFETY: the handler only stores to an atomic, and adapters are never unloaded.
    ONCE.call_once(|| unsafe {
        libc::pthread_atfork(None, None, Some(in_child));
    });
}

/// A child may still list devices, and its destructors may run, though they free nothing.
#[cold]
fn after_fork(name: &str) -> Option<ur_result_t> {
    if ["urAdapter", "urPlatform", "urDeviceGet"].iter().any(|start| name.starts_with(start)) {
        return None;
    }
    if ["Retain", "Release", "Free", "Destroy"].iter().any(|verb| name.contains(verb)) {
        return Some(UR_RESULT_SUCCESS);
    }
    let cause = "devices were in use before this process forked; start it with exec or spawn";
    Some(report(name, Error::new(UR_RESULT_ERROR_DEVICE_NOT_AVAILABLE, cause)))
}
