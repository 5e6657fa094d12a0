//! Buffers and sub-buffers.

use super::prelude::*;

tests![
    queries,
    host_pointers,
    bad_buffers_are_refused,
    rectangles,
    fills,
    sub_buffers_alias_their_parent,
    bad_sub_buffers_are_refused,
    ranges_outside_a_buffer_are_refused,
    mapping,
    mapping_waits_and_overlaps,
    release_under_a_command,
];

fn create(t: &Fixture, flags: ur_mem_flags_t, size: usize, host: Address) -> ur::Result<Mem> {
    let properties = ur_buffer_properties_t { pHost: host, ..Default::default() };
    t.create(|buffer| t.urMemBufferCreate(&t.context, flags, size, &properties, buffer))
}

/// Maps, and waits.
pub fn map(
    t: &Fixture,
    queue: &Queue,
    buffer: &Mem,
    flags: u32,
    offset: usize,
    size: usize,
) -> ur::Result<Address> {
    out(|at| t.urEnqueueMemBufferMap(queue, buffer, true, flags, offset, size, 0, NULL, NULL, at))
}

pub fn unmap(t: &Fixture, queue: &Queue, buffer: &Mem, at: Address) -> ur::Result<()> {
    t.create(|event| t.urEnqueueMemUnmap(queue, buffer, at, 0, NULL, event))?.wait()
}

fn queries(t: &Fixture) -> Outcome {
    let buffer = t.context.buffer(1000)?;
    check_queries(&[], |key| buffer.info(key));
    assert_eq!(buffer.info(UR_MEM_INFO_SIZE).value::<usize>()?, 1000);
    assert_eq!(buffer.sub_buffer(0, 10)?.info(UR_MEM_INFO_SIZE).value::<usize>()?, 10);
    check_link(&buffer, UR_MEM_INFO_CONTEXT, &t.context)?;
    check_references(&buffer, UR_MEM_INFO_REFERENCE_COUNT)
}

fn host_pointers(t: &Fixture) -> Outcome {
    let data = noise(0, 1000);
    let host = t.block(None, &data)?;
    let copied = create(t, UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER, 1000, host.at(0))?;
    poke(host.at(0), &[0; 1000]);
    assert_same(&t.queue.read_buffer(&copied)?, &data, "a copied buffer");

    poke(host.at(0), &data);
    let used = create(t, UR_MEM_FLAG_USE_HOST_POINTER, 1000, host.at(0))?;
    assert_same(&t.queue.read_buffer(&used)?, &data, "a buffer over host memory");
    t.perform(Command::FillBuffer(&used, 100, &[7], 100))?;
    let at = map(t, &t.queue, &used, UR_MAP_FLAG_READ, 100, 100)?;
    assert_eq!((at, peek(at, 100)), (host.at(100), vec![7; 100]), "its mapping");
    unmap(t, &t.queue, &used, at)?;

    let pinned = create(t, UR_MEM_FLAG_ALLOC_HOST_POINTER, 1000, null_mut())?;
    t.queue.write_buffer(&pinned, &data)?;
    assert_same(&t.queue.read_buffer(&pinned)?, &data, "a buffer in host memory");
    Ok(())
}

fn bad_buffers_are_refused(t: &Fixture) -> Outcome {
    t.context.buffer(0).fails_with(UR_RESULT_ERROR_INVALID_BUFFER_SIZE);
    t.context.buffer(usize::MAX).fails();
    for (flags, host) in
        [(UR_MEM_FLAG_USE_HOST_POINTER, null_mut()), (UR_MEM_FLAG_READ_WRITE, source(&0u64))]
    {
        create(t, flags, 8, host).fails_with(UR_RESULT_ERROR_INVALID_HOST_PTR);
    }
    Ok(())
}

