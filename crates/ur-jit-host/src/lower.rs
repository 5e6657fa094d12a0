//! Defines the front end's placeholders in terms of [`Input`]s and lane operations.

use anyhow::{Context, Result, bail, ensure};

use crate::collective::{Combine, GROUP_BARRIER, LaneOp, SUB_GROUP};
use crate::inputs::{Input, Known, LOCAL_SPACE};
use crate::ir::{Builder, Function, Module, Opcode, Type, Value};

/// The alignment of the scratch memory that the adapter provides.
pub const SCRATCH_ALIGNMENT: u64 = 128;

const ASSERT_HELPER: &str = "assert_fail";

/// Offset of `assert_fail` in `ur_cpu_group_t`.
const ASSERT_FAIL_FIELD: i64 = 17 * 8;

pub struct Lowering<'a> {
    pub module: Module,
    pub item: Function,
    pub known: &'a Known,
    pub sub_group_size: u32,
    /// Chunks run across the rows of a group, so only [`Input::LinearId`] is given.
    pub across_rows: bool,
    /// Bytes of local memory handed out so far.
    pub local_bytes: u64,
}

impl Lowering<'_> {
    pub fn run(&mut self) -> Result<()> {
        self.place_local_variables()?;
        for function in self.module.functions().into_iter().filter(|f| f.is_declaration()) {
            let name = function.name();
            let Some(name) = name.strip_prefix("ur.") else { continue };
            if name == "printf" {
                self.lower_printf(function);
                continue;
            }
            if name.ends_with(".barrier") || name.starts_with("sub_group.") {
                function.with(&["convergent", "nounwind", "willreturn"]);
            }
            for call in function.calls() {
                let b = Builder::before(self.module, call);
                if name == "assert_fail" {
                    self.fail_assertion(&b, call);
                    call.erase();
                } else if let Some(value) = self.define(&b, name, call)? {
                    call.replace(value);
                }
            }
        }
        Ok(())
    }

    fn define(&mut self, b: &Builder, name: &str, call: Value) -> Result<Option<Value>> {
        let dimension = || {
            let constant = call.operand(0).as_int().filter(|d| (0..3).contains(d));
            constant
                .map(|d| self.known.turned(d as usize))
                .with_context(|| format!("{name} needs a constant dimension"))
        };
        let input = match name {
            "global_id" => return Ok(Some(self.global_id(b, dimension()?))),
            "local_id" => return Ok(Some(self.local_id(b, dimension()?))),
            "group_id" => Input::GroupId(dimension()?),
            "global_size" => Input::GlobalSize(dimension()?),
            "local_size" => Input::LocalSize(dimension()?),
            "group_count" => Input::GroupCount(dimension()?),
            "global_offset" => Input::GlobalOffset(dimension()?),
            "dimensions" => Input::Dimensions,
            "sub_group.lane" => Input::Lane,
            "sub_group.id" => Input::Chunk,
            "sub_group.size" => Input::Active,
            "sub_group.max_size" => return Ok(Some(b.i32(self.sub_group_size.into()))),
            "sub_group.count" => {
                let size = i64::from(self.sub_group_size);
                let count = b.udiv(b.add(self.known.group_size(b), b.i64(size - 1)), b.i64(size));
                return Ok(Some(b.resize(count, 32, false)));
            }
            "work_group.barrier" => return Ok(None),
            _ => match name.strip_prefix("work_group.") {
                Some(operation) => return self.collective(b, operation, call).map(Some),
                None => return Ok(None),
            },
        };
        Ok(Some(self.known.get(b, input)))
    }

    fn local_id(&self, b: &Builder, d: usize) -> Value {
        if !self.across_rows {
            return self.known.get(b, Input::LocalId(d));
        }
        let narrow = |input| b.resize(self.known.get(b, input), 32, false);
        let rest = (0..d)
            .fold(narrow(Input::LinearId), |rest, d| b.udiv(rest, narrow(Input::LocalSize(d))));
        b.resize(b.urem(rest, narrow(Input::LocalSize(d))), 64, false)
    }

    fn global_id(&self, b: &Builder, d: usize) -> Value {
        let get = |input| self.known.get(b, input);
        if !self.across_rows {
            return get(Input::GlobalId(d));
        }
        let first = b.mul(get(Input::GroupId(d)), get(Input::LocalSize(d)));
        b.add(b.add(first, get(Input::GlobalOffset(d))), self.local_id(b, d))
    }

    fn linear_id(&self, b: &Builder) -> Value {
        if self.across_rows {
            return self.known.get(b, Input::LinearId);
        }
        (0..3).rev().fold(b.i64(0), |outer, d| {
            b.add(b.mul(outer, self.known.get(b, Input::LocalSize(d))), self.local_id(b, d))
        })
    }

    fn declare(&self, name: &str, ty: Type) -> Function {
        let function =
            self.module.function(name).unwrap_or_else(|| self.module.add_function(name, ty));
        function.with(&["convergent", "nounwind", "willreturn"])
    }

    fn across_lanes(&self, b: &Builder, kind: &str, combine: Combine, value: Value) -> Value {
        let ty = value.ty();
        let letter = if ty.is_float() { 'f' } else { 'i' };
        let name = format!("{SUB_GROUP}{kind}.{}.{letter}{}", combine.name(), ty.bits());
        b.call(self.declare(&name, ty.function(&[ty, self.module.int(1)])), &[value, b.bool(true)])
    }

    fn collective(&mut self, b: &Builder, operation: &str, call: Value) -> Result<Value> {
        let value = call.operand(0);
        if operation.starts_with("broadcast.") {
            let bits = b.bitcast(value, self.module.int(value.ty().bits()));
            let chosen =
                b.select(b.equal(self.linear_id(b), call.operand(1)), bits, bits.ty().zero());
            let (_, total) = self.accumulate(b, Combine::Or, chosen);
            return Ok(b.bitcast(total, value.ty()));
        }
        Ok(match LaneOp::parse(operation) {
            Some(LaneOp::Reduce(combine)) => self.accumulate(b, combine, value).1,
            Some(LaneOp::Inclusive(combine)) => {
                let (before, _) = self.accumulate(b, combine, value);
                combine.apply(b, before, self.across_lanes(b, "inclusive", combine, value))
            }
            Some(LaneOp::Exclusive(combine)) => {
                let (before, _) = self.accumulate(b, combine, value);
                combine.apply(b, before, self.across_lanes(b, "exclusive", combine, value))
            }
            _ => bail!("the work-group operation {operation} is unknown"),
        })
    }

    /// The total of the earlier chunks, and that of the group, at the cost of one barrier.
    ///
    /// Chunks run in order, so they pass a running total along. The last leaves it in a second
    /// slot, which is thus not overwritten in a loop until every other chunk has read it.
    fn accumulate(&mut self, b: &Builder, combine: Combine, value: Value) -> (Value, Value) {
        let ty = value.ty();
        let running = self.local_slot(b, 16, 16);
        let finished = b.offset(running, 8);
        let is_first = b.equal(self.known.get(b, Input::Chunk), b.i32(0));
        let before = b.select(is_first, combine.neutral(ty), b.load(ty, running).volatile());
        let after = combine.apply(b, before, self.across_lanes(b, "reduce", combine, value));
        b.store(after, b.select(self.known.get(b, Input::IsLastChunk), finished, running))
            .volatile();
        b.call(self.declare(GROUP_BARRIER, self.module.void().function(&[])), &[]);
        (before, b.load(ty, finished))
    }

    pub fn local_slot(&mut self, b: &Builder, size: u64, alignment: u64) -> Value {
        let offset = self.local_bytes.next_multiple_of(alignment);
        self.local_bytes = offset + size;
        b.offset(self.known.get(b, Input::LocalMemory), offset as i64)
    }

    fn place_local_variables(&mut self) -> Result<()> {
        let b = Builder::at_top(self.module, self.item);
        for variable in self.module.globals() {
            if variable.ty().address_space() == LOCAL_SPACE && variable.is_used() {
                let alignment = variable.alignment();
                ensure!(
                    alignment <= SCRATCH_ALIGNMENT,
                    "a local variable is aligned to {alignment} bytes"
                );
                let size = self.module.size_of(variable.global_type());
                let slot = self.local_slot(&b, size, alignment.max(64));
                substitute(&b, variable, slot);
            }
        }
        Ok(())
    }

    /// OpenCL's `printf` returns 0 on success, not a count.
    fn lower_printf(&self, function: Function) {
        function.value().set_name("printf");
        for call in function.calls().into_iter().filter(|call| call.is_used()) {
            let b = Builder::before(self.module, call);
            let count = b.copy(call, []);
            call.replace(b.intrinsic("llvm.smin", &[count, b.i32(0)]));
        }
    }

    fn fail_assertion(&self, b: &Builder, call: Value) {
        let mut arguments = vec![self.known.get(b, Input::Group)];
        arguments.extend(call.operands());
        arguments.extend((0..3).map(|d| self.global_id(b, self.known.turned(d))));
        arguments.extend((0..3).map(|d| self.local_id(b, self.known.turned(d))));
        let types: Vec<Type> = arguments.iter().map(|argument| argument.ty()).collect();
        let helper =
            self.module.function(ASSERT_HELPER).unwrap_or_else(|| self.define_assert(&types));
        b.call(helper, &arguments);
    }

    /// A function that hands the ids to the adapter's hook as two arrays.
    fn define_assert(&self, types: &[Type]) -> Function {
        let (module, pointer) = (self.module, self.module.pointer(0));
        let helper = module.add_function(ASSERT_HELPER, module.void().function(types));
        helper.with(&["noinline", "noreturn", "cold", "nounwind"]).make_internal();
        let b = Builder::start(module, helper);
        let mut arguments = helper.parameters();
        let ids = b.variable(module.int(64).array(6));
        for (index, id) in arguments.drain(5..).enumerate() {
            b.store(id, b.offset(ids, 8 * index as i64));
        }
        arguments.extend([ids, b.offset(ids, 24)]);
        let types: Vec<Type> = arguments.iter().map(|argument| argument.ty()).collect();
        let hook = b.load(pointer, b.offset(arguments[0], ASSERT_FAIL_FIELD));
        b.call_indirect(module.void().function(&types), hook, &arguments);
        b.unreachable();
        helper
    }
}

