//! Pools, queue-ordered allocation, and the other ways to get and move USM.

use super::prelude::*;
use super::usm::{allocate, allocation_info, usm_type};

tests![
    allocations_come_from_their_pool,
    zeroed_blocks,
    queue_ordered_allocation,
    queue_ordered_free_waits_for_its_commands,
    statistics_and_trimming,
    limit,
    device_pools,
    pitched_allocation,
    context_copy,
    registered_host_memory,
    imported_host_memory,
];

type PoolHandle = ur_usm_pool_handle_t;
const MIB: usize = 1 << 20;

pub fn create(t: &Fixture, flags: ur_usm_pool_flags_t) -> Outcome<ur::Pool> {
    t.needs(UR_DEVICE_INFO_USM_POOL_SUPPORT)?;
    let mut desc = ur_usm_pool_desc_t { flags, ..Default::default() };
    Ok(t.create(|pool| t.urUSMPoolCreate(&t.context, &mut desc, pool))?)
}

/// A pool for queue-ordered allocations that holds at most `limit` bytes.
fn device_pool(t: &Fixture, limit: usize) -> Outcome<PoolHandle> {
    t.needs(UR_DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP)?;
    let limits = ur_usm_pool_limits_desc_t { maxPoolableSize: limit, ..Default::default() };
    let flags = UR_USM_POOL_FLAG_USE_NATIVE_MEMORY_POOL_EXP;
    let mut desc = ur_usm_pool_desc_t { pNext: source(&limits), flags, ..Default::default() };
    Ok(out(|pool| t.urUSMPoolCreateExp(&t.context, &t.device, &mut desc, pool))?)
}

fn statistic(t: &Fixture, pool: PoolHandle, key: ur_usm_pool_info_t) -> ur::Result<usize> {
    out(|value: *mut usize| t.urUSMPoolGetInfoExp(pool, key, value.cast::<c_void>(), NULL))
}

fn enqueue_alloc(t: &Fixture, kind: UsmKind, pool: PoolHandle, size: usize) -> ur::Result<Address> {
    out(|at| match kind {
        UsmKind::Host => t.urEnqueueUSMHostAllocExp(&t.queue, pool, size, NULL, 0, NULL, at, NULL),
        UsmKind::Device => {
            t.urEnqueueUSMDeviceAllocExp(&t.queue, pool, size, NULL, 0, NULL, at, NULL)
        }
        UsmKind::Shared => {
            t.urEnqueueUSMSharedAllocExp(&t.queue, pool, size, NULL, 0, NULL, at, NULL)
        }
    })
}

fn free_and_wait(t: &Fixture, pool: PoolHandle, address: Address) -> ur::Result<()> {
    t.urEnqueueUSMFreeExp(&t.queue, pool, address, 0, NULL, NULL)?;
    t.queue.finish()
}

fn allocations_come_from_their_pool(t: &Fixture) -> Outcome {
    let pool = create(t, 0)?;
    check_link(&pool, UR_USM_POOL_INFO_CONTEXT, &t.context)?;
    check_references(&pool, UR_USM_POOL_INFO_REFERENCE_COUNT)?;
    for kind in t.usm_kinds()? {
        let memory = allocate(t, kind, pool.raw(), 0, 100)?;
        assert_eq!(
            allocation_info(t, memory.ptr(), UR_USM_ALLOC_INFO_POOL).value::<PoolHandle>()?,
            pool.raw()
        );
        t.queue.write(&memory, &[3u32; 25])?;
        assert_eq!(t.words(&memory)?, [3; 25]);
    }
    Ok(())
}

fn zeroed_blocks(t: &Fixture) -> Outcome {
    let pool = create(t, UR_USM_POOL_FLAG_ZERO_INITIALIZE_BLOCK)?;
    for kind in t.usm_kinds()?.repeat(2) {
        let memory = allocate(t, kind, pool.raw(), 0, 100)?;
        assert_eq!(t.words(&memory)?, [0; 25], "{kind:?}");
        t.queue.write(&memory, &[3u32; 25])?;
    }
    Ok(())
}

