//! Runs the staged `ur conformance`: on every adapter, and on adapters that it must find fault with.

mod adapters;
mod faulty;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use serde_json::Value;
use tempfile::TempDir;

fn staged(path: &str) -> PathBuf {
    Path::new(env!("UR_TEST_STAGE")).join(path)
}

/// A run that has yet to start. It keeps its files in a folder of its own.
struct Suite {
    command: Command,
    folder: TempDir,
}

struct Run {
    has_succeeded: bool,
    output: String,
    /// The JSON report, or null if there is none.
    report: Value,
    folder: TempDir,
}

impl Suite {
    fn new(arguments: &[&str]) -> Self {
        let (mut command, folder) = (Command::new(staged("bin/ur")), TempDir::new().unwrap());
        command
            .current_dir(&folder)
            .args(["conformance", "--json", "report.json", "--junit", "report.xml"])
            // Touching 4 GiB can take minutes on a busy machine.
            .args(
                arguments.iter().all(|it| !it.starts_with("--timeout")).then_some("--timeout=600"),
            )
            .args(arguments)
            .env_remove("ONEAPI_DEVICE_SELECTOR")
            .env_remove("OCL_ICD_FILENAMES")
            .env("UR_CACHE_DIR", folder.path().join("cache"))
            .env("POCL_CACHE_DIR", folder.path().join("pocl"))
            .env("LD_LIBRARY_PATH", staged("sim"));
        Self { command, folder }
    }

    fn env(mut self, name: &str, value: impl AsRef<std::ffi::OsStr>) -> Self {
        self.command.env(name, value);
        self
    }

    fn run(mut self) -> Run {
        // A run uses every core, and at times 9 GiB.
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let end = self.command.output().expect("`cargo xtask stage` has installed ur");
        let output = String::from_utf8_lossy(&[end.stdout, end.stderr].concat()).into_owned();
        println!("{output}");
        let report = std::fs::read(self.folder.path().join("report.json"));
        let report = report.map_or(Value::Null, |bytes| serde_json::from_slice(&bytes).unwrap());
        Run { has_succeeded: end.status.success(), output, report, folder: self.folder }
    }
}

impl Run {
    /// The names of the first device's tests that have this verdict.
    fn with_verdict(&self, verdict: &str) -> Vec<&str> {
        let tests = self.report["devices"][0]["tests"].as_array().expect("a device was tested");
        let matching = tests.iter().filter(|test| test["verdict"] == verdict);
        matching.map(|test| test["name"].as_str().unwrap()).collect()
    }
}
