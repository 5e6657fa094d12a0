//! Allocations, copies and fills.

use std::sync::atomic::Ordering::SeqCst;

use super::{Out, put, put_optional};
use crate::attributes::MAX_PITCH;
use crate::error::*;
use crate::handles::Handle;
use crate::memory::{self, Kind};
use crate::transfer::{self, Place};
use crate::{device, stream};

const HOST_MEMORY: u32 = 1;
const DEVICE_MEMORY: u32 = 2;
const ARRAY_MEMORY: u32 = 3;
const HIP_MANAGED_MEMORY: u32 = 3;
const CPU_DEVICE: i32 = -1;

/// One side of a `CUDA_MEMCPY3D`.
#[repr(C)]
struct CopySide {
    origin: [usize; 3],
    level: usize,
    memory_type: u32,
    host: usize,
    device: usize,
    array: usize,
    reserved: usize,
    pitch: usize,
    height: usize,
}

#[repr(C)]
struct Copy3d {
    from: CopySide,
    to: CopySide,
    extent: [usize; 3],
}

impl CopySide {
    fn place(&self, [width, height, depth]: [usize; 3]) -> Result<Place> {
        require(self.memory_type != ARRAY_MEMORY, NOT_SUPPORTED)?;
        require(height * depth <= 1 || (width..=MAX_PITCH).contains(&self.pitch), INVALID_VALUE)?;
        require(depth <= 1 || self.height >= height, INVALID_VALUE)?;
        let base = if self.memory_type == HOST_MEMORY { self.host } else { self.device };
        let ([x, y, z], slice_pitch) = (self.origin, self.pitch * self.height);
        Ok(Place {
            address: base + x + y * self.pitch + z * slice_pitch,
            pitch: self.pitch,
            slice_pitch,
        })
    }
}

/// `hipPointerAttribute_t` of ROCm 6.
#[repr(C)]
#[derive(Default)]
struct PointerAttributes {
    memory_type: u32,
    device: i32,
    device_pointer: usize,
    host_pointer: usize,
    is_managed: i32,
    flags: u32,
}

fn allocate(kind: Kind, size: usize, address: Out<usize>) -> Result {
    require(address.is_some(), INVALID_VALUE)?;
    put(address, memory::allocate(kind, device::current()?, size)?.address)
}

fn fill<T: Copy + Send + Sync + 'static>(
    to: usize,
    value: T,
    count: usize,
    stream: Handle,
) -> Result {
    transfer::fill(&stream::for_work(stream)?, Place::rows(to, 0), value, count, 1)
}

fn pointer_attribute(region: &memory::Region, key: i32) -> Result<u32> {
    const MEMORY_TYPE: i32 = 2;
    const IS_MANAGED: i32 = 8;
    const DEVICE_ORDINAL: i32 = 9;
    Ok(match (key, region.kind) {
        (MEMORY_TYPE, Kind::Pinned | Kind::Registered) => HOST_MEMORY,
        (MEMORY_TYPE, _) => DEVICE_MEMORY,
        (IS_MANAGED, kind) => (kind == Kind::Managed).into(),
        (DEVICE_ORDINAL, _) => region.device.ordinal as u32,
        _ => return Err(NOT_SUPPORTED),
    })
}

fn require_managed(address: usize, size: usize, ordinal: i32) -> Result {
    require(ordinal == CPU_DEVICE || device::get(ordinal).is_ok(), INVALID_DEVICE)?;
    let region = memory::find(address).filter(|region| region.kind == Kind::Managed);
    require(
        size > 0 && region.is_some_and(|region| region.locate(address, size).is_some()),
        INVALID_VALUE,
    )
}

