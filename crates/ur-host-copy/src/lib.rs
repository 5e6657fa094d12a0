//! Copies and fills of boxes of bytes, cut into blocks that threads can share.

use std::fs::read_to_string;
use std::ops::Range;
use std::sync::LazyLock;

use smallvec::SmallVec;
use ur_core::backend::Place::Pointer;
use ur_core::backend::{Address, Backend, Command, Pitch};

pub const CACHE_LINE: usize = 64;

/// The size of the last-level cache.
pub static CACHE_BYTES: LazyLock<usize> = LazyLock::new(|| {
    let size = |index| {
        let text = read_to_string(format!("/sys/devices/system/cpu/cpu0/cache/index{index}/size"));
        Some(text.ok()?.trim().strip_suffix('K')?.parse::<usize>().ok()? << 10)
    };
    (0..4).rev().find_map(size).unwrap_or(8 << 20)
});

/// The work in one block.
const BLOCK: usize = 32 << 10;
/// The least work that is worth another thread.
const BLOCKS_PER_THREAD: usize = 4;
/// About how much of a repeated pattern is kept in the first-level cache to copy from.
const TILE: usize = 8 << 10;

pub struct Transfer {
    to: Address,
    to_pitch: Pitch,
    source: Source,
    /// Bytes, rows and slices.
    extent: [usize; 3],
    threads: usize,
    avoids_cache: bool,
}

enum Source {
    Memory(Address, Pitch),
    /// Repeated from the first byte of the box to the last, across rows.
    Pattern(SmallVec<[u8; 16]>),
}

impl Transfer {
    /// The transfer that `command` asks for, if it is a copy or a fill that names only pointers.
    pub fn of<B: Backend>(command: &Command<B>, threads: usize) -> Option<Self> {
        Some(match *command {
            Command::Copy { to: Pointer(to, _), from: Pointer(from, _), size } => {
                let pitch = Pitch { row: size, slice: size };
                Self::copy((to, pitch), (from, pitch), [size, 1, 1], threads)
            }
            Command::CopyRect {
                to: Pointer(to, _),
                to_pitch,
                from: Pointer(from, _),
                from_pitch,
                extent,
            } => Self::copy((to, to_pitch), (from, from_pitch), extent, threads),
            Command::Fill { to: Pointer(to, _), pattern, width, rows, pitch } => {
                let to = (to, Pitch { row: pitch, slice: width * rows });
                Self::fill(to, pattern, [width, rows, 1], threads)
            }
            _ => return None,
        })
    }

    pub fn copy(
        (to, to_pitch): (Address, Pitch),
        (from, from_pitch): (Address, Pitch),
        extent: [usize; 3],
        threads: usize,
    ) -> Self {
        let extent = join_rows(extent, &[to_pitch, from_pitch]);
        let source = Source::Memory(from, from_pitch);
        Self { to, to_pitch, source, extent, threads, avoids_cache: false }
    }

    fn fill(
        (to, to_pitch): (Address, Pitch),
        pattern: &[u8],
        extent: [usize; 3],
        threads: usize,
    ) -> Self {
        let is_uniform = pattern.iter().all(|&byte| byte == pattern[0]);
        let pattern = SmallVec::from_slice(if is_uniform { &pattern[..1] } else { pattern });
        let extent = join_rows(extent, &[to_pitch]);
        Self {
            to,
            to_pitch,
            source: Source::Pattern(pattern),
            extent,
            threads,
            avoids_cache: false,
        }
    }

    /// For bytes that no core reads next. Otherwise only what the cache cannot hold goes past it.
    pub fn past_the_cache(self) -> Self {
        Self { avoids_cache: true, ..self }
    }

    pub fn size(&self) -> usize {
        self.extent.iter().product()
    }

    /// A narrow row costs as much as a whole cache line.
    fn block_size(&self) -> usize {
        BLOCK / CACHE_LINE * self.extent[0].min(CACHE_LINE)
    }

    pub fn blocks(&self) -> u64 {
        self.size().div_ceil(self.block_size()) as u64
    }

    /// The most threads that are worth using.
    pub fn width(&self) -> usize {
        (self.blocks() as usize / BLOCKS_PER_THREAD).clamp(1, self.threads)
    }

