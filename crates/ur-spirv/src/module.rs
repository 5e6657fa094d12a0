//! A module's parts, found without giving them meaning.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, LazyLock};

use spirv::{AddressingModel, Capability, ExecutionMode, ExecutionModel, MemoryModel, Op};

use crate::binary::{self, HEADER_WORDS, Id, Instruction};
use crate::decorations::Decorations;
use crate::error::Within;
use crate::{Error, ErrorKind, Result};

/// A SPIR-V module whose instructions are whole and in a possible order.
#[derive(Default)]
pub struct Module {
    pub(crate) words: Vec<u32>,
    pub(crate) names: HashMap<Id, String>,
    decorations: HashMap<Id, Decorations>,
    pub(crate) instruction_sets: HashMap<Id, String>,
    /// OpenCL C's spelling of each kernel's argument types, by the kernel's name.
    pub(crate) argument_types: HashMap<String, String>,
    pub(crate) entry_points: Vec<(Id, String)>,
    /// The positions of each entry point's execution modes.
    pub(crate) modes: HashMap<Id, Vec<usize>>,
    /// The positions of types, constants and variables.
    pub(crate) declarations: Vec<usize>,
    pub(crate) functions: Vec<Function>,
    scalar_sizes: HashMap<Id, usize>,
    spec_sizes: HashMap<u32, usize>,
    has_memory_model: bool,
}

pub(crate) struct Function {
    pub id: Id,
    pub ty: Id,
    /// The id and type of each parameter.
    pub parameters: Vec<(Id, Id)>,
    /// The words from its first label up to `OpFunctionEnd`. Empty for a declaration.
    pub body: std::ops::Range<usize>,
}

/// A module with values for its specialisation constants.
#[derive(Clone, Debug)]
pub struct Specialised {
    pub module: Arc<Module>,
    pub constants: BTreeMap<u32, Vec<u8>>,
}

impl std::fmt::Debug for Module {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Module of {} words", self.words.len())
    }
}

