//! What a kernel knows of a linear image. `ur-jit/builtins/images/image.c` is the other side.

use crate::prelude::*;

/// An image in a kernel is the address of one of these. Those of further mipmap levels follow it.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Descriptor {
    /// From the descriptor, so that the two can move together.
    pixels: isize,
    row_pitch: usize,
    slice_pitch: usize,
    extent: [u32; 3],
    pixel_size: u32,
    order: ur_image_channel_order_t,
    channel_type: ur_image_channel_type_t,
    pub levels: u32,
    pub level_clamp: [f32; 2],
    _unused: u32,
}

impl Descriptor {
    /// Where pixels start when they follow their descriptor.
    pub const ROOM: usize = 256;

    pub fn new(shape: &ImageShape, pixels: isize) -> Result<Self> {
        check_format(shape.format)?;
        let Pitch { row, slice } = shape.pitch;
        // The largest power of two in the pixel size is no less than a channel's size.
        let alignment = (1 << shape.pixel_size.trailing_zeros()).min(4);
        ensure!(
            [row, slice, pixels as usize].iter().all(|bytes| bytes.is_multiple_of(alignment)),
            UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR,
            "the image's address and pitches must be multiples of {alignment}"
        );
        Ok(Self {
            pixels,
            row_pitch: row,
            slice_pitch: slice,
            extent: shape.extent.map(|size| size as u32),
            pixel_size: shape.pixel_size as u32,
            order: shape.format.channelOrder,
            channel_type: shape.format.channelType,
            levels: 1,
            level_clamp: [0.0; 2],
            _unused: 0,
        })
    }
}

fn check_format(format: ur_image_format_t) -> Result {
    let ur_image_format_t { channelOrder: order, channelType: kind } = format;
    let is_packed = matches!(
        kind,
        UR_IMAGE_CHANNEL_TYPE_UNORM_SHORT_565
            | UR_IMAGE_CHANNEL_TYPE_UNORM_SHORT_555
            | UR_IMAGE_CHANNEL_TYPE_INT_101010
    );
    let is_supported = match order {
        UR_IMAGE_CHANNEL_ORDER_SRGBA => kind == UR_IMAGE_CHANNEL_TYPE_UNORM_INT8,
        UR_IMAGE_CHANNEL_ORDER_RGB | UR_IMAGE_CHANNEL_ORDER_RGBX => true,
        _ => !is_packed,
    };
    ensure!(is_supported, UR_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT, "{order} cannot have {kind}");
    Ok(())
}

/// The answers of any device whose images are linear.
pub fn linear_image_info(key: ur_device_info_t) -> Option<Info> {
    /// Coordinates are floats, which count no further.
    const LONGEST: usize = 1 << 24;
    Some(match key {
        UR_DEVICE_INFO_IMAGE2D_MAX_WIDTH
        | UR_DEVICE_INFO_IMAGE2D_MAX_HEIGHT
        | UR_DEVICE_INFO_IMAGE_MAX_BUFFER_SIZE
        | UR_DEVICE_INFO_MAX_IMAGE_LINEAR_WIDTH_EXP
        | UR_DEVICE_INFO_MAX_IMAGE_LINEAR_HEIGHT_EXP => LONGEST.into(),
        UR_DEVICE_INFO_MAX_IMAGE_LINEAR_PITCH_EXP => (LONGEST * 16).into(),
        UR_DEVICE_INFO_IMAGE3D_MAX_WIDTH
        | UR_DEVICE_INFO_IMAGE3D_MAX_HEIGHT
        | UR_DEVICE_INFO_IMAGE3D_MAX_DEPTH
        | UR_DEVICE_INFO_IMAGE_MAX_ARRAY_SIZE => (1_usize << 16).into(),
        UR_DEVICE_INFO_MAX_READ_IMAGE_ARGS
        | UR_DEVICE_INFO_MAX_WRITE_IMAGE_ARGS
        | UR_DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS
        | UR_DEVICE_INFO_MAX_SAMPLERS => 128_u32.into(),
        UR_DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP => 16_u32.into(),
        UR_DEVICE_INFO_IMAGE_SUPPORT
        | UR_DEVICE_INFO_IMAGE_SRGB
        | UR_DEVICE_INFO_IMAGE_ARRAY_SUPPORT_EXP
        | UR_DEVICE_INFO_MIPMAP_SUPPORT_EXP
        | UR_DEVICE_INFO_MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP
        | UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP
        | UR_DEVICE_INFO_BINDLESS_IMAGES_SHARED_USM_SUPPORT_EXP
        | UR_DEVICE_INFO_BINDLESS_IMAGES_1D_USM_SUPPORT_EXP
        | UR_DEVICE_INFO_BINDLESS_IMAGES_2D_USM_SUPPORT_EXP
        | UR_DEVICE_INFO_BINDLESS_SAMPLE_1D_USM_SUPPORT_EXP
        | UR_DEVICE_INFO_BINDLESS_SAMPLE_2D_USM_SUPPORT_EXP
        | UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_USM_SUPPORT_EXP
        | UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_SUPPORT_EXP
        | UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_USM_SUPPORT_EXP
        | UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_SUPPORT_EXP
        | UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_3D_SUPPORT_EXP
        | UR_DEVICE_INFO_BINDLESS_UNIQUE_ADDRESSING_PER_DIM_SUPPORT_EXP => true.into(),
        _ => return None,
    })
}
