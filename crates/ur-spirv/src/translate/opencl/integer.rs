//! OpenCL's integer functions.

use spirv::OpenclStd100Op::{self as Std, *};

use super::alike;
use crate::Result;
use crate::emit::{Builder, Value};
use crate::types::{BOOL, Type};

impl Builder {
    pub(super) fn integer_function(&mut self, op: Std, values: &[Value]) -> Result<Value> {
        let values = self.splat_scalars(values, values[0].ty.lanes);
        let signed = format!("{op:?}").starts_with("s_");
        let prefix = if signed { 's' } else { 'u' };
        let (min, max) = (format!("{prefix}min"), format!("{prefix}max"));
        Ok(match op {
            s_abs | u_abs | clz | ctz | popcount => {
                let [x] = alike(&values, Type::is_int)?;
                match op {
                    s_abs => self.intrinsic("abs", &[x, BOOL.zero()]),
                    clz => self.intrinsic("ctlz", &[x, BOOL.zero()]),
                    ctz => self.intrinsic("cttz", &[x, BOOL.zero()]),
                    popcount => self.intrinsic("ctpop", &[x]),
                    _ => x,
                }
            }
            s_clamp | u_clamp => {
                let [x, least, most] = alike(&values, Type::is_int)?;
                let raised = self.intrinsic(&max, &[x, least]);
                self.intrinsic(&min, &[raised, most])
            }
            s_mad_hi | u_mad_hi | s_mad24 | u_mad24 => {
                let [x, y, z] = alike(&values, Type::is_int)?;
                let product = match op {
                    s_mad24 | u_mad24 => self.binary("mul", x, y),
                    _ => self.multiply_high(x, y, signed),
                };
                self.binary("add", product, z)
            }
            s_mad_sat | u_mad_sat => {
                self.each_lane(&alike::<3>(&values, Type::is_int)?, |b, lane| {
                    let product = b.multiply_wide(lane[0], lane[1], signed);
                    let addend = b.resize(lane[2], product.ty, signed);
                    let sum = b.binary("add", product, addend);
                    b.saturate(sum, signed, lane[0].ty, signed)
                })
            }
            _ => {
                let [x, y] = alike(&values, Type::is_int)?;
                match op {
                    s_min | u_min => self.intrinsic(&min, &[x, y]),
                    s_max | u_max => self.intrinsic(&max, &[x, y]),
                    s_add_sat | u_add_sat => self.intrinsic(&format!("{prefix}add.sat"), &[x, y]),
                    s_sub_sat | u_sub_sat => self.intrinsic(&format!("{prefix}sub.sat"), &[x, y]),
                    s_mul_hi | u_mul_hi => self.multiply_high(x, y, signed),
                    s_mul24 | u_mul24 => self.binary("mul", x, y),
                    rotate => self.intrinsic("fshl", &[x, x, y]),
                    s_abs_diff | u_abs_diff => {
                        let (more, less) =
                            (self.intrinsic(&max, &[x, y]), self.intrinsic(&min, &[x, y]));
                        self.binary("sub", more, less)
                    }
                    s_hadd | u_hadd | s_rhadd | u_rhadd => {
                        let differing = self.binary("xor", x, y);
                        let half = self.with(if signed { "ashr" } else { "lshr" }, differing, 1);
                        let (common, join) = if matches!(op, s_hadd | u_hadd) {
                            ("and", "add")
                        } else {
                            ("or", "sub")
                        };
                        let common = self.binary(common, x, y);
                        self.binary(join, common, half)
                    }
                    s_upsample | u_upsample if x.ty.bits() < 64 => {
                        let bits = x.ty.bits();
                        let [high, low] =
                            [x, y].map(|half| self.resize(half, Type::int(2 * bits), false));
                        let high = self.with("shl", high, bits.into());
                        self.binary("or", high, low)
                    }
                    _ => return Err(invalid!("it cannot take {}", x.ty)),
                }
            }
        })
    }
}
