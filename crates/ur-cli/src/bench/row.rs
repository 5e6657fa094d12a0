//! A line of the benchmark.

use anyhow::Result;
use serde::Serialize;

use super::fixture::Fixture;
use super::floor::Floor;
use super::worker::Timer;

pub const MIB: usize = 1 << 20;

/// Sets up, calls the timer once, then checks the results.
type Job<On> = Box<dyn Fn(&On, &mut Timer) -> Result<()>>;

pub struct Row {
    pub name: String,
    /// The largest allocation that it needs.
    pub size: usize,
    pub job: Job<Fixture>,
    /// The same work without any runtime.
    pub floor: Option<Job<Floor>>,
    targets: Vec<(&'static str, Target)>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    /// At least this many times faster than the best peer.
    Faster(f64),
    /// At most this many times the floor's time.
    NearFloor(f64),
    /// At most this much above the floor, or above zero if there is none.
    AtMost(f64),
}

impl Row {
    pub fn new(
        name: impl Into<String>,
        job: impl Fn(&Fixture, &mut Timer) -> Result<()> + 'static,
    ) -> Self {
        Self { name: name.into(), size: 0, job: Box::new(job), floor: None, targets: Vec::new() }
    }

    pub fn size(self, size: usize) -> Self {
        Self { size, ..self }
    }

    pub fn floor(self, job: impl Fn(&Floor, &mut Timer) -> Result<()> + 'static) -> Self {
        Self { floor: Some(Box::new(job)), ..self }
    }

    /// Sets the target for cuda and hip.
    pub fn on_gpu(mut self, target: Target) -> Self {
        self.targets.extend([("cuda", target), ("hip", target)]);
        self
    }

    /// Sets the target for native-cpu.
    pub fn on_cpu(mut self, target: Target) -> Self {
        self.targets.push(("native_cpu", target));
        self
    }

    /// Unless the row asks for more, it must be no slower than the peer.
    pub fn target(&self, backend: &str) -> Target {
        let set = self.targets.iter().find(|(name, _)| *name == backend);
        set.map_or(Target::Faster(1.0), |&(_, target)| target)
    }
}

/// A power of two, in the largest unit that divides it.
pub fn size_name(size: usize) -> String {
    let unit = size.ilog2() / 10;
    format!("{} {}", size >> (unit * 10), ["B", "KiB", "MiB", "GiB"][unit as usize])
}

/// Every power of four from 1 byte to 1 GiB.
pub fn sweep_sizes() -> impl Iterator<Item = usize> {
    (0..=15).map(|power| 1 << (2 * power))
}
