//! A backend's queue, and what core knows of its progress.

use crate::activity::Activity;
use crate::prelude::*;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};

/// Outlives its [`Queue`] until its commands are done. Every submission goes through here, so
/// that the heap can tell when freed memory is out of the device's reach.
pub struct Lane<B: Backend> {
    /// While native work is being captured: the end of what was submitted before.
    paused_at: Mutex<Option<Arc<B::Event>>>,
    pub inner: B::Queue,
    pub device: usize,
    pub in_order: bool,
    submitted: AtomicU64,
    /// How many of the submissions are known to have ended.
    settled: AtomicU64,
    /// The application has the native queue, so it may hold work that we did not count.
    exposed: AtomicBool,
    activity: Arc<Activity>,
}

impl<B: Backend> Lane<B> {
    fn new(
        inner: B::Queue,
        device: usize,
        flags: ur_queue_flags_t,
        activity: Arc<Activity>,
    ) -> Self {
        let in_order = flags & UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE == 0;
        let (paused_at, submitted, settled, exposed) = Default::default();
        Self { paused_at, inner, device, in_order, submitted, settled, exposed, activity }
    }

    #[inline]
    fn count(&self) {
        self.submitted.fetch_add(1, SeqCst);
        self.activity.stir();
    }

    /// Makes a backend call that may submit work.
    #[inline]
    pub fn counted<T>(&self, call: impl FnOnce(&B::Queue) -> T) -> T {
        let result = call(&self.inner);
        self.count();
        result
    }

    #[inline]
    pub fn submit(
        &self,
        command: &Command<B>,
        waits: &[&B::Event],
        want: Want,
    ) -> Result<Option<B::Event>> {
        self.counted(|queue| B::submit(queue, command, waits, want))
    }

    pub fn submit_for_event(
        &self,
        command: &Command<B>,
        waits: &[&B::Event],
        want: Want,
    ) -> Result<Arc<B::Event>> {
        let event = self.submit(command, waits, want.max(Want::Event))?;
        Ok(Arc::new(event.expect("a backend returns the event that is wanted")))
    }

    pub fn submit_and_wait(&self, command: &Command<B>, waits: &[&B::Event]) -> Result {
        let earlier = self.submitted.load(Acquire);
        let result = B::submit_and_wait(&self.inner, command, waits);
        if result.is_err() {
            self.count();
        } else if self.in_order {
            self.settled.fetch_max(earlier, Release);
        }
        result
    }

    pub fn finish(&self) -> Result {
        let paused_at = self.paused_at.lock().clone();
        if let Some(end) = paused_at {
            return B::wait(&end);
        }
        let earlier = self.submitted.load(Acquire);
        let result = B::finish(&self.inner);
        self.settled.fetch_max(earlier, Release);
        result
    }

    /// Whether work may be pending, judged without asking the backend.
    #[inline]
    pub fn may_be_busy(&self) -> bool {
        self.submitted.load(SeqCst) != self.settled.load(Acquire) || self.is_exposed()
    }

    pub fn is_idle(&self) -> Result<bool> {
        let paused_at = self.paused_at.lock();
        if let Some(end) = &*paused_at {
            return Ok(crate::event::has_ended::<B>(end));
        }
        let earlier = self.submitted.load(Acquire);
        let is_idle = !self.may_be_busy() || B::is_idle(&self.inner)?;
        if is_idle {
            self.settled.fetch_max(earlier, Release);
        }
        Ok(is_idle)
    }

    /// An event that ends after all that has been submitted; `None` if that has ended.
    pub fn fence(&self) -> Result<Option<Arc<B::Event>>> {
        if self.is_idle()? {
            return Ok(None);
        }
        let paused_at = self.paused_at.lock();
        let marker = || self.submit_for_event(&Command::Marker, &[], Want::Event);
        paused_at.clone().map_or_else(marker, Ok).map(Some)
    }

    pub fn is_exposed(&self) -> bool {
        self.exposed.load(SeqCst)
    }

    pub fn set_exposed(&self, exposed: bool) {
        self.exposed.store(exposed, SeqCst);
        self.activity.stir();
    }

    /// Starts to record what the application puts on the native queue, if it has that.
    pub fn capture_native(&self) -> Result {
        let mut paused_at = self.paused_at.lock();
        if self.is_exposed() && paused_at.is_none() {
            let end = self.submit_for_event(&Command::Marker, &[], Want::Event)?;
            B::flush(&self.inner)?;
            B::begin_native_capture(&self.inner)?;
            *paused_at = Some(end);
        }
        Ok(())
    }

    /// Ends [`Self::capture_native`], with what it recorded.
    pub fn take_native(&self) -> Result<Option<B::Graph>> {
        let mut paused_at = self.paused_at.lock();
        paused_at.take().map_or(Ok(None), |_| B::end_native_capture(&self.inner))
    }
}

/// The lanes of a context.
pub struct Lanes<B: Backend> {
    listed: parking_lot::RwLock<Listed<B>>,
    activity: Arc<Activity>,
}

struct Listed<B: Backend> {
    open: Vec<Arc<Lane<B>>>,
    /// Their queues are gone, but their commands were not done.
    draining: Vec<Arc<Lane<B>>>,
}

impl<B: Backend> Default for Lanes<B> {
    fn default() -> Self {
        Self {
            listed: Listed { open: Vec::new(), draining: Vec::new() }.into(),
            activity: Arc::default(),
        }
    }
}

impl<B: Backend> Lanes<B> {
    pub fn add(&self, inner: B::Queue, device: usize, flags: ur_queue_flags_t) -> Arc<Lane<B>> {
        let lane = Arc::new(Lane::new(inner, device, flags, self.activity.clone()));
        self.listed.write().open.push(lane.clone());
        lane
    }

    /// Forgets `lane` once it is idle, and earlier ones that have become so.
    pub fn retire(&self, lane: &Arc<Lane<B>>) {
        let mut listed = self.listed.write();
        if let Some(index) = listed.open.iter().rposition(|open| Arc::ptr_eq(open, lane)) {
            let lane = listed.open.swap_remove(index);
            listed.draining.push(lane);
        }
        // A queue whose state cannot be read is lost, and runs nothing more.
        let idle = |lane: &mut Arc<Lane<B>>| lane.is_idle().unwrap_or(true);
        let done: SmallVec<[_; 2]> = listed.draining.extract_if(.., idle).collect();
        drop(listed);
        drop(done);
    }

    #[inline]
    pub fn any_busy(&self) -> bool {
        if self.activity.is_quiet() {
            return false;
        }
        let any_busy = |listed: &Listed<B>| {
            listed.open.iter().chain(&listed.draining).any(|lane| lane.may_be_busy())
        };
        if any_busy(&self.listed.read()) {
            return true;
        }
        if let Some(listed) = self.listed.try_write() {
            self.activity.settle(|| any_busy(&listed));
        }
        false
    }

    pub fn busy(&self) -> Vec<Arc<Lane<B>>> {
        let listed = self.listed.read();
        let all = listed.open.iter().chain(&listed.draining);
        all.filter(|lane| lane.may_be_busy()).cloned().collect()
    }

    /// Waits for all work so far. A failure stays for the queue's own wait to report.
    pub fn drain(&self) {
        for lane in self.busy() {
            if let Ok(Some(end)) = lane.fence() {
                let _ = B::wait(&end);
            }
        }
    }
}
