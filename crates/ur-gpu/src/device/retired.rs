//! Driver objects that have no owner left, but that submitted work may still use.
//!
//! Destroying one makes the driver wait for the whole device, which may be waiting for the
//! application. So they are kept until the device is idle.

use ur_core::Result;

use super::Device;
use crate::driver::api;
use crate::sync::Mutex;
use crate::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// With more than this many, waiting for the device is the lesser evil.
const MOST: usize = 1024;

type Destructor = Box<dyn FnOnce() -> Result + Send>;

#[derive(Default)]
pub struct Retired {
    objects: Mutex<Vec<Destructor>>,
    has_any: AtomicBool,
}

impl Device {
    /// Safe to call under any lock.
    pub fn retire(&self, destroy: impl FnOnce() -> Result + Send + 'static) {
        self.retired.objects.lock().push(Box::new(destroy));
        self.retired.has_any.store(true, Relaxed);
    }

    /// Destroys what was retired, if the time has come. Call it with no lane locked.
    #[inline]
    pub fn collect(&self) {
        // Destroying a module retires its variables.
        while self.retired.has_any.load(Relaxed) {
            if !self.collect_now() {
                break;
            }
        }
    }

    #[cold]
    fn collect_now(&self) -> bool {
        self.retired.has_any.store(false, Relaxed);
        let objects = std::mem::take(&mut *self.retired.objects.lock());
        let is_due = self.health().is_err()
            || self.lanes.are_idle()
            || objects.len() > MOST && self.with(|| api().context_synchronize()).is_ok();
        if is_due {
            objects.into_iter().for_each(|destroy| self.release(destroy));
        } else {
            self.retired.objects.lock().extend(objects);
            self.retired.has_any.store(true, Relaxed);
        }
        is_due
    }
}
