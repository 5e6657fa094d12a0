//! Contexts, and the lifetime of what is made in them.

use super::prelude::*;

tests![
    queries,
    deleter_runs_once_at_the_end,
    children_outlive_their_parents,
    threads_with_their_own_contexts
];

fn queries(t: &Fixture) -> Outcome {
    let context = ur::Context::new(&t.devices)?;
    check_queries(&[], |key| context.info(key));
    assert_eq!(context.info(UR_CONTEXT_INFO_NUM_DEVICES).value::<u32>()?, 1);
    check_link(&context, UR_CONTEXT_INFO_DEVICES, &t.device)?;
    check_references(&context, UR_CONTEXT_INFO_REFERENCE_COUNT)
}

fn deleter_runs_once_at_the_end(t: &Fixture) -> Outcome {
    let (context, calls) = (ur::Context::new(&t.devices)?, Counter::new());
    t.urContextSetExtendedDeleter(&context, Counter::CALLBACK, calls.data()).or_unsupported()?;
    drop(context.clone());
    assert_eq!(calls.get(), 0);
    drop(context);
    assert_eq!(calls.get(), 1);
    Ok(())
}

fn children_outlive_their_parents(t: &Fixture) -> Outcome {
    let own = t.fresh()?;
    let (queue, buffer) = (own.queue.clone(), own.buffer(&[1u32, 2])?);
    let part = buffer.sub_buffer(0, 4)?;
    let kernel = if_available(own.kernel(c"add"))?;
    drop((own, buffer));
    if let Some(kernel) = &kernel {
        t.submit(&queue, Command::Launch(kernel, &[read_write(&part), Arg::value(&5u32)], 1))?;
    }
    let (want, mut got) = (if kernel.is_some() { 6 } else { 1 }, 0u32);
    let read = t.enqueue(&queue, Command::Read(target(&mut got), &part, 0, 4), &[])?;
    drop((queue, part, kernel));
    read.wait()?;
    assert_eq!(got, want);
    Ok(())
}

fn threads_with_their_own_contexts(t: &Fixture) -> Outcome {
    let devices = t.with_peers()?;
    in_threads(2, |thread| {
        let own = Fixture::new(&t.job, std::slice::from_ref(&devices[thread % devices.len()]))?;
        for round in 0..20 {
            // An application may leave any context current, or none.
            if t.backend == UR_BACKEND_CUDA {
                Driver::of(t)?.must(["cuCtxSetCurrent"; 2], &[0]);
            }
            let data = noise((thread * 100 + round) as u64, 10_000);
            assert_same(&own.queue.read_buffer(&own.buffer(&data)?)?, &data, "a round trip");
        }
        Ok(())
    })
}
