//! Kernel launches: ranges and arguments.

use ur::Kernel;

use super::prelude::*;

tests![
    every_work_item_knows_its_place,
    any_range_gets_a_local_size,
    largest_work_group,
    value_arguments,
    arguments_are_taken_at_the_call,
    pointer_and_buffer_arguments,
    null_arguments,
    local_memory,
    required_work_group_size,
    bad_ranges_are_refused,
    arguments_that_do_not_fit_are_refused,
    indirect_access,
    cooperative,
    cluster,
];

pub fn group_info<'a>(
    t: &'a Fixture,
    kernel: &'a Kernel,
    key: ur_kernel_group_info_t,
) -> Query<'a> {
    Query::new(move |n, to, size| t.urKernelGetGroupInfo(kernel, &t.device, key, n, to, size))
}

fn kernel(t: &Fixture, name: &CStr) -> Outcome<Kernel> {
    Ok(t.portable(embedded!("launch.spv"), include_str!("../../kernels/launch.cl"))?
        .kernel(name)?)
}

fn check_places<const N: usize>(t: &Fixture, identify: &Kernel, range: Range<N>) -> Outcome {
    let padded =
        |sizes: [usize; N], rest| [0, 1, 2].map(|d| sizes.get(d).map_or(rest, |size| *size as u32));
    let (global, offset) = (padded(range.global, 1), padded(range.offset.unwrap_or([0; N]), 0));
    let buffer = t.buffer(&vec![0u32; 20 * range.global.iter().product::<usize>()])?;
    t.run(identify, range, &[read_write(&buffer)])?;
    let records = t.queue.read_buffer::<[u32; 20]>(&buffer)?;
    let chosen = [9, 10, 11].map(|field| records[0][field].max(1));
    let local = range.local.map_or(chosen, |local| padded(local, 1));
    for (record, index) in records.iter().zip(0..) {
        let at = [index % global[0], index / global[0] % global[1], index / global[0] / global[1]];
        let each = |value: &dyn Fn(usize) -> u32| [0, 1, 2].map(value);
        let fields = [
            each(&|d| at[d] + offset[d]),
            each(&|d| at[d] % local[d]),
            each(&|d| at[d] / local[d]),
            local,
            each(&|d| global[d] / local[d]),
            offset,
        ];
        let want = [fields.as_flattened(), &[N as u32, 1]].concat();
        assert_eq!(record[..], want, "work-item {at:?} of {range:?}");
    }
    Ok(())
}

fn every_work_item_knows_its_place(t: &Fixture) -> Outcome {
    let identify = &kernel(t, c"identify")?;
    check_places(t, identify, Range::new([1]))?;
    check_places(t, identify, Range::new([96]).local([32]))?;
    check_places(t, identify, Range::new([35]).local([7]).offset([1000]))?;
    check_places(t, identify, Range::new([6, 10]).local([3, 2]).offset([5, 9]))?;
    check_places(t, identify, Range::new([17, 3]))?;
    check_places(t, identify, Range::new([4, 6, 10]).local([2, 3, 5]).offset([1, 2, 3]))?;
    check_places(t, identify, Range::new([1, 7, 9]).offset([3, 0, 4]))
}

fn any_range_gets_a_local_size(t: &Fixture) -> Outcome {
    let add = t.kernel(c"add")?;
    let most: usize = group_info(t, &add, UR_KERNEL_GROUP_INFO_WORK_GROUP_SIZE).value()?;
    for items in [1, 31, 1000, 4099, 8192] {
        let buffer = t.buffer(&vec![1u32; items + 1])?;
        let args = [read_write(&buffer), Arg::value(&2u32)];
        t.run(&add, Range::new([items]), &args)?;
        assert_same(&t.queue.read_buffer(&buffer)?, &[vec![3u32; items], vec![1]].concat(), items);

        let args = Arg::raw_list(&args);
        let plain =
            out(|size| t.urKernelGetSuggestedLocalWorkSize(&add, &t.queue, 1, &0, &items, size));
        let informed = out(|size| {
            t.urKernelGetSuggestedLocalWorkSizeWithArgs(
                &add,
                &t.queue,
                1,
                &0,
                &items,
                2,
                &args[..],
                size,
            )
        });
        for size in [plain.if_supported()?, informed.if_supported()?].into_iter().flatten() {
            assert!(size <= most && items.is_multiple_of(size), "{size} is suggested for {items}");
        }
    }
    Ok(())
}

fn largest_work_group(t: &Fixture) -> Outcome {
    let add = t.kernel(c"add")?;
    let most: usize = group_info(t, &add, UR_KERNEL_GROUP_INFO_WORK_GROUP_SIZE).value()?;
    let buffer = t.buffer(&vec![1u32; 2 * most])?;
    t.run(&add, Range::new([2 * most]).local([most]), &[read_write(&buffer), Arg::value(&2u32)])?;
    assert_same(&t.queue.read_buffer(&buffer)?, &vec![3u32; 2 * most], "two of the largest groups");
    Ok(())
}

