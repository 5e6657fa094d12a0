//! Buffers and sub-buffers, and where their bytes are stored.

use super::Access;
use super::residency::Residency;
use crate::prelude::*;
use once_cell::sync::OnceCell;
use std::collections::BTreeMap;

pub const ACCESS_FLAGS: ur_mem_flags_t =
    UR_MEM_FLAG_READ_WRITE | UR_MEM_FLAG_WRITE_ONLY | UR_MEM_FLAG_READ_ONLY;

/// A window on a [`Storage`].
pub struct Buffer<B: Backend> {
    /// A sub-buffer of the backend's, under [`BufferModel::Native`].
    native_part: Option<B::Buffer>,
    pub offset: usize,
    pub size: usize,
    flags: ur_mem_flags_t,
    /// By address, which several may share.
    pub mappings: Mutex<BTreeMap<Address, Vec<Mapping>>>,
    pub storage: Arc<Storage<B>>,
}

/// Bytes of a buffer that the host may use until it unmaps them.
pub struct Mapping {
    pub address: Address,
    pub space: Space,
    pub bytes: std::ops::Range<usize>,
    pub writes: bool,
}

pub struct Storage<B: Backend> {
    native: Option<B::Buffer>,
    size: usize,
    /// The application's memory that mappings must use; else 0.
    pub host: Address,
    /// Memory that is not ours to pool, and whether to free it.
    adopted: Option<(Region, bool)>,
    /// By device, and last the host's copy of the initial data. Each is allocated on first use.
    copies: SmallVec<[OnceCell<Address>; 2]>,
    pub residency: Mutex<Residency<B>>,
    pub context: Ref<Context<B>>,
}

impl<B: Backend> Storage<B> {
    fn new(context: &Object<Context<B>>, size: usize) -> Self {
        let copies = (0..=context.devices.len()).map(|_| OnceCell::new()).collect();
        let (native, host, adopted, residency) = Default::default();
        Self { native, size, host, adopted, copies, residency, context: context.share() }
    }

    fn checked(context: &Object<Context<B>>, size: usize) -> Result<Self> {
        let mut most = 0;
        for device in &context.devices {
            most = most.max(device.limits()?.allocation);
        }
        ensure!(
            size <= most,
            UR_RESULT_ERROR_INVALID_BUFFER_SIZE,
            "{size} bytes are more than the {most} that a device can allocate"
        );
        Ok(Self::new(context, size))
    }

    /// The index that stands for the host among the devices.
    pub fn host_location(&self) -> usize {
        self.context.devices.len()
    }

    /// The start of the copy at `location`.
    pub fn copy_at(&self, location: usize) -> Result<(Address, Space)> {
        let (location, space) = match B::BUFFERS {
            BufferModel::Unified => (0, Space::Host),
            _ if location == self.host_location() => (location, Space::Host),
            _ => (location, Space::Device(location)),
        };
        let allocate = || {
            let start = self.context.allocate_plain(space, self.size)?;
            if self.host != 0 && location == self.first_location() {
                let filled = self.copy_in((start, space), self.host, self.size);
                filled.inspect_err(|_| _ = self.context.free(start))?;
            }
            Ok::<_, Error>(start)
        };
        Ok((*self.copies[location].get_or_try_init(allocate)?, space))
    }

    fn adopt(&mut self, location: usize, region: Region, owned: bool) {
        self.copies[location] = region.base.into();
        self.adopted = Some((region, owned));
        self.note_filled(0..self.size, location);
    }

    /// Where the initial data goes.
    fn first_location(&self) -> usize {
        if self.context.migration.is_some() { self.host_location() } else { 0 }
    }

    fn fill_from(&mut self, bytes: std::ops::Range<usize>, host: Address) -> Result {
        let location = self.first_location();
        let (start, space) = self.copy_at(location)?;
        self.copy_in((start + bytes.start, space), host, bytes.len())?;
        self.note_filled(bytes, location);
        Ok(())
    }

