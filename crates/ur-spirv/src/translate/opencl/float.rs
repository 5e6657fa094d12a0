//! OpenCL's maths and common functions. Exact ones are written out here; the rest are
//! placeholders.

use std::f64::consts::PI;

use spirv::OpenclStd100Op::{self as Std, *};

use super::alike;
use crate::Result;
use crate::emit::{Builder, PURE, Value, arguments};
use crate::translate::arithmetic::{INFINITE, float_flags};
use crate::translate::{Site, Translator};
use crate::types::{F16, F32, I32, POINTER, Type};

/// The intrinsic that does just what an instruction does, and how many operands it takes.
fn intrinsic(op: Std) -> Option<(&'static str, usize)> {
    Some(match op {
        ceil => ("ceil", 1),
        floor => ("floor", 1),
        trunc => ("trunc", 1),
        rint => ("roundeven", 1),
        fabs => ("fabs", 1),
        sqrt => ("sqrt", 1),
        copysign => ("copysign", 2),
        fmin | fmin_common => ("minnum", 2),
        fmax | fmax_common => ("maxnum", 2),
        fma => ("fma", 3),
        mad => ("fmuladd", 3),
        _ => return None,
    })
}

impl<'a> Translator<'a> {
    pub(super) fn float_function(
        &mut self,
        op: Std,
        site: Site<'a>,
        values: &[Value],
    ) -> Result<Value> {
        let (ty, b) = (site.ty, &mut self.b);
        if op == nan {
            require!(ty.is_float(), "its result must be a float");
            return Ok(b.real(ty, f64::NAN));
        }
        let (values, address) = match values {
            [rest @ .., last] if last.ty == POINTER => (rest, Some(*last)),
            _ => (values, None),
        };
        let values = b.splat_scalars(values, ty.lanes);
        let Some(address) = address else {
            return b.float_result(op, &values, &float_flags(site.decorations));
        };
        let (result, second) = b.float_results(op, &values)?;
        b.store(second, address, (second.ty.bits() / 8).into());
        Ok(result)
    }
}

impl Builder {
    /// Calls a maths placeholder whose result is like its first operand.
    pub fn maths(&mut self, name: &str, values: &[Value]) -> Value {
        self.maths_giving(values[0].ty.element(), name, values)
    }

    fn maths_giving(&mut self, result: Type, name: &str, values: &[Value]) -> Value {
        let widened = |ty: Type| if ty == F16 { F32 } else { ty };
        self.each_lane(values, |b, lanes| {
            let lanes: Vec<_> = lanes.iter().map(|&x| b.resize(x, widened(x.ty), false)).collect();
            let value = b.call(
                widened(result),
                &format!("ur.{name}.{}", lanes[0].ty.suffix()),
                &lanes,
                PURE,
            );
            b.resize(value, result, false)
        })
    }

    fn flagged(&mut self, name: &str, values: &[Value], flags: &str) -> Value {
        let ty = values[0].ty;
        let name = format!("llvm.{name}.{}", ty.suffix());
        self.declare(ty, &name, values, "");
        emit!(self, ty, "call {flags}{ty} @{name}({})", arguments(values))
    }

    pub(super) fn by(&mut self, operation: &str, x: Value, y: f64) -> Value {
        let y = self.real(x.ty, y);
        self.binary(operation, x, y)
    }

    fn float_result(&mut self, op: Std, values: &[Value], flags: &str) -> Result<Value> {
        let float = Type::is_float;
        if let Some((name, count)) = intrinsic(op) {
            require!(values.len() == count, "it takes {count} operands");
            values.iter().try_for_each(|&x| alike::<2>(&[values[0], x], float).map(drop))?;
            return Ok(self.flagged(
                name,
                values,
                if matches!(op, sqrt | mad) { flags } else { "" },
            ));
        }
        let name = format!("{op:?}").replace("half_", "native_");
        Ok(match op {
            ldexp | pown | rootn => {
                let [x, n] = values else { return Err(invalid!("it takes 2 operands")) };
                require!(
                    float(x.ty) && n.ty == x.ty.with(I32),
                    "it cannot take {} and {}",
                    x.ty,
                    n.ty
                );
                self.maths(&name, values)
            }
            fclamp | mix | smoothstep => self.three_floats(op, alike(values, float)?),
            fdim | maxmag | minmag | nextafter | step | half_divide | native_divide => {
                self.two_floats(op, alike(values, float)?)
            }
            atan2 | atan2pi | fmod | hypot | pow | powr | remainder | native_powr => {
                self.maths(&name, &alike::<2>(values, float)?)
            }
            half_powr => self.maths("powr", &alike::<2>(values, float)?),
            fract | frexp | lgamma_r | modf | remquo | sincos => {
                return Err(invalid!("it takes a pointer last"));
            }
            _ => {
                let [x] = alike(values, float)?;
                let one = self.real(x.ty, 1.0);
                match op {
                    degrees | radians => {
                        let wide = self.resize(
                            x,
                            if x.ty.bits() == 16 { F32 } else { x.ty.element() },
                            false,
                        );
                        let scaled = self.by(
                            "fmul",
                            wide,
                            if op == degrees { 180.0 / PI } else { PI / 180.0 },
                        );
                        self.resize(scaled, x.ty.element(), false)
                    }
                    ilogb => self.maths_giving(I32, &name, &[x]),
                    half_sqrt | native_sqrt => self.flagged("sqrt", &[x], "afn "),
                    half_recip | native_recip => self.binary("fdiv afn arcp", one, x),
                    // Unlike `native_`, these keep their accuracy over a wide range.
                    half_sin | half_cos | half_tan | half_log | half_log2 | half_log10 => {
                        self.maths(&name["native_".len()..], &[x])
                    }
                    round => {
                        let whole = self.intrinsic("trunc", &[x]);
                        let (rest, step_out) =
                            (self.binary("fsub", x, whole), self.intrinsic("copysign", &[one, x]));
                        let (rest, half) = (self.intrinsic("fabs", &[rest]), self.real(x.ty, 0.5));
                        let next = self.binary("fadd", whole, step_out);
                        self.choose((rest, "oge", half), next, whole)
                    }
                    sign => {
                        let unit = self.intrinsic("copysign", &[one, x]);
                        let zero = self.choose((x, "uno", x), x.ty.zero(), x);
                        self.choose((x, "one", x.ty.zero()), unit, zero)
                    }
                    _ => self.maths(&name, &[x]),
                }
            }
        })
    }

