//! The bookkeeping of pooled memory. A slab is one allocation of the driver's, cut into equal
//! slots; a large one has a single slot.

use crate::backend::{Address, Region, Space};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound::{Excluded, Unbounded};

/// The alignment of every slot.
pub const GRAIN: usize = 256;
const SLAB_BYTES: usize = 2 << 20;
const LARGEST_SHARED_SLOT: usize = 256 << 10;
const LARGE_GRAIN: usize = 64 << 10;

pub type PoolId = usize;

/// The slabs that can serve one request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shelf {
    pub pool: PoolId,
    pub space: Space,
    slot: usize,
}

impl Shelf {
    /// Rounds up by at most a quarter, above the grain.
    pub fn new(pool: PoolId, space: Space, size: usize, align: usize) -> Self {
        let padded = size + align.saturating_sub(GRAIN);
        let step = (padded.next_power_of_two() / 8).clamp(GRAIN, LARGE_GRAIN);
        Self { pool, space, slot: (padded + step - 1) & !(step - 1) }
    }

    pub fn slab_bytes(self) -> usize {
        if self.slot <= LARGEST_SHARED_SLOT { SLAB_BYTES } else { self.slot }
    }

    /// A large request also takes a slightly larger slab.
    fn widest(self) -> Self {
        let spare = if self.slot <= LARGEST_SHARED_SLOT { 0 } else { self.slot / 4 };
        Self { slot: self.slot + spare, ..self }
    }
}

/// A pool's limits and statistics, in bytes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Account {
    /// Idle slabs beyond this go back to the driver.
    pub keep: usize,
    /// The most that may be in use; 0 for no limit.
    pub limit: usize,
    pub used: usize,
    pub used_high: usize,
    pub reserved: usize,
    pub reserved_high: usize,
    idle: usize,
    closed: bool,
}

impl Account {
    pub fn new(keep: usize, limit: usize) -> Self {
        Self { keep, limit, ..Self::default() }
    }
}

struct Slab {
    region: Region,
    shelf: Shelf,
    capacity: usize,
    /// The slots that have ever been handed out.
    slots: Vec<Slot>,
    vacant: Vec<u32>,
    /// Another process may have it open, so it is never kept for reuse.
    shared: bool,
    is_evictable: bool,
}

/// `size` is 0 unless the slot holds a live allocation.
#[derive(Clone, Copy, Default)]
struct Slot {
    padding: usize,
    size: usize,
}

impl Slab {
    fn first(&self) -> Address {
        self.region.base.next_multiple_of(GRAIN)
    }

    fn taken(&self) -> usize {
        self.slots.len() - self.vacant.len()
    }

    /// The live allocation that holds `address`, and its slot.
    fn find(&self, address: Address) -> Option<(usize, Region)> {
        let index = address.checked_sub(self.first())? / self.shelf.slot;
        let Slot { padding, size } = *self.slots.get(index)?;
        let base = self.first() + index * self.shelf.slot + padding;
        let space = self.shelf.space;
        (base..base + size).contains(&address).then_some((index, Region { base, size, space }))
    }
}

/// A live allocation.
#[derive(Clone, Copy, Debug)]
pub struct Found {
    pub part: Region,
    pub slab: Region,
    pub pool: PoolId,
}

/// A slot whose allocation has ended, but which is not yet fit for reuse.
#[derive(Debug)]
pub struct Retired {
    slab: Address,
    index: u32,
    pub bytes: usize,
    pub was_shared: bool,
}

#[derive(Default)]
pub struct Slabs {
    slabs: BTreeMap<Address, Slab>,
    /// Those with a slot to give.
    open: BTreeSet<(Shelf, Address)>,
    /// All that are idle, and some that have been taken again. Those are dropped only when they
    /// are met, so that a slab which is taken and freed in turn stays put.
    evictable: BTreeSet<(Shelf, Address)>,
    accounts: BTreeMap<PoolId, Account>,
    next_pool: PoolId,
    /// Slabs that the driver should have back.
    pub surplus: Vec<Region>,
}

impl Slabs {
    pub fn open_pool(&mut self, account: Account) -> PoolId {
        self.next_pool += 1;
        self.accounts.insert(self.next_pool - 1, account);
        self.next_pool - 1
    }

    /// Its live allocations stay valid.
    pub fn close_pool(&mut self, pool: PoolId) {
        let account = self.account(pool);
        (account.keep, account.closed) = (0, true);
        self.trim(pool, 0);
    }

