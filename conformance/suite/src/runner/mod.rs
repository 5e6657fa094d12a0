//! Chooses tests and devices, and keeps workers busy with them.

mod console;
mod coverage;
mod junit;
mod report;
mod support;

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::Write;
use std::path::Path;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
pub use support::print_support_table;
use ur::environment::{FORCE_LOAD, SELECTOR, adapter_list};

use crate::process::{Job, Process, Task};
use crate::verdict::Verdict;
use crate::worker::Model;
use crate::{Options, Stack, cases};
use console::Console;
use report::{DeviceReport, Record, Report};

/// The result under which a worker that does not exit cleanly is reported.
const EXIT: &str = "suite::worker_exit";

struct Runner<'a> {
    options: &'a Options,
    stack: &'a Stack,
    environment: Vec<(&'static str, OsString)>,
    expected_failures: BTreeSet<String>,
    timeout: Duration,
}

fn chosen_tests(options: &Options) -> Result<Vec<String>> {
    let matches = |name: &str, filter: &String| match options.exact {
        true => name.eq_ignore_ascii_case(filter.trim()),
        false => name.to_lowercase().contains(&filter.trim().to_lowercase()),
    };
    let mut names: Vec<_> = cases::all().into_iter().map(|test| test.name).collect();
    for filter in &options.filters {
        let is_known = names.iter().any(|name| matches(name, filter));
        ensure!(is_known, "no test matches {filter:?}; --list prints their names");
    }
    names.retain(|name| {
        (options.filters.is_empty() || options.filters.iter().any(|filter| matches(name, filter)))
            && !options.skip.iter().any(|filter| matches(name, filter))
    });
    ensure!(!names.is_empty(), "--skip leaves no test to run");
    Ok(names)
}

fn read_expected_failures(path: &Path) -> Result<BTreeSet<String>> {
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {path:?}"))?;
    let lines = text.trim_start_matches('\u{feff}').split(['\r', '\n']);
    let names = lines.map(|line| line.split('#').next().unwrap_or_default().trim());
    let tests = cases::all().into_iter().map(|test| test.name);
    let known: Vec<_> = tests.chain([coverage::NAME, EXIT].map(String::from)).collect();
    let checked = |name: &str| {
        let test = known.iter().find(|test| test.eq_ignore_ascii_case(name));
        test.cloned().with_context(|| format!("{path:?} names {name:?}, which is no test"))
    };
    names.filter(|name| !name.is_empty()).map(checked).collect()
}

pub fn list(options: &Options) -> Result<()> {
    Ok(writeln!(std::io::stdout(), "{}", chosen_tests(options)?.join("\n"))?)
}

/// Runs the suite, and says whether all went well.
pub fn test(options: &Options, stack: &Stack) -> Result<bool> {
    let tests = chosen_tests(options)?;
    let mut environment = vec![(SELECTOR, stack.selector.clone().into())];
    if !stack.adapters.is_empty() {
        environment.push((FORCE_LOAD, adapter_list(&stack.adapters).into()));
    }
    let expected = options.expect_failures.as_deref().map(read_expected_failures).transpose()?;
    let seconds = options.timeout.map_or(if options.full { 3600 } else { 120 }, Into::into);
    let runner = Runner {
        options,
        stack,
        environment,
        expected_failures: expected.unwrap_or_default(),
        timeout: Duration::from_secs(seconds),
    };
    let devices = runner.devices()?;
    let mut report = Report::new(stack, options);
    // Writing now shows a bad path before the run rather than after it.
    report.save(options)?;
    for (index, model) in devices {
        report.devices.push(runner.test_device(index, model, &tests)?);
        report.save(options)?;
    }
    Ok(report.devices.iter().flat_map(|device| &device.tests).all(|test| !test.verdict.is_bad()))
}

