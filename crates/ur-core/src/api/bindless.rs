//! Bindless images and external memory.

use super::prelude::*;
use crate::image::{Descriptor, ExternalMemory, byte_extent, image_info, image_shape};
use crate::memory::span;
use crate::transfers::{Rect, Side, extent};
use std::os::fd::{FromRawFd, OwnedFd};
use ur_spirv::sampler;

type Format<'a> = &'a ur_image_format_t;
type Description<'a> = &'a ur_image_desc_t;
type Dev<'a, B> = &'a Object<Device<B>>;
type Ctx<'a, B> = &'a Object<Context<B>>;

fn index<B: Backend>(context: &Context<B>, device: Dev<B>) -> Result<usize> {
    device.require(UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP)?;
    context.index_of(device)
}

fn shape<B: Backend>(
    device: &Device<B>,
    format: Format,
    description: Description,
) -> Result<ImageShape> {
    ensure!(
        description.r#type != UR_MEM_TYPE_IMAGE_CUBEMAP_EXP && description.numSamples <= 1,
        UR_RESULT_ERROR_UNSUPPORTED_FEATURE,
        "this adapter does not support cubemaps or multisampling"
    );
    image_shape(device, *format, description)
}

pub fn bindless_images_image_allocate_exp<B: Backend>(
    context: Ctx<B>,
    device: Dev<B>,
    format: Format,
    description: Description,
    out: Out<usize>,
) -> Result {
    let index = index(context, device)?;
    let shape =
        shape(device, format, &ur_image_desc_t { rowPitch: 0, slicePitch: 0, ..*description })?;
    out.set(context.allocate_image(index, shape, description.numMipLevel)?)
}

pub fn bindless_images_image_free_exp<B: Backend>(
    context: Ctx<B>,
    device: Dev<B>,
    memory: usize,
) -> Result {
    index(context, device)?;
    context.free_image(memory)
}
pub use bindless_images_image_free_exp as bindless_images_mipmap_free_exp;

pub fn bindless_images_mipmap_get_level_exp<B: Backend>(
    context: Ctx<B>,
    device: Dev<B>,
    memory: usize,
    level: u32,
    out: Out<usize>,
) -> Result {
    index(context, device)?;
    match context.bindless.levels(memory)?.get(level as usize) {
        Some((address, _)) => out.set(*address),
        None => bail!(UR_RESULT_ERROR_INVALID_VALUE, "the mipmap has no level {level}"),
    }
}

pub fn bindless_images_image_get_info_exp<B: Backend>(
    context: Ctx<B>,
    memory: usize,
    key: ur_image_info_t,
    value: *mut std::ffi::c_void,
    size: *mut usize,
) -> Result {
    context.require(UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP)?;
    let levels = context.bindless.levels(memory)?;
    let info = image_info(&levels[0].1, levels.len() as u32, key);
    // SAFETY: this call has no size, since its value always has room for the key's type.
    unsafe { InfoOut::from_abi((value, info.bytes().len(), size)) }?.answer(info)
}

/// `memory` is image memory or USM.
fn create_handle<B: Backend>(
    context: Ctx<B>,
    device: Dev<B>,
    memory: Address,
    (format, description): (Format, Description),
    sampler: Option<sampler::Bits>,
    clamp: [f32; 2],
) -> Result<usize> {
    let (index, asked) = (index(context, device)?, shape(device, format, description)?);
    let levels = if let Ok(mut levels) = context.bindless.levels(memory) {
        ensure!(
            levels[0].1.pixel_size == asked.pixel_size,
            UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR,
            "the memory was allocated for pixels of another size"
        );
        levels.iter_mut().for_each(|(_, shape)| shape.format = *format);
        levels
    } else {
        ensure!(memory != 0, UR_RESULT_ERROR_INVALID_VALUE, "the image's memory is null");
        context
            .space_of(memory, span([0; 3], byte_extent(&asked, asked.extent), asked.pitch)?.end)?;
        vec![(memory, asked)]
    };
    context.create_image_handle(index, &levels, sampler, clamp)
}

pub fn bindless_images_unsampled_image_create_exp<B: Backend>(
    context: Ctx<B>,
    device: Dev<B>,
    memory: usize,
    format: Format,
    description: Description,
    out: Out<usize>,
) -> Result {
    out.set(create_handle(context, device, memory, (format, description), None, [0.0; 2])?)
}

