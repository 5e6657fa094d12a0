//! Finds the platforms and their devices.

use crate::backend::OpenCl;
use crate::device::Device;
use crate::driver::*;
use std::sync::Arc;
use ur_abi::*;
use ur_core::backend::Platforms;
use ur_core::{Error, Info, Result};

pub struct Platform {
    pub handle: usize,
    pub extensions: Extensions,
}

/// A platform that fails is logged and left out, so that it does not hide the others.
pub fn discover() -> Result<Platforms<OpenCl>> {
    let listed = handles(|room, list, count| call!(clGetPlatformIDs(room, list, count)));
    let mut platforms = Vec::new();
    for raw in unless(CL_PLATFORM_NOT_FOUND_KHR, listed)?.unwrap_or_default() {
        let platform = Platform::new(raw);
        match platform.devices() {
            Ok(devices) => platforms.push((platform, devices)),
            Err(error) => {
                let name = platform.text(CL_PLATFORM_NAME).unwrap_or_default();
                tracing::error!("skipping the OpenCL platform {name:?}: {error}");
            }
        }
    }
    // Clients default to the first device, and nearly all of them bring SPIR-V.
    platforms.sort_by_cached_key(|(_, devices)| !devices.iter().any(Device::takes_spirv));
    if platforms.is_empty() {
        return Err(Error::new(
            UR_RESULT_ERROR_UNINITIALIZED,
            "no OpenCL platform works; install a driver, or name one in OCL_ICD_VENDORS",
        ));
    }
    Ok(platforms)
}

impl Platform {
    pub fn new(raw: Raw) -> Arc<Self> {
        Arc::new(Self { handle: raw as usize, extensions: Extensions::of(raw) })
    }

    fn devices(self: &Arc<Self>) -> Result<Vec<Device>> {
        let listed = handles(|room, list, count| {
            call!(clGetDeviceIDs(self.handle as Raw, CL_DEVICE_TYPE_ALL, room, list, count))
        });
        let listed = unless(CL_DEVICE_NOT_FOUND, listed)?.unwrap_or_default();
        listed.into_iter().map(|raw| Device::new(self.clone(), Object::share(raw)?)).collect()
    }

    pub fn text(&self, key: cl_platform_info) -> Result<String> {
        query!(clGetPlatformInfo(self.handle as Raw, key)).text()
    }

    pub fn info(&self, key: ur_platform_info_t) -> Result<Option<Info>> {
        let key = match key {
            UR_PLATFORM_INFO_NAME => CL_PLATFORM_NAME,
            UR_PLATFORM_INFO_VENDOR_NAME => CL_PLATFORM_VENDOR,
            UR_PLATFORM_INFO_VERSION => CL_PLATFORM_VERSION,
            UR_PLATFORM_INFO_EXTENSIONS => CL_PLATFORM_EXTENSIONS,
            UR_PLATFORM_INFO_PROFILE => CL_PLATFORM_PROFILE,
            _ => return Ok(None),
        };
        Ok(Some(self.text(key)?.into()))
    }
}
