//! OpenCL's vector loads and stores, shuffles and selections.

use spirv::FPRoundingMode;
use spirv::OpenclStd100Op::{self as Std, *};

use super::alike;
use crate::Result;
use crate::emit::Value;
use crate::translate::{Site, Translator};
use crate::types::{F16, I64, POINTER, Type, VOID};

impl<'a> Translator<'a> {
    pub(super) fn move_vector(
        &mut self,
        op: Std,
        Site { mut at, ty, .. }: Site<'a>,
    ) -> Result<Value> {
        let is_load = matches!(op, vloadn | vload_half | vload_halfn | vloada_halfn);
        let data = if is_load { ty.undefined() } else { self.any(&mut at)? };
        let is_half = !matches!(op, vloadn | vstoren);
        require!(
            data.ty.is_standard() && (data.ty.is_float() || !is_half),
            "it cannot move {}",
            data.ty
        );
        let stored = if is_half { data.ty.with(F16) } else { data.ty };
        let lane_size = self.types.size(stored.element());
        let (size, align) = match op {
            vloada_halfn | vstorea_halfn | vstorea_halfn_r => {
                (self.types.size(stored), self.types.size(stored))
            }
            _ => (lane_size * u64::from(stored.lanes), lane_size),
        };
        let (offset, base) = (self.unsigned(&mut at, I64)?, self.exact(&mut at, POINTER)?);
        let address = self.b.element(base, size, offset, true);
        if is_load {
            let value = self.b.load(stored, address, align as u32);
            return Ok(self.b.resize(value, ty.element(), false));
        }
        let mode = match op {
            vstore_half_r | vstore_halfn_r | vstorea_halfn_r => {
                at.named(FPRoundingMode::from_u32)?
            }
            _ => FPRoundingMode::RTE,
        };
        let value = if is_half { self.b.round_float(data, stored, mode) } else { data };
        self.b.store(value, address, align as u32);
        Ok(VOID.undefined())
    }

    pub(super) fn pick(&mut self, op: Std, values: &[Value]) -> Result<Value> {
        let (mask, sources) = (values[values.len() - 1], &values[..values.len() - 1]);
        let b = &mut self.b;
        if op == bitselect {
            let [x, y, mask] =
                alike(values, Type::is_standard)?.map(|x| b.bitcast(x, x.ty.as_int()));
            let bits = b.select_bits(x, y, mask);
            return Ok(b.bitcast(bits, values[0].ty));
        }
        require!(mask.ty.is_int(), "its mask cannot be {}", mask.ty);
        if op == select {
            let [x, y] = alike(sources, Type::is_standard)?;
            require!(mask.ty.lanes == x.ty.lanes, "its mask cannot be {}", mask.ty);
            return Ok(b.choose(
                (mask, if x.ty.lanes == 1 { "ne" } else { "slt" }, mask.ty.zero()),
                y,
                x,
            ));
        }
        match op {
            shuffle => drop(alike::<1>(sources, Type::is_standard)?),
            _ => drop(alike::<2>(sources, Type::is_standard)?),
        }
        let lanes: Vec<_> = sources.iter().flat_map(|&source| b.lanes(source)).collect();
        let mask = b.with("and", mask, lanes.len().next_power_of_two() as i128 - 1);
        Ok(b.each_lane(&[mask], |b, index| b.choose_lane(&lanes, index[0])))
    }
}
