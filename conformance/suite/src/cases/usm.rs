//! Unified shared memory.

use ur::Usm;

use super::prelude::*;

tests![
    queries,
    alignments,
    bad_allocations_are_refused,
    allocations_are_separate,
    host_and_kernel_share_memory,
    copies_between_every_pair_of_kinds,
    large_pageable_copies,
    copies_2d_between_every_pair_of_kinds,
    fills,
    fill_pattern_is_taken_at_the_call,
    fills_2d,
    prefetch_and_advice_keep_the_data,
    ranges_outside_an_allocation_are_refused,
    freed_memory_is_not_reused_under_a_command,
];

pub fn allocation_info(t: &Fixture, address: Address, key: ur_usm_alloc_info_t) -> Query<'_> {
    Query::new(move |n, to, size| t.urUSMGetMemAllocInfo(&t.context, address, key, n, to, size))
}

/// An allocation with every choice that the C API offers.
pub fn allocate(
    t: &Fixture,
    kind: UsmKind,
    pool: ur_usm_pool_handle_t,
    align: u32,
    size: usize,
) -> ur::Result<Usm> {
    let desc = ur_usm_desc_t { align, ..Default::default() };
    let address = out(|address| match kind {
        UsmKind::Host => t.urUSMHostAlloc(&t.context, &desc, pool, size, address),
        UsmKind::Device => t.urUSMDeviceAlloc(&t.context, &t.device, &desc, pool, size, address),
        UsmKind::Shared => t.urUSMSharedAlloc(&t.context, &t.device, &desc, pool, size, address),
    })?;
    // SAFETY: the allocation is new.
    Ok(unsafe { Usm::from_raw(&t.context, address, size) })
}

pub fn usm_type(kind: UsmKind) -> ur_usm_type_t {
    [UR_USM_TYPE_HOST, UR_USM_TYPE_DEVICE, UR_USM_TYPE_SHARED][kind as usize]
}

fn queries(t: &Fixture) -> Outcome {
    for kind in t.usm_kinds()? {
        let memory = t.alloc(kind, 1000)?;
        let inside = |key| allocation_info(t, memory.at(999), key);
        check_queries(&[], inside);
        assert_eq!(inside(UR_USM_ALLOC_INFO_TYPE).value::<ur_usm_type_t>()?, usm_type(kind));
        assert_eq!(inside(UR_USM_ALLOC_INFO_BASE_PTR).value::<Address>()?, memory.ptr());
        assert!(inside(UR_USM_ALLOC_INFO_SIZE).value::<usize>()? >= 1000);
        if kind != UsmKind::Host {
            assert_eq!(
                inside(UR_USM_ALLOC_INFO_DEVICE).value::<ur_device_handle_t>()?,
                t.device.raw()
            );
        }
    }
    let plain = allocation_info(t, source(&noise(0, 8)[..]), UR_USM_ALLOC_INFO_TYPE);
    assert_eq!(plain.value::<ur_usm_type_t>()?, UR_USM_TYPE_UNKNOWN);
    Ok(())
}

fn alignments(t: &Fixture) -> Outcome {
    for kind in t.usm_kinds()? {
        for align in [1, 4, 64, 128, 4096, 65536] {
            let pair = [
                allocate(t, kind, null_mut(), align, 24)?,
                allocate(t, kind, null_mut(), align, 24)?,
            ];
            for memory in pair {
                assert_eq!(
                    memory.ptr() as usize % align as usize,
                    0,
                    "{kind:?} aligned to {align}"
                );
                t.queue.write(&memory, &[1u8; 24])?;
            }
        }
        for align in [3, 24, 1000, u32::MAX] {
            allocate(t, kind, null_mut(), align, 64).fails_with(UR_RESULT_ERROR_INVALID_VALUE);
        }
    }
    Ok(())
}

fn bad_allocations_are_refused(t: &Fixture) -> Outcome {
    for kind in t.usm_kinds()? {
        t.context.alloc(kind, &t.device, 0).fails_with(UR_RESULT_ERROR_INVALID_USM_SIZE);
        for size in [1 << 50, usize::MAX - 100, usize::MAX] {
            t.context.alloc(kind, &t.device, size).fails_with_any(&[
                UR_RESULT_ERROR_INVALID_USM_SIZE,
                UR_RESULT_ERROR_OUT_OF_HOST_MEMORY,
                UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY,
                UR_RESULT_ERROR_OUT_OF_RESOURCES,
            ]);
        }
        let memory = t.usm(kind, &[5u32; 64])?;
        t.urUSMFree(&t.context, memory.at(64)).fails();
        assert_eq!(t.words(&memory)?, [5; 64]);
    }
    t.urUSMFree(&t.context, source(&noise(0, 8)[..])).fails();
    Ok(())
}

