//! `ur bench`. Each stack runs in a worker process of its own, and the workers take turns at
//! sampling each row, so that a change in the machine's speed affects all alike.

mod chart;
mod cuda;
mod fixture;
mod floor;
mod footprint;
mod kernels;
mod launches;
mod objects;
mod report;
mod row;
mod stack;
mod startup;
mod transfers;
mod worker;

use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use report::{Measured, Report};
use row::Row;
use stack::{Role, Stack};

use crate::run::Selector;

#[derive(clap::Args)]
pub struct Args {
    /// Run only the rows whose names contain one of these
    filters: Vec<String>,
    /// The device to time: the first that this selects [default: ONEAPI_DEVICE_SELECTOR]
    #[arg(short, long, value_name = "SELECTOR")]
    device: Option<String>,
    /// Another UR loader to time in the same run
    #[arg(long, value_name = "LOADER")]
    peer: Option<PathBuf>,
    /// The peer's device. Repeat it to compare with the best of several
    /// [default: the same as ours, and opencl:cpu for native_cpu]
    #[arg(long, value_name = "SELECTOR", requires = "peer")]
    peer_device: Vec<String>,
    /// Make the peer of the kernels suite the same kernels built by `nvcc -O3`
    #[arg(long, conflicts_with = "peer")]
    nvcc: bool,
    /// Which rows to run
    #[arg(long, value_enum, default_value = "runtime")]
    suite: Suite,
    /// Leave out rows that need an allocation of more than this
    #[arg(long, value_name = "MIB", default_value_t = 1024)]
    max_size: usize,
    /// Samples of each row, of which the median is shown
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u32).range(1..))]
    samples: u32,
    /// The least duration of a sample
    #[arg(long, value_name = "MILLISECONDS", default_value_t = 10)]
    duration: u64,
    /// How long a stack may take over one sample before it counts as hung
    #[arg(long, value_name = "SECONDS", default_value = "600")]
    timeout: NonZero<u64>,
    /// Write the results as JSON
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Draw the ratios to the peer as SVG
    #[arg(long, value_name = "FILE", requires = "peer")]
    chart: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Suite {
    /// Start-up, launches, allocations, copies, fills and objects
    Runtime,
    /// Allocations, copies and fills from 1 byte to 1 GiB, and up to a million live objects
    Sweep,
    /// The memory that listing devices takes, and the processor time of an idle process
    Footprint,
    /// Kernels from OpenCL C and SYCL, in a tuning set and a held-out set
    Kernels,
    /// From a new process to a kernel's first result, with an empty cache and a warm one
    FirstResult,
}

impl Args {
    fn rows(&self) -> Vec<Row> {
        let groups = match self.suite {
            Suite::Runtime => {
                vec![startup::rows(), launches::rows(), objects::rows(), transfers::rows()]
            }
            Suite::Sweep => vec![launches::sweep(), objects::sweep(), transfers::sweep()],
            Suite::Footprint => vec![footprint::rows()],
            Suite::Kernels => vec![kernels::rows()],
            Suite::FirstResult => vec![kernels::first_results()],
        };
        let is_named = |row: &Row| {
            self.filters.is_empty()
                || self
                    .filters
                    .iter()
                    .any(|part| row.name.to_lowercase().contains(&part.trim().to_lowercase()))
        };
        let fits = |row: &Row| row.size <= self.max_size.saturating_mul(row::MIB);
        groups.into_iter().flatten().filter(|row| is_named(row) && fits(row)).collect()
    }
}

pub fn run(args: Args) -> Result<ExitCode> {
    if let Some(outcome) = startup::run_if_asked().or_else(|| worker::run_if_asked(&args)) {
        return outcome.map(|()| ExitCode::SUCCESS);
    }
    let rows = args.rows();
    anyhow::ensure!(
        !rows.is_empty(),
        "no row of this suite has any of {:?} in its name",
        args.filters
    );
    let mut stacks = start_stacks(&args)?;
    // A bad path must not cost a whole run, nor an interrupted run the previous results.
    for path in args.json.iter().chain(&args.chart) {
        let file = std::fs::File::options().append(true).create(true).open(path);
        file.with_context(|| format!("cannot write {path:?}"))?;
    }
    let unit = match args.suite {
        Suite::Footprint => "the unit of each row",
        _ => "microseconds per operation",
    };
    let mut report = Report::new(&stacks, &rows, unit);
    let mut out = std::io::stdout();
    report.print_heading(&mut out)?;
    for (index, row) in rows.iter().enumerate() {
        let outcomes = stack::measure(&mut stacks, index, args.samples)?;
        report.add(Measured::new(row, outcomes, &stacks), &mut out)?;
    }
    report.print_summary(&mut out)?;
    out.flush()?;
    let save = |path: &PathBuf, text| {
        std::fs::write(path, text).with_context(|| format!("cannot write {path:?}"))
    };
    if let Some(path) = &args.json {
        save(path, serde_json::to_string_pretty(&report)?)?;
    }
    if let Some(path) = &args.chart {
        save(path, chart::draw(&report))?;
    }
    Ok(if report.has_failure() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// Ours first, then the floor, then the peers.
fn start_stacks(args: &Args) -> Result<Vec<Stack>> {
    let (loader, selector) =
        (crate::installation::loader()?, Selector::chosen(args.device.clone()));
    let timeout = Duration::from_secs(args.timeout.get());
    let start_ours = |role| Stack::start(role, &loader, &selector, None, timeout);
    let ours = start_ours(Role::Ours)?;
    let peer_devices = match (&args.peer_device[..], ours.device.backend.as_str()) {
        ([], "native_cpu") => vec![Selector::parse("opencl:cpu")],
        ([], backend) if args.device.is_none() || backend == "opencl" => {
            vec![Selector::parse(backend)]
        }
        ([], _) => vec![selector.clone()],
        (devices, _) => devices.iter().map(|device| Selector::parse(device)).collect(),
    };
    // Two stacks may list the OpenCL drivers in different orders.
    let platform = args.peer_device.is_empty().then(|| ours.device.platform.clone());
    let mut stacks = vec![ours, start_ours(Role::Floor)?];
    if args.nvcc {
        stacks.push(start_ours(Role::Peer)?);
    }
    if let Some(peer) = &args.peer {
        for device in &peer_devices {
            stacks.push(Stack::start(Role::Peer, peer, device, platform.as_deref(), timeout)?);
        }
    }
    Ok(stacks)
}
