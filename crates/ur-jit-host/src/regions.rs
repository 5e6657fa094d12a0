//! Cuts a chunk function at its barriers.
//!
//! A *region* is the code from the start or a barrier up to the next barriers. It becomes a
//! function that returns the number of the region to run next. The entry function runs one
//! region for every chunk of the group before it starts another.

use std::collections::{HashMap, HashSet};

use anyhow::{Result, ensure};

use crate::collective::GROUP_BARRIER;
use crate::flow::reverse_postorder;
use crate::inputs::{Input, Known};
use crate::ir::{Block, Builder, Function, Module, Opcode::*, Value};
use crate::lower::SCRATCH_ALIGNMENT;
use crate::private;
use crate::shape::{Across, Shapes};
use crate::widen::TEMPORARY;

/// What a region returns at the kernel's end.
pub const FINISHED: i64 = i32::MAX as i64;

/// The most instructions that are repeated to save keeping a value across a barrier.
const MAX_REPEATED: usize = 10;

#[derive(Default)]
pub struct Regions {
    pub functions: Vec<Function>,
    /// Bytes of each chunk's [`Input::Context`].
    pub context_bytes: u64,
    /// Bytes of [`Input::SharedIn`] and of [`Input::SharedOut`].
    pub shared_bytes: u64,
    /// Chunks may not all reach the same barriers, so each notes its next region in the first
    /// word of its context. Work-items that return early are common, though not allowed.
    pub ragged: bool,
}

pub fn barriers(module: Module) -> Vec<Value> {
    module.function(GROUP_BARRIER).map(Function::calls).unwrap_or_default()
}

/// A stretch of a block with no barrier inside.
struct Piece {
    block: Block,
    instructions: Vec<Value>,
    /// The region that the barrier at its end leads to; otherwise it ends with the block.
    resumes: Option<usize>,
    starts_block: bool,
}

/// Where a value stays during a barrier.
#[derive(Clone, Copy)]
enum Slot {
    Shared(u64),
    Context(u64),
}

struct Splitter<'a> {
    module: Module,
    known: &'a Known,
    chunk: Function,
    pieces: Vec<Piece>,
    first_piece: HashMap<Block, usize>,
    piece_of: HashMap<Value, usize>,
    /// Each region's first piece, and the values that it takes from earlier regions.
    starts: Vec<(usize, Vec<Value>)>,
    slots: HashMap<Value, Slot>,
    /// Values that are made afresh wherever they are used.
    repeated: HashSet<Value>,
}

pub fn split(module: Module, chunk: Function, known: &Known) -> Result<Regions> {
    let mut splitter = Splitter::new(module, chunk, known);
    splitter.find_live_values();
    let mut regions = splitter.assign_slots()?;
    regions.functions = (0..splitter.starts.len()).map(|region| splitter.emit(region)).collect();
    chunk.delete();
    Ok(regions)
}

/// Whether each region can have a value without its being kept.
fn is_ambient(value: Value) -> bool {
    value.is(LLVMAlloca) || Input::of(value).is_some()
}

/// The instructions that it takes to make a value afresh, if that is few enough to prefer.
fn cost_to_repeat(value: Value, budget: usize) -> Option<usize> {
    let is_simple = match value.opcode() {
        None => return Some(0),
        Some(_) if is_ambient(value) => return Some(0),
        Some(LLVMAdd | LLVMSub | LLVMMul | LLVMShl | LLVMLShr | LLVMAShr | LLVMAnd | LLVMOr) => {
            true
        }
        Some(LLVMXor | LLVMTrunc | LLVMSExt | LLVMZExt | LLVMAddrSpaceCast | LLVMICmp) => true,
        Some(LLVMGetElementPtr | LLVMInsertElement | LLVMShuffleVector) => true,
        _ => false,
    };
    let left = budget.checked_sub(1).filter(|_| is_simple)?;
    let add =
        |sum: usize, operand| Some(sum + cost_to_repeat(operand, left.checked_sub(sum - 1)?)?);
    value.operands().try_fold(1, add)
}

impl<'a> Splitter<'a> {
    fn new(module: Module, chunk: Function, known: &'a Known) -> Self {
        let (mut pieces, mut starts) = (Vec::new(), vec![(0, Vec::new())]);
        let (mut first_piece, mut piece_of) = (HashMap::new(), HashMap::new());
        for block in reverse_postorder(chunk.entry(), Block::successors) {
            first_piece.insert(block, pieces.len());
            let mut piece =
                Piece { block, instructions: Vec::new(), resumes: None, starts_block: true };
            for instruction in block.instructions() {
                if instruction.callee_name() == GROUP_BARRIER {
                    pieces.push(Piece { resumes: Some(starts.len()), ..piece });
                    starts.push((pieces.len(), Vec::new()));
                    piece = Piece {
                        block,
                        instructions: Vec::new(),
                        resumes: None,
                        starts_block: false,
                    };
                } else {
                    piece_of.insert(instruction, pieces.len());
                    piece.instructions.push(instruction);
                }
            }
            pieces.push(piece);
        }
        let (slots, repeated) = Default::default();
        Self { module, known, chunk, pieces, first_piece, piece_of, starts, slots, repeated }
    }

