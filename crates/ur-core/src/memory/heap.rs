//! A context's pooled memory.

use super::quarantine::{Fenced, Intake};
use super::slabs::{Account, GRAIN, PoolId, Shelf, Slabs};
use crate::adapter::Adapter;
use crate::prelude::*;
use crate::sync::MutexGuard;
use std::time::{Duration, Instant};

/// A default pool keeps idle up to an eighth of its device's memory, and no more than this.
const MOST_KEPT: usize = 4 << 30;
/// How often room is made for one allocation, while other threads keep freeing memory.
const MOST_ROUNDS: usize = 8;
/// The pauses of a thread that finds the heap locked, before it queues for it.
const BACKOFF_MICROSECONDS: [u64; 6] = [1, 2, 4, 8, 8, 8];

/// The locks are taken in this order: `fenced` or `returning`, then `state`.
pub struct Heap<B: Backend> {
    /// No backend is called under it.
    state: Mutex<State>,
    pub(super) fenced: Fenced<B>,
    /// Held while surplus slabs go back to the driver.
    returning: Mutex<()>,
    /// What a default pool keeps, and what quarantine may hold before allocations wait for it.
    pub cap: usize,
}

#[derive(Default)]
pub(super) struct State {
    pub slabs: Slabs,
    pub intake: Intake,
    frees: u64,
}

/// What an address lies in.
#[derive(Clone, Copy)]
pub struct Allocation {
    pub region: Region,
    /// The driver's allocation and the pool, if it is pooled.
    pub pooled: Option<(Region, PoolId)>,
}

impl<B: Backend> Heap<B> {
    /// Pool `n` is the default of device `n`, and the one after those is the host's.
    pub fn new(devices: &[Ref<Device<B>>]) -> Result<Self> {
        let mut cap = MOST_KEPT;
        for device in devices {
            cap = cap.min(device.get(UR_DEVICE_INFO_GLOBAL_MEM_SIZE)?.unwrap_or(usize::MAX) / 8);
        }
        let mut state = State::default();
        for _ in 0..=devices.len() {
            state.slabs.open_pool(Account::new(cap, 0));
        }
        Ok(Self { state: state.into(), fenced: Mutex::default(), returning: Mutex::default(), cap })
    }

    #[inline]
    pub(super) fn lock(&self) -> MutexGuard<'_, State> {
        self.state.try_lock().unwrap_or_else(|| self.lock_contended())
    }

    /// Moving the state to another core costs ten allocations. So a thread that finds it taken
    /// keeps away for a moment, and each gets a run of them.
    #[cold]
    fn lock_contended(&self) -> MutexGuard<'_, State> {
        let attempt = |pause| {
            let start = Instant::now();
            while start.elapsed() < Duration::from_micros(pause) {
                std::hint::spin_loop();
            }
            self.state.try_lock()
        };
        BACKOFF_MICROSECONDS.into_iter().find_map(attempt).unwrap_or_else(|| self.state.lock())
    }

    /// Frees everything. No command is pending.
    pub fn clear(&mut self, context: &B::Context) {
        self.fenced.get_mut().clear();
        let state = self.state.get_mut();
        state.slabs.clear();
        state.slabs.surplus.drain(..).for_each(|region| B::free(context, region));
    }
}

impl<B: Backend> Context<B> {
    pub fn default_pool(&self, space: Space) -> PoolId {
        space.device().unwrap_or(self.devices.len())
    }

    /// Works on the slabs, then gives the driver those that have become surplus.
    pub(super) fn with_slabs<T>(&self, work: impl FnOnce(&mut Slabs) -> T) -> T {
        let mut state = self.heap.lock();
        let result = work(&mut state.slabs);
        self.unlock(state);
        result
    }

    #[inline]
    pub(super) fn unlock(&self, state: MutexGuard<State>) {
        if !state.slabs.surplus.is_empty() {
            drop(state);
            self.return_surplus();
        }
    }

    /// Also waits for the slabs that another thread is returning.
    fn return_surplus(&self) {
        let _turn = self.heap.returning.lock();
        let surplus = std::mem::take(&mut self.heap.lock().slabs.surplus);
        surplus.into_iter().for_each(|region| B::free(&self.inner, region));
    }

    /// Memory for core's own use.
    pub fn allocate_plain(&self, space: Space, size: usize) -> Result<Address> {
        self.allocate(self.default_pool(space), space, size, 1)
    }

    /// `align` is a power of two, and `size` is within the device's limit.
    #[inline]
    pub fn allocate(
        &self,
        pool: PoolId,
        space: Space,
        size: usize,
        align: usize,
    ) -> Result<Address> {
        let shelf = Shelf::new(pool, space, B::footprint(size), align);
        let take = |new_slab: Option<Region>| {
            let slabs = &mut self.heap.lock().slabs;
            new_slab.into_iter().for_each(|region| slabs.add(shelf, region));
            let Account { limit, used, .. } = *slabs.account(pool);
            ensure!(
                limit == 0 || used + size <= limit,
                exhausted(space),
                "the pool has {used} of its {limit} bytes in use, so {size} more do not fit"
            );
            Ok(slabs.take(shelf, size, align))
        };
        if let Some(address) = take(None)? {
            return Ok(address);
        }
        self.reclaim();
        let mut address = take(None)?;
        while address.is_none() && self.relieve_quarantine() {
            address = take(None)?;
        }
        if address.is_none() {
            address = take(Some(self.with_room(|| self.new_slab(shelf))?))?;
        }
        Ok(address.expect("a new slab has a vacant slot"))
    }

