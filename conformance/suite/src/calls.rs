//! Which entry points a test called, and how they answered.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::CStr;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, RwLock};

use serde::{Deserialize, Serialize};
use ur::abi::*;
use ur::{Api, Function};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Answers {
    pub succeeded: bool,
    /// With any error but `UNSUPPORTED_FEATURE`.
    pub failed: bool,
    /// The adapter's reason, if it answered `UNSUPPORTED_FEATURE`.
    pub unsupported: Option<String>,
    /// Why it is of no use on this device, whatever it answers.
    pub useless: Option<String>,
}

/// By function name.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Calls(pub BTreeMap<String, Answers>);

impl Calls {
    pub fn add(&mut self, name: &str, more: Answers) {
        let answers = self.0.entry(name.into()).or_default();
        answers.succeeded |= more.succeeded;
        answers.failed |= more.failed;
        answers.unsupported = answers.unsupported.take().or(more.unsupported);
        answers.useless = answers.useless.take().or(more.useless);
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(name, answers)| self.add(name, answers.clone()));
    }
}

/// Successes are kept apart, so that noting one takes no lock.
static SUCCEEDED: [AtomicBool; Function::ALL.len()] =
    [const { AtomicBool::new(false) }; Function::ALL.len()];
static SEEN: Mutex<Calls> = Mutex::new(Calls(BTreeMap::new()));
static ADAPTER: RwLock<Option<(&Api, usize)>> = RwLock::new(None);

thread_local!(static CAUSE: RefCell<String> = const { RefCell::new(String::new()) });

/// Names the adapter that explains errors, or none once it is about to go.
pub fn explain_with(adapter: Option<&ur::Adapter>) {
    *ADAPTER.write().unwrap() = adapter.map(|adapter| (adapter.api(), adapter.raw() as usize));
}

fn last_error() -> Option<String> {
    let (api, adapter) = (*ADAPTER.read().unwrap())?;
    let (mut message, mut code) = (std::ptr::null(), 0);
    // SAFETY: the adapter is live while it is named, and its message lasts until the next call.
    unsafe {
        (api.urAdapterGetLastError)(adapter as _, &mut message, &mut code);
        (!message.is_null()).then(|| CStr::from_ptr(message).to_string_lossy().into_owned())
    }
}

pub fn observe(function: Function, code: ur_result_t) {
    if code == UR_RESULT_SUCCESS {
        let flag = &SUCCEEDED[function as usize];
        if !flag.load(Relaxed) {
            flag.store(true, Relaxed);
        }
        return;
    }
    let cause = last_error().unwrap_or_default();
    let answers = match code {
        UR_RESULT_ERROR_UNSUPPORTED_FEATURE => {
            Answers { unsupported: Some(cause.clone()), ..Answers::default() }
        }
        _ => Answers { failed: true, ..Answers::default() },
    };
    SEEN.lock().unwrap().add(function.name(), answers);
    // Exit handlers call in after this thread's storage has gone.
    let _ = CAUSE.try_with(|last| last.replace(cause));
}

/// The adapter's words for this thread's last error, as the end of a sentence.
pub fn take_cause() -> String {
    let cause = CAUSE.take();
    if cause.is_empty() { cause } else { format!(" ({cause})") }
}

/// Notes that `function` is of no use on this device, though it is not refused as unsupported.
pub fn rule_out(function: Function, reason: &str) {
    let answers = Answers { useless: Some(reason.into()), ..Answers::default() };
    SEEN.lock().unwrap().add(function.name(), answers);
}

/// Counts a child process's calls as this test's.
pub fn adopt(calls: &Calls) {
    SEEN.lock().unwrap().merge(calls);
}

/// The calls since the last time.
pub fn take() -> Calls {
    let mut calls = std::mem::take(&mut *SEEN.lock().unwrap());
    for (function, flag) in Function::ALL.iter().zip(&SUCCEEDED) {
        if flag.swap(false, Relaxed) {
            calls.add(function.name(), Answers { succeeded: true, ..Answers::default() });
        }
    }
    calls
}
