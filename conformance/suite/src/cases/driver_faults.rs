//! Fails each driver call of typical workloads in turn, on the simulated driver.
//!
//! A workload may then fail anywhere. It must not hang, nor succeed with wrong data. Unless the
//! device is lost, it must work the next time and leave nothing behind, but for an object that the
//! driver has refused to free.

use serde::{Deserialize, Serialize};

use super::command_buffer;
use super::interop::{native_device, native_queue};
use super::prelude::*;
use crate::process::Job;

tests![out_of_memory, unknown_code, lost_device];

const OUT_OF_MEMORY: u32 = 2;
const ILLEGAL_ADDRESS: u32 = 700;

/// Moves data through USM, a buffer, a kernel and two queues in a new context.
fn launches(t: &Fixture) -> Outcome {
    let own = t.fresh()?;
    let add = own.build(own.program_from_binary(embedded!("basic.ptx"))?)?.kernel(c"add")?;
    let (other, memory, buffer) =
        (own.new_queue(0)?, own.on_device(&[1u32; 8])?, own.buffer(&[2u32; 8])?);
    // A failed command may still be under way when this returns, so its memory is never freed.
    let got = Box::leak(Box::new([[0u32; 8]; 2]));
    let filled = own.enqueue(&own.queue, Command::Fill(memory.at(16), &[3, 0, 0, 0], 16), &[])?;
    let on_usm = own.launch(
        &other,
        &add,
        Range::new([8]),
        &[pointer(&memory), Arg::value(&10u32)],
        &[&filled],
    )?;
    let on_buffer =
        own.launch(&other, &add, Range::new([8]), &[read_write(&buffer), Arg::value(&20u32)], &[])?;
    own.enqueue(&own.queue, Command::Copy(target(&mut got[0]), memory.ptr(), 32), &[&on_usm])?
        .wait()?;
    assert_eq!(got[0], [11, 11, 11, 11, 13, 13, 13, 13]);
    own.enqueue(&own.queue, Command::Read(target(&mut got[1]), &buffer, 0, 32), &[&on_buffer])?
        .wait()?;
    assert_eq!(got[1], [22; 8]);
    Ok(other.finish()?)
}

/// Runs a command buffer twice on host and shared USM, in an out-of-order queue of a new context.
fn recording(t: &Fixture) -> Outcome {
    let own = t.fresh()?;
    let (queue, list) = (own.new_queue(OUT_OF_ORDER)?, command_buffer::create(&own, true, false)?);
    let (shared, host) = (own.usm(UsmKind::Shared, &[1u8; 9])?, own.usm(UsmKind::Host, &[0u8; 9])?);
    own.append(&list, Command::Copy(host.ptr(), shared.ptr(), 9), &[])?;
    own.append(&list, Command::Fill(shared.ptr(), &[2, 3, 4], 6), &[])?;
    own.urCommandBufferFinalizeExp(&list)?;
    let first = command_buffer::enqueue(&own, &queue, &list, &[])?;
    command_buffer::enqueue(&own, &queue, &list, &[&first])?.wait()?;
    assert_eq!(peek(host.ptr(), 9), [2, 3, 4, 2, 3, 4, 1, 1, 1]);
    Ok(queue.finish()?)
}

const WORKLOADS: [fn(&Fixture) -> Outcome; 2] = [launches, recording];

/// How many of each of [`DRIVER_OBJECTS`] exist while more queues and events are in use than a
/// workload needs. That empties the adapter's pools, so that none can hide a leak or pass for one.
fn census(t: &Fixture) -> Outcome<[u64; 5]> {
    let driver = Driver::of(t)?;
    driver.enter(native_device(t, &t.device)?);
    driver.must(["cuCtxSynchronize", "hipDeviceSynchronize"], &[]);
    // An adapter may have put off freeing until the device is idle and a context ends.
    t.fresh()?;
    let mut in_use = Vec::new();
    for _ in 0..16 {
        let queue = t.new_queue(0)?;
        // Once the application has the stream, an event in it cannot be left unrecorded.
        native_queue(t, queue.raw())?;
        let event = t.enqueue(&queue, Command::Marker, &[])?;
        out(|native| t.urEventGetNativeHandle(&event, native))?;
        in_use.push((queue, event));
    }
    Ok(Sim::of(t)?.objects())
}

/// One workload with one failing call, in a process of its own.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Trial {
    workload: usize,
    /// Counted from 1. With 0, nothing fails.
    call: usize,
    code: u32,
}

/// The line by which a trial's process reports, as JSON after this mark.
const MARK: &str = "aftermath: ";

#[derive(Serialize, Deserialize)]
struct Aftermath {
    /// None if the workload made fewer calls.
    refused: Option<String>,
    /// The [`census`] after a second run, unless the device is lost.
    objects: Option<[u64; 5]>,
}

impl Trial {
    fn run(self, t: &Fixture) -> Outcome<Aftermath> {
        let output = t.child().argument(serde_json::to_vec(&self)?).run(|job: &Job| {
            let trial: Self = serde_json::from_slice(job.argument())?;
            println!("{MARK}{}", serde_json::to_string(&trial.run_here(&job.fixture()?)?)?);
            Ok(())
        })?;
        let line = output.lines().find_map(|line| line.strip_prefix(MARK));
        Ok(serde_json::from_str(line.unwrap_or_default())?)
    }

    fn run_here(self, t: &Fixture) -> Outcome<Aftermath> {
        let (sim, workload, Self { call, code, .. }) =
            (Sim::of(t)?, WORKLOADS[self.workload], self);
        eprintln!("failing call {call} of workload {} with {code}", self.workload);
        sim.fail(&format!("*:{call}={code}"));
        let first = workload(t);
        sim.fail("");
        let (refused, second) = (sim.take_refused(), workload(t));
        if refused.is_none() {
            first?;
        } else if code == ILLEGAL_ADDRESS {
            return Ok(Aftermath { refused, objects: None });
        }
        second?;
        assert_eq!(sim.counter(c"violations"), 0, "misuses of the driver after {refused:?}");
        Ok(Aftermath { refused, objects: Some(census(t)?) })
    }
}

fn fail_each_call(t: &Fixture, code: u32) -> Outcome {
    Sim::of(t)?;
    for workload in 0..WORKLOADS.len() {
        let clean = Trial { workload, call: 0, code }.run(t)?.objects.expect("nothing has failed");
        for call in 1.. {
            let Aftermath { refused, objects } = Trial { workload, call, code }.run(t)?;
            let Some(refused) = refused else {
                assert!(call > 10, "the workload made only {call} calls");
                break;
            };
            for (index, count) in objects.into_iter().flatten().enumerate() {
                let (kind, frees) = DRIVER_OBJECTS[index];
                if count > clean[index] + u64::from(frees.contains(&&*refused)) {
                    let extra = count - clean[index];
                    fault(format_args!(
                        "workload {workload}, call {call}: a failed {refused} leaks {extra} of {kind:?}"
                    ));
                }
            }
        }
    }
    Ok(())
}

fn out_of_memory(t: &Fixture) -> Outcome {
    fail_each_call(t, OUT_OF_MEMORY)
}

fn unknown_code(t: &Fixture) -> Outcome {
    fail_each_call(t, 12345)
}

fn lost_device(t: &Fixture) -> Outcome {
    fail_each_call(t, ILLEGAL_ADDRESS)
}
