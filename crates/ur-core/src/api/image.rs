//! Images and samplers.

use super::prelude::*;
use crate::memory::{Content, Image, Mem, Sampler, image_shape, pitch_of, span};
use crate::transfers::{extent, origin};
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
    let inner = context.with_room(|| B::create_image(&context.inner, flags, &shape, host))?;
    out.create(Mem { content: Content::Image(Image { inner, shape }), context: context.share() })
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
    let inner = B::import_image(&context.inner, owned.import(native)?)?;
    out.create(Mem { content: Content::Image(Image { inner, shape }), context: context.share() })
}

pub fn mem_image_get_info<B: Backend>(
    mem: &Object<Mem<B>>,
    key: ur_image_info_t,
    out: InfoOut,
) -> Result {
    let ImageShape { kind, format, pixel_size, extent: [width, second, third], pitch } =
        mem.image()?.shape;
    let (height, depth, layers, slice_pitch) = match kind {
        UR_MEM_TYPE_IMAGE1D => (0, 0, 0, 0),
        UR_MEM_TYPE_IMAGE1D_ARRAY => (0, 0, second, pitch.row),
        UR_MEM_TYPE_IMAGE2D => (second, 0, 0, 0),
        UR_MEM_TYPE_IMAGE2D_ARRAY => (second, 0, third, pitch.slice),
        _ => (second, third, 0, pitch.slice),
    };
    match key {
        UR_IMAGE_INFO_FORMAT => out.answer(format),
        UR_IMAGE_INFO_ELEMENT_SIZE => out.answer(pixel_size),
        UR_IMAGE_INFO_ROW_PITCH => out.answer(pitch.row),
        UR_IMAGE_INFO_SLICE_PITCH => out.answer(slice_pitch),
        UR_IMAGE_INFO_WIDTH => out.answer(width),
        UR_IMAGE_INFO_HEIGHT => out.answer(height),
        UR_IMAGE_INFO_DEPTH => out.answer(depth),
        UR_IMAGE_INFO_ARRAY_SIZE => out.answer(layers),
        UR_IMAGE_INFO_NUM_MIP_LEVELS | UR_IMAGE_INFO_NUM_SAMPLES => out.answer(0_u32),
        _ => unknown_key(key),
    }
}

fn image_end<'a, B: Backend>(
    queue: &Queue<B>,
    mem: &'a Object<Mem<B>>,
    at: ur_rect_offset_t,
    region: ur_rect_region_t,
) -> Result<ImageEnd<'a, B>> {
    queue.context.owns(&mem.context, "image")?;
    mem.image()?.check_box(origin(at), extent(region))?;
    Ok(ImageEnd::Image(Cow::Borrowed(mem), origin(at)))
}

macro_rules! host_transfer {
    ($name:ident, $command:ident, $image:ident, $host:ident) => {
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
            let $host =
                ImageEnd::Host(address, host_pitch(mem.image()?, extent(region), row, slice)?);
            let work = Work::CopyImage { $image, $host, extent: extent(region) };
            queue.transfer($command, &work, blocking, waits, out)
        }
    };
}
host_transfer!(enqueue_mem_image_read, UR_COMMAND_MEM_IMAGE_READ, from, to);
host_transfer!(enqueue_mem_image_write, UR_COMMAND_MEM_IMAGE_WRITE, to, from);

fn host_pitch<B: Backend>(
    image: &Image<B>,
    [width, rows, slices]: [usize; 3],
    row: usize,
    slice: usize,
) -> Result<Pitch> {
    let bytes = [width * image.shape.pixel_size, rows, slices];
    let pitch = match image.shape.kind {
        UR_MEM_TYPE_IMAGE1D_ARRAY => pitch_of(bytes, row.max(slice), 0)?,
        _ => pitch_of(bytes, row, slice)?,
    };
    span([0; 3], bytes, pitch).map(|_| pitch)
}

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
    ensure!(
        from.image()?.shape.pixel_size == to.image()?.shape.pixel_size,
        UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR,
        "the two images have pixels of different sizes"
    );
    let (to, from) =
        (image_end(queue, to, to_origin, region)?, image_end(queue, from, from_origin, region)?);
    queue.enqueue(
        UR_COMMAND_MEM_IMAGE_COPY,
        &Work::CopyImage { to, from, extent: extent(region) },
        waits,
        out,
    )
}

pub fn sampler_create<B: Backend>(
    context: &Object<Context<B>>,
    description: &ur_sampler_desc_t,
    out: Out<ur_sampler_handle_t>,
) -> Result {
    context.require(UR_DEVICE_INFO_IMAGE_SUPPORT)?;
    out.create(Sampler::new(context, B::create_sampler(&context.inner, description)?, description))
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
    out.set(disguise::export::<B>(|| B::native_sampler(&sampler.inner))?)
}

pub fn sampler_create_with_native_handle<B: Backend>(
    native: ur_native_handle_t,
    context: &Object<Context<B>>,
    owned: Owned,
    out: Out<ur_sampler_handle_t>,
) -> Result {
    let (inner, description) = B::import_sampler(&context.inner, owned.import(native)?)?;
    out.create(Sampler::new(context, inner, &description))
}
