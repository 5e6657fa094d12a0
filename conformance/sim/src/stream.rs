//! Streams, each with a thread that does its work late and in order, and events.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use parking_lot::Mutex;

use crate::control::violation;
use crate::device::{self, Device, setting};
use crate::error::*;
use crate::graph::{Capture, GRAPHS};
use crate::handles::{Handle, Table};
use crate::pages::Pages;

/// The null, legacy and per-thread streams all mean the device's default stream.
const LAST_DEFAULT_STREAM: Handle = 2;

pub static STREAMS: Table<Stream> = Table::new("stream");
pub static EVENTS: Table<Event> = Table::new("event");

/// A point in a stream. It holds the time at which the stream passed it.
pub type Marker = Arc<OnceLock<u64>>;

pub type Task = Arc<dyn Fn() -> Result + Send + Sync>;

pub enum Work {
    /// Skipped once the device is lost. An error loses it.
    Run(Task),
    Pass(Marker),
    Await(Marker),
}

pub struct Stream {
    pub device: &'static Device,
    pub flags: u32,
    /// Queued work holds its stream, which therefore outlives its handle until the work is done.
    sender: Sender<(Arc<Stream>, Work)>,
    pending: AtomicUsize,
    pub capture: Mutex<Option<Capture>>,
}

pub fn get(handle: Handle) -> Result<Arc<Stream>> {
    if handle > LAST_DEFAULT_STREAM {
        return STREAMS.get(handle);
    }
    let device = device::current()?;
    let fresh = match device.default_stream.get() {
        Some(stream) => return Ok(stream.clone()),
        None => Stream::new(device, 0)?,
    };
    Ok(device.default_stream.get_or_init(|| fresh).clone())
}

/// The stream, for a call that gives it work: its device must be current.
pub fn for_work(handle: Handle) -> Result<Arc<Stream>> {
    let stream = get(handle)?;
    device::current()?.require_same(stream.device, "a stream")?;
    Ok(stream)
}

impl Stream {
    pub fn new(device: &'static Device, flags: u32) -> Result<Arc<Self>> {
        static CREATED: AtomicU64 = AtomicU64::new(0);
        let seed = (setting("UR_SIM_SEED", 1) as u64) << 32 | CREATED.fetch_add(1, SeqCst);
        let longest_delay = setting("UR_SIM_DELAY", 200) as u64;
        let (sender, receiver) = channel();
        let work = move || serve(receiver, fastrand::Rng::with_seed(seed), longest_delay);
        ur_reserve::spawn("simulated stream", ur_reserve::USUAL_STACK, work)
            .map_err(|_| OUT_OF_MEMORY)?;
        let stream = Arc::new(Self {
            device,
            flags,
            sender,
            pending: AtomicUsize::new(0),
            capture: None.into(),
        });
        let mut streams = device.streams.lock();
        streams.retain(|known| known.strong_count() > 0);
        streams.push(Arc::downgrade(&stream));
        Ok(stream)
    }

    pub fn submit(self: &Arc<Self>, work: Work) {
        self.pending.fetch_add(1, SeqCst);
        self.sender.send((self.clone(), work)).expect("the thread lives as long as its stream");
    }

    /// Queues the work, or adds it to the graph that is being captured.
    pub fn run(self: &Arc<Self>, work: impl Fn() -> Result + Send + Sync + 'static) -> Result {
        match &mut *self.capture.lock() {
            Some(capture) => {
                capture.last = vec![GRAPHS.get(capture.graph)?.add(Arc::new(work), &capture.last)?]
            }
            None => self.submit(Work::Run(Arc::new(work))),
        }
        Ok(())
    }

    pub fn require_not_capturing(&self) -> Result {
        match *self.capture.lock() {
            Some(_) => Err(violation(CAPTURE_UNSUPPORTED, "the stream is being captured")),
            None => Ok(()),
        }
    }

    pub fn mark(self: &Arc<Self>) -> Marker {
        let marker = Marker::default();
        self.submit(Work::Pass(marker.clone()));
        marker
    }

    pub fn is_idle(&self) -> bool {
        self.pending.load(SeqCst) == 0
    }

    pub fn drain(self: &Arc<Self>) {
        if !self.is_idle() {
            self.mark().wait();
        }
    }

    pub fn synchronize(self: &Arc<Self>) -> Result {
        self.require_not_capturing()?;
        self.drain();
        self.device.health()
    }
}

fn serve(receiver: Receiver<(Arc<Stream>, Work)>, mut random: fastrand::Rng, longest_delay: u64) {
    for (stream, work) in receiver {
        if matches!(work, Work::Run(_)) && longest_delay > 0 && random.u8(..8) == 0 {
            std::thread::sleep(Duration::from_micros(random.u64(..longest_delay)));
        }
        let mut passed = None;
        match work {
            Work::Run(run) => {
                let guarded = || std::panic::catch_unwind(std::panic::AssertUnwindSafe(&*run));
                let outcome =
                    stream.device.health().and_then(|()| guarded().unwrap_or(Err(UNKNOWN)));
                outcome.unwrap_or_else(|code| stream.device.lose(code));
            }
            Work::Await(marker) => drop(marker.wait()),
            Work::Pass(marker) => passed = Some(marker),
        }
        // In this order, so that whoever saw the marker also finds the stream idle.
        stream.pending.fetch_sub(1, SeqCst);
        passed.inspect(|marker| _ = marker.set(crate::clock::nanoseconds()));
    }
}

pub struct Event {
    pub device: &'static Device,
    pub is_timed: bool,
    pub marker: Mutex<Option<Marker>>,
    pub shared: Option<Arc<SharedProgress>>,
}

/// How often an interprocess event has been recorded, and how often passed.
pub struct SharedProgress {
    pub file: std::fs::File,
    pages: Pages,
}

impl SharedProgress {
    pub const SIZE: usize = size_of::<[AtomicU64; 2]>();

    pub fn new(file: std::fs::File) -> Result<Arc<Self>> {
        Ok(Arc::new(Self { pages: Pages::of_file(&file, Self::SIZE)?, file }))
    }

    fn counts(&self) -> &[AtomicU64; 2] {
        // SAFETY: the pages hold just these.
        unsafe { &*(self.pages.start as *const [AtomicU64; 2]) }
    }

    pub fn record(self: Arc<Self>, stream: &Arc<Stream>) -> Result {
        let count = self.counts()[0].fetch_add(1, SeqCst) + 1;
        stream.run(move || {
            self.counts()[1].fetch_max(count, SeqCst);
            Ok(())
        })
    }

    fn marker(self: Arc<Self>) -> Option<Marker> {
        let (count, marker) = (self.counts()[0].load(SeqCst), Marker::default());
        let (is_pending, passed) = (move || self.counts()[1].load(SeqCst) < count, marker.clone());
        is_pending().then(|| {
            std::thread::spawn(move || {
                while is_pending() {
                    std::thread::sleep(Duration::from_micros(200));
                }
                passed.set(0)
            });
            marker
        })
    }
}

impl Event {
    /// The point at which the event was last recorded.
    pub fn marker(&self) -> Option<Marker> {
        self.shared.clone().map_or_else(|| self.marker.lock().clone(), SharedProgress::marker)
    }

    pub fn time(&self) -> Result<u64> {
        self.device.health()?;
        let marker = self.marker().filter(|_| self.is_timed).ok_or(INVALID_HANDLE)?;
        marker.get().copied().ok_or(NOT_READY)
    }
}
