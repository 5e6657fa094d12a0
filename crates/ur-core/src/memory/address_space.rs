//! The memory of a context that is outside its pools: reservations and their mappings, registered
//! host memory, and what other processes share.

use crate::object::kind;
use crate::prelude::*;
use rangemap::{RangeMap, RangeSet};
use std::collections::BTreeMap;

pub struct PhysicalMemory<B: Backend> {
    pub inner: Arc<B::PhysicalMemory>,
    pub device: usize,
    pub size: usize,
    pub flags: ur_physical_mem_flags_t,
    pub context: Ref<Context<B>>,
}
kind!(PhysicalMemory, ur_physical_mem_handle_t_, UR_RESULT_ERROR_INVALID_MEM_OBJECT);

pub struct AddressSpace<B: Backend> {
    pub unpooled: RangeMap<Address, Region>,
    /// Sizes by address.
    reservations: BTreeMap<Address, usize>,
    reserved: RangeSet<Address>,
    mappings: BTreeMap<Address, (usize, Arc<B::PhysicalMemory>)>,
    /// Covers exactly what is mapped.
    access: RangeMap<Address, ur_virtual_mem_access_flags_t>,
    /// The reservation and mapping of each allocation for export.
    pub exportable: BTreeMap<Address, (Region, Region)>,
}

impl<B: Backend> Default for AddressSpace<B> {
    fn default() -> Self {
        let (unpooled, reservations, reserved, mappings, access, exportable) = Default::default();
        Self { unpooled, reservations, reserved, mappings, access, exportable }
    }
}

fn bytes(address: Address, size: usize) -> Result<std::ops::Range<Address>> {
    let end = address.checked_add(size).filter(|_| size > 0);
    end.map(|end| address..end).ok_or_else(|| {
        error!(UR_RESULT_ERROR_INVALID_VALUE, "{size} bytes at {address:#x} are none, or overflow")
    })
}

impl<B: Backend> AddressSpace<B> {
    pub fn reserve(&mut self, context: &B::Context, hint: Address, size: usize) -> Result<Address> {
        let address = B::reserve(context, hint, size)?;
        self.reservations.insert(address, size);
        self.reserved.insert(address..address + size);
        Ok(address)
    }

    pub fn unreserve(&mut self, context: &B::Context, address: Address, size: usize) -> Result {
        ensure!(
            self.reservations.get(&address) == Some(&size),
            UR_RESULT_ERROR_INVALID_VALUE,
            "no reservation of {size} bytes starts at {address:#x}"
        );
        ensure!(
            !self.access.overlaps(&(address..address + size)),
            UR_RESULT_ERROR_INVALID_OPERATION,
            "a part of the reservation is still mapped"
        );
        B::unreserve(context, address, size)?;
        self.reservations.remove(&address);
        self.reserved.remove(address..address + size);
        Ok(())
    }

    pub fn map(
        &mut self,
        context: &B::Context,
        region: Region,
        (memory, offset): (&Arc<B::PhysicalMemory>, usize),
        access: ur_virtual_mem_access_flags_t,
    ) -> Result {
        let Region { base, size, .. } = region;
        let range = bytes(base, size)?;
        ensure!(
            self.reserved.gaps(&range).next().is_none(),
            UR_RESULT_ERROR_INVALID_VALUE,
            "{size} bytes at {base:#x} are not all inside a reservation"
        );
        ensure!(
            !self.access.overlaps(&range),
            UR_RESULT_ERROR_INVALID_VALUE,
            "the range is mapped already"
        );
        B::map_physical(context, base, size, memory, offset)?;
        B::set_access(context, base, size, access)
            .inspect_err(|_| _ = B::unmap_physical(context, base, size))?;
        self.mappings.insert(base, (size, memory.clone()));
        self.access.insert(range.clone(), access);
        self.unpooled.insert(range, region);
        Ok(())
    }

    /// Unmaps one or more whole mappings.
    pub fn unmap(&mut self, context: &B::Context, address: Address, size: usize) -> Result {
        let range = self.mapped(address, size)?;
        let parts: Vec<_> =
            self.mappings.range(range).map(|(base, (size, _))| (*base, *size)).collect();
        ensure!(
            self.mappings.contains_key(&address)
                && parts.iter().map(|part| part.1).sum::<usize>() == size,
            UR_RESULT_ERROR_INVALID_VALUE,
            "{size} bytes at {address:#x} cut through a mapping"
        );
        for (base, size) in parts {
            B::unmap_physical(context, base, size)?;
            self.mappings.remove(&base);
            self.access.remove(base..base + size);
            self.unpooled.remove(base..base + size);
        }
        Ok(())
    }

    fn mapped(&self, address: Address, size: usize) -> Result<std::ops::Range<Address>> {
        let range = bytes(address, size)?;
        ensure!(
            self.access.gaps(&range).next().is_none(),
            UR_RESULT_ERROR_INVALID_VALUE,
            "{size} bytes at {address:#x} are not all mapped"
        );
        Ok(range)
    }

    pub fn set_access(
        &mut self,
        context: &B::Context,
        address: Address,
        size: usize,
        access: ur_virtual_mem_access_flags_t,
    ) -> Result {
        let range = self.mapped(address, size)?;
        B::set_access(context, address, size, access)?;
        self.access.insert(range, access);
        Ok(())
    }

    pub fn access(&self, address: Address) -> Option<ur_virtual_mem_access_flags_t> {
        self.access.get(&address).copied()
    }

    pub fn memory_at(&self, address: Address) -> Option<&B::PhysicalMemory> {
        self.mappings.get(&address).map(|(_, memory)| &**memory)
    }

    pub fn register(
        &mut self,
        context: &B::Context,
        address: Address,
        size: usize,
        read_only: bool,
    ) -> Result {
        let range = bytes(address, size)?;
        ensure!(
            !self.unpooled.overlaps(&range),
            UR_RESULT_ERROR_INVALID_VALUE,
            "some of the memory is registered already"
        );
        B::register_host(context, address, size, read_only)?;
        self.unpooled.insert(range, Region { base: address, size, space: Space::Host });
        Ok(())
    }

    pub fn registered_at(&self, address: Address) -> Option<Region> {
        let is_it = |region: &Region| region.base == address && region.space == Space::Host;
        self.unpooled.get(&address).copied().filter(is_it)
    }

    pub fn unregister(&mut self, context: &B::Context, address: Address) -> Result {
        let Some(region) = self.registered_at(address) else {
            bail!(UR_RESULT_ERROR_INVALID_VALUE, "no registered memory starts at {address:#x}");
        };
        B::unregister_host(context, address)?;
        self.unpooled.remove(address..address + region.size);
        Ok(())
    }

    /// Undoes what the application left behind.
    pub fn clear(&mut self, context: &B::Context) {
        let all = std::mem::take(self);
        for (address, (size, _memory)) in all.mappings {
            let _ = B::unmap_physical(context, address, size);
        }
        for (address, size) in all.reservations {
            let _ = B::unreserve(context, address, size);
        }
        for (_, region) in all.unpooled.iter().filter(|(_, region)| region.space == Space::Host) {
            let _ = B::unregister_host(context, region.base);
        }
    }
}
