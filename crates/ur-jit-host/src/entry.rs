//! The function that the adapter calls, and its description, as `ur_native_cpu.h` defines them.

use std::collections::HashMap;

use crate::inputs::{Input, Input::*, Known, LOCAL_SPACE};
use crate::ir::{Builder, Function, Module, Opcode, Value};
use crate::lower::SCRATCH_ALIGNMENT;
use crate::regions::{FINISHED, Regions};
use crate::regroup::Regrouped;
use crate::shape::Geometry;
use crate::tally::Tally;

const DESCRIPTION: &str = "ur_cpu_kernel_jit";
const ABI_VERSION: i64 = 1;
const FLAG_GROUP_RUNS: i64 = 1;

/// The fields of `ur_cpu_group_t`, in 8-byte words.
const INDEXED_FIELDS: [fn(usize) -> Input; 5] =
    [GroupId, GroupCount, LocalSize, GlobalSize, GlobalOffset];
const RUN_LENGTH_FIELD: usize = 15;
const SCRATCH_FIELD: usize = 16;
const DIMENSIONS_FIELD: usize = 18;

/// How chunks cover the groups of one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walk {
    /// Along each row of each group.
    Rows,
    /// Along rows that run through all the groups, as the kernel cannot tell them apart.
    JoinedRows,
    /// Along each group's linear ids.
    AcrossRows,
    /// Along whole lines of the range, in another dimension.
    Lines(Regrouped),
}

pub struct Entry<'a> {
    pub module: Module,
    pub known: &'a Known,
    pub geometry: Geometry,
    pub walk: Walk,
    pub regions: &'a Regions,
    pub local_bytes: u64,
    pub tallies: &'a [Tally],
    /// Stores may bypass the cache, and then need a fence to be seen in order.
    pub streams: bool,
    /// Which parameters point at their argument instead of holding it.
    pub by_address: &'a [bool],
}

/// The entry function while it is being built.
pub struct Body<'a> {
    entry: &'a Entry<'a>,
    b: Builder,
    /// A stack slot with each input's current value.
    inputs: HashMap<Input, Value>,
    arguments: Vec<Value>,
    contexts: Value,
    /// The work-items in a row.
    extent: Value,
}

impl Entry<'_> {
    /// Builds the function. `inline` must inline its calls, after which inputs get their values.
    pub fn build(&self, inline: impl FnOnce() -> anyhow::Result<()>) -> anyhow::Result<Function> {
        let (module, pointer) = (self.module, self.module.pointer(0));
        let function =
            module.add_function("run_groups", module.void().function(&[pointer, pointer]));
        let (body, run_length) = Body::new(self, function);
        body.run_groups(run_length);
        inline()?;
        for (input, slot) in &body.inputs {
            for call in input.calls(module) {
                call.replace(Builder::before(module, call).read(*slot));
            }
        }
        function.with(&["nounwind"]).make_internal();
        Ok(function)
    }

    fn contexts_offset(&self) -> u64 {
        self.local_bytes.next_multiple_of(SCRATCH_ALIGNMENT)
    }

    /// Exports the `ur_cpu_kernel_t`.
    pub fn describe(&self, function: Function, stack_bytes: u64, required_size: Option<[u32; 3]>) {
        let (module, word) = (self.module, |value: u64| self.module.int(64).int(value as i64));
        let mut fields = vec![module.int(32).int(ABI_VERSION), module.int(32).int(FLAG_GROUP_RUNS)];
        fields.extend([function.value(), module.pointer(0).zero(), word(0)]);
        let per_item = self.regions.context_bytes.div_ceil(self.geometry.lanes() as u64);
        fields.extend(
            [self.contexts_offset(), per_item, self.geometry.columns as u64, stack_bytes].map(word),
        );
        fields.extend(required_size.unwrap_or_default().map(|size| word(size.into())));
        module.export_struct(DESCRIPTION, &fields);
    }
}

