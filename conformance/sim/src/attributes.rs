//! What the devices say about themselves.

use std::ops::Range;

use crate::device::Device;
use crate::error::{INVALID_VALUE, Result};

pub const MAX_THREADS: u32 = 1024;
pub const MAX_BLOCK: [u32; 3] = [1024, 1024, 64];
pub const MAX_GRID: [u32; 3] = [i32::MAX as u32, 65535, 65535];
pub const MAX_PITCH: usize = i32::MAX as usize;
pub const DEFAULT_SHARED_SIZE: usize = 48 << 10;
pub const MAX_SHARED_SIZE: usize = 96 << 10;
pub const MULTIPROCESSORS: u32 = 4;
const THREADS_PER_MULTIPROCESSOR: u32 = 2048;
const BLOCKS_PER_MULTIPROCESSOR: u32 = 32;

const CUDA_KEYS: Range<i32> = 1..145;
const HIP_KEYS: [Range<i32>; 2] = [0..92, 10000..10018];

/// A device attribute, by CUDA's number or by HIP's. Those that are not listed are zero.
pub fn attribute(device: &Device, key: i32, hip: bool) -> Result<i32> {
    let default_shared_size = if hip { MAX_SHARED_SIZE } else { DEFAULT_SHARED_SIZE };
    let rows: [(i32, i32, u32); _] = [
        (1, 56, MAX_THREADS),
        (2, 26, MAX_BLOCK[0]),
        (3, 27, MAX_BLOCK[1]),
        (4, 28, MAX_BLOCK[2]),
        (5, 29, MAX_GRID[0]),
        (6, 30, MAX_GRID[1]),
        (7, 31, MAX_GRID[2]),
        (8, 74, default_shared_size as u32),
        (9, 83, 64 << 10), // constant memory
        (10, 87, 32),      // warp size
        (11, 58, MAX_PITCH as u32),
        (12, 71, 65536),    // registers per block
        (13, 5, 1_000_000), // clock in kHz
        (15, 12, 1),        // copies overlap kernels
        (16, 63, MULTIPROCESSORS),
        (19, 3, 1),                          // maps host memory
        (31, 8, 1),                          // concurrent kernels
        (33, 67, device.ordinal as u32 + 1), // PCI bus
        (36, 60, 1_000_000),                 // memory clock in kHz
        (37, 59, 256),                       // memory bus width
        (38, 19, 4 << 20),                   // L2 cache
        (39, 57, THREADS_PER_MULTIPROCESSOR),
        (40, 2, 2),  // copy engines
        (41, 85, 1), // unified addressing
        (75, 23, device.architecture / 10),
        (76, 61, device.architecture % 10),
        (78, 78, 1), // stream priorities
        (81, 10002, MAX_SHARED_SIZE as u32),
        (82, 72, 65536), // registers per multiprocessor
        (83, 24, 1),     // managed memory
        (89, 9, 1),      // concurrent managed access
        (91, 4, 1),      // registered memory keeps its address
        (95, 10, 1),     // cooperative launches
        (97, 75, MAX_SHARED_SIZE as u32),
        (99, 90, 1),  // host memory registration
        (102, 89, 1), // virtual memory
        (106, 25, BLOCKS_PER_MULTIPROCESSOR),
    ];
    let is_known = if hip {
        HIP_KEYS.iter().any(|keys| keys.contains(&key))
    } else {
        CUDA_KEYS.contains(&key)
    };
    match rows.iter().find(|row| key == if hip { row.1 } else { row.0 }) {
        Some(&(.., value)) => Ok(value as i32),
        None if is_known => Ok(0),
        None => Err(INVALID_VALUE),
    }
}

/// How many blocks of this shape fit on one multiprocessor.
pub fn occupancy(threads: u32, shared_size: usize) -> u32 {
    let by_threads = THREADS_PER_MULTIPROCESSOR / threads.max(1).next_multiple_of(32);
    by_threads.min((MAX_SHARED_SIZE / shared_size.max(1)) as u32).min(BLOCKS_PER_MULTIPROCESSOR)
}
