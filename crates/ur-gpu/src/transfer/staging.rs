//! Copies that involve the host's processor.
//!
//! A device reaches only pinned memory, and one core copies several times more slowly than the
//! bus. So a copy is cut into pieces, and each of several threads takes pieces through two pinned
//! slots of its own, filling one while the device works on the other.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use once_cell::sync::OnceCell;
use parking_lot::Mutex;
use rayon_core::{ThreadPool, ThreadPoolBuilder};
use ur_core::Result;
use ur_core::backend::{Address, Space};

use super::copy::{Copy, copy_on_device};
use crate::context::Allocation;
use crate::device::Device;
use crate::driver::{BoxCopy, Stream, Strided, api};
use crate::queue::{PooledEvent, Scratch, wait_on};

const SLOT_BYTES: usize = 2 << 20;
/// A smaller piece costs more in calls than it gains in overlap.
const SMALLEST_PIECE: usize = 256 << 10;
/// Each thread has at least this much to do.
const BYTES_PER_THREAD: usize = 1 << 20;
/// Pinning a stager takes as long as copying this much, so a copy adds them only at that rate.
const BYTES_PER_NEW_STAGER: usize = 16 << 20;
const SMALL_SLOTS: usize = 8;
const MOST_THREADS: usize = 16;

/// The threads that help the caller. If they cannot start, it works alone.
static HELPERS: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let helpers = std::thread::available_parallelism().ok()?.get().min(MOST_THREADS) - 1;
    let builder = ThreadPoolBuilder::new().thread_name(|_| "ur-gpu-copy".into());
    (helpers > 0).then(|| builder.num_threads(helpers).build().ok())?
});

/// A device's pinned memory for copies.
#[derive(Default)]
pub struct Staging {
    stagers: Mutex<Vec<Stager>>,
    /// Slots of [`SMALLEST_PIECE`], and which are free.
    small: OnceCell<(Allocation, Mutex<Vec<Address>>)>,
}

/// Two pinned slots, and an event for the device's work on each.
struct Stager {
    memory: Allocation,
    events: [PooledEvent; 2],
}

/// Hands out the parts of a box, each small enough for a slot.
struct Pieces<'a> {
    copy: &'a BoxCopy,
    extent: [usize; 3],
    counts: [usize; 3],
    next: AtomicUsize,
}

impl<'a> Pieces<'a> {
    fn new(copy: &'a BoxCopy, most_bytes: usize) -> Self {
        let [width, rows, slices] = copy.extent;
        let extent = [
            width.min(most_bytes),
            rows.min(most_bytes / width).max(1),
            slices.min(most_bytes / (width * rows)).max(1),
        ];
        let counts = std::array::from_fn(|axis| copy.extent[axis].div_ceil(extent[axis]));
        Self { copy, extent, counts, next: AtomicUsize::new(0) }
    }

    fn take(&self) -> Option<BoxCopy> {
        let (index, [across, down, deep]) = (self.next.fetch_add(1, Relaxed), self.counts);
        let cell = [index % across, index / across % down, index / across / down];
        let origin: [usize; 3] = std::array::from_fn(|axis| cell[axis] * self.extent[axis]);
        (cell[2] < deep).then(|| BoxCopy {
            to: self.copy.to.at(origin),
            from: self.copy.from.at(origin),
            extent: std::array::from_fn(|axis| {
                self.extent[axis].min(self.copy.extent[axis] - origin[axis])
            }),
        })
    }
}

/// Copies after the work in `stream`, and returns when both are done.
pub fn copy(device: &'static Device, copy: &Copy, stream: Stream) -> Result {
    let bytes: usize = copy.shape.extent.iter().product();
    let is_on_host = copy.to.is_host() && copy.from.is_host();
    if bytes <= SMALLEST_PIECE && !is_on_host {
        return copy_whole(device, copy, stream);
    }
    let helpers = if bytes >= 2 * BYTES_PER_THREAD { HELPERS.as_ref() } else { None };
    let affordable = device.staging.stagers.lock().len() + 1 + bytes / BYTES_PER_NEW_STAGER;
    let threads = helpers.map_or(1, |pool| {
        (pool.current_num_threads() + 1).min(bytes / BYTES_PER_THREAD).min(affordable)
    });
    // Threads contend for the driver, so with many of them fewer and larger pieces are faster.
    let piece =
        if threads > 4 { (bytes / threads / 8).max(BYTES_PER_THREAD) } else { bytes / threads / 4 };
    let pieces =
        Pieces::new(&copy.shape, piece.next_multiple_of(4096).clamp(SMALLEST_PIECE, SLOT_BYTES));
    if is_on_host || threads > 1 {
        api().stream_synchronize(stream)?;
    }
    let work = |stream| {
        if is_on_host {
            std::iter::from_fn(|| pieces.take()).for_each(|piece| copy_on_host(&piece));
            return Ok(());
        }
        let pass = if copy.from.is_host() { Stager::upload } else { Stager::download };
        Stager::with(device, |stager| pass(stager, device, &pieces, stream))
    };
    let Some(helpers) = helpers else { return work(stream) };
    let failure = Mutex::new(Ok(()));
    let outcome = helpers.in_place_scope(|scope| {
        for _ in 1..threads {
            scope.spawn(|_| {
                if let Err(error) = Scratch::take(device).and_then(|scratch| work(scratch.stream)) {
                    *failure.lock() = Err(error);
                }
            });
        }
        work(stream)
    });
    outcome.and(failure.into_inner())
}

