//! Which entry points a device supports, and whether each of those has its tests.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ur_reflect::FUNCTIONS;

use super::report::Record;
use crate::calls::Calls;
use crate::cases::hostile;
use crate::verdict::Verdict;

pub const NAME: &str = "suite::coverage";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Support {
    /// It has succeeded in a passing test of behaviour, and refused bad input in another.
    Supported,
    /// With the adapter's reason.
    Unsupported(String),
    /// It is not refused as unsupported, but lacks a passing test of what is named.
    Untested(String),
}

pub fn classify(records: &[Record]) -> BTreeMap<String, Support> {
    let (mut all, mut passed, mut effects) = <(Calls, Calls, Calls)>::default();
    for record in records {
        all.merge(&record.calls);
        // The sweep does not look at what a call does, and goes on when its plausible one is refused.
        match (record.verdict, record.name.starts_with(hostile::PREFIX)) {
            (Verdict::Passed, false) => {
                [&mut passed, &mut effects].into_iter().for_each(|calls| calls.merge(&record.calls))
            }
            (Verdict::Passed | Verdict::Unsupported, true) => passed.merge(&record.calls),
            _ => {}
        }
    }
    let classify = |function: &ur_reflect::Function| {
        let answers = |calls: &Calls| calls.0.get(function.name).cloned().unwrap_or_default();
        let sweep = format!("{}{}", hostile::PREFIX, function.name);
        // The sweep cannot call a function whose handles the device cannot make.
        let unreachable = records
            .iter()
            .find(|record| record.name == sweep && record.verdict == Verdict::Unsupported);
        let refusal = answers(&all).unsupported.or(unreachable.map(|sweep| sweep.message.clone()));
        match refusal {
            Some(reason) if !answers(&all).succeeded => Support::Unsupported(reason),
            _ if !answers(&effects).succeeded => answers(&all)
                .useless
                .map_or(Support::Untested("its effect".into()), Support::Unsupported),
            _ if !answers(&passed).failed && !function.params.is_empty() => {
                Support::Untested("its errors".into())
            }
            _ => Support::Supported,
        }
    };
    FUNCTIONS.iter().map(|function| (function.name.into(), classify(function))).collect()
}

pub fn check(functions: &BTreeMap<String, Support>) -> Record {
    let gaps = functions.iter().filter_map(|(name, support)| match support {
        Support::Untested(what) => Some(format!("{name} has no passing test of {what}")),
        _ => None,
    });
    let gaps: Vec<_> = gaps.collect();
    let verdict = if gaps.is_empty() { Verdict::Passed } else { Verdict::Failed };
    Record::new(NAME, verdict, gaps.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::calls::Answers;

    const FUNCTION: &str = "urQueueFlush";

    fn record(name: &str, verdict: Verdict, succeeded: bool, failed: bool) -> Record {
        let mut record = Record::new(name, verdict, String::new());
        record.calls.add(FUNCTION, Answers { succeeded, failed, ..Answers::default() });
        record
    }

    #[test]
    fn support_takes_passing_tests_of_both_effect_and_errors() {
        let sweep = || record("hostile::urQueueFlush", Verdict::Passed, true, true);
        let effect = |verdict| record("queue::flush", verdict, true, false);
        let support = |records: &[Record]| classify(records).remove(FUNCTION).unwrap();
        let lacks = |what: &str| Support::Untested(what.into());
        assert!(support(&[sweep(), effect(Verdict::Passed)]) == Support::Supported);
        assert!(support(&[sweep()]) == lacks("its effect"));
        assert!(support(&[sweep(), effect(Verdict::Failed)]) == lacks("its effect"));
        assert!(support(&[effect(Verdict::Passed)]) == lacks("its errors"));
        assert_eq!(check(&classify(&[sweep()])).verdict, Verdict::Failed);
    }
}
