//! The logger callback that an application sets on an adapter.

use std::ffi::{CString, c_void};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tracing::Level;
use tracing::level_filters::LevelFilter;
use ur_abi::*;

#[derive(Clone, Copy)]
struct Callback {
    function: ur_logger_callback_t,
    user_data: usize,
    level: LevelFilter,
}

fn current() -> MutexGuard<'static, Callback> {
    static CALLBACK: Mutex<Callback> =
        Mutex::new(Callback { function: None, user_data: 0, level: LevelFilter::OFF });
    CALLBACK.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Sends this library's messages of `level` and above to `function`.
///
/// # Safety
/// `function` must be callable with `user_data` from any thread for as long as it is set.
pub unsafe fn set_callback(
    function: ur_logger_callback_t,
    user_data: *mut c_void,
    level: ur_logger_level_t,
) {
    *current() = Callback { function, user_data: user_data as usize, level: filter(level) };
    tracing::callsite::rebuild_interest_cache();
}

/// Changes which messages the callback gets.
pub fn set_callback_level(level: ur_logger_level_t) {
    current().level = filter(level);
    tracing::callsite::rebuild_interest_cache();
}

fn filter(level: ur_logger_level_t) -> LevelFilter {
    match level {
        UR_LOGGER_LEVEL_DEBUG => LevelFilter::TRACE,
        UR_LOGGER_LEVEL_INFO => LevelFilter::INFO,
        UR_LOGGER_LEVEL_WARN => LevelFilter::WARN,
        UR_LOGGER_LEVEL_ERROR => LevelFilter::ERROR,
        _ => LevelFilter::OFF,
    }
}

pub(crate) fn level() -> LevelFilter {
    let callback = current();
    callback.function.map_or(LevelFilter::OFF, |_| callback.level)
}

pub(crate) fn call(level: Level, line: impl FnOnce() -> String) {
    // A copy, so that the callback may itself change the callback.
    let callback = *current();
    let Some(function) = callback.function.filter(|_| level <= callback.level) else { return };
    let level = match level {
        Level::ERROR => UR_LOGGER_LEVEL_ERROR,
        Level::WARN => UR_LOGGER_LEVEL_WARN,
        Level::INFO => UR_LOGGER_LEVEL_INFO,
        _ => UR_LOGGER_LEVEL_DEBUG,
    };
    let line = CString::new(line().replace('\0', "\\0")).unwrap_or_default();
    // SAFETY: promised by the caller of `set_callback`.
    unsafe { function(level, line.as_ptr(), callback.user_data as *mut c_void) }
}