/// Takes a small copy through one slot. If none is free the driver does it, a little more slowly.
fn copy_whole(device: &'static Device, copy: &Copy, stream: Stream) -> Result {
    let run = |copy: &BoxCopy| {
        wait_on(device, || {
            copy_on_device(device, copy, stream).and_then(|()| api().stream_synchronize(stream))
        })
    };
    let (_, free) = device.staging.small.get_or_try_init(|| {
        let memory = Allocation::new(device, Space::Host, SMALL_SLOTS * SMALLEST_PIECE)?;
        let slots = (0..SMALL_SLOTS).map(|index| memory.address + index * SMALLEST_PIECE).collect();
        Result::Ok((memory, Mutex::new(slots)))
    })?;
    let Some(address) = free.lock().pop() else { return run(&copy.shape) };
    let slot = Strided::tight(address, copy.shape.extent);
    let (inward, outward) =
        (BoxCopy { to: slot, ..copy.shape }, BoxCopy { from: slot, ..copy.shape });
    let outcome = if copy.from.is_host() {
        copy_on_host(&inward);
        run(&outward)
    } else {
        run(&inward).map(|()| copy_on_host(&outward))
    };
    free.lock().push(address);
    outcome
}

fn copy_on_host(&BoxCopy { to, from, extent: [width, rows, slices] }: &BoxCopy) {
    for origin in (0..slices).flat_map(|z| (0..rows).map(move |y| [0, y, z])) {
        // SAFETY: each end is a slot, or a command's memory, which the application keeps valid.
        unsafe {
            std::ptr::copy(
                from.at(origin).address as *const u8,
                to.at(origin).address as *mut u8,
                width,
            )
        };
    }
}

impl Stager {
    fn new(device: &'static Device) -> Result<Self> {
        let events = [PooledEvent::take(device, false)?, PooledEvent::take(device, false)?];
        Ok(Self { memory: Allocation::new(device, Space::Host, 2 * SLOT_BYTES)?, events })
    }

    /// Lends one to `work`, in the device's context.
    fn with(device: &'static Device, work: impl FnOnce(&Self) -> Result) -> Result {
        let spare = device.staging.stagers.lock().pop();
        let stager = spare.map_or_else(|| device.with(|| Self::new(device)), Ok)?;
        let outcome = wait_on(device, || work(&stager));
        let mut spare = device.staging.stagers.lock();
        if spare.len() < MOST_THREADS {
            spare.push(stager);
        }
        outcome
    }

    fn slot(&self, turn: usize) -> Address {
        self.memory.address + turn % 2 * SLOT_BYTES
    }

    fn upload(&self, device: &Device, pieces: &Pieces, stream: Stream) -> Result {
        for (turn, piece) in std::iter::from_fn(|| pieces.take()).enumerate() {
            let (slot, event) =
                (Strided::tight(self.slot(turn), piece.extent), self.events[turn % 2].handle);
            if turn >= 2 {
                api().event_synchronize(event)?;
            }
            copy_on_host(&BoxCopy { to: slot, ..piece });
            copy_on_device(device, &BoxCopy { from: slot, ..piece }, stream)?;
            api().event_record(event, stream)?;
        }
        api().stream_synchronize(stream)
    }

    fn download(&self, device: &Device, pieces: &Pieces, stream: Stream) -> Result {
        let fetch = |turn: usize| -> Result<Option<BoxCopy>> {
            let Some(piece) = pieces.take() else { return Ok(None) };
            let slot = Strided::tight(self.slot(turn), piece.extent);
            copy_on_device(device, &BoxCopy { to: slot, ..piece }, stream)?;
            api().event_record(self.events[turn % 2].handle, stream)?;
            Ok(Some(BoxCopy { from: slot, ..piece }))
        };
        let (mut turn, mut arriving) = (0, fetch(0)?);
        while let Some(piece) = arriving {
            arriving = fetch(turn + 1)?;
            api().event_synchronize(self.events[turn % 2].handle)?;
            copy_on_host(&piece);
            turn += 1;
        }
        Ok(())
    }
}
