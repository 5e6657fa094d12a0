//! Contexts.

use super::prelude::*;
use crate::adapter::Adapter;
use crate::object::handles;

pub fn context_create<B: Backend>(
    given: List<Device<B>>,
    _: Chained<ur_context_properties_t>,
    out: Out<ur_context_handle_t>,
) -> Result {
    let mut devices: Vec<Ref<Device<B>>> = Vec::new();
    for device in given {
        ensure!(
            device.platform.is(&given[0].platform),
            UR_RESULT_ERROR_INVALID_DEVICE,
            "the devices of a context must share a platform"
        );
        if !devices.iter().any(|earlier| earlier.is(device)) {
            devices.push(device.share());
        }
    }
    let inner = B::create_context(&devices.iter().map(|device| &device.inner).collect::<Vec<_>>())?;
    out.set(Context::create(inner, devices)?.retain())
}

counted!(Context, context_retain, context_release);

pub fn context_get_info<B: Backend>(
    context: &Object<Context<B>>,
    key: ur_context_info_t,
    out: InfoOut,
) -> Result {
    match key {
        UR_CONTEXT_INFO_NUM_DEVICES => out.answer(context.devices.len() as u32),
        UR_CONTEXT_INFO_DEVICES => out.answer(handles(&context.devices)),
        UR_CONTEXT_INFO_REFERENCE_COUNT => out.answer(context.references()),
        UR_CONTEXT_INFO_USM_MEMCPY2D_SUPPORT | UR_CONTEXT_INFO_USM_FILL2D_SUPPORT => {
            out.answer(context.devices[0].has(UR_DEVICE_INFO_USM_DEVICE_SUPPORT)?)
        }
        _ => unknown_key(key),
    }
}

pub fn context_get_native_handle<B: Backend>(
    context: &Object<Context<B>>,
    out: OutNative,
) -> Result {
    out.set(disguise::export::<B>(|| B::native_context(&context.inner))?)
}

/// The native context says which devices it has.
pub fn context_create_with_native_handle<B: Backend>(
    native: ur_native_handle_t,
    adapter: &Object<Adapter<B>>,
    _: List<Device<B>>,
    owned: Owned,
    out: Out<ur_context_handle_t>,
) -> Result {
    let (inner, natives) = B::import_context(owned.import(native)?)?;
    let devices: Option<Vec<_>> =
        natives.into_iter().map(|native| adapter.device_with(native)).collect();
    let Some(devices) = devices.filter(|devices| !devices.is_empty()) else {
        bail!(UR_RESULT_ERROR_INVALID_DEVICE, "the native context has a device that is unknown");
    };
    out.set(Context::create(inner, devices)?.retain())
}

pub fn context_set_extended_deleter<B: Backend>(
    context: &Object<Context<B>>,
    deleter: PlainCallback,
    data: Address,
) -> Result {
    context.finalisers.add(deleter, data);
    Ok(())
}
