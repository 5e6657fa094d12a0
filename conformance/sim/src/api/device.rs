//! The driver, its devices and their contexts.

use std::ffi::c_char;

use super::{Out, is_hip, put, put_optional, put_text};
use crate::attributes::attribute;
use crate::device::{self, Device, setting};
use crate::error::*;
use crate::handles::Handle;

/// The size of ROCm 6's `hipDeviceProp_t`, and where its fields are.
const PROPERTIES_SIZE: usize = 1472;
const PROPERTIES_MEMORY: usize = 288;
const PROPERTIES_ARCHITECTURE: usize = 1160;

fn name(device: &Device) -> String {
    format!("Simulated {} GPU {}", if is_hip() { "HIP" } else { "CUDA" }, device.ordinal)
}

export! {
    fn cuInit | hipInit(flags: u32) {
        require(flags == 0, INVALID_VALUE)?;
        require(!device::all().is_empty(), NO_DEVICE)
    }

    fn cuDriverGetVersion | hipDriverGetVersion | hipRuntimeGetVersion(version: Out<i32>) {
        put(version, setting("UR_SIM_VERSION", if is_hip() { 60_342_134 } else { 12_080 }) as i32)
    }

    fn cuGetErrorName | cuGetErrorString | hipDrvGetErrorName | hipDrvGetErrorString(
        code: i32,
        text: Out<*const c_char>,
    ) {
        let name = Code(code).name(is_hip());
        put(text, name.map_or(std::ptr::null(), |name| name.as_ptr()))?;
        require(name.is_some(), INVALID_VALUE)
    }

    fn cuDeviceGetCount | hipGetDeviceCount(count: Out<i32>) {
        put(count, device::all().len() as i32)
    }

    fn cuDeviceGet | hipDeviceGet(device: Out<i32>, ordinal: i32) {
        put(device, device::get(ordinal)?.ordinal as i32)
    }

    fn cuDeviceGetName | hipDeviceGetName(buffer: *mut u8, capacity: i32, ordinal: i32) {
        // SAFETY: the caller states its buffer's size.
        unsafe { put_text(buffer, capacity.max(0) as usize, &name(device::get(ordinal)?)) }
    }

    fn cuDeviceGetPCIBusId | hipDeviceGetPCIBusId(buffer: *mut u8, capacity: i32, ordinal: i32) {
        let id = format!("0000:{:02x}:00.0", device::get(ordinal)?.ordinal + 1);
        // SAFETY: the caller states its buffer's size.
        unsafe { put_text(buffer, capacity.max(0) as usize, &id) }
    }

    fn cuDeviceGetUuid_v2 | hipDeviceGetUuid(uuid: Out<[u8; 16]>, ordinal: i32) {
        let mut bytes = *b"simulated gpu\0\0\0";
        bytes[14..].copy_from_slice(&[is_hip().into(), device::get(ordinal)?.ordinal as u8]);
        put(uuid, bytes)
    }

    fn cuDeviceTotalMem_v2 | hipDeviceTotalMem(bytes: Out<usize>, ordinal: i32) {
        put(bytes, device::get(ordinal)?.capacity)
    }

    fn cuDeviceGetAttribute | hipDeviceGetAttribute(value: Out<i32>, key: i32, ordinal: i32) {
        put(value, attribute(device::get(ordinal)?, key, is_hip())?)
    }

    fn hipGetDevicePropertiesR0600(properties: Out<[u8; PROPERTIES_SIZE]>, ordinal: i32) {
        let device = device::get(ordinal)?;
        let mut bytes = [0; PROPERTIES_SIZE];
        let mut set = |at: usize, value: &[u8]| bytes[at..][..value.len()].copy_from_slice(value);
        set(0, name(device).as_bytes());
        set(PROPERTIES_MEMORY, &device.capacity.to_ne_bytes());
        set(PROPERTIES_ARCHITECTURE, format!("sm_{}", device.architecture).as_bytes());
        put(properties, bytes)
    }

    fn cuDeviceCanAccessPeer | hipDeviceCanAccessPeer(can: Out<i32>, ordinal: i32, peer: i32) {
        put(can, device::get(ordinal)?.can_reach(device::get(peer)?).into())
    }

    fn cuDeviceGetP2PAttribute | hipDeviceGetP2PAttribute(
        value: Out<i32>,
        _key: i32,
        ordinal: i32,
        peer: i32,
    ) {
        require(ordinal != peer, INVALID_DEVICE)?;
        put(value, device::get(ordinal)?.can_reach(device::get(peer)?).into())
    }

    fn cuDevicePrimaryCtxRetain | hipDevicePrimaryCtxRetain(context: Out<Handle>, ordinal: i32) {
        put(context, device::get(ordinal)?.retain_context())
    }

    fn cuDevicePrimaryCtxRelease_v2 | hipDevicePrimaryCtxRelease(ordinal: i32) {
        device::get(ordinal)?.release_context()
    }

    fn cuDevicePrimaryCtxGetState | hipDevicePrimaryCtxGetState(
        ordinal: i32,
        flags: Out<u32>,
        active: Out<i32>,
    ) {
        put(flags, 0)?;
        put(active, device::get(ordinal)?.is_active().into())
    }

    fn cuCtxGetCurrent | hipCtxGetCurrent(context: Out<Handle>) {
        put(context, device::current_if_any().map_or(0, Device::context))
    }

    fn cuCtxSetCurrent | hipCtxSetCurrent(context: Handle) {
        device::make_current((context != 0).then(|| device::of_context(context)).transpose()?);
        Ok(())
    }

    fn cuCtxGetDevice | hipGetDevice(ordinal: Out<i32>) {
        put(ordinal, device::current_if_any().ok_or(INVALID_CONTEXT)?.ordinal as i32)
    }

    fn hipSetDevice(ordinal: i32) {
        device::make_current(Some(device::get(ordinal)?));
        Ok(())
    }

    fn cuCtxSynchronize | hipDeviceSynchronize() {
        device::current()?.synchronize()
    }

    fn cuCtxEnablePeerAccess(peer: Handle, _flags: u32) {
        device::current()?.set_peer_access(device::of_context(peer)?, true)
    }

    fn cuCtxDisablePeerAccess(peer: Handle) {
        device::current()?.set_peer_access(device::of_context(peer)?, false)
    }

    fn hipDeviceEnablePeerAccess(peer: i32, _flags: u32) {
        device::current()?.set_peer_access(device::get(peer)?, true)
    }

    fn hipDeviceDisablePeerAccess(peer: i32) {
        device::current()?.set_peer_access(device::get(peer)?, false)
    }

    fn cuCtxGetStreamPriorityRange | hipDeviceGetStreamPriorityRange(
        least: Out<i32>,
        greatest: Out<i32>,
    ) {
        device::current()?;
        put_optional(least, 0);
        put_optional(greatest, -5);
        Ok(())
    }
}
