//! Shuttle's primitives, in the shape of those that they stand in for.

use std::time::Duration;

use shuttle::rand::{Rng, thread_rng};
pub use shuttle::{sync::atomic, thread};
pub use shuttle_parking_lot::{Mutex, MutexGuard};

/// Lets any other thread run.
pub fn switch() {
    thread::sleep(Duration::ZERO);
}

/// Either no time has passed or a long one.
pub struct Instant;

impl Instant {
    pub fn now() -> Self {
        Self
    }

    pub fn elapsed(&self) -> Duration {
        Duration::from_secs(thread_rng().gen_range(0..2))
    }
}

#[derive(Default)]
pub struct Condvar(shuttle::sync::Mutex<()>, shuttle::sync::Condvar);

pub struct TimedOut;

impl TimedOut {
    pub fn timed_out(&self) -> bool {
        true
    }
}

impl Condvar {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn wait<T>(&self, guard: &mut MutexGuard<T>) {
        let gate = self.0.lock().unwrap();
        MutexGuard::unlocked(guard, || drop(self.1.wait(gate)));
    }

    /// The time runs out, whatever else happens meanwhile.
    pub fn wait_for<T>(&self, guard: &mut MutexGuard<T>, _: Duration) -> TimedOut {
        MutexGuard::unlocked(guard, switch);
        TimedOut
    }

    pub fn notify_all(&self) {
        let _gate = self.0.lock();
        self.1.notify_all();
    }
}

pub struct OnceLock<T>(std::sync::OnceLock<T>, Condvar);

impl<T> OnceLock<T> {
    pub fn new() -> Self {
        Self(std::sync::OnceLock::new(), Condvar::new())
    }

    pub fn get(&self) -> Option<&T> {
        switch();
        self.0.get()
    }

    pub fn get_or_init(&self, make: impl FnOnce() -> T) -> &T {
        switch();
        let value = self.0.get_or_init(make);
        self.1.notify_all();
        value
    }

    pub fn wait(&self) -> &T {
        let Condvar(gate, set) = &self.1;
        drop(set.wait_while(gate.lock().unwrap(), |()| self.0.get().is_none()));
        self.0.wait()
    }
}
