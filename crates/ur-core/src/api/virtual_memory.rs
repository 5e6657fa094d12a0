//! Virtual and physical memory, and the exportable memory that is built of them.

use super::prelude::*;
use crate::memory::PhysicalMemory;
use std::os::fd::IntoRawFd;

/// The smallest and the recommended size of a mapping, on `device` or on all.
fn page_sizes<B: Backend>(context: &Context<B>, device: Option<usize>) -> Result<(usize, usize)> {
    context.require(UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT)?;
    let mut devices = device.map_or(0..context.devices.len(), |device| device..device + 1);
    devices.try_fold((1, 1), |(least, best), device| {
        B::page_sizes(&context.inner, device).map(|sizes| (sizes.0.max(least), sizes.1.max(best)))
    })
}

fn check_pages<B: Backend>(
    context: &Context<B>,
    device: Option<usize>,
    size: usize,
    starts: &[usize],
) -> Result {
    let (page, _) = page_sizes(context, device)?;
    ensure!(
        size > 0 && size.is_multiple_of(page),
        UR_RESULT_ERROR_INVALID_SIZE,
        "{size} bytes are not a positive multiple of the granularity, {page}"
    );
    ensure!(
        starts.iter().all(|start| start.is_multiple_of(page)),
        UR_RESULT_ERROR_INVALID_VALUE,
        "an address or offset is not a multiple of the granularity, {page}"
    );
    Ok(())
}

pub fn virtual_mem_granularity_get_info<B: Backend>(
    context: &Object<Context<B>>,
    device: Option<&Object<Device<B>>>,
    _size: usize,
    key: ur_virtual_mem_granularity_info_t,
    out: InfoOut,
) -> Result {
    let (least, best) =
        page_sizes(context, device.map(|device| context.index_of(device)).transpose()?)?;
    out.answer(if key == UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM { least } else { best })
}

pub fn virtual_mem_reserve<B: Backend>(
    context: &Object<Context<B>>,
    hint: Address,
    size: usize,
    out: OutAddress,
) -> Result {
    check_pages(context, None, size, &[])?;
    let (page, _) = page_sizes(context, None)?;
    out.address(context.address_space.lock().reserve(&context.inner, hint - hint % page, size)?)
}

pub fn virtual_mem_free<B: Backend>(
    context: &Object<Context<B>>,
    address: Address,
    size: usize,
) -> Result {
    context.require(UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT)?;
    context.address_space.lock().unreserve(&context.inner, address, size)
}

pub fn virtual_mem_map<B: Backend>(
    context: &Object<Context<B>>,
    base: Address,
    size: usize,
    memory: &Object<PhysicalMemory<B>>,
    offset: usize,
    access: ur_virtual_mem_access_flags_t,
) -> Result {
    context.owns(&memory.context, "physical memory")?;
    check_pages(context, Some(memory.device), size, &[base, offset])?;
    ensure!(
        offset.checked_add(size).is_some_and(|end| end <= memory.size),
        UR_RESULT_ERROR_INVALID_SIZE,
        "{size} bytes at {offset} run past the physical memory's {}",
        memory.size
    );
    let region = Region { base, size, space: Space::Device(memory.device) };
    context.address_space.lock().map(&context.inner, region, (&memory.inner, offset), access)
}

pub fn virtual_mem_unmap<B: Backend>(
    context: &Object<Context<B>>,
    address: Address,
    size: usize,
) -> Result {
    context.require(UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT)?;
    context.lanes.drain();
    context.address_space.lock().unmap(&context.inner, address, size)
}

pub fn virtual_mem_set_access<B: Backend>(
    context: &Object<Context<B>>,
    address: Address,
    size: usize,
    access: ur_virtual_mem_access_flags_t,
) -> Result {
    check_pages(context, None, size, &[address])?;
    context.address_space.lock().set_access(&context.inner, address, size, access)
}

pub fn virtual_mem_get_info<B: Backend>(
    context: &Object<Context<B>>,
    address: Address,
    _size: usize,
    _: ur_virtual_mem_info_t,
    out: InfoOut,
) -> Result {
    context.require(UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT)?;
    let access = context.address_space.lock().access(address);
    out.answer(
        access
            .ok_or_else(|| error!(UR_RESULT_ERROR_INVALID_VALUE, "{address:#x} is not mapped"))?,
    )
}

fn create_physical<B: Backend>(
    context: &Context<B>,
    device: usize,
    size: usize,
    shareable: bool,
) -> Result<Arc<B::PhysicalMemory>> {
    check_pages(context, Some(device), size, &[])?;
    let most = context.devices[device].limits()?.allocation;
    ensure!(
        size <= most,
        UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY,
        "{size} bytes are more than the limit of {most}"
    );
    context.with_room(|| B::create_physical(&context.inner, device, size, shareable)).map(Arc::new)
}

