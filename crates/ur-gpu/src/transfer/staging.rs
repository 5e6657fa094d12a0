//! Copies that involve the host's processor, and the pinned memory that they go through.

use parking_lot::Mutex;
use ur_core::Result;

use super::copy::{Copy, copy_on_device};
use super::host;
use super::relay::{MOST_SLOTS, Pieces, Relay, SMALLEST_PIECE, Slot};
use crate::device::{Device, PinnedBlocks};
use crate::driver::{BoxCopy, Stream, Strided, api};
use crate::queue::wait_on;

/// One thread uploads no faster than the driver does.
const SMALLEST_SHARED_UPLOAD: usize = 1 << 20;
/// Pinning a slot takes as long as the driver takes over this much, so a copy adds them at that rate.
const BYTES_PER_NEW_SLOT: usize = 8 << 20;
/// So that the host and the device can work at once.
const FEWEST_SLOTS: usize = 2;
const MOST_KEPT: usize = 2 * MOST_SLOTS;

/// A device's pinned memory for copies. Where none can be had, the driver does them more slowly.
#[derive(Default)]
pub struct Staging {
    slots: Mutex<Vec<Slot>>,
    small: PinnedBlocks<8, SMALLEST_PIECE>,
}

/// Copies after the brief work in `stream`, and returns when both are done.
#[inline]
pub fn copy(device: &'static Device, copy: &Copy, stream: Stream) -> Result {
    if copy.to.is_host() && copy.from.is_host() {
        return api().stream_synchronize(stream).map(|()| host::copy(&copy.shape));
    }
    match copy.shape.extent.iter().product() {
        ..SMALLEST_SHARED_UPLOAD if copy.from.is_host() => by_driver(device, &copy.shape, stream),
        ..=SMALLEST_PIECE => download_whole(device, &copy.shape, stream),
        bytes => copy_in_pieces(device, copy, bytes, stream),
    }
}

#[inline]
fn by_driver(device: &'static Device, copy: &BoxCopy, stream: Stream) -> Result {
    wait_on(device, || {
        copy_on_device(device, copy, stream).and_then(|()| device.await_brief_work(stream))
    })
}

#[inline]
fn download_whole(device: &'static Device, copy: &BoxCopy, stream: Stream) -> Result {
    let through = |address| {
        let slot = Strided::tight(address, copy.extent);
        by_driver(device, &BoxCopy { to: slot, ..*copy }, stream)?;
        host::copy(&BoxCopy { from: slot, ..*copy });
        Ok(())
    };
    device.staging.small.lend(device, through).unwrap_or_else(|| by_driver(device, copy, stream))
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
