//! Address ranges, physical memory, and mappings between them.

use ur::PhysicalMem;

use super::prelude::*;

tests![
    granularity_is_a_power_of_two,
    queries,
    mappings_form_one_range,
    contents_move_with_the_physical_memory,
    access_modes,
    misuse_is_refused
];

const READ_WRITE: u32 = UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE;

fn granularity(t: &Fixture, key: ur_virtual_mem_granularity_info_t) -> Query<'_> {
    Query::new(move |n, to, size| {
        t.urVirtualMemGranularityGetInfo(&t.context, &t.device, 1, key, n, to, size)
    })
}

pub fn page_size(t: &Fixture) -> Outcome<usize> {
    t.needs(UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT)?;
    Ok(granularity(t, UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM).value()?)
}

pub fn physical(t: &Fixture, flags: ur_physical_mem_flags_t) -> Outcome<PhysicalMem> {
    let (size, properties) =
        (page_size(t)?, ur_physical_mem_properties_t { flags, ..Default::default() });
    Ok(t.create(|memory| t.urPhysicalMemCreate(&t.context, &t.device, size, &properties, memory))?)
}

fn reserve(t: &Fixture, size: usize) -> ur::Result<Address> {
    out(|start| t.urVirtualMemReserve(&t.context, NULL, size, start))
}

/// Calls `body` with a new range in which `pages` follow each other.
pub fn mapped(
    t: &Fixture,
    pages: &[ur_physical_mem_handle_t],
    body: impl FnOnce(Address) -> Outcome,
) -> Outcome {
    let page = page_size(t)?;
    let start = reserve(t, pages.len() * page)?;
    let places = || (0..pages.len()).map(|index| start.wrapping_byte_add(index * page));
    places().zip(pages).try_for_each(|(at, memory)| {
        t.urVirtualMemMap(&t.context, at, page, *memory, 0, READ_WRITE)
    })?;
    body(start)?;
    places().try_for_each(|at| t.urVirtualMemUnmap(&t.context, at, page))?;
    Ok(t.urVirtualMemFree(&t.context, start, pages.len() * page)?)
}

/// A device without virtual memory may answer too.
fn granularity_is_a_power_of_two(t: &Fixture) -> Outcome {
    let page: usize =
        granularity(t, UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM).value().or_unsupported()?;
    check_queries(&[], |key| granularity(t, key));
    let recommended: usize = granularity(t, UR_VIRTUAL_MEM_GRANULARITY_INFO_RECOMMENDED).value()?;
    assert!(page.is_power_of_two() && recommended.is_multiple_of(page));
    Ok(())
}

fn queries(t: &Fixture) -> Outcome {
    let (page, memory) = (page_size(t)?, physical(t, 0)?);
    check_queries(&[], |key| memory.info(key));
    assert_eq!(memory.info(UR_PHYSICAL_MEM_INFO_SIZE).value::<usize>()?, page);
    check_link(&memory, UR_PHYSICAL_MEM_INFO_CONTEXT, &t.context)?;
    check_link(&memory, UR_PHYSICAL_MEM_INFO_DEVICE, &t.device)?;
    check_references(&memory, UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT)
}

fn mappings_form_one_range(t: &Fixture) -> Outcome {
    let (page, pages, add) = (page_size(t)?, [physical(t, 0)?, physical(t, 0)?], t.kernel(c"add")?);
    mapped(t, &raw_handles(&pages), |start| {
        // Mapped memory outlives its handle.
        drop(pages);
        let seam = start.wrapping_byte_add(page - 8);
        t.submit(&t.queue, Command::Fill(start, &[1, 0, 0, 0], 2 * page))?;
        t.run(&add, Range::new([3]), &[Arg::pointer(seam), Arg::value(&5u32)])?;
        assert_eq!(t.load::<u32>(seam, 4)?, [6, 6, 6, 1]);
        Ok(())
    })
}

fn contents_move_with_the_physical_memory(t: &Fixture) -> Outcome {
    let (page, first, second) = (page_size(t)?, physical(t, 0)?, physical(t, 0)?);
    mapped(t, &[first.raw()], |start| Ok(t.store(start, &[42u32])?))?;
    mapped(t, &[second.raw(), first.raw()], |start| {
        assert_eq!(t.load::<u32>(start.wrapping_byte_add(page), 1)?, [42]);
        Ok(())
    })
}

fn access_modes(t: &Fixture) -> Outcome {
    let page = page_size(t)?;
    mapped(t, &[physical(t, 0)?.raw()], |start| {
        let query = |key| {
            Query::new(move |n, to, size| {
                t.urVirtualMemGetInfo(&t.context, start, page, key, n, to, size)
            })
        };
        check_queries(&[], query);
        t.store(start, &[42u32])?;
        for mode in [UR_VIRTUAL_MEM_ACCESS_FLAG_READ_ONLY, READ_WRITE] {
            t.urVirtualMemSetAccess(&t.context, start, page, mode)?;
            assert_eq!(query(UR_VIRTUAL_MEM_INFO_ACCESS_MODE).value::<u32>()?, mode);
            assert_eq!(t.load::<u32>(start, 1)?, [42]);
        }
        Ok(())
    })
}

fn misuse_is_refused(t: &Fixture) -> Outcome {
    let (page, memory) = (page_size(t)?, physical(t, 0)?);
    t.create(|memory| t.urPhysicalMemCreate(&t.context, &t.device, page + 1, NULL, memory))
        .fails_with(UR_RESULT_ERROR_INVALID_SIZE);
    let start = reserve(t, 2 * page)?;
    let map = |at, size, offset| {
        t.urVirtualMemMap(
            &t.context,
            start.wrapping_byte_add(at),
            size,
            &memory,
            offset,
            READ_WRITE,
        )
    };
    for (at, size, offset) in [(2 * page, page, 0), (8, page, 0), (0, 2 * page, 0), (0, page, page)]
    {
        map(at, size, offset).fails();
    }
    t.urVirtualMemUnmap(&t.context, start, page).fails();
    map(0, page, 0)?;
    t.store(start, &[42u32])?;
    map(0, page, 0).fails();
    t.urVirtualMemFree(&t.context, start.wrapping_byte_add(4 * page), page).fails();
    assert_eq!(t.load::<u32>(start, 1)?, [42]);
    t.urVirtualMemUnmap(&t.context, start, page)?;
    Ok(t.urVirtualMemFree(&t.context, start, 2 * page)?)
}
