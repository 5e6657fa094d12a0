//! Handles, constants and structs that CUDA and HIP lay out alike.

use ur_core::backend::{Address, Pitch};

macro_rules! handles {
    ($($name:ident),*) => {$(
        #[repr(transparent)]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $name(pub usize);
    )*};
}
handles!(Context, Stream, Event, Module, Function, Graph, GraphNode, GraphExec, Physical, External);

/// A device's number, which is also its native handle.
pub type Ordinal = i32;

pub mod code {
    pub const INVALID_VALUE: i32 = 1;
    pub const OUT_OF_MEMORY: i32 = 2;
    pub const DEINITIALIZED: i32 = 4;
    pub const INVALID_HANDLE: i32 = 400;
    pub const NOT_FOUND: i32 = 500;
    pub const NOT_READY: i32 = 600;
    pub const LAUNCH_OUT_OF_RESOURCES: i32 = 701;
    pub const PEER_ACCESS_ALREADY_ENABLED: i32 = 704;
    pub const COOPERATIVE_LAUNCH_TOO_LARGE: i32 = 720;
    pub const NOT_SUPPORTED: i32 = 801;
    /// An uncorrectable memory error, a kernel's fault, timeout or assertion, or a reset.
    pub const LOSING_THE_CONTEXT: [i32; 11] =
        [214, 700, 702, 709, 710, 714, 715, 716, 717, 718, 719];
}

pub mod flag {
    pub const STREAM_NON_BLOCKING: u32 = 1;
    pub const EVENT_DISABLE_TIMING: u32 = 2;
    pub const EVENT_INTERPROCESS: u32 = 4;
    pub const HOST_PORTABLE: u32 = 1;
    pub const HOST_MAPPED: u32 = 2;
    pub const HOST_READ_ONLY: u32 = 8;
    pub const ATTACH_GLOBAL: u32 = 1;
    pub const IPC_LAZY_PEER_ACCESS: u32 = 1;
    pub const CAPTURE_RELAXED: u32 = 2;
    pub const SET_CAPTURE_DEPENDENCIES: u32 = 1;
    pub const ALLOCATION_PINNED: u32 = 1;
    pub const HANDLE_FILE_DESCRIPTOR: u32 = 1;
    pub const EXTERNAL_FILE_DESCRIPTOR: u32 = 1;
    pub const LOCATION_DEVICE: u32 = 1;
    pub const GRANULARITY_MINIMUM: u32 = 0;
    pub const GRANULARITY_RECOMMENDED: u32 = 1;
    pub const ACCESS_READ: u32 = 1;
    pub const ACCESS_READ_WRITE: u32 = 3;
    pub const HOST_ORDINAL: super::Ordinal = -1;
}

#[repr(u32)]
#[derive(Clone, Copy)]
pub enum Advice {
    SetReadMostly = 1,
    UnsetReadMostly,
    SetPreferredLocation,
    UnsetPreferredLocation,
    SetAccessedBy,
    UnsetAccessedBy,
}

#[repr(u32)]
#[derive(Clone, Copy)]
pub enum FunctionAttribute {
    MaxThreads = 0,
    SharedBytes = 1,
    LocalBytes = 3,
    Registers = 4,
}

macro_rules! attributes {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// What a device can be asked. Clocks are in kHz and sizes in bytes.
        #[derive(Clone, Copy, Debug)]
        pub enum Attribute {
            $($(#[$doc])* $name,)*
        }

        impl Attribute {
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

attributes! {
    MaxThreads,
    MaxBlockX,
    MaxBlockY,
    MaxBlockZ,
    MaxGridX,
    MaxGridY,
    MaxGridZ,
    /// What a block gets without asking, and with asking.
    SharedMemory,
    SharedMemoryOptIn,
    ConstantMemory,
    WarpSize,
    MaxPitch,
    MaxRegisters,
    Clock,
    Multiprocessors,
    ThreadsPerMultiprocessor,
    Integrated,
    ErrorCorrection,
    MemoryClock,
    MemoryBusBits,
    L2Cache,
    Major,
    Minor,
    ManagedMemory,
    ConcurrentManagedAccess,
    HostNativeAtomics,
    HostRegistration,
    ReadOnlyHostRegistration,
    CooperativeLaunch,
    ClusterLaunch,
    VirtualMemory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemoryKind {
    Pinned,
    Managed(Ordinal),
    Device(Ordinal),
}

/// The shape of one launch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shape {
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub shared_bytes: u32,
    pub cooperative: bool,
    pub cluster: Option<[u32; 3]>,
}

/// A copy of `extent`: bytes, rows and slices.
#[derive(Clone, Copy, Debug)]
pub struct BoxCopy {
    pub to: Strided,
    pub from: Strided,
    pub extent: [usize; 3],
}

/// The first byte of a box, and how its rows and slices follow.
#[derive(Clone, Copy, Debug)]
pub struct Strided {
    pub address: Address,
    pub pitch: Pitch,
}

impl Strided {
    /// A box with no gaps.
    pub fn tight(address: Address, [width, rows, _]: [usize; 3]) -> Self {
        Self { address, pitch: Pitch { row: width, slice: width * rows } }
    }

    /// The box that starts at this byte, row and slice.
    pub fn at(self, [x, y, z]: [usize; 3]) -> Self {
        Self { address: self.address + x + y * self.pitch.row + z * self.pitch.slice, ..self }
    }
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct IpcHandle(pub [u8; 64]);

impl Default for IpcHandle {
    fn default() -> Self {
        Self([0; 64])
    }
}

#[repr(C)]
#[derive(Default)]
pub struct AllocationProperties {
    pub kind: u32,
    pub handle_types: u32,
    pub location_kind: u32,
    pub location: Ordinal,
    pub unused: [usize; 2],
}

#[repr(C)]
pub struct Access {
    pub location_kind: u32,
    pub location: Ordinal,
    pub flags: u32,
}

#[repr(C)]
#[derive(Default)]
pub struct ExternalDescription {
    pub kind: u32,
    /// A union of two pointers, which starts with the file descriptor.
    pub handle: [usize; 2],
    pub size: u64,
    pub unused: [u32; 17],
}

#[repr(C)]
#[derive(Default)]
pub struct ExternalRange {
    pub offset: u64,
    pub size: u64,
    pub unused: [u32; 17],
}
