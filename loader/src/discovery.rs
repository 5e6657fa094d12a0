//! Decides which files to try as adapters, and in which order.

use std::collections::BTreeMap;
use std::ffi::{CStr, OsStr};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use ur_log::{complain, env};

use crate::adapter::Adapter;
use crate::selector::Selector;

const FORCE_LOAD: &str = "UR_ADAPTERS_FORCE_LOAD";
const SEARCH_PATH: &str = "UR_ADAPTERS_SEARCH_PATH";

/// Adapters that are also sought in the system's library directories.
const WELL_KNOWN: [&str; 6] =
    ["cuda", "hip", "level_zero", "level_zero_v2", "native_cpu", "opencl"];

/// A file that was considered, and its adapter or the reason why that is not in use.
pub struct Attempt {
    pub path: PathBuf,
    pub outcome: Result<Adapter, String>,
}

pub fn load_adapters() -> Vec<Attempt> {
    let deep_bind = switch("UR_ADAPTERS_DEEP_BIND").unwrap_or(false);
    // Read in any case, so that a mistake in it is reported even if no adapter has a device.
    let selector = Selector::from_env().ok();
    let attempts = match paths(FORCE_LOAD) {
        Ok(forced) if forced.is_empty() => search(selector, deep_bind),
        Ok(forced) => force(forced, deep_bind),
        // The user wanted only some adapters, so all of them would be the wrong answer.
        Err(()) => Vec::new(),
    };
    for Attempt { path, outcome } in &attempts {
        match outcome {
            Ok(_) => tracing::info!("loaded {}", path.display()),
            Err(reason) => tracing::warn!("not using {}: {reason}", path.display()),
        }
    }
    attempts
}

fn force(files: Vec<PathBuf>, deep_bind: bool) -> Vec<Attempt> {
    let mut attempts: Vec<Attempt> = Vec::new();
    for path in files {
        let outcome = Adapter::load(&path, deep_bind);
        if let Err(reason) = &outcome {
            complain(format_args!("{FORCE_LOAD}: cannot use {path:?}: {reason}"));
        }
        let attempt = Attempt { path, outcome };
        if !attempts.iter().any(|earlier| earlier.is_same_adapter(&attempt)) {
            attempts.push(attempt);
        }
    }
    attempts
}

fn search(selector: Option<Selector>, deep_bind: bool) -> Vec<Attempt> {
    let filter = switch("UR_LOADER_PRELOAD_FILTER").unwrap_or(true);
    let selector = selector.filter(|_| filter);
    let mut attempts: Vec<Attempt> = Vec::new();
    for (name, files) in candidates() {
        let wanted = selector.as_ref().is_none_or(|selector| selector.may_use_adapter(&name));
        let mut tried_directories = Vec::new();
        for path in files {
            // A bare name is only a guess: with no such file, there is nothing to report.
            let is_guess = path.is_relative();
            if is_guess && (!wanted || !tried_directories.is_empty())
                || tried_directories.contains(&path.parent().map(Path::to_owned))
            {
                continue;
            }
            tried_directories.push(path.parent().map(Path::to_owned));
            let outcome = match wanted {
                true => Adapter::load(&path, deep_bind),
                false => Err("skipped by ONEAPI_DEVICE_SELECTOR".into()),
            };
            if is_guess
                && outcome.as_ref().is_err_and(|reason| reason.starts_with("cannot open shared"))
            {
                tracing::debug!("found no {}", path.display());
                continue;
            }
            let is_settled = outcome.is_ok() || !wanted;
            let attempt = Attempt { path, outcome };
            if !attempts.iter().any(|earlier| earlier.is_same_adapter(&attempt)) {
                attempts.push(attempt);
            }
            if is_settled {
                break;
            }
        }
    }
    attempts
}

