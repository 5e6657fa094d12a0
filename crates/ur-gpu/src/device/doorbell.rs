//! A wait for brief work that ends half a microsecond sooner than the driver's own: the stream
//! writes a word of host memory, and the caller watches it.

use std::sync::atomic::{
    AtomicU32,
    Ordering::{Acquire, Relaxed},
};
use std::time::{Duration, Instant};

use ur_core::Result;
use ur_host_copy::CACHE_LINE;

use super::{Device, PinnedBlocks};
use crate::driver::{Attribute, Stream, api, driver, vendor};

/// After this the driver waits, and tells if the work has failed.
const PATIENCE: Duration = Duration::from_micros(100);
const SPINS_PER_LOOK_AT_THE_CLOCK: usize = 64;

pub type Doorbells = PinnedBlocks<64, CACHE_LINE>;

impl Device {
    /// Waits for `stream`, which holds no kernel that prints: only the driver's wait would print.
    #[inline]
    pub fn await_brief_work(&'static self, stream: Stream) -> Result {
        let by_driver = || api().stream_synchronize(stream);
        // Without the attribute, the host may touch managed memory only after the driver's wait.
        if !(vendor().writes_words && self.has(Attribute::ConcurrentManagedAccess).unwrap_or(false))
        {
            return by_driver();
        }
        let watch = |address| {
            // SAFETY: the block is aligned, and this thread's until the write has arrived.
            let (word, sent) = unsafe {
                let word = AtomicU32::from_ptr(address as *mut u32);
                word.store(0, Relaxed);
                (word, driver().write_word(address, 1, stream))
            };
            if sent.is_ok() && rings(word) { Ok(()) } else { by_driver() }
        };
        self.doorbells.lend(self, watch).unwrap_or_else(by_driver)
    }
}

#[inline]
fn rings(word: &AtomicU32) -> bool {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        for _ in 0..SPINS_PER_LOOK_AT_THE_CLOCK {
            if word.load(Acquire) != 0 {
                return true;
            }
            std::hint::spin_loop();
        }
    }
    false
}
