//! Whether any queue of a context may be busy. While none is, threads that free memory only read
//! this, and so do not slow each other down.

use crate::sync::atomic::{AtomicU8, Ordering::SeqCst};

const QUIET: u8 = 0;
const STIRRED: u8 = 1;
const CHECKING: u8 = 2;

#[derive(Default)]
pub struct Activity(AtomicU8);

impl Activity {
    #[inline]
    pub fn is_quiet(&self) -> bool {
        self.0.load(SeqCst) == QUIET
    }

    /// Call it after the change that may make a queue busy.
    #[inline]
    pub fn stir(&self) {
        if self.0.load(SeqCst) != STIRRED {
            self.0.store(STIRRED, SeqCst);
        }
    }

    /// Becomes quiet unless a queue is busy or is stirred meanwhile. One caller at a time.
    pub fn settle(&self, any_busy: impl FnOnce() -> bool) {
        self.0.store(CHECKING, SeqCst);
        let outcome = if any_busy() { STIRRED } else { QUIET };
        let _ = self.0.compare_exchange(CHECKING, outcome, SeqCst, SeqCst);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use shuttle::sync::atomic::AtomicBool;
    use std::sync::Arc;

    #[test]
    fn is_never_quiet_after_a_submission_in_any_interleaving() {
        let scenario = || {
            let shared = Arc::new((Activity::default(), AtomicBool::new(false)));
            let other = shared.clone();
            let settler = shuttle::thread::spawn(move || {
                for _ in 0..2 {
                    other.0.settle(|| other.1.load(SeqCst));
                }
            });
            let (activity, busy) = &*shared;
            busy.store(true, SeqCst);
            activity.stir();
            assert!(!activity.is_quiet());
            settler.join().unwrap();
            assert!(!activity.is_quiet());
        };
        shuttle::check_dfs(scenario, None);
    }
}
