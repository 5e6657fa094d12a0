//! The smallest useful adapter: a device with memory, queues and events, but no kernels.
//! Each command runs during the call that submits it, so every event is born complete.

use std::sync::{LazyLock, Mutex};
use std::time::Instant;

use ur_core::abi::*;
use ur_core::backend::*;
use ur_core::{Error, Info, Result, bail};

ur_core::export_adapter!(Tiny);

struct Tiny;

const MEMORY: u64 = 1 << 30;
const PAGE: usize = 4096;

/// Nanoseconds since the first call.
fn now() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_nanos() as u64
}

fn layout(size: usize) -> Option<std::alloc::Layout> {
    std::alloc::Layout::from_size_align(size, PAGE).ok()
}

fn pointer(place: &Place<Tiny>) -> *mut u8 {
    match *place {
        Place::Pointer(address, _) => address as *mut u8,
        Place::Buffer(never, _) => match *never {},
    }
}

/// # Safety
/// The memory that the command names must be valid. Core has checked all of it that it can.
unsafe fn run(command: &Command<Tiny>) -> Result {
    match command {
        Command::Nothing | Command::Marker | Command::Barrier => {}
        Command::Prefetch { .. } | Command::Advise { .. } => {}
        // SAFETY: promised by the caller.
        Command::Copy { to, from, size } => unsafe { pointer(to).copy_from(pointer(from), *size) },
        Command::CopyRect { to, to_pitch, from, from_pitch, extent: [width, rows, slices] } => {
            for (z, y) in (0..*slices).flat_map(|z| (0..*rows).map(move |y| (z, y))) {
                let row = |place, pitch: &Pitch| {
                    pointer(place).wrapping_add(z * pitch.slice + y * pitch.row)
                };
                // SAFETY: promised by the caller.
                unsafe { row(to, to_pitch).copy_from(row(from, from_pitch), *width) };
            }
        }
        Command::Fill { to, pattern, width, rows, pitch } => {
            let offsets = (0..*rows).flat_map(|y| y * pitch..y * pitch + width);
            for (offset, byte) in offsets.zip(pattern.iter().cycle()) {
                // SAFETY: promised by the caller.
                unsafe { pointer(to).add(offset).write(*byte) };
            }
        }
        _ => return Err(Error::unsupported("this command")),
    }
    Ok(())
}

impl Backend for Tiny {
    const KIND: ur_backend_t = UR_BACKEND_UNKNOWN;
    const NAME: &'static str = "tiny";
    const BUFFERS: BufferModel = BufferModel::Unified;

    type Platform = ();
    type Device = ();
    type Context = ();
    /// Held while a command runs, which keeps the commands of several threads in order.
    type Queue = Mutex<()>;
    /// When the command started and ended.
    type Event = (u64, u64);
    type Module = Never;
    type Kernel = Never;
    type Buffer = Never;
    type Image = Never;
    type Sampler = Never;
    type Graph = Never;
    type PhysicalMemory = Never;

    fn discover() -> Result<Platforms<Self>> {
        Ok(vec![((), vec![()])])
    }

    fn platform_info(_: &(), key: ur_platform_info_t) -> Result<Option<Info>> {
        Ok(Some(match key {
            UR_PLATFORM_INFO_NAME | UR_PLATFORM_INFO_VENDOR_NAME => "Example".into(),
            UR_PLATFORM_INFO_VERSION => "1.0".into(),
            UR_PLATFORM_INFO_PROFILE => "EMBEDDED_PROFILE".into(),
            UR_PLATFORM_INFO_EXTENSIONS => "".into(),
            _ => return Ok(None),
        }))
    }

    fn device_info(_: &(), key: ur_device_info_t) -> Result<Option<Info>> {
        Ok(Some(match key {
            UR_DEVICE_INFO_NAME => "Tiny device".into(),
            UR_DEVICE_INFO_VENDOR => "Example".into(),
            UR_DEVICE_INFO_TYPE => UR_DEVICE_TYPE_CUSTOM.into(),
            UR_DEVICE_INFO_MAX_COMPUTE_UNITS => 1_u32.into(),
            UR_DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS => 3_u32.into(),
            UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES => [1_usize; 3].into(),
            UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE => 1_usize.into(),
            UR_DEVICE_INFO_ADDRESS_BITS => usize::BITS.into(),
            UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN => 1024_u32.into(),
            UR_DEVICE_INFO_GLOBAL_MEM_SIZE | UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE => MEMORY.into(),
            UR_DEVICE_INFO_AVAILABLE
            | UR_DEVICE_INFO_ENDIAN_LITTLE
            | UR_DEVICE_INFO_HOST_UNIFIED_MEMORY => true.into(),
            UR_DEVICE_INFO_QUEUE_PROPERTIES | UR_DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES => {
                UR_QUEUE_FLAG_PROFILING_ENABLE.into()
            }
            UR_DEVICE_INFO_USM_HOST_SUPPORT
            | UR_DEVICE_INFO_USM_DEVICE_SUPPORT
            | UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT => {
                UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ACCESS.into()
            }
            _ => return Ok(None),
        }))
    }