impl<'a> Body<'a> {
    /// Reads the group and the arguments. Also returns how many groups there are to run.
    fn new(entry: &'a Entry, function: Function) -> (Self, Value) {
        let (module, pointer) = (entry.module, entry.module.pointer(0));
        let b = Builder::start(module, function);
        let [group, argument_list] = function.parameters()[..] else {
            unreachable!("it has two parameters")
        };
        let inputs: HashMap<Input, Value> =
            Input::all().map(|input| (input, b.variable(input.ty(module)))).collect();
        let field = |ty, index: usize| b.load(ty, b.offset(group, 8 * index as i64));
        for (index, input) in
            INDEXED_FIELDS.into_iter().flat_map(|input| (0..3).map(input)).enumerate()
        {
            let constant = entry.known.constant(input).map(|value| b.i64(value as i64));
            let is_replaced = matches!(entry.walk, Walk::Lines(_));
            let value = constant.or(is_replaced.then(|| b.i64(0))).unwrap_or_else(|| {
                b.within(field(module.int(64), index), entry.known.bounds(input))
            });
            b.store(value, inputs[&input]);
        }
        let scratch = field(pointer, SCRATCH_FIELD);
        let shared = || b.variable(module.int(8).array(entry.regions.shared_bytes)).aligned(64);
        b.store(field(module.int(32), DIMENSIONS_FIELD), inputs[&Dimensions]);
        b.store(
            b.cast(Opcode::LLVMAddrSpaceCast, scratch, module.pointer(LOCAL_SPACE)),
            inputs[&LocalMemory],
        );
        b.store(group, inputs[&Group]);
        b.store(b.i32(0), inputs[&Lane]);
        b.store(shared(), inputs[&SharedIn]);
        b.store(shared(), inputs[&SharedOut]);

        let argument = |(index, parameter): (usize, Value)| {
            let address = b.load(pointer, b.offset(argument_list, 8 * index as i64));
            if entry.by_address[index] {
                address
            } else {
                b.load(parameter.ty(), address).aligned(1)
            }
        };
        let arguments: Vec<Value> =
            entry.regions.functions[0].parameters().into_iter().enumerate().map(argument).collect();
        if !entry.tallies.is_empty() {
            let (keeping, running) = (b.new_block(), b.new_block());
            b.branch(b.equal(field(module.int(64), RUN_LENGTH_FIELD), b.i64(0)), keeping, running);
            b.move_to(keeping);
            // A call that runs no group opens the tallies, or closes them if its id is not 0.
            let (memory, tallies) = (b.read(inputs[&LocalMemory]), entry.tallies.iter());
            b.either(
                b.equal(field(module.int(64), 0), b.i64(0)),
                || tallies.clone().for_each(|tally| tally.clear(&b, memory)),
                || {
                    tallies
                        .clone()
                        .for_each(|tally| tally.apply(&b, memory, arguments[tally.parameter]))
                },
            );
            b.finish(None);
            b.move_to(running);
        }
        let mut run_length = field(module.int(64), RUN_LENGTH_FIELD);
        if let Walk::Lines(regrouped) = entry.walk {
            let (first, count) =
                regrouped.lines(&b, [0, 1, 2].map(|d| field(module.int(64), d)), run_length);
            b.store(first, inputs[&GroupId(0)]);
            run_length = count;
        } else {
            b.within(run_length, entry.known.bounds(GroupCount(0)).map(|(_, most)| (1, most)));
        }
        let [x, y, z] = [0, 1, 2].map(|d| b.read(inputs[&LocalSize(d)]));
        let (extent, groups) = match entry.walk {
            Walk::Rows | Walk::Lines(_) => (x, run_length),
            Walk::JoinedRows => (b.mul(x, run_length), b.i64(1)),
            Walk::AcrossRows => (b.mul(b.mul(x, y), z), run_length),
        };
        let contexts = b.offset(scratch, entry.contexts_offset() as i64);
        (Self { entry, b, inputs, arguments, contexts, extent }, groups)
    }

    fn get(&self, input: Input) -> Value {
        self.b.read(self.inputs[&input])
    }

    fn set(&self, input: Input, value: Value) {
        self.b.store(value, self.inputs[&input]);
    }

    fn run_groups(&self, count: Value) {
        let (b, first) = (&self.b, self.get(GroupId(0)));
        let run = |group| {
            self.name_group(b.add(first, group));
            match self.entry.regions.functions[..] {
                [whole] => self.each_chunk(|| _ = b.call(whole, &self.arguments)),
                _ => self.run_regions(),
            }
        };
        b.when(b.not(b.equal(count, b.i64(0))), || b.count(count, 1, run));
        if self.entry.streams {
            b.fence();
        }
        b.finish(None);
    }

