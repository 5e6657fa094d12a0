//! A stream, and what is known of its progress.
//!
//! Recording a driver's event costs a tenth of a launch, so events share an open mark that is
//! recorded ("sealed") late: when somebody waits, or before an op that is not brief, or after
//! [`BRIEF_RUN`] brief ones. An event therefore never waits for later work that could be long.
//!
//! An op that would block its caller goes to the backlog, and so does all that follows it, until
//! the lane's thread has caught up. No stream ever waits for the host.

use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use smallvec::SmallVec;
use ur_core::backend::Want;
use ur_core::{Error, Result};

use super::backlog::Backlog;
use super::batch::Batch;
use super::event::{Dependency, Event, Mark, Timing, is_done, wait_on};
use super::monitor;
use crate::device::Device;
use crate::driver::{Stream, api};
use crate::op::{Cost, Op};
use crate::sync::atomic::AtomicU64;
use crate::sync::{Condvar, Mutex, MutexGuard};

/// The most brief ops that may come between an event and its mark.
const BRIEF_RUN: u32 = 32;

pub struct Lane {
    pub device: &'static Device,
    /// Positions count ops. These two are the latest known to be done, and the latest long one.
    completed: AtomicU64,
    last_long: AtomicU64,
    pub(super) state: Mutex<State>,
    pub(super) backlog_changed: Condvar,
}

#[derive(Default)]
pub(super) struct State {
    pub stream: Stream,
    pub submitted: u64,
    open: Option<Arc<Mark>>,
    /// The position of the open mark's latest event, and the ops since its first.
    open_position: u64,
    open_run: u32,
    /// The application has the stream, and may add work to it at any time.
    pub is_exposed: bool,
    pub backlog: Backlog,
    pub batch: Option<Box<Batch>>,
    /// Of an op that its caller had been told was accepted. All later ops fail with it, until
    /// [`Lane::finish`] has reported it.
    pub failure: Option<Error>,
}

/// What to put into a lane.
#[derive(Clone, Copy)]
pub enum Work<'a> {
    Nothing,
    Op(&'a Op<'a>),
    /// Gets the stream, with no lock held.
    Native(&'a dyn Fn(Stream) -> Result),
}

impl Lane {
    pub fn new(device: &'static Device) -> Self {
        let (completed, last_long) = Default::default();
        Self {
            device,
            completed,
            last_long,
            state: Mutex::default(),
            backlog_changed: Condvar::new(),
        }
    }

    pub fn attach(&self, stream: Stream, is_exposed: bool, is_batched: bool) {
        let mut state = self.state.lock();
        (state.stream, state.is_exposed) = (stream, is_exposed);
        state.batch = (is_batched && !is_exposed).then(Box::default);
    }

    /// Ends the use of a finished lane's stream.
    pub fn detach(&'static self) {
        let mut state = self.state.lock();
        // Marks may still wait to be recorded, and the open one to learn of a failure.
        self.await_backlog(&mut state);
        if state.failure.is_some() {
            self.device.release(|| self.close(&mut state));
        }
        (state.is_exposed, state.batch, state.failure) = (false, None, None);
        // On a lost device the lane never finished, and its events keep failing.
        if self.device.health().is_ok() {
            self.note_completed(state.submitted);
        }
    }

    #[inline]
    pub fn completed(&self) -> u64 {
        self.completed.load(Acquire)
    }

    pub fn note_completed(&self, position: u64) {
        self.completed.fetch_max(position, Release);
    }

    /// Whether only brief ops can be pending once `position` is reached.
    #[inline]
    pub fn is_clear_after(&self, position: u64) -> bool {
        self.last_long.load(Relaxed) <= position.max(self.completed())
    }

    pub fn has_backlog(&self) -> bool {
        let state = self.state.lock();
        !state.backlog.is_empty() || state.failure.is_some()
    }

    #[inline]
    pub fn submit(
        &'static self,
        work: Work,
        waits: &[&Event],
        want: Want,
    ) -> Result<Option<Event>> {
        let mut dependencies = SmallVec::<[Dependency; 2]>::new();
        for event in waits {
            dependencies.extend(event.dependency_of(self)?);
        }
        let clock = if want == Want::TimedEvent { Some(self.device.now()?) } else { None };
        self.device.with(|| {
            let mut state = self.state.lock();
            state.failure.clone().map_or(Ok(()), Err)?;
            while let Some(dependency) = dependencies.pop() {
                self.push(&mut state, &Op::Wait(dependency))?;
            }
            let timing = match clock {
                Some((queued, anchor)) => Some(Arc::new(Timing {
                    queued,
                    anchor,
                    start: self.stamp(&mut state)?,
                    started: Default::default(),
                })),
                None => None,
            };
            match work {
                Work::Nothing => {}
                Work::Op(op) => self.push(&mut state, op)?,
                Work::Native(call) => self.lend(&mut state, call)?,
            }
            Ok(match (want, timing) {
                (Want::NoEvent, _) => None,
                (_, None) => Some(self.event(&mut state)?),
                (_, Some(timing)) => {
                    let is_instant = matches!(work, Work::Nothing);
                    let mark =
                        if is_instant { timing.start.clone() } else { self.stamp(&mut state)? };
                    Some(Event::Lane { mark, position: state.submitted, timing: Some(timing) })
                }
            })
        })
    }

