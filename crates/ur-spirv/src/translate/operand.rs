//! Reads operands, checking that each is available and of the right type.

use super::{Local, Translator};
use crate::Result;
use crate::binary::{Id, Instruction};
use crate::constant::{Constant, Form};
use crate::emit::{Name, Value};
use crate::globals::Place;
use crate::types::{I64, POINTER, Type, VOID};

impl Translator<'_> {
    pub(super) fn value(&mut self, id: Id) -> Result<Value> {
        if let Some(local) = self.locals.get(&id) {
            let is_ready = self.flow.dominates(local.block, self.block);
            require!(is_ready, "%{id} is not defined on every path to this use");
            return Ok(local.value);
        }
        let (constant, type_id) = (self.unit.constant(id)?, self.unit.constant_type(id)?);
        require!(constant.ty != VOID, "%{id} is void");
        self.check_value_type(constant.ty)?;
        let value = self.in_prologue(|this| this.materialise(constant))?;
        self.locals.insert(id, Local { value, type_id, block: 0 });
        Ok(value)
    }

    /// The id of the type of the next operand.
    pub(super) fn next_type(&self, mut at: Instruction) -> Result<Id> {
        let id = at.word()?;
        self.locals.get(&id).map_or_else(|| self.unit.constant_type(id), |local| Ok(local.type_id))
    }

    pub(super) fn any(&mut self, at: &mut Instruction) -> Result<Value> {
        self.value(at.word()?)
    }

    pub(super) fn rest(&mut self, at: Instruction) -> Result<Vec<Value>> {
        at.operands.iter().map(|&id| self.value(id)).collect()
    }

    /// The next operand, which must be `what`.
    pub(super) fn such(
        &mut self,
        at: &mut Instruction,
        what: &str,
        test: impl Fn(Type) -> bool,
    ) -> Result<Value> {
        let id = at.word()?;
        let value = self.value(id)?;
        require!(test(value.ty), "%{id} is {}, but must be {what}", value.ty);
        Ok(value)
    }

    pub(super) fn exact(&mut self, at: &mut Instruction, ty: Type) -> Result<Value> {
        let id = at.word()?;
        let value = self.value(id)?;
        require!(value.ty == ty, "%{id} is {}, but must be {ty}", value.ty);
        Ok(value)
    }

    pub(super) fn integer(&mut self, at: &mut Instruction) -> Result<Value> {
        self.such(at, "an integer", |ty| ty.is_int() && ty.lanes == 1)
    }

    /// An integer, zero-extended or cut to `ty`.
    pub(super) fn unsigned(&mut self, at: &mut Instruction, ty: Type) -> Result<Value> {
        let value = self.integer(at)?;
        Ok(match value.known() {
            Some(bits) => ty.constant(bits as i128),
            None => self.b.resize(value, ty, false),
        })
    }

    /// A pointer, and the type that it points at.
    pub(super) fn pointer(&mut self, at: &mut Instruction) -> Result<(Value, Type)> {
        let pointee = self.unit.pointee(self.next_type(*at)?)?;
        Ok((self.exact(at, POINTER)?, pointee))
    }

    fn materialise(&mut self, constant: &Constant) -> Result<Value> {
        let ty = constant.ty;
        Ok(match &constant.form {
            Form::Undefined => ty.undefined(),
            Form::Zero => ty.zero(),
            Form::Bits(bits) => ty.constant(*bits as i128),
            Form::Composite(parts) => {
                let parts = parts.iter().map(|part| self.materialise(part));
                let parts = parts.collect::<Result<Vec<_>>>()?;
                self.assemble(ty, &parts)
            }
            Form::Address(index, offset) => {
                let base = self.address_of(*index)?;
                let address = self.b.element(base, 1, I64.constant((*offset).into()), false);
                self.b.bitcast(address, ty)
            }
        })
    }

    fn address_of(&mut self, index: usize) -> Result<Value> {
        let (index, place) = self.program.placement.resolve(index);
        let global = &self.program.globals[index];
        self.out.globals.insert(index);
        let own = Value { ty: POINTER, name: Name::Global(index) };
        Ok(match place {
            Place::Constant => own,
            Place::Local => emit!(self.b, POINTER, "addrspacecast ptr addrspace(3) {own} to ptr"),
            Place::Block(offset) => {
                self.b.element(super::call::VARIABLES, 1, I64.constant(offset.into()), true)
            }
            Place::BuiltIn(built_in) => {
                let (value, address) =
                    (self.built_in(built_in, global.ty)?, self.allocate(global.ty, global.align)?);
                self.b.store(value, address, global.align);
                address
            }
            _ if self.program.is_partial => POINTER.undefined(),
            Place::Imported(_) | Place::Undefined => {
                return Err(unlinked!("the variable {:?} is not defined", global.symbol()));
            }
        })
    }
}
