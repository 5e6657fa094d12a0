//! USM pools.

use super::prelude::*;
use crate::memory::{Account, Pool};

type OutPool = Out<ur_usm_pool_handle_t>;
type Description<'a> = Chained<'a, ur_usm_pool_desc_t>;

fn create<B: Backend>(
    context: &Object<Context<B>>,
    description: &Description,
    account: Account,
    out: OutPool,
) -> Result {
    context.require(UR_DEVICE_INFO_USM_POOL_SUPPORT)?;
    if description.find::<ur_usm_pool_buffer_desc_t>().is_some() {
        return Err(Error::unsupported("pools in the application's own memory"));
    }
    let zeroes = description.head().flags & UR_USM_POOL_FLAG_ZERO_INITIALIZE_BLOCK != 0;
    out.set(Pool::create(context, account, zeroes).retain())
}

pub fn usm_pool_create<B: Backend>(
    context: &Object<Context<B>>,
    description: Description,
    out: OutPool,
) -> Result {
    create(context, &description, Account::new(context.heap.cap, 0), out)
}

/// Here the limits are the pool's maximum size and its release threshold.
pub fn usm_pool_create_exp<B: Backend>(
    context: &Object<Context<B>>,
    device: &Object<Device<B>>,
    description: Description,
    out: OutPool,
) -> Result {
    context.index_of(device)?;
    let account = match description.find::<ur_usm_pool_limits_desc_t>() {
        Some(limits) => Account::new(limits.minDriverAllocSize, limits.maxPoolableSize),
        None => Account::new(context.heap.cap, 0),
    };
    create(context, &description, account, out)
}

counted!(Pool, usm_pool_retain, usm_pool_release);

pub fn usm_pool_destroy_exp<B: Backend>(
    _: &Object<Context<B>>,
    _: &Object<Device<B>>,
    pool: Released<Pool<B>>,
) -> Result {
    pool.finish()
}

fn query<B: Backend>(pool: &Object<Pool<B>>, key: ur_usm_pool_info_t) -> Result<Info> {
    let account = pool.account(|account| *account)?;
    Ok(match key {
        UR_USM_POOL_INFO_REFERENCE_COUNT => pool.references().into(),
        UR_USM_POOL_INFO_CONTEXT => pool.context()?.info(),
        UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP => account.keep.into(),
        UR_USM_POOL_INFO_MAXIMUM_SIZE_EXP => account.limit.into(),
        UR_USM_POOL_INFO_RESERVED_CURRENT_EXP => account.reserved.into(),
        UR_USM_POOL_INFO_RESERVED_HIGH_EXP => account.reserved_high.into(),
        UR_USM_POOL_INFO_USED_CURRENT_EXP => account.used.into(),
        _ => account.used_high.into(),
    })
}

pub fn usm_pool_get_info<B: Backend>(
    pool: &Object<Pool<B>>,
    key: ur_usm_pool_info_t,
    out: InfoOut,
) -> Result {
    out.answer(query(pool, key)?)
}

pub fn usm_pool_get_info_exp<B: Backend>(
    pool: &Object<Pool<B>>,
    key: ur_usm_pool_info_t,
    value: *mut std::ffi::c_void,
    size: *mut usize,
) -> Result {
    let info = query(pool, key)?;
    // SAFETY: this call has no size, since its value always has room for the key's type.
    unsafe { InfoOut::from_abi((value, info.bytes().len(), size)) }?.answer(info)
}

pub fn usm_pool_set_info_exp<B: Backend>(
    pool: &Object<Pool<B>>,
    key: ur_usm_pool_info_t,
    value: Unsized,
    size: usize,
) -> Result {
    // SAFETY: the size is the one that came with the value.
    let Some(value) =
        unsafe { value.bytes(size)? }.first_chunk().copied().map(usize::from_ne_bytes)
    else {
        bail!(UR_RESULT_ERROR_INVALID_SIZE, "the value must be a size_t");
    };
    pool.account(|account| {
        match key {
            UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP => account.keep = value,
            UR_USM_POOL_INFO_RESERVED_HIGH_EXP if value == 0 => {
                account.reserved_high = account.reserved
            }
            UR_USM_POOL_INFO_USED_HIGH_EXP if value == 0 => account.used_high = account.used,
            UR_USM_POOL_INFO_RESERVED_HIGH_EXP | UR_USM_POOL_INFO_USED_HIGH_EXP => {
                bail!(UR_RESULT_ERROR_INVALID_VALUE, "a high-water mark can only be reset, with 0")
            }
            _ => bail!(UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION, "{key} cannot be set"),
        }
        Ok(())
    })?
}

pub fn usm_pool_get_default_device_pool_exp<B: Backend>(
    context: &Object<Context<B>>,
    device: &Object<Device<B>>,
    out: OutPool,
) -> Result {
    device.require(UR_DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP)?;
    out.set(Pool::default_of(context, context.index_of(device)?).handle())
}

pub fn usm_pool_set_device_pool_exp<B: Backend>(
    context: &Object<Context<B>>,
    device: &Object<Device<B>>,
    pool: &Object<Pool<B>>,
) -> Result {
    context.owns(&*pool.context()?, "pool")?;
    context.pools[context.index_of(device)?].lock().chosen = Arc::downgrade(&pool.share());
    Ok(())
}

pub fn usm_pool_get_device_pool_exp<B: Backend>(
    context: &Object<Context<B>>,
    device: &Object<Device<B>>,
    out: OutPool,
) -> Result {
    let chosen = context.pools[context.index_of(device)?].lock().chosen.upgrade();
    match chosen {
        Some(pool) => out.set(pool.handle()),
        None => usm_pool_get_default_device_pool_exp(context, device, out),
    }
}

pub fn usm_pool_trim_to_exp<B: Backend>(
    context: &Object<Context<B>>,
    _: &Object<Device<B>>,
    pool: &Object<Pool<B>>,
    least: usize,
) -> Result {
    context.owns(&*pool.context()?, "pool")?;
    pool.trim(least)
}
