//! What host code may assume about its launches, and the choice of code for each launch.
//!
//! This crate does not use LLVM, so that an adapter can find cached code without loading it.

mod guards;
mod helper;
mod select;
mod settings;

use serde::{Deserialize, Serialize};

pub use guards::{Argument, Launch};
pub use helper::start_helper;
pub use select::{Source, Variants};
pub use settings::{SettingError, Settings, Specialise, Vectors};

/// The sub-group sizes that a kernel may require.
pub const SUB_GROUP_SIZES: [u32; 5] = [4, 8, 16, 32, 64];

/// The sub-group size of a kernel that requires none.
pub const DEFAULT_SUB_GROUP_SIZE: u32 = 16;

/// The most work-items in a group.
pub const MAX_GROUP_SIZE: u64 = 8192;

/// The mapped, unused bytes that the adapter keeps on either side of local and scratch memory.
pub const LOCAL_MARGIN: usize = 4096;

/// The bound on the ids of a [`Form::small`] launch. It leaves room for idle vector lanes.
pub const SMALL_RANGE: u64 = (1 << 31) - 1024;

/// Everything besides the kernel and the processor that decides which code is generated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    pub vectors: Vectors,
    pub form: Form,
    pub facts: Facts,
    /// It replaces general code, and is not replaced in turn.
    pub is_specialised: bool,
    /// The columns and rows of work-items that run together, unless the compiler is to choose.
    pub chunk: Option<[usize; 2]>,
}

impl Variant {
    /// The variant that serves every launch of this form.
    pub fn general(vectors: Vectors, form: Form) -> Self {
        Self { vectors, form, facts: Facts::default(), is_specialised: false, chunk: None }
    }

    pub fn specialised(vectors: Vectors, form: Form, facts: Facts) -> Self {
        Self { vectors, form, facts, is_specialised: true, chunk: None }
    }

    pub fn encode(&self) -> Vec<u8> {
        postcard::to_stdvec(self).expect("plain data always serialises")
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

/// The coarse properties of a launch that even general code relies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Form {
    /// Offset plus size is at most [`SMALL_RANGE`] in each dimension.
    pub small: bool,
    /// No sub-group spans two rows of a work-group.
    pub whole_rows: bool,
    /// How many of the first dimensions, each one work-item long, are moved to the end, so that
    /// rows are long enough for vectors. The work-items keep their order.
    pub turns: usize,
}

impl Form {
    /// The form of most launches.
    pub const USUAL: Self = Self { small: true, whole_rows: true, turns: 0 };

    /// Sizes or ids in the order in which the code takes them.
    pub fn turn<T>(self, mut each: [T; 3]) -> [T; 3] {
        each.rotate_left(self.turns);
        each
    }

    /// The inverse of [`Self::turn`].
    pub fn turn_back<T>(self, mut each: [T; 3]) -> [T; 3] {
        each.rotate_right(self.turns);
        each
    }
}

/// What specialised code takes for granted. The default assumes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Facts {
    pub local_size: Option<[u64; 3]>,
    pub global_size: Option<[u64; 3]>,
    pub global_offset: Option<[u64; 3]>,
    /// The bytes of the by-value arguments that are constant, by argument index.
    pub values: Vec<(usize, Vec<u8>)>,
    /// The pointer arguments whose allocation no other argument points into.
    pub unaliased: Vec<usize>,
    /// The pointer arguments that are multiples of [`Facts::ALIGNMENT`].
    pub aligned: Vec<usize>,
    /// The code will run for long enough to deserve more compile time.
    pub hot: bool,
}

impl Facts {
    pub const ALIGNMENT: usize = 64;

    /// Those of thorough code that serves every launch.
    pub fn hot() -> Self {
        Self { hot: true, ..Self::default() }
    }
}
