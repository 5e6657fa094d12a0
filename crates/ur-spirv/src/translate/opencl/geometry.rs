//! OpenCL's geometric functions.

use spirv::OpenclStd100Op::{self as Std, *};

use super::alike;
use crate::Result;
use crate::emit::{Builder, Value};
use crate::translate::arithmetic::INFINITE;
use crate::types::{F32, Type};

impl Builder {
    pub(super) fn geometry(&mut self, op: Std, values: &[Value]) -> Result<Value> {
        let element = values[0].ty.element();
        require!(values.iter().all(|x| x.ty.is_float()), "it takes floats");
        let wide = if element.bits() == 16 { F32 } else { element };
        let values: Vec<_> = values.iter().map(|&x| self.resize(x, wide, false)).collect();
        let x = match op {
            cross | distance | fast_distance => {
                let [x, y] = alike(&values, Type::is_float)?;
                if op == cross { self.cross(x, y)? } else { self.binary("fsub", x, y) }
            }
            _ => alike::<1>(&values, Type::is_float)?[0],
        };
        let result = match op {
            cross => x,
            fast_length | fast_distance => self.norm(x),
            fast_normalize => self.direction(x),
            normalize => {
                // Infinite lanes alone count, as ones.
                let is_infinite = self.is_class(x, INFINITE);
                let (has_infinity, one) =
                    (self.fold_lanes("or", is_infinite), self.real(x.ty, 1.0));
                let (unit, zero) = (self.intrinsic("copysign", &[one, x]), self.by("fmul", x, 0.0));
                let limit = self.select(is_infinite, unit, zero);
                let x = self.select(has_infinity, limit, x);
                let (scaled, _) = self.rescale(x);
                self.direction(scaled)
            }
            _ => {
                let (scaled, scale) = self.rescale(x);
                let norm = self.norm(scaled);
                self.binary("fdiv", norm, scale)
            }
        };
        Ok(self.resize(result, element, false))
    }

    fn sum_of_squares(&mut self, x: Value) -> Value {
        let squares = self.binary("fmul contract", x, x);
        self.fold_lanes("fadd contract", squares)
    }

    fn norm(&mut self, x: Value) -> Value {
        let sum = self.sum_of_squares(x);
        self.intrinsic("sqrt", &[sum])
    }

    fn direction(&mut self, x: Value) -> Value {
        let sum = self.sum_of_squares(x);
        let factor = self.maths("rsqrt", &[sum]);
        let factor = self.splat(factor, x.ty.lanes);
        let scaled = self.binary("fmul", x, factor);
        self.choose((sum, "oeq", sum.ty.zero()), x, scaled)
    }

    /// Multiplies by a power of two such that the squares neither overflow nor underflow.
    fn rescale(&mut self, x: Value) -> (Value, Value) {
        let (tiny, up, down) = if x.ty.bits() == 32 { (-100, 86, -68) } else { (-960, 563, -516) };
        let sum = self.sum_of_squares(x);
        let powers = [2_f64.powi(tiny), 2_f64.powi(up), 2_f64.powi(down), 1.0, f64::INFINITY];
        let [tiny, up, down, one, infinity] = powers.map(|value| self.real(sum.ty, value));
        let scale = self.choose((sum, "olt", tiny), up, one);
        let scale = self.choose((sum, "oeq", infinity), down, scale);
        let factor = self.splat(scale, x.ty.lanes);
        (self.binary("fmul", x, factor), scale)
    }

    fn cross(&mut self, x: Value, y: Value) -> Result<Value> {
        require!(matches!(x.ty.lanes, 3 | 4), "it cannot take {}", x.ty);
        let (x, y, zero) = (self.lanes(x), self.lanes(y), x.ty.element().zero());
        let lane = |index: usize| {
            let (i, j) = ((index + 1) % 3, (index + 2) % 3);
            let products = (self.binary("fmul", x[i], y[j]), self.binary("fmul", x[j], y[i]));
            self.binary("fsub", products.0, products.1)
        };
        let lanes: Vec<_> = (0..3).map(lane).chain([zero]).take(x.len()).collect();
        Ok(self.vector(&lanes))
    }
}
