//! Finds `libur_jit`, and opens it when the cache cannot answer.

use std::ffi::{CStr, OsStr, c_void};
use std::fs::{self, File};
use std::io::Read;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, OnceLock};

use libloading::Library;

use crate::cache::Cache;
use crate::protocol::{COMPILE_SYMBOL, CompileFn, Reply, Request};
use crate::{Code, Error, ErrorKind, Result, Target, check_room};

const LIBRARY: &str = "libur_jit.so.0";
const LIBRARY_VARIABLE: &str = "UR_JIT_LIBRARY";

/// How much of the library tells one build from another: its headers and its build id.
const IDENTITY_BYTES: u64 = 4096;

/// The address space that LLVM may take: for its library, for its thread's stack and heap, and for
/// each byte of a request.
const LIBRARY_BYTES: usize = 192 << 20;
const THREAD_BYTES: usize = 448 << 20;
const LLVM_GROWTH: usize = 64;

struct Compiler {
    path: PathBuf,
    identity: Vec<u8>,
    opened: OnceLock<Result<(Library, CompileFn)>>,
}

static COMPILER: LazyLock<Result<Compiler>> = LazyLock::new(Compiler::find);
static CACHE: LazyLock<Option<Cache>> = LazyLock::new(Cache::from_environment);

/// Succeeds if the code generator's library is installed. It does not load it.
pub fn compiler_available() -> Result<()> {
    COMPILER.as_ref().map(drop).map_err(Error::clone)
}

/// Loads the code generator's library now, so that no other thread will have to.
pub fn load_compiler() -> Result<()> {
    COMPILER.as_ref().map_err(Error::clone)?.function().map(drop)
}

/// A request, and its place in the cache.
pub(crate) struct Job {
    compiler: &'static Compiler,
    name: String,
    encoded: Vec<u8>,
    key: blake3::Hash,
}

impl Job {
    pub fn new(request: Request) -> Result<Self> {
        static PROCESSOR: LazyLock<Vec<u8>> = LazyLock::new(|| crate::encode(&processor()));
        let compiler = COMPILER.as_ref().map_err(Error::clone)?;
        let encoded = crate::encode(&request);
        let processor =
            if matches!(request.target, Target::Host(_)) { &PROCESSOR[..] } else { &[] };
        let key = blake3::Hasher::new()
            .update(&compiler.identity)
            .update(processor)
            .update(&encoded)
            .finalize();
        Ok(Self { compiler, name: request.kernel.name, encoded, key })
    }

    pub fn cached(&self) -> Option<Code> {
        let code = postcard::from_bytes(&CACHE.as_ref()?.get(&self.key)?).ok()?;
        tracing::debug!("found the kernel {:?} in the cache", self.name);
        Some(code)
    }

    pub fn run(&self) -> Result<Code> {
        if let Some(code) = self.cached() {
            return Ok(code);
        }
        let (name, start) = (&self.name, std::time::Instant::now());
        let code = self.compiler.run(&self.encoded)?.map_err(|reason| {
            Error::new(ErrorKind::Codegen, format!("cannot compile the kernel {name:?}: {reason}"))
        })?;
        tracing::debug!("compiled the kernel {name:?} in {:.1?}", start.elapsed());
        if let Some(Err(cause)) =
            CACHE.as_ref().map(|cache| cache.put(&self.key, &crate::encode(&code)))
        {
            tracing::info!("cannot keep the kernel {name:?} in the cache: {cause}");
        }
        Ok(code)
    }
}

fn missing(path: &Path, cause: impl std::fmt::Display) -> Error {
    let log = format!("running SPIR-V needs the compiler library {}: {cause}", path.display());
    Error::new(ErrorKind::CompilerMissing, log)
}

impl Compiler {
    fn find() -> Result<Self> {
        let (path, origin) = match crate::path_variable(LIBRARY_VARIABLE) {
            Some(path) => (Some(path), format!(" (named by {LIBRARY_VARIABLE})")),
            None => (own_file().map(|own| own.with_file_name(LIBRARY)), String::new()),
        };
        let path =
            path.ok_or_else(|| missing(LIBRARY.as_ref(), "the adapter's folder is unknown"))?;
        let mut identity = Vec::new();
        File::open(&path)
            .and_then(|file| file.take(IDENTITY_BYTES).read_to_end(&mut identity))
            .map_err(|cause| missing(&path, format!("{cause}{origin}")))?;
        Ok(Self { path, identity, opened: OnceLock::new() })
    }

