//! `urDeviceGetSelected`: applies the selector to one platform's devices.

use ur_abi::dispatch::{info, list, table_of};
use ur_abi::*;

use crate::Outcome;
use crate::selector::{Candidate, Selector};

/// # Safety
/// `platform` must be alive, `out` be null or have room for `capacity` handles, and `count` be null
/// or writable.
pub unsafe fn selected(
    platform: ur_platform_handle_t,
    kind: ur_device_type_t,
    capacity: u32,
    out: *mut ur_device_handle_t,
    count: *mut u32,
) -> Outcome {
    let selector = Selector::from_env().map_err(|_| UR_RESULT_ERROR_INVALID_VALUE)?;
    // SAFETY: promised by the caller; every other handle here comes from the platform's adapter.
    unsafe {
        let ddi = table_of(platform).ok_or(UR_RESULT_ERROR_INVALID_PLATFORM)?;
        let devices_of = |platform, kind| match list(|n, out, count| {
            call_slot!(ddi, Device.pfnGet(platform, kind, n, out, count))
        }) {
            Err(UR_RESULT_ERROR_DEVICE_NOT_FOUND) => Ok(Vec::new()),
            other => other,
        };
        let adapter = info(ddi.Platform.pfnGetInfo, platform, UR_PLATFORM_INFO_ADAPTER)?;
        let backend = info(ddi.Platform.pfnGetInfo, platform, UR_PLATFORM_INFO_BACKEND)?;
        let backends = [
            backend,
            info(ddi.Adapter.pfnGetInfo, adapter, UR_ADAPTER_INFO_BACKEND).unwrap_or(backend),
        ];
        // Indices run on across the platforms of an adapter.
        let platforms =
            list(|n, out, count| call_slot!(ddi, Platform.pfnGet(adapter, n, out, count)))?;
        let earlier = &platforms[..platforms.iter().position(|it| *it == platform).unwrap_or(0)];
        let first_index =
            earlier.iter().flat_map(|it| devices_of(*it, UR_DEVICE_TYPE_ALL)).flatten().count();

        let of_kind = devices_of(platform, kind)?;
        let mut walk = Walk { ddi, selector, chosen: Vec::new() };
        for (index, device) in (first_index..).zip(devices_of(platform, UR_DEVICE_TYPE_ALL)?) {
            // The default device is the first one that is selected, not one to select from.
            if kind == UR_DEVICE_TYPE_DEFAULT || of_kind.contains(&device) {
                let kind = info(ddi.Device.pfnGetInfo, device, UR_DEVICE_INFO_TYPE)?;
                walk.visit(device, &Candidate { backends, kind, position: &[index] });
            }
        }

        let most = if kind == UR_DEVICE_TYPE_DEFAULT { 1 } else { usize::MAX };
        let found = walk.chosen.len().min(most);
        for (index, (device, is_part)) in walk.chosen.into_iter().enumerate() {
            if index < found.min(capacity as usize) {
                out.add(index).write(device);
            } else if is_part {
                call_slot!(ddi, Device.pfnRelease(device));
            }
        }
        if let Some(count) = count.as_mut() {
            *count = found as u32;
        }
    }
    Ok(())
}

struct Walk {
    ddi: &'static ur_dditable_t,
    selector: Selector,
    /// Each device, and whether it is a sub-device, to which we then hold a reference.
    chosen: Vec<(ur_device_handle_t, bool)>,
}

impl Walk {
    /// Takes over the reference to `device` if it is a sub-device.
    unsafe fn visit(&mut self, device: ur_device_handle_t, candidate: &Candidate) {
        let (is_selected, is_part) =
            (self.selector.selects(candidate), candidate.position.len() > 1);
        if is_selected {
            self.chosen.push((device, is_part));
        }
        // SAFETY: the caller passes a live device, and its parts are alive until visited.
        unsafe {
            if self.selector.looks_inside(candidate) {
                for (index, part) in self.parts(device).into_iter().enumerate() {
                    let position = &[candidate.position, &[index]].concat();
                    self.visit(part, &Candidate { position, ..*candidate });
                }
            }
            if is_part && !is_selected {
                call_slot!(self.ddi, Device.pfnRelease(device));
            }
        }
    }

    /// The sub-devices of the next affinity domain; none if the device cannot be split so.
    unsafe fn parts(&self, device: ur_device_handle_t) -> Vec<ur_device_handle_t> {
        let affinity_domain = UR_DEVICE_AFFINITY_DOMAIN_FLAG_NEXT_PARTITIONABLE;
        let property = ur_device_partition_property_t {
            r#type: UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN,
            value: ur_device_partition_value_t { affinity_domain },
        };
        let properties = ur_device_partition_properties_t {
            pProperties: &property,
            PropCount: 1,
            ..Default::default()
        };
        // SAFETY: the device is alive, and `list` passes room for `n` handles.
        list(|n, out, count| unsafe {
            call_slot!(self.ddi, Device.pfnPartition(device, &properties, n, out, count))
        })
        .unwrap_or_default()
    }
}
