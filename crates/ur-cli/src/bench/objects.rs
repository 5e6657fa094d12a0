//! Rows that allocate memory, create objects and ask questions.

use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::time::Instant;

use anyhow::{Result, ensure};
use ur::UsmKind;
use ur::abi::*;

use super::fixture::{Fixture, on_threads};
use super::launches::Counter;
use super::row::Target::Faster;
use super::row::{MIB, Row, size_name, sweep_sizes};
use super::worker::Timer;

/// Enough of a quick operation that reading the clock does not count.
const REPEATS: usize = 100;

pub fn rows() -> Vec<Row> {
    let mut rows = Vec::new();
    for kind in UsmKind::ALL {
        rows.extend([256, 16 * MIB].map(|size| allocations(kind, size, 1, 1)));
        rows.push(allocations(kind, 256, 1, 4));
        rows.push(allocations(kind, 4096, 256, 1));
    }
    let others = [
        Row::new("queue: create, release", |fixture, timer| {
            repeat(timer, || fixture.queue(0).map(drop)).map(drop)
        }),
        Row::new("queue: create, use, release", queues),
        Row::new("buffer: create, use, release", buffers),
        Row::new("barrier with event", barriers),
        Row::new("query: device", device_queries),
        Row::new("query: event status", event_queries),
        Row::new("query: pointer", pointer_queries),
    ];
    rows.extend(others.map(|row| row.on_gpu(Faster(2.0))));
    rows
}

pub fn sweep() -> Vec<Row> {
    let sizes =
        UsmKind::ALL.map(|kind| sweep_sizes().map(move |size| allocations(kind, size, 1, 1)));
    let counts = [1_000, 1_000_000].map(|live| allocations(UsmKind::Device, 64, live, 1));
    sizes.into_iter().flatten().chain(counts).collect()
}

/// The bare call: the safe wrapper would also count a reference to the context.
fn allocate(fixture: &Fixture, kind: UsmKind, size: usize) -> ur::Result<*mut c_void> {
    let (api, context, device) = (fixture.api(), fixture.context.raw(), fixture.device.raw());
    let (description, pool, mut memory) = (null(), null_mut(), null_mut());
    // SAFETY: the handles are live.
    unsafe {
        match kind {
            UsmKind::Host => api.urUSMHostAlloc(context, description, pool, size, &mut memory),
            UsmKind::Device => {
                api.urUSMDeviceAlloc(context, device, description, pool, size, &mut memory)
            }
            UsmKind::Shared => {
                api.urUSMSharedAlloc(context, device, description, pool, size, &mut memory)
            }
        }
    }?;
    Ok(memory)
}

/// Each thread makes `live` allocations and then frees them, over and over.
fn allocations(kind: UsmKind, size: usize, live: usize, threads: usize) -> Row {
    let mut name = format!("{kind:?} alloc and free, ").to_lowercase() + &size_name(size);
    if live > 1 {
        name += &format!(", {live} live");
    }
    if threads > 1 {
        name += &format!(", {threads} threads");
    }
    let job = move |fixture: &Fixture, timer: &mut Timer| {
        let mut rounds = (REPEATS * MIB / (size + MIB) / live).max(1);
        if threads > 1 {
            // Threads need milliseconds of work, to hide the cost of starting them.
            fixture.alloc(kind, size)?;
            let start = Instant::now();
            (0..10).try_for_each(|_| fixture.alloc(kind, size).map(drop))?;
            rounds = (0.05 / start.elapsed().as_secs_f64()).clamp(10.0, 50_000.0) as usize;
        }
        timer.measure(rounds * live * threads, || {
            on_threads(threads, |_| {
                let mut held = Vec::with_capacity(live);
                for _ in 0..rounds {
                    for _ in 0..live {
                        held.push(allocate(fixture, kind, size)?);
                    }
                    for memory in held.drain(..) {
                        // SAFETY: the allocation is ours, and nothing uses it.
                        unsafe { fixture.api().urUSMFree(fixture.context.raw(), memory) }?;
                    }
                }
                Ok(())
            })
        })?;
        let (memory, data) = (fixture.alloc(kind, size)?, vec![7u8; size.min(4096)]);
        fixture.queue.write(&memory, &data)?;
        ensure!(fixture.queue.read::<u8>(&memory)?.starts_with(&data), "the memory lost its data");
        Ok(())
    };
    Row::new(name, job).size(size * live).on_gpu(Faster(20.0))
}

