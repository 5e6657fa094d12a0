//! The variables by which a parent process tells a loader what to offer.

use std::path::PathBuf;

use ur_abi::ur_backend_t;

pub const SELECTOR: &str = "ONEAPI_DEVICE_SELECTOR";
pub const FORCE_LOAD: &str = "UR_ADAPTERS_FORCE_LOAD";

/// A value for [`FORCE_LOAD`].
pub fn adapter_list(files: &[PathBuf]) -> String {
    let items: Vec<_> = files.iter().map(|file| format!("\"{}\"", file.display())).collect();
    items.join(",")
}

/// A backend as [`SELECTOR`] names it.
pub fn backend_name(backend: ur_backend_t) -> String {
    backend.to_string().trim_start_matches("UR_BACKEND_").to_lowercase()
}
