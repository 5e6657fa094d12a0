//! The results of a run, in the form of the JSON file.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::coverage::Support;
use crate::calls::Calls;
use crate::verdict::Verdict;
use crate::worker::Model;
use crate::{Options, Stack};

const VERSION: u32 = 1;
const OUTPUT_LINES: usize = 12;

#[derive(Serialize, Deserialize)]
pub struct Report {
    version: u32,
    loader: PathBuf,
    seed: u64,
    full: bool,
    pub devices: Vec<DeviceReport>,
}

#[derive(Serialize, Deserialize)]
pub struct DeviceReport {
    #[serde(flatten)]
    pub model: Model,
    pub seconds: f64,
    pub tests: Vec<Record>,
    /// Empty unless the whole suite ran.
    pub functions: BTreeMap<String, Support>,
}

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub name: String,
    pub verdict: Verdict,
    pub seconds: f64,
    pub message: String,
    /// The end of what a bad test's process printed.
    pub output: String,
    /// A shell command that runs a bad test again.
    pub repeat: Option<String>,
    #[serde(skip)]
    pub calls: Calls,
}

impl Record {
    pub fn new(name: &str, verdict: Verdict, message: String) -> Self {
        let (output, calls) = Default::default();
        Self { name: name.into(), verdict, seconds: 0.0, message, output, repeat: None, calls }
    }

    pub fn keep_output(&mut self, output: &str) {
        if self.verdict.is_bad() {
            let lines: Vec<_> = output.lines().collect();
            self.output = lines[lines.len().saturating_sub(OUTPUT_LINES)..].join("\n");
        }
    }
}

impl DeviceReport {
    pub fn count(&self, verdict: Verdict) -> usize {
        self.tests.iter().filter(|test| test.verdict == verdict).count()
    }
}

impl std::fmt::Display for Model {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}: {} ({})", self.backend, self.name, self.platform)
    }
}

impl Report {
    pub fn new(stack: &Stack, options: &Options) -> Self {
        let Options { seed, full, .. } = *options;
        Self { version: VERSION, loader: stack.loader.clone(), seed, full, devices: Vec::new() }
    }

    pub fn load(path: &Path) -> Result<Self> {
        let read = || {
            let json: serde_json::Value = serde_json::from_slice(&std::fs::read(path)?)?;
            ensure!(
                json["version"] == VERSION,
                "its version is {}, not {VERSION}",
                json["version"]
            );
            Ok(serde_json::from_value(json)?)
        };
        read().with_context(|| format!("cannot read the results in {path:?}"))
    }

    /// Writes the files that the options ask for.
    pub fn save(&self, options: &Options) -> Result<()> {
        let files = [
            (&options.json, serde_json::to_vec_pretty(self)?),
            (&options.junit, super::junit::xml(self)?),
        ];
        for (path, bytes) in files {
            if let Some(path) = path {
                std::fs::write(path, bytes).with_context(|| format!("cannot write {path:?}"))?;
            }
        }
        Ok(())
    }
}
