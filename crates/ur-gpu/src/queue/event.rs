//! Events. Most never become a driver's event: they are a position in a lane, and a mark that
//! the lane records only when somebody needs it.

use std::sync::Arc;

use ur_abi::*;
use ur_core::{Error, Result, bail};

use super::lane::Lane;
use super::pools::PooledEvent;
use crate::device::Device;
use crate::device::clock::{Anchor, elapsed};
use crate::driver::{self, Stream, api, code};
use crate::sync::atomic::{AtomicU64, Ordering::Relaxed};
use crate::sync::{Instant, OnceLock, SPIN, thread};

#[derive(Clone)]
pub enum Event {
    /// Complete when the mark's lane has completed `position` ops.
    Lane {
        mark: Arc<Mark>,
        position: u64,
        timing: Option<Arc<Timing>>,
    },
    Native(Arc<NativeEvent>),
}

/// A driver's event that stands for any number of ours, at or before it in one lane.
pub struct Mark {
    pub lane: &'static Lane,
    is_timed: bool,
    /// The ops that come before it. Set before `outcome`.
    pub position: AtomicU64,
    /// Set once it is recorded, or an op before it has failed.
    outcome: OnceLock<Result<PooledEvent>>,
}

pub struct Timing {
    pub queued: u64,
    pub anchor: Arc<Anchor>,
    pub start: Arc<Mark>,
    pub started: once_cell::sync::OnceCell<u64>,
}

/// An event that the application or another process records.
pub struct NativeEvent {
    pub device: &'static Device,
    pub handle: driver::Event,
    pub is_owned: bool,
}

/// An event that a stream has to wait for.
#[derive(Clone)]
pub struct Dependency(Event);

/// Whether a query found the work done.
pub fn is_done(query: Result) -> Result<bool> {
    match query {
        Err(error) if error.driver_code() == code::NOT_READY => Ok(false),
        other => unless_exiting(other).map(|()| true),
    }
}

/// In an exit handler the driver may be gone, and all work with it.
pub fn unless_exiting(outcome: Result) -> Result {
    outcome.or_else(
        |error| if error.driver_code() == code::DEINITIALIZED { Ok(()) } else { Err(error) },
    )
}

/// Runs a wait on `device`. If the wait itself fails, the work may still be running, and must
/// not be when the caller goes on to free its memory.
pub fn wait_on(device: &Device, wait: impl FnOnce() -> Result) -> Result {
    unless_exiting(device.with(wait))
        .inspect_err(|_| device.release(|| api().context_synchronize()))
}

impl Mark {
    pub fn new(lane: &'static Lane, is_timed: bool) -> Arc<Self> {
        Arc::new(Self { lane, is_timed, position: AtomicU64::new(0), outcome: OnceLock::new() })
    }

    pub fn record(&self, stream: Stream) -> Result {
        let event = PooledEvent::take(self.lane.device, self.is_timed)?;
        api().event_record(event.handle, stream)?;
        self.outcome.get_or_init(|| Ok(event));
        Ok(())
    }

    pub fn fail(&self, error: &Error) {
        self.outcome.get_or_init(|| Err(error.clone()));
    }

    pub fn is_settled(&self) -> bool {
        self.outcome.get().is_some()
    }

    /// Waits until a sealed mark is recorded.
    pub fn handle(&self) -> Result<driver::Event> {
        if !self.is_settled() {
            let start = Instant::now();
            while !self.is_settled() && start.elapsed() < SPIN {
                thread::yield_now();
            }
        }
        self.outcome.wait().as_ref().map(|event| event.handle).map_err(Error::clone)
    }

    fn note_completion(&self) {
        self.lane.note_completed(self.position.load(Relaxed));
    }
}

impl Event {
    #[inline]
    pub fn place(&self) -> Option<(&'static Lane, u64)> {
        match self {
            Self::Lane { mark, position, .. } => Some((mark.lane, *position)),
            Self::Native(_) => None,
        }
    }

    /// Whether it is complete, as far as is known without asking the driver.
    #[inline]
    pub fn is_known_complete(&self) -> Result<bool> {
        let Self::Lane { mark, position, .. } = self else { return Ok(false) };
        // In this order, since a lane also moves past the marks that failed.
        let is_passed = mark.lane.completed() >= *position;
        match mark.outcome.get() {
            Some(Err(error)) => Err(error.clone()),
            _ => Ok(is_passed),
        }
    }

    /// Whether what `lane` gets next comes after this event anyway, and it has not failed.
    #[inline(always)]
    pub fn precedes(&self, lane: &Lane) -> bool {
        let is_before = self.place().is_some_and(|(own, _)| std::ptr::eq(own, lane));
        self.is_known_complete().is_ok_and(|is_complete| is_complete || is_before)
    }

