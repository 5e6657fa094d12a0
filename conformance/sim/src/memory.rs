//! Allocations, and who may touch them.

use std::alloc::Layout;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use parking_lot::RwLock;

use crate::control::violation;
use crate::device::{Device, IS_HIP};
use crate::error::*;
use crate::ptx::GlobalMemory;

/// Device addresses come from ranges far from where Linux maps anything, one for each vendor.
const DEVICE_RANGE_SIZE: usize = 1 << 44;
const ALIGNMENT: usize = 256;
/// This much of each new allocation is filled with rubbish.
const POISONED_SIZE: usize = 64 << 10;

static REGIONS: RwLock<BTreeMap<usize, Arc<Region>>> = RwLock::new(BTreeMap::new());

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Device,
    Managed,
    Pinned,
    Registered,
}

pub struct Region {
    pub kind: Kind,
    pub device: &'static Device,
    pub address: usize,
    pub size: usize,
    /// Where the bytes are on the host.
    storage: usize,
}

fn device_range_start() -> usize {
    DEVICE_RANGE_SIZE * (2 + usize::from(IS_HIP.load(SeqCst)))
}

pub fn is_device_address(address: usize) -> bool {
    (2..4).contains(&(address / DEVICE_RANGE_SIZE))
}

fn layout(size: usize) -> Result<Layout> {
    Layout::from_size_align(size, ALIGNMENT).map_err(|_| OUT_OF_MEMORY)
}

pub fn allocate(kind: Kind, device: &'static Device, size: usize) -> Result<Arc<Region>> {
    static NEXT_OFFSET: AtomicUsize = AtomicUsize::new(0);
    require(size > 0, INVALID_VALUE)?;
    require(size <= device.capacity || kind != Kind::Device && size <= 64 << 30, OUT_OF_MEMORY)?;
    // SAFETY: the size is not zero.
    let storage = unsafe { std::alloc::alloc(layout(size)?) };
    require(!storage.is_null(), OUT_OF_MEMORY)?;
    // SAFETY: the allocation is at least this large.
    unsafe { storage.write_bytes(0xcd, size.min(POISONED_SIZE)) };
    let mut region =
        Region { kind, device, address: storage as usize, size, storage: storage as usize };
    if kind == Kind::Device {
        require(device.used.fetch_add(size, SeqCst) + size <= device.capacity, OUT_OF_MEMORY)?;
        // The gap makes a small overrun miss the next allocation.
        let offset = NEXT_OFFSET.fetch_add(size.next_multiple_of(ALIGNMENT) + ALIGNMENT, SeqCst);
        region.address = device_range_start() + offset;
    }
    let region = Arc::new(region);
    REGIONS.write().insert(region.address, region.clone());
    Ok(region)
}

pub fn register(device: &'static Device, address: usize, size: usize) -> Result {
    let end =
        address.checked_add(size).filter(|_| address != 0 && size > 0).ok_or(INVALID_VALUE)?;
    let mut regions = REGIONS.write();
    let before = regions.range(..end).next_back();
    require(
        before.is_none_or(|(_, other)| other.address + other.size <= address),
        HOST_MEMORY_ALREADY_REGISTERED,
    )?;
    regions.insert(
        address,
        Arc::new(Region { kind: Kind::Registered, device, address, size, storage: address }),
    );
    Ok(())
}

/// Frees memory of one of the `kinds`, once its device is idle as a real driver waits for.
pub fn free(address: usize, kinds: &[Kind]) -> Result {
    let region =
        find(address).filter(|region| region.address == address && kinds.contains(&region.kind));
    let region = region.ok_or_else(|| {
        violation(INVALID_VALUE, format_args!("{address:#x} is no {kinds:?} allocation"))
    })?;
    let health = region.device.synchronize();
    REGIONS.write().remove(&address);
    health
}

pub fn find(address: usize) -> Option<Arc<Region>> {
    let regions = REGIONS.read();
    let (_, region) = regions.range(..=address).next_back()?;
    region.locate(address, 1).map(|_| region.clone())
}

pub fn allocated_bytes() -> usize {
    REGIONS.read().values().map(|region| region.size).sum()
}

impl Region {
    /// The host location of `size` bytes at `address`, if all are inside.
    pub fn locate(&self, address: usize, size: usize) -> Option<*mut u8> {
        let offset = address.checked_sub(self.address)?;
        (offset.checked_add(size)? <= self.size).then(|| (self.storage + offset) as *mut u8)
    }

    pub fn is_open_to(&self, device: &Device) -> bool {
        self.kind != Kind::Device || device.may_touch(self.device)
    }
}

impl Drop for Region {
    fn drop(&mut self) {
        if self.kind == Kind::Device {
            self.device.used.fetch_sub(self.size, SeqCst);
        }
        if self.kind != Kind::Registered
            && let Ok(layout) = layout(self.size)
        {
            // SAFETY: `allocate` made the storage with this layout.
            unsafe { std::alloc::dealloc(self.storage as *mut u8, layout) };
        }
    }
}

/// The memory that one running kernel sees. It keeps what the kernel has touched alive.
pub struct KernelView {
    device: &'static Device,
    touched: Vec<Arc<Region>>,
}

impl KernelView {
    pub fn new(device: &'static Device) -> Self {
        Self { device, touched: Vec::new() }
    }
}

impl GlobalMemory for KernelView {
    fn resolve(&mut self, address: u64, size: usize) -> Option<*mut u8> {
        let address = address as usize;
        self.touched.iter().find_map(|region| region.locate(address, size)).or_else(|| {
            self.touched.push(find(address).filter(|region| region.is_open_to(self.device))?);
            self.touched.last()?.locate(address, size)
        })
    }
}