fn value_arguments(t: &Fixture) -> Outcome {
    let buffer = t.buffer(&[0u64; 8])?;
    let (vector, parcel) = ([1u32, 2, 3, 4], [9u64, 1 << 40, 0, 77 << 32]);
    let args = [
        read_write(&buffer),
        Arg::value(&200u8),
        Arg::value(&u64::MAX),
        Arg::value(&60_000u16),
        Arg::value(&1.5f32),
        Arg::value(&vector),
        Arg::value(&parcel),
    ];
    t.run(&kernel(t, c"echo")?, Range::new([1]), &args)?;
    let want = [200, u64::MAX, 60_000, 1.5f32.to_bits().into(), 41, 9, 1 << 40, 77];
    assert_eq!(t.queue.read_buffer::<u64>(&buffer)?, want);
    Ok(())
}

fn arguments_are_taken_at_the_call(t: &Fixture) -> Outcome {
    let (blend, to, from) = (t.kernel(c"blend")?, t.on_device(&[0u32])?, t.on_device(&[0u32])?);
    let queue = t.new_queue(UR_QUEUE_FLAG_SUBMISSION_BATCHED)?;
    t.delay_into(&queue, null_mut())?;
    // A repeating sequence, then a changing one: a runtime may treat the two differently.
    let amounts = (0..200u32).map(|index| if index < 100 { index % 5 } else { index });
    for amount in amounts.clone() {
        t.submit(
            &queue,
            Command::Launch(&blend, &[pointer(&to), pointer(&from), Arg::value(&amount)], 1),
        )?;
    }
    drop(blend);
    queue.finish()?;
    assert_eq!(
        t.words(&to)?,
        [amounts.fold(0, |sum: u32, amount| sum.wrapping_mul(3).wrapping_add(amount))]
    );
    Ok(())
}

fn pointer_and_buffer_arguments(t: &Fixture) -> Outcome {
    let (blend, unit) = (t.kernel(c"blend")?, t.sub_buffer_alignment()?);
    for kind in t.usm_kinds()? {
        let (parent, from) = (t.buffer(&vec![1u32; unit])?, t.usm(kind, &[0u32, 10, 20])?);
        let to = parent.sub_buffer(unit, 8)?;
        t.run(
            &blend,
            Range::new([2]),
            &[read_write(&to), Arg::pointer(from.at(4)), Arg::value(&100u32)],
        )?;
        assert_eq!(t.queue.read_buffer::<u32>(&parent)?[unit / 4 - 1..][..4], [1, 113, 123, 1]);
    }
    Ok(())
}

fn null_arguments(t: &Fixture) -> Outcome {
    let (is_null, buffer) = (kernel(t, c"is_null")?, t.buffer(&[9u32])?);
    for (argument, want) in [(Arg::pointer(null_mut()), 1), (read_write(&buffer), 0)] {
        t.run(&is_null, Range::new([1]), &[read_write(&buffer), argument])?;
        assert_eq!(t.queue.read_buffer::<u32>(&buffer)?, [want]);
    }
    Ok(())
}

fn local_memory(t: &Fixture) -> Outcome {
    let reverse = kernel(t, c"reverse")?;
    for local in [1, 7, 64] {
        let mut want: Vec<u32> =
            (0..5 * local as u32).map(|item| item.wrapping_mul(0x9e37_79b9)).collect();
        let buffer = t.buffer(&want)?;
        let args = [read_write(&buffer), Arg::local(local), Arg::local(8 * local)];
        t.run(&reverse, Range::new([want.len()]).local([local]), &args)?;
        want.chunks_mut(local).for_each(<[u32]>::reverse);
        assert_same(&t.queue.read_buffer(&buffer)?, &want, format_args!("groups of {local}"));
    }
    let buffer = t.buffer(&[0u32])?;
    for size in [1 << 40, usize::MAX] {
        t.run(&reverse, Range::new([1]), &[read_write(&buffer), Arg::local(8), Arg::local(size)])
            .fails();
    }
    Ok(())
}

fn required_work_group_size(t: &Fixture) -> Outcome {
    let (fixed, buffer) = (kernel(t, c"fixed")?, t.buffer(&[0u32])?);
    let required = group_info(t, &fixed, UR_KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE);
    assert_eq!(required.value::<[usize; 3]>()?, [4, 2, 1]);
    let (range, args) = (Range::new([8, 8]), [read_write(&buffer)]);
    t.run(&fixed, range.local([2, 4]), &args).fails_with(UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE);
    for range in [range.local([4, 2]), range] {
        t.queue.write_buffer(&buffer, &[0u32])?;
        t.run(&fixed, range, &args)?;
        assert_eq!(t.queue.read_buffer::<u32>(&buffer)?, [42]);
    }
    Ok(())
}

