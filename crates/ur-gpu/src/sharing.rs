//! Allocations and events that are shared with other processes and other APIs.

use std::collections::BTreeMap;
use std::os::fd::{AsRawFd, OwnedFd};
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use ur_abi::*;
use ur_core::backend::{Address, MappedMemory, Region, Space};
use ur_core::{Error, Result, bail, error};

use crate::context::Context;
use crate::device::Device;
use crate::driver::{External, ExternalDescription, ExternalRange, IpcHandle, api, flag, out};
use crate::queue::{Event, NativeEvent, Queue};

/// By handle, since a driver refuses to open one in the process that made it.
static OWN_EVENTS: Mutex<BTreeMap<[u8; 64], Weak<NativeEvent>>> = Mutex::new(BTreeMap::new());

fn handle_in(token: &[u8]) -> Result<IpcHandle> {
    let bytes = token.try_into();
    bytes
        .map(IpcHandle)
        .map_err(|_| error!(UR_RESULT_ERROR_INVALID_VALUE, "the IPC handle is not a GPU's"))
}

pub fn share_memory(context: &Context, region: Region) -> Result<Vec<u8>> {
    let Space::Device(device) = region.space else {
        return Err(Error::unsupported("sharing host or shared memory between processes"));
    };
    let handle = context.devices[device]
        .with(|| out(|handle| api().ipc_share_memory(handle, region.base)))?;
    Ok(handle.0.into())
}

pub fn open_memory(device: &Device, token: &[u8]) -> Result<Address> {
    let handle = handle_in(token)?;
    device
        .with(|| out(|address| api().ipc_open_memory(address, handle, flag::IPC_LAZY_PEER_ACCESS)))
}

pub fn close_memory(context: &Context, address: Address) -> Result {
    // SAFETY: core passes what `open_memory` returned, once no command uses it.
    let close = || unsafe { api().ipc_close_memory(address) };
    // Only the context that opened it can close it.
    let in_use = context.devices.iter().filter(|device| device.is_in_use());
    let mut outcome =
        Err(error!(UR_RESULT_ERROR_INVALID_VALUE, "the context has not opened this memory"));
    for device in in_use {
        outcome = outcome.or_else(|_| device.with(close));
    }
    outcome
}

pub fn create_event(device: &'static Device) -> Result<(Event, Vec<u8>)> {
    device.with(|| {
        let flags = flag::EVENT_DISABLE_TIMING | flag::EVENT_INTERPROCESS;
        let event = NativeEvent {
            device,
            handle: out(|event| api().event_create(event, flags))?,
            is_owned: true,
        };
        let token = out(|token| api().ipc_share_event(token, event.handle))?;
        let (event, mut own) = (Arc::new(event), OWN_EVENTS.lock());
        if own.len().is_power_of_two() {
            own.retain(|_, event| event.strong_count() > 0);
        }
        own.insert(token.0, Arc::downgrade(&event));
        Ok((Event::Native(event), token.0.into()))
    })
}

pub fn open_event(device: &'static Device, token: &[u8]) -> Result<Event> {
    let token = handle_in(token)?;
    if let Some(own) = OWN_EVENTS.lock().get(&token.0).and_then(Weak::upgrade) {
        return Ok(Event::Native(own));
    }
    let handle = device.with(|| out(|event| api().ipc_open_event(event, token)))?;
    Ok(Event::Native(Arc::new(NativeEvent { device, handle, is_owned: true })))
}

pub fn signal_event(queue: &Queue, event: &Event) -> Result {
    let Event::Native(event) = event else {
        bail!(UR_RESULT_ERROR_INVALID_EVENT, "the event is not shared between processes");
    };
    queue.after_all(&|stream| api().event_record(event.handle, stream))
}

/// Memory that another API, such as Vulkan, has exported.
pub struct ExternalMemory {
    device: &'static Device,
    handle: External,
    address: Option<Address>,
}

impl ExternalMemory {
    pub fn map(device: &'static Device, file: OwnedFd, size: usize) -> Result<Self> {
        let (kind, size) = (flag::EXTERNAL_FILE_DESCRIPTOR, size as u64);
        let description = ExternalDescription {
            kind,
            handle: [file.as_raw_fd() as usize, 0],
            size,
            ..Default::default()
        };
        device.with(|| {
            let handle = out(|memory| api().external_import(memory, &description))?;
            // The driver has taken the file over.
            std::mem::forget(file);
            let (mut memory, range) = (
                Self { device, handle, address: None },
                ExternalRange { size, ..Default::default() },
            );
            memory.address = Some(out(|address| api().external_map(address, handle, &range))?);
            Ok(memory)
        })
    }
}

impl MappedMemory for ExternalMemory {
    fn address(&self) -> Address {
        self.address.unwrap_or_default()
    }
}

impl Drop for ExternalMemory {
    fn drop(&mut self) {
        let Self { handle, address, .. } = *self;
        // SAFETY: both are ours, and by then no command uses them.
        self.device.retire(move || unsafe {
            address
                .map_or(Ok(()), |address| api().free_device(address))
                .and(api().external_destroy(handle))
        });
    }
}
