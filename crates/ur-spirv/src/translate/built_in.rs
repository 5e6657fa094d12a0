//! Built-in variables.

use spirv::BuiltIn;

use super::Translator;
use crate::Result;
use crate::emit::{PURE, Value};
use crate::types::{I32, I64, Type};

impl Translator<'_> {
    pub(super) fn built_in(&mut self, built_in: BuiltIn, ty: Type) -> Result<Value> {
        use BuiltIn::*;
        require!(ty.is_int() && ty.is_standard(), "the built-in {built_in:?} cannot be {ty}");
        let b = &mut self.b;
        let value = match built_in {
            GlobalInvocationId => self.indices("global_id"),
            LocalInvocationId => self.indices("local_id"),
            WorkgroupId => self.indices("group_id"),
            GlobalSize => self.indices("global_size"),
            WorkgroupSize | EnqueuedWorkgroupSize => self.indices("local_size"),
            NumWorkgroups => self.indices("group_count"),
            GlobalOffset => self.indices("global_offset"),
            WorkDim => b.call(I32, "ur.dimensions", &[], PURE),
            LocalInvocationIndex => self.local_linear_id(),
            GlobalLinearId => {
                let id = [0, 1, 2].map(|dimension| {
                    let id = b.index("global_id", dimension);
                    let offset = b.index("global_offset", dimension);
                    b.binary("sub nuw", id, offset)
                });
                b.linear(&id, "global_size")
            }
            SubgroupSize => b.sub_group("size"),
            SubgroupMaxSize => b.sub_group("max_size"),
            NumSubgroups | NumEnqueuedSubgroups => b.sub_group("count"),
            SubgroupId => b.sub_group("id"),
            SubgroupLocalInvocationId => b.sub_group("lane"),
            SubgroupEqMask | SubgroupGeMask | SubgroupGtMask | SubgroupLeMask | SubgroupLtMask => {
                let (below, through) = (self.lanes_below(), self.lanes_through());
                let all = self.all_lanes();
                let mask = match built_in {
                    SubgroupEqMask => self.b.binary("xor", below, through),
                    SubgroupGeMask => self.b.binary("xor", below, all),
                    SubgroupGtMask => self.b.binary("xor", through, all),
                    SubgroupLeMask => through,
                    _ => below,
                };
                self.ballot_vector(mask)
            }
            _ => return Err(unsupported!("the built-in {built_in:?} is not supported")),
        };
        require!(value.ty.lanes == ty.lanes, "the built-in {built_in:?} cannot be {ty}");
        Ok(self.b.resize(value, ty.element(), false))
    }

    fn indices(&mut self, name: &str) -> Value {
        let lanes = [0, 1, 2].map(|dimension| self.b.index(name, dimension));
        self.b.vector(&lanes)
    }

    pub(super) fn local_linear_id(&mut self) -> Value {
        let id = [0, 1, 2].map(|dimension| self.b.index("local_id", dimension));
        self.b.linear(&id, "local_size")
    }

    /// A bit for the work-item's own lane and each before it.
    pub(super) fn lanes_through(&mut self) -> Value {
        let below = self.lanes_below();
        let shifted = self.b.with("shl", below, 1);
        self.b.with("or", shifted, 1)
    }

    pub(super) fn lanes_below(&mut self) -> Value {
        let lane = self.b.sub_group("lane");
        let lane = self.b.resize(lane, I64, false);
        let own = self.b.binary("shl", I64.constant(1), lane);
        self.b.with("sub", own, 1)
    }

    /// A bit for each lane that the sub-group has.
    pub(super) fn all_lanes(&mut self) -> Value {
        let size = self.b.sub_group("size");
        let size = self.b.resize(size, I64, false);
        let unused = self.b.binary("sub", I64.constant(64), size);
        self.b.binary("lshr", I64.constant(-1), unused)
    }

    /// A mask of lanes as SPIR-V holds it: in four 32-bit integers.
    pub(super) fn ballot_vector(&mut self, mask: Value) -> Value {
        let high = self.b.with("lshr", mask, 32);
        let [low, high] = [mask, high].map(|half| self.b.resize(half, I32, false));
        self.b.vector(&[low, high, I32.zero(), I32.zero()])
    }
}
