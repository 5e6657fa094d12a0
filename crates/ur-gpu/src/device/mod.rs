//! A GPU, its primary context, and what is kept for reuse on it. All live as long as the process.

pub mod clock;
mod doorbell;
pub mod info;
mod peers;
mod pinned;
mod retired;

use std::ffi::CStr;
use std::sync::OnceLock;

use once_cell::sync::OnceCell;
use parking_lot::Mutex;
use ur_abi::*;
use ur_core::{Error, Result, error};

use crate::context::Allocation;
use crate::driver::{self, Attribute, Context, Driver, Ordinal, api, driver, out};
use crate::queue::{EventPool, LanePool};
use crate::transfer::{Staging, TransferKernels};

pub use pinned::PinnedBlocks;

/// Lists each GPU this many times, so that one GPU can test what takes several.
const COPIES_VARIABLE: &str = "UR_GPU_TEST_COPIES";

pub struct Platform {
    pub version: (u32, u32),
}

pub struct Device {
    pub ordinal: Ordinal,
    pub name: String,
    pub architecture: String,
    pub memory: usize,
    driver_version: (u32, u32),
    attributes: [OnceCell<usize>; Attribute::ALL.len()],
    /// Retained on first use, since it takes hundreds of megabytes.
    context: OnceCell<Context>,
    lost: OnceLock<Error>,
    peers: Mutex<peers::Peers>,
    retired: retired::Retired,
    doorbells: doorbell::Doorbells,
    pub clock: clock::Clock,
    pub events: EventPool,
    pub lanes: LanePool,
    pub staging: Staging,
    /// Empty ones, for kernels that print through a buffer.
    pub message_buffers: Mutex<Vec<Allocation>>,
    pub transfer_kernels: TransferKernels,
}

static DEVICES: OnceCell<Vec<Device>> = OnceCell::new();

pub fn discover<D: Driver>() -> Result<(Platform, Vec<&'static Device>)> {
    let version = driver::start::<D>()?;
    let devices = DEVICES.get_or_try_init(|| {
        let copies = copies()?;
        let ordinals = 0..out(|count| api().device_count(count))?;
        let ordinals = ordinals.flat_map(|ordinal| std::iter::repeat_n(ordinal, copies));
        ordinals.map(|ordinal| Device::new(ordinal, version)).collect()
    })?;
    Ok((Platform { version }, devices.iter().collect()))
}

fn copies() -> Result<usize> {
    let text = std::env::var(COPIES_VARIABLE).unwrap_or_default();
    let count = if text.trim().is_empty() { Some(1) } else { text.trim().parse().ok() };
    count.filter(|count| (1..=8).contains(count)).ok_or_else(|| {
        error!(
            UR_RESULT_ERROR_INVALID_VALUE,
            "{COPIES_VARIABLE} is {text:?}, not a number from 1 to 8"
        )
    })
}

pub fn all() -> &'static [Device] {
    DEVICES.get().map_or(&[], Vec::as_slice)
}

/// The device whose primary context this is.
pub fn of_context(context: Context) -> Result<&'static Device> {
    let ordinal = {
        let _restore = Current::enter(context)?;
        out(|ordinal| api().context_device(ordinal))?
    };
    match all().iter().find(|device| device.ordinal == ordinal) {
        Some(device) if device.context()? == context => Ok(device),
        _ => Err(Error::unsupported("contexts other than a device's primary one")),
    }
}

/// Reads the C string that `write` puts into a buffer of the given size.
fn text(write: impl FnOnce(*mut u8, i32) -> Result) -> Result<String> {
    let mut buffer = [0; 256];
    write(buffer.as_mut_ptr(), buffer.len() as i32 - 1)?;
    Ok(CStr::from_bytes_until_nul(&buffer).unwrap_or_default().to_string_lossy().into())
}

