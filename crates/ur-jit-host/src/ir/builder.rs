//! Builds instructions and small pieces of control flow.

use std::ffi::c_char;

use llvm_sys::core::*;
use llvm_sys::debuginfo::{LLVMMetadataReplaceAllUsesWith, LLVMTemporaryMDNode};
use llvm_sys::prelude::{LLVMBuilderRef, LLVMMetadataRef};

use super::Opcode::*;
use super::{AtomicOp, Block, FloatTest, Function, IntTest, Module, Opcode, Ordering, Type, Value};

const UNNAMED: *const c_char = c"".as_ptr();

pub enum Unroll {
    By(usize),
    Fully,
}

pub struct Builder {
    raw: LLVMBuilderRef,
    pub module: Module,
}

impl Drop for Builder {
    fn drop(&mut self) {
        llvm!(LLVMDisposeBuilder(self.raw));
    }
}

macro_rules! binary_operations {
    ($($name:ident $opcode:ident),*) => {$(
        pub fn $name(&self, left: Value, right: Value) -> Value {
            self.binary($opcode, left, right)
        }
    )*};
}

impl Builder {
    /// A builder with no position, which can only fold constants.
    pub fn detached(module: Module) -> Self {
        Self { raw: llvm!(LLVMCreateBuilderInContext(module.context())), module }
    }

    /// Starts the body of an empty function.
    pub fn start(module: Module, function: Function) -> Self {
        let builder = Self::detached(module);
        builder.move_to(Block(llvm!(LLVMAppendBasicBlockInContext(
            module.context(),
            function.0,
            UNNAMED
        ))));
        builder
    }

    pub fn before(module: Module, instruction: Value) -> Self {
        let builder = Self::detached(module);
        llvm!(LLVMPositionBuilderBefore(builder.raw, instruction.0));
        builder
    }

    /// Builds before everything else in a function.
    pub fn at_top(module: Module, function: Function) -> Self {
        let builder = Self::detached(module);
        let first = llvm!(LLVMGetFirstInstruction(function.entry().0));
        llvm!(LLVMPositionBuilder(builder.raw, function.entry().0, first));
        builder
    }

    pub fn move_to(&self, block: Block) {
        llvm!(LLVMPositionBuilderAtEnd(self.raw, block.0));
    }

    pub fn block(&self) -> Block {
        Block(llvm!(LLVMGetInsertBlock(self.raw)))
    }

    pub fn new_block(&self) -> Block {
        Block(llvm!(LLVMAppendBasicBlockInContext(
            self.module.context(),
            self.block().function().0,
            UNNAMED
        )))
    }

    pub fn i32(&self, value: i64) -> Value {
        self.module.int(32).int(value)
    }

    pub fn i64(&self, value: i64) -> Value {
        self.module.int(64).int(value)
    }

    pub fn bool(&self, value: bool) -> Value {
        self.module.int(1).int(value.into())
    }

    /// Copies an instruction, with other operands.
    pub fn copy(&self, instruction: Value, operands: impl IntoIterator<Item = Value>) -> Value {
        let copy = Value(llvm!(LLVMInstructionClone(instruction.0)));
        operands.into_iter().enumerate().for_each(|(index, value)| copy.set_operand(index, value));
        llvm!(LLVMInsertIntoBuilder(self.raw, copy.0));
        copy
    }

    pub fn binary(&self, opcode: Opcode, left: Value, right: Value) -> Value {
        Value(llvm!(LLVMBuildBinOp(self.raw, opcode, left.0, right.0, UNNAMED)))
    }

    binary_operations!(add LLVMAdd, sub LLVMSub, mul LLVMMul, udiv LLVMUDiv, urem LLVMURem);
    binary_operations!(and LLVMAnd, or LLVMOr, xor LLVMXor);

    pub fn not(&self, value: Value) -> Value {
        self.xor(value, value.ty().int(-1))
    }

    pub fn negate_float(&self, value: Value) -> Value {
        Value(llvm!(LLVMBuildFNeg(self.raw, value.0, UNNAMED)))
    }

    pub fn freeze(&self, value: Value) -> Value {
        Value(llvm!(LLVMBuildFreeze(self.raw, value.0, UNNAMED)))
    }

    pub fn cast(&self, opcode: Opcode, value: Value, to: Type) -> Value {
        Value(llvm!(LLVMBuildCast(self.raw, opcode, value.0, to.0, UNNAMED)))
    }

    pub fn bitcast(&self, value: Value, to: Type) -> Value {
        self.cast(LLVMBitCast, value, to)
    }

    /// Extends or truncates each integer to `bits`.
    pub fn resize(&self, value: Value, bits: u32, signed: bool) -> Value {
        let to = value.ty().with_element(self.module.int(bits));
        Value(llvm!(LLVMBuildIntCast2(self.raw, value.0, to.0, signed.into(), UNNAMED)))
    }

