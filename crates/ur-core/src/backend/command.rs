//! The work that a queue performs. Core has checked every size, bound and overlap.

use super::Backend;
use std::sync::Arc;
use ur_abi::*;

/// A host or device address. Never a slice: the memory outlives the call that names it.
pub type Address = usize;

/// What kind of memory an address lies in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Space {
    /// Not from this context: pageable memory, or another library's allocation.
    Unknown,
    /// Page-locked host memory.
    Host,
    /// Migrating memory, first placed on the context's device with this index.
    Shared(usize),
    /// Memory of the context's device with this index.
    Device(usize),
}

impl Space {
    pub fn device(self) -> Option<usize> {
        match self {
            Self::Shared(device) | Self::Device(device) => Some(device),
            Self::Unknown | Self::Host => None,
        }
    }
}

/// Where a transfer reads or writes.
pub enum Place<'a, B: Backend> {
    Pointer(Address, Space),
    /// A buffer and a byte offset. Only with [`BufferModel::Native`](super::BufferModel).
    Buffer(&'a B::Buffer, usize),
}

/// The byte distances between the rows and between the slices of a box. Never zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pitch {
    pub row: usize,
    pub slice: usize,
}

/// One end of an image transfer.
pub enum ImagePlace<'a, B: Backend> {
    /// An image and an origin in pixels.
    Image(&'a B::Image, [usize; 3]),
    Host(Address, Space, Pitch),
}

pub enum KernelArg<'a, B: Backend> {
    Value(&'a [u8]),
    /// USM, null, or a buffer's storage on the queue's device.
    Pointer(Address),
    /// This many bytes of local memory.
    Local(usize),
    /// Only with [`BufferModel::Native`](super::BufferModel).
    Buffer(&'a B::Buffer),
    Image(&'a B::Image),
    Sampler(&'a B::Sampler),
}

/// An index space. Unused dimensions have offset 0 and sizes 1; no size is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    pub dimensions: u32,
    pub offset: [usize; 3],
    pub global: [usize; 3],
    /// Divides `global`. `None` when neither caller nor kernel fixes it: the backend chooses.
    pub local: Option<[usize; 3]>,
}

/// Each is set only on a device whose `KERNEL_LAUNCH_CAPABILITIES` has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LaunchOptions {
    pub cooperative: bool,
    pub cluster: Option<[u32; 3]>,
    /// Dynamic local memory that no argument names.
    pub work_group_memory: usize,
}

pub struct Launch<'a, B: Backend> {
    pub kernel: &'a B::Kernel,
    pub range: Range,
    /// Complete, in parameter order, and checked against [`KernelFacts`](super::KernelFacts).
    pub args: &'a [KernelArg<'a, B>],
    pub options: LaunchOptions,
    pub allocations: &'a dyn Allocations,
}

/// For a backend that compiles on the knowledge that pointers do not alias.
pub trait Allocations {
    /// The start of the allocation that holds `address`, if no address outside it reaches the
    /// same memory.
    fn start_of(&self, _address: Address) -> Option<Address> {
        None
    }
}

/// Knows of none.
impl Allocations for () {}

/// The most arguments of a [`PlainLaunch`].
pub const PLAIN_ARGS: usize = 64;

/// A launch with no offset and no options, whose arguments are all values or pointers.
pub struct PlainLaunch<'a, Kernel> {
    pub kernel: &'a Kernel,
    pub dimensions: u32,
    /// Each size is from 1 to `i32::MAX`. The local size is as given: nothing else is checked.
    pub global: [u32; 3],
    pub local: Option<[u32; 3]>,
    /// The first `arg_count` point to a value for each parameter. The backend may use the rest.
    pub args: &'a mut [std::mem::MaybeUninit<*const u8>; PLAIN_ARGS],
    pub arg_count: usize,
}

/// Borrowed for the call only: a backend copies what it needs later. No size is zero.
pub enum Command<'a, B: Backend> {
    /// Completes after its wait list (and, in order, after its predecessor).
    Nothing,
    /// Also completes after all earlier commands of the queue, with or without events.
    Marker,
    /// A marker that all later commands of the queue wait for.
    Barrier,
    Launch(Launch<'a, B>),
    /// Either end may belong to another device of the context.
    Copy {
        to: Place<'a, B>,
        from: Place<'a, B>,
        size: usize,
    },
    /// The places include the origins; `extent` is bytes, rows and slices.
    CopyRect {
        to: Place<'a, B>,
        to_pitch: Pitch,
        from: Place<'a, B>,
        from_pitch: Pitch,
        extent: [usize; 3],
    },
    /// The pattern has any length and alignment, and divides `width * rows`. It runs on from
    /// one row into the next. A plain fill has one row.
    Fill {
        to: Place<'a, B>,
        pattern: &'a [u8],
        width: usize,
        rows: usize,
        pitch: usize,
    },
    /// A hint; ignore it where it has no meaning.
    Prefetch {
        address: Address,
        space: Space,
        size: usize,
        to_host: bool,
    },
    /// A hint; ignore it where it has no meaning.
    Advise {
        address: Address,
        space: Space,
        size: usize,
        advice: ur_usm_advice_flags_t,
    },
    /// `extent` is in pixels; at least one end is an image.
    CopyImage {
        to: ImagePlace<'a, B>,
        from: ImagePlace<'a, B>,
        extent: [usize; 3],
    },
    /// Run on a host thread in queue order. It may block.
    HostTask(&'a Arc<dyn Fn() + Send + Sync>),
    /// Call it before `submit` returns, with a native queue that is ordered after the waits.
    /// The command completes with the work that it puts there. It calls back into the API
    /// (native handles, queries), so hold no lock that those need.
    Native(&'a dyn Fn(ur_native_handle_t)),
    Graph(&'a B::Graph),
}

/// A command of a graph, and the earlier nodes that it follows.
pub struct GraphNode<'a, B: Backend> {
    pub command: Command<'a, B>,
    pub after: &'a [usize],
}

/// Which event `submit` must return.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Want {
    NoEvent,
    Event,
    /// An event with timestamps: on a profiling queue, or for a single marker on any queue of
    /// a device that reports `TIMESTAMP_RECORDING_SUPPORT_EXP`.
    TimedEvent,
}
