//! What a vendor's driver provides: the functions of [`Api`] under its own names, and a method
//! for each real difference.

mod api;
mod functions;
mod types;

use std::ffi::c_void;
use std::os::fd::RawFd;
use std::sync::OnceLock;

use libloading::Library;
use ur_abi::*;
use ur_core::backend::Address;
use ur_core::{Error, Result, bail, ensure};

pub use api::Api;
pub use functions::{Signature, check, out, symbol};
pub use types::*;

/// Facts about a vendor.
pub struct Vendor {
    pub name: &'static str,
    pub pci_id: u32,
    /// The name of its driver API, such as `CUDA`.
    pub api: &'static str,
    /// The driver's sonames, best first.
    pub libraries: &'static [&'static str],
    /// What the user must install.
    pub requirement: &'static str,
    /// The oldest driver, as major and minor version.
    pub oldest: (u32, u32),
    /// The driver's name for each function of [`Api`].
    pub symbols: &'static [(&'static str, &'static str)],
    /// SYCL's names for its code and for SPIR-V, and the `e_machine` of its ELF files.
    pub binary_targets: [&'static str; 2],
    pub elf_machine: u16,
    /// The most work-items that one dimension of a grid may have.
    pub max_grid_items: u64,
    /// The largest copy from pageable memory that returns without waiting for its stream.
    pub buffered_upload: usize,
    /// It has [`Driver::launch_overlapping`].
    pub overlaps_launches: bool,
    /// A launch in an executable graph can be changed cheaply, while earlier runs are pending.
    pub updates_graphs: bool,
    /// It has [`Driver::write_word`].
    pub writes_words: bool,
}

/// One library holds one driver. A method that takes no device works in the current context.
pub trait Driver: Send + Sync + 'static {
    fn open(library: &Library) -> Result<Self>
    where
        Self: Sized;
    fn vendor() -> &'static Vendor
    where
        Self: Sized;

    /// Splits the number that the driver gives as its version.
    fn version(&self, number: i32) -> (u32, u32);
    /// `None` if the vendor has no such thing, which then counts as zero.
    fn attribute_key(&self, attribute: Attribute) -> Option<i32>;
    /// Such as `sm_90` or `gfx942:sramecc+:xnack-`.
    fn architecture(&self, device: Ordinal) -> Result<String>;
    /// Lets the current device reach the memory of `peer`, or not.
    fn set_peer_access(&self, peer: (Ordinal, Context), enabled: bool) -> Result;
    /// The key of `peer_attribute` that asks for atomics on a peer's memory.
    fn native_atomics_key(&self) -> u32;
    /// The context that a stream belongs to.
    fn stream_context(&self, stream: Stream) -> Result<Context>;
    /// `None` for memory that the driver does not know.
    fn memory_kind(&self, address: Address) -> Result<Option<MemoryKind>>;
    /// How `mem_import` takes a file descriptor.
    fn shareable_handle(&self, file: &RawFd) -> *const c_void;

    /// # Safety
    /// Both ranges stay valid until the stream has done the copy.
    unsafe fn copy(&self, to: Address, from: Address, size: usize, stream: Stream) -> Result;
    /// Each pitch is within [`Attribute::MaxPitch`], and slices lie whole rows apart.
    ///
    /// # Safety
    /// As for [`Self::copy`].
    unsafe fn copy_box(&self, copy: &BoxCopy, stream: Stream) -> Result;

    /// Writes pinned memory once the stream's earlier work is done, and its results are visible.
    ///
    /// # Safety
    /// As for [`Self::copy`].
    unsafe fn write_word(&self, _to: Address, _value: u32, _stream: Stream) -> Result {
        Err(Error::unsupported("writing words from a stream"))
    }

    /// # Safety
    /// `image` is complete: its headers point nowhere outside it, and text ends in a NUL.
    unsafe fn load(&self, image: &[u8], options: &str, log: &mut String) -> Result<Module>;
    /// Links several images into one.
    ///
    /// # Safety
    /// As for [`Self::load`].
    unsafe fn link(&self, _images: &[&[u8]], _log: &mut String) -> Result<Vec<u8>> {
        Err(Error::unsupported("linking several native binaries"))
    }
    /// Asked only when the image does not say.
    fn kernel_names(&self, _module: Module) -> Result<Vec<String>> {
        Err(Error::unsupported("listing the kernels of this kind of binary"))
    }
    /// Asked only when the image does not say. `None` if the driver cannot tell.
    fn parameter_sizes(&self, _function: Function) -> Result<Option<Vec<usize>>> {
        Ok(None)
    }
    fn function_name(&self, _function: Function) -> Result<String> {
        Err(Error::unsupported("importing kernels"))
    }
    fn function_module(&self, _function: Function) -> Result<Module> {
        Err(Error::unsupported("importing kernels"))
    }
    /// Raises the dynamic shared memory that a launch may ask for.
    fn allow_shared_memory(&self, _function: Function, _bytes: usize) -> Result {
        Ok(())
    }
    /// A hint.
    fn prefer_cache(&self, _function: Function, _config: ur_kernel_cache_config_t) -> Result {
        Ok(())
    }
    /// # Safety
    /// `arguments` points to a value for each of the function's parameters.
    unsafe fn launch_clusters(
        &self,
        _function: Function,
        _shape: &Shape,
        _stream: Stream,
        _arguments: *const *const u8,
    ) -> Result {
        Err(Error::unsupported("cluster launches"))
    }
    /// Launches a function that itself waits for the stream's previous kernel.
    ///
    /// # Safety
    /// As for [`Self::launch_clusters`].
    unsafe fn launch_overlapping(
        &self,
        _function: Function,
        _shape: &Shape,
        _stream: Stream,
        _arguments: *const *const u8,
    ) -> Result {
        Err(Error::unsupported("overlapping launches"))
    }
    /// Gives a node of `function` another grid, block and arguments, for later runs of its graph.
    /// Asked only if [`Vendor::updates_graphs`].
    ///
    /// # Safety
    /// As for [`Self::launch_clusters`].
    unsafe fn update_launch(
        &self,
        _node: (GraphExec, GraphNode),
        _function: Function,
        _shape: &Shape,
        _arguments: *const *const u8,
    ) -> Result {
        Err(Error::unsupported("updating graphs"))
    }
}

