//! Rows that need a fresh process for each sample.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use super::fixture::{COUNT_SPIRV, Fixture, count_kernel_name};
use super::launches::Counter;
use super::row::{Row, Target::Faster};
use super::worker::REPLY_MARK;

const STEP: &str = "UR_BENCH_STEP";
const START_UP: &str = "start-up";
const FIRST_RESULT: &str = "first result";

pub fn rows() -> Vec<Row> {
    let first_result = |name, is_cached: bool| {
        Row::new(name, move |fixture, timer| {
            fixture.build(COUNT_SPIRV)?;
            let kept = tempfile::tempdir()?;
            timer.report(|| {
                let empty = tempfile::tempdir()?;
                time_in_new_process(
                    FIRST_RESULT,
                    if is_cached { kept.path() } else { empty.path() },
                )
            })
        })
    };
    vec![
        Row::new("start-up: loader to first queue", |_, timer| {
            let cache = tempfile::tempdir()?;
            timer.report(|| time_in_new_process(START_UP, cache.path()))
        })
        .on_cpu(Faster(10.0)),
        first_result("start-up to first SPIR-V result, cold", false),
        first_result("start-up to first SPIR-V result, cached", true).on_cpu(Faster(10.0)),
    ]
}

fn time_in_new_process(step: &str, cache: &Path) -> Result<f64> {
    let output = Command::new(std::env::current_exe()?)
        .arg("bench")
        .env(STEP, step)
        .env("XDG_CACHE_HOME", cache)
        .env("CUDA_CACHE_PATH", cache)
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(output.status.success(), "the new process ended with {}", output.status);
    let text = String::from_utf8_lossy(&output.stdout);
    let seconds = text.lines().find_map(|line| line.split_once(REPLY_MARK)?.1.parse().ok());
    seconds.context("the new process reported no time")
}

/// The new process's side.
pub fn run_if_asked() -> Option<Result<()>> {
    std::env::var(STEP).ok().map(|step| {
        let start = Instant::now();
        let fixture = Fixture::open()?;
        let mut elapsed = start.elapsed();
        if step == FIRST_RESULT {
            let kernel = fixture.build(COUNT_SPIRV)?.kernel(&count_kernel_name(0))?;
            let counter = Counter::new(&fixture, vec![kernel])?;
            counter.launch(&fixture.queue, 0, 1, &[], None)?;
            counter.expect(&fixture.queue, 1)?;
            elapsed = start.elapsed();
        }
        println!("{REPLY_MARK}{}", elapsed.as_secs_f64());
        Ok(())
    })
}
