//! Images and samplers, which the backend stores.

use super::{pitch_of, span};
use crate::object::kind;
use crate::prelude::*;

pub struct Image<B: Backend> {
    pub inner: B::Image,
    pub shape: ImageShape,
}

pub struct Sampler<B: Backend> {
    pub inner: B::Sampler,
    pub normalized: bool,
    pub addressing: ur_sampler_addressing_mode_t,
    pub filter: ur_sampler_filter_mode_t,
    pub context: Ref<Context<B>>,
}
kind!(Sampler, ur_sampler_handle_t_, UR_RESULT_ERROR_INVALID_SAMPLER);

impl<B: Backend> Sampler<B> {
    pub fn new(
        context: &Object<Context<B>>,
        inner: B::Sampler,
        description: &ur_sampler_desc_t,
    ) -> Self {
        Self {
            inner,
            normalized: description.normalizedCoords != 0,
            addressing: description.addressingMode,
            filter: description.filterMode,
            context: context.share(),
        }
    }
}

impl<B: Backend> Image<B> {
    pub fn check_box(&self, origin: [usize; 3], extent: [usize; 3]) -> Result {
        let own = self.shape.extent;
        ensure!(
            (0..3).all(|axis| origin[axis]
                .checked_add(extent[axis])
                .is_some_and(|end| end <= own[axis])),
            UR_RESULT_ERROR_INVALID_SIZE,
            "{extent:?} pixels at {origin:?} run past the image's {own:?}"
        );
        Ok(())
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
        let most = device.get(key).unwrap_or(0);
        ensure!(
            (1..=most).contains(&size),
            UR_RESULT_ERROR_INVALID_IMAGE_SIZE,
            "an extent of {size} is not within 1 and {most} ({key})"
        );
        extent[axis] = size;
    }
    let pixel_size = pixel_size(format)?;
    let bytes = [extent[0] * pixel_size, extent[1], extent[2]];
    let pitch = match (kind, description.rowPitch, description.slicePitch) {
        // The layers of a 1D array are its rows, but are spaced by the slice pitch.
        (UR_MEM_TYPE_IMAGE1D_ARRAY, row, slice) => pitch_of(bytes, row.max(slice), 0),
        (_, row, slice) => pitch_of(bytes, row, slice),
    };
    let pitch = pitch
        .map_err(|error| error!(UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, "{error}"))?;
    span([0; 3], bytes, pitch)?;
    Ok(ImageShape { kind, format, pixel_size, extent, pitch })
}

fn pixel_size(format: ur_image_format_t) -> Result<usize> {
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
