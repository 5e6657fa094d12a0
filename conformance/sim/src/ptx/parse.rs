//! Reads the declarations and statements of a module and resolves their names.

use std::collections::HashMap;
use std::ops::Range;

use super::decode::{Operand, decode};
use super::lexer::{Result, Tokens};
use super::program::*;
use super::stdio::PROVIDED_FUNCTIONS;

const MAX_VARIABLE_SIZE: usize = 1 << 32;
const MAX_REGISTERS: u64 = 1 << 20;

/// Parses a module. `allocate` gives the address of a global variable of some size.
pub fn parse(source: &str, allocate: &mut dyn FnMut(usize) -> Option<u64>) -> Result<Program> {
    let mut parser = Parser {
        tokens: Tokens::new(source),
        allocate,
        program: Program::default(),
        scopes: vec![HashMap::new()],
        function: Function::default(),
        labels: HashMap::new(),
        branch_tables: HashMap::new(),
    };
    parser.module().map_err(|cause| format!("line {}: {cause}", parser.tokens.line()))?;
    let functions = &parser.program.functions;
    let mut callees = functions.iter().flat_map(|f| &f.callees).map(|&callee| &functions[callee]);
    match callees.find(|f| f.body.is_empty() && !PROVIDED_FUNCTIONS.contains(&f.name.as_str())) {
        Some(missing) => Err(format!("unresolved extern function '{}'", missing.name)),
        None => Ok(parser.program),
    }
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    allocate: &'a mut dyn FnMut(usize) -> Option<u64>,
    program: Program,
    scopes: Vec<HashMap<String, Value>>,
    function: Function,
    labels: HashMap<&'a str, usize>,
    branch_tables: HashMap<&'a str, Vec<usize>>,
}

struct Variable<'a> {
    name: &'a str,
    element_size: usize,
    /// None for an array without a length.
    size: Option<usize>,
    alignment: usize,
}

impl<'a> Parser<'a> {
    fn module(&mut self) -> Result<()> {
        self.tokens.expect(".version")?;
        self.tokens.next()?;
        self.tokens.expect(".target")?;
        let target = self.tokens.next()?;
        let number = target.trim_matches(|c: char| !c.is_ascii_digit());
        self.program.architecture = number.parse().map_err(|_| format!("bad target {target}"))?;
        self.tokens.skip_past(".address_size")?;
        self.tokens.expect("64")?;
        while !self.tokens.peek().is_empty() {
            match self.tokens.next()? {
                ".visible" | ".weak" | ".extern" | ".common" => {}
                ".entry" => self.function(true)?,
                ".func" => self.function(false)?,
                ".global" | ".const" => self.global()?,
                ".shared" => self.shared()?,
                ".section" => self.tokens.skip_past("}")?,
                ".pragma" => self.tokens.skip_past(";")?,
                other => return Err(format!("unexpected {other}")),
            }
        }
        Ok(())
    }

    fn define(&mut self, name: impl Into<String>, value: Value) {
        self.scopes.last_mut().expect("the module's scope stays").insert(name.into(), value);
    }

