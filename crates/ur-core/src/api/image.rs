//! Images and samplers.

use super::prelude::*;
use crate::image::{Image, Sampler, are_linear, host_pitch, image_info, image_shape};
use crate::memory::{Content, Mem};
use crate::transfers::{check_box, extent, origin};
use crate::work::ImageEnd;

fn shape_in<B: Backend>(
    context: &Context<B>,
    format: &ur_image_format_t,
    description: &ur_image_desc_t,
) -> Result<ImageShape> {
    image_shape(context.require(UR_DEVICE_INFO_IMAGE_SUPPORT)?, *format, description)
}

pub fn mem_image_create<B: Backend>(
    context: &Object<Context<B>>,
    flags: ur_mem_flags_t,
    format: &ur_image_format_t,
    description: &ur_image_desc_t,
    host: Address,
    out: Out<ur_mem_handle_t>,
) -> Result {
    let shape = shape_in(context, format, description)?;
    let image = Image::create(context, flags, shape, host)?;
    out.create(Mem { content: Content::Image(image), context: context.share() })
}

pub fn mem_image_create_with_native_handle<B: Backend>(
    native: ur_native_handle_t,
    context: &Object<Context<B>>,
    format: &ur_image_format_t,
    description: &ur_image_desc_t,
    owned: Owned,
    out: Out<ur_mem_handle_t>,
) -> Result {
    let shape = shape_in(context, format, description)?;
    let image = Image::import(context, shape, owned.import(native)?)?;
    out.create(Mem { content: Content::Image(image), context: context.share() })
}

pub fn mem_image_get_info<B: Backend>(
    mem: &Object<Mem<B>>,
    key: ur_image_info_t,
    out: InfoOut,
) -> Result {
    out.answer(image_info(&mem.image()?.shape, 0, key))
}

fn image_end<'a, B: Backend>(
    queue: &Queue<B>,
    mem: &'a Object<Mem<B>>,
    at: ur_rect_offset_t,
    region: ur_rect_region_t,
) -> Result<ImageEnd<'a, B>> {
    queue.context.owns(&mem.context, "image")?;
    check_box(origin(at), extent(region), mem.image()?.shape.extent)?;
    Ok(ImageEnd::Image(Cow::Borrowed(mem), origin(at)))
}

macro_rules! host_transfer {
    ($name:ident, $command:ident, $image:ident, $host:ident, $from:ident -> $to:ident) => {
        pub fn $name<B: Backend>(
            queue: &Object<Queue<B>>,
            mem: &Object<Mem<B>>,
            blocking: bool,
            at: ur_rect_offset_t,
            region: ur_rect_region_t,
            row: usize,
            slice: usize,
            address: Address,
            waits: Waits<B>,
            out: OutEvent,
        ) -> Result {
            let $image = image_end(queue, mem, at, region)?;
            let shape = &mem.image()?.shape;
            let pitch = host_pitch(shape, extent(region), row, slice)?;
            let $host = queue.context.pixels_at((address, pitch), shape, extent(region))?;
            let work = queue.context.copy_image($to, $from, shape, extent(region))?;
            queue.transfer($command, &work, blocking, waits, out)
        }
    };
}
host_transfer!(enqueue_mem_image_read, UR_COMMAND_MEM_IMAGE_READ, image, host, image -> host);
host_transfer!(enqueue_mem_image_write, UR_COMMAND_MEM_IMAGE_WRITE, image, host, host -> image);

pub fn enqueue_mem_image_copy<B: Backend>(
    queue: &Object<Queue<B>>,
    from: &Object<Mem<B>>,
    to: &Object<Mem<B>>,
    from_origin: ur_rect_offset_t,
    to_origin: ur_rect_offset_t,
    region: ur_rect_region_t,
    waits: Waits<B>,
    out: OutEvent,
) -> Result {
    let shape = &from.image()?.shape;
    ensure!(
        shape.pixel_size == to.image()?.shape.pixel_size,
        UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR,
        "the two images have pixels of different sizes"
    );
    let (to, from) =
        (image_end(queue, to, to_origin, region)?, image_end(queue, from, from_origin, region)?);
    let work = queue.context.copy_image(to, from, shape, extent(region))?;
    queue.enqueue(UR_COMMAND_MEM_IMAGE_COPY, &work, waits, out)
}

pub fn sampler_create<B: Backend>(
    context: &Object<Context<B>>,
    description: &ur_sampler_desc_t,
    out: Out<ur_sampler_handle_t>,
) -> Result {
    context.require(UR_DEVICE_INFO_IMAGE_SUPPORT)?;
    let native = (!are_linear::<B>()).then(|| B::create_sampler(&context.inner, description));
    out.create(Sampler::new(context, native.transpose()?, description))
}

counted!(Sampler, sampler_retain, sampler_release);

pub fn sampler_get_info<B: Backend>(
    sampler: &Object<Sampler<B>>,
    key: ur_sampler_info_t,
    out: InfoOut,
) -> Result {
    match key {
        UR_SAMPLER_INFO_REFERENCE_COUNT => out.answer(sampler.references()),
        UR_SAMPLER_INFO_CONTEXT => out.answer(sampler.context.info()),
        UR_SAMPLER_INFO_NORMALIZED_COORDS => out.answer(sampler.normalized),
        UR_SAMPLER_INFO_ADDRESSING_MODE => out.answer(sampler.addressing),
        UR_SAMPLER_INFO_FILTER_MODE => out.answer(sampler.filter),
        _ => unknown_key(key),
    }
}

pub fn sampler_get_native_handle<B: Backend>(
    sampler: &Object<Sampler<B>>,
    out: OutNative,
) -> Result {
    let native = sampler.native.as_ref().ok_or_else(|| Error::unsupported("native samplers"));
    out.set(disguise::export::<B>(|| B::native_sampler(native?))?)
}

pub fn sampler_create_with_native_handle<B: Backend>(
    native: ur_native_handle_t,
    context: &Object<Context<B>>,
    owned: Owned,
    out: Out<ur_sampler_handle_t>,
) -> Result {
    let (inner, description) = B::import_sampler(&context.inner, owned.import(native)?)?;
    out.create(Sampler::new(context, Some(inner), &description))
}
