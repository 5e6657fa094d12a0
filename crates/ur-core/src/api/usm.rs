//! Unified shared memory.

use super::prelude::*;
use crate::memory::{Allocation, Pool};
use crate::record::capture_for;

type OptionalPool<'a, B> = Option<&'a Object<Pool<B>>>;
type Description<'a> = Chained<'a, ur_usm_desc_t>;

#[inline]
fn allocate<B: Backend>(
    context: &Context<B>,
    space: Space,
    pool: OptionalPool<B>,
    size: usize,
    align: usize,
) -> Result<Address> {
    let limits = context.devices[space.device().unwrap_or(0)].limits()?;
    let (is_supported, most) = match space {
        Space::Device(_) => (limits.usm[1], limits.allocation),
        Space::Shared(_) => (limits.usm[2], limits.allocation),
        // The host's limit is not a device's.
        _ => (
            limits.usm[0],
            if B::BUFFERS == BufferModel::PerDevice { 1 << 48 } else { limits.allocation },
        ),
    };
    ensure!(
        is_supported,
        UR_RESULT_ERROR_UNSUPPORTED_FEATURE,
        "the device has no USM of this kind"
    );
    ensure!(
        (1..=most).contains(&size),
        UR_RESULT_ERROR_INVALID_USM_SIZE,
        "{size} bytes are not within 1 and the limit of {most}"
    );
    let Some(pool) = pool else {
        return context.allocate(context.default_pool(space), space, size, align.max(1));
    };
    context.owns(&*pool.context()?, "pool")?;
    let address = context.allocate(pool.id, space, size, align.max(1))?;
    if pool.zeroes {
        let fill = Command::Fill {
            to: Place::Pointer(address, space),
            pattern: &[0],
            width: size,
            rows: 1,
            pitch: size,
        };
        let filled = context
            .own_lane(space.device().unwrap_or(0))
            .and_then(|lane| lane.submit_and_wait(&fill, &[]));
        filled.inspect_err(|_| _ = context.free(address))?;
    }
    Ok(address)
}

pub fn usm_host_alloc<B: Backend>(
    context: &Object<Context<B>>,
    description: Description,
    pool: OptionalPool<B>,
    size: usize,
    out: OutAddress,
) -> Result {
    out.put(std::ptr::null_mut());
    out.address(allocate(context, Space::Host, pool, size, description.head().align as usize)?)
}

macro_rules! device_allocation {
    ($name:ident, $space:ident) => {
        pub fn $name<B: Backend>(
            context: &Object<Context<B>>,
            device: &Object<Device<B>>,
            description: Description,
            pool: OptionalPool<B>,
            size: usize,
            out: OutAddress,
        ) -> Result {
            out.put(std::ptr::null_mut());
            let space = Space::$space(context.index_of(device)?);
            out.address(allocate(context, space, pool, size, description.head().align as usize)?)
        }
    };
}
device_allocation!(usm_device_alloc, Device);
device_allocation!(usm_shared_alloc, Shared);

pub fn usm_pitched_alloc_exp<B: Backend>(
    context: &Object<Context<B>>,
    device: &Object<Device<B>>,
    description: Description,
    pool: OptionalPool<B>,
    width: usize,
    rows: usize,
    _element_size: usize,
    out: OutAddress,
    pitch_out: Out<usize>,
) -> Result {
    /// Suits the textures of every GPU, and any cache line.
    const ROW_ALIGNMENT: usize = 512;
    let pitch = width.checked_next_multiple_of(ROW_ALIGNMENT).unwrap_or(usize::MAX);
    let (space, align) =
        (Space::Device(context.index_of(device)?), description.head().align as usize);
    out.address(allocate(
        context,
        space,
        pool,
        pitch.saturating_mul(rows),
        align.max(ROW_ALIGNMENT),
    )?)?;
    pitch_out.set(pitch)
}

pub fn usm_free<B: Backend>(context: &Object<Context<B>>, address: Address) -> Result {
    context.free(address)
}

/// The heap hands out only what no command can reach, so the memory is ready at once.
macro_rules! ordered_allocation {
    ($name:ident, $command:ident, $space:expr) => {
        pub fn $name<B: Backend>(
            queue: &Object<Queue<B>>,
            pool: OptionalPool<B>,
            size: usize,
            _: Chained<ur_exp_async_usm_alloc_properties_t>,
            waits: Waits<B>,
            address_out: OutAddress,
            out: OutEvent,
        ) -> Result {
            let (context, device) = (&queue.context, queue.lane.device);
            let space = $space(device);
            let chosen = context.pools[device].lock().chosen.upgrade();
            let chosen = chosen.filter(|_| space == Space::Device(device));
            let address = allocate(context, space, pool.or(chosen.as_deref()), size, 1)?;
            queue
                .enqueue($command, &Work::Nothing, waits, out)
                .inspect_err(|_| _ = context.free(address))?;
            address_out.address(address)
        }
    };
}
ordered_allocation!(
    enqueue_usm_device_alloc_exp,
    UR_COMMAND_ENQUEUE_USM_DEVICE_ALLOC_EXP,
    Space::Device
);
ordered_allocation!(
    enqueue_usm_shared_alloc_exp,
    UR_COMMAND_ENQUEUE_USM_SHARED_ALLOC_EXP,
    Space::Shared
);
ordered_allocation!(enqueue_usm_host_alloc_exp, UR_COMMAND_ENQUEUE_USM_HOST_ALLOC_EXP, |_| {
    Space::Host
});

