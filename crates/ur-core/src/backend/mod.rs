//! What an adapter implements.
//!
//! Core has checked the arguments of every call here, and may call from any thread at any time.
//! It drops a context after all that was made in it, a module after its kernels, and a queue only
//! when it is finished. An event may outlive its queue. Kernels, modules, graphs, images and native
//! buffers may be dropped while submitted commands use them: the backend keeps alive what those
//! need. Memory from [`Backend::allocate`] is freed only when no command can touch it.
//!
//! Methods with a body are optional. Core calls a feature's methods, and sends its commands,
//! only if the device reports the feature's key in [`Backend::device_info`].

mod command;
mod program;

pub use command::*;
pub use program::*;

use crate::{Error, Info, Result};
use ur_abi::*;

/// The type of an object that a backend never makes.
#[derive(Clone, Copy, Debug)]
pub enum Never {}

/// Who stores buffers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BufferModel {
    /// Core, in one allocation that the host and every device address.
    Unified,
    /// Core, in an allocation on each device that uses it, moved by [`Command::Copy`].
    PerDevice,
    /// The backend, as [`Backend::Buffer`].
    Native,
}

/// A driver's object that the application hands over.
#[derive(Clone, Copy, Debug)]
pub struct Import {
    pub handle: ur_native_handle_t,
    /// Whether to release the application's reference when our object goes.
    pub owned: bool,
}

#[derive(Clone, Debug)]
pub enum Partition {
    /// As many parts of this many compute units as fit.
    Equally(u32),
    ByCounts(Vec<u32>),
    ByAffinity(ur_device_affinity_domain_flags_t),
}

/// An allocation as the driver made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub base: Address,
    pub size: usize,
    pub space: Space,
}

/// An image's checked description. Unused extents are 1; an array's layers are its last extent.
#[derive(Clone, Copy)]
pub struct ImageShape {
    pub kind: ur_mem_type_t,
    pub format: ur_image_format_t,
    pub pixel_size: usize,
    pub extent: [usize; 3],
    /// The layout of the host memory that the image was created from, else tight.
    pub pitch: Pitch,
}

/// Another API's memory, which a device can address until this is dropped.
pub trait MappedMemory: Send + Sync {
    fn address(&self) -> Address;
}

pub type Platforms<B> = Vec<(<B as Backend>::Platform, Vec<<B as Backend>::Device>)>;

fn unsupported<T>(what: &str) -> Result<T> {
    Err(Error::unsupported(what))
}

