//! Contexts, and the memory that they get from the driver.

use std::sync::Arc;

use ur_abi::*;
use ur_core::backend::{Address, Import, Region, Space};
use ur_core::{Error, Result, bail};

use crate::device::{self, Device};
use crate::driver::{self, Advice, Attribute, MemoryKind, Ordinal, api, driver, flag, out};
use crate::transfer::Memory;

/// Only a list of devices: everything lives in their primary contexts.
pub struct Context {
    pub devices: Arc<[&'static Device]>,
    /// The application gave us its own reference to the primary context.
    has_reference: bool,
}

/// Memory that the backend itself uses.
pub struct Allocation {
    pub address: Address,
    device: &'static Device,
    space: Space,
}

impl Allocation {
    pub fn new(device: &'static Device, space: Space, size: usize) -> Result<Self> {
        Ok(Self { address: allocate(device, space, size)?, device, space })
    }
}

impl Drop for Allocation {
    fn drop(&mut self) {
        let Self { address, space, .. } = *self;
        self.device.retire(move || free(space, address));
    }
}

fn allocate(device: &Device, space: Space, size: usize) -> Result<Address> {
    let call = |address: &mut Address| match space {
        Space::Device(_) => api().allocate_device(address, size),
        Space::Shared(_) => api().allocate_managed(address, size, flag::ATTACH_GLOBAL),
        Space::Host | Space::Unknown => {
            api().allocate_host(address, size, flag::HOST_PORTABLE | flag::HOST_MAPPED)
        }
    };
    device.with(|| out(call)).map_err(|error| match (error.code(), space) {
        (UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY, Space::Host) => {
            Error::new(UR_RESULT_ERROR_OUT_OF_HOST_MEMORY, error.to_string())
                .with_driver_code(error.driver_code())
        }
        _ => error,
    })
}

/// `address` is from [`allocate`], and nothing uses it any more.
fn free(space: Space, address: Address) -> Result {
    // SAFETY: as above.
    unsafe {
        if space.device().is_some() { api().free_device(address) } else { api().free_host(address) }
    }
}

impl Context {
    pub fn new(devices: &[&&'static Device]) -> Self {
        Self { devices: devices.iter().map(|&&device| device).collect(), has_reference: false }
    }

    pub fn import(import: Import) -> Result<Self> {
        let device = device::of_context(driver::Context(import.handle))?;
        Ok(Self { devices: [device].into(), has_reference: import.owned })
    }

    pub fn native(&self) -> Result<driver::Context> {
        let [device] = *self.devices else {
            bail!(
                UR_RESULT_ERROR_UNSUPPORTED_FEATURE,
                "a context of several devices has a native context for each: get a device's handle \
                 from urDeviceGetNativeHandle, and retain that device's primary context"
            );
        };
        device.context()
    }

    pub fn index_of(&self, ordinal: Ordinal) -> Option<usize> {
        self.devices.iter().position(|device| device.ordinal == ordinal)
    }

    /// A device for work that needs any. It avoids starting one that the process does not use.
    pub fn any_device(&self) -> &'static Device {
        let is_usable = |device: &&&Device| device.is_in_use() && device.health().is_ok();
        self.devices.iter().find(is_usable).unwrap_or(&self.devices[0])
    }

    fn home_of(&self, space: Space) -> &'static Device {
        space.device().map_or_else(|| self.any_device(), |index| self.devices[index])
    }

    pub fn allocate(&self, space: Space, size: usize) -> Result<Address> {
        let device = self.home_of(space);
        device.collect();
        allocate(device, space, size)
    }

    pub fn free(&self, region: Region) {
        self.home_of(region.space).release(|| free(region.space, region.base));
    }

    pub fn foreign_region(&self, address: Address) -> Option<Region> {
        let space = match driver().memory_kind(address).ok()?? {
            MemoryKind::Pinned => Space::Host,
            MemoryKind::Managed(ordinal) => Space::Shared(self.index_of(ordinal).unwrap_or(0)),
            MemoryKind::Device(ordinal) => Space::Device(self.index_of(ordinal)?),
        };
        let (mut base, mut size) = (0, 0);
        self.home_of(space).with(|| api().address_range(&mut base, &mut size, address)).ok()?;
        Some(Region { base, size, space })
    }