pub fn enqueue_usm_free_exp<B: Backend>(
    queue: &Object<Queue<B>>,
    _: OptionalPool<B>,
    address: Address,
    waits: Waits<B>,
    out: OutEvent,
) -> Result {
    let allocation = queue.context.allocation(address);
    ensure!(
        allocation.is_some_and(|found| found.pooled.is_some() && found.region.base == address),
        UR_RESULT_ERROR_INVALID_VALUE,
        "no allocation of this context starts at {address:#x}"
    );
    let graph = capture_for(queue, waits)?;
    queue.enqueue(UR_COMMAND_ENQUEUE_USM_FREE_EXP, &Work::Nothing, waits, out)?;
    let Some(graph) = graph else { return queue.context.free(address) };
    graph.free_later(address);
    Ok(())
}

pub fn usm_get_mem_alloc_info<B: Backend>(
    context: &Object<Context<B>>,
    address: Address,
    key: ur_usm_alloc_info_t,
    out: InfoOut,
) -> Result {
    let allocation = context.any_allocation(address);
    if key == UR_USM_ALLOC_INFO_TYPE {
        return out.answer(
            match allocation.map_or(Space::Unknown, |allocation| allocation.region.space) {
                Space::Unknown => UR_USM_TYPE_UNKNOWN,
                Space::Host => UR_USM_TYPE_HOST,
                Space::Shared(_) => UR_USM_TYPE_SHARED,
                Space::Device(_) => UR_USM_TYPE_DEVICE,
            },
        );
    }
    let Some(Allocation { region, pooled }) = allocation else {
        bail!(
            UR_RESULT_ERROR_INVALID_VALUE,
            "{address:#x} is not in an allocation of this context"
        );
    };
    match key {
        UR_USM_ALLOC_INFO_BASE_PTR => out.answer(region.base),
        UR_USM_ALLOC_INFO_SIZE => out.answer(region.size),
        UR_USM_ALLOC_INFO_DEVICE => out.answer(
            region.space.device().map_or(0, |device| context.devices[device].handle() as usize),
        ),
        UR_USM_ALLOC_INFO_POOL => {
            let pool = pooled.and_then(|(_, pool)| Pool::with_id(context, pool));
            out.answer(pool.map_or(0, |pool| pool.handle() as usize))
        }
        _ => unknown_key(key),
    }
}

pub fn usm_context_memcpy_exp<B: Backend>(
    context: &Object<Context<B>>,
    to: Address,
    from: Address,
    size: usize,
) -> Result {
    context.require(UR_DEVICE_INFO_USM_CONTEXT_MEMCPY_SUPPORT_EXP)?;
    context.copy_now((to, context.space_of(to, size)?), (from, context.space_of(from, size)?), size)
}

pub fn usm_host_alloc_register_exp<B: Backend>(
    context: &Object<Context<B>>,
    address: Address,
    size: usize,
    properties: Chained<ur_exp_usm_host_alloc_register_properties_t>,
) -> Result {
    context.require(UR_DEVICE_INFO_USM_HOST_ALLOC_REGISTER_SUPPORT_EXP)?;
    ensure!(
        context.allocation(address).is_none(),
        UR_RESULT_ERROR_INVALID_VALUE,
        "the memory is USM already"
    );
    let read_only = properties.head().flags & UR_EXP_USM_HOST_ALLOC_REGISTER_FLAG_READ_ONLY != 0;
    context.address_space.lock().register(&context.inner, address, size, read_only)
}

pub fn usm_host_alloc_unregister_exp<B: Backend>(
    context: &Object<Context<B>>,
    address: Address,
) -> Result {
    context.require(UR_DEVICE_INFO_USM_HOST_ALLOC_REGISTER_SUPPORT_EXP)?;
    context.lanes.drain();
    context.address_space.lock().unregister(&context.inner, address)
}

/// A hint that copies will use this memory, so failing to register it is no error.
pub fn usm_import_exp<B: Backend>(
    context: &Object<Context<B>>,
    address: Address,
    size: usize,
) -> Result {
    if let Err(cause) = usm_host_alloc_register_exp(context, address, size, Chained::none()) {
        tracing::info!("the memory at {address:#x} stays pageable: {cause}");
    }
    Ok(())
}

pub fn usm_release_exp<B: Backend>(context: &Object<Context<B>>, address: Address) -> Result {
    let registered = context.address_space.lock().registered_at(address);
    registered.map_or(Ok(()), |_| usm_host_alloc_unregister_exp(context, address))
}
