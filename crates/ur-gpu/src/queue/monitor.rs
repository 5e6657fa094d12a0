//! The thread that does what no caller is waiting to do: it notices completed events, and
//! issues held launches. It polls while there are any, and sleeps otherwise.
//!
//! The driver's own callbacks would not do: they run after all that a stream holds by then, and
//! never after a failure.

use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use once_cell::sync::OnceCell;
use ur_abi::*;
use ur_core::{Result, error};

use super::event::Event;
use super::lane::Lane;

const SHORTEST_PAUSE: Duration = Duration::from_micros(20);
const LONGEST_PAUSE: Duration = Duration::from_millis(1);
/// How often batches are looked at. A launch is held for at most twice as long without company.
const BATCH_PAUSE: Duration = Duration::from_micros(500);

type Notify = Box<dyn FnOnce() + Send>;

/// By position and arrival, so that only the first needs polling.
type Watched = BTreeMap<(u64, u64), (Event, Notify)>;

enum Request {
    Notify(Event, Notify),
    Batch(&'static Lane),
}

/// Starts the thread, unless it runs.
pub fn start() -> Result {
    sender().map(drop)
}

fn sender() -> Result<&'static Sender<Request>> {
    static SENDER: OnceCell<Sender<Request>> = OnceCell::new();
    SENDER.get_or_try_init(|| {
        let (sender, receiver) = channel();
        let serve = move || Monitor::default().run(&receiver);
        match ur_core::reserve::spawn("ur-gpu-monitor", ur_core::reserve::USUAL_STACK, serve) {
            Ok(_) => Ok(sender),
            Err(cause) => {
                Err(error!(UR_RESULT_ERROR_OUT_OF_RESOURCES, "cannot start a thread: {cause}"))
            }
        }
    })
}

fn send(request: Request) -> Result {
    sender()?.send(request).map_err(|_| error!(UR_RESULT_ERROR_UNKNOWN, "the monitor has ended"))
}

pub fn on_completion(event: &Event, notify: Notify) -> Result {
    send(Request::Notify(event.clone(), notify))
}

/// A batched queue has called [`start`].
pub fn watch_batch(lane: &'static Lane) {
    if cfg!(test) {
        // A model cannot have a thread that never ends.
        crate::sync::thread::spawn(move || while lane.tend_batch() {});
    } else {
        _ = send(Request::Batch(lane));
    }
}

#[derive(Default)]
struct Monitor {
    /// By lane.
    events: BTreeMap<usize, Watched>,
    arrivals: u64,
    batches: Vec<&'static Lane>,
}

impl Monitor {
    fn run(mut self, requests: &Receiver<Request>) {
        let (mut pause, mut tended) = (SHORTEST_PAUSE, Instant::now());
        loop {
            let first = match (self.events.is_empty(), self.batches.is_empty()) {
                (true, true) => requests.recv().ok(),
                (true, false) => requests.recv_timeout(BATCH_PAUSE).ok(),
                (false, _) => requests.recv_timeout(pause).ok(),
            };
            let had_request = first.is_some();
            first.into_iter().chain(requests.try_iter()).for_each(|request| self.accept(request));
            let is_busy = self.notify() || had_request;
            pause = if is_busy { SHORTEST_PAUSE } else { (pause + pause / 4).min(LONGEST_PAUSE) };
            if tended.elapsed() >= BATCH_PAUSE {
                self.batches.retain(|lane| lane.tend_batch());
                tended = Instant::now();
            }
        }
    }

    fn accept(&mut self, request: Request) {
        match request {
            Request::Batch(lane) => self.batches.push(lane),
            Request::Notify(event, notify) => {
                let (group, position) = match &event {
                    Event::Lane { mark, position, .. } => {
                        (std::ptr::from_ref(mark.lane).addr(), *position)
                    }
                    Event::Native(native) => (std::sync::Arc::as_ptr(native).addr(), 0),
                };
                self.arrivals += 1;
                self.events
                    .entry(group)
                    .or_default()
                    .insert((position, self.arrivals), (event, notify));
            }
        }
    }

    /// Returns whether any event had ended.
    fn notify(&mut self) -> bool {
        let mut any = false;
        self.events.retain(|_, events| {
            while let Some(first) = events.first_entry()
                && first.get().0.poll().unwrap_or(true)
            {
                first.remove().1();
                any = true;
            }
            !events.is_empty()
        });
        any
    }
}
