//! Handles as counted references.

use std::ffi::c_void;
use std::fmt;

use ur_abi::*;

use crate::{Api, Loader, Plain, Query, Result};

/// A C handle type: how to count references to it and how to ask about it.
pub trait Handle: Plain + PartialEq + fmt::Debug {
    /// The enum of its `GetInfo` function.
    type Key: Copy + fmt::Debug;

    /// # Safety
    /// The handle must be live.
    unsafe fn retain(self, api: &Api) -> Result<()>;

    /// # Safety
    /// The caller must own a reference, and gives it up.
    unsafe fn release(self, api: &Api) -> Result<()>;

    /// # Safety
    /// The handle must be live, and the rest as for [`Query::raw`].
    unsafe fn get_info(
        self,
        api: &Api,
        key: Self::Key,
        size: usize,
        value: *mut c_void,
        size_out: *mut usize,
    ) -> Result<()>;
}

macro_rules! handles {
    ($($alias:ident = $handle:ty, $key:ty, $info:ident $(, $retain:ident, $release:ident)?;)*) => {$(
        pub type $alias = Object<$handle>;

        #[allow(unused_variables)]
        impl Handle for $handle {
            type Key = $key;

            unsafe fn retain(self, api: &Api) -> Result<()> {
                $(
                    // SAFETY: the handle is live.
                    unsafe { api.$retain(self) }?;
                )?
                Ok(())
            }

            unsafe fn release(self, api: &Api) -> Result<()> {
                $(
                    // SAFETY: the caller owns this reference.
                    unsafe { api.$release(self) }?;
                )?
                Ok(())
            }

            unsafe fn get_info(
                self,
                api: &Api,
                key: $key,
                size: usize,
                value: *mut c_void,
                size_out: *mut usize,
            ) -> Result<()> {
                // SAFETY: the caller's contract is the function's.
                unsafe { api.$info(self, key, size, value, size_out) }
            }
        }
    )*};
}

handles! {
    Adapter = ur_adapter_handle_t, ur_adapter_info_t,
        urAdapterGetInfo, urAdapterRetain, urAdapterRelease;
    Platform = ur_platform_handle_t, ur_platform_info_t, urPlatformGetInfo;
    Device = ur_device_handle_t, ur_device_info_t, urDeviceGetInfo, urDeviceRetain, urDeviceRelease;
    Context = ur_context_handle_t, ur_context_info_t,
        urContextGetInfo, urContextRetain, urContextRelease;
    Queue = ur_queue_handle_t, ur_queue_info_t, urQueueGetInfo, urQueueRetain, urQueueRelease;
    Event = ur_event_handle_t, ur_event_info_t, urEventGetInfo, urEventRetain, urEventRelease;
    Mem = ur_mem_handle_t, ur_mem_info_t, urMemGetInfo, urMemRetain, urMemRelease;
    Program = ur_program_handle_t, ur_program_info_t,
        urProgramGetInfo, urProgramRetain, urProgramRelease;
    Kernel = ur_kernel_handle_t, ur_kernel_info_t, urKernelGetInfo, urKernelRetain, urKernelRelease;
    Sampler = ur_sampler_handle_t, ur_sampler_info_t,
        urSamplerGetInfo, urSamplerRetain, urSamplerRelease;
    Pool = ur_usm_pool_handle_t, ur_usm_pool_info_t,
        urUSMPoolGetInfo, urUSMPoolRetain, urUSMPoolRelease;
    PhysicalMem = ur_physical_mem_handle_t, ur_physical_mem_info_t,
        urPhysicalMemGetInfo, urPhysicalMemRetain, urPhysicalMemRelease;
    CommandBuffer = ur_exp_command_buffer_handle_t, ur_exp_command_buffer_info_t,
        urCommandBufferGetInfoExp, urCommandBufferRetainExp, urCommandBufferReleaseExp;
}

/// One reference to a UR object: cloning retains, dropping releases.
pub struct Object<H: Handle> {
    raw: H,
    loader: Loader,
}

// SAFETY: UR handles may be used and released on any thread.
unsafe impl<H: Handle> Send for Object<H> {}
// SAFETY: the API allows concurrent calls on one handle.
unsafe impl<H: Handle> Sync for Object<H> {}

impl<H: Handle> Object<H> {
    /// # Safety
    /// `raw` must come from `loader`, and the caller hands over one reference to it.
    pub unsafe fn from_raw(loader: &Loader, raw: H) -> Self {
        Self { raw, loader: loader.clone() }
    }

    /// Takes a new reference to a handle that something else owns.
    ///
    /// # Safety
    /// `raw` must be a live handle of `loader`.
    pub unsafe fn retained(loader: &Loader, raw: H) -> Result<Self> {
        // SAFETY: the handle is live, and the reference that we take is ours to hand over.
        unsafe {
            raw.retain(loader.api())?;
            Ok(Self::from_raw(loader, raw))
        }
    }

    /// Owns the handle that `create` writes.
    ///
    /// # Safety
    /// On success, `create` must have written a handle as [`Self::from_raw`] requires.
    pub unsafe fn create(
        loader: &Loader,
        create: impl FnOnce(&Api, *mut H) -> Result<()>,
    ) -> Result<Self> {
        let mut raw = H::zeroed();
        create(loader.api(), &mut raw)?;
        // SAFETY: the caller vouches for the handle.
        Ok(unsafe { Self::from_raw(loader, raw) })
    }

    pub fn raw(&self) -> H {
        self.raw
    }

    /// Hands the reference to the caller. The loader then stays initialised for good.
    pub fn into_raw(self) -> H {
        std::mem::ManuallyDrop::new(self).raw
    }

    pub fn loader(&self) -> &Loader {
        &self.loader
    }

    pub fn api(&self) -> &'static Api {
        self.loader.api()
    }

    /// The value of `key`. `UR_PROGRAM_INFO_BINARIES` is read by [`Program::binaries`] instead.
    pub fn info(&self, key: H::Key) -> Query<'_> {
        // SAFETY: we hold a reference, and a query passes only buffers of the size that it states.
        Query::new(move |size, value, out| unsafe {
            self.raw.get_info(self.api(), key, size, value, out)
        })
    }
}

/// The C array of these objects' handles.
pub fn raw_handles<'a, H: Handle + 'a>(objects: impl IntoIterator<Item = &'a Object<H>>) -> Vec<H> {
    objects.into_iter().map(Object::raw).collect()
}

impl<H: Handle> Clone for Object<H> {
    fn clone(&self) -> Self {
        // SAFETY: we hold a reference.
        unsafe { Self::retained(&self.loader, self.raw) }.expect("a live handle can be retained")
    }
}

impl<H: Handle> Drop for Object<H> {
    fn drop(&mut self) {
        // SAFETY: this is our reference. A destructor has nobody to report a failure to.
        let _ = unsafe { self.raw.release(self.api()) };
    }
}

impl<H: Handle> PartialEq for Object<H> {
    fn eq(&self, other: &Self) -> bool {
        self.raw == other.raw
    }
}

impl<H: Handle> fmt::Debug for Object<H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.raw.fmt(f)
    }
}
