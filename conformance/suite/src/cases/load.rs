//! Many threads and many commands.

use super::prelude::*;
use super::process::{alone, check_flat};
use crate::process::Job;

tests![threads_share_queues_and_kernels, long_backlog];

const THREADS: usize = 16;
const WORDS: usize = 4;

/// Runs `commands` mixed commands on the thread's own data, through queues that all threads use.
fn mix(
    t: &Fixture,
    queues: &[(Queue, u32)],
    add: Option<&ur::Kernel>,
    seed: u64,
    commands: usize,
) -> Outcome {
    let mut random = fastrand::Rng::with_seed(seed);
    let (mut memory, mut value) = (t.on_device(&[0u32; WORDS])?, 0u32);
    let (mut last, mut retired) = (t.enqueue(&queues[0].0, Command::Marker, &[])?, Vec::new());
    for index in 1..=commands {
        let (queue, _) = &queues[random.usize(..queues.len())];
        let (amount, size) = (random.u32(..1000), 4 * WORDS);
        last = match (random.u8(..8), add) {
            (0, _) => {
                value = amount;
                t.enqueue(
                    queue,
                    Command::Fill(memory.ptr(), &amount.to_le_bytes(), size),
                    &[&last],
                )?
            }
            (1, _) => t.enqueue(queue, Command::Barrier, &[&last])?,
            (3.., Some(add)) => {
                value += amount;
                t.launch(
                    queue,
                    add,
                    Range::new([WORDS]),
                    &[pointer(&memory), Arg::value(&amount)],
                    &[&last],
                )?
            }
            _ => {
                let old = std::mem::replace(&mut memory, t.alloc(UsmKind::Device, size)?);
                let copy = Command::Copy(memory.ptr(), old.ptr(), size);
                retired.push(old);
                t.enqueue(queue, copy, &[&last])?
            }
        };
        if index.is_multiple_of(25) || index == commands {
            let mut got = [0u32; WORDS];
            t.enqueue(queue, Command::Copy(target(&mut got), memory.ptr(), size), &[&last])?
                .wait()?;
            assert_eq!(got, [value; WORDS], "after {index} commands");
            retired.clear();
        }
    }
    Ok(())
}

fn threads_share_queues_and_kernels(t: &Fixture) -> Outcome {
    alone!(t, |t: &Fixture| {
        let (mut queues, add) = (t.all_queues()?, if_available(t.kernel(c"add"))?);
        queues.extend(t.all_queues()?);
        let run = |commands: usize| {
            in_threads(THREADS, |thread| {
                mix(t, &queues, add.as_ref(), t.job.seed << 8 | thread as u64, commands / THREADS)
            })
        };
        run(t.scale(1000, 200_000))?;
        check_flat(t, || run(t.scale(4000, 10_000_000)))
    })
}

fn long_backlog(t: &Fixture) -> Outcome {
    let (add, memory) = (t.kernel(c"add")?, t.on_device(&[0u32])?);
    let count = t.scale(10_000, 1_000_000);
    t.delay_into(&t.queue, null_mut())?;
    for _ in 0..count {
        t.submit(&t.queue, Command::Launch(&add, &[pointer(&memory), Arg::value(&1u32)], 1))?;
    }
    assert_eq!(t.words(&memory)?, [count as u32]);
    Ok(())
}
