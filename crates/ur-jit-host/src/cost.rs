//! Estimates the cycles that a chunk takes, to choose among geometries. The figures are those
//! of a core that starts two vector operations and two loads each cycle.

use std::collections::HashMap;

use crate::collective::{GROUP_BARRIER, LaneOp};
use crate::flow::Node;
use crate::inputs::Input;
use crate::ir::{Block, IntTest, Module, Opcode::*, Type, Value};
use crate::loops::{LONG_ROW, Loop};
use crate::private::is_local;
use crate::shape::{Geometry, Shape, Shapes, Stride};
use crate::target::Target;
use crate::widen::{self, Layout};

/// The turns that a loop is taken to make.
const TURNS: f64 = 10.0;
/// Starting a chunk, or resuming it after a barrier.
const CHUNK_OVERHEAD: f64 = 2.5;
/// How many far-apart runs of addresses the hardware fetches ahead in.
const PREFETCHED_STREAMS: f64 = 16.0;
const SCALAR_OPERATION: f64 = 0.3;
/// What the branch that ends a loop costs, if the number of turns is erratic.
const MISPREDICTION: f64 = 15.0;

pub struct Model<'a> {
    pub module: Module,
    pub target: &'a Target,
    /// For one work-item at a time, those of any geometry: they tell which branches are erratic.
    pub shapes: &'a Shapes,
    pub geometry: Geometry,
    /// The work-items in a row, at whose ends guards tend to fail.
    pub row_length: u64,
    /// One work-item at a time, its own loops will be vectorised.
    pub is_hot: bool,
}