    pub fn account(&mut self, pool: PoolId) -> &mut Account {
        self.accounts.entry(pool).or_default()
    }

    /// Adds an idle slab. `region` holds [`Shelf::slab_bytes`] from its first aligned address.
    pub fn add(&mut self, shelf: Shelf, region: Region) {
        let capacity = shelf.slab_bytes() / shelf.slot;
        let (slots, vacant) = Default::default();
        let slab =
            Slab { region, shelf, capacity, slots, vacant, shared: false, is_evictable: true };
        self.slabs.insert(region.base, slab);
        self.evictable.insert((shelf, region.base));
        self.open.insert((shelf, region.base));
        let account = self.account(shelf.pool);
        account.idle += region.size;
        account.reserved += region.size;
        account.reserved_high = account.reserved_high.max(account.reserved);
    }

    pub fn take(&mut self, shelf: Shelf, size: usize, align: usize) -> Option<Address> {
        let key =
            *self.open.range((shelf, 0)..).next().filter(|(open, _)| *open <= shelf.widest())?;
        let slab = self.slabs.get_mut(&key.1)?;
        let account = self.accounts.get_mut(&shelf.pool)?;
        if slab.taken() == 0 {
            account.idle -= slab.region.size;
        }
        account.used += size;
        account.used_high = account.used_high.max(account.used);
        let index = slab.vacant.pop().map_or(slab.slots.len(), |index| index as usize);
        if index == slab.slots.len() {
            slab.slots.push(Slot::default());
        }
        let start = slab.first() + index * slab.shelf.slot;
        let address = (start + align - 1) & !(align - 1);
        slab.slots[index] = Slot { padding: address - start, size };
        if slab.taken() == slab.capacity {
            self.open.remove(&key);
        }
        Some(address)
    }

    pub fn find(&self, address: Address) -> Option<Found> {
        let (_, slab) = self.slabs.range(..=address).next_back()?;
        Some(Found { part: slab.find(address)?.1, slab: slab.region, pool: slab.shelf.pool })
    }

    pub fn mark_shared(&mut self, slab: Address) {
        self.slabs.entry(slab).and_modify(|slab| slab.shared = true);
    }

    /// Ends the allocation that starts at `address`.
    pub fn retire(&mut self, address: Address) -> Option<Retired> {
        let (base, slab) = self.slabs.range_mut(..=address).next_back()?;
        let (index, part) = slab.find(address).filter(|(_, part)| part.base == address)?;
        slab.slots[index].size = 0;
        self.accounts.get_mut(&slab.shelf.pool)?.used -= part.size;
        let (bytes, was_shared) = (slab.shelf.slot, slab.shared);
        Some(Retired { slab: *base, index: index as u32, bytes, was_shared })
    }

    pub fn reuse(&mut self, slot: Retired) {
        let Some(slab) = self.slabs.get_mut(&slot.slab) else { return };
        let (pool, size) = (slab.shelf.pool, slab.region.size);
        if slab.taken() == slab.capacity {
            self.open.insert((slab.shelf, slot.slab));
        }
        slab.vacant.push(slot.index);
        if slab.taken() > 0 {
            return;
        }
        if !std::mem::replace(&mut slab.is_evictable, true) {
            self.evictable.insert((slab.shelf, slot.slab));
        }
        let shared = slab.shared;
        let account = self.account(pool);
        account.idle += size;
        let (idle, keep) = (account.idle, account.keep);
        if shared || size > keep {
            self.evict(slot.slab);
        } else if idle > keep {
            // What was just in use is the likeliest to be wanted again.
            self.evict_idle(pool, |account| account.idle > keep, slot.slab);
        }
    }

    /// Gives up idle slabs until at most `least` bytes are reserved.
    pub fn trim(&mut self, pool: PoolId, least: usize) {
        self.evict_idle(pool, |account| account.reserved > least, 0);
    }

    pub fn trim_all(&mut self) {
        let pools: Vec<_> = self.accounts.keys().copied().collect();
        pools.into_iter().for_each(|pool| self.trim(pool, 0));
    }

    /// Gives up every slab, in use or not.
    pub fn clear(&mut self) {
        self.surplus.extend(std::mem::take(&mut self.slabs).into_values().map(|slab| slab.region));
    }

