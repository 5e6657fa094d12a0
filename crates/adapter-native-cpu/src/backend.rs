//! The adapter as core sees it.

use std::ffi::CStr;
use std::os::fd::OwnedFd;
use std::sync::Arc;

use ur_abi::*;
use ur_core::backend::*;
use ur_core::{Info, Result, bail, error};

use crate::device::{self, Device};
use crate::event::{Event, Signal};
use crate::graph::Graph;
use crate::job::POOL;
use crate::kernel::Kernel;
use crate::memory::pages::{self, Pages};
use crate::memory::shared::{Exports, SharedMemory};
use crate::module::Module;
use crate::queue::Queue;
use crate::{NativeCpu, host, sync};

pub struct Context {
    /// The cores of each device.
    cores: Vec<usize>,
    exports: Exports,
}

impl MappedMemory for Pages {
    fn address(&self) -> Address {
        self.address
    }
}

impl Backend for NativeCpu {
    const KIND: ur_backend_t = UR_BACKEND_NATIVE_CPU;
    const NAME: &'static str = "native_cpu";
    const BUFFERS: BufferModel = BufferModel::Unified;

    type Platform = ();
    type Device = Device;
    type Context = Context;
    type Queue = Queue;
    type Event = Event;
    type Module = Module;
    type Kernel = Kernel;
    type Buffer = Never;
    type Image = Never;
    type Sampler = Never;
    type Graph = Graph;
    type PhysicalMemory = SharedMemory;

    fn discover() -> Result<Platforms<Self>> {
        Ok(vec![((), vec![Device { cores: *host::CORES }])])
    }

    fn platform_info((): &(), key: ur_platform_info_t) -> Result<Option<Info>> {
        Ok(device::platform_info(key))
    }

    fn device_info(device: &Device, key: ur_device_info_t) -> Result<Option<Info>> {
        Ok(device.info(key))
    }

    fn binary_targets(_: &Device) -> &[&str] {
        &["native_cpu", "spir64"]
    }

    fn timestamps(_: &Device) -> Result<(u64, u64)> {
        let now = sync::now();
        Ok((now, now))
    }

