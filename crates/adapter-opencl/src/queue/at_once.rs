//! Small USM transfers on an idle queue of a CPU device, done by the thread that asks for them.

use super::Queue;
use super::direct;
use crate::backend::OpenCl;
use crate::event::Event;
use ur_core::Result;
use ur_core::backend::Command;
use ur_host_copy::Transfer;

/// Up to this size, a transfer takes no longer than handing it to one of the driver's threads.
const AT_ONCE_BYTES: usize = 64 << 10;

impl Queue {
    /// Does the command if nothing can be ahead of it, and says whether it did.
    pub(super) fn run_at_once(&self, command: &Command<OpenCl>, waits: &[&Event]) -> Result<bool> {
        if !self.device().is_host || !waits.iter().all(|event| event.is_known_complete()) {
            return Ok(false);
        }
        let is_small = |transfer: &Transfer| transfer.size() <= AT_ONCE_BYTES;
        let Some(transfer) = Transfer::of(command, 1).filter(is_small) else { return Ok(false) };
        let mut state = self.state.lock();
        state.forget_ended(2)?;
        if state.is_shared || state.has_unobserved || !state.pending.is_empty() {
            return Ok(false);
        }
        // SAFETY: the application keeps the memory valid, and no command of this queue is running.
        unsafe { direct::run(&transfer) };
        Ok(true)
    }
}
