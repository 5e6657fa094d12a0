//! Types and their constants.

use llvm_sys::core::*;
use llvm_sys::prelude::LLVMTypeRef;

use super::{Kind, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Type(pub(super) LLVMTypeRef);

impl Type {
    pub fn kind(self) -> Kind {
        llvm!(LLVMGetTypeKind(self.0))
    }

    pub fn is_vector(self) -> bool {
        self.kind() == Kind::LLVMVectorTypeKind
    }

    pub fn is_pointer(self) -> bool {
        self.kind() == Kind::LLVMPointerTypeKind
    }

    pub fn is_int(self) -> bool {
        self.kind() == Kind::LLVMIntegerTypeKind
    }

    pub fn is_float(self) -> bool {
        use Kind::*;
        matches!(
            self.kind(),
            LLVMHalfTypeKind | LLVMBFloatTypeKind | LLVMFloatTypeKind | LLVMDoubleTypeKind
        )
    }

    pub fn is_scalar(self) -> bool {
        self.is_int() || self.is_float() || self.is_pointer()
    }

    /// The width of a scalar, or of a vector's elements.
    pub fn bits(self) -> u32 {
        match self.kind() {
            Kind::LLVMVectorTypeKind => self.member(0).bits(),
            Kind::LLVMIntegerTypeKind => llvm!(LLVMGetIntTypeWidth(self.0)),
            Kind::LLVMHalfTypeKind | Kind::LLVMBFloatTypeKind => 16,
            Kind::LLVMFloatTypeKind => 32,
            _ => 64,
        }
    }

    pub fn address_space(self) -> u32 {
        llvm!(LLVMGetPointerAddressSpace(self.0))
    }

    /// How many members a vector, array or struct has; 0 for anything else.
    pub fn length(self) -> usize {
        match self.kind() {
            Kind::LLVMVectorTypeKind => llvm!(LLVMGetVectorSize(self.0)) as usize,
            Kind::LLVMArrayTypeKind => llvm!(LLVMGetArrayLength2(self.0)) as usize,
            Kind::LLVMStructTypeKind => llvm!(LLVMCountStructElementTypes(self.0)) as usize,
            _ => 0,
        }
    }

    pub fn member(self, index: usize) -> Self {
        Self(match self.kind() {
            Kind::LLVMStructTypeKind => llvm!(LLVMStructGetTypeAtIndex(self.0, index as u32)),
            _ => llvm!(LLVMGetElementType(self.0)),
        })
    }

    /// How many scalars a value of this type holds.
    pub fn leaf_count(self) -> usize {
        match self.kind() {
            _ if self.is_scalar() => 1,
            Kind::LLVMVectorTypeKind | Kind::LLVMArrayTypeKind => {
                self.length().saturating_mul(self.member(0).leaf_count())
            }
            _ => (0..self.length())
                .map(|i| self.member(i).leaf_count())
                .fold(0, usize::saturating_add),
        }
    }

    /// The types of those scalars, in order.
    pub fn leaves(self) -> Vec<Self> {
        if self.is_scalar() {
            return vec![self];
        }
        (0..self.length()).flat_map(|index| self.member(index).leaves()).collect()
    }

    pub fn vector(self, length: usize) -> Self {
        Self(llvm!(LLVMVectorType(self.0, length as u32)))
    }

    /// `element`, as a vector if this type is one.
    pub fn with_element(self, element: Self) -> Self {
        if self.is_vector() { element.vector(self.length()) } else { element }
    }

    pub fn array(self, length: u64) -> Self {
        Self(llvm!(LLVMArrayType2(self.0, length)))
    }

    /// The type of a function that returns this type.
    pub fn function(self, parameters: &[Self]) -> Self {
        let (start, count) = (parameters.as_ptr().cast_mut().cast(), parameters.len() as u32);
        Self(llvm!(LLVMFunctionType(self.0, start, count, 0)))
    }

    /// An integer constant, truncated or sign-extended, in every element.
    pub fn int(self, value: i64) -> Value {
        if self.is_vector() {
            return Value::vector(&vec![self.member(0).int(value); self.length()]);
        }
        let spare = 64u32.saturating_sub(self.bits());
        Value(llvm!(LLVMConstInt(self.0, ((value << spare) >> spare) as u64, 1)))
    }

    pub fn float(self, value: f64) -> Value {
        if self.is_vector() {
            return Value::vector(&vec![self.member(0).float(value); self.length()]);
        }
        Value(llvm!(LLVMConstReal(self.0, value)))
    }

    pub fn ints(self, values: impl IntoIterator<Item = i64>) -> Value {
        Value::vector(&values.into_iter().map(|value| self.int(value)).collect::<Vec<_>>())
    }

    pub fn zero(self) -> Value {
        Value(llvm!(LLVMConstNull(self.0)))
    }

    pub fn poison(self) -> Value {
        Value(llvm!(LLVMGetPoison(self.0)))
    }
}
