//! Plausible arguments for any function, built from its description.

use std::ffi::{c_char, c_void};

use ur::Api;
use ur::abi::*;
use ur_reflect::{Field, Function, Ownership, Type};

use super::is_native;
use super::samples::Samples;
use crate::fixture::{embedded, if_available, poke};
use crate::verdict::Outcome;

/// Room for any value, and for whatever a call writes through a pointer.
const CELL_WORDS: usize = 1024;

/// A value among the arguments or behind them.
#[derive(Clone)]
pub struct Slot {
    /// As in `pDesc.flags`.
    pub path: String,
    pub field: &'static Field,
    pub ty: &'static Type,
    pub is_parameter: bool,
    /// Whether it is the length of an array.
    pub is_count: bool,
    address: *mut u8,
}

impl Slot {
    pub fn write(&self, word: usize) {
        poke(self.address.cast(), &word.to_le_bytes()[..self.ty.size()]);
    }
}

pub struct Arguments<'a> {
    function: &'static Function,
    samples: &'a Samples<'a>,
    parameters: Vec<*mut u8>,
    pub slots: Vec<Slot>,
}

macro_rules! call_by_name {
    ($($name:ident $snake:ident ($($param:ident: $type:ty),* $(,)?);)*) => {
        /// # Safety
        /// `arguments` must point to a value for each parameter of the named function.
        #[allow(non_snake_case, unused_mut, unused_variables)]
        unsafe fn call_by_name(api: &Api, name: &str, arguments: &[*mut u8]) -> ur::Result<()> {
            let mut arguments = arguments.iter();
            match name {
                // SAFETY: the caller's promise.
                $(stringify!($name) => unsafe {
                    api.$name($(arguments.next().unwrap().cast::<$type>().read()),*)
                },)*
                _ => unreachable!("{name} is described, so it is declared"),
            }
        }
    };
}
all_functions!(call_by_name);

extern "C" fn do_nothing() {}

impl<'a> Arguments<'a> {
    pub fn new(function: &'static Function, samples: &'a Samples<'a>) -> Outcome<Self> {
        let mut this = Self { function, samples, parameters: Vec::new(), slots: Vec::new() };
        for (index, field) in function.params.iter().enumerate() {
            let (address, is_count) = (this.cell(), counts(function.params, index));
            this.parameters.push(address);
            let path = field.name.into();
            this.fill(Slot { path, field, ty: field.ty, is_parameter: true, is_count, address })?;
        }
        Ok(this)
    }

    pub fn call(&self) -> ur::Result<()> {
        let api = self.samples.t.loader.api();
        // SAFETY: there is a cell for each parameter. Surviving their values is the test.
        let result = unsafe { call_by_name(api, self.function.name, &self.parameters) };
        let gives_up =
            |field: &Field| matches!(field.ownership, Some(Ownership::Releases | Ownership::Frees));
        let names = ["Release", "Destroy", "Close", "Free"];
        if result.is_ok()
            && (self.function.params.iter().any(gives_up)
                || names.iter().any(|name| self.function.name.contains(name)))
        {
            self.samples.abandon();
        }
        result
    }

    pub fn handle_count(&self) -> usize {
        self.slots.iter().filter(|slot| matches!(slot.ty, Type::Handle(_))).count()
    }

    /// Two structs of a type that nobody knows, of which the last may point to the first.
    pub fn chain(&mut self, is_cyclic: bool) -> usize {
        let [first, last] = [self.cell(), self.cell()];
        for (node, next) in
            [(first, last as usize), (last, if is_cyclic { first as usize } else { 0 })]
        {
            poke(node.cast(), [0x7fff_fff0usize.to_le_bytes(), next.to_le_bytes()].as_flattened());
        }
        first as usize
    }

    fn cell(&self) -> *mut u8 {
        self.samples.keep(vec![0u64; CELL_WORDS]).cast()
    }

