//! Rows that time kernels. Every stack gets the same SPIR-V, and every result is checked.

mod held_out;
mod nvcc;
mod trial;
mod tuning;

use std::time::Duration;

use anyhow::{Context, Result};
use trial::Trial;

use super::fixture::Fixture;
use super::row::{Row, Target::Faster};
use super::startup::{Step, in_new_process};

const TUNING: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/tuning.spv"));
const HELD_OUT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/held_out.spv"));
const SYCL: &[u8] = include_bytes!("../../../kernels/sycl.spv");

/// The cases whose first result is timed too: plain, maths, barriers and SYCL.
const FIRST_RESULTS: [&str; 4] = [
    "triad, float, small",
    "Black-Scholes, float, small",
    "tiled product, float, small",
    "SYCL softmax, float, small",
];

/// A kernel and the size of its problem.
#[derive(Clone, Copy)]
struct Case {
    name: &'static str,
    run: fn(&mut Trial, usize) -> Result<()>,
    size: usize,
    /// For a kernel that only streams through memory, the bytes that it reads and writes.
    traffic: Option<usize>,
}

impl Case {
    const fn new(
        name: &'static str,
        run: fn(&mut Trial, usize) -> Result<()>,
        size: usize,
    ) -> Self {
        Self { name, run, size, traffic: None }
    }

    const fn streams(self, traffic: usize) -> Self {
        Self { traffic: Some(traffic), ..self }
    }

    fn row(self, set: &str) -> Row {
        let job = move |fixture: &Fixture, timer: &mut _| {
            (self.run)(&mut Trial::new(fixture, Some(timer)), self.size)
        };
        let row =
            Row::new(format!("{set}: {}", self.name), job).on_cpu(Faster(0.95)).on_gpu(Faster(0.9));
        let Some(traffic) = self.traffic else { return row };
        row.floor(move |floor, timer| {
            floor.copy(super::transfers::Route::OnDevice, traffic / 2, timer)
        })
    }
}

pub fn rows() -> Vec<Row> {
    let tuning = tuning::CASES.iter().map(|case| case.row("tuning"));
    tuning.chain(held_out::CASES.iter().map(|case| case.row("held out"))).collect()
}

pub fn first_results() -> Vec<Row> {
    let both = |name: &'static str| {
        let row = |state, is_cached: bool| {
            Row::new(format!("{state}: {name}"), move |fixture, timer| {
                fixture.build(TUNING)?;
                let (kept, step) = (tempfile::tempdir()?, || Step::FirstResultOf(name.into()));
                timer.report(|| in_new_process(step(), is_cached.then(|| kept.path())))
            })
        };
        [row("cold", false), row("cached", true).on_cpu(Faster(10.0))]
    };
    FIRST_RESULTS.into_iter().flat_map(both).collect()
}

/// The time from a case's SPIR-V to the end of its first launch.
pub fn time_first_launch(fixture: &Fixture, name: &str) -> Result<Duration> {
    let case = tuning::CASES.iter().find(|case| case.name == name).context("no such kernel")?;
    let mut trial = Trial::new(fixture, None);
    (case.run)(&mut trial, case.size)?;
    Ok(trial.first_launch)
}
