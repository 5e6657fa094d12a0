//! Command buffers: their life, their runs and their updates.

use super::prelude::*;
use crate::record::{CommandBuffer, CommandHandle};

type Target<'a, B> = &'a Object<CommandBuffer<B>>;

pub fn command_buffer_create_exp<B: Backend>(
    context: &Object<Context<B>>,
    device: &Object<Device<B>>,
    description: Chained<ur_exp_command_buffer_desc_t>,
    out: Out<ur_exp_command_buffer_handle_t>,
) -> Result {
    device.require(UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP)?;
    out.create(CommandBuffer::new(context, context.index_of(device)?, &description.head()))
}

counted!(CommandBuffer, command_buffer_retain_exp, command_buffer_release_exp);

pub fn command_buffer_finalize_exp<B: Backend>(buffer: Target<B>) -> Result {
    buffer.finalize()
}

pub fn enqueue_command_buffer_exp<B: Backend>(
    queue: &Object<Queue<B>>,
    buffer: Target<B>,
    waits: Waits<B>,
    out: OutEvent,
) -> Result {
    buffer.enqueue(queue, waits, out)
}

pub fn command_buffer_update_kernel_launch_exp<B: Backend>(
    buffer: Target<B>,
    updates: Vec<LaunchUpdate<B>>,
) -> Result {
    buffer.update_launches(&updates)
}

pub fn command_buffer_update_signal_event_exp<B: Backend>(
    command: &Object<CommandHandle<B>>,
    out: OutEvent,
) -> Result {
    command.renew_signal(out)
}

pub fn command_buffer_update_wait_events_exp<B: Backend>(
    command: &Object<CommandHandle<B>>,
    waits: Waits<B>,
) -> Result {
    command.replace_waits(waits)
}

pub fn command_buffer_get_info_exp<B: Backend>(
    buffer: Target<B>,
    key: ur_exp_command_buffer_info_t,
    out: InfoOut,
) -> Result {
    match key {
        UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT => out.answer(buffer.references()),
        UR_EXP_COMMAND_BUFFER_INFO_DESCRIPTOR => out.answer_record(ur_exp_command_buffer_desc_t {
            isUpdatable: buffer.updatable.into(),
            isInOrder: buffer.in_order.into(),
            enableProfiling: buffer.profiling.into(),
            ..Default::default()
        }),
        _ => unknown_key(key),
    }
}

pub fn command_buffer_get_native_handle_exp<B: Backend>(
    buffer: Target<B>,
    out: OutNative,
) -> Result {
    out.set(disguise::export::<B>(|| buffer.native())?)
}
