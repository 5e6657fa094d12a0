//! Accesses whose lanes lie apart in memory.

use super::Widener;
use super::layout::{Layout, block_length};
use super::memory::Access;
use crate::ir::{Opcode::LLVMAddrSpaceCast, Type, Value};

impl Widener<'_> {
    pub(super) fn gather(&self, access: Access) -> Vec<Value> {
        let b = &self.b;
        if !self.target.has_gathers || access.ty.leaves().iter().any(|leaf| leaf.bits() < 32) {
            return self.lane_by_lane(access.instruction);
        }
        let gather = |((addresses, alignment), ty): ((Value, u64), Type)| {
            let function = self.module.intrinsic("llvm.masked.gather", &[ty, addresses.ty()]);
            b.align_argument(b.call(function, &[addresses, self.mask, ty.zero()]), 0, alignment)
        };
        self.leaf_addresses(access)
            .into_iter()
            .zip(self.vector_types(access.ty))
            .map(gather)
            .collect()
    }

    pub(super) fn scatter(&self, access: Access, leaves: &[Value]) -> Vec<Value> {
        let b = &self.b;
        if !self.target.has_cheap_masks || leaves.iter().any(|leaf| leaf.ty().bits() < 32) {
            return self.lane_by_lane(access.instruction);
        }
        for ((addresses, alignment), leaf) in self.leaf_addresses(access).into_iter().zip(leaves) {
            let function =
                self.module.intrinsic("llvm.masked.scatter", &[leaf.ty(), addresses.ty()]);
            b.align_argument(b.call(function, &[*leaf, addresses, self.mask]), 1, alignment);
        }
        Vec::new()
    }

    /// Each leaf's address in every lane, and its alignment.
    fn leaf_addresses(&self, access: Access) -> Vec<(Value, u64)> {
        let addresses = self.recompute(access.address);
        let at = |offset: u64| {
            let alignment = 1 << (access.instruction.alignment() | offset).trailing_zeros();
            (self.b.offset(addresses, offset as i64), alignment)
        };
        self.module.leaf_offsets(access.ty).into_iter().map(at).collect()
    }

    /// The first `count` lanes' addresses, given that any guard holds.
    fn addresses(&self, access: Access, count: usize) -> Vec<Value> {
        if !self.is_full() {
            // Sending idle lanes to a spare place costs less than branching on each.
            let (b, all) = (&self.b, self.vector(access.address));
            let spare = self.temporary(access.ty.vector(self.lanes()));
            b.store(access.ty.zero(), spare);
            let spare = b.cast(LLVMAddrSpaceCast, spare, access.address.ty());
            let slot = self.spill(b.select(self.mask, all, b.splat(spare, self.lanes())));
            return (0..count)
                .map(|lane| self.reload(slot, spare.ty(), b.i64(lane as i64)))
                .collect();
        }
        if let Some(stride) = self.shapes.of(access.address).stride() {
            let at = |offset| self.b.offset(self.base(access.address), offset);
            return self.geometry.offsets(stride).take(count).map(at).collect();
        }
        let source = self.lane_source(access.address);
        (0..count).map(|lane| self.in_lane(&source, self.b.i64(lane as i64))).collect()
    }

    /// Loads for every lane, with no vector of addresses.
    pub(super) fn load_apart(&self, access: Access, layout: Layout) -> Vec<Value> {
        let (b, element) = (&self.b, access.ty.leaves()[0]);
        let length = block_length(element);
        let block = |addresses: &[Value], index: usize| {
            let load = |&at: &Value| {
                b.load(element.vector(length), b.offset(at, 16 * index as i64)).aligned(1)
            };
            let blocks: Vec<Value> = addresses.iter().map(load).collect();
            let every =
                |first| blocks.iter().copied().skip(first).step_by(length).collect::<Vec<_>>();
            self.transpose((0..length).map(|first| b.concatenate(&every(first))).collect())
        };
        match layout {
            Layout::Records => {
                let addresses = self.addresses(access, self.lanes());
                (0..access.ty.leaf_count() / length)
                    .flat_map(|index| block(&addresses, index))
                    .collect()
            }
            Layout::Columns => {
                let addresses = self.addresses(access, self.geometry.columns);
                let rows =
                    (0..self.geometry.rows / length).flat_map(|index| block(&addresses, index));
                vec![b.concatenate(&rows.collect::<Vec<_>>())]
            }
            _ => {
                let load = |at| b.leaves(b.load(access.ty, at).aligned(1));
                let lanes: Vec<_> =
                    self.addresses(access, self.lanes()).into_iter().map(load).collect();
                let join = |(leaf, ty)| {
                    b.assemble(ty, &mut lanes.iter().map(|lane: &Vec<Value>| lane[leaf]))
                };
                self.vector_types(access.ty).into_iter().enumerate().map(join).collect()
            }
        }
    }

    /// Stores for every lane, with no vector of addresses.
    pub(super) fn store_apart(
        &self,
        access: Access,
        layout: Layout,
        leaves: &[Value],
    ) -> Vec<Value> {
        let (b, length) = (&self.b, block_length(access.ty.leaves()[0]));
        let blocks = |addresses: Vec<Value>, vectors: &[Value]| {
            let turned: Vec<_> =
                vectors.chunks(length).map(|some| self.transpose(some.to_vec())).collect();
            for (lane, at) in addresses.into_iter().enumerate() {
                let first = lane - lane % length;
                for (index, vectors) in turned.iter().enumerate() {
                    let block = b.permute(vectors[lane % length], first..first + length);
                    b.store(block, b.offset(at, 16 * index as i64)).aligned(1);
                }
            }
        };
        match layout {
            Layout::Records => blocks(self.addresses(access, self.lanes()), leaves),
            Layout::Columns => {
                let columns = self.geometry.columns;
                let row = |row| b.permute(leaves[0], row * columns..(row + 1) * columns);
                blocks(
                    self.addresses(access, columns),
                    &(0..self.geometry.rows).map(row).collect::<Vec<_>>(),
                );
            }
            _ => {
                for (lane, at) in self.addresses(access, self.lanes()).into_iter().enumerate() {
                    let value =
                        b.assemble(access.ty, &mut leaves.iter().map(|leaf| b.member(*leaf, lane)));
                    b.store(value, at).aligned(1);
                }
            }
        }
        Vec::new()
    }

    /// Takes `n` vectors as squares of `n` by `n` elements side by side, and transposes each.
    /// No element leaves its 128 bits, so each shuffle is one instruction.
    fn transpose(&self, mut vectors: Vec<Value>) -> Vec<Value> {
        let (n, length) = (vectors.len(), vectors[0].ty().length());
        for _ in 0..n.ilog2() {
            let interleave = |at: usize| {
                let pick = |e: usize| e - e % n + at % 2 * n / 2 + e % n / 2 + e % 2 * length;
                self.b.shuffle(vectors[at / 2], vectors[at / 2 + n / 2], (0..length).map(pick))
            };
            vectors = (0..n).map(interleave).collect();
        }
        vectors
    }
}
