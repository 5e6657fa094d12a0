//! Rows that launch tiny kernels.

use std::ptr::{null, null_mut};

use anyhow::{Result, ensure};
use ur::abi::*;
use ur::{CommandBuffer, Kernel, Queue, Usm, UsmKind};

use super::fixture::{COUNT_KERNELS, Fixture, on_threads};
use super::row::Row;
use super::row::Target::{Faster, NearFloor};
use super::worker::{Timer, Unsupported};

const IN_ORDER: ur_queue_flags_t = 0;
const OUT_OF_ORDER: ur_queue_flags_t = UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE;
/// Enough launches that the wait after them does not count.
const MANY: usize = 1000;
const RECORDED: usize = 100;
const ONE_ITEM: &usize = &1;

/// Kernels that add to a word of device memory, which shows afterwards that every launch ran.
pub struct Counter {
    kernels: Vec<Kernel>,
    word: Usm,
}

impl Counter {
    pub fn new(fixture: &Fixture, kernels: Vec<Kernel>) -> Result<Self> {
        let word = fixture.alloc(UsmKind::Device, size_of::<u32>())?;
        fixture.queue.write(&word, &[0u32])?;
        Ok(Self { kernels, word })
    }

    /// They point to `amount`. Unlike [`Queue::launch`], this allocates nothing.
    fn arguments(&self, amount: &u32) -> [ur_exp_kernel_arg_properties_t; 2] {
        let argument = |index, kind, size, value| ur_exp_kernel_arg_properties_t {
            index,
            r#type: kind,
            size,
            value,
            ..Default::default()
        };
        let word = ur_exp_kernel_arg_value_t { pointer: self.word.ptr() };
        let amount = ur_exp_kernel_arg_value_t { value: std::ptr::from_ref(amount).cast() };
        [
            argument(0, UR_EXP_KERNEL_ARG_TYPE_POINTER, size_of::<usize>(), word),
            argument(1, UR_EXP_KERNEL_ARG_TYPE_VALUE, size_of::<u32>(), amount),
        ]
    }

    #[inline]
    pub fn launch(
        &self,
        queue: &Queue,
        kernel: usize,
        amount: u32,
        waits: &[ur_event_handle_t],
        event: Option<&mut ur_event_handle_t>,
    ) -> ur::Result<()> {
        let arguments = self.arguments(&amount);
        // SAFETY: the kernel touches only the word, and each array has its stated length.
        unsafe {
            queue.api().urEnqueueKernelLaunchWithArgsExp(
                queue.raw(),
                self.kernels[kernel].raw(),
                1,
                &0,
                ONE_ITEM,
                ONE_ITEM,
                arguments.len() as u32,
                arguments.as_ptr(),
                null(),
                waits.len() as u32,
                if waits.is_empty() { null() } else { waits.as_ptr() },
                event.map_or(null_mut(), std::ptr::from_mut),
            )
        }
    }

