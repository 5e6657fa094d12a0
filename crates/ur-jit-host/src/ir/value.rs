//! Values, instructions, blocks and functions.

use llvm_sys::core::*;
use llvm_sys::prelude::{LLVMBasicBlockRef, LLVMValueRef};
use llvm_sys::{LLVMAttributeFunctionIndex, LLVMAttributeReturnIndex, LLVMLinkage};

use super::{AtomicOp, FloatTest, IntTest, Opcode, Ordering, Type, list, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Value(pub(super) LLVMValueRef);

impl Value {
    pub fn vector(constants: &[Self]) -> Self {
        Self(llvm!(LLVMConstVector(constants.as_ptr().cast_mut().cast(), constants.len() as u32)))
    }

    pub fn ty(self) -> Type {
        Type(llvm!(LLVMTypeOf(self.0)))
    }

    pub fn name(self) -> String {
        let mut length = 0;
        let start = llvm!(LLVMGetValueName2(self.0, &mut length));
        text(start, length)
    }

    pub fn set_name(self, name: &str) {
        llvm!(LLVMSetValueName2(self.0, name.as_ptr().cast(), name.len()));
    }

    /// `None` unless this is an instruction.
    pub fn opcode(self) -> Option<Opcode> {
        let is_instruction = !llvm!(LLVMIsAInstruction(self.0)).is_null();
        is_instruction.then(|| llvm!(LLVMGetInstructionOpcode(self.0)))
    }

    pub fn is(self, opcode: Opcode) -> bool {
        self.opcode() == Some(opcode)
    }

    /// `None` unless this is a constant expression.
    pub fn constant_opcode(self) -> Option<Opcode> {
        let is_expression = !llvm!(LLVMIsAConstantExpr(self.0)).is_null();
        is_expression.then(|| llvm!(LLVMGetConstOpcode(self.0)))
    }

    pub fn is_constant(self) -> bool {
        llvm!(LLVMIsConstant(self.0)) != 0
    }

    /// The sign-extended value of a scalar integer constant.
    pub fn as_int(self) -> Option<i64> {
        let fits = !llvm!(LLVMIsAConstantInt(self.0)).is_null() && self.ty().is_int();
        (fits && self.ty().bits() <= 64).then(|| llvm!(LLVMConstIntGetSExtValue(self.0)))
    }

    pub fn operand(self, index: usize) -> Self {
        Self(llvm!(LLVMGetOperand(self.0, index as u32)))
    }

    /// The operands, without a call's callee.
    pub fn operands(self) -> impl Iterator<Item = Self> {
        let count =
            llvm!(LLVMGetNumOperands(self.0)) as usize - usize::from(self.is(Opcode::LLVMCall));
        (0..count).map(move |index| self.operand(index))
    }

    pub fn set_operand(self, index: usize, value: Self) {
        llvm!(LLVMSetOperand(self.0, index as u32, value.0));
    }

    /// A user appears once for each of its uses.
    pub fn users(self) -> Vec<Self> {
        list(llvm!(LLVMGetFirstUse(self.0)), |used| llvm!(LLVMGetNextUse(used)))
            .map(|used| Self(llvm!(LLVMGetUser(used))))
            .collect()
    }

    pub fn is_used(self) -> bool {
        !llvm!(LLVMGetFirstUse(self.0)).is_null()
    }

    pub fn replace_uses(self, with: Self) {
        llvm!(LLVMReplaceAllUsesWith(self.0, with.0));
    }

    /// Removes an instruction in favour of another value.
    pub fn replace(self, with: Self) {
        self.replace_uses(with);
        self.erase();
    }

    pub fn erase(self) {
        llvm!(LLVMInstructionEraseFromParent(self.0));
    }

    pub fn block(self) -> Block {
        Block(llvm!(LLVMGetInstructionParent(self.0)))
    }

    /// The instruction after one that is no terminator.
    pub fn next(self) -> Self {
        Self(llvm!(LLVMGetNextInstruction(self.0)))
    }

    /// The function that a direct call calls.
    pub fn callee(self) -> Option<Function> {
        let called = self.is(Opcode::LLVMCall).then(|| llvm!(LLVMGetCalledValue(self.0)))?;
        (!llvm!(LLVMIsAFunction(called)).is_null()).then_some(Function(called))
    }

    /// The callee's name, or nothing.
    pub fn callee_name(self) -> String {
        self.callee().map(Function::name).unwrap_or_default()
    }

    /// What a phi takes from each predecessor.
    pub fn incoming(self) -> impl Iterator<Item = (Self, Block)> {
        (0..llvm!(LLVMCountIncoming(self.0))).map(move |index| {
            let block = Block(llvm!(LLVMGetIncomingBlock(self.0, index)));
            (Self(llvm!(LLVMGetIncomingValue(self.0, index))), block)
        })
    }

    pub fn incoming_from(self, block: Block) -> Self {
        self.incoming().find(|(_, from)| *from == block).expect("a phi covers each edge").0
    }

    pub fn add_incoming(self, mut value: Self, mut from: Block) {
        llvm!(LLVMAddIncoming(self.0, &mut value.0, &mut from.0, 1));
    }

    pub fn alignment(self) -> u64 {
        llvm!(LLVMGetAlignment(self.0)).max(1).into()
    }

    pub fn aligned(self, alignment: u64) -> Self {
        llvm!(LLVMSetAlignment(self.0, alignment as u32));
        self
    }

    pub fn volatile(self) -> Self {
        llvm!(LLVMSetVolatile(self.0, 1));
        self
    }

    pub fn ordering(self) -> Ordering {
        llvm!(LLVMGetOrdering(self.0))
    }

    /// Whether a load or store is neither volatile nor atomic.
    pub fn is_plain_access(self) -> bool {
        llvm!(LLVMGetVolatile(self.0)) == 0
            && self.ordering() == Ordering::LLVMAtomicOrderingNotAtomic
    }

    /// The address and type of a load or store.
    pub fn accessed(self) -> Option<(Self, Type)> {
        match self.opcode()? {
            Opcode::LLVMLoad => Some((self.operand(0), self.ty())),
            Opcode::LLVMStore => Some((self.operand(1), self.operand(0).ty())),
            _ => None,
        }
    }

    pub fn touches_memory(self) -> bool {
        use Opcode::*;
        matches!(
            self.opcode(),
            Some(LLVMLoad | LLVMStore | LLVMAtomicRMW | LLVMAtomicCmpXchg | LLVMFence)
        ) || self.is(LLVMCall) && !self.callee().is_some_and(Function::is_pure)
    }

    /// For an addition, subtraction, multiplication, left shift or truncation.
    pub fn never_wraps(self, signed: bool) -> bool {
        (if signed { llvm!(LLVMGetNSW(self.0)) } else { llvm!(LLVMGetNUW(self.0)) }) != 0
    }

    pub fn atomic_op(self) -> AtomicOp {
        llvm!(LLVMGetAtomicRMWBinOp(self.0))
    }

    pub fn int_test(self) -> IntTest {
        llvm!(LLVMGetICmpPredicate(self.0))
    }

    pub fn float_test(self) -> FloatTest {
        llvm!(LLVMGetFCmpPredicate(self.0))
    }

    pub fn is_disjoint_or(self) -> bool {
        self.is(Opcode::LLVMOr) && llvm!(LLVMGetIsDisjoint(self.0)) != 0
    }

    pub fn is_non_negative_extension(self) -> bool {
        (self.is(Opcode::LLVMZExt) || self.is(Opcode::LLVMUIToFP))
            && llvm!(LLVMGetNNeg(self.0)) != 0
    }

    fn has_math_flags(self) -> bool {
        self.opcode().is_some() && llvm!(LLVMCanValueUseFastMathFlags(self.0)) != 0
    }

    /// Gives a new instruction the fast-math flags of `model`.
    pub fn with_flags_of(self, model: Self) -> Self {
        if self.has_math_flags() && model.has_math_flags() {
            llvm!(LLVMSetFastMathFlags(self.0, LLVMGetFastMathFlags(model.0)));
        }
        self
    }

    fn math_flags(self) -> u32 {
        if self.has_math_flags() { llvm!(LLVMGetFastMathFlags(self.0)) } else { 0 }
    }

    pub fn may_fuse(self) -> bool {
        self.math_flags() & llvm_sys::LLVMFastMathAllowContract != 0
    }

    /// Leaves fast maths as it is.
    pub fn forbid_fusing(self) {
        let flags = self.math_flags();
        if self.may_fuse() && flags & llvm_sys::LLVMFastMathAllowReassoc == 0 {
            llvm!(LLVMSetFastMathFlags(self.0, flags & !llvm_sys::LLVMFastMathAllowContract));
        }
    }

    pub fn reassociable(self) -> Self {
        if self.has_math_flags() {
            llvm!(LLVMSetFastMathFlags(self.0, llvm_sys::LLVMFastMathAllowReassoc));
        }
        self
    }

    pub fn allocated_type(self) -> Type {
        Type(llvm!(LLVMGetAllocatedType(self.0)))
    }

    pub fn global_type(self) -> Type {
        Type(llvm!(LLVMGlobalGetValueType(self.0)))
    }

    pub fn indexed_type(self) -> Type {
        Type(llvm!(LLVMGetGEPSourceElementType(self.0)))
    }

    /// The indices of an `extractvalue` or `insertvalue`.
    pub fn path(self) -> Vec<u32> {
        let count = llvm!(LLVMGetNumIndices(self.0)) as usize;
        let start = llvm!(LLVMGetIndices(self.0));
        // SAFETY: LLVM reported this many indices, and there is always one.
        unsafe { std::slice::from_raw_parts(start, count) }.to_vec()
    }

    /// The elements that a `shufflevector` picks; `None` stands for poison.
    pub fn picks(self) -> Vec<Option<usize>> {
        let count = llvm!(LLVMGetNumMaskElements(self.0));
        (0..count).map(|index| llvm!(LLVMGetMaskValue(self.0, index)).try_into().ok()).collect()
    }

    pub fn set_successor(self, index: usize, block: Block) {
        llvm!(LLVMSetSuccessor(self.0, index as u32, block.0));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Block(pub(super) LLVMBasicBlockRef);

impl Block {
    pub fn function(self) -> Function {
        Function(llvm!(LLVMGetBasicBlockParent(self.0)))
    }

    pub fn instructions(self) -> impl Iterator<Item = Value> {
        list(llvm!(LLVMGetFirstInstruction(self.0)), |at| llvm!(LLVMGetNextInstruction(at)))
            .map(Value)
    }

    pub fn phis(self) -> impl Iterator<Item = Value> {
        self.instructions().take_while(|instruction| instruction.is(Opcode::LLVMPHI))
    }

    /// The instructions between the phis and the terminator.
    pub fn body(self) -> impl Iterator<Item = Value> {
        let end = self.terminator();
        self.instructions().filter(move |at| !at.is(Opcode::LLVMPHI) && *at != end)
    }

    pub fn terminator(self) -> Value {
        Value(llvm!(LLVMGetBasicBlockTerminator(self.0)))
    }

    pub fn successors(self) -> Vec<Self> {
        let end = self.terminator().0;
        (0..llvm!(LLVMGetNumSuccessors(end)))
            .map(|i| Self(llvm!(LLVMGetSuccessor(end, i))))
            .collect()
    }

    /// Which of two successors is marked as seldom taken.
    pub fn rare_successor(self) -> Option<usize> {
        let end = self.terminator().0;
        let context = llvm!(LLVMGetTypeContext(LLVMTypeOf(end)));
        let node =
            llvm!(LLVMGetMetadata(end, LLVMGetMDKindIDInContext(context, c"prof".as_ptr(), 4)));
        if node.is_null() || llvm!(LLVMGetNumSuccessors(end)) != 2 {
            return None;
        }
        let mut fields = vec![std::ptr::null_mut(); llvm!(LLVMGetMDNodeNumOperands(node)) as usize];
        llvm!(LLVMGetMDNodeOperands(node, fields.as_mut_ptr()));
        let [first, second] =
            fields.last_chunk()?.map(|field| Value(field).as_int().map(|n| n as u32));
        (0..2)
            .find(|&side| [first, second][side] < [second, first][side].map(|weight| weight / 100))
    }

    /// The value that chooses among the successors, if there is a choice.
    pub fn condition(self) -> Option<Value> {
        let end = self.terminator();
        (llvm!(LLVMGetNumSuccessors(end.0)) > 1).then(|| end.operand(0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Function(pub(super) LLVMValueRef);

impl Function {
    pub fn value(self) -> Value {
        Value(self.0)
    }

    pub fn name(self) -> String {
        self.value().name()
    }

    pub fn parameters(self) -> Vec<Value> {
        (0..llvm!(LLVMCountParams(self.0))).map(|i| Value(llvm!(LLVMGetParam(self.0, i)))).collect()
    }

    fn return_type(self) -> Type {
        Type(llvm!(LLVMGetReturnType(self.value().global_type().0)))
    }

    pub fn blocks(self) -> impl Iterator<Item = Block> {
        list(llvm!(LLVMGetFirstBasicBlock(self.0)), |at| llvm!(LLVMGetNextBasicBlock(at)))
            .map(Block)
    }

    pub fn entry(self) -> Block {
        Block(llvm!(LLVMGetFirstBasicBlock(self.0)))
    }

    pub fn instructions(self) -> impl Iterator<Item = Value> {
        self.blocks().flat_map(Block::instructions)
    }

    pub fn calls(self) -> Vec<Value> {
        self.value().users().into_iter().filter(|user| user.callee() == Some(self)).collect()
    }

    pub fn is_declaration(self) -> bool {
        llvm!(LLVMIsDeclaration(self.0)) != 0
    }

    pub fn make_internal(self) {
        llvm!(LLVMSetLinkage(self.0, LLVMLinkage::LLVMInternalLinkage));
    }

    pub fn delete(self) {
        llvm!(LLVMDeleteFunction(self.0));
    }

    pub(super) const WHOLE: u32 = LLVMAttributeFunctionIndex;
    pub(super) const RESULT: u32 = LLVMAttributeReturnIndex;

    fn context(self) -> llvm_sys::prelude::LLVMContextRef {
        llvm!(LLVMGetTypeContext(self.value().ty().0))
    }

    fn add(self, place: u32, name: &str, value: u64) {
        let attribute = llvm!(LLVMCreateEnumAttribute(self.context(), attribute_kind(name), value));
        llvm!(LLVMAddAttributeAtIndex(self.0, place, attribute));
    }

    /// Adds attributes that take no value; `memory` means that it touches none.
    pub fn with(self, attributes: &[&str]) -> Self {
        attributes.iter().for_each(|name| self.add(Self::WHOLE, name, 0));
        self
    }

    pub fn has(self, attribute: &str) -> bool {
        !llvm!(LLVMGetEnumAttributeAtIndex(self.0, Self::WHOLE, attribute_kind(attribute)))
            .is_null()
    }

    /// Whether it is declared to touch no memory.
    pub fn is_pure(self) -> bool {
        let memory =
            llvm!(LLVMGetEnumAttributeAtIndex(self.0, Self::WHOLE, attribute_kind("memory")));
        !memory.is_null() && llvm!(LLVMGetEnumAttributeValue(memory)) == 0
    }

    pub fn set_option(self, key: &str, value: &str) {
        let (key_length, value_length) = (key.len() as u32, value.len() as u32);
        let (key, value) = (key.as_ptr().cast(), value.as_ptr().cast());
        let option =
            llvm!(LLVMCreateStringAttribute(self.context(), key, key_length, value, value_length));
        llvm!(LLVMAddAttributeAtIndex(self.0, Self::WHOLE, option));
    }

    pub fn mark_parameter(self, index: usize, attribute: &str, value: u64) {
        self.add(index as u32 + 1, attribute, value);
    }

    /// The type that a `byval` parameter points to.
    pub fn by_value_type(self, index: usize) -> Option<Type> {
        let found =
            llvm!(LLVMGetEnumAttributeAtIndex(self.0, index as u32 + 1, attribute_kind("byval")));
        (!found.is_null()).then(|| Type(llvm!(LLVMGetTypeAttributeValue(found))))
    }

    /// Promises that the result lies in `range`.
    pub fn set_range(self, range: std::ops::Range<u64>) {
        let (kind, bits) = (attribute_kind("range"), self.return_type().bits());
        let attribute = llvm!(LLVMCreateConstantRangeAttribute(
            self.context(),
            kind,
            bits,
            &range.start,
            &range.end
        ));
        llvm!(LLVMAddAttributeAtIndex(self.0, Self::RESULT, attribute));
    }
}

fn attribute_kind(name: &str) -> u32 {
    llvm!(LLVMGetEnumAttributeKindForName(name.as_ptr().cast(), name.len()))
}