fn queue_ordered_allocation(t: &Fixture) -> Outcome {
    t.needs(UR_DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP)?;
    for kind in t.usm_kinds()? {
        let Some(address) = enqueue_alloc(t, kind, null_mut(), 1000).if_supported()? else {
            assert_ne!(kind, UsmKind::Device, "the capability covers device memory");
            continue;
        };
        t.submit(&t.queue, Command::Fill(address, &[4], 1000))?;
        assert_same(&t.load::<u8>(address, 1000)?, &[4; 1000], format_args!("{kind:?} USM"));
        assert_eq!(
            allocation_info(t, address, UR_USM_ALLOC_INFO_TYPE).value::<ur_usm_type_t>()?,
            usm_type(kind)
        );
        free_and_wait(t, null_mut(), address)?;
    }
    free_and_wait(t, null_mut(), source(&0u64)).fails();
    Ok(())
}

fn queue_ordered_free_waits_for_its_commands(t: &Fixture) -> Outcome {
    t.needs(UR_DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP)?;
    let (other, result) = (t.new_queue(0)?, t.on_device(&[0u8; 256])?);
    let doomed = enqueue_alloc(t, UsmKind::Device, null_mut(), 256)?;
    t.store(doomed, &[1u8; 256])?;
    t.delay_into(&other, null_mut())?;
    let copied = t.enqueue(&other, Command::Copy(result.ptr(), doomed, 256), &[])?;
    t.urEnqueueUSMFreeExp(&other, NULL, doomed, 0, NULL, NULL)?;
    let next = enqueue_alloc(t, UsmKind::Device, null_mut(), 256)?;
    t.store(next, &[2u8; 256])?;
    copied.wait()?;
    assert_same(&t.queue.read::<u8>(&result)?, &[1; 256], "a copy of freed memory");
    Ok(free_and_wait(t, null_mut(), next)?)
}

fn statistics_and_trimming(t: &Fixture) -> Outcome {
    // Work that an earlier test left running could hold freed memory back.
    let t = &t.fresh()?;
    let pool = device_pool(t, 0)?;
    let get = |key| statistic(t, pool, key);
    t.urUSMPoolSetInfoExp(pool, UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP, source(&(256 * MIB)), 8)?;
    assert_eq!(get(UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP)?, 256 * MIB);
    let address = enqueue_alloc(t, UsmKind::Device, pool, 8 * MIB)?;
    t.queue.finish()?;
    let used = get(UR_USM_POOL_INFO_USED_CURRENT_EXP)?;
    assert!(
        8 * MIB <= used && used <= get(UR_USM_POOL_INFO_RESERVED_CURRENT_EXP)?,
        "{used} bytes are used"
    );
    free_and_wait(t, pool, address)?;
    assert_eq!(
        [get(UR_USM_POOL_INFO_USED_CURRENT_EXP)?, get(UR_USM_POOL_INFO_USED_HIGH_EXP)?],
        [0, used]
    );
    assert!(
        get(UR_USM_POOL_INFO_RESERVED_CURRENT_EXP)? >= used,
        "memory under the threshold is kept"
    );
    t.urUSMPoolTrimToExp(&t.context, &t.device, pool, 0)?;
    assert_eq!(get(UR_USM_POOL_INFO_RESERVED_CURRENT_EXP)?, 0, "after trimming");
    assert!(get(UR_USM_POOL_INFO_RESERVED_HIGH_EXP)? >= used);
    Ok(t.urUSMPoolDestroyExp(&t.context, &t.device, pool)?)
}

fn limit(t: &Fixture) -> Outcome {
    let pool = device_pool(t, 64 * MIB)?;
    let first = enqueue_alloc(t, UsmKind::Device, pool, 40 * MIB)?;
    enqueue_alloc(t, UsmKind::Device, pool, 40 * MIB).fails();
    free_and_wait(t, pool, first)?;
    free_and_wait(t, pool, enqueue_alloc(t, UsmKind::Device, pool, 50 * MIB)?)?;
    Ok(t.urUSMPoolDestroyExp(&t.context, &t.device, pool)?)
}

