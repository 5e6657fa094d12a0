//! Collectives and shuffles, in terms of a few placeholders.

use spirv::Op::{self, *};
use spirv::{GroupOperation, Scope};

use super::{Site, Translator};
use crate::Result;
use crate::binary::Instruction;
use crate::emit::{TOGETHER, Value};
use crate::types::{BOOL, I32, I64, POINTER, Type};

/// Who takes part in a collective.
#[derive(Clone, Copy, PartialEq)]
pub enum Members {
    WorkGroup,
    SubGroup,
    /// Those of the sub-group that make the call.
    Active,
}

/// The operation of a reduction or scan, and whether it is for floats.
fn combination(op: Op) -> Option<(&'static str, bool)> {
    Some(match op {
        GroupIAdd | GroupNonUniformIAdd => ("add", false),
        GroupIMulKHR | GroupNonUniformIMul => ("mul", false),
        GroupSMin | GroupNonUniformSMin => ("smin", false),
        GroupSMax | GroupNonUniformSMax => ("smax", false),
        GroupUMin | GroupNonUniformUMin => ("umin", false),
        GroupUMax | GroupNonUniformUMax => ("umax", false),
        GroupBitwiseAndKHR
        | GroupLogicalAndKHR
        | GroupNonUniformBitwiseAnd
        | GroupNonUniformLogicalAnd => ("and", false),
        GroupBitwiseOrKHR
        | GroupLogicalOrKHR
        | GroupNonUniformBitwiseOr
        | GroupNonUniformLogicalOr => ("or", false),
        GroupBitwiseXorKHR
        | GroupLogicalXorKHR
        | GroupNonUniformBitwiseXor
        | GroupNonUniformLogicalXor => ("xor", false),
        GroupFAdd | GroupNonUniformFAdd => ("add", true),
        GroupFMulKHR | GroupNonUniformFMul => ("mul", true),
        GroupFMin | GroupNonUniformFMin => ("min", true),
        GroupFMax | GroupNonUniformFMax => ("max", true),
        _ => return None,
    })
}

fn is_non_uniform(op: Op) -> bool {
    (GroupNonUniformElect as u32..=GroupNonUniformLogicalXor as u32).contains(&(op as u32))
        || op == GroupNonUniformRotateKHR
}

fn is_intel_shuffle(op: Op) -> bool {
    (SubgroupShuffleINTEL as u32..=SubgroupShuffleXorINTEL as u32).contains(&(op as u32))
}

pub fn handles(op: Op) -> bool {
    combination(op).is_some()
        || is_non_uniform(op)
        || is_intel_shuffle(op)
        || matches!(op, GroupAll | GroupAny | GroupBroadcast)
}

fn can_move(ty: Type) -> bool {
    ty.is_standard() || ty.element() == BOOL || ty == POINTER
}

impl<'a> Translator<'a> {
    pub(super) fn group(&mut self, Site { mut at, ty, .. }: Site<'a>) -> Result<Value> {
        let at = &mut at;
        if is_intel_shuffle(at.op) {
            return self.shuffle_lanes(at, ty);
        }
        let scope = self.integer(at)?.known().and_then(|number| Scope::from_u32(number as u32));
        let members = match (scope, is_non_uniform(at.op)) {
            (Some(Scope::Workgroup), false) => Members::WorkGroup,
            (Some(Scope::Subgroup), false) => Members::SubGroup,
            (Some(Scope::Subgroup), true) => Members::Active,
            (Some(scope), _) => return Err(unsupported!("the scope {scope:?} is not supported")),
            (None, _) => return Err(invalid!("its scope is not a constant")),
        };
        if let Some((operation, is_float)) = combination(at.op) {
            let kind = at.named(GroupOperation::from_u32)?;
            let x = self.such(at, "a number", |ty| {
                can_move(ty) && ty.is_number() && ty.is_float() == is_float
            })?;
            return match kind {
                GroupOperation::Reduce => Ok(self.collective(members, "reduce", operation, x)),
                GroupOperation::InclusiveScan => {
                    Ok(self.collective(members, "inclusive", operation, x))
                }
                GroupOperation::ExclusiveScan => {
                    Ok(self.collective(members, "exclusive", operation, x))
                }
                GroupOperation::ClusteredReduce if members == Members::Active => {
                    self.clustered(at, operation, x)
                }
                _ => Err(unsupported!("the operation {kind:?} is not supported")),
            };
        }
        Ok(match at.op {
            GroupAll | GroupAny | GroupNonUniformAll | GroupNonUniformAny => {
                let x = self.exact(at, BOOL)?;
                self.vote(members, x, matches!(at.op, GroupAll | GroupNonUniformAll))
            }
            GroupBroadcast => {
                let x = self.such(at, "a number", can_move)?;
                let id = self.such(at, "a local id", |ty| ty.is_int() && ty.lanes <= 3)?;
                self.broadcast(members, x, id)
            }
            GroupNonUniformElect => {
                let (first, lane) = (self.first_active(), self.b.sub_group("lane"));
                self.b.compare("eq", first, lane)
            }
            GroupNonUniformBroadcastFirst | GroupNonUniformAllEqual => {
                let (x, lane) = (self.such(at, "a number", can_move)?, self.first_active());
                let first = self.read_lane(members, x, lane);
                if at.op == GroupNonUniformBroadcastFirst {
                    return Ok(first);
                }
                let same = self.b.compare(if x.ty.is_float() { "oeq" } else { "eq" }, x, first);
                let same = self.b.fold_lanes("and", same);
                self.vote(members, same, true)
            }
            GroupNonUniformBallot => {
                let x = self.exact(at, BOOL)?;
                let mask = self.ballot(members, x);
                self.ballot_vector(mask)
            }
            GroupNonUniformInverseBallot
            | GroupNonUniformBallotBitExtract
            | GroupNonUniformBallotBitCount
            | GroupNonUniformBallotFindLSB
            | GroupNonUniformBallotFindMSB => self.inspect_ballot(at)?,
            _ => self.shuffle_lanes(at, ty)?,
        })
    }