    fn last_piece(&self, block: Block) -> Option<usize> {
        self.piece_of.get(&block.terminator()).copied()
    }

    /// Walks back from each use to its definition, noting the barriers on the way.
    fn find_live_values(&mut self) {
        let mut predecessors = vec![Vec::new(); self.pieces.len()];
        for (index, piece) in self.pieces.iter().enumerate() {
            match piece.resumes {
                Some(_) => predecessors[index + 1].push(index),
                None => piece
                    .block
                    .successors()
                    .iter()
                    .for_each(|to| predecessors[self.first_piece[to]].push(index)),
            }
        }
        for (home, piece) in self.pieces.iter().enumerate() {
            for &value in piece.instructions.iter().filter(|value| !is_ambient(**value)) {
                let (mut work, mut seen) = (self.pieces_using(value), HashSet::from([home]));
                while let Some(at) = work.pop() {
                    if seen.insert(at) {
                        work.extend(&predecessors[at]);
                        if !self.pieces[at].starts_block {
                            let region =
                                self.pieces[at - 1].resumes.expect("a barrier precedes it");
                            match cost_to_repeat(value, MAX_REPEATED) {
                                Some(_) => _ = self.repeated.insert(value),
                                None => self.starts[region].1.push(value),
                            }
                        }
                    }
                }
            }
        }
    }

    /// A phi uses its value at the end of the block that it comes from.
    fn pieces_using(&self, value: Value) -> Vec<usize> {
        let of_user = |user: Value| -> Vec<usize> {
            if !user.is(LLVMPHI) {
                return self.piece_of.get(&user).copied().into_iter().collect();
            }
            user.incoming()
                .filter(|edge| edge.0 == value)
                .filter_map(|edge| self.last_piece(edge.1))
                .collect()
        };
        value.users().into_iter().flat_map(of_user).collect()
    }

    fn assign_slots(&mut self) -> Result<Regions> {
        let shapes = Shapes::new(self.module, self.chunk, Across::Chunks).ok();
        let has_barrier = |block: Block| self.pieces[self.first_piece[&block]].resumes.is_some();
        let ragged = shapes.as_ref().is_none_or(|shapes| {
            shapes
                .flow
                .blocks()
                .any(|(node, block)| has_barrier(block) && !shapes.waiting.0[node].is_empty())
        });
        let mut regions =
            Regions { ragged, context_bytes: if ragged { 4 } else { 0 }, ..Regions::default() };
        let mut context_alignment = 4;
        let variables =
            private::variables(self.chunk).into_iter().filter(|v| !v.name().starts_with(TEMPORARY));
        for value in variables.chain(self.starts.iter().flat_map(|start| start.1.iter().copied())) {
            if self.slots.contains_key(&value) {
                continue;
            }
            let (size, alignment) = match value.is(LLVMAlloca) {
                true => (private::size_of(self.module, value), value.alignment()),
                false => (self.module.size_of(value.ty()), self.alignment(value)),
            };
            ensure!(
                alignment <= SCRATCH_ALIGNMENT,
                "a private variable is aligned to {alignment} bytes"
            );
            let is_shared = shapes.as_ref().is_some_and(|shapes| shapes.is_uniform(value));
            let end =
                if is_shared { &mut regions.shared_bytes } else { &mut regions.context_bytes };
            let offset = end.next_multiple_of(alignment);
            *end = offset + size;
            context_alignment = context_alignment.max(alignment);
            self.slots.insert(
                value,
                if is_shared { Slot::Shared(offset) } else { Slot::Context(offset) },
            );
        }
        regions.context_bytes = regions.context_bytes.next_multiple_of(context_alignment);
        Ok(regions)
    }

    fn alignment(&self, value: Value) -> u64 {
        self.module.align_of(value.ty()).min(64)
    }

    fn address(&self, b: &Builder, value: Value, shared: Input) -> Value {
        match self.slots[&value] {
            Slot::Shared(offset) => b.offset(self.known.get(b, shared), offset as i64),
            Slot::Context(offset) => b.offset(self.known.get(b, Input::Context), offset as i64),
        }
    }

