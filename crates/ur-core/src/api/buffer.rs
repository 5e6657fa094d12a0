//! Buffers and their mapping.

use super::prelude::*;
use crate::event::{Signal, with_waits};
use crate::memory::{Buffer, Content, Mapping, Mem};
use crate::queue::in_native_command;
use crate::work::End;

type OutMem = Out<ur_mem_handle_t>;

fn export<B: Backend>(context: &Object<Context<B>>, buffer: Buffer<B>, out: OutMem) -> Result {
    out.create(Mem { content: Content::Buffer(buffer), context: context.share() })
}

pub fn mem_buffer_create<B: Backend>(
    context: &Object<Context<B>>,
    flags: ur_mem_flags_t,
    size: usize,
    properties: Chained<ur_buffer_properties_t>,
    out: OutMem,
) -> Result {
    export(context, Buffer::create(context, flags, size, properties.head().pHost as Address)?, out)
}

counted!(Mem, mem_retain, mem_release);

pub fn mem_buffer_partition<B: Backend>(
    mem: &Object<Mem<B>>,
    flags: ur_mem_flags_t,
    _: ur_buffer_create_type_t,
    region: &ur_buffer_region_t,
    out: OutMem,
) -> Result {
    export(&mem.context, mem.buffer()?.part(flags, region.origin, region.size)?, out)
}

pub fn mem_get_info<B: Backend>(mem: &Object<Mem<B>>, key: ur_mem_info_t, out: InfoOut) -> Result {
    match key {
        UR_MEM_INFO_SIZE => out.answer(match &mem.content {
            Content::Buffer(buffer) => buffer.size,
            Content::Image(image) => image.shape.pitch.slice * image.shape.extent[2],
        }),
        UR_MEM_INFO_CONTEXT => out.answer(mem.context.info()),
        UR_MEM_INFO_REFERENCE_COUNT => out.answer(mem.references()),
        _ => unknown_key(key),
    }
}

pub fn mem_get_native_handle<B: Backend>(
    mem: &Object<Mem<B>>,
    device: Option<&Object<Device<B>>>,
    out: OutNative,
) -> Result {
    let context = &mem.context;
    disguise::refuse_export::<B>()?;
    let native = || {
        let Some(buffer) = mem.bytes() else { return B::native_image(mem.image()?.native()?) };
        let device = device.map(|device| context.index_of(device)).transpose()?;
        ensure!(
            device.is_some() || context.migration.is_none(),
            UR_RESULT_ERROR_INVALID_NULL_HANDLE,
            "the buffer has an address on each device, so hDevice must name one"
        );
        let device = device.unwrap_or(0);
        // A native command has declared its buffers, so they are on their way already.
        if context.migration.is_some() && !in_native_command() {
            let claim = Work::Native(Arc::new(|_| ()), vec![mem.share()]);
            let lane = context.own_lane(device)?;
            B::wait(&*crate::memory::with_moves(context, lane, &claim, &[], |waits| {
                lane.submit_for_event(&Command::Nothing, waits, Want::Event)
            })?)?;
        }
        match buffer.place(device, 0)? {
            Place::Pointer(address, _) => Ok(address),
            Place::Buffer(native, _) => B::native_buffer(native),
        }
    };
    out.set(native()?)
}

pub fn mem_buffer_create_with_native_handle<B: Backend>(
    native: ur_native_handle_t,
    context: &Object<Context<B>>,
    owned: Owned,
    out: OutMem,
) -> Result {
    export(context, Buffer::import(context, owned.import(native)?)?, out)
}

pub fn enqueue_mem_buffer_map<B: Backend>(
    queue: &Object<Queue<B>>,
    mem: &Object<Mem<B>>,
    blocking: bool,
    flags: ur_map_flags_t,
    offset: usize,
    size: usize,
    waits: Waits<B>,
    out: OutEvent,
    mapped: OutAddress,
) -> Result {
    const COMMAND: ur_command_t = UR_COMMAND_MEM_BUFFER_MAP;
    queue.context.owns(&mem.context, "buffer")?;
    queue.refuse_capture("mapping a buffer")?;
    let buffer = mem.buffer()?;
    let bytes = buffer.bytes(offset, size)?;
    ensure!(size > 0, UR_RESULT_ERROR_INVALID_SIZE, "there are no bytes to map");
    let writes = flags != UR_MAP_FLAG_READ;
    let mapping = if let Some(native) = buffer.native() {
        let (address, event) = with_waits(waits.iter().copied(), |waits| {
            queue.lane.counted(|queue| B::map_buffer(queue, native, flags, bytes.clone(), waits))
        })?;
        if blocking {
            B::wait(&event)?;
        }
        queue.hand_over(COMMAND, Some(Signal::Own(event)), queue.want(&out), out)?;
        Mapping { address, space: Space::Unknown, bytes, writes }
    } else {
        let (address, space) = buffer.host_view(&bytes)?;
        let work =
            if B::BUFFERS == BufferModel::Unified || flags == UR_MAP_FLAG_WRITE_INVALIDATE_REGION {
                Work::Nothing
            } else {
                Work::Copy {
                    to: End::Pointer(address, space),
                    from: End::Buffer(Cow::Borrowed(mem), bytes.clone()),
                    size,
                }
            };
        let mapping = Mapping { address, space, bytes, writes };
        queue
            .transfer(COMMAND, &work, blocking, waits, out)
            .inspect_err(|_| buffer.end_mapping(&mapping))?;
        mapping
    };
    let address = mapping.address;
    buffer.mappings.lock().entry(address).or_default().push(mapping);
    mapped.address(address)
}

pub fn enqueue_mem_unmap<B: Backend>(
    queue: &Object<Queue<B>>,
    mem: &Object<Mem<B>>,
    address: Address,
    waits: Waits<B>,
    out: OutEvent,
) -> Result {
    queue.context.owns(&mem.context, "buffer")?;
    queue.refuse_capture("unmapping a buffer")?;
    let buffer = mem.buffer()?;
    let mut mappings = buffer.mappings.lock();
    let Some(mapping) = mappings.get(&address).and_then(|same| same.last()) else {
        bail!(UR_RESULT_ERROR_INVALID_VALUE, "{address:#x} is not a mapping of this buffer");
    };
    let Mapping { space, ref bytes, writes, .. } = *mapping;
    if let Some(native) = buffer.native() {
        let event = with_waits(waits.iter().copied(), |waits| {
            queue.lane.counted(|queue| B::unmap_buffer(queue, native, address, waits))
        })?;
        queue.hand_over(UR_COMMAND_MEM_UNMAP, Some(Signal::Own(event)), queue.want(&out), out)?;
    } else if writes && B::BUFFERS == BufferModel::PerDevice {
        let (to, from) =
            (End::Buffer(Cow::Borrowed(mem), bytes.clone()), End::Pointer(address, space));
        queue.enqueue(
            UR_COMMAND_MEM_UNMAP,
            &Work::Copy { to, from, size: bytes.len() },
            waits,
            out,
        )?;
    } else {
        queue.enqueue(UR_COMMAND_MEM_UNMAP, &Work::Nothing, waits, out)?;
    }
    buffer.end_mapping(mapping);
    let same = mappings.entry(address).or_default();
    same.pop();
    if same.is_empty() {
        mappings.remove(&address);
    }
    Ok(())
}
