//! Branches, masks and phis. Masks and phis live in stack slots, which LLVM then promotes.
//!
//! Where all lanes are likely to arrive at a node together, the nodes that it dominates get a
//! second copy that needs no mask.

use std::collections::HashMap;

use super::{Wide, Widener};
use crate::collective::GROUP_BARRIER;
use crate::flow::Waiting;
use crate::inputs::Input;
use crate::ir::{Block, Opcode, Value};
use crate::shape::Shape;

/// A block this short runs with an empty mask rather than risk a mispredicted branch.
const SPECULATION_LIMIT: usize = 12;

/// What comes in to each node, and to the function's end.
struct Places {
    /// The lanes that wait there.
    masks: Vec<Value>,
    /// True only if that is every lane, which a scalar test has shown.
    are_full: Vec<Value>,
    phis: HashMap<Value, Wide>,
}

/// One copy of the nodes that a node dominates.
struct Version<'a> {
    places: &'a Places,
    root: usize,
    waiting: &'a Waiting,
    /// For every node, where this copy's jumps to it go.
    blocks: Vec<Block>,
    /// The lanes at the root, which are also those at any node where none wait.
    whole: Value,
}

/// What is known of each node that has been reached.
struct Progress {
    masks: Vec<Value>,
    /// Some lane is sure to be there.
    occupied: Vec<bool>,
    /// How many more instructions may be copied.
    spare: usize,
}