    fn fill(&mut self, slot: Slot) -> Outcome {
        let Slot { field, address, .. } = slot;
        let inner = |field: &'static Field, ty, address, is_count| {
            let path = if std::ptr::eq(field, slot.field) {
                format!("*{}", slot.path)
            } else {
                format!("{}.{}", slot.path, field.name)
            };
            Slot { path, field, ty, is_parameter: false, is_count, address }
        };
        let word = match slot.ty {
            _ if ["phKernelAlternatives", "hNewKernel"].contains(&field.name) => 0,
            Type::Struct(record) => {
                for (index, member) in record.fields.iter().enumerate() {
                    let member = inner(
                        member,
                        member.ty,
                        address.wrapping_add(member.offset),
                        counts(record.fields, index),
                    );
                    match record.stype {
                        Some(stype) if member.field.name == "stype" => {
                            member.write(stype.0 as usize)
                        }
                        _ => self.fill(member)?,
                    }
                }
                return Ok(());
            }
            // The first member belongs to the first tag, which is the one that an enum gets.
            Type::Union(record) => {
                return self.fill(inner(&record.fields[0], record.fields[0].ty, address, false));
            }
            Type::Array(..) => return Ok(()),
            Type::Pointer(target) => {
                let cell = self.cell();
                if !field.out {
                    self.fill(inner(field, target, cell, false))?;
                }
                cell as usize
            }
            Type::Handle(name) => match if_available(self.samples.handle(name, field))? {
                Some(handle) => handle,
                None if field.optional || !slot.is_parameter && field.len.is_none() => 0,
                None => self.samples.handle(name, field)?,
            },
            Type::Enum(name, _) => {
                (0..0x5000).find(|value| name(*value).is_some()).unwrap_or(0) as usize
            }
            Type::Unsigned(_) => self.number(&slot),
            Type::Text => self.text(field.name) as usize,
            Type::Address => self.address(field)? as usize,
            Type::Bool | Type::Version | Type::Signed | Type::Float | Type::Flags(_) => 0,
        };
        slot.write(word);
        self.slots.push(slot);
        Ok(())
    }

    fn number(&self, slot: &Slot) -> usize {
        let name = slot.field.name.to_lowercase();
        let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
        match () {
            _ if name.contains("alternatives")
                || name.starts_with("numnew") && name != "numnewvalueargs" =>
            {
                0
            }
            _ if name == "argindex" => 1,
            _ if slot.is_count => 1,
            _ if name == "length" => embedded!("basic.spv").len(),
            _ if name == "propsize" => 1024,
            _ if has(&["pitch"]) && !self.function.name.contains("2D") => 0,
            _ if has(&["offset", "origin", "index", "align", "num", "level", "syncpoint"])
                || name.len() == 1 =>
            {
                0
            }
            _ if has(&["height", "depth", "arraysize", "work", "equally"]) => 1,
            _ => 4,
        }
    }

    fn text(&self, name: &str) -> *const c_char {
        let text = match name {
            "pOptions" | "pFrontendOption" => c"",
            "filePath" => c"/dev/null",
            "pLayerName" => c"UR_LAYER_FULL_VALIDATION",
            "pDeviceTargetSpec" => c"spir64",
            _ => c"add",
        };
        text.as_ptr()
    }

    fn address(&self, field: &Field) -> Outcome<*const c_void> {
        Ok(match field.name {
            "pNext" | "pHost" => std::ptr::null(),
            "pIL" => embedded!("basic.spv").as_ptr().cast(),
            name if name.starts_with("pfn") => do_nothing as _,
            _ if is_native(field) => std::ptr::null(),
            "pMem" | "pMemory" | "pDst" | "pSrc" => self.samples.memory()?,
            _ => self.cell().cast(),
        })
    }
}

/// Whether `fields[index]` is the length of one of its siblings.
fn counts(fields: &[Field], index: usize) -> bool {
    fields.iter().any(|field| field.len == Some(index))
}
