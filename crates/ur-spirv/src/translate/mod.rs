//! Translates one function to LLVM assembly, checking each instruction as it goes.

mod arithmetic;
mod atomic;
mod built_in;
mod call;
mod composite;
mod control;
mod convert;
mod flow;
mod group;
mod image;
mod import;
mod memory;
mod opencl;
mod operand;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use spirv::Op;

use crate::binary::{Id, Instruction};
use crate::decorations::Decorations;
use crate::emit::{Builder, Name, Value, arguments};
use crate::error::Within;
use crate::link::{FunctionRef, Program};
use crate::types::{Aggregates, Type, VOID};
use crate::unit::Unit;
use crate::{Result, limits};
use control::Phi;
use flow::Flow;

#[derive(Default)]
pub struct Translated {
    pub text: String,
    pub declarations: BTreeSet<String>,
    /// One for each call.
    pub calls: Vec<FunctionRef>,
    pub globals: BTreeSet<usize>,
    pub instructions: u64,
    /// It has a barrier, a fence or an atomic operation.
    pub synchronises: bool,
}

/// What an id inside the function stands for.
#[derive(Clone, Copy)]
struct Local {
    value: Value,
    type_id: Id,
    block: usize,
}

struct Translator<'a> {
    program: &'a Program<'a>,
    unit: &'a Unit<'a>,
    types: &'a Aggregates,
    unit_index: usize,
    flow: &'a Flow<'a>,
    result: Type,
    b: Builder,
    /// Constants, ahead of the first block.
    prologue: String,
    locals: HashMap<Id, Local>,
    block: usize,
    phis: Vec<Phi<'a>>,
    variables: BTreeMap<Name, memory::Variable>,
    private_bytes: u64,
    out: Translated,
}

/// An instruction that has a result, with its operands still to read.
#[derive(Clone, Copy)]
struct Site<'a> {
    at: Instruction<'a>,
    ty: Type,
    type_id: Id,
    decorations: &'a Decorations,
}

pub fn function_name((unit, index): FunctionRef) -> String {
    format!("@f{unit}.{index}")
}

pub fn translate(program: &Program, reference: FunctionRef) -> Result<Translated> {
    let unit = &program.units[reference.0];
    let function = &unit.module.functions[reference.1];
    require!(!function.body.is_empty(), "OpFunction: it has no body");
    let (result, types) = unit.signature(reference.1)?;
    let flow = Flow::new(unit, function)?;
    let mut translator = Translator {
        program,
        unit,
        types: &program.types,
        unit_index: reference.0,
        flow: &flow,
        result,
        b: Builder::default(),
        prologue: String::new(),
        locals: HashMap::new(),
        block: 0,
        phis: Vec::new(),
        variables: BTreeMap::new(),
        private_bytes: 0,
        out: Translated::default(),
    };
    translator.check_value_type(result).within("OpFunction")?;
    let mut parameters = Vec::new();
    for (&(id, type_id), &ty) in function.parameters.iter().zip(&*types) {
        let value = translator.b.register(ty);
        translator.check_value_type(ty).within("OpFunctionParameter")?;
        translator.define(id, type_id, value).within("OpFunctionParameter")?;
        parameters.push(value);
    }
    parameters.push(call::VARIABLES);
    let (body, variables) = (translator.body()?, translator.define_variables());
    let Translator { b, prologue, out, .. } = translator;
    let text = format!(
        "define internal {result} {}({}) alwaysinline convergent nounwind {{\n\
         {variables}{prologue} br label %b0\n{body}}}\n",
        function_name(reference),
        arguments(&parameters),
    );
    Ok(Translated { text, declarations: b.declarations, instructions: b.instructions, ..out })
}

impl<'a> Translator<'a> {
    fn body(&mut self) -> Result<String> {
        let flow = self.flow;
        let mut texts = vec![String::new(); flow.blocks.len()];
        for &block in &flow.order {
            self.block = block;
            for &at in &flow.blocks[block].instructions {
                self.instruction(at).within(at)?;
                limits::KERNEL_INSTRUCTIONS.check(self.b.instructions).within(at)?;
            }
            texts[block] = std::mem::take(&mut self.b.text);
        }
        let mut heads: Vec<_> = (0..texts.len()).map(|block| format!("b{block}:\n")).collect();
        for phi in std::mem::take(&mut self.phis) {
            heads[phi.block] += &self.finish_phi(&phi).within(phi.at)?;
            limits::KERNEL_INSTRUCTIONS.check(self.b.instructions).within(phi.at)?;
        }
        let blocks = heads.iter().zip(&texts).filter(|(_, text)| !text.is_empty());
        Ok(blocks.flat_map(|(head, text)| [head.as_str(), text]).collect())
    }