impl Device {
    pub fn new(ordinal: Ordinal, driver_version: (u32, u32)) -> Result<Self> {
        Ok(Self {
            ordinal,
            // SAFETY: the buffer has this capacity.
            name: text(|buffer, capacity| unsafe { api().device_name(buffer, capacity, ordinal) })?,
            architecture: driver().architecture(ordinal)?,
            memory: out(|bytes| api().device_memory(bytes, ordinal))?,
            driver_version,
            attributes: std::array::from_fn(|_| OnceCell::new()),
            context: OnceCell::new(),
            lost: OnceLock::new(),
            peers: Mutex::default(),
            retired: Default::default(),
            doorbells: Default::default(),
            clock: Default::default(),
            events: Default::default(),
            lanes: Default::default(),
            staging: Default::default(),
            message_buffers: Mutex::default(),
            transfer_kernels: Default::default(),
        })
    }

    #[inline]
    pub fn attribute(&self, attribute: Attribute) -> Result<usize> {
        let ask = || match driver().attribute_key(attribute) {
            Some(key) => out(|value| api().device_attribute(value, key, self.ordinal)),
            None => Ok(0),
        };
        // HIP gives some limits as all ones.
        let ask = || ask().map(|value| value as u32 as usize);
        self.attributes[attribute as usize].get_or_try_init(ask).copied()
    }

    pub fn attributes(&self, [x, y, z]: [Attribute; 3]) -> Result<[usize; 3]> {
        Ok([self.attribute(x)?, self.attribute(y)?, self.attribute(z)?])
    }

    pub fn has(&self, attribute: Attribute) -> Result<bool> {
        Ok(self.attribute(attribute)? != 0)
    }

    /// The most shared memory that a block can have.
    pub fn shared_memory(&self) -> Result<usize> {
        Ok(self
            .attribute(Attribute::SharedMemory)?
            .max(self.attribute(Attribute::SharedMemoryOptIn)?))
    }

    #[inline]
    pub fn context(&self) -> Result<Context> {
        let retain = || out(|context| api().context_retain(context, self.ordinal));
        self.context.get_or_try_init(retain).copied()
    }

    pub fn is_in_use(&self) -> bool {
        self.context.get().is_some()
    }

    /// Fails, with the first cause, once the device is lost.
    #[inline]
    pub fn health(&self) -> Result {
        self.lost.get().map_or(Ok(()), |error| Err(error.clone()))
    }

    /// Runs `work` in this device's context, and notes if that is lost.
    #[inline]
    pub fn with<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.health()?;
        let outcome = Current::enter(self.context()?).and_then(|_restore| work());
        outcome.inspect_err(|error| self.note_failure(error))
    }

    #[cold]
    pub fn note_failure(&self, error: &Error) {
        if error.code() == UR_RESULT_ERROR_DEVICE_LOST {
            self.lost.get_or_init(|| error.clone());
        }
    }

    /// Whether the driver can be called without [`Self::with`].
    #[inline(always)]
    pub fn is_current(&self) -> bool {
        let mut current = Context::default();
        api().context_get(&mut current).is_ok()
            && self.context.get() == Some(&current)
            && self.lost.get().is_none()
    }

    /// Releases something. No caller could act on a failure, so it is only logged.
    pub fn release(&self, release: impl FnOnce() -> Result) {
        // So that a passing failure to enter the context does not lose the object.
        let mut release = Some(release);
        let mut attempt = || self.with(|| release.take().map_or(Ok(()), |release| release()));
        if let Err(error) = attempt().inspect_err(|_| _ = attempt()) {
            tracing::debug!("cannot release a driver object: {error}");
        }
    }
}

/// Gives the thread its own context back. A thread that had none keeps ours.
struct Current(Option<Context>);

impl Current {
    #[inline]
    fn enter(context: Context) -> Result<Self> {
        let before = out(|before| api().context_get(before))?;
        if before == context {
            return Ok(Self(None));
        }
        api().context_set(context)?;
        Ok(Self(Some(before).filter(|&before| before != Context::default())))
    }
}

impl Drop for Current {
    #[inline]
    fn drop(&mut self) {
        if let Some(before) = self.0
            && let Err(error) = api().context_set(before)
        {
            tracing::debug!("cannot restore the thread's context: {error}");
        }
    }
}