fn allocations_are_separate(t: &Fixture) -> Outcome {
    let (kinds, mut random) = (t.usm_kinds()?, fastrand::Rng::with_seed(t.job.seed));
    let mut live = Vec::new();
    for seed in 0..200 {
        let most = 1 << random.u32(1..18);
        let data = noise(seed, random.usize(1..most));
        live.push((t.usm(kinds[random.usize(..kinds.len())], &data)?, data));
        if random.u8(..3) == 0 {
            live.swap_remove(random.usize(..live.len()));
        }
    }
    for (memory, data) in live {
        assert_same(&t.queue.read(&memory)?, &data, "an allocation");
    }
    Ok(())
}

fn host_and_kernel_share_memory(t: &Fixture) -> Outcome {
    let add = t.kernel(c"add")?;
    for kind in t.usm_kinds()?.into_iter().filter(|kind| *kind != UsmKind::Device) {
        let memory = t.alloc(kind, 8)?;
        poke(memory.ptr(), &[1, 0, 0, 0, 2, 0, 0, 0]);
        t.run(&add, Range::new([2]), &[pointer(&memory), Arg::value(&10u32)])?;
        assert_eq!(peek(memory.ptr(), 8), [11, 0, 0, 0, 12, 0, 0, 0], "{kind:?}");
    }
    Ok(())
}

/// Runs `copy` on two blocks of every pair of kinds, and `model` on their first contents.
fn for_every_pair(
    t: &Fixture,
    size: usize,
    copy: impl Fn(&Block, &Block) -> ur::Result<()>,
    model: impl Fn(&mut [u8], &[u8]),
) -> Outcome {
    let (old, new) = (noise(1, size), noise(2, size));
    let mut want = old.clone();
    model(&mut want, &new);
    for to_kind in t.block_kinds()? {
        for from_kind in t.block_kinds()? {
            let (to, from) = (t.block(to_kind, &old)?, t.block(from_kind, &new)?);
            copy(&to, &from)?;
            let what = format!("a copy to {to_kind:?} from {from_kind:?}");
            assert_same(&t.load(to.at(0), size)?, &want, what);
        }
    }
    Ok(())
}

fn copies_between_every_pair_of_kinds(t: &Fixture) -> Outcome {
    [1, 7, 4096, 70_001].into_iter().try_for_each(|size| {
        let copy = |to: &Block, from: &Block| t.perform(Command::Copy(to.at(3), from.at(9), size));
        for_every_pair(t, size + 16, copy, |to, from| {
            to[3..][..size].copy_from_slice(&from[9..][..size])
        })
    })
}

fn large_pageable_copies(t: &Fixture) -> Outcome {
    // An odd period shows a chunk that is lost, repeated or out of place.
    let data = noise(1, 1_000_003).repeat(70);
    let (memory, mut back) = (t.alloc(UsmKind::Device, data.len() + 1)?, vec![0u8; data.len()]);
    t.submit(&t.queue, Command::Copy(memory.at(1), source(&data[..]), data.len()))?;
    t.perform(Command::Copy(target(&mut back[..]), memory.at(1), data.len()))?;
    assert_same(&back, &data, "a round trip");
    Ok(())
}

fn context_claims(t: &Fixture, key: ur_context_info_t) -> Outcome {
    require(t.context.info(key).flag()?, format_args!("{key} is false"))
}

fn copies_2d_between_every_pair_of_kinds(t: &Fixture) -> Outcome {
    context_claims(t, UR_CONTEXT_INFO_USM_MEMCPY2D_SUPPORT)?;
    for (width, height, to_row, from_row) in [(5, 3, 16, 7), (64, 9, 64, 256), (1, 40, 3, 1)] {
        let copy = |to: &Block, from: &Block| {
            let (to, from) = (to.at(3), from.at(6));
            t.urEnqueueUSMMemcpy2D(
                &t.queue, true, to, to_row, from, from_row, width, height, 0, NULL, NULL,
            )
        };
        let side = |x, row| Side { origin: [x, 0, 0], row, slice: 0 };
        let rectangle =
            Rectangle { to: side(3, to_row), from: side(6, from_row), extent: [width, height, 1] };
        for_every_pair(t, 4096, copy, |to, from| rectangle.apply(to, from))?;
    }
    Ok(())
}

fn fills(t: &Fixture) -> Outcome {
    // A pattern's size, how often it is repeated, and where.
    let odd =
        [(6, 11, 0), (6, 1, 6), (3, 1000, 3), (24, 7, 8), (32, 5, 16), (1024, 3, 0), (100, 1, 4)];
    let powers = (0..8).flat_map(|shift| [(1 << shift, 1, 128), (1 << shift, 33, 1 << shift)]);
    let old = noise(0, 5000);
    for (pattern_size, count, offset) in powers.chain(odd) {
        let (pattern, size) = (noise(1, pattern_size), pattern_size * count);
        let mut want = old.clone();
        want[offset..][..size].copy_from_slice(&pattern.repeat(count));
        for kind in t.usm_kinds()? {
            let memory = t.usm(kind, &old)?;
            t.perform(Command::Fill(memory.at(offset), &pattern, size))?;
            let what =
                format!("{count} patterns of {pattern_size} bytes at {offset} in {kind:?} USM");
            assert_same(&t.queue.read(&memory)?, &want, what);
        }
    }
    let memory = t.on_device(&old)?;
    for (pattern_size, size) in [(4, 0), (8, 4), (4, 10)] {
        t.perform(Command::Fill(memory.ptr(), &old[..pattern_size], size))
            .fails_with(UR_RESULT_ERROR_INVALID_SIZE);
    }
    Ok(())
}

