//! What the ids that one module declares outside its functions mean.

use std::collections::HashMap;
use std::rc::Rc;

use spirv::{AccessQualifier, Dim, Op, StorageClass};

use crate::binary::{Id, Instruction};
use crate::constant::{self, Constant, Form};
use crate::error::Within;
use crate::globals::Global;
use crate::types::{Aggregates, BOOL, POINTER, Scalar, Shape, Type, VOID};
use crate::{Module, Result, Specialised};

/// What SPIR-V says of a type beyond its [`Type`].
#[derive(Clone)]
pub enum Detail {
    Plain,
    Pointer { storage: StorageClass, pointee: Id },
    Function { result: Type, parameters: Rc<[Type]> },
    Image(Image),
    Sampler,
}

#[derive(Clone, Copy)]
pub struct Image {
    pub dimensions: u8,
    pub arrayed: bool,
    pub read_only: bool,
}

enum Entity {
    Type(Type, Detail),
    /// With the id of its type. A variable is its address.
    Constant(Constant, Id),
    /// An index into the module's functions.
    Function(usize),
}

pub struct Unit<'a> {
    pub module: &'a Module,
    entities: HashMap<Id, Entity>,
}

/// What the modules of a program declare together.
#[derive(Default)]
pub struct Declared {
    pub types: Aggregates,
    pub globals: Vec<Global>,
}

impl<'a> Unit<'a> {
    pub fn new(source: &'a Specialised, declared: &mut Declared) -> Result<Self> {
        let module = &*source.module;
        let mut unit = Self { module, entities: HashMap::new() };
        for (index, function) in module.functions.iter().enumerate() {
            unit.define(function.id, Entity::Function(index)).within("OpFunction")?;
        }
        for &position in &module.declarations {
            let at = Instruction::at(&module.words, position)?;
            unit.declare(at, source, declared).within(at)?;
        }
        Ok(unit)
    }

    pub fn declares(&self, id: Id) -> bool {
        self.entities.contains_key(&id)
    }

    pub fn described(&self, id: Id) -> Result<(Type, &Detail)> {
        match self.entities.get(&id) {
            Some(Entity::Type(ty, detail)) => Ok((*ty, detail)),
            _ => Err(invalid!("%{id} is not a type")),
        }
    }

    pub fn ty(&self, id: Id) -> Result<Type> {
        Ok(self.described(id)?.0)
    }

    pub fn pointer(&self, ty: Id) -> Result<(StorageClass, Id)> {
        match self.described(ty)? {
            (_, Detail::Pointer { storage, pointee }) => Ok((*storage, *pointee)),
            (other, _) => Err(invalid!("it needs a pointer, not {other}")),
        }
    }

    pub fn pointee(&self, ty: Id) -> Result<Type> {
        self.ty(self.pointer(ty)?.1)
    }

    fn typed_constant(&self, id: Id) -> Result<(&Constant, Id)> {
        match self.entities.get(&id) {
            Some(Entity::Constant(constant, ty)) => Ok((constant, *ty)),
            Some(_) => Err(invalid!("%{id} is not a value")),
            None => Err(invalid!("%{id} is not defined before this use")),
        }
    }

    pub fn constant(&self, id: Id) -> Result<&Constant> {
        Ok(self.typed_constant(id)?.0)
    }

    pub fn constant_type(&self, id: Id) -> Result<Id> {
        Ok(self.typed_constant(id)?.1)
    }

    pub fn function(&self, id: Id) -> Result<usize> {
        match self.entities.get(&id) {
            Some(Entity::Function(index)) => Ok(*index),
            _ => Err(invalid!("the function %{id} is missing")),
        }
    }

    /// The result and parameter types of a function, once they are known to agree.
    pub fn signature(&self, index: usize) -> Result<(Type, Rc<[Type]>)> {
        let function = &self.module.functions[index];
        let (_, Detail::Function { result, parameters }) =
            self.described(function.ty).within("OpFunction")?
        else {
            return Err(invalid!("OpFunction: %{} is not a function type", function.ty));
        };
        let mut declared = function.parameters.iter().map(|&(_, ty)| self.ty(ty).ok());
        let agree = declared.by_ref().eq(parameters.iter().copied().map(Some));
        require!(agree, "OpFunctionParameter: the parameters differ from the function's type");
        Ok((*result, parameters.clone()))
    }

