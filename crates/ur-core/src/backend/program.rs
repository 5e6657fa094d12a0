//! What core and a backend tell each other about device code.

use std::collections::BTreeMap;

/// Named values that accompany a binary, such as `kernel@reqd_work_group_size`.
/// Integers are in native byte order; strings have no terminator.
pub type Metadata = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Copy)]
pub enum Source<'a> {
    /// SPIR-V, and the values of its specialisation constants by id.
    Il(&'a [u8], &'a BTreeMap<u32, Vec<u8>>),
    Binary(&'a [u8], &'a Metadata),
}

/// How far a build or link goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Input for a later link; imports may stay unresolved.
    Object,
    Executable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Param {
    /// Passed by value, with its size.
    Value(usize),
    /// Takes USM, a buffer, or a pointer-sized value.
    Pointer,
    Local,
    Image,
    Sampler,
    /// Only the size is known, as in PTX. Takes a value of that size, a pointer if it is
    /// pointer-sized, or local memory.
    Sized(usize),
    /// Nothing is known; the backend checks it.
    Any,
}

#[derive(Clone, Debug, Default)]
pub struct KernelFacts {
    /// Without hidden parameters. `None` when the code does not say.
    pub params: Option<Vec<Param>>,
    pub required_local_size: Option<[usize; 3]>,
    pub required_sub_group_size: Option<u32>,
    /// Limits that the kernel's source declares.
    pub declared_max_local_size: Option<[usize; 3]>,
    pub declared_max_group_size: Option<usize>,
    pub attributes: String,
    /// It may use the driver's texture or surface objects.
    pub uses_textures: bool,
}

/// What a kernel takes of its device. Asked for on demand, since it may need compiled code.
#[derive(Clone, Copy, Debug, Default)]
pub struct KernelResources {
    pub max_group_size: usize,
    pub preferred_group_multiple: usize,
    pub sub_group_size: u32,
    pub local_bytes: usize,
    pub private_bytes: usize,
    pub registers: Option<u32>,
}