    /// Does the given ranges of blocks.
    ///
    /// # Safety
    /// Both boxes are valid memory that nothing else writes meanwhile.
    pub unsafe fn run(&self, chunks: &mut dyn Iterator<Item = Range<u64>>) {
        let (size, block) = (self.size(), self.block_size());
        let spans = chunks
            .map(|blocks| blocks.start as usize * block..size.min(blocks.end as usize * block));
        // SAFETY: every piece lies in the boxes, for which the caller vouches.
        unsafe {
            match &self.source {
                Source::Memory(from, pitch) => {
                    let stores = self.stores(2 * size);
                    self.each_piece(spans, |at, _, to, length| {
                        stores.copy(to, locate(*from, *pitch, at), length);
                    });
                }
                Source::Pattern(pattern) => match (self.stores(size), pattern.as_slice()) {
                    (Stores::Cached, &[byte]) => {
                        self.each_piece(spans, |_, _, to, length| to.write_bytes(byte, length));
                    }
                    (stores, pattern) => {
                        let tile = Tile::new(pattern, self.extent[0]);
                        self.each_piece(spans, |_, offset, to, length| {
                            tile.fill(to, offset, length, stores);
                        });
                    }
                },
            }
        }
    }

    fn stores(&self, bytes_touched: usize) -> Stores {
        // In a virtual machine the reported cache is mostly other tenants'.
        let cache = || (*CACHE_BYTES).min(self.threads * (16 << 20));
        if bytes_touched > 2 * BLOCK
            && (self.avoids_cache || bytes_touched > cache())
            && self.extent[0] >= 8 * CACHE_LINE
            && is_x86_feature_detected!("avx")
        {
            return Stores::Streaming;
        }
        Stores::Cached
    }

    /// Cuts spans of the box's bytes at the ends of rows. Each piece comes with its coordinates,
    /// its offset among the box's bytes, its destination and its length.
    fn each_piece(
        &self,
        spans: impl Iterator<Item = Range<usize>>,
        mut visit: impl FnMut([usize; 3], usize, *mut u8, usize),
    ) {
        let [width, rows, _] = self.extent;
        for Range { mut start, end } in spans {
            let mut at = [start % width, start / width % rows, start / width / rows];
            while start < end {
                let length = (width - at[0]).min(end - start);
                visit(at, start, locate(self.to, self.to_pitch, at), length);
                start += length;
                at = if at[1] + 1 < rows { [0, at[1] + 1, at[2]] } else { [0, 0, at[2] + 1] };
            }
        }
        // Streaming stores are not ordered by the release that ends the command.
        // SAFETY: SSE is part of x86-64.
        unsafe {
            std::arch::x86_64::_mm_sfence();
        }
    }
}

fn locate(base: Address, pitch: Pitch, [x, row, slice]: [usize; 3]) -> *mut u8 {
    (base + x + row * pitch.row + slice * pitch.slice) as *mut u8
}

/// Treats rows, and then slices, that touch in every box as one long row.
fn join_rows([width, rows, slices]: [usize; 3], pitches: &[Pitch]) -> [usize; 3] {
    let plane = width * rows;
    if rows > 1 && pitches.iter().any(|pitch| pitch.row != width) {
        [width, rows, slices]
    } else if pitches.iter().any(|pitch| pitch.slice != plane) {
        [plane, 1, slices]
    } else {
        [plane * slices, 1, 1]
    }
}

/// A pattern repeated often enough to give `period` bytes from any phase.
struct Tile {
    bytes: SmallVec<[u8; 512]>,
    pattern_size: usize,
    period: usize,
}

impl Tile {
    fn new(pattern: &[u8], longest_fill: usize) -> Self {
        let period = longest_fill.min(TILE);
        let size = period + pattern.len() - 1;
        let mut bytes = SmallVec::from_elem(0, size);
        let mut filled = pattern.len();
        bytes[..filled].copy_from_slice(pattern);
        while filled < size {
            bytes.copy_within(..filled.min(size - filled), filled);
            filled *= 2;
        }
        Self { bytes, pattern_size: pattern.len(), period }
    }

    /// Writes `length` bytes of the endless pattern, starting `offset` bytes into it.
    ///
    /// # Safety
    /// `to` is valid for `length` bytes.
    unsafe fn fill(&self, to: *mut u8, offset: usize, length: usize, stores: Stores) {
        let mut done = 0;
        while done < length {
            let mut piece = length - done;
            if piece > self.period {
                // Ending on a cache line keeps the following pieces aligned.
                piece = self.period - (to as usize + done) % CACHE_LINE;
            }
            let from = &self.bytes[(offset + done) % self.pattern_size..][..piece];
            // SAFETY: the piece lies within `length`.
            unsafe { stores.copy(to.add(done), from.as_ptr(), piece) };
            done += piece;
        }
    }
}

#[derive(Clone, Copy)]
enum Stores {
    Cached,
    /// Past the cache, which saves reading lines that are about to be overwritten. Needs AVX.
    Streaming,
}

