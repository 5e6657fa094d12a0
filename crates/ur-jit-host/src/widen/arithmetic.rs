//! Instructions that touch no memory, on every lane at once.

use super::Widener;
use crate::ir::{FloatTest::*, Opcode, Opcode::*, Type, Value};

/// Gives every lane of an operand.
pub type Operands<'a> = &'a dyn Fn(Value) -> Vec<Value>;

/// Intrinsics whose result and operands have one type, apart from trailing flags.
const ELEMENTWISE: &[&str] = &[
    "abs",
    "bitreverse",
    "bswap",
    "canonicalize",
    "ceil",
    "copysign",
    "ctlz",
    "ctpop",
    "cttz",
    "fabs",
    "floor",
    "fma",
    "fmuladd",
    "fshl",
    "fshr",
    "maximum",
    "maximumnum",
    "maxnum",
    "minimum",
    "minimumnum",
    "minnum",
    "nearbyint",
    "rint",
    "round",
    "roundeven",
    "sadd.sat",
    "smax",
    "smin",
    "sqrt",
    "sshl.sat",
    "ssub.sat",
    "trunc",
    "uadd.sat",
    "umax",
    "umin",
    "ushl.sat",
    "usub.sat",
];

#[derive(Clone, Copy, PartialEq)]
enum Overload {
    /// On the first operand's type.
    First,
    /// On the result's type and that of this operand.
    ResultAnd(usize),
}

/// An intrinsic's name without its types, if it has a vector form.
fn vector_form(call: Value) -> Option<(String, Overload)> {
    let callee = call.callee_name();
    let is_type = |word: &str| {
        word.starts_with(['i', 'f', 'v']) && word[1..].starts_with(|c: char| c.is_ascii_digit())
    };
    let words: Vec<&str> =
        callee.strip_prefix("llvm.")?.split('.').take_while(|word| !is_type(word)).collect();
    let name = words.join(".");
    let overload = match name.as_str() {
        "fptosi.sat" | "fptoui.sat" | "scmp" | "ucmp" => Overload::ResultAnd(0),
        "is.fpclass" => Overload::First,
        name if ELEMENTWISE.contains(&name) || name.ends_with(".with.overflow") => Overload::First,
        _ => return None,
    };
    Some((format!("llvm.{name}"), overload))
}

pub fn has_vector_form(call: Value) -> bool {
    vector_form(call).is_some()
}

