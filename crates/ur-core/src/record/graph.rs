//! Graphs: work that queues record instead of running it.
//!
//! A queue that waits for a captured event joins the capture, until the first queue ends it.

use super::replay::{Node, Replay};
use crate::event::{Origin, State as EventState};
use crate::ffi::Finalisers;
use crate::object::kind;
use crate::prelude::*;
use crate::queue::OutEvent;
use crate::work::Work;
use std::fmt::Write;
use std::sync::atomic::{AtomicBool, AtomicU64};

pub struct Graph<B: Backend> {
    state: Mutex<State<B>>,
    pub id: u64,
    pub finalisers: Finalisers,
    pub context: Ref<Context<B>>,
}
kind!(Graph, ur_exp_graph_handle_t_, UR_RESULT_ERROR_INVALID_GRAPH);

struct State<B: Backend> {
    replay: Replay<B>,
    commands: Vec<ur_command_t>,
    device: usize,
    /// The capturing queues, beginning with the one that started.
    members: Vec<Member<B>>,
    /// The application gets its first reference when the capture ends.
    is_unclaimed: bool,
    /// Allocations whose captured free takes effect when the graph goes.
    frees: Vec<Address>,
}

/// A queue's place in the graph.
struct Member<B: Backend> {
    queue: Ref<Queue<B>>,
    /// The node that all of its later work follows.
    barrier: Option<usize>,
    since_barrier: Vec<usize>,
}

pub struct ExecutableGraph<B: Backend> {
    pub replay: Mutex<Replay<B>>,
    pub source: Ref<Graph<B>>,
}
kind!(ExecutableGraph, ur_exp_executable_graph_handle_t_, UR_RESULT_ERROR_INVALID_GRAPH);

/// The graph that a queue records into.
pub struct Capturing<B: Backend> {
    is_on: AtomicBool,
    graph: Mutex<Option<Ref<Graph<B>>>>,
}

impl<B: Backend> Default for Capturing<B> {
    fn default() -> Self {
        Self { is_on: AtomicBool::new(false), graph: Mutex::new(None) }
    }
}

impl<B: Backend> Capturing<B> {
    #[inline]
    pub fn is_on(&self) -> bool {
        self.is_on.load(Relaxed)
    }

    pub fn graph(&self) -> Option<Ref<Graph<B>>> {
        self.graph.lock().clone()
    }

    fn set(&self, graph: Option<Ref<Graph<B>>>) {
        self.is_on.store(graph.is_some(), Relaxed);
        *self.graph.lock() = graph;
    }
}

/// The graph that a command on `queue` with these waits belongs to, if any.
#[inline]
pub fn capture_for<B: Backend>(queue: &Queue<B>, waits: Waits<B>) -> Result<Option<Ref<Graph<B>>>> {
    if queue.capturing.is_on() {
        return Ok(queue.capturing.graph());
    }
    for event in waits {
        if let EventState::Captured { graph, .. } = &event.state {
            let graph = graph.upgrade().filter(|graph| !graph.state.lock().members.is_empty());
            // The error that any other use of such an event gets.
            return graph.map_or_else(|| event.current().map(|_| None), |graph| Ok(Some(graph)));
        }
    }
    Ok(None)
}

/// Ends the capture that a released queue takes part in.
pub fn abandon_capture<B: Backend>(queue: &Queue<B>) {
    if queue.capturing.is_on()
        && let Some(graph) = queue.capturing.graph()
    {
        let mut state = graph.state.lock();
        let is_first =
            state.members.first().is_some_and(|first| std::ptr::eq(&**first.queue, queue));
        let _ = state.leave(|member| is_first || std::ptr::eq(&**member.queue, queue));
    }
}

impl<B: Backend> State<B> {
    fn add(&mut self, member: usize, command: ur_command_t, mut node: Node<B>) -> Result<usize> {
        let index = self.commands.len();
        let Member { queue, barrier, since_barrier } = &mut self.members[member];
        // Captured native work stands in line with everything, as it does on its native queue.
        let blocks = queue.lane.in_order || matches!(node.work, Work::Barrier | Work::Graph(_));
        node.after.extend(*barrier);
        let joins = blocks || matches!(node.work, Work::Marker);
        if joins {
            node.after.extend(since_barrier.iter().copied());
            if let Work::Marker | Work::Barrier = node.work {
                node.work = Work::Nothing;
            }
        }
        node.after.sort_unstable();
        node.after.dedup();
        self.replay.push(node)?;
        if joins {
            since_barrier.clear();
        }
        if blocks {
            *barrier = Some(index)
        } else {
            since_barrier.push(index)
        }
        self.commands.push(command);
        Ok(index)
    }

    /// Adds what the application has put on the member's native queue.
    fn collect_native(&mut self, member: usize) -> Result {
        if let Some(native) = self.members[member].queue.lane.take_native()? {
            let node = Node::new(&Work::Graph(Arc::new(native)), SmallVec::new(), Vec::new());
            self.add(member, UR_COMMAND_ENQUEUE_NATIVE_EXP, node)?;
        }
        Ok(())
    }

    fn leave(&mut self, is_leaving: impl Fn(&Member<B>) -> bool) -> Result {
        let mut outcome = Ok(());
        while let Some(member) = self.members.iter().rposition(&is_leaving) {
            outcome = self.collect_native(member).and(outcome);
            self.members.remove(member).queue.capturing.set(None);
        }
        outcome
    }
}

