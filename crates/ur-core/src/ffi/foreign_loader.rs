//! Recognises a loader of another release before anything is written to its tables.
//!
//! oneAPI 2025.3 asks for the same version number as 2026.2, but its tables are smaller and their
//! slots shifted. Only the functions that the loader exports tell the two apart.

use libloading::os::unix::{Library, RTLD_LAZY};
use std::ffi::{CStr, OsStr, c_void};
use std::os::unix::ffi::OsStrExt;
use std::sync::OnceLock;
use ur_abi::all_functions;

macro_rules! names {
    ($($name:ident $snake:ident $params:tt;)*) => {
        const FUNCTIONS: &[&str] = &[$(stringify!($name)),*];
    };
}
all_functions!(names);

/// Whether the first caller was a loader that lacks part of our ABI, which is then reported.
/// A loader inside another library, as in libsycl of 2026.2, exports nothing and passes.
pub fn is_other_release() -> bool {
    static ANSWER: OnceLock<bool> = OnceLock::new();
    *ANSWER.get_or_init(|| {
        let fault = caller().and_then(|file| Some((file, missing_function(file)?)));
        if let Some((file, name)) = fault {
            ur_log::complain(format_args!(
                "this adapter needs a loader of oneAPI 2026.2, and {file:?} is of another \
                 release: it has no {name}"
            ));
        }
        fault.is_some()
    })
}

fn missing_function(file: &OsStr) -> Option<&'static str> {
    // SAFETY: the library is loaded already, so nothing runs, and no symbol is used.
    unsafe {
        let library = Library::open(Some(file), RTLD_LAZY | libc::RTLD_NOLOAD).ok()?;
        let has = |name: &str| library.get::<*const c_void>(name).is_ok();
        has("urLoaderInit").then(|| FUNCTIONS.iter().copied().find(|name| !has(name)))?
    }
}

/// The file of the nearest function on the stack that is outside this library.
fn caller() -> Option<&'static OsStr> {
    let own = file_at(caller as *mut c_void)?;
    let mut frames = [std::ptr::null_mut(); 64];
    // SAFETY: there is room for as many frames as stated.
    let depth = unsafe { libc::backtrace(frames.as_mut_ptr(), frames.len() as i32) };
    let files = frames[..depth as usize].iter().filter_map(|frame| file_at(*frame));
    files.skip_while(|file| *file != own).find(|file| *file != own)
}

/// The name stays valid while the code at `address` is loaded, as that of a caller is.
fn file_at(address: *mut c_void) -> Option<&'static OsStr> {
    // SAFETY: `Dl_info` is plain pointers; on success its file name is a C string.
    unsafe {
        let mut info: libc::Dl_info = std::mem::zeroed();
        (libc::dladdr(address, &mut info) != 0)
            .then(|| OsStr::from_bytes(CStr::from_ptr(info.dli_fname).to_bytes()))
    }
}
