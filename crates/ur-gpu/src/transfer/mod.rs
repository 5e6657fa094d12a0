//! Copies and fills.

mod copy;
mod fill;
mod host;
mod kernels;
mod relay;
mod staging;

pub use copy::Copy;
pub use fill::Fill;
pub use kernels::TransferKernels;
pub use staging::Staging;

use crate::op::Cost;

/// A transfer of this many bytes takes the device about as long as a launch.
const BRIEF_BYTES: usize = 256 << 10;
/// And this many take the host about as long as a hand-over to another thread and back.
const SHORT_BYTES: usize = 2 << 20;

/// What matters to a transfer about the memory at one of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    Pageable,
    Pinned,
    Managed,
    Device,
}

impl Memory {
    fn is_host(self) -> bool {
        matches!(self, Self::Pageable | Self::Pinned)
    }
}

fn cost(bytes: usize, needs_host: bool) -> Cost {
    match needs_host {
        true if bytes <= SHORT_BYTES => Cost::ShortOnHost,
        true => Cost::LongOnHost,
        false if bytes <= BRIEF_BYTES => Cost::Brief,
        false => Cost::Long,
    }
}