pub fn physical_mem_create<B: Backend>(
    context: &Object<Context<B>>,
    device: &Object<Device<B>>,
    size: usize,
    properties: Chained<ur_physical_mem_properties_t>,
    out: Out<ur_physical_mem_handle_t>,
) -> Result {
    let flags = properties.head().flags;
    let shareable = flags & UR_PHYSICAL_MEM_FLAG_ENABLE_IPC != 0;
    if shareable {
        device.require(UR_DEVICE_INFO_IPC_PHYSICAL_MEMORY_SUPPORT_EXP)?;
    }
    let device = context.index_of(device)?;
    let inner = create_physical(context, device, size, shareable)?;
    out.create(PhysicalMemory { inner, device, size, flags, context: context.share() })
}

counted!(PhysicalMemory, physical_mem_retain, physical_mem_release);

pub fn physical_mem_get_info<B: Backend>(
    memory: &Object<PhysicalMemory<B>>,
    key: ur_physical_mem_info_t,
    out: InfoOut,
) -> Result {
    match key {
        UR_PHYSICAL_MEM_INFO_CONTEXT => out.answer(memory.context.info()),
        UR_PHYSICAL_MEM_INFO_DEVICE => out.answer(memory.context.devices[memory.device].info()),
        UR_PHYSICAL_MEM_INFO_SIZE => out.answer(memory.size),
        UR_PHYSICAL_MEM_INFO_PROPERTIES => out.answer_record(ur_physical_mem_properties_t {
            flags: memory.flags,
            ..Default::default()
        }),
        UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT => out.answer(memory.references()),
        _ => unknown_key(key),
    }
}

fn require_export<B: Backend>(device: &Device<B>, kind: ur_exp_external_mem_type_t) -> Result {
    device.require(UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP)?;
    ensure!(
        kind == UR_EXP_EXTERNAL_MEM_TYPE_OPAQUE_FD,
        UR_RESULT_ERROR_UNSUPPORTED_FEATURE,
        "memory is exported only as an opaque file descriptor"
    );
    Ok(())
}

fn not_exportable(address: Address) -> Error {
    error!(UR_RESULT_ERROR_INVALID_VALUE, "no exportable allocation starts at {address:#x}")
}

pub fn memory_export_alloc_exportable_memory_exp<B: Backend>(
    context: &Object<Context<B>>,
    device: &Object<Device<B>>,
    align: usize,
    size: usize,
    kind: ur_exp_external_mem_type_t,
    out: OutAddress,
) -> Result {
    require_export(device, kind)?;
    let (most, device) = (device.limits()?.allocation, context.index_of(device)?);
    ensure!(
        size <= most,
        UR_RESULT_ERROR_INVALID_USM_SIZE,
        "{size} bytes are more than the limit of {most}"
    );
    ensure!(
        align <= 1 << 30,
        UR_RESULT_ERROR_UNSUPPORTED_ALIGNMENT,
        "the alignment is more than 1 GiB"
    );
    let (page, _) = page_sizes(context, Some(device))?;
    let (size, align, space) =
        (size.next_multiple_of(page), align.max(page), Space::Device(device));
    let memory = create_physical(context, device, size, true)?;
    let (inner, known) = (&context.inner, &mut *context.address_space.lock());
    let room = size + align - page;
    let reservation = Region { base: known.reserve(inner, 0, room)?, size: room, space };
    let mapping = Region { base: reservation.base.next_multiple_of(align), size, space };
    let mapped = known.map(inner, mapping, (&memory, 0), UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE);
    mapped.inspect_err(|_| _ = known.unreserve(inner, reservation.base, room))?;
    known.exportable.insert(mapping.base, (reservation, mapping));
    out.address(mapping.base)
}

pub fn memory_export_free_exportable_memory_exp<B: Backend>(
    context: &Object<Context<B>>,
    device: &Object<Device<B>>,
    address: Address,
) -> Result {
    device.require(UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP)?;
    context.lanes.drain();
    let mut known = context.address_space.lock();
    let (reservation, mapping) =
        known.exportable.remove(&address).ok_or_else(|| not_exportable(address))?;
    known.unmap(&context.inner, mapping.base, mapping.size)?;
    known.unreserve(&context.inner, reservation.base, reservation.size)
}

pub fn memory_export_export_memory_handle_exp<B: Backend>(
    context: &Object<Context<B>>,
    device: &Object<Device<B>>,
    kind: ur_exp_external_mem_type_t,
    address: Address,
    out: Address,
) -> Result {
    require_export(device, kind)?;
    ensure!(
        address != 0 && out != 0,
        UR_RESULT_ERROR_INVALID_VALUE,
        "pMem or pMemHandleRet is null"
    );
    let known = context.address_space.lock();
    let memory = known.memory_at(address).filter(|_| known.exportable.contains_key(&address));
    let file = B::export_physical(memory.ok_or_else(|| not_exportable(address))?)?;
    // SAFETY: for a file descriptor, the result is an `int`.
    unsafe { OutAddress::typed(out) }.set(file.into_raw_fd())
}
