//! Transfers by the host's own loads and stores, for devices whose memory is the host's.

use super::steps::Steps;
use std::iter::once;
use ur_core::Result;
use ur_core::reserve::{USUAL_STACK, check_room_for_thread};
use ur_host_copy::Transfer;

/// The least work that repays starting a thread.
pub const THREAD_BYTES: usize = 4 << 20;

impl Steps<'_> {
    pub fn transfer_on_host(&mut self, transfer: Transfer) -> Result {
        // SAFETY: the application keeps the memory valid until the command ends.
        self.on_host_device(move || unsafe { run(&transfer) })
    }
}

/// Shares a large transfer among threads.
///
/// # Safety
/// As for [`Transfer::run`].
pub unsafe fn run(transfer: &Transfer) {
    let parts = (transfer.size() / THREAD_BYTES).clamp(1, transfer.width()) as u64;
    let start = |part| transfer.blocks() * part / parts;
    // SAFETY: passed on from the caller; the parts do not overlap.
    let run_part = &|part| unsafe { transfer.run(&mut once(start(part)..start(part + 1))) };
    if parts == 1 {
        return run_part(0);
    }
    std::thread::scope(|scope| {
        for part in 1..parts {
            let start =
                |()| std::thread::Builder::new().spawn_scoped(scope, move || run_part(part));
            if check_room_for_thread(USUAL_STACK).and_then(start).is_err() {
                run_part(part);
            }
        }
        run_part(0);
    });
}
