//! Buffers, images and samplers. The driver moves them between devices.

use crate::context::Context;
use crate::driver::*;
use crate::queue::AT_ONCE_BYTES;
use std::ptr::null_mut;
use ur_abi::*;
use ur_core::backend::{Address, ImageShape, Import};
use ur_core::{Result, error};

/// Names `cl_mem` in [`Object`].
pub enum Memory {}
/// Names `cl_sampler` in [`Object`].
pub enum Sampler {}

/// Intel's CPU runtime works on host memory of this alignment itself, and not on a copy.
const IN_PLACE: usize = 128;

const ACCESS: [(u32, cl_mem_flags); 3] = [
    (UR_MEM_FLAG_READ_WRITE, CL_MEM_READ_WRITE),
    (UR_MEM_FLAG_WRITE_ONLY, CL_MEM_WRITE_ONLY),
    (UR_MEM_FLAG_READ_ONLY, CL_MEM_READ_ONLY),
];

const STORAGE: [(u32, cl_mem_flags); 3] = [
    (UR_MEM_FLAG_USE_HOST_POINTER, CL_MEM_USE_HOST_PTR),
    (UR_MEM_FLAG_ALLOC_HOST_POINTER, CL_MEM_ALLOC_HOST_PTR),
    (UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER, CL_MEM_COPY_HOST_PTR),
];

fn memory_flags(flags: ur_mem_flags_t) -> cl_mem_flags {
    translate_bits(flags, ACCESS) | translate_bits(flags, STORAGE)
}

impl Object<Memory> {
    pub fn buffer(context: &Context, flags: u32, size: usize, host: Address) -> Result<Self> {
        let create = |flags, host: Raw| {
            create!(clCreateBuffer(context.raw(), memory_flags(flags), size, host)).map(Self::adopt)
        };
        if !context.is_intel_cpu || size > AT_ONCE_BYTES || translate_bits(flags, STORAGE) != 0 {
            return create(flags, host as Raw);
        }
        // A small buffer lives in memory of ours, so that a transfer can do without the driver.
        unsafe extern "C" fn free(_: Raw, storage: Raw) {
            // SAFETY: it came from `aligned_alloc`, and its buffer is gone or was never given out.
            unsafe { libc::free(storage) }
        }
        // SAFETY: the size is a multiple of the alignment.
        let storage = unsafe { libc::aligned_alloc(IN_PLACE, size.next_multiple_of(IN_PLACE)) };
        if storage.is_null() {
            return create(flags, null_mut());
        }
        let buffer = create(flags | UR_MEM_FLAG_USE_HOST_POINTER, storage).and_then(|buffer| {
            call!(clSetMemObjectDestructorCallback(buffer.raw(), Some(free), storage))?;
            Ok(buffer)
        });
        // SAFETY: the driver has not taken the callback.
        buffer.inspect_err(|_| unsafe { free(null_mut(), storage) })
    }

    /// Where the driver keeps a buffer's bytes, if that is known.
    pub fn storage(&self, context: &Context) -> Option<Address> {
        let ask = |key| query!(clGetMemObjectInfo(self.raw(), key)).value::<Address>().ok();
        // The runtime gives a wrong address for a sub-buffer.
        if !context.is_intel_cpu || ask(CL_MEM_ASSOCIATED_MEMOBJECT)? != 0 {
            return None;
        }
        let address = ask(CL_MEM_HOST_PTR)?;
        (address != 0 && address.is_multiple_of(IN_PLACE)).then_some(address)
    }

    pub fn sub_buffer(&self, flags: ur_mem_flags_t, origin: usize, size: usize) -> Result<Self> {
        let region = cl_buffer_region { origin, size };
        let (access, region) = (translate_bits(flags, ACCESS), (&raw const region).cast());
        create!(clCreateSubBuffer(self.raw(), access, CL_BUFFER_CREATE_TYPE_REGION, region))
            .map(Self::adopt)
    }

