//! What the entry function tells the code that it runs.
//!
//! A *chunk* is the work-items that run together in the lanes of a vector. Inputs are calls to
//! pure functions until the very end, so that every pass can ask for one anywhere. In a chunk
//! function, an id is that of the chunk's first lane.

use ur_jit_variant::{MAX_GROUP_SIZE, SMALL_RANGE, Variant};

use crate::ir::{Builder, Function, Module, Type, Value};
use crate::shape::Geometry;

pub const LOCAL_SPACE: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    GlobalId(usize),
    LocalId(usize),
    GroupId(usize),
    GlobalSize(usize),
    LocalSize(usize),
    GroupCount(usize),
    GlobalOffset(usize),
    Dimensions,
    /// The position in the group, where chunks run across rows.
    LinearId,
    /// The position in the chunk.
    Lane,
    /// How many work-items each row of the chunk has.
    Active,
    /// The chunk's position in its group.
    Chunk,
    IsLastChunk,
    /// The `ur_cpu_group_t`.
    Group,
    LocalMemory,
    /// Where the chunk keeps its values across barriers.
    Context,
    /// Where the values that the whole group shares were left at the last barrier.
    SharedIn,
    /// Where they go for the next.
    SharedOut,
}

use Input::*;

impl Input {
    pub fn all() -> impl Iterator<Item = Self> {
        let indexed = [GlobalId, LocalId, GroupId, GlobalSize, LocalSize, GroupCount, GlobalOffset];
        let single = [Dimensions, LinearId, Lane, Active, Chunk, IsLastChunk];
        let memory = [Group, LocalMemory, Context, SharedIn, SharedOut];
        indexed.into_iter().flat_map(|input| (0..3).map(input)).chain(single).chain(memory)
    }

    fn name(self) -> String {
        format!("host.{}", Self::all().position(|input| input == self).expect("all are listed"))
    }

    /// The input that an instruction asks for.
    pub fn of(instruction: Value) -> Option<Self> {
        Self::all().nth(instruction.callee()?.name().strip_prefix("host.")?.parse().ok()?)
    }

    pub fn ty(self, module: Module) -> Type {
        match self {
            Dimensions | Lane | Active | Chunk => module.int(32),
            IsLastChunk => module.int(1),
            LocalMemory => module.pointer(LOCAL_SPACE),
            Group | Context | SharedIn | SharedOut => module.pointer(0),
            _ => module.int(64),
        }
    }

    pub fn differs_between_chunks(self) -> bool {
        matches!(self, GlobalId(_) | LocalId(_) | LinearId | Active | Chunk | IsLastChunk | Context)
    }

    pub fn calls(self, module: Module) -> Vec<Value> {
        module.function(&self.name()).map(Function::calls).unwrap_or_default()
    }

    /// The calls so far, which the caller must replace. Later ones may have other bounds.
    pub fn retire(self, module: Module) -> Vec<Value> {
        let calls = self.calls(module);
        module.function(&self.name()).inspect(|function| function.value().set_name("retired"));
        calls
    }

    pub fn is_used(self, module: Module) -> bool {
        !self.calls(module).is_empty()
    }
}

/// What is known of the launches that the code will serve.
#[derive(Clone, Copy)]
pub struct Known {
    pub small: bool,
    pub hot: bool,
    /// See [`ur_jit_variant::Form::turns`]. Inputs and the sizes below are of the turned range.
    pub turns: usize,
    pub local_size: Option<[u64; 3]>,
    pub global_size: Option<[u64; 3]>,
    pub global_offset: Option<[u64; 3]>,
    /// The sub-group size, if the kernel depends on it.
    pub sub_group_size: Option<u32>,
}

impl Known {
    pub fn new(kernel: &ur_spirv::Kernel, variant: &Variant, sub_group_size: Option<u32>) -> Self {
        let required = kernel.required_work_group_size.map(|size| size.map(u64::from));
        let is_possible = |size: &[u64; 3]| size.iter().all(|n| (1..=MAX_GROUP_SIZE).contains(n));
        let turn = |sizes| variant.form.turn(sizes);
        Self {
            turns: variant.form.turns,
            small: variant.form.small,
            hot: variant.facts.hot,
            local_size: variant.facts.local_size.or(required).filter(is_possible).map(turn),
            global_size: variant.facts.global_size.filter(|size| !size.contains(&0)).map(turn),
            global_offset: variant.facts.global_offset.map(turn),
            sub_group_size,
        }
    }

    /// Where one of the kernel's dimensions is in the turned range.
    pub fn turned(&self, dimension: usize) -> usize {
        (dimension + 3 - self.turns) % 3
    }

    /// The least and greatest value of an input.
    pub fn bounds(&self, input: Input) -> Option<(u64, u64)> {
        let limit = self.small.then_some(SMALL_RANGE);
        let exactly_or = |known: Option<[u64; 3]>, d: usize, least, most: Option<u64>| {
            known.map(|values| (values[d], values[d])).or(most.map(|most| (least, most)))
        };
        let most = |input| Some(self.bounds(input)?.1);
        match input {
            LocalSize(d) => exactly_or(self.local_size, d, 1, Some(MAX_GROUP_SIZE)),
            GlobalSize(d) => exactly_or(self.global_size, d, 1, limit),
            GlobalOffset(d) => exactly_or(self.global_offset, d, 0, limit),
            GroupCount(d) => {
                let (global, local) = (self.bounds(GlobalSize(d))?, self.bounds(LocalSize(d))?);
                Some(((global.0 / local.1).max(1), (global.1 / local.0).max(1)))
            }
            LocalId(d) => Some((0, most(LocalSize(d))? - 1)),
            GroupId(d) => Some((0, most(GroupCount(d))? - 1)),
            GlobalId(d) => {
                let (first, last) = self.bounds(GlobalOffset(d))?;
                let end = last.checked_add(most(GlobalSize(d))?)?;
                Some((first, end.min(limit.unwrap_or(end)) - 1))
            }
            LinearId | Chunk => Some((0, MAX_GROUP_SIZE - 1)),
            Lane => Some((0, u64::from(self.sub_group_size?) - 1)),
            Active => Some((1, self.sub_group_size?.into())),
            _ => None,
        }
    }

    /// Whether every chunk has a work-item for each lane.
    pub fn fills(&self, geometry: Geometry) -> bool {
        self.local_size.map_or(1, |size| size[0]).is_multiple_of(geometry.columns as u64)
    }

    pub fn constant(&self, input: Input) -> Option<u64> {
        self.bounds(input).filter(|(least, most)| least == most).map(|(value, _)| value)
    }

    pub fn get(&self, b: &Builder, input: Input) -> Value {
        let ty = input.ty(b.module);
        if let Some(value) = self.constant(input) {
            return ty.int(value as i64);
        }
        let function = b.module.function(&input.name()).unwrap_or_else(|| {
            let function = b.module.add_function(&input.name(), ty.function(&[]));
            if let Some((least, most)) = self.bounds(input) {
                function.set_range(least..most.wrapping_add(1));
            }
            function.with(&["memory", "nounwind", "willreturn", "speculatable", "nosync"])
        });
        b.call(function, &[])
    }

    /// The number of work-items in a group.
    pub fn group_size(&self, b: &Builder) -> Value {
        let [x, y, z] = [0, 1, 2].map(|d| self.get(b, LocalSize(d)));
        b.mul(b.mul(x, y), z)
    }
}
