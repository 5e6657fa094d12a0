//! Transfers by the host's own loads and stores, for devices whose memory is the host's.

use std::ops::Range;
use ur_core::backend::{Address, Pitch};

/// What a fill copies from: small enough to stay in the first-level cache.
const BLOCK_BYTES: usize = 16 << 10;
/// The least work that repays starting a thread.
pub const THREAD_BYTES: usize = 4 << 20;

/// Rows of bytes in up to three dimensions.
#[derive(Clone, Copy)]
pub struct Rows {
    pub start: Address,
    pub pitch: Pitch,
}

impl Rows {
    pub fn plane(start: Address, row: usize) -> Self {
        Self { start, pitch: Pitch { row, slice: 0 } }
    }

    fn at(self, [x, y, z]: [usize; 3]) -> *mut u8 {
        (self.start + x + y * self.pitch.row + z * self.pitch.slice) as *mut u8
    }
}

/// # Safety
/// Both boxes are valid, do not overlap, and nothing else uses them.
pub unsafe fn copy(to: Rows, from: Rows, extent: [usize; 3], threads: usize) {
    for_each_run(extent, threads, |place, bytes| {
        // SAFETY: the run lies within one row of each box.
        unsafe { to.at(place).copy_from(from.at(place), bytes.len()) }
    });
}

/// # Safety
/// The box is writable, and nothing else uses it.
pub unsafe fn fill(to: Rows, pattern: &[u8], extent: [usize; 3], threads: usize) {
    if let [byte] = *pattern {
        // SAFETY: the run lies within one row.
        let set = |place, bytes: Range<_>| unsafe { to.at(place).write_bytes(byte, bytes.len()) };
        return for_each_run(extent, threads, set);
    }
    let period = pattern.len();
    let chunk = extent[0].min(BLOCK_BYTES).next_multiple_of(period);
    // One pattern more, so that a chunk can start at any phase.
    let block = pattern.repeat(chunk / period + 1);
    for_each_run(extent, threads, |place, bytes| {
        let source = block[bytes.start % period..].as_ptr();
        for offset in (0..bytes.len()).step_by(chunk) {
            let length = chunk.min(bytes.len() - offset);
            // SAFETY: the chunk lies within the run, and within the block.
            unsafe { to.at(place).add(offset).copy_from_nonoverlapping(source, length) };
        }
    });
}

/// Visits the box in runs that stay within a row: where each starts, and which of the box's bytes
/// it holds. A large box is shared among threads.
fn for_each_run(
    extent: [usize; 3],
    threads: usize,
    visit: impl Fn([usize; 3], Range<usize>) + Sync,
) {
    let [width, height, depth] = extent;
    let size = width * height * depth;
    let parts = (size / THREAD_BYTES).clamp(1, threads.max(1));
    let share = size.div_ceil(parts).next_multiple_of(4096);
    let visit_part = &|part: usize| {
        let (mut next, end) = (part * share, size.min((part + 1) * share));
        while next < end {
            let (row, x) = (next / width, next % width);
            let run = next..end.min(next - x + width);
            next = run.end;
            visit([x, row % height, row / height], run);
        }
    };
    if parts == 1 {
        return visit_part(0);
    }
    std::thread::scope(|scope| {
        for part in 1..parts {
            if std::thread::Builder::new().spawn_scoped(scope, move || visit_part(part)).is_err() {
                visit_part(part);
            }
        }
        visit_part(0);
    });
}