    pub fn compare(&self, test: IntTest, left: Value, right: Value) -> Value {
        Value(llvm!(LLVMBuildICmp(self.raw, test, left.0, right.0, UNNAMED)))
    }

    pub fn equal(&self, left: Value, right: Value) -> Value {
        self.compare(IntTest::LLVMIntEQ, left, right)
    }

    /// Unsigned less-than.
    pub fn below(&self, left: Value, right: Value) -> Value {
        self.compare(IntTest::LLVMIntULT, left, right)
    }

    pub fn compare_floats(&self, test: FloatTest, left: Value, right: Value) -> Value {
        Value(llvm!(LLVMBuildFCmp(self.raw, test, left.0, right.0, UNNAMED)))
    }

    pub fn select(&self, condition: Value, yes: Value, no: Value) -> Value {
        Value(llvm!(LLVMBuildSelect(self.raw, condition.0, yes.0, no.0, UNNAMED)))
    }

    /// A stack slot of the whole function.
    pub fn variable(&self, ty: Type) -> Value {
        let top = Self::at_top(self.module, self.block().function());
        Value(llvm!(LLVMBuildAlloca(top.raw, ty.0, UNNAMED)))
    }

    pub fn load(&self, ty: Type, address: Value) -> Value {
        Value(llvm!(LLVMBuildLoad2(self.raw, ty.0, address.0, UNNAMED)))
    }

    /// The value in a [`variable`](Self::variable).
    pub fn read(&self, variable: Value) -> Value {
        self.load(variable.allocated_type(), variable)
    }

    pub fn store(&self, value: Value, address: Value) -> Value {
        Value(llvm!(LLVMBuildStore(self.raw, value.0, address.0)))
    }

    /// A relaxed atomic update.
    pub fn atomic(&self, op: AtomicOp, address: Value, value: Value) {
        llvm!(LLVMBuildAtomicRMW(
            self.raw,
            op,
            address.0,
            value.0,
            Ordering::LLVMAtomicOrderingMonotonic,
            0
        ));
    }

    /// Keeps the compiler from moving accesses across this point. It costs no instruction.
    pub fn keep_order(&self) {
        llvm!(LLVMBuildFence(self.raw, Ordering::LLVMAtomicOrderingAcquireRelease, 1, UNNAMED));
    }

    pub fn fence(&self) {
        llvm!(LLVMBuildFence(
            self.raw,
            Ordering::LLVMAtomicOrderingSequentiallyConsistent,
            0,
            UNNAMED
        ));
    }

    pub fn bypass_cache(&self, store: Value) {
        self.annotate(store, "nontemporal", None, &[self.i32(1)]);
    }

    pub fn address(&self, ty: Type, base: Value, indices: &[Value]) -> Value {
        let (start, count) = (indices.as_ptr().cast_mut().cast(), indices.len() as u32);
        Value(llvm!(LLVMBuildGEP2(self.raw, ty.0, base.0, start, count, UNNAMED)))
    }

    pub fn add_bytes(&self, base: Value, bytes: Value) -> Value {
        self.address(self.module.int(8), base, &[bytes])
    }

    pub fn offset(&self, base: Value, bytes: i64) -> Value {
        if bytes == 0 { base } else { self.add_bytes(base, self.i64(bytes)) }
    }

    pub fn call_indirect(&self, ty: Type, callee: Value, arguments: &[Value]) -> Value {
        let (start, count) = (arguments.as_ptr().cast_mut().cast(), arguments.len() as u32);
        Value(llvm!(LLVMBuildCall2(self.raw, ty.0, callee.0, start, count, UNNAMED)))
    }

    pub fn call(&self, function: Function, arguments: &[Value]) -> Value {
        self.call_indirect(function.value().global_type(), function.value(), arguments)
    }

    /// Calls an intrinsic that is overloaded on its first argument's type.
    pub fn intrinsic(&self, name: &str, arguments: &[Value]) -> Value {
        self.call(self.module.intrinsic(name, &[arguments[0].ty()]), arguments)
    }

    /// States the alignment of a call's pointer argument.
    pub fn align_argument(&self, call: Value, index: u32, alignment: u64) -> Value {
        let kind = llvm!(LLVMGetEnumAttributeKindForName(c"align".as_ptr(), 5));
        let attribute = llvm!(LLVMCreateEnumAttribute(self.module.context(), kind, alignment));
        llvm!(LLVMAddCallSiteAttribute(call.0, index + 1, attribute));
        call
    }

    pub fn element(&self, vector: Value, index: Value) -> Value {
        Value(llvm!(LLVMBuildExtractElement(self.raw, vector.0, index.0, UNNAMED)))
    }

