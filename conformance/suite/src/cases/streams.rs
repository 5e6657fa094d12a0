//! What a runtime does to be fast on streams: late events, batches, staged copies and fills.

use super::prelude::*;

tests![
    batched_loops_are_exact,
    batched_loops_take_new_arguments,
    each_kernel_sees_all_of_the_last,
    held_launches_run_unprompted,
    event_does_not_wait_for_later_work,
    pageable_copies_do_not_block,
    independent_work_passes_a_busy_kernel,
    host_tasks_of_a_queue_take_turns,
    late_failure_fails_what_follows,
    fills_of_every_shape,
    pageable_boxes_of_every_shape,
    large_boxes_within_the_device,
    ptx_follows_the_conventions_of_dpcpp,
];

const BATCHED: ur_queue_flags_t = UR_QUEUE_FLAG_SUBMISSION_BATCHED;

fn ptx(t: &Fixture) -> Outcome<ur::Program> {
    require(
        t.takes_binaries_for(c"nvptx64") || Sim::of(t).is_ok(),
        "needs a device that takes PTX",
    )?;
    t.build(t.program_from_binary(include_bytes!("../../kernels/streams.ptx"))?)
}

/// Runs `check` while a kernel on `queue` waits for the host.
fn behind_gate(
    t: &Fixture,
    queue: &Queue,
    before: impl FnOnce() -> Outcome,
    check: impl FnOnce() -> Outcome,
) -> Outcome {
    let (gate, flag) = (ptx(t)?.kernel(c"gate")?, t.usm(UsmKind::Host, &[0u32])?);
    before()?;
    t.submit(queue, Command::Launch(&gate, &[pointer(&flag)], 1))?;
    let outcome = check();
    // SAFETY: the host may touch this memory, and the kernel only reads it.
    unsafe { flag.ptr().cast::<u32>().write_volatile(1) };
    queue.finish()?;
    outcome
}

fn batched_loops_are_exact(t: &Fixture) -> Outcome {
    let (kernels, word) = ([t.kernel(c"add")?, t.kernel(c"multiply")?], t.on_device(&[1u32])?);
    let graphs = || Sim::of(t).ok().map(|sim| sim.counter(c"graph launches"));
    let (mut random, mut want) = (fastrand::Rng::with_seed(1), 1u32);
    for (period, wait_every) in [(1, 0), (3, 0), (10, 0), (10, 10), (12, 36), (5, 7)] {
        let (queue, graphs_before) = (t.new_queue(BATCHED)?, graphs());
        for index in 0..900 {
            // Towards the end, some launches leave the loop.
            let step =
                if index > 600 && random.u8(..30) == 0 { random.u32(..99) } else { index % period };
            let (kind, amount) = (step as usize % 2, 2 * step + 3);
            want = [want.wrapping_add(amount), want.wrapping_mul(amount)][kind];
            t.submit(
                &queue,
                Command::Launch(&kernels[kind], &[pointer(&word), Arg::value(&amount)], 1),
            )?;
            if (index + 1).checked_rem(wait_every) == Some(0) {
                queue.finish()?;
            }
        }
        assert_eq!(
            queue.read::<u32>(&word)?,
            [want],
            "a loop of {period}, waited for every {wait_every}"
        );
        if graphs_before.is_some() && wait_every % period == 0 {
            assert!(graphs() > graphs_before, "a loop of {period} never became a graph");
        }
    }
    Ok(())
}

