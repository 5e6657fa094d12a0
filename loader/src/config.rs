//! Loader configuration objects.
//!
//! A handle is a key, never read, so a stale or foreign one is an error and not a crash.

use std::collections::BTreeMap;
use std::ffi::{CStr, c_char, c_void};

use parking_lot::Mutex;
use ur_abi::*;
use ur_layers::{OriginCallback, Selection};

use crate::Outcome;

/// What a configuration asks of `urLoaderInit`.
#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub layers: Selection,
    pub origin: OriginCallback,
}

#[derive(Default)]
#[repr(C)]
struct Config {
    /// Where other objects point to their adapter. Zero, so that dispatch refuses this handle.
    no_table: usize,
    references: u32,
    settings: Settings,
}

type Handle = ur_loader_config_handle_t;

static CONFIGS: Mutex<BTreeMap<usize, Box<Config>>> = Mutex::new(BTreeMap::new());

fn with<T>(handle: Handle, action: impl FnOnce(&mut Config) -> T) -> Outcome<T> {
    let mut configs = CONFIGS.lock();
    Ok(action(configs.get_mut(&(handle as usize)).ok_or(UR_RESULT_ERROR_INVALID_ARGUMENT)?))
}

pub fn settings(handle: Handle) -> Outcome<Settings> {
    if handle.is_null() { Ok(Settings::default()) } else { with(handle, |config| config.settings) }
}

/// # Safety
/// `out` must be writable.
pub unsafe fn create(out: *mut Handle) -> Outcome {
    let config = Box::new(Config { references: 1, ..Config::default() });
    let address = &raw const *config as usize;
    CONFIGS.lock().insert(address, config);
    // SAFETY: promised by the caller.
    unsafe { out.write(address as Handle) };
    Ok(())
}

pub fn retain(handle: Handle) -> Outcome {
    with(handle, |config| config.references += 1)
}

pub fn release(handle: Handle) -> Outcome {
    with(handle, |config| config.references = config.references.saturating_sub(1))?;
    CONFIGS.lock().retain(|_, config| config.references > 0);
    Ok(())
}

/// # Safety
/// `value` must be null or have room for `size` bytes, and `size_out` be null or writable.
pub unsafe fn info(
    handle: Handle,
    key: ur_loader_config_info_t,
    size: usize,
    value: *mut c_void,
    size_out: *mut usize,
) -> Outcome {
    let answer = with(handle, |config| match key {
        UR_LOADER_CONFIG_INFO_REFERENCE_COUNT => config.references.to_ne_bytes().to_vec(),
        _ => (Selection::known_names().join(";") + "\0").into_bytes(),
    })?;
    // SAFETY: promised by the caller.
    unsafe { crate::copy_out(&answer, value.cast(), size, size_out) }
}

/// # Safety
/// `name` must be a C string.
pub unsafe fn enable_layer(handle: Handle, name: *const c_char) -> Outcome {
    // SAFETY: promised by the caller.
    let name = unsafe { CStr::from_ptr(name) }.to_string_lossy();
    let layer = Selection::named(&name).map_err(unknown_layer)?;
    with(handle, |config| config.settings.layers = config.settings.layers | layer)
}

pub fn unknown_layer(message: String) -> ur_result_t {
    ur_log::complain(message);
    UR_RESULT_ERROR_LAYER_NOT_PRESENT
}

/// # Safety
/// As for [`OriginCallback::new`].
pub unsafe fn set_origin_callback(
    handle: Handle,
    callback: ur_code_location_callback_t,
    user_data: *mut c_void,
) -> Outcome {
    // SAFETY: promised by the caller.
    let origin = unsafe { OriginCallback::new(callback, user_data) };
    with(handle, |config| config.settings.origin = origin)
}

/// There is no mock adapter to turn on.
pub fn set_mocking(handle: Handle, enable: ur_bool_t) -> Outcome {
    with(handle, |_| ())?;
    if enable == 0 { Ok(()) } else { Err(UR_RESULT_ERROR_UNSUPPORTED_FEATURE) }
}
