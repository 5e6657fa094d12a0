//! Conversions, with their rounding modes and saturation.

use spirv::FPRoundingMode::{self, *};
use spirv::Op::{self, *};

use super::{Site, Translator};
use crate::Result;
use crate::emit::{Builder, Value};
use crate::types::{BOOL, F32, F64, I32, I64, POINTER, Type};

pub fn handles(op: Op) -> bool {
    matches!(
        op,
        ConvertFToU | ConvertFToS | ConvertSToF | ConvertUToF | UConvert | SConvert | FConvert
    ) || matches!(op, SatConvertSToU | SatConvertUToS | ConvertPtrToU | ConvertUToPtr | Bitcast)
        || matches!(op, ConvertFToBF16INTEL | ConvertBF16ToFINTEL)
}

impl<'a> Translator<'a> {
    pub(super) fn convert(
        &mut self,
        Site { mut at, ty, decorations, .. }: Site<'a>,
    ) -> Result<Value> {
        let (x, b) = (self.any(&mut at)?, &mut self.b);
        let (from, saturated) = (x.ty, decorations.saturated);
        let between = |source: fn(Type) -> bool, result: fn(Type) -> bool| {
            source(from) && result(ty) && from.lanes == ty.lanes
        };
        let (int, float, total) =
            (Type::is_int, Type::is_float, |ty: Type| u32::from(ty.bits()) * u32::from(ty.lanes));
        let signed = matches!(at.op, ConvertFToS | ConvertSToF | SConvert | SatConvertSToU);
        let narrow = |ty: Type| ty.is_int() && ty.bits() <= 64;
        Ok(match at.op {
            Bitcast if from == ty || total(from) == total(ty) && total(ty) > 0 => b.bitcast(x, ty),
            ConvertPtrToU if from == POINTER && int(ty) && ty.lanes == 1 => {
                let address = b.bitcast(x, I64);
                b.resize(address, ty, false)
            }
            ConvertUToPtr if ty == POINTER && int(from) && from.lanes == 1 => {
                let address = b.resize(x, I64, false);
                b.bitcast(address, ty)
            }
            UConvert | SConvert if between(int, int) && !saturated => {
                b.resize(x, ty.element(), signed)
            }
            UConvert | SConvert | SatConvertSToU | SatConvertUToS if between(narrow, narrow) => {
                b.saturate(x, signed, ty, matches!(at.op, SConvert | SatConvertUToS))
            }
            ConvertFToU | ConvertFToS if between(float, narrow) => {
                let x = match decorations.rounding {
                    Some(RTE) => b.intrinsic("roundeven", &[x]),
                    Some(RTP) => b.intrinsic("ceil", &[x]),
                    Some(RTN) => b.intrinsic("floor", &[x]),
                    Some(RTZ) | None => x,
                };
                match saturated {
                    true => b.float_to_int_saturated(x, ty, signed),
                    false => b.cast(if signed { "fptosi" } else { "fptoui" }, x, ty),
                }
            }
            ConvertSToF | ConvertUToF if between(narrow, float) => {
                b.int_to_float(x, signed, ty, decorations.rounding.unwrap_or(RTE))
            }
            FConvert if between(float, float) => {
                b.round_float(x, ty, decorations.rounding.unwrap_or(RTE))
            }
            ConvertFToBF16INTEL if from.element() == F32 && ty == from.with(Type::int(16)) => {
                b.bfloat(x)
            }
            ConvertBF16ToFINTEL if ty.element() == F32 && from == ty.with(Type::int(16)) => {
                let wide = b.resize(x, I32, false);
                let bits = b.with("shl", wide, 16);
                b.bitcast(bits, ty)
            }
            _ => return Err(invalid!("it cannot convert {from} to {ty}")),
        })
    }
}

/// The least and greatest integer of a width of at most 64 bits.
fn range(bits: u8, signed: bool) -> (i128, i128) {
    if signed { (-1 << (bits - 1), (1 << (bits - 1)) - 1) } else { (0, (1 << bits) - 1) }
}