/// Blends each of two arrays into the other in turn, at random offsets and lengths, so that a
/// work-item reads what another group wrote in the launch before.
fn blend_to_and_fro(t: &Fixture, queue: &Queue, words: usize, with_transfers: bool) -> Outcome {
    let (blend, mut random) = (t.kernel(c"blend")?, fastrand::Rng::with_seed(words as u64));
    let mut want = [vec![1u32; words], vec![2; words]];
    let memory = [t.on_device(&want[0])?, t.on_device(&want[1])?];
    for round in 0..t.scale(300, 3000) as u32 {
        let (to, from) = (round as usize % 2, 1 - round as usize % 2);
        let count = 1 << random.u32(..words.ilog2());
        let start = random.usize(..=words - count);
        let (target, source) = (memory[to].ptr(), memory[from].at(4 * start));
        let read = want[from][start..][..count].to_vec();
        let written = &mut want[to][..count];
        match if with_transfers { random.u8(..8) } else { 2 } {
            0 => {
                written.copy_from_slice(&read);
                t.submit(queue, Command::Copy(target, source, 4 * count))?;
            }
            1 => {
                written.fill(round);
                t.submit(queue, Command::Fill(target, &round.to_ne_bytes(), 4 * count))?;
            }
            _ => {
                for (word, read) in written.iter_mut().zip(read) {
                    *word = word.wrapping_mul(3).wrapping_add(read).wrapping_add(round);
                }
                let arguments = [Arg::pointer(target), Arg::pointer(source), Arg::value(&round)];
                t.submit(queue, Command::Launch(&blend, &arguments, count))?;
            }
        }
    }
    for (memory, want) in memory.iter().zip(want) {
        assert!(queue.read::<u32>(memory)? == want, "arrays of {words} words went wrong");
    }
    Ok(())
}

fn batched_loops_take_new_arguments(t: &Fixture) -> Outcome {
    let graphs = || Sim::of(t).ok().map(|sim| sim.counter(c"graph launches"));
    let before = graphs();
    blend_to_and_fro(t, &t.new_queue(BATCHED)?, 1024, false)?;
    if before.is_some() && t.takes_binaries_for(c"nvptx64") {
        assert!(graphs() > before, "the loop never became a graph");
    }
    Ok(())
}

fn each_kernel_sees_all_of_the_last(t: &Fixture) -> Outcome {
    [64, t.scale(4096, 1 << 20)]
        .into_iter()
        .try_for_each(|words| blend_to_and_fro(t, &t.queue, words, true))
}

fn held_launches_run_unprompted(t: &Fixture) -> Outcome {
    let (queue, add, word) =
        (t.new_queue(BATCHED)?, t.kernel(c"add")?, t.usm(UsmKind::Host, &[0u32])?);
    let mut total = 0;
    for count in [203, 1, 5] {
        (0..count).try_for_each(|_| {
            t.submit(&queue, Command::Launch(&add, &[pointer(&word), Arg::value(&1u32)], 1))
        })?;
        total += count;
        // SAFETY: the host may touch this memory.
        eventually("the launches", || unsafe { word.ptr().cast::<u32>().read_volatile() } == total);
    }
    Ok(queue.finish()?)
}

fn event_does_not_wait_for_later_work(t: &Fixture) -> Outcome {
    let (idle, other) = (t.kernel(c"idle")?, t.new_queue(0)?);
    for flags in [0, BATCHED, OUT_OF_ORDER] {
        let (queue, events) = (t.new_queue(flags)?, std::cell::RefCell::new(Vec::new()));
        let launch = || t.enqueue(&queue, Command::Launch(&idle, &[], 1), &[]);
        let before = || {
            (0..200).try_for_each(|_| {
                launch().map(|event| events.borrow_mut().push(event)).map_err(Stop::from)
            })
        };
        behind_gate(t, &queue, before, || {
            let events = events.borrow();
            t.enqueue(&other, Command::Marker, &[&events[199]])?.wait()?;
            Ok(events.iter().try_for_each(Event::wait)?)
        })?;
    }
    Ok(())
}