fn repeat(timer: &mut Timer, mut operation: impl FnMut() -> Result<()>) -> Result<usize> {
    timer.measure(REPEATS, || (0..REPEATS).try_for_each(|_| operation()))
}

fn queues(fixture: &Fixture, timer: &mut Timer) -> Result<()> {
    let counter = Counter::new(fixture, fixture.count_kernels()?)?;
    let total = repeat(timer, || {
        let queue = fixture.queue(0)?;
        counter.launch(&queue, 0, 1, &[], None)?;
        Ok(queue.finish()?)
    })?;
    counter.expect(&fixture.queue, total)
}

fn buffers(fixture: &Fixture, timer: &mut Timer) -> Result<()> {
    const DATA: [u32; 1024] = [5; 1024];
    let written = || {
        let buffer = fixture.context.buffer(size_of_val(&DATA))?;
        fixture.queue.write_buffer(&buffer, &DATA).map(|()| buffer)
    };
    repeat(timer, || Ok(written().map(drop)?))?;
    ensure!(fixture.queue.read_buffer::<u32>(&written()?)? == DATA, "the buffer lost its data");
    Ok(())
}

fn barrier(queue: &ur::Queue) -> ur::Result<ur::Event> {
    // SAFETY: the queue is live and the wait list is empty.
    unsafe {
        ur::Event::create(queue.loader(), |api, out| {
            api.urEnqueueEventsWaitWithBarrier(queue.raw(), 0, null(), out)
        })
    }
}

fn barriers(fixture: &Fixture, timer: &mut Timer) -> Result<()> {
    let queue = fixture.queue(UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE)?;
    timer.measure(REPEATS, || {
        (1..REPEATS).try_for_each(|_| barrier(&queue).map(drop))?;
        Ok(barrier(&queue)?.wait()?)
    })?;
    Ok(())
}

/// Times a query whose answer is 32 bits wide. `ask` takes its size and its place.
fn queries(
    timer: &mut Timer,
    expected: u32,
    ask: impl Fn(usize, *mut c_void) -> ur::Result<()>,
) -> Result<()> {
    repeat(timer, || {
        let mut answer = !expected;
        ask(size_of::<u32>(), (&raw mut answer).cast())?;
        ensure!(answer == expected, "the answer is {answer}, not {expected}");
        Ok(())
    })
    .map(drop)
}

fn device_queries(fixture: &Fixture, timer: &mut Timer) -> Result<()> {
    let (device, key) = (&fixture.device, UR_DEVICE_INFO_MAX_COMPUTE_UNITS);
    // SAFETY: the device is live, and the place has the stated size.
    queries(timer, device.info(key).value()?, |size, place| unsafe {
        device.api().urDeviceGetInfo(device.raw(), key, size, place, null_mut())
    })
}

fn event_queries(fixture: &Fixture, timer: &mut Timer) -> Result<()> {
    let (event, key) = (barrier(&fixture.queue)?, UR_EVENT_INFO_COMMAND_EXECUTION_STATUS);
    event.wait()?;
    // SAFETY: the event is live, and the place has the stated size.
    queries(timer, UR_EVENT_STATUS_COMPLETE.0, |size, place| unsafe {
        event.api().urEventGetInfo(event.raw(), key, size, place, null_mut())
    })
}

fn pointer_queries(fixture: &Fixture, timer: &mut Timer) -> Result<()> {
    let (memory, key) = (fixture.alloc(UsmKind::Device, 4096)?, UR_USM_ALLOC_INFO_TYPE);
    // SAFETY: the context is live, and the place has the stated size.
    queries(timer, UR_USM_TYPE_DEVICE.0, |size, place| unsafe {
        fixture.api().urUSMGetMemAllocInfo(
            fixture.context.raw(),
            memory.at(64),
            key,
            size,
            place,
            null_mut(),
        )
    })
}