impl Widener<'_> {
    pub(super) fn arithmetic(&self, instruction: Value, lanes_of: Operands) -> Option<Vec<Value>> {
        let (b, opcode) = (&self.b, instruction.opcode()?);
        let operand = |index| lanes_of(instruction.operand(index));
        let each = |f: &dyn Fn(Value) -> Value| operand(0).into_iter().map(f).collect();
        let pairs = |f: &dyn Fn(Value, Value) -> Value| {
            operand(0)
                .into_iter()
                .zip(operand(1))
                .map(|(x, y)| f(x, y).with_flags_of(instruction))
                .collect()
        };
        Some(match opcode {
            LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem => pairs(&|x, y| self.divide(opcode, x, y)),
            LLVMAdd | LLVMSub | LLVMMul | LLVMShl | LLVMLShr | LLVMAShr | LLVMAnd | LLVMOr
            | LLVMXor | LLVMFAdd | LLVMFSub | LLVMFMul | LLVMFDiv | LLVMFRem => {
                pairs(&|x, y| b.binary(opcode, x, y))
            }
            LLVMICmp => pairs(&|x, y| b.compare(instruction.int_test(), x, y)),
            LLVMFCmp => pairs(&|x, y| b.compare_floats(instruction.float_test(), x, y)),
            LLVMFNeg => each(&|x| b.negate_float(x)),
            LLVMFreeze => each(&|x| b.freeze(x)),
            LLVMBitCast => self.reinterpret(&operand(0), instruction.ty()),
            // The extension often cancels a truncation.
            LLVMUIToFP | LLVMSIToFP if instruction.operand(0).ty().bits() < 32 => each(&|x| {
                let whole = b.resize(x, 32, opcode == LLVMSIToFP);
                b.cast(LLVMSIToFP, whole, self.vector_types(instruction.ty())[0])
            }),
            LLVMTrunc | LLVMZExt | LLVMSExt | LLVMFPToUI | LLVMFPToSI | LLVMUIToFP | LLVMSIToFP
            | LLVMFPTrunc | LLVMFPExt | LLVMPtrToInt | LLVMIntToPtr | LLVMAddrSpaceCast => {
                // The signed forms are the ones that every instruction set has.
                let signed = if opcode == LLVMZExt { LLVMSExt } else { LLVMSIToFP };
                let opcode = if instruction.is_non_negative_extension() { signed } else { opcode };
                each(&|x| b.cast(opcode, x, self.vector_types(instruction.ty())[0]))
            }
            LLVMSelect => {
                let condition = instruction.operand(0);
                let is_scalar = self.shapes.is_uniform(condition) && condition.ty().is_scalar();
                let conditions = if is_scalar { vec![self.base(condition)] } else { operand(0) };
                let choices = operand(1).into_iter().zip(operand(2)).zip(conditions.iter().cycle());
                choices
                    .map(|((yes, no), &c)| b.select(c, yes, no).with_flags_of(instruction))
                    .collect()
            }
            LLVMGetElementPtr if instruction.ty().is_pointer() => {
                let narrowest = |o: Value| {
                    if self.shapes.is_uniform(o) { self.base(o) } else { lanes_of(o)[0] }
                };
                let operands: Vec<Value> = instruction.operands().map(narrowest).collect();
                let address = b.address(instruction.indexed_type(), operands[0], &operands[1..]);
                vec![if address.ty().is_vector() {
                    address
                } else {
                    b.splat(address, self.lanes())
                }]
            }
            LLVMCall => self.intrinsic(instruction, lanes_of)?,
            _ => self.rearrange(instruction, lanes_of)?,
        })
    }

    /// Instructions that only move scalars within a work-item's vectors and aggregates.
    fn rearrange(&self, instruction: Value, lanes_of: Operands) -> Option<Vec<Value>> {
        let b = &self.b;
        let operand = |index| lanes_of(instruction.operand(index));
        let is_index = |index: Value, at: usize| b.equal(index, index.ty().int(at as i64));
        let first_leaf = || {
            let descend = |(start, ty): (usize, Type), member: u32| {
                let before: usize = (0..member as usize).map(|m| ty.member(m).leaf_count()).sum();
                (start + before, ty.member(member as usize))
            };
            instruction.path().into_iter().fold((0, instruction.operand(0).ty()), descend).0
        };
        Some(match instruction.opcode()? {
            LLVMExtractValue => {
                operand(0)[first_leaf()..][..instruction.ty().leaf_count()].to_vec()
            }
            LLVMInsertValue => {
                let (mut whole, part) = (operand(0), operand(1));
                whole[first_leaf()..][..part.len()].copy_from_slice(&part);
                whole
            }
            LLVMExtractElement => {
                let (elements, index) = (operand(0), operand(1)[0]);
                let pick = |found, at: usize| b.select(is_index(index, at), elements[at], found);
                vec![(1..elements.len()).fold(elements[0], pick)]
            }
            LLVMInsertElement => {
                let (element, index) = (operand(1)[0], operand(2)[0]);
                let put = |(at, old)| b.select(is_index(index, at), element, old);
                operand(0).into_iter().enumerate().map(put).collect()
            }
            LLVMShuffleVector => {
                let elements = [operand(0), operand(1)].concat();
                let pick =
                    |at: Option<usize>| at.map_or(elements[0].ty().poison(), |at| elements[at]);
                instruction.picks().into_iter().map(pick).collect()
            }
            _ => return None,
        })
    }

    fn reinterpret(&self, leaves: &[Value], to: Type) -> Vec<Value> {
        let (b, lanes, types) = (&self.b, self.lanes(), self.vector_types(to));
        if leaves.len() == types.len() {
            return leaves.iter().map(|leaf| b.bitcast(*leaf, types[0])).collect();
        }
        let by_lane =
            (0..lanes * leaves.len()).map(|at| at % leaves.len() * lanes + at / leaves.len());
        let packed = b.permute(b.concatenate(leaves), by_lane);
        let packed = b.bitcast(packed, types[0].member(0).vector(lanes * types.len()));
        (0..types.len())
            .map(|leaf| b.permute(packed, (0..lanes).map(|lane| lane * types.len() + leaf)))
            .collect()
    }

    fn intrinsic(&self, call: Value, lanes_of: Operands) -> Option<Vec<Value>> {
        let (name, overload) = vector_form(call)?;
        let has_flag =
            matches!(name.as_str(), "llvm.abs" | "llvm.ctlz" | "llvm.cttz" | "llvm.is.fpclass");
        if !call.operands().all(|operand| operand.ty().is_scalar()) {
            return None;
        }
        if name.ends_with("i.sat")
            && call.operand(0).ty().bits() >= 32
            && (8..=64).contains(&call.ty().bits())
        {
            let to = self.vector_types(call.ty())[0];
            return Some(vec![self.saturate(
                lanes_of(call.operand(0))[0],
                to,
                name == "llvm.fptosi.sat",
            )]);
        }
        if name == "llvm.sqrt"
            && let Some(root) = self.refined_root(call, lanes_of(call.operand(0))[0])
        {
            return Some(vec![root]);
        }
        let widened =
            |(index, operand)| if has_flag && index == 1 { operand } else { lanes_of(operand)[0] };
        let arguments: Vec<Value> = call.operands().enumerate().map(widened).collect();
        let types = match overload {
            Overload::First => vec![arguments[0].ty()],
            Overload::ResultAnd(index) => {
                vec![self.vector_types(call.ty())[0], arguments[index].ty()]
            }
        };
        let result =
            self.b.call(self.module.intrinsic(&name, &types), &arguments).with_flags_of(call);
        Some(if call.ty().is_scalar() {
            vec![result]
        } else {
            (0..2).map(|m| self.b.member(result, m)).collect()
        })
    }

    /// Converts floats to the nearest integers that `to` holds, and NaN to 0. LLVM would go lane by
    /// lane.
    fn saturate(&self, floats: Value, to: Type, signed: bool) -> Value {
        let (b, bits) = (&self.b, to.bits() - u32::from(signed));
        let (end, most) = (f64::from(bits).exp2(), (u64::MAX >> (64 - bits)) as i64);
        let (start, least) = if signed { (-end, !most) } else { (0.0, 0) };
        let wide = to.with_element(self.module.int(to.bits().max(32)));
        let opcode = if signed || bits < 32 { LLVMFPToSI } else { LLVMFPToUI };
        let whole = b.freeze(b.cast(opcode, floats, wide));
        let limits = [(LLVMRealOLE, start, least), (LLVMRealOGE, end, most), (LLVMRealUNO, 0.0, 0)];
        let limit = |whole, (test, bound, value)| {
            b.select(
                b.compare_floats(test, floats, floats.ty().float(bound)),
                wide.int(value),
                whole,
            )
        };
        b.resize(limits.into_iter().fold(whole, limit), to.bits(), false)
    }

    /// Few processors divide integer vectors, but a quotient of floats is exact after
    /// truncation as long as the operands leave one bit of the significand spare.
    fn divide(&self, opcode: Opcode, dividend: Value, divisor: Value) -> Value {
        let (b, ty) = (&self.b, dividend.ty());
        if divisor.is_constant() && divisor != ty.int(-1) && ty.bits() <= 64 {
            return b.binary(opcode, dividend, divisor);
        }
        let signed = matches!(opcode, LLVMSDiv | LLVMSRem);
        let divisor = b.select(self.mask, divisor, ty.int(1));
        let dividend = b.select(self.mask, dividend, ty.zero());
        let through_floats = || {
            let float = ty.with_element(self.module.float(if ty.bits() <= 16 { 32 } else { 64 }));
            let (there, back) =
                if signed { (LLVMSIToFP, LLVMFPToSI) } else { (LLVMUIToFP, LLVMFPToUI) };
            let quotient =
                b.binary(LLVMFDiv, b.cast(there, dividend, float), b.cast(there, divisor, float));
            let quotient = b.freeze(b.cast(back, quotient, ty));
            let is_quotient = matches!(opcode, LLVMUDiv | LLVMSDiv);
            vec![if is_quotient { quotient } else { b.sub(dividend, b.mul(quotient, divisor)) }]
        };
        if ty.bits() <= 52 {
            return through_floats()[0];
        }
        // Adding 2^52 converts either way, which no instruction of AVX2 does.
        let through_bits = || {
            let float = ty.with_element(self.module.float(64));
            let (bias, bias_bits) = (float.float(4503599627370496.0), ty.int(0x433 << 52));
            let [x, y] = [dividend, divisor]
                .map(|whole| b.binary(LLVMFSub, b.bitcast(b.or(whole, bias_bits), float), bias));
            let quotient = b.intrinsic("llvm.trunc", &[b.binary(LLVMFDiv, x, y)]);
            let result = match opcode {
                LLVMUDiv | LLVMSDiv => quotient,
                _ => b.binary(LLVMFSub, x, b.binary(LLVMFMul, quotient, y)),
            };
            vec![b.xor(b.bitcast(b.binary(LLVMFAdd, result, bias), ty), bias_bits)]
        };
        let fits = match ty.bits() {
            64 => self.all(b.below(b.or(dividend, divisor), ty.int(1 << 52))),
            _ => b.bool(false),
        };
        let one_by_one = || {
            let operands = [self.spill(dividend), self.spill(divisor)];
            self.each_lane(&[ty], |lane| {
                let [x, y] = operands.map(|slot| self.reload(slot, ty.member(0), lane));
                vec![b.binary(opcode, x, y)]
            })
        };
        b.usually(fits, through_bits, one_by_one)[0]
    }
}
