//! Contexts of several devices, and several adapters in one process.

use super::buffer::{map, unmap};
use super::prelude::*;

tests![
    a_queue_and_a_fill_on_each,
    buffers_migrate,
    imported_memory_gets_what_another_device_wrote,
    read_only_copies_follow_a_write,
    sub_buffers_are_written_on_separate_devices,
    mapping_sees_another_devices_write,
    events_order_devices_without_blocking,
    usm_copies_between_devices,
    programs_build_for_chosen_devices,
    peer_access,
    objects_of_another_context_are_refused,
    two_adapters_in_turn,
];

/// A context of several devices, with an in-order queue on each.
fn several(t: &Fixture) -> Outcome<(Fixture, Vec<Queue>)> {
    let t = t.several()?;
    let queues =
        t.devices.iter().map(|device| t.context.queue(device, 0)).collect::<Result<_, _>>()?;
    Ok((t, queues))
}

fn add(t: &Fixture, queue: &Queue, buffer: &Mem, amount: u32, waits: &[&Event]) -> Outcome<Event> {
    let items = buffer.info(UR_MEM_INFO_SIZE).value::<usize>()? / 4;
    Ok(t.launch(
        queue,
        &t.kernel(c"add")?,
        Range::new([items]),
        &[read_write(buffer), Arg::value(&amount)],
        waits,
    )?)
}

fn a_queue_and_a_fill_on_each(t: &Fixture) -> Outcome {
    let (t, queues) = several(t)?;
    assert_eq!(
        t.context.info(UR_CONTEXT_INFO_DEVICES).list::<ur_device_handle_t>()?,
        raw_handles(&t.devices)
    );
    let mut buffers = Vec::new();
    for (queue, value) in queues.iter().zip(1..) {
        buffers.push(t.context.buffer(1000)?);
        t.submit(queue, Command::FillBuffer(&buffers[buffers.len() - 1], 0, &[value], 1000))?;
    }
    for ((queue, buffer), value) in queues.iter().zip(&buffers).zip(1u8..) {
        assert_same(&queue.read_buffer(buffer)?, &[value; 1000], "a device's fill");
    }
    Ok(())
}

fn buffers_migrate(t: &Fixture) -> Outcome {
    let (t, queues) = several(t)?;
    let buffer = t.buffer(&[0u32; 100])?;
    let first = add(&t, &queues[0], &buffer, 1, &[])?;
    let mut last = add(&t, &queues[1], &buffer, 100, &[&first])?;
    last.wait()?;
    assert_same(&queues[0].read_buffer(&buffer)?, &[101u32; 100], "after two devices");
    for queue in queues.iter().cycle().take(20) {
        last = add(&t, queue, &buffer, 1, &[&last])?;
    }
    last.wait()?;
    assert_same(&queues[1].read_buffer(&buffer)?, &[121u32; 100], "after twenty moves");
    Ok(())
}

fn read_only_copies_follow_a_write(t: &Fixture) -> Outcome {
    let (t, queues) = several(t)?;
    let (blend, shared) = (t.kernel(c"blend")?, t.context.buffer(64)?);
    let mut readers = Vec::new();
    for (writer, value) in queues.iter().zip(5u32..) {
        let values = [value; 16];
        let write = Command::Write(&shared, 0, source(&values), 64);
        let written = t.enqueue(writer, write, &Vec::from_iter(&readers))?;
        let results = queues.iter().map(|_| t.buffer(&[0u32; 16])).collect::<Outcome<Vec<_>>>()?;
        for (queue, to) in queues.iter().zip(&results) {
            let args =
                [read_write(to), Arg::mem(&shared, UR_MEM_FLAG_READ_ONLY), Arg::value(&0u32)];
            let zeroed = t.enqueue(&t.queue, Command::Marker, &[])?;
            readers.push(t.enqueue(
                queue,
                Command::Launch(&blend, &args, 16),
                &[&written, &zeroed],
            )?);
        }
        for (queue, to) in queues.iter().zip(&results) {
            assert_eq!(queue.read_buffer::<u32>(to)?, values);
        }
    }
    Ok(())
}

