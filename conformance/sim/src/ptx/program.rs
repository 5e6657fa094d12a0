//! A parsed PTX module.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

/// Generic addresses of shared memory, of a thread's stack and of functions. No host maps these.
pub const SHARED_WINDOW: u64 = 0x0100 << 48;
pub const LOCAL_WINDOW: u64 = 0x0200 << 48;
pub const FUNCTION_WINDOW: u64 = 0x0300 << 48;
pub const WINDOW_MASK: u64 = 0xffff << 48;

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    Unsigned,
    Signed,
    Float,
    BrainFloat,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Type {
    pub class: Class,
    pub bits: u32,
    /// Two values of half the width in one register.
    pub paired: bool,
}

impl Type {
    pub fn parse(name: &str) -> Option<Self> {
        let (name, paired) = name.strip_suffix("x2").map_or((name, false), |half| (half, true));
        let name = if name == "pred" { "b1" } else { name };
        let (class, bits) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
        let class = match class {
            "b" | "u" => Class::Unsigned,
            "s" => Class::Signed,
            "f" => Class::Float,
            "bf" => Class::BrainFloat,
            _ => return None,
        };
        let bits = bits.parse::<u32>().ok().filter(|bits| [1, 8, 16, 32, 64].contains(bits))?;
        Some(Self { class, bits: bits << u32::from(paired), paired }).filter(|ty| ty.bits <= 64)
    }

    pub fn size(self) -> usize {
        self.bits.div_ceil(8) as usize
    }

    pub fn is_float(self) -> bool {
        matches!(self.class, Class::Float | Class::BrainFloat)
    }

    /// The low bits of a register as a number of this type.
    pub fn integer(self, value: u64) -> i128 {
        let unused = 64 - self.bits;
        match self.class {
            Class::Signed => i128::from((value << unused) as i64 >> unused),
            _ => i128::from(value << unused >> unused),
        }
    }

    /// The smallest and the largest value of an integer type.
    pub fn limits(self) -> (i128, i128) {
        match self.class {
            Class::Signed => (-(1 << (self.bits - 1)), (1 << (self.bits - 1)) - 1),
            _ => (0, (1 << self.bits) - 1),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Special {
    ThreadId(usize),
    BlockSize(usize),
    BlockId(usize),
    GridSize(usize),
    Lane,
    Warp,
    /// The lanes below, at and above this one, each included or not.
    LaneMask([bool; 3]),
    DynamicSharedSize,
    Clock,
}

#[derive(Clone, Copy)]
pub enum Value {
    Register(usize),
    NotRegister(usize),
    Constant(u64),
    /// The address of a local variable or a parameter, by its offset in the stack frame.
    Frame(usize),
    /// The address of a shared variable, by its index in the module.
    Shared(usize),
    Special(Special),
}

/// Where a result goes: a register, or nowhere.
pub type Destination = Option<usize>;

pub struct Address {
    pub base: Value,
    /// Includes the window of the instruction's state space.
    pub offset: u64,
}

pub type Operation = Box<dyn Fn([u64; 4]) -> u64 + Send + Sync>;

#[derive(Clone, Copy)]
pub enum Collective {
    Sync,
    All,
    Any,
    Uniform,
    Ballot,
    Count,
    ActiveMask,
    MatchAny,
    /// Folds the lanes' 32-bit values.
    Reduce(fn(u32, u32) -> u32),
    ShuffleUp,
    ShuffleDown,
    ShuffleButterfly,
    ShuffleIndex,
}

/// An instruction at which the threads of a block or of a warp wait for each other.
pub struct Meeting {
    pub collective: Collective,
    /// The lanes that take part, or none for the whole block.
    pub members: Option<Value>,
    pub results: Vec<Destination>,
    pub sources: Vec<Value>,
}

pub enum Action {
    Compute {
        operation: Operation,
        result: Destination,
        sources: Vec<Value>,
    },
    /// A sum or difference that takes or sets the thread's carry.
    Carry {
        bits: u32,
        subtracts: bool,
        takes: bool,
        sets: bool,
        result: Destination,
        sources: Vec<Value>,
    },
    Unpack {
        bits: u32,
        results: Vec<Destination>,
        source: Value,
    },
    Load {
        ty: Type,
        results: Vec<Destination>,
        address: Address,
    },
    Store {
        ty: Type,
        sources: Vec<Value>,
        address: Address,
    },
    /// The operation takes the old contents first, then the sources.
    Atomic {
        ty: Type,
        operation: Operation,
        result: Destination,
        address: Address,
        sources: Vec<Value>,
    },
    Branch {
        index: Value,
        labels: Vec<usize>,
    },
    /// Arguments and results are places in the caller's frame.
    Call {
        callee: Value,
        arguments: Vec<usize>,
        result: Option<usize>,
    },
    Meet(Meeting),
    Fence,
    AwaitPredecessor,
    Return,
    Exit,
    Trap,
}

pub struct Instruction {
    pub guard: Option<Value>,
    pub action: Action,
}

#[derive(Default)]
pub struct Function {
    pub name: String,
    pub is_kernel: bool,
    /// Empty for a function that is only declared.
    pub body: Vec<Instruction>,
    /// The position in `body` of each label.
    pub labels: Vec<usize>,
    pub registers: usize,
    pub frame_size: usize,
    pub parameters: Vec<Range<usize>>,
    pub result: Range<usize>,
    pub required_block: Option<[u32; 3]>,
    pub max_threads: Option<u32>,
    pub callees: BTreeSet<usize>,
    pub shared: BTreeSet<usize>,
}

pub struct SharedVariable {
    /// None for the memory whose size the launch gives.
    pub size: Option<usize>,
    pub alignment: usize,
}

pub struct Global {
    pub address: u64,
    pub size: usize,
    /// The first bytes; the rest are zero.
    pub initial: Vec<u8>,
}

#[derive(Default)]
pub struct Program {
    /// The number in `.target sm_NN`.
    pub architecture: u32,
    pub functions: Vec<Function>,
    pub shared: Vec<SharedVariable>,
    pub globals: HashMap<String, Global>,
}

/// An entry point, with the shared variables that it can reach laid out.
pub struct Kernel {
    pub function: usize,
    pub shared_offsets: Vec<usize>,
    pub static_shared_size: usize,
}

impl Program {
    pub fn kernel(&self, function: usize) -> Kernel {
        let mut reached = BTreeSet::from([function]);
        let mut pending = vec![function];
        while let Some(caller) = pending.pop() {
            pending.extend(self.functions[caller].callees.iter().filter(|&&f| reached.insert(f)));
        }
        let used: BTreeSet<_> = reached.iter().flat_map(|&f| &self.functions[f].shared).collect();
        let mut used: Vec<usize> = used.into_iter().copied().collect();
        used.sort_by_key(|&variable| self.shared[variable].size.is_none());
        let mut shared_offsets = vec![0; self.shared.len()];
        let mut end = 0usize;
        for variable in used {
            shared_offsets[variable] = end.next_multiple_of(self.shared[variable].alignment);
            end = shared_offsets[variable] + self.shared[variable].size.unwrap_or(0);
        }
        Kernel { function, shared_offsets, static_shared_size: end }
    }
}