fn device_pools(t: &Fixture) -> Outcome {
    let t = &t.fresh()?;
    let pool = device_pool(t, 0)?;
    let current = || out(|pool| t.urUSMPoolGetDevicePoolExp(&t.context, &t.device, pool));
    let default = out(|pool| t.urUSMPoolGetDefaultDevicePoolExp(&t.context, &t.device, pool))?;
    assert_eq!(current().or_unsupported()?, default);
    t.urUSMPoolSetDevicePoolExp(&t.context, &t.device, pool)?;
    assert_eq!(current()?, pool);
    let address = enqueue_alloc(t, UsmKind::Device, null_mut(), MIB)?;
    assert!(statistic(t, pool, UR_USM_POOL_INFO_USED_CURRENT_EXP)? >= MIB);
    free_and_wait(t, null_mut(), address)?;
    Ok(t.urUSMPoolDestroyExp(&t.context, &t.device, pool)?)
}

fn pitched_allocation(t: &Fixture) -> Outcome {
    t.usm_kinds()?;
    let mut pitch = 0;
    let address = out(|at| {
        t.urUSMPitchedAllocExp(&t.context, &t.device, NULL, NULL, 100, 7, 4, at, &mut pitch)
    });
    let address = address.or_unsupported()?;
    assert!(pitch >= 100, "the pitch is {pitch}");
    let data = noise(0, 7 * pitch);
    t.store(address, &data)?;
    assert_same(&t.load(address, data.len())?, &data, "pitched memory");
    Ok(t.urUSMFree(&t.context, address)?)
}

fn context_copy(t: &Fixture) -> Outcome {
    t.needs(UR_DEVICE_INFO_USM_CONTEXT_MEMCPY_SUPPORT_EXP)?;
    let data = noise(0, 1000);
    for kind in t.block_kinds()? {
        let (from, middle, mut back) =
            (t.block(kind, &data)?, t.on_device(&[0u8; 1000])?, vec![0u8; 1000]);
        t.urUSMContextMemcpyExp(&t.context, &middle, from.at(0), 1000)?;
        t.urUSMContextMemcpyExp(&t.context, target(&mut back[..]), &middle, 1000)?;
        assert_same(&back, &data, format_args!("a copy from {kind:?}"));
    }
    Ok(())
}

/// Checks that whole pages of the application's memory work between `begin` and `end`.
fn check_adopted(
    t: &Fixture,
    begin: impl Fn(Address, usize) -> Outcome,
    end: impl Fn(Address) -> Outcome,
) -> Outcome {
    const PAGES: usize = 65536;
    let (host, device) = (t.block(None, &[1; 2 * PAGES])?, t.on_device(&[2u8; 100])?);
    let start = host.at(host.at(0).align_offset(PAGES));
    for _ in 0..2 {
        begin(start, PAGES)?;
        t.perform(Command::Copy(start, device.ptr(), 100))?;
        end(start)?;
        assert_eq!(peek(start, 101), [&[2; 100][..], &[1]].concat());
    }
    Ok(())
}

fn registered_host_memory(t: &Fixture) -> Outcome {
    t.needs(UR_DEVICE_INFO_USM_HOST_ALLOC_REGISTER_SUPPORT_EXP)?;
    t.urUSMHostAllocUnregisterExp(&t.context, source(&0u64)).fails();
    let register = |start, size| {
        t.urUSMHostAllocRegisterExp(&t.context, start, size, NULL)?;
        assert_eq!(
            allocation_info(t, start, UR_USM_ALLOC_INFO_TYPE).value::<ur_usm_type_t>()?,
            UR_USM_TYPE_HOST
        );
        Ok(())
    };
    check_adopted(t, register, |start| Ok(t.urUSMHostAllocUnregisterExp(&t.context, start)?))
}

fn imported_host_memory(t: &Fixture) -> Outcome {
    let import = |start, size| t.urUSMImportExp(&t.context, start, size).or_unsupported();
    check_adopted(t, import, |start| Ok(t.urUSMReleaseExp(&t.context, start)?))
}
