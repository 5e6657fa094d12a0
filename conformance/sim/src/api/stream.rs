//! Streams and events.

use std::sync::Arc;

use super::{Out, put};
use crate::error::*;
use crate::handles::Handle;
use crate::stream::{self, EVENTS, Event, STREAMS, SharedProgress, Stream, Work};
use crate::{device, transfer};

const EVENT_DISABLE_TIMING: u32 = 2;
const EVENT_INTERPROCESS: u32 = 4;

fn create(out: Out<Handle>, flags: u32) -> Result {
    put(out, STREAMS.insert(Stream::new(device::current()?, flags)?))
}

export! {
    fn cuStreamCreate | hipStreamCreateWithFlags(stream: Out<Handle>, flags: u32) {
        create(stream, flags)
    }

    fn cuStreamCreateWithPriority | hipStreamCreateWithPriority(
        stream: Out<Handle>,
        flags: u32,
        _priority: i32,
    ) {
        create(stream, flags)
    }

    fn cuStreamDestroy_v2 | hipStreamDestroy(stream: Handle) {
        STREAMS.remove(stream)?.device.health()
    }

    fn cuStreamQuery | hipStreamQuery(stream: Handle) {
        let stream = stream::get(stream)?;
        stream.require_not_capturing()?;
        let is_idle = stream.is_idle();
        stream.device.health().and(require(is_idle, NOT_READY))
    }

    fn cuStreamSynchronize | hipStreamSynchronize(stream: Handle) {
        stream::get(stream)?.synchronize()
    }

    fn cuStreamGetFlags | hipStreamGetFlags(stream: Handle, flags: Out<u32>) {
        put(flags, stream::get(stream)?.flags)
    }

    fn cuStreamGetCtx(stream: Handle, context: Out<Handle>) {
        put(context, stream::get(stream)?.device.context())
    }

    fn hipStreamGetDevice(stream: Handle, ordinal: Out<i32>) {
        put(ordinal, stream::get(stream)?.device.ordinal as i32)
    }

    fn cuStreamWaitEvent | hipStreamWaitEvent(stream: Handle, event: Handle, _flags: u32) {
        let stream = stream::for_work(stream)?;
        if let Some(marker) = EVENTS.get(event)?.marker() {
            stream.submit(Work::Await(marker));
        }
        Ok(())
    }

    fn cuStreamWriteValue32_v2(stream: Handle, to: usize, value: u32, flags: u32) {
        require(flags == 0, NOT_SUPPORTED)?;
        transfer::fill(&stream::for_work(stream)?, transfer::Place::rows(to, 0), value, 1, 1)
    }

    fn cuEventCreate | hipEventCreateWithFlags(event: Out<Handle>, flags: u32) {
        let (device, is_timed) = (device::current()?, flags & EVENT_DISABLE_TIMING == 0);
        let share = || SharedProgress::new(crate::pages::new_file(SharedProgress::SIZE)?);
        let shared = (flags & EVENT_INTERPROCESS != 0).then(share).transpose()?;
        put(event, EVENTS.insert(Arc::new(Event { device, is_timed, marker: None.into(), shared })))
    }

    fn cuEventDestroy_v2 | hipEventDestroy(event: Handle) {
        EVENTS.remove(event)?.device.health()
    }

    fn cuEventRecord | hipEventRecord(event: Handle, stream: Handle) {
        let (event, stream) = (EVENTS.get(event)?, stream::for_work(stream)?);
        stream.device.require_same(event.device, "an event")?;
        stream.require_not_capturing()?;
        if let Some(shared) = &event.shared {
            return shared.clone().record(&stream);
        }
        *event.marker.lock() = Some(stream.mark());
        Ok(())
    }

    fn cuEventQuery | hipEventQuery(event: Handle) {
        let event = EVENTS.get(event)?;
        let is_passed = event.marker().is_none_or(|marker| marker.get().is_some());
        event.device.health().and(require(is_passed, NOT_READY))
    }

    fn cuEventSynchronize | hipEventSynchronize(event: Handle) {
        let event = EVENTS.get(event)?;
        event.marker().inspect(|marker| _ = marker.wait());
        event.device.health()
    }

    fn cuEventElapsedTime | hipEventElapsedTime(milliseconds: Out<f32>, start: Handle, end: Handle) {
        let (start, end) = (EVENTS.get(start)?, EVENTS.get(end)?);
        start.device.require_same(end.device, "an event")?;
        put(milliseconds, ((end.time()? as f64 - start.time()? as f64) / 1e6) as f32)
    }
}
