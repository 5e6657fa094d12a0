//! The adapter and its platforms.

use super::prelude::*;
use crate::adapter::{Adapter, Platform};
use std::ffi::{c_char, c_void};

pub fn adapter_get<B: Backend>(adapters: OutList<ur_adapter_handle_t>, count: Out<u32>) -> Result {
    adapters.fill(std::iter::once_with(|| Adapter::<B>::get().retain()));
    count.set(1)
}

counted!(Adapter, adapter_retain, adapter_release);

pub fn adapter_get_last_error<B: Backend>(
    _: &Object<Adapter<B>>,
    message: Out<*const c_char>,
    driver_code: Out<i32>,
) -> Result {
    let (text, code) = last_error();
    message.put(text);
    driver_code.set(code)
}

pub fn adapter_get_info<B: Backend>(
    adapter: &Object<Adapter<B>>,
    key: ur_adapter_info_t,
    out: InfoOut,
) -> Result {
    match key {
        UR_ADAPTER_INFO_BACKEND => out.answer(B::KIND),
        UR_ADAPTER_INFO_REFERENCE_COUNT => out.answer(adapter.references()),
        UR_ADAPTER_INFO_VERSION => out.answer(1_u32),
        _ => unknown_key(key),
    }
}

pub fn adapter_set_logger_callback<B: Backend>(
    _: &Object<Adapter<B>>,
    function: ur_logger_callback_t,
    data: *mut c_void,
    level: ur_logger_level_t,
) -> Result {
    // SAFETY: the API's contract for a logger callback is that of `set_callback`.
    unsafe { ur_log::set_callback(function, data, level) };
    Ok(())
}

pub fn adapter_set_logger_callback_level<B: Backend>(
    _: &Object<Adapter<B>>,
    level: ur_logger_level_t,
) -> Result {
    ur_log::set_callback_level(level);
    Ok(())
}

/// Finding none is a success, whose reason `urAdapterGetLastError` gives.
pub fn platform_get<B: Backend>(
    adapter: &Object<Adapter<B>>,
    platforms: OutList<ur_platform_handle_t>,
    count: Out<u32>,
) -> Result {
    if let Err(reason) = adapter.discovery() {
        set_last_error(reason.message(), reason.driver_code());
    }
    platforms.fill(adapter.platforms().iter().map(|platform| platform.handle()));
    count.set(adapter.platforms().len() as u32)
}

pub fn platform_get_info<B: Backend>(
    platform: &Object<Platform<B>>,
    key: ur_platform_info_t,
    out: InfoOut,
) -> Result {
    match key {
        UR_PLATFORM_INFO_BACKEND if disguise::is_on::<B>() => out.answer(UR_BACKEND_OPENCL),
        UR_PLATFORM_INFO_BACKEND => out.answer(B::KIND),
        UR_PLATFORM_INFO_ADAPTER => out.answer(Adapter::<B>::get().info()),
        _ => out.answer(B::platform_info(&platform.inner, key)?.unwrap_or_else(|| "".into())),
    }
}

pub fn platform_get_api_version<B: Backend>(
    _: &Object<Platform<B>>,
    version: Out<ur_api_version_t>,
) -> Result {
    version.set(UR_API_VERSION_CURRENT)
}

pub fn platform_get_native_handle<B: Backend>(
    platform: &Object<Platform<B>>,
    out: OutNative,
) -> Result {
    out.set(platform.native()?)
}

pub fn platform_create_with_native_handle<B: Backend>(
    native: ur_native_handle_t,
    adapter: &Object<Adapter<B>>,
    _: Owned,
    out: Out<ur_platform_handle_t>,
) -> Result {
    for platform in adapter.platforms() {
        if platform.native()? == native {
            return out.set(platform.handle());
        }
    }
    bail!(UR_RESULT_ERROR_INVALID_PLATFORM, "no platform has the native handle {native:#x}")
}

pub fn platform_get_backend_option<B: Backend>(
    _: &Object<Platform<B>>,
    option: Text,
    out: Out<*const c_char>,
) -> Result {
    match option.trim() {
        "" => out.set(c"".as_ptr()),
        option => match B::build_option(option) {
            Some(own) => out.set(own.as_ptr()),
            None => bail!(UR_RESULT_ERROR_INVALID_VALUE, "{option:?} is no option of a front end"),
        },
    }
}
