//! Where each function goes: to the adapter of its first handle, or to the loader's own code.

use std::ffi::{c_char, c_void};

use ur_abi::dispatch::table_of;
use ur_abi::*;

use crate::exports::guarded;
use crate::{config, devices, state};

/// Records why a call is refused.
#[cold]
fn refused(function: &str, violation: Violation) -> ur_result_t {
    let cause = format!("{function}: {violation}");
    tracing::error!("{cause}");
    state::note_refusal(&cause);
    violation.code
}

/// The first handle of an array; null if there is none.
#[inline]
unsafe fn first<T>(handles: *const *mut T, len: u32) -> *mut T {
    // SAFETY: the caller passes null or `len` readable handles.
    if handles.is_null() || len == 0 { std::ptr::null_mut() } else { unsafe { *handles } }
}

macro_rules! route {
    ($name:ident($($param:ident: $ty:ty),*) => $table:ident.$slot:ident of $handle:expr) => {
        #[inline]
        pub unsafe fn $name($($param: $ty),*) -> ur_result_t {
            /// With no adapter to ask, the loader must find the fault itself.
            #[cold]
            #[inline(never)]
            unsafe extern "C" fn unroutable($($param: $ty),*) -> ur_result_t {
                // SAFETY: the application's pointers are null or readable.
                let violation = unsafe { checks::$name($($param),*) }.err();
                violation.map_or(UR_RESULT_ERROR_INVALID_NULL_HANDLE, |it| refused(stringify!($name), it))
            }
            // SAFETY: the arguments are the application's, passed on to the same function.
            unsafe {
                match table_of($handle) {
                    Some(ddi) => call_slot!(ddi, $table.$slot($($param),*)),
                    None => unroutable($($param),*),
                }
            }
        }
    };
}
include!(concat!(env!("OUT_DIR"), "/routes.rs"));

macro_rules! serve {
    ($($name:ident($($param:ident: $ty:ty),*) => $outcome:expr;)*) => {$(
        pub unsafe fn $name($($param: $ty),*) -> ur_result_t {
            // SAFETY: the application's pointers are valid as declared, or null; the checks refuse
            // the nulls that are not allowed.
            guarded(|| unsafe {
                checks::$name($($param),*).map_err(|it| refused(stringify!($name), it))?;
                $outcome
            })
        }
    )*};
}
type Config = ur_loader_config_handle_t;
serve! {
    urLoaderConfigCreate(out: *mut Config) => config::create(out);
    urLoaderConfigRetain(handle: Config) => config::retain(handle);
    urLoaderConfigRelease(handle: Config) => config::release(handle);
    urLoaderConfigGetInfo(
        handle: Config, key: ur_loader_config_info_t, size: usize, value: *mut c_void, size_out: *mut usize
    ) => config::info(handle, key, size, value, size_out);
    urLoaderConfigEnableLayer(handle: Config, name: *const c_char) => config::enable_layer(handle, name);
    urLoaderConfigSetCodeLocationCallback(
        handle: Config, callback: ur_code_location_callback_t, user_data: *mut c_void
    ) => config::set_origin_callback(handle, callback, user_data);
    urLoaderConfigSetMockingEnabled(handle: Config, enable: ur_bool_t) => config::set_mocking(handle, enable);
    urLoaderInit(flags: ur_device_init_flags_t, handle: Config) => state::init(config::settings(handle)?);
    urLoaderTearDown() => state::tear_down();
    urAdapterGet(capacity: u32, out: *mut ur_adapter_handle_t, count: *mut u32)
        => state::adapter_handles(capacity, out, count);
    urDeviceGetSelected(
        platform: ur_platform_handle_t, kind: ur_device_type_t, capacity: u32, out: *mut ur_device_handle_t, count: *mut u32
    ) => devices::selected(platform, kind, capacity, out, count);
}
