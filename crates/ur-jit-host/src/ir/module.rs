//! The module, its data layout, and the machine that it is compiled for.

use std::ffi::{CStr, c_char};
use std::ptr::null_mut;

use anyhow::{Result, bail};
use llvm_sys::analysis::{LLVMVerifierFailureAction::LLVMReturnStatusAction, *};
use llvm_sys::core::*;
use llvm_sys::error::{LLVMDisposeErrorMessage, LLVMGetErrorMessage};
use llvm_sys::prelude::{LLVMContextRef, LLVMModuleRef};
use llvm_sys::target::*;
use llvm_sys::target_machine::*;
use llvm_sys::transforms::pass_builder::*;

use super::{Function, Kind, Type, Value, c_string, list};
use crate::effort::Effort;

/// Takes a message that LLVM allocated.
fn message(start: *mut c_char) -> String {
    // SAFETY: LLVM's messages end with NUL.
    let text = unsafe { CStr::from_ptr(start) }.to_string_lossy().into_owned();
    llvm!(LLVMDisposeMessage(start));
    text
}

#[derive(Clone, Copy)]
pub struct Module(pub LLVMModuleRef);

impl Module {
    pub(super) fn context(self) -> LLVMContextRef {
        llvm!(LLVMGetModuleContext(self.0))
    }

    pub fn int(self, bits: u32) -> Type {
        Type(llvm!(LLVMIntTypeInContext(self.context(), bits)))
    }

    pub fn float(self, bits: u32) -> Type {
        Type(match bits {
            32 => llvm!(LLVMFloatTypeInContext(self.context())),
            _ => llvm!(LLVMDoubleTypeInContext(self.context())),
        })
    }

    pub fn pointer(self, address_space: u32) -> Type {
        Type(llvm!(LLVMPointerTypeInContext(self.context(), address_space)))
    }

    pub fn void(self) -> Type {
        Type(llvm!(LLVMVoidTypeInContext(self.context())))
    }

    fn layout(self) -> LLVMTargetDataRef {
        llvm!(LLVMGetModuleDataLayout(self.0))
    }

    pub fn size_of(self, ty: Type) -> u64 {
        llvm!(LLVMABISizeOfType(self.layout(), ty.0))
    }

    pub fn align_of(self, ty: Type) -> u64 {
        llvm!(LLVMABIAlignmentOfType(self.layout(), ty.0)).into()
    }

    pub fn offset_of(self, ty: Type, member: usize) -> u64 {
        match ty.kind() {
            Kind::LLVMStructTypeKind => {
                llvm!(LLVMOffsetOfElement(self.layout(), ty.0, member as u32))
            }
            _ => self.size_of(ty.member(0)) * member as u64,
        }
    }

    /// Where each of a type's leaves lies in memory.
    pub fn leaf_offsets(self, ty: Type) -> Vec<u64> {
        if ty.is_scalar() {
            return vec![0];
        }
        let within = |member| {
            let start = self.offset_of(ty, member);
            self.leaf_offsets(ty.member(member)).into_iter().map(move |offset| start + offset)
        };
        (0..ty.length()).flat_map(within).collect()
    }

    /// A `getelementptr` as a constant offset and scaled indices.
    pub fn address_terms(self, address: Value) -> (i64, Vec<(Value, i64)>) {
        let (mut offset, mut terms) = (0i64, Vec::new());
        let mut outer = address.indexed_type().array(0);
        for index in address.operands().skip(1) {
            let member = index.as_int().unwrap_or(0);
            let inner = outer.member(member as usize);
            let scale = self.size_of(inner) as i64;
            if outer.kind() == Kind::LLVMStructTypeKind {
                offset = offset.wrapping_add(self.offset_of(outer, member as usize) as i64);
            } else if index.as_int().is_some() {
                offset = offset.wrapping_add(member.wrapping_mul(scale));
            } else {
                terms.push((index, scale));
            }
            outer = inner;
        }
        (offset, terms)
    }

    pub fn functions(self) -> Vec<Function> {
        list(llvm!(LLVMGetFirstFunction(self.0)), |at| llvm!(LLVMGetNextFunction(at)))
            .map(Function)
            .collect()
    }

    pub fn globals(self) -> Vec<Value> {
        list(llvm!(LLVMGetFirstGlobal(self.0)), |at| llvm!(LLVMGetNextGlobal(at)))
            .map(Value)
            .collect()
    }

    pub fn function(self, name: &str) -> Option<Function> {
        let found = llvm!(LLVMGetNamedFunctionWithLength(self.0, name.as_ptr().cast(), name.len()));
        (!found.is_null()).then_some(Function(found))
    }

    /// Adds a function, under another name if this one is taken.
    pub fn add_function(self, name: &str, ty: Type) -> Function {
        Function(llvm!(LLVMAddFunction(self.0, c_string(name).as_ptr(), ty.0)))
    }

    pub fn intrinsic(self, name: &str, overloads: &[Type]) -> Function {
        let id = llvm!(LLVMLookupIntrinsicID(name.as_ptr().cast(), name.len()));
        assert_ne!(id, 0, "{name} is an intrinsic");
        let types = overloads.as_ptr().cast_mut().cast();
        Function(llvm!(LLVMGetIntrinsicDeclaration(self.0, id, types, overloads.len())))
    }

