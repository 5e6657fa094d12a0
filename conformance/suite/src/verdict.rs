//! How a test ends.

use std::fmt::Display;
use std::panic::Location;
use std::sync::Mutex;

use serde::{Deserialize, Serialize};
use ur::abi::*;

use crate::calls;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Passed,
    /// The device does not claim what the test needs.
    Unsupported,
    Failed,
    /// The process died, or hung and was killed.
    Crashed,
    ExpectedFailure,
}

impl Verdict {
    pub const ALL: [Self; 5] =
        [Self::Passed, Self::Unsupported, Self::Failed, Self::Crashed, Self::ExpectedFailure];

    pub fn is_bad(self) -> bool {
        matches!(self, Self::Failed | Self::Crashed)
    }

    pub fn label(self) -> &'static str {
        ["passed", "unsupported", "failed", "crashed", "failed as expected"][self as usize]
    }
}

/// Why a test did not reach its end. Any error becomes a failure, `UNSUPPORTED_FEATURE` included:
/// a test first asks whether the device claims a feature.
#[derive(Debug)]
pub struct Stop {
    pub verdict: Verdict,
    pub message: String,
}

pub type Outcome<T = ()> = Result<T, Stop>;

impl<E: std::error::Error> From<E> for Stop {
    #[track_caller]
    fn from(error: E) -> Self {
        let message = located(format_args!("{error}{}", calls::take_cause()));
        Self { verdict: Verdict::Failed, message }
    }
}

#[track_caller]
fn located(message: impl Display) -> String {
    let place = Location::caller();
    format!("{}:{}: {message}", place.file(), place.line())
}

pub fn unsupported<T>(reason: impl Display) -> Outcome<T> {
    Err(Stop { verdict: Verdict::Unsupported, message: reason.to_string() })
}

/// Ends the test as unsupported unless `condition` holds.
pub fn require(condition: bool, otherwise: impl Display) -> Outcome {
    if condition { Ok(()) } else { unsupported(otherwise) }
}

static FAULTS: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// Fails the test but lets it go on, so that one run shows all of its faults.
#[track_caller]
pub fn fault(message: impl Display) {
    let message = located(message);
    let mut faults = FAULTS.lock().unwrap();
    if !faults.contains(&message) {
        faults.push(message);
    }
}

/// The end of a test that returned `outcome`, given the faults that it noted on the way.
pub fn conclude(outcome: Outcome) -> (Verdict, String) {
    let mut faults = std::mem::take(&mut *FAULTS.lock().unwrap());
    match outcome {
        Ok(()) if faults.is_empty() => (Verdict::Passed, String::new()),
        Err(stop) if faults.is_empty() => (stop.verdict, stop.message),
        _ => {
            faults.extend(outcome.err().map(|stop| stop.message));

            (Verdict::Failed, faults.join("\n"))
        }
    }
}

/// Expectations of a call's result.
pub trait Expect<T>: Sized {
    /// Notes a fault unless the call failed with one of `codes`, or with any if there are none.
    #[track_caller]
    fn fails_with_any(self, codes: &[ur_result_t]);

    #[track_caller]
    fn fails_with(self, code: ur_result_t) {
        self.fails_with_any(&[code]);
    }

    /// For misuse to which the specification gives no code.
    #[track_caller]
    fn fails(self) {
        self.fails_with_any(&[]);
    }

    /// `None` if the feature or the key is unsupported. Only for what no query announces.
    fn if_supported(self) -> ur::Result<Option<T>>;

    /// Ends the test as unsupported if the feature is. Only for what no query announces.
    #[track_caller]
    fn or_unsupported(self) -> Outcome<T>;
}

fn is_refusal(code: ur_result_t) -> bool {
    matches!(code, UR_RESULT_ERROR_UNSUPPORTED_FEATURE | UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION)
}

impl<T> Expect<T> for ur::Result<T> {
    fn fails_with_any(self, codes: &[ur_result_t]) {
        let cause = calls::take_cause();
        let got = match self {
            Err(error) if codes.is_empty() || codes.contains(&error.code) => return,
            Err(error) => format!("{error}{cause}"),
            Ok(_) => "the call succeeded".into(),
        };
        let names: Vec<_> = codes.iter().map(ToString::to_string).collect();
        let wanted = if codes.is_empty() { "an error".into() } else { names.join(" or ") };
        fault(format_args!("expected {wanted}, but {got}"));
    }

    fn if_supported(self) -> ur::Result<Option<T>> {
        match self {
            Err(error) if is_refusal(error.code) => Ok(None),
            other => other.map(Some),
        }
    }

    fn or_unsupported(self) -> Outcome<T> {
        match self {
            Err(error) if is_refusal(error.code) => {
                unsupported(format_args!("{error}{}", calls::take_cause()))
            }
            other => Ok(other?),
        }
    }
}

/// Fails the test at the first element that differs.
#[track_caller]
pub fn assert_same<T: PartialEq + std::fmt::Debug>(got: &[T], want: &[T], what: impl Display) {
    if got != want {
        assert_eq!(got.len(), want.len(), "{what}: the lengths differ");
        let index = got.iter().zip(want).position(|(got, want)| got != want).unwrap_or_default();
        panic!(
            "{what}: element {index} of {} is {:?}, not {:?}",
            got.len(),
            got[index],
            want[index]
        );
    }
}
