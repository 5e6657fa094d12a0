//! What a program shows to its user: kernels, their arguments, and variables.

use serde::{Deserialize, Serialize};

/// How a kernel argument is passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ArgKind {
    /// A scalar or vector, by value.
    Value,
    /// A struct or array, by value.
    Aggregate,
    /// A pointer to global or constant memory.
    Pointer,
    /// A pointer to work-group memory whose size the launch gives.
    Local,
    Image,
    Sampler,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arg {
    pub kind: ArgKind,
    /// Bytes of the value; 8 for anything not passed by value.
    pub size: u32,
    pub align: u32,
    /// Empty when the module does not name it.
    pub name: String,
    /// As OpenCL C spells it, such as `float4*`.
    pub type_name: String,
    /// The module promises that the kernel never writes through this pointer.
    pub read_only: bool,
}

/// A kernel's signature and requirements.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kernel {
    pub name: String,
    pub args: Vec<Arg>,
    pub required_work_group_size: Option<[u32; 3]>,
    pub max_work_group_size: Option<[u32; 3]>,
    pub required_sub_group_size: Option<u32>,
    /// Bytes of work-group memory that the kernel declares itself.
    pub local_memory: u64,
    /// How many it has once its calls are inlined, before any optimisation.
    pub instructions: u64,
    /// The kernel takes the address of the program's variable block after its own arguments.
    pub uses_variables: bool,
}

/// A program-scope variable, as a range of the program's variable block.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    /// Every name that the host may use for it: its SYCL device-global name and its symbol.
    pub names: Vec<String>,
    pub offset: u64,
    pub size: u64,
}
