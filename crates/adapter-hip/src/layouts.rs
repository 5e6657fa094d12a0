//! The structs and constants that changed after HIP 5.4, which hip-runtime-sys describes.

use std::ffi::c_void;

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
