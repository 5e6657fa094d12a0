//! Builds checked copies, fills and hints, for queues and command buffers alike.

use crate::ffi::Unsized;
use crate::memory::{Mem, pitch_of, span};
use crate::prelude::*;
use crate::work::{End, ImageEnd, Work};
use crate::{image, limits};

/// Memory as a call names it.
pub enum Side<'a, B: Backend> {
    Pointer(Address),
    Buffer(&'a Object<Mem<B>>, usize),
}

/// A box inside some memory: its origin, row pitch and slice pitch.
pub struct Rect<'a, B: Backend>(pub Side<'a, B>, pub ur_rect_offset_t, pub usize, pub usize);

pub fn origin(offset: ur_rect_offset_t) -> [usize; 3] {
    [offset.x, offset.y, offset.z].map(|value| value as usize)
}

pub fn extent(region: ur_rect_region_t) -> [usize; 3] {
    [region.width, region.height, region.depth].map(|value| value as usize)
}

/// Fails unless the box lies within an image of extent `own`.
pub fn check_box(origin: [usize; 3], extent: [usize; 3], own: [usize; 3]) -> Result {
    let fits =
        |axis: usize| origin[axis].checked_add(extent[axis]).is_some_and(|end| end <= own[axis]);
    ensure!(
        (0..3).all(fits),
        UR_RESULT_ERROR_INVALID_SIZE,
        "{extent:?} at {origin:?} runs past the image's {own:?}"
    );
    Ok(())
}

impl<B: Backend> Context<B> {
    /// The application's side of a transfer of `extent` pixels of `shape`.
    pub fn pixels_at<'a>(
        &self,
        (address, pitch): (Address, Pitch),
        shape: &ImageShape,
        extent: [usize; 3],
    ) -> Result<ImageEnd<'a, B>> {
        let bytes = span([0; 3], image::byte_extent(shape, extent), pitch)?;
        Ok(ImageEnd::Host(address, self.space_of(address, bytes.end)?, pitch))
    }

    /// `extent` pixels of `shape`, as a rectangular copy if images are linear.
    pub fn copy_image<'a>(
        &self,
        to: ImageEnd<'a, B>,
        from: ImageEnd<'a, B>,
        shape: &ImageShape,
        extent: [usize; 3],
    ) -> Result<Work<'a, B>> {
        if !image::are_linear::<B>() {
            return Ok(Work::CopyImage { to, from, extent });
        }
        let bytes = image::byte_extent(shape, extent);
        let end = |end| match end {
            ImageEnd::Host(address, space, pitch) => Ok((End::Pointer(address, space), pitch)),
            ImageEnd::<B>::Image(mem, origin) => {
                let (bytes, pitch) =
                    (mem.image()?.bytes(origin, extent)?, mem.image()?.shape.pitch);
                Ok::<_, Error>((End::Buffer(mem, bytes), pitch))
            }
        };
        Ok(Work::CopyRect { to: end(to)?, from: end(from)?, extent: bytes })
    }

    /// The end that touches `bytes` of `side`.
    #[inline]
    pub fn end<'a>(&self, side: Side<'a, B>, bytes: std::ops::Range<usize>) -> Result<End<'a, B>> {
        match side {
            Side::Pointer(address) => Ok(End::Pointer(
                address.wrapping_add(bytes.start),
                self.space_of(address, bytes.end)?,
            )),
            Side::Buffer(mem, offset) => {
                self.owns(&mem.context, "buffer")?;
                let all = mem.buffer()?.bytes(offset, bytes.end)?;
                Ok(End::Buffer(Cow::Borrowed(mem), all.start + bytes.start..all.end))
            }
        }
    }

    #[inline]
    pub fn copy<'a>(&self, to: Side<'a, B>, from: Side<'a, B>, size: usize) -> Result<Work<'a, B>> {
        let (to, from) = (self.end(to, 0..size)?, self.end(from, 0..size)?);
        if let (Some((storage, one)), Some((other_storage, other))) = (stored(&to), stored(&from)) {
            ensure!(
                storage != other_storage || one.abs_diff(other) >= size,
                UR_RESULT_ERROR_OVERLAPPING_REGIONS,
                "the source and the destination overlap"
            );
        }
        Ok(if size == 0 { Work::Nothing } else { Work::Copy { to, from, size } })
    }

    pub fn copy_rect<'a>(
        &self,
        to: Rect<'a, B>,
        from: Rect<'a, B>,
        extent: [usize; 3],
    ) -> Result<Work<'a, B>> {
        let end = |Rect(side, offset, row, slice): Rect<'a, B>| {
            let pitch = pitch_of(extent, row, slice)?;
            Ok::<_, Error>((self.end(side, span(origin(offset), extent, pitch)?)?, pitch))
        };
        Ok(Work::CopyRect { to: end(to)?, from: end(from)?, extent })
    }

    /// `pattern_size` is the size of `pattern`, and `[width, rows, pitch]` the shape to fill.
    pub fn fill<'a>(
        &self,
        to: Side<'a, B>,
        (pattern, pattern_size): (Unsized, usize),
        [width, rows, pitch]: [usize; 3],
    ) -> Result<Work<'a, B>> {
        let to = self.end(to, span([0; 3], [width, rows, 1], Pitch { row: pitch, slice: 0 })?)?;
        ensure!(
            pattern_size > 0 && (width * rows).is_multiple_of(pattern_size),
            UR_RESULT_ERROR_INVALID_SIZE,
            "a pattern of {pattern_size} bytes does not divide {} bytes",
            width * rows
        );
        limits::check(pattern_size, limits::PATTERN_BYTES, "bytes in a pattern")?;
        // SAFETY: the size is the one that came with the pattern.
        let pattern = Cow::Borrowed(unsafe { pattern.bytes(pattern_size)? });
        Ok(Work::Fill { to, pattern, width, rows, pitch })
    }

    pub fn prefetch(
        &self,
        base: Address,
        size: usize,
        flags: ur_usm_migration_flags_t,
    ) -> Result<Work<'static, B>> {
        let region = Region { base, size, space: self.space_of(base, size)? };
        Ok(Work::Prefetch { region, to_host: flags == UR_USM_MIGRATION_FLAG_DEVICE_TO_HOST })
    }

    pub fn advise(
        &self,
        base: Address,
        size: usize,
        advice: ur_usm_advice_flags_t,
    ) -> Result<Work<'static, B>> {
        Ok(Work::Advise {
            region: Region { base, size, space: self.space_of(base, size)? },
            advice,
        })
    }
}

/// The identity of a buffer's storage, and where in it the end starts.
fn stored<B: Backend>(end: &End<B>) -> Option<(Address, usize)> {
    let End::Buffer(mem, bytes) = end else { return None };
    let buffer = mem.buffer().ok()?;
    Some((Arc::as_ptr(&buffer.storage) as Address, buffer.offset + bytes.start))
}
