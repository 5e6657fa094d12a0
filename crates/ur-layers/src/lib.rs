//! The loader's debugging layers. They know an adapter only through the C API, so they work on any.

mod bounds;
mod handles;
mod origin;
mod selection;

use tracing::Level;
use tracing::level_filters::LevelFilter;
use ur_abi::{Violation, ur_result_t};
use ur_log::Channel;
use ur_reflect::Call;
use ur_trace::{Run, Tracer};

use handles::Handles;
pub use origin::OriginCallback;
pub use selection::Selection;

/// Why a layer refuses a call.
struct Refusal {
    code: ur_result_t,
    cause: String,
}

/// The layers that are on, from `urLoaderInit` to the last `urLoaderTearDown`.
pub struct Layers {
    selection: Selection,
    origin: OriginCallback,
    log: Channel,
    handles: Handles,
    tracer: Option<Tracer>,
    process: u32,
    on_refusal: fn(&str),
}

impl Layers {
    /// `None` if there is nothing to do. `on_refusal` is told the cause of each refused call.
    pub fn new(
        selection: Selection,
        origin: OriginCallback,
        on_refusal: fn(&str),
    ) -> Option<Layers> {
        let tracer = Tracer::new(selection.contains(Selection::TRACING), None);
        (tracer.is_some() || selection != Selection::default()).then(|| {
            let log = Channel::from_env("validation", LevelFilter::WARN);
            Layers {
                selection,
                origin,
                log,
                handles: Handles::default(),
                tracer,
                on_refusal,
                process: std::process::id(),
            }
        })
    }

    /// Passes a call through the layers. `check` applies its argument rules; `run` carries it out.
    ///
    /// # Safety
    /// The arguments of `call` must be writable, and both functions must use their current values.
    pub unsafe fn intercept(
        &self,
        call: Call,
        check: &dyn Fn() -> Result<(), Violation>,
        run: &dyn Fn() -> ur_result_t,
    ) -> ur_result_t {
        let origin = self.origin.describe();
        let validated = |run: Run| {
            // SAFETY: promised by the caller.
            unsafe { self.validate(call, &origin, check, run) }.unwrap_or_else(
                |Refusal { code, cause }| {
                    let name = call.function.name;
                    self.log.log(Level::ERROR, format_args!("{name}{origin}: {cause} ({code})"));
                    (self.on_refusal)(&format!("{name}: {cause}"));
                    code
                },
            )
        };
        match &self.tracer {
            // SAFETY: promised by the caller.
            Some(tracer) => unsafe { tracer.trace(call, &origin, &validated, run) },
            None => validated(run),
        }
    }

    unsafe fn validate(
        &self,
        call: Call,
        origin: &str,
        check: &dyn Fn() -> Result<(), Violation>,
        run: &dyn Fn() -> ur_result_t,
    ) -> Result<ur_result_t, Refusal> {
        let on = |layer| self.selection.contains(layer);
        if on(Selection::PARAMETERS) {
            check()
                .map_err(|Violation { code, message }| Refusal { code, cause: message.into() })?;
        }
        // The checks of a malformed call are left to the adapter: its counts cannot be trusted.
        if on(Selection::LIFETIMES) && (on(Selection::PARAMETERS) || check().is_ok()) {
            self.handles.check(call)?;
        }
        if on(Selection::BOUNDS) {
            // SAFETY: the handles have passed every check that is on.
            unsafe { bounds::check(call) }?;
        }
        Ok(if on(Selection::LEAKS) {
            // SAFETY: promised by the caller.
            unsafe { self.handles.track(call, origin, run) }
        } else {
            run()
        })
    }

    /// Reports leaks and completes the timeline.
    pub fn finish(&self) {
        // A forked child inherits the ledger, but neither the references nor the lock's holder.
        if std::process::id() != self.process {
            return;
        }
        for leak in self.handles.leaks() {
            self.log.log(Level::ERROR, leak);
        }
        if let Some(tracer) = &self.tracer {
            tracer.flush();
        }
    }
}