pub fn bindless_images_sampled_image_create_exp<B: Backend>(
    context: Ctx<B>,
    device: Dev<B>,
    memory: usize,
    format: Format,
    description: Description,
    sampler: Chained<ur_sampler_desc_t>,
    out: Out<usize>,
) -> Result {
    let (head, mip) = (sampler.head(), sampler.find::<ur_exp_sampler_mip_properties_t>());
    let axes = sampler.find::<ur_exp_sampler_addr_modes_t>();
    let level_filter = mip.map_or(UR_SAMPLER_FILTER_MODE_NEAREST, |mip| mip.mipFilterMode);
    let addressing = axes.map_or([head.addressingMode; 3], |axes| axes.addrModes);
    ensure!(
        level_filter.is_known() && addressing.iter().all(|mode| mode.is_known()),
        UR_RESULT_ERROR_INVALID_ENUMERATION,
        "a filter or addressing mode is unknown"
    );
    let bits = sampler::Bits {
        is_normalised: head.normalizedCoords != 0,
        is_linear: head.filterMode == UR_SAMPLER_FILTER_MODE_LINEAR,
        has_linear_levels: level_filter == UR_SAMPLER_FILTER_MODE_LINEAR,
        addressing: addressing.map(u32::from),
    };
    let clamp = mip.map_or([0.0; 2], |mip| [mip.minMipmapLevelClamp, mip.maxMipmapLevelClamp]);
    out.set(create_handle(context, device, memory, (format, description), Some(bits), clamp)?)
}

pub fn bindless_images_sampled_image_handle_destroy_exp<B: Backend>(
    context: Ctx<B>,
    device: Dev<B>,
    handle: usize,
) -> Result {
    index(context, device)?;
    context.destroy_image_handle(handle)
}
pub use bindless_images_sampled_image_handle_destroy_exp as bindless_images_unsampled_image_handle_destroy_exp;

/// Both kinds of memory serve every shape and format, sampled or not.
pub fn bindless_images_get_image_memory_handle_type_support_exp<B: Backend>(
    context: Ctx<B>,
    device: Dev<B>,
    description: Description,
    format: Format,
    memory: ur_exp_image_mem_type_t,
    out: Out<u8>,
) -> Result {
    index(context, device)?;
    let has_levels = description.numMipLevel <= 1 || memory == UR_EXP_IMAGE_MEM_TYPE_OPAQUE_HANDLE;
    let described = shape(device, format, description).and_then(|shape| Descriptor::new(&shape, 0));
    out.set((has_levels && described.is_ok()).into())
}
pub use bindless_images_get_image_memory_handle_type_support_exp as bindless_images_get_image_sampled_handle_support_exp;
pub use bindless_images_get_image_memory_handle_type_support_exp as bindless_images_get_image_unsampled_handle_support_exp;

/// The region's `x` and `width` are in bytes, and the layers of any array are its `z`.
pub fn bindless_images_image_copy_exp<B: Backend>(
    queue: &Object<Queue<B>>,
    from: Address,
    to: Address,
    from_description: Description,
    to_description: Description,
    from_format: Format,
    to_format: Format,
    region: Chained<ur_exp_image_copy_region_t>,
    _: ur_exp_image_copy_flags_t,
    kinds: ur_exp_image_copy_input_types_t,
    waits: Waits<B>,
    out: OutEvent,
) -> Result {
    queue.device.require(UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP)?;
    let region = region.head();
    let size = extent(region.copyExtent).map(|size| size.max(1));
    let side = |address,
                is_image: bool,
                description: Description,
                format: Format,
                origin: ur_rect_offset_t| {
        let (row, rows) = if is_image {
            let shape = queue.context.bindless.levels(address)?[0].1;
            let [width, rows, slices] = byte_extent(&shape, shape.extent);
            let own = if shape.kind == UR_MEM_TYPE_IMAGE1D_ARRAY {
                [width, 1, rows]
            } else {
                [width, rows, slices]
            };
            crate::transfers::check_box(crate::transfers::origin(origin), size, own)?;
            (shape.pitch.row, own[1])
        } else {
            let tight =
                description.width.saturating_mul(crate::image::pixel_size(*format)?).max(size[0]);
            let row = if description.rowPitch == 0 { tight } else { description.rowPitch };
            (row, description.height.max(size[1]))
        };
        Ok::<_, Error>(Rect(Side::Pointer(address), origin, row, row.saturating_mul(rows)))
    };
    let both = kinds == UR_EXP_IMAGE_COPY_INPUT_TYPES_IMAGE_TO_IMAGE;
    let from = side(
        from,
        both || kinds == UR_EXP_IMAGE_COPY_INPUT_TYPES_IMAGE_TO_MEM,
        from_description,
        from_format,
        region.srcOffset,
    )?;
    let to = side(
        to,
        both || kinds == UR_EXP_IMAGE_COPY_INPUT_TYPES_MEM_TO_IMAGE,
        to_description,
        to_format,
        region.dstOffset,
    )?;
    queue.enqueue(UR_COMMAND_MEM_IMAGE_COPY, &queue.context.copy_rect(to, from, size)?, waits, out)
}