impl<B: Backend> Graph<B> {
    pub fn new(context: &Object<Context<B>>) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(1);
        let (commands, members, frees) = Default::default();
        let replay = Replay::new(0, Vec::new());
        let state =
            State { replay, commands, device: 0, members, is_unclaimed: false, frees }.into();
        let id = NEXT_ID.fetch_add(1, Relaxed);
        Self { state, id, finalisers: Finalisers::default(), context: context.share() }
    }

    pub fn is_empty(&self) -> bool {
        self.state.lock().commands.is_empty()
    }

    pub fn free_later(&self, address: Address) {
        self.state.lock().frees.push(address);
    }

    pub fn native(&self) -> Result<ur_native_handle_t> {
        self.state.lock().replay.native_handle(&self.context, false)
    }

    /// The nodes and edges, in Graphviz's language.
    pub fn to_dot(&self) -> String {
        let state = self.state.lock();
        let mut dot = format!("digraph graph_{} {{\n", self.id);
        for (index, (node, command)) in state.replay.nodes().iter().zip(&state.commands).enumerate()
        {
            let label = match &node.work {
                Work::Launch(launch) => launch.kernel.name.clone(),
                _ => command.to_string(),
            };
            let _ = writeln!(dot, "  n{index} [label={label:?}];");
            node.after.iter().for_each(|earlier| _ = writeln!(dot, "  n{earlier} -> n{index};"));
        }
        dot + "}\n"
    }
}

impl<B: Backend> Object<Graph<B>> {
    pub fn begin_capture(&self, queue: &Object<Queue<B>>, is_unclaimed: bool) -> Result {
        queue.context.owns(&self.context, "graph")?;
        let mut state = self.state.lock();
        ensure!(
            !queue.capturing.is_on(),
            UR_RESULT_ERROR_INVALID_OPERATION,
            "the queue is capturing already"
        );
        ensure!(
            state.commands.is_empty() && state.members.is_empty(),
            UR_RESULT_ERROR_INVALID_ARGUMENT,
            "the graph is not empty, or is being captured"
        );
        (state.device, state.is_unclaimed) = (queue.lane.device, is_unclaimed);
        state.replay = Replay::new(queue.lane.device, Vec::new());
        self.join(&mut state, queue).map(drop)
    }

    fn join(&self, state: &mut State<B>, queue: &Object<Queue<B>>) -> Result<usize> {
        if let Some(member) = state.members.iter().position(|member| member.queue.is(queue)) {
            return Ok(member);
        }
        ensure!(
            queue.context.is(&self.context) && queue.lane.device == state.device,
            UR_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED,
            "the queues of a capture must share a context and a device"
        );
        queue.lane.capture_native()?;
        queue.capturing.set(Some(self.share()));
        state.members.push(Member {
            queue: queue.share(),
            barrier: None,
            since_barrier: Vec::new(),
        });
        Ok(state.members.len() - 1)
    }

    /// Returns the handle, with a reference if the application has had none.
    pub fn end_capture(&self, queue: &Object<Queue<B>>) -> Result<ur_exp_graph_handle_t> {
        let mut state = self.state.lock();
        ensure!(
            state.members.first().is_some_and(|first| first.queue.is(queue)),
            UR_RESULT_ERROR_INVALID_OPERATION,
            "only the queue that began a capture can end it"
        );
        state.leave(|_| true)?;
        Ok(if std::mem::take(&mut state.is_unclaimed) { self.retain() } else { self.handle() })
    }

    #[cold]
    pub fn capture(
        &self,
        queue: &Object<Queue<B>>,
        command: ur_command_t,
        work: &Work<B>,
        waits: Waits<B>,
        out: OutEvent,
    ) -> Result {
        let (mut after, mut outside) = (SmallVec::new(), Vec::new());
        for event in waits {
            match &event.state {
                EventState::Captured { graph, node } if std::ptr::eq(graph.as_ptr(), self) => {
                    after.push(*node)
                }
                EventState::Captured { .. } => {
                    bail!(
                        UR_RESULT_ERROR_GRAPH_CAPTURE_MERGE_ATTEMPT,
                        "an event is of another capture"
                    )
                }
                _ if event.status()? == UR_EVENT_STATUS_COMPLETE => {}
                _ => outside.push(event.share()),
            }
        }
        let add = |work: &Work<B>, after, outside| {
            let mut state = self.state.lock();
            let member = self.join(&mut state, queue)?;
            state.collect_native(member)?;
            let node = state.add(member, command, Node::new(work, after, outside))?;
            queue.lane.capture_native().map(|()| node)
        };
        let node = if let Work::Native(function, _) = work {
            add(&Work::Barrier, after, outside)?;
            function(queue.expose()?);
            add(&Work::Barrier, SmallVec::new(), Vec::new())?
        } else {
            add(work, after, outside)?
        };
        let state = EventState::Captured { graph: Arc::downgrade(&self.share()), node };
        out.create(Event { state, command, timed: false, origin: Origin::Queue(queue.share()) })
    }

    pub fn instantiate(&self) -> Result<ExecutableGraph<B>> {
        let state = self.state.lock();
        ensure!(
            state.members.is_empty(),
            UR_RESULT_ERROR_INVALID_OPERATION,
            "the graph is still being captured"
        );
        ensure!(!state.commands.is_empty(), UR_RESULT_ERROR_INVALID_ARGUMENT, "the graph is empty");
        let copy =
            |node: &Node<B>| Ok(Node::new(&node.work, node.after.clone(), node.waits.clone()));
        let nodes = crate::limits::try_collect(state.replay.nodes().iter().map(copy))?;
        let mut replay = Replay::new(state.device, nodes);
        replay.native(&self.context)?;
        Ok(ExecutableGraph { replay: replay.into(), source: self.share() })
    }
}

impl<B: Backend> Drop for Graph<B> {
    fn drop(&mut self) {
        for address in std::mem::take(&mut self.state.get_mut().frees) {
            let _ = self.context.free(address);
        }
    }
}
