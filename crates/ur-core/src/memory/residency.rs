//! Which devices hold the current bytes of a buffer, in a context of several.
//!
//! A move goes to the queue of the command that needs it, behind that command's own wait list and
//! the event that made its source valid. So it never blocks the host, and adds no order between
//! commands that use different bytes.

use super::buffer::Storage;
use crate::event::{has_ended, joined};
use crate::lane::Lane;
use crate::prelude::*;
use crate::work::{Use, Work};
use rangemap::RangeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Read,
    /// Keeps or reads some of the old bytes.
    Write,
    /// Writes every byte and reads none.
    Replace,
}

type Part = (std::ops::Range<usize>, Access);

/// Bytes that were never written have no entry, and never move.
pub struct Residency<B: Backend>(RangeMap<usize, Vec<Valid<B>>>);

/// A current copy, and the event after which it is.
struct Valid<B: Backend> {
    location: usize,
    ready: Option<Arc<B::Event>>,
}

impl<B: Backend> Clone for Valid<B> {
    fn clone(&self) -> Self {
        Self { location: self.location, ready: self.ready.clone() }
    }
}

impl<B: Backend> PartialEq for Valid<B> {
    fn eq(&self, other: &Self) -> bool {
        let identity = |valid: &Self| (valid.location, valid.ready.as_ref().map(Arc::as_ptr));
        identity(self) == identity(other)
    }
}

impl<B: Backend> Eq for Valid<B> {}

impl<B: Backend> Valid<B> {
    fn pending(&self) -> Option<Arc<B::Event>> {
        self.ready.clone().filter(|ready| !has_ended::<B>(ready))
    }

    fn has_failed(&self) -> bool {
        self.ready
            .as_ref()
            .is_some_and(|ready| matches!(B::status(ready), Ok(UR_EVENT_STATUS_ERROR)))
    }
}

impl<B: Backend> Default for Residency<B> {
    fn default() -> Self {
        Self(RangeMap::new())
    }
}

impl<B: Backend> Residency<B> {
    pub fn written(
        &mut self,
        bytes: std::ops::Range<usize>,
        location: usize,
        ready: Option<Arc<B::Event>>,
    ) {
        self.0.insert(bytes, vec![Valid { location, ready }]);
    }
}

/// Makes `bytes` current on the lane's device, after the events that it adds to `ready`.
fn bring<B: Backend>(
    storage: &Storage<B>,
    (bytes, access): Part,
    lane: &Lane<B>,
    waits: &[&B::Event],
    ready: &mut Vec<Arc<B::Event>>,
) -> Result {
    let device = lane.device;
    let known = &mut storage.residency.lock().0;
    let clipped = |(part, copies): (&std::ops::Range<usize>, &Vec<Valid<B>>)| {
        (part.start.max(bytes.start)..part.end.min(bytes.end), copies.clone())
    };
    for (part, mut copies) in known.overlapping(&bytes).map(clipped).collect::<Vec<_>>() {
        // The first copy was written; the others are moves, which leave nothing if they fail.
        let moves = copies.split_off(1);
        copies.extend(moves.into_iter().filter(|copy| !copy.has_failed()));
        if let Some(here) = copies.iter().find(|copy| copy.location == device) {
            ready.extend(here.pending());
        } else if access != Access::Replace {
            let place = |location| {
                storage
                    .copy_at(location)
                    .map(|(start, space)| Place::Pointer(start + part.start, space))
            };
            let (to, from) = (place(device)?, place(copies[0].location)?);
            let (copy, source) =
                (Command::Copy { to, from, size: part.len() }, copies[0].pending());
            let moved = lane.submit_for_event(&copy, &joined(waits, &source), Want::Event)?;
            ready.push(moved.clone());
            copies.push(Valid { location: device, ready: Some(moved) });
            known.insert(part, copies);
        }
    }
    Ok(())
}

impl<B: Backend> Storage<B> {
    /// Makes `bytes` current on `device`. It waits only if some were written on another.
    pub fn gather(&self, bytes: std::ops::Range<usize>, device: usize) -> Result {
        let is_here = |(_, copies): (_, &Vec<Valid<B>>)| copies[0].location == device;
        if self.residency.lock().0.overlapping(&bytes).all(is_here) {
            return Ok(());
        }
        let mut ready = Vec::new();
        bring(self, (bytes, Access::Read), self.context.own_lane(device)?, &[], &mut ready)?;
        ready.iter().try_for_each(|event| B::wait(event))
    }
}

/// Moves what `work` needs to the lane's device, and calls `submit` with the longer wait list.
pub fn with_moves<B: Backend>(
    context: &Context<B>,
    lane: &Lane<B>,
    work: &Work<B>,
    waits: &[&B::Event],
    submit: impl FnOnce(&[&B::Event]) -> Result<Arc<B::Event>>,
) -> Result<Arc<B::Event>> {
    fn in_storage<'a, B: Backend>(
        (mem, bytes, access): &Use<'a, B>,
    ) -> Option<(&'a Storage<B>, Part)> {
        let buffer = mem.bytes()?;
        Some((&buffer.storage, (buffer.offset + bytes.start..buffer.offset + bytes.end, *access)))
    }
    let _planning = context.migration.as_ref().map(|migration| migration.lock());
    let (uses, device, mut ready) = (work.uses(), lane.device, Vec::new());
    for (storage, part) in uses.iter().filter_map(in_storage) {
        bring(storage, part, lane, waits, &mut ready)?;
    }
    let event = submit(&joined(waits, &ready))?;
    for (storage, (bytes, access)) in uses.iter().filter_map(in_storage) {
        if access != Access::Read {
            storage.residency.lock().written(bytes, device, Some(event.clone()));
        }
    }
    Ok(event)
}