    /// Defines an exported constant struct.
    pub fn export_struct(self, name: &str, fields: &[Value]) {
        let (start, count) = (fields.as_ptr().cast_mut().cast(), fields.len() as u32);
        let value = Value(llvm!(LLVMConstStructInContext(self.context(), start, count, 0)));
        let global = llvm!(LLVMAddGlobal(self.0, value.ty().0, c_string(name).as_ptr()));
        llvm!(LLVMSetInitializer(global, value.0));
        llvm!(LLVMSetGlobalConstant(global, 1));
    }

    /// Defines a private constant that holds `bytes`.
    pub fn add_bytes(self, bytes: &[u8], alignment: u64) -> Value {
        let value = Value(llvm!(LLVMConstStringInContext2(
            self.context(),
            bytes.as_ptr().cast(),
            bytes.len(),
            1
        )));
        let global = llvm!(LLVMAddGlobal(self.0, value.ty().0, c"bytes".as_ptr()));
        llvm!(LLVMSetInitializer(global, value.0));
        llvm!(LLVMSetGlobalConstant(global, 1));
        llvm!(LLVMSetLinkage(global, llvm_sys::LLVMLinkage::LLVMPrivateLinkage));
        Value(global).aligned(alignment)
    }

    pub fn verify(self) -> Result<()> {
        let mut report = null_mut();
        let failed = llvm!(LLVMVerifyModule(self.0, LLVMReturnStatusAction, &mut report)) != 0;
        let report = message(report);
        if failed {
            bail!("the host target made invalid code: {report}");
        }
        Ok(())
    }
}

pub struct Machine(LLVMTargetMachineRef);

impl Machine {
    /// The features of this processor, as `+name,-name`.
    pub fn host_features() -> String {
        message(llvm!(LLVMGetHostCPUFeatures()))
    }

    pub fn host_processor() -> String {
        message(llvm!(LLVMGetHostCPUName()))
    }

    pub fn new(processor: &str, features: &str, effort: Effort) -> Result<Self> {
        let triple = c_string(&message(llvm!(LLVMGetDefaultTargetTriple())));
        let (mut target, mut error) = (null_mut(), null_mut());
        if llvm!(LLVMGetTargetFromTriple(triple.as_ptr(), &mut target, &mut error)) != 0 {
            bail!("{}", message(error));
        }
        let level = match effort {
            Effort::Thorough => LLVMCodeGenOptLevel::LLVMCodeGenLevelAggressive,
            Effort::Least => LLVMCodeGenOptLevel::LLVMCodeGenLevelNone,
            _ => LLVMCodeGenOptLevel::LLVMCodeGenLevelLess,
        };
        Ok(Self(llvm!(LLVMCreateTargetMachine(
            target,
            triple.as_ptr(),
            c_string(processor).as_ptr(),
            c_string(features).as_ptr(),
            level,
            LLVMRelocMode::LLVMRelocPIC,
            LLVMCodeModel::LLVMCodeModelSmall,
        ))))
    }

    pub fn adopt(&self, module: Module) {
        let triple = c_string(&message(llvm!(LLVMGetTargetMachineTriple(self.0))));
        llvm!(LLVMSetTarget(module.0, triple.as_ptr()));
        let layout = llvm!(LLVMCreateTargetDataLayout(self.0));
        llvm!(LLVMSetModuleDataLayout(module.0, layout));
        llvm!(LLVMDisposeTargetData(layout));
    }

    /// Runs a pipeline, written as for `opt -passes`.
    pub fn run(&self, module: Module, passes: &str) -> Result<()> {
        let options = llvm!(LLVMCreatePassBuilderOptions());
        let error = llvm!(LLVMRunPasses(module.0, c_string(passes).as_ptr(), self.0, options));
        llvm!(LLVMDisposePassBuilderOptions(options));
        if error.is_null() {
            return Ok(());
        }
        let start = llvm!(LLVMGetErrorMessage(error));
        // SAFETY: LLVM's messages end with NUL.
        let text = unsafe { CStr::from_ptr(start) }.to_string_lossy().into_owned();
        llvm!(LLVMDisposeErrorMessage(start));
        bail!("{text}")
    }

    pub fn object(&self, module: Module) -> Result<Vec<u8>> {
        let (mut error, mut buffer) = (null_mut(), null_mut());
        let kind = LLVMCodeGenFileType::LLVMObjectFile;
        if llvm!(LLVMTargetMachineEmitToMemoryBuffer(
            self.0,
            module.0,
            kind,
            &mut error,
            &mut buffer
        )) != 0
        {
            bail!("{}", message(error));
        }
        let (start, length) = (llvm!(LLVMGetBufferStart(buffer)), llvm!(LLVMGetBufferSize(buffer)));
        // SAFETY: the buffer holds this many bytes until it is disposed of.
        let object = unsafe { std::slice::from_raw_parts(start.cast(), length) }.to_vec();
        llvm!(LLVMDisposeMemoryBuffer(buffer));
        Ok(object)
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        llvm!(LLVMDisposeTargetMachine(self.0));
    }
}
