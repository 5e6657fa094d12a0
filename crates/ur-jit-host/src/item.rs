//! The work-item function, with what the variant assumes about its arguments built in.

use ur_jit_variant::Facts;

use crate::collective::{GROUP_BARRIER, LaneOp};
use crate::ir::{Builder, Function, Module, Opcode::*, Type, Value};

pub struct Item {
    pub function: Function,
    /// For each aggregate argument, whose parameter is its address, the size.
    aggregates: Vec<Option<u64>>,
    unaliased: Vec<usize>,
    aligned: Vec<usize>,
}

impl Item {
    /// Wraps the front end's function, which the caller then inlines.
    pub fn wrap(module: Module, kernel: Function, facts: &Facts) -> Self {
        let function = module.add_function("item", kernel.value().global_type());
        let b = Builder::start(module, function);
        let mut arguments = function.parameters();
        let aggregates: Vec<Option<u64>> = (0..arguments.len())
            .map(|index| kernel.by_value_type(index).map(|ty| module.size_of(ty)))
            .collect();
        for (index, bytes) in &facts.values {
            let Some(argument) = arguments.get_mut(*index) else { continue };
            if aggregates[*index].unwrap_or(module.size_of(argument.ty())) == bytes.len() as u64 {
                let constant = module.add_bytes(bytes, 128);
                *argument = if aggregates[*index].is_some() {
                    constant
                } else {
                    b.load(argument.ty(), constant)
                };
            }
        }
        b.call(kernel, &arguments);
        b.finish(None);
        kernel.with(&["alwaysinline"]).make_internal();

        let is_pointer = |index: &&usize| {
            aggregates.get(**index) == Some(&None) && arguments[**index].ty().is_pointer()
        };
        let aligned = facts.aligned.iter().filter(is_pointer).copied().collect();
        let item = Self { function, aligned, aggregates, unaliased: Vec::new() };
        item.annotate(function);
        item
    }

    /// Tells LLVM which pointers are alone in their allocations, if that is all it would take
    /// from the promise: it also means that no other work-item is heard from through them.
    pub fn assume_unaliased(&mut self, facts: &Facts) {
        let parameters = self.function.parameters();
        if !self.function.instructions().any(|at| synchronises(at) || makes_pointer(at)) {
            let is_pointer =
                |index: &&usize| parameters.get(**index).is_some_and(|p| p.ty().is_pointer());
            self.unaliased = facts.unaliased.iter().filter(is_pointer).copied().collect();
            self.annotate(self.function);
        }
    }

    /// Describes the parameters of a function that takes the same ones.
    pub fn annotate(&self, function: Function) {
        for (index, size) in self.aggregates.iter().enumerate() {
            if let Some(size @ 1..) = *size {
                function.mark_parameter(index, "noalias", 0);
                function.mark_parameter(index, "readonly", 0);
                function.mark_parameter(index, "dereferenceable", size);
                function.mark_parameter(index, "align", 1 << size.trailing_zeros().min(7));
            }
        }
        self.unaliased.iter().for_each(|&index| function.mark_parameter(index, "noalias", 0));
        self.aligned
            .iter()
            .for_each(|&index| function.mark_parameter(index, "align", Facts::ALIGNMENT as u64));
    }

    pub fn by_address(&self) -> Vec<bool> {
        self.aggregates.iter().map(Option::is_some).collect()
    }
}

pub fn synchronises(instruction: Value) -> bool {
    match instruction.opcode() {
        Some(LLVMLoad | LLVMStore) => !instruction.is_plain_access(),
        Some(LLVMAtomicRMW | LLVMAtomicCmpXchg | LLVMFence) => true,
        _ => {
            instruction.callee_name() == GROUP_BARRIER
                || LaneOp::of(instruction) == Some(LaneOp::Barrier)
        }
    }
}

/// Whether a pointer comes from anywhere but an argument.
pub fn makes_pointer(instruction: Value) -> bool {
    let ty = instruction.ty();
    instruction.is(LLVMIntToPtr)
        || instruction.is(LLVMLoad)
            && (ty.leaf_count() > 64 || ty.leaves().into_iter().any(Type::is_pointer))
}
