//! Calls.

use spirv::Op;

use super::{Site, Translator, function_name};
use crate::Result;
use crate::emit::{Name, Value, arguments};
use crate::link::FunctionRef;
use crate::types::{I64, POINTER};

/// Every function takes the address of the variable block last.
pub const VARIABLES: Value = Value { ty: POINTER, name: Name::Variables };

impl<'a> Translator<'a> {
    pub(super) fn call(&mut self, mut site: Site<'a>) -> Result<Value> {
        let id = site.at.word()?;
        let mut callee = (self.unit_index, self.unit.function(id)?);
        let mut values = self.rest(site.at)?;
        let (result, parameters) = self.unit.signature(callee.1)?;
        let types = || values.iter().map(|value| value.ty);
        require!(types().eq(parameters.iter().copied()), "the arguments do not fit the function");

        let module = self.unit.module;
        let name = module.known_as(id);
        if name == Some("__devicelib_assert_fail") {
            // The body that icpx gives it only sets a flag.
            return self.fail_assertion(&values);
        }
        if module.functions[callee.1].body.is_empty() {
            let name = name.unwrap_or_default();
            let problem = match self.program.exports.get(name) {
                Some(&Some(export)) => {
                    callee = export;
                    let found = self.program.units[export.0].signature(export.1)?;
                    (found != (result, parameters)).then_some("is defined with another type")
                }
                Some(None) => Some("is defined twice"),
                None => match self.import(name, site, &values)? {
                    Some(value) => return Ok(value),
                    None if self.program.is_partial => return Ok(result.undefined()),
                    None => Some("is not defined"),
                },
            };
            if let Some(problem) = problem {
                return Err(unlinked!("the function {name:?} {problem}"));
            }
        }
        self.copy_by_value(callee, &mut values)?;
        values.push(VARIABLES);
        self.out.calls.push(callee);
        Ok(emit!(self.b, result, "call {result} {}({})", function_name(callee), arguments(&values)))
    }

    /// Gives the callee its own copy of each argument that is passed by value through a pointer.
    fn copy_by_value(&mut self, callee: FunctionRef, values: &mut [Value]) -> Result<()> {
        let unit = &self.program.units[callee.0];
        for (&(id, ty), value) in unit.module.functions[callee.1].parameters.iter().zip(values) {
            let decorations = unit.module.decorations(id);
            if decorations.by_value && !self.can_hand_over(*value) {
                let ty = unit.pointee(ty)?;
                let layout = self.types.layout(ty);
                let align = decorations.alignment.unwrap_or(layout.align);
                let copy = self.allocate(ty, align)?;
                self.b.copy(
                    (copy, align),
                    (*value, align),
                    I64.constant(layout.size.into()),
                    false,
                );
                *value = copy;
            }
        }
        Ok(())
    }

    /// Whether this function only passes on its own copy, as the wrapper around each kernel does.
    fn can_hand_over(&self, value: Value) -> bool {
        let [block] = &self.flow.blocks[..] else { return false };
        let [call, end] = block.instructions[..] else { return false };
        let mut uses = call
            .operands
            .iter()
            .skip(3)
            .filter(|id| self.locals.get(id).is_some_and(|local| local.value == value));
        let is_own = uses.next().is_some_and(|&id| self.unit.module.decorations(id).by_value);
        end.op == Op::Return && is_own && uses.next().is_none()
    }
}
