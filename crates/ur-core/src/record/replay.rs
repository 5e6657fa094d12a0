//! Runs recorded work, as one graph of the backend's if it can make one, else node by node.

use crate::event::{Signal, has_ended, joined, with_waits};
use crate::launch::BackendArgs;
use crate::limits::try_collect;
use crate::prelude::*;
use crate::queue::OutEvent;
use crate::work::Work;

pub struct Node<B: Backend> {
    pub work: Work<'static, B>,
    /// Earlier nodes.
    pub after: SmallVec<[usize; 2]>,
    pub waits: Vec<Ref<Event<B>>>,
    /// Stands for its latest run.
    pub signal: Option<Ref<Event<B>>>,
}

impl<B: Backend> Node<B> {
    pub fn new(work: &Work<B>, after: SmallVec<[usize; 2]>, waits: Vec<Ref<Event<B>>>) -> Self {
        Self { work: work.owned(), after, waits, signal: None }
    }
}

/// The end of a run, and its lane.
type Run<B> = (Arc<<B as Backend>::Event>, Weak<crate::lane::Lane<B>>);

pub struct Replay<B: Backend> {
    nodes: Vec<Node<B>>,
    /// `None` until it is built for the nodes as they are.
    native: Option<Option<B::Graph>>,
    /// The latest run, which the next one follows.
    latest: Option<Run<B>>,
    device: usize,
}

impl<B: Backend> Replay<B> {
    pub fn new(device: usize, nodes: Vec<Node<B>>) -> Self {
        Self { nodes, native: None, latest: None, device }
    }

    pub fn nodes(&self) -> &[Node<B>] {
        &self.nodes
    }

    pub fn push(&mut self, node: Node<B>) -> Result {
        crate::limits::reserve(&mut self.nodes, 1)?;
        self.native = None;
        self.nodes.push(node);
        Ok(())
    }

    pub fn edit(&mut self) -> &mut [Node<B>] {
        self.native = None;
        &mut self.nodes
    }

    /// The backend's graph of the nodes, if there can be one.
    pub fn native(&mut self, context: &Context<B>) -> Result<Option<&B::Graph>> {
        if self.native.is_none() {
            self.native = Some(self.build(context)?);
        }
        Ok(self.native.as_ref().and_then(Option::as_ref))
    }

    pub fn native_handle(
        &mut self,
        context: &Context<B>,
        executable: bool,
    ) -> Result<ur_native_handle_t> {
        match self.native(context)? {
            Some(graph) => B::native_graph(graph, executable),
            None => Err(Error::unsupported("a native form of these commands")),
        }
    }

    fn build(&self, context: &Context<B>) -> Result<Option<B::Graph>> {
        let needs_core = |node: &Node<B>| {
            let moves = context.migration.is_some() && node.work.uses_buffers();
            moves || node.signal.is_some() || !node.waits.is_empty()
        };
        if self.nodes.iter().any(needs_core) {
            return Ok(None);
        }
        let mut args = try_collect(self.nodes.iter().map(|_| Ok(BackendArgs::new())))?;
        for (node, args) in self.nodes.iter().zip(&mut args) {
            node.work.kernel_args(self.device, args)?;
        }
        let nodes = self.nodes.iter().zip(&args).map(|(node, args)| {
            Ok(GraphNode { command: node.work.command(self.device, args)?, after: &node.after })
        });
        B::build_graph(&context.inner, self.device, &try_collect(nodes)?)
    }

    pub fn enqueue(
        &mut self,
        queue: &Object<Queue<B>>,
        command: ur_command_t,
        waits: Waits<B>,
        out: OutEvent,
    ) -> Result {
        ensure!(
            queue.lane.device == self.device || self.nodes.is_empty(),
            UR_RESULT_ERROR_INVALID_QUEUE,
            "the work was recorded for another device than the queue's"
        );
        if super::capture_for(queue, waits)?.is_some() {
            return self.record_again(queue, command, waits, out);
        }
        // An in-order queue orders its own runs.
        let is_implied =
            |lane: &Weak<_>| queue.lane.in_order && lane.as_ptr() == Arc::as_ptr(&queue.lane);
        let previous =
            self.latest.clone().filter(|(end, lane)| !is_implied(lane) && !has_ended::<B>(end));
        let previous = previous.map(|(end, _)| end);
        let want = queue.want(&out);
        let end = with_waits(waits.iter().copied(), |waits| {
            let waits = joined(waits, &previous);
            match self.native(&queue.context)? {
                Some(graph) => queue.lane.submit_for_event(&Command::Graph(graph), &waits, want),
                None => self.submit_nodes(queue, &waits, want),
            }
        })?;
        self.latest = Some((end.clone(), Arc::downgrade(&queue.lane)));
        queue.hand_over(command, Some(Signal::Kept(end)), want, out)
    }

    fn submit_nodes(
        &self,
        queue: &Object<Queue<B>>,
        waits: &[&B::Event],
        want: Want,
    ) -> Result<Arc<B::Event>> {
        let in_order = queue.lane.in_order;
        let mut events: Vec<Option<Arc<B::Event>>> = Vec::with_capacity(self.nodes.len());
        let mut is_leaf = vec![true; self.nodes.len()];
        for node in &self.nodes {
            let is_root = if in_order { events.is_empty() } else { node.after.is_empty() };
            let after = node
                .after
                .iter()
                .filter(|_| !in_order)
                .filter_map(|earlier| events[*earlier].as_ref());
            let first = joined(if is_root { waits } else { &[] }, after);
            let want = match &node.signal {
                Some(signal) if signal.timed => Want::TimedEvent,
                None if in_order => Want::NoEvent,
                _ => Want::Event,
            };
            let event = with_waits(node.waits.iter().map(Arc::as_ref), |more| {
                let all: SmallVec<[_; 4]> = first.iter().chain(more).copied().collect();
                queue.submit(&node.work, &all, want)
            });
            drop(first);
            let event = event?.map(Signal::keep);
            if let (Some(signal), Some(event)) = (&node.signal, &event) {
                signal.signal(event.clone(), queue);
            }
            node.after.iter().for_each(|earlier| is_leaf[*earlier] = false);
            events.push(event);
        }
        let leaves = events.iter().zip(is_leaf).filter(|(_, is_leaf)| *is_leaf && !in_order);
        let unused = if self.nodes.is_empty() { waits } else { &[] };
        let last = joined(unused, leaves.filter_map(|(event, _)| event.as_ref()));
        queue.lane.submit_for_event(&Command::Nothing, &last, want)
    }

    /// Adds the nodes, one after another, to the graph that `queue` is capturing.
    fn record_again(
        &self,
        queue: &Object<Queue<B>>,
        command: ur_command_t,
        waits: Waits<B>,
        out: OutEvent,
    ) -> Result {
        queue.enqueue(command, &Work::Barrier, waits, OutEvent::UNWANTED)?;
        for node in &self.nodes {
            let waits: Vec<_> = node.waits.iter().map(Arc::as_ref).collect();
            queue.enqueue(command, &node.work, &waits, OutEvent::UNWANTED)?;
            if !queue.lane.in_order {
                queue.enqueue(command, &Work::Barrier, &[], OutEvent::UNWANTED)?;
            }
        }
        queue.enqueue(command, &Work::Nothing, &[], out)
    }
}
