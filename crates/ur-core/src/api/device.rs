//! Devices, sub-devices and peer access.

use super::prelude::*;
use crate::adapter::{Adapter, Platform};
use crate::device::Parent;

pub fn device_get<B: Backend>(
    platform: &Object<Platform<B>>,
    wanted: ur_device_type_t,
    devices: OutList<ur_device_handle_t>,
    count: Out<u32>,
) -> Result {
    let mut found = Vec::new();
    for (index, device) in platform.devices().iter().enumerate() {
        let matches = match wanted {
            UR_DEVICE_TYPE_ALL => true,
            UR_DEVICE_TYPE_DEFAULT => index == 0,
            _ => device.get(UR_DEVICE_INFO_TYPE)? == Some(wanted),
        };
        found.extend(matches.then(|| device.handle()));
    }
    count.put(found.len() as u32);
    devices.fill(found);
    Ok(())
}

#[inline]
pub fn device_get_info<B: Backend>(
    device: &Object<Device<B>>,
    key: ur_device_info_t,
    out: InfoOut,
) -> Result {
    if let Some(info) = device.remembered(key) {
        return out.answer_bytes(info.bytes());
    }
    match key {
        UR_DEVICE_INFO_REFERENCE_COUNT => out.answer(device.references().max(1)),
        _ => out.answer(device.query(key)?),
    }
}

/// Only sub-devices are counted.
pub fn device_retain<B: Backend>(device: &Object<Device<B>>) -> Result {
    if device.parent.is_some() {
        device.retain();
    }
    Ok(())
}

pub fn device_release<B: Backend>(device: &Object<Device<B>>) -> Result {
    if device.parent.is_some() { device.release().map(drop) } else { Ok(()) }
}

fn sub_device<B: Backend>(
    inner: B::Device,
    parent: Ref<Device<B>>,
    partition: Option<Partition>,
) -> ur_device_handle_t {
    let device =
        Device::new(inner, parent.platform.clone(), Some(Parent { device: parent, partition }));
    Adapter::get().add_sub_device(device).retain()
}

pub fn device_partition<B: Backend>(
    device: &Object<Device<B>>,
    how: Partition,
    devices: OutList<ur_device_handle_t>,
    count: Out<u32>,
) -> Result {
    let parts = B::partition(&device.inner, &how)?;
    count.put(parts.len() as u32);
    devices.fill(parts.into_iter().map(|part| sub_device(part, device.share(), Some(how.clone()))));
    Ok(())
}

pub fn device_select_binary<B: Backend>(
    device: &Object<Device<B>>,
    offered: Vec<Text>,
    out: Out<u32>,
) -> Result {
    let accepted = B::binary_targets(&device.inner);
    match accepted.iter().find_map(|target| offered.iter().position(|offer| offer == target)) {
        Some(index) => out.set(index as u32),
        None => {
            bail!(UR_RESULT_ERROR_INVALID_BINARY, "the device takes {accepted:?}, not {offered:?}")
        }
    }
}

pub fn device_get_native_handle<B: Backend>(device: &Object<Device<B>>, out: OutNative) -> Result {
    out.set(device.native()?)
}

pub fn device_create_with_native_handle<B: Backend>(
    native: ur_native_handle_t,
    adapter: &Object<Adapter<B>>,
    owned: Owned,
    out: Out<ur_device_handle_t>,
) -> Result {
    if let Some(device) = adapter.device_with(native) {
        device_retain(&device)?;
        return out.set(device.handle());
    }
    // An adapter that exports no native device has none to import.
    if let Some(device) = adapter.platforms().iter().flat_map(|platform| platform.devices()).next()
    {
        device.native()?;
    }
    let (inner, parent) = B::import_device(owned.import(native)?)?;
    let Some(parent) = adapter.device_with(parent) else {
        bail!(UR_RESULT_ERROR_INVALID_DEVICE, "the parent of the sub-device is unknown");
    };
    out.set(sub_device(inner, parent, None))
}

pub fn device_get_global_timestamps<B: Backend>(
    device: &Object<Device<B>>,
    on_device: Out<u64>,
    on_host: Out<u64>,
) -> Result {
    let times = B::timestamps(&device.inner)?;
    on_device.put(times.0);
    on_host.set(times.1)
}

pub fn device_wait_exp<B: Backend>(device: &Object<Device<B>>) -> Result {
    let mut outcome = Ok(());
    for context in Adapter::<B>::get().contexts() {
        let index = context.index_of(device).ok();
        for lane in context.lanes.busy().iter().filter(|lane| Some(lane.device) == index) {
            outcome = outcome.and(lane.finish());
        }
    }
    outcome
}

pub fn usm_p2p_enable_peer_access_exp<B: Backend>(
    device: &Object<Device<B>>,
    peer: &Object<Device<B>>,
) -> Result {
    B::set_peer_access(&device.inner, &peer.inner, true)
}

pub fn usm_p2p_disable_peer_access_exp<B: Backend>(
    device: &Object<Device<B>>,
    peer: &Object<Device<B>>,
) -> Result {
    B::set_peer_access(&device.inner, &peer.inner, false)
}

pub fn usm_p2p_peer_access_get_info_exp<B: Backend>(
    device: &Object<Device<B>>,
    peer: &Object<Device<B>>,
    key: ur_exp_peer_info_t,
    out: InfoOut,
) -> Result {
    out.answer(i32::from(B::peer_info(&device.inner, &peer.inner, key)?))
}
