//! The support table, in Markdown.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::console::printable;
use super::coverage::Support;
use super::report::{DeviceReport, Report};
use crate::verdict::Verdict;

const HEAD: &str = "\
# Support

Which entry points work on which device, as the [conformance suite](conformance.md) found. One that
is not listed works on all of them. One marked \"no\" returns `UR_RESULT_ERROR_UNSUPPORTED_FEATURE`, or
needs an object that the device cannot make, for the numbered reason.
";

const FOOT: &str = "\
This page is the output of `ur conformance --support-table`. In a checkout, `cargo xtask test` leaves
its inputs in `target/tmp/conformance/*.json`.
";

fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '|' | '\\' | '<' | '[' | '*' | '`' => format!("\\{c}"),
        '\n' => " ".into(),
        _ => c.into(),
    };
    printable(text).chars().map(escape).collect()
}

fn table(header: &[String], rows: impl Iterator<Item = Vec<String>>) -> String {
    let rule = vec!["---".to_owned(); header.len()];
    let lines = [header.to_vec(), rule].into_iter().chain(rows);
    lines.map(|cells| format!("| {} |\n", cells.join(" | "))).collect()
}

/// A column's heading: the backend, numbered if several devices have it.
fn heading(devices: &[DeviceReport], index: usize) -> String {
    let backend = &devices[index].model.backend;
    let count = |devices: &[DeviceReport]| {
        devices.iter().filter(|device| device.model.backend == *backend).count()
    };
    match count(devices) {
        1 => escaped(backend),
        _ => format!("{} {}", escaped(backend), count(&devices[..=index])),
    }
}

pub fn print_support_table(files: &[PathBuf]) -> Result<()> {
    let mut devices = Vec::new();
    for file in files {
        let report = Report::load(file)?;
        let is_whole = report.devices.iter().all(|device| !device.functions.is_empty());
        ensure!(is_whole && !report.devices.is_empty(), "{file:?} is not from a whole run");
        devices.extend(report.devices);
    }
    let headings: Vec<_> = (0..devices.len()).map(|index| heading(&devices, index)).collect();

    let totals = devices.iter().zip(&headings).map(|(device, heading)| {
        let supported = device.functions.values().filter(|support| **support == Support::Supported);
        let bad =
            device.tests.len() - device.count(Verdict::Passed) - device.count(Verdict::Unsupported);
        vec![
            heading.clone(),
            escaped(&format!("{} ({})", device.model.name, device.model.platform)),
            format!("{} of {}", supported.count(), device.functions.len()),
            device.count(Verdict::Passed).to_string(),
            device.count(Verdict::Unsupported).to_string(),
            bad.to_string(),
        ]
    });
    let header = ["Column", "Device", "Entry points", "Tests passed", "Unsupported", "Failed"];
    let totals = table(&header.map(String::from), totals);

    let mut reasons = BTreeMap::new();
    let rows = devices[0].functions.keys().filter_map(|name| {
        let cells = devices.iter().map(|device| match device.functions.get(name) {
            Some(Support::Supported) => "yes".into(),
            Some(Support::Unsupported(reason)) => {
                // An adapter's message, perhaps quoted in a test's, starts with the call.
                let reason = reason
                    .split_once(": ")
                    .filter(|(call, _)| call.starts_with("ur"))
                    .map_or(&**reason, |(_, cause)| cause.trim_end_matches(')'));
                let next = reasons.len() + 1;
                match reason {
                    "" => "no".into(),
                    _ => format!("no ({})", reasons.entry(escaped(reason)).or_insert(next)),
                }
            }
            _ => "untested".into(),
        });
        let row: Vec<String> = [escaped(name)].into_iter().chain(cells).collect();
        row[1..].iter().any(|cell| cell != "yes").then_some(row)
    });
    let header: Vec<_> = ["Entry point".into()].into_iter().chain(headings).collect();
    let functions = table(&header, rows);
    let mut reasons: Vec<_> = reasons.into_iter().map(|(text, number)| (number, text)).collect();
    reasons.sort();
    let reasons: String =
        reasons.iter().map(|(number, text)| format!("{number}. {text}\n")).collect();

    Ok(write!(std::io::stdout(), "{HEAD}\n{totals}\n{functions}\n## Reasons\n\n{reasons}\n{FOOT}")?)
}
