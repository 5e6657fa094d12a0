//! Copies that the host's processor does, and the threads that share them.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon_core::{ThreadPool, ThreadPoolBuilder};
use ur_host_copy::Transfer;

use crate::driver::BoxCopy;

/// Each thread has at least this much to do.
const BYTES_PER_THREAD: usize = 512 << 10;
/// This many keep up with the bus.
const MOST_THREADS: usize = 12;
const BLOCKS_PER_TURN: u64 = 8;

/// The threads that help the caller. If they cannot start, it works alone.
static HELPERS: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let helpers = std::thread::available_parallelism().ok()?.get().min(MOST_THREADS) - 1;
    let builder = ThreadPoolBuilder::new().thread_name(|_| "ur-gpu-copy".into());
    (helpers > 0).then(|| builder.num_threads(helpers).build().ok())?
});

pub fn threads_for(bytes: usize) -> usize {
    (bytes / BYTES_PER_THREAD).clamp(1, MOST_THREADS)
}

/// Runs `lead` here, and `help` on the rest of up to `threads`.
pub fn with_help<T>(threads: usize, help: impl Fn() + Sync, lead: impl FnOnce() -> T) -> T {
    let Some(helpers) = (threads > 1).then(|| HELPERS.as_ref()).flatten() else { return lead() };
    helpers.in_place_scope(|scope| {
        (0..helpers.current_num_threads().min(threads - 1)).for_each(|_| scope.spawn(|_| help()));
        lead()
    })
}

pub fn transfer(&BoxCopy { to, from, extent }: &BoxCopy, threads: usize) -> Transfer {
    Transfer::copy((to.address, to.pitch), (from.address, from.pitch), extent, threads)
}

/// Each end is a slot of ours, or a command's memory.
#[inline]
pub fn copy(copy: &BoxCopy) {
    if let [size @ ..BYTES_PER_THREAD, 1, 1] = copy.extent {
        // SAFETY: the application keeps a command's memory valid.
        return unsafe { (copy.to.address as *mut u8).copy_from(copy.from.address as _, size) };
    }
    let threads = threads_for(copy.extent.iter().product());
    let (transfer, next) = (transfer(copy, threads), AtomicU64::new(0));
    let work = || {
        let starts = std::iter::repeat_with(|| next.fetch_add(BLOCKS_PER_TURN, Relaxed));
        let starts = starts.take_while(|&start| start < transfer.blocks());
        // SAFETY: as above.
        unsafe { transfer.run(&mut starts.map(|start| start..start + BLOCKS_PER_TURN)) }
    };
    with_help(threads, work, work);
}
