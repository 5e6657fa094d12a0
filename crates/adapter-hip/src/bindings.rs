//! HIP's own functions, and what changed after the HIP 5.4 that hip-runtime-sys describes.

use std::ffi::c_void;

use hip_runtime_sys::hipMemcpyKind;
use ur_core::backend::Address;
use ur_gpu::driver::{Module, Ordinal, Stream};

ur_gpu::functions! {
    pub struct Hip;

    safe fn hipGetDevicePropertiesR0600(properties: &mut DeviceProperties, device: Ordinal);
    safe fn hipDeviceEnablePeerAccess(peer: Ordinal, flags: u32);
    safe fn hipDeviceDisablePeerAccess(peer: Ordinal);
    safe fn hipStreamGetDevice(stream: Stream, device: &mut Ordinal);
    safe fn hipPointerGetAttributes(attributes: &mut PointerAttributes, address: Address);
    unsafe fn hipMemcpyAsync(to: Address, from: Address, size: usize, kind: hipMemcpyKind, stream: Stream);
    unsafe fn hipMemcpy2DAsync(
        to: Address, to_pitch: usize, from: Address, from_pitch: usize,
        width: usize, rows: usize, kind: hipMemcpyKind, stream: Stream,
    );
    unsafe fn hipModuleLoadData(module: &mut Module, image: *const u8);
}

pub const MEMORY_HOST: u32 = 1;
pub const MEMORY_DEVICE: u32 = 2;
pub const MEMORY_MANAGED: u32 = 3;

/// `hipDeviceProp_tR0600`, of which only the architecture is read.
#[repr(C, align(8))]
pub struct DeviceProperties {
    pub before: [u8; 1160],
    pub architecture: [u8; 256],
    pub after: [u8; 56],
}

/// `hipPointerAttribute_t`.
#[repr(C)]
#[derive(Default)]
pub struct PointerAttributes {
    pub kind: u32,
    pub device: i32,
    pub device_pointer: *mut c_void,
    pub host_pointer: *mut c_void,
    pub is_managed: i32,
    pub flags: u32,
}
