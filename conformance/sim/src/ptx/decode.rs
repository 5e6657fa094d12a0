//! Turns a mnemonic and its operands into an action.

use super::program::*;
use super::{arithmetic, float};

pub enum Operand {
    Single(Value),
    /// A vector, the arguments of a call, or a result with its predicate.
    List(Vec<Value>),
    Address(Value, u64),
}

impl Operand {
    fn values(&self) -> Vec<Value> {
        match self {
            Self::Single(value) => vec![*value],
            Self::List(values) => values.clone(),
            Self::Address(..) => Vec::new(),
        }
    }

    fn destinations(&self) -> Vec<Destination> {
        self.values().into_iter().map(destination).collect()
    }

    fn frame_offsets(&self) -> Option<Vec<usize>> {
        let offset = |value| if let Value::Frame(offset) = value { Some(offset) } else { None };
        self.values().into_iter().map(offset).collect()
    }
}

fn destination(value: Value) -> Destination {
    if let Value::Register(register) = value { Some(register) } else { None }
}

fn values(operands: &[Operand]) -> Vec<Value> {
    operands.iter().flat_map(Operand::values).collect()
}

/// The dotted parts of an instruction's name.
pub struct Mnemonic<'a> {
    pub name: &'a str,
    pub modifiers: Vec<&'a str>,
    pub types: Vec<Type>,
}

impl<'a> Mnemonic<'a> {
    fn parse(text: &'a str) -> Self {
        let mut parts = text.split('.');
        let name = parts.next().unwrap_or_default();
        let types = parts.clone().filter_map(Type::parse).collect();
        Self { name, modifiers: parts.filter(|part| Type::parse(part).is_none()).collect(), types }
    }

    pub fn has(&self, modifier: &str) -> bool {
        self.modifiers.contains(&modifier)
    }

    /// The value paired with the first of `choices` that is among the modifiers.
    pub fn choose<T: Copy>(&self, choices: &[(&str, T)]) -> Option<T> {
        choices.iter().find(|(modifier, _)| self.has(modifier)).map(|&(_, choice)| choice)
    }

    /// What turns an address in the instruction's state space into a generic one.
    pub fn window(&self) -> u64 {
        let space = |modifier: &&str| match modifier.split("::").next()? {
            "shared" => Some(SHARED_WINDOW),
            "local" | "param" => Some(LOCAL_WINDOW),
            _ => None,
        };
        self.modifiers.iter().find_map(space).unwrap_or(0)
    }
}

pub fn decode(text: &str, operands: &[Operand]) -> Option<Action> {
    use Operand::{List, Single};
    let mnemonic = Mnemonic::parse(text);
    let ty = mnemonic.types.first().copied();
    let address = |operand: &Operand| match *operand {
        Operand::Address(base, offset) => {
            Some(Address { base, offset: offset.wrapping_add(mnemonic.window()) })
        }
        _ => None,
    };
    let atomic = |result, place, sources| {
        let operation = arithmetic::atomic(&mnemonic, ty?)?;
        Some(Action::Atomic { ty: ty?, operation, result, address: address(place)?, sources })
    };
    Some(match (mnemonic.name, operands) {
        ("ret", []) => Action::Return,
        ("exit", []) => Action::Exit,
        ("trap" | "brkpt", []) => Action::Trap,
        ("membar" | "fence" | "nanosleep" | "prefetch" | "prefetchu", _) => Action::Fence,
        ("griddepcontrol", []) if mnemonic.has("wait") => Action::AwaitPredecessor,
        ("ld" | "ldu", [results, place]) => {
            Action::Load { ty: ty?, results: results.destinations(), address: address(place)? }
        }
        ("st", [place, sources]) => {
            Action::Store { ty: ty?, sources: sources.values(), address: address(place)? }
        }
        ("atom", [Single(result), place, rest @ ..]) => {
            atomic(destination(*result), place, values(rest))?
        }
        ("red", [place, rest @ ..]) => atomic(None, place, values(rest))?,
        ("call", [result @ List(_), rest @ ..]) => call(result.frame_offsets()?.pop(), rest)?,
        ("call", _) => call(None, operands)?,
        ("bar" | "barrier" | "vote" | "shfl" | "activemask" | "match" | "redux", _) => {
            Action::Meet(meeting(&mnemonic, operands)?)
        }
        (name @ ("add" | "sub" | "addc" | "subc"), [Single(result), sources @ ..])
            if name.ends_with('c') || mnemonic.has("cc") =>
        {
            Action::Carry {
                bits: ty?.bits,
                subtracts: name.starts_with("sub"),
                takes: name.ends_with('c'),
                sets: mnemonic.has("cc"),
                result: destination(*result),
                sources: values(sources),
            }
        }
        ("isspacep", [Single(result), Single(source)]) => {
            let window = mnemonic.window();
            Action::Compute {
                operation: Box::new(move |[address, ..]| (address & WINDOW_MASK == window).into()),
                result: destination(*result),
                sources: vec![*source],
            }
        }
        ("mov", [results @ List(parts), Single(source)]) => Action::Unpack {
            bits: ty?.bits.checked_div(parts.len() as u32)?,
            results: results.destinations(),
            source: *source,
        },
        ("mov", [Single(result), List(parts)]) if matches!(parts.len(), 2 | 4) => Action::Compute {
            operation: arithmetic::pack(ty?.bits, parts.len()),
            result: destination(*result),
            sources: parts.clone(),
        },
        (_, [Single(result), sources @ ..]) if values(sources).len() <= 4 => Action::Compute {
            operation: compute(&mnemonic, ty?)?,
            result: destination(*result),
            sources: values(sources),
        },
        _ => return None,
    })
}

