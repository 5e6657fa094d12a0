//! Values that are known when a program is linked, and the folding of `OpSpecConstantOp`.

use std::rc::Rc;

use spirv::Op;

use crate::Result;
use crate::binary::Instruction;
use crate::limits::FOLDED_PARTS;
use crate::types::{Aggregates, F32, F64, Type};
use crate::unit::Unit;

#[derive(Clone)]
pub struct Constant {
    pub ty: Type,
    pub form: Form,
}

#[derive(Clone)]
pub enum Form {
    Undefined,
    /// All bits are zero, whatever the type.
    Zero,
    Bits(u128),
    Composite(Rc<[Constant]>),
    /// A number of bytes past the program's variable of that index.
    Address(usize, u64),
}

pub fn truncate(value: u128, bits: u8) -> u128 {
    value & u128::MAX.unbounded_shr(128 - u32::from(bits))
}

pub fn sign_extend(value: u128, bits: u8) -> i128 {
    let shift = 128 - u32::from(bits.max(1));
    (value << shift) as i128 >> shift
}

impl Constant {
    pub fn scalar(ty: Type, bits: u128) -> Self {
        let bits = truncate(bits, ty.bits());
        Self { ty, form: if bits == 0 { Form::Zero } else { Form::Bits(bits) } }
    }

    pub fn composite(ty: Type, parts: Vec<Self>, types: &Aggregates) -> Result<Self> {
        types.check_parts(ty, parts.iter().map(|part| part.ty))?;
        let is_zero = parts.iter().all(|part| matches!(part.form, Form::Zero));
        Ok(Self { ty, form: if is_zero { Form::Zero } else { Form::Composite(parts.into()) } })
    }

    pub fn bits(&self) -> Result<u128> {
        match self.form {
            _ if self.ty.lanes > 1 || self.ty.bits() == 0 => Err(invalid!("it needs a scalar")),
            Form::Bits(bits) => Ok(bits),
            Form::Zero | Form::Undefined => Ok(0),
            _ => Err(unsupported!("this use of an address in a constant is not supported")),
        }
    }

    fn signed(&self) -> Result<i128> {
        Ok(sign_extend(self.bits()?, self.ty.bits()))
    }

    fn real(&self) -> Result<f64> {
        match self.ty {
            F32 => Ok(f32::from_bits(self.bits()? as u32).into()),
            F64 => Ok(f64::from_bits(self.bits()? as u64)),
            other => Err(unsupported!("constant arithmetic on {other} is not supported")),
        }
    }

    fn part(&self, index: u64, types: &Aggregates) -> Result<Self> {
        let (ty, _) = types.member(self.ty, index)?;
        Ok(match &self.form {
            Form::Composite(parts) => parts[index as usize].clone(),
            Form::Undefined => Self { ty, form: Form::Undefined },
            _ => Self { ty, form: Form::Zero },
        })
    }

    fn parts(&self, types: &Aggregates) -> Result<Vec<Self>> {
        let length = FOLDED_PARTS.check(types.length(self.ty)?)?;
        (0..length).map(|index| self.part(index, types)).collect()
    }

    fn with_part(&self, path: &[u32], part: Self, types: &Aggregates) -> Result<Self> {
        let [index, rest @ ..] = path else { return Ok(part) };
        let inner = self.part((*index).into(), types)?.with_part(rest, part, types)?;
        let mut parts = self.parts(types)?;
        parts[*index as usize] = inner;
        Self::composite(self.ty, parts, types)
    }

    fn offset(&self, ty: Type, bytes: i128) -> Result<Self> {
        Ok(match self.form {
            Form::Address(variable, offset) => {
                Self { ty, form: Form::Address(variable, offset.wrapping_add(bytes as u64)) }
            }
            _ => Self::scalar(ty, self.bits()?.wrapping_add(bytes as u128)),
        })
    }
}

/// Computes the operation whose opcode and operands remain in `at`.
pub fn fold(unit: &Unit, types: &Aggregates, ty: Type, mut at: Instruction) -> Result<Constant> {
    use self::Constant;
    use Op::*;
    let op = at.named(Op::from_u32)?;
    let first_id = at.word()?;
    let first = unit.constant(first_id)?;
    let result = match op {
        AccessChain | InBoundsAccessChain | PtrAccessChain | InBoundsPtrAccessChain => {
            let mut pointee = unit.pointee(unit.constant_type(first_id)?)?;
            let mut stride =
                matches!(op, PtrAccessChain | InBoundsPtrAccessChain).then_some(pointee);
            let mut bytes = 0_i128;
            for &index in at.operands {
                let index = unit.constant(index)?.signed()?;
                let (inner, offset) = match stride.take().or(types.element(pointee)) {
                    Some(element) => (element, index.wrapping_mul(types.size(element).into())),
                    None => types.member(pointee, index as u64).map(|(ty, at)| (ty, at.into()))?,
                };
                (pointee, bytes) = (inner, bytes.wrapping_add(offset));
            }
            first.offset(first.ty, bytes)?
        }
        CompositeExtract => {
            at.operands.iter().try_fold(first.clone(), |whole, &i| whole.part(i.into(), types))?
        }
        CompositeInsert => {
            unit.constant(at.word()?)?.with_part(at.operands, first.clone(), types)?
        }
        VectorShuffle => {
            let lanes = [first.parts(types)?, unit.constant(at.word()?)?.parts(types)?].concat();
            let undefined = Constant { ty: ty.element(), form: Form::Undefined };
            let pick = |&index: &u32| lanes.get(index as usize).unwrap_or(&undefined).clone();
            Constant::composite(ty, at.operands.iter().map(pick).collect(), types)?
        }
        _ => {
            let rest = at.operands.iter().take(2).map(|&id| unit.constant(id));
            let operands: Vec<_> = [Ok(first)].into_iter().chain(rest).collect::<Result<_>>()?;
            let lane = |index| {
                let pick = |whole: &&Constant| match whole.ty.lanes {
                    1 => Ok((*whole).clone()),
                    _ => whole.part(index, types),
                };
                let operands = operands.iter().map(pick).collect::<Result<Vec<_>>>()?;
                fold_scalars(op, ty.element(), &operands)
            };
            match ty.lanes {
                1 => lane(0)?,
                lanes => {
                    let parts = (0..lanes.into()).map(lane).collect::<Result<_>>()?;
                    Constant::composite(ty, parts, types)?
                }
            }
        }
    };
    require!(result.ty == ty, "the result is {}, not {ty}", result.ty);
    Ok(result)
}