    fn new_slab(&self, shelf: Shelf) -> Result<Region> {
        let from_driver = |size| {
            let space = shelf.space;
            B::allocate(&self.inner, space, size, GRAIN).map(|base| Region { base, size, space })
        };
        let region = from_driver(shelf.slab_bytes())?;
        if region.base.is_multiple_of(GRAIN) {
            return Ok(region);
        }
        B::free(&self.inner, region);
        from_driver(shelf.slab_bytes() + GRAIN)
    }

    /// Runs `attempt`; if memory is short, again after every context has emptied its pools.
    pub fn with_room<T>(&self, mut attempt: impl FnMut() -> Result<T>) -> Result<T> {
        let mut outcome = attempt();
        if !is_shortage(&outcome) {
            return outcome;
        }
        let mut others = Adapter::<B>::get().contexts();
        others.retain(|other| !std::ptr::eq(&***other, self));
        let all = || others.iter().map(|other| &***other).chain([self]);
        let frees = || all().map(|context| context.heap.lock().frees).sum::<u64>();
        for _ in 0..MOST_ROUNDS {
            let before = frees();
            for context in all() {
                context.empty_quarantine();
                context.heap.lock().slabs.trim_all();
                context.return_surplus();
            }
            outcome = attempt();
            if !is_shortage(&outcome) || frees() == before {
                break;
            }
        }
        others.into_iter().for_each(|other| crate::callbacks::outside_host_task(|| drop(other)));
        outcome
    }

    #[inline]
    pub fn free(&self, address: Address) -> Result {
        let in_reach = self.lanes.any_busy();
        let mut state = self.heap.lock();
        let Some(slot) = state.slabs.retire(address) else {
            bail!(
                UR_RESULT_ERROR_INVALID_VALUE,
                "no allocation of this context starts at {address:#x}"
            );
        };
        if slot.was_shared {
            // Before the address can be given out, and shared, again.
            MutexGuard::unlocked(&mut state, || self.sharing.lock().revoke(address));
        }
        state.frees += 1;
        if !in_reach {
            state.slabs.reuse(slot);
            self.unlock(state);
        } else if state.intake.admit(slot) {
            drop(state);
            self.reclaim();
        }
        Ok(())
    }

    /// What this context knows of `address`.
    #[inline]
    pub fn allocation(&self, address: Address) -> Option<Allocation> {
        let pooled = self.heap.lock().slabs.find(address);
        if let Some(found) = pooled {
            return Some(Allocation { region: found.part, pooled: Some((found.slab, found.pool)) });
        }
        let region = *self.address_space.lock().unpooled.get(&address)?;
        Some(Allocation { region, pooled: None })
    }

    /// As [`Self::allocation`], but also of memory that another library got from the driver.
    pub fn any_allocation(&self, address: Address) -> Option<Allocation> {
        let foreign = || B::foreign_region(&self.inner, address);
        self.allocation(address)
            .or_else(|| foreign().map(|region| Allocation { region, pooled: None }))
    }

    /// The space of `size` bytes at `address`, which must not run past their allocation.
    #[inline]
    pub fn space_of(&self, address: Address, size: usize) -> Result<Space> {
        let allocation = self.allocation(address);
        // Mappings may adjoin, so only a pooled allocation has a known end.
        let room = match allocation {
            Some(Allocation { region, pooled: Some(_) }) => region.base + region.size - address,
            _ => (isize::MAX as usize).min(usize::MAX - address),
        };
        ensure!(
            size <= room,
            UR_RESULT_ERROR_INVALID_SIZE,
            "{size} bytes at {address:#x} run past the allocation, which ends after {room}"
        );
        Ok(allocation.map_or(Space::Unknown, |allocation| allocation.region.space))
    }

    pub fn mark_shared(&self, slab: Region) {
        self.with_slabs(|slabs| slabs.mark_shared(slab.base));
    }
}

impl<B: Backend> Allocations for Context<B> {
    fn start_of(&self, address: Address) -> Option<Address> {
        self.heap.lock().slabs.find(address).map(|found| found.part.base)
    }
}

/// Frees what the pools hold idle, for a backend whose running command is short of memory.
pub fn trim_pools<B: Backend>() {
    let contexts = Adapter::<B>::get().contexts();
    contexts.iter().for_each(|context| context.with_slabs(Slabs::trim_all));
    // Dropping a context here would wait for the calling command.
    if let Ok(send) = crate::callbacks::deferred(move || drop(contexts)) {
        send();
    }
}

/// Frees what the pools and quarantine hold idle, without a wait or a new thread.
pub fn give_way<B: Backend>() {
    for context in Adapter::<B>::get().contexts() {
        context.reclaim();
        context.with_slabs(Slabs::trim_all);
        crate::callbacks::outside_host_task(|| drop(context));
    }
}

fn is_shortage<T>(outcome: &Result<T>) -> bool {
    let code = outcome.as_ref().err().map(Error::code);
    matches!(code, Some(UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY | UR_RESULT_ERROR_OUT_OF_HOST_MEMORY))
}

fn exhausted(space: Space) -> ur_result_t {
    match space {
        Space::Host => UR_RESULT_ERROR_OUT_OF_HOST_MEMORY,
        _ => UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY,
    }
}
