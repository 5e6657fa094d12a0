//! Loads at `index >> shift`, as upsampling and packed fields make them. Runs of lanes share an
//! element, so a short vector holds all that the chunk needs.

use super::Widener;
use super::memory::Access;
use crate::address::{Address, Term};
use crate::ir::{Module, Opcode::*, Value};
use crate::shape::{Geometry, Shapes, Stride};

/// The index and the shift of such a load.
pub fn repetition(
    module: Module,
    shapes: &Shapes,
    geometry: Geometry,
    load: Value,
) -> Option<(Value, u32)> {
    let (pointer, ty) = load.accessed().filter(|(_, ty)| load.is(LLVMLoad) && ty.is_scalar())?;
    let address = Address::of(module, pointer);
    let Term { mut index, scale, .. } =
        sole(address.terms.into_iter(), |term| !shapes.is_uniform(term.index))?;
    while index.is(LLVMAdd) || index.is_disjoint_or() || index.is(LLVMZExt) || index.is(LLVMSExt) {
        index = sole(index.operands(), |part| !shapes.is_uniform(*part))?;
    }
    let shift = (index.is(LLVMLShr) || index.is(LLVMAShr)).then(|| index.operand(1).as_int())??;
    let has_form = geometry.rows == 1
        && (1..i64::from(geometry.columns.ilog2())).contains(&shift)
        && scale == module.size_of(ty) as i64
        && shapes.is_uniform(address.root)
        && shapes.of(index.operand(0)).stride() == Some(Stride { x: 1, y: 0 });
    has_form.then(|| (index.operand(0), shift as u32))
}

fn sole<T>(all: impl Iterator<Item = T>, test: impl Fn(&T) -> bool) -> Option<T> {
    let mut chosen = all.filter(test);
    chosen.next().filter(|_| chosen.next().is_none())
}

impl Widener<'_> {
    pub(super) fn load_repeated(&self, access: Access) -> Option<Vec<Value>> {
        let (index, shift) =
            repetition(self.module, self.shapes, self.geometry, access.instruction)
                .filter(|_| self.is_hot && self.is_full())?;
        let (b, lanes, count) = (&self.b, self.lanes(), self.lanes() >> shift);
        let source = self.lane_source(access.address);
        let [first, last] = [0, lanes - 1].map(|lane| self.in_lane(&source, b.i64(lane as i64)));
        // Nothing on the way has wrapped around if the ends are as far apart as they should be.
        let span = (count as u64 - 1) * self.module.size_of(access.ty);
        let is_whole = b.equal(b.offset(first, span as i64), last);
        let phase = b.and(self.base(index), index.ty().int((1 << shift) - 1));
        let starts_run = self.both(self.guard(index), b.equal(phase, index.ty().zero()));
        let dense = || {
            let elements = b.load(access.ty.vector(count), first).aligned(1);
            vec![b.permute(elements, (0..lanes).map(|lane| lane >> shift))]
        };
        Some(b.usually(b.and(starts_run, is_whole), dense, || self.gather(access)))
    }
}