fn pageable_copies_do_not_block(t: &Fixture) -> Outcome {
    for size in [4, 100_000, 5 << 20] {
        let (data, [mut middle, mut end]) = (noise(0, size), [vec![0u8; size], vec![0u8; size]]);
        let (first, second) = (t.alloc(UsmKind::Device, size)?, t.alloc(UsmKind::Device, size)?);
        let places = [
            source(&data[..]),
            first.ptr(),
            target(&mut middle[..]),
            second.ptr(),
            target(&mut end[..]),
        ];
        let copies = || {
            Ok(places
                .windows(2)
                .try_for_each(|ends| t.submit(&t.queue, Command::Copy(ends[1], ends[0], size)))?)
        };
        behind_gate(t, &t.queue, || Ok(()), copies)?;
        assert_same(&end, &data, format_args!("{size} bytes that went there and back twice"));
    }
    Ok(())
}

fn independent_work_passes_a_busy_kernel(t: &Fixture) -> Outcome {
    let (queue, word) = (t.new_queue(OUT_OF_ORDER)?, t.on_device(&[0u32])?);
    let fill = |byte| Ok(t.enqueue(&queue, Command::Fill(word.ptr(), &[byte], 4), &[])?.wait()?);
    behind_gate(t, &queue, || fill(1), || fill(2))?;
    assert_eq!(t.words(&word)?, [0x0202_0202]);
    Ok(())
}

fn host_tasks_of_a_queue_take_turns(t: &Fixture) -> Outcome {
    extern "C" fn count_slowly(data: *mut c_void) {
        let count = user_data::<AtomicU32>(data);
        let before = count.load(SeqCst);
        std::thread::sleep(std::time::Duration::from_millis(1));
        count.store(before + 1, SeqCst);
    }
    Driver::of(t)?;
    let (queue, counter) = (t.new_queue(OUT_OF_ORDER)?, Counter::new());
    let task: ur_exp_host_task_function_t = Some(count_slowly);
    for _ in 0..20 {
        t.urEnqueueHostTaskExp(&queue, task, counter.data(), NULL, 0, NULL, NULL)?;
    }
    queue.finish()?;
    assert_eq!(counter.get(), 20);
    Ok(())
}

fn late_failure_fails_what_follows(t: &Fixture) -> Outcome {
    // So large a copy does not start before the gate has opened.
    const WORDS: usize = 1 << 20;
    let (sim, other, word) = (Sim::of(t)?, t.new_queue(0)?, t.on_device(&vec![7u32; WORDS])?);
    let (mut read, mut events) = (vec![0u32; WORDS], Vec::new());
    let outcome = behind_gate(
        t,
        &t.queue,
        || Ok(()),
        || {
            let copy = t.enqueue(
                &t.queue,
                Command::Copy(target(&mut read[..]), word.ptr(), 4 * WORDS),
                &[],
            )?;
            let fill = Command::Fill(word.ptr(), &[0], 4);
            events.extend([
                t.enqueue(&t.queue, fill, &[])?,
                t.enqueue(&other, fill, &[&copy])?,
                copy,
            ]);
            sim.fail("cuMemcpyAsync:1=999,hipMemcpyAsync:1=999");
            Ok(())
        },
    );
    assert!(outcome.is_err() && other.finish().is_err(), "a queue hid its failure");
    assert!(events.len() == 3 && events.iter().all(|event| event.wait().is_err()));
    assert_eq!(t.words(&word)?[0], 7, "a command ran after the one before it had failed");
    Ok(())
}

