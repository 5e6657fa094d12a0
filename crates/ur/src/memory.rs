//! USM allocations and buffers.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use ur_abi::*;

use crate::{Context, Device, Mem, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UsmKind {
    Host,
    Device,
    Shared,
}

impl UsmKind {
    pub const ALL: [Self; 3] = [Self::Host, Self::Device, Self::Shared];
}

/// A USM allocation, freed on drop.
#[derive(Debug)]
pub struct Usm {
    pointer: *mut c_void,
    size: usize,
    context: Context,
}

// SAFETY: an allocation may be used and freed on any thread.
unsafe impl Send for Usm {}
// SAFETY: a shared reference gives out only the address.
unsafe impl Sync for Usm {}

impl Usm {
    /// # Safety
    /// `pointer` must be an allocation of `size` bytes in `context` that nothing else will free.
    pub unsafe fn from_raw(context: &Context, pointer: *mut c_void, size: usize) -> Self {
        Self { pointer, size, context: context.clone() }
    }

    pub fn ptr(&self) -> *mut c_void {
        self.pointer
    }

    /// The address `offset` bytes in.
    pub fn at(&self, offset: usize) -> *mut c_void {
        self.pointer.wrapping_byte_add(offset)
    }

    /// The size in bytes.
    pub fn size(&self) -> usize {
        self.size
    }
}

impl Drop for Usm {
    fn drop(&mut self) {
        // SAFETY: the allocation is ours, and is freed only here.
        let _ = unsafe { self.context.api().urUSMFree(self.context.raw(), self.pointer) };
    }
}

impl Context {
    /// Allocates `size` bytes. Host memory ignores `device`.
    pub fn alloc(&self, kind: UsmKind, device: &Device, size: usize) -> Result<Usm> {
        let (api, context, device) = (self.api(), self.raw(), device.raw());
        let (desc, pool, mut out) = (null(), null_mut(), null_mut());
        // SAFETY: the handles are live, and the new allocation has no other owner.
        unsafe {
            match kind {
                UsmKind::Host => api.urUSMHostAlloc(context, desc, pool, size, &mut out),
                UsmKind::Device => {
                    api.urUSMDeviceAlloc(context, device, desc, pool, size, &mut out)
                }
                UsmKind::Shared => {
                    api.urUSMSharedAlloc(context, device, desc, pool, size, &mut out)
                }
            }?;
            Ok(Usm::from_raw(self, out, size))
        }
    }

    /// A read-write buffer of `size` bytes.
    pub fn buffer(&self, size: usize) -> Result<Mem> {
        // SAFETY: no host pointer is involved.
        unsafe {
            Mem::create(self.loader(), |api, out| {
                api.urMemBufferCreate(self.raw(), UR_MEM_FLAG_READ_WRITE, size, null(), out)
            })
        }
    }
}

impl Mem {
    /// A read-write view of `size` bytes from `origin`.
    pub fn sub_buffer(&self, origin: usize, size: usize) -> Result<Mem> {
        let region = ur_buffer_region_t { origin, size, ..Default::default() };
        let (flags, kind) = (UR_MEM_FLAG_READ_WRITE, UR_BUFFER_CREATE_TYPE_REGION);
        // SAFETY: the buffer is live and the region outlasts the call.
        unsafe {
            Mem::create(self.loader(), |api, out| {
                api.urMemBufferPartition(self.raw(), flags, kind, &region, out)
            })
        }
    }
}