impl Widener<'_> {
    pub(super) fn emit_function(&mut self, is_full: Value, spare: usize) {
        let (shapes, places) = (self.shapes, &self.places());
        let count = shapes.flow.nodes.len();
        let blocks: Vec<Block> = (0..=count).map(|_| self.b.new_block()).collect();
        self.b.store(self.mask, places.masks[0]);
        self.b.store(is_full, places.are_full[0]);
        self.b.jump(blocks[0]);
        self.b.move_to(blocks[0]);
        let version =
            Version { places, root: 0, waiting: &shapes.waiting, blocks, whole: self.mask };
        let mut progress =
            Progress { masks: vec![self.mask; count], occupied: vec![true; count + 1], spare };
        self.emit_version(&version, &mut progress);
        self.b.move_to(version.blocks[count]);
        self.b.finish(None);
    }

    /// Emits the root at the builder's position, and then what it dominates.
    fn emit_version(&mut self, version: &Version, progress: &mut Progress) {
        let (shapes, places) = (self.shapes, version.places);
        // Nodes before this have a copy for full masks already.
        let mut masked_until = 0;
        for index in version.root..shapes.flow.nodes[version.root].end {
            let node = &shapes.flow.nodes[index];
            if index != version.root {
                self.b.move_to(version.blocks[index]);
            }
            let waits = !version.waiting.0[index].is_empty();
            self.mask = match node.same_lanes_as {
                _ if !waits => version.whole,
                Some(same) => progress.masks[same],
                None => self.b.read(places.masks[index]),
            };
            let is_full = self.b.read(places.are_full[index]);
            self.b.store(self.mask.ty().zero(), places.masks[index]);
            self.b.store(self.b.bool(false), places.are_full[index]);

            progress.occupied[index] |=
                !waits || node.same_lanes_as.is_some_and(|same| progress.occupied[same]);
            let is_copied = index >= masked_until && self.deserves_copy(index, &mut progress.spare);
            let full = is_copied.then(|| self.b.new_block());
            if let Some(full) = full {
                self.leave_if(is_full, full);
            }
            if !progress.occupied[index] && (is_copied || !self.can_run_empty(index)) {
                let (body, skipped) = (self.b.new_block(), version.waiting.next(index, &[]));
                let test = self.b.branch(self.any(self.mask), body, version.blocks[skipped]);
                if node.is_rare {
                    self.b.expect(test, false);
                }
                self.b.move_to(body);
                (progress.occupied[index], progress.occupied[skipped]) = (true, false);
            }
            if let Some(full) = full {
                self.leave_if(self.all(self.mask), full);
                self.emit_full_copy(index, full, version, progress);
                masked_until = node.end;
            }
            progress.masks[index] = self.mask;
            self.is_known_full = if full.is_some() { self.b.bool(false) } else { is_full };
            self.emit_node(index, version, progress);
        }
    }

    fn leave_if(&self, condition: Value, to: Block) {
        let otherwise = self.b.new_block();
        self.b.branch(condition, to, otherwise);
        self.b.move_to(otherwise);
    }

    fn emit_full_copy(
        &mut self,
        root: usize,
        start: Block,
        outer: &Version,
        progress: &mut Progress,
    ) {
        let (shapes, mask, resume) = (self.shapes, self.mask, self.b.block());
        let inner = root + 1..shapes.flow.nodes[root].end;
        let mut blocks = outer.blocks.clone();
        blocks[inner.clone()].fill_with(|| self.b.new_block());
        let waiting = &shapes.flow.waiting(root, |block| shapes.diverges(block));
        self.b.move_to(start);
        let whole = mask.ty().int(1);
        self.emit_version(
            &Version { places: outer.places, root, waiting, blocks, whole },
            progress,
        );
        progress.occupied[inner].fill(true);
        self.b.move_to(resume);
        self.mask = mask;
    }

    fn deserves_copy(&self, root: usize, spare: &mut usize) -> bool {
        let nodes = &self.shapes.flow.nodes;
        if self.is_full() || nodes[root].is_rare || *spare == 0 {
            return false;
        }
        let (mut size, mut gains) = (0, false);
        for node in &nodes[root..nodes[root].end] {
            for instruction in node.block.into_iter().flat_map(Block::body) {
                size += 1;
                // Chunks must meet at one barrier, not at copies of it.
                if size > *spare || instruction.callee_name() == GROUP_BARRIER {
                    return false;
                }
                gains |= !node.is_rare && self.gains_from_full_mask(instruction);
            }
        }
        *spare -= if gains { size } else { 0 };
        gains
    }

    fn emit_node(&mut self, index: usize, version: &Version, progress: &mut Progress) {
        let (shapes, node) = (self.shapes, &self.shapes.flow.nodes[index]);
        if let Some(block) = node.block {
            for phi in block.phis() {
                let mut value = map_parts(&version.places.phis[&phi], |slot| self.b.read(slot));
                if let (Some(start), Some(base)) = (self.induction_start(phi), value.base) {
                    value.guard = Some(self.guard(start));
                    value.leaves = vec![self.advanced(start, self.vector(start), base)];
                }
                self.values.insert(phi, value);
            }
            block.body().for_each(|instruction| self.emit(instruction));
        }
        let diverges = node.block.is_some_and(|block| shapes.diverges(block));
        for targets in shapes.flow.outcomes(index, diverges) {
            let next = version.waiting.next(index, targets);
            if next > index {
                progress.occupied[next] &= progress.occupied[index] && targets == [next];
            }
        }
        self.leave(index, diverges, version);
    }

    fn places(&self) -> Places {
        let (b, flow) = (&self.b, &self.shapes.flow);
        // No lane reads a phi that it has not set, but a memory checker cannot always tell.
        let zeroed = |ty: crate::ir::Type| {
            let slot = b.variable(ty);
            b.store(ty.zero(), slot);
            slot
        };
        let slots = |phi: Value| {
            let shape = self.shapes.of(phi);
            let is_guarded = shape.is_guarded() && self.induction_start(phi).is_none();
            let has_leaves = shape == Shape::Varying || is_guarded;
            let leaves = if has_leaves { self.vector_types(phi.ty()) } else { Vec::new() };
            let slots = Wide {
                base: (shape != Shape::Varying).then(|| zeroed(phi.ty())),
                guard: is_guarded.then(|| zeroed(self.module.int(1))),
                leaves: leaves.into_iter().map(zeroed).collect(),
            };
            (phi, slots)
        };
        Places {
            masks: (0..=flow.nodes.len()).map(|_| zeroed(self.mask.ty())).collect(),
            are_full: (0..=flow.nodes.len()).map(|_| zeroed(self.module.int(1))).collect(),
            phis: flow.blocks().flat_map(|(_, block)| block.phis()).map(slots).collect(),
        }
    }

    /// Whether a node is harmless when no lane is active, and too cheap or likely to skip.
    fn can_run_empty(&self, index: usize) -> bool {
        use Opcode::*;
        let nodes = &self.shapes.flow.nodes;
        let node = &nodes[index];
        let Some(block) = node.block.filter(|_| !node.is_rare) else { return false };
        let is_harmless = |instruction: Value| match instruction.opcode() {
            Some(LLVMLoad | LLVMStore | LLVMAtomicRMW | LLVMAtomicCmpXchg | LLVMFence) => false,
            Some(LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem | LLVMFRem) => false,
            Some(LLVMFDiv) => node.is_usual,
            Some(LLVMCall) => {
                let is_cheap = node.is_usual || !instruction.callee_name().starts_with("llvm.sqrt");
                is_cheap && super::has_vector_form(instruction) && instruction.ty().is_scalar()
                    || Input::of(instruction).is_some()
            }
            _ => instruction.ty().is_scalar() && instruction.operands().all(|o| o.ty().is_scalar()),
        };
        // A loop's header relies on never being entered empty.
        let enters_loop = node
            .successors
            .iter()
            .any(|&next| nodes.get(next).is_some_and(|next| next.depth > node.depth));
        let has_few_branches = node.successors.len() == 1 || self.shapes.diverges(block);
        has_few_branches
            && !enters_loop
            && (node.is_usual || block.body().nth(SPECULATION_LIMIT).is_none())
            && block.body().all(is_harmless)
    }

    fn leave(&self, index: usize, diverges: bool, version: &Version) {
        let (b, node) = (&self.b, &self.shapes.flow.nodes[index]);
        let go = |edges: &[(usize, Value)]| {
            edges.iter().for_each(|&(to, mask)| self.send(index, to, mask, version));
            let targets: Vec<usize> = edges.iter().map(|edge| edge.0).collect();
            b.jump(version.blocks[version.waiting.next(index, &targets)]);
        };
        let go_if = |condition, to| {
            let (edge, otherwise) = (b.new_block(), b.new_block());
            let test = b.branch(condition, edge, otherwise);
            b.move_to(edge);
            go(&[(to, self.mask)]);
            b.move_to(otherwise);
            test
        };
        match (node.block.and_then(Block::condition), node.successors.as_slice()) {
            (Some(condition), &[yes, no]) if diverges => {
                for (outcome, to) in
                    [(true, yes), (false, no)].into_iter().filter(|_| self.is_full())
                {
                    if let Some(is_certain) = self.certainly(condition, outcome) {
                        go_if(b.freeze(is_certain), to);
                    }
                }
                // An idle lane's condition may be poison.
                let taken = b.freeze(self.vector(condition));
                go(&[(yes, b.and(self.mask, taken)), (no, b.and(self.mask, b.not(taken)))]);
            }
            (Some(condition), &[yes, no]) => {
                let test = go_if(self.base(condition), yes);
                if let Some(rare) = node.block.and_then(Block::rare_successor) {
                    b.expect(test, rare == 1);
                }
                go(&[(no, self.mask)]);
            }
            (_, &[to]) => go(&[(to, self.mask)]),
            _ => b.unreachable(),
        }
    }

    /// Sends lanes along an edge, with their values for the phis at its end.
    fn send(&self, from: usize, to: usize, mask: Value, version: &Version) {
        let (b, nodes, places) = (&self.b, &self.shapes.flow.nodes, version.places);
        let joins = version.waiting.joins(from, to);
        b.store(if joins { b.or(b.read(places.masks[to]), mask) } else { mask }, places.masks[to]);
        let inherited = if mask == self.mask { self.is_known_full } else { b.bool(false) };
        b.store(
            if mask == mask.ty().int(1) { b.bool(true) } else { inherited },
            places.are_full[to],
        );

        let (Some(source), Some(target)) = (nodes[from].block, nodes.get(to)) else { return };
        let destination = target.block.or_else(|| nodes[target.successors[0]].block);
        for phi in destination.into_iter().flat_map(Block::phis) {
            let (value, slots) = (phi.incoming_from(source), &places.phis[&phi]);
            slots.base.map(|slot| b.store(self.base(value), slot));
            slots.guard.map(|slot| b.store(self.guard(value), slot));
            if slots.leaves.is_empty() {
                continue;
            }
            // Lanes that go elsewhere get their own values if they come here later. Not sparing
            // them keeps the blend from waiting for the branch's condition.
            for (leaf, &slot) in self.leaves(value).into_iter().zip(&slots.leaves) {
                b.store(if joins { b.select(self.mask, leaf, b.read(slot)) } else { leaf }, slot);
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
