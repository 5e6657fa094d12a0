//! Recorded commands, prepared once and replayed as one job.
//!
//! The thread that runs the job goes through the nodes in order. It runs those that were brief
//! last time by itself, back to back, and gives the others to the scheduler.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use smallvec::SmallVec;
use ur_core::Result;
use ur_core::backend::{Command, GraphNode};

use crate::NativeCpu;
use crate::job::{self, Job, POOL, Task};
use crate::kernel::Recorded;
use crate::launch::workspace;
use crate::sched::{self, Chunks, Job as _, Order, Plan, Submission};
use crate::sync::{Mutex, lock, now};

/// The nodes as they are to run next, and how often the graph has been submitted.
pub struct Graph(Mutex<(Arc<Nodes>, u64)>);

pub struct Nodes {
    nodes: Box<[Arc<Node>]>,
    /// Each node follows the one before it.
    is_chain: bool,
}

pub struct Node {
    job: Option<Job>,
    after: SmallVec<[usize; 2]>,
    /// Where better code for a launch may come from.
    kernel: Option<Recorded>,
    /// How many units the job has, if it may run among other nodes on a kernel's stack.
    inline_units: Option<u64>,
    /// The latest run's time, summed over its threads. 0 before the first.
    nanoseconds: AtomicU64,
}

impl Graph {
    pub fn new(nodes: &[GraphNode<NativeCpu>], threads: usize) -> Result<Self> {
        let is_chain = (1..nodes.len()).all(|index| nodes[index].after.contains(&(index - 1)));
        let nodes = nodes.iter().map(|node| {
            let mut job = Job::new(&node.command, threads)?;
            let mut kernel = None;
            if let (Command::Launch(command), Some(Job::Launch(launch))) = (&node.command, &mut job)
            {
                launch.stop_metering();
                kernel = Recorded::new(command);
            }
            Ok(Node::new(job, node.after.into(), kernel))
        });
        let nodes = Nodes { nodes: nodes.collect::<Result<_>>()?, is_chain };
        Ok(Self(Mutex::new((Arc::new(nodes), 0))))
    }

    /// The nodes for one more run. Each time that the count of runs has doubled, kernels get the
    /// chance of specialised code that eager launches would have given them.
    pub fn next_run(&self) -> Arc<Nodes> {
        let (current, runs) = &mut *lock(&self.0);
        if runs.is_power_of_two() {
            let refresh =
                |node: &Arc<Node>| node.refreshed(runs.div_ceil(2)).unwrap_or(node.clone());
            let nodes = current.nodes.iter().map(refresh).collect();
            *current = Arc::new(Nodes { nodes, is_chain: current.is_chain });
        }
        *runs += 1;
        current.clone()
    }
}

impl Nodes {
    /// Stops at a failure.
    pub fn run(&self) -> Result {
        let mut next = self.run_brief(0, &[])?;
        if next == self.nodes.len() {
            return Ok(());
        }
        let queue = sched::Queue::new(&POOL);
        let mut tasks: Vec<Option<Arc<Task>>> = Vec::new();
        let mut result = Ok(());
        while result.is_ok()
            && let Some(node) = self.nodes.get(next)
        {
            node.nanoseconds.store(0, Relaxed);
            let job = node.job.is_some().then(|| Job::Node(node.clone()));
            let submission = Submission { job, order: Order::Free, timed: false };
            if self.is_chain {
                queue.submit_and_wait(submission, [])?;
            } else {
                tasks.resize(next, None);
                let waits = node.after.iter().filter_map(|&earlier| tasks[earlier].as_deref());
                let task = queue.submit(submission, waits);
                tasks.push(Some(task));
            }
            result = self.run_brief(next + 1, &tasks).map(|end| next = end);
        }
        queue.finish().and(result)
    }

    /// Runs nodes from `first` on while they are brief and ready, and returns where it stopped.
    /// `tasks` has the earlier nodes that went to the scheduler.
    fn run_brief(&self, first: usize, tasks: &[Option<Arc<Task>>]) -> Result<usize> {
        let has_succeeded = |earlier: &usize| match tasks.get(*earlier) {
            Some(Some(task)) => task.has_ended() && task.failure().is_none(),
            _ => true,
        };
        let runnable = |index: usize| {
            let node = self.nodes.get(index)?;
            let units = node.inline_units.filter(|_| node.is_brief())?;
            (tasks.is_empty() || node.after.iter().all(has_succeeded)).then_some((node, units))
        };
        let (mut next, mut prints) = (first, false);
        if runnable(next).is_none() {
            return Ok(next);
        }
        let _unpaused = job::touch_memory();
        let result = workspace::run(0, 0, &mut |arena, exit| {
            while let Some((node, units)) = runnable(next) {
                // The time matters only if other threads could help.
                let start = (units > 1 || !self.is_chain).then(now);
                // SAFETY: as in `Job::run`; a launch that may run here fits any workspace.
                unsafe {
                    match &node.job {
                        Some(Job::Launch(launch)) => {
                            prints |= launch.prints();
                            launch.run_in(arena, exit, std::iter::once(0..units));
                        }
                        Some(Job::Transfer(transfer)) => {
                            transfer.run(&mut std::iter::once(0..units))
                        }
                        _ => {}
                    }
                }
                if let Some(start) = start {
                    node.nanoseconds.store(now() - start + 1, Relaxed);
                }
                next += 1;
            }
        });
        if prints {
            workspace::flush_output();
        }
        result.map(|()| next)
    }
}

impl Node {
    fn new(job: Option<Job>, after: SmallVec<[usize; 2]>, kernel: Option<Recorded>) -> Arc<Self> {
        let inline_units = match &job {
            None => Some(0),
            Some(Job::Launch(launch)) if launch.is_modest() => Some(launch.group_count()),
            Some(Job::Transfer(transfer)) if transfer.blocks() == 1 => Some(1),
            Some(_) => None,
        };
        Arc::new(Self { job, after, kernel, inline_units, nanoseconds: AtomicU64::new(0) })
    }

    fn is_brief(&self) -> bool {
        self.job.is_none()
            || (1..sched::BRIEF_NANOSECONDS).contains(&self.nanoseconds.load(Relaxed))
    }

    /// This node with other code, if `runs` more runs have earned it any.
    fn refreshed(&self, runs: u64) -> Option<Arc<Self>> {
        let (Some(kernel), Some(Job::Launch(launch))) = (&self.kernel, &self.job) else {
            return None;
        };
        let spent = Duration::from_nanos(self.nanoseconds.load(Relaxed).saturating_mul(runs));
        kernel.record(launch, spent);
        let launch = kernel.improve(launch)?;
        Some(Self::new(Some(Job::Launch(launch)), self.after.clone(), Some(kernel.clone())))
    }

    pub fn plan(&self) -> Plan {
        self.job.as_ref().map_or(Plan::Instant, Job::plan)
    }

    pub fn grain(&self) -> u64 {
        self.job.as_ref().map_or(1, Job::grain)
    }

    pub fn run(&self, chunks: Chunks) -> Result {
        let start = now();
        let result = self.job.as_ref().map_or(Ok(()), |job| job.run(chunks));
        self.nanoseconds.fetch_add(now() - start + 1, Relaxed);
        result
    }
}
