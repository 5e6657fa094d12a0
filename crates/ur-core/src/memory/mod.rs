//! USM, buffers and virtual memory.

mod address_space;
mod buffer;
mod heap;
mod pool;
mod quarantine;
mod residency;
mod slabs;

pub use address_space::{AddressSpace, PhysicalMemory};
pub use buffer::{Buffer, Mapping};
pub use heap::{Allocation, Heap, give_way, trim_pools};
pub use pool::{DevicePools, Pool};
pub use residency::{Access, with_moves};
pub use slabs::Account;

use crate::image::{Image, Store};
use crate::object::kind;
use crate::prelude::*;

pub struct Mem<B: Backend> {
    pub content: Content<B>,
    pub context: Ref<Context<B>>,
}
kind!(Mem, ur_mem_handle_t_, UR_RESULT_ERROR_INVALID_MEM_OBJECT);

pub enum Content<B: Backend> {
    Buffer(Buffer<B>),
    Image(Image<B>),
}

impl<B: Backend> Mem<B> {
    pub fn buffer(&self) -> Result<&Buffer<B>> {
        match &self.content {
            Content::Buffer(buffer) => Ok(buffer),
            Content::Image(_) => bail!(UR_RESULT_ERROR_INVALID_MEM_OBJECT, "an image is no buffer"),
        }
    }

    /// The buffer that it is, or that holds its pixels.
    #[inline]
    pub fn bytes(&self) -> Option<&Buffer<B>> {
        match &self.content {
            Content::Buffer(buffer)
            | Content::Image(Image { store: Store::Linear(buffer), .. }) => Some(buffer),
            Content::Image(_) => None,
        }
    }

    /// Where its bytes from `offset` are on `device`.
    pub fn place(&self, device: usize, offset: usize) -> Result<Place<'_, B>> {
        self.bytes().map_or_else(|| self.buffer(), Ok)?.place(device, offset)
    }

    pub fn image(&self) -> Result<&Image<B>> {
        match &self.content {
            Content::Image(image) => Ok(image),
            Content::Buffer(_) => bail!(UR_RESULT_ERROR_INVALID_MEM_OBJECT, "a buffer is no image"),
        }
    }
}

/// The bytes from the first of a box to its last. The extent is in bytes, rows and slices.
pub fn span(
    origin: [usize; 3],
    extent: [usize; 3],
    pitch: Pitch,
) -> Result<std::ops::Range<usize>> {
    let offset = |[x, y, z]: [usize; 3]| {
        x.checked_add(y.checked_mul(pitch.row)?)?.checked_add(z.checked_mul(pitch.slice)?)
    };
    let [width, rows, slices] = extent;
    let bytes = || {
        let start = offset(origin)?;
        Some(
            start
                ..start.checked_add(offset([
                    width,
                    rows.checked_sub(1)?,
                    slices.checked_sub(1)?,
                ])?)?,
        )
    };
    bytes().ok_or_else(|| {
        error!(UR_RESULT_ERROR_INVALID_SIZE, "{extent:?} at {origin:?} is empty or overflows")
    })
}

/// The pitch of a box, where zero means tightly packed.
pub fn pitch_of([width, rows, _]: [usize; 3], row: usize, slice: usize) -> Result<Pitch> {
    let row = if row == 0 { width } else { row };
    let least =
        row.checked_mul(rows).filter(|least| row >= width && (slice == 0 || slice >= *least));
    let Some(least) = least else {
        bail!(
            UR_RESULT_ERROR_INVALID_SIZE,
            "pitches {row} and {slice} cannot hold {width} x {rows}"
        );
    };
    Ok(Pitch { row, slice: slice.max(least) })
}