    /// A member of a vector, array or struct.
    pub fn member(&self, whole: Value, index: usize) -> Value {
        if whole.ty().is_vector() {
            return self.element(whole, self.i64(index as i64));
        }
        Value(llvm!(LLVMBuildExtractValue(self.raw, whole.0, index as u32, UNNAMED)))
    }

    pub fn with_member(&self, whole: Value, index: usize, member: Value) -> Value {
        Value(if whole.ty().is_vector() {
            llvm!(LLVMBuildInsertElement(
                self.raw,
                whole.0,
                member.0,
                self.i64(index as i64).0,
                UNNAMED
            ))
        } else {
            llvm!(LLVMBuildInsertValue(self.raw, whole.0, member.0, index as u32, UNNAMED))
        })
    }

    /// Takes a value apart into its scalars.
    pub fn leaves(&self, whole: Value) -> Vec<Value> {
        if whole.ty().is_scalar() {
            return vec![whole];
        }
        (0..whole.ty().length()).flat_map(|index| self.leaves(self.member(whole, index))).collect()
    }

    /// The inverse of [`leaves`](Self::leaves).
    pub fn assemble(&self, ty: Type, leaves: &mut dyn Iterator<Item = Value>) -> Value {
        if ty.is_scalar() {
            return leaves.next().expect("one value for each leaf");
        }
        (0..ty.length()).fold(ty.poison(), |whole, index| {
            self.with_member(whole, index, self.assemble(ty.member(index), leaves))
        })
    }

    /// Picks from the elements of two vectors laid end to end.
    pub fn shuffle(
        &self,
        first: Value,
        second: Value,
        picks: impl IntoIterator<Item = usize>,
    ) -> Value {
        let picks = self.module.int(32).ints(picks.into_iter().map(|pick| pick as i64));
        Value(llvm!(LLVMBuildShuffleVector(self.raw, first.0, second.0, picks.0, UNNAMED)))
    }

    pub fn permute(&self, vector: Value, picks: impl IntoIterator<Item = usize>) -> Value {
        self.shuffle(vector, vector.ty().poison(), picks)
    }

    pub fn splat(&self, scalar: Value, length: usize) -> Value {
        let single = self.with_member(scalar.ty().vector(length).poison(), 0, scalar);
        self.permute(single, std::iter::repeat_n(0, length))
    }

    /// Joins vectors of one type, padding their number to a power of two.
    pub fn concatenate(&self, vectors: &[Value]) -> Value {
        let ty = vectors[0].ty();
        let mut level = vectors.to_vec();
        level.resize(vectors.len().next_power_of_two(), ty.poison());
        while level.len() > 1 {
            let join =
                |pair: &[Value]| self.shuffle(pair[0], pair[1], 0..2 * pair[0].ty().length());
            level = level.chunks(2).map(join).collect();
        }
        level[0]
    }

    pub fn empty_phi(&self, ty: Type) -> Value {
        Value(llvm!(LLVMBuildPhi(self.raw, ty.0, UNNAMED)))
    }

    pub fn phi(&self, incoming: &[(Value, Block)]) -> Value {
        let phi = self.empty_phi(incoming[0].0.ty());
        incoming.iter().for_each(|&(value, from)| phi.add_incoming(value, from));
        phi
    }

    pub fn jump(&self, to: Block) {
        llvm!(LLVMBuildBr(self.raw, to.0));
    }

    pub fn branch(&self, condition: Value, yes: Block, no: Block) -> Value {
        Value(llvm!(LLVMBuildCondBr(self.raw, condition.0, yes.0, no.0)))
    }

    pub fn switch(&self, value: Value, otherwise: Block, cases: &[(i64, Block)]) {
        let switch = llvm!(LLVMBuildSwitch(self.raw, value.0, otherwise.0, cases.len() as u32));
        for &(case, block) in cases {
            llvm!(LLVMAddCase(switch, value.ty().int(case).0, block.0));
        }
    }

    pub fn finish(&self, result: Option<Value>) {
        llvm!(LLVMBuildRet(self.raw, result.map_or(std::ptr::null_mut(), |value| value.0)));
    }

    pub fn unreachable(&self) {
        llvm!(LLVMBuildUnreachable(self.raw));
    }

    /// The results of `usual` if `condition` holds, as it nearly always does, else of `rare`.
    pub fn usually(
        &self,
        condition: Value,
        usual: impl FnOnce() -> Vec<Value>,
        rare: impl FnOnce() -> Vec<Value>,
    ) -> Vec<Value> {
        self.choose(condition, Some(true), usual, rare)
    }