    /// Issues a launch that can go straight to the stream. `None` leaves it to [`Self::submit`].
    #[inline(always)]
    pub fn issue_launch(
        &'static self,
        cost: Cost,
        want: Want,
        issue: impl FnOnce(Stream) -> Result,
        fingerprint: impl FnOnce() -> u64,
    ) -> Option<Result<Option<Event>>> {
        let state = &mut *self.state.lock();
        let is_engaged = state.batch.as_ref().is_some_and(|batch| batch.is_engaged());
        if is_engaged
            || !state.backlog.is_empty()
            || state.failure.is_some()
            || !self.device.is_current()
        {
            return None;
        }
        let mut outcome = self.make_way(state, cost);
        if outcome.is_ok() {
            self.count(state, cost != Cost::Brief);
            outcome = issue(state.stream);
        }
        if let Err(error) = outcome {
            self.device.note_failure(&error);
            return Some(Err(error));
        }
        if let Some(batch) = &mut state.batch {
            batch.note(fingerprint());
        }
        Some(if want == Want::NoEvent { Ok(None) } else { self.event(state).map(Some) })
    }

    /// Seals the open mark, unless its events can afford to wait for an op of this cost.
    #[inline(always)]
    pub(super) fn make_way(&'static self, state: &mut State, cost: Cost) -> Result {
        if state.open.as_ref().is_none_or(|mark| Arc::strong_count(mark) == 1) {
            state.open_run = 0;
            return Ok(());
        }
        state.open_run = state.open_run.saturating_add(1);
        let is_holding = || state.batch.as_ref().is_some_and(|batch| batch.is_holding());
        if cost != Cost::Brief || state.open_run > BRIEF_RUN && !is_holding() {
            self.close(state)
        } else {
            Ok(())
        }
    }

    /// Counts an op before it is issued, since one that fails may have issued a part of its work.
    #[inline(always)]
    pub(super) fn count(&self, state: &mut State, is_long: bool) {
        state.submitted += 1;
        if is_long {
            self.last_long.store(state.submitted, Relaxed);
        }
    }

    #[inline]
    fn push(&'static self, state: &mut State, op: &Op) -> Result {
        let cost = op.cost();
        self.make_way(state, cost)?;
        let is_deferred =
            !state.backlog.is_empty() || cost.needs_host() && !self.may_block(state, op, cost)?;
        self.count(state, is_deferred || matches!(cost, Cost::Long | Cost::LongOnHost));
        if let (Op::Launch(launch), Some(batch)) = (op, &mut state.batch)
            && !is_deferred
            && !cost.needs_host()
        {
            let outcome = batch.submit(self.device, state.stream, launch);
            if batch.needs_watching() {
                monitor::watch_batch(self);
            }
            return outcome.inspect_err(|error| state.failure = Some(error.clone()));
        }
        self.release_held(state)?;
        if is_deferred {
            return self.defer(state, op.to_owned());
        }
        op.issue(self.device, state.stream)?;
        if cost.needs_host() {
            self.note_completed(state.submitted);
        }
        Ok(())
    }

    /// Asks the driver whether a lane that holds nothing back is idle.
    fn query(&self, state: &State) -> Result<bool> {
        let is_idle = is_done(self.device.with(|| api().stream_query(state.stream)))?;
        if is_idle {
            // Only a wait makes the driver print the kernels' output.
            wait_on(self.device, || api().stream_synchronize(state.stream))?;
            self.note_completed(state.submitted);
        }
        Ok(is_idle)
    }

    /// Issues the launches that the batch holds back.
    #[inline]
    pub(super) fn release_held(&self, state: &mut State) -> Result {
        let Some(batch) = &mut state.batch else { return Ok(()) };
        let outcome = self.device.with(|| batch.interrupt(state.stream));
        outcome.inspect_err(|error| state.failure = Some(error.clone()))
    }

    /// Lets `call` use the stream, once all earlier ops are in it.
    fn lend(
        &'static self,
        state: &mut MutexGuard<State>,
        call: &dyn Fn(Stream) -> Result,
    ) -> Result {
        self.catch_up(state)?;
        self.close(state)?;
        let stream = state.stream;
        let outcome = MutexGuard::unlocked(state, || call(stream));
        self.count(state, true);
        outcome
    }

    /// Waits until every accepted op is in the stream.
    fn catch_up(&self, state: &mut MutexGuard<State>) -> Result {
        self.await_backlog(state);
        self.release_held(state)?;
        state.failure.clone().map_or(Ok(()), Err)
    }

