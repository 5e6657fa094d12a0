//! The ops that a lane leaves to their caller's thread, which saves a hand-over to its own.

use std::time::Duration;

use ur_core::Result;

use super::event::{is_done, unless_exiting, wait_on};
use super::lane::{Lane, State};
use crate::driver::api;
use crate::op::{Cost, Op};
use crate::sync::Instant;

/// How long a caller waits for the stream, to save the hand-over of a short op to a thread.
const PATIENCE: Duration = Duration::from_micros(20);

impl Lane {
    /// Does a short op and waits for it, if only brief ops are ahead. It needs no event, since the
    /// lock keeps later work out meanwhile.
    #[inline]
    pub fn run_short(&'static self, op: &Op) -> Option<Result> {
        let (state, cost) = (&mut *self.state.lock(), op.cost());
        let is_plain = state.batch.is_none() && state.failure.is_none() && !state.is_exposed;
        if !matches!(cost, Cost::Brief | Cost::ShortOnHost)
            || !is_plain
            || !self.is_clear_after(0)
            || !state.backlog.is_empty()
        {
            return None;
        }
        self.count(state, false);
        Some(wait_on(self.device, || {
            op.issue(self.device, state.stream)?;
            if cost == Cost::Brief {
                self.device.await_brief_work(state.stream)?;
            }
            self.note_completed(state.submitted);
            Ok(())
        }))
    }

    /// Does an op that needs the host in place of the lane's thread, if that has nothing to do.
    /// Later ops wait in the backlog meanwhile.
    pub fn run_here(&'static self, op: &Op) -> Option<Result> {
        let mut state = self.state.lock();
        if !state.backlog.is_empty() || state.failure.is_some() {
            return None;
        }
        let mut run = || {
            self.device.with(|| self.make_way(&mut state, Cost::LongOnHost))?;
            self.release_held(&mut state)?;
            self.count(&mut state, true);
            let (stream, position) = (state.stream, state.submitted);
            self.ahead_of_backlog(&mut state, || {
                wait_on(self.device, || op.issue_after_all(self.device, stream))
            })?;
            self.note_completed(position);
            Ok(())
        };
        Some(run())
    }

    /// Whether the caller should do an op that needs the host, rather than the lane's thread. If
    /// so, only brief work is left in the stream.
    /// It takes the caller's `cost`, since that of a wait drops once its event is recorded.
    #[cold]
    pub(super) fn may_block(&self, state: &mut State, op: &Op, cost: Cost) -> Result<bool> {
        // On an exposed stream, the application's next work must find ours there.
        if matches!(op, Op::HostTask(_) | Op::Wait(_))
            || cost == Cost::LongOnHost && !state.is_exposed
        {
            return Ok(false);
        }
        self.release_held(state)?;
        if !state.is_exposed {
            if self.is_clear_after(0) {
                return Ok(true);
            }
            let start = Instant::now();
            while !is_done(api().stream_query(state.stream))? {
                if start.elapsed() > PATIENCE {
                    return Ok(false);
                }
            }
        }
        unless_exiting(api().stream_synchronize(state.stream)).map(|()| true)
    }
}
