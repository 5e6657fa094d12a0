//! Copies of boxes between any two kinds of memory.

use ur_core::Result;

use super::kernels::{self, CELL, block_for};
use super::{Memory, cost, staging};
use crate::code::Function;
use crate::device::Device;
use crate::driver::{Attribute, BoxCopy, Shape, Stream, Strided, driver, vendor};
use crate::op::Cost;

/// From this size on, a box is worth a kernel.
const KERNEL_BYTES: usize = 4 << 20;
const ROWS_PER_THREAD: usize = 4;

#[derive(Clone, std::marker::Copy)]
pub struct Copy {
    pub shape: BoxCopy,
    pub to: Memory,
    pub from: Memory,
    kernel: Option<&'static Function>,
}

impl Copy {
    /// Joins the rows and slices that follow each other at both ends.
    #[inline]
    pub fn new(mut shape: BoxCopy, to: Memory, from: Memory) -> Self {
        for _ in 0..2 {
            let [width, rows, slices] = shape.extent;
            if rows == 1 || shape.to.pitch.row == width && shape.from.pitch.row == width {
                shape.extent = [width * rows, slices, 1];
                (shape.to.pitch.row, shape.from.pitch.row) =
                    (shape.to.pitch.slice, shape.from.pitch.slice);
            }
        }
        Self { shape, to, from, kernel: None }
    }

    /// Leaves a large box within `device`'s own memory to a kernel, which is faster at it.
    pub fn within(mut self, device: &'static Device) -> Result<Self> {
        let [width, rows, slices] = self.shape.extent;
        let is_aligned = |end: Strided| {
            (end.address | end.pitch.row | end.pitch.slice | width).is_multiple_of(CELL)
        };
        if rows * slices > 1
            && width / CELL <= i32::MAX as usize / 2
            && width * rows * slices >= KERNEL_BYTES
            && is_aligned(self.shape.to)
            && is_aligned(self.shape.from)
        {
            self.kernel = kernels::copy(device)?;
        }
        Ok(self)
    }

    pub fn involves_pageable_memory(&self) -> bool {
        self.to == Memory::Pageable || self.from == Memory::Pageable
    }

    /// The driver would make its caller wait for the stream, or read the source too slowly.
    fn needs_host(&self) -> bool {
        match (self.to, self.from) {
            // The driver takes the bytes at once. Only an op that needs the host could still
            // change them, and this one is not issued before those.
            (Memory::Device, Memory::Pageable) => {
                !matches!(self.shape.extent, [size, 1, 1] if size <= vendor().buffered_upload)
            }
            (to, from) => self.involves_pageable_memory() || to.is_host() && from.is_host(),
        }
    }

    #[inline]
    pub fn cost(&self) -> Cost {
        cost(self.shape.extent.iter().product(), self.needs_host())
    }

    pub fn issue(&self, device: &'static Device, stream: Stream) -> Result {
        match self.kernel {
            Some(kernel) => copy_by_kernel(kernel, &self.shape, stream),
            None if self.needs_host() => staging::copy(device, self, stream),
            None => copy_on_device(device, &self.shape, stream),
        }
    }
}

fn copy_by_kernel(
    kernel: &Function,
    &BoxCopy { to, from, extent }: &BoxCopy,
    stream: Stream,
) -> Result {
    let [width, rows, slices] = extent;
    let ((across, down), most) = (block_for(width / CELL), kernel.limits.grid);
    let grid = [
        (width / CELL).div_ceil(across),
        rows.div_ceil(down * ROWS_PER_THREAD).min(most[1]),
        slices.min(most[2]),
    ];
    let shape = Shape {
        grid: grid.map(|count| count as u32),
        block: [across as u32, down as u32, 1],
        ..Shape::default()
    };
    let [to, from] = [to, from].map(|end| [end.address, end.pitch.row, end.pitch.slice]);
    // SAFETY: this is the kernel's one parameter.
    unsafe { kernel.launch(&shape, stream, &[[to, from, extent].as_ptr().cast()]) }
}

/// Has the driver do a copy, in as many parts as its limits on pitches ask for.
pub(super) fn copy_on_device(device: &Device, copy: &BoxCopy, stream: Stream) -> Result {
    let &BoxCopy { to, from, extent: [width, rows, slices] } = copy;
    if rows * slices == 1 {
        // SAFETY: the application keeps a command's memory valid until the command ends.
        return unsafe { driver().copy(to.address, from.address, width, stream) };
    }
    let most = device.attribute(Attribute::MaxPitch)?;
    let rows_fit = [to, from].iter().all(|end| (width..=most).contains(&end.pitch.row));
    let slices_fit = [to, from].iter().all(|end| {
        end.pitch.slice.is_multiple_of(end.pitch.row) && end.pitch.slice / end.pitch.row >= rows
    });
    if rows_fit && (slices == 1 || slices_fit) {
        // SAFETY: as above.
        return unsafe { driver().copy_box(copy, stream) };
    }
    let part = |origin, extent| {
        copy_on_device(
            device,
            &BoxCopy { to: to.at(origin), from: from.at(origin), extent },
            stream,
        )
    };
    match slices {
        1 => (0..rows).try_for_each(|y| part([0, y, 0], [width, 1, 1])),
        _ => (0..slices).try_for_each(|z| part([0, 0, z], [width, rows, 1])),
    }
}
