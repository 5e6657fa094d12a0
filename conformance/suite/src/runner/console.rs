//! Progress and results on the terminal.

use std::io::{IsTerminal, Write, stderr, stdout};
use std::sync::Mutex;

use super::report::{DeviceReport, Record};
use crate::verdict::Verdict;
use crate::worker::Model;

/// How often to show progress where it cannot be overwritten.
const TESTS_PER_LINE: usize = 50;
const ERASE_LINE: &str = "\r\x1b[K";

/// `text` without the control characters that would drive a terminal or break XML.
pub fn printable(text: &str) -> String {
    let is_safe = |c: char| c == '\n' || !(c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'));
    text.chars().map(|c| if is_safe(c) { c } else { ' ' }).collect()
}

/// The exit status carries the result even when nobody reads any more.
fn say(text: &str) {
    if stderr().is_terminal() {
        eprint!("{ERASE_LINE}");
    }
    let _ = writeln!(stdout(), "{}", printable(text));
}

pub struct Console {
    done: Mutex<usize>,
    total: usize,
    verbose: bool,
}

impl Console {
    pub fn start(model: &Model, total: usize, verbose: bool) -> Self {
        say(&format!("{model}"));
        Self { done: Mutex::new(0), total, verbose }
    }

    pub fn show(&self, test: &Record) {
        let mut done = self.done.lock().unwrap();
        *done = self.total.min(*done + 1);
        if self.verbose || test.verdict.is_bad() {
            let label = test.verdict.label();
            let label = if test.verdict.is_bad() { label.to_uppercase() } else { label.into() };
            say(&format!("{label} {} ({:.2} s)", test.name, test.seconds));
            test.message.lines().for_each(|line| say(&format!("    {line}")));
            test.output.lines().for_each(|line| say(&format!("    | {line}")));
            test.repeat.iter().for_each(|command| say(&format!("    repeat: {command}")));
        }
        let progress = format!("[{done}/{}] {}", self.total, test.name);
        if stderr().is_terminal() {
            eprint!("{ERASE_LINE}{progress}");
        } else if done.is_multiple_of(TESTS_PER_LINE) && !self.verbose {
            let _ = writeln!(stderr(), "{progress}");
        }
    }

    pub fn summarise(&self, device: &DeviceReport) {
        let counts = Verdict::ALL
            .into_iter()
            .filter(|&verdict| verdict != Verdict::ExpectedFailure || device.count(verdict) > 0)
            .map(|verdict| format!("{} {}", device.count(verdict), verdict.label()));
        say(&format!("{} in {:.1} s", counts.collect::<Vec<_>>().join(", "), device.seconds));
    }
}
