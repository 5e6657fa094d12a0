//! Connects core's calls to the objects of this crate.

use crate::context::Context;
use crate::device::Device;
use crate::driver::{Object, Raw};
use crate::event::Event;
use crate::graph::Graph;
use crate::kernel::{Kernel, PerDevice};
use crate::memory::{Memory, Sampler};
use crate::platform::{self, Platform};
use crate::program::Module;
use crate::queue::Queue;
use std::ffi::CStr;
use std::sync::Arc;
use ur_abi::*;
use ur_core::backend::*;
use ur_core::{Info, Result, ensure};

type Native = Result<ur_native_handle_t>;
type Mem = Object<Memory>;

pub struct OpenCl;

impl Backend for OpenCl {
    const KIND: ur_backend_t = UR_BACKEND_OPENCL;
    const NAME: &'static str = "opencl";
    const BUFFERS: BufferModel = BufferModel::Native;

    type Platform = Arc<Platform>;
    type Device = Device;
    type Context = Arc<Context>;
    type Queue = Queue;
    type Event = Event;
    type Module = Module;
    type Kernel = Kernel;
    type Buffer = Mem;
    type Image = Mem;
    type Sampler = Object<Sampler>;
    type Graph = Arc<Graph>;
    type PhysicalMemory = Never;

    fn discover() -> Result<Platforms<Self>> {
        platform::discover()
    }

    fn platform_info(platform: &Arc<Platform>, key: ur_platform_info_t) -> Result<Option<Info>> {
        platform.info(key)
    }

    fn device_info(device: &Device, key: ur_device_info_t) -> Result<Option<Info>> {
        device.info(key)
    }

    fn binary_targets(device: &Device) -> &[&str] {
        device.binary_targets()
    }

    fn timestamps(device: &Device) -> Result<(u64, u64)> {
        device.timestamps()
    }