fn compute(mnemonic: &Mnemonic, ty: Type) -> Option<Operation> {
    let window = mnemonic.window();
    Some(match mnemonic.name {
        "mov" => Box::new(move |[a, ..]| ty.integer(a) as u64),
        "selp" => Box::new(move |[a, b, c, _]| ty.integer(if c & 1 == 1 { a } else { b }) as u64),
        "cvta" if mnemonic.has("to") => Box::new(move |[a, ..]| a.wrapping_sub(window)),
        "cvta" => Box::new(move |[a, ..]| a.wrapping_add(window)),
        "setp" => arithmetic::compare(mnemonic, ty)?,
        "cvt" => float::convert(mnemonic, ty, *mnemonic.types.get(1)?)?,
        _ if ty.is_float() => float::operation(mnemonic.name, mnemonic, ty)?,
        name => arithmetic::integer(name, mnemonic, ty)?,
    })
}

fn call(result: Option<usize>, operands: &[Operand]) -> Option<Action> {
    let [Operand::Single(callee), rest @ ..] = operands else { return None };
    let arguments = match rest {
        [arguments @ Operand::List(_), ..] => arguments.frame_offsets()?,
        _ => Vec::new(),
    };
    Some(Action::Call { callee: *callee, arguments, result })
}

fn meeting(mnemonic: &Mnemonic, operands: &[Operand]) -> Option<Meeting> {
    use Collective::*;
    let whole_warp = Some(Value::Constant(u32::MAX.into()));
    let (collective, members, results, sources) = match (mnemonic.name, operands) {
        ("bar", [mask]) if mnemonic.has("warp") => (Sync, mask.values().pop(), None, &[][..]),
        ("bar" | "barrier", [_]) if mnemonic.has("sync") => (Sync, None, None, &[][..]),
        ("bar" | "barrier", [result, _, _]) if mnemonic.has("red") => {
            let reduction = mnemonic.choose(&[("and", All), ("or", Any), ("popc", Count)])?;
            (reduction, None, Some(result), &operands[2..])
        }
        ("activemask", [result]) => (ActiveMask, whole_warp, Some(result), &[][..]),
        ("match", [result, _, mask]) if mnemonic.has("any") => {
            (MatchAny, mask.values().pop(), Some(result), &operands[1..2])
        }
        ("redux", [result, _, mask]) => {
            let fold: fn(u32, u32) -> u32 =
                match (*mnemonic.modifiers.get(1)?, mnemonic.types.first()?.class) {
                    _ if mnemonic.types[0].is_float() => return None,
                    ("add", _) => u32::wrapping_add,
                    ("min", Class::Signed) => |a, b| (a as i32).min(b as i32) as u32,
                    ("max", Class::Signed) => |a, b| (a as i32).max(b as i32) as u32,
                    ("min", _) => u32::min,
                    ("max", _) => u32::max,
                    ("and", _) => |a, b| a & b,
                    ("or", _) => |a, b| a | b,
                    ("xor", _) => |a, b| a ^ b,
                    _ => return None,
                };
            (Reduce(fold), mask.values().pop(), Some(result), &operands[1..2])
        }
        ("vote" | "shfl", [result, sources @ .., mask]) if mnemonic.has("sync") => {
            let collective = mnemonic.choose(&[
                ("all", All),
                ("any", Any),
                ("uni", Uniform),
                ("ballot", Ballot),
                ("up", ShuffleUp),
                ("down", ShuffleDown),
                ("bfly", ShuffleButterfly),
                ("idx", ShuffleIndex),
            ])?;
            (collective, mask.values().pop(), Some(result), sources)
        }
        _ => return None,
    };
    let results = results.map(Operand::destinations).unwrap_or_default();
    Some(Meeting { collective, members, results, sources: values(sources) })
}
