//! The benchmark's work, done through the CUDA driver alone.

use std::ffi::{c_char, c_void};
use std::ptr::null_mut;

use anyhow::{Result, ensure};
use libloading::Library;

use super::fixture::{count_kernel_name, count_ptx};
use super::transfers::Route;
use super::worker::{Timer, Unsupported};

/// A handle or a device address.
type Word = usize;

const STREAM_NON_BLOCKING: u32 = 1;

macro_rules! driver {
    ($($name:ident($($parameter:ident: $type:ty),*);)*) => {
        #[allow(non_snake_case)]
        struct Driver {
            $($name: Option<unsafe extern "C" fn($($type),*) -> i32>,)*
            _library: Library,
        }

        #[allow(non_snake_case)]
        impl Driver {
            fn open() -> Result<Self> {
                // SAFETY: the driver asks nothing of the process, and these are its signatures.
                unsafe {
                    let library = Library::new("libcuda.so.1")?;
                    Ok(Self { $($name: library.get(stringify!($name)).ok().map(|f| *f),)* _library: library })
                }
            }

            $(
                #[inline]
                unsafe fn $name(&self, $($parameter: $type),*) -> Result<()> {
                    // SAFETY: the caller's contract is the function's.
                    let code = unsafe { self.$name.ok_or(Unsupported)?($($parameter),*) };
                    ensure!(code == 0, "{} returned {code}", stringify!($name));
                    Ok(())
                }
            )*
        }
    };
}

driver! {
    cuInit(flags: u32);
    cuDevicePrimaryCtxRetain(context: &mut Word, device: i32);
    cuCtxSetCurrent(context: Word);
    cuStreamCreate(stream: &mut Word, flags: u32);
    cuStreamSynchronize(stream: Word);
    cuModuleLoadData(module: &mut Word, image: *const u8);
    cuModuleGetFunction(function: &mut Word, module: Word, name: *const c_char);
    cuLaunchKernel(function: Word, gx: u32, gy: u32, gz: u32, bx: u32, by: u32, bz: u32,
        shared: u32, stream: Word, arguments: *const *const c_void, extra: *mut c_void);
    cuMemAlloc_v2(address: &mut Word, size: usize);
    cuMemFree_v2(address: Word);
    cuMemHostAlloc(address: &mut Word, size: usize, flags: u32);
    cuMemFreeHost(address: Word);
    cuMemcpyAsync(to: Word, from: Word, size: usize, stream: Word);
    cuMemsetD32Async(to: Word, value: u32, count: usize, stream: Word);
    cuStreamBeginCapture_v2(stream: Word, mode: u32);
    cuStreamEndCapture(stream: Word, graph: &mut Word);
    cuGraphInstantiateWithFlags(executable: &mut Word, graph: Word, flags: u64);
    cuGraphLaunch(executable: Word, stream: Word);
}

/// All that the driver needs in order to list devices.
pub fn start_driver() -> Result<impl Sized> {
    let driver = Driver::open()?;
    // SAFETY: the flags must be zero.
    unsafe { driver.cuInit(0) }.map(|()| driver)
}

/// Its handles last as long as the worker process.
pub struct Cuda {
    driver: Driver,
    stream: Word,
    function: Word,
    counter: Word,
}

impl Cuda {
    pub fn open(device: &ur::Device) -> Result<Self> {
        let driver = Driver::open()?;
        let [mut native, mut context, mut stream, mut module, mut function, mut counter] = [0; 6];
        // SAFETY: each call is given what the ones before it made.
        unsafe {
            device.api().urDeviceGetNativeHandle(device.raw(), &mut native)?;
            driver.cuDevicePrimaryCtxRetain(&mut context, native as i32)?;
            driver.cuCtxSetCurrent(context)?;
            driver.cuStreamCreate(&mut stream, STREAM_NON_BLOCKING)?;
            driver.cuModuleLoadData(&mut module, count_ptx().as_ptr())?;
            driver.cuModuleGetFunction(&mut function, module, count_kernel_name(0).as_ptr())?;
            driver.cuMemAlloc_v2(&mut counter, size_of::<u32>())?;
        }
        Ok(Self { driver, stream, function, counter })
    }

    fn launch(&self) -> Result<()> {
        let arguments = [(&raw const self.counter).cast(), std::ptr::from_ref(&1u32).cast()];
        // SAFETY: these are the kernel's arguments.
        unsafe {
            self.driver.cuLaunchKernel(
                self.function,
                1,
                1,
                1,
                1,
                1,
                1,
                0,
                self.stream,
                arguments.as_ptr(),
                null_mut(),
            )
        }
    }

    /// Times `submit` together with a wait for the stream.
    fn measure(
        &self,
        operations: usize,
        timer: &mut Timer,
        submit: impl Fn() -> Result<()>,
    ) -> Result<()> {
        // SAFETY: the stream is live.
        let wait = || unsafe { self.driver.cuStreamSynchronize(self.stream) };
        timer.measure(operations, || submit().and_then(|()| wait())).map(drop)
    }

    pub fn launches(&self, count: usize, timer: &mut Timer) -> Result<()> {
        self.measure(count, timer, || (0..count).try_for_each(|_| self.launch()))
    }

    pub fn graph(&self, count: usize, timer: &mut Timer) -> Result<()> {
        let (mut graph, mut executable) = (0, 0);
        // SAFETY: each call is given what the ones before it made.
        unsafe {
            self.driver.cuStreamBeginCapture_v2(self.stream, 0)?;
            (0..count).try_for_each(|_| self.launch())?;
            self.driver.cuStreamEndCapture(self.stream, &mut graph)?;
            self.driver.cuGraphInstantiateWithFlags(&mut executable, graph, 0)?;
            self.measure(count, timer, || self.driver.cuGraphLaunch(executable, self.stream))
        }
    }

    fn with_memory(
        &self,
        is_pinned: bool,
        size: usize,
        work: impl FnOnce(Word) -> Result<()>,
    ) -> Result<()> {
        let mut address = 0;
        // SAFETY: the memory is freed once, the way it was allocated, after the work has waited.
        unsafe {
            if is_pinned {
                self.driver.cuMemHostAlloc(&mut address, size, 0)?;
                work(address).and(self.driver.cuMemFreeHost(address))
            } else {
                self.driver.cuMemAlloc_v2(&mut address, size)?;
                work(address).and(self.driver.cuMemFree_v2(address))
            }
        }
    }

    pub fn copy(&self, route: Route, size: usize, timer: &mut Timer) -> Result<()> {
        self.with_memory(route == Route::Download, size, |to| {
            self.with_memory(route == Route::Upload, size, |from| {
                // SAFETY: both sides hold `size` bytes.
                self.measure(1, timer, || unsafe {
                    self.driver.cuMemcpyAsync(to, from, size, self.stream)
                })
            })
        })
    }

    pub fn fill(&self, size: usize, timer: &mut Timer) -> Result<()> {
        self.with_memory(false, size, |to| {
            // SAFETY: the memory holds `size` bytes.
            self.measure(1, timer, || unsafe {
                self.driver.cuMemsetD32Async(to, 0x0403_0201, size / 4, self.stream)
            })
        })
    }
}
