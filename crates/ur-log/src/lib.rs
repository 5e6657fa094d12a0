//! Logging for the loader and the adapters.
//!
//! Each library calls [`init`] once and then logs with the `tracing` macros. A message goes to the
//! output that the library's `UR_LOG_*` variable names and to the application's callback, each with
//! its own level. A message that nobody wants costs one comparison.

mod callback;
mod channel;
pub mod env;
mod settings;

use std::fmt::{self, Write as _};
use std::io::Write as _;
use std::sync::Once;

use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing::span::{Attributes, Id, Record};
use tracing::{Event, Metadata, Subscriber};

pub use callback::{set_callback, set_callback_level};
pub use channel::Channel;

/// Starts logging for this library. `name` is the end of its variable: `"cuda"` reads
/// `UR_LOG_CUDA`. Later calls do nothing.
pub fn init(name: &str) {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let logger = Logger(Channel::from_env(name, LevelFilter::OFF));
        // Each shared library has its own `tracing` state. Only a test can have set it already.
        let _ = tracing::subscriber::set_global_default(logger);
    });
}

/// Tells the user of a mistake in their settings, on standard error, whatever the log level.
pub fn complain(message: impl fmt::Display) {
    // There is nowhere else to report a failure to write.
    let _ = std::io::stderr().write_all(format!("unified-runtime: {message}\n").as_bytes());
}

struct Logger(Channel);

impl Subscriber for Logger {
    fn max_level_hint(&self) -> Option<LevelFilter> {
        Some(self.0.level().max(callback::level()))
    }

    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.is_event() && *metadata.level() <= self.0.level().max(callback::level())
    }

    fn event(&self, event: &Event) {
        let mut text = String::new();
        event.record(&mut |field: &Field, value: &dyn fmt::Debug| {
            let _ = match field.name() {
                "message" => write!(text, "{value:?}"),
                name => write!(text, " {name}={value:?}"),
            };
        });
        let level = *event.metadata().level();
        self.0.log(level, &text);
        callback::call(level, || self.0.line(level, &text));
    }

    // Spans are never enabled.
    fn new_span(&self, _: &Attributes) -> Id {
        Id::from_u64(1)
    }
    fn record(&self, _: &Id, _: &Record) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}
