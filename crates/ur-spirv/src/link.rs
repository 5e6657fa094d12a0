//! Joins modules into a program, and assembles the code of each kernel.

use std::collections::{BTreeSet, HashMap, HashSet};

use spirv::LinkageType;

use crate::emit::{FLOAT_FLAGS, PLAIN_FORMAT, UNFUSED_FLAGS};
use crate::error::Within;
use crate::globals::{Block, Definition, Global, Place, Placement};
use crate::kernel::Entry;
use crate::translate::{Translated, translate};
use crate::types::Aggregates;
use crate::unit::{Declared, Unit};
use crate::{Error, ErrorKind, Kernel, Result, Specialised, Variable, limits};

/// A function: the index of its module, and its index there.
pub type FunctionRef = (usize, usize);

/// What translating a function needs to know of the whole program.
pub struct Program<'a> {
    pub units: Vec<Unit<'a>>,
    pub types: Aggregates,
    pub globals: Vec<Global>,
    pub placement: Placement,
    /// `None` where two modules define the name.
    pub exports: HashMap<&'a str, Option<FunctionRef>>,
    /// Imports may stay undefined.
    pub is_partial: bool,
}

/// What build options allow in all floating-point arithmetic.
#[derive(Clone, Copy, Debug, Default)]
pub struct FloatRules {
    pub contract: bool,
    pub approximate: bool,
    pub finite: bool,
    pub no_signed_zeros: bool,
}

/// What a function and all that it calls amount to.
#[derive(Clone, Copy, Default)]
pub struct Summary {
    pub instructions: u64,
    depth: u64,
    uses_local: bool,
    pub uses_variables: bool,
    pub synchronises: bool,
}

/// A checked and translated program.
pub struct Linked {
    kernels: Vec<Kernel>,
    entries: Vec<Entry>,
    functions: HashMap<FunctionRef, Translated>,
    types: Aggregates,
    definitions: Vec<Definition>,
    block: Block,
}

impl std::fmt::Debug for Linked {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_list().entries(self.kernels.iter().map(|kernel| &kernel.name)).finish()
    }
}

impl Linked {
    pub fn new(modules: &[Specialised]) -> Result<Self> {
        Self::link(modules, false)
    }

    /// Checks the modules as [`Linked::new`] would, but lets imports stay undefined.
    pub fn check(modules: &[Specialised]) -> Result<()> {
        Self::link(modules, true).map(drop)
    }

    fn link(modules: &[Specialised], is_partial: bool) -> Result<Self> {
        let program = Program::new(modules, is_partial)?;
        let mut calls = CallGraph {
            program: &program,
            functions: HashMap::new(),
            done: HashMap::new(),
            work: 0,
        };
        let (mut kernels, mut entries, mut names) = (Vec::new(), Vec::new(), HashSet::new());
        let mut roots = HashSet::new();
        for (unit_index, unit) in program.units.iter().enumerate() {
            for (id, name) in &unit.module.entry_points {
                // SYCL puts a kernel in each module that launches it.
                if !names.insert(name) {
                    continue;
                }
                let mut describe = || {
                    let root = (unit_index, unit.function(*id).within("OpEntryPoint")?);
                    if !roots.insert(root) {
                        return Err(unsupported!("OpEntryPoint: another kernel has its function"));
                    }
                    let summary = calls.visit(root)?;
                    let (mut kernel, entry) = Entry::new(&program, root, name, summary)?;
                    if summary.uses_local {
                        kernel.local_memory = calls.local_memory(root)?;
                    }
                    Ok((kernel, entry))
                };
                let (kernel, entry) = describe().within(format_args!("kernel {name:?}"))?;
                kernels.push(kernel);
                entries.push(entry);
            }
        }
        if is_partial {
            let mut exports: Vec<_> = program.exports.values().flatten().copied().collect();
            exports.sort_unstable();
            // What we cannot translate matters only if a kernel comes to call it.
            let is_malformed = |error: &Error| error.kind == ErrorKind::InvalidBinary;
            let mut errors = exports.into_iter().filter_map(|root| calls.visit(root).err());
            errors.find(is_malformed).map_or(Ok(()), Err)?;
        }
        let functions = calls.functions;
        let Program { types, placement: Placement { definitions, block, .. }, .. } = program;
        Ok(Self { kernels, entries, functions, types, definitions, block })
    }

