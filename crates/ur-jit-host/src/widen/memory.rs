//! Loads and stores, as whole vectors where lanes are close together.

use ur_jit_variant::LOCAL_MARGIN;

use super::Widener;
use super::layout::{Layout, Run, is_plain_scalar, layout, runs};
use crate::ir::{Opcode::*, Type, Value};
use crate::private;
use crate::shape::Stride;

/// The most lanes for which an access is made whether they are active or not.
const MAX_BLIND_LANES: usize = 16;

/// A load or store of `ty`.
#[derive(Clone, Copy)]
pub(super) struct Access {
    pub instruction: Value,
    pub address: Value,
    pub ty: Type,
}

impl Access {
    /// `None` unless vector instructions can do it.
    fn of(instruction: Value) -> Option<Self> {
        let (address, ty) = instruction.accessed()?;
        let is_plain =
            (1..=256).contains(&ty.leaf_count()) && ty.leaves().into_iter().all(is_plain_scalar);
        (instruction.is_plain_access() && is_plain).then_some(Self { instruction, address, ty })
    }

    fn element(self) -> Type {
        self.ty.leaves()[0]
    }

    fn alignment(self) -> u64 {
        self.instruction.alignment().min((self.element().bits() / 8).into())
    }
}

impl Widener<'_> {
    fn stride(&self, access: Access) -> Option<Stride> {
        self.shapes.of(access.address).stride()
    }

    fn layout(&self, access: Access) -> Layout {
        layout(self.module, self.geometry, access.ty, self.stride(access))
    }

    fn runs(&self, access: Access) -> Option<Vec<Run>> {
        runs(self.module, self.geometry, access.ty, self.stride(access)?)
    }

    /// Whether idle lanes may be read and written back: only this thread uses local memory, and
    /// it has a margin all round.
    fn is_padded(&self, access: Access) -> bool {
        let is_near = |stride| {
            let (least, most) = self.geometry.span(stride);
            most - least + 4 * i128::from(self.module.size_of(access.ty)) <= LOCAL_MARGIN as i128
        };
        !self.target.has_cheap_masks
            && self.stride(access).is_some_and(is_near)
            && private::is_local(access.address)
    }

    pub(super) fn gains_from_full_mask(&self, instruction: Value) -> bool {
        let Some(access) = Access::of(instruction) else { return instruction.is(LLVMAtomicRMW) };
        let is_load = instruction.is(LLVMLoad);
        match self.layout(access) {
            _ if self.shapes.is_uniform(access.address) => false,
            Layout::Runs => !(is_load && self.is_padded(access)),
            _ => true,
        }
    }

    /// Whether the processor has masked forms for an access.
    pub(super) fn has_masked_form(&self, access: Access) -> bool {
        self.target.has_cheap_masks || self.target.has_gathers && access.element().bits() >= 32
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
        let picks = (0..run.elements()).map(|element| pick(run.owner(element)));
        self.b.shuffle(mask, mask.ty().zero(), picks)
    }

    /// Whether an access is best made of a load or store for each lane or block.
    fn goes_apart(&self, access: Access) -> bool {
        let has_gaps =
            |runs: Vec<Run>| runs[0].step.unsigned_abs() as usize > access.ty.leaf_count();
        if !self.is_full() {
            let has_instruction = match access.instruction.is(LLVMLoad) {
                true => self.target.has_gathers,
                false => self.target.has_cheap_masks,
            };
            return self.is_hot
                && self.lanes() <= MAX_BLIND_LANES
                && access.ty.is_scalar()
                && self.layout(access) == Layout::Apart
                && !(has_instruction && access.ty.bits() >= 32);
        }
        match self.layout(access) {
            Layout::Runs => {
                access.instruction.is(LLVMStore)
                    && !self.target.has_cheap_masks
                    && !self.is_padded(access)
                    && self.runs(access).is_some_and(has_gaps)
            }
            Layout::Apart => {
                self.is_hot && (self.stride(access).is_some() || self.target.has_slow_gathers)
            }
            Layout::Records | Layout::Columns => true,
        }
    }

    pub(super) fn load(&self, load: Value) -> Option<Vec<Value>> {
        let (b, access) = (&self.b, Access::of(load)?);
        let (guard, gather) = (self.guard(access.address), || self.gather(access));
        if let Some(butterfly) = self.butterfly(access) {
            let dense = || {
                let (ty, start) = (access.ty.vector(self.lanes()), butterfly.start);
                let loaded = match self.is_full() || private::is_local(access.address) {
                    true => b.load(ty, start).aligned(access.alignment()),
                    false => {
                        let mask = self.exchange(&butterfly, vec![self.mask])[0];
                        self.load_masked(ty, start, mask, access.alignment())
                    }
                };
                self.exchange(&butterfly, vec![loaded])
            };
            return Some(b.usually(butterfly.applies, dense, gather));
        }
        if let Some(lanes) = self.load_repeated(access) {
            return Some(lanes);
        }
        if self.goes_apart(access) {
            return Some(b.usually(guard, || self.load_apart(access, self.layout(access)), gather));
        }
        let Some(runs) = self.runs(access) else { return Some(gather()) };
        let is_safe = self.is_full() || self.is_padded(access);
        let is_masked = !is_safe && self.has_masked_form(access);
        let dense = || {
            let parts: Vec<_> =
                runs.iter().map(|run| self.load_run(access, *run, is_masked)).collect();
            let join =
                |leaf| b.concatenate(&parts.iter().map(|part| part[leaf]).collect::<Vec<_>>());
            (0..access.ty.leaf_count()).map(join).collect()
        };
        let is_dense =
            if is_safe || is_masked { guard } else { self.both(guard, self.all(self.mask)) };
        Some(b.usually(is_dense, dense, gather))
    }

    fn load_run(&self, access: Access, run: Run, is_masked: bool) -> Vec<Value> {
        let (b, leaves, alignment) = (&self.b, access.ty.leaf_count(), access.alignment());
        let mut start = b.offset(self.base(access.address), run.start);
        if run.step == 0 {
            if run.lanes < self.lanes() && is_masked {
                // A row of idle lanes may have any address.
                let harmless =
                    self.module.add_bytes(&vec![0; self.module.size_of(access.ty) as usize], 8);
                let harmless = b.cast(LLVMAddrSpaceCast, harmless, start.ty());
                start = b.select(self.any(self.part(self.mask, run)), start, harmless);
            }
            let scalars = b.leaves(b.load(access.ty, start).aligned(alignment));
            return scalars.into_iter().map(|scalar| b.splat(scalar, run.lanes)).collect();
        }
        let (element, count) = (access.element(), run.elements());
        let gap = run.step.unsigned_abs() as usize - leaves;
        let pick = |whole: Value, place: &dyn Fn(usize) -> usize| {
            let leaf =
                |leaf| b.permute(whole, (0..run.lanes).map(|lane| place(run.element(lane, leaf))));
            if run.step == 1 { vec![whole] } else { (0..leaves).map(leaf).collect() }
        };
        if is_masked {
            let (ty, mask) = (element.vector(count), self.element_mask(run, leaves));
            return pick(self.load_masked(ty, start, mask, alignment), &|at| at);
        }
        if gap == 0 {
            return pick(b.load(element.vector(count), start).aligned(alignment), &|at| at);
        }
        // The gap after the last lane may lie beyond the allocation, so the halves overlap.
        let half = |first: usize| {
            let address = b.offset(start, (first * element.bits() as usize / 8) as i64);
            b.load(element.vector(count / 2), address).aligned(alignment)
        };
        let halves = b.concatenate(&[half(0), half(count / 2 - gap)]);
        pick(halves, &|at| if at < count / 2 { at } else { at + gap })
    }

    fn load_masked(&self, ty: Type, start: Value, mask: Value, alignment: u64) -> Value {
        let function = self.module.intrinsic("llvm.masked.load", &[ty, start.ty()]);
        self.b.align_argument(self.b.call(function, &[start, mask, ty.zero()]), 0, alignment)
    }

    pub(super) fn store(&self, store: Value) -> Option<Vec<Value>> {
        let (b, access) = (&self.b, Access::of(store)?);
        let leaves = self.leaves(store.operand(0));
        let (guard, scatter) = (self.guard(access.address), || self.scatter(access, &leaves));
        if let Some(butterfly) = self.butterfly(access) {
            let dense = || {
                let turned = self.exchange(&butterfly, vec![leaves[0], self.mask]);
                let mask = if self.is_full() { self.mask } else { turned[1] };
                let is_padded = private::is_local(access.address) && !self.target.has_cheap_masks;
                self.store_vector(access, turned[0], butterfly.start, mask, is_padded);
                Vec::new()
            };
            return Some(b.usually(butterfly.applies, dense, scatter));
        }
        let may_stream = self.streams.contains_key(&store) && self.runs(access).is_some();
        if self.goes_apart(access) && !may_stream {
            let apart = || self.store_apart(access, self.layout(access), &leaves);
            return Some(b.usually(guard, apart, scatter));
        }
        let Some(runs) = self.runs(access) else { return Some(scatter()) };
        let has_gaps = runs[0].step.unsigned_abs() as usize > leaves.len();
        let takes_masks =
            runs[0].step == 0 || self.is_padded(access) || self.has_masked_form(access);
        if has_gaps && !takes_masks {
            return Some(scatter());
        }
        let dense = || {
            runs.iter().for_each(|run| self.store_run(access, *run, &leaves, takes_masks));
            Vec::new()
        };
        let is_dense = if takes_masks { guard } else { self.both(guard, self.all(self.mask)) };
        Some(b.usually(is_dense, dense, scatter))
    }

    fn store_run(&self, access: Access, run: Run, leaves: &[Value], takes_masks: bool) {
        let (b, alignment) = (&self.b, access.alignment());
        let start = b.offset(self.base(access.address), run.start);
        let parts: Vec<Value> = leaves.iter().map(|leaf| self.part(*leaf, run)).collect();
        if run.step == 0 {
            // As with a scatter, the last active lane wins.
            let mask = self.part(self.mask, run);
            return b.when(self.any(mask), || {
                let after = b.intrinsic("llvm.ctlz", &[self.bits(mask), b.bool(true)]);
                let last = b.sub(after.ty().int(run.lanes as i64 - 1), after);
                let value =
                    b.assemble(access.ty, &mut parts.iter().map(|part| b.element(*part, last)));
                b.store(value, start).aligned(alignment);
            });
        }
        let pick = |(lane, leaf): (usize, usize)| leaf.min(parts.len() - 1) * run.lanes + lane;
        let value = match run.step {
            1 => parts[0],
            _ => {
                b.permute(b.concatenate(&parts), (0..run.elements()).map(|at| pick(run.owner(at))))
            }
        };
        let mask = self.element_mask(run, parts.len());
        let mask = if takes_masks { mask } else { mask.ty().int(1) };
        self.store_vector(access, value, start, mask, self.is_padded(access));
    }

    fn store_vector(
        &self,
        access: Access,
        value: Value,
        start: Value,
        mask: Value,
        is_padded: bool,
    ) {
        let (b, alignment) = (&self.b, access.alignment());
        if mask == mask.ty().int(1) {
            self.store_whole(access, value, start);
        } else if is_padded {
            let old = b.load(value.ty(), start).aligned(alignment);
            b.store(b.select(mask, value, old), start).aligned(alignment);
        } else {
            self.store_masked(value, start, mask, alignment);
        }
    }

    /// Without mask registers a masked store is very slow, so it is kept for partial registers.
    fn store_masked(&self, value: Value, start: Value, mask: Value, alignment: u64) {
        let (b, length) = (&self.b, value.ty().length());
        let masked = |value: Value, start: Value, mask| {
            let function = self.module.intrinsic("llvm.masked.store", &[value.ty(), start.ty()]);
            b.align_argument(b.call(function, &[value, start, mask]), 1, alignment);
        };
        if self.target.has_cheap_masks {
            return masked(value, start, mask);
        }
        let size = value.ty().bits() as usize / 8;
        let each = if self.is_hot { self.target.vector_bits / 8 / size } else { length };
        for first in (0..length).step_by(each) {
            let [value, mask] =
                [value, mask].map(|whole| b.permute(whole, first..length.min(first + each)));
            let start = b.offset(start, (first * size) as i64);
            let whole = || _ = b.store(value, start).aligned(alignment);
            b.either(self.all(mask), whole, || {
                b.when(self.any(mask), || masked(value, start, mask))
            });
        }
    }

    /// Bypasses the cache if the launch writes too much for it, and whole lines are written.
    fn store_whole(&self, access: Access, value: Value, start: Value) {
        let b = &self.b;
        let plain = || _ = b.store(value, start).aligned(access.alignment());
        let bytes = value.ty().length() * value.ty().bits() as usize / 8;
        let Some(&is_large) =
            self.streams.get(&access.instruction).filter(|_| bytes.is_multiple_of(64))
        else {
            return plain();
        };
        let offset = b.and(b.cast(LLVMPtrToInt, start, self.module.int(64)), b.i64(63));
        let streaming = || b.bypass_cache(b.store(value, start).aligned(64));
        b.either(b.and(is_large, b.equal(offset, b.i64(0))), streaming, plain);
    }
}
