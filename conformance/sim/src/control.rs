//! What tests use to make calls fail and to see what the driver holds.
//!
//! `UR_SIM_FAIL` and [`urSimFail`] take rules separated by commas. `cuMemAlloc_v2:3=2` fails the
//! third call of that function with code 2, `*:17=999` the 17th call of any function, and
//! `cuEventCreate:1+=2` every call from the first. A sticky code also loses the current device.

use std::ffi::{CStr, c_char};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use parking_lot::Mutex;

use crate::error::{Code, INVALID_VALUE, Result};
use crate::{device, graph, memory, module, stream};

static CALLS: AtomicU64 = AtomicU64::new(0);
static INJECTED: AtomicU64 = AtomicU64::new(0);
static VIOLATIONS: AtomicU64 = AtomicU64::new(0);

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

/// Counts a call, and fails it if a rule says so.
pub fn admit(function: &str) -> Result {
    CALLS.fetch_add(1, Relaxed);
    let mut outcome = Ok(());
    for rule in RULES.lock().iter_mut().filter(|rule| [function, "*"].contains(&&*rule.function)) {
        rule.calls_left -= 1;
        if rule.calls_left == 0 || rule.calls_left < 0 && rule.repeats {
            INJECTED.fetch_add(1, Relaxed);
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

/// The value of a counter, or `u64::MAX` for an unknown name.
#[unsafe(no_mangle)]
unsafe extern "C" fn urSimCounter(name: *const c_char) -> u64 {
    // SAFETY: the caller passes a C string.
    match unsafe { CStr::from_ptr(name) }.to_bytes() {
        b"calls" => CALLS.load(Relaxed),
        b"injected" => INJECTED.load(Relaxed),
        b"violations" => VIOLATIONS.load(Relaxed),
        b"bytes" => memory::allocated_bytes() as u64,
        b"objects" => {
            let graphs = graph::GRAPHS.len() + graph::EXECUTABLES.len();
            (stream::STREAMS.len()
                + stream::EVENTS.len()
                + module::MODULES.len()
                + memory::PHYSICAL.len()
                + graphs) as u64
        }
        b"graph launches" => graph::LAUNCHES.load(Relaxed),
        b"contexts" => device::all().iter().filter(|device| device.is_active()).count() as u64,
        _ => u64::MAX,
    }
}