    /// The results of `then` if `condition` holds, else of `otherwise`.
    pub fn choose(
        &self,
        condition: Value,
        expected: Option<bool>,
        then: impl FnOnce() -> Vec<Value>,
        otherwise: impl FnOnce() -> Vec<Value>,
    ) -> Vec<Value> {
        match condition.as_int() {
            Some(0) => return otherwise(),
            Some(_) => return then(),
            None => {}
        }
        let (yes, no, join) = (self.new_block(), self.new_block(), self.new_block());
        let branch = self.branch(condition, yes, no);
        expected.inspect(|&outcome| self.expect(branch, outcome));
        self.move_to(yes);
        let (first, yes) = (then(), self.block());
        self.jump(join);
        self.move_to(no);
        let (second, no) = (otherwise(), self.block());
        self.jump(join);
        self.move_to(join);
        first.into_iter().zip(second).map(|(a, b)| self.phi(&[(a, yes), (b, no)])).collect()
    }

    /// States which way a branch nearly always goes.
    pub fn expect(&self, branch: Value, outcome: bool) {
        let weights = if outcome { [2000, 1] } else { [1, 2000] };
        self.annotate(
            branch,
            "prof",
            Some("branch_weights"),
            &weights.map(|weight| self.i32(weight)),
        );
    }

    /// Asks for the loop that a branch closes to be unrolled.
    pub fn unroll(&self, branch: Value, amount: Unroll) {
        let request = match amount {
            Unroll::By(times) => {
                self.node(Some("llvm.loop.unroll.count"), &[self.i32(times as i64)])
            }
            Unroll::Fully => self.node(Some("llvm.loop.unroll.full"), &[]),
        };
        let itself = llvm!(LLVMTemporaryMDNode(self.module.context(), std::ptr::null_mut(), 0));
        let mut fields = [itself, request];
        let node = llvm!(LLVMMDNodeInContext2(self.module.context(), fields.as_mut_ptr(), 2));
        self.attach(branch, "llvm.loop", node);
        llvm!(LLVMMetadataReplaceAllUsesWith(itself, node));
    }

    /// Metadata that is a list of constants, after an optional label.
    fn node(&self, label: Option<&str>, constants: &[Value]) -> LLVMMetadataRef {
        let context = self.module.context();
        let label = label
            .map(|text| llvm!(LLVMMDStringInContext2(context, text.as_ptr().cast(), text.len())));
        let constants = constants.iter().map(|constant| llvm!(LLVMValueAsMetadata(constant.0)));
        let mut fields: Vec<_> = label.into_iter().chain(constants).collect();
        llvm!(LLVMMDNodeInContext2(context, fields.as_mut_ptr(), fields.len()))
    }

    fn attach(&self, instruction: Value, kind: &str, node: LLVMMetadataRef) {
        let context = self.module.context();
        let kind =
            llvm!(LLVMGetMDKindIDInContext(context, kind.as_ptr().cast(), kind.len() as u32));
        llvm!(LLVMSetMetadata(instruction.0, kind, LLVMMetadataAsValue(context, node)));
    }

    fn annotate(&self, instruction: Value, kind: &str, label: Option<&str>, constants: &[Value]) {
        self.attach(instruction, kind, self.node(label, constants));
    }

    /// States the least and greatest value that a load gives.
    pub fn within(&self, load: Value, bounds: Option<(u64, u64)>) -> Value {
        if let Some((least, most)) = bounds {
            let range = [least, most.wrapping_add(1)].map(|bound| load.ty().int(bound as i64));
            self.annotate(load, "range", None, &range);
        }
        load
    }

    pub fn when(&self, condition: Value, then: impl FnOnce()) {
        self.either(condition, then, || ());
    }

    pub fn either(&self, condition: Value, then: impl FnOnce(), otherwise: impl FnOnce()) {
        let then = || {
            then();
            Vec::new()
        };
        self.choose(condition, None, then, || {
            otherwise();
            Vec::new()
        });
    }

    /// A loop that runs at least once. `body` returns the next state and whether to go on.
    pub fn repeat(&self, first: Value, body: impl FnOnce(Value) -> (Value, Value)) {
        let (before, head) = (self.block(), self.new_block());
        self.jump(head);
        self.move_to(head);
        let state = self.phi(&[(first, before)]);
        let (next, again) = body(state);
        state.add_incoming(next, self.block());
        let after = self.new_block();
        self.branch(again, head, after);
        self.move_to(after);
    }

    /// Counts from 0 to `end`, which is positive.
    pub fn count(&self, end: Value, step: usize, body: impl FnOnce(Value)) {
        self.repeat(end.ty().zero(), |index| {
            body(index);
            let step = end.ty().int(step as i64);
            let next = Value(llvm!(LLVMBuildNUWAdd(self.raw, index.0, step.0, UNNAMED)));
            (next, self.below(next, end))
        });
    }
}
