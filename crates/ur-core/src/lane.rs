//! A backend's queue, and what core knows of its progress.

use crate::activity::Activity;
use crate::prelude::*;
use crate::sync::RwLock;
use crate::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use arrayvec::ArrayVec;
use std::collections::VecDeque;

const MOST_SPARE: usize = 16;

/// Outlives its [`Queue`] until its commands are done. Every submission goes through here, so
/// that the heap can tell when freed memory is out of the device's reach.
pub struct Lane<B: Backend> {
    /// While native work is being captured: the end of what was submitted before. Its lock is also
    /// held while a fence is set, so that none lands on a lane that was found to have ended.
    paused_at: Mutex<Option<Arc<B::Event>>>,
    /// A failure that the backend reported to a wait of core's own.
    unreported: Mutex<Option<Error>>,
    pub inner: B::Queue,
    pub device: usize,
    pub in_order: bool,
    submitted: AtomicU64,
    /// How many of the submissions are known to have ended.
    settled: AtomicU64,
    /// The application has the native queue, so it may hold work that we did not count.
    exposed: AtomicBool,
    /// The submissions that a finish has found to be free of failures.
    finished: AtomicU64,
    /// A later queue with these flags may have it. Unset once the application has seen inside.
    is_reusable: AtomicBool,
    flags: ur_queue_flags_t,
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
        let (paused_at, unreported, submitted, settled, exposed, finished, is_reusable) =
            Default::default();
        Self {
            paused_at,
            unreported,
            inner,
            device,
            in_order,
            submitted,
            settled,
            exposed,
            finished,
            is_reusable,
            flags,
            activity,
        }
    }

    #[inline]
    fn count(&self) {
        self.submitted.fetch_add(1, SeqCst);
        self.activity.stir();
    }

    /// Makes a backend call that may submit work.
    #[inline(always)]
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
        let (earlier, outcome) = (self.submitted.load(Acquire), self.outwait());
        self.unreported.lock().take().map_or(outcome, Err)?;
        self.finished.store(earlier, Release);
        Ok(())
    }

    /// Waits for all work, and leaves a failure for [`Self::finish`] to report.
    fn finish_quietly(&self) {
        let mut unreported = self.unreported.lock();
        let failure = self.outwait().err();
        *unreported = unreported.take().or(failure);
    }

    /// Waits until the lane is idle for good, and takes the native queue back from the application.
    pub fn close(&self) {
        loop {
            self.finish_quietly();
            let paused_at = self.paused_at.lock();
            // Else another thread has set a fence meanwhile.
            if self.submitted.load(SeqCst) == self.settled.load(Acquire) || paused_at.is_some() {
                return self.exposed.store(false, SeqCst);
            }
        }
    }

    fn outwait(&self) -> Result {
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
        self.has_reached(&self.paused_at.lock())
    }

    fn has_reached(&self, paused_at: &Option<Arc<B::Event>>) -> Result<bool> {
        if let Some(end) = paused_at {
            return Ok(crate::event::has_ended::<B>(end));
        }
        let earlier = self.submitted.load(Acquire);
        let is_idle = !self.may_be_busy() || B::is_idle(&self.inner)?;
        if is_idle {
            self.settled.fetch_max(earlier, Release);
        }
        Ok(is_idle)
    }

    /// A fence behind all that has been submitted; `None` if that has ended.
    fn fence(self: &Arc<Self>) -> Option<Fence<B>> {
        let paused_at = self.paused_at.lock();
        if let Ok(true) = self.has_reached(&paused_at) {
            return None;
        }
        let marker = || self.submit_for_event(&Command::Marker, &[], Want::Event).ok();
        Some(Fence { lane: Arc::downgrade(self), marker: paused_at.clone().or_else(marker) })
    }

    pub fn is_exposed(&self) -> bool {
        self.exposed.load(SeqCst)
    }

    pub fn expose(&self) {
        self.is_reusable.store(false, Release);
        self.exposed.store(true, SeqCst);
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

/// A point in a lane's work. A marker that fails may do so while earlier commands still run, so
/// then, as when there is none, only an idle lane has passed it.
pub struct Fence<B: Backend> {
    /// It goes only when it is idle.
    lane: Weak<Lane<B>>,
    marker: Option<Arc<B::Event>>,
}

impl<B: Backend> Fence<B> {
    pub fn has_passed(&self) -> bool {
        match self.marker.as_deref().map(B::status) {
            Some(Ok(UR_EVENT_STATUS_ERROR) | Err(_)) | None => self.busy_lane().is_none(),
            Some(Ok(status)) => status == UR_EVENT_STATUS_COMPLETE,
        }
    }

    pub fn wait(&self) {
        if self.marker.as_deref().is_none_or(|marker| B::wait(marker).is_err())
            && let Some(lane) = self.busy_lane()
        {
            lane.finish_quietly();
        }
    }

    fn busy_lane(&self) -> Option<Arc<Lane<B>>> {
        self.lane.upgrade().filter(|lane| !matches!(lane.is_idle(), Ok(true)))
    }
}

/// The lanes of a context.
pub struct Lanes<B: Backend> {
    listed: RwLock<Listed<B>>,
    /// Open ones that are as good as new, and have no queue.
    spare: Mutex<ArrayVec<Arc<Lane<B>>, MOST_SPARE>>,
    activity: Arc<Activity>,
}

struct Listed<B: Backend> {
    open: VecDeque<Arc<Lane<B>>>,
    /// Their queues are gone, but their commands were not done.
    draining: VecDeque<Arc<Lane<B>>>,
}

impl<B: Backend> Default for Lanes<B> {
    fn default() -> Self {
        Self {
            listed: Listed { open: VecDeque::new(), draining: VecDeque::new() }.into(),
            spare: Mutex::default(),
            activity: Arc::default(),
        }
    }
}

impl<B: Backend> Lanes<B> {
    pub fn add(&self, inner: B::Queue, device: usize, flags: ur_queue_flags_t) -> Arc<Lane<B>> {
        let lane = Arc::new(Lane::new(inner, device, flags, self.activity.clone()));
        self.listed.write().open.push_back(lane.clone());
        lane
    }

    /// A spare lane, or one on the queue that `create` makes.
    #[inline]
    pub fn open(
        &self,
        device: usize,
        flags: ur_queue_flags_t,
        create: impl FnOnce() -> Result<B::Queue>,
    ) -> Result<Arc<Lane<B>>> {
        let mut spare = self.spare.lock();
        let fits = |lane: &Arc<Lane<B>>| (lane.device, lane.flags) == (device, flags);
        if let Some(index) = spare.iter().position(fits) {
            return Ok(spare.swap_remove(index));
        }
        drop(spare);
        let lane = self.add(create()?, device, flags);
        // A batch would keep its kernels loaded.
        lane.is_reusable.store(flags & UR_QUEUE_FLAG_SUBMISSION_BATCHED == 0, Release);
        Ok(lane)
    }

    /// Takes back the lane of a queue that is gone.
    #[inline]
    pub fn retire(&self, lane: &Arc<Lane<B>>) {
        let is_as_new = lane.is_reusable.load(Acquire)
            && lane.submitted.load(Acquire) == lane.finished.load(Acquire);
        if !is_as_new || self.spare.lock().try_push(lane.clone()).is_err() {
            self.forget(lane);
        }
    }

    /// Forgets `lane` once it is idle. Each call also looks at the two that were looked at longest
    /// ago, so that its cost does not grow with their number.
    fn forget(&self, lane: &Arc<Lane<B>>) {
        let has_ended = |lane: &Lane<B>| {
            // One whose state cannot be read is most likely lost, and then the wait is short.
            lane.is_idle().inspect_err(|_| lane.close()).unwrap_or(true)
        };
        let is_busy = !has_ended(lane);
        let mut listed = self.listed.write();
        let earlier: SmallVec<[_; 2]> = listed.draining.iter().take(2).cloned().collect();
        listed.draining.rotate_left(earlier.len());
        if let Some(lane) = take_out(&mut listed.open, lane).filter(|_| is_busy) {
            listed.draining.push_back(lane);
        }
        drop(listed);
        for lane in earlier.iter().filter(|lane| has_ended(lane)) {
            take_out(&mut self.listed.write().draining, lane);
        }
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

    /// One for each lane that is busy.
    pub fn fences(&self) -> Vec<Fence<B>> {
        self.busy().iter().filter_map(Lane::fence).collect()
    }

    /// Waits for all work so far. A failure stays for the queue's own wait to report.
    pub fn drain(&self) {
        self.fences().iter().for_each(Fence::wait);
    }
}

fn take_out<T>(list: &mut VecDeque<Arc<T>>, item: &Arc<T>) -> Option<Arc<T>> {
    list.remove(list.iter().rposition(|listed| Arc::ptr_eq(listed, item))?)
}
