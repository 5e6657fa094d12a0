//! Graphs and their capture from queues.

use super::prelude::*;
use crate::record::{ExecutableGraph, Graph};
use std::ffi::{CStr, OsStr};
use std::os::unix::ffi::OsStrExt;

type OutGraph = Out<ur_exp_graph_handle_t>;

pub fn graph_create_exp<B: Backend>(context: &Object<Context<B>>, out: OutGraph) -> Result {
    out.create(Graph::new(context))
}

pub fn graph_destroy_exp<B: Backend>(graph: Released<Graph<B>>) -> Result {
    graph.finish()
}

pub fn queue_begin_graph_capture_exp<B: Backend>(queue: &Object<Queue<B>>) -> Result {
    Object::new(Graph::new(&queue.context)).begin_capture(queue, true)
}

pub fn queue_begin_capture_into_graph_exp<B: Backend>(
    queue: &Object<Queue<B>>,
    graph: &Object<Graph<B>>,
) -> Result {
    graph.begin_capture(queue, false)
}

fn captured<B: Backend>(queue: &Queue<B>, code: ur_result_t) -> Result<Ref<Graph<B>>> {
    queue.capturing.graph().ok_or_else(|| error!(code, "the queue is not capturing"))
}

pub fn queue_end_graph_capture_exp<B: Backend>(queue: &Object<Queue<B>>, out: OutGraph) -> Result {
    out.set(captured(queue, UR_RESULT_ERROR_COMMAND_LIST_NOT_CAPTURING)?.end_capture(queue)?)
}

pub fn queue_get_graph_exp<B: Backend>(queue: &Object<Queue<B>>, out: OutGraph) -> Result {
    out.set(captured(queue, UR_RESULT_ERROR_INVALID_OPERATION)?.handle())
}

pub fn queue_is_graph_capture_enabled_exp<B: Backend>(
    queue: &Object<Queue<B>>,
    out: Out<u8>,
) -> Result {
    out.set(queue.capturing.is_on().into())
}

pub fn graph_instantiate_graph_exp<B: Backend>(
    graph: &Object<Graph<B>>,
    out: Out<ur_exp_executable_graph_handle_t>,
) -> Result {
    out.create(graph.instantiate()?)
}

pub fn graph_executable_graph_destroy_exp<B: Backend>(
    graph: Released<ExecutableGraph<B>>,
) -> Result {
    graph.finish()
}

pub fn enqueue_graph_exp<B: Backend>(
    queue: &Object<Queue<B>>,
    graph: &Object<ExecutableGraph<B>>,
    waits: Waits<B>,
    out: OutEvent,
) -> Result {
    queue.context.owns(&graph.source.context, "graph")?;
    graph.replay.lock().enqueue(queue, UR_COMMAND_ENQUEUE_GRAPH_EXP, waits, out)
}

pub fn graph_is_empty_exp<B: Backend>(graph: &Object<Graph<B>>, out: Out<u8>) -> Result {
    out.set(graph.is_empty().into())
}

pub fn graph_get_id_exp<B: Backend>(graph: &Object<Graph<B>>, out: Out<u64>) -> Result {
    out.set(graph.id)
}

pub fn graph_set_destruction_callback_exp<B: Backend>(
    graph: &Object<Graph<B>>,
    callback: PlainCallback,
    data: Address,
) -> Result {
    graph.finalisers.add(callback, data);
    Ok(())
}

pub fn graph_dump_contents_exp<B: Backend>(graph: &Object<Graph<B>>, path: &CStr) -> Result {
    std::fs::write(OsStr::from_bytes(path.to_bytes()), graph.to_dot())
        .map_err(|cause| error!(UR_RESULT_ERROR_UNKNOWN, "cannot write {path:?}: {cause}"))
}

pub fn graph_get_native_handle_exp<B: Backend>(graph: &Object<Graph<B>>, out: OutNative) -> Result {
    out.set(disguise::export::<B>(|| graph.native())?)
}

pub fn graph_executable_graph_get_native_handle_exp<B: Backend>(
    graph: &Object<ExecutableGraph<B>>,
    out: OutNative,
) -> Result {
    out.set(disguise::export::<B>(|| {
        graph.replay.lock().native_handle(&graph.source.context, true)
    })?)
}
