//! Tells which address space a pointer lies in, on the host, which has only one.
//!
//! Each pointer is traced to its source. One that was read from memory counts as global.

use std::collections::HashMap;

use anyhow::{Context, Result};
use inkwell::builder::Builder;
use inkwell::module::Module;
use inkwell::types::IntType;
use inkwell::values::InstructionOpcode::{
    AddrSpaceCast, Alloca, Freeze, GetElementPtr, Phi, Select,
};
use inkwell::values::{BasicValue, BasicValueEnum, IntValue, PhiValue};
use inkwell::{AddressSpace, IntPredicate};
use ur_jit_client::{ArgKind, Kernel};

use crate::llvm;

/// The placeholders, in the order of the spaces' numbers.
pub const QUESTIONS: [&str; 3] = ["ur.is_global", "ur.is_local", "ur.is_private"];
const GLOBAL: u64 = 0;
const LOCAL: u64 = 1;
const PRIVATE: u64 = 2;

/// Replaces the placeholders of a flattened module.
pub fn answer(module: &Module, kernel: &Kernel) -> Result<()> {
    let context = module.get_context();
    let mut tracer =
        Tracer { builder: context.create_builder(), ty: context.i8_type(), known: HashMap::new() };
    let item = module.get_function("ur.item").context("the module has no work-item function")?;
    for (parameter, arg) in item.get_param_iter().zip(&kernel.args) {
        if arg.kind == ArgKind::Aggregate {
            tracer.known.insert(parameter, tracer.number(PRIVATE));
        }
    }
    for (space, question) in (0..).zip(QUESTIONS) {
        for call in llvm::calls(module, question) {
            let found = tracer.space(llvm::operands(call)[0])?;
            tracer.builder.position_before(&call);
            llvm::replace(
                call,
                tracer.builder.build_int_compare(
                    IntPredicate::EQ,
                    found,
                    tracer.number(space),
                    "",
                )?,
            );
        }
    }
    Ok(())
}

struct Tracer<'ctx> {
    builder: Builder<'ctx>,
    ty: IntType<'ctx>,
    known: HashMap<BasicValueEnum<'ctx>, IntValue<'ctx>>,
}

impl<'ctx> Tracer<'ctx> {
    fn number(&self, space: u64) -> IntValue<'ctx> {
        self.ty.const_int(space, false)
    }

    /// The number of the pointer's space, computed alongside the pointer.
    fn space(&mut self, pointer: BasicValueEnum<'ctx>) -> Result<IntValue<'ctx>> {
        if let Some(space) = self.known.get(&pointer) {
            return Ok(*space);
        }
        if pointer.into_pointer_value().get_type().get_address_space() != AddressSpace::default() {
            return Ok(self.number(LOCAL));
        }
        let Some(instruction) = pointer.as_instruction_value() else {
            return llvm::constant_base(pointer)
                .map_or(Ok(self.number(GLOBAL)), |base| self.space(base));
        };
        let operands = llvm::operands(instruction);
        let space = match instruction.get_opcode() {
            Alloca => self.number(PRIVATE),
            AddrSpaceCast | GetElementPtr | Freeze => self.space(operands[0])?,
            Select => {
                let (yes, no) = (self.space(operands[1])?, self.space(operands[2])?);
                self.builder.position_before(&instruction);
                self.builder
                    .build_select(operands[0].into_int_value(), yes, no, "")?
                    .into_int_value()
            }
            Phi => {
                self.builder.position_before(&instruction);
                let phi = self.builder.build_phi(self.ty, "")?;
                self.known.insert(pointer, phi.as_basic_value().into_int_value());
                let original = PhiValue::try_from(instruction).ok().context("a phi is a phi")?;
                for (value, block) in original.get_incomings() {
                    phi.add_incoming(&[(&self.space(value)?, block)]);
                }
                phi.as_basic_value().into_int_value()
            }
            _ => self.number(GLOBAL),
        };
        self.known.insert(pointer, space);
        Ok(space)
    }
}
