//! The driver's modules and functions.

use std::ffi::CString;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use parking_lot::Mutex;
use ur_abi::*;
use ur_core::backend::Address;
use ur_core::{Error, Result, ensure, error};

use super::geometry::Limits;
use super::image::{Entry, Image};
use crate::context::Allocation;
use crate::device::Device;
use crate::driver::{self, Attribute, FunctionAttribute, Shape, Stream, api, code, driver, out};

pub struct LoadedModule {
    pub device: &'static Device,
    pub handle: driver::Module,
    /// `None` for the application's module.
    pub image: Option<Image>,
    is_owned: bool,
    /// The block of program-scope variables that its code is given.
    variables: Option<Arc<Allocation>>,
}

pub struct Function {
    pub device: &'static Device,
    pub handle: driver::Function,
    pub entry: Entry,
    pub limits: Limits,
    pub static_shared_bytes: usize,
    /// The dynamic shared memory that the driver allows now. It only grows, under the lock.
    allowed_shared_bytes: AtomicUsize,
    growing: Mutex<()>,
    module: Option<Arc<LoadedModule>>,
}

/// Gives the error for a missing name its proper code.
fn named<T>(found: Result<T>, code: ur_result_t, what: &str, name: &str) -> Result<T> {
    found.map_err(|error| match error.driver_code() {
        code::NOT_FOUND | code::INVALID_VALUE => error!(code, "the program has no {what} {name:?}"),
        _ => error,
    })
}

fn c_name(name: &str) -> CString {
    CString::new(name).unwrap_or_default()
}

impl LoadedModule {
    pub fn load(
        device: &'static Device,
        image: Image,
        options: &str,
        log: &mut String,
    ) -> Result<Arc<Self>> {
        Self::load_with(device, image, options, log, None)
    }

    pub fn load_with(
        device: &'static Device,
        mut image: Image,
        options: &str,
        log: &mut String,
        variables: Option<Arc<Allocation>>,
    ) -> Result<Arc<Self>> {
        let load = |code: &[u8], log: &mut String| {
            // SAFETY: an `Image` has been checked.
            device.with(|| unsafe { driver().load(code, options, log) })
        };
        // Old code may not suit a newer target. Only what is wrong with the original is reported.
        let overlapping = image.overlapping(&device.architecture).and_then(|(code, entries)| {
            let handle = load(&code, &mut String::new()).ok()?;
            image.entries = Some(entries);
            Some(handle)
        });
        let handle = overlapping.map_or_else(|| load(image.terminated(), log), Ok);
        let handle =
            handle.map_err(|error| blame_code(error, UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE))?;
        Ok(Arc::new(Self { device, handle, image: Some(image), is_owned: true, variables }))
    }

    pub fn import(device: &'static Device, handle: driver::Module, is_owned: bool) -> Arc<Self> {
        Arc::new(Self { device, handle, image: None, is_owned, variables: None })
    }

    pub fn kernel_names(&self) -> Result<Vec<String>> {
        match self.image.as_ref().and_then(|image| image.entries.as_ref()) {
            Some(entries) => Ok(entries.keys().cloned().collect()),
            None => self.device.with(|| driver().kernel_names(self.handle)),
        }
    }

    pub fn function(self: &Arc<Self>, name: &str) -> Result<Arc<Function>> {
        let c_name = c_name(name);
        // SAFETY: the name is a C string.
        let find = |function: &mut _| unsafe {
            api().module_function(function, self.handle, c_name.as_ptr())
        };
        let handle = named(
            self.device.with(|| out(find)),
            UR_RESULT_ERROR_INVALID_KERNEL_NAME,
            "kernel",
            name,
        )?;
        let entry =
            self.image.as_ref().and_then(|image| image.entries.as_ref()?.get(name)).cloned();
        Function::new(self.device, handle, entry, Some(self.clone()))
    }

    /// Its address and size.
    pub fn global(&self, name: &str) -> Result<(Address, usize)> {
        let (c_name, mut address, mut size) = (c_name(name), 0, 0);
        // SAFETY: the name is a C string.
        let find = || unsafe {
            api().module_global(&mut address, &mut size, self.handle, c_name.as_ptr())
        };
        named(self.device.with(find), UR_RESULT_ERROR_INVALID_VALUE, "variable", name)?;
        Ok((address, size))
    }
}

/// Gives a refusal by the driver's compiler this code. Exhaustion and loss keep theirs.
pub fn blame_code(error: Error, code: ur_result_t) -> Error {
    match error.code() {
        UR_RESULT_ERROR_ADAPTER_SPECIFIC | UR_RESULT_ERROR_INVALID_VALUE => {
            Error::new(code, error.to_string()).with_driver_code(error.driver_code())
        }
        _ => error,
    }
}

