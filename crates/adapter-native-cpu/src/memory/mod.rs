//! Memory for the device, which is the host's own.

pub mod pages;
pub mod shared;