impl Model<'_> {
    pub fn cycles_per_item(&self) -> f64 {
        let (nodes, solitary) = (&self.shapes.flow.nodes, self.solitary_nodes());
        let alone = Model { geometry: Geometry::SCALAR, ..*self };
        // The cycles of one turn of each loop that is open.
        let mut open = vec![CHUNK_OVERHEAD];
        for (index, node) in nodes.iter().enumerate() {
            open.resize(node.depth as usize + 1, 0.0);
            let (model, share) = match solitary[index] {
                true => (&alone, (2.0 * self.lanes() / self.row_length as f64).min(1.0)),
                false => (self, 1.0),
            };
            let cycles = match node.block {
                Some(block) => {
                    share
                        * model.block(block, node.depth > 0)
                        * if node.is_rare { 0.01 } else { 1.0 }
                }
                None => share * model.whole_loop(index, open.pop().unwrap_or(0.0) / share),
            };
            *open.last_mut().expect("the function is always open") += cycles;
        }
        open[0] / self.lanes()
    }

    /// The nodes that one work-item of a row runs, such as those under `if (local_id == 0)`.
    fn solitary_nodes(&self) -> Vec<bool> {
        let nodes = &self.shapes.flow.nodes;
        let chosen_side = |block: Block| {
            let test = block.condition().filter(|test| test.is(LLVMICmp))?;
            let [left, right] = [0, 1].map(|side| self.shapes.of(test.operand(side)).stride());
            let sides = [IntTest::LLVMIntEQ, IntTest::LLVMIntNE];
            (left? != right?).then(|| sides.iter().position(|&side| side == test.int_test()))?
        };
        let (mut solitary, mut entries) = (vec![false; nodes.len()], vec![0; nodes.len() + 1]);
        nodes.iter().flat_map(|node| &node.successors).for_each(|&to| entries[to] += 1);
        for (index, block) in self.shapes.flow.blocks() {
            if let Some(first) = chosen_side(block).map(|side| nodes[index].successors[side])
                && entries[first] == 1
                && nodes[first].block.is_some()
                && nodes[first].depth == nodes[index].depth
            {
                solitary[first..nodes[first].end].fill(true);
            }
        }
        solitary
    }

    fn lanes(&self) -> f64 {
        self.geometry.lanes() as f64
    }

    fn is_scalar(&self) -> bool {
        self.geometry == Geometry::SCALAR
    }

    /// The cycles of the loop that ends at `repeat`, given those of one turn's instructions.
    fn whole_loop(&self, repeat: usize, turn: f64) -> f64 {
        let nodes = &self.shapes.flow.nodes;
        let body = &nodes[nodes[repeat].successors[0]..repeat];
        let recurrence = self.recurrence(body);
        let is_gather = |at: Value| {
            at.is(LLVMLoad) && !self.is_scalar() && self.shapes.of(at.operand(0)) == Shape::Varying
        };
        let gathers =
            body.iter().filter_map(|node| node.block).flat_map(Block::body).any(is_gather);
        // Where lanes may leave at any turn, little else runs while a gather is awaited.
        let searching = if gathers { turn.hypot(recurrence) } else { 0.0 };
        let turn = turn.max(recurrence);
        let is_vectorisable = |each: &Loop| each.is_vectorisable(self.module, self.shapes);
        if self.is_hot
            && let Some(each) = Loop::closed_by(self.shapes, repeat).filter(is_vectorisable)
        {
            let at_once = if self.is_scalar() { self.target.lanes() as f64 } else { 1.0 };
            return turn * each.turns(self.module).unwrap_or(LONG_ROW) as f64 / at_once;
        }
        let diverges = !self.shapes.waiting.0[repeat].is_empty()
            && body.iter().any(|node| {
                let leaves = node.successors.iter().any(|&next| next > repeat);
                leaves && node.block.is_some_and(|block| self.is_erratic(block))
            });
        match (body[0].is_rare, diverges) {
            (true, _) => turn,
            // A chunk stays in a loop until its last lane leaves.
            (_, true) => {
                turn.max(searching) * TURNS * (1.0 + 0.12 * self.lanes().log2()) + MISPREDICTION
            }
            _ => turn * TURNS,
        }
    }

    /// Whether neighbouring work-items often branch differently; a test of an index seldom does.
    fn is_erratic(&self, block: Block) -> bool {
        let is_index = |value| self.shapes.of(value) != Shape::Varying;
        self.shapes.diverges(block)
            && !block
                .condition()
                .is_some_and(|test| test.is(LLVMICmp) && test.operands().all(is_index))
    }

    fn is_vector(&self, value: Value) -> bool {
        !self.is_scalar() && self.shapes.of(value) == Shape::Varying
    }

    fn registers(&self, ty: Type) -> f64 {
        let bits = match ty.bits() {
            1 if self.target.has_cheap_masks => 8,
            1 => 32,
            bits => bits,
        };
        let each = (self.lanes() * f64::from(bits) / self.target.vector_bits as f64).max(1.0);
        each * ty.leaf_count() as f64
    }

    fn block(&self, block: Block, in_loop: bool) -> f64 {
        let (mut ready, mut work, mut path) = (HashMap::new(), 0.0, 0.0_f64);
        for instruction in block.body() {
            let start = instruction.operands().filter_map(|from| ready.get(&from).copied());
            let end = start.fold(0.0, f64::max) + self.latency(instruction);
            ready.insert(instruction, end);
            (work, path) = (work + self.throughput(instruction), path.max(end));
        }
        let branch = match (self.is_erratic(block), self.is_scalar()) {
            (true, true) if block.rare_successor().is_none() => 1.2,
            (true, false) => 1.5 + self.registers(self.module.int(1)),
            _ => 0.5,
        };
        // The longer a block, the less of the next chunk runs beside it.
        let window = if self.is_scalar() { 200.0 } else { 50.0 };
        let stalls = path * (ready.len() as f64 / window).min(0.8);
        let (held, spare) = (self.pressure(block), self.target.registers as f64 - 3.0);
        // In a loop, a spill lengthens the chain that each turn waits for.
        let spills = (held - spare).max(0.0) * if in_loop { 2.0 } else { 1.0 };
        work * (1.0 + 0.3 * spills / held.max(1.0)) + 0.5 * spills + stalls + branch
    }

    /// The most vector registers that a block's own values fill at once.
    fn pressure(&self, block: Block) -> f64 {
        let instructions: Vec<Value> = block.instructions().collect();
        let places: HashMap<Value, usize> = instructions.iter().copied().zip(0..).collect();
        let mut changes = vec![0.0; instructions.len() + 1];
        for (start, &value) in
            instructions.iter().enumerate().filter(|(_, at)| self.is_vector(**at))
        {
            // A vector instruction can take one operand from memory.
            let is_part = value.is(LLVMInsertElement)
                && value.users().iter().all(|user| user.is(LLVMInsertElement));
            if is_part
                || value.is(LLVMGetElementPtr)
                || value.is(LLVMLoad) && value.users().len() == 1
            {
                continue;
            }
            let end = |user: Value| places.get(&user).copied().filter(|&at| at > start);
            let ends =
                value.users().into_iter().map(|user| end(user).unwrap_or(instructions.len()));
            changes[start] += self.registers(value.ty());
            changes[ends.max().unwrap_or(start)] -= self.registers(value.ty());
        }
        let held = changes.iter().scan(0.0, |held, change| {
            *held += change;
            Some(*held)
        });
        held.fold(0.0, f64::max)
    }

    /// The longest chain from one of a loop's phis to its next value.
    fn recurrence(&self, nodes: &[Node]) -> f64 {
        let blocks = || nodes.iter().filter(|node| !node.is_rare).filter_map(|node| node.block);
        let chain = |phi: Value| {
            let mut ready = HashMap::from([(phi, 0.0)]);
            for instruction in blocks().flat_map(Block::instructions).filter(|at| *at != phi) {
                let starts = instruction.operands().filter_map(|from| ready.get(&from).copied());
                if let Some(start) = starts.reduce(f64::max) {
                    ready.insert(instruction, start + self.latency(instruction));
                }
            }
            phi.operands().filter_map(|next| ready.get(&next).copied()).fold(0.0, f64::max)
        };
        nodes[0].block.into_iter().flat_map(Block::phis).take(16).map(chain).fold(0.0, f64::max)
    }

    fn latency(&self, instruction: Value) -> f64 {
        match instruction.opcode() {
            _ if is_free(instruction) => 0.0,
            Some(LLVMLoad) if self.is_vector(instruction.operand(0)) => 35.0,
            Some(LLVMLoad) => 6.0,
            // A quotient by a constant is a product and shifts.
            Some(LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem) if !is_division(instruction) => 9.0,
            Some(LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem) if self.is_vector(instruction) => 50.0,
            _ if is_division(instruction) => 14.0,
            Some(LLVMMul) if self.is_vector(instruction) && instruction.ty().bits() == 64 => 10.0,
            Some(LLVMMul) => 4.0,
            Some(LLVMFAdd | LLVMFSub | LLVMFMul | LLVMFCmp | LLVMCall) => 4.0,
            _ => 1.0,
        }
    }

    fn throughput(&self, instruction: Value) -> f64 {
        let (opcode, ty) = (instruction.opcode(), instruction.ty());
        let is_wide = !self.is_scalar() && !self.shapes.is_uniform(instruction);
        let registers = instruction
            .operands()
            .take(1)
            .chain([instruction])
            .map(|value| self.registers(value.ty()));
        let registers = registers.fold(1.0, f64::max);
        match opcode {
            _ if is_free(instruction) => 0.0,
            Some(LLVMCall) if instruction.callee_name() == GROUP_BARRIER => 2.0 * CHUNK_OVERHEAD,
            Some(LLVMLoad) if is_wide => self.access(instruction, instruction.operand(0), ty),
            Some(LLVMStore) if is_wide => {
                1.5 * self.access(instruction, instruction.operand(1), instruction.operand(0).ty())
            }
            Some(LLVMLoad | LLVMStore) => 0.4,
            // These fold into an address or a branch.
            Some(LLVMGetElementPtr | LLVMSExt | LLVMZExt | LLVMICmp)
                if !self.is_vector(instruction) =>
            {
                0.1
            }
            Some(LLVMAtomicRMW) if self.shapes.is_uniform(instruction.operand(0)) => 20.0,
            Some(LLVMAtomicRMW) => 3.0 * self.lanes(),
            // Lanes that retry at one address succeed one at a time.
            Some(LLVMAtomicCmpXchg) => 10.0 * self.lanes() * self.lanes().sqrt(),
            _ if !self.is_vector(instruction) && is_division(instruction) => 5.0,
            Some(LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem) if !self.is_vector(instruction) => 1.5,
            _ if !self.is_vector(instruction) => {
                SCALAR_OPERATION * if ty.is_float() { 1.5 } else { 1.0 }
            }
            Some(LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem) if !is_division(instruction) => {
                if ty.bits() <= 32 { 4.0 * registers } else { 2.0 * self.lanes() }
            }
            Some(LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem) => {
                self.lanes() * f64::from(ty.bits().max(32)) / 20.0
            }
            _ if is_division(instruction) => 4.0 * registers,
            Some(LLVMCall) if LaneOp::of(instruction).is_some() => 6.0 + registers,
            Some(LLVMCall) if !widen::has_vector_form(instruction) => 5.0 * self.lanes(),
            Some(LLVMMul) if ty.bits() == 64 && !instruction.operand(0).is(LLVMZExt) => {
                2.0 * registers
            }
            // A gather or scatter does this itself.
            Some(LLVMGetElementPtr) => 0.0,
            // Such a value goes through memory at every step.
            _ if 2.0 * registers > (self.target.registers * ty.leaf_count()) as f64 => {
                1.5 * registers
            }
            _ => 0.45 * registers,
        }
    }

    fn access(&self, access: Value, address: Value, ty: Type) -> f64 {
        let (shape, registers) = (self.shapes.of(address), self.registers(ty));
        if self.is_hot
            && widen::repetition(self.module, self.shapes, self.geometry, access).is_some()
        {
            return 2.0 + registers;
        }
        let stride = shape.stride().filter(|_| access.is_plain_access());
        let failures = self.lanes() / self.row_length.max(128) as f64;
        let guard = if shape.is_guarded() { 0.7 + failures * self.lanes() } else { 0.0 };
        let rows = self.geometry.rows as f64;
        let is_far = stride.is_some_and(|stride| stride.x.unsigned_abs() >= 1024);
        let crowding =
            if is_far { (self.geometry.columns as f64 / PREFETCHED_STREAMS).max(1.0) } else { 1.0 };
        match (widen::layout(self.module, self.geometry, ty, stride), stride) {
            (Layout::Runs, Some(Stride { x: 0, .. })) if self.geometry.columns > 1 => {
                0.5 * rows + guard
            }
            (Layout::Runs, Some(Stride { x, y })) => {
                let is_spaced = x.unsigned_abs() > u64::from(ty.bits() / 8);
                let is_repeated = y == 0 && access.is(LLVMLoad);
                let loads = if is_repeated { registers / rows } else { registers.max(rows) };
                // Each row is another stream for the caches to follow.
                let streams = if is_repeated || is_local(address) { 0.0 } else { rows - 1.0 };
                loads * if is_spaced { 2.0 } else { 0.5 } + streams + guard
            }
            (Layout::Records | Layout::Columns, _) => 2.5 * registers * crowding + guard,
            (_, Some(_)) => 0.8 * self.lanes() * ty.leaf_count() as f64 * crowding,
            _ => {
                self.lanes()
                    * ty.leaf_count() as f64
                    * if self.target.has_slow_gathers { 1.6 } else { 1.1 }
            }
        }
    }
}

fn is_free(instruction: Value) -> bool {
    matches!(
        instruction.opcode(),
        Some(LLVMPHI | LLVMFreeze | LLVMBitCast | LLVMAddrSpaceCast | LLVMAlloca | LLVMFNeg)
            | Some(LLVMExtractValue | LLVMInsertValue)
            | Some(LLVMExtractElement | LLVMInsertElement | LLVMShuffleVector)
    ) || Input::of(instruction).is_some()
}

fn is_division(instruction: Value) -> bool {
    match instruction.opcode() {
        Some(LLVMFDiv) => true,
        Some(LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem) => !instruction.operand(1).is_constant(),
        _ => instruction.callee_name().starts_with("llvm.sqrt."),
    }
}