/// How the loader and the device selector know a driver's adapter.
pub trait Identity {
    const KIND: ur_backend_t;
    const NAME: &'static str;
}

pub(crate) struct Loaded {
    api: Api,
    pub driver: Box<dyn Driver>,
    pub vendor: &'static Vendor,
}

static LOADED: OnceLock<Loaded> = OnceLock::new();

impl Loaded {
    pub fn install(api: Api, driver: Box<dyn Driver>, vendor: &'static Vendor) -> &'static Self {
        LOADED.get_or_init(|| Self { api, driver, vendor })
    }
}

/// Opens and starts the driver, which then stays loaded. Returns its version.
pub(crate) fn start<D: Driver>() -> Result<(u32, u32)> {
    let vendor = D::vendor();
    let advise = |error: Error| {
        let message = format!("{error}; this adapter needs {}", vendor.requirement);
        Error::new(UR_RESULT_ERROR_UNINITIALIZED, message).with_driver_code(error.driver_code())
    };
    let start = || {
        let library = &std::mem::ManuallyDrop::new(open_library(vendor.libraries)?);
        let api = Api::load(library, |name| vendor.symbol(name))?;
        let driver = Box::new(D::open(library)?);
        let Loaded { api, driver, .. } = Loaded::install(api, driver, vendor);
        let version @ (major, minor) = driver.version(out(|number| api.version(number))?);
        ensure!(
            version >= vendor.oldest,
            UR_RESULT_ERROR_UNINITIALIZED,
            "the driver is too old: it offers {} {major}.{minor}",
            vendor.api
        );
        api.init(0).map(|()| version)
    };
    start().map_err(advise)
}

fn open_library(names: &[&str]) -> Result<Library> {
    let mut reasons = Vec::new();
    for name in names {
        // SAFETY: a vendor's driver is made to be loaded this way.
        match unsafe { Library::new(*name) } {
            Ok(library) => return Ok(library),
            Err(error) => {
                let cause = std::error::Error::source(&error).unwrap_or(&error);
                reasons.push(cause.to_string());
            }
        }
    }
    bail!(UR_RESULT_ERROR_UNINITIALIZED, "cannot load the driver ({})", reasons.join("; "))
}

impl Vendor {
    /// The driver's name for a function of [`Api`]; any other name is the driver's already.
    pub fn symbol(&self, name: &'static str) -> &'static str {
        self.symbols.iter().find(|(ours, _)| *ours == name).map_or(name, |(_, theirs)| theirs)
    }
}

#[inline(always)]
pub(crate) fn loaded() -> &'static Loaded {
    LOADED.get().expect("every object comes from a started driver")
}

#[inline(always)]
pub fn api() -> &'static Api {
    &loaded().api
}

#[inline]
pub(crate) fn driver() -> &'static dyn Driver {
    &*loaded().driver
}

pub(crate) fn vendor() -> &'static Vendor {
    loaded().vendor
}
