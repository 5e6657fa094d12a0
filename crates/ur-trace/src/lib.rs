//! Tracing: a line for each call, and a timeline of host calls and device execution.
//!
//! Our loader traces every adapter with a [`Tracer`] of its own. Under any other loader, an adapter
//! traces itself through [`interpose`].

mod device;
mod interpose;
mod timeline;

use std::cell::Cell;
use std::fmt::Display;

use tracing::Level;
use tracing::level_filters::LevelFilter;
use ur_abi::{UR_RESULT_SUCCESS, ur_dditable_t, ur_result_t};
use ur_log::Channel;
use ur_reflect::{Call, Detail};

use device::Devices;
pub use interpose::interpose;
pub use timeline::start_timeline;
use timeline::{Span, Timeline, now};

/// The layer that prints calls.
pub const LAYER: &str = "UR_LAYER_TRACING";

/// Whether `text`, as a user typed it, names `layer`. Case and the `UR_LAYER_` prefix are free.
pub fn names_layer(text: &str, layer: &str) -> bool {
    let text = text.trim().to_uppercase();
    text == layer || layer.strip_prefix("UR_LAYER_") == Some(&text)
}

/// The items of `UR_ENABLE_LAYERS`.
pub fn layers_in_env() -> Result<Vec<String>, ur_log::env::BadVariable> {
    let items = |text: &str| ur_log::env::split(&text.replace(';', ","), ',');
    Ok(ur_log::env::parse("UR_ENABLE_LAYERS", items)?.unwrap_or_default())
}

/// Carries out a call.
pub type Run<'a> = &'a dyn Fn() -> ur_result_t;

pub struct Tracer {
    log: Option<Channel>,
    timeline: Option<(&'static Timeline, Devices)>,
}

impl Tracer {
    /// A tracer that prints calls if `print` is set, and writes a timeline if `UR_TRACE_FILE` is;
    /// `None` if it would do neither. Its own calls go to `table`, or else to each handle's table.
    pub fn new(print: bool, table: Option<&'static ur_dditable_t>) -> Option<Tracer> {
        let log = print.then(|| Channel::from_env("tracing", LevelFilter::INFO));
        let timeline = Timeline::get().map(|timeline| (timeline, Devices::new(timeline, table)));
        (log.is_some() || timeline.is_some()).then_some(Tracer { log, timeline })
    }

    /// Records `call`, which `run` carries out. `origin` is appended to its line.
    ///
    /// `validate` is given the rest of the call to run or refuse. It sees the application's own
    /// arguments, not the events that the timeline adds.
    ///
    /// # Safety
    /// The arguments of `call` must be writable, and `run` must pass on their current values.
    pub unsafe fn trace(
        &self,
        call: Call,
        origin: &dyn Display,
        validate: &dyn Fn(Run) -> ur_result_t,
        run: Run,
    ) -> ur_result_t {
        let name = call.function.name;
        if let Some(log) = &self.log {
            log.log(Level::DEBUG, format_args!("entering {name}{origin}"));
        }
        // A call that is refused takes no time.
        let times = Cell::new([now(); 2]);
        let timed = || {
            let (start, result) = (now(), run());
            times.set([start, now()]);
            result
        };
        let observed = || match &self.timeline {
            // SAFETY: promised by the caller.
            Some((_, devices)) => unsafe { devices.observe(call, &timed, &|| times.get()[0]) },
            None => timed(),
        };
        let (result, [start, end]) = (validate(&observed), times.get());
        let detail = if result == UR_RESULT_SUCCESS { Detail::Full } else { Detail::Inputs };
        let arguments = call.display(detail);
        if let Some(log) = &self.log {
            let micros = (end - start) as f64 / 1e3;
            log.log(
                Level::INFO,
                format_args!("{name}({arguments}) -> {result} ({micros:.3} us){origin}"),
            );
        }
        if let Some((timeline, _)) = &self.timeline {
            // SAFETY: `gettid` has no preconditions.
            let track = unsafe { libc::gettid() } as u32;
            let detail = format!("({arguments}) -> {result}{origin}");
            timeline.add(Span { name, category: "host", track, start, end, detail: &detail });
        }
        result
    }

    /// Writes out everything recorded so far.
    pub fn flush(&self) {
        if let Some((timeline, _)) = &self.timeline {
            timeline.flush();
        }
    }
}
