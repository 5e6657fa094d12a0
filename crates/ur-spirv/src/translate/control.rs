//! Branches, returns and phis.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use spirv::Op;

use super::{Site, Translator};
use crate::Result;
use crate::binary::Instruction;
use crate::emit::Value;
use crate::types::{BOOL, VOID, list};

/// A phi whose operands may not exist yet.
pub struct Phi<'a> {
    pub at: Instruction<'a>,
    pub block: usize,
    value: Value,
}

impl<'a> Translator<'a> {
    pub(super) fn end_block(&mut self, mut at: Instruction) -> Result<()> {
        let text = match (at.op, &self.flow.blocks[self.block].successors[..]) {
            (Op::Branch, [target]) => format!("br label %b{target}"),
            (Op::BranchConditional, [yes, no]) => {
                format!("br {:#}, label %b{yes}, label %b{no}", self.exact(&mut at, BOOL)?)
            }
            (Op::Switch, [default, targets @ ..]) => {
                let (selector, _) = (self.integer(&mut at)?, at.word()?);
                let (mut text, mut seen) =
                    (format!("switch {selector:#}, label %b{default} ["), HashSet::new());
                for target in targets {
                    let (case, _) = (at.literal(selector.ty.bits())?, at.word()?);
                    require!(seen.insert(case), "the case {case} is there twice");
                    _ = write!(text, " {} {case}, label %b{target}", selector.ty);
                }
                require!(at.operands.is_empty(), "a case has no label");
                text + " ]"
            }
            (Op::Return, _) => {
                require!(self.result == VOID, "the function must return {}", self.result);
                "ret void".into()
            }
            (Op::ReturnValue, _) => format!("ret {:#}", self.exact(&mut at, self.result)?),
            (Op::Unreachable, _) => "unreachable".into(),
            _ => return Err(invalid!("an operand is missing")),
        };
        emit!(self.b, VOID, "{text}");
        Ok(())
    }

    pub(super) fn assume(&mut self, mut at: Instruction) -> Result<()> {
        let condition = self.exact(&mut at, BOOL)?;
        self.b.call(VOID, "llvm.assume", &[condition], "");
        Ok(())
    }

    pub(super) fn phi(&mut self, site: Site<'a>) -> Result<Value> {
        require!(self.block != 0 && site.ty != VOID, "there is nothing to choose from");
        let value = self.b.register(site.ty);
        self.b.instructions += self.flow.blocks[self.block].predecessors.len() as u64;
        self.phis.push(Phi { at: site.at, block: self.block, value });
        Ok(value)
    }

    pub(super) fn finish_phi(&mut self, phi: &Phi) -> Result<String> {
        let pairs = phi.at.operands.as_chunks().0.iter();
        let incoming: HashMap<_, _> = pairs.map(|&[value, label]| (label, value)).collect();
        let blocks = &self.flow.blocks;
        let choices = blocks[phi.block].predecessors.iter().map(|&source| {
            let label = blocks[source].label;
            let id =
                incoming.get(&label).ok_or_else(|| invalid!("it has no value for %{label}"))?;
            self.block = source;
            let value = self.value(*id)?;
            require!(value.ty == phi.value.ty, "%{id} is {}, not {}", value.ty, phi.value.ty);
            Ok(format!("[{value}, %b{source}]"))
        });
        let choices = list(choices.collect::<Result<Vec<_>>>()?);
        Ok(format!(" {} = phi {} {choices}\n", phi.value, phi.value.ty))
    }
}
