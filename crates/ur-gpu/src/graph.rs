//! The driver's graphs. They are built by capturing the calls that would run each op at once.

use std::sync::Arc;

use parking_lot::Mutex;
use ur_core::Result;

use crate::code::Launch;
use crate::device::Device;
use crate::driver::{self, GraphExec, GraphNode, Stream, api, flag, out, vendor};
use crate::op::Op;
use crate::queue::Scratch;

pub struct Graph {
    device: &'static Device,
    pub handle: driver::Graph,
    /// Made on first use. The driver lets only one thread at a time use a graph.
    executable: Mutex<Option<GraphExec>>,
    /// They keep the kernels loaded.
    _ops: Vec<Op<'static>>,
}

/// An op, or none for a node that only joins others, and the earlier nodes that it follows.
pub type Node<'a> = (Option<Op<'a>>, &'a [usize]);

impl Graph {
    fn around(device: &'static Device, handle: driver::Graph, ops: Vec<Op<'static>>) -> Arc<Self> {
        Arc::new(Self { device, handle, executable: Mutex::new(None), _ops: ops })
    }

    pub fn empty(device: &'static Device) -> Result<Arc<Self>> {
        Ok(Self::around(
            device,
            device.with(|| out(|graph| api().graph_create(graph, 0)))?,
            Vec::new(),
        ))
    }

    /// Also returns the node with which each launch ends, if the driver can update graphs.
    pub fn of_launches(
        device: &'static Device,
        launches: &[Launch<'static>],
    ) -> Result<(Arc<Self>, Vec<GraphNode>)> {
        let (ops, mut nodes) =
            (Vec::from_iter(launches.iter().cloned().map(Op::Launch)), Vec::new());
        let graph = Self::capture(device, ops.iter(), |stream| {
            launches.iter().try_for_each(|launch| {
                launch.issue(stream)?;
                if vendor().updates_graphs {
                    nodes.push(capture_state(stream)?.1.pop().unwrap_or_default());
                }
                Ok(())
            })
        })?;
        Ok((graph, nodes))
    }

    /// Every op must be capturable.
    pub fn of_nodes(device: &'static Device, nodes: &[Node]) -> Result<Arc<Self>> {
        Self::capture(device, nodes.iter().filter_map(|(op, _)| op.as_ref()), |stream| {
            // The driver's nodes with which each of ours ends.
            let mut ends: Vec<Vec<GraphNode>> = Vec::with_capacity(nodes.len());
            for (op, after) in nodes {
                let mut earlier: Vec<_> =
                    after.iter().flat_map(|&index| &ends[index]).copied().collect();
                earlier.sort_unstable_by_key(|node| node.0);
                earlier.dedup();
                ends.push(match op {
                    None | Some(Op::Prefetch { .. }) => earlier,
                    Some(op) => add_node(device, stream, op, &earlier)?,
                });
            }
            Ok(())
        })
    }

    fn capture<'a>(
        device: &'static Device,
        ops: impl Iterator<Item = &'a Op<'a>>,
        issue: impl FnOnce(Stream) -> Result,
    ) -> Result<Arc<Self>> {
        let (ops, scratch) = (ops.map(Op::to_owned).collect(), Scratch::take(device)?);
        let graph = device.with(|| {
            api().capture_begin(scratch.stream, flag::CAPTURE_RELAXED)?;
            let issued = issue(scratch.stream);
            let handle = stop_capturing(scratch.stream);
            let graph = handle.map(|handle| Self::around(device, handle, ops));
            issued.and(graph)
        });
        let graph = graph.inspect_err(|_| scratch.destroy())?;
        graph.executable()?;
        Ok(graph)
    }

    /// Starts to record what the application puts on `stream`. The default one cannot be.
    pub fn begin_capture(device: &Device, stream: Stream) -> Result {
        if stream == Stream::default() {
            return Ok(());
        }
        device.with(|| api().capture_begin(stream, flag::CAPTURE_RELAXED))
    }

    pub fn end_capture(device: &'static Device, stream: Stream) -> Result<Option<Arc<Self>>> {
        if stream == Stream::default() {
            return Ok(None);
        }
        let graph = Self::around(device, device.with(|| stop_capturing(stream))?, Vec::new());
        // SAFETY: with no array, the driver only counts.
        let count =
            out(|count| unsafe { api().graph_nodes(graph.handle, std::ptr::null_mut(), count) })?;
        Ok((count > 0).then_some(graph))
    }

    fn with_executable<T>(&self, work: impl FnOnce(GraphExec) -> Result<T>) -> Result<T> {
        let mut executable = self.executable.lock();
        let instantiate = || out(|executable| api().graph_instantiate(executable, self.handle, 0));
        let handle = executable.map_or_else(|| self.device.with(instantiate), Ok)?;
        work(*executable.insert(handle))
    }

    pub fn executable(&self) -> Result<GraphExec> {
        self.with_executable(Ok)
    }

    /// Runs that are already in a stream stay as they are.
    pub fn replace(&self, node: GraphNode, launch: &Launch) -> Result {
        self.with_executable(|executable| launch.replace((executable, node)))
    }

    pub fn launch(&self, stream: Stream) -> Result {
        // SAFETY: the application keeps the memory of a graph's commands valid while it runs.
        self.with_executable(|executable| unsafe { api().graph_launch(executable, stream) })
    }
}

/// A call that is refused leaves the stream capturing, so it is made once more.
fn stop_capturing(stream: Stream) -> Result<driver::Graph> {
    let stop = || out(|graph| api().capture_end(stream, graph));
    stop().or_else(|cause| stop().map_err(|_| cause))
}

/// The graph that `stream` is capturing, and the nodes with which it ends so far.
fn capture_state(stream: Stream) -> Result<(driver::Graph, Vec<GraphNode>)> {
    let (mut graph, mut last, mut count) = (driver::Graph::default(), std::ptr::null(), 0);
    api().capture_info(stream, &mut 0, &mut 0, &mut graph, &mut last, &mut count)?;
    // SAFETY: the array stays valid until the next call on the stream.
    Ok((graph, (0..count).map(|index| unsafe { *last.add(index) }).collect()))
}

/// Adds an op to the graph that `stream` is capturing, and returns the nodes with which it ends.
fn add_node(
    device: &'static Device,
    stream: Stream,
    op: &Op,
    earlier: &[GraphNode],
) -> Result<Vec<GraphNode>> {
    let (list, count) =
        (if earlier.is_empty() { std::ptr::null() } else { earlier.as_ptr() }, earlier.len());
    if let Op::Graph(child) = op {
        let (graph, _turn) = (capture_state(stream)?.0, child.executable.lock());
        // SAFETY: the list has this length.
        return Ok(vec![out(|node| unsafe {
            api().graph_add_child(node, graph, list, count, child.handle)
        })?]);
    }
    // SAFETY: the list has this length.
    unsafe { api().capture_follow(stream, list, count, flag::SET_CAPTURE_DEPENDENCIES) }?;
    op.issue(device, stream)?;
    Ok(capture_state(stream)?.1)
}

impl Drop for Graph {
    fn drop(&mut self) {
        // SAFETY: this is its last use; an executable graph is a copy.
        self.device.release(|| unsafe { api().graph_destroy(self.handle) });
        if let Some(executable) = self.executable.get_mut().take() {
            // SAFETY: by then it no longer runs.
            self.device.retire(move || unsafe { api().graph_exec_destroy(executable) });
        }
    }
}