    /// Whether an instruction is of an extended set that only describes the program.
    pub fn is_debug_info(&self, at: Instruction) -> bool {
        let set = at.operands.get(2).filter(|_| at.op == Op::ExtInst);
        let name = set.and_then(|set| self.module.instruction_sets.get(set));
        let kinds = ["NonSemantic.", "OpenCL.DebugInfo.", "SPIRV.debug", "DebugInfo"];
        name.is_some_and(|name| kinds.iter().any(|kind| name.starts_with(kind)))
    }

    fn define(&mut self, id: Id, entity: Entity) -> Result<()> {
        let is_pointer = matches!(entity, Entity::Type(_, Detail::Pointer { .. }));
        match self.entities.insert(id, entity) {
            None => Ok(()),
            // `OpTypeForwardPointer` leaves the pointee open.
            Some(Entity::Type(_, Detail::Pointer { pointee: 0, .. })) if is_pointer => Ok(()),
            Some(_) => Err(invalid!("%{id} is defined twice")),
        }
    }

    fn declare(
        &mut self,
        mut at: Instruction,
        source: &Specialised,
        all: &mut Declared,
    ) -> Result<()> {
        if at.op.is_type() || at.op == Op::TypeForwardPointer {
            let id = at.word()?;
            let (ty, detail) = self.declare_type(id, at, &mut all.types)?;
            return self.define(id, Entity::Type(ty, detail));
        }
        if self.is_debug_info(at) {
            return Ok(());
        }
        if !(at.op.is_constant() || matches!(at.op, Op::Undef | Op::Variable)) {
            return Err(unsupported!("this instruction is not supported outside a function"));
        }
        let [type_id, id] = at.words()?;
        let ty = self.ty(type_id)?;
        let decorations = self.module.decorations(id);
        let chosen = decorations.spec_id.and_then(|id| source.constants.get(&id));
        let chosen = chosen.map(|bytes| bytes.iter().rfold(0, |sum, &b| sum << 8 | u128::from(b)));
        let is_scalar = ty.is_number() && ty.lanes == 1;
        let constant = match at.op {
            Op::Undef => Constant { ty, form: Form::Undefined },
            Op::ConstantNull => Constant { ty, form: Form::Zero },
            Op::ConstantTrue | Op::ConstantFalse | Op::SpecConstantTrue | Op::SpecConstantFalse => {
                require!(ty == BOOL, "its type is {ty}, not a boolean");
                let default = matches!(at.op, Op::ConstantTrue | Op::SpecConstantTrue);
                Constant::scalar(ty, chosen.map_or(default, |bits| bits != 0).into())
            }
            Op::Constant | Op::SpecConstant => {
                require!(is_scalar, "its type is {ty}, not a number");
                Constant::scalar(ty, chosen.unwrap_or(at.literal(ty.bits())?))
            }
            Op::ConstantComposite | Op::SpecConstantComposite => {
                let parts = at.operands.iter().map(|&id| self.constant(id).cloned());
                Constant::composite(ty, parts.collect::<Result<_>>()?, &all.types)?
            }
            Op::ConstantSampler => {
                require!(ty == POINTER, "its type is {ty}, not a sampler");
                let [addressing, normalised, filter] = at.words()?;
                require!(addressing < 5 && normalised < 2 && filter < 2, "a mode is unknown");
                let bits = crate::sampler::Bits {
                    is_normalised: normalised == 1,
                    is_linear: filter == 1,
                    has_linear_levels: false,
                    addressing: [addressing; 3],
                };
                Constant::scalar(ty, bits.word().into())
            }
            Op::SpecConstantOp => constant::fold(self, &all.types, ty, at)?,
            Op::Variable => {
                all.globals.push(Global::new(self, id, type_id, at, &all.types)?);
                Constant { ty, form: Form::Address(all.globals.len() - 1, 0) }
            }
            _ => return Err(unsupported!("this kind of constant is not supported")),
        };
        self.define(id, Entity::Constant(constant, type_id))
    }