    fn copy_in(&self, (to, space): (Address, Space), host: Address, size: usize) -> Result {
        let from = (host, self.context.space_of(host, size)?);
        if space == Space::Host && size < 1 << 20 {
            // SAFETY: the caller has `size` bytes of host memory, and ours are new.
            unsafe { (to as *mut u8).copy_from_nonoverlapping(host as *const u8, size) };
            return Ok(());
        }
        self.context.copy_now((to, space), from, size)
    }

    fn note_filled(&mut self, bytes: std::ops::Range<usize>, location: usize) {
        if self.context.migration.is_some() {
            self.residency.get_mut().written(bytes, location, None);
        }
    }
}

impl<B: Backend> Drop for Storage<B> {
    fn drop(&mut self) {
        // Imported memory outlives the buffer, so it gets what other devices wrote.
        if let (Some((region, false)), Some(_)) = (self.adopted, &self.context.migration)
            && let Err(error) = self.gather(0..self.size, region.space.device().unwrap_or(0))
        {
            tracing::error!("cannot write an imported buffer back: {error}");
        }
        for &address in self.copies.iter().filter_map(OnceCell::get) {
            match self.adopted.filter(|(region, _)| region.base == address) {
                Some((region, true)) => {
                    self.context.lanes.drain();
                    B::free(&self.context.inner, region);
                }
                Some((_, false)) => {}
                None => _ = self.context.free(address),
            }
        }
    }
}

impl<B: Backend> Buffer<B> {
    fn whole(storage: Storage<B>, flags: ur_mem_flags_t) -> Self {
        let (size, storage) = (storage.size, Arc::new(storage));
        Self { native_part: None, offset: 0, size, flags, mappings: Mutex::default(), storage }
    }

    /// `host` is 0 unless the flags name a host pointer.
    pub fn create(
        context: &Object<Context<B>>,
        flags: ur_mem_flags_t,
        size: usize,
        host: Address,
    ) -> Result<Self> {
        let mut storage = Storage::checked(context, size)?;
        if flags & UR_MEM_FLAG_USE_HOST_POINTER != 0 {
            storage.host = host;
        }
        match B::BUFFERS {
            BufferModel::Native => {
                let create = || B::create_buffer(&context.inner, flags, size, host);
                storage.native = Some(context.with_room(create)?);
            }
            BufferModel::Unified if storage.host != 0 => {
                storage.adopt(0, Region { base: host, size, space: Space::Unknown }, false);
            }
            // The application's memory outlives the buffer, so it is read only on first use.
            _ if storage.host != 0 => storage.note_filled(0..size, storage.first_location()),
            _ if host != 0 => storage.fill_from(0..size, host)?,
            _ => {}
        }
        Ok(Self::whole(storage, flags))
    }

    /// A buffer in core's own storage, with each of `parts` copied from host memory.
    pub fn filled(
        context: &Object<Context<B>>,
        flags: ur_mem_flags_t,
        size: usize,
        parts: &[(std::ops::Range<usize>, Address)],
    ) -> Result<Self> {
        let mut storage = Storage::checked(context, size)?;
        parts.iter().try_for_each(|(bytes, host)| storage.fill_from(bytes.clone(), *host))?;
        Ok(Self::whole(storage, flags))
    }

    pub fn import(context: &Object<Context<B>>, import: Import) -> Result<Self> {
        if B::BUFFERS == BufferModel::Native {
            let (native, size) = B::import_buffer(&context.inner, import)?;
            let mut storage = Storage::new(context, size);
            storage.native = Some(native);
            return Ok(Self::whole(storage, UR_MEM_FLAG_READ_WRITE));
        }
        let base = import.handle;
        let Some(allocation) = context.any_allocation(base) else {
            bail!(UR_RESULT_ERROR_INVALID_MEM_OBJECT, "{base:#x} is not in a known allocation");
        };
        let Region { space, base: start, size } = allocation.region;
        let region = Region { base, size: start + size - base, space };
        // What is ours already is freed through its own handle.
        let owned = import.owned && base == start && context.allocation(base).is_none();
        let location = space.device().filter(|_| B::BUFFERS == BufferModel::PerDevice);
        let mut storage = Storage::new(context, region.size);
        storage.adopt(location.unwrap_or(0), region, owned);
        Ok(Self::whole(storage, UR_MEM_FLAG_READ_WRITE))
    }

