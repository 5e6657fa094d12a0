//! Allocations, and who may touch them.

use std::collections::BTreeMap;
use std::fs::File;
use std::os::unix::fs::FileExt;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use parking_lot::{Mutex, RwLock};

use crate::control::violation;
use crate::device::{Device, IS_HIP};
use crate::error::*;
use crate::handles::Table;
use crate::pages::{Pages, Token, new_file, size_of_file};
use crate::ptx::GlobalMemory;

/// Device addresses come from ranges far from where Linux maps anything, one for each vendor.
const DEVICE_RANGE_SIZE: usize = 1 << 44;
const ALIGNMENT: usize = 256;
/// This much of each new allocation is filled with rubbish.
const POISONED_SIZE: usize = 64 << 10;

/// The granularity of virtual memory.
pub const PAGE_SIZE: usize = 2 << 20;

/// Each is a file, and whether it may be exported.
pub static PHYSICAL: Table<(File, bool)> = Table::new("physical allocation");
static REGIONS: RwLock<BTreeMap<usize, Arc<Region>>> = RwLock::new(BTreeMap::new());

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Device,
    Managed,
    Pinned,
    Registered,
    /// Another process's device memory.
    Opened,
    Reserved,
}

impl Kind {
    pub fn is_on_device(self) -> bool {
        matches!(self, Self::Device | Self::Opened | Self::Reserved)
    }
}

/// The state of a reservation's page.
#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Unmapped,
    Closed,
    Open,
}

pub struct Region {
    pub kind: Kind,
    pub device: &'static Device,
    pub address: usize,
    pub size: usize,
    /// Where the bytes are on the host.
    storage: usize,
    pages: Option<Pages>,
    /// Only of a reservation.
    states: RwLock<Vec<Page>>,
    /// Once it is shared with other processes.
    file: Mutex<Option<File>>,
}

fn device_range_start() -> usize {
    DEVICE_RANGE_SIZE * (2 + usize::from(IS_HIP.load(SeqCst)))
}

pub fn is_device_address(address: usize) -> bool {
    (2..4).contains(&(address / DEVICE_RANGE_SIZE))
}

pub fn allocate(kind: Kind, device: &'static Device, size: usize) -> Result<Arc<Region>> {
    require(size > 0, INVALID_VALUE)?;
    require(size <= device.capacity || kind != Kind::Device && size <= 64 << 30, OUT_OF_MEMORY)?;
    let pages = Pages::new(size)?;
    // SAFETY: the allocation is at least this large.
    unsafe { (pages.start as *mut u8).write_bytes(0xcd, size.min(POISONED_SIZE)) };
    publish(Region::new(kind, device, pages.start, size, Some(pages)))
}

pub fn open(device: &'static Device, file: &File) -> Result<usize> {
    let size = size_of_file(file)?;
    let pages = Pages::of_file(file, size)?;
    Ok(publish(Region::new(Kind::Opened, device, pages.start, size, Some(pages)))?.address)
}

fn publish(mut region: Region) -> Result<Arc<Region>> {
    static NEXT_OFFSET: AtomicUsize = AtomicUsize::new(0);
    let Region { kind, device, size, .. } = region;
    if kind == Kind::Device {
        require(device.used.fetch_add(size, SeqCst) + size <= device.capacity, OUT_OF_MEMORY)?;
    }
    if kind.is_on_device() {
        // The gap makes a small overrun miss the next allocation.
        let alignment = if kind == Kind::Reserved { PAGE_SIZE } else { ALIGNMENT };
        let offset =
            NEXT_OFFSET.fetch_add(size.next_multiple_of(ALIGNMENT) + 2 * alignment, SeqCst);
        region.address = device_range_start() + offset.next_multiple_of(alignment);
    }
    let region = Arc::new(region);
    REGIONS.write().insert(region.address, region.clone());
    Ok(region)
}

/// Changes the state of all the pages in a range of a reservation, or of none.
pub fn change_pages(
    address: usize,
    size: usize,
    change: impl Fn(Page) -> Result<Page>,
) -> Result<Arc<Region>> {
    let region = find(address).ok_or(INVALID_VALUE)?;
    let (mut states, first) = (region.states.write(), (address - region.address) / PAGE_SIZE);
    let range = states.get_mut(first..first + size / PAGE_SIZE).ok_or(INVALID_VALUE)?;
    let changed: Vec<_> = range.iter().map(|&page| change(page)).collect::<Result<_>>()?;
    range.copy_from_slice(&changed);
    drop(states);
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
    regions.insert(address, Arc::new(Region::new(Kind::Registered, device, address, size, None)));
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
    (address - region.address < region.size).then(|| region.clone())
}

pub fn region_count() -> usize {
    REGIONS.read().len()
}

pub fn allocated_bytes() -> usize {
    REGIONS.read().values().map(|region| region.size).sum()
}

impl Region {
    fn new(
        kind: Kind,
        device: &'static Device,
        storage: usize,
        size: usize,
        pages: Option<Pages>,
    ) -> Self {
        let states =
            vec![Page::Unmapped; if kind == Kind::Reserved { size / PAGE_SIZE } else { 0 }].into();
        Self { kind, device, address: storage, size, storage, pages, states, file: None.into() }
    }

    /// The host location of `size` bytes at `address`, if all are inside and accessible.
    pub fn locate(&self, address: usize, size: usize) -> Option<*mut u8> {
        let offset = address.checked_sub(self.address)?;
        let end = offset.checked_add(size).filter(|&end| end <= self.size)?;
        let is_open = || {
            self.states.read()[offset / PAGE_SIZE..end.div_ceil(PAGE_SIZE)]
                .iter()
                .all(|&page| page == Page::Open)
        };
        (self.kind != Kind::Reserved || is_open()).then(|| (self.storage + offset) as *mut u8)
    }

    pub fn show(&self, file: &File, address: usize, size: usize) -> Result {
        self.pages.as_ref().ok_or(INVALID_VALUE)?.show(file, address - self.address, size)
    }

    /// Moves the bytes into a file, while no work is touching them.
    pub fn share(&self) -> Result<Token> {
        let mut shared = self.file.lock();
        if let Some(file) = &*shared {
            return Ok(Token::of(file));
        }
        self.device.synchronize()?;
        let file = new_file(self.size)?;
        // SAFETY: the storage has this size.
        let bytes = unsafe { std::slice::from_raw_parts(self.storage as *const u8, self.size) };
        file.write_all_at(bytes, 0).map_err(|_| OUT_OF_MEMORY)?;
        self.show(&file, self.address, self.size)?;
        Ok(Token::of(shared.insert(file)))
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