    fn evict_idle(&mut self, pool: PoolId, too_much: impl Fn(&Account) -> bool, spared: Address) {
        let mut passed = (Shelf { pool, space: Space::Unknown, slot: 0 }, 0);
        while self.accounts.get(&pool).is_some_and(&too_much)
            && let Some(&next @ (shelf, base)) =
                self.evictable.range((Excluded(passed), Unbounded)).next()
            && shelf.pool == pool
            && let Some(slab) = self.slabs.get_mut(&base)
        {
            passed = next;
            if slab.taken() > 0 {
                slab.is_evictable = false;
                self.evictable.remove(&next);
            } else if base != spared {
                self.evict(base);
            }
        }
        self.forget_if_done(pool);
    }

    fn evict(&mut self, base: Address) {
        let Some(slab) = self.slabs.remove(&base) else { return };
        self.open.remove(&(slab.shelf, base));
        self.evictable.remove(&(slab.shelf, base));
        let account = self.account(slab.shelf.pool);
        account.idle -= slab.region.size;
        account.reserved -= slab.region.size;
        self.surplus.push(slab.region);
        self.forget_if_done(slab.shelf.pool);
    }

    fn forget_if_done(&mut self, pool: PoolId) {
        if self.accounts.get(&pool).is_some_and(|account| account.closed && account.reserved == 0) {
            self.accounts.remove(&pool);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn random_use_never_overlaps_and_keeps_within_the_cap() {
        const KEEP: usize = 8 << 20;
        let mut seed = 1_u64;
        let mut random = |below: usize| {
            seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            (seed >> 33) as usize % below
        };
        let mut slabs = Slabs::default();
        let pool = slabs.open_pool(Account::new(KEEP, 0));
        let (mut next_base, mut live) = (1 << 32, BTreeMap::new());
        for _ in 0..20_000 {
            if random(100) < 52 {
                let bits = random(23);
                let (size, align) = (1 + random(1 << bits), 1 << random(14));
                let shelf = Shelf::new(pool, Space::Host, size, align);
                let address = slabs.take(shelf, size, align).unwrap_or_else(|| {
                    // Misaligned on purpose, as some drivers' results are.
                    let bytes = shelf.slab_bytes() + GRAIN;
                    slabs.add(
                        shelf,
                        Region { base: next_base + 64, size: bytes, space: Space::Host },
                    );
                    next_base += bytes + GRAIN;
                    slabs.take(shelf, size, align).unwrap()
                });
                assert_eq!(address % align.max(GRAIN), 0);
                let before = live.range(..address + size).next_back();
                assert!(before.is_none_or(|(base, size)| base + size <= address));
                let found = slabs.find(address + size - 1).unwrap();
                assert_eq!((found.part.base, found.part.size), (address, size));
                assert!(address + size <= found.slab.base + found.slab.size);
                live.insert(address, size);
            } else if let Some(&address) = live.keys().nth(random(live.len().max(1))) {
                live.remove(&address);
                let slot = slabs.retire(address).unwrap();
                assert!(slabs.find(address).is_none() && slabs.retire(address).is_none());
                slabs.reuse(slot);
            }
            assert!(slabs.account(pool).idle <= KEEP);
        }
        assert_eq!(slabs.account(pool).used, live.values().sum::<usize>());
        slabs.close_pool(pool);
        for address in live.into_keys() {
            let slot = slabs.retire(address).unwrap();
            slabs.reuse(slot);
        }
        assert!(slabs.slabs.is_empty() && slabs.open.is_empty() && slabs.accounts.is_empty());
        assert!(slabs.evictable.is_empty());
    }

    #[test]
    fn an_eviction_looks_at_no_more_slabs_than_it_must() {
        const SIZE: usize = 1 << 20;
        let mut slabs = Slabs::default();
        let pool = slabs.open_pool(Account::new(usize::MAX, 0));
        let shelf = Shelf::new(pool, Space::Host, SIZE, 1);
        for number in 1..=1000 {
            slabs.add(shelf, Region { base: number * SIZE, size: SIZE, space: Space::Host });
        }
        (0..500).for_each(|_| _ = slabs.take(shelf, SIZE, 1));
        let mut evict_one = || {
            let (looks, goal) = (std::cell::Cell::new(0), slabs.account(pool).idle - SIZE);
            let too_much = |account: &Account| {
                looks.set(looks.get() + 1);
                account.idle > goal
            };
            slabs.evict_idle(pool, too_much, 0);
            assert_eq!(slabs.account(pool).idle, goal);
            looks.get()
        };
        // The busy ones are passed only once.
        assert_eq!([evict_one(), evict_one(), evict_one()], [502, 2, 2]);
    }
}
