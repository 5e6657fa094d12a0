//! Branches, masks and phis. Masks and phis live in stack slots, which LLVM then promotes.

use std::collections::HashMap;

use super::{Wide, Widener};
use crate::inputs::Input;
use crate::ir::{Block, Opcode, Value};
use crate::shape::Shape;

/// A block this short runs with an empty mask rather than risk a mispredicted branch.
const SPECULATION_LIMIT: usize = 12;

/// Where each node's code and incoming state go.
struct Places {
    /// One for each node, and one for the function's end.
    blocks: Vec<Block>,
    /// The lanes that wait at each node.
    masks: Vec<Value>,
    phis: HashMap<Value, Wide>,
}

impl Widener<'_> {
    pub(super) fn emit_function(&mut self) {
        let shapes = self.shapes;
        let places = self.places();
        let (mut masks, mut occupied) = (Vec::new(), vec![true; places.blocks.len()]);
        self.b.store(self.mask, places.masks[0]);
        self.b.jump(places.blocks[0]);
        for (index, node) in shapes.flow.nodes.iter().enumerate() {
            self.b.move_to(places.blocks[index]);
            self.mask = node
                .same_lanes_as
                .map_or_else(|| self.b.read(places.masks[index]), |same| masks[same]);
            self.b.store(self.mask.ty().zero(), places.masks[index]);
            masks.push(self.mask);

            occupied[index] |= node.same_lanes_as.is_some_and(|same| occupied[same]);
            if !occupied[index] && !self.can_run_empty(index) {
                let (body, skipped) = (self.b.new_block(), shapes.waiting.next(index, &[]));
                self.b.branch(self.any(self.mask), body, places.blocks[skipped]);
                self.b.move_to(body);
                (occupied[index], occupied[skipped]) = (true, false);
            }
            if let Some(block) = node.block {
                for phi in block.phis() {
                    self.values
                        .insert(phi, map_parts(&places.phis[&phi], |slot| self.b.read(slot)));
                }
                block.body().for_each(|instruction| self.emit(instruction));
            }

            let diverges = node.block.is_some_and(|block| shapes.diverges(block));
            for targets in shapes.flow.outcomes(index, diverges) {
                let next = shapes.waiting.next(index, targets);
                if next > index {
                    occupied[next] &= occupied[index] && targets == [next];
                }
            }
            self.leave(index, diverges, &places);
        }
        self.b.move_to(places.blocks[shapes.flow.nodes.len()]);
        self.b.finish(None);
    }

    fn places(&self) -> Places {
        let (b, flow) = (&self.b, &self.shapes.flow);
        let empty_mask = |_| {
            let slot = b.variable(self.mask.ty());
            b.store(self.mask.ty().zero(), slot);
            slot
        };
        let slots = |phi: Value| {
            let shape = self.shapes.of(phi);
            let has_leaves = shape == Shape::Varying || shape.is_guarded();
            let leaves = if has_leaves { self.vector_types(phi.ty()) } else { Vec::new() };
            let slots = Wide {
                base: (shape != Shape::Varying).then(|| b.variable(phi.ty())),
                guard: shape.is_guarded().then(|| b.variable(self.module.int(1))),
                leaves: leaves.into_iter().map(|ty| b.variable(ty)).collect(),
            };
            (phi, slots)
        };
        Places {
            blocks: (0..=flow.nodes.len()).map(|_| b.new_block()).collect(),
            masks: flow.nodes.iter().map(empty_mask).collect(),
            phis: flow.blocks().flat_map(|(_, block)| block.phis()).map(slots).collect(),
        }
    }

    /// Whether a node is cheap, and harmless when no lane is active.
    fn can_run_empty(&self, index: usize) -> bool {
        use Opcode::*;
        let nodes = &self.shapes.flow.nodes;
        let Some(block) = nodes[index].block else { return false };
        let is_harmless = |instruction: Value| match instruction.opcode() {
            Some(LLVMLoad | LLVMStore | LLVMAtomicRMW | LLVMAtomicCmpXchg | LLVMFence) => false,
            Some(LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem | LLVMFDiv | LLVMFRem) => false,
            Some(LLVMCall) => {
                let is_intrinsic = instruction
                    .callee()
                    .is_some_and(|f| f.is_pure() && f.name().starts_with("llvm."));
                is_intrinsic && super::arithmetic::is_cheap_call(instruction)
                    || Input::of(instruction).is_some()
            }
            _ => instruction.ty().is_scalar() && instruction.operands().all(|o| o.ty().is_scalar()),
        };
        // A loop's header relies on never being entered empty.
        let enters_loop =
            nodes[index].successors.iter().any(|&next| nodes[next].depth > nodes[index].depth);
        let has_few_branches = nodes[index].successors.len() == 1 || self.shapes.diverges(block);
        has_few_branches
            && !enters_loop
            && block.body().nth(SPECULATION_LIMIT).is_none()
            && block.body().all(is_harmless)
    }

    fn leave(&self, index: usize, diverges: bool, places: &Places) {
        let (b, node) = (&self.b, &self.shapes.flow.nodes[index]);
        let go = |edges: &[(usize, Value)]| {
            edges.iter().for_each(|&(to, mask)| self.send(index, to, mask, places));
            let targets: Vec<usize> = edges.iter().map(|edge| edge.0).collect();
            b.jump(places.blocks[self.shapes.waiting.next(index, &targets)]);
        };
        match (node.block.and_then(Block::condition), node.successors.as_slice()) {
            (Some(condition), &[yes, no]) if diverges => {
                // An idle lane's condition may be poison.
                let taken = b.freeze(self.vector(condition));
                go(&[(yes, b.and(self.mask, taken)), (no, b.and(self.mask, b.not(taken)))]);
            }
            (Some(condition), &[yes, no]) => {
                let edges = [b.new_block(), b.new_block()];
                b.branch(self.base(condition), edges[0], edges[1]);
                for (edge, to) in edges.into_iter().zip([yes, no]) {
                    b.move_to(edge);
                    go(&[(to, self.mask)]);
                }
            }
            (_, &[to]) => go(&[(to, self.mask)]),
            _ if node.block.is_some_and(|block| block.terminator().is(Opcode::LLVMUnreachable)) => {
                b.unreachable()
            }
            _ => go(&[]),
        }
    }

    /// Sends lanes along an edge, with their values for the phis at its end.
    fn send(&self, from: usize, to: usize, mask: Value, places: &Places) {
        let (b, nodes) = (&self.b, &self.shapes.flow.nodes);
        let joins = self.shapes.waiting.joins(from, to);
        b.store(if joins { b.or(b.read(places.masks[to]), mask) } else { mask }, places.masks[to]);

        let Some(source) = nodes[from].block else { return };
        let destination = nodes[to].block.or_else(|| nodes[nodes[to].successors[0]].block);
        for phi in destination.into_iter().flat_map(Block::phis) {
            let (value, slots) = (phi.incoming_from(source), &places.phis[&phi]);
            slots.base.map(|slot| b.store(self.base(value), slot));
            slots.guard.map(|slot| b.store(self.guard(value), slot));
            if slots.leaves.is_empty() {
                continue;
            }
            for (leaf, &slot) in self.leaves(value).into_iter().zip(&slots.leaves) {
                b.store(if joins { b.select(mask, leaf, b.read(slot)) } else { leaf }, slot);
            }
        }
    }
}

fn map_parts(wide: &Wide, f: impl Fn(Value) -> Value) -> Wide {
    Wide {
        base: wide.base.map(&f),
        guard: wide.guard.map(&f),
        leaves: wide.leaves.iter().copied().map(&f).collect(),
    }
}
