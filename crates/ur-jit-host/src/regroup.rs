//! Runs a kernel along another dimension than the first, where that is the one that is contiguous
//! in memory.
//!
//! Work-items that share nothing may run in any order. So the range is cut into whole lines along
//! that dimension, and each group that the adapter names stands for its share of those lines.

use anyhow::Result;

use crate::cost::Model;
use crate::inputs::{Input::*, Known};
use crate::ir::{Builder, Function, Module, Value};
use crate::item::synchronises;
use crate::private::is_local;
use crate::shape::{Geometry, Shapes};
use crate::target::Target;

/// Lines must be long enough for vectors, and many enough to share among threads.
const SHORTEST_LINE: u64 = 16;
const FEWEST_LINES: u64 = 64;
/// The estimated time must fall to this share.
const WORTHWHILE: f64 = 0.6;

/// The launch's own groups, which the code no longer follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Regrouped {
    groups: [u64; 3],
    lines: u64,
}

/// The dimension to run along, if it is not the first.
pub fn better_dimension(
    module: Module,
    item: Function,
    known: &Known,
    target: &Target,
) -> Result<Option<usize>> {
    let shares = |at: Value| synchronises(at) || at.accessed().is_some_and(|(to, _)| is_local(to));
    let (Some(global), Some(_), Some(_)) =
        (known.global_size, known.local_size, known.global_offset)
    else {
        return Ok(None);
    };
    let items = global.into_iter().fold(1, u64::saturating_mul);
    let suits = |&d: &usize| global[d] >= SHORTEST_LINE && items / global[d] >= FEWEST_LINES;
    let others: Vec<usize> = (1..3).filter(suits).collect();
    if others.is_empty()
        || items > u32::MAX.into()
        || known.sub_group_size.is_some()
        || item.instructions().any(shares)
    {
        return Ok(None);
    }
    let geometry = Geometry::row(target.lanes());
    let cycles = |d: usize| -> Result<f64> {
        let shapes = &Shapes::along(module, item, geometry, d)?;
        Ok(Model { module, target, shapes, geometry, row_length: global[d], is_hot: true }
            .cycles_per_item())
    };
    let (mut best, mut least) = (None, WORTHWHILE * cycles(0)?);
    for d in others {
        let cycles = cycles(d)?;
        if cycles < least {
            (best, least) = (Some(d), cycles);
        }
    }
    Ok(best)
}

/// Makes `dimension` the first, with one line in each group. Updates `known` to match.
pub fn apply(module: Module, known: &mut Known, dimension: usize) -> Option<Regrouped> {
    let (mut global, local, mut offset) =
        (known.global_size?, known.local_size?, known.global_offset?);
    let (groups, origin) = ([0, 1, 2].map(|d| global[d] / local[d]), offset);
    let ids = (0..3).flat_map(|d| [GlobalId(d), LocalId(d), GroupId(d)].map(|input| (d, input)));
    let calls: Vec<_> = ids.map(|(d, input)| (d, input, input.retire(module))).collect();

    global.swap(0, dimension);
    offset.swap(0, dimension);
    (known.global_size, known.global_offset) = (Some(global), Some(offset));
    known.local_size = Some([global[0], 1, 1]);
    let mut places = [0, 1, 2];
    places.swap(0, dimension);
    for (d, input, calls) in calls {
        for call in calls {
            let b = Builder::before(module, call);
            let (id, size) = (known.get(&b, GlobalId(places[d])), b.i64(local[d] as i64));
            let from_origin = || b.sub(id, b.i64(origin[d] as i64));
            call.replace(match input {
                LocalId(_) => b.urem(from_origin(), size),
                GroupId(_) => b.udiv(from_origin(), size),
                _ => id,
            });
        }
    }
    Some(Regrouped { groups, lines: global[1] * global[2] })
}

impl Regrouped {
    /// The first line that a run of groups stands for, and how many there are, perhaps none.
    pub fn lines(self, b: &Builder, first_group: [Value; 3], count: Value) -> (Value, Value) {
        let word = |number: u64| b.i64(number as i64);
        let first = (0..3)
            .rev()
            .fold(word(0), |outer, d| b.add(b.mul(outer, word(self.groups[d])), first_group[d]));
        let line =
            |group| b.udiv(b.mul(group, word(self.lines)), word(self.groups.iter().product()));
        let start = line(first);
        (start, b.sub(line(b.add(first, count)), start))
    }
}