    pub fn kernels(&self) -> &[Kernel] {
        &self.kernels
    }

    pub fn variables(&self) -> &[Variable] {
        &self.block.variables
    }

    pub fn variable_block_size(&self) -> u64 {
        self.block.size
    }

    /// The first bytes of a variable block that lies at `address`. The rest starts as zeros.
    pub fn initial_variables(&self, address: u64) -> Vec<u8> {
        self.block.initial(address)
    }

    /// The LLVM assembly of one kernel and of all that it uses.
    pub fn assembly(&self, kernel: usize, rules: FloatRules) -> String {
        let entry = &self.entries[kernel];
        let mut code = entry.text.clone();
        let (mut declarations, mut globals) = (BTreeSet::new(), BTreeSet::<usize>::new());
        for function in reachable(&self.functions, entry.root) {
            code += &function.text;
            declarations.extend(function.declarations.iter().map(String::as_str));
            globals.extend(&function.globals);
        }
        let flags = |contract| {
            let flags = [
                (contract, "contract "),
                (rules.approximate, "reassoc arcp afn "),
                (rules.finite, "nnan ninf "),
                (rules.no_signed_zeros, "nsz "),
            ];
            flags.map(|(allowed, flag)| if allowed { flag } else { "" }).concat()
        };
        let code = code.replace(FLOAT_FLAGS, &flags(rules.contract || entry.contracts));
        let code = code.replace(UNFUSED_FLAGS, &flags(false));
        let mut assembly = self.types.definitions(&code);
        assembly.extend(globals.iter().map(|&index| self.definitions[index].text.as_str()));
        assembly.extend(declarations);
        if code.contains(PLAIN_FORMAT) {
            assembly += &self.plain_formats(&globals);
        }
        assembly + &code
    }

    /// Defines [`PLAIN_FORMAT`]. Which format a call has may be known only when it runs.
    fn plain_formats(&self, globals: &BTreeSet<usize>) -> String {
        let (mut constants, mut body, mut result) =
            (String::new(), String::new(), "%format".into());
        for &index in globals {
            let Some(plain) = &self.definitions[index].plain_format else { continue };
            constants += &format!("@plain{index} = {plain}\n");
            body += &format!(" %is{index} = icmp eq ptr %format, @g{index}\n");
            body +=
                &format!(" %r{index} = select i1 %is{index}, ptr @plain{index}, ptr {result}\n");
            result = format!("%r{index}");
        }
        let head = format!("define internal ptr {PLAIN_FORMAT}(ptr %format) alwaysinline");
        format!("{constants}{head} {{\n{body} ret ptr {result}\n}}\n")
    }
}

impl<'a> Program<'a> {
    fn new(modules: &'a [Specialised], is_partial: bool) -> Result<Self> {
        let mut declared = Declared::default();
        let units = modules.iter().map(|module| Unit::new(module, &mut declared));
        let units = units.collect::<Result<Vec<_>>>()?;
        let Declared { types, globals } = declared;
        let placement = Placement::new(&globals, &types)?;
        let mut exports = HashMap::new();
        for (unit_index, unit) in units.iter().enumerate() {
            let module = unit.module;
            for (index, function) in module.functions.iter().enumerate() {
                let Some((name, linkage)) = &module.decorations(function.id).linkage else {
                    continue;
                };
                if function.body.is_empty() {
                    require!(*linkage == LinkageType::Import, "OpFunction: {name:?} has no body");
                } else {
                    // Each module keeps to its own copy, so a repeat matters only to an import.
                    let own = Some((unit_index, index));
                    let export = exports.entry(&**name).or_insert(own);
                    if *export != own && *linkage == LinkageType::Export {
                        *export = None;
                    }
                }
            }
        }
        Ok(Self { units, types, globals, placement, exports, is_partial })
    }

