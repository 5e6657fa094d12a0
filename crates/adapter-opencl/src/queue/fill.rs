//! Fills of any pattern. OpenCL's own take only aligned powers of two up to 128 bytes, in one row.

use super::steps::{Steps, enqueue};
use super::transfer::End;
use crate::device::Usm;
use crate::driver::*;
use std::mem::ManuallyDrop;
use ur_core::Result;
use ur_core::backend::Pitch;

const LARGEST_DRIVER_PATTERN: usize = 128;
/// About this much is built on the host; the device then doubles it until the fill is done.
const SEED_BYTES: usize = 64 << 10;

impl Steps<'_> {
    pub fn fill(
        &mut self,
        to: End,
        pattern: &[u8],
        width: usize,
        rows: usize,
        pitch: usize,
    ) -> Result {
        let pattern = shortest_period(pattern);
        let (width, rows) = if pitch == width { (width * rows, 1) } else { (width, rows) };
        match rows {
            1 => self.fill_row(to, pattern, width),
            _ => self.fill_rows(to, pattern, width, rows, pitch),
        }
    }

    /// The pattern need not divide `size`.
    fn fill_row(&mut self, to: End, pattern: &[u8], size: usize) -> Result {
        // CPU drivers write one pattern at a time, which is far slower than copying.
        let is_slow = self.queue.device().is_host && pattern.len() > 1 && size > 16 * SEED_BYTES;
        if fits_driver(to, pattern, size) && !is_slow {
            return self.fill_by_driver(to, pattern, size);
        }
        let mut done = size.min(SEED_BYTES.next_multiple_of(pattern.len()));
        self.with_seed(pattern, done, |steps, seed| steps.copy(to, seed, done))?;
        while done < size {
            let more = done.min(size - done);
            self.copy(to.plus(done), to, more)?;
            done += more;
        }
        Ok(())
    }

    fn fill_rows(
        &mut self,
        to: End,
        pattern: &[u8],
        width: usize,
        rows: usize,
        pitch: usize,
    ) -> Result {
        self.expect_several();
        let plane = |row| Pitch { row, slice: row * rows };
        // After this many rows, one starts at the start of the pattern again.
        let period = (1..rows).find(|row| (row * width).is_multiple_of(pattern.len()));
        let mut done = period.unwrap_or(rows);
        if width < SEED_BYTES {
            done = rows.min((SEED_BYTES / width).next_multiple_of(done));
            self.with_seed(pattern, done * width, |steps, seed| {
                steps.copy_rect((to, plane(pitch)), (seed, plane(width)), [width, done, 1])
            })?;
        } else {
            for row in 0..done {
                let (before, after) = pattern.split_at(row * width % pattern.len());
                self.fill_row(to.plus(row * pitch), &[after, before].concat(), width)?;
            }
        }
        while done < rows {
            let more = done.min(rows - done);
            let next = to.plus(done * pitch);
            self.copy_rect((next, plane(pitch)), (to, plane(pitch)), [width, more, 1])?;
            done += more;
        }
        Ok(())
    }

    /// Lends `size` bytes of the repeated pattern to the steps that `copy` adds.
    fn with_seed(
        &mut self,
        pattern: &[u8],
        size: usize,
        copy: impl FnOnce(&mut Self, End) -> Result,
    ) -> Result {
        self.expect_several();
        // On an error it is leaked, because a step that was enqueued may still read it.
        let seed = ManuallyDrop::new(pattern.repeat(size.div_ceil(pattern.len())));
        copy(self, End::Pointer(seed.as_ptr() as usize))?;
        self.on_end(move |_| drop(ManuallyDrop::into_inner(seed)))
    }

    fn fill_by_driver(&mut self, to: End, pattern: &[u8], size: usize) -> Result {
        let (bytes, length) = (pattern.as_ptr().cast(), pattern.len());
        match (to, self.queue.context.usm) {
            (End::Buffer(buffer, offset), _) => {
                enqueue!(self, clEnqueueFillBuffer(buffer, bytes, length, offset, size))
            }
            (End::Pointer(address), Usm::Intel) => {
                let fill = require(self.queue.context.extensions().fill, "USM")?;
                self.add(|queue, links| {
                    let to = address as Raw;
                    // SAFETY: the driver copies the pattern; the range outlives the command.
                    check("clEnqueueMemFillINTEL", unsafe {
                        fill(queue, to, bytes, length, size, links.count, links.waits, links.event)
                    })
                })
            }
            (End::Pointer(address), Usm::Svm(_)) => {
                enqueue!(self, clEnqueueSVMMemFill(address as Raw, bytes, length, size))
            }
            (End::Pointer(_), Usm::None) => require(None, "USM"),
        }
    }
}

fn fits_driver(to: End, pattern: &[u8], size: usize) -> bool {
    let length = pattern.len();
    length.is_power_of_two()
        && length <= LARGEST_DRIVER_PATTERN
        && (to.position() | size).is_multiple_of(length)
}

/// Halves a pattern while its halves are equal, and reduces one of equal bytes to a byte.
fn shortest_period(mut pattern: &[u8]) -> &[u8] {
    if pattern.iter().all(|byte| *byte == pattern[0]) {
        return &pattern[..1];
    }
    while let (left, right) = pattern.split_at(pattern.len() / 2)
        && left == right
    {
        pattern = left;
    }
    pattern
}
