//! Fails each driver call of a typical workload in turn, on the simulated driver.
//!
//! A workload may then fail anywhere. It must not hang or leak, nor succeed with wrong data.

use super::prelude::*;
use super::process::alone;
use crate::process::Job;

tests![out_of_memory, unknown_code, lost_device];

const OUT_OF_MEMORY: u32 = 2;
const ILLEGAL_ADDRESS: u32 = 700;

/// Moves data through USM, a buffer, a kernel and two queues in a new context.
fn workload(t: &Fixture) -> Outcome {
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

/// Runs the workload with its `call`th driver call failing, and says whether it got that far.
fn with_fault(t: &Fixture, call: usize, code: u32) -> Outcome<bool> {
    let sim = Sim::of(t)?;
    eprintln!("failing call {call} with {code}");
    let before = sim.counter(c"injected");
    sim.fail(&format!("*:{call}={code}"));
    let _ = workload(t);
    sim.fail("");
    Ok(sim.counter(c"injected") > before)
}

fn check_recovery(t: &Fixture, code: u32) -> Outcome {
    let (sim, mut calls) = (Sim::of(t)?, 0);
    workload(t)?;
    let held = || [sim.counter(c"bytes"), sim.counter(c"objects")];
    let mut leaks = 0;
    loop {
        calls += 1;
        let before = held();
        if !with_fault(t, calls, code)? {
            break;
        }
        workload(t)?;
        leaks += usize::from(held().iter().zip(before).any(|(now, before)| *now > before));
    }
    // Where the call that fails is the one that frees something, that thing is lost.
    assert!(leaks <= calls / 4, "{leaks} of {calls} failures left something behind");
    Ok(())
}

fn out_of_memory(t: &Fixture) -> Outcome {
    Sim::of(t)?;
    alone!(t, |t| check_recovery(t, OUT_OF_MEMORY))
}

fn unknown_code(t: &Fixture) -> Outcome {
    Sim::of(t)?;
    alone!(t, |t| check_recovery(t, 12345))
}

fn lost_device(t: &Fixture) -> Outcome {
    Sim::of(t)?;
    // The device stays lost, so each call needs a process.
    let part = |job: &Job| {
        let t = job.fixture()?;
        let call = serde_json::from_slice(job.argument())?;
        require(with_fault(&t, call, ILLEGAL_ADDRESS)?, "the workload has no more calls")?;
        let _ = workload(&t);
        Ok(())
    };
    for call in 1.. {
        if if_available(t.child().argument(call.to_string()).run(part))?.is_none() {
            assert!(call > 10, "the workload made only {call} calls");
            break;
        }
    }
    Ok(())
}