    fn instruction(&mut self, mut at: Instruction<'a>) -> Result<()> {
        use Op::*;
        match at.op {
            Nop
            | Line
            | NoLine
            | LoopMerge
            | SelectionMerge
            | LoopControlINTEL
            | LifetimeStop
            | AliasDomainDeclINTEL
            | AliasScopeDeclINTEL
            | AliasScopeListDeclINTEL
            | SubgroupBlockPrefetchINTEL
            | ControlBarrierArriveINTEL => Ok(()),
            _ if self.unit.is_debug_info(at) => Ok(()),
            op if flow::ends_block(op) => self.end_block(at),
            AssumeTrueKHR => self.assume(at),
            LifetimeStart => self.start_lifetime(at),
            Store => self.store(at),
            CopyMemory | CopyMemorySized => self.copy_memory(at),
            ControlBarrier | ControlBarrierWaitINTEL | MemoryBarrier | GroupWaitEvents => {
                self.barrier(at)
            }
            AtomicStore | AtomicFlagClear => self.atomic_store(at),
            SubgroupBlockWriteINTEL => self.block_write(at),
            ImageWrite => self.image_write(at),
            op => {
                let translate = Self::translation(op)?;
                let [type_id, id] = at.words()?;
                let ty = self.unit.ty(type_id)?;
                self.check_value_type(ty)?;
                let decorations = self.unit.module.decorations(id);
                let value = translate(self, Site { at, ty, type_id, decorations })?;
                require!(value.ty == ty, "its result is {}, but is declared as {ty}", value.ty);
                if ty == VOID { Ok(()) } else { self.define(id, type_id, value) }
            }
        }
    }

    /// What translates an instruction that has a result.
    fn translation(op: Op) -> Result<fn(&mut Self, Site<'a>) -> Result<Value>> {
        use Op::*;
        Ok(match op {
            Undef => |_, site| Ok(site.ty.undefined()),
            CopyObject | CopyLogical | ExpectKHR | ArithmeticFenceEXT | PtrCastToGeneric
            | GenericCastToPtr => |this, mut site| this.any(&mut site.at),
            Phi => Self::phi,
            FunctionCall => Self::call,
            ExtInst => Self::extended,
            Variable => Self::variable,
            Load => Self::load,
            AccessChain | InBoundsAccessChain | PtrAccessChain | InBoundsPtrAccessChain => {
                Self::access_chain
            }
            GenericCastToPtrExplicit | GenericPtrMemSemantics | PtrDiff | SizeOf => {
                Self::pointer_query
            }
            GroupAsyncCopy => Self::async_copy,
            SubgroupBlockReadINTEL => Self::block_read,
            SampledImage
            | Image
            | ImageSampleExplicitLod
            | ImageRead
            | ImageFetch
            | ImageQuerySize
            | ImageQuerySizeLod
            | ImageQueryFormat
            | ConvertHandleToImageINTEL
            | ConvertHandleToSamplerINTEL
            | ConvertHandleToSampledImageINTEL
            | ImageQueryOrder => Self::image,
            _ if composite::handles(op) => Self::composite,
            _ if convert::handles(op) => Self::convert,
            _ if arithmetic::handles(op) => Self::arithmetic,
            _ if atomic::handles(op) => Self::atomic,
            _ if group::handles(op) => Self::group,
            _ => return Err(unsupported!("this instruction is not supported")),
        })
    }

    fn check_value_type(&self, ty: Type) -> Result<()> {
        limits::VALUE_SCALARS.check(self.types.layout(ty).scalars).map(drop)
    }

    fn define(&mut self, id: Id, type_id: Id, value: Value) -> Result<()> {
        let old = self.locals.insert(id, Local { value, type_id, block: self.block });
        require!(old.is_none() && !self.unit.declares(id), "%{id} is defined twice");
        Ok(())
    }

    /// Writes instructions ahead of the first block.
    fn in_prologue<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> T {
        let block = std::mem::take(&mut self.b.text);
        let result = write(self);
        let written = std::mem::replace(&mut self.b.text, block);
        self.prologue += &written;
        result
    }
}