fn rectangles(t: &Fixture) -> Outcome {
    const SIZE: usize = 8192;
    let mut random = fastrand::Rng::with_seed(t.job.seed);
    let (old, new) = (noise(1, SIZE), noise(2, SIZE));
    let from = t.buffer(&new)?;
    for _ in 0..20 {
        let extent = [random.usize(1..40), random.usize(1..6), random.usize(1..4)];
        let mut side = || {
            if random.u8(..4) == 0 {
                return Side::default();
            }
            let origin = [random.usize(..9), random.usize(..3), random.usize(..3)];
            let row = origin[0] + extent[0] + random.usize(..9);
            Side { origin, row, slice: row * (origin[1] + extent[1] + random.usize(..3)) }
        };
        let rectangle = Rectangle { to: side(), from: side(), extent };
        let (mut want, mut read) = (old.clone(), old.clone());
        rectangle.apply(&mut want, &new);
        let (written, copied) = (t.buffer(&old)?, t.buffer(&old)?);
        t.perform(Command::ReadRect(target(&mut read[..]), &from, rectangle))?;
        t.perform(Command::WriteRect(&written, source(&new[..]), rectangle))?;
        t.perform(Command::CopyRect(&copied, &from, rectangle))?;
        assert_same(&read, &want, format_args!("reading {rectangle:?}"));
        assert_same(&t.queue.read_buffer(&written)?, &want, format_args!("writing {rectangle:?}"));
        assert_same(&t.queue.read_buffer(&copied)?, &want, format_args!("copying {rectangle:?}"));
    }
    Ok(())
}

fn fills(t: &Fixture) -> Outcome {
    for (size, count) in (0..9).flat_map(|shift| [(1 << shift, 1), (1 << shift, 13)]) {
        let (mut want, pattern) = (noise(0, 4096), noise(1, size));
        let buffer = t.buffer(&want)?;
        t.perform(Command::FillBuffer(&buffer, size, &pattern, size * count))?;
        want[size..][..size * count].copy_from_slice(&pattern.repeat(count));
        assert_same(
            &t.queue.read_buffer(&buffer)?,
            &want,
            format_args!("{count} patterns of {size}"),
        );
    }
    Ok(())
}

fn sub_buffers_alias_their_parent(t: &Fixture) -> Outcome {
    let unit = t.sub_buffer_alignment()?;
    let mut want = noise(0, 4 * unit);
    let parent = t.buffer(&want)?;
    let (left, right) =
        (parent.sub_buffer(unit, 2 * unit)?, parent.sub_buffer(2 * unit, unit + 1)?);
    t.perform(Command::FillBuffer(&left, 4, &[7], 2 * unit - 8))?;
    want[unit + 4..3 * unit - 4].fill(7);
    assert_same(&t.queue.read_buffer(&parent)?, &want, "the parent");
    assert_same(
        &t.queue.read_buffer(&right)?,
        &want[2 * unit..][..=unit],
        "an overlapping sibling",
    );
    Ok(())
}

fn bad_sub_buffers_are_refused(t: &Fixture) -> Outcome {
    let unit = t.sub_buffer_alignment()?;
    let parent = t.context.buffer(2 * unit)?;
    parent.sub_buffer(0, 0).fails_with(UR_RESULT_ERROR_INVALID_BUFFER_SIZE);
    for (origin, size) in [(unit, unit + 1), (4 * unit, 1), (unit, usize::MAX - unit + 2)] {
        parent.sub_buffer(origin, size).fails();
    }
    let (read_only, region) =
        (create(t, UR_MEM_FLAG_READ_ONLY, 64, null_mut())?, UR_BUFFER_CREATE_TYPE_REGION);
    let part = ur_buffer_region_t { size: 8, ..Default::default() };
    t.create(|mem| t.urMemBufferPartition(&read_only, UR_MEM_FLAG_WRITE_ONLY, region, &part, mem))
        .fails_with(UR_RESULT_ERROR_INVALID_VALUE);
    Ok(())
}

