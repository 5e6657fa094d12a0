//! Address ranges, and the physical memory that is mapped into them.

use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};

use ur_abi::*;
use ur_core::Result;
use ur_core::backend::Address;

use crate::context::Context;
use crate::device::Device;
use crate::driver::{Access, AllocationProperties, Physical, api, driver, flag, out};

pub struct PhysicalMemory {
    handle: Physical,
    device: &'static Device,
}

fn properties(device: &Device, is_shareable: bool) -> AllocationProperties {
    AllocationProperties {
        kind: flag::ALLOCATION_PINNED,
        handle_types: if is_shareable { flag::HANDLE_FILE_DESCRIPTOR } else { 0 },
        location_kind: flag::LOCATION_DEVICE,
        location: device.ordinal,
        ..Default::default()
    }
}

pub fn page_sizes(device: &Device) -> Result<(usize, usize)> {
    let ask = |which| out(|size| api().mem_granularity(size, &properties(device, false), which));
    Ok((ask(flag::GRANULARITY_MINIMUM)?, ask(flag::GRANULARITY_RECOMMENDED)?))
}

impl PhysicalMemory {
    pub fn new(device: &'static Device, size: usize, is_shareable: bool) -> Result<Self> {
        let create =
            |handle: &mut _| api().mem_create(handle, size, &properties(device, is_shareable), 0);
        Ok(Self { handle: device.with(|| out(create))?, device })
    }

    pub fn import(device: &'static Device, file: &OwnedFd) -> Result<Self> {
        let file = file.as_raw_fd();
        // SAFETY: the handle is in the form that the driver takes, and the file is open.
        let import = |handle: &mut _| unsafe {
            api().mem_import(handle, driver().shareable_handle(&file), flag::HANDLE_FILE_DESCRIPTOR)
        };
        Ok(Self { handle: device.with(|| out(import))?, device })
    }

    pub fn export(&self) -> Result<OwnedFd> {
        let export =
            |file: &mut _| api().mem_export(file, self.handle, flag::HANDLE_FILE_DESCRIPTOR, 0);
        // SAFETY: the driver has opened the file for us.
        self.device.with(|| out(export)).map(|file| unsafe { OwnedFd::from_raw_fd(file) })
    }

    pub fn map(&self, address: Address, size: usize, offset: usize) -> Result {
        self.device.with(|| api().mem_map(address, size, offset, self.handle, 0))
    }
}

impl Drop for PhysicalMemory {
    fn drop(&mut self) {
        // SAFETY: this is the handle's last use. Mappings keep the memory itself.
        self.device.release(|| unsafe { api().mem_release(self.handle) });
    }
}

impl Context {
    pub fn reserve(&self, hint: Address, size: usize) -> Result<Address> {
        self.any_device().with(|| out(|address| api().mem_reserve(address, size, 0, hint, 0)))
    }

    pub fn unreserve(&self, address: Address, size: usize) -> Result {
        // SAFETY: core passes a whole reservation that has no mappings.
        self.any_device().with(|| unsafe { api().mem_unreserve(address, size) })
    }

    pub fn unmap(&self, address: Address, size: usize) -> Result {
        // SAFETY: core passes a whole mapping that no command uses.
        self.any_device().with(|| unsafe { api().mem_unmap(address, size) })
    }

    /// Sets the access of the memory's own device, and of each of ours that can reach it.
    pub fn set_access(
        &self,
        address: Address,
        size: usize,
        flags: ur_virtual_mem_access_flags_t,
    ) -> Result {
        let flags = match flags {
            _ if flags & UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE != 0 => flag::ACCESS_READ_WRITE,
            _ if flags & UR_VIRTUAL_MEM_ACCESS_FLAG_READ_ONLY != 0 => flag::ACCESS_READ,
            _ => 0,
        };
        let grant = |device: &&Device| {
            let access =
                Access { location_kind: flag::LOCATION_DEVICE, location: device.ordinal, flags };
            // SAFETY: there is one description.
            self.any_device().with(|| unsafe { api().mem_set_access(address, size, &access, 1) })
        };
        let owner = match driver().memory_kind(address)? {
            Some(crate::driver::MemoryKind::Device(ordinal)) => self.index_of(ordinal),
            _ => None,
        };
        for device in self.devices.iter() {
            if owner.map_or(Ok(true), |owner| device.can_reach(self.devices[owner]))? {
                grant(device)?;
            }
        }
        Ok(())
    }
}