impl Drop for LoadedModule {
    fn drop(&mut self) {
        let (handle, variables) = (self.handle, self.variables.take());
        if self.is_owned {
            self.device.retire(move || {
                let _freed_after = variables;
                // SAFETY: its functions are gone, and by then none is running.
                unsafe { api().module_unload(handle) }
            });
        }
    }
}

impl Function {
    pub fn new(
        device: &'static Device,
        handle: driver::Function,
        entry: Option<Entry>,
        module: Option<Arc<LoadedModule>>,
    ) -> Result<Arc<Self>> {
        device.with(|| {
            let ask = |key| {
                out(|value| api().function_attribute(value, key, handle))
                    .map(|value| value as usize)
            };
            let (max_threads, static_shared_bytes) =
                (ask(FunctionAttribute::MaxThreads)?, ask(FunctionAttribute::SharedBytes)?);
            let from_driver = || {
                driver().parameter_sizes(handle).map(|sizes| Entry {
                    is_undescribed: sizes.is_none(),
                    parameter_sizes: sizes.unwrap_or_default(),
                    ..Entry::default()
                })
            };
            let allowed =
                device.attribute(Attribute::SharedMemory)?.saturating_sub(static_shared_bytes);
            Ok(Arc::new(Self {
                device,
                handle,
                entry: entry.map_or_else(from_driver, Ok)?,
                limits: Limits::new(device, max_threads)?,
                static_shared_bytes,
                allowed_shared_bytes: allowed.into(),
                growing: Mutex::new(()),
                module,
            }))
        })
    }

    /// The same function, taken to have parameters of these sizes.
    pub fn described_as(&self, parameter_sizes: Vec<usize>) -> Result<Arc<Self>> {
        let entry = Entry { parameter_sizes, ..Entry::default() };
        Self::new(self.device, self.handle, Some(entry), self.module.clone())
    }

    pub fn attribute(&self, key: FunctionAttribute) -> Result<usize> {
        self.device
            .with(|| out(|value| api().function_attribute(value, key, self.handle)))
            .map(|value| value as usize)
    }

    /// Intel's devices forgive idle work-items that read past the end of local memory, and dpnp's
    /// kernels rely on it. So a launch that has any gets a word for each work-item, and one more.
    #[inline]
    pub fn padded_shared_memory(&self, bytes: usize, [x, y, z]: [usize; 3]) -> usize {
        let padded = || ((x * y * z + 1) * 8).min(self.allowed_shared_bytes.load(Relaxed));
        if bytes == 0 { 0 } else { bytes.max(padded()) }
    }

    /// Makes sure that a launch may ask for this much dynamic shared memory.
    #[inline]
    pub fn allow_shared_memory(&self, bytes: usize) -> Result {
        if bytes <= self.allowed_shared_bytes.load(Relaxed) {
            return Ok(());
        }
        let (total, most) =
            (bytes.saturating_add(self.static_shared_bytes), self.device.shared_memory()?);
        ensure!(
            total <= most,
            UR_RESULT_ERROR_OUT_OF_RESOURCES,
            "the launch needs {total} bytes of local memory, and the device has {most}"
        );
        let _turn = self.growing.lock();
        let bytes = bytes.max(self.allowed_shared_bytes.load(Relaxed));
        self.device.with(|| driver().allow_shared_memory(self.handle, bytes))?;
        self.allowed_shared_bytes.store(bytes, Relaxed);
        Ok(())
    }

    /// # Safety
    /// `arguments` point to a value for each parameter.
    #[inline(always)]
    pub unsafe fn launch(&self, shape: &Shape, stream: Stream, arguments: &[*const u8]) -> Result {
        let ([gx, gy, gz], [bx, by, bz], shared) = (shape.grid, shape.block, shape.shared_bytes);
        let (function, arguments) = (self.handle, arguments.as_ptr());
        // SAFETY: the caller's promise.
        unsafe {
            match shape {
                Shape { cluster: Some(_), .. } => {
                    driver().launch_clusters(function, shape, stream, arguments)
                }
                Shape { cooperative: true, .. } => api().launch_cooperative(
                    function, gx, gy, gz, bx, by, bz, shared, stream, arguments,
                ),
                _ if self.entry.awaits_predecessor => {
                    driver().launch_overlapping(function, shape, stream, arguments)
                }
                _ => api().launch(
                    function,
                    gx,
                    gy,
                    gz,
                    bx,
                    by,
                    bz,
                    shared,
                    stream,
                    arguments,
                    std::ptr::null(),
                ),
            }
        }
    }
}
