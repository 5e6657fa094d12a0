//! Queues.

use super::prelude::*;

pub fn queue_create<B: Backend>(
    context: &Object<Context<B>>,
    device: &Object<Device<B>>,
    properties: Chained<ur_queue_properties_t>,
    out: Out<ur_queue_handle_t>,
) -> Result {
    let (index, flags) = (context.index_of(device)?, properties.head().flags);
    out.create(Queue::new(context, device.share(), context.open_lane(index, flags)?, flags))
}

counted!(Queue, queue_retain, queue_release);

pub fn queue_get_info<B: Backend>(
    queue: &Object<Queue<B>>,
    key: ur_queue_info_t,
    out: InfoOut,
) -> Result {
    match key {
        UR_QUEUE_INFO_CONTEXT => out.answer(queue.context.info()),
        UR_QUEUE_INFO_DEVICE => out.answer(queue.device.info()),
        UR_QUEUE_INFO_DEVICE_DEFAULT => out.answer(0_usize),
        UR_QUEUE_INFO_FLAGS => out.answer(queue.flags),
        UR_QUEUE_INFO_REFERENCE_COUNT => out.answer(queue.references()),
        UR_QUEUE_INFO_EMPTY => out.answer(queue.lane.is_idle()?),
        UR_QUEUE_INFO_SIZE => {
            bail!(UR_RESULT_ERROR_INVALID_QUEUE, "only a queue on a device has a size")
        }
        _ => unknown_key(key),
    }
}

pub fn queue_get_native_handle<B: Backend>(
    queue: &Object<Queue<B>>,
    _: Chained<ur_queue_native_desc_t>,
    out: OutNative,
) -> Result {
    disguise::refuse_export::<B>()?;
    out.set(queue.expose()?)
}

pub fn queue_create_with_native_handle<B: Backend>(
    native: ur_native_handle_t,
    context: &Object<Context<B>>,
    device: Option<&Object<Device<B>>>,
    owned: Owned,
    out: Out<ur_queue_handle_t>,
) -> Result {
    let named = device.map(|device| context.index_of(device)).transpose()?;
    let queue = Queue::import(context, named, owned.import(native)?)?;
    queue.lane.expose();
    out.create(queue)
}

pub fn queue_finish<B: Backend>(queue: &Object<Queue<B>>) -> Result {
    queue.refuse_capture("waiting for the queue")?;
    queue.lane.finish()
}

pub fn queue_flush<B: Backend>(queue: &Object<Queue<B>>) -> Result {
    if queue.capturing.is_on() { Ok(()) } else { B::flush(&queue.lane.inner) }
}
