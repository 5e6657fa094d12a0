//! The [`Backend`] of every GPU. It only passes each call to the part that does the work.

use std::ffi::CStr;
use std::marker::PhantomData;
use std::os::fd::OwnedFd;
use std::sync::Arc;

use ur_abi::*;
use ur_core::backend::*;
use ur_core::{Backend, Error, Info, Result, ensure, error};

use crate::code::{Function, Kernel, LoadedModule, Module};
use crate::context::Context;
use crate::device::{self, Device, Platform, clock};
use crate::driver::{self, Driver, Identity, Stream, api, driver, flag, out};
use crate::graph::Graph;
use crate::queue::{self, Event, NativeEvent, Queue};
use crate::virtual_memory::{self, PhysicalMemory};
use crate::{command, sharing};

pub struct Gpu<D>(PhantomData<D>);

pub trait GpuDriver: Driver + Identity {}
impl<D: Driver + Identity> GpuDriver for D {}

/// The one device that a native module or function can belong to.
fn home_of(import: Import, context: &Context) -> Result<&'static Device> {
    ensure!(import.handle != 0, UR_RESULT_ERROR_INVALID_NULL_HANDLE, "the native handle is null");
    let [device] = *context.devices else {
        return Err(Error::unsupported("importing code into a context of several devices"));
    };
    Ok(device)
}

impl<D: GpuDriver> Backend for Gpu<D> {
    const KIND: ur_backend_t = D::KIND;
    const NAME: &'static str = D::NAME;
    const BUFFERS: BufferModel = BufferModel::PerDevice;

    type Platform = Platform;
    type Device = &'static Device;
    type Context = Context;
    type Queue = Queue;
    type Event = Event;
    type Module = Module;
    type Kernel = Kernel;
    type Buffer = Never;
    type Image = Never;
    type Sampler = Never;
    type Graph = Arc<Graph>;
    type PhysicalMemory = PhysicalMemory;

