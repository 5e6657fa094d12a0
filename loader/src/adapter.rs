//! Opens one file and proves that it is an adapter of our ABI before any of it is trusted.

use std::error::Error;
use std::ffi::c_char;
use std::fs::File;
use std::os::unix::fs::FileExt;
use std::path::Path;

use libloading::os::unix::{Library, RTLD_LAZY, RTLD_LOCAL};
use ur_abi::*;

/// An adapter library, which stays loaded for the life of the process.
#[derive(Clone, Copy)]
pub struct Adapter {
    /// Its `urAdapterGet`. Every other function is reached through a handle.
    pub get: unsafe extern "C" fn(u32, *mut ur_adapter_handle_t, *mut u32) -> ur_result_t,
    /// An extension of our adapters: sets what `urAdapterGetLastError` tells this thread.
    pub set_last_error: Option<unsafe extern "C" fn(*const c_char)>,
}

macro_rules! tables {
    ($($getter:ident $table:ident $ty:ident;)*) => {
        /// The function that fills each table, and the number of its slots.
        const TABLES: &[(&str, usize)] = &[$((stringify!($getter), size_of::<$ty>() / size_of::<usize>())),*];
    };
}
adapter_tables!(tables);

/// Room for any table of any release, so that a larger one than ours overwrites nothing.
type Scratch = [usize; 512];
type Getter = unsafe extern "C" fn(ur_api_version_t, *mut Scratch) -> ur_result_t;

const OTHER_RELEASE: &str = "it was built for another release of oneAPI; use an adapter for 2026.2";

impl Adapter {
    /// Loads the file at `path`, or, for a bare name, the one that the system finds.
    pub fn load(path: &Path, deep_bind: bool) -> Result<Adapter, String> {
        if path.is_absolute() {
            check_complete(path)?;
        }
        let flags = RTLD_LAZY | RTLD_LOCAL | if deep_bind { libc::RTLD_DEEPBIND } else { 0 };
        // SAFETY: the file is named as an adapter, so its initialisers are as trusted as its code.
        let library = unsafe { Library::open(Some(path), flags) }.map_err(|error| {
            let cause = error.source().map_or(error.to_string(), ToString::to_string);
            cause.trim_start_matches(&format!("{}: ", path.display())).to_owned()
        })?;
        let adapter = Adapter::from_library(&library)?;
        std::mem::forget(library);
        Ok(adapter)
    }

    /// Some adapters offer no handle at all, and so no message, when their driver is missing.
    pub fn starts(self) -> Result<(), String> {
        let mut count = 0;
        // SAFETY: this asks only for the count.
        match unsafe { (self.get)(0, std::ptr::null_mut(), &mut count) } {
            UR_RESULT_SUCCESS if count > 0 => Ok(()),
            UR_RESULT_SUCCESS => Err("it loads but does not start; install its driver".into()),
            error => Err(format!("it loads but does not start ({error}); install its driver")),
        }
    }

    fn from_library(library: &Library) -> Result<Adapter, String> {
        // SAFETY: the ABI fixes the type of every symbol that is called here.
        let find = |name: &str| unsafe { library.get::<Getter>(name) }.ok().map(|symbol| *symbol);
        if find("urLoaderInit").is_some() {
            return Err("it is a loader, not an adapter".into());
        }
        let Some(adapter_getter) =
            find("urGetAdapterProcAddrTable").or(find("urGetGlobalProcAddrTable"))
        else {
            return Err("it is not an adapter: it does not export urGetAdapterProcAddrTable".into());
        };
        // Releases share one version number, so only the set of tables tells them apart.
        let getters = TABLES.iter().map(|(name, _)| {
            find(name).ok_or_else(|| format!("it lacks {name}, so {OTHER_RELEASE}"))
        });
        let getters = getters.collect::<Result<Vec<_>, _>>()?;
        // SAFETY: our adapters export this, to learn that the loader traces and checks the ABI.
        unsafe {
            if let Ok(attach) = library.get::<unsafe extern "C" fn()>("urAdapterAttachLoaderExt") {
                attach();
            }
        }
        for (getter, (name, slots)) in getters.into_iter().zip(TABLES) {
            if fill(getter, name)?[*slots..].iter().any(|slot| *slot != 0) {
                return Err(format!("{name} fills more than {slots} slots, so {OTHER_RELEASE}"));
            }
        }
        let table = fill(adapter_getter, "urGetAdapterProcAddrTable")?;
        // SAFETY: the getter has written this table, all of whose slots are optional functions.
        let table = unsafe { table.as_ptr().cast::<ur_adapter_dditable_t>().read() };
        // SAFETY: this is the extension's type.
        let set_last_error = unsafe { library.get("urAdapterSetLastErrorExt") }.ok().map(|it| *it);
        Ok(Adapter {
            get: table.pfnGet.ok_or("it does not implement urAdapterGet")?,
            set_last_error,
        })
    }
}

fn fill(getter: Getter, name: &str) -> Result<Scratch, String> {
    let mut table = [0; _];
    // SAFETY: the scratch space is far larger than any table.
    match unsafe { getter(UR_API_VERSION_CURRENT, &mut table) } {
        UR_RESULT_SUCCESS => Ok(table),
        UR_RESULT_ERROR_UNSUPPORTED_VERSION => {
            Err(format!("{name} refuses version 0.12, so {OTHER_RELEASE}"))
        }
        error => Err(format!("{name} failed with {error}")),
    }
}

/// Refuses a library that is cut short, on which `dlopen` would crash the process.
fn check_complete(path: &Path) -> Result<(), String> {
    let metadata = path.metadata().map_err(|error| error.to_string())?;
    if !metadata.is_file() {
        return Err("it is not a file".into());
    }
    let mut header = [0; size_of::<libc::Elf64_Ehdr>()];
    let file = File::open(path).map_err(|error| error.to_string())?;
    if file.read_exact_at(&mut header, 0).is_err() || !header.starts_with(b"\x7fELF\x02") {
        return Err("it is not a 64-bit shared library".into());
    }
    // SAFETY: both headers are plain integers, and each array has the size of its header.
    let header: libc::Elf64_Ehdr = unsafe { std::mem::transmute(header) };
    let is_present = |index: u64| {
        let mut segment = [0; size_of::<libc::Elf64_Phdr>()];
        let offset = header.e_phoff.saturating_add(index * segment.len() as u64);
        file.read_exact_at(&mut segment, offset).is_ok() && {
            // SAFETY: as above.
            let segment: libc::Elf64_Phdr = unsafe { std::mem::transmute(segment) };
            segment.p_offset.saturating_add(segment.p_filesz) <= metadata.len()
        }
    };
    if (0..header.e_phnum.into()).all(is_present) {
        Ok(())
    } else {
        Err("the file is cut short; install it again".into())
    }
}
