//! GPUs as targets, and the convention for launching their code.
//!
//! The entry point is named [`ENTRY`]. Its parameters are the kernel's own, followed by
//! those that [`Code::hidden`](crate::Code::hidden) lists. A value or pointer argument is its
//! bytes. A local argument is a `u32` offset into dynamic shared memory, which starts at a
//! multiple of [`LOCAL_ALIGNMENT`].

use serde::{Deserialize, Serialize};

pub use crate::messages::{MESSAGE_BUFFER_BYTES, Messages};
use crate::{Error, ErrorKind, Kernel, Result};

/// The symbol of the one kernel in compiled GPU code.
pub const ENTRY: &str = "ur_kernel";

/// The alignment of dynamic shared memory: that of the widest OpenCL type.
pub const LOCAL_ALIGNMENT: u32 = 128;

/// The most work-items that a group may have.
pub const MAX_WORK_GROUP_SIZE: u32 = 1024;

/// A GPU's instruction set.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Architecture {
    /// An NVIDIA compute capability, such as 90. The code is NUL-terminated PTX.
    Sm(u32),
    /// An AMD processor without its feature suffix, such as `gfx942`. The code is a linked
    /// code object that runs with any setting of those features.
    Gfx(String),
}

/// The oldest NVIDIA GPUs that we compile for: the first with scoped memory ordering.
const OLDEST_CAPABILITY: u32 = 70;

/// The AMD processors that LLVM knows, from the first with flat addressing of all memory.
const AMD_PROCESSORS: &str = "gfx900 gfx902 gfx904 gfx906 gfx908 gfx909 gfx90a gfx90c gfx942 gfx950 \
    gfx1010 gfx1011 gfx1012 gfx1013 gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 \
    gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx1200 gfx1201";

impl Architecture {
    /// Reads a driver's name for it: `sm_90`, or `gfx942:sramecc+:xnack-`.
    pub fn parse(name: &str) -> Result<Self> {
        let processor = name.split(':').next().unwrap_or_default();
        let capability = processor.strip_prefix("sm_").and_then(|digits| digits.parse().ok());
        match capability {
            Some(capability @ OLDEST_CAPABILITY..) => Ok(Self::Sm(capability)),
            None if AMD_PROCESSORS.split(' ').any(|known| known == processor) => {
                Ok(Self::Gfx(processor.into()))
            }
            _ => Err(Error::new(
                ErrorKind::Unsupported,
                format!("cannot compile SPIR-V for the architecture {name:?}"),
            )),
        }
    }

    /// The hardware's sub-group size, which a kernel gets unless it requires a smaller one.
    pub fn sub_group_size(&self) -> u32 {
        match self {
            Self::Gfx(name) if name.len() < "gfx1000".len() || name.starts_with("gfx9") => 64,
            _ => 32,
        }
    }

    /// The sub-group sizes that a kernel may require.
    pub fn sub_group_sizes(&self) -> &'static [u32] {
        &[1, 2, 4, 8, 16, 32, 64][..=self.sub_group_size().ilog2() as usize]
    }

    /// Refuses a kernel whose requirements no GPU of this kind meets.
    pub fn check(&self, kernel: &Kernel) -> Result<()> {
        let sizes = self.sub_group_sizes();
        let items =
            kernel.required_work_group_size.into_iter().flatten().fold(1, u32::saturating_mul);
        let problem = match kernel.required_sub_group_size {
            Some(size) if !sizes.contains(&size) => {
                format!("sub-groups of {size}, and this device has {sizes:?}")
            }
            _ if items > MAX_WORK_GROUP_SIZE => {
                format!("work-groups of {items}, and this device has at most {MAX_WORK_GROUP_SIZE}")
            }
            _ => return Ok(()),
        };
        Err(Error::new(
            ErrorKind::Unsupported,
            format!("the kernel {:?} requires {problem}", kernel.name),
        ))
    }
}

/// Which launches a compiled kernel serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Indexing {
    /// No offset, one grid, and at most `i32::MAX` work-items in each dimension: the common
    /// case, which costs no more than a native kernel's index arithmetic.
    Plain,
    /// Any range, in as many grids as it takes, and any group size, whatever the registers that
    /// costs. The kernel takes [`Hidden::Range`].
    General,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GpuTarget {
    pub architecture: Architecture,
    pub indexing: Indexing,
}

/// A parameter that follows the kernel's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hidden {
    /// The device address of the program's variable block.
    Variables,
    /// A [`Range`], by value.
    Range,
    /// The launch's number of dimensions, as a `u32`.
    Dimensions,
    /// The device address of a message buffer. Only AMD kernels that print or assert take it.
    Messages,
}

/// Where one grid lies in the whole launch.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Range {
    pub global_offset: [u64; 3],
    /// The id of the grid's first work-group.
    pub first_group: [u64; 3],
    /// The work-groups of the whole launch.
    pub group_count: [u64; 3],
}
