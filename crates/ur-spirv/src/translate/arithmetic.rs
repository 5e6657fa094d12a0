//! Arithmetic, logic, bit operations and comparisons.

use std::string::String;

use spirv::FPFastMathMode as Fast;
use spirv::Op::{self, *};

use super::{Site, Translator};
use crate::Result;
use crate::binary::Instruction;
use crate::decorations::Decorations;
use crate::emit::{Builder, FLOAT_FLAGS, UNFUSED_FLAGS, Value};
use crate::types::{BOOL, I32, POINTER, Type};

/// Either infinity, as a mask of `llvm.is.fpclass`.
pub const INFINITE: i128 = 0x204;

enum Kind {
    Integer(&'static str),
    Float(&'static str),
    CompareIntegers(&'static str),
    CompareFloats(&'static str),
    /// A test for the classes in a mask of `llvm.is.fpclass`.
    Class(i128),
    Other,
}

fn kind(op: Op) -> Option<Kind> {
    use Kind::*;
    Some(match op {
        IAdd => Integer("add"),
        ISub => Integer("sub"),
        IMul => Integer("mul"),
        UDiv => Integer("udiv"),
        SDiv => Integer("sdiv"),
        UMod => Integer("urem"),
        SRem | SMod => Integer("srem"),
        ShiftLeftLogical => Integer("shl"),
        ShiftRightLogical => Integer("lshr"),
        ShiftRightArithmetic => Integer("ashr"),
        BitwiseAnd | LogicalAnd => Integer("and"),
        BitwiseOr | LogicalOr => Integer("or"),
        BitwiseXor => Integer("xor"),
        FAdd => Float("fadd"),
        FSub => Float("fsub"),
        FMul | VectorTimesScalar => Float("fmul"),
        FDiv => Float("fdiv"),
        IEqual | LogicalEqual | PtrEqual => CompareIntegers("eq"),
        INotEqual | LogicalNotEqual | PtrNotEqual => CompareIntegers("ne"),
        UGreaterThan => CompareIntegers("ugt"),
        UGreaterThanEqual => CompareIntegers("uge"),
        ULessThan => CompareIntegers("ult"),
        ULessThanEqual => CompareIntegers("ule"),
        SGreaterThan => CompareIntegers("sgt"),
        SGreaterThanEqual => CompareIntegers("sge"),
        SLessThan => CompareIntegers("slt"),
        SLessThanEqual => CompareIntegers("sle"),
        FOrdEqual => CompareFloats("oeq"),
        FOrdNotEqual | LessOrGreater => CompareFloats("one"),
        FOrdLessThan => CompareFloats("olt"),
        FOrdLessThanEqual => CompareFloats("ole"),
        FOrdGreaterThan => CompareFloats("ogt"),
        FOrdGreaterThanEqual => CompareFloats("oge"),
        FUnordEqual => CompareFloats("ueq"),
        FUnordNotEqual => CompareFloats("une"),
        FUnordLessThan => CompareFloats("ult"),
        FUnordLessThanEqual => CompareFloats("ule"),
        FUnordGreaterThan => CompareFloats("ugt"),
        FUnordGreaterThanEqual => CompareFloats("uge"),
        Ordered => CompareFloats("ord"),
        Unordered => CompareFloats("uno"),
        IsNan => Class(0x003),
        IsInf => Class(INFINITE),
        IsFinite => Class(0x1f8),
        IsNormal => Class(0x108),
        SNegate | Not | LogicalNot | BitCount | BitReverse | BitFieldInsert | BitFieldSExtract
        | BitFieldUExtract | IAddCarry | ISubBorrow | UMulExtended | SMulExtended | FNegate
        | FRem | FMod | FmaKHR | Dot | SignBitSet | Any | All | Select => Other,
        _ => return None,
    })
}

pub fn handles(op: Op) -> bool {
    kind(op).is_some()
}

/// The fast-math flags of an instruction, each followed by a space.
pub fn float_flags(decorations: &Decorations) -> String {
    let mode = Fast::from_bits_retain(decorations.fast_math);
    let flags = [
        (Fast::NOT_NAN, "nnan "),
        (Fast::NOT_INF, "ninf "),
        (Fast::NSZ, "nsz "),
        (Fast::ALLOW_RECIP, "arcp "),
        (Fast::FAST, "fast "),
        (Fast::ALLOW_CONTRACT, "contract "),
        (Fast::ALLOW_REASSOC, "reassoc "),
    ];
    let own = flags.into_iter().filter(|(flag, _)| mode.contains(*flag)).map(|(_, text)| text);
    own.chain([if decorations.no_contraction { UNFUSED_FLAGS } else { FLOAT_FLAGS }]).collect()
}

impl<'a> Translator<'a> {
    pub(super) fn arithmetic(&mut self, site: Site<'a>) -> Result<Value> {
        let Site { mut at, ty, decorations, .. } = site;
        let at = &mut at;
        Ok(match kind(at.op) {
            Some(Kind::Integer(operation)) => {
                let x = self.such(at, "an integer", Type::is_int)?;
                let y = if matches!(operation, "shl" | "lshr" | "ashr") {
                    let y =
                        self.such(at, "an integer", |ty| ty.is_int() && ty.lanes == x.ty.lanes)?;
                    self.b.resize(y, x.ty.element(), false)
                } else {
                    self.exact(at, x.ty)?
                };
                let wraps = matches!(operation, "add" | "sub" | "mul" | "shl");
                let nsw = if wraps && decorations.no_signed_wrap { " nsw" } else { "" };
                let nuw = if wraps && decorations.no_unsigned_wrap { " nuw" } else { "" };
                let result = emit!(self.b, x.ty, "{operation}{nuw}{nsw} {x:#}, {y}");
                if at.op == SMod { self.b.with_sign_of_divisor(result, y) } else { result }
            }
            Some(Kind::Float(operation)) => {
                let x = self.such(at, "a float", Type::is_float)?;
                let y =
                    self.exact(at, if at.op == VectorTimesScalar { x.ty.element() } else { x.ty })?;
                let y = self.b.splat(y, x.ty.lanes);
                emit!(self.b, x.ty, "{operation} {}{x:#}, {y}", float_flags(decorations))
            }
            Some(Kind::CompareIntegers(predicate)) => {
                let x = self.such(at, "an integer", |ty| ty.is_number() || ty == POINTER)?;
                // Clang compares the floats of an atomic exchange so.
                let [x, y] = [x, self.exact(at, x.ty)?]
                    .map(|x| if x.ty.is_float() { self.b.bitcast(x, x.ty.as_int()) } else { x });
                self.b.compare(predicate, x, y)
            }
            Some(Kind::CompareFloats(predicate)) => {
                let (x, y) = self.pair(at, "a float", Type::is_float)?;
                self.b.compare(predicate, x, y)
            }
            Some(Kind::Class(mask)) => {
                let x = self.such(at, "a float", Type::is_float)?;
                self.b.is_class(x, mask)
            }
            _ => match at.op {
                Select => {
                    let condition =
                        self.such(at, "a boolean", |c| c == BOOL || c == ty.with(BOOL))?;
                    let (yes, no) = (self.exact(at, ty)?, self.exact(at, ty)?);
                    self.b.select(condition, yes, no)
                }
                Any | All => {
                    let x = self.such(at, "a boolean", Type::is_int)?;
                    // Clang passes on OpenCL C's integers, whose top bits count.
                    let x = self.b.is_negative(x);
                    self.b.fold_lanes(if at.op == Any { "or" } else { "and" }, x)
                }
                FNegate | FRem | FMod | FmaKHR | Dot | SignBitSet => {
                    self.other_float(at, decorations)?
                }
                _ => self.other_integer(at, ty)?,
            },
        })
    }

    fn pair(
        &mut self,
        at: &mut Instruction,
        what: &str,
        test: fn(Type) -> bool,
    ) -> Result<(Value, Value)> {
        let x = self.such(at, what, test)?;
        Ok((x, self.exact(at, x.ty)?))
    }

    fn other_float(&mut self, at: &mut Instruction, decorations: &Decorations) -> Result<Value> {
        let x = self.such(at, "a float", Type::is_float)?;
        Ok(match at.op {
            FNegate => emit!(self.b, x.ty, "fneg {x:#}"),
            SignBitSet => self.b.is_negative(x),
            FmaKHR => {
                let values = [x, self.exact(at, x.ty)?, self.exact(at, x.ty)?];
                self.b.intrinsic("fma", &values)
            }
            Dot => {
                let (y, flags) = (self.exact(at, x.ty)?, float_flags(decorations));
                let products = self.b.binary(&format!("fmul {flags}"), x, y);
                self.b.fold_lanes(&format!("fadd {flags}"), products)
            }
            _ => {
                let y = self.exact(at, x.ty)?;
                let rest = self.b.maths("fmod", &[x, y]);
                if at.op == FMod { self.b.with_sign_of_divisor(rest, y) } else { rest }
            }
        })
    }

    fn other_integer(&mut self, at: &mut Instruction, ty: Type) -> Result<Value> {
        let x = self.such(at, "an integer", Type::is_int)?;
        Ok(match at.op {
            SNegate => self.b.binary("sub", x.ty.zero(), x),
            Not | LogicalNot => self.b.with("xor", x, -1),
            BitReverse => self.b.intrinsic("bitreverse", &[x]),
            BitCount => {
                require!(ty.is_int(), "its result must be an integer");
                let count = self.b.intrinsic("ctpop", &[x]);
                self.b.resize(count, ty.element(), false)
            }
            BitFieldInsert | BitFieldSExtract | BitFieldUExtract => self.bit_field(at, x)?,
            _ => {
                require!(x.ty.is_standard(), "it cannot extend {}", x.ty);
                let (y, b) = (self.exact(at, x.ty)?, &mut self.b);
                let parts = match at.op {
                    IAddCarry | ISubBorrow => {
                        let result = b.binary(if at.op == IAddCarry { "add" } else { "sub" }, x, y);
                        let (less, more) = if at.op == IAddCarry { (result, x) } else { (x, y) };
                        let carry = b.compare("ult", less, more);
                        [result, b.resize(carry, x.ty.element(), false)]
                    }
                    op => [b.binary("mul", x, y), b.multiply_high(x, y, op == SMulExtended)],
                };
                let fits =
                    |index| self.types.member(ty, index).is_ok_and(|(member, _)| member == x.ty);
                require!(
                    ty.is_aggregate() && fits(0) && fits(1),
                    "its result must be two {}",
                    x.ty
                );
                self.assemble(ty, &parts)
            }
        })
    }

    fn bit_field(&mut self, at: &mut Instruction, base: Value) -> Result<Value> {
        let ty = base.ty;
        let inserted = (at.op == BitFieldInsert).then(|| self.exact(at, ty)).transpose()?;
        let (offset, count) = (self.unsigned(at, ty.element())?, self.unsigned(at, ty.element())?);
        let b = &mut self.b;
        let (offset, count) = (b.splat(offset, ty.lanes), b.splat(count, ty.lanes));
        let unused = b.binary("sub", ty.constant(ty.bits().into()), count);
        let above = b.binary("sub", unused, offset);
        let (empty, field) = match inserted {
            Some(inserted) => {
                let low = b.binary("lshr", ty.constant(-1), unused);
                let (mask, placed) =
                    (b.binary("shl", low, offset), b.binary("shl", inserted, offset));
                (base, b.select_bits(base, placed, mask))
            }
            None => {
                let top = b.binary("shl", base, above);
                (
                    ty.zero(),
                    b.binary(if at.op == BitFieldSExtract { "ashr" } else { "lshr" }, top, unused),
                )
            }
        };
        Ok(b.choose((count, "eq", ty.zero()), empty, field))
    }
}

impl Builder {
    pub(super) fn is_class(&mut self, x: Value, mask: i128) -> Value {
        let name = format!("llvm.is.fpclass.{}", x.ty.suffix());
        self.call(x.ty.with(BOOL), &name, &[x, I32.constant(mask)], "")
    }

    /// Whether the sign bit is set.
    pub(super) fn is_negative(&mut self, x: Value) -> Value {
        let bits = self.bitcast(x, x.ty.as_int());
        self.compare("slt", bits, bits.ty.zero())
    }

    /// The bits of `set` where `mask` has ones, and those of `clear` elsewhere.
    pub(super) fn select_bits(&mut self, clear: Value, set: Value, mask: Value) -> Value {
        let differences = self.binary("xor", clear, set);
        let changes = self.binary("and", differences, mask);
        self.binary("xor", clear, changes)
    }

    pub(super) fn multiply_wide(&mut self, x: Value, y: Value, signed: bool) -> Value {
        let [x, y] = [x, y].map(|factor| self.resize(factor, Type::int(2 * x.ty.bits()), signed));
        self.binary("mul", x, y)
    }

    pub(super) fn multiply_high(&mut self, x: Value, y: Value, signed: bool) -> Value {
        self.each_lane(&[x, y], |b, lanes| {
            let product = b.multiply_wide(lanes[0], lanes[1], signed);
            let high = b.with("lshr", product, x.ty.bits().into());
            b.resize(high, x.ty.element(), false)
        })
    }

    /// Turns a remainder into a modulus.
    fn with_sign_of_divisor(&mut self, rest: Value, divisor: Value) -> Value {
        let (add, differs) = if rest.ty.is_float() { ("fadd", "one") } else { ("add", "ne") };
        let signs = (self.is_negative(rest), self.is_negative(divisor));
        let tests =
            (self.binary("xor", signs.0, signs.1), self.compare(differs, rest, rest.ty.zero()));
        let (is_wrong, moved) =
            (self.binary("and", tests.0, tests.1), self.binary(add, rest, divisor));
        self.select(is_wrong, moved, rest)
    }
}