    fn build_option(front_end_option: &str) -> Option<&'static CStr> {
        match front_end_option {
            "-O0" => Some(c"-cl-opt-disable"),
            "-O1" | "-O2" | "-O3" => Some(c""),
            "-foffload-fp32-prec-div" | "-foffload-fp32-prec-sqrt" => {
                Some(c"-cl-fp32-correctly-rounded-divide-sqrt")
            }
            _ => None,
        }
    }

    fn partition(device: &Device, how: &Partition) -> Result<Vec<Device>> {
        device.partition(how)
    }

    fn peer_info(device: &Device, peer: &Device, key: ur_exp_peer_info_t) -> Result<bool> {
        Ok(device.reaches(peer)
            && (key == UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT || device.is_host))
    }

    fn set_peer_access(device: &Device, peer: &Device, _: bool) -> Result {
        ensure!(
            device.reaches(peer),
            UR_RESULT_ERROR_INVALID_OPERATION,
            "the devices are no peers"
        );
        Ok(())
    }

    /// Offered only by devices that reach all host memory as it is.
    fn register_host(_: &Arc<Context>, _: Address, _: usize, _: bool) -> Result {
        Ok(())
    }

    fn unregister_host(_: &Arc<Context>, _: Address) -> Result {
        Ok(())
    }

    fn create_context(devices: &[&Device]) -> Result<Arc<Context>> {
        Context::create(devices)
    }

    fn allocate(
        context: &Arc<Context>,
        space: Space,
        size: usize,
        align: usize,
    ) -> Result<Address> {
        context.allocate(space, size, align)
    }

    fn free(context: &Arc<Context>, region: Region) {
        if let Err(error) = context.free(region.base) {
            tracing::warn!("{error}");
        }
    }

    fn foreign_region(context: &Arc<Context>, address: Address) -> Option<Region> {
        context.foreign_region(address)
    }

    fn create_queue(
        context: &Arc<Context>,
        device: usize,
        flags: ur_queue_flags_t,
    ) -> Result<Queue> {
        Queue::create(context, device, flags)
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

    fn status(event: &Event) -> Result<ur_event_status_t> {
        event.status()
    }

    fn event_time(event: &Event, which: ur_profiling_info_t) -> Result<u64> {
        event.time(which)
    }

    fn on_completion(event: &Event, notify: Box<dyn FnOnce() + Send>) -> Result {
        event.object().on_end(|_| notify())
    }

    fn check_binary(context: &Arc<Context>, device: usize, binary: &[u8]) -> Result {
        Module::check_binary(context, device, binary)
    }

    fn build(
        context: &Arc<Context>,
        device: usize,
        source: Source,
        stage: Stage,
        options: &str,
        log: &mut String,
    ) -> Result<Module> {
        Module::build(context, device, source, stage, options, log)
    }

    fn link(
        context: &Arc<Context>,
        device: usize,
        modules: &[&Module],
        stage: Stage,
        options: &str,
        log: &mut String,
    ) -> Result<Module> {
        Module::link(context, device, modules, stage, options, log)
    }

    fn module_binary(module: &Module) -> Result<Vec<u8>> {
        module.binary()
    }

    fn kernel_names(module: &Module) -> Result<Vec<String>> {
        module.kernel_names()
    }

    fn create_kernel(module: &Module, name: &str) -> Result<(Kernel, KernelFacts)> {
        Kernel::create(module, name)
    }

    fn kernel_resources(kernel: &Kernel) -> Result<KernelResources> {
        kernel.resources()
    }

    fn suggest_local_size(kernel: &Kernel, queue: &Queue, range: &Range) -> Result<[usize; 3]> {
        kernel.suggest_local_size(queue.object.raw(), range)
    }

    fn global_variable(module: &Module, name: &str) -> Result<Region> {
        module.global_variable(name)
    }

    fn function_pointer(module: &Module, name: &str) -> Result<Address> {
        module.function_pointer(name)
    }

    fn record_native_graph(
        context: &Arc<Context>,
        device: usize,
        add: &dyn Fn(ur_native_handle_t),
    ) -> Result<Arc<Graph>> {
        Graph::record(context, device, add).map(Arc::new)
    }

    fn queue_of_event(event: &Event) -> Option<ur_native_handle_t> {
        event.object().queue().ok().flatten()
    }

    fn program_of_kernel(kernel: ur_native_handle_t) -> Option<ur_native_handle_t> {
        Kernel::program_of(kernel as Raw).ok()
    }

    fn native_platform(platform: &Arc<Platform>) -> Native {
        Ok(platform.handle)
    }

    fn native_device(device: &Device) -> Native {
        Ok(device.raw() as usize)
    }

    fn import_device(import: Import) -> Result<(Device, ur_native_handle_t)> {
        Device::import(import)
    }

    fn native_context(context: &Arc<Context>) -> Native {
        Ok(context.export())
    }

    fn import_context(import: Import) -> Result<(Arc<Context>, Vec<ur_native_handle_t>)> {
        Context::import(import)
    }

    fn native_queue(queue: &Queue) -> Native {
        Ok(queue.export())
    }

    fn import_queue(
        context: &Arc<Context>,
        _: Option<usize>,
        import: Import,
    ) -> Result<(Queue, usize, ur_queue_flags_t)> {
        Queue::import(context, import)
    }

    fn native_event(event: &Event) -> Native {
        Ok(event.object().native())
    }

    fn import_event(context: &Arc<Context>, import: Import) -> Result<Event> {
        Event::import(context, import)
    }

    fn native_module(module: &Module) -> Native {
        Ok(module.object.native())
    }

    fn import_program(
        context: &Arc<Context>,
        import: Import,
    ) -> Result<Vec<(usize, Module, Stage)>> {
        Module::import(context, import)
    }

    fn native_kernel(kernel: &Kernel) -> Native {
        Ok(kernel.export())
    }

    fn import_kernel(context: &Arc<Context>, import: Import) -> Result<(String, PerDevice)> {
        Kernel::import(context, import)
    }

    fn create_buffer(
        context: &Arc<Context>,
        flags: ur_mem_flags_t,
        size: usize,
        host: Address,
    ) -> Result<Mem> {
        Mem::buffer(context, flags, size, host)
    }

    fn create_sub_buffer(
        root: &Mem,
        flags: ur_mem_flags_t,
        offset: usize,
        size: usize,
    ) -> Result<Mem> {
        root.sub_buffer(flags, offset, size)
    }

    fn map_buffer(
        queue: &Queue,
        buffer: &Mem,
        flags: ur_map_flags_t,
        bytes: std::ops::Range<usize>,
        waits: &[&Event],
    ) -> Result<(Address, Event)> {
        queue.map(buffer, flags, bytes, waits)
    }

    fn unmap_buffer(
        queue: &Queue,
        buffer: &Mem,
        mapped: Address,
        waits: &[&Event],
    ) -> Result<Event> {
        queue.unmap(buffer, mapped, waits)
    }

    fn native_buffer(buffer: &Mem) -> Native {
        Ok(buffer.native())
    }

    fn import_buffer(context: &Arc<Context>, import: Import) -> Result<(Mem, usize)> {
        Mem::import_memory(context, import)
    }

    fn create_image(
        context: &Arc<Context>,
        flags: ur_mem_flags_t,
        shape: &ImageShape,
        host: Address,
    ) -> Result<Mem> {
        Mem::image(context, flags, shape, host)
    }

    fn native_image(image: &Mem) -> Native {
        Ok(image.native())
    }

    fn import_image(context: &Arc<Context>, import: Import) -> Result<Mem> {
        Mem::import_memory(context, import).map(|(image, _)| image)
    }

    fn create_sampler(
        context: &Arc<Context>,
        description: &ur_sampler_desc_t,
    ) -> Result<Object<Sampler>> {
        Object::sampler(context, description)
    }

    fn native_sampler(sampler: &Object<Sampler>) -> Native {
        Ok(sampler.native())
    }

    fn import_sampler(
        context: &Arc<Context>,
        import: Import,
    ) -> Result<(Object<Sampler>, ur_sampler_desc_t)> {
        Object::import_sampler(context, import)
    }
}