    /// What `lane` must wait for, to come after this event. Call it with no lane locked.
    #[inline]
    pub fn dependency_of(&self, lane: &Lane) -> Result<Option<Dependency>> {
        let is_pending = !self.precedes(lane) && !self.is_known_complete()? && self.seal()?;
        Ok(is_pending.then(|| Dependency(self.clone())))
    }

    /// Has the driver's event recorded, now or by the lane's thread. False if the event turns
    /// out to be complete without one.
    fn seal(&self) -> Result<bool> {
        match self {
            Self::Lane { mark, .. } if !mark.is_settled() => {
                mark.lane.seal(mark)?;
                Ok(!self.is_known_complete()?)
            }
            _ => Ok(true),
        }
    }

    fn device(&self) -> &'static Device {
        match self {
            Self::Lane { mark, .. } => mark.lane.device,
            Self::Native(event) => event.device,
        }
    }

    fn sealed_handle(&self) -> Result<driver::Event> {
        match self {
            Self::Lane { mark, .. } => mark.handle(),
            Self::Native(event) => Ok(event.handle),
        }
    }

    fn is_recorded(&self) -> bool {
        !matches!(self, Self::Lane { mark, .. } if !mark.is_settled())
    }

    pub fn wait(&self) -> Result {
        if self.is_known_complete()? {
            return Ok(());
        }
        wait_on(self.device(), || {
            if self.seal()? {
                api().event_synchronize(self.sealed_handle()?)?;
                if let Self::Lane { mark, .. } = self {
                    mark.note_completion();
                }
            }
            Ok(())
        })
    }

    /// An error is the command's own, or the driver's failure to tell.
    pub fn poll(&self) -> Result<bool> {
        if self.is_known_complete()? {
            return Ok(true);
        }
        let is_pending = || {
            let query = |handle| is_done(self.device().with(|| api().event_query(handle)));
            Result::Ok(self.seal()? && !(self.is_recorded() && query(self.sealed_handle()?)?))
        };
        match is_pending() {
            Ok(true) => Ok(false),
            // Only a wait makes the driver print a kernel's output, or its failed assertion. And
            // after a failure to tell, only a wait makes sure that the command has ended.
            _ => self.wait().map(|()| true),
        }
    }

    #[inline(always)]
    pub fn status(&self) -> ur_event_status_t {
        if matches!(self.is_known_complete(), Ok(true)) {
            return UR_EVENT_STATUS_COMPLETE;
        }
        match self.poll() {
            Ok(true) => UR_EVENT_STATUS_COMPLETE,
            Ok(false) => UR_EVENT_STATUS_SUBMITTED,
            Err(_) => UR_EVENT_STATUS_ERROR,
        }
    }

    /// The driver's event, which lives as long as this one.
    pub fn native(&self) -> Result<driver::Event> {
        if let Self::Lane { mark, .. } = self
            && !self.seal()?
        {
            // An event that was never recorded counts as complete.
            let device = mark.lane.device;
            let event = device.with(|| PooledEvent::create(device, false))?;
            mark.outcome.get_or_init(|| Ok(event));
        }
        self.sealed_handle()
    }

    pub fn time(&self, which: ur_profiling_info_t) -> Result<u64> {
        let Self::Lane { mark: end, timing: Some(timing), .. } = self else {
            bail!(UR_RESULT_ERROR_PROFILING_INFO_NOT_AVAILABLE, "the event has no timestamps");
        };
        if matches!(which, UR_PROFILING_INFO_COMMAND_QUEUED | UR_PROFILING_INFO_COMMAND_SUBMIT) {
            return Ok(timing.queued);
        }
        let (start, end) = (timing.start.handle()?, end.handle()?);
        self.device().with(|| {
            let is_start = which == UR_PROFILING_INFO_COMMAND_START;
            api().event_synchronize(if is_start { start } else { end })?;
            let ask = || timing.anchor.time_of(start, || Some(timing.start.clone()));
            let started = *timing.started.get_or_try_init(ask)?.max(&timing.queued);
            Ok(if is_start { started } else { started + elapsed(start, end)? })
        })
    }
}

impl Dependency {
    pub fn is_recorded(&self) -> bool {
        self.0.is_recorded()
    }

    /// Waits until the event is recorded.
    pub fn handle(&self) -> Result<driver::Event> {
        self.0.sealed_handle()
    }
}

impl Drop for NativeEvent {
    fn drop(&mut self) {
        if self.is_owned {
            // SAFETY: the event is ours, and this is its last use.
            self.device.release(|| unsafe { api().event_destroy(self.handle) });
        }
    }
}
