//! Turns each command into the driver's.

use super::steps::{Steps, enqueue};
use crate::backend::OpenCl;
use crate::driver::*;
use crate::event::Event;
use std::ptr::null;
use ur_core::backend::{Command, Launch};
use ur_core::{Error, Result};

impl Steps<'_> {
    pub fn command(&mut self, command: &Command<OpenCl>) -> Result {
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
            Command::Native(_) | Command::Graph(_) => Err(Error::unsupported("native graphs")),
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
            let mut event = std::ptr::null_mut();
            call!(clEnqueueMarkerWithWaitList(self.queue.object.raw(), 0, null(), &mut event))?;
            self.also_wait_for(Object::<Event>::adopt(event));
        }
        Ok(())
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
