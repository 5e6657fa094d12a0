//! What kernels see of images: channel formats, addressing and filtering.

use super::prelude::*;

tests![formats_convert_both_ways, integers_saturate, samplers_follow_opencl];

/// `None` if the device lacks the format.
fn image(
    t: &Fixture,
    (order, kind): (ur_image_channel_order_t, ur_image_channel_type_t),
    [width, height]: [usize; 2],
    data: &[u8],
) -> Outcome<Option<Mem>> {
    t.needs(UR_DEVICE_INFO_IMAGE_SUPPORT)?;
    let format = ur_image_format_t { channelOrder: order, channelType: kind };
    let desc = ur_image_desc_t { r#type: UR_MEM_TYPE_IMAGE2D, width, height, ..Default::default() };
    let flags = UR_MEM_FLAG_READ_WRITE | UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER;
    match t
        .create(|image| t.urMemImageCreate(&t.context, flags, &format, &desc, source(data), image))
    {
        Err(error) if error.code == UR_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT => Ok(None),
        created => Ok(Some(created?)),
    }
}

/// Writes `colour` with one kernel, and returns the stored bytes and what another kernel reads.
fn round_trip<T: ur::Plain>(
    t: &Fixture,
    image: &Mem,
    [put, get]: [&CStr; 2],
    colour: [T; 4],
    size: usize,
) -> Outcome<(Vec<u8>, Vec<T>)>
where
    [T; 4]: ur::Plain,
{
    let (program, seen) = (t.program(embedded!("sampling.spv"))?, t.buffer(&colour)?);
    let one = || Range::new([1]);
    t.run(&program.kernel(put)?, one(), &[read_write(image), Arg::value(&colour)])?;
    t.run(&program.kernel(get)?, one(), &[read_write(image), read_write(&seen)])?;
    let mut bytes = vec![0; size];
    let (at, pixel, to) = (origin([0; 3]), region([1; 3]), target(&mut bytes[..]));
    t.urEnqueueMemImageRead(&t.queue, image, true, at, pixel, 0, 0, to, 0, NULL, NULL)?;
    Ok((bytes, t.queue.read_buffer(&seen)?))
}

fn formats_convert_both_ways(t: &Fixture) -> Outcome {
    use {
        UR_IMAGE_CHANNEL_ORDER_A as A, UR_IMAGE_CHANNEL_ORDER_ARGB as ARGB,
        UR_IMAGE_CHANNEL_ORDER_BGRA as BGRA, UR_IMAGE_CHANNEL_ORDER_INTENSITY as INTENSITY,
        UR_IMAGE_CHANNEL_ORDER_LUMINANCE as LUMINANCE, UR_IMAGE_CHANNEL_ORDER_RG as RG,
        UR_IMAGE_CHANNEL_ORDER_RGB as RGB, UR_IMAGE_CHANNEL_ORDER_RGBA as RGBA,
        UR_IMAGE_CHANNEL_TYPE_HALF_FLOAT as HALF, UR_IMAGE_CHANNEL_TYPE_SNORM_INT8 as SNORM8,
        UR_IMAGE_CHANNEL_TYPE_UNORM_INT8 as UNORM8, UR_IMAGE_CHANNEL_TYPE_UNORM_INT16 as UNORM16,
        UR_IMAGE_CHANNEL_TYPE_UNORM_SHORT_565 as PACKED,
    };
    let colour = [0.2_f32, -0.75, 1.5, 0.4];
    let cases: [(_, &[u8], [f32; 4]); 10] = [
        ((RGBA, UNORM8), &[51, 0, 255, 102], [0.2, 0.0, 1.0, 0.4]),
        ((BGRA, UNORM8), &[255, 0, 51, 102], [0.2, 0.0, 1.0, 0.4]),
        ((ARGB, UNORM8), &[102, 51, 0, 255], [0.2, 0.0, 1.0, 0.4]),
        ((RGBA, SNORM8), &[25, 161, 127, 51], [0.197, -0.748, 1.0, 0.402]),
        ((RGBA, HALF), &[0x66, 0x32, 0, 0xba, 0, 0x3e, 0x66, 0x36], colour),
        ((RG, UNORM16), &[0x33, 0x33, 0, 0], [0.2, 0.0, 0.0, 1.0]),
        ((A, UNORM8), &[102], [0.0, 0.0, 0.0, 0.4]),
        ((INTENSITY, UNORM8), &[51], [0.2; 4]),
        ((LUMINANCE, UNORM8), &[51], [0.2, 0.2, 0.2, 1.0]),
        ((RGB, PACKED), &[0x1f, 0x30], [0.1935, 0.0, 1.0, 1.0]),
    ];
    let mut tried = 0;
    for (format, stored, seen) in cases {
        let Some(image) = image(t, format, [1, 1], &[0; 16])? else { continue };
        let (bytes, got) = round_trip(t, &image, [c"put", c"get"], colour, stored.len())?;
        assert_eq!(bytes, stored, "{format:?}");
        assert!(
            got.iter().zip(seen).all(|(got, want)| (got - want).abs() < 1e-3),
            "{format:?}: {got:?}"
        );
        tried += 1;
    }
    require(tried > 0, "the device has none of the formats")
}

fn integers_saturate(t: &Fixture) -> Outcome {
    let format = (UR_IMAGE_CHANNEL_ORDER_RGBA, UR_IMAGE_CHANNEL_TYPE_SIGNED_INT8);
    let Some(image) = image(t, format, [1, 1], &[0; 4])? else {
        return unsupported("no such format");
    };
    let got = round_trip(t, &image, [c"put_integers", c"get_integers"], [5_i32, -7, 300, -300], 4)?;
    assert_eq!(got, (vec![5, 249, 127, 128], vec![5, -7, 127, -128]));
    Ok(())
}

/// The texels along one axis that a normalised coordinate reads, with their weights.
fn taps(at: f32, size: i32, mode: ur_sampler_addressing_mode_t, linear: bool) -> Vec<(i32, f32)> {
    let place = at * size as f32 - if linear { 0.5 } else { 0.0 };
    let (first, part) = (place.floor() as i32, if linear { place - place.floor() } else { 0.0 });
    let fold = |index: i32| match mode {
        UR_SAMPLER_ADDRESSING_MODE_CLAMP_TO_EDGE => index.clamp(0, size - 1),
        UR_SAMPLER_ADDRESSING_MODE_REPEAT => index.rem_euclid(size),
        UR_SAMPLER_ADDRESSING_MODE_MIRRORED_REPEAT => {
            index.rem_euclid(2 * size).min((-1 - index).rem_euclid(2 * size))
        }
        _ => index,
    };
    vec![(fold(first), 1.0 - part), (fold(first + 1), part)]
}

fn samplers_follow_opencl(t: &Fixture) -> Outcome {
    const SIZE: [i32; 2] = [8, 4];
    let texel = |x: i32, y: i32| {
        if (0..SIZE[0]).contains(&x) && (0..SIZE[1]).contains(&y) {
            (1 + x * x + 10 * y) as f32
        } else {
            0.0
        }
    };
    let pixel = |at: i32| texel(at % SIZE[0], at / SIZE[0]).to_le_bytes().repeat(4);
    let pixels = (0..SIZE[0] * SIZE[1]).map(pixel).collect::<Vec<_>>().concat();
    let format = (UR_IMAGE_CHANNEL_ORDER_RGBA, UR_IMAGE_CHANNEL_TYPE_FLOAT);
    let Some(image) = image(t, format, SIZE.map(|size| size as usize), &pixels)? else {
        return unsupported("no such format");
    };
    // Odd 128ths are exact in any device's filter, and never on an edge between texels.
    let mut random = fastrand::Rng::with_seed(7);
    let places: Vec<f32> =
        (0..2 * 256).map(|_| (2 * random.i32(-100..170) + 1) as f32 / 128.0).collect();
    let (at, red) = (t.buffer(&places)?, t.buffer(&[0.0_f32; 256])?);
    let kernel = t.program(embedded!("sampling.spv"))?.kernel(c"sample")?;
    for &mode in &ur_sampler_addressing_mode_t::ALL[1..] {
        for &filter in ur_sampler_filter_mode_t::ALL {
            let desc = ur_sampler_desc_t {
                normalizedCoords: 1,
                addressingMode: mode,
                filterMode: filter,
                ..Default::default()
            };
            let sampler = t.create(|sampler| t.urSamplerCreate(&t.context, &desc, sampler))?;
            let args =
                [read_write(&image), Arg::sampler(&sampler), read_write(&at), read_write(&red)];
            t.run(&kernel, Range::new([256]), &args)?;
            for (got, place) in t.queue.read_buffer::<f32>(&red)?.into_iter().zip(places.chunks(2))
            {
                let [across, down] = [0, 1].map(|axis| {
                    taps(place[axis], SIZE[axis], mode, filter == UR_SAMPLER_FILTER_MODE_LINEAR)
                });
                let row = |&(y, weight): &(i32, f32)| {
                    weight * across.iter().map(|&(x, weight)| weight * texel(x, y)).sum::<f32>()
                };
                let want: f32 = down.iter().map(row).sum();
                assert!(
                    (got - want).abs() < 0.01,
                    "{mode} {filter} at {place:?}: {got}, not {want}"
                );
            }
        }
    }
    Ok(())
}
