//! A large copy between a device and pageable memory, through a ring of pinned slots.
//!
//! A device reaches only pinned memory, and one core copies several times more slowly than the
//! bus. So several threads share the host's half of each piece. Only the caller talks to the
//! driver, for which threads would contend.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use ur_core::Result;
use ur_core::backend::Space;

use super::copy::copy_on_device;
use super::host;
use crate::context::Allocation;
use crate::device::Device;
use crate::driver::{BoxCopy, Stream, Strided, api};
use crate::queue::{PooledEvent, is_done};

pub const SLOT_BYTES: usize = 2 << 20;
/// A smaller piece costs more in calls than it gains in overlap.
pub const SMALLEST_PIECE: usize = 256 << 10;
/// A device writes slowly to lines that are still in a core's cache, so the ring is long.
pub const MOST_SLOTS: usize = 16;
/// The host's work on a piece is shared out in this many parts.
const PARTS: usize = 8;

/// Pinned memory, and an event for the device's work on it.
pub struct Slot {
    memory: Allocation,
    event: PooledEvent,
}

impl Slot {
    pub fn new(device: &'static Device) -> Result<Self> {
        let event = PooledEvent::take(device, false)?;
        Ok(Self { memory: Allocation::new(device, Space::Host, SLOT_BYTES)?, event })
    }
}

/// The parts of a box, each small enough for a slot.
pub struct Pieces<'a> {
    copy: &'a BoxCopy,
    extent: [usize; 3],
    counts: [usize; 3],
}

impl<'a> Pieces<'a> {
    pub fn of(copy: &'a BoxCopy) -> Self {
        let [width, rows, slices] = copy.extent;
        let most = (width * rows * slices / 8).next_multiple_of(4096);
        let most = most.clamp(SMALLEST_PIECE, SLOT_BYTES);
        let extent = [
            width.min(most),
            rows.min(most / width).max(1),
            slices.min(most / (width * rows)).max(1),
        ];
        let counts = std::array::from_fn(|axis| copy.extent[axis].div_ceil(extent[axis]));
        Self { copy, extent, counts }
    }

    pub fn count(&self) -> usize {
        self.counts.iter().product()
    }

    fn get(&self, index: usize) -> BoxCopy {
        let [across, down, _] = self.counts;
        let cell = [index % across, index / across % down, index / across / down];
        let origin: [usize; 3] = std::array::from_fn(|axis| cell[axis] * self.extent[axis]);
        BoxCopy {
            to: self.copy.to.at(origin),
            from: self.copy.from.at(origin),
            extent: std::array::from_fn(|axis| {
                self.extent[axis].min(self.copy.extent[axis] - origin[axis])
            }),
        }
    }
}

pub struct Relay<'a> {
    pieces: Pieces<'a>,
    slots: &'a [Slot],
    is_upload: bool,
    /// The host may work on this many pieces: their slots are free, or their bytes have arrived.
    open: AtomicUsize,
    /// The parts that threads have taken, and by slot those that they have done.
    taken: AtomicUsize,
    done: [AtomicUsize; MOST_SLOTS],
}

impl<'a> Relay<'a> {
    pub fn new(pieces: Pieces<'a>, slots: &'a [Slot], is_upload: bool) -> Self {
        let (open, taken, done) = Default::default();
        let relay = Self { pieces, slots, is_upload, open, taken, done };
        relay.open_after(0);
        relay
    }

    /// The device's context must be current. After a failure the device may still be at work.
    pub fn run(&self, device: &Device, stream: Stream, threads: usize) -> Result {
        let help = || {
            while self.taken.load(Relaxed) < self.pieces.count() * PARTS {
                self.copy_a_part();
            }
        };
        host::with_help(threads, help, || {
            let outcome = self.drive(device, stream);
            if outcome.is_err() {
                self.taken.store(usize::MAX, Relaxed);
            }
            help();
            outcome
        })
    }

    fn drive(&self, device: &Device, stream: Stream) -> Result {
        let (count, ring) = (self.pieces.count(), self.slots.len());
        let event = |piece: usize| self.slots[piece % ring].event.handle;
        let (mut issued, mut ended) = (0, 0);
        while ended < count {
            // The host has filled the slot for this piece, or emptied it of the one before.
            let turns = issued / ring + usize::from(self.is_upload);
            if issued < count && self.done[issued % ring].load(Acquire) == turns * PARTS {
                copy_on_device(device, &self.half(issued, !self.is_upload), stream)?;
                api().event_record(event(issued), stream)?;
                issued += 1;
            } else if ended < issued && is_done(api().event_query(event(ended)))? {
                ended += 1;
                self.open_after(ended);
            } else {
                self.copy_a_part();
            }
        }
        Ok(())
    }

    fn open_after(&self, ended: usize) {
        let lead = if self.is_upload { self.slots.len() } else { 0 };
        self.open.store((ended + lead).min(self.pieces.count()), Release);
    }

    /// The copy of a piece into its slot, or out of it.
    fn half(&self, index: usize, is_inward: bool) -> BoxCopy {
        let piece = self.pieces.get(index);
        let slot =
            Strided::tight(self.slots[index % self.slots.len()].memory.address, piece.extent);
        if is_inward { BoxCopy { to: slot, ..piece } } else { BoxCopy { from: slot, ..piece } }
    }

    /// Or yields, if none is ready.
    fn copy_a_part(&self) {
        let next = |part| (part / PARTS < self.open.load(Acquire)).then(|| part + 1);
        let Ok(part) = self.taken.fetch_update(Relaxed, Relaxed, next) else {
            return std::thread::yield_now();
        };
        let (piece, part) = (part / PARTS, (part % PARTS) as u64);
        let mut transfer = host::transfer(&self.half(piece, self.is_upload), 1);
        if self.is_upload {
            // The device reads memory faster than a core's cache.
            transfer = transfer.past_the_cache();
        }
        let bound = |part| transfer.blocks() * part / PARTS as u64;
        // SAFETY: one end is a slot that the device is done with, and the other a command's
        // memory, which the application keeps valid.
        unsafe { transfer.run(&mut std::iter::once(bound(part)..bound(part + 1))) };
        self.done[piece % self.slots.len()].fetch_add(1, Release);
    }
}