/// Replaces a constant by a computed value, turning expressions over it into instructions.
fn substitute(b: &Builder, constant: Value, value: Value) {
    use Opcode::*;
    let mut work = vec![(constant, value)];
    let mut computed = std::collections::HashMap::new();
    while let Some((constant, value)) = work.pop() {
        computed.insert(constant, value);
        for user in constant.users() {
            if user.opcode().is_some() {
                let places =
                    user.operands().enumerate().filter(|(_, operand)| *operand == constant);
                places.for_each(|(index, _)| user.set_operand(index, value));
                continue;
            }
            if !user.is_used() {
                continue;
            }
            let operands: Vec<Value> =
                user.operands().map(|o| *computed.get(&o).unwrap_or(&o)).collect();
            let instruction = match user.constant_opcode() {
                Some(LLVMGetElementPtr) => {
                    b.address(user.indexed_type(), operands[0], &operands[1..])
                }
                Some(opcode @ (LLVMAdd | LLVMSub | LLVMXor)) => {
                    b.binary(opcode, operands[0], operands[1])
                }
                Some(opcode) if operands.len() == 1 => b.cast(opcode, operands[0], user.ty()),
                _ => {
                    b.assemble(user.ty(), &mut operands.iter().flat_map(|member| b.leaves(*member)))
                }
            };
            work.push((user, instruction));
        }
    }
}