fn ranges_outside_a_buffer_are_refused(t: &Fixture) -> Outcome {
    let (parent, large) = (t.buffer(&[1u8; 1024])?, t.buffer(&[2u8; 4096])?);
    let (small, host) = (parent.sub_buffer(0, 256)?, t.block(None, &[3; 4096])?);
    for (offset, size) in [(0, 257), (256, 1), (300, 4), (usize::MAX - 3, 8), (8, usize::MAX - 3)] {
        let side = Side { origin: [offset, 0, 0], ..Side::default() };
        let rectangle = Rectangle { to: side, from: Side::default(), extent: [size, 1, 1] };
        for command in [
            Command::Read(host.at(0), &small, offset, size),
            Command::Write(&small, offset, host.at(0), size),
            Command::FillBuffer(&small, offset, &[4], size),
            Command::CopyBuffer(&small, offset, &large, 0, size),
            Command::CopyBuffer(&large, 0, &small, offset, size),
            Command::WriteRect(&small, host.at(0), rectangle),
            Command::CopyRect(&small, &large, rectangle),
        ] {
            t.perform(command).fails_with(UR_RESULT_ERROR_INVALID_SIZE);
        }
        map(t, &t.queue, &small, UR_MAP_FLAG_READ, offset, size)
            .fails_with(UR_RESULT_ERROR_INVALID_SIZE);
    }
    let from = Side { origin: [0; 3], row: 1 << 62, slice: 1 << 63 };
    let wrapping = Rectangle { to: Side::default(), from, extent: [4, 2, 3] };
    t.perform(Command::ReadRect(host.at(0), &small, wrapping))
        .fails_with(UR_RESULT_ERROR_INVALID_SIZE);
    assert_same(&t.queue.read_buffer(&parent)?, &[1u8; 1024], "the buffer");
    Ok(())
}

fn mapping(t: &Fixture) -> Outcome {
    let mut want = noise(0, 1000);
    let buffer = t.buffer(&want)?;
    let modes = [
        UR_MAP_FLAG_READ | UR_MAP_FLAG_WRITE,
        UR_MAP_FLAG_WRITE,
        UR_MAP_FLAG_WRITE_INVALIDATE_REGION,
    ];
    for flags in modes {
        let at = map(t, &t.queue, &buffer, flags, 100, 300)?;
        // Only an invalidated region need be written whole.
        let new = noise(
            flags.into(),
            if flags == UR_MAP_FLAG_WRITE_INVALIDATE_REGION { 300 } else { 50 },
        );
        if flags & UR_MAP_FLAG_READ != 0 {
            assert_same(&peek(at, 300), &want[100..400], "mapped memory");
        }
        poke(at, &new);
        want[100..][..new.len()].copy_from_slice(&new);
        unmap(t, &t.queue, &buffer, at)?;
        assert_same(
            &t.queue.read_buffer(&buffer)?,
            &want,
            format_args!("after a map with {flags}"),
        );
    }
    unmap(t, &t.queue, &buffer, source(&want[..])).fails();
    Ok(())
}

fn mapping_waits_and_overlaps(t: &Fixture) -> Outcome {
    let (other, buffer) = (t.new_queue(0)?, t.buffer(&[0u8; 256])?);
    t.delay_into(&other, null_mut())?;
    let filled = t.enqueue(&other, Command::FillBuffer(&buffer, 0, &[5], 256), &[])?;
    let (mut first, read) = (null_mut(), UR_MAP_FLAG_READ);
    t.create(|event| {
        t.urEnqueueMemBufferMap(
            &t.queue,
            &buffer,
            false,
            read,
            0,
            200,
            1,
            &filled.raw(),
            event,
            &mut first,
        )
    })?
    .wait()?;
    let second = map(t, &t.queue, &buffer, read, 100, 156)?;
    assert_same(&peek(first, 200), &[5; 200], "the first mapping");
    unmap(t, &t.queue, &buffer, first)?;
    assert_same(&peek(second, 156), &[5; 156], "the second mapping");
    Ok(unmap(t, &t.queue, &buffer, second)?)
}

fn release_under_a_command(t: &Fixture) -> Outcome {
    let (other, from, to) = (t.new_queue(0)?, t.buffer(&[1u8; 256])?, t.buffer(&[0u8; 256])?);
    t.delay_into(&other, null_mut())?;
    t.submit(&other, Command::CopyBuffer(&to, 0, &from, 0, 256))?;
    drop(from);
    let _later = (0..4).map(|_| t.buffer(&[2u8; 256])).collect::<Outcome<Vec<_>>>()?;
    other.finish()?;
    assert_same(&t.queue.read_buffer(&to)?, &[1u8; 256], "a copy of a released buffer");
    Ok(())
}