    pub fn part(&self, flags: ur_mem_flags_t, origin: usize, size: usize) -> Result<Self> {
        self.bytes(origin, size)
            .map_err(|error| error!(UR_RESULT_ERROR_INVALID_BUFFER_SIZE, "{error}"))?;
        let own_access = self.flags & ACCESS_FLAGS;
        let flags = if flags == 0 { own_access } else { flags };
        ensure!(
            flags & !ACCESS_FLAGS == 0
                && (own_access & !UR_MEM_FLAG_READ_WRITE == 0 || flags == own_access),
            UR_RESULT_ERROR_INVALID_VALUE,
            "a sub-buffer's flags may only narrow the access of its buffer"
        );
        let offset = self.offset + origin;
        let root = self.storage.native.as_ref();
        let native_part =
            root.map(|root| B::create_sub_buffer(root, flags, offset, size)).transpose()?;
        let (mappings, storage) = (Mutex::default(), self.storage.clone());
        Ok(Self { native_part, offset, size, flags, mappings, storage })
    }

    /// `size` bytes from `offset`, if the buffer has them.
    pub fn bytes(&self, offset: usize, size: usize) -> Result<std::ops::Range<usize>> {
        let end = offset.checked_add(size).filter(|end| *end <= self.size);
        end.map(|end| offset..end).ok_or_else(|| {
            let own = self.size;
            error!(
                UR_RESULT_ERROR_INVALID_SIZE,
                "{size} bytes at {offset} run past the buffer's {own}"
            )
        })
    }

    pub fn native(&self) -> Option<&B::Buffer> {
        self.native_part.as_ref().or(self.storage.native.as_ref())
    }

    #[inline]
    pub fn place(&self, device: usize, offset: usize) -> Result<Place<'_, B>> {
        if let Some(native) = self.native() {
            return Ok(Place::Buffer(native, offset));
        }
        let (start, space) = self.storage.copy_at(device)?;
        Ok(Place::Pointer(start + self.offset + offset, space))
    }

    /// What a kernel that declares `access` can really do.
    pub fn allowed(&self, access: Access) -> Access {
        if self.flags & ACCESS_FLAGS == UR_MEM_FLAG_READ_ONLY { Access::Read } else { access }
    }

    /// Where a mapping of `bytes` goes.
    pub fn host_view(&self, bytes: &std::ops::Range<usize>) -> Result<(Address, Space)> {
        let (start, space) = match (B::BUFFERS, self.storage.host) {
            (BufferModel::Unified, _) => self.storage.copy_at(0)?,
            (_, 0) => {
                return Ok((
                    self.storage.context.allocate_plain(Space::Host, bytes.len())?,
                    Space::Host,
                ));
            }
            (_, host) => (host, self.storage.context.space_of(host, self.storage.size)?),
        };
        Ok((start + self.offset + bytes.start, space))
    }

    /// Frees the memory that was allocated for `mapping`, if any was.
    pub fn end_mapping(&self, mapping: &Mapping) {
        if B::BUFFERS == BufferModel::PerDevice && self.storage.host == 0 {
            let _ = self.storage.context.free(mapping.address);
        }
    }
}

impl<B: Backend> Drop for Buffer<B> {
    fn drop(&mut self) {
        for mapping in std::mem::take(self.mappings.get_mut()).into_values().flatten() {
            self.end_mapping(&mapping);
        }
    }
}
