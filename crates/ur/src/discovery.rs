//! From a loader to its adapters, platforms and devices.

use std::ffi::CStr;
use std::ptr::{null, null_mut};

use ur_abi::*;

use crate::{Adapter, Context, Device, Handle, Loader, Object, Platform, Result, raw_handles};

/// Counts, then fetches and owns, the handles that `get(capacity, handles, count)` lists.
fn enumerate<H: Handle>(
    loader: &Loader,
    get: impl Fn(u32, *mut H, *mut u32) -> Result<()>,
) -> Result<Vec<Object<H>>> {
    let mut count = 0;
    get(0, null_mut(), &mut count)?;
    let mut handles = vec![H::zeroed(); count as usize];
    if count > 0 {
        get(count, handles.as_mut_ptr(), null_mut())?;
    }
    // SAFETY: a listing gives one reference to each handle whose references are counted.
    Ok(handles.into_iter().map(|raw| unsafe { Object::from_raw(loader, raw) }).collect())
}

impl Loader {
    pub fn adapters(&self) -> Result<Vec<Adapter>> {
        // SAFETY: `enumerate` passes an array of the stated length.
        enumerate(self, |n, out, count| unsafe { self.api().urAdapterGet(n, out, count) })
    }

    /// The devices of all adapters that `ONEAPI_DEVICE_SELECTOR` lets through.
    pub fn devices(&self) -> Result<Vec<Device>> {
        let mut devices = Vec::new();
        for adapter in self.adapters()? {
            for platform in adapter.platforms()? {
                devices.extend(platform.selected_devices()?);
            }
        }
        Ok(devices)
    }
}

impl Adapter {
    pub fn platforms(&self) -> Result<Vec<Platform>> {
        self.loader().keep(self)?;
        // SAFETY: `enumerate` passes an array of the stated length.
        enumerate(self.loader(), |n, out, count| unsafe {
            self.api().urPlatformGet(self.raw(), n, out, count)
        })
    }

    /// The message and the driver's code for this thread's last error.
    pub fn last_error(&self) -> Result<(String, i32)> {
        let (mut message, mut code) = (null(), 0);
        // SAFETY: both outputs are writable.
        unsafe { self.api().urAdapterGetLastError(self.raw(), &mut message, &mut code) }?;
        if message.is_null() {
            return Ok((String::new(), code));
        }
        // SAFETY: the message is a C string that lasts until this thread's next call.
        Ok((unsafe { CStr::from_ptr(message) }.to_string_lossy().into_owned(), code))
    }
}

impl Platform {
    pub fn adapter(&self) -> Result<Adapter> {
        // SAFETY: a platform's adapter outlives it.
        unsafe { Adapter::retained(self.loader(), self.info(UR_PLATFORM_INFO_ADAPTER).value()?) }
    }

    /// Every device, whatever the selector says.
    pub fn devices(&self) -> Result<Vec<Device>> {
        // SAFETY: `enumerate` passes an array of the stated length.
        enumerate(self.loader(), |n, out, count| unsafe {
            self.api().urDeviceGet(self.raw(), UR_DEVICE_TYPE_ALL, n, out, count)
        })
    }

    /// The devices that `ONEAPI_DEVICE_SELECTOR` lets through.
    pub fn selected_devices(&self) -> Result<Vec<Device>> {
        // SAFETY: `enumerate` passes an array of the stated length.
        enumerate(self.loader(), |n, out, count| unsafe {
            self.api().urDeviceGetSelected(self.raw(), UR_DEVICE_TYPE_ALL, n, out, count)
        })
    }
}

impl Device {
    pub fn platform(&self) -> Result<Platform> {
        // SAFETY: a device's platform outlives it.
        unsafe { Platform::retained(self.loader(), self.info(UR_DEVICE_INFO_PLATFORM).value()?) }
    }

    /// Splits the device as `properties` say.
    pub fn partition(&self, properties: &[ur_device_partition_property_t]) -> Result<Vec<Device>> {
        let properties = ur_device_partition_properties_t {
            pProperties: properties.as_ptr(),
            PropCount: properties.len(),
            ..Default::default()
        };
        // SAFETY: both arrays have their stated lengths.
        enumerate(self.loader(), |n, out, count| unsafe {
            self.api().urDevicePartition(self.raw(), &properties, n, out, count)
        })
    }
}

impl Context {
    /// A context over devices of one platform.
    ///
    /// # Panics
    /// If `devices` is empty.
    pub fn new(devices: &[Device]) -> Result<Self> {
        let raw = raw_handles(devices);
        // SAFETY: the array holds live devices and has the stated length.
        unsafe {
            Self::create(devices[0].loader(), |api, out| {
                api.urContextCreate(raw.len() as u32, raw.as_ptr(), null(), out)
            })
        }
    }
}