fn fold_scalars(op: Op, ty: Type, operands: &[Constant]) -> Result<Constant> {
    use self::Constant;
    use Op::*;
    let x = &operands[0];
    let operand =
        |index: usize| operands.get(index).ok_or_else(|| invalid!("an operand is missing"));
    if op == Select {
        return operand(if x.bits()? != 0 { 1 } else { 2 }).cloned();
    }
    require!(ty.bits() > 0, "the result must be a scalar or a vector");
    let real = |value: f64| match ty {
        F32 => Ok(u128::from((value as f32).to_bits())),
        F64 => Ok(value.to_bits().into()),
        other => Err(unsupported!("constant arithmetic on {other} is not supported")),
    };
    let unsigned = || Ok::<_, crate::Error>((x.bits()?, operand(1)?.bits()?));
    let signed = || Ok::<_, crate::Error>((x.signed()?, operand(1)?.signed()?));
    let reals = || Ok::<_, crate::Error>((x.real()?, operand(1)?.real()?));
    let bits = match op {
        Bitcast | PtrCastToGeneric | GenericCastToPtr | ConvertPtrToU | ConvertUToPtr
            if ty.bits() == 64 && !ty.is_float() =>
        {
            return x.offset(ty, 0);
        }
        IAdd if ty == x.ty => return x.offset(ty, operand(1)?.signed()?),
        ISub if ty == x.ty => return x.offset(ty, operand(1)?.signed()?.wrapping_neg()),
        Bitcast | UConvert | ConvertPtrToU => x.bits()?,
        SConvert => x.signed()? as u128,
        SNegate => x.bits()?.wrapping_neg(),
        Not | LogicalNot => !x.bits()?,
        IMul => unsigned().map(|(x, y)| x.wrapping_mul(y))?,
        UDiv => unsigned().map(|(x, y)| x.checked_div(y).unwrap_or(0))?,
        UMod => unsigned().map(|(x, y)| x.checked_rem(y).unwrap_or(0))?,
        SDiv => signed().map(|(x, y)| x.checked_div(y).unwrap_or(0))? as u128,
        SRem | SMod => {
            let (x, y) = signed()?;
            let rest = x.checked_rem(y).unwrap_or(0);
            (if op == SMod && rest != 0 && (rest ^ y) < 0 { rest + y } else { rest }) as u128
        }
        ShiftLeftLogical => unsigned().map(|(x, y)| x.unbounded_shl(y as u32))?,
        ShiftRightLogical => unsigned().map(|(x, y)| x.unbounded_shr(y as u32))?,
        ShiftRightArithmetic => signed().map(|(x, y)| x.unbounded_shr(y as u32))? as u128,
        BitwiseOr | LogicalOr => unsigned().map(|(x, y)| x | y)?,
        BitwiseAnd | LogicalAnd => unsigned().map(|(x, y)| x & y)?,
        BitwiseXor => unsigned().map(|(x, y)| x ^ y)?,
        IEqual | LogicalEqual => unsigned().map(|(x, y)| x == y)?.into(),
        INotEqual | LogicalNotEqual => unsigned().map(|(x, y)| x != y)?.into(),
        ULessThan => unsigned().map(|(x, y)| x < y)?.into(),
        ULessThanEqual => unsigned().map(|(x, y)| x <= y)?.into(),
        UGreaterThan => unsigned().map(|(x, y)| x > y)?.into(),
        UGreaterThanEqual => unsigned().map(|(x, y)| x >= y)?.into(),
        SLessThan => signed().map(|(x, y)| x < y)?.into(),
        SLessThanEqual => signed().map(|(x, y)| x <= y)?.into(),
        SGreaterThan => signed().map(|(x, y)| x > y)?.into(),
        SGreaterThanEqual => signed().map(|(x, y)| x >= y)?.into(),
        ConvertFToS => x.real()? as i128 as u128,
        ConvertFToU => x.real()? as u128,
        ConvertSToF if ty == F32 => (x.signed()? as f32).to_bits().into(),
        ConvertUToF if ty == F32 => (x.bits()? as f32).to_bits().into(),
        ConvertSToF => real(x.signed()? as f64)?,
        ConvertUToF => real(x.bits()? as f64)?,
        FConvert => real(x.real()?)?,
        FNegate => real(-x.real()?)?,
        FAdd => real(reals().map(|(x, y)| x + y)?)?,
        FSub => real(reals().map(|(x, y)| x - y)?)?,
        FMul => real(reals().map(|(x, y)| x * y)?)?,
        FDiv => real(reals().map(|(x, y)| x / y)?)?,
        FRem => real(reals().map(|(x, y)| x % y)?)?,
        _ => return Err(unsupported!("Op{op:?} on {} is not supported in a constant", x.ty)),
    };
    Ok(Constant::scalar(ty, bits))
}
