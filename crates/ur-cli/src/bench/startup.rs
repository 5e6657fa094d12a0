//! Rows that need a fresh process for each sample.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::fixture::{COUNT_SPIRV, Fixture, count_kernel_name};
use super::launches::Counter;
use super::row::{Row, Target::Faster};
use super::worker::REPLY_MARK;
use super::{cuda, footprint, kernels};

const STEP: &str = "UR_BENCH_STEP";

/// What a new process measures: seconds for the first three, MiB for the others.
#[derive(Serialize, Deserialize)]
pub enum Step {
    StartUp,
    FirstResult,
    /// Of the kernel row with this name, without the time to set up its data.
    FirstResultOf(String),
    ListDevices,
    ListCudaDevices,
}

pub fn rows() -> Vec<Row> {
    let first_result = |name, is_cached: bool| {
        Row::new(name, move |fixture, timer| {
            fixture.build(COUNT_SPIRV)?;
            let kept = tempfile::tempdir()?;
            timer.report(|| in_new_process(Step::FirstResult, is_cached.then(|| kept.path())))
        })
    };
    vec![
        Row::new("start-up: loader to first queue", |_, timer| {
            timer.report(|| in_new_process(Step::StartUp, None))
        })
        .on_cpu(Faster(10.0)),
        first_result("start-up to first SPIR-V result, cold", false),
        first_result("start-up to first SPIR-V result, cached", true).on_cpu(Faster(10.0)),
    ]
}

/// With no `cache` folder, the process gets an empty one.
pub fn in_new_process(step: Step, cache: Option<&Path>) -> Result<f64> {
    let empty = tempfile::tempdir()?;
    let cache = cache.unwrap_or(empty.path());
    let output = Command::new(std::env::current_exe()?)
        .arg("bench")
        .env(STEP, serde_json::to_string(&step)?)
        .env("XDG_CACHE_HOME", cache)
        .env_remove("UR_CACHE_DIR")
        .env("CUDA_CACHE_PATH", cache)
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(output.status.success(), "the new process ended with {}", output.status);
    let text = String::from_utf8_lossy(&output.stdout);
    let value = text.lines().find_map(|line| line.split_once(REPLY_MARK)?.1.parse().ok());
    value.context("the new process reported nothing")
}

/// The new process's side.
pub fn run_if_asked() -> Option<Result<()>> {
    std::env::var(STEP).ok().map(|step| {
        println!("{REPLY_MARK}{}", measure(serde_json::from_str(&step)?)?);
        Ok(())
    })
}

fn measure(step: Step) -> Result<f64> {
    let start = Instant::now();
    match step {
        Step::StartUp => Fixture::open().map(|_kept| start.elapsed().as_secs_f64()),
        Step::FirstResult => {
            let fixture = Fixture::open()?;
            let kernel = fixture.build(COUNT_SPIRV)?.kernel(&count_kernel_name(0))?;
            let counter = Counter::new(&fixture, vec![kernel])?;
            counter.launch(&fixture.queue, 0, 1, &[], None)?;
            counter.expect(&fixture.queue, 1)?;
            Ok(start.elapsed().as_secs_f64())
        }
        Step::FirstResultOf(name) => {
            let fixture = Fixture::open()?;
            Ok((start.elapsed() + kernels::time_first_launch(&fixture, &name)?).as_secs_f64())
        }
        Step::ListDevices => footprint::growth(footprint::list_devices),
        Step::ListCudaDevices => footprint::growth(cuda::start_driver),
    }
}
