//! Shared objects that users compiled, loaded from bytes.

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::fs::File;
use std::io::Write;
use std::ops::Range;
use std::os::fd::AsRawFd;
use std::sync::Arc;

use libloading::os::unix::{Library as Handle, RTLD_LOCAL, RTLD_NOW};
use ur_abi::*;
use ur_core::backend::Address;
use ur_core::{Result, error};

use super::elf_check::{Contents, check_library};
use super::{Code, Image, abi, invalid};
use crate::memory::pages::{memory_file, system_error};

pub struct Library {
    pub bytes: Vec<u8>,
    pub kernels: BTreeMap<String, Arc<Code>>,
    base: Address,
    contents: Contents,
    loaded: Arc<Loaded>,
}

struct Loaded {
    handle: Handle,
    /// Kept open so that debuggers and profilers can read the symbols.
    _file: File,
}

impl Library {
    /// Each load is a fresh instance, with its own variables.
    pub fn load(bytes: &[u8]) -> Result<Self> {
        let contents = check_library(bytes)?;
        let (loaded, base) = open(bytes)?;
        let loaded = Arc::new(loaded);
        let readable = contents.readable.iter().map(|range| base + range.start..base + range.end);
        let image =
            Image { readable: readable.collect(), prints: contents.prints, memory: loaded.clone() };
        let mut kernels = BTreeMap::new();
        for (symbol, range) in &contents.objects {
            if let Some(name) = symbol.strip_prefix(abi::SYMBOL_PREFIX) {
                kernels.insert(name.to_owned(), Arc::new(image.kernel(base + range.start)?));
            }
        }
        Ok(Self { bytes: bytes.to_vec(), kernels, base, contents, loaded })
    }

    pub fn variable(&self, name: &str) -> Option<Range<Address>> {
        self.contents.objects.get(name).map(|range| self.base + range.start..self.base + range.end)
    }

    pub fn function(&self, name: &str) -> Option<Address> {
        if let Some(kernel) = self.kernels.get(name) {
            return Some(kernel.entry as Address);
        }
        self.contents.functions.iter().find(|function| *function == name)?;
        // SAFETY: the symbol is used only as an address.
        unsafe { self.loaded.handle.get::<*mut c_void>(name) }.ok().map(|symbol| *symbol as Address)
    }
}

fn open(bytes: &[u8]) -> Result<(Loaded, Address)> {
    let mut file = memory_file(c"ur-native-cpu-program")?;
    file.write_all(bytes).map_err(|cause| system_error("store the binary", cause))?;
    // The linker knows libraries by path, and some outlive `dlclose` and their descriptor's
    // number. Harmless `./` steps find a path that none of those has.
    let mut folder = format!("/proc/{}/fd/", own_process_folder());
    let path = loop {
        let path = format!("{folder}{}", file.as_raw_fd());
        // SAFETY: `RTLD_NOLOAD` runs no code.
        if unsafe { Handle::open(Some(&path), RTLD_NOW | libc::RTLD_NOLOAD) }.is_err() {
            break path;
        }
        folder.push_str("./");
    };
    // SAFETY: the application asked us to run this code, and its tables are checked.
    let handle =
        unsafe { Handle::open(Some(&path), RTLD_NOW | RTLD_LOCAL) }.map_err(|failure| {
            let cause =
                std::error::Error::source(&failure).map_or(failure.to_string(), |s| s.to_string());
            let cause = cause.trim_start_matches(&path).trim_start_matches(": ");
            error!(UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE, "cannot load the binary: {cause}")
        })?;
    let raw = handle.into_raw();
    let mut link_map: *const Address = std::ptr::null();
    // SAFETY: the handle is open, and a link map begins with the library's base address.
    unsafe {
        let loaded = Loaded { handle: Handle::from_raw(raw), _file: file };
        match libc::dlinfo(raw, libc::RTLD_DI_LINKMAP, (&raw mut link_map).cast()) {
            0 => Ok((loaded, *link_map)),
            _ => Err(invalid("the dynamic linker does not say where it is")),
        }
    }
}

/// Our number under `/proc`. A debugger would take `self` to mean itself.
fn own_process_folder() -> String {
    std::fs::read_link("/proc/self").map_or("self".into(), |number| number.display().to_string())
}
