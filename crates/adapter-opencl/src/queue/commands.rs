//! Turns each command into the driver's.

use super::direct::THREAD_BYTES;
use super::steps::{Steps, enqueue};
use crate::backend::OpenCl;
use crate::driver::*;
use crate::event::Event;
use crate::graph::Graph;
use std::ptr::{null, null_mut};
use std::sync::Arc;
use ur_core::Result;
use ur_core::backend::{Command, Launch};
use ur_host_copy::Transfer;

impl Steps<'_> {
    /// `on_host` is the same command as the host can do it, if it can.
    pub fn command(&mut self, command: &Command<OpenCl>, on_host: Option<Transfer>) -> Result {
        self.check_ends(command)?;
        self.does_work = matches!(
            command,
            Command::Launch(_)
                | Command::Copy { .. }
                | Command::CopyRect { .. }
                | Command::Fill { .. }
                | Command::CopyImage { .. }
        );
        if let Some(transfer) = on_host
            && (transfer.size() >= 2 * THREAD_BYTES || !is_quick_in_driver(command))
        {
            return self.transfer_on_host(transfer);
        }
        match command {
            // The drivers' hints do nothing that a first access does not.
            Command::Nothing | Command::Prefetch { .. } | Command::Advise { .. } => {
                if self.wants_event() || !self.waits.is_empty() { self.join() } else { Ok(()) }
            }
            Command::Marker => {
                self.also_wait_for_queue()?;
                enqueue!(self, clEnqueueMarkerWithWaitList())
            }
            Command::Barrier => {
                self.is_barrier = true;
                self.also_wait_for_queue()?;
                enqueue!(self, clEnqueueBarrierWithWaitList())
            }
            Command::Launch(launch) => self.launch(launch),
            Command::Copy { to, from, size } => self.copy(to.into(), from.into(), *size),
            Command::CopyRect { to, to_pitch, from, from_pitch, extent } => {
                self.copy_rect((to.into(), *to_pitch), (from.into(), *from_pitch), *extent)
            }
            Command::Fill { to, pattern, width, rows, pitch } => {
                self.fill(to.into(), pattern, *width, *rows, *pitch)
            }
            Command::CopyImage { to, from, extent } => self.copy_image(to, from, extent),
            Command::HostTask(task) => self.host_task(task),
            Command::Graph(graph) => self.graph(graph),
            Command::Native(_) => unreachable!("the queue runs it between two commands"),
        }
    }

    /// A step that only waits.
    pub fn join(&mut self) -> Result {
        if !self.queue.is_in_order && self.queue.device().has_inexact_markers {
            return self.on_host_device(|| {});
        }
        if self.waits.is_empty() && !self.queue.is_in_order {
            // A marker with no wait list would wait for the whole queue.
            let complete = Object::user_event(&self.queue.context)?;
            complete.set_status(CL_COMPLETE);
            self.also_wait_for(complete);
        }
        enqueue!(self, clEnqueueMarkerWithWaitList())
    }

    /// Out of order, a marker or barrier that has a wait list waits for nothing else.
    fn also_wait_for_queue(&mut self) -> Result {
        if !self.waits.is_empty() && !self.queue.is_in_order {
            let mut event = null_mut();
            call!(clEnqueueMarkerWithWaitList(self.queue.object.raw(), 0, null(), &mut event))?;
            self.also_wait_for(Object::<Event>::adopt(event));
        }
        Ok(())
    }

    /// Leaves this queue for the graph's own, and comes back.
    fn graph(&mut self, graph: &Arc<Graph>) -> Result {
        let run = require(self.queue.context.extensions().enqueue_graph, "command buffers")?;
        self.expect_several();
        self.join()?;
        self.queue.flush()?;
        self.add(|_, links| {
            // SAFETY: the command buffer and the events are live.
            check("clEnqueueCommandBufferKHR", unsafe {
                run(0, null_mut(), graph.handle as Raw, links.count, links.waits, links.event)
            })
        })?;
        graph.queue.flush()?;
        // Intel's CPU runtime frees a released command buffer even while it runs.
        let held = graph.clone();
        self.on_end(move |_| drop(super::host::spawn(Box::new(move || drop(held)))))?;
        self.join()
    }

    fn launch(&mut self, launch: &Launch<OpenCl>) -> Result {
        let Launch { kernel, range, args, .. } = launch;
        kernel.with_arguments(args, || {
            enqueue!(
                self,
                clEnqueueNDRangeKernel(
                    kernel.object.raw(),
                    range.dimensions,
                    range.offset.as_ptr(),
                    range.global.as_ptr(),
                    range.local.as_ref().map_or(null(), |local| local.as_ptr()),
                )
            )
        })
    }
}

/// CPU drivers write one pattern at a time, and take USM rectangles only row by row.
fn is_quick_in_driver(command: &Command<OpenCl>) -> bool {
    matches!(command, Command::Copy { .. } | Command::Fill { pattern: [_], rows: 1, .. })
}