    /// Lines are numbered through the second dimension and then the third.
    fn name_group(&self, number: Value) {
        let Walk::Lines(_) = self.entry.walk else { return self.set(GroupId(0), number) };
        let (b, height) = (&self.b, self.get(GroupCount(1)));
        self.set(GroupId(0), b.i64(0));
        self.set(GroupId(1), b.urem(number, height));
        self.set(GroupId(2), b.udiv(number, height));
    }

    fn run_regions(&self) {
        let (b, regions) = (&self.b, self.entry.regions);
        let blocks: Vec<_> = regions.functions.iter().map(|_| b.new_block()).collect();
        let (finished, next) = (b.new_block(), b.variable(b.module.int(32)));
        b.jump(blocks[0]);
        for (index, &function) in regions.functions.iter().enumerate() {
            b.move_to(blocks[index]);
            b.store(b.i32(FINISHED), next);
            self.each_chunk(|| {
                let call = || b.call(function, &self.arguments);
                if !regions.ragged {
                    b.store(call(), next);
                    return;
                }
                let (state, ty) = (self.get(Context), b.module.int(32));
                let is_due = if index == 0 {
                    b.bool(true)
                } else {
                    b.equal(b.load(ty, state), b.i32(index as i64))
                };
                b.when(is_due, || _ = b.store(call(), state));
                b.store(b.intrinsic("llvm.umin", &[b.read(next), b.load(ty, state)]), next);
            });
            let (to, from, size) =
                (self.get(SharedIn), self.get(SharedOut), b.i64(regions.shared_bytes as i64));
            b.call(
                b.module.intrinsic("llvm.memcpy", &[to.ty(), from.ty(), size.ty()]),
                &[to, from, size, b.bool(false)],
            );
            let successors: Vec<usize> = match regions.ragged {
                true => (1..blocks.len()).collect(),
                false => successors(function),
            };
            let cases: Vec<_> =
                successors.into_iter().map(|region| (region as i64, blocks[region])).collect();
            b.switch(b.read(next), finished, &cases);
        }
        b.move_to(finished);
    }

    fn each_chunk(&self, body: impl FnOnce()) {
        let (b, Geometry { columns, rows }) = (&self.b, self.entry.geometry);
        let size =
            |d| if self.entry.walk == Walk::AcrossRows { b.i64(1) } else { self.get(LocalSize(d)) };
        let (height, depth) = (size(1), size(2));
        let origins = [0, 1, 2].map(|d| {
            b.add(b.mul(self.get(GroupId(d)), self.get(LocalSize(d))), self.get(GlobalOffset(d)))
        });
        let place = |d: usize, id| {
            self.set(LocalId(d), id);
            self.set(GlobalId(d), b.add(origins[d], id));
        };
        let is_last = |id, step: usize, end| b.not(b.below(b.add(id, b.i64(step as i64)), end));
        self.set(Chunk, b.i32(0));
        self.set(Context, self.contexts);
        b.count(depth, 1, |z| {
            place(2, z);
            b.count(height, rows, |y| {
                place(1, y);
                b.count(self.extent, columns, |x| {
                    place(0, x);
                    self.set(LinearId, x);
                    let active = match self.entry.known.fills(self.entry.geometry) {
                        true => b.i64(columns as i64),
                        false => b.intrinsic(
                            "llvm.umin",
                            &[b.sub(self.extent, x), b.i64(columns as i64)],
                        ),
                    };
                    self.set(Active, b.resize(active, 32, false));
                    let is_last_row = b.and(is_last(y, rows, height), is_last(z, 1, depth));
                    self.set(IsLastChunk, b.and(is_last_row, is_last(x, columns, self.extent)));
                    body();
                    self.set(Chunk, b.add(self.get(Chunk), b.i32(1)));
                    self.set(
                        Context,
                        b.offset(self.get(Context), self.entry.regions.context_bytes as i64),
                    );
                });
            });
        });
    }
}

/// The regions that a region's function may name.
fn successors(function: Function) -> Vec<usize> {
    let returns = function.instructions().filter(|instruction| instruction.is(Opcode::LLVMRet));
    let named =
        returns.filter_map(|end| end.operand(0).as_int()).filter(|&region| region != FINISHED);
    named.map(|region| region as usize).collect()
}