#[allow(unused_variables)]
pub trait Backend: Sized + 'static {
    const KIND: ur_backend_t;
    /// As in `ONEAPI_DEVICE_SELECTOR`.
    const NAME: &'static str;
    const BUFFERS: BufferModel;

    type Platform: Send + Sync;
    type Device: Send + Sync;
    type Context: Send + Sync;
    type Queue: Send + Sync;
    type Event: Send + Sync;
    /// A program's code for one device.
    type Module: Send + Sync;
    /// A kernel on one device. Launches from several threads share it.
    type Kernel: Send + Sync;
    type Buffer: Send + Sync;
    type Image: Send + Sync;
    type Sampler: Send + Sync;
    type Graph: Send + Sync;
    type PhysicalMemory: Send + Sync;

    // Devices

    /// Called once. An error means no platforms, and says why and what to do.
    fn discover() -> Result<Platforms<Self>>;
    /// Core answers `BACKEND` and `ADAPTER`.
    fn platform_info(platform: &Self::Platform, key: ur_platform_info_t) -> Result<Option<Info>>;
    /// `None` leaves the key to core, which answers for handles and for its own features, and
    /// otherwise with "absent" (false, zero, empty) or `UNSUPPORTED_ENUMERATION`.
    fn device_info(device: &Self::Device, key: ur_device_info_t) -> Result<Option<Info>>;
    /// The targets that `urDeviceSelectBinary` accepts, best first.
    fn binary_targets(device: &Self::Device) -> &[&str];
    /// The device clock of event timestamps and the host clock, in nanoseconds.
    fn timestamps(device: &Self::Device) -> Result<(u64, u64)>;
    /// The build option for `-O0` to `-O3` and the like; `None` if it has none.
    fn build_option(front_end_option: &str) -> Option<&'static std::ffi::CStr> {
        None
    }
    fn partition(device: &Self::Device, how: &Partition) -> Result<Vec<Self::Device>> {
        unsupported("sub-devices")
    }
    fn peer_info(
        device: &Self::Device,
        peer: &Self::Device,
        key: ur_exp_peer_info_t,
    ) -> Result<bool> {
        unsupported("peer access")
    }
    fn set_peer_access(device: &Self::Device, peer: &Self::Device, enabled: bool) -> Result {
        unsupported("peer access")
    }

    // Contexts and memory. A `device: usize` is an index into the context's devices.

    fn create_context(devices: &[&Self::Device]) -> Result<Self::Context>;
    /// The bytes that an allocation of `size` keeps others out of.
    fn footprint(size: usize) -> usize {
        size
    }
    /// Core pools what this returns. Report exhaustion as `OUT_OF_DEVICE_MEMORY` or
    /// `OUT_OF_HOST_MEMORY`, and core trims its pool and tries again. `align` is at most 4096;
    /// core copes with a result that is less aligned.
    fn allocate(
        context: &Self::Context,
        space: Space,
        size: usize,
        align: usize,
    ) -> Result<Address>;
    fn free(context: &Self::Context, region: Region);
    /// Describes memory that another library got from the driver.
    fn foreign_region(context: &Self::Context, address: Address) -> Option<Region> {
        None
    }

    // Queues and events

    fn create_queue(
        context: &Self::Context,
        device: usize,
        flags: ur_queue_flags_t,
    ) -> Result<Self::Queue>;
    /// Never waits for the device. Returns an event exactly when one is wanted. `waits` may come
    /// from any queue; if one of them fails, so does this command.
    fn submit(
        queue: &Self::Queue,
        command: &Command<'_, Self>,
        waits: &[&Self::Event],
        want: Want,
    ) -> Result<Option<Self::Event>>;
    /// Whether to try [`Self::launch_plain`] before [`Self::submit`].
    const HAS_PLAIN_LAUNCH: bool = false;
    /// Submits a launch by a shorter way. `None` leaves it to [`Self::submit`], and is also the
    /// answer to a local size that does not suit the range, the kernel or the device.
    fn launch_plain(
        queue: &Self::Queue,
        launch: PlainLaunch<'_, Self::Kernel>,
        wait: Option<&Self::Event>,
        want: Want,
    ) -> Option<Result<Option<Self::Event>>> {
        None
    }
    /// Submits a command and waits for it. Override it where that can be done faster.
    fn submit_and_wait(
        queue: &Self::Queue,
        command: &Command<'_, Self>,
        waits: &[&Self::Event],
    ) -> Result {
        Self::submit(queue, command, waits, Want::Event)?.map_or(Ok(()), |event| Self::wait(&event))
    }
    fn flush(queue: &Self::Queue) -> Result {
        Ok(())
    }
    /// Waits for all submitted commands, also when it reports that one failed.
    fn finish(queue: &Self::Queue) -> Result;
    fn is_idle(queue: &Self::Queue) -> Result<bool>;
    /// Returns the command's own error if it failed.
    fn wait(event: &Self::Event) -> Result;
    /// `UR_EVENT_STATUS_ERROR` if the command failed. Polling alone must lead to completion.
    fn status(event: &Self::Event) -> Result<ur_event_status_t>;
    /// In nanoseconds. Asked only of timed events; may wait for the command.
    fn event_time(event: &Self::Event, which: ur_profiling_info_t) -> Result<u64>;
    /// Calls `notify` once, on any thread, when the command has completed or failed. `notify`
    /// only wakes core's callback thread, so it may run inside a driver's callback.
    fn on_completion(event: &Self::Event, notify: Box<dyn FnOnce() + Send>) -> Result;

    // Programs. Core keeps sources, options, status and logs, per device.

    /// Refuses what is no binary for this device, with `INVALID_BINARY`.
    fn check_binary(context: &Self::Context, device: usize, binary: &[u8]) -> Result;
    /// An error's message is added to the log.
    fn build(
        context: &Self::Context,
        device: usize,
        source: Source<'_>,
        stage: Stage,
        options: &str,
        log: &mut String,
    ) -> Result<Self::Module>;
    fn link(
        context: &Self::Context,
        device: usize,
        modules: &[&Self::Module],
        stage: Stage,
        options: &str,
        log: &mut String,
    ) -> Result<Self::Module> {
        unsupported("linking")
    }
    /// What the compiler has had to say since the build, as when it compiles kernels lazily.
    fn later_log(module: &Self::Module) -> String {
        String::new()
    }
    /// A binary that [`Self::build`] accepts.
    fn module_binary(module: &Self::Module) -> Result<Vec<u8>>;
    fn kernel_names(module: &Self::Module) -> Result<Vec<String>>;
    /// An unknown name is `INVALID_KERNEL_NAME`.
    fn create_kernel(module: &Self::Module, name: &str) -> Result<(Self::Kernel, KernelFacts)>;
    fn kernel_resources(kernel: &Self::Kernel) -> Result<KernelResources>;
    /// What a launch with no local size would use.
    fn suggest_local_size(
        kernel: &Self::Kernel,
        queue: &Self::Queue,
        range: &Range,
    ) -> Result<[usize; 3]>;
    /// A program-scope variable; an unknown name is `INVALID_VALUE`.
    fn global_variable(module: &Self::Module, name: &str) -> Result<Region> {
        unsupported("device globals")
    }
    fn function_pointer(module: &Self::Module, name: &str) -> Result<Address> {
        unsupported("function pointers")
    }
    fn max_cooperative_groups(
        kernel: &Self::Kernel,
        group_size: usize,
        local_bytes: usize,
    ) -> Result<u32> {
        unsupported("cooperative launches")
    }
    fn set_cache_config(kernel: &Self::Kernel, config: ur_kernel_cache_config_t) -> Result {
        Ok(())
    }

    // Native handles. Exporting takes no reference for the caller.

    fn native_platform(platform: &Self::Platform) -> Result<ur_native_handle_t> {
        unsupported("native platforms")
    }
    fn native_device(device: &Self::Device) -> Result<ur_native_handle_t> {
        unsupported("native devices")
    }
    /// For a handle that is none of the known devices': a sub-device. Also returns the native
    /// handle of its parent.
    fn import_device(import: Import) -> Result<(Self::Device, ur_native_handle_t)> {
        Err(Error::new(UR_RESULT_ERROR_INVALID_VALUE, "no device has this native handle"))
    }
    fn native_context(context: &Self::Context) -> Result<ur_native_handle_t> {
        unsupported("native contexts")
    }
    /// Also returns the native handles of the context's devices, in its own order.
    fn import_context(import: Import) -> Result<(Self::Context, Vec<ur_native_handle_t>)> {
        unsupported("native contexts")
    }
    fn native_queue(queue: &Self::Queue) -> Result<ur_native_handle_t> {
        unsupported("native queues")
    }
    /// `device` is `None` only in a context of several. Also returns the queue's device and flags.
    fn import_queue(
        context: &Self::Context,
        device: Option<usize>,
        import: Import,
    ) -> Result<(Self::Queue, usize, ur_queue_flags_t)> {
        unsupported("native queues")
    }
    fn native_event(event: &Self::Event) -> Result<ur_native_handle_t> {
        unsupported("native events")
    }
    fn import_event(context: &Self::Context, import: Import) -> Result<Self::Event> {
        unsupported("native events")
    }
    /// The native queue of an imported event's command.
    fn queue_of_event(event: &Self::Event) -> Option<ur_native_handle_t> {
        None
    }
    /// The native program of a native kernel.
    fn program_of_kernel(kernel: ur_native_handle_t) -> Option<ur_native_handle_t> {
        None
    }
    fn native_module(module: &Self::Module) -> Result<ur_native_handle_t> {
        unsupported("native programs")
    }
    /// A module for each device that the program is built for, and how far it is built.
    fn import_program(
        context: &Self::Context,
        import: Import,
    ) -> Result<Vec<(usize, Self::Module, Stage)>> {
        unsupported("native programs")
    }
    fn native_kernel(kernel: &Self::Kernel) -> Result<ur_native_handle_t> {
        unsupported("native kernels")
    }
    /// The kernel's name, and a kernel for each device that can run it.
    #[allow(clippy::type_complexity)]
    fn import_kernel(
        context: &Self::Context,
        import: Import,
    ) -> Result<(String, Vec<(usize, Self::Kernel, KernelFacts)>)> {
        unsupported("native kernels")
    }

    // Buffers, for `BufferModel::Native`. In the other models a native buffer is an address.

    /// `host` is 0 unless the flags name a host pointer.
    fn create_buffer(
        context: &Self::Context,
        flags: ur_mem_flags_t,
        size: usize,
        host: Address,
    ) -> Result<Self::Buffer> {
        unsupported("native buffers")
    }
    /// `root` is never a sub-buffer.
    fn create_sub_buffer(
        root: &Self::Buffer,
        flags: ur_mem_flags_t,
        offset: usize,
        size: usize,
    ) -> Result<Self::Buffer> {
        unsupported("native buffers")
    }
    fn map_buffer(
        queue: &Self::Queue,
        buffer: &Self::Buffer,
        flags: ur_map_flags_t,
        bytes: std::ops::Range<usize>,
        waits: &[&Self::Event],
    ) -> Result<(Address, Self::Event)> {
        unsupported("native buffers")
    }
    fn unmap_buffer(
        queue: &Self::Queue,
        buffer: &Self::Buffer,
        mapped: Address,
        waits: &[&Self::Event],
    ) -> Result<Self::Event> {
        unsupported("native buffers")
    }
    fn native_buffer(buffer: &Self::Buffer) -> Result<ur_native_handle_t> {
        unsupported("native buffers")
    }
    /// Also returns its size.
    fn import_buffer(context: &Self::Context, import: Import) -> Result<(Self::Buffer, usize)> {
        unsupported("native buffers")
    }

    // Images and samplers (`IMAGE_SUPPORT`), for `BufferModel::Native`. In the other models core
    // provides them, and a kernel gets each as a `KernelArg::Pointer`.

    fn create_image(
        context: &Self::Context,
        flags: ur_mem_flags_t,
        shape: &ImageShape,
        host: Address,
    ) -> Result<Self::Image> {
        unsupported("images")
    }
    fn native_image(image: &Self::Image) -> Result<ur_native_handle_t> {
        unsupported("native images")
    }
    fn import_image(context: &Self::Context, import: Import) -> Result<Self::Image> {
        unsupported("native images")
    }
    fn create_sampler(
        context: &Self::Context,
        description: &ur_sampler_desc_t,
    ) -> Result<Self::Sampler> {
        unsupported("samplers")
    }
    fn native_sampler(sampler: &Self::Sampler) -> Result<ur_native_handle_t> {
        unsupported("native samplers")
    }
    fn import_sampler(
        context: &Self::Context,
        import: Import,
    ) -> Result<(Self::Sampler, ur_sampler_desc_t)> {
        unsupported("native samplers")
    }

    // Graphs. Without these, core replays recorded commands through `submit`.

    /// `None` leaves these commands to replay. The graph may be submitted again while it runs.
    fn build_graph(
        context: &Self::Context,
        device: usize,
        nodes: &[GraphNode<'_, Self>],
    ) -> Result<Option<Self::Graph>> {
        Ok(None)
    }
    /// From now on, work that the application puts on [`Self::native_queue`] is recorded, not
    /// run. Core submits nothing until [`Self::end_native_capture`].
    fn begin_native_capture(queue: &Self::Queue) -> Result {
        Ok(())
    }
    /// What was recorded, if anything.
    fn end_native_capture(queue: &Self::Queue) -> Result<Option<Self::Graph>> {
        Ok(None)
    }
    /// A graph of what `add` puts into the empty native graph that it is given.
    fn record_native_graph(
        context: &Self::Context,
        device: usize,
        add: &dyn Fn(ur_native_handle_t),
    ) -> Result<Self::Graph> {
        unsupported("native commands in command buffers")
    }
    /// The graph's description or, with `executable`, its launchable form.
    fn native_graph(graph: &Self::Graph, executable: bool) -> Result<ur_native_handle_t> {
        unsupported("native graphs")
    }

    // Host registration (`USM_HOST_ALLOC_REGISTER_SUPPORT_EXP`)

    fn register_host(
        context: &Self::Context,
        address: Address,
        size: usize,
        read_only: bool,
    ) -> Result {
        unsupported("registering host memory")
    }
    fn unregister_host(context: &Self::Context, address: Address) -> Result {
        unsupported("registering host memory")
    }

    // Virtual memory (`VIRTUAL_MEMORY_SUPPORT`). Core tracks reservations and mappings.

    /// The smallest and the recommended size of a mapping.
    fn page_sizes(context: &Self::Context, device: usize) -> Result<(usize, usize)> {
        unsupported("virtual memory")
    }
    fn reserve(context: &Self::Context, hint: Address, size: usize) -> Result<Address> {
        unsupported("virtual memory")
    }
    fn unreserve(context: &Self::Context, address: Address, size: usize) -> Result {
        unsupported("virtual memory")
    }
    fn create_physical(
        context: &Self::Context,
        device: usize,
        size: usize,
        shareable: bool,
    ) -> Result<Self::PhysicalMemory> {
        unsupported("virtual memory")
    }
    /// The mapping starts inaccessible.
    fn map_physical(
        context: &Self::Context,
        address: Address,
        size: usize,
        memory: &Self::PhysicalMemory,
        offset: usize,
    ) -> Result {
        unsupported("virtual memory")
    }
    /// Always one whole mapping.
    fn unmap_physical(context: &Self::Context, address: Address, size: usize) -> Result {
        unsupported("virtual memory")
    }
    fn set_access(
        context: &Self::Context,
        address: Address,
        size: usize,
        access: ur_virtual_mem_access_flags_t,
    ) -> Result {
        unsupported("virtual memory")
    }

    // Sharing between processes. Core adds a versioned envelope to the bytes, and carries file
    // descriptors across.

    /// `IPC_PHYSICAL_MEMORY_SUPPORT_EXP` and `MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP`.
    fn export_physical(memory: &Self::PhysicalMemory) -> Result<std::os::fd::OwnedFd> {
        unsupported("sharing physical memory")
    }
    fn import_physical(
        context: &Self::Context,
        device: usize,
        file: std::os::fd::OwnedFd,
        size: usize,
    ) -> Result<Self::PhysicalMemory> {
        unsupported("sharing physical memory")
    }
    /// `EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP`. `file` is an opaque descriptor, as Vulkan exports.
    fn map_external(
        context: &Self::Context,
        device: usize,
        file: std::os::fd::OwnedFd,
        size: usize,
    ) -> Result<Box<dyn MappedMemory>> {
        unsupported("external memory")
    }
    /// `IPC_MEMORY_SUPPORT_EXP`. `region` is a whole result of [`Self::allocate`], and may be
    /// shared more than once.
    fn share_memory(context: &Self::Context, region: Region) -> Result<Vec<u8>> {
        unsupported("sharing memory between processes")
    }
    /// Core opens a region once however many of its parts are in use, and never one of its own
    /// process.
    fn open_shared_memory(
        context: &Self::Context,
        device: usize,
        token: &[u8],
        size: usize,
    ) -> Result<Address> {
        unsupported("sharing memory between processes")
    }
    fn close_shared_memory(context: &Self::Context, address: Address, size: usize) -> Result {
        unsupported("sharing memory between processes")
    }
    /// `IPC_EVENT_SUPPORT_EXP`. An event that starts complete, and the token that opens it.
    fn create_shared_event(
        context: &Self::Context,
        device: usize,
    ) -> Result<(Self::Event, Vec<u8>)> {
        unsupported("sharing events between processes")
    }
    fn open_shared_event(context: &Self::Context, token: &[u8]) -> Result<Self::Event> {
        unsupported("sharing events between processes")
    }
    /// Makes a shared event pending until all that the queue holds now has completed.
    fn signal_shared_event(queue: &Self::Queue, event: &Self::Event) -> Result {
        unsupported("sharing events between processes")
    }
}
