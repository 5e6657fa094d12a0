//! A device's clock, in nanoseconds.
//!
//! The driver only gives the time between two events, as a float of milliseconds, which after an
//! hour is exact to a quarter of one. So times are measured from a recent anchor.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use ur_core::Result;

use super::Device;
use crate::driver::{Event, api, out};
use crate::queue::{Mark, PooledEvent, Scratch};

/// Within this span a float of milliseconds resolves 8 ns.
const ANCHOR_LIFE: Duration = Duration::from_millis(100);

/// And within this many nanoseconds, 60.
const FAR: u64 = 1_000_000_000;

#[derive(Default)]
pub struct Clock {
    anchor: Mutex<Option<Arc<Anchor>>>,
    latest: AtomicU64,
}

/// A completed event whose time is known on both clocks.
pub struct Anchor {
    event: PooledEvent,
    device_time: u64,
    seen: Instant,
    relay: Mutex<Option<(Arc<Mark>, u64)>>,
}

pub fn host_time() -> u64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    // Zero reads as "no timestamp".
    START.elapsed().as_nanos() as u64 + 1
}

/// The nanoseconds between two completed events of the current device.
pub fn elapsed(start: Event, end: Event) -> Result<u64> {
    Ok((f64::from(out(|time| api().event_elapsed(time, start, end))?) * 1e6).round() as u64)
}

impl Anchor {
    /// The time of a completed event that was recorded after the anchor. One that ran much later
    /// is kept as a relay, if `mark` gives it, and its neighbours are measured from that.
    pub fn time_of(&self, event: Event, mark: impl FnOnce() -> Option<Arc<Mark>>) -> Result<u64> {
        let direct = self.device_time + elapsed(self.event.handle, event)?;
        if direct - self.device_time < FAR {
            return Ok(direct);
        }
        let mut relay = self.relay.lock();
        if let Some((near, time)) = relay.as_ref().filter(|(_, time)| time.abs_diff(direct) < FAR) {
            // One of the two is negative, and counts as zero.
            return Ok(time + elapsed(near.handle()?, event)? - elapsed(event, near.handle()?)?);
        }
        *relay = mark().map(|mark| (mark, direct));
        Ok(direct)
    }
}

impl Device {
    /// The device's time, never ahead of it, and an anchor for events recorded from now on.
    pub fn now(&'static self) -> Result<(u64, Arc<Anchor>)> {
        let mut current = self.clock.anchor.lock();
        let anchor = match &*current {
            Some(anchor)
                if anchor.seen.elapsed() < ANCHOR_LIFE && anchor.relay.lock().is_none() =>
            {
                anchor.clone()
            }
            stale => {
                let fresh = self.with(|| self.drop_anchor(stale.as_deref()))?;
                current.insert(Arc::new(fresh)).clone()
            }
        };
        let time = anchor.device_time + anchor.seen.elapsed().as_nanos() as u64;
        Ok((self.clock.latest.fetch_max(time, Relaxed).max(time), anchor))
    }

    fn drop_anchor(&'static self, previous: Option<&Anchor>) -> Result<Anchor> {
        let (event, scratch) = (PooledEvent::take(self, true)?, Scratch::take(self)?);
        api().event_record(event.handle, scratch.stream)?;
        api().event_synchronize(event.handle)?;
        let seen = Instant::now();
        let device_time =
            previous.map_or(Ok(host_time()), |anchor| anchor.time_of(event.handle, || None))?;
        Ok(Anchor { event, device_time, seen, relay: Mutex::default() })
    }
}