    /// An event for all that the lane holds now.
    #[inline]
    fn event(&'static self, state: &mut State) -> Result<Event> {
        // Unseen work may precede it on an exposed stream.
        state.submitted += u64::from(state.is_exposed);
        if state.open.is_none() || state.open_position <= self.completed() {
            state.open_run = 0;
            // Complete events must not share the fate of later ones.
            state.open.take_if(|mark| Arc::strong_count(mark) > 1);
        }
        let mark = state.open.get_or_insert_with(|| Mark::new(self, false)).clone();
        state.open_position = state.submitted;
        if state.is_exposed || !state.backlog.is_empty() {
            self.close(state)?;
        }
        Ok(Event::Lane { mark, position: state.submitted, timing: None })
    }

    /// Records the open mark, if a pending event has it.
    #[inline(never)]
    fn close(&'static self, state: &mut State) -> Result {
        state.open_run = 0;
        if let Some(mark) = state.open.take_if(|mark| Arc::strong_count(mark) > 1)
            && state.open_position > self.completed()
        {
            return self.record(state, &mark).inspect_err(|_| state.open = Some(mark));
        }
        Ok(())
    }

    fn stamp(&'static self, state: &mut State) -> Result<Arc<Mark>> {
        let mark = Mark::new(self, true);
        state.submitted += 1;
        self.record(state, &mark).map(|()| mark)
    }

    fn record(&'static self, state: &mut State, mark: &Arc<Mark>) -> Result {
        mark.position.store(state.submitted, Relaxed);
        if !state.backlog.is_empty() {
            return self.defer(state, Op::Record(mark.clone()));
        }
        let released = self.release_held(state);
        match state.failure.clone().map_or(released, Err) {
            Ok(()) => mark.record(state.stream),
            Err(error) => {
                self.fail(state.stream, mark, &error);
                Ok(())
            }
        }
    }

    /// Fails a mark once nothing before it is running.
    pub(super) fn fail(&self, stream: Stream, mark: &Mark, error: &Error) {
        self.device.release(|| api().stream_synchronize(stream));
        mark.fail(error);
    }

    pub(super) fn seal(&'static self, mark: &Arc<Mark>) -> Result {
        let mut state = self.state.lock();
        if !state.open.as_ref().is_some_and(|open| Arc::ptr_eq(open, mark)) {
            return Ok(());
        }
        self.device.with(|| self.close(&mut state))
    }

    /// An event for all that the lane holds, unless that ends at `known` or before.
    pub fn tail(&'static self, known: u64) -> Result<Option<Event>> {
        let mut state = self.state.lock();
        let is_settled = state.submitted <= known.max(self.completed()) && !state.is_exposed;
        if is_settled { Ok(None) } else { self.device.with(|| self.event(&mut state)).map(Some) }
    }

    pub fn flush(&self) -> Result {
        self.release_held(&mut self.state.lock())
    }

    /// Issues what the batch holds if it has stopped growing. False once it needs no watching.
    pub(super) fn tend_batch(&self) -> bool {
        let mut state = self.state.lock();
        let is_growing = state.batch.as_mut().is_some_and(|batch| batch.has_grown());
        if !is_growing && state.batch.as_ref().is_some_and(|batch| batch.is_holding()) {
            // The lane keeps the failure for whoever waits.
            _ = self.release_held(&mut state);
        }
        is_growing
    }

    pub fn finish(&'static self) -> Result {
        let mut state = self.state.lock();
        let position = state.submitted;
        if self.catch_up(&mut state).is_err() {
            self.device.release(|| self.close(&mut state));
        }
        let (stream, failure) = (state.stream, state.failure.take());
        let is_idle = position <= self.completed() && !state.is_exposed;
        drop(state);
        if !is_idle {
            wait_on(self.device, || api().stream_synchronize(stream))?;
            self.note_completed(position);
        }
        failure.map_or_else(|| self.device.health(), Err)
    }

    pub fn is_idle(&self) -> Result<bool> {
        let mut state = self.state.lock();
        if state.submitted <= self.completed() && !state.is_exposed {
            return Ok(true);
        }
        self.release_held(&mut state)?;
        // A failed lane completes only when `finish` has failed its events.
        if state.failure.is_some() {
            return Ok(state.backlog.is_empty()
                && is_done(self.device.with(|| api().stream_query(state.stream)))?);
        }
        Ok(state.backlog.is_empty() && self.query(&state)?)
    }

    /// Whether none of our ops is pending. It waits for no lock, and disturbs no batch or capture.
    pub fn is_idle_now(&self) -> bool {
        self.state.try_lock().is_some_and(|state| {
            let may_ask = state.backlog.is_empty()
                && state.failure.is_none()
                && !state.is_exposed
                && !state.batch.as_ref().is_some_and(|batch| batch.is_holding());
            state.submitted <= self.completed() || may_ask && self.query(&state).unwrap_or(false)
        })
    }

    /// Hands the stream to the application.
    pub fn expose(&'static self) -> Result<Stream> {
        let mut state = self.state.lock();
        // A host task that asks for its own queue's stream finds it drained.
        if !state.backlog.is_served_by_this_thread() {
            self.catch_up(&mut state)?;
        }
        self.device.with(|| self.close(&mut state))?;
        (state.is_exposed, state.batch) = (true, None);
        Ok(state.stream)
    }
}
