//! Streams and events, kept for reuse because the driver is slow to make them.

use ur_abi::*;
use ur_core::Result;

use super::lane::Lane;
use crate::device::Device;
use crate::driver::{Event, Stream, api, flag, out};
use crate::sync::Mutex;

const SPARE_EVENTS: usize = 1024;
const SPARE_STREAMS: usize = 64;

/// Untimed events, and timed ones.
#[derive(Default)]
pub struct EventPool([Mutex<Vec<Event>>; 2]);

pub struct PooledEvent {
    pub handle: Event,
    device: &'static Device,
    is_timed: bool,
}

impl PooledEvent {
    /// The device's context must be current.
    pub fn take(device: &'static Device, is_timed: bool) -> Result<Self> {
        let spare = device.events.0[usize::from(is_timed)].lock().pop();
        spare.map_or_else(
            || Self::create(device, is_timed),
            |handle| Ok(Self { handle, device, is_timed }),
        )
    }

    /// One that has never been recorded.
    pub fn create(device: &'static Device, is_timed: bool) -> Result<Self> {
        let flags = if is_timed { 0 } else { flag::EVENT_DISABLE_TIMING };
        Ok(Self { handle: out(|event| api().event_create(event, flags))?, device, is_timed })
    }
}

impl Drop for PooledEvent {
    fn drop(&mut self) {
        let mut spare = self.device.events.0[usize::from(self.is_timed)].lock();
        if spare.len() < SPARE_EVENTS {
            return spare.push(self.handle);
        }
        drop(spare);
        // SAFETY: the event is ours, and this is its last use.
        self.device.release(|| unsafe { api().event_destroy(self.handle) });
    }
}

/// The queue flags that a stream is made with.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct StreamKind(ur_queue_flags_t);

impl StreamKind {
    pub fn of(flags: ur_queue_flags_t) -> Self {
        // Streams have the lowest priority by default.
        Self(flags & (UR_QUEUE_FLAG_PRIORITY_HIGH | UR_QUEUE_FLAG_SYNC_WITH_DEFAULT_STREAM))
    }

    fn create(self) -> Result<Stream> {
        let mut priority = 0;
        if self.0 & UR_QUEUE_FLAG_PRIORITY_HIGH != 0 {
            api().priority_range(&mut 0, &mut priority)?;
        }
        let is_blocking = self.0 & UR_QUEUE_FLAG_SYNC_WITH_DEFAULT_STREAM != 0;
        let flags = if is_blocking { 0 } else { flag::STREAM_NON_BLOCKING };
        out(|stream| api().stream_create(stream, flags, priority))
    }
}

/// Lanes are never freed, so that an event needs no count of references to its lane. There are
/// as many as were ever in use at once.
#[derive(Default)]
pub struct LanePool {
    all: Mutex<Vec<&'static Lane>>,
    spare_lanes: Mutex<Vec<&'static Lane>>,
    spare_streams: Mutex<Vec<(StreamKind, Stream)>>,
}

impl LanePool {
    pub fn take_lane(device: &'static Device) -> &'static Lane {
        let spare = device.lanes.spare_lanes.lock().pop();
        spare.unwrap_or_else(|| {
            let lane = &*Box::leak(Box::new(Lane::new(device)));
            device.lanes.all.lock().push(lane);
            lane
        })
    }

    pub fn give_back(&self, lane: &'static Lane) {
        self.spare_lanes.lock().push(lane);
    }

    /// Whether the device has done all that our queues gave it.
    pub fn are_idle(&self) -> bool {
        let lanes = self.all.lock().clone();
        lanes.iter().all(|lane| lane.is_idle_now())
    }
}

/// An idle stream from the pool.
pub struct Scratch {
    pub stream: Stream,
    device: &'static Device,
    kind: StreamKind,
}

impl Scratch {
    pub fn take(device: &'static Device) -> Result<Self> {
        Self::of_kind(device, StreamKind::default())
    }

    pub fn of_kind(device: &'static Device, kind: StreamKind) -> Result<Self> {
        let spare = {
            let mut spare = device.lanes.spare_streams.lock();
            let index = spare.iter().rposition(|(other, _)| *other == kind);
            index.map(|index| spare.remove(index).1)
        };
        Ok(Self { stream: spare.map_or_else(|| device.with(|| kind.create()), Ok)?, device, kind })
    }

    /// For a stream whose state is in doubt.
    pub fn destroy(self) {
        let scratch = std::mem::ManuallyDrop::new(self);
        destroy_stream(scratch.device, scratch.stream);
    }
}

/// The caller owns the stream, and uses it no more.
pub fn destroy_stream(device: &Device, stream: Stream) {
    // SAFETY: as above.
    device.release(|| unsafe { api().stream_destroy(stream) });
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut spare = self.device.lanes.spare_streams.lock();
        spare.push((self.kind, self.stream));
        if spare.len() > SPARE_STREAMS {
            let (_, oldest) = spare.remove(0);
            drop(spare);
            destroy_stream(self.device, oldest);
        }
    }
}