    pub fn register_host(&self, address: Address, size: usize, read_only: bool) -> Result {
        let device = self.any_device();
        let is_read_only = read_only && device.has(Attribute::ReadOnlyHostRegistration)?;
        let flags = flag::HOST_PORTABLE
            | flag::HOST_MAPPED
            | if is_read_only { flag::HOST_READ_ONLY } else { 0 };
        device.with(|| api().register_host(address, size, flags))
    }

    pub fn unregister_host(&self, address: Address) -> Result {
        self.any_device().with(|| api().unregister_host(address))
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        self.devices.iter().for_each(|device| device.collect());
        if self.has_reference {
            let device = self.devices[0];
            // SAFETY: the reference was given to us, and the device holds another.
            device.release(|| unsafe { api().context_release(device.ordinal) });
        }
    }
}

/// Asks the driver about memory that core does not know.
#[inline]
pub fn memory_at(address: Address, space: Space) -> Result<Memory> {
    Ok(match space {
        Space::Host => Memory::Pinned,
        Space::Shared(_) => Memory::Managed,
        Space::Device(_) => Memory::Device,
        Space::Unknown => match driver().memory_kind(address)? {
            None => Memory::Pageable,
            Some(MemoryKind::Pinned) => Memory::Pinned,
            Some(MemoryKind::Managed(_)) => Memory::Managed,
            Some(MemoryKind::Device(_)) => Memory::Device,
        },
    })
}

/// Whether the driver takes hints about this memory.
pub fn migrates(device: &Device, address: Address, space: Space) -> Result<bool> {
    Ok(memory_at(address, space)? == Memory::Managed
        && device.has(Attribute::ConcurrentManagedAccess)?)
}

/// Applies the advice for which the driver has an equivalent.
pub fn advise(
    device: &Device,
    address: Address,
    size: usize,
    flags: ur_usm_advice_flags_t,
) -> Result {
    const RESET: u32 = UR_USM_ADVICE_FLAG_DEFAULT;
    let (own, host) = (device.ordinal, flag::HOST_ORDINAL);
    let equivalents = [
        (UR_USM_ADVICE_FLAG_CLEAR_READ_MOSTLY | RESET, Advice::UnsetReadMostly, own),
        (UR_USM_ADVICE_FLAG_CLEAR_PREFERRED_LOCATION | RESET, Advice::UnsetPreferredLocation, own),
        (UR_USM_ADVICE_FLAG_CLEAR_PREFERRED_LOCATION_HOST, Advice::UnsetPreferredLocation, host),
        (UR_USM_ADVICE_FLAG_CLEAR_ACCESSED_BY_DEVICE | RESET, Advice::UnsetAccessedBy, own),
        (UR_USM_ADVICE_FLAG_CLEAR_ACCESSED_BY_HOST, Advice::UnsetAccessedBy, host),
        (UR_USM_ADVICE_FLAG_SET_READ_MOSTLY, Advice::SetReadMostly, own),
        (UR_USM_ADVICE_FLAG_SET_PREFERRED_LOCATION, Advice::SetPreferredLocation, own),
        (UR_USM_ADVICE_FLAG_SET_PREFERRED_LOCATION_HOST, Advice::SetPreferredLocation, host),
        (UR_USM_ADVICE_FLAG_SET_ACCESSED_BY_DEVICE, Advice::SetAccessedBy, own),
        (UR_USM_ADVICE_FLAG_SET_ACCESSED_BY_HOST, Advice::SetAccessedBy, host),
    ];
    let mut wanted = equivalents.into_iter().filter(|(mask, ..)| flags & mask != 0);
    device.with(|| {
        wanted.try_for_each(|(_, advice, place)| api().advise(address, size, advice, place))
    })
}