    fn open(&self) -> Result<(Library, CompileFn)> {
        let explain = |error: libloading::Error| match std::error::Error::source(&error) {
            Some(cause) => missing(&self.path, cause),
            None => missing(&self.path, error),
        };
        // SAFETY: our own library, whose initialisers only set up LLVM.
        let library = unsafe { Library::new(&self.path) }.map_err(explain)?;
        // SAFETY: the name holds the release, which fixes the type.
        let compile = *unsafe { library.get::<CompileFn>(COMPILE_SYMBOL) }.map_err(explain)?;
        Ok((library, compile))
    }

    fn function(&self) -> Result<CompileFn> {
        if self.opened.get().is_none() {
            check_room(LIBRARY_BYTES)?;
        }
        Ok(self.opened.get_or_init(|| self.open()).as_ref().map_err(Error::clone)?.1)
    }

    fn run(&self, request: &[u8]) -> Result<Reply> {
        unsafe extern "C" fn receive(receiver: *mut c_void, bytes: *const u8, length: usize) {
            // SAFETY: the receiver is `reply` below, and the library passes bytes that it holds.
            let (reply, bytes) = unsafe {
                (&mut *receiver.cast::<Option<Reply>>(), std::slice::from_raw_parts(bytes, length))
            };
            *reply = postcard::from_bytes(bytes).ok();
        }
        let compile = self.function()?;
        check_room(THREAD_BYTES + LLVM_GROWTH * request.len())?;
        let mut reply: Option<Reply> = None;
        // SAFETY: the arguments are as `CompileFn` asks, and outlive the call.
        unsafe { compile(request.as_ptr(), request.len(), receive, (&raw mut reply).cast()) };
        reply.ok_or_else(|| missing(&self.path, "it comes from another build"))
    }
}

/// The file that this code was loaded from.
fn own_file() -> Option<PathBuf> {
    let address = own_file as *const c_void;
    let mut info = std::mem::MaybeUninit::<libc::Dl_info>::uninit();
    // SAFETY: on success `dladdr` fills `info` in, with a name that lives as long as this code.
    let name = unsafe {
        (libc::dladdr(address, info.as_mut_ptr()) != 0)
            .then(|| CStr::from_ptr(info.assume_init().dli_fname))
    };
    let path = Path::new(OsStr::from_bytes(name?.to_bytes()));
    if path.is_absolute() {
        return fs::canonicalize(path).ok();
    }
    // A relative name may mean another file by now.
    let holds_us = |entry: &fs::DirEntry| {
        let range = entry.file_name().into_string().ok()?;
        let (start, end) = range.split_once('-')?;
        let [start, end] = [start, end].map(|text| usize::from_str_radix(text, 16).ok());
        Some((start?..end?).contains(&address.addr()))
    };
    let mut mappings = fs::read_dir("/proc/self/map_files").ok()?.flatten();
    fs::read_link(mappings.find(|entry| holds_us(entry) == Some(true))?.path()).ok()
}

/// The model and features of the processor, for which host code is tuned.
#[cfg(target_arch = "x86_64")]
fn processor() -> impl serde::Serialize {
    use std::arch::x86_64::__cpuid_count as identify;
    let [vendor, basic, newer, newest, extended] =
        [(0, 0), (1, 0), (7, 0), (7, 1), (0x8000_0001, 0)].map(|(leaf, part)| identify(leaf, part));
    // The system may keep wide registers off.
    let enabled = [is_x86_feature_detected!("avx"), is_x86_feature_detected!("avx512f")];
    let features = [
        basic.ecx,
        basic.edx,
        newer.ebx,
        newer.ecx,
        newer.edx,
        newest.eax,
        newest.edx,
        extended.ecx,
    ];
    (vendor.ebx, basic.eax, features, enabled)
}

#[cfg(not(target_arch = "x86_64"))]
fn processor() -> impl serde::Serialize {
    // SAFETY: it only reads the process's auxiliary vector.
    [libc::AT_HWCAP, libc::AT_HWCAP2].map(|kind| unsafe { libc::getauxval(kind) })
}