    fn placeholder(&mut self, members: Members, name: &str, values: &[Value]) -> Value {
        let ty = values[0].ty;
        if members == Members::WorkGroup {
            self.out.synchronises = true;
            return self.b.call(
                ty,
                &format!("ur.work_group.{name}.{}", ty.suffix()),
                values,
                TOGETHER,
            );
        }
        let values = [values, &[BOOL.constant((members == Members::SubGroup).into())]].concat();
        self.b.call(ty, &format!("ur.sub_group.{name}.{}", ty.suffix()), &values, TOGETHER)
    }

    /// Calls a placeholder on each lane of `x`, widening what placeholders do not take.
    fn each_member(
        &mut self,
        members: Members,
        name: &str,
        x: Value,
        index: Option<Value>,
    ) -> Value {
        let wide = match x.ty.element() {
            BOOL => self.b.resize(x, I32, true),
            POINTER => self.b.bitcast(x, I64),
            _ => x,
        };
        let mut lanes = self.b.lanes(wide);
        for lane in &mut lanes {
            let values: Vec<_> = [*lane].into_iter().chain(index).collect();
            *lane = self.placeholder(members, name, &values);
        }
        let result = self.b.vector(&lanes);
        match x.ty.element() {
            BOOL => self.b.resize(result, BOOL, false),
            _ => self.b.bitcast(result, x.ty),
        }
    }

    pub(super) fn collective(
        &mut self,
        members: Members,
        kind: &str,
        operation: &str,
        x: Value,
    ) -> Value {
        self.each_member(members, &format!("{kind}.{operation}"), x, None)
    }

    pub(super) fn read_lane(&mut self, members: Members, x: Value, lane: Value) -> Value {
        self.each_member(members, "shuffle", x, Some(lane))
    }

    fn broadcast(&mut self, members: Members, x: Value, id: Value) -> Value {
        let id = self.b.lanes(id);
        if members == Members::WorkGroup {
            let position = self.b.linear(&id, "local_size");
            return self.each_member(members, "broadcast", x, Some(position));
        }
        let lane = self.b.resize(id[0], I32, false);
        self.read_lane(members, x, lane)
    }

    fn ballot(&mut self, members: Members, x: Value) -> Value {
        let converged = BOOL.constant((members == Members::SubGroup).into());
        self.b.call(I64, "ur.sub_group.ballot", &[x, converged], TOGETHER)
    }

    fn vote(&mut self, members: Members, x: Value, all: bool) -> Value {
        if members == Members::WorkGroup {
            return self.collective(members, "reduce", if all { "and" } else { "or" }, x);
        }
        let deciding = self.b.with("xor", x, all.into());
        let mask = self.ballot(members, deciding);
        self.b.compare(if all { "eq" } else { "ne" }, mask, I64.zero())
    }

    fn first_active(&mut self) -> Value {
        let active = self.ballot(Members::Active, BOOL.constant(1));
        let lane = self.b.intrinsic("cttz", &[active, BOOL.zero()]);
        self.b.resize(lane, I32, false)
    }

    fn has_lane(&mut self, mask: Value, lane: Value) -> Value {
        let lane = self.b.resize(lane, I64, false);
        let lane = self.b.with("and", lane, 63);
        let shifted = self.b.binary("lshr", mask, lane);
        self.b.resize(shifted, BOOL, false)
    }