fn fills_of_every_shape(t: &Fixture) -> Outcome {
    let mut random = fastrand::Rng::with_seed(2);
    for round in 0..t.scale(40, 400) {
        let is_flat = round % 2 == 0;
        // The API takes rectangles only with a pattern whose size is a power of two.
        let period = if is_flat {
            random.choice([1, 2, 3, 4, 6, 16, 24, 127, 256, 300]).unwrap()
        } else {
            1 << random.u32(..8)
        };
        let most = if round % 10 < 2 { t.scale(400_000, 20_000_000) } else { 3000 };
        let rows = if is_flat { 1 } else { random.usize(1..most / 100) };
        let width = random.usize(1..most / rows / period + 2) * period;
        let (pitch, start) = (width + random.usize(..40), random.usize(..40));
        let (mut want, pattern) =
            (noise(0, start + pitch * rows + 40), noise(round as u64, period));
        let memory = t.usm(random.choice(t.usm_kinds()?).unwrap(), &want)?;
        if is_flat {
            t.submit(&t.queue, Command::Fill(memory.at(start), &pattern, width))?;
        } else {
            let queued = t.urEnqueueUSMFill2D(
                &t.queue,
                memory.at(start),
                pitch,
                period,
                source(&pattern[..]),
                width,
                rows,
                0,
                NULL,
                NULL,
            );
            let Some(()) = queued.if_supported()? else { continue };
        }
        let row = pattern.repeat(width / period);
        (0..rows).for_each(|y| want[start + y * pitch..][..width].copy_from_slice(&row));
        assert_same(
            &t.queue.read(&memory)?,
            &want,
            format_args!("{rows} rows of {width}, {pitch} apart, at {start}, by {period}"),
        );
    }
    Ok(())
}

fn pageable_boxes_of_every_shape(t: &Fixture) -> Outcome {
    for extent @ [width, rows, slices] in
        [[3_000_001, 2, 1], [1001, 5000, 1], [700, 600, 7], [33, 20, 5000]]
    {
        let side = |gap: usize| Side {
            origin: [gap, 0, 0],
            row: width + gap,
            slice: (width + gap) * (rows + gap % 2),
        };
        let (host, device) = (side(3), side(8));
        let (data, mut want) =
            (noise(0, host.slice * slices + 3), noise(1, device.slice * slices + 8));
        let (buffer, up) = (t.buffer(&want)?, Rectangle { to: device, from: host, extent });
        t.perform(Command::WriteRect(&buffer, source(&data[..]), up))?;
        up.apply(&mut want, &data);
        assert_same(
            &t.queue.read_buffer(&buffer)?,
            &want,
            format_args!("a written box of {extent:?}"),
        );

        let (mut got, mut back, down) = (
            vec![0; data.len()],
            vec![0; data.len()],
            Rectangle { to: host, from: device, extent },
        );
        t.perform(Command::ReadRect(target(&mut got[..]), &buffer, down))?;
        down.apply(&mut back, &want);
        assert_same(&got, &back, format_args!("a read box of {extent:?}"));
    }
    Ok(())
}

fn large_boxes_within_the_device(t: &Fixture) -> Outcome {
    for extent @ [width, rows, slices] in [[4800, 901, 1], [48, 300, 300]] {
        let side = |gap: usize| Side {
            origin: [gap, 0, 0],
            row: width + gap,
            slice: (width + gap) * (rows + 1),
        };
        let rectangle = Rectangle { to: side(16), from: side(32), extent };
        let [data, mut want] = [0, 1].map(|seed| noise(seed, rectangle.from.slice * slices));
        let (from, to) = (t.buffer(&data)?, t.buffer(&want)?);
        t.perform(Command::CopyRect(&to, &from, rectangle))?;
        rectangle.apply(&mut want, &data);
        assert_same(&t.queue.read_buffer(&to)?, &want, format_args!("a box of {extent:?}"));
    }
    Ok(())
}

fn ptx_follows_the_conventions_of_dpcpp(t: &Fixture) -> Outcome {
    let (program, words) = (ptx(t)?, t.on_device(&[9u32; 4])?);
    assert_eq!(program.info(UR_PROGRAM_INFO_KERNEL_NAMES).string()?, "gate;place");
    let (kernel, arguments) =
        (program.kernel(c"place")?, [pointer(&words), Arg::local(5), Arg::local(60 << 10)]);
    t.run(&kernel, Range::new([1, 1]), &arguments)?;
    assert_eq!(t.words(&words)?, [0, 128, 9, 9]);
    t.run(&kernel, Range::new([1, 1]).offset([3, 4]), &arguments)?;
    assert_eq!(t.words(&words)?, [0, 128, 3, 4]);
    Ok(())
}
