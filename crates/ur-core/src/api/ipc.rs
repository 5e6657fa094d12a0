//! Sharing memory and events between processes.

use super::prelude::*;
use crate::event::State;
use crate::ipc::{Envelope, Subject};
use crate::memory::{Allocation, PhysicalMemory};

fn give((address, size): (Address, usize), out: OutAddress, size_out: Out<usize>) -> Result {
    size_out.put(size);
    out.address(address)
}

fn read<B: Backend>(subject: Subject, handle: Unsized, size: usize) -> Result<Envelope> {
    // SAFETY: the size is the one that came with the handle.
    Envelope::decode::<B>(subject, unsafe { handle.bytes(size)? })
}

pub fn ipc_get_mem_handle_exp<B: Backend>(
    context: &Object<Context<B>>,
    address: Address,
    out: OutAddress,
    size: Out<usize>,
) -> Result {
    context.require(UR_DEVICE_INFO_IPC_MEMORY_SUPPORT_EXP)?;
    let Some(Allocation { region, pooled: Some((slab, _)) }) = context.allocation(address) else {
        bail!(
            UR_RESULT_ERROR_INVALID_VALUE,
            "{address:#x} is not in a USM allocation of this context"
        );
    };
    let token = B::share_memory(&context.inner, slab)?;
    context.mark_shared(slab);
    let part = (address - slab.base, region.base + region.size - address);
    let envelope = Envelope::new((slab.base, slab.size), part, token);
    give(
        context.sharing.lock().offer::<B>(Subject::Memory, envelope, Some(region.base), None)?,
        out,
        size,
    )
}

pub fn ipc_put_mem_handle_exp<B: Backend>(context: &Object<Context<B>>, handle: Address) -> Result {
    context.require(UR_DEVICE_INFO_IPC_MEMORY_SUPPORT_EXP)?;
    context.sharing.lock().withdraw(handle)
}

pub fn ipc_open_mem_handle_exp<B: Backend>(
    context: &Object<Context<B>>,
    device: &Object<Device<B>>,
    handle: Unsized,
    size: usize,
    out: OutAddress,
) -> Result {
    device.require(UR_DEVICE_INFO_IPC_MEMORY_SUPPORT_EXP)?;
    let (device, envelope) = (context.index_of(device)?, read::<B>(Subject::Memory, handle, size)?);
    let (address, opened) = context.sharing.lock().open::<B>(&context.inner, device, envelope)?;
    if let Some(region) = opened {
        context
            .address_space
            .lock()
            .unpooled
            .insert(region.base..region.base + region.size, region);
    }
    out.address(address)
}

pub fn ipc_close_mem_handle_exp<B: Backend>(
    context: &Object<Context<B>>,
    address: Address,
) -> Result {
    context.require(UR_DEVICE_INFO_IPC_MEMORY_SUPPORT_EXP)?;
    context.lanes.drain();
    let mut sharing = context.sharing.lock();
    let Some((base, size)) = sharing.close(address)? else { return Ok(()) };
    context.address_space.lock().unpooled.remove(base..base + size);
    B::close_shared_memory(&context.inner, base, size)
}

pub fn ipc_get_phys_mem_handle_exp<B: Backend>(
    context: &Object<Context<B>>,
    memory: &Object<PhysicalMemory<B>>,
    out: OutAddress,
    size: Out<usize>,
) -> Result {
    context.require(UR_DEVICE_INFO_IPC_PHYSICAL_MEMORY_SUPPORT_EXP)?;
    ensure!(
        memory.flags & UR_PHYSICAL_MEM_FLAG_ENABLE_IPC != 0,
        UR_RESULT_ERROR_INVALID_ARGUMENT,
        "the memory was created without UR_PHYSICAL_MEM_FLAG_ENABLE_IPC"
    );
    let (envelope, file) = (
        Envelope::new((0, memory.size), (0, memory.size), Vec::new()),
        B::export_physical(&memory.inner)?,
    );
    give(
        context.sharing.lock().offer::<B>(Subject::PhysicalMemory, envelope, None, Some(file))?,
        out,
        size,
    )
}

pub fn ipc_put_phys_mem_handle_exp<B: Backend>(
    context: &Object<Context<B>>,
    handle: Address,
) -> Result {
    context.require(UR_DEVICE_INFO_IPC_PHYSICAL_MEMORY_SUPPORT_EXP)?;
    context.sharing.lock().withdraw(handle)
}

pub fn ipc_open_phys_mem_handle_exp<B: Backend>(
    context: &Object<Context<B>>,
    device: &Object<Device<B>>,
    handle: Unsized,
    size: usize,
    out: Out<ur_physical_mem_handle_t>,
) -> Result {
    device.require(UR_DEVICE_INFO_IPC_PHYSICAL_MEMORY_SUPPORT_EXP)?;
    let (device, envelope) =
        (context.index_of(device)?, read::<B>(Subject::PhysicalMemory, handle, size)?);
    let (size, flags) = (envelope.part.1, UR_PHYSICAL_MEM_FLAG_ENABLE_IPC);
    let inner = Arc::new(B::import_physical(&context.inner, device, envelope.fetch_file()?, size)?);
    out.create(PhysicalMemory { inner, device, size, flags, context: context.share() })
}

pub fn ipc_close_phys_mem_handle_exp<B: Backend>(
    _: &Object<Context<B>>,
    memory: Released<PhysicalMemory<B>>,
) -> Result {
    memory.finish()
}

pub fn ipc_get_event_handle_exp<B: Backend>(
    event: &Object<Event<B>>,
    out: OutAddress,
    size: Out<usize>,
) -> Result {
    event.context().require(UR_DEVICE_INFO_IPC_EVENT_SUPPORT_EXP)?;
    let State::Shared { token: Some(token), .. } = &event.state else {
        bail!(
            UR_RESULT_ERROR_INVALID_EVENT,
            "the event was not created here with UR_EXP_EVENT_FLAG_IPC_EXP"
        );
    };
    let envelope = Envelope::new((0, 0), (0, 0), token.clone());
    give(
        event.context().sharing.lock().offer::<B>(Subject::Event, envelope, None, None)?,
        out,
        size,
    )
}

pub fn ipc_put_event_handle_exp<B: Backend>(
    context: &Object<Context<B>>,
    handle: Address,
) -> Result {
    context.require(UR_DEVICE_INFO_IPC_EVENT_SUPPORT_EXP)?;
    context.sharing.lock().withdraw(handle)
}

pub fn ipc_open_event_handle_exp<B: Backend>(
    context: &Object<Context<B>>,
    handle: Unsized,
    size: usize,
    out: OutEvent,
) -> Result {
    context.require(UR_DEVICE_INFO_IPC_EVENT_SUPPORT_EXP)?;
    let event =
        B::open_shared_event(&context.inner, &read::<B>(Subject::Event, handle, size)?.token)?;
    out.set(
        Event::unqueued(context, State::Shared { event, token: None }, false).export_signallable(),
    )
}
