//! `ur run`: sets up the environment, then becomes the program.

pub mod selector;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, Result, bail, ensure};
pub use selector::Selector;
use ur::environment::{self, FORCE_LOAD, SELECTOR};

use crate::info::{self, Survey};
use crate::installation;

const REPORT_BACKEND: &str = "UR_REPORT_BACKEND";

/// In the order in which their devices are offered, among those of one type.
const BACKENDS: [&str; 4] = ["cuda", "hip", "native_cpu", "opencl"];

#[derive(clap::Args)]
pub struct Args {
    /// The devices to offer, such as native_cpu, cuda, cuda:1 or '*:gpu'
    /// [default: ONEAPI_DEVICE_SELECTOR, or else every device, GPUs first]
    #[arg(short, long, value_name = "SELECTOR")]
    device: Option<String>,
    /// Write a timeline that Perfetto opens
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Let platforms report their own backend instead of OpenCL, for a program that carries
    /// PTX or AMD code
    #[arg(long)]
    true_backend: bool,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let selector = Selector::chosen(args.device);
    let survey = survey(&selector)?;
    let mut offering: Vec<_> = survey
        .adapters
        .iter()
        .filter(|adapter| BACKENDS.contains(&&*adapter.backend) && !adapter.devices.is_empty())
        .collect();
    if offering.is_empty() {
        let mut explanation = Vec::new();
        info::print(&Survey { selector: None, ..survey }, &mut explanation)?;
        bail!("nothing matches {selector}. {}", String::from_utf8_lossy(&explanation).trim_end());
    }
    offering.sort_by_key(|adapter| adapter.devices.iter().all(|device| device.kind != "gpu"));
    let backends: Vec<_> = offering.iter().map(|adapter| adapter.backend.as_str()).collect();

    let mut program = Command::new(&args.command[0]);
    program.args(&args.command[1..]).env(FORCE_LOAD, adapter_list(&backends)?);
    program.env_remove(SELECTOR).env_remove(REPORT_BACKEND);
    if !args.true_backend {
        program.env(REPORT_BACKEND, "opencl");
    }
    if offering.iter().any(|adapter| adapter.hidden > 0) {
        let selector =
            if args.true_backend { selector } else { selector.without_names(&backends)? };
        program.env(SELECTOR, selector.to_string());
    }
    if let Some(trace) = args.trace {
        ur_trace::start_timeline(&trace)
            .with_context(|| format!("--trace: cannot write {trace:?}"))?;
        program.env("UR_TRACE_FILE", std::path::absolute(trace)?);
    }
    let error = program.exec();
    eprintln!("ur: cannot run {:?}: {error}", args.command[0]);
    // The statuses that a shell gives.
    Ok(ExitCode::from(if error.kind() == ErrorKind::NotFound { 127 } else { 126 }))
}

fn adapter_list(backends: &[&str]) -> Result<String> {
    let files: Result<Vec<_>> = backends.iter().map(|name| installation::adapter(name)).collect();
    Ok(environment::adapter_list(&files?))
}

/// Lists the devices in another process, so that the program inherits nothing from a driver.
fn survey(selector: &Selector) -> Result<Survey> {
    let is_installed =
        |backend: &&str| installation::adapter(backend).is_ok_and(|file| file.exists());
    let backends: Vec<_> =
        BACKENDS.into_iter().filter(|name| selector.names(name)).filter(is_installed).collect();
    let output = Command::new(std::env::current_exe()?)
        .args(["info", "--json"])
        .env(SELECTOR, selector.to_string())
        .env(FORCE_LOAD, adapter_list(&backends)?)
        .env_remove(REPORT_BACKEND)
        .env_remove("UR_TRACE_FILE")
        .env_remove("UR_ENABLE_LAYERS")
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(output.status.success(), "cannot list the devices that match {selector}");
    // Drivers and logs may print around the report.
    let text = String::from_utf8_lossy(&output.stdout);
    let report = &text[text.find("{\n").unwrap_or(0)..];
    let survey = serde_json::Deserializer::from_str(report).into_iter().next();
    Ok(survey.context("ur info printed nothing")??)
}
