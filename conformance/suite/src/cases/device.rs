//! Device queries, clocks and partitions.

use std::time::{Duration, Instant};

use super::prelude::*;

tests![
    queries,
    limits_are_consistent,
    listing_by_type,
    selects_a_binary,
    clocks,
    partition_equally,
    partition_by_counts
];

fn queries(t: &Fixture) -> Outcome {
    // The specification has withdrawn this key.
    let mut except = vec![UR_DEVICE_INFO_BFLOAT16];
    // An extension's limits mean nothing without it.
    if !t.claims(UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP)? {
        except.extend([
            UR_DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP,
            UR_DEVICE_INFO_MAX_IMAGE_LINEAR_WIDTH_EXP,
            UR_DEVICE_INFO_MAX_IMAGE_LINEAR_HEIGHT_EXP,
            UR_DEVICE_INFO_MAX_IMAGE_LINEAR_PITCH_EXP,
            UR_DEVICE_INFO_MIPMAP_MAX_ANISOTROPY_EXP,
        ]);
    }
    check_queries(&except, |key| t.device.info(key));
    check_link(&t.device, UR_DEVICE_INFO_PLATFORM, &t.platform)
}

fn limits_are_consistent(t: &Fixture) -> Outcome {
    assert!(t.claims(UR_DEVICE_INFO_AVAILABLE)? && t.claims(UR_DEVICE_INFO_ENDIAN_LITTLE)?);
    assert!(!t.device.info(UR_DEVICE_INFO_NAME).string()?.trim().is_empty());
    assert!(t.info::<u32>(UR_DEVICE_INFO_MAX_COMPUTE_UNITS)? >= 1);
    assert!(t.info::<u32>(UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN)?.is_power_of_two());
    let sizes = t.device.info(UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES).list::<usize>()?;
    assert_eq!(sizes.len(), t.info::<u32>(UR_DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS)? as usize);
    let group: usize = t.info(UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE)?;
    assert!(sizes.len() >= 3 && sizes.iter().all(|size| (1..=group).contains(size)), "{sizes:?}");
    let total: u64 = t.info(UR_DEVICE_INFO_GLOBAL_MEM_SIZE)?;
    assert!((1..=total).contains(&t.info(UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE)?));
    if let Some(free) = t.info::<u64>(UR_DEVICE_INFO_GLOBAL_MEM_FREE).if_supported()? {
        assert!((1..=total).contains(&free), "{free} of {total} bytes are free");
    }
    Ok(())
}

fn listing_by_type(t: &Fixture) -> Outcome {
    let all = t.platform.devices()?;
    let count = |kind| out(|count| t.urDeviceGet(&t.platform, kind, 0, NULL, count));
    for kind in [UR_DEVICE_TYPE_CPU, UR_DEVICE_TYPE_GPU, UR_DEVICE_TYPE_FPGA] {
        let matching =
            all.iter().filter(|device| device.info(UR_DEVICE_INFO_TYPE).value() == Ok(kind));
        assert_eq!(count(kind)? as usize, matching.count(), "devices of {kind}");
    }
    assert_eq!(count(UR_DEVICE_TYPE_DEFAULT)?, 1, "default devices");
    let mut two = [null_mut(); 2];
    t.urDeviceGet(&t.platform, UR_DEVICE_TYPE_ALL, 1, &mut two, NULL)?;
    assert_eq!(two, [all[0].raw(), null_mut()], "a listing of one");
    Ok(())
}

fn selects_a_binary(t: &Fixture) -> Outcome {
    let targets = [c"abacus", c"spir64", c"spir64_x86_64", c"nvptx64", c"amdgcn", c"native_cpu"];
    let binaries = targets.map(|target| ur_device_binary_t {
        pDeviceTargetSpec: target.as_ptr(),
        ..Default::default()
    });
    let select =
        |count: u32| out(|index| t.urDeviceSelectBinary(&t.device, &binaries, count, index));
    select(1).fails_with(UR_RESULT_ERROR_INVALID_BINARY);
    if t.takes_spirv()? {
        assert_eq!(select(2)?, 1);
    }
    match select(6) {
        Err(error) if error.code == UR_RESULT_ERROR_INVALID_BINARY => {
            let reason = "the device takes binaries for no named target";
            crate::calls::rule_out(ur::Function::urDeviceSelectBinary, reason);
            unsupported(reason)
        }
        index => {
            assert!(t.takes_binaries_for(targets[index? as usize]));
            Ok(())
        }
    }
}

fn clocks(t: &Fixture) -> Outcome {
    let now = || {
        let mut host = 0;
        out(|device| t.urDeviceGetGlobalTimestamps(&t.device, device, &mut host))
            .map(|device| [device, host])
    };
    undisturbed(|| {
        let (start, before) = (Instant::now(), now().or_unsupported()?);
        std::thread::sleep(Duration::from_millis(20));
        let (after, elapsed) = (now()?, start.elapsed().as_nanos() as u64);
        let advances = [0, 1].map(|clock| after[clock].wrapping_sub(before[clock]));
        let is_wrong = advances.iter().any(|advance| !(10_000_000..2 * elapsed).contains(advance));
        Ok(is_wrong.then(|| format!("the clocks advanced by {advances:?} ns in {elapsed}")))
    })
}

fn compute_units(device: &ur::Device) -> ur::Result<u32> {
    device.info(UR_DEVICE_INFO_MAX_COMPUTE_UNITS).value()
}

fn partition_equally(t: &Fixture) -> Outcome {
    let how = UR_DEVICE_PARTITION_EQUALLY;
    require(t.can_partition(how)?, "the device cannot be partitioned equally")?;
    let units = compute_units(&t.device)?;
    let parts = t.device.partition(&[partition(how, units / 2)])?;
    assert_eq!(parts.len() as u32, units / (units / 2));
    for part in &parts {
        assert_eq!(compute_units(part)?, units / 2);
        check_link(part, UR_DEVICE_INFO_PARENT_DEVICE, &t.device)?;
        check_references(part, UR_DEVICE_INFO_REFERENCE_COUNT)?;
    }
    t.device.partition(&[partition(how, 0)]).fails();
    t.device.partition(&[partition(how, units + 1)]).fails();
    Ok(())
}

fn partition_by_counts(t: &Fixture) -> Outcome {
    let how = UR_DEVICE_PARTITION_BY_COUNTS;
    require(t.can_partition(how)?, "the device cannot be partitioned by counts")?;
    let units = compute_units(&t.device)?;
    let parts = t.device.partition(&[partition(how, 1), partition(how, units - 1)])?;
    assert_eq!(parts.iter().map(compute_units).collect::<Result<Vec<_>, _>>()?, [1, units - 1]);
    t.device
        .partition(&[partition(how, 1), partition(how, units)])
        .fails_with(UR_RESULT_ERROR_INVALID_DEVICE_PARTITION_COUNT);
    Ok(())
}
