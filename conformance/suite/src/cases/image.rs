//! Images and samplers.

use ur::Sampler;

use super::prelude::*;

tests![
    importable_handles_follow_the_capability,
    queries,
    sampler_queries,
    regions_of_every_shape,
    misuse_is_refused,
    kernel_reads_and_writes,
    native_round_trip
];

const PIXEL: usize = 16;
const FORMAT: ur_image_format_t = ur_image_format_t {
    channelOrder: UR_IMAGE_CHANNEL_ORDER_RGBA,
    channelType: UR_IMAGE_CHANNEL_TYPE_FLOAT,
};

fn description(kind: ur_mem_type_t, [width, height, depth]: [usize; 3]) -> ur_image_desc_t {
    ur_image_desc_t { r#type: kind, width, height, depth, ..Default::default() }
}

fn try_create(t: &Fixture, desc: &ur_image_desc_t, data: Address) -> ur::Result<Mem> {
    let flags = UR_MEM_FLAG_READ_WRITE
        | if data.is_null() { 0 } else { UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER };
    t.create(|image| t.urMemImageCreate(&t.context, flags, &FORMAT, desc, data, image))
}

/// A 2D image of four floats a pixel, which starts as `data` unless that is null.
pub fn create(t: &Fixture, width: usize, height: usize, data: Address) -> Outcome<Mem> {
    t.needs(UR_DEVICE_INFO_IMAGE_SUPPORT)?;
    Ok(try_create(t, &description(UR_MEM_TYPE_IMAGE2D, [width, height, 1]), data)?)
}

pub fn sampler(t: &Fixture) -> Outcome<Sampler> {
    t.needs(UR_DEVICE_INFO_IMAGE_SUPPORT)?;
    let desc = ur_sampler_desc_t {
        addressingMode: UR_SAMPLER_ADDRESSING_MODE_CLAMP_TO_EDGE,
        ..Default::default()
    };
    Ok(t.create(|sampler| t.urSamplerCreate(&t.context, &desc, sampler))?)
}

fn read(t: &Fixture, image: &Mem, at: [usize; 3], extent: [usize; 3]) -> ur::Result<Vec<u8>> {
    let mut bytes = vec![0; PIXEL * extent.iter().product::<usize>()];
    t.urEnqueueMemImageRead(
        &t.queue,
        image,
        true,
        origin(at),
        region(extent),
        0,
        0,
        target(&mut bytes[..]),
        0,
        NULL,
        NULL,
    )?;
    Ok(bytes)
}

fn queries(t: &Fixture) -> Outcome {
    let image = &create(t, 5, 3, null_mut())?;
    let query = |key| Query::new(move |n, to, size| t.urMemImageGetInfo(image, key, n, to, size));
    check_queries(&[], query);
    for (key, want) in
        [(UR_IMAGE_INFO_WIDTH, 5), (UR_IMAGE_INFO_HEIGHT, 3), (UR_IMAGE_INFO_ELEMENT_SIZE, PIXEL)]
    {
        assert_eq!(query(key).value::<usize>()?, want, "{key}");
    }
    assert_eq!(
        query(UR_IMAGE_INFO_FORMAT).value::<[u32; 2]>()?,
        [FORMAT.channelOrder.0, FORMAT.channelType.0]
    );
    check_link(image, UR_MEM_INFO_CONTEXT, &t.context)
}

fn importable_handles_follow_the_capability(t: &Fixture) -> Outcome {
    let mut imports_any = false;
    for &kind in ur_exp_external_mem_type_t::ALL {
        let answer =
            out(|answer| t.urBindlessImagesSupportsImportingHandleTypeExp(&t.device, kind, answer));
        imports_any |= answer.or_unsupported()? != 0;
    }
    assert_eq!(imports_any, t.claims(UR_DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP)?);
    Ok(())
}

fn sampler_queries(t: &Fixture) -> Outcome {
    let sampler = sampler(t)?;
    check_queries(&[], |key| sampler.info(key));
    let mode: ur_sampler_addressing_mode_t =
        sampler.info(UR_SAMPLER_INFO_ADDRESSING_MODE).value()?;
    assert_eq!(mode, UR_SAMPLER_ADDRESSING_MODE_CLAMP_TO_EDGE);
    check_link(&sampler, UR_SAMPLER_INFO_CONTEXT, &t.context)?;
    check_references(&sampler, UR_SAMPLER_INFO_REFERENCE_COUNT)
}

fn regions_of_every_shape(t: &Fixture) -> Outcome {
    t.needs(UR_DEVICE_INFO_IMAGE_SUPPORT)?;
    for (kind, size) in [
        (UR_MEM_TYPE_IMAGE1D, [9, 1, 1]),
        (UR_MEM_TYPE_IMAGE2D, [9, 5, 1]),
        (UR_MEM_TYPE_IMAGE3D, [9, 5, 4]),
    ] {
        let (at, extent) = (size.map(|size| size / 3), size.map(|size: usize| size.div_ceil(2)));
        let (old, patch) = (noise(1, PIXEL * size.iter().product::<usize>()), noise(2, 4096));
        let image = || try_create(t, &description(kind, size), source(&old[..]));
        let (first, second, from) = (image()?, image()?, source(&patch[..]));
        let (row, slice) = (8 * PIXEL, if size[2] > 1 { 32 * PIXEL } else { 0 });
        t.urEnqueueMemImageWrite(
            &t.queue,
            &first,
            false,
            origin(at),
            region(extent),
            row,
            slice,
            from,
            0,
            NULL,
            NULL,
        )?;
        t.urEnqueueMemImageCopy(
            &t.queue,
            &first,
            &second,
            origin(at),
            origin([0; 3]),
            region(extent),
            0,
            NULL,
            NULL,
        )?;
        for (image, [x, y, z]) in [(first, at), (second, [0; 3])] {
            let to = Side {
                origin: [x * PIXEL, y, z],
                row: size[0] * PIXEL,
                slice: size[0] * size[1] * PIXEL,
            };
            let (from, mut want) = (Side { origin: [0; 3], row, slice }, old.clone());
            Rectangle { to, from, extent: [extent[0] * PIXEL, extent[1], extent[2]] }
                .apply(&mut want, &patch);
            assert_same(&read(t, &image, [0; 3], size)?, &want, kind);
        }
    }
    Ok(())
}

fn misuse_is_refused(t: &Fixture) -> Outcome {
    let image = create(t, 4, 4, null_mut())?;
    for (at, extent) in [
        ([1, 0, 0], [4, 1, 1]),
        ([0, 4, 0], [1; 3]),
        ([0; 3], [1, 1, 2]),
        ([usize::MAX, 0, 0], [2, 1, 1]),
    ] {
        read(t, &image, at, extent).fails_with(UR_RESULT_ERROR_INVALID_SIZE);
    }
    for width in [0, 1 << 40] {
        try_create(t, &description(UR_MEM_TYPE_IMAGE2D, [width, 4, 1]), null_mut()).fails();
    }
    // Its last pixel lies just short of the end of the address space.
    let deep = description(UR_MEM_TYPE_IMAGE3D, [1, 1, 2]);
    try_create(t, &ur_image_desc_t { slicePitch: usize::MAX - 63, ..deep }, null_mut()).fails();
    read(t, &t.context.buffer(256)?, [0; 3], [1; 3]).fails();
    t.perform(Command::FillBuffer(&image, 0, &[1], 4)).fails();
    Ok(())
}

fn kernel_reads_and_writes(t: &Fixture) -> Outcome {
    let pixels: [[f32; 4]; 6] =
        std::array::from_fn(|pixel| [0.0, 0.25, 0.5, 0.75].map(|part| pixel as f32 + part));
    let (from, to, sampler) =
        (create(t, 3, 2, source(&pixels))?, create(t, 3, 2, null_mut())?, sampler(t)?);
    let args = [
        Arg::mem(&from, UR_MEM_FLAG_READ_ONLY),
        Arg::mem(&to, UR_MEM_FLAG_WRITE_ONLY),
        Arg::sampler(&sampler),
    ];
    t.run(&t.program(embedded!("images.spv"))?.kernel(c"flip")?, Range::new([3, 2]), &args)?;
    // Each pixel is its right neighbour, clamped to the edge, with its channels reversed.
    let want = [1, 2, 2, 4, 5, 5].into_iter().flat_map(|pixel| pixels[pixel].into_iter().rev());
    assert_same(
        &read(t, &to, [0; 3], [3, 2, 1])?,
        &want.flat_map(f32::to_le_bytes).collect::<Vec<_>>(),
        "the image",
    );
    Ok(())
}

fn native_round_trip(t: &Fixture) -> Outcome {
    let data = noise(0, 4 * PIXEL);
    let (image, sampler) = (create(t, 2, 2, source(&data[..]))?, sampler(t)?);
    let desc = description(UR_MEM_TYPE_IMAGE2D, [2, 2, 1]);
    let native =
        out(|native| t.urMemGetNativeHandle(&image, &t.device, native)).or_unsupported()?;
    let again = t.create(|image| {
        t.urMemImageCreateWithNativeHandle(native, &t.context, &FORMAT, &desc, NULL, image)
    });
    assert_same(&read(t, &again.or_unsupported()?, [0; 3], [2, 2, 1])?, &data, "the wrapped image");
    if let Some(native) =
        out(|native| t.urSamplerGetNativeHandle(&sampler, native)).if_supported()?
    {
        let again = t.create(|sampler| {
            t.urSamplerCreateWithNativeHandle(native, &t.context, NULL, sampler)
        })?;
        let mode = |sampler: &Sampler| sampler.info(UR_SAMPLER_INFO_ADDRESSING_MODE).value::<u32>();
        assert_eq!(mode(&again)?, mode(&sampler)?);
    }
    Ok(())
}