export! {
    fn cuMemGetInfo_v2 | hipMemGetInfo(free: Out<usize>, total: Out<usize>) {
        let device = device::current()?;
        put_optional(free, device.capacity.saturating_sub(device.used.load(SeqCst)));
        put_optional(total, device.capacity);
        Ok(())
    }

    fn cuMemAlloc_v2 | hipMalloc(address: Out<usize>, size: usize) {
        allocate(Kind::Device, size, address)
    }

    fn cuMemAllocManaged | hipMallocManaged(address: Out<usize>, size: usize, _flags: u32) {
        allocate(Kind::Managed, size, address)
    }

    fn cuMemHostAlloc | hipHostMalloc(address: Out<usize>, size: usize, _flags: u32) {
        allocate(Kind::Pinned, size, address)
    }

    fn cuMemFree_v2 | hipFree(address: usize) {
        memory::free(address, &[Kind::Device, Kind::Managed, Kind::Opened])
    }

    fn cuMemFreeHost | hipHostFree(address: usize) {
        memory::free(address, &[Kind::Pinned])
    }

    fn cuMemHostRegister_v2 | hipHostRegister(address: usize, size: usize, _flags: u32) {
        memory::register(device::current()?, address, size)
    }

    fn cuMemHostUnregister | hipHostUnregister(address: usize) {
        memory::find(address).ok_or(HOST_MEMORY_NOT_REGISTERED)?;
        memory::free(address, &[Kind::Registered])
    }

    fn cuMemGetAddressRange_v2 | hipMemGetAddressRange(
        base: Out<usize>,
        size: Out<usize>,
        address: usize,
    ) {
        let region = memory::find(address).ok_or(NOT_FOUND)?;
        put_optional(base, region.address);
        put_optional(size, region.size);
        Ok(())
    }

    fn cuPointerGetAttribute(value: Out<u32>, key: i32, address: usize) {
        put(value, pointer_attribute(&*memory::find(address).ok_or(INVALID_VALUE)?, key)?)
    }

    fn cuPointerGetAttributes(count: u32, keys: *const i32, values: *const *mut u32, address: usize) {
        let region = memory::find(address);
        (0..count as usize).try_for_each(|index| {
            // SAFETY: the caller passes `count` keys, and a place for each value.
            let (key, value) = unsafe { (*keys.add(index), &mut **values.add(index)) };
            *value = region.as_ref().map_or(Ok(0), |region| pointer_attribute(region, key))?;
            Ok(())
        })
    }

    fn hipPointerGetAttributes(attributes: Out<PointerAttributes>, address: usize) {
        let unregistered = PointerAttributes { device: -2, ..Default::default() };
        put(attributes, memory::find(address).map_or(unregistered, |region| PointerAttributes {
            memory_type: match region.kind {
                Kind::Device | Kind::Opened | Kind::Reserved => DEVICE_MEMORY,
                Kind::Managed => HIP_MANAGED_MEMORY,
                Kind::Pinned | Kind::Registered => HOST_MEMORY,
            },
            device: region.device.ordinal as i32,
            device_pointer: address,
            host_pointer: if region.kind.is_on_device() { 0 } else { address },
            is_managed: (region.kind == Kind::Managed).into(),
            flags: 0,
        }))
    }

    fn cuMemPrefetchAsync | hipMemPrefetchAsync(
        address: usize,
        size: usize,
        ordinal: i32,
        stream: Handle,
    ) {
        stream::for_work(stream)?;
        require_managed(address, size, ordinal)
    }

    fn cuMemAdvise | hipMemAdvise(address: usize, size: usize, _advice: i32, ordinal: i32) {
        require_managed(address, size, ordinal)
    }

    fn cuMemcpyAsync(to: usize, from: usize, size: usize, stream: Handle) {
        let (to, from) = (Place::rows(to, 0), Place::rows(from, 0));
        // SAFETY: the caller vouches for pageable memory.
        unsafe { transfer::copy(&stream::for_work(stream)?, to, from, [size, 1, 1]) }
    }

    fn hipMemcpyAsync(to: usize, from: usize, size: usize, _kind: i32, stream: Handle) {
        let (to, from) = (Place::rows(to, 0), Place::rows(from, 0));
        // SAFETY: the caller vouches for pageable memory.
        unsafe { transfer::copy(&stream::for_work(stream)?, to, from, [size, 1, 1]) }
    }

    fn cuMemcpy3DAsync_v2(copy: Option<&Copy3d>, stream: Handle) {
        let &Copy3d { ref from, ref to, extent } = copy.ok_or(INVALID_VALUE)?;
        let (to, from) = (to.place(extent)?, from.place(extent)?);
        // SAFETY: the caller vouches for pageable memory.
        unsafe { transfer::copy(&stream::for_work(stream)?, to, from, extent) }
    }

    fn hipMemcpy2DAsync(
        to: usize,
        to_pitch: usize,
        from: usize,
        from_pitch: usize,
        width: usize,
        height: usize,
        _kind: i32,
        stream: Handle,
    ) {
        require(width <= to_pitch.min(from_pitch), INVALID_VALUE)?;
        let (to, from) = (Place::rows(to, to_pitch), Place::rows(from, from_pitch));
        // SAFETY: the caller vouches for pageable memory.
        unsafe { transfer::copy(&stream::for_work(stream)?, to, from, [width, height, 1]) }
    }

    fn cuMemsetD8Async | hipMemsetD8Async(to: usize, value: u8, count: usize, stream: Handle) {
        fill(to, value, count, stream)
    }

    fn cuMemsetD32Async | hipMemsetD32Async(to: usize, value: u32, count: usize, stream: Handle) {
        fill(to, value, count, stream)
    }
}
