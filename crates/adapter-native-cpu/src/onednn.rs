//! oneDNN's CPU engine takes only a device with Intel's vendor id, on a platform with "Intel" in
//! its name. Intel's own runtime answers so on any processor.

use std::ffi::{CStr, OsStr, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use libloading::os::unix::{Library, RTLD_LAZY};

use crate::NativeCpu;

pub const PLATFORM_NAME: &str = "ur-rs native CPU, in place of Intel OpenCL";
const OPENCL_LOADER: &str = "libOpenCL.so.1";

/// Whether to give those two answers: only where we already read as OpenCL, and oneDNN is loaded.
pub fn is_client() -> bool {
    if !ur_core::reports_opencl::<NativeCpu>() {
        return false;
    }
    // SAFETY: `RTLD_NOLOAD` runs no code.
    let onednn = unsafe { Library::open(Some("libdnnl.so.3"), RTLD_LAZY | libc::RTLD_NOLOAD) };
    onednn.inspect(load_opencl).is_ok()
}

/// oneDNN compares native devices, which libsycl retains through an OpenCL loader that must be in
/// the process already. oneDNN's packages install one beside it. This starts no driver.
fn load_opencl(onednn: &Library) {
    // SAFETY: the symbol is used only as an address, and a successful `dladdr` names its file.
    let file = unsafe {
        let mut found = std::mem::zeroed();
        let symbol = onednn.get::<*const c_void>("dnnl_engine_create");
        (symbol.is_ok_and(|symbol| libc::dladdr(*symbol, &mut found) != 0))
            .then(|| Path::new(OsStr::from_bytes(CStr::from_ptr(found.dli_fname).to_bytes())))
    };
    let beside = file.map(|file| file.with_file_name(OPENCL_LOADER));
    // SAFETY: an OpenCL loader does nothing until it is called.
    let open = |path: &Path| unsafe { Library::open(Some(path), RTLD_LAZY | libc::RTLD_NODELETE) };
    _ = beside
        .as_deref()
        .into_iter()
        .chain([OPENCL_LOADER.as_ref()])
        .any(|path| open(path).is_ok());
}
