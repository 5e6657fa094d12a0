//! Building vectors, structs and arrays, and taking them apart.

use spirv::Op::{self, *};

use super::{Site, Translator};
use crate::Result;
use crate::emit::Value;
use crate::types::{Type, list};

pub fn handles(op: Op) -> bool {
    matches!(op, CompositeConstruct | CompositeExtract | CompositeInsert)
        || matches!(op, VectorExtractDynamic | VectorInsertDynamic | VectorShuffle)
}

impl<'a> Translator<'a> {
    pub(super) fn composite(&mut self, Site { mut at, ty, .. }: Site<'a>) -> Result<Value> {
        let is_vector = |ty: Type| ty.lanes > 1;
        Ok(match at.op {
            CompositeConstruct => {
                let mut parts = self.rest(at)?;
                if is_vector(ty) {
                    parts = parts.into_iter().flat_map(|part| self.b.lanes(part)).collect();
                }
                self.types.check_parts(ty, parts.iter().map(|part| part.ty))?;
                self.assemble(ty, &parts)
            }
            CompositeExtract => {
                let whole = self.any(&mut at)?;
                at.operands.iter().try_fold(whole, |whole, &index| self.extract(whole, index))?
            }
            CompositeInsert => {
                let (part, whole) = (self.any(&mut at)?, self.any(&mut at)?);
                self.insert(whole, at.operands, part)?
            }
            VectorExtractDynamic => {
                let (vector, index) =
                    (self.such(&mut at, "a vector", is_vector)?, self.integer(&mut at)?);
                let lanes = self.b.lanes(vector);
                self.b.choose_lane(&lanes, index)
            }
            VectorInsertDynamic => {
                let vector = self.such(&mut at, "a vector", is_vector)?;
                let (part, index) =
                    (self.exact(&mut at, vector.ty.element())?, self.integer(&mut at)?);
                let mut lanes = self.b.lanes(vector);
                for (number, lane) in lanes.iter_mut().enumerate() {
                    *lane = self.b.choose(
                        (index, "eq", index.ty.constant(number as i128)),
                        part,
                        *lane,
                    );
                }
                self.b.vector(&lanes)
            }
            _ => {
                let x = self.such(&mut at, "a vector", is_vector)?;
                let y = self.such(&mut at, "a like vector", |ty| ty.scalar == x.ty.scalar)?;
                self.shuffle(x, y, at.operands, ty)?
            }
        })
    }

    /// The parts must fit the type.
    pub(super) fn assemble(&mut self, ty: Type, parts: &[Value]) -> Value {
        if ty.lanes > 1 {
            return self.b.vector(parts);
        }
        parts.iter().enumerate().fold(ty.undefined(), |whole, (index, part)| {
            emit!(self.b, ty, "insertvalue {whole:#}, {part:#}, {index}")
        })
    }

    pub(super) fn extract(&mut self, whole: Value, index: u32) -> Result<Value> {
        let (ty, _) = self.types.member(whole.ty, index.into())?;
        Ok(match whole.ty.lanes {
            1 => emit!(self.b, ty, "extractvalue {whole:#}, {index}"),
            _ => self.b.lane(whole, index as u8),
        })
    }

    fn insert(&mut self, whole: Value, path: &[u32], part: Value) -> Result<Value> {
        let [index, rest @ ..] = path else {
            require!(part.ty == whole.ty, "the part is {}, not {}", part.ty, whole.ty);
            return Ok(part);
        };
        let inner = match rest {
            [] => self.types.member(whole.ty, (*index).into())?.0.undefined(),
            _ => self.extract(whole, *index)?,
        };
        let inner = self.insert(inner, rest, part)?;
        Ok(match whole.ty.lanes {
            1 => emit!(self.b, whole.ty, "insertvalue {whole:#}, {inner:#}, {index}"),
            _ => emit!(self.b, whole.ty, "insertelement {whole:#}, {inner:#}, i32 {index}"),
        })
    }

    fn shuffle(&mut self, x: Value, y: Value, picks: &[u32], ty: Type) -> Result<Value> {
        require!(picks.len() == ty.lanes.into(), "it picks the wrong number of lanes");
        let (first, both) = (u32::from(x.ty.lanes), u32::from(x.ty.lanes + y.ty.lanes));
        require!(
            picks.iter().all(|&pick| pick < both || pick == u32::MAX),
            "a lane is out of range"
        );
        if x.ty == y.ty && ty.lanes > 1 {
            let mask = list(
                picks.iter().map(|&pick| format!("i32 {}", if pick < both { pick } else { 0 })),
            );
            let (lanes, result) = (ty.lanes, x.ty.times(ty.lanes));
            return Ok(emit!(
                self.b,
                result,
                "shufflevector {x:#}, {y:#}, <{lanes} x i32> <{mask}>"
            ));
        }
        let lane = |&pick: &u32| match pick {
            _ if pick < first => self.b.lane(x, pick as u8),
            _ if pick < both => self.b.lane(y, (pick - first) as u8),
            _ => x.ty.element().undefined(),
        };
        let lanes: Vec<_> = picks.iter().map(lane).collect();
        Ok(self.b.vector(&lanes))
    }
}
