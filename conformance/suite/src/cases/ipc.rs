//! Sharing memory and events with other processes.

use std::os::fd::{FromRawFd, OwnedFd};

use super::host::{reusable, signal};
use super::prelude::*;
use super::virtual_memory::{mapped, page_size, physical};
use crate::process::Job;

tests![memory, stale_and_damaged_handles_are_refused, physical_memory, event, exported_memory];

/// The address of a handle's bytes, and a copy of them.
fn export(
    get: impl FnOnce(*mut Address, *mut usize) -> ur::Result<()>,
) -> ur::Result<(Address, Vec<u8>)> {
    let mut size = 0;
    let handle = out(|handle| get(handle, &mut size))?;
    Ok((handle, peek(handle, size)))
}

fn export_memory(t: &Fixture, memory: &ur::Usm) -> Outcome<(Address, Vec<u8>)> {
    t.needs(UR_DEVICE_INFO_IPC_MEMORY_SUPPORT_EXP)?;
    Ok(export(|handle, size| t.urIPCGetMemHandleExp(&t.context, memory, handle, size))?)
}

fn open_memory(t: &Fixture, bytes: &[u8]) -> ur::Result<Address> {
    out(|address| {
        t.urIPCOpenMemHandleExp(&t.context, &t.device, source(bytes), bytes.len(), address)
    })
}

/// The importer's side of an exchange: it finds 1 and 2, and leaves 3 in place of the 2.
fn reply(t: &Fixture, address: Address) -> Outcome {
    assert_eq!(t.load::<u32>(address, 2)?, [1, 2]);
    Ok(t.store(address.wrapping_byte_add(4), &[3u32])?)
}

fn memory(t: &Fixture) -> Outcome {
    let (neighbour, memory) = (t.on_device(&[9u32; 2])?, t.on_device(&[1u32, 2])?);
    let (handle, bytes) = export_memory(t, &memory)?;
    t.child().argument(bytes).run(|job: &Job| {
        let t = job.fixture()?;
        let address = open_memory(&t, job.argument())?;
        reply(&t, address)?;
        t.urIPCCloseMemHandleExp(&t.context, address)?;
        t.urIPCCloseMemHandleExp(&t.context, address).fails();
        Ok(())
    })?;
    assert_eq!([t.words(&memory)?, t.words(&neighbour)?], [[1, 3], [9, 9]]);
    Ok(t.urIPCPutMemHandleExp(&t.context, handle)?)
}

fn stale_and_damaged_handles_are_refused(t: &Fixture) -> Outcome {
    let refuse = |job: &Job| {
        open_memory(&job.fixture()?, job.argument()).fails();
        Ok(())
    };
    let memory = t.on_device(&[1u32])?;
    let (handle, bytes) = export_memory(t, &memory)?;
    open_memory(t, &bytes[..bytes.len() - 1]).fails();
    open_memory(t, &noise(0, bytes.len())).fails();
    t.urIPCPutMemHandleExp(&t.context, handle)?;
    drop(memory);
    t.child().argument(bytes).run(refuse).map(drop)
}

fn physical_memory(t: &Fixture) -> Outcome {
    t.needs(UR_DEVICE_INFO_IPC_PHYSICAL_MEMORY_SUPPORT_EXP)?;
    let get = |memory: &ur::PhysicalMem| {
        export(|handle, size| t.urIPCGetPhysMemHandleExp(&t.context, memory, handle, size))
    };
    get(&physical(t, 0)?).fails();
    let memory = physical(t, UR_PHYSICAL_MEM_FLAG_ENABLE_IPC)?;
    let (handle, bytes) = get(&memory)?;
    mapped(t, &[memory.raw()], |start| {
        t.store(start, &[1u32, 2])?;
        t.child().argument(bytes).run(|job: &Job| {
            let (t, bytes) = (job.fixture()?, job.argument());
            let memory = out(|memory| {
                t.urIPCOpenPhysMemHandleExp(
                    &t.context,
                    &t.device,
                    source(bytes),
                    bytes.len(),
                    memory,
                )
            })?;
            mapped(&t, &[memory], |start| reply(&t, start))?;
            Ok(t.urIPCClosePhysMemHandleExp(&t.context, memory)?)
        })?;
        assert_eq!(t.load::<u32>(start, 2)?, [1, 3]);
        Ok(())
    })?;
    Ok(t.urIPCPutPhysMemHandleExp(&t.context, handle)?)
}

fn event(t: &Fixture) -> Outcome {
    t.needs(UR_DEVICE_INFO_IPC_EVENT_SUPPORT_EXP)?;
    let get = |event: &Event| export(|handle, size| t.urIPCGetEventHandleExp(event, handle, size));
    get(&reusable(t, 0)?).fails();
    let (event, memory) = (reusable(t, UR_EXP_EVENT_FLAG_IPC_EXP)?, t.on_device(&[0u32; 2])?);
    let ((event_handle, event_bytes), (memory_handle, memory_bytes)) =
        (get(&event)?, export_memory(t, &memory)?);
    // The write comes long after the other process has started.
    (0..40).try_for_each(|_| t.delay_into(&t.queue, null_mut()))?;
    t.submit(&t.queue, Command::Fill(memory.ptr(), &[1, 0, 0, 0, 2, 0, 0, 0], 8))?;
    signal(t, &t.queue, &event)?;
    t.urQueueFlush(&t.queue)?;
    t.child().argument(serde_json::to_vec(&[event_bytes, memory_bytes])?).run(|job: &Job| {
        let (t, [event, memory]): (_, [Vec<u8>; 2]) =
            (job.fixture()?, serde_json::from_slice(job.argument())?);
        let event = t.create(|opened| {
            t.urIPCOpenEventHandleExp(&t.context, source(&event[..]), event.len(), opened)
        })?;
        let address = open_memory(&t, &memory)?;
        t.enqueue(&t.queue, Command::Barrier, &[&event])?;
        reply(&t, address)?;
        Ok(t.urIPCCloseMemHandleExp(&t.context, address)?)
    })?;
    assert_eq!(t.words(&memory)?, [1, 3]);
    t.urIPCPutMemHandleExp(&t.context, memory_handle)?;
    Ok(t.urIPCPutEventHandleExp(&t.context, event_handle)?)
}

fn exported_memory(t: &Fixture) -> Outcome {
    t.needs(UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP)?;
    let (context, device, kind) = (&t.context, &t.device, UR_EXP_EXTERNAL_MEM_TYPE_OPAQUE_FD);
    let size = if_available(page_size(t))?.unwrap_or(4096);
    let address =
        out(|at| t.urMemoryExportAllocExportableMemoryExp(context, device, 0, size, kind, at))?;
    t.store(address, &[1u32, 2])?;
    let export = |at: Address| {
        out(|file: *mut i32| {
            t.urMemoryExportExportMemoryHandleExp(context, device, kind, at, file.cast::<c_void>())
        })
    };
    // SAFETY: the descriptor is new, and the caller's to close.
    let file = std::fs::File::from(unsafe { OwnedFd::from_raw_fd(export(address)?) });
    file.metadata()?;
    if t.backend == UR_BACKEND_NATIVE_CPU {
        std::os::unix::fs::FileExt::write_all_at(&file, &3u32.to_le_bytes(), 4)?;
        assert_eq!(t.load::<u32>(address, 2)?, [1, 3]);
    }
    export(t.on_device(&[0u8])?.ptr()).fails();
    Ok(t.urMemoryExportFreeExportableMemoryExp(context, device, address)?)
}