impl Module {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let words = binary::words(bytes)?;
        let (mut module, mut open) = (Self::default(), None);
        for instruction in binary::instructions(&words, HEADER_WORDS) {
            let at = instruction?;
            module.add(at, &mut open).within(at)?;
        }
        require!(open.is_none(), "the module is cut short: OpFunctionEnd is missing");
        require!(module.has_memory_model, "the module is cut short: OpMemoryModel is missing");
        Ok(Self { words, ..module })
    }

    /// The size in bytes of each specialisation constant, by its id. It passes over what
    /// [`Self::parse`] would refuse, since the module may be meant for another compiler.
    pub fn constant_sizes(bytes: &[u8]) -> Result<HashMap<u32, usize>> {
        let (words, mut module) = (binary::words(bytes)?, Self::default());
        let mut position = HEADER_WORDS;
        while let Some(length @ 1..) = words.get(position).map(|head| *head as usize >> 16) {
            match Instruction::at(&words, position) {
                Ok(at) if at.op == Op::Function => break,
                read => _ = read.and_then(|at| module.add_outside_function(at)),
            }
            position += length;
        }
        Ok(module.spec_sizes)
    }

    /// The module, in little-endian order.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.words.iter().flat_map(|word| word.to_le_bytes()).collect()
    }

    /// Succeeds if the module has a specialisation constant of that id and size.
    pub fn check_constant(&self, id: u32, value: &[u8]) -> Result<()> {
        let (kind, problem) = match self.spec_sizes.get(&id) {
            Some(&size) if size == value.len() => return Ok(()),
            Some(size) => {
                (ErrorKind::InvalidSpecSize, format!("has {size} bytes, not {}", value.len()))
            }
            None => (ErrorKind::InvalidSpecId, "does not exist".into()),
        };
        Err(Error::new(kind, format!("the specialisation constant {id} {problem}")))
    }

    pub(crate) fn decorations(&self, id: Id) -> &Decorations {
        static NONE: LazyLock<Decorations> = LazyLock::new(Decorations::default);
        self.decorations.get(&id).unwrap_or(&NONE)
    }

    /// The symbol of a function or variable, or else its name in the source.
    pub(crate) fn known_as(&self, id: Id) -> Option<&str> {
        self.decorations(id).symbol().or(self.names.get(&id).map(String::as_str))
    }

    /// What messages call a function or variable.
    pub(crate) fn name_of(&self, id: Id) -> String {
        self.known_as(id).map_or_else(|| format!("%{id}"), |name| format!("{name:?}"))
    }

    fn add(&mut self, mut at: Instruction, open: &mut Option<Function>) -> Result<()> {
        let Some(function) = open else {
            if at.op != Op::Function {
                return self.add_outside_function(at);
            }
            let [_, id, _, ty] = at.words()?;
            *open = Some(Function { id, ty, parameters: Vec::new(), body: 0..0 });
            return Ok(());
        };
        match at.op {
            Op::FunctionEnd => self.functions.extend(open.take()),
            _ if !function.body.is_empty() => function.body.end = at.end(),
            Op::Label => function.body = at.position..at.end(),
            Op::FunctionParameter => {
                let [ty, id] = at.words()?;
                function.parameters.push((id, ty));
            }
            Op::Line | Op::NoLine | Op::Nop | Op::ExtInst => {}
            _ => return Err(invalid!("it comes before the function's first OpLabel")),
        }
        Ok(())
    }

    fn add_outside_function(&mut self, mut at: Instruction) -> Result<()> {
        const SHADER: &str = "this is a graphics shader; we run only kernel SPIR-V";
        match at.op {
            Op::Capability if at.operands == [Capability::Shader as u32] => {
                return Err(unsupported!("{SHADER}"));
            }
            Op::MemoryModel => {
                let addressing = at.named(AddressingModel::from_u32)?;
                if at.named(MemoryModel::from_u32)? != MemoryModel::OpenCL {
                    return Err(unsupported!("{SHADER}"));
                } else if addressing != AddressingModel::Physical64 {
                    return Err(unsupported!("{addressing:?} addressing; compile for spirv64"));
                }
                self.has_memory_model = true;
            }
            Op::EntryPoint => {
                if at.named(ExecutionModel::from_u32)? != ExecutionModel::Kernel {
                    return Err(unsupported!("{SHADER}"));
                }
                self.entry_points.push((at.word()?, at.string()?));
            }
            Op::ExecutionMode | Op::ExecutionModeId => {
                let [function, mode] = at.words()?;
                if ExecutionMode::from_u32(mode).is_some() {
                    self.modes.entry(function).or_default().push(at.position);
                }
            }
            Op::ExtInstImport => _ = self.instruction_sets.insert(at.word()?, at.string()?),
            Op::Name => _ = self.names.insert(at.word()?, at.string()?),
            Op::String => {
                let (_, text) = (at.word()?, at.string()?);
                let described = text.strip_prefix("kernel_arg_type.");
                if let Some((kernel, types)) = described.and_then(|rest| rest.split_once('.')) {
                    self.argument_types.insert(kernel.into(), types.into());
                }
            }
            Op::Decorate => self.decorations.entry(at.word()?).or_default().add(at)?,
            Op::GroupDecorate => {
                let group = self.decorations(at.word()?).clone();
                for &target in at.operands {
                    self.decorations.entry(target).or_default().merge(group.clone());
                }
            }
            Op::Capability | Op::Extension | Op::Nop | Op::Line | Op::NoLine => {}
            Op::AliasDomainDeclINTEL | Op::AliasScopeDeclINTEL | Op::AliasScopeListDeclINTEL => {}
            op if op.is_debug() || op.is_annotation() => {}
            _ => {
                self.declarations.push(at.position);
                self.note_specialisable(at)?;
            }
        }
        Ok(())
    }

    fn note_specialisable(&mut self, mut at: Instruction) -> Result<()> {
        match at.op {
            Op::TypeBool => _ = self.scalar_sizes.insert(at.word()?, 1),
            Op::TypeInt | Op::TypeFloat => {
                self.scalar_sizes.insert(at.word()?, at.word()?.div_ceil(8) as usize);
            }
            Op::SpecConstant | Op::SpecConstantTrue | Op::SpecConstantFalse => {
                let [ty, id] = at.words()?;
                let size = self.scalar_sizes.get(&ty).copied();
                self.spec_sizes.extend(self.decorations(id).spec_id.zip(size));
            }
            _ => {}
        }
        Ok(())
    }
}
