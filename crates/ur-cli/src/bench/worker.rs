//! The process that runs rows on one stack, as told by lines on its standard input.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};
use ur::abi::*;

use super::Args;
use super::fixture::{Description, Fixture};
use super::floor::Floor;
use super::stack::Role;

pub const ROLE: &str = "UR_BENCH_ROLE";
/// Starts each reply, which tells it from whatever else a driver prints.
pub const REPLY_MARK: &str = "ur-bench: ";

#[derive(Serialize, Deserialize)]
pub enum Request {
    Begin(usize),
    Sample,
    End,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Started(Description),
    Ready,
    Value(f64),
    Checked,
    Unsupported,
    Failed(String),
}

/// The error of a row that this stack cannot run.
#[derive(Debug)]
pub struct Unsupported;

impl std::fmt::Display for Unsupported {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("unsupported")
    }
}

impl std::error::Error for Unsupported {}

fn receive() -> Result<Option<Request>> {
    let line = std::io::stdin().lines().next().transpose()?;
    Ok(line.map(|line| serde_json::from_str(&line)).transpose()?)
}

fn send(reply: Reply) -> Result<()> {
    println!("{REPLY_MARK}{}", serde_json::to_string(&reply)?);
    Ok(())
}

pub fn run_if_asked(args: &Args) -> Option<Result<()>> {
    std::env::var(ROLE).ok().map(|role| serve(serde_json::from_str(&role)?, args))
}

fn serve(role: Role, args: &Args) -> Result<()> {
    let uses_nvcc = args.nvcc && role == Role::Peer;
    let (rows, fixture) = (args.rows(), Fixture { uses_nvcc, ..Fixture::open()? });
    let description = fixture.describe()?;
    let floor = (role == Role::Floor).then(|| Floor::beside(&fixture)).transpose()?;
    send(Reply::Started(description))?;
    while let Some(Request::Begin(index)) = receive()? {
        let timer = &mut Timer { duration: Duration::from_millis(args.duration) };
        let outcome = match (&floor, &rows[index].floor) {
            (None, _) => (rows[index].job)(&fixture, timer),
            (Some(floor), Some(job)) => job(floor, timer),
            (Some(_), None) => Err(Unsupported.into()),
        };
        send(match outcome {
            Ok(()) => Reply::Checked,
            Err(error) if is_unsupported(&error) => Reply::Unsupported,
            Err(error) => Reply::Failed(format!("{error:#}")),
        })?;
    }
    Ok(())
}

fn is_unsupported(error: &anyhow::Error) -> bool {
    let code = error.downcast_ref::<ur::Error>().map(|error| error.code);
    error.is::<Unsupported>()
        || matches!(code, Some(UR_RESULT_ERROR_UNSUPPORTED_FEATURE | UR_RESULT_ERROR_UNINITIALIZED))
}

pub struct Timer {
    duration: Duration,
}

impl Timer {
    /// Times `work`, which does `operations` operations and waits for them. Returns how many were
    /// done in all, warming up included.
    pub fn measure(
        &mut self,
        operations: usize,
        mut work: impl FnMut() -> Result<()>,
    ) -> Result<usize> {
        let (mut total, duration) = (0, self.duration);
        self.report(|| {
            let (start, mut done) = (Instant::now(), 0);
            while done == 0 || start.elapsed() < duration {
                work()?;
                done += operations;
            }
            total += done;
            Ok(start.elapsed().as_secs_f64() / done as f64)
        })?;
        Ok(total)
    }

    /// Takes samples from `sample`, which times one operation itself, in seconds.
    pub fn report(&mut self, mut sample: impl FnMut() -> Result<f64>) -> Result<()> {
        self.report_values(|| Ok(sample()? * 1e6))
    }

    /// Takes samples that are already in the unit of the report.
    pub fn report_values(&mut self, mut sample: impl FnMut() -> Result<f64>) -> Result<()> {
        sample()?;
        send(Reply::Ready)?;
        loop {
            match receive()? {
                Some(Request::Sample) => send(Reply::Value(sample()?))?,
                Some(Request::End) => return Ok(()),
                _ => bail!("the benchmark stopped in the middle of a row"),
            }
        }
    }
}
