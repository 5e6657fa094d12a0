//! The process that loads the stack under test and runs jobs on it, until one goes badly.

use std::fs::File;
use std::io::{self, BufRead, Write};
use std::os::fd::AsFd;

use serde::{Deserialize, Serialize};
use ur::abi::*;
use ur::environment::backend_name;

use crate::fixture::{Fixture, Sim, child, set_time_limit};
use crate::process::{Job, Reply, Task};
use crate::verdict::{Outcome, Stop, Verdict, conclude, fault};
use crate::{calls, cases};

/// A selected device.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Model {
    pub backend: String,
    pub platform: String,
    pub name: String,
}

pub fn serve() -> io::Result<()> {
    // SAFETY: it only sets a property of this process.
    unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL) };
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(|place| format!("{}:{}", place.file(), place.line()));
        let message = panic.payload_as_str().unwrap_or_default();
        let message = format!("{}: {message}", place.unwrap_or_default());
        let _ = reply(conclude(Err(Stop { verdict: Verdict::Failed, message })));
        // SAFETY: it may be called at any time. Unwinding would free what commands still use.
        unsafe { libc::_exit(1) }
    }));
    let mut shared = None;
    for line in io::stdin().lock().lines() {
        let job: Job = serde_json::from_str(&line?)?;
        set_time_limit(job.timeout);
        reply(match &job.task {
            Task::Survey => match survey(&job) {
                Ok(models) => (Verdict::Passed, serde_json::to_string(&models)?),
                Err(stop) => conclude(Err(stop)),
            },
            Task::Test(name) => conclude(test(name, &job, &mut shared)),
            Task::Part { function, .. } => conclude(child::run_part(*function, &job)),
        })?;
    }
    Ok(())
}

fn reply((verdict, message): (Verdict, String)) -> io::Result<()> {
    let line = serde_json::to_string(&Reply { verdict, message, calls: calls::take() })?;
    writeln!(File::from(io::stdin().as_fd().try_clone_to_owned()?), "{line}")
}

fn survey(job: &Job) -> Outcome<Vec<Model>> {
    let describe = |device: &ur::Device| {
        let platform = device.platform()?;
        let backend: ur_backend_t = platform.adapter()?.info(UR_ADAPTER_INFO_BACKEND).value()?;
        Ok(Model {
            backend: backend_name(backend),
            platform: platform.info(UR_PLATFORM_INFO_NAME).string()?,
            name: device.info(UR_DEVICE_INFO_NAME).string()?.trim().into(),
        })
    };
    job.open()?.devices()?.iter().map(describe).collect()
}

/// Tests share a context and its programs, which are slow to make, but each has a new queue.
fn test(name: &str, job: &Job, shared: &mut Option<Fixture>) -> Outcome {
    let fixture = match shared {
        Some(fixture) => fixture,
        None => shared.insert(job.fixture()?),
    };
    fixture.renew_queue()?;
    let violations = || Sim::of(fixture).map_or(0, |sim| sim.counter(c"violations"));
    let before = violations();
    let test = cases::all().into_iter().find(|test| test.name == name).expect("a known test");
    (test.body)(fixture)?;
    fixture.queue.finish()?;
    // The sweep makes up native handles, which only the driver can judge.
    if violations() > before && !name.ends_with("WithNativeHandle") {
        fault("the simulated driver was misused");
    }
    Ok(())
}
