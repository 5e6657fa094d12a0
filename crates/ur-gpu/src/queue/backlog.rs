//! The ops that a lane's thread issues, because one of them has to wait for the stream.

use std::collections::VecDeque;
use std::time::Duration;

use ur_abi::*;
use ur_core::reserve::{USUAL_STACK, check_room_for_thread};
use ur_core::{Error, Result, error};

use super::lane::{Lane, State};
use crate::driver::Stream;
use crate::op::Op;
use crate::sync::thread::{self, ThreadId};
use crate::sync::{Instant, MutexGuard, SPIN};

/// How long the thread sleeps for more work before it ends.
const LINGER: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Backlog {
    ops: VecDeque<Op<'static>>,
    accepted: u64,
    issued: u64,
    thread: Option<ThreadId>,
}

impl Backlog {
    /// False also while the last op is being issued.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.issued == self.accepted
    }

    fn is_issuing(&self) -> bool {
        self.issued + (self.ops.len() as u64) < self.accepted
    }

    pub fn is_served_by_this_thread(&self) -> bool {
        self.thread == Some(thread::current().id())
    }
}

impl Lane {
    pub(super) fn defer(&'static self, state: &mut State, op: Op<'static>) -> Result {
        let backlog = &mut state.backlog;
        if backlog.thread.is_none() {
            let start =
                |()| thread::Builder::new().name("ur-gpu-lane".into()).spawn(|| self.serve());
            let started = check_room_for_thread(USUAL_STACK).and_then(start);
            let started = started.map_err(|cause| {
                error!(UR_RESULT_ERROR_OUT_OF_RESOURCES, "cannot start a queue's thread: {cause}")
            })?;
            backlog.thread = Some(started.thread().id());
        }
        backlog.ops.push_back(op);
        backlog.accepted += 1;
        self.backlog_changed.notify_all();
        Ok(())
    }

    /// Waits until the ops that the backlog holds now are issued.
    #[inline]
    pub(super) fn await_backlog(&self, state: &mut MutexGuard<State>) {
        if state.backlog.is_empty() {
            return;
        }
        let (goal, start) = (state.backlog.accepted, Instant::now());
        while state.backlog.issued < goal {
            if start.elapsed() < SPIN {
                MutexGuard::unlocked(state, thread::yield_now);
            } else {
                self.backlog_changed.wait(state);
            }
        }
    }

    /// Runs `work` with no lock held, as the first op of an empty backlog.
    pub(super) fn ahead_of_backlog(
        &self,
        state: &mut MutexGuard<State>,
        work: impl FnOnce() -> Result,
    ) -> Result {
        state.backlog.accepted += 1;
        let outcome = MutexGuard::unlocked(state, work);
        state.backlog.issued += 1;
        self.backlog_changed.notify_all();
        outcome
    }

    fn serve(&self) {
        let mut state = self.state.lock();
        loop {
            while state.backlog.is_issuing() {
                self.backlog_changed.wait(&mut state);
            }
            let Some(op) = state.backlog.ops.pop_front() else {
                let is_late = self.backlog_changed.wait_for(&mut state, LINGER).timed_out();
                if is_late && state.backlog.is_empty() {
                    state.backlog = Backlog { ops: VecDeque::new(), thread: None, ..state.backlog };
                    return;
                }
                continue;
            };
            let (stream, failure) = (state.stream, state.failure.clone());
            let outcome = MutexGuard::unlocked(&mut state, || self.issue_late(op, stream, failure));
            state.failure = outcome.err();
            state.backlog.issued += 1;
            self.backlog_changed.notify_all();
        }
    }

    fn issue_late(&self, op: Op, stream: Stream, failure: Option<Error>) -> Result {
        let issue = || op.issue_after_all(self.device, stream);
        failure.map_or_else(|| self.device.with(issue), Err).inspect_err(|error| {
            if let Op::Record(mark) = &op {
                self.fail(stream, mark, error);
            }
        })
    }
}
