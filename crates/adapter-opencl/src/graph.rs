//! The driver's command buffers (`cl_khr_command_buffer`), which hold native commands only.
//! Core replays all others.

use crate::context::Context;
use crate::driver::*;
use crate::queue::Queue;
use std::sync::Arc;
use ur_abi::ur_native_handle_t;
use ur_core::Result;

const FEATURE: &str = "native commands in command buffers";

pub struct Graph {
    pub handle: ur_native_handle_t,
    /// It runs on the queue that it was recorded for: drivers differ on which others will do.
    pub queue: Queue,
}

impl Graph {
    pub fn record(
        context: &Arc<Context>,
        device: usize,
        add: &dyn Fn(ur_native_handle_t),
    ) -> Result<Self> {
        let (target, functions) = (&context.devices[device], context.extensions());
        let create = functions.create_graph.filter(|_| target.has("cl_khr_command_buffer"));
        let (create, finalize) =
            (require(create, FEATURE)?, require(functions.finalize_graph, FEATURE)?);
        let flags = translate_bits(
            target.value::<u64>(CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR)?,
            [(
                CL_COMMAND_BUFFER_CAPABILITY_SIMULTANEOUS_USE_KHR,
                CL_COMMAND_BUFFER_SIMULTANEOUS_USE_KHR,
            )],
        );
        let (queue, mut status) = (Queue::create(context, device, 0)?, CL_SUCCESS);
        let properties = [CL_COMMAND_BUFFER_FLAGS_KHR, flags, 0];
        // SAFETY: the queue is live, and the properties end with zero.
        let raw = unsafe { create(1, &(queue.export() as Raw), properties.as_ptr(), &mut status) };
        check("clCreateCommandBufferKHR", status)?;
        let graph = Self { handle: raw as usize, queue };
        add(graph.handle);
        // SAFETY: the command buffer is live.
        check("clFinalizeCommandBufferKHR", unsafe { finalize(raw) })?;
        Ok(graph)
    }
}

impl Drop for Graph {
    fn drop(&mut self) {
        if let Some(release) = self.queue.context.extensions().release_graph {
            // SAFETY: this is our reference.
            unsafe { release(self.handle as Raw) };
        }
    }
}
