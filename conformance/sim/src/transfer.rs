//! Copies and fills, which block or not exactly where CUDA's documentation lets them.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use crate::control::violation;
use crate::device::IS_HIP;
use crate::error::*;
use crate::memory::{self, Kind, Region};
use crate::stream::Stream;

const BUFFERED_UPLOAD: usize = 64 << 10;

/// The first byte of a box in memory, and the distances between its rows and its slices.
#[derive(Clone, Copy)]
pub struct Place {
    pub address: usize,
    pub pitch: usize,
    pub slice_pitch: usize,
}

/// A box's bytes in a row, rows and slices.
pub type Extent = [usize; 3];

impl Place {
    pub fn rows(address: usize, pitch: usize) -> Self {
        Self { address, pitch, slice_pitch: 0 }
    }

    fn row_starts(self, [_, height, depth]: Extent) -> impl Iterator<Item = *mut u8> {
        let slices = (0..depth).map(move |z| self.address + z * self.slice_pitch);
        slices.flat_map(move |slice| (0..height).map(move |y| (slice + y * self.pitch) as *mut u8))
    }

    /// The same box at its host location, and its allocation unless it is pageable.
    fn resolve(self, [width, height, depth]: Extent) -> Result<(Self, Option<Arc<Region>>)> {
        let span = (depth - 1)
            .saturating_mul(self.slice_pitch)
            .saturating_add((height - 1).saturating_mul(self.pitch))
            .saturating_add(width);
        let region = memory::find(self.address);
        let address = match &region {
            Some(region) => region.locate(self.address, span).map(|host| host as usize),
            None => Some(self.address).filter(|&at| at != 0 && !memory::is_device_address(at)),
        };
        let outside = || {
            violation(
                INVALID_VALUE,
                format_args!("{span} bytes at {:#x} are not in one allocation", self.address),
            )
        };
        Ok((Self { address: address.ok_or_else(outside)?, ..self }, region))
    }
}

/// # Safety
/// Both boxes are valid host memory.
unsafe fn copy_rows(to: Place, from: Place, extent: Extent) {
    for (to, from) in to.row_starts(extent).zip(from.row_starts(extent)) {
        // SAFETY: the caller's promise.
        unsafe { std::ptr::copy(from, to, extent[0]) };
    }
}

/// # Safety
/// A box that is in no allocation of the driver's must be valid host memory.
pub unsafe fn copy(stream: &Arc<Stream>, to: Place, from: Place, extent: Extent) -> Result {
    if extent.contains(&0) {
        return Ok(());
    }
    let ((to, target), (mut from, source)) = (to.resolve(extent)?, from.resolve(extent)?);
    let is_host = |region: &Option<Arc<Region>>| {
        region.as_ref().is_none_or(|region| matches!(region.kind, Kind::Pinned | Kind::Registered))
    };
    // CUDA buffers only small uploads from pageable memory, and HIP none.
    let is_buffered = !IS_HIP.load(SeqCst) && extent.iter().product::<usize>() <= BUFFERED_UPLOAD;
    let blocks = target.is_none()
        || is_host(&target) && is_host(&source)
        || source.is_none() && !is_buffered;
    // Pageable memory is read during the call, however much work is ahead in the stream.
    let mut staging = Vec::<u8>::new();
    if source.is_none() && !blocks {
        staging.try_reserve_exact(extent.iter().product()).map_err(|_| OUT_OF_MEMORY)?;
        let address = staging.as_mut_ptr() as usize;
        let staged = Place { address, pitch: extent[0], slice_pitch: extent[0] * extent[1] };
        // SAFETY: the staging buffer has room for the box, and the caller vouches for the source.
        unsafe { copy_rows(staged, from, extent) };
        from = staged;
    }
    stream.run(move || {
        let _kept = (&target, &source, &staging);
        // SAFETY: each box is kept alive here, or by the caller who is blocked.
        unsafe { copy_rows(to, from, extent) };
        Ok(())
    })?;
    if blocks { stream.synchronize() } else { Ok(()) }
}

/// Sets `height` rows of `count` elements each.
pub fn fill<T: Copy + Send + Sync + 'static>(
    stream: &Arc<Stream>,
    to: Place,
    value: T,
    count: usize,
    height: usize,
) -> Result {
    require((to.address | to.pitch).is_multiple_of(size_of::<T>()), INVALID_VALUE)?;
    let extent = [count.saturating_mul(size_of::<T>()), height, 1];
    if extent.contains(&0) {
        return Ok(());
    }
    let (to, region) = to.resolve(extent)?;
    let region = region.filter(|region| region.is_open_to(stream.device));
    let region = region
        .ok_or_else(|| violation(INVALID_VALUE, "the device cannot reach the memory to fill"))?;
    stream.run(move || {
        let _kept = &region;
        for row in to.row_starts(extent) {
            // SAFETY: the row is aligned and inside the region.
            unsafe { std::slice::from_raw_parts_mut(row.cast(), count) }.fill(value);
        }
        Ok(())
    })
}