fn sub_buffers_are_written_on_separate_devices(t: &Fixture) -> Outcome {
    let (t, queues) = several(t)?;
    let unit = t.sub_buffer_alignment()?;
    let parent = t.buffer(&vec![10u32; queues.len() * unit / 4])?;
    let mut want = Vec::new();
    for (queue, index) in queues.iter().zip(0..) {
        add(&t, queue, &parent.sub_buffer(index as usize * unit, unit)?, index + 1, &[])?;
        want.extend(vec![11 + index; unit / 4]);
    }
    queues.iter().try_for_each(Queue::finish)?;
    assert_same(&t.queue.read_buffer(&parent)?, &want, "the parent");
    Ok(())
}

fn mapping_sees_another_devices_write(t: &Fixture) -> Outcome {
    let (t, queues) = several(t)?;
    let buffer = t.buffer(&[0u8; 64])?;
    t.enqueue(&queues[1], Command::FillBuffer(&buffer, 0, &[1], 64), &[])?.wait()?;
    let at = map(&t, &queues[0], &buffer, UR_MAP_FLAG_READ | UR_MAP_FLAG_WRITE, 8, 8)?;
    assert_eq!(peek(at, 8), [1; 8]);
    poke(at, &[2; 8]);
    unmap(&t, &queues[0], &buffer, at)?;
    assert_eq!(queues[1].read_buffer::<u8>(&buffer)?, [&[1; 8][..], &[2; 8], &[1; 48]].concat());
    Ok(())
}

fn events_order_devices_without_blocking(t: &Fixture) -> Outcome {
    let (t, queues) = several(t)?;
    let buffer = t.buffer(&[0u32])?;
    for round in 1..=50 {
        let slow = t.delay(&queues[0])?;
        let first = add(&t, &queues[0], &buffer, 1, &[])?;
        let second = add(&t, &queues[1], &buffer, 100, &[&first])?;
        let has_blocked = slow.status()? == UR_EVENT_STATUS_COMPLETE;
        second.wait()?;
        assert_eq!(queues[1].read_buffer::<u32>(&buffer)?, [101 * round]);
        if !has_blocked {
            return Ok(());
        }
    }
    panic!("a launch that depends on another device always waits for it on the host");
}

fn usm_copies_between_devices(t: &Fixture) -> Outcome {
    let (t, queues) = several(t)?;
    let data = noise(0, 10_000);
    let near = t.on_device(&data)?;
    for queue in &queues[..2] {
        let far = t.context.alloc(UsmKind::Device, &t.devices[1], data.len())?;
        t.enqueue(queue, Command::Copy(far.ptr(), near.ptr(), data.len()), &[])?.wait()?;
        assert_same(&queues[1].read(&far)?, &data, "the second device's memory");
    }
    Ok(())
}

fn programs_build_for_chosen_devices(t: &Fixture) -> Outcome {
    t.needs(UR_DEVICE_INFO_MULTI_DEVICE_COMPILE_SUPPORT_EXP)?;
    let t = if_available(t.several())?.map_or_else(|| t.fresh(), Ok)?;
    let chosen = &t.devices[t.devices.len() - 1];
    let (built, object) = (t.unbuilt(embedded!("basic.spv"))?, t.unbuilt(embedded!("basic.spv"))?);
    t.urProgramBuildExp(&built, 1, &mut chosen.raw(), 0, NULL)?;
    t.urProgramCompileExp(&object, 1, &mut chosen.raw(), 0, NULL)?;
    let linked = t.create(|linked| {
        t.urProgramLinkExp(&t.context, 1, &mut chosen.raw(), 0, 1, &object.raw(), NULL, linked)
    })?;
    let (queue, buffer) = (t.context.queue(chosen, 0)?, t.buffer(&[0u32])?);
    for program in [built, linked] {
        let launch =
            Command::Launch(&program.kernel(c"add")?, &[read_write(&buffer), Arg::value(&1u32)], 1);
        t.enqueue(&queue, launch, &[])?.wait()?;
        // A driver may build for a sub-device's siblings too.
        let status = program.build_info(&t.device, UR_PROGRAM_BUILD_INFO_STATUS).value();
        if status != Ok(UR_PROGRAM_BUILD_STATUS_SUCCESS) {
            t.perform(launch).fails();
        }
    }
    assert_eq!(queue.read_buffer::<u32>(&buffer)?, [2]);
    Ok(())
}