    fn inspect_ballot(&mut self, at: &mut Instruction) -> Result<Value> {
        let kind = match at.op {
            GroupNonUniformBallotBitCount => at.named(GroupOperation::from_u32)?,
            _ => GroupOperation::Reduce,
        };
        let words = self.exact(at, I32.times(4))?;
        let halves = self.b.bitcast(words, I64.times(2));
        let considered = match kind {
            GroupOperation::InclusiveScan => self.lanes_through(),
            GroupOperation::ExclusiveScan => self.lanes_below(),
            _ => self.all_lanes(),
        };
        let low = self.b.lane(halves, 0);
        let mask = self.b.binary("and", low, considered);
        let number = match at.op {
            GroupNonUniformBallotBitCount => self.b.intrinsic("ctpop", &[mask]),
            GroupNonUniformBallotFindLSB => self.b.intrinsic("cttz", &[mask, BOOL.zero()]),
            GroupNonUniformBallotFindMSB => {
                let zeros = self.b.intrinsic("ctlz", &[mask, BOOL.zero()]);
                self.b.binary("sub", I64.constant(63), zeros)
            }
            op => {
                let lane = match op {
                    GroupNonUniformInverseBallot => self.b.sub_group("lane"),
                    _ => self.integer(at)?,
                };
                return Ok(self.has_lane(mask, lane));
            }
        };
        Ok(self.b.resize(number, I32, false))
    }

    fn shuffle_lanes(&mut self, at: &mut Instruction, ty: Type) -> Result<Value> {
        require!(can_move(ty), "it cannot move {ty}");
        let x = self.exact(at, ty)?;
        let has_two = matches!(at.op, SubgroupShuffleDownINTEL | SubgroupShuffleUpINTEL);
        let second = has_two.then(|| self.exact(at, ty)).transpose()?;
        let (number, own) = (self.unsigned(at, I32)?, self.b.sub_group("lane"));
        let size = self.b.sub_group("max_size");
        let lane = match at.op {
            GroupNonUniformShuffleXor | SubgroupShuffleXorINTEL => {
                self.b.binary("xor", own, number)
            }
            GroupNonUniformShuffleUp | SubgroupShuffleUpINTEL => self.b.binary("sub", own, number),
            GroupNonUniformShuffleDown | SubgroupShuffleDownINTEL => {
                self.b.binary("add", own, number)
            }
            GroupNonUniformRotateKHR => {
                let cluster = if at.operands.is_empty() { size } else { self.unsigned(at, I32)? };
                let (moved, mask) =
                    (self.b.binary("add", own, number), self.b.with("sub", cluster, 1));
                self.b.select_bits(own, moved, mask)
            }
            _ => number,
        };
        let Some(second) = second else { return Ok(self.read_lane(Members::Active, x, lane)) };
        // The two values form one row of twice the sub-group's size.
        let last = self.b.with("sub", size, 1);
        let wrapped = self.b.binary("and", lane, last);
        let first = self.read_lane(Members::Active, x, wrapped);
        if second == x {
            return Ok(first);
        }
        let second = self.read_lane(Members::Active, second, wrapped);
        let (near, far) =
            if at.op == SubgroupShuffleUpINTEL { (second, first) } else { (first, second) };
        Ok(self.b.choose((lane, "ult", size), near, far))
    }

    /// Each work-item combines the active ones of its cluster, in order.
    fn clustered(&mut self, at: &mut Instruction, operation: &str, x: Value) -> Result<Value> {
        let size = self.integer(at)?.known().filter(|size| size.is_power_of_two());
        let size = size
            .ok_or_else(|| invalid!("its cluster size is not a constant power of two"))?
            .min(64) as i128;
        let (own, active) =
            (self.b.sub_group("lane"), self.ballot(Members::Active, BOOL.constant(1)));
        let first = self.b.with("and", own, -size);
        let (mut total, mut has_total) = (x, BOOL.zero());
        for offset in 0..size {
            let lane = self.b.with("or", first, offset);
            let (value, is_active) =
                (self.read_lane(Members::Active, x, lane), self.has_lane(active, lane));
            let combined = match (operation, x.ty.is_float()) {
                ("min" | "max", _) => self.b.intrinsic(&format!("{operation}num"), &[total, value]),
                ("smin" | "smax" | "umin" | "umax", _) => {
                    self.b.intrinsic(operation, &[total, value])
                }
                (_, true) => self.b.binary(&format!("f{operation}"), total, value),
                (_, false) => self.b.binary(operation, total, value),
            };
            let next = self.b.select(has_total, combined, value);
            total = self.b.select(is_active, next, total);
            has_total = self.b.binary("or", has_total, is_active);
        }
        Ok(total)
    }
}
