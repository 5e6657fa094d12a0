//! The adapter for AMD GPUs: the HIP runtime of ROCm 6 and 7 under the shared GPU layer.

mod bindings;
mod names;

use std::ffi::{CStr, c_void};
use std::os::fd::RawFd;

use hip_runtime_sys::{hipDeviceP2PAttr, hipMemcpyKind};
use libloading::Library;
use ur_core::Result;
use ur_core::abi::*;
use ur_core::backend::Address;
use ur_gpu::driver::*;

use bindings::*;

ur_core::export_adapter!(ur_gpu::Gpu<Hip>);
ur_core::survive_exhaustion!();

static AMD: Vendor = Vendor {
    name: "AMD Corporation",
    pci_id: 0x1002,
    api: "HIP",
    libraries: &["libamdhip64.so.7", "libamdhip64.so.6", "/opt/rocm/lib/libamdhip64.so"],
    requirement: "an AMD GPU and ROCm 6 or 7",
    oldest: (6, 0),
    symbols: names::SYMBOLS,
    binary_targets: ["amdgcn", "spir64"],
    elf_machine: 224,
    max_grid_items: u32::MAX as u64,
    buffered_upload: 0,
    overlaps_launches: false,
    updates_graphs: false,
    writes_words: false,
};

impl Identity for Hip {
    const KIND: ur_backend_t = UR_BACKEND_HIP;
    const NAME: &'static str = "hip";
}

impl Driver for Hip {
    fn open(library: &Library) -> Result<Self> {
        Self::load(library, |name| name)
    }

    fn vendor() -> &'static Vendor {
        &AMD
    }

    fn version(&self, number: i32) -> (u32, u32) {
        (number as u32 / 10_000_000, number as u32 / 100_000 % 100)
    }

    fn attribute_key(&self, attribute: Attribute) -> Option<i32> {
        names::attribute(attribute).map(|key| key as i32)
    }

    fn architecture(&self, device: Ordinal) -> Result<String> {
        let mut properties =
            DeviceProperties { before: [0; _], architecture: [0; _], after: [0; _] };
        self.hipGetDevicePropertiesR0600(&mut properties, device)?;
        Ok(CStr::from_bytes_until_nul(&properties.architecture)
            .unwrap_or_default()
            .to_string_lossy()
            .into())
    }

    fn set_peer_access(&self, (peer, _): (Ordinal, Context), enabled: bool) -> Result {
        if enabled {
            self.hipDeviceEnablePeerAccess(peer, 0)
        } else {
            self.hipDeviceDisablePeerAccess(peer)
        }
    }

    fn native_atomics_key(&self) -> u32 {
        hipDeviceP2PAttr::hipDevP2PAttrNativeAtomicSupported as u32
    }

    fn stream_context(&self, stream: Stream) -> Result<Context> {
        // HIP's contexts are its devices, and have no count of references.
        let device = out(|device| self.hipStreamGetDevice(stream, device))?;
        out(|context| api().context_retain(context, device))
    }

    fn memory_kind(&self, address: Address) -> Result<Option<MemoryKind>> {
        let found = match out(|attributes| self.hipPointerGetAttributes(attributes, address)) {
            Err(error) if error.driver_code() == code::INVALID_VALUE => return Ok(None),
            found => found?,
        };
        Ok(match found.kind {
            _ if found.is_managed != 0 => Some(MemoryKind::Managed(found.device)),
            MEMORY_MANAGED => Some(MemoryKind::Managed(found.device)),
            MEMORY_DEVICE => Some(MemoryKind::Device(found.device)),
            MEMORY_HOST => Some(MemoryKind::Pinned),
            _ => None,
        })
    }

    fn shareable_handle(&self, file: &RawFd) -> *const c_void {
        // Before 7.1 the runtime takes a pointer to the descriptor, and from then on its value.
        let version = out(|number| api().version(number)).map(|number| self.version(number));
        match version.is_ok_and(|version| version >= (7, 1)) {
            true => std::ptr::without_provenance(*file as usize),
            false => std::ptr::from_ref(file).cast(),
        }
    }

    unsafe fn copy(&self, to: Address, from: Address, size: usize, stream: Stream) -> Result {
        // SAFETY: the caller's promise.
        unsafe { self.hipMemcpyAsync(to, from, size, hipMemcpyKind::hipMemcpyDefault, stream) }
    }

    unsafe fn copy_box(
        &self,
        &BoxCopy { to, from, extent: [width, rows, slices] }: &BoxCopy,
        stream: Stream,
    ) -> Result {
        (0..slices).try_for_each(|z| {
            let (to, from, kind) =
                (to.at([0, 0, z]), from.at([0, 0, z]), hipMemcpyKind::hipMemcpyDefault);
            // SAFETY: the caller's promise.
            unsafe {
                self.hipMemcpy2DAsync(
                    to.address,
                    to.pitch.row,
                    from.address,
                    from.pitch.row,
                    width,
                    rows,
                    kind,
                    stream,
                )
            }
        })
    }

    unsafe fn load(&self, image: &[u8], _options: &str, _log: &mut String) -> Result<Module> {
        // SAFETY: the caller's promise.
        out(|module| unsafe { self.hipModuleLoadData(module, image.as_ptr()) })
    }
}