fn peer_access(t: &Fixture) -> Outcome {
    t.needs(UR_DEVICE_INFO_USM_P2P_SUPPORT_EXP)?;
    let outcome = use_a_peer(t);
    if let Err(Stop { verdict: Verdict::Unsupported, message }) = &outcome {
        use ur::Function::*;
        for function in [
            urUsmP2PEnablePeerAccessExp,
            urUsmP2PDisablePeerAccessExp,
            urUsmP2PPeerAccessGetInfoExp,
        ] {
            crate::calls::rule_out(function, message);
        }
    }
    outcome
}

fn use_a_peer(t: &Fixture) -> Outcome {
    let (t, _) = &several(t)?;
    let (near, far) = (&t.devices[0], &t.devices[1]);
    let query = |key| {
        Query::new(move |n, to, size| t.urUsmP2PPeerAccessGetInfoExp(near, far, key, n, to, size))
    };
    check_queries(&[], query);
    require(
        query(UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT).value::<i32>()? != 0,
        "the devices are no peers",
    )?;
    t.urUsmP2PEnablePeerAccessExp(near, far)?;
    let memory = t.context.alloc(UsmKind::Device, far, 4)?;
    let queue = t.context.queue(far, 0)?;
    queue.write(&memory, &[40u32])?;
    t.run(&t.kernel(c"add")?, Range::new([1]), &[pointer(&memory), Arg::value(&2u32)])?;
    assert_eq!(queue.read::<u32>(&memory)?, [42]);
    Ok(t.urUsmP2PDisablePeerAccessExp(near, far)?)
}

fn objects_of_another_context_are_refused(t: &Fixture) -> Outcome {
    let other = t.fresh()?;
    let buffer = other.buffer(&[1u32])?;
    t.perform(Command::FillBuffer(&buffer, 0, &[2], 4)).fails();
    if let Some(add) = if_available(t.kernel(c"add"))? {
        let args = [read_write(&buffer), Arg::value(&1u32)];
        t.run(&add, Range::new([1]), &args).fails();
        other.run(&add, Range::new([1]), &args).fails();
    }
    if let Some(peer) = t.with_peers()?.get(1) {
        t.context.queue(peer, 0).fails_with(UR_RESULT_ERROR_INVALID_DEVICE);
    }
    assert_eq!(other.queue.read_buffer::<u32>(&buffer)?, [1]);
    Ok(())
}

fn two_adapters_in_turn(t: &Fixture) -> Outcome {
    let foreign = Fixture::new(&t.job, &[t.foreign_device()?])?;
    let sides = [(t, t.context.buffer(64)?), (&foreign, foreign.context.buffer(64)?)];
    for round in 0..10 {
        for ((t, buffer), side) in sides.iter().zip(0..) {
            t.submit(&t.queue, Command::FillBuffer(buffer, 0, &[2 * round + side], 64))?;
        }
        for ((t, buffer), side) in sides.iter().zip(0..) {
            assert_eq!(t.queue.read_buffer::<u8>(buffer)?, [2 * round + side; 64]);
        }
    }
    ur::Context::new(&[t.device.clone(), foreign.device.clone()]).fails();
    Ok(())
}

fn imported_memory_gets_what_another_device_wrote(t: &Fixture) -> Outcome {
    let (t, queues) = several(t)?;
    let memory = t.on_device(&[1u8; 64])?;
    let backend: ur_backend_t = t.device.platform()?.info(UR_PLATFORM_INFO_BACKEND).value()?;
    require(backend != UR_BACKEND_OPENCL, "a native buffer is no address")?;
    let (native, context) = (memory.ptr() as usize, t.context.raw());
    let buffer: Mem =
        t.create(|buffer| t.urMemBufferCreateWithNativeHandle(native, context, NULL, buffer))?;
    queues[1].write_buffer::<u8>(&buffer, &[2; 64])?;
    drop(buffer);
    assert_eq!(t.load::<u8>(memory.ptr(), 64)?, [2; 64]);
    Ok(())
}