    pub fn image(context: &Context, flags: u32, shape: &ImageShape, host: Address) -> Result<Self> {
        let format = image_format(shape.format).ok_or_else(|| {
            error!(UR_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT, "OpenCL has no such image format")
        })?;
        let [width, height, depth] = shape.extent;
        let (row, slice) = if host == 0 { (0, 0) } else { (shape.pitch.row, shape.pitch.slice) };
        let (image_type, layers, slice) = match shape.kind {
            UR_MEM_TYPE_IMAGE1D => (CL_MEM_OBJECT_IMAGE1D, 0, 0),
            UR_MEM_TYPE_IMAGE1D_ARRAY => (CL_MEM_OBJECT_IMAGE1D_ARRAY, height, row),
            UR_MEM_TYPE_IMAGE2D => (CL_MEM_OBJECT_IMAGE2D, 0, 0),
            UR_MEM_TYPE_IMAGE2D_ARRAY => (CL_MEM_OBJECT_IMAGE2D_ARRAY, depth, slice),
            UR_MEM_TYPE_IMAGE3D => (CL_MEM_OBJECT_IMAGE3D, 0, slice),
            _ => require(None, "this type of image")?,
        };
        let description = cl_image_desc {
            image_type,
            image_width: width,
            image_height: height,
            image_depth: depth,
            image_array_size: layers,
            image_row_pitch: row,
            image_slice_pitch: slice,
            num_mip_levels: 0,
            num_samples: 0,
            buffer: null_mut(),
        };
        let flags = memory_flags(flags);
        create!(clCreateImage(context.raw(), flags, &format, &description, host as Raw))
            .map(Self::adopt)
            .map_err(|error| match has_format(context, flags, image_type, &format) {
                // PoCL calls this an invalid operation.
                Ok(false) if error.driver_code() == CL_INVALID_OPERATION => {
                    failure("clCreateImage", CL_IMAGE_FORMAT_NOT_SUPPORTED)
                }
                _ => error,
            })
    }

    /// Also returns the size.
    pub fn import_memory(context: &Context, import: Import) -> Result<(Self, usize)> {
        Self::import(import, |object| {
            let raw = object.raw();
            context.check_owns(query!(clGetMemObjectInfo(raw, CL_MEM_CONTEXT)).value()?)?;
            Ok((object, query!(clGetMemObjectInfo(raw, CL_MEM_SIZE)).value()?))
        })
    }
}

fn has_format(context: &Context, flags: u64, kind: u32, wanted: &cl_image_format) -> Result<bool> {
    let formats = cl3::memory::get_supported_image_formats(context.raw(), flags, kind)
        .map_err(|status| failure("clGetSupportedImageFormats", status))?;
    let key =
        |format: &cl_image_format| (format.image_channel_order, format.image_channel_data_type);
    Ok(formats.iter().any(|format| key(format) == key(wanted)))
}

fn image_format(format: ur_image_format_t) -> Option<cl_image_format> {
    let image_channel_order = match format.channelOrder {
        UR_IMAGE_CHANNEL_ORDER_A => CL_A,
        UR_IMAGE_CHANNEL_ORDER_R => CL_R,
        UR_IMAGE_CHANNEL_ORDER_RG => CL_RG,
        UR_IMAGE_CHANNEL_ORDER_RA => CL_RA,
        UR_IMAGE_CHANNEL_ORDER_RGB => CL_RGB,
        UR_IMAGE_CHANNEL_ORDER_RGBA => CL_RGBA,
        UR_IMAGE_CHANNEL_ORDER_BGRA => CL_BGRA,
        UR_IMAGE_CHANNEL_ORDER_ARGB => CL_ARGB,
        UR_IMAGE_CHANNEL_ORDER_ABGR => CL_ABGR,
        UR_IMAGE_CHANNEL_ORDER_INTENSITY => CL_INTENSITY,
        UR_IMAGE_CHANNEL_ORDER_LUMINANCE => CL_LUMINANCE,
        UR_IMAGE_CHANNEL_ORDER_RX => CL_Rx,
        UR_IMAGE_CHANNEL_ORDER_RGX => CL_RGx,
        UR_IMAGE_CHANNEL_ORDER_RGBX => CL_RGBx,
        UR_IMAGE_CHANNEL_ORDER_SRGBA => CL_sRGBA,
        _ => return None,
    };
    let image_channel_data_type = match format.channelType {
        UR_IMAGE_CHANNEL_TYPE_SNORM_INT8 => CL_SNORM_INT8,
        UR_IMAGE_CHANNEL_TYPE_SNORM_INT16 => CL_SNORM_INT16,
        UR_IMAGE_CHANNEL_TYPE_UNORM_INT8 => CL_UNORM_INT8,
        UR_IMAGE_CHANNEL_TYPE_UNORM_INT16 => CL_UNORM_INT16,
        UR_IMAGE_CHANNEL_TYPE_UNORM_SHORT_565 => CL_UNORM_SHORT_565,
        UR_IMAGE_CHANNEL_TYPE_UNORM_SHORT_555 => CL_UNORM_SHORT_555,
        UR_IMAGE_CHANNEL_TYPE_INT_101010 => CL_UNORM_INT_101010,
        UR_IMAGE_CHANNEL_TYPE_SIGNED_INT8 => CL_SIGNED_INT8,
        UR_IMAGE_CHANNEL_TYPE_SIGNED_INT16 => CL_SIGNED_INT16,
        UR_IMAGE_CHANNEL_TYPE_SIGNED_INT32 => CL_SIGNED_INT32,
        UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT8 => CL_UNSIGNED_INT8,
        UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT16 => CL_UNSIGNED_INT16,
        UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT32 => CL_UNSIGNED_INT32,
        UR_IMAGE_CHANNEL_TYPE_HALF_FLOAT => CL_HALF_FLOAT,
        UR_IMAGE_CHANNEL_TYPE_FLOAT => CL_FLOAT,
        _ => return None,
    };
    Some(cl_image_format { image_channel_order, image_channel_data_type })
}