fn fill_pattern_is_taken_at_the_call(t: &Fixture) -> Outcome {
    for size in [4, 6, 256] {
        let (memory, mut pattern) = (t.alloc(UsmKind::Device, 2 * size)?, noise(1, size));
        t.delay_into(&t.queue, null_mut())?;
        t.submit(&t.queue, Command::Fill(memory.ptr(), &pattern, 2 * size))?;
        pattern.fill(0);
        std::hint::black_box(&pattern);
        assert_same(&t.queue.read(&memory)?, &noise(1, size).repeat(2), "a delayed fill");
    }
    Ok(())
}

fn fills_2d(t: &Fixture) -> Outcome {
    context_claims(t, UR_CONTEXT_INFO_USM_FILL2D_SUPPORT)?;
    for (pattern_size, width, height, row) in
        [(1, 5, 3, 7), (4, 12, 9, 64), (32, 64, 4, 96), (8, 8, 1, 8)]
    {
        let (mut want, pattern) = (noise(0, 1024), noise(1, pattern_size));
        let memory = t.on_device(&want)?;
        let (to, from) = (memory.at(32), source(&pattern[..]));
        t.urEnqueueUSMFill2D(&t.queue, to, row, pattern_size, from, width, height, 0, NULL, NULL)?;
        for y in 0..height {
            want[32 + y * row..][..width].copy_from_slice(&pattern.repeat(width / pattern_size));
        }
        assert_same(&t.queue.read(&memory)?, &want, format_args!("a pattern of {pattern_size}"));
    }
    Ok(())
}

fn prefetch_and_advice_keep_the_data(t: &Fixture) -> Outcome {
    let data = noise(0, 8192);
    let memory = t.usm(UsmKind::Shared, &data)?;
    for flags in [UR_USM_MIGRATION_FLAG_HOST_TO_DEVICE, UR_USM_MIGRATION_FLAG_DEVICE_TO_HOST] {
        t.create(|event| t.urEnqueueUSMPrefetch(&t.queue, &memory, 8192, flags, 0, NULL, event))?
            .wait()?;
    }
    for (advice, _) in flag_sets::ur_usm_advice_flags_t.0 {
        t.create(|event| t.urEnqueueUSMAdvise(&t.queue, &memory, 8192, *advice, event))?.wait()?;
    }
    assert_same(&peek(memory.ptr(), 8192), &data, "shared memory");
    Ok(())
}

fn ranges_outside_an_allocation_are_refused(t: &Fixture) -> Outcome {
    let (small, large) = (t.on_device(&[1u8; 4096])?, t.on_device(&[2u8; 16384])?);
    for (offset, size) in [(0, 8192), (4092, 8), (8, usize::MAX - 3)] {
        let at = small.at(offset);
        for command in [
            Command::Fill(at, &[3], size),
            Command::Copy(at, large.ptr(), size),
            Command::Copy(large.ptr(), at, size),
            Command::Prefetch(at, size),
        ] {
            t.perform(command).fails_with(UR_RESULT_ERROR_INVALID_SIZE);
        }
    }
    if context_claims(t, UR_CONTEXT_INFO_USM_MEMCPY2D_SUPPORT).is_ok() {
        for row in [4096, 1 << 63] {
            t.urEnqueueUSMMemcpy2D(&t.queue, true, &small, row, &large, 16, 16, 3, 0, NULL, NULL)
                .fails_with(UR_RESULT_ERROR_INVALID_SIZE);
        }
    }
    assert_same(&t.queue.read(&small)?, &[1u8; 4096], "the small allocation");
    assert_same(&t.queue.read(&large)?, &[2u8; 16384], "the large allocation");
    Ok(())
}

fn freed_memory_is_not_reused_under_a_command(t: &Fixture) -> Outcome {
    let other = t.new_queue(0)?;
    for kind in t.usm_kinds()? {
        let doomed = t.alloc(kind, 256)?;
        t.delay_into(&other, null_mut())?;
        t.submit(&other, Command::Fill(doomed.ptr(), &[1], 256))?;
        drop(doomed);
        let later = (0..4).map(|_| t.usm(kind, &[2u8; 256])).collect::<Outcome<Vec<_>>>()?;
        other.finish()?;
        for memory in later {
            assert_same(&t.queue.read(&memory)?, &[2u8; 256], format_args!("new {kind:?} USM"));
        }
    }
    Ok(())
}
