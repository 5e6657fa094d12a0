//! What surrounds every call: no panic escapes, and the cause of a failure is kept.

use crate::prelude::*;
use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Once;
use std::sync::atomic::AtomicU8;
use ur_reserve::has_recovered;

thread_local! {
    static LAST_ERROR: RefCell<(CString, i32)> = RefCell::default();
}

/// Why calls are being refused. It is one word, so that a call pays for one test.
static TROUBLE: AtomicU8 = AtomicU8::new(0);
/// This is the child of a process that had made a context: its threads and drivers are gone.
const FORKED: u8 = 1;
const SHORT_OF_MEMORY: u8 = 2;

/// Turns a lack of host memory from an abort into `UR_RESULT_ERROR_OUT_OF_HOST_MEMORY`, by being
/// the adapter's global allocator. The library must be linked with `-z nodelete`.
#[macro_export]
macro_rules! survive_exhaustion {
    () => {
        $crate::reserve::install!($crate::note_shortage);
    };
}

pub fn note_shortage() {
    TROUBLE.fetch_or(SHORT_OF_MEMORY, Relaxed);
}

#[inline(always)]
pub fn guard<B: Backend>(name: &'static str, call: impl FnOnce() -> Result) -> ur_result_t {
    if TROUBLE.load(Relaxed) != 0
        && let Some(result) = in_trouble::<B>(name)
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
        TROUBLE.fetch_or(FORKED, Relaxed);
    }
    static ONCE: Once = Once::new();
    // SAFETY: the handler only stores to an atomic, and adapters are never unloaded.
    ONCE.call_once(|| unsafe {
        libc::pthread_atfork(None, None, Some(in_child));
    });
}

/// The result of a call that must not run.
#[cold]
#[inline(never)]
fn in_trouble<B: Backend>(name: &str) -> Option<ur_result_t> {
    let is_forked = TROUBLE.load(Relaxed) & FORKED != 0;
    if !is_forked {
        ur_reserve::prepare_thread();
    }
    let has_any = |words: &[&str]| words.iter().any(|word| name.contains(word));
    if has_any(&["urAdapter", "urPlatform", "urDeviceGet"]) {
        return None;
    }
    let lets_go = has_any(&["Retain", "Release", "Free", "Destroy"]);
    if is_forked {
        // A child's destructors may run, though they free nothing.
        let cause = "devices were in use before this process forked; start it with exec or spawn";
        let refuse = || report(name, Error::new(UR_RESULT_ERROR_DEVICE_NOT_AVAILABLE, cause));
        return Some(if lets_go { UR_RESULT_SUCCESS } else { refuse() });
    }
    let ends_work =
        ["Finish", "Flush", "urEventWait", "Unmap", "Close", "Put", "Trim", "EndCapture"];
    if lets_go || has_any(&ends_work) || has_any(&["Info", "GetNativeHandle", "ProcAddrTable"]) {
        return None;
    }
    if has_recovered() || catch_unwind(crate::memory::give_way::<B>).is_ok() && has_recovered() {
        // If another thread has just run short, so will the next allocation.
        TROUBLE.fetch_and(!SHORT_OF_MEMORY, Relaxed);
        return None;
    }
    Some(report(
        name,
        Error::new(UR_RESULT_ERROR_OUT_OF_HOST_MEMORY, "the host has no memory left"),
    ))
}
