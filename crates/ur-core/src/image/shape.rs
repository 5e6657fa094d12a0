//! The sizes of images.

use crate::memory::{pitch_of, span};
use crate::prelude::*;

/// An extent in pixels as bytes, rows and slices.
pub fn byte_extent(shape: &ImageShape, [width, rows, slices]: [usize; 3]) -> [usize; 3] {
    [width * shape.pixel_size, rows, slices]
}

/// The pitch of `extent` pixels of such an image in host memory, where zero means tightly packed.
pub fn host_pitch(
    shape: &ImageShape,
    extent: [usize; 3],
    row: usize,
    slice: usize,
) -> Result<Pitch> {
    let bytes = byte_extent(shape, extent);
    let pitch = match shape.kind {
        // The layers of a 1D array are its rows, but are spaced by the slice pitch.
        UR_MEM_TYPE_IMAGE1D_ARRAY => pitch_of(bytes, row.max(slice), 0)?,
        _ => pitch_of(bytes, row, slice)?,
    };
    span([0; 3], bytes, pitch).map(|_| pitch)
}

pub fn image_info(shape: &ImageShape, levels: u32, key: ur_image_info_t) -> Info {
    let ImageShape { kind, format, pixel_size, extent: [width, second, third], pitch } = *shape;
    let (height, depth, layers, slice_pitch) = match kind {
        UR_MEM_TYPE_IMAGE1D => (0, 0, 0, 0),
        UR_MEM_TYPE_IMAGE1D_ARRAY => (0, 0, second, pitch.row),
        UR_MEM_TYPE_IMAGE2D => (second, 0, 0, 0),
        UR_MEM_TYPE_IMAGE2D_ARRAY => (second, 0, third, pitch.slice),
        _ => (second, third, 0, pitch.slice),
    };
    match key {
        UR_IMAGE_INFO_FORMAT => format.into(),
        UR_IMAGE_INFO_ELEMENT_SIZE => pixel_size.into(),
        UR_IMAGE_INFO_ROW_PITCH => pitch.row.into(),
        UR_IMAGE_INFO_SLICE_PITCH => slice_pitch.into(),
        UR_IMAGE_INFO_WIDTH => width.into(),
        UR_IMAGE_INFO_HEIGHT => height.into(),
        UR_IMAGE_INFO_DEPTH => depth.into(),
        UR_IMAGE_INFO_ARRAY_SIZE => layers.into(),
        UR_IMAGE_INFO_NUM_MIP_LEVELS => levels.into(),
        _ => 0_u32.into(),
    }
}

/// Checks a description against the limits of `device`.
pub fn image_shape<B: Backend>(
    device: &Device<B>,
    format: ur_image_format_t,
    description: &ur_image_desc_t,
) -> Result<ImageShape> {
    let ur_image_desc_t { r#type: kind, width, height, depth, arraySize: layers, .. } =
        *description;
    let width = |key| (width, key);
    let (flat_width, layers) =
        (width(UR_DEVICE_INFO_IMAGE2D_MAX_WIDTH), (layers, UR_DEVICE_INFO_IMAGE_MAX_ARRAY_SIZE));
    let flat_height = (height, UR_DEVICE_INFO_IMAGE2D_MAX_HEIGHT);
    let axes = match kind {
        UR_MEM_TYPE_IMAGE1D => vec![flat_width],
        UR_MEM_TYPE_IMAGE1D_ARRAY => vec![flat_width, layers],
        UR_MEM_TYPE_IMAGE2D => vec![flat_width, flat_height],
        UR_MEM_TYPE_IMAGE2D_ARRAY => vec![flat_width, flat_height, layers],
        UR_MEM_TYPE_IMAGE3D => vec![
            width(UR_DEVICE_INFO_IMAGE3D_MAX_WIDTH),
            (height, UR_DEVICE_INFO_IMAGE3D_MAX_HEIGHT),
            (depth, UR_DEVICE_INFO_IMAGE3D_MAX_DEPTH),
        ],
        _ => bail!(UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, "{kind} is not allowed here"),
    };
    let mut extent = [1; 3];
    for (axis, (size, key)) in axes.into_iter().enumerate() {
        let most = device.get(key)?.unwrap_or(0);
        ensure!(
            (1..=most).contains(&size),
            UR_RESULT_ERROR_INVALID_IMAGE_SIZE,
            "an extent of {size} is not within 1 and {most} ({key})"
        );
        extent[axis] = size;
    }
    let pitch = Pitch { row: 0, slice: 0 };
    let shape = ImageShape { kind, format, pixel_size: pixel_size(format)?, extent, pitch };
    let pitch = host_pitch(&shape, extent, description.rowPitch, description.slicePitch)
        .map_err(|error| error!(UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, "{error}"))?;
    Ok(ImageShape { pitch, ..shape })
}

pub fn pixel_size(format: ur_image_format_t) -> Result<usize> {
    let unknown = |what| {
        error!(UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, "the channel {what} is unknown")
    };
    let channels = match format.channelOrder {
        UR_IMAGE_CHANNEL_ORDER_A
        | UR_IMAGE_CHANNEL_ORDER_R
        | UR_IMAGE_CHANNEL_ORDER_INTENSITY
        | UR_IMAGE_CHANNEL_ORDER_LUMINANCE => 1,
        UR_IMAGE_CHANNEL_ORDER_RG | UR_IMAGE_CHANNEL_ORDER_RA | UR_IMAGE_CHANNEL_ORDER_RX => 2,
        UR_IMAGE_CHANNEL_ORDER_RGB | UR_IMAGE_CHANNEL_ORDER_RGX => 3,
        order if order.is_known() => 4,
        _ => return Err(unknown("order")),
    };
    Ok(match format.channelType {
        UR_IMAGE_CHANNEL_TYPE_UNORM_SHORT_565 | UR_IMAGE_CHANNEL_TYPE_UNORM_SHORT_555 => 2,
        UR_IMAGE_CHANNEL_TYPE_INT_101010 => 4,
        UR_IMAGE_CHANNEL_TYPE_SNORM_INT8
        | UR_IMAGE_CHANNEL_TYPE_UNORM_INT8
        | UR_IMAGE_CHANNEL_TYPE_SIGNED_INT8
        | UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT8 => channels,
        UR_IMAGE_CHANNEL_TYPE_SIGNED_INT32
        | UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT32
        | UR_IMAGE_CHANNEL_TYPE_FLOAT => channels * 4,
        kind if kind.is_known() => channels * 2,
        _ => return Err(unknown("type")),
    })
}
