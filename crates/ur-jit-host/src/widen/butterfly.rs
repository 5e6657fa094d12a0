//! Accesses at `index ^ distance`, as sorting networks and FFTs make them. If a chunk's indices
//! start at a multiple of its size, its lanes cover one vector of elements in another order.

use super::Widener;
use super::memory::Access;
use crate::address::{Address, Term};
use crate::ir::{Opcode::LLVMXor, Value};
use crate::private::is_local;
use crate::shape::Stride;

pub(super) struct Butterfly {
    /// Whether the lanes do cover one vector.
    pub applies: Value,
    /// The address of its first element.
    pub start: Value,
    distance: Value,
}

impl Widener<'_> {
    pub(super) fn butterfly(&self, access: Access) -> Option<Butterfly> {
        let (b, address) = (&self.b, Address::of(self.module, access.address));
        let (varying, uniform): (Vec<&Term>, Vec<&Term>) =
            address.terms.iter().partition(|term| !self.shapes.is_uniform(term.index));
        let [&term] = varying[..] else { return None };
        let has_form = self.is_hot
            && self.geometry.rows == 1
            && access.ty.is_scalar()
            && term.index.is(LLVMXor)
            && term.index.ty().bits() >= 8
            && term.scale == i64::from(access.ty.bits() / 8)
            && self.shapes.is_uniform(address.root)
            && (self.has_masked_form(access) || is_local(access.address));
        let side =
            has_form.then(|| term.index.operands().position(|at| self.shapes.is_uniform(at)))??;
        let (distance, index) = (self.base(term.index.operand(side)), term.index.operand(1 - side));
        self.shapes.of(index).stride().filter(|&stride| stride == Stride { x: 1, y: 0 })?;

        let (first, low) = (self.base(index), index.ty().int(self.lanes() as i64 - 1));
        let applies = self.both(self.guard(index), b.equal(b.and(first, low), index.ty().zero()));
        let moved = b.xor(first, b.and(distance, b.not(low)));
        let indices =
            uniform.into_iter().map(|term| (self.base(term.index), term)).chain([(moved, &term)]);
        let start = indices.fold(
            b.offset(self.base(address.root), address.offset),
            |sum, (index, term)| {
                b.add_bytes(sum, b.mul(b.resize(index, 64, term.is_signed), b.i64(term.scale)))
            },
        );
        Some(Butterfly { applies, start, distance })
    }

    /// Turns the order of lanes into that of elements, or back.
    pub(super) fn exchange(&self, butterfly: &Butterfly, mut vectors: Vec<Value>) -> Vec<Value> {
        let (b, distance) = (&self.b, butterfly.distance);
        for bit in (0..self.lanes().ilog2()).map(|power| 1 << power) {
            let is_clear =
                b.equal(b.and(distance, distance.ty().int(bit as i64)), distance.ty().zero());
            let swap =
                |vector: &Value| b.permute(*vector, (0..self.lanes()).map(|lane| lane ^ bit));
            vectors =
                b.choose(is_clear, None, || vectors.clone(), || vectors.iter().map(swap).collect());
        }
        vectors
    }
}