    fn declare_type(
        &self,
        id: Id,
        mut at: Instruction,
        types: &mut Aggregates,
    ) -> Result<(Type, Detail)> {
        let all = |ids: &[Id]| ids.iter().map(|&id| self.ty(id)).collect::<Result<Vec<_>>>();
        let plain = match at.op {
            Op::TypeVoid => VOID,
            Op::TypeBool => BOOL,
            Op::TypeEvent => POINTER,
            Op::TypeInt => match at.word()? {
                bits @ 1..=128 => Type::int(bits as u8),
                bits => return Err(unsupported!("integers of {bits} bits are not supported")),
            },
            Op::TypeFloat => match (at.word()?, at.optional()) {
                (bits @ (16 | 32 | 64), None) => Type::of(Scalar::Float(bits as u8)),
                (bits, _) => {
                    return Err(unsupported!("this float of {bits} bits is not supported"));
                }
            },
            Op::TypeVector => match (self.ty(at.word()?)?, at.word()?) {
                (element, lanes @ 2..=16)
                    if element.lanes == 1 && (element.is_standard() || element == BOOL) =>
                {
                    element.times(lanes as u8)
                }
                (ty, lanes) => {
                    return Err(unsupported!("vectors of {lanes} {ty} are not supported"));
                }
            },
            Op::TypeArray => {
                let (element, length) = (self.ty(at.word()?)?, self.constant(at.word()?)?);
                require!(length.ty.is_int(), "its length is not an integer");
                types.add(Shape::Array(element, length.bits()?.try_into().unwrap_or(u64::MAX)))?
            }
            Op::TypeStruct => {
                let packed = self.module.decorations(id).packed;
                types.add(Shape::Struct { members: all(at.operands)?, packed })?
            }
            Op::TypeOpaque => types.add(Shape::Struct { members: Vec::new(), packed: false })?,
            Op::TypeFunction => {
                let (result, parameters) = (self.ty(at.word()?)?, all(at.operands)?);
                require!(!parameters.contains(&VOID), "a parameter is void");
                return Ok((VOID, Detail::Function { result, parameters: parameters.into() }));
            }
            _ => return Ok((POINTER, self.declare_handle(at)?)),
        };
        Ok((plain, Detail::Plain))
    }

    fn declare_handle(&self, mut at: Instruction) -> Result<Detail> {
        Ok(match at.op {
            Op::TypeForwardPointer => {
                Detail::Pointer { storage: at.named(StorageClass::from_u32)?, pointee: 0 }
            }
            Op::TypePointer => {
                let (storage, pointee) = (at.named(StorageClass::from_u32)?, at.word()?);
                self.ty(pointee)?;
                Detail::Pointer { storage, pointee }
            }
            Op::TypeSampler => Detail::Sampler,
            Op::TypeImage => {
                let (_, shape) = (at.word()?, at.named(Dim::from_u32)?);
                let [_, arrayed, multisampled, _, _] = at.words()?;
                let dimensions = match (shape, arrayed, multisampled) {
                    (Dim::Dim1D | Dim::DimBuffer, _, 0) => 1,
                    (Dim::Dim2D, _, 0) => 2,
                    (Dim::Dim3D, 0, 0) => 3,
                    _ => return Err(unsupported!("this kind of image is not supported")),
                };
                let read_only = at.optional() == Some(AccessQualifier::ReadOnly as u32);
                Detail::Image(Image { dimensions, arrayed: arrayed != 0, read_only })
            }
            Op::TypeSampledImage => match self.described(at.word()?)? {
                (_, Detail::Image(image)) => Detail::Image(*image),
                _ => return Err(invalid!("its operand is not an image type")),
            },
            _ => return Err(unsupported!("this type is not supported")),
        })
    }
}