fn bad_ranges_are_refused(t: &Fixture) -> Outcome {
    let idle = t.kernel(c"idle")?;
    let most: usize = t.info(UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE)?;
    let sizes = [UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE, UR_RESULT_ERROR_INVALID_WORK_ITEM_SIZE];
    t.run(&idle, Range::new([2 * most]).local([2 * most]), &[]).fails_with_any(&sizes);
    t.run(&idle, Range::new([most, 2]).local([most, 2]), &[]).fails_with_any(&sizes);
    t.run(&idle, Range::new([10]).local([4]), &[]).fails_with_any(&sizes);
    t.run(&idle, Range::new([1, 1, 1, 1]), &[]).fails_with(UR_RESULT_ERROR_INVALID_WORK_DIMENSION);
    t.run(&idle, Range::new([8]).offset([usize::MAX - 2]), &[]).fails();
    t.run(&idle, Range::new([1 << 32, 1 << 32, 1]), &[]).fails();
    Ok(t.run(&idle, Range::new([8]), &[])?)
}

fn arguments_that_do_not_fit_are_refused(t: &Fixture) -> Outcome {
    let (program, buffer) = (t.program(embedded!("basic.spv"))?, t.buffer(&[1u32])?);
    let (data, amount) = (read_write(&buffer), Arg::value(&1u32));
    let misfits: [&[Arg]; 7] = [
        &[],
        &[data],
        &[data, amount, amount],
        &[data, Arg::value(&u64::MAX)],
        &[data, Arg::value(&1u16)],
        &[data, Arg::local(4)],
        &[amount, data],
    ];
    for args in misfits {
        t.run(&program.kernel(c"add")?, Range::new([1]), args).fails();
    }
    assert_eq!(t.queue.read_buffer::<u32>(&buffer)?, [1]);
    // A value that is too wide but loses nothing may be taken.
    if t.run(&program.kernel(c"add")?, Range::new([1]), &[data, Arg::value(&2u64)]).is_ok() {
        assert_eq!(t.queue.read_buffer::<u32>(&buffer)?, [3]);
    }
    Ok(())
}

fn indirect_access(t: &Fixture) -> Outcome {
    let (follow, hidden) = (kernel(t, c"follow")?, t.on_device(&[41u32])?);
    let table = t.on_device(&[hidden.ptr()])?;
    t.urKernelSetExecInfo(&follow, UR_KERNEL_EXEC_INFO_USM_INDIRECT_ACCESS, 1, NULL, source(&1u8))?;
    let cache = source(&UR_KERNEL_CACHE_CONFIG_LARGE_DATA);
    t.urKernelSetExecInfo(&follow, UR_KERNEL_EXEC_INFO_CACHE_CONFIG, 4, NULL, cache)?;
    t.run(&follow, Range::new([1]), &[pointer(&table)])?;
    assert_eq!(t.words(&hidden)?, [42]);
    Ok(())
}

/// Launches `add` over `groups` groups of 4 with `properties`, and checks its result.
fn add_with(t: &Fixture, groups: usize, properties: &ur_kernel_launch_ext_properties_t) -> Outcome {
    let (add, items) = (t.kernel(c"add")?, 4 * groups);
    let buffer = t.buffer(&vec![1u32; items])?;
    let args = Arg::raw_list(&[read_write(&buffer), Arg::value(&2u32)]);
    t.urEnqueueKernelLaunchWithArgsExp(
        &t.queue,
        &add,
        1,
        NULL,
        &items,
        &4,
        2,
        &args[..],
        properties,
        0,
        NULL,
        NULL,
    )?;
    assert_same(&t.queue.read_buffer(&buffer)?, &vec![3u32; items], "the launch");
    Ok(())
}

fn cooperative(t: &Fixture) -> Outcome {
    t.needs_flags(
        UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES,
        UR_KERNEL_LAUNCH_PROPERTIES_FLAG_COOPERATIVE,
    )?;
    let add = t.kernel(c"add")?;
    let most =
        out(|most| t.urKernelSuggestMaxCooperativeGroupCount(&add, &t.device, 1, &4, 0, most))?;
    let flags = UR_KERNEL_LAUNCH_FLAG_COOPERATIVE;
    add_with(t, most as usize, &ur_kernel_launch_ext_properties_t { flags, ..Default::default() })
}

fn cluster(t: &Fixture) -> Outcome {
    t.needs_flags(
        UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES,
        UR_KERNEL_LAUNCH_PROPERTIES_FLAG_CLUSTER_DIMENSION,
    )?;
    let cluster =
        ur_kernel_launch_cluster_property_t { clusterDim: [2, 1, 1], ..Default::default() };
    add_with(
        t,
        6,
        &ur_kernel_launch_ext_properties_t { pNext: source(&cluster), ..Default::default() },
    )
}
