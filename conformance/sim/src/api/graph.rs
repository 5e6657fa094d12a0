//! Graphs and their capture from streams.

use std::sync::Arc;

use super::module::Geometry;
use super::{Out, put, put_optional};
use crate::error::*;
use crate::graph::{Capture, EXECUTABLES, Executable, GRAPHS};
use crate::handles::Handle;
use crate::module::FUNCTIONS;
use crate::{stream, transfer};

const SET_DEPENDENCIES: u32 = 1;

#[repr(C)]
struct KernelNode {
    function: Handle,
    geometry: Geometry,
    arguments: *const *const u8,
}

/// # Safety
/// There are `count` nodes.
unsafe fn list<'a>(nodes: *const Handle, count: usize) -> &'a [Handle] {
    // SAFETY: the caller's promise.
    if count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(nodes, count) } }
}

export! {
    fn cuStreamBeginCapture_v2 | hipStreamBeginCapture(handle: Handle, _mode: u32) {
        require(handle != 0, CAPTURE_UNSUPPORTED)?;
        let stream = stream::for_work(handle)?;
        stream.require_not_capturing()?;
        *stream.capture.lock() = Some(Capture { graph: GRAPHS.insert(Arc::default()), last: Vec::new() });
        Ok(())
    }

    fn cuStreamEndCapture | hipStreamEndCapture(stream: Handle, graph: Out<Handle>) {
        put(graph, stream::get(stream)?.capture.lock().take().ok_or(ILLEGAL_STATE)?.graph)
    }

    fn cuStreamGetCaptureInfo_v2 | hipStreamGetCaptureInfo_v2(
        stream: Handle,
        status: Out<u32>,
        _id: usize,
        graph: Out<Handle>,
        last: Out<*const Handle>,
        count: Out<usize>,
    ) {
        let stream = stream::get(stream)?;
        let capture = stream.capture.lock();
        if let Some(capture) = &*capture {
            put_optional(graph, capture.graph);
            put_optional(last, capture.last.as_ptr());
            put_optional(count, capture.last.len());
        }
        put(status, capture.is_some().into())
    }

    fn cuStreamUpdateCaptureDependencies | hipStreamUpdateCaptureDependencies(
        stream: Handle,
        nodes: *const Handle,
        count: usize,
        flags: u32,
    ) {
        require(flags == SET_DEPENDENCIES, NOT_SUPPORTED)?;
        // SAFETY: the caller states the list's length.
        stream::get(stream)?.capture.lock().as_mut().ok_or(ILLEGAL_STATE)?.last = unsafe { list(nodes, count) }.into();
        Ok(())
    }

    fn cuGraphCreate | hipGraphCreate(graph: Out<Handle>, _flags: u32) {
        put(graph, GRAPHS.insert(Arc::default()))
    }

    fn cuGraphDestroy | hipGraphDestroy(graph: Handle) {
        GRAPHS.remove(graph).map(drop)
    }

    fn cuGraphGetNodes | hipGraphGetNodes(graph: Handle, nodes: usize, count: Out<usize>) {
        require(nodes == 0, NOT_SUPPORTED)?;
        put(count, GRAPHS.get(graph)?.len())
    }

    fn cuGraphAddChildGraphNode | hipGraphAddChildGraphNode(
        node: Out<Handle>,
        graph: Handle,
        after: *const Handle,
        count: usize,
        child: Handle,
    ) {
        // SAFETY: the caller states the list's length.
        put(node, GRAPHS.get(graph)?.add(GRAPHS.get(child)?.task(), unsafe { list(after, count) })?)
    }

    fn cuGraphAddMemsetNode | hipGraphAddMemsetNode(node: Out<Handle>, graph: Handle, after: *const Handle, count: usize, fill: Option<&[usize; 6]>) {
        // The two lay out their parameters differently.
        let (to, size, value, width, rows) = match *fill.ok_or(INVALID_VALUE)? {
            [to, size, rows, _, value, width] if super::is_hip() => (to, size as u32, value as u32, width, rows),
            [to, _, both, width, rows, _] => (to, (both >> 32) as u32, both as u32, width, rows),
        };
        require((size, rows) == (4, 1), NOT_SUPPORTED)?;
        let recorder = stream::Stream::new(crate::device::current()?, 0)?;
        // SAFETY: the caller states the list's length.
        *recorder.capture.lock() = Some(Capture { graph, last: unsafe { list(after, count) }.into() });
        transfer::fill(&recorder, transfer::Place::rows(to, 0), value, width, 1)?;
        put(node, GRAPHS.get(graph)?.len())
    }

    fn cuGraphInstantiateWithFlags | hipGraphInstantiateWithFlags(executable: Out<Handle>, graph: Handle, _flags: u64) {
        put(executable, EXECUTABLES.insert(Arc::new(Executable::of(&*GRAPHS.get(graph)?))))
    }

    fn cuGraphExecKernelNodeSetParams_v2(executable: Handle, node: Handle, launch: Option<&KernelNode>) {
        let &KernelNode { function, geometry, arguments } = launch.ok_or(INVALID_VALUE)?;
        let function = FUNCTIONS.get(function)?;
        // SAFETY: the caller passes the kernel's arguments.
        let launch = unsafe { function.prepare(geometry.into(), arguments) }?;
        EXECUTABLES.get(executable)?.replace(node, Arc::new(function.task(launch)))
    }

    fn cuGraphExecDestroy | hipGraphExecDestroy(executable: Handle) {
        EXECUTABLES.remove(executable).map(drop)
    }

    fn cuGraphLaunch | hipGraphLaunch(executable: Handle, stream: Handle) {
        let (task, stream) = (EXECUTABLES.get(executable)?.task.lock().clone(), stream::for_work(stream)?);
        stream.require_not_capturing()?;
        crate::graph::LAUNCHES.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
        stream.run(move || task())
    }
}
