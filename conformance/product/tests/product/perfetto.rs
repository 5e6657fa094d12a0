//! The rules by which Perfetto imports a trace in the JSON format, as its manual and its importer
//! have them. It drops or misplaces an event that breaks one.

use std::collections::BTreeMap;

use serde_json::Value;

/// It reads microseconds as a double, and rounds.
fn nanoseconds(micros: &Value) -> i64 {
    (micros.as_f64().filter(|micros| *micros >= 0.0).expect("a time") * 1e3).round() as i64
}

fn id(number: &Value) -> u32 {
    number.as_u64().and_then(|id| id.try_into().ok()).filter(|id| *id > 0).expect("a 32-bit id")
}

fn is_text(value: &Value) -> bool {
    value.as_str().is_some_and(|text| !text.is_empty())
}

/// The events of a timeline, which must keep the rules.
pub fn import(text: &str) -> Vec<Value> {
    assert!(text.starts_with("[{\""), "this is how it recognises the format");
    let events: Vec<Value> = serde_json::from_str(text).unwrap();
    let mut tracks = BTreeMap::<_, Vec<_>>::new();
    for event in &events {
        assert!(is_text(&event["name"]) && event["args"].is_object(), "{event}");
        if event["ph"] == "M" {
            assert!(is_text(&event["args"]["name"]), "{event}");
        } else {
            assert_eq!(event["ph"], "X");
            let start = nanoseconds(&event["ts"]);
            let slice = (start, start + nanoseconds(&event["dur"]), event);
            tracks.entry([id(&event["pid"]), id(&event["tid"])]).or_default().push(slice);
        }
    }
    for mut slices in tracks.into_values() {
        slices.sort_by_key(|&(start, end, _)| (start, -end));
        let mut open = Vec::new();
        for (start, end, event) in slices {
            open.retain(|&(outer_end, _)| outer_end > start);
            if let Some((outer_end, outer)) = open.last() {
                assert!(end <= *outer_end, "{event} overlaps {outer} and does not nest in it");
            }
            open.push((end, event));
        }
    }
    events
}

#[test]
#[should_panic = "does not nest"]
fn slices_that_partly_overlap_are_caught() {
    let slice =
        |ts| format!(r#"{{"ph":"X","name":"a","args":{{}},"pid":1,"tid":1,"ts":{ts},"dur":2}}"#);
    import(&format!("[{},{}]", slice(1), slice(2)));
}