    fn build_option(front_end_option: &str) -> Option<&'static CStr> {
        match front_end_option {
            "-O0" => Some(c"-cl-opt-disable"),
            "-O1" | "-O2" | "-O3" => Some(c""),
            _ => None,
        }
    }

    fn partition(device: &Device, how: &Partition) -> Result<Vec<Device>> {
        device.partition(how)
    }

    fn peer_info(_: &Device, _: &Device, _: ur_exp_peer_info_t) -> Result<bool> {
        Ok(true)
    }

    /// All devices share one address space, so access is always on.
    fn set_peer_access(_: &Device, _: &Device, _: bool) -> Result {
        Ok(())
    }

    fn create_context(devices: &[&Device]) -> Result<Context> {
        let cores = devices.iter().map(|device| device.cores).collect();
        Ok(Context { cores, exports: Exports::default() })
    }

    /// A pointer to an allocation that began where another ends could be meant for either, which
    /// would rule out code that counts on their being apart. Aligning huge pages leaves a gap.
    fn footprint(size: usize) -> usize {
        size + usize::from(size < pages::HUGE_PAGE)
    }

    fn allocate(_: &Context, _: Space, size: usize, _: usize) -> Result<Address> {
        Pages::new(size).map(Pages::leak)
    }

    fn free(context: &Context, Region { base, size, .. }: Region) {
        context.exports.forget(base);
        drop(Pages { address: base, size });
    }

    fn create_queue(context: &Context, device: usize, flags: ur_queue_flags_t) -> Result<Queue> {
        Ok(Queue::new(context.cores[device], flags))
    }

    fn submit(
        queue: &Queue,
        command: &Command<Self>,
        waits: &[&Event],
        want: Want,
    ) -> Result<Option<Event>> {
        queue.submit(command, waits, want)
    }

    fn submit_and_wait(queue: &Queue, command: &Command<Self>, waits: &[&Event]) -> Result {
        queue.submit_and_wait(command, waits)
    }

    fn finish(queue: &Queue) -> Result {
        queue.tasks.finish()
    }

    fn flush(_: &Queue) -> Result {
        POOL.hurry();
        Ok(())
    }

    fn is_idle(queue: &Queue) -> Result<bool> {
        POOL.hurry();
        Ok(queue.tasks.is_idle())
    }

    fn wait(event: &Event) -> Result {
        event.wait()
    }

    fn status(event: &Event) -> Result<ur_event_status_t> {
        let status = event.status();
        if status == UR_EVENT_STATUS_SUBMITTED {
            POOL.hurry();
        }
        Ok(status)
    }

    fn event_time(event: &Event, which: ur_profiling_info_t) -> Result<u64> {
        let untimed =
            || error!(UR_RESULT_ERROR_PROFILING_INFO_NOT_AVAILABLE, "the event is not timed");
        event.time(which).ok_or_else(untimed)
    }

    fn on_completion(event: &Event, notify: Box<dyn FnOnce() + Send>) -> Result {
        event.task().on_end(notify);
        Ok(())
    }

    fn check_binary(_: &Context, _: usize, binary: &[u8]) -> Result {
        Module::check_binary(binary)
    }

    fn build(
        _: &Context,
        _: usize,
        source: Source,
        stage: Stage,
        options: &str,
        _: &mut String,
    ) -> Result<Module> {
        Module::build(source, stage, options)
    }

    fn link(
        _: &Context,
        _: usize,
        modules: &[&Module],
        stage: Stage,
        options: &str,
        _: &mut String,
    ) -> Result<Module> {
        Module::link(modules, stage, options)
    }

    fn later_log(module: &Module) -> String {
        module.later_log()
    }

    fn module_binary(module: &Module) -> Result<Vec<u8>> {
        Ok(module.binary())
    }

    fn kernel_names(module: &Module) -> Result<Vec<String>> {
        Ok(module.kernel_names())
    }

    fn create_kernel(module: &Module, name: &str) -> Result<(Kernel, KernelFacts)> {
        let kernel = module.kernel(name)?;
        let facts = kernel.facts();
        Ok((kernel, facts))
    }

    fn kernel_resources(kernel: &Kernel) -> Result<KernelResources> {
        Ok(kernel.resources())
    }

    fn suggest_local_size(kernel: &Kernel, queue: &Queue, range: &Range) -> Result<[usize; 3]> {
        Ok(kernel.local_size(range, queue.threads))
    }

    fn global_variable(module: &Module, name: &str) -> Result<Region> {
        module.variable(name)
    }

    fn function_pointer(module: &Module, name: &str) -> Result<Address> {
        module.function(name)
    }

    /// Each group gets a thread of its own, on a sub-device too.
    fn max_cooperative_groups(_: &Kernel, _: usize, _: usize) -> Result<u32> {
        Ok(*host::CORES as u32)
    }

    fn build_graph(
        context: &Context,
        device: usize,
        nodes: &[GraphNode<Self>],
    ) -> Result<Option<Graph>> {
        Graph::new(nodes, context.cores[device]).map(Some)
    }

    /// Kernels reach all of the process's memory as it is.
    fn register_host(_: &Context, _: Address, _: usize, _: bool) -> Result {
        Ok(())
    }

    fn unregister_host(_: &Context, _: Address) -> Result {
        Ok(())
    }

    fn page_sizes(_: &Context, _: usize) -> Result<(usize, usize)> {
        Ok((host::page_size(), host::page_size()))
    }

    fn reserve(_: &Context, hint: Address, size: usize) -> Result<Address> {
        Pages::reserve(hint, size).map(Pages::leak)
    }

    fn unreserve(_: &Context, address: Address, size: usize) -> Result {
        drop(Pages { address, size });
        Ok(())
    }

    fn create_physical(_: &Context, _: usize, size: usize, _: bool) -> Result<SharedMemory> {
        SharedMemory::new(size)
    }

    fn map_physical(
        _: &Context,
        address: Address,
        size: usize,
        memory: &SharedMemory,
        offset: usize,
    ) -> Result {
        // SAFETY: core has checked that the range is an unmapped part of a reservation.
        unsafe { memory.map_at(address, size, offset) }
    }

    fn unmap_physical(_: &Context, address: Address, size: usize) -> Result {
        // SAFETY: core has checked that the range is a mapping, which the application gives up.
        unsafe { pages::replace(address, size, libc::PROT_NONE, None) }
    }

    fn set_access(
        _: &Context,
        address: Address,
        size: usize,
        access: ur_virtual_mem_access_flags_t,
    ) -> Result {
        let access = match access {
            _ if access & UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE != 0 => pages::READ_WRITE,
            _ if access & UR_VIRTUAL_MEM_ACCESS_FLAG_READ_ONLY != 0 => libc::PROT_READ,
            _ => libc::PROT_NONE,
        };
        // SAFETY: core has checked that the range is mapped, and only the application uses it.
        unsafe { pages::protect(address, size, access) }
    }

    fn export_physical(memory: &SharedMemory) -> Result<OwnedFd> {
        memory.export()
    }

    fn import_physical(_: &Context, _: usize, file: OwnedFd, size: usize) -> Result<SharedMemory> {
        SharedMemory::from_file(file.into(), size)
    }

    fn map_external(
        _: &Context,
        _: usize,
        file: OwnedFd,
        size: usize,
    ) -> Result<Box<dyn MappedMemory>> {
        Ok(Box::new(SharedMemory::from_file(file.into(), size)?.map(size)?))
    }

    fn share_memory(context: &Context, region: Region) -> Result<Vec<u8>> {
        // SAFETY: core passes a whole, live allocation.
        unsafe { context.exports.token(region.base, region.size) }
    }

    fn open_shared_memory(_: &Context, _: usize, token: &[u8], size: usize) -> Result<Address> {
        SharedMemory::open(token, size)?.map(size).map(Pages::leak)
    }

    fn close_shared_memory(_: &Context, address: Address, size: usize) -> Result {
        drop(Pages { address, size });
        Ok(())
    }

    fn create_shared_event(_: &Context, _: usize) -> Result<(Event, Vec<u8>)> {
        let signal = Signal::new()?;
        let token = signal.token()?;
        Ok((Event::Shared(Arc::new(signal)), token))
    }

    fn open_shared_event(_: &Context, token: &[u8]) -> Result<Event> {
        Ok(Event::Shared(Arc::new(Signal::open(token)?)))
    }

    fn signal_shared_event(queue: &Queue, event: &Event) -> Result {
        let Event::Shared(signal) = event else {
            bail!(UR_RESULT_ERROR_INVALID_EVENT, "the event was not created for sharing");
        };
        signal.clone().give_after(&queue.mark());
        Ok(())
    }
}