    fn name_of(&self, (unit, index): FunctionRef) -> String {
        let module = self.units[unit].module;
        module.name_of(module.functions[index].id)
    }
}

struct CallGraph<'a> {
    program: &'a Program<'a>,
    functions: HashMap<FunctionRef, Translated>,
    done: HashMap<FunctionRef, Summary>,
    /// Instructions written and functions walked, which small input can make many.
    work: u64,
}

impl CallGraph<'_> {
    /// Translates a function and all that it calls.
    fn visit(&mut self, root: FunctionRef) -> Result<Summary> {
        let mut path = vec![(root, 0)];
        let mut on_path = HashSet::from([root]);
        while let Some((current, next)) = path.pop() {
            let name = || format!("function {}", self.program.name_of(current));
            if !self.functions.contains_key(&current) {
                let translated = translate(self.program, current);
                let translated = translated.or_else(|error| Err(error).within(name()))?;
                self.work =
                    limits::PROGRAM_INSTRUCTIONS.check(self.work + translated.instructions)?;
                self.functions.insert(current, translated);
            }
            match self.functions[&current].calls.get(next) {
                Some(callee) if !self.done.contains_key(&current) => {
                    path.push((current, next + 1));
                    if !self.done.contains_key(callee) {
                        if !on_path.insert(*callee) {
                            return Err(unsupported!(
                                "{}: OpFunctionCall: it is recursive",
                                name()
                            ));
                        }
                        path.push((*callee, 0));
                    }
                }
                _ => {
                    on_path.remove(&current);
                    self.done.insert(current, self.summarise(current)?);
                }
            }
        }
        Ok(self.done[&root])
    }

    fn summarise(&self, function: FunctionRef) -> Result<Summary> {
        let function = &self.functions[&function];
        let places = || function.globals.iter().map(|&index| self.program.placement.places[index]);
        let mut summary = Summary {
            instructions: function.instructions,
            depth: 0,
            uses_local: places().any(|place| place == Place::Local),
            uses_variables: places().any(|place| matches!(place, Place::Block(_))),
            synchronises: function.synchronises,
        };
        for callee in function.calls.iter().map(|callee| self.done[callee]) {
            summary.instructions += callee.instructions;
            summary.depth = summary.depth.max(callee.depth + 1);
            summary.uses_local |= callee.uses_local;
            summary.uses_variables |= callee.uses_variables;
            summary.synchronises |= callee.synchronises;
        }
        limits::KERNEL_INSTRUCTIONS.check(summary.instructions)?;
        limits::CALL_DEPTH.check(summary.depth)?;
        Ok(summary)
    }

    fn local_memory(&mut self, root: FunctionRef) -> Result<u64> {
        let functions = reachable(&self.functions, root);
        self.work = limits::PROGRAM_INSTRUCTIONS.check(self.work + functions.len() as u64)?;
        let used: BTreeSet<usize> = functions.iter().flat_map(|f| &f.globals).copied().collect();
        let is_local = |&index: &usize| self.program.placement.places[index] == Place::Local;
        used.into_iter().filter(is_local).try_fold(0_u64, |end, index| {
            let Global { size, align, .. } = self.program.globals[index];
            limits::LOCAL_BYTES.check(end.next_multiple_of(align.into()) + size)
        })
    }
}

fn reachable(functions: &HashMap<FunctionRef, Translated>, root: FunctionRef) -> Vec<&Translated> {
    let (mut found, mut seen) = (vec![&functions[&root]], HashSet::from([root]));
    let mut next = 0;
    while let Some(&function) = found.get(next) {
        let new = function.calls.iter().filter(|&&callee| seen.insert(callee));
        found.extend(new.map(|callee| &functions[callee]));
        next += 1;
    }
    found
}
