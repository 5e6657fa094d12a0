//! The OpenCL.std extended instructions.

mod float;
mod geometry;
mod integer;
mod vector;

use spirv::OpenclStd100Op as Std;

use super::{Site, Translator};
use crate::Result;
use crate::binary::Instruction;
use crate::emit::{PLAIN_FORMAT, Value, arguments};
use crate::error::Within;
use crate::types::{BOOL, F64, I32, POINTER, Type, VOID};

impl<'a> Translator<'a> {
    pub(super) fn extended(&mut self, mut site: Site<'a>) -> Result<Value> {
        let set = site.at.word()?;
        match self.unit.module.instruction_sets.get(&set).map(String::as_str) {
            Some("OpenCL.std") => {}
            Some(other) => {
                return Err(unsupported!("the instruction set {other:?} is not supported"));
            }
            None => return Err(invalid!("%{set} is not an instruction set")),
        }
        let op = site.at.named(Std::from_u32)?;
        self.opencl(op, site).within(format_args!("{op:?}"))
    }

    fn opencl(&mut self, op: Std, site: Site<'a>) -> Result<Value> {
        let number = op as u32;
        match op {
            Std::prefetch => Ok(VOID.undefined()),
            Std::printf => self.printf(site.at),
            _ if (Std::vloadn as u32..=Std::vstorea_halfn_r as u32).contains(&number) => {
                self.move_vector(op, site)
            }
            _ => {
                let values = self.rest(site.at)?;
                self.compute(op, site, &values)
            }
        }
    }

    /// An instruction whose operands are all values.
    pub(super) fn compute(&mut self, op: Std, site: Site<'a>, values: &[Value]) -> Result<Value> {
        require!(!values.is_empty(), "an operand is missing");
        let (ty, first) = (site.ty, values[0].ty);
        require!(ty.is_standard() && first.is_standard(), "it cannot make {ty} from {first}");
        match op {
            Std::shuffle | Std::shuffle2 | Std::bitselect | Std::select => self.pick(op, values),
            _ if (Std::cross as u32..=Std::fast_normalize as u32).contains(&(op as u32)) => {
                self.b.geometry(op, values)
            }
            _ if op as u32 >= Std::s_abs as u32 => self.b.integer_function(op, values),
            _ => self.float_function(op, site, values),
        }
    }

    /// Promotes the arguments as C does, and gives each lane of a vector its own.
    fn printf(&mut self, mut at: Instruction) -> Result<Value> {
        let mut values = vec![self.exact(&mut at, POINTER)?];
        for value in self.rest(at)? {
            let ty = value.ty;
            require!(ty.is_standard() || ty == BOOL || ty == POINTER, "it cannot print {ty}");
            let promoted = match ty.bits() {
                _ if ty.is_float() => self.b.resize(value, F64, false),
                bits @ ..32 => self.b.resize(value, I32, bits > 1),
                _ => value,
            };
            values.extend(self.b.lanes(promoted));
        }
        if values.len() > at.operands.len() + 1 {
            values[0] = emit!(self.b, POINTER, "call ptr {PLAIN_FORMAT}({:#})", values[0]);
        }
        self.b.declarations.insert("declare i32 @ur.printf(ptr, ...) nounwind\n".into());
        Ok(emit!(self.b, I32, "call i32 (ptr, ...) @ur.printf({})", arguments(&values)))
    }
}

/// The operands, which must be `N` of one type that passes the test.
fn alike<const N: usize>(values: &[Value], test: fn(Type) -> bool) -> Result<[Value; N]> {
    let values: [Value; N] = values.try_into().map_err(|_| invalid!("it takes {N} operands"))?;
    let ty = values[0].ty;
    require!(test(ty), "it cannot take {ty}");
    require!(values.iter().all(|value| value.ty == ty), "its operands differ in type");
    Ok(values)
}
