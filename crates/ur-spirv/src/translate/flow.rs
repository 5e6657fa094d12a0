//! A function's blocks, the edges between them, and dominance.

use std::collections::HashMap;

use spirv::Op;

use crate::binary::{self, Id, Instruction};
use crate::error::Within;
use crate::module::Function;
use crate::unit::Unit;
use crate::{Result, limits};

#[derive(Default)]
pub struct Block<'a> {
    pub label: Id,
    pub instructions: Vec<Instruction<'a>>,
    /// One for each edge, in the order of the branch's operands.
    pub successors: Vec<usize>,
    /// One for each edge from a block that can run.
    pub predecessors: Vec<usize>,
    /// Its place in a walk of the dominator tree, up to that of its last descendant.
    span: std::ops::Range<usize>,
}

pub struct Flow<'a> {
    pub blocks: Vec<Block<'a>>,
    /// The blocks that can run, each after those that dominate it.
    pub order: Vec<usize>,
}

pub fn ends_block(op: Op) -> bool {
    use Op::*;
    matches!(op, Branch | BranchConditional | Switch | Return | ReturnValue | Unreachable)
}

impl<'a> Flow<'a> {
    pub fn new(unit: &Unit<'a>, function: &Function) -> Result<Self> {
        let (mut blocks, mut labels) = (Vec::<Block>::new(), HashMap::new());
        let mut is_open = false;
        for instruction in
            binary::instructions(&unit.module.words[..function.body.end], function.body.start)
        {
            let mut at = instruction?;
            match (at.op, blocks.last_mut()) {
                (Op::Label, _) => {
                    require!(!is_open, "{at}: the block before it has no branch or return");
                    let label = at.word().within(at)?;
                    let is_new = labels.insert(label, blocks.len()).is_none();
                    require!(is_new, "{at}: %{label} is defined twice");
                    limits::BLOCKS.check(blocks.len() as u64 + 1).within(at)?;
                    blocks.push(Block { label, ..Block::default() });
                    is_open = true;
                }
                (op, Some(block)) if is_open => {
                    block.instructions.push(at);
                    is_open = !ends_block(op);
                }
                (Op::Line | Op::NoLine | Op::Nop | Op::ExtInst, _) => {}
                _ => return Err(invalid!("{at}: it lies outside any block")),
            }
        }
        require!(!is_open, "OpFunctionEnd: the last block has no branch or return");
        let widths = selector_words(&blocks, function, unit);
        for block in &mut blocks {
            let at = block.instructions[block.instructions.len() - 1];
            let find = |label| match labels.get(&label) {
                Some(0) => Err(invalid!("{at}: it branches to the first block")),
                found => found.copied().ok_or_else(|| invalid!("{at}: %{label} is not a label")),
            };
            block.successors = targets(at, &widths).into_iter().map(find).collect::<Result<_>>()?;
        }
        let mut flow = Self { blocks, order: Vec::new() };
        flow.sort();
        flow.find_dominators().within("OpFunction")?;
        Ok(flow)
    }

    pub fn dominates(&self, first: usize, second: usize) -> bool {
        self.blocks[first].span.contains(&self.blocks[second].span.start)
    }

    /// Finds the reverse post-order, and the predecessors.
    fn sort(&mut self) {
        let mut seen = vec![false; self.blocks.len()];
        let mut path = vec![(0, 0)];
        while let Some((block, next)) = path.pop() {
            let Some(&successor) = self.blocks[block].successors.get(next) else {
                self.order.push(block);
                continue;
            };
            path.push((block, next + 1));
            self.blocks[successor].predecessors.push(block);
            if !std::mem::replace(&mut seen[successor], true) {
                path.push((successor, 0));
            }
        }
        self.order.reverse();
    }

    /// Cooper, Harvey and Kennedy's iteration, on positions in `order`.
    fn find_dominators(&mut self) -> Result<()> {
        const UNKNOWN: usize = usize::MAX;
        let mut position = vec![UNKNOWN; self.blocks.len()];
        self.order.iter().enumerate().for_each(|(index, &block)| position[block] = index);
        let mut parent = vec![UNKNOWN; self.order.len()];
        parent[0] = 0;
        let (mut changed, mut steps) = (true, 0);
        while std::mem::take(&mut changed) {
            for (index, &block) in self.order.iter().enumerate().skip(1) {
                let mut common = UNKNOWN;
                for &source in &self.blocks[block].predecessors {
                    let mut other = position[source];
                    if parent[other] != UNKNOWN {
                        while common != UNKNOWN && common != other {
                            (common, other) = (parent[common.max(other)], common.min(other));
                            steps += 1;
                        }
                        common = other;
                    }
                    steps = limits::DOMINANCE_STEPS.check(steps + 1)?;
                }
                changed |= std::mem::replace(&mut parent[index], common) != common;
            }
        }
        let mut sizes = vec![1; parent.len()];
        (1..parent.len()).rev().for_each(|index| sizes[parent[index]] += sizes[index]);
        let mut free = vec![0; parent.len()];
        for (index, &block) in self.order.iter().enumerate() {
            let start = free[parent[index]];
            free[parent[index]] += sizes[index];
            free[index] = start + 1;
            self.blocks[block].span = start..start + sizes[index];
        }
        Ok(())
    }
}

/// How many words each literal of a switch takes, by the id of its selector.
///
/// Only the selector's type tells, and edges are needed before any instruction is translated.
fn selector_words(blocks: &[Block], function: &Function, unit: &Unit) -> HashMap<Id, usize> {
    let all = || blocks.iter().flat_map(|block| &block.instructions);
    let selectors = all().filter(|at| at.op == Op::Switch).filter_map(|at| at.operands.first());
    let mut widths: HashMap<Id, usize> = selectors.map(|&selector| (selector, 1)).collect();
    if widths.is_empty() {
        return widths;
    }
    // An instruction whose first operand is a type defines its second.
    let mut types: HashMap<Id, Id> = function.parameters.iter().copied().collect();
    let definitions = all().filter_map(|at| at.operands.first_chunk());
    types.extend(
        definitions
            .filter(|[ty, id]| widths.contains_key(id) && unit.ty(*ty).is_ok())
            .map(|&[ty, id]| (id, ty)),
    );
    for (&selector, width) in &mut widths {
        let ty = types.get(&selector).copied().or(unit.constant_type(selector).ok());
        let bits = ty.and_then(|ty| unit.ty(ty).ok()).map_or(32, |ty| ty.bits());
        *width = usize::from(bits).div_ceil(32).max(1);
    }
    widths
}

fn targets(at: Instruction, widths: &HashMap<Id, usize>) -> Vec<Id> {
    match (at.op, at.operands) {
        (Op::Branch, &[target, ..]) => vec![target],
        (Op::BranchConditional, &[_, yes, no, ..]) => vec![yes, no],
        (Op::Switch, [selector, rest @ ..]) => {
            rest.iter().step_by(widths[selector] + 1).copied().collect()
        }
        _ => Vec::new(),
    }
}