const ADDRESSING: [(ur_sampler_addressing_mode_t, cl_addressing_mode); 5] = [
    (UR_SAMPLER_ADDRESSING_MODE_NONE, CL_ADDRESS_NONE),
    (UR_SAMPLER_ADDRESSING_MODE_CLAMP_TO_EDGE, CL_ADDRESS_CLAMP_TO_EDGE),
    (UR_SAMPLER_ADDRESSING_MODE_CLAMP, CL_ADDRESS_CLAMP),
    (UR_SAMPLER_ADDRESSING_MODE_REPEAT, CL_ADDRESS_REPEAT),
    (UR_SAMPLER_ADDRESSING_MODE_MIRRORED_REPEAT, CL_ADDRESS_MIRRORED_REPEAT),
];

impl Object<Sampler> {
    pub fn sampler(context: &Context, description: &ur_sampler_desc_t) -> Result<Self> {
        let mode = ADDRESSING.iter().find(|mode| mode.0 == description.addressingMode);
        let is_linear = description.filterMode == UR_SAMPLER_FILTER_MODE_LINEAR;
        create!(clCreateSampler(
            context.raw(),
            (description.normalizedCoords != 0).into(),
            mode.map_or(CL_ADDRESS_NONE, |mode| mode.1),
            if is_linear { CL_FILTER_LINEAR } else { CL_FILTER_NEAREST },
        ))
        .map(Self::adopt)
    }

    pub fn import_sampler(context: &Context, import: Import) -> Result<(Self, ur_sampler_desc_t)> {
        Self::import(import, |object| {
            let raw = object.raw();
            context.check_owns(query!(clGetSamplerInfo(raw, CL_SAMPLER_CONTEXT)).value()?)?;
            let setting = |key| query!(clGetSamplerInfo(raw, key)).value::<u32>();
            let addressing = setting(CL_SAMPLER_ADDRESSING_MODE)?;
            let mode = ADDRESSING.iter().find(|mode| mode.1 == addressing);
            let description = ur_sampler_desc_t {
                stype: UR_STRUCTURE_TYPE_SAMPLER_DESC,
                pNext: std::ptr::null(),
                normalizedCoords: setting(CL_SAMPLER_NORMALIZED_COORDS)?.min(1) as u8,
                addressingMode: mode.map_or(UR_SAMPLER_ADDRESSING_MODE_NONE, |mode| mode.0),
                filterMode: match setting(CL_SAMPLER_FILTER_MODE)? {
                    CL_FILTER_LINEAR => UR_SAMPLER_FILTER_MODE_LINEAR,
                    _ => UR_SAMPLER_FILTER_MODE_NEAREST,
                },
            };
            Ok((object, description))
        })
    }
}
