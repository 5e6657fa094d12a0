//! Fills with a pattern of any length, at any alignment.

use std::borrow::Cow;

use num_integer::{gcd, lcm};
use ur_core::Result;
use ur_core::backend::{Address, Pitch};

use super::kernels::{self, BLOCK, CELL, block_for};
use super::{Copy, Memory, cost};
use crate::code::Function;
use crate::device::Device;
use crate::driver::{Attribute, BoxCopy, Shape, Stream, Strided, api};
use crate::op::Cost;

const KERNEL_PATTERN: usize = 256;
/// What the host writes of a fill that copies then double.
const SEED_BYTES: usize = 64 << 10;

/// What the `fill` kernel takes.
#[repr(C)]
struct Parameters {
    to: Address,
    pitch: usize,
    width: usize,
    rows: usize,
    /// The last row may be shorter.
    last_width: usize,
    step: usize,
    pattern_size: usize,
    pattern: [u8; KERNEL_PATTERN],
}

#[derive(Clone)]
pub struct Fill<'a> {
    to: Address,
    memory: Memory,
    pattern: Cow<'a, [u8]>,
    width: usize,
    rows: usize,
    pitch: usize,
    kernel: Option<&'static Function>,
}

enum Method {
    Bytes(u8),
    Words(u32),
    Kernel(&'static Function),
    Copies,
}

impl<'a> Fill<'a> {
    pub fn new(
        to: Address,
        memory: Memory,
        pattern: &'a [u8],
        width: usize,
        rows: usize,
        pitch: usize,
    ) -> Self {
        let repeats = |&period: &usize| {
            pattern.len().is_multiple_of(period)
                && pattern[period..] == pattern[..pattern.len() - period]
        };
        let period =
            (1..pattern.len().min(KERNEL_PATTERN + 1)).find(repeats).unwrap_or(pattern.len());
        let (width, rows) = if pitch == width { (width * rows, 1) } else { (width, rows) };
        Self { to, memory, pattern: pattern[..period].into(), width, rows, pitch, kernel: None }
    }

    pub fn to_owned(&self) -> Fill<'static> {
        let &Self { to, memory, width, rows, pitch, kernel, .. } = self;
        Fill { to, memory, pattern: self.pattern.to_vec().into(), width, rows, pitch, kernel }
    }

    fn method(&self) -> Method {
        let is_in_words = self.rows == 1 && (self.to | self.width).is_multiple_of(4);
        match *self.pattern {
            _ if self.memory == Memory::Pageable => Method::Copies,
            [byte] if self.rows == 1 => Method::Bytes(byte),
            [a, b] if is_in_words => Method::Words(u32::from_ne_bytes([a, b, a, b])),
            [a, b, c, d] if is_in_words => Method::Words(u32::from_ne_bytes([a, b, c, d])),
            _ => self.kernel.map_or(Method::Copies, Method::Kernel),
        }
    }

    pub fn cost(&self) -> Cost {
        cost(self.width * self.rows, matches!(self.method(), Method::Copies))
    }

    /// Leaves it to a kernel, if the driver has no call for it.
    pub fn on(mut self, device: &'static Device) -> Result<Self> {
        if matches!(self.method(), Method::Copies)
            && self.memory != Memory::Pageable
            && self.pattern.len() <= KERNEL_PATTERN
        {
            self.kernel = kernels::fill(device)?;
        }
        Ok(self)
    }

    pub fn issue(&self, device: &'static Device, stream: Stream) -> Result {
        match self.method() {
            // SAFETY: the application keeps a command's memory valid until the command ends.
            Method::Bytes(byte) => unsafe { api().set_8(self.to, byte, self.width, stream) },
            // SAFETY: as above.
            Method::Words(word) => unsafe { api().set_32(self.to, word, self.width / 4, stream) },
            Method::Kernel(kernel) => self.by_kernel(kernel, stream),
            Method::Copies => self.by_copies(device, stream),
        }
    }

    fn by_kernel(&self, kernel: &Function, stream: Stream) -> Result {
        let device = kernel.device;
        let threads = device.attribute(Attribute::Multiprocessors)?
            * device.attribute(Attribute::ThreadsPerMultiprocessor)?;
        let period = self.pattern.len();
        let (mut width, mut rows, mut pitch, mut last_width) =
            (self.width, self.rows, self.pitch, self.width);
        // A long row is folded to what all threads write at once.
        let fold = (threads * CELL / lcm(period, BLOCK * CELL)).max(1) * lcm(period, BLOCK * CELL);
        if rows == 1 && width > fold {
            (rows, last_width) = (width.div_ceil(fold), (width - 1) % fold + 1);
            (width, pitch) = (fold, fold);
        }
        let cells = (width + if (self.to | pitch).is_multiple_of(CELL) { 0 } else { CELL - 1 })
            .div_ceil(CELL);
        let (across, down) = block_for(cells);
        let columns = cells.div_ceil(across);
        let cycle = lcm(period / gcd(width, period), CELL / gcd(pitch, CELL));
        let step = ((threads / (columns * across) / cycle).max(1) * cycle).min(rows);

        let mut pattern = [0; KERNEL_PATTERN];
        pattern[..period].copy_from_slice(&self.pattern);
        let parameters = Parameters {
            to: self.to,
            pitch,
            width,
            rows,
            last_width,
            step,
            pattern_size: period,
            pattern,
        };
        let shape = Shape {
            grid: [columns as u32, step.div_ceil(down) as u32, 1],
            block: [across as u32, down as u32, 1],
            ..Shape::default()
        };
        // SAFETY: this is the kernel's one parameter.
        unsafe { kernel.launch(&shape, stream, &[(&raw const parameters).cast()]) }
    }

    /// Writes a seed from the host, doubles it along the first rows, then doubles those rows.
    fn by_copies(&self, device: &'static Device, stream: Stream) -> Result {
        let (period, width) = (self.pattern.len(), self.width);
        let seed_size = SEED_BYTES.next_multiple_of(period).min(width);
        let seed = self.pattern.repeat(seed_size.div_ceil(period) + 1);
        let copy = |to, from, source, extent| {
            let end =
                |address| Strided { address, pitch: Pitch { row: self.pitch, slice: self.pitch } };
            Copy::new(BoxCopy { to: end(to), from: end(from), extent }, self.memory, source)
                .issue(device, stream)
        };
        let cycle = (period / gcd(width, period)).min(self.rows);
        for row in 0..cycle {
            let start = self.to + row * self.pitch;
            copy(
                start,
                seed[row * width % period..].as_ptr().addr(),
                Memory::Pageable,
                [seed_size, 1, 1],
            )?;
            doublings(seed_size, width).try_for_each(|(done, more)| {
                copy(start + done, start, self.memory, [more, 1, 1])
            })?;
        }
        doublings(cycle, self.rows).try_for_each(|(done, more)| {
            copy(self.to + done * self.pitch, self.to, self.memory, [width, more, 1])
        })?;
        api().stream_synchronize(stream)
    }
}

/// How much is done, and how much more to copy, at each step from `first` to `total`.
fn doublings(first: usize, total: usize) -> impl Iterator<Item = (usize, usize)> {
    let done = std::iter::successors(Some(first), |done| done.checked_mul(2));
    done.take_while(move |&done| done < total).map(move |done| (done, done.min(total - done)))
}
