//! The results, their ratios, and the table that shows them.

use std::io::{Result, Write};

use serde::Serialize;

use super::fixture::Description;
use super::row::{Row, Target};
use super::stack::{Outcome, Role, Stack};

#[derive(Serialize)]
pub struct Report {
    pub stacks: Vec<(Role, Description)>,
    pub cores: usize,
    unit: &'static str,
    pub rows: Vec<Measured>,
    #[serde(skip)]
    name_width: usize,
}

#[derive(Serialize)]
pub struct Measured {
    pub name: String,
    /// One for each stack.
    outcomes: Vec<Outcome>,
    /// The best peer's time over ours.
    pub speed_up: Option<f64>,
    /// Our time over the floor's.
    over_floor: Option<f64>,
    target: Target,
    target_met: Option<bool>,
}

impl Measured {
    pub fn new(row: &Row, outcomes: Vec<Outcome>, stacks: &[Stack]) -> Self {
        let best = |role| {
            let time = |(outcome, stack): (&Outcome, &Stack)| match outcome {
                Outcome::Value(time) if stack.role == role => Some(*time),
                _ => None,
            };
            outcomes.iter().zip(stacks).filter_map(time).reduce(f64::min)
        };
        let ratio = |above, below| Some(best(above)? / best(below)?);
        let (speed_up, over_floor) =
            (ratio(Role::Peer, Role::Ours), ratio(Role::Ours, Role::Floor));
        let target = row.target(&stacks[0].device.backend);
        let target_met = match target {
            Target::Faster(least) => speed_up.map(|ratio| ratio >= least),
            Target::NearFloor(most) => over_floor.map(|ratio| ratio <= most),
            Target::AtMost(most) => {
                best(Role::Ours).map(|ours| ours - best(Role::Floor).unwrap_or(0.0) <= most)
            }
        };
        Self { name: row.name.clone(), outcomes, speed_up, over_floor, target, target_met }
    }
}

fn geometric_mean(ratios: impl Iterator<Item = f64>) -> Option<f64> {
    let logarithms: Vec<f64> = ratios.map(f64::ln).collect();
    (!logarithms.is_empty())
        .then(|| (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp())
}

fn label(role: Role) -> &'static str {
    match role {
        Role::Ours => "ours",
        Role::Floor => "floor",
        Role::Peer => "peer",
    }
}

/// At least three significant digits.
pub fn figure(value: f64) -> String {
    format!("{value:.*}", (2.0 - value.log10().floor()).clamp(0.0, 4.0) as usize)
}

impl Report {
    pub fn new(stacks: &[Stack], rows: &[Row], unit: &'static str) -> Self {
        Self {
            unit,
            stacks: stacks.iter().map(|stack| (stack.role, stack.device.clone())).collect(),
            cores: std::thread::available_parallelism().map_or(1, usize::from),
            rows: Vec::new(),
            name_width: rows.iter().map(|row| row.name.len()).max().unwrap_or(0),
        }
    }

    pub fn print_heading(&self, out: &mut impl Write) -> Result<()> {
        for (role, device) in self.stacks.iter().filter(|(role, _)| *role != Role::Floor) {
            writeln!(
                out,
                "{}: {} on {} [{}]",
                label(*role),
                device.backend,
                device.name,
                device.platform
            )?;
        }
        writeln!(
            out,
            "In {}, on {} cores. The floor is the same work with no runtime.\n",
            self.unit, self.cores
        )?;
        write!(out, "{:1$}", "", self.name_width)?;
        self.stacks.iter().try_for_each(|(role, _)| write!(out, " {:>9}", label(*role)))?;
        writeln!(out, " {:>10} {:>10}  target", "peer/ours", "ours/floor")
    }

    pub fn add(&mut self, row: Measured, out: &mut impl Write) -> Result<()> {
        write!(out, "{:1$}", row.name, self.name_width)?;
        for outcome in &row.outcomes {
            let cell = match outcome {
                Outcome::Value(time) => figure(*time),
                Outcome::Unsupported => "-".into(),
                Outcome::Failed(_) => "FAILED".into(),
            };
            write!(out, " {cell:>9}")?;
        }
        for ratio in [row.speed_up, row.over_floor] {
            write!(out, " {:>10}", ratio.map_or("-".into(), figure))?;
        }
        let verdict = if row.target_met == Some(true) { "met" } else { "MISSED" };
        match row.target {
            _ if row.target_met.is_none() => writeln!(out)?,
            Target::Faster(least) => writeln!(out, "  {least}x peer, {verdict}")?,
            Target::NearFloor(most) => writeln!(out, "  {most}x floor, {verdict}")?,
            Target::AtMost(most) => writeln!(out, "  {most} over floor, {verdict}")?,
        }
        for (outcome, (role, _)) in row.outcomes.iter().zip(&self.stacks) {
            if let Outcome::Failed(cause) = outcome {
                writeln!(out, "  {} failed: {cause}", label(*role))?;
            }
        }
        self.rows.push(row);
        Ok(())
    }

    pub fn mean_speed_up(&self) -> Option<f64> {
        geometric_mean(self.rows.iter().filter_map(|row| row.speed_up))
    }

    pub fn print_summary(&self, out: &mut impl Write) -> Result<()> {
        let verdicts: Vec<bool> = self.rows.iter().filter_map(|row| row.target_met).collect();
        if let Some(mean) = self.mean_speed_up() {
            write!(out, "\nGeometric mean of peer/ours: {}", figure(mean))?;
        }
        let peers: Vec<usize> =
            (0..self.stacks.len()).filter(|&at| self.stacks[at].0 == Role::Peer).collect();
        for &peer in peers.iter().filter(|_| peers.len() > 1) {
            let ratio = |row: &Measured| match (&row.outcomes[peer], &row.outcomes[0]) {
                (Outcome::Value(theirs), Outcome::Value(ours)) => Some(theirs / ours),
                _ => None,
            };
            if let Some(mean) = geometric_mean(self.rows.iter().filter_map(ratio)) {
                write!(
                    out,
                    "\n  against {} alone: {}",
                    self.stacks[peer].1.platform,
                    figure(mean)
                )?;
            }
        }
        if !verdicts.is_empty() {
            let met = verdicts.iter().filter(|&&met| met).count();
            writeln!(out, "\nTargets met: {met} of {}", verdicts.len())?;
        }
        Ok(())
    }

    /// Whether our own stack failed a call or gave a wrong result. A missed target is no failure.
    pub fn has_failure(&self) -> bool {
        self.rows.iter().any(|row| matches!(row.outcomes[0], Outcome::Failed(_)))
    }
}