    fn two_floats(&mut self, op: Std, [x, y]: [Value; 2]) -> Value {
        match op {
            fdim => {
                let difference = self.binary("fsub", x, y);
                self.choose((x, "ole", y), x.ty.zero(), difference)
            }
            maxmag | minmag => {
                let (wins, tie) = if op == maxmag { ("ogt", "maxnum") } else { ("olt", "minnum") };
                let [size_x, size_y] = [x, y].map(|value| self.intrinsic("fabs", &[value]));
                let tie = self.intrinsic(tie, &[x, y]);
                let other = self.choose((size_y, wins, size_x), y, tie);
                self.choose((size_x, wins, size_y), x, other)
            }
            nextafter => {
                let [bits, target] = [x, y].map(|value| self.bitcast(value, x.ty.as_int()));
                let (is_rising, is_negative) = (self.compare("olt", x, y), self.is_negative(x));
                let outwards = self.binary("xor", is_rising, is_negative);
                let change = self.select(outwards, bits.ty.constant(1), bits.ty.constant(-1));
                let sign_bit = self.with("and", target, 1 << (x.ty.bits() - 1));
                let (least, moved) =
                    (self.with("or", sign_bit, 1), self.binary("add", bits, change));
                let moved = self.choose((x, "oeq", x.ty.zero()), least, moved);
                let (moved, sum) = (self.bitcast(moved, x.ty), self.binary("fadd", x, y));
                let result = self.choose((x, "oeq", y), y, moved);
                self.choose((x, "uno", y), sum, result)
            }
            step => {
                let one = self.real(x.ty, 1.0);
                self.choose((y, "olt", x), x.ty.zero(), one)
            }
            _ => self.binary("fdiv afn arcp", x, y),
        }
    }

    fn three_floats(&mut self, op: Std, [x, y, z]: [Value; 3]) -> Value {
        match op {
            fclamp => {
                let raised = self.intrinsic("maxnum", &[x, y]);
                self.intrinsic("minnum", &[raised, z])
            }
            mix => {
                let span = self.binary("fsub", y, x);
                self.intrinsic("fmuladd", &[span, z, x])
            }
            _ => {
                let (part, span) = (self.binary("fsub", z, x), self.binary("fsub", y, x));
                let [one, two, three] = [1.0, -2.0, 3.0].map(|value| self.real(x.ty, value));
                let ratio = self.binary("fdiv", part, span);
                let t = self.three_floats(fclamp, [ratio, x.ty.zero(), one]);
                let (square, rest) =
                    (self.binary("fmul", t, t), self.intrinsic("fmuladd", &[two, t, three]));
                self.binary("fmul", square, rest)
            }
        }
    }

    /// The result, and what is stored through the last operand.
    fn float_results(&mut self, op: Std, values: &[Value]) -> Result<(Value, Value)> {
        if op == remquo {
            let values = alike::<2>(values, Type::is_float)?;
            return Ok((
                self.maths("remainder", &values),
                self.maths_giving(I32, "remquo_quotient", &values),
            ));
        }
        let [x] = alike(values, Type::is_float)?;
        let is_infinite = self.is_class(x, INFINITE);
        let signed_zero = self.intrinsic("copysign", &[x.ty.zero(), x]);
        Ok(match op {
            sincos => (self.maths("sin", &[x]), self.maths("cos", &[x])),
            lgamma_r => (self.maths("lgamma", &[x]), self.maths_giving(I32, "lgamma_sign", &[x])),
            modf => {
                let whole = self.intrinsic("trunc", &[x]);
                let rest = self.binary("fsub", x, whole);
                let rest = self.intrinsic("copysign", &[rest, x]);
                (self.select(is_infinite, signed_zero, rest), whole)
            }
            fract => {
                let whole = self.intrinsic("floor", &[x]);
                let (rest, one) = (self.binary("fsub", x, whole), self.real(x.ty, 1.0));
                let below_one = self.two_floats(nextafter, [one, x.ty.zero()]);
                let rest = self.choose((rest, "oge", one), below_one, rest);
                let rest = self.choose((x, "oeq", x.ty.zero()), x, rest);
                (self.select(is_infinite, signed_zero, rest), whole)
            }
            frexp => {
                let is_ordinary = self.is_class(x, 0x198);
                let below = self.maths_giving(I32, "ilogb", &[x]);
                let exponent = self.with("add", below, 1);
                let exponent = self.select(is_ordinary, exponent, exponent.ty.zero());
                let scale = self.binary("sub", exponent.ty.zero(), exponent);
                (self.maths("ldexp", &[x, scale]), exponent)
            }
            _ => return Err(invalid!("it takes no pointer")),
        })
    }
}
