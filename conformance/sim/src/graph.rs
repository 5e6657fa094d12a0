//! Graphs. A launch runs the nodes in any order that their edges allow.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use parking_lot::Mutex;

use crate::error::*;
use crate::handles::{Handle, Table};
use crate::stream::Task;

pub static GRAPHS: Table<Graph> = Table::new("graph");
pub static LAUNCHES: AtomicU64 = AtomicU64::new(0);
pub static EXECUTABLES: Table<Executable> = Table::new("executable graph");

#[derive(Clone)]
struct Node {
    task: Task,
    after: Vec<Handle>,
}

/// A node's handle is its index plus one.
#[derive(Default)]
pub struct Graph(Mutex<Vec<Node>>);

/// A copy of a graph, and the task that runs it as it is now.
pub struct Executable {
    graph: Graph,
    pub task: Mutex<Task>,
}

impl Executable {
    pub fn of(graph: &Graph) -> Self {
        let task = graph.task().into();
        Self { graph: Graph(graph.0.lock().clone().into()), task }
    }

    /// Runs that have been launched keep the node as it was.
    pub fn replace(&self, node: Handle, task: Task) -> Result {
        self.graph.0.lock().get_mut(node.wrapping_sub(1)).ok_or(INVALID_VALUE)?.task = task;
        *self.task.lock() = self.graph.task();
        Ok(())
    }
}

/// The graph that a stream is recording, and the nodes that its next one follows.
pub struct Capture {
    pub graph: Handle,
    pub last: Vec<Handle>,
}

impl Graph {
    pub fn len(&self) -> usize {
        self.0.lock().len()
    }

    pub fn add(&self, task: Task, after: &[Handle]) -> Result<Handle> {
        let mut nodes = self.0.lock();
        let is_new = |index: usize| !after[..index].contains(&after[index]);
        require(
            (0..after.len())
                .all(|index| is_new(index) && (1..=nodes.len()).contains(&after[index])),
            INVALID_VALUE,
        )?;
        nodes.push(Node { task, after: after.into() });
        Ok(nodes.len())
    }

    /// A copy of the graph as it is now. Its runs take turns.
    pub fn task(&self) -> Task {
        let nodes = self.0.lock().clone();
        let random = Mutex::new(fastrand::Rng::with_seed(nodes.len() as u64));
        Arc::new(move || {
            let mut random = random.lock();
            // A node's time is later than that of any that it follows.
            let mut times: Vec<(usize, &Node)> = Vec::new();
            for node in &nodes {
                let ready = node.after.iter().map(|&earlier| times[earlier - 1].0).max();
                times.push((ready.unwrap_or(0) + random.usize(1..16), node));
            }
            times.sort_by_key(|&(time, _)| time);
            times.iter().try_for_each(|(_, node)| (node.task)())
        })
    }
}
