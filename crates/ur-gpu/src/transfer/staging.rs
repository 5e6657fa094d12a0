//! Copies that involve the host's processor, and the pinned memory that they go through.

use once_cell::sync::OnceCell;
use parking_lot::Mutex;
use ur_core::Result;
use ur_core::backend::{Address, Space};

use super::copy::{Copy, copy_on_device};
use super::host;
use super::relay::{MOST_SLOTS, Pieces, Relay, SMALLEST_PIECE, Slot};
use crate::context::Allocation;
use crate::device::Device;
use crate::driver::{BoxCopy, Stream, Strided, api};
use crate::queue::wait_on;

const SMALL_SLOTS: usize = 8;
/// Pinning a slot takes as long as the driver takes over this much, so a copy adds them at that rate.
const BYTES_PER_NEW_SLOT: usize = 8 << 20;
/// So that the host and the device can work at once.
const FEWEST_SLOTS: usize = 2;
const MOST_KEPT: usize = 2 * MOST_SLOTS;

/// A device's pinned memory for copies. Where none can be had, the driver does them more slowly.
#[derive(Default)]
pub struct Staging {
    slots: Mutex<Vec<Slot>>,
    /// Slots of [`SMALLEST_PIECE`], and which are free.
    small: OnceCell<(Allocation, Mutex<Vec<Address>>)>,
}

/// Copies after the work in `stream`, and returns when both are done.
#[inline]
pub fn copy(device: &'static Device, copy: &Copy, stream: Stream) -> Result {
    if copy.to.is_host() && copy.from.is_host() {
        return api().stream_synchronize(stream).map(|()| host::copy(&copy.shape));
    }
    match copy.shape.extent.iter().product() {
        ..=SMALLEST_PIECE => copy_whole(device, copy, stream),
        bytes => copy_in_pieces(device, copy, bytes, stream),
    }
}

#[inline]
fn by_driver(device: &'static Device, copy: &BoxCopy, stream: Stream) -> Result {
    wait_on(device, || {
        copy_on_device(device, copy, stream).and_then(|()| api().stream_synchronize(stream))
    })
}

#[inline]
fn copy_whole(device: &'static Device, copy: &Copy, stream: Stream) -> Result {
    let small = device.staging.small.get_or_try_init(|| {
        let memory = Allocation::new(device, Space::Host, SMALL_SLOTS * SMALLEST_PIECE)?;
        let slots = (0..SMALL_SLOTS).map(|index| memory.address + index * SMALLEST_PIECE).collect();
        Result::Ok((memory, Mutex::new(slots)))
    });
    let Some((free, address)) = small.ok().and_then(|(_, free)| Some((free, free.lock().pop()?)))
    else {
        return by_driver(device, &copy.shape, stream);
    };
    let slot = Strided::tight(address, copy.shape.extent);
    let (inward, outward) =
        (BoxCopy { to: slot, ..copy.shape }, BoxCopy { from: slot, ..copy.shape });
    let outcome = if copy.from.is_host() {
        host::copy(&inward);
        by_driver(device, &outward, stream)
    } else {
        by_driver(device, &inward, stream).map(|()| host::copy(&outward))
    };
    free.lock().push(address);
    outcome
}

#[inline(never)]
fn copy_in_pieces(device: &'static Device, copy: &Copy, bytes: usize, stream: Stream) -> Result {
    api().stream_synchronize(stream)?;
    let pieces = Pieces::of(&copy.shape);
    let wanted = pieces.count().min(MOST_SLOTS);
    let mut slots = {
        let mut spare = device.staging.slots.lock();
        let kept = spare.len().saturating_sub(wanted);
        spare.split_off(kept)
    };
    let affordable = (slots.len() + bytes / BYTES_PER_NEW_SLOT).max(FEWEST_SLOTS);
    slots.extend((slots.len()..wanted.min(affordable)).map_while(|_| Slot::new(device).ok()));
    if slots.is_empty() {
        return by_driver(device, &copy.shape, stream);
    }
    let relay = Relay::new(pieces, &slots, copy.from.is_host());
    let outcome = wait_on(device, || relay.run(device, stream, host::threads_for(bytes)));
    let mut spare = device.staging.slots.lock();
    slots.truncate(MOST_KEPT.saturating_sub(spare.len()));
    spare.append(&mut slots);
    outcome
}