fn imports<B: Backend>(device: &Device<B>, kind: ur_exp_external_mem_type_t) -> Result<bool> {
    Ok(kind == UR_EXP_EXTERNAL_MEM_TYPE_OPAQUE_FD
        && device.has(UR_DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP)?)
}

pub fn bindless_images_supports_importing_handle_type_exp<B: Backend>(
    device: Dev<B>,
    kind: ur_exp_external_mem_type_t,
    out: Out<u8>,
) -> Result {
    out.set(imports(device, kind)?.into())
}

/// The descriptor becomes ours if the call succeeds.
pub fn bindless_images_import_external_memory_exp<B: Backend>(
    context: Ctx<B>,
    device: Dev<B>,
    size: usize,
    kind: ur_exp_external_mem_type_t,
    description: Chained<ur_exp_external_mem_desc_t>,
    out: Out<ur_exp_external_mem_handle_t>,
) -> Result {
    ensure!(
        imports(device, kind)?,
        UR_RESULT_ERROR_UNSUPPORTED_FEATURE,
        "the device cannot import {kind}"
    );
    ensure!(
        (1..=device.limits()?.allocation).contains(&size),
        UR_RESULT_ERROR_INVALID_SIZE,
        "the device cannot have memory of {size} bytes"
    );
    let given = description.find::<ur_exp_file_descriptor_t>().map_or(-1, |file| file.fd);
    // SAFETY: duplicating touches no memory, and fails for what is no descriptor.
    let copy = unsafe { libc::fcntl(given, libc::F_DUPFD_CLOEXEC, 0) };
    ensure!(
        copy >= 0,
        UR_RESULT_ERROR_INVALID_VALUE,
        "the description has no open file descriptor"
    );
    // SAFETY: the duplicate is new and ours.
    let file = unsafe { OwnedFd::from_raw_fd(copy) };
    let mapped = B::map_external(&context.inner, context.index_of(device)?, file, size)?.into();
    // SAFETY: the application has given it up.
    drop(unsafe { OwnedFd::from_raw_fd(given) });
    out.create(ExternalMemory { mapped, size, context: context.share() })
}

pub fn bindless_images_release_external_memory_exp<B: Backend>(
    _: Ctx<B>,
    _: Dev<B>,
    memory: Released<ExternalMemory<B>>,
) -> Result {
    memory.finish()
}

pub fn bindless_images_map_external_linear_memory_exp<B: Backend>(
    context: Ctx<B>,
    _: Dev<B>,
    offset: u64,
    size: u64,
    memory: &Object<ExternalMemory<B>>,
    out: OutAddress,
) -> Result {
    context.owns(&memory.context, "external memory")?;
    ensure!(
        offset.checked_add(size).is_some_and(|end| end <= memory.size as u64),
        UR_RESULT_ERROR_INVALID_SIZE,
        "{size} bytes at {offset} run past the external memory's {}",
        memory.size
    );
    let address = memory.mapped.address() + offset as usize;
    context.bindless.external.lock().push((address, memory.mapped.clone()));
    out.address(address)
}

pub fn bindless_images_free_mapped_linear_memory_exp<B: Backend>(
    context: Ctx<B>,
    device: Dev<B>,
    address: Address,
) -> Result {
    device.require(UR_DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP)?;
    context.lanes.drain();
    let mut external = context.bindless.external.lock();
    match external.iter().position(|(mapped, _)| *mapped == address) {
        Some(index) => drop(external.swap_remove(index)),
        None => bail!(
            UR_RESULT_ERROR_INVALID_VALUE,
            "no mapping of external memory starts at {address:#x}"
        ),
    }
    Ok(())
}