    fn discover() -> Result<Platforms<Self>> {
        Ok(vec![device::discover::<D>()?])
    }
    fn platform_info(platform: &Platform, key: ur_platform_info_t) -> Result<Option<Info>> {
        Ok(platform.info(key))
    }
    fn device_info(device: &Self::Device, key: ur_device_info_t) -> Result<Option<Info>> {
        device.info(key, ur_core::reports_opencl::<Self>())
    }
    fn binary_targets(_: &Self::Device) -> &[&str] {
        &D::vendor().binary_targets
    }
    fn timestamps(device: &Self::Device) -> Result<(u64, u64)> {
        Ok((device.now()?.0, clock::host_time()))
    }
    fn build_option(front_end_option: &str) -> Option<&'static CStr> {
        match front_end_option {
            "" | "-O0" | "-O1" | "-O2" | "-O3" => Some(c""),
            _ => None,
        }
    }
    fn peer_info(
        device: &Self::Device,
        peer: &Self::Device,
        key: ur_exp_peer_info_t,
    ) -> Result<bool> {
        match key {
            UR_EXP_PEER_INFO_UR_PEER_ATOMICS_SUPPORT => device.shares_atomics_with(peer),
            _ => device.can_reach(peer),
        }
    }
    fn set_peer_access(device: &Self::Device, peer: &Self::Device, enabled: bool) -> Result {
        device.set_peer_access(peer, enabled)
    }

    fn create_context(devices: &[&Self::Device]) -> Result<Context> {
        Ok(Context::new(devices))
    }
    fn allocate(context: &Context, space: Space, size: usize, _align: usize) -> Result<Address> {
        context.allocate(space, size)
    }
    fn free(context: &Context, region: Region) {
        context.free(region);
    }
    fn foreign_region(context: &Context, address: Address) -> Option<Region> {
        context.foreign_region(address)
    }

    fn create_queue(context: &Context, device: usize, flags: ur_queue_flags_t) -> Result<Queue> {
        Queue::new(context, device, flags)
    }
    #[inline]
    fn submit(
        queue: &Queue,
        command: &Command<Self>,
        waits: &[&Event],
        want: Want,
    ) -> Result<Option<Event>> {
        command::submit(queue, command, waits, want)
    }
    const HAS_PLAIN_LAUNCH: bool = true;
    #[inline(always)]
    fn launch_plain(
        queue: &Queue,
        launch: PlainLaunch<Kernel>,
        wait: Option<&Event>,
        want: Want,
    ) -> Option<Result<Option<Event>>> {
        crate::code::plain::launch(queue, launch, wait, want)
    }
    fn submit_and_wait(queue: &Queue, command: &Command<Self>, waits: &[&Event]) -> Result {
        command::submit_and_wait(queue, command, waits)
    }
    fn flush(queue: &Queue) -> Result {
        queue.flush()
    }
    fn finish(queue: &Queue) -> Result {
        queue.finish()
    }
    fn is_idle(queue: &Queue) -> Result<bool> {
        queue.is_idle()
    }
    fn wait(event: &Event) -> Result {
        event.wait()
    }
    #[inline(always)]
    fn status(event: &Event) -> Result<ur_event_status_t> {
        Ok(event.status())
    }
    fn event_time(event: &Event, which: ur_profiling_info_t) -> Result<u64> {
        event.time(which)
    }
    fn on_completion(event: &Event, notify: Box<dyn FnOnce() + Send>) -> Result {
        queue::on_completion(event, notify)
    }

    fn check_binary(context: &Context, device: usize, binary: &[u8]) -> Result {
        Module::check_binary(context.devices[device], binary)
    }
    fn build(
        context: &Context,
        device: usize,
        source: Source,
        stage: Stage,
        options: &str,
        log: &mut String,
    ) -> Result<Module> {
        Module::build(context.devices[device], source, stage, options, log)
    }
    fn link(
        context: &Context,
        device: usize,
        modules: &[&Module],
        stage: Stage,
        options: &str,
        log: &mut String,
    ) -> Result<Module> {
        Module::link(context.devices[device], modules, stage, options, log)
    }
    fn later_log(module: &Module) -> String {
        module.later_log()
    }
    fn module_binary(module: &Module) -> Result<Vec<u8>> {
        module.binary()
    }
    fn kernel_names(module: &Module) -> Result<Vec<String>> {
        module.kernel_names()
    }
    fn create_kernel(module: &Module, name: &str) -> Result<(Kernel, KernelFacts)> {
        Kernel::new(module, name)
    }
    fn kernel_resources(kernel: &Kernel) -> Result<KernelResources> {
        kernel.resources()
    }
    fn suggest_local_size(kernel: &Kernel, _: &Queue, range: &Range) -> Result<[usize; 3]> {
        Ok(kernel.local_size(range))
    }
    fn global_variable(module: &Module, name: &str) -> Result<Region> {
        module.variable(name)
    }
    fn function_pointer(module: &Module, name: &str) -> Result<Address> {
        Ok(Kernel::new(module, name)?.0.function().handle.0)
    }
    fn max_cooperative_groups(
        kernel: &Kernel,
        group_size: usize,
        local_bytes: usize,
    ) -> Result<u32> {
        kernel.max_cooperative_groups(group_size, local_bytes)
    }
    fn set_cache_config(kernel: &Kernel, config: ur_kernel_cache_config_t) -> Result {
        let function = kernel.function();
        function.device.with(|| driver().prefer_cache(function.handle, config))
    }

    fn native_device(device: &Self::Device) -> Result<ur_native_handle_t> {
        Ok(device.ordinal as usize)
    }
    fn native_context(context: &Context) -> Result<ur_native_handle_t> {
        Ok(context.native()?.0)
    }
    fn import_context(import: Import) -> Result<(Context, Vec<ur_native_handle_t>)> {
        let context = Context::import(import)?;
        let device = context.devices[0].ordinal as usize;
        Ok((context, vec![device]))
    }
    fn native_queue(queue: &Queue) -> Result<ur_native_handle_t> {
        Ok(queue.native()?.0)
    }
    fn import_queue(
        context: &Context,
        device: Option<usize>,
        import: Import,
    ) -> Result<(Queue, usize, ur_queue_flags_t)> {
        let (stream, guess) = (
            Stream(import.handle),
            device.map_or(context.any_device(), |index| context.devices[index]),
        );
        let owner = device::of_context(guess.with(|| driver().stream_context(stream))?)?;
        let index = device.or(context.index_of(owner.ordinal));
        let index = index.ok_or_else(|| {
            error!(UR_RESULT_ERROR_INVALID_DEVICE, "the stream's device is not in the context")
        })?;
        ensure!(
            context.devices[index].ordinal == owner.ordinal,
            UR_RESULT_ERROR_INVALID_DEVICE,
            "the stream belongs to another device"
        );
        let flags = match owner.with(|| out(|flags| api().stream_flags(stream, flags)))? {
            _ if stream == Stream::default() => UR_QUEUE_FLAG_USE_DEFAULT_STREAM,
            flag::STREAM_NON_BLOCKING => 0,
            _ => UR_QUEUE_FLAG_SYNC_WITH_DEFAULT_STREAM,
        };
        Ok((Queue::around(context, index, stream, import.owned), index, flags))
    }
    fn native_event(event: &Event) -> Result<ur_native_handle_t> {
        Ok(event.native()?.0)
    }
    fn import_event(context: &Context, import: Import) -> Result<Event> {
        let (device, handle) = (context.any_device(), driver::Event(import.handle));
        Ok(Event::Native(Arc::new(NativeEvent { device, handle, is_owned: import.owned })))
    }
    fn native_module(module: &Module) -> Result<ur_native_handle_t> {
        Ok(module.native()?.0)
    }
    fn import_program(context: &Context, import: Import) -> Result<Vec<(usize, Module, Stage)>> {
        let module = LoadedModule::import(
            home_of(import, context)?,
            driver::Module(import.handle),
            import.owned,
        );
        Ok(vec![(0, Module::Native(module, Metadata::new()), Stage::Executable)])
    }
    fn native_kernel(kernel: &Kernel) -> Result<ur_native_handle_t> {
        Ok(kernel.function().handle.0)
    }
    fn program_of_kernel(kernel: ur_native_handle_t) -> Option<ur_native_handle_t> {
        (kernel != 0).then(|| Some(driver().function_module(driver::Function(kernel)).ok()?.0))?
    }
    fn import_kernel(
        context: &Context,
        import: Import,
    ) -> Result<(String, Vec<(usize, Kernel, KernelFacts)>)> {
        let (device, handle) = (home_of(import, context)?, driver::Function(import.handle));
        let name = device.with(|| driver().function_name(handle))?;
        let (kernel, facts) = Kernel::native(
            Function::new(device, handle, None, None)?,
            None,
            KernelFacts::default(),
        )?;
        Ok((name, vec![(0, kernel, facts)]))
    }

    fn build_graph(
        context: &Context,
        device: usize,
        nodes: &[GraphNode<Self>],
    ) -> Result<Option<Arc<Graph>>> {
        command::build_graph(&context.devices, device, nodes)
    }
    fn begin_native_capture(queue: &Queue) -> Result {
        Graph::begin_capture(queue.device, queue.exposed_stream())
    }
    fn end_native_capture(queue: &Queue) -> Result<Option<Arc<Graph>>> {
        Graph::end_capture(queue.device, queue.exposed_stream())
    }
    fn record_native_graph(
        context: &Context,
        device: usize,
        add: &dyn Fn(ur_native_handle_t),
    ) -> Result<Arc<Graph>> {
        let graph = Graph::empty(context.devices[device])?;
        context.devices[device].with(|| {
            add(graph.handle.0);
            Ok(graph)
        })
    }
    fn native_graph(graph: &Arc<Graph>, executable: bool) -> Result<ur_native_handle_t> {
        Ok(if executable { graph.executable()?.0 } else { graph.handle.0 })
    }

    fn register_host(context: &Context, address: Address, size: usize, read_only: bool) -> Result {
        context.register_host(address, size, read_only)
    }
    fn unregister_host(context: &Context, address: Address) -> Result {
        context.unregister_host(address)
    }

    fn page_sizes(context: &Context, device: usize) -> Result<(usize, usize)> {
        virtual_memory::page_sizes(context.devices[device])
    }
    fn reserve(context: &Context, hint: Address, size: usize) -> Result<Address> {
        context.reserve(hint, size)
    }
    fn unreserve(context: &Context, address: Address, size: usize) -> Result {
        context.unreserve(address, size)
    }
    fn create_physical(
        context: &Context,
        device: usize,
        size: usize,
        shareable: bool,
    ) -> Result<PhysicalMemory> {
        PhysicalMemory::new(context.devices[device], size, shareable)
    }
    fn map_physical(
        _: &Context,
        address: Address,
        size: usize,
        memory: &PhysicalMemory,
        offset: usize,
    ) -> Result {
        memory.map(address, size, offset)
    }
    fn unmap_physical(context: &Context, address: Address, size: usize) -> Result {
        context.unmap(address, size)
    }
    fn set_access(
        context: &Context,
        address: Address,
        size: usize,
        access: ur_virtual_mem_access_flags_t,
    ) -> Result {
        context.set_access(address, size, access)
    }

    fn export_physical(memory: &PhysicalMemory) -> Result<OwnedFd> {
        memory.export()
    }
    fn import_physical(
        context: &Context,
        device: usize,
        file: OwnedFd,
        _size: usize,
    ) -> Result<PhysicalMemory> {
        PhysicalMemory::import(context.devices[device], &file)
    }
    fn map_external(
        context: &Context,
        device: usize,
        file: OwnedFd,
        size: usize,
    ) -> Result<Box<dyn MappedMemory>> {
        Ok(Box::new(sharing::ExternalMemory::map(context.devices[device], file, size)?))
    }
    fn share_memory(context: &Context, region: Region) -> Result<Vec<u8>> {
        sharing::share_memory(context, region)
    }
    fn open_shared_memory(
        context: &Context,
        device: usize,
        token: &[u8],
        _size: usize,
    ) -> Result<Address> {
        sharing::open_memory(context.devices[device], token)
    }
    fn close_shared_memory(context: &Context, address: Address, _size: usize) -> Result {
        sharing::close_memory(context, address)
    }
    fn create_shared_event(context: &Context, device: usize) -> Result<(Event, Vec<u8>)> {
        sharing::create_event(context.devices[device])
    }
    fn open_shared_event(context: &Context, token: &[u8]) -> Result<Event> {
        sharing::open_event(context.any_device(), token)
    }
    fn signal_shared_event(queue: &Queue, event: &Event) -> Result {
        sharing::signal_event(queue, event)
    }
}
