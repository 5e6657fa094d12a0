//! One counted reference to a driver's object.

use super::call;
use std::marker::PhantomData;
use ur_abi::ur_native_handle_t;
use ur_core::Result;
use ur_core::backend::Import;

/// Every OpenCL handle type is this pointer.
pub type Raw = *mut std::ffi::c_void;

/// `K` names the kind of object, whose functions count its references.
pub struct Object<K: Counted>(usize, PhantomData<fn() -> K>);

pub trait Counted {
    fn retain(raw: Raw) -> Result;
    fn release(raw: Raw) -> Result;
}

macro_rules! counted {
    ($($kind:ty: $retain:ident, $release:ident;)*) => {$(
        impl Counted for $kind {
            fn retain(raw: Raw) -> Result {
                call!($retain(raw))
            }
            fn release(raw: Raw) -> Result {
                call!($release(raw))
            }
        }
    )*};
}
counted! {
    crate::device::Device: clRetainDevice, clReleaseDevice;
    crate::context::Context: clRetainContext, clReleaseContext;
    crate::queue::Queue: clRetainCommandQueue, clReleaseCommandQueue;
    crate::event::Event: clRetainEvent, clReleaseEvent;
    crate::memory::Memory: clRetainMemObject, clReleaseMemObject;
    crate::memory::Sampler: clRetainSampler, clReleaseSampler;
    crate::program::Module: clRetainProgram, clReleaseProgram;
    crate::kernel::Kernel: clRetainKernel, clReleaseKernel;
}

impl<K: Counted> Object<K> {
    /// Takes over the reference that a creating call returned.
    pub fn adopt(raw: Raw) -> Self {
        Self(raw as usize, PhantomData)
    }

    /// Takes a reference of its own.
    pub fn share(raw: Raw) -> Result<Self> {
        K::retain(raw).map(|()| Self::adopt(raw))
    }

    /// Runs `inspect` on an application's object, and takes over an owned reference only if that
    /// succeeds.
    pub fn import<T>(import: Import, inspect: impl FnOnce(Self) -> Result<T>) -> Result<T> {
        let raw = import.handle as Raw;
        let made = inspect(Self::share(raw)?)?;
        if import.owned {
            K::release(raw)?;
        }
        Ok(made)
    }

    pub fn raw(&self) -> Raw {
        self.0 as Raw
    }

    pub fn native(&self) -> ur_native_handle_t {
        self.0
    }
}

impl<K: Counted> Drop for Object<K> {
    fn drop(&mut self) {
        if let Err(error) = K::release(self.raw()) {
            tracing::warn!("{error}");
        }
    }
}
