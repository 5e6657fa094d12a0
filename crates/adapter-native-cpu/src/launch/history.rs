//! How long a kernel's work-items take.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use crate::sched::BRIEF_NANOSECONDS;

/// A launch expected to take less would lose more to the guards of specialised code than it gains.
const TINY: Duration = Duration::from_nanos(500);

/// What earlier launches of some code took.
#[derive(Default)]
#[repr(align(64))]
pub struct History {
    /// 0 before the first launch.
    picoseconds_per_item: AtomicU32,
}

impl History {
    /// How long this many work-items should take on one thread. Never zero.
    pub fn expected_time(&self, items: u64) -> Option<Duration> {
        let picoseconds = items.saturating_mul(self.picoseconds_per_item.load(Relaxed).into());
        (picoseconds > 0).then(|| Duration::from_nanos(picoseconds.div_ceil(1000)))
    }

    /// The expected time, if it is too short to share among threads.
    pub fn brief_time(&self, items: u64) -> Option<Duration> {
        self.expected_time(items).filter(|&time| time < Duration::from_nanos(BRIEF_NANOSECONDS))
    }

    pub fn expects_tiny(&self, items: u64) -> bool {
        self.expected_time(items).is_some_and(|time| time < TINY)
    }

    pub(super) fn note(&self, items: u64, nanoseconds: u64) {
        let Some(each) = nanoseconds.saturating_mul(1000).checked_div(items) else { return };
        let each = each.clamp(1, u32::MAX.into()) as u32;
        // Writing rarely keeps the line in every core's cache.
        if self.picoseconds_per_item.load(Relaxed).abs_diff(each) > each / 3 {
            self.picoseconds_per_item.store(each, Relaxed);
        }
    }
}