    fn variable(&mut self) -> Result<Variable<'a>> {
        let (mut alignment, mut element_size, mut count) = (None, None, Some(1usize));
        let mut describes_pointee = false;
        while self.tokens.peek().starts_with('.') {
            match &self.tokens.next()?[1..] {
                "ptr" => describes_pointee = true,
                "align" if describes_pointee => drop(self.tokens.number()?),
                "align" => alignment = Some(self.tokens.number()?.clamp(1, 4096) as usize),
                "attribute" => self.tokens.skip_past(")")?,
                "v2" => count = Some(2),
                "v4" => count = Some(4),
                other => element_size = Type::parse(other).map(Type::size).or(element_size),
            }
        }
        let name = self.tokens.next()?;
        let element_size = element_size.ok_or(format!("{name} has no known type"))?;
        while self.tokens.eat("[") {
            let length = if self.tokens.at_number() { Some(self.tokens.number()?) } else { None };
            count = count.zip(length).map(|(count, length)| count.saturating_mul(length as usize));
            self.tokens.expect("]")?;
        }
        let size = count.map(|count| count.saturating_mul(element_size));
        if size > Some(MAX_VARIABLE_SIZE) {
            return Err(format!("{name} is too large"));
        }
        Ok(Variable { name, element_size, size, alignment: alignment.unwrap_or(element_size) })
    }

    fn global(&mut self) -> Result<()> {
        let variable = self.variable()?;
        let mut initial = Vec::new();
        if self.tokens.eat("=") {
            while self.tokens.peek() != ";" {
                if !["{", "}", ","].iter().any(|mark| self.tokens.eat(mark)) {
                    initial.extend(&self.initial_value()?.to_le_bytes()[..variable.element_size]);
                }
            }
        }
        let size = variable.size.unwrap_or(0).max(initial.len());
        let address = (self.allocate)(size).ok_or("out of memory")?;
        self.define(variable.name, Value::Constant(address));
        self.program.globals.insert(variable.name.into(), Global { address, size, initial });
        self.tokens.expect(";")
    }

    /// A number, an address, or one byte of an address as in `0xFF00(generic(name)+4)`.
    fn initial_value(&mut self) -> Result<u64> {
        if !self.tokens.at_number() {
            return self.initial_address();
        }
        let number = self.tokens.number()?;
        if !self.tokens.eat("(") {
            return Ok(number);
        }
        let address = self.initial_address()?;
        self.tokens.expect(")")?;
        Ok((address & number).unbounded_shr(number.trailing_zeros()))
    }

    fn initial_address(&mut self) -> Result<u64> {
        let generic = self.tokens.eat("generic") && self.tokens.eat("(");
        let Value::Constant(address) = self.value()? else {
            return Err("an initialiser needs a constant".into());
        };
        if generic {
            self.tokens.expect(")")?;
        }
        Ok(address.wrapping_add(self.offset()?))
    }

    fn shared(&mut self) -> Result<()> {
        let Variable { name, size, alignment, .. } = self.variable()?;
        self.define(name, Value::Shared(self.program.shared.len()));
        self.program.shared.push(SharedVariable { size, alignment });
        self.tokens.expect(";")
    }

    fn frame_variable(&mut self) -> Result<Range<usize>> {
        let variable = self.variable()?;
        let start = self.function.frame_size.next_multiple_of(variable.alignment);
        self.function.frame_size = start + variable.size.unwrap_or(0);
        self.define(variable.name, Value::Frame(start));
        Ok(start..self.function.frame_size)
    }

    /// Items separated by commas, up to and including `end`.
    fn list<T>(&mut self, end: &str, item: fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.tokens.eat(end) {
            if !items.is_empty() {
                self.tokens.expect(",")?;
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn parameters(&mut self) -> Result<Vec<Range<usize>>> {
        if self.tokens.eat("(") { self.list(")", Self::frame_variable) } else { Ok(Vec::new()) }
    }

    fn function(&mut self, is_kernel: bool) -> Result<()> {
        self.function = Function { is_kernel, ..Function::default() };
        self.scopes.push(HashMap::new());
        self.function.result = self.parameters()?.pop().unwrap_or_default();
        let name = self.tokens.next()?;
        let functions = &mut self.program.functions;
        let index = functions.iter().position(|known| known.name == name).unwrap_or_else(|| {
            functions.push(Function::default());
            functions.len() - 1
        });
        self.scopes[0].insert(name.into(), Value::Constant(FUNCTION_WINDOW + index as u64));
        self.function.name = name.into();
        self.function.parameters = self.parameters()?;
        loop {
            match self.tokens.next()? {
                ".reqntid" => self.function.required_block = Some(self.extent()?),
                ".maxntid" => {
                    let threads = self.extent()?.into_iter().fold(1, u32::saturating_mul);
                    self.function.max_threads = Some(threads);
                }
                "{" => break self.body()?,
                ";" => break,
                // Hints to the register allocator.
                _ => {}
            }
        }
        self.scopes.truncate(1);
        self.program.functions[index] = std::mem::take(&mut self.function);
        Ok(())
    }

    fn extent(&mut self) -> Result<[u32; 3]> {
        let mut extent = [1; 3];
        for length in &mut extent {
            *length = self.tokens.number()? as u32;
            if !self.tokens.eat(",") {
                break;
            }
        }
        Ok(extent)
    }

    fn body(&mut self) -> Result<()> {
        self.labels.clear();
        while self.scopes.len() > 1 {
            match self.tokens.next()? {
                "{" => self.scopes.push(HashMap::new()),
                "}" => drop(self.scopes.pop()),
                ";" => {}
                ".reg" => self.registers()?,
                ".local" | ".param" => _ = self.frame_variable()?,
                ".shared" => self.shared()?,
                ".pragma" => self.tokens.skip_past(";")?,
                "@" => {
                    let guard = self.value()?;
                    let mnemonic = self.tokens.next()?;
                    self.instruction(Some(guard), mnemonic)?;
                }
                name if self.tokens.eat(":") => self.labelled(name)?,
                mnemonic => self.instruction(None, mnemonic)?,
            }
        }
        self.function.body.push(Instruction { guard: None, action: Action::Return });
        match self.labels.iter().find(|&(_, &label)| self.function.labels[label] == usize::MAX) {
            Some((name, _)) => Err(format!("undefined label {name}")),
            None => Ok(()),
        }
    }

    fn registers(&mut self) -> Result<()> {
        self.tokens.next()?;
        let declare = |parser: &mut Self| {
            let name = parser.tokens.next()?;
            let mut names = vec![name.to_owned()];
            if parser.tokens.eat("<") {
                let count = parser.tokens.number()?.min(MAX_REGISTERS);
                names = (0..count).map(|number| format!("{name}{number}")).collect();
                parser.tokens.expect(">")?;
            }
            for name in names {
                parser.define(name, Value::Register(parser.function.registers));
                parser.function.registers += 1;
            }
            Ok(())
        };
        self.list(";", declare).map(drop)
    }

    fn label(&mut self, name: &'a str) -> usize {
        *self.labels.entry(name).or_insert_with(|| {
            self.function.labels.push(usize::MAX);
            self.function.labels.len() - 1
        })
    }

    fn next_label(&mut self) -> Result<usize> {
        self.tokens.next().map(|name| self.label(name))
    }

    fn labelled(&mut self, name: &'a str) -> Result<()> {
        if self.tokens.eat(".callprototype") {
            self.define(name, Value::Constant(0));
            self.tokens.skip_past(";")?;
        } else if self.tokens.eat(".branchtargets") {
            let labels = self.list(";", Self::next_label)?;
            self.branch_tables.insert(name, labels);
        } else {
            let label = self.label(name);
            self.function.labels[label] = self.function.body.len();
        }
        Ok(())
    }

    fn instruction(&mut self, guard: Option<Value>, mnemonic: &str) -> Result<()> {
        let action = match mnemonic {
            "bra" | "bra.uni" => {
                Action::Branch { index: Value::Constant(0), labels: vec![self.next_label()?] }
            }
            "brx.idx" | "brx.idx.uni" => {
                let index = self.value()?;
                self.tokens.expect(",")?;
                let labels = self.branch_tables.get(self.tokens.next()?);
                Action::Branch { index, labels: labels.ok_or("unknown branch table")?.clone() }
            }
            _ => {
                let operands = self.list(";", Self::operand)?;
                decode(mnemonic, &operands)
                    .ok_or_else(|| format!("the simulated driver cannot run this {mnemonic}"))?
            }
        };
        self.function.body.push(Instruction { guard, action });
        Ok(())
    }

    fn operand(&mut self) -> Result<Operand> {
        if self.tokens.eat("{") {
            return self.list("}", Self::value).map(Operand::List);
        }
        if self.tokens.eat("(") {
            return self.list(")", Self::value).map(Operand::List);
        }
        let bracketed = self.tokens.eat("[");
        let base = self.value()?;
        if bracketed {
            let offset = self.offset()?;
            self.tokens.expect("]")?;
            Ok(Operand::Address(base, offset))
        } else if self.tokens.eat("|") {
            Ok(Operand::List(vec![base, self.value()?]))
        } else {
            Ok(Operand::Single(base))
        }
    }

    fn offset(&mut self) -> Result<u64> {
        if self.tokens.eat("+") || self.tokens.peek() == "-" { self.tokens.number() } else { Ok(0) }
    }

    fn value(&mut self) -> Result<Value> {
        if self.tokens.at_number() {
            return self.tokens.number().map(Value::Constant);
        }
        let negated = self.tokens.eat("!");
        let name = self.tokens.next()?;
        let declared = self.scopes.iter().rev().find_map(|scope| scope.get(name).copied());
        let value =
            declared.or_else(|| predefined(name)).ok_or(format!("unknown symbol {name}"))?;
        match value {
            Value::Register(register) if negated => return Ok(Value::NotRegister(register)),
            Value::Shared(variable) => drop(self.function.shared.insert(variable)),
            Value::Constant(address) if address & WINDOW_MASK == FUNCTION_WINDOW => {
                self.function.callees.insert((address - FUNCTION_WINDOW) as usize);
            }
            _ => {}
        }
        Ok(value)
    }
}

fn predefined(name: &str) -> Option<Value> {
    let (name, axis) = name.split_once('.').unwrap_or((name, "x"));
    let axis = ["x", "y", "z"].iter().position(|&known| known == axis)?;
    Some(Value::Special(match name {
        "_" | "%smid" => return Some(Value::Constant(0)),
        "WARP_SZ" => return Some(Value::Constant(32)),
        "%tid" => Special::ThreadId(axis),
        "%ntid" => Special::BlockSize(axis),
        "%ctaid" => Special::BlockId(axis),
        "%nctaid" => Special::GridSize(axis),
        "%laneid" => Special::Lane,
        "%warpid" => Special::Warp,
        "%lanemask_lt" => Special::LaneMask([true, false, false]),
        "%lanemask_le" => Special::LaneMask([true, true, false]),
        "%lanemask_eq" => Special::LaneMask([false, true, false]),
        "%lanemask_ge" => Special::LaneMask([false, true, true]),
        "%lanemask_gt" => Special::LaneMask([false, false, true]),
        "%dynamic_smem_size" => Special::DynamicSharedSize,
        "%clock" | "%clock64" | "%globaltimer" => Special::Clock,
        _ => return None,
    }))
}
