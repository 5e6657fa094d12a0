//! Work-group sizes and grids.

use ur_abi::*;
use ur_core::{Result, ensure};

use crate::device::Device;
use crate::driver::Attribute::{self, *};
use crate::driver::vendor;

pub const MAX_BLOCK: [Attribute; 3] = [MaxBlockX, MaxBlockY, MaxBlockZ];
pub const MAX_GRID: [Attribute; 3] = [MaxGridX, MaxGridY, MaxGridZ];

/// Several groups of this size fill a multiprocessor, whatever registers the kernel needs.
const GOOD_GROUP_SIZE: usize = 256;

/// What one function may be launched with.
#[derive(Clone, Copy)]
pub struct Limits {
    pub threads: usize,
    pub block: [usize; 3],
    pub warp: usize,
    /// The work-items that the whole device runs at once.
    pub wave: usize,
    pub grid: [usize; 3],
    grid_items: usize,
}

impl Limits {
    pub fn new(device: &Device, threads: usize) -> Result<Self> {
        Ok(Self {
            threads,
            block: device.attributes(MAX_BLOCK)?,
            warp: device.attribute(WarpSize)?.max(1),
            wave: device.attribute(Multiprocessors)?
                * device.attribute(ThreadsPerMultiprocessor)?,
            grid: device.attributes(MAX_GRID)?,
            grid_items: vendor().max_grid_items as usize,
        })
    }

    #[inline]
    pub fn check(&self, local: [usize; 3]) -> Result {
        ensure!(
            (0..3).all(|axis| local[axis] <= self.block[axis])
                && local.iter().product::<usize>() <= self.threads,
            UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE,
            "the local size is {local:?}; this kernel allows {:?}, and {} work-items in all",
            self.block,
            self.threads
        );
        Ok(())
    }

    /// Whether one grid holds this range.
    #[inline]
    pub fn fit(&self, global: [usize; 3], groups: [usize; 3]) -> bool {
        (0..3).all(|axis| groups[axis] <= self.grid[axis] && global[axis] <= self.grid_items)
    }

    /// The most groups of this size in one grid.
    pub fn largest_grid(&self, local: [usize; 3]) -> [usize; 3] {
        std::array::from_fn(|axis| self.grid[axis].min(self.grid_items / local[axis]))
    }

    /// A local size that divides `global`, filling the first dimension first.
    #[inline]
    pub fn choose(&self, global: [usize; 3]) -> [usize; 3] {
        let mut size = 1;
        std::array::from_fn(|axis| {
            let most = self.block[axis].min(self.threads / size);
            let is_last = global[axis + 1..].iter().all(|&extent| extent == 1);
            let good = most.min(GOOD_GROUP_SIZE / size).max(1);
            let mut part = self.divisor(global[axis], good);
            if is_last && size * part < 2 * self.warp && global[axis] > good {
                part = self.divisor(global[axis], most);
            }
            size *= part;
            part
        })
    }

    /// A large divisor of `extent`: whole warps if they come near `most`.
    #[inline]
    fn divisor(&self, extent: usize, most: usize) -> usize {
        if extent <= most || extent.is_multiple_of(most) {
            return extent.min(most);
        }
        let warps =
            (most.div_ceil(4 * self.warp)..=most / self.warp).rev().map(|count| count * self.warp);
        warps.chain((1..most).rev()).find(|&part| extent.is_multiple_of(part)).unwrap_or(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chooses_full_groups_that_divide_the_range() {
        let limits = Limits {
            threads: 1024,
            block: [1024, 1024, 64],
            warp: 32,
            wave: 0,
            grid: [0; 3],
            grid_items: 0,
        };
        for (global, local) in [
            ([1 << 20, 1, 1], [256, 1, 1]),
            ([1_000_000, 1, 1], [160, 1, 1]),
            ([100, 1, 1], [100, 1, 1]),
            ([521 * 3, 1, 1], [521, 1, 1]),
            ([1031, 1, 1], [1, 1, 1]),
            ([4, 4096, 1], [4, 64, 1]),
            ([1, 1, 4096], [1, 1, 64]),
        ] {
            assert_eq!(limits.choose(global), local, "{global:?}");
        }
    }
}
