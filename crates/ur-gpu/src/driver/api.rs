//! The functions whose signature and meaning CUDA and HIP share.

use std::ffi::{c_char, c_void};
use std::os::fd::RawFd;

use ur_core::backend::Address;

use super::types::*;

crate::functions! {
    pub struct Api;

    safe fn init(flags: u32);
    safe fn version(number: &mut i32);
    safe fn error_text(code: i32, text: &mut *const c_char);

    safe fn device_count(count: &mut i32);
    unsafe fn device_name(text: *mut u8, capacity: i32, device: Ordinal);
    unsafe fn device_pci_address(text: *mut u8, capacity: i32, device: Ordinal);
    safe fn device_uuid(uuid: &mut [u8; 16], device: Ordinal);
    safe fn device_memory(bytes: &mut usize, device: Ordinal);
    safe fn device_attribute(value: &mut i32, key: i32, device: Ordinal);
    safe fn can_access_peer(can: &mut i32, device: Ordinal, peer: Ordinal);
    safe fn peer_attribute(value: &mut i32, key: u32, device: Ordinal, peer: Ordinal);

    safe fn context_retain(context: &mut Context, device: Ordinal);
    unsafe fn context_release(device: Ordinal);
    safe fn context_get(context: &mut Context);
    safe fn context_set(context: Context);
    safe fn context_device(device: &mut Ordinal);
    safe fn context_synchronize();

    safe fn priority_range(least: &mut i32, greatest: &mut i32);
    safe fn stream_create(stream: &mut Stream, flags: u32, priority: i32);
    unsafe fn stream_destroy(stream: Stream);
    safe fn stream_flags(stream: Stream, flags: &mut u32);
    safe fn stream_query(stream: Stream);
    safe fn stream_synchronize(stream: Stream);
    safe fn stream_wait(stream: Stream, event: Event, flags: u32);

    safe fn event_create(event: &mut Event, flags: u32);
    unsafe fn event_destroy(event: Event);
    safe fn event_record(event: Event, stream: Stream);
    safe fn event_query(event: Event);
    safe fn event_synchronize(event: Event);
    safe fn event_elapsed(milliseconds: &mut f32, start: Event, end: Event);

    safe fn memory_info(free: &mut usize, total: &mut usize);
    safe fn allocate_device(address: &mut Address, size: usize);
    safe fn allocate_managed(address: &mut Address, size: usize, flags: u32);
    safe fn allocate_host(address: &mut Address, size: usize, flags: u32);
    unsafe fn free_device(address: Address);
    unsafe fn free_host(address: Address);
    safe fn register_host(address: Address, size: usize, flags: u32);
    safe fn unregister_host(address: Address);
    safe fn address_range(base: &mut Address, size: &mut usize, address: Address);
    safe fn prefetch(address: Address, size: usize, device: Ordinal, stream: Stream);
    safe fn advise(address: Address, size: usize, advice: Advice, device: Ordinal);
    unsafe fn set_8(to: Address, value: u8, count: usize, stream: Stream);
    unsafe fn set_32(to: Address, value: u32, count: usize, stream: Stream);

    unsafe fn module_unload(module: Module);
    unsafe fn module_function(function: &mut Function, module: Module, name: *const c_char);
    unsafe fn module_global(address: &mut Address, size: &mut usize, module: Module, name: *const c_char);
    safe fn function_attribute(value: &mut i32, key: FunctionAttribute, function: Function);
    safe fn occupancy(blocks: &mut i32, function: Function, threads: i32, shared_bytes: usize);
    unsafe fn launch(
        function: Function, grid_x: u32, grid_y: u32, grid_z: u32,
        block_x: u32, block_y: u32, block_z: u32, shared_bytes: u32,
        stream: Stream, arguments: *const *const u8, extra: *const c_void,
    );
    unsafe fn launch_cooperative(
        function: Function, grid_x: u32, grid_y: u32, grid_z: u32,
        block_x: u32, block_y: u32, block_z: u32, shared_bytes: u32,
        stream: Stream, arguments: *const *const u8,
    );

    safe fn capture_begin(stream: Stream, mode: u32);
    safe fn capture_end(stream: Stream, graph: &mut Graph);
    safe fn capture_info(
        stream: Stream, status: &mut u32, id: &mut u64, graph: &mut Graph,
        last: &mut *const GraphNode, count: &mut usize,
    );
    unsafe fn capture_follow(stream: Stream, nodes: *const GraphNode, count: usize, flags: u32);
    safe fn graph_create(graph: &mut Graph, flags: u32);
    unsafe fn graph_destroy(graph: Graph);
    unsafe fn graph_nodes(graph: Graph, nodes: *mut GraphNode, count: &mut usize);
    unsafe fn graph_add_child(
        node: &mut GraphNode, graph: Graph, after: *const GraphNode, count: usize, child: Graph,
    );
    safe fn graph_instantiate(executable: &mut GraphExec, graph: Graph, flags: u64);
    unsafe fn graph_exec_destroy(executable: GraphExec);
    unsafe fn graph_launch(executable: GraphExec, stream: Stream);

    safe fn mem_granularity(size: &mut usize, properties: &AllocationProperties, which: u32);
    safe fn mem_reserve(address: &mut Address, size: usize, align: usize, hint: Address, flags: u64);
    unsafe fn mem_unreserve(address: Address, size: usize);
    safe fn mem_create(memory: &mut Physical, size: usize, properties: &AllocationProperties, flags: u64);
    unsafe fn mem_release(memory: Physical);
    safe fn mem_map(address: Address, size: usize, offset: usize, memory: Physical, flags: u64);
    unsafe fn mem_unmap(address: Address, size: usize);
    unsafe fn mem_set_access(address: Address, size: usize, access: *const Access, count: usize);
    safe fn mem_export(file: &mut RawFd, memory: Physical, kind: u32, flags: u64);
    unsafe fn mem_import(memory: &mut Physical, handle: *const c_void, kind: u32);

    safe fn external_import(memory: &mut External, description: &ExternalDescription);
    safe fn external_map(address: &mut Address, memory: External, range: &ExternalRange);
    unsafe fn external_destroy(memory: External);

    safe fn ipc_share_memory(handle: &mut IpcHandle, address: Address);
    safe fn ipc_open_memory(address: &mut Address, handle: IpcHandle, flags: u32);
    unsafe fn ipc_close_memory(address: Address);
    safe fn ipc_share_event(handle: &mut IpcHandle, event: Event);
    safe fn ipc_open_event(event: &mut Event, handle: IpcHandle);
}
