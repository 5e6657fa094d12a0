//! Bindless images and external memory.

use super::prelude::*;

tests![copies_and_queries, kernel_samples_usm, kernel_blends_mipmap_levels, external_memory];

const FORMAT: ur_image_format_t = ur_image_format_t {
    channelOrder: UR_IMAGE_CHANNEL_ORDER_R,
    channelType: UR_IMAGE_CHANNEL_TYPE_FLOAT,
};

fn flat(width: usize, height: usize) -> ur_image_desc_t {
    ur_image_desc_t { r#type: UR_MEM_TYPE_IMAGE2D, width, height, ..Default::default() }
}

fn allocate(t: &Fixture, desc: &ur_image_desc_t) -> Outcome<usize> {
    t.needs(UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP)?;
    Ok(out(|memory| {
        t.urBindlessImagesImageAllocateExp(&t.context, &t.device, &FORMAT, desc, memory)
    })?)
}

/// Copies between `pixels`, which are tight rows of `size[0]`, and the image at `at`.
fn copy(
    t: &Fixture,
    (memory, desc): (usize, &ur_image_desc_t),
    at: [usize; 2],
    size: [usize; 2],
    pixels: &mut [f32],
    upload: bool,
) -> ur::Result<()> {
    let image = (memory as Address, *desc, origin([at[0] * 4, at[1], 0]));
    let host = (
        target(pixels),
        ur_image_desc_t { rowPitch: size[0] * 4, ..flat(size[0], size[1]) },
        origin([0; 3]),
    );
    let (from, to, direction, kinds) = match upload {
        true => (
            host,
            image,
            UR_EXP_IMAGE_COPY_FLAG_HOST_TO_DEVICE,
            UR_EXP_IMAGE_COPY_INPUT_TYPES_MEM_TO_IMAGE,
        ),
        false => (
            image,
            host,
            UR_EXP_IMAGE_COPY_FLAG_DEVICE_TO_HOST,
            UR_EXP_IMAGE_COPY_INPUT_TYPES_IMAGE_TO_MEM,
        ),
    };
    let extent = region([size[0] * 4, size[1], 1]);
    let mut part = ur_exp_image_copy_region_t {
        srcOffset: from.2,
        dstOffset: to.2,
        copyExtent: extent,
        ..Default::default()
    };
    t.urBindlessImagesImageCopyExp(
        &t.queue, from.0, to.0, &from.1, &to.1, &FORMAT, &FORMAT, &mut part, direction, kinds, 0,
        NULL, NULL,
    )?;
    t.urQueueFinish(&t.queue)
}

fn copies_and_queries(t: &Fixture) -> Outcome {
    let (context, device, desc) = (&t.context, &t.device, flat(4, 3));
    let memory = allocate(t, &desc)?;
    copy(t, (memory, &desc), [0, 0], [4, 3], &mut [1.0; 12], true)?;
    copy(t, (memory, &desc), [1, 1], [2, 1], &mut [2.0, 3.0], true)?;
    let mut row = [0.0; 4];
    copy(t, (memory, &desc), [0, 1], [4, 1], &mut row, false)?;
    assert_eq!(row, [1.0, 2.0, 3.0, 1.0]);
    copy(t, (memory, &desc), [1, 0], [4, 1], &mut row, false).fails();
    let height = out(|height: *mut usize| {
        t.urBindlessImagesImageGetInfoExp(
            context,
            memory,
            UR_IMAGE_INFO_HEIGHT,
            height.cast::<c_void>(),
            NULL,
        )
    });
    assert_eq!(height?, 3);
    let kind = UR_EXP_IMAGE_MEM_TYPE_OPAQUE_HANDLE;
    for (desc, want) in [(&desc, 1), (&flat(1 << 40, 1), 0)] {
        let answers = [
            out(|is| {
                t.urBindlessImagesGetImageMemoryHandleTypeSupportExp(
                    context, device, desc, &FORMAT, kind, is,
                )
            })?,
            out(|is| {
                t.urBindlessImagesGetImageUnsampledHandleSupportExp(
                    context, device, desc, &FORMAT, kind, is,
                )
            })?,
            out(|is| {
                t.urBindlessImagesGetImageSampledHandleSupportExp(
                    context, device, desc, &FORMAT, kind, is,
                )
            })?,
        ];
        assert_eq!(answers, [want; 3]);
    }
    t.urBindlessImagesImageFreeExp(context, device, memory)?;
    t.urBindlessImagesImageFreeExp(context, device, memory).fails();
    Ok(())
}

/// What a kernel gets from the centre of an image, through a linear sampler.
fn sample_centre(t: &Fixture, memory: usize, desc: &ur_image_desc_t, level: f32) -> Outcome<f32> {
    let (context, device, one) = (&t.context, &t.device, flat(1, 1));
    let levels = ur_exp_sampler_mip_properties_t {
        maxMipmapLevelClamp: 8.0,
        mipFilterMode: UR_SAMPLER_FILTER_MODE_LINEAR,
        ..Default::default()
    };
    let sampler = ur_sampler_desc_t {
        pNext: source(&levels),
        normalizedCoords: 1,
        addressingMode: UR_SAMPLER_ADDRESSING_MODE_CLAMP_TO_EDGE,
        filterMode: UR_SAMPLER_FILTER_MODE_LINEAR,
        ..Default::default()
    };
    let result = allocate(t, &one)?;
    let from = out(|image| {
        t.urBindlessImagesSampledImageCreateExp(
            context, device, memory, &FORMAT, desc, &sampler, image,
        )
    })?;
    let to = out(|image| {
        t.urBindlessImagesUnsampledImageCreateExp(context, device, result, &FORMAT, &one, image)
    })?;
    let args = [Arg::value(&from), Arg::value(&to), Arg::value(&[0.5_f32; 2]), Arg::value(&level)];
    t.run(&t.program(embedded!("bindless.spv"))?.kernel(c"sample")?, Range::new([1]), &args)?;
    let mut pixel = [0.0];
    copy(t, (result, &one), [0, 0], [1, 1], &mut pixel, false)?;
    t.urBindlessImagesSampledImageHandleDestroyExp(context, device, from)?;
    t.urBindlessImagesUnsampledImageHandleDestroyExp(context, device, to)?;
    t.urBindlessImagesUnsampledImageHandleDestroyExp(context, device, to).fails();
    t.urBindlessImagesImageFreeExp(context, device, result)?;
    Ok(pixel[0])
}

fn kernel_samples_usm(t: &Fixture) -> Outcome {
    t.needs(UR_DEVICE_INFO_BINDLESS_SAMPLE_2D_USM_SUPPORT_EXP)?;
    let mut pitch = 0;
    let memory = out(|at| {
        t.urUSMPitchedAllocExp(&t.context, &t.device, NULL, NULL, 8, 2, 4, at, &mut pitch)
    })?;
    t.store(memory, &[1.0_f32, 2.0])?;
    t.store(memory.wrapping_byte_add(pitch), &[3.0_f32, 10.0])?;
    assert_eq!(
        sample_centre(t, memory as usize, &ur_image_desc_t { rowPitch: pitch, ..flat(2, 2) }, 0.0)?,
        4.0
    );
    Ok(t.urUSMFree(&t.context, memory)?)
}

fn kernel_blends_mipmap_levels(t: &Fixture) -> Outcome {
    t.needs(UR_DEVICE_INFO_MIPMAP_SUPPORT_EXP)?;
    let desc = ur_image_desc_t { numMipLevel: 2, ..flat(2, 2) };
    let memory = allocate(t, &desc)?;
    let level = |level| {
        out(|at| t.urBindlessImagesMipmapGetLevelExp(&t.context, &t.device, memory, level, at))
    };
    copy(t, (level(0)?, &flat(2, 2)), [0, 0], [2, 2], &mut [4.0; 4], true)?;
    copy(t, (level(1)?, &flat(1, 1)), [0, 0], [1, 1], &mut [8.0], true)?;
    level(2).fails();
    assert_eq!(sample_centre(t, memory, &desc, 0.25)?, 5.0);
    Ok(t.urBindlessImagesMipmapFreeExp(&t.context, &t.device, memory)?)
}

/// Imports what the adapter itself has exported.
const SIZE: usize = 2 << 20;
const OPAQUE_FD: ur_exp_external_mem_type_t = UR_EXP_EXTERNAL_MEM_TYPE_OPAQUE_FD;

fn import(t: &Fixture, fd: i32) -> ur::Result<ur_exp_external_mem_handle_t> {
    let file = ur_exp_file_descriptor_t { fd, ..Default::default() };
    let mut desc = ur_exp_external_mem_desc_t { pNext: source(&file), ..Default::default() };
    out(|memory| {
        t.urBindlessImagesImportExternalMemoryExp(
            &t.context, &t.device, SIZE, OPAQUE_FD, &mut desc, memory,
        )
    })
}

/// Exportable memory, and the same memory imported again.
pub fn external(t: &Fixture) -> Outcome<(Address, ur_exp_external_mem_handle_t)> {
    t.needs(UR_DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP)?;
    t.needs(UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP)?;
    let (context, device) = (&t.context, &t.device);
    let own = out(|at| {
        t.urMemoryExportAllocExportableMemoryExp(context, device, 0, SIZE, OPAQUE_FD, at)
    })?;
    let fd = out(|fd: *mut i32| {
        t.urMemoryExportExportMemoryHandleExp(context, device, OPAQUE_FD, own, fd.cast::<c_void>())
    })?;
    Ok((own, import(t, fd)?))
}

fn external_memory(t: &Fixture) -> Outcome {
    let ((own, memory), context, device) = (external(t)?, &t.context, &t.device);
    assert_eq!(
        out(|is| t.urBindlessImagesSupportsImportingHandleTypeExp(device, OPAQUE_FD, is))?,
        1
    );
    t.store(own.wrapping_byte_add(4096), &[7_u32])?;
    import(t, -1).fails();
    let map = |offset| {
        out(|at| {
            t.urBindlessImagesMapExternalLinearMemoryExp(context, device, offset, 4096, memory, at)
        })
    };
    map(SIZE as u64).fails();
    let mapped = map(4096)?;
    assert_eq!(t.load::<u32>(mapped, 1)?, [7]);
    t.urBindlessImagesFreeMappedLinearMemoryExp(context, device, mapped)?;
    t.urBindlessImagesFreeMappedLinearMemoryExp(context, device, mapped).fails();
    t.urBindlessImagesReleaseExternalMemoryExp(context, device, memory)?;
    t.urBindlessImagesReleaseExternalMemoryExp(context, device, NULL).fails();
    Ok(t.urMemoryExportFreeExportableMemoryExp(context, device, own)?)
}