impl Builder {
    /// Converts between integers, giving the nearest that the result can hold.
    pub(super) fn saturate(
        &mut self,
        mut x: Value,
        signed: bool,
        ty: Type,
        to_signed: bool,
    ) -> Value {
        let (from, to) = (range(x.ty.bits().min(126), signed), range(ty.bits(), to_signed));
        if to.0 > from.0 {
            x = self.intrinsic("smax", &[x, x.ty.constant(to.0)]);
        }
        if to.1 < from.1 {
            x = self.intrinsic(if signed { "smin" } else { "umin" }, &[x, x.ty.constant(to.1)]);
        }
        self.resize(x, ty.element(), signed)
    }

    pub(super) fn float_to_int_saturated(&mut self, x: Value, ty: Type, signed: bool) -> Value {
        let operation = if signed { "fptosi" } else { "fptoui" };
        self.call(ty, &format!("llvm.{operation}.sat.{}.{}", ty.suffix(), x.ty.suffix()), &[x], "")
    }

    pub(super) fn int_to_float(
        &mut self,
        x: Value,
        signed: bool,
        ty: Type,
        mode: FPRoundingMode,
    ) -> Value {
        let nearest = self.cast(if signed { "sitofp" } else { "uitofp" }, x, ty);
        if mode == RTE {
            return nearest;
        }
        // Converting back is exact, except where it saturates.
        let back = self.float_to_int_saturated(nearest, x.ty, signed);
        let wide = self.resize(nearest, if ty.bits() == 64 { F64 } else { F32 }, false);
        let (least, most) = range(x.ty.bits(), signed);
        let mut beyond = |integers: &str, floats: &str, limit: i128| {
            let limit = self.real(wide.ty, limit as f64);
            let tests = (self.compare(integers, back, x), self.compare(floats, wide, limit));
            self.binary("or", tests.0, tests.1)
        };
        let above = beyond(if signed { "sgt" } else { "ugt" }, "oge", most + 1);
        let below = beyond(if signed { "slt" } else { "ult" }, "olt", least);
        self.correct_rounding(nearest, above, below, mode)
    }

    pub(super) fn round_float(&mut self, x: Value, ty: Type, mode: FPRoundingMode) -> Value {
        let nearest = self.resize(x, ty.element(), false);
        if mode == RTE || ty.bits() >= x.ty.bits() {
            return nearest;
        }
        let back = self.resize(nearest, x.ty.element(), false);
        let (above, below) = (self.compare("ogt", back, x), self.compare("olt", back, x));
        self.correct_rounding(nearest, above, below, mode)
    }

    /// Steps to the neighbour of the nearest value where that lies on the wrong side.
    fn correct_rounding(
        &mut self,
        nearest: Value,
        above: Value,
        below: Value,
        mode: FPRoundingMode,
    ) -> Value {
        let bits = self.bitcast(nearest, nearest.ty.as_int());
        let is_negative = self.is_negative(bits);
        let (outwards, inwards) = (bits.ty.constant(1), bits.ty.constant(-1));
        let (is_wrong, step) = match mode {
            RTP => (below, self.select(is_negative, inwards, outwards)),
            RTN => (above, self.select(is_negative, outwards, inwards)),
            RTZ => (self.select(is_negative, below, above), inwards),
            RTE => (above.ty.with(BOOL).zero(), inwards),
        };
        let moved = self.binary("add", bits, step);
        let chosen = self.select(is_wrong, moved, bits);
        self.bitcast(chosen, nearest.ty)
    }

    /// The upper half of a float, rounded to nearest even.
    fn bfloat(&mut self, x: Value) -> Value {
        let bits = self.bitcast(x, x.ty.as_int());
        let upper = self.with("lshr", bits, 16);
        let (odd, biased) = (self.with("and", upper, 1), self.with("add", bits, 0x7fff));
        let sum = self.binary("add", biased, odd);
        let (rounded, quiet) = (self.with("lshr", sum, 16), self.with("or", upper, 0x40));
        let result = self.choose((x, "uno", x), quiet, rounded);
        self.resize(result, Type::int(16), false)
    }
}