    pub fn expect(&self, queue: &Queue, total: usize) -> Result<()> {
        queue.finish()?;
        let counted = queue.read::<u32>(&self.word)?[0];
        ensure!(counted == total as u32, "the kernels counted to {counted}, not {total}");
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Events {
    None,
    Returned,
    /// Each launch waits for the one before.
    Chained,
}

pub fn rows() -> Vec<Row> {
    let at_floor = |row: Row, count| {
        row.floor(move |floor, timer| floor.cuda()?.launches(count, timer))
            .on_gpu(NearFloor(1.02))
            .on_cpu(Faster(5.0))
    };
    let mut rows = vec![
        at_floor(batch("launch", IN_ORDER, MANY, Events::None), MANY),
        at_floor(batch("launch with event", IN_ORDER, MANY, Events::Returned), MANY),
        at_floor(
            batch("launch, dependent, out of order", OUT_OF_ORDER, MANY, Events::Chained),
            MANY,
        ),
        at_floor(batch("launch and wait", IN_ORDER, 1, Events::None), 1),
    ];
    for (order, flags) in [("in order", IN_ORDER), ("out of order", OUT_OF_ORDER)] {
        for (suffix, events) in [("", Events::None), (", events", Events::Returned)] {
            let row = batch(format!("launch in tens, {order}{suffix}"), flags, 10, events);
            rows.push(row.floor(|floor, timer| floor.cuda()?.launches(10, timer)));
        }
    }
    rows.extend([
        Row::new("launch loop of 10, batched", |fixture, timer| kernel_loop(fixture, timer, false))
            .on_gpu(Faster(2.0)),
        Row::new("launch loop of 10, batched, new arguments", |fixture, timer| {
            kernel_loop(fixture, timer, true)
        }),
        Row::new("launch in a command buffer of 100", replay)
            .floor(|floor, timer| floor.cuda()?.graph(RECORDED, timer))
            .on_gpu(NearFloor(1.05)),
        Row::new("copy and execute, 1 thread", |fixture, timer| {
            copy_and_execute(fixture, timer, 1)
        }),
        Row::new("copy and execute, 4 threads", |fixture, timer| {
            copy_and_execute(fixture, timer, 4)
        }),
    ]);
    rows
}

pub fn sweep() -> Vec<Row> {
    let row =
        |count| batch(format!("launch, {count} before a wait"), IN_ORDER, count, Events::None);
    [1_000, 1_000_000].map(row).into()
}

/// `count` launches, then a wait for the queue.
fn batch(name: impl Into<String>, flags: ur_queue_flags_t, count: usize, events: Events) -> Row {
    Row::new(name, move |fixture, timer| {
        let (queue, counter) =
            (fixture.queue(flags)?, Counter::new(fixture, fixture.count_kernels()?)?);
        // SAFETY: each event comes from one launch and is released once.
        let release = |event| unsafe { fixture.api().urEventRelease(event) };
        let total = timer.measure(count, || {
            let mut previous = None;
            for _ in 0..count {
                if events == Events::None {
                    counter.launch(&queue, 0, 1, &[], None)?;
                    continue;
                }
                let waits = if events == Events::Chained { previous.as_slice() } else { &[] };
                let mut event = null_mut();
                counter.launch(&queue, 0, 1, waits, Some(&mut event))?;
                previous.replace(event).map_or(Ok(()), release)?;
            }
            queue.finish()?;
            Ok(previous.map_or(Ok(()), release)?)
        })?;
        counter.expect(&queue, total)
    })
}

/// The inner loop of a solver: the same different kernels, over and over.
fn kernel_loop(fixture: &Fixture, timer: &mut Timer, arguments_change: bool) -> Result<()> {
    let queue = fixture.queue(UR_QUEUE_FLAG_SUBMISSION_BATCHED)?;
    let counter = Counter::new(fixture, fixture.count_kernels()?)?;
    let (mut amount, mut total) = (1, 0);
    timer.measure(MANY, || {
        for launch in 0..MANY {
            amount += u32::from(arguments_change);
            total += amount as usize;
            counter.launch(&queue, launch % COUNT_KERNELS, amount, &[], None)?;
        }
        Ok(queue.finish()?)
    })?;
    counter.expect(&queue, total)
}

fn replay(fixture: &Fixture, timer: &mut Timer) -> Result<()> {
    let Fixture { queue, context, device, .. } = fixture;
    ensure!(device.info(UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP).flag()?, Unsupported);
    let (api, counter) = (fixture.api(), Counter::new(fixture, fixture.count_kernels()?)?);
    let description = ur_exp_command_buffer_desc_t { isInOrder: 1, ..Default::default() };
    let arguments = counter.arguments(&1);
    // SAFETY: the handles are live, the kernel touches only the word, and the lists are empty.
    let buffer = unsafe {
        let buffer = CommandBuffer::create(device.loader(), |api, out| {
            api.urCommandBufferCreateExp(context.raw(), device.raw(), &description, out)
        })?;
        for _ in 0..RECORDED {
            api.urCommandBufferAppendKernelLaunchWithArgsExp(
                buffer.raw(),
                counter.kernels[0].raw(),
                1,
                &0,
                ONE_ITEM,
                ONE_ITEM,
                arguments.len() as u32,
                arguments.as_ptr(),
                0,
                null_mut(),
                0,
                null(),
                0,
                null(),
                null_mut(),
                null_mut(),
                null_mut(),
            )?;
        }
        api.urCommandBufferFinalizeExp(buffer.raw())?;
        buffer
    };
    let total = timer.measure(RECORDED, || {
        // SAFETY: the buffer is finalised and its last run is over.
        unsafe { api.urEnqueueCommandBufferExp(queue.raw(), buffer.raw(), 0, null(), null_mut()) }?;
        Ok(queue.finish()?)
    })?;
    counter.expect(queue, total)
}

/// Each thread copies 1 KiB in, launches, and copies it out, on a queue of its own.
fn copy_and_execute(fixture: &Fixture, timer: &mut Timer, threads: usize) -> Result<()> {
    const ROUNDS: usize = 200;
    const DATA: [u32; 256] = [0x0123_4567; 256];
    let counter = Counter::new(fixture, fixture.count_kernels()?)?;
    let lane = |_| {
        let [source, middle, target] = [UsmKind::Host, UsmKind::Device, UsmKind::Host]
            .map(|kind| fixture.alloc(kind, size_of_val(&DATA)));
        let memory = [source?, middle?, target?];
        fixture.queue.write(&memory[0], &DATA)?;
        Ok((fixture.queue(IN_ORDER)?, memory))
    };
    let lanes: Vec<_> = (0..threads).map(lane).collect::<Result<_>>()?;
    let total = timer.measure(ROUNDS * threads, || {
        on_threads(threads, |thread| {
            let (queue, [source, middle, target]) = &lanes[thread];
            // SAFETY: the allocations are of one size, and outlive the wait below.
            let copy = |to: &Usm, from: &Usm| unsafe {
                queue.api().urEnqueueUSMMemcpy(
                    queue.raw(),
                    false.into(),
                    to.ptr(),
                    from.ptr(),
                    to.size(),
                    0,
                    null(),
                    null_mut(),
                )
            };
            for _ in 0..ROUNDS {
                copy(middle, source)?;
                counter.launch(queue, thread, 1, &[], None)?;
                copy(target, middle)?;
            }
            Ok(queue.finish()?)
        })
    })?;
    for (queue, [.., target]) in &lanes {
        ensure!(queue.read::<u32>(target)? == DATA, "the data came back changed");
    }
    counter.expect(&fixture.queue, total)
}
