//! A worker process, seen from the benchmark that drives it.

use std::io::{BufRead, BufReader, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};
use ur::environment::SELECTOR;

use super::fixture::{self, Description};
use super::worker::{self, Reply, Request};
use crate::run::Selector;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Ours,
    /// The raw driver, or plain threads on a CPU.
    Floor,
    Peer,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Value(f64),
    Unsupported,
    Failed(String),
}

pub struct Stack {
    pub role: Role,
    pub device: Description,
    loader: PathBuf,
    selector: Selector,
    process: Child,
    timeout: Duration,
    /// A socket, since reading a pipe can have no time limit.
    replies: BufReader<UnixStream>,
}

impl Stack {
    pub fn start(
        role: Role,
        loader: &Path,
        selector: &Selector,
        platform: Option<&str>,
        timeout: Duration,
    ) -> Result<Self> {
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(timeout))?;
        let process = Command::new(std::env::current_exe()?)
            .args(std::env::args_os().skip(1))
            .env(worker::ROLE, serde_json::to_string(&role)?)
            .env(fixture::LOADER, loader)
            .env(SELECTOR, selector.to_string())
            .envs(platform.map(|name| (fixture::PLATFORM, name)))
            .stdin(Stdio::piped())
            .stdout(OwnedFd::from(theirs))
            .spawn()?;
        let (device, replies) = (Description::default(), BufReader::new(ours));
        let (loader, selector) = (loader.to_owned(), selector.clone());
        let mut stack = Self { role, device, loader, selector, process, timeout, replies };
        let Reply::Started(device) = stack.reply() else {
            bail!("cannot time {} on {}", stack.selector, stack.loader.display());
        };
        stack.device = device;
        Ok(stack)
    }

    fn ask(&mut self, request: Request) -> Reply {
        let line = serde_json::to_string(&request).expect("a request is plain data") + "\n";
        // If the worker has died, the missing reply says so.
        _ = self.process.stdin.as_mut().map(|input| input.write_all(line.as_bytes()));
        self.reply()
    }

    fn reply(&mut self) -> Reply {
        loop {
            let mut line = Vec::new();
            let cause = match self.replies.read_until(b'\n', &mut line) {
                Ok(0) => match self.process.wait() {
                    Ok(status) => format!("the process ended with {status}"),
                    Err(error) => error.to_string(),
                },
                Err(_) => {
                    _ = self.process.kill();
                    format!("hung: no answer in {} s", self.timeout.as_secs())
                }
                Ok(_) => match parse_reply(&String::from_utf8_lossy(&line)) {
                    Some(reply) => return reply,
                    None => continue,
                },
            };
            return Reply::Failed(cause);
        }
    }
}

fn parse_reply(line: &str) -> Option<Reply> {
    serde_json::from_str(line.split_once(worker::REPLY_MARK)?.1).ok()
}

impl Drop for Stack {
    fn drop(&mut self) {
        // The end of its input ends the worker, unless it hangs.
        self.process.stdin = None;
        while !matches!(self.reply(), Reply::Failed(_)) {}
        _ = self.process.wait();
    }
}

/// The median time of one row on each stack. A crash or a hang costs only that row.
pub fn measure(stacks: &mut [Stack], row: usize, sample_count: u32) -> Result<Vec<Outcome>> {
    let mut replies: Vec<_> =
        stacks.iter_mut().map(|stack| stack.ask(Request::Begin(row))).collect();
    let mut samples = vec![Vec::new(); stacks.len()];
    for round in 0..=sample_count {
        for ((stack, reply), samples) in stacks.iter_mut().zip(&mut replies).zip(&mut samples) {
            if matches!(reply, Reply::Ready | Reply::Value(_)) {
                *reply =
                    stack.ask(if round < sample_count { Request::Sample } else { Request::End });
            }
            if let Reply::Value(time) = *reply {
                samples.push(time);
            }
        }
    }
    for (stack, reply) in stacks.iter_mut().zip(&replies) {
        if matches!(reply, Reply::Failed(_)) {
            *stack = Stack::start(
                stack.role,
                &stack.loader,
                &stack.selector,
                Some(&stack.device.platform),
                stack.timeout,
            )?;
        }
    }
    let outcome = |(reply, mut samples): (Reply, Vec<f64>)| match reply {
        Reply::Checked if !samples.is_empty() => {
            samples.sort_by(f64::total_cmp);
            Outcome::Value(samples[samples.len() / 2])
        }
        Reply::Failed(cause) => Outcome::Failed(cause),
        _ => Outcome::Unsupported,
    };
    Ok(replies.into_iter().zip(samples).map(outcome).collect())
}