/// For each adapter's name, its files from the most to the least preferred.
fn candidates() -> BTreeMap<String, Vec<PathBuf>> {
    let mut directories = paths(SEARCH_PATH).unwrap_or_default();
    for missing in directories.iter().filter(|directory| !directory.is_dir()) {
        complain(format_args!(
            "{SEARCH_PATH}: {missing:?} is not a directory; list directories with commas between them"
        ));
    }
    directories.extend(own_directory().map(Path::to_owned));
    let library_path = std::env::var_os("LD_LIBRARY_PATH").filter(|value| !value.is_empty());
    let items = || {
        library_path.iter().flat_map(|value| value.as_bytes().split(|byte| b":;".contains(byte)))
    };
    directories
        .extend(items().filter_map(|item| std::path::absolute(OsStr::from_bytes(item)).ok()));

    let mut candidates = BTreeMap::<_, Vec<_>>::new();
    for directory in directories {
        tracing::debug!("looking for adapters in {}", directory.display());
        let entries =
            directory.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let mut files: Vec<_> =
            entries.filter_map(|path| Some((adapter_name(&path)?.to_owned(), path))).collect();
        // `.so.0` comes before `.so`, which may be a stale copy.
        files.sort_by(|a, b| b.cmp(a));
        files.into_iter().for_each(|(name, path)| candidates.entry(name).or_default().push(path));
    }
    // To the system, an empty item means the working directory, and a stray colon makes one.
    if items().any(<[u8]>::is_empty) {
        tracing::info!("LD_LIBRARY_PATH has an empty item, so system directories are not searched");
    } else {
        for name in WELL_KNOWN {
            candidates
                .entry(name.into())
                .or_default()
                .push(format!("libur_adapter_{name}.so.0").into());
        }
    }
    // Intel's stand-in for tests claims devices that do not exist.
    candidates.remove("mock");
    candidates
}

/// The `cuda` of `libur_adapter_cuda.so.0` or `libur_adapter_cuda.so`.
fn adapter_name(path: &Path) -> Option<&str> {
    let rest = path.file_name()?.to_str()?.strip_prefix("libur_adapter_")?;
    rest.strip_suffix(".so.0").or(rest.strip_suffix(".so"))
}

impl Attempt {
    /// Whether both loaded one library, or copies of it that an installer made in place of links.
    fn is_same_adapter(&self, other: &Attempt) -> bool {
        let (Ok(ours), Ok(theirs)) = (&self.outcome, &other.outcome) else { return false };
        let name = adapter_name(&self.path);
        std::ptr::fn_addr_eq(ours.get, theirs.get)
            || name.is_some()
                && (name, self.path.parent()) == (adapter_name(&other.path), other.path.parent())
    }
}

fn own_directory() -> Option<&'static Path> {
    static DIRECTORY: OnceLock<Option<PathBuf>> = OnceLock::new();
    let find = || {
        // SAFETY: `Dl_info` is plain pointers; on success its file name is a C string.
        let file = unsafe {
            let mut info: libc::Dl_info = std::mem::zeroed();
            (libc::dladdr(own_directory as *const _, &mut info) != 0)
                .then(|| CStr::from_ptr(info.dli_fname))
        };
        Some(std::path::absolute(OsStr::from_bytes(file?.to_bytes())).ok()?.parent()?.to_owned())
    };
    DIRECTORY.get_or_init(find).as_deref()
}

/// The loader's own path may be relative, so it is resolved before the application can change directory.
#[used]
#[unsafe(link_section = ".init_array")]
static FIND_OWN_DIRECTORY: extern "C" fn() = {
    extern "C" fn find() {
        own_directory();
    }
    find
};

/// The absolute form of each path that a variable lists. A mistake is reported here.
fn paths(variable: &str) -> Result<Vec<PathBuf>, ()> {
    let items = env::parse(variable, |text| env::split(text, ',')).map_err(complain)?;
    Ok(items.into_iter().flatten().filter_map(|item| std::path::absolute(item).ok()).collect())
}

fn switch(variable: &str) -> Option<bool> {
    env::switch(variable).map_err(complain).ok().flatten()
}
