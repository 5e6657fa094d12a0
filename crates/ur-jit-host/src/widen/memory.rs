//! Loads and stores: whole vectors where lanes are close together, else gathers and scatters.

use super::Widener;
use crate::ir::{Module, Type, Value};
use crate::shape::{Geometry, Stride};

/// The widest spacing, in elements, at which loading the gaps too still beats a gather.
const MAX_SPACING: usize = 4;

/// Lanes that are evenly spaced in memory.
#[derive(Clone, Copy)]
struct Run {
    first_lane: usize,
    lanes: usize,
    /// From the chunk's base address to the run's lowest, in bytes.
    start: i64,
    /// From one lane to the next, in elements.
    step: i64,
}

impl Run {
    fn elements(self) -> usize {
        self.lanes * self.step.unsigned_abs() as usize
    }

    /// The element that holds a lane's leaf.
    fn element(self, lane: usize, leaf: usize) -> usize {
        let position = if self.step < 0 { self.lanes - 1 - lane } else { lane };
        position * self.step.unsigned_abs() as usize + leaf
    }

    /// The lane and leaf in an element; the leaf is past the last in a gap.
    fn owner(self, element: usize) -> (usize, usize) {
        let spacing = self.step.unsigned_abs() as usize;
        let position = element / spacing;
        (if self.step < 0 { self.lanes - 1 - position } else { position }, element % spacing)
    }
}

fn is_plain_scalar(ty: Type) -> bool {
    matches!(ty.bits(), 8 | 16 | 32 | 64)
}

/// Splits an access into runs, if each can be one vector or one scalar.
fn runs(module: Module, geometry: Geometry, ty: Type, stride: Stride) -> Option<Vec<Run>> {
    let leaves = ty.leaves();
    let size = module.size_of(*leaves.first()?) as i64;
    let is_packed = leaves.iter().all(|leaf| *leaf == leaves[0] && is_plain_scalar(*leaf))
        && module.leaf_offsets(ty).last() == Some(&((leaves.len() as u64 - 1) * size as u64));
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
    (is_packed && bytes % size == 0 && is_close)
        .then(|| (0..geometry.lanes() / lanes).map(run).collect())
}

/// Whether an access with this stride needs no gather or scatter.
pub fn is_dense(module: Module, geometry: Geometry, ty: Type, stride: Stride) -> bool {
    runs(module, geometry, ty, stride).is_some()
}

/// The alignment that is left at an offset from an aligned address.
fn alignment_at(alignment: u64, offset: u64) -> u64 {
    1 << (alignment | offset).trailing_zeros()
}

