//! How the lanes of an access lie in memory.

use crate::ir::{Module, Type};
use crate::shape::{Geometry, Stride};

/// The widest spacing, in elements, at which loading the gaps too still beats a gather.
const MAX_SPACING: usize = 4;

/// Lanes that are evenly spaced in memory.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub first_lane: usize,
    pub lanes: usize,
    /// From the chunk's base address to the run's lowest, in bytes.
    pub start: i64,
    /// From one lane to the next, in elements.
    pub step: i64,
}

impl Run {
    pub fn elements(self) -> usize {
        self.lanes * self.step.unsigned_abs() as usize
    }

    /// The element that holds a lane's leaf.
    pub fn element(self, lane: usize, leaf: usize) -> usize {
        let position = if self.step < 0 { self.lanes - 1 - lane } else { lane };
        position * self.step.unsigned_abs() as usize + leaf
    }

    /// The lane and leaf in an element; the leaf is past the last in a gap.
    pub fn owner(self, element: usize) -> (usize, usize) {
        let spacing = self.step.unsigned_abs() as usize;
        let position = element / spacing;
        (if self.step < 0 { self.lanes - 1 - position } else { position }, element % spacing)
    }
}

pub(super) fn is_plain_scalar(ty: Type) -> bool {
    matches!(ty.bits(), 8 | 16 | 32 | 64)
}

/// Whether a type's leaves are alike, with nothing between them.
fn is_packed(module: Module, ty: Type) -> bool {
    let leaves = ty.leaves();
    let last = (leaves.len() as u64 - 1) * module.size_of(leaves[0]);
    leaves.iter().all(|leaf| *leaf == leaves[0] && is_plain_scalar(*leaf))
        && module.leaf_offsets(ty).last() == Some(&last)
}

/// Splits an access into runs, if each can be one vector or one scalar.
pub(super) fn runs(
    module: Module,
    geometry: Geometry,
    ty: Type,
    stride: Stride,
) -> Option<Vec<Run>> {
    let leaves = ty.leaves();
    let size = module.size_of(*leaves.first()?) as i64;
    let is_one_run =
        geometry.rows == 1 || stride.x.checked_mul(geometry.columns as i64) == Some(stride.y);
    let (lanes, bytes) = match geometry.columns {
        1 => (geometry.rows, stride.y),
        _ if is_one_run => (geometry.lanes(), stride.x),
        columns => (columns, stride.x),
    };
    let step = bytes / size;
    let spacings = leaves.len()..=MAX_SPACING.max(leaves.len().next_power_of_two());
    let is_close = step == 0 || spacings.contains(&(step.unsigned_abs() as usize));
    let run = |row: usize| Run {
        first_lane: row * lanes,
        lanes,
        start: stride.y.wrapping_mul(row as i64).wrapping_add(bytes.min(0) * (lanes as i64 - 1)),
        step,
    };
    (is_packed(module, ty) && bytes % size == 0 && is_close)
        .then(|| (0..geometry.lanes() / lanes).map(run).collect())
}

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// Close together along each row.
    Runs,
    /// Each lane has whole blocks of 128 bits.
    Records,
    /// Next to each other down each column.
    Columns,
    Apart,
}

/// The elements in 128 bits.
pub(super) fn block_length(element: Type) -> usize {
    128 / element.bits().max(8) as usize
}

pub fn layout(module: Module, geometry: Geometry, ty: Type, stride: Option<Stride>) -> Layout {
    if !(1..=64).contains(&ty.leaf_count()) {
        return Layout::Apart;
    }
    let (leaves, size) = (ty.leaves(), module.size_of(ty) as i64);
    let length = block_length(leaves[0]);
    let has_blocks = length <= 4 && is_packed(module, ty) && geometry.lanes() >= length;
    let is_run = stride.is_some_and(|stride| runs(module, geometry, ty, stride).is_some());
    let is_repeated = stride.is_some_and(|stride| stride.x == 0 && geometry.columns > 1);
    if has_blocks && leaves.len().is_multiple_of(length) && !(is_run && is_repeated) {
        Layout::Records
    } else if is_run {
        Layout::Runs
    } else if has_blocks
        && ty.is_scalar()
        && geometry.rows.min(geometry.columns) >= length
        && stride.is_some_and(|stride| stride.y == size)
    {
        Layout::Columns
    } else {
        Layout::Apart
    }
}