    /// Copies a region's pieces. Values pass between pieces in stack slots, which LLVM promotes.
    fn emit(&self, region: usize) -> Function {
        let types: Vec<_> =
            self.chunk.parameters().iter().map(|parameter| parameter.ty()).collect();
        let function = self.module.add_function("region", self.module.int(32).function(&types));
        let b = Builder::start(self.module, function);
        let mut copier = Copier {
            b: &b,
            repeated: &self.repeated,
            everywhere: HashMap::new(),
            here: HashMap::new(),
            homes: HashMap::new(),
        };
        copier.everywhere.extend(self.chunk.parameters().into_iter().zip(function.parameters()));
        for value in self.chunk.instructions().filter(|value| is_ambient(*value)) {
            let is_kept = self.slots.contains_key(&value);
            let copy =
                if is_kept { self.address(&b, value, Input::SharedIn) } else { b.copy(value, []) };
            copier.everywhere.insert(value, copy);
        }
        let (start, live) = &self.starts[region];
        for &value in live {
            let kept = b
                .load(value.ty(), self.address(&b, value, Input::SharedIn))
                .aligned(self.alignment(value));
            b.store(kept, copier.home(value, false));
        }

        let (mut blocks, mut work) = (HashMap::from([(*start, b.new_block())]), vec![*start]);
        b.jump(blocks[start]);
        let mut exits = Vec::new();
        while let Some(index) = work.pop() {
            let piece = &self.pieces[index];
            b.move_to(blocks[&index]);
            copier.here.clear();
            for &instruction in piece.instructions.iter().filter(|at| !is_ambient(**at)) {
                if instruction != piece.block.terminator() {
                    let escapes = self.pieces_using(instruction).iter().any(|&user| user != index);
                    copier.copy(instruction, escapes);
                }
            }
            if let Some(next) = piece.resumes {
                exits.push((b.block(), next));
                continue;
            }
            let Some(end) = copier.leave(piece.block) else { continue };
            for (edge, to) in piece.block.successors().into_iter().enumerate() {
                let target = blocks.entry(self.first_piece[&to]).or_insert_with(|| {
                    work.push(self.first_piece[&to]);
                    b.new_block()
                });
                end.set_successor(edge, *target);
            }
        }

        copier.here.clear();
        for (block, next) in exits {
            b.move_to(block);
            for &value in self.starts[next]
                .1
                .iter()
                .filter(|value| blocks.contains_key(&self.piece_of[value]))
            {
                b.store(copier.get(value), self.address(&b, value, Input::SharedOut))
                    .aligned(self.alignment(value));
            }
            b.finish(Some(b.i32(next as i64)));
        }
        function
    }
}

/// The values of a region that is being copied.
struct Copier<'a> {
    b: &'a Builder,
    repeated: &'a HashSet<Value>,
    everywhere: HashMap<Value, Value>,
    /// What the current piece has defined.
    here: HashMap<Value, Value>,
    /// Stack slots, for a value or for what is on its way to a phi.
    homes: HashMap<(Value, bool), Value>,
}

impl Copier<'_> {
    fn home(&mut self, value: Value, incoming: bool) -> Value {
        *self.homes.entry((value, incoming)).or_insert_with(|| self.b.variable(value.ty()))
    }

    fn get(&mut self, value: Value) -> Value {
        match self.here.get(&value).or(self.everywhere.get(&value)) {
            Some(copy) => *copy,
            None if self.repeated.contains(&value) => self.repeat(value),
            None if value.opcode().is_some() => self.b.read(self.home(value, false)),
            None => value,
        }
    }

    fn repeat(&mut self, value: Value) -> Value {
        if let Some(&copy) = self.here.get(&value).or(self.everywhere.get(&value)) {
            return copy;
        }
        if value.opcode().is_none() {
            return value;
        }
        let operands: Vec<Value> = value.operands().map(|operand| self.repeat(operand)).collect();
        let copy = self.b.copy(value, operands);
        self.here.insert(value, copy);
        copy
    }

    fn copy(&mut self, instruction: Value, escapes: bool) -> Value {
        let copy = if instruction.is(LLVMPHI) {
            self.b.read(self.home(instruction, true))
        } else {
            let operands: Vec<Value> =
                instruction.operands().map(|operand| self.get(operand)).collect();
            self.b.copy(instruction, operands)
        };
        if escapes {
            self.b.store(copy, self.home(instruction, false));
        }
        self.here.insert(instruction, copy);
        copy
    }

    /// Copies a terminator, whose successors the caller must set.
    fn leave(&mut self, block: Block) -> Option<Value> {
        if block.terminator().is(LLVMRet) {
            self.b.finish(Some(self.b.i32(FINISHED)));
            return None;
        }
        for phi in block.successors().into_iter().flat_map(Block::phis) {
            self.b.store(self.get(phi.incoming_from(block)), self.home(phi, true));
        }
        Some(self.copy(block.terminator(), false))
    }
}