impl Widener<'_> {
    fn runs(&self, address: Value, ty: Type) -> Option<Vec<Run>> {
        runs(self.module, self.geometry, ty, self.shapes.of(address).stride()?)
    }

    fn can_vectorise(&self, access: Value, ty: Type) -> bool {
        access.is_plain_access() && ty.leaves().into_iter().all(is_plain_scalar)
    }

    fn part(&self, vector: Value, run: Run) -> Value {
        if run.lanes == self.lanes() {
            vector
        } else {
            self.b.permute(vector, run.first_lane..run.first_lane + run.lanes)
        }
    }

    /// The active lanes' elements in a run.
    fn element_mask(&self, run: Run, leaves: usize) -> Value {
        let mask = self.part(self.mask, run);
        if run.step == 1 {
            return mask;
        }
        let pick = |(lane, leaf)| if leaf < leaves { lane } else { run.lanes };
        self.b.shuffle(
            mask,
            mask.ty().zero(),
            (0..run.elements()).map(|element| pick(run.owner(element))),
        )
    }

    /// Whether to test for a full mask, because masked accesses are slow.
    fn is_full(&self, mask: Value) -> Value {
        if self.target.has_cheap_masks {
            self.b.bool(mask == mask.ty().int(1))
        } else {
            self.all(mask)
        }
    }

    /// Each leaf's address in every lane, and its alignment.
    fn leaf_addresses(&self, access: Value, address: Value, ty: Type) -> Vec<(Value, u64)> {
        let addresses = self.recompute(address);
        let at = |offset: u64| {
            (self.b.offset(addresses, offset as i64), alignment_at(access.alignment(), offset))
        };
        self.module.leaf_offsets(ty).into_iter().map(at).collect()
    }

    pub(super) fn load(&self, load: Value) -> Option<Vec<Value>> {
        let (b, address, ty) = (&self.b, load.operand(0), load.ty());
        if !self.can_vectorise(load, ty) {
            return None;
        }
        let gather = || {
            let leaves =
                self.leaf_addresses(load, address, ty).into_iter().zip(self.vector_types(ty));
            let gather = |((addresses, alignment), ty): ((Value, u64), Type)| {
                let function = self.module.intrinsic("llvm.masked.gather", &[ty, addresses.ty()]);
                b.align_argument(b.call(function, &[addresses, self.mask, ty.zero()]), 0, alignment)
            };
            leaves.map(gather).collect()
        };
        let Some(runs) = self.runs(address, ty) else { return Some(gather()) };
        let dense = || {
            let parts: Vec<Vec<Value>> = runs.iter().map(|run| self.load_run(load, *run)).collect();
            let join =
                |leaf| b.concatenate(&parts.iter().map(|part| part[leaf]).collect::<Vec<_>>());
            (0..ty.leaf_count()).map(join).collect()
        };
        Some(b.usually(self.guard(address), dense, gather))
    }

    fn load_run(&self, load: Value, run: Run) -> Vec<Value> {
        let (b, leaves) = (&self.b, load.ty().leaves());
        let mut start = b.offset(self.base(load.operand(0)), run.start);
        let alignment = load.alignment().min(self.module.size_of(leaves[0]));
        if run.step == 0 {
            if run.lanes < self.lanes() {
                // A row of idle lanes may have any address.
                let size = self.module.size_of(load.ty()) as usize;
                let harmless = self.module.add_bytes(&vec![0; size], 8);
                let harmless = b.cast(crate::ir::Opcode::LLVMAddrSpaceCast, harmless, start.ty());
                start = b.select(self.any(self.part(self.mask, run)), start, harmless);
            }
            let scalars = b.leaves(b.load(load.ty(), start).aligned(alignment));
            return scalars.into_iter().map(|scalar| b.splat(scalar, run.lanes)).collect();
        }
        let (ty, mask) = (leaves[0].vector(run.elements()), self.element_mask(run, leaves.len()));
        let masked = || {
            let function = self.module.intrinsic("llvm.masked.load", &[ty, start.ty()]);
            vec![b.align_argument(b.call(function, &[start, mask, ty.zero()]), 0, alignment)]
        };
        let loaded =
            b.usually(self.is_full(mask), || vec![b.load(ty, start).aligned(alignment)], masked)[0];
        let leaf = |leaf| b.permute(loaded, (0..run.lanes).map(|lane| run.element(lane, leaf)));
        if run.step == 1 { vec![loaded] } else { (0..leaves.len()).map(leaf).collect() }
    }

    pub(super) fn store(&self, store: Value) -> Option<Vec<Value>> {
        let (b, value, address) = (&self.b, store.operand(0), store.operand(1));
        if !self.can_vectorise(store, value.ty()) {
            return None;
        }
        let leaves = self.leaves(value);
        let scatter = || {
            for ((addresses, alignment), leaf) in
                self.leaf_addresses(store, address, value.ty()).into_iter().zip(&leaves)
            {
                let function =
                    self.module.intrinsic("llvm.masked.scatter", &[leaf.ty(), addresses.ty()]);
                b.align_argument(b.call(function, &[*leaf, addresses, self.mask]), 1, alignment);
            }
            Vec::new()
        };
        let Some(runs) = self.runs(address, value.ty()) else { return Some(scatter()) };
        let dense = || {
            runs.iter().for_each(|run| self.store_run(store, *run, &leaves));
            Vec::new()
        };
        Some(b.usually(self.guard(address), dense, scatter))
    }

    fn store_run(&self, store: Value, run: Run, leaves: &[Value]) {
        let (b, ty) = (&self.b, store.operand(0).ty());
        let start = b.offset(self.base(store.operand(1)), run.start);
        let alignment = store.alignment().min(self.module.size_of(leaves[0].ty().member(0)));
        let parts: Vec<Value> = leaves.iter().map(|leaf| self.part(*leaf, run)).collect();
        if run.step == 0 {
            // As with a scatter, the last active lane wins.
            let mask = self.part(self.mask, run);
            return b.when(self.any(mask), || {
                let after = b.intrinsic("llvm.ctlz", &[self.bits(mask), b.bool(true)]);
                let last = b.sub(after.ty().int(run.lanes as i64 - 1), after);
                let value = b.assemble(ty, &mut parts.iter().map(|part| b.element(*part, last)));
                b.store(value, start).aligned(alignment);
            });
        }
        let pick = |(lane, leaf): (usize, usize)| leaf.min(parts.len() - 1) * run.lanes + lane;
        let value = match run.step {
            1 => parts[0],
            _ => b.permute(
                b.concatenate(&parts),
                (0..run.elements()).map(|element| pick(run.owner(element))),
            ),
        };
        let mask = self.element_mask(run, parts.len());
        let whole = || {
            b.store(value, start).aligned(alignment);
            Vec::new()
        };
        let masked = || {
            let function = self.module.intrinsic("llvm.masked.store", &[value.ty(), start.ty()]);
            b.align_argument(b.call(function, &[value, start, mask]), 1, alignment);
            Vec::new()
        };
        b.usually(self.is_full(mask), whole, masked);
    }
}
