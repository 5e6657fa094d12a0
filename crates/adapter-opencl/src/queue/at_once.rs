//! Small USM transfers on an idle queue of a CPU device, done by the thread that asks for them.

use super::Queue;
use super::direct::{self, Rows};
use crate::backend::OpenCl;
use crate::event::Event;
use ur_core::Result;
use ur_core::backend::Command;
use ur_core::backend::Place::Pointer;

/// Up to this size, a transfer takes no longer than handing it to one of the driver's threads.
const AT_ONCE_BYTES: usize = 64 << 10;

impl Queue {
    /// Does the command if nothing can be ahead of it, and says whether it did.
    pub(super) fn run_at_once(&self, command: &Command<OpenCl>, waits: &[&Event]) -> Result<bool> {
        let size = match *command {
            Command::Copy { to: Pointer(..), from: Pointer(..), size } => size,
            Command::Fill { to: Pointer(..), width, rows, .. } => width * rows,
            _ => return Ok(false),
        };
        let is_ready = waits.iter().all(|event| event.is_known_complete());
        if !self.device().is_host || size > AT_ONCE_BYTES || !is_ready {
            return Ok(false);
        }
        let mut state = self.state.lock();
        state.forget_ended(2)?;
        if state.is_shared || state.has_unobserved || !state.pending.is_empty() {
            return Ok(false);
        }
        match *command {
            Command::Copy { to: Pointer(to, _), from: Pointer(from, _), .. } => {
                // SAFETY: the application keeps both valid, and no command of this queue runs.
                unsafe { direct::copy(Rows::plane(to, 0), Rows::plane(from, 0), [size, 1, 1], 1) }
            }
            Command::Fill { to: Pointer(to, _), pattern, width, rows, pitch } => {
                // SAFETY: as above.
                unsafe { direct::fill(Rows::plane(to, pitch), pattern, [width, rows, 1], 1) }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}
