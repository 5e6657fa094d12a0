//! Variables outside functions, and where each one lives.
//!
//! Kernels are compiled one by one, so whatever they share lies in one *variable block* that the
//! adapter allocates. Constants are copied into each kernel, unless addresses tie them together.

use std::collections::HashMap;
use std::fmt::Write;

use spirv::{BuiltIn, LinkageType, StorageClass};

use crate::binary::{Id, Instruction};
use crate::constant::{Constant, Form};
use crate::decorations::Decorations;
use crate::error::Within;
use crate::types::{Aggregates, Type, VOID};
use crate::unit::Unit;
use crate::{Result, Variable, limits};

/// The alignment of the variable block.
const BLOCK_ALIGNMENT: u32 = 256;

pub struct Global {
    pub ty: Type,
    pub size: u64,
    pub align: u32,
    storage: StorageClass,
    initial: Option<Constant>,
    decorations: Decorations,
    name: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    BuiltIn(BuiltIn),
    /// Work-group memory.
    Local,
    Constant,
    /// An offset in the variable block.
    Block(u64),
    /// Another module's variable of that index.
    Imported(usize),
    Undefined,
}

impl Global {
    pub fn new(
        unit: &Unit,
        id: Id,
        ty: Id,
        mut at: Instruction,
        types: &Aggregates,
    ) -> Result<Self> {
        use StorageClass::*;
        let (storage, ty) = (at.named(StorageClass::from_u32)?, unit.pointee(ty)?);
        let decorations = unit.module.decorations(id).clone();
        require!(ty != VOID, "a variable cannot be void");
        let is_known = matches!(storage, UniformConstant | Workgroup | CrossWorkgroup | Function);
        if !is_known && decorations.built_in.is_none() {
            return Err(unsupported!("variables in {storage:?} storage are not supported"));
        }
        let initial = at.optional().map(|id| unit.constant(id).cloned()).transpose()?;
        let layout = types.layout(ty);
        let fits = initial.as_ref().is_none_or(|value| types.size(value.ty) <= layout.size);
        require!(fits, "its initial value is larger than the variable");
        let align = decorations.alignment.unwrap_or(1).max(layout.align);
        let name = unit.module.names.get(&id).cloned();
        Ok(Self { ty, size: layout.size, align, storage, initial, decorations, name })
    }

    pub fn symbol(&self) -> &str {
        self.decorations.symbol().unwrap_or_default()
    }

    fn is_constant(&self) -> bool {
        let never_changes =
            self.storage == StorageClass::UniformConstant || self.decorations.constant;
        never_changes && self.decorations.host_name.is_none()
    }
}

/// A variable's first bytes, and the addresses to write over them.
#[derive(Default)]
struct Contents {
    bytes: Vec<u8>,
    /// Where an address goes, the variable that it points into, and the offset there.
    addresses: Vec<(usize, usize, u64)>,
}

impl Contents {
    /// `budget` counts the parts visited, which shared constants can make far more than bytes.
    fn write(
        &mut self,
        at: u64,
        value: &Constant,
        types: &Aggregates,
        budget: &mut u64,
    ) -> Result<()> {
        *budget += 1;
        limits::INITIALISED_BYTES.check(*budget / 2)?;
        let bits = match &value.form {
            Form::Zero | Form::Undefined => return Ok(()),
            Form::Composite(parts) => {
                return parts.iter().enumerate().try_for_each(|(index, part)| {
                    self.write(at + types.member(value.ty, index as u64)?.1, part, types, budget)
                });
            }
            Form::Bits(bits) => *bits,
            Form::Address(variable, offset) => {
                self.addresses.push((at as usize, *variable, *offset));
                0
            }
        };
        let size = types.size(value.ty);
        limits::INITIALISED_BYTES.check(at + size)?;
        self.bytes.resize(at as usize, 0);
        self.bytes.extend(&bits.to_le_bytes()[..size as usize]);
        Ok(())
    }
}

/// The program's variable block.
#[derive(Debug, Default)]
pub struct Block {
    pub size: u64,
    pub variables: Vec<Variable>,
    initial: Vec<u8>,
    /// Where addresses go, each with the offset in the block that it points at.
    addresses: Vec<(usize, u64)>,
}

impl Block {
    pub fn initial(&self, address: u64) -> Vec<u8> {
        let mut bytes = self.initial.clone();
        for &(at, offset) in &self.addresses {
            bytes[at..][..8].copy_from_slice(&address.wrapping_add(offset).to_le_bytes());
        }
        bytes
    }
}

/// LLVM's definition of a local variable or a constant; empty for the others.
#[derive(Default)]
pub struct Definition {
    pub text: String,
    /// If it reads as a format with vector conversions, a constant with C's form of it.
    pub plain_format: Option<String>,
}

/// Where each of the program's variables lives.
pub struct Placement {
    pub places: Vec<Place>,
    pub definitions: Vec<Definition>,
    pub block: Block,
}

