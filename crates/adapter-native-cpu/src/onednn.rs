//! oneDNN's CPU engine takes only a device with Intel's vendor id, on a platform with "Intel" in
//! its name. Intel's own runtime answers so on any processor.

use libloading::os::unix::{Library, RTLD_LAZY};

use crate::NativeCpu;

pub const PLATFORM_NAME: &str = "ur-rs native CPU, in place of Intel OpenCL";

/// Whether to give those two answers: only where we already read as OpenCL, and oneDNN is loaded.
pub fn is_client() -> bool {
    // SAFETY: `RTLD_NOLOAD` runs no code.
    let is_loaded =
        || unsafe { Library::open(Some("libdnnl.so.3"), RTLD_LAZY | libc::RTLD_NOLOAD) };
    ur_core::reports_opencl::<NativeCpu>() && is_loaded().is_ok()
}
