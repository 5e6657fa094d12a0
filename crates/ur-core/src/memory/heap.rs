//! A context's pooled memory.
//!
//! Memory that is freed while any queue is busy goes into quarantine. It leaves when a marker,
//! submitted later to each such queue, has ended. So freeing never waits and never makes a queue
//! slower, and no command sees its memory reused.

use super::slabs::{Account, GRAIN, PoolId, Retired, Shelf, Slabs};
use crate::adapter::Adapter;
use crate::event::has_ended;
use crate::prelude::*;
use parking_lot::MutexGuard;
use std::collections::VecDeque;

/// A default pool keeps idle up to an eighth of its device's memory, and no more than this.
const MOST_KEPT: usize = 4 << 30;
/// Quarantine is looked through after this many bytes or slots have entered it.
const BATCH_BYTES: usize = 64 << 20;
const BATCH_SLOTS: usize = 4096;

pub struct Heap<B: Backend> {
    state: Mutex<State<B>>,
    /// What a default pool keeps, and what quarantine may hold before allocations wait for it.
    pub cap: usize,
}

struct State<B: Backend> {
    slabs: Slabs,
    /// In quarantine, with no markers yet.
    recent: Batch<B>,
    fenced: VecDeque<Batch<B>>,
}

struct Batch<B: Backend> {
    slots: Vec<Retired>,
    bytes: usize,
    fences: Vec<Arc<B::Event>>,
}

impl<B: Backend> Default for Batch<B> {
    fn default() -> Self {
        Self { slots: Vec::new(), bytes: 0, fences: Vec::new() }
    }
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
    pub fn new(devices: &[Ref<Device<B>>]) -> Self {
        let memory = devices.iter().filter_map(|device| device.get(UR_DEVICE_INFO_GLOBAL_MEM_SIZE));
        let cap = memory.map(|bytes: usize| bytes / 8).fold(MOST_KEPT, usize::min);
        let mut slabs = Slabs::default();
        for _ in 0..=devices.len() {
            slabs.open_pool(Account::new(cap, 0));
        }
        Self {
            state: State { slabs, recent: Batch::default(), fenced: VecDeque::new() }.into(),
            cap,
        }
    }

    /// Frees everything. No command is pending.
    pub fn clear(&mut self, context: &B::Context) {
        let state = self.state.get_mut();
        state.fenced.clear();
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
        let mut state = self.heap.state.lock();
        let result = work(&mut state.slabs);
        self.unlock(state);
        result
    }

    #[inline]
    fn unlock(&self, mut state: MutexGuard<State<B>>) {
        if !state.slabs.surplus.is_empty() {
            let surplus = std::mem::take(&mut state.slabs.surplus);
            drop(state);
            surplus.into_iter().for_each(|region| B::free(&self.inner, region));
        }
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
        let shelf = Shelf::new(pool, space, size, align);
        let take = |new_slab: Option<Region>| {
            let slabs = &mut self.heap.state.lock().slabs;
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

    /// Runs `attempt`; if memory is short, once more after every context has emptied its pools.
    pub fn with_room<T>(&self, attempt: impl Fn() -> Result<T>) -> Result<T> {
        attempt().or_else(|error| {
            let is_shortage = matches!(
                error.code(),
                UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY | UR_RESULT_ERROR_OUT_OF_HOST_MEMORY
            );
            if !is_shortage {
                return Err(error);
            }
            for context in Adapter::<B>::get().contexts() {
                context.empty_quarantine();
                context.with_slabs(Slabs::trim_all);
            }
            attempt()
        })
    }

    #[inline]
    pub fn free(&self, address: Address) -> Result {
        let in_reach = self.lanes.any_busy();
        let mut state = self.heap.state.lock();
        let Some(slot) = state.slabs.retire(address) else {
            bail!(
                UR_RESULT_ERROR_INVALID_VALUE,
                "no allocation of this context starts at {address:#x}"
            );
        };
        let was_shared = slot.was_shared;
        if in_reach {
            state.recent.bytes += slot.bytes;
            state.recent.slots.push(slot);
        } else {
            state.slabs.reuse(slot);
        }
        let is_due = state.recent.bytes >= BATCH_BYTES || state.recent.slots.len() >= BATCH_SLOTS;
        self.unlock(state);
        if was_shared {
            self.sharing.lock().revoke(address);
        }
        if is_due {
            self.reclaim();
        }
        Ok(())
    }

    /// Fences what is new in quarantine, and lets out what is safe.
    pub fn reclaim(&self) {
        let mut batch = std::mem::take(&mut self.heap.state.lock().recent);
        if !batch.slots.is_empty() {
            for lane in self.lanes.busy() {
                match lane.fence() {
                    Ok(fence) => batch.fences.extend(fence),
                    // With no marker to be had, only waiting makes the memory safe.
                    Err(_) => _ = lane.finish(),
                }
            }
        }
        let mut state = self.heap.state.lock();
        if !batch.slots.is_empty() {
            if batch.fences.is_empty() {
                state.fenced.push_front(batch)
            } else {
                state.fenced.push_back(batch)
            }
        }
        let is_safe = |batch: &mut Batch<B>| batch.fences.iter().all(|fence| has_ended::<B>(fence));
        while let Some(batch) = state.fenced.pop_front_if(is_safe) {
            batch.slots.into_iter().for_each(|slot| state.slabs.reuse(slot));
        }
        self.unlock(state);
    }

    /// Waits for the oldest batch if quarantine is over its cap, so that a producer that runs
    /// ahead of the device cannot take all memory.
    fn relieve_quarantine(&self) -> bool {
        self.wait_for_quarantine(self.heap.cap)
    }

    pub fn empty_quarantine(&self) {
        self.reclaim();
        while self.wait_for_quarantine(0) {}
    }

    fn wait_for_quarantine(&self, allowed_bytes: usize) -> bool {
        let state = self.heap.state.lock();
        let is_over = state.fenced.iter().map(|batch| batch.bytes).sum::<usize>() > allowed_bytes;
        let Some(oldest) = state.fenced.front().filter(|_| is_over) else { return false };
        let fences = oldest.fences.clone();
        drop(state);
        // A command that failed has ended too.
        fences.iter().for_each(|fence| _ = B::wait(fence));
        self.reclaim();
        true
    }

    /// What this context knows of `address`.
    #[inline]
    pub fn allocation(&self, address: Address) -> Option<Allocation> {
        let pooled = self.heap.state.lock().slabs.find(address);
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
        self.heap.state.lock().slabs.find(address).map(|found| found.part.base)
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

fn exhausted(space: Space) -> ur_result_t {
    match space {
        Space::Host => UR_RESULT_ERROR_OUT_OF_HOST_MEMORY,
        _ => UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY,
    }
}
