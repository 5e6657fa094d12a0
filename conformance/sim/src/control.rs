//! What tests use to make calls fail and to see what the driver holds.
//!
//! `UR_SIM_FAIL` and [`urSimFail`] take rules separated by commas. `cuMemAlloc_v2:3=2` fails the
//! third call of that function with code 2, `*:17=999` the 17th call of any function, and
//! `cuEventCreate:1+=2` every call from the first. A sticky code also loses the current device.

use std::ffi::{CStr, c_char};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use parking_lot::Mutex;

use crate::api::put_text;
use crate::error::{Code, INVALID_VALUE, Result};
use crate::{device, graph, memory, module, stream};

static VIOLATIONS: AtomicU64 = AtomicU64::new(0);

/// The function that a rule has failed last, if any.
static REFUSED: Mutex<Option<&str>> = Mutex::new(None);

static RULES: LazyLock<Mutex<Vec<Rule>>> = LazyLock::new(|| {
    let rules = parse_rules(&std::env::var("UR_SIM_FAIL").unwrap_or_default());
    Mutex::new(rules.expect("UR_SIM_FAIL holds rules such as cuMemAlloc_v2:3=2"))
});

struct Rule {
    function: String,
    calls_left: i64,
    repeats: bool,
    code: Code,
}

fn parse_rules(text: &str) -> Option<Vec<Rule>> {
    let parse = |rule: &str| {
        let (function, rest) = rule.split_once(':')?;
        let (nth, code) = rest.split_once('=')?;
        Some(Rule {
            function: function.into(),
            calls_left: nth.trim_end_matches('+').parse().ok()?,
            repeats: nth.ends_with('+'),
            code: Code(code.parse().ok()?),
        })
    };
    text.split(',').map(str::trim).filter(|rule| !rule.is_empty()).map(parse).collect()
}

/// Fails a call if a rule says so.
pub fn admit(function: &'static str) -> Result {
    let mut outcome = Ok(());
    for rule in RULES.lock().iter_mut().filter(|rule| [function, "*"].contains(&&*rule.function)) {
        rule.calls_left -= 1;
        if rule.calls_left == 0 || rule.calls_left < 0 && rule.repeats {
            *REFUSED.lock() = Some(function);
            outcome = Err(rule.code);
        }
    }
    outcome.inspect_err(|&code| {
        if code.is_sticky()
            && let Some(device) = device::current_if_any()
        {
            device.lose(code);
        }
    })
}

/// Reports a misuse of the driver, which a real one might let pass.
pub fn violation(code: Code, cause: impl std::fmt::Display) -> Code {
    VIOLATIONS.fetch_add(1, Relaxed);
    eprintln!("simulated driver: {cause}");
    code
}

/// Replaces the rules, which count calls from now. Returns 0, or 1 if they cannot be read.
#[unsafe(no_mangle)]
unsafe extern "C" fn urSimFail(rules: *const c_char) -> i32 {
    // SAFETY: the caller passes a C string.
    let rules = unsafe { CStr::from_ptr(rules) }.to_str().ok().and_then(parse_rules);
    rules.map_or(INVALID_VALUE.0, |rules| {
        *RULES.lock() = rules;
        0
    })
}

/// Writes the name of the function that a rule has failed since the last time, or an empty one.
#[unsafe(no_mangle)]
unsafe extern "C" fn urSimTakeRefused(buffer: *mut u8, capacity: usize) -> i32 {
    let name = REFUSED.lock().take().unwrap_or_default();
    // SAFETY: the caller states its buffer's size.
    unsafe { put_text(buffer, capacity, name) }.map_or_else(|code| code.0, |()| 0)
}

/// The value of a counter, or `u64::MAX` for an unknown name.
#[unsafe(no_mangle)]
unsafe extern "C" fn urSimCounter(name: *const c_char) -> u64 {
    // SAFETY: the caller passes a C string.
    match unsafe { CStr::from_ptr(name) }.to_bytes() {
        b"violations" => VIOLATIONS.load(Relaxed),
        b"bytes" => memory::allocated_bytes() as u64,
        b"allocations" => (memory::region_count() + memory::PHYSICAL.len()) as u64,
        b"streams" => stream::STREAMS.len() as u64,
        b"events" => stream::EVENTS.len() as u64,
        b"modules" => module::MODULES.len() as u64,
        b"graphs" => (graph::GRAPHS.len() + graph::EXECUTABLES.len()) as u64,
        b"graph launches" => graph::LAUNCHES.load(Relaxed),
        _ => u64::MAX,
    }
}