    fn timestamps(_: &()) -> Result<(u64, u64)> {
        Ok((now(), now()))
    }

    fn create_context(_: &[&()]) -> Result {
        Ok(())
    }

    fn allocate(_: &(), _: Space, size: usize, _: usize) -> Result<Address> {
        // SAFETY: core never asks for zero bytes.
        match layout(size).map(|layout| unsafe { std::alloc::alloc(layout) } as Address) {
            None | Some(0) => bail!(UR_RESULT_ERROR_OUT_OF_HOST_MEMORY, "no room for {size} bytes"),
            Some(address) => Ok(address),
        }
    }

    fn free(_: &(), region: Region) {
        let layout = layout(region.size).expect("it was allocated with this layout");
        // SAFETY: core frees each result of `allocate` once, when no command can touch it.
        unsafe { std::alloc::dealloc(region.base as *mut u8, layout) }
    }

    fn create_queue(_: &(), _: usize, _: ur_queue_flags_t) -> Result<Self::Queue> {
        Ok(Mutex::new(()))
    }

    fn submit(
        queue: &Self::Queue,
        command: &Command<Self>,
        _complete_already: &[&Self::Event],
        want: Want,
    ) -> Result<Option<Self::Event>> {
        let _turn = queue.lock();
        let start = now();
        // SAFETY: the API requires it of the application.
        unsafe { run(command) }?;
        Ok((want != Want::NoEvent).then(|| (start, now())))
    }

    fn finish(queue: &Self::Queue) -> Result {
        let _turn = queue.lock();
        Ok(())
    }

    fn is_idle(queue: &Self::Queue) -> Result<bool> {
        Ok(queue.try_lock().is_ok())
    }

    fn wait(_: &Self::Event) -> Result {
        Ok(())
    }

    fn status(_: &Self::Event) -> Result<ur_event_status_t> {
        Ok(UR_EVENT_STATUS_COMPLETE)
    }

    fn event_time(&(start, end): &Self::Event, which: ur_profiling_info_t) -> Result<u64> {
        let is_end =
            matches!(which, UR_PROFILING_INFO_COMMAND_END | UR_PROFILING_INFO_COMMAND_COMPLETE);
        Ok(if is_end { end } else { start })
    }

    fn on_completion(_: &Self::Event, notify: Box<dyn FnOnce() + Send>) -> Result {
        notify();
        Ok(())
    }

    // No program builds, so the functions that take a module or a kernel cannot be called.

    fn binary_targets(_: &()) -> &[&str] {
        &[]
    }

    fn build_option(option: &str) -> Option<&'static std::ffi::CStr> {
        matches!(option, "" | "-O0" | "-O1" | "-O2" | "-O3").then_some(c"")
    }

    fn check_binary(_: &(), _: usize, _: &[u8]) -> Result {
        bail!(UR_RESULT_ERROR_INVALID_BINARY, "this device runs no kernels")
    }

    fn build(_: &(), _: usize, _: Source, _: Stage, _: &str, _: &mut String) -> Result<Never> {
        Err(Error::unsupported("kernels"))
    }

    fn module_binary(module: &Never) -> Result<Vec<u8>> {
        match *module {}
    }

    fn kernel_names(module: &Never) -> Result<Vec<String>> {
        match *module {}
    }

    fn create_kernel(module: &Never, _: &str) -> Result<(Never, KernelFacts)> {
        match *module {}
    }

    fn kernel_resources(kernel: &Never) -> Result<KernelResources> {
        match *kernel {}
    }

    fn suggest_local_size(kernel: &Never, _: &Self::Queue, _: &Range) -> Result<[usize; 3]> {
        match *kernel {}
    }
}
