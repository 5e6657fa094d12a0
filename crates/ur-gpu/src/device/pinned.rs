//! Small blocks of pinned memory, which threads borrow for the length of a call.

use once_cell::sync::OnceCell;
use parking_lot::Mutex;
use ur_core::Result;
use ur_core::backend::{Address, Space};

use super::Device;
use crate::context::Allocation;

/// They are pinned together, on first use.
#[derive(Default)]
pub struct PinnedBlocks<const COUNT: usize, const BYTES: usize>(
    OnceCell<(Allocation, Mutex<Vec<Address>>)>,
);

impl<const COUNT: usize, const BYTES: usize> PinnedBlocks<COUNT, BYTES> {
    /// `None` if no block can be had. If `work` fails the device may still write to its block,
    /// which is then not lent again.
    #[inline]
    pub fn lend(
        &self,
        device: &'static Device,
        work: impl FnOnce(Address) -> Result,
    ) -> Option<Result> {
        let pin = || {
            let memory = Allocation::new(device, Space::Host, COUNT * BYTES)?;
            let blocks = (0..COUNT).map(|index| memory.address + index * BYTES).collect();
            Result::Ok((memory, Mutex::new(blocks)))
        };
        let (_, free) = self.0.get_or_try_init(pin).ok()?;
        let address = free.lock().pop()?;
        Some(work(address).map(|()| free.lock().push(address)))
    }
}
