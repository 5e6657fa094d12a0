//! Small transfers on an idle queue of a CPU device, done by the thread that asks for them.

use super::Queue;
use super::direct;
use crate::backend::OpenCl;
use crate::event::Event;
use ur_core::Result;
use ur_core::backend::{Command, Place, Space};
use ur_host_copy::Transfer;

/// Up to this size, a transfer takes no longer than handing it to one of the driver's threads.
pub const AT_ONCE_BYTES: usize = 64 << 10;

impl Queue {
    /// Does the command if nothing can be ahead of it, and says whether it did.
    pub(super) fn run_at_once(
        &self,
        command: &Command<OpenCl>,
        on_host: Option<&Transfer>,
        waits: &[&Event],
    ) -> Result<bool> {
        if !waits.iter().all(|event| event.is_known_complete()) {
            return Ok(false);
        }
        let of_buffers = on_host.is_none().then(|| self.buffer_copy(command)).flatten();
        let is_small = |transfer: &&Transfer| transfer.size() <= AT_ONCE_BYTES;
        let Some(transfer) = on_host.or(of_buffers.as_ref()).filter(is_small) else {
            return Ok(false);
        };
        let mut state = self.state.lock();
        state.forget_ended(2)?;
        if state.is_shared || state.has_unobserved || !state.pending.is_empty() {
            return Ok(false);
        }
        // SAFETY: the application keeps the memory valid, and no command of this queue is running.
        unsafe { direct::run(transfer) };
        Ok(true)
    }

    /// The command as a copy between addresses, if those of its buffers are known.
    fn buffer_copy(&self, command: &Command<OpenCl>) -> Option<Transfer> {
        let &Command::Copy { ref to, ref from, size } = command else { return None };
        let address = |place: &Place<OpenCl>| match *place {
            Place::Pointer(address, _) => Some(address),
            Place::Buffer(buffer, offset) => Some(buffer.storage(&self.context)? + offset),
        };
        let (to, from) = (address(to)?, address(from)?);
        if to.abs_diff(from) < size {
            return None;
        }
        let [to, from] = [to, from].map(|address| Place::Pointer(address, Space::Unknown));
        Transfer::of::<OpenCl>(&Command::Copy { to, from, size }, 1)
    }
}