impl Placement {
    pub fn new(globals: &[Global], types: &Aggregates) -> Result<Self> {
        let mut placement =
            Self { places: classify(globals)?, definitions: Vec::new(), block: Block::default() };
        let (mut contents, mut budget, mut bytes) = (Vec::new(), 0, 0);
        for (index, global) in globals.iter().enumerate() {
            let mut these = Contents::default();
            let place = placement.places[index];
            if let (Some(value), Place::Constant | Place::Block(_)) = (&global.initial, place) {
                limits::INITIALISED_BYTES
                    .check(
                        bytes + global.size * u64::from(matches!(value.form, Form::Composite(_))),
                    )
                    .within("OpVariable")?;
                these.write(0, value, types, &mut budget).within("OpVariable")?;
            }
            let is_whole = place == Place::Constant || !these.bytes.is_empty();
            bytes = limits::INITIALISED_BYTES
                .check(bytes + u64::from(is_whole) * global.size)
                .within("OpVariable")?;
            for &(_, target, _) in &these.addresses {
                let (target, place) = placement.resolve(target);
                if !matches!(place, Place::Constant | Place::Block(_)) {
                    return Err(unsupported!(
                        "OpVariable: it holds an address that we cannot know"
                    ));
                }
                placement.places[target] = Place::Block(0);
                placement.places[index] = Place::Block(0);
            }
            contents.push(these);
        }
        placement.fill_block(globals, &contents)?;
        placement.definitions = (0..globals.len())
            .map(|index| define(index, &globals[index], placement.places[index], &contents[index]))
            .collect();
        Ok(placement)
    }

    /// The variable that an import stands for, and its place.
    pub fn resolve(&self, index: usize) -> (usize, Place) {
        match self.places[index] {
            Place::Imported(definition) => (definition, self.places[definition]),
            place => (index, place),
        }
    }

    fn fill_block(&mut self, globals: &[Global], contents: &[Contents]) -> Result<()> {
        let mut members: Vec<usize> =
            (0..globals.len()).filter(|&index| self.places[index] == Place::Block(0)).collect();
        members.sort_by_key(|&index| contents[index].bytes.is_empty());
        let mut offsets = HashMap::new();
        for &index in &members {
            let (global, block) = (&globals[index], &mut self.block);
            let offset = block.size.next_multiple_of(global.align.min(BLOCK_ALIGNMENT).into());
            block.size =
                limits::VARIABLE_BYTES.check(offset + global.size.max(1)).within("OpVariable")?;
            if !contents[index].bytes.is_empty() {
                block.initial.resize(offset as usize, 0);
                block.initial.extend(&contents[index].bytes);
            }
            let decorations = &global.decorations;
            let symbol = decorations.symbol().or(global.name.as_deref());
            let names = [decorations.host_name.as_deref(), symbol].into_iter().flatten();
            let names = names.map(String::from).collect();
            block.variables.push(Variable { names, offset, size: global.size });
            self.places[index] = Place::Block(offset);
            offsets.insert(index, offset);
        }
        for index in members {
            for &(at, target, offset) in &contents[index].addresses {
                let target = offsets[&self.resolve(target).0].wrapping_add(offset);
                self.block.addresses.push((offsets[&index] as usize + at, target));
            }
        }
        Ok(())
    }
}

/// Finds each variable's kind of place, and matches imports with exports.
fn classify(globals: &[Global]) -> Result<Vec<Place>> {
    let mut exports = HashMap::<&str, usize>::new();
    for (index, global) in globals.iter().enumerate() {
        let Some((name, linkage)) = &global.decorations.linkage else { continue };
        if *linkage != LinkageType::Import {
            let first = *exports.entry(name).or_insert(index);
            // icpx exports a copy of each inline variable from every module.
            let may_repeat = *linkage == LinkageType::LinkOnceODR
                || global.decorations.host_name.is_some()
                || global.storage == StorageClass::Workgroup
                || global.is_constant();
            if first != index && !may_repeat {
                return Err(unlinked!("{name:?} is defined twice"));
            }
        }
    }
    let place = |(index, global): (usize, &Global)| {
        if let Some(built_in) = global.decorations.built_in {
            return Ok(Place::BuiltIn(built_in));
        }
        let export = global.decorations.symbol().and_then(|name| exports.get(name).copied());
        let is_own = !global.decorations.is_import() && global.is_constant();
        Ok(match export {
            Some(export) if export != index && !is_own => {
                let size = globals[export].size;
                if global.size > size {
                    let name = global.symbol();
                    return Err(unlinked!(
                        "{name:?} is defined with {size} bytes, not {}",
                        global.size
                    ));
                }
                Place::Imported(export)
            }
            _ if global.storage == StorageClass::Workgroup && global.size > 0 => Place::Local,
            _ if global.decorations.is_import() => Place::Undefined,
            _ if global.is_constant() => Place::Constant,
            _ => Place::Block(0),
        })
    };
    globals.iter().enumerate().map(place).collect()
}

fn define(index: usize, global: &Global, place: Place, contents: &Contents) -> Definition {
    let Global { size, align, .. } = global;
    let mut plain_format = None;
    let definition = match place {
        Place::Local => format!("internal addrspace(3) global [{size} x i8] undef"),
        Place::Constant => {
            let mut bytes = contents.bytes.clone();
            bytes.resize(*size as usize, 0);
            plain_format = crate::format::without_vectors(&bytes).map(|plain| constant(&plain));
            constant(&bytes)
        }
        _ => return Definition::default(),
    };
    Definition { text: format!("@g{index} = {definition}, align {align}\n"), plain_format }
}

fn constant(bytes: &[u8]) -> String {
    let mut text = format!("private constant [{} x i8] c\"", bytes.len());
    bytes.iter().for_each(|byte| _ = write!(text, "\\{byte:02X}"));
    text + "\""
}