impl Runner<'_> {
    fn job(&self, task: Task, device: usize) -> Job {
        let Options { seed, full, .. } = *self.options;
        Job { task, loader: self.stack.loader.clone(), device, seed, full, timeout: self.timeout }
    }

    /// The first selected device of each model. The others serve as its peers.
    fn devices(&self) -> Result<Vec<(usize, Model)>> {
        let mut worker = Process::start(&self.environment)?;
        let reply = worker.run(&self.job(Task::Survey, 0));
        let output = worker.output();
        let is_listed = reply.verdict == Verdict::Passed;
        ensure!(is_listed, "cannot list the devices: {}\n{output}", reply.message);
        let models: Vec<Model> = serde_json::from_str(&reply.message)?;
        let selector = &self.stack.selector;
        ensure!(!models.is_empty(), "no device matches {selector}; `ur info` says why\n{output}");
        let mut devices: Vec<_> = models.iter().cloned().enumerate().collect();
        devices.retain(|(index, model)| match self.options.on {
            Some(chosen) => chosen == *index,
            None => !models[..*index].contains(model),
        });
        ensure!(!devices.is_empty(), "--on must be below {}", models.len());
        Ok(devices)
    }

    fn test_device(&self, device: usize, model: Model, tests: &[String]) -> Result<DeviceReport> {
        let start = Instant::now();
        let console = Console::start(&model, tests.len(), self.options.verbose);
        let (pending, records) = (Mutex::new(tests.iter()), Mutex::new(Vec::new()));
        let note = |record| {
            let record = self.judge(record, device);
            console.show(&record);
            records.lock().unwrap().push(record);
        };
        let cores = std::thread::available_parallelism()?.get();
        let jobs = self.options.jobs.map_or(cores.min(8), Into::into).min(tests.len());
        std::thread::scope(|scope| {
            let work = || self.work(device, || pending.lock().unwrap().next(), note);
            let threads: Vec<_> = (0..jobs).map(|_| scope.spawn(work)).collect();
            threads.into_iter().try_for_each(|thread| thread.join().unwrap())
        })?;
        let mut functions = Default::default();
        let is_skipped = self.options.skip.iter().any(|name| name == coverage::NAME);
        if tests.len() == cases::all().len() && !is_skipped {
            functions = coverage::classify(&records.lock().unwrap());
            note(coverage::check(&functions));
        }
        let mut tests = records.into_inner()?;
        tests.sort_by(|a, b| a.name.cmp(&b.name));
        let seconds = start.elapsed().as_secs_f64();
        let report = DeviceReport { model, seconds, tests, functions };
        console.summarise(&report);
        Ok(report)
    }

    /// Runs tests on one worker at a time. After a bad result nothing of that process is trusted.
    fn work<'a>(
        &self,
        device: usize,
        next: impl Fn() -> Option<&'a String>,
        note: impl Fn(Record),
    ) -> Result<()> {
        let mut idle = None;
        while let Some(name) = next() {
            let start = Instant::now();
            let mut worker = idle.take().map_or_else(|| Process::start(&self.environment), Ok)?;
            let reply = worker.run(&self.job(Task::Test(name.clone()), device));
            let mut record = Record::new(name, reply.verdict, reply.message);
            (record.calls, record.seconds) = (reply.calls, start.elapsed().as_secs_f64());
            record.keep_output(&worker.output());
            idle = (!record.verdict.is_bad()).then_some(worker);
            note(record);
        }
        if let Some(mut worker) = idle
            && let Err(message) = worker.end(self.timeout)
        {
            let mut record = Record::new(EXIT, Verdict::Crashed, message);
            record.keep_output(&worker.output());
            note(record);
        }
        Ok(())
    }

    fn judge(&self, mut record: Record, device: usize) -> Record {
        if self.expected_failures.contains(&record.name) {
            if record.verdict.is_bad() {
                record.verdict = Verdict::ExpectedFailure;
            } else if record.verdict == Verdict::Passed {
                record.verdict = Verdict::Failed;
                record.message = "it passed, but is listed as an expected failure".into();
            }
        }
        if record.verdict.is_bad() {
            record.repeat = Some(self.repeat_command(&record.name, device));
        }
        record
    }

    fn repeat_command(&self, test: &str, device: usize) -> String {
        let text = |path: &Path| path.display().to_string();
        let mut words = vec![std::env::args().next().unwrap_or("ur".into()), "conformance".into()];
        let mut option = |name: &str, value| words.extend([name.into(), value]);
        option("--loader", text(&self.stack.loader));
        self.stack.adapters.iter().for_each(|file| option("--adapter", text(file)));
        option("--device", self.stack.selector.clone());
        option("--on", device.to_string());
        option("--seed", self.options.seed.to_string());
        self.options.timeout.inspect(|seconds| option("--timeout", seconds.to_string()));
        self.options
            .expect_failures
            .as_ref()
            .inspect(|file| option("--expect-failures", text(file)));
        if ![coverage::NAME, EXIT].contains(&test) {
            option("--exact", test.into());
        }
        words.extend(self.options.full.then(|| "--full".into()));
        shlex::try_join(words.iter().map(String::as_str)).expect("arguments hold no NUL")
    }
}