impl Stores {
    /// # Safety
    /// Both ranges are valid.
    unsafe fn copy(self, to: *mut u8, from: *const u8, length: usize) {
        // SAFETY: passed on from the caller.
        unsafe {
            match self {
                Self::Cached => to.copy_from(from, length),
                Self::Streaming => stream(to, from, length),
            }
        }
    }
}

/// # Safety
/// Both ranges are valid, and the processor has AVX.
#[target_feature(enable = "avx")]
unsafe fn stream(to: *mut u8, from: *const u8, length: usize) {
    use std::arch::x86_64::{_mm256_loadu_si256, _mm256_stream_si256};
    let head = to.align_offset(CACHE_LINE).min(length);
    let tail = length - (length - head) % CACHE_LINE;
    // SAFETY: all accesses lie within `length`, and the streamed ones are aligned.
    unsafe {
        to.copy_from(from, head);
        for line in (head..tail).step_by(CACHE_LINE) {
            for at in [line, line + 32] {
                _mm256_stream_si256(to.add(at).cast(), _mm256_loadu_si256(from.add(at).cast()));
            }
        }
        to.add(tail).copy_from(from.add(tail), length - tail);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs one block at a time, last first, as threads might.
    fn run(transfer: &Transfer) {
        let blocks = transfer.blocks();
        // SAFETY: the tests size their vectors to hold the boxes.
        unsafe { transfer.run(&mut (0..blocks).rev().map(|block| block..block + 1)) };
    }

    fn offsets([width, rows, slices]: [usize; 3], pitch: Pitch) -> impl Iterator<Item = usize> {
        (0..slices * rows).flat_map(move |row| {
            let start = row % rows * pitch.row + row / rows * pitch.slice;
            start..start + width
        })
    }

    fn boxes() -> impl Iterator<Item = ([usize; 3], Pitch)> {
        let extents = [[1, 1, 1], [3, 700, 2], [70_001, 1, 1], [9000, 3, 4], [64, 1, 900]];
        extents.into_iter().flat_map(|extent @ [width, rows, _]| {
            [(0, 0), (0, 5), (7, 0), (7, 5)].map(|(row_gap, slice_gap)| {
                let row = width + row_gap;
                (extent, Pitch { row, slice: row * rows + slice_gap })
            })
        })
    }

    #[test]
    fn fills_write_the_pattern_and_nothing_else() {
        for (extent, pitch) in boxes() {
            for pattern_size in [1, 6, 64, 10_000] {
                let pattern: Vec<u8> = (0..pattern_size).map(|i| (i % 251 + 1) as u8).collect();
                let mut memory = vec![0; pitch.slice * extent[2] + 6];
                let mut expected = memory.clone();
                for (at, &byte) in offsets(extent, pitch).zip(pattern.iter().cycle()) {
                    expected[at + 3] = byte;
                }
                run(&Transfer::fill(
                    (memory.as_mut_ptr() as usize + 3, pitch),
                    &pattern,
                    extent,
                    4,
                ));
                assert!(memory == expected, "{extent:?} {pitch:?} {pattern_size}");
            }
        }
    }

    #[test]
    fn copies_move_the_box_and_nothing_else() {
        for (extent, pitch) in boxes() {
            let tight = Pitch { row: extent[0], slice: extent[0] * extent[1] };
            let source: Vec<u8> =
                (0..tight.slice * extent[2]).map(|i| (i % 251 + 1) as u8).collect();
            let mut memory = vec![0; pitch.slice * extent[2] + 1];
            let mut expected = memory.clone();
            offsets(extent, pitch).zip(&source).for_each(|(at, &byte)| expected[at] = byte);
            let (to, from) = (memory.as_mut_ptr() as usize, source.as_ptr() as usize);
            run(&Transfer::copy((to, pitch), (from, tight), extent, 4));
            assert!(memory == expected, "{extent:?} {pitch:?}");
        }
    }

    #[test]
    fn streaming_copies_any_alignment() {
        assert!(is_x86_feature_detected!("avx"));
        let source: Vec<u8> = (1..=255).collect();
        for (start, length) in (0..64).flat_map(|start| [0, 5, 64, 255].map(|l| (start, l))) {
            let mut memory = [0; 320];
            // SAFETY: both arrays are long enough.
            unsafe { stream(memory.as_mut_ptr().add(start), source.as_ptr(), length) };
            assert_eq!(memory[start..start + length], source[..length]);
            assert_eq!(memory.iter().filter(|&&byte| byte != 0).count(), length);
        }
    }
}
