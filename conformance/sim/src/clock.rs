use std::sync::LazyLock;
use std::time::Instant;

/// The time that events and kernels see.
pub fn nanoseconds() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_nanos() as u64
}
