use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

static SKIPPED_SECONDS: AtomicU64 = AtomicU64::new(0);

/// The time that events and kernels see.
pub fn nanoseconds() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_nanos() as u64 + SKIPPED_SECONDS.load(Relaxed) * 1_000_000_000
}

/// Moves the clock forward, as if the process were older. Returns 0.
#[unsafe(no_mangle)]
extern "C" fn urSimSkipSeconds(seconds: u64) -> i32 {
    SKIPPED_SECONDS.fetch_add(seconds, Relaxed);
    0
}
