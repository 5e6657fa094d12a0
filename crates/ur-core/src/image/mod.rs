//! Images and samplers.
//!
//! A backend with native buffers stores them itself. For any other, an image is linear memory
//! behind a [`Descriptor`], which our compiler's builtins read, write and filter.

mod bindless;
mod descriptor;
mod shape;

pub use bindless::{Bindless, ExternalMemory};
pub use descriptor::{Descriptor, linear_image_info};
pub use shape::{byte_extent, host_pitch, image_info, image_shape, pixel_size};

use crate::memory::{Buffer, span};
use crate::object::kind;
use crate::prelude::*;
use ur_spirv::sampler;

pub fn are_linear<B: Backend>() -> bool {
    B::BUFFERS != BufferModel::Native
}

pub struct Image<B: Backend> {
    pub store: Store<B>,
    pub shape: ImageShape,
}

pub enum Store<B: Backend> {
    Native(B::Image),
    /// The descriptor and then the pixels, so that they move between devices as a buffer does.
    Linear(Buffer<B>),
}

impl<B: Backend> Image<B> {
    /// `host` is 0 unless the flags name a host pointer.
    pub fn create(
        context: &Object<Context<B>>,
        flags: ur_mem_flags_t,
        shape: ImageShape,
        host: Address,
    ) -> Result<Self> {
        if !are_linear::<B>() {
            let native =
                context.with_room(|| B::create_image(&context.inner, flags, &shape, host))?;
            return Ok(Self { store: Store::Native(native), shape });
        }
        let descriptor = Descriptor::new(&shape, Descriptor::ROOM as isize)?;
        let size = span([0; 3], byte_extent(&shape, shape.extent), shape.pitch)?.end;
        let whole = Descriptor::ROOM.saturating_add(size);
        let mut parts = vec![(0..size_of::<Descriptor>(), &raw const descriptor as Address)];
        if host != 0 {
            parts.push((Descriptor::ROOM..whole, host));
        }
        let buffer = Buffer::filled(context, flags, whole, &parts);
        let buffer = buffer.map_err(|error| match error.code() {
            UR_RESULT_ERROR_INVALID_BUFFER_SIZE => {
                error!(UR_RESULT_ERROR_INVALID_IMAGE_SIZE, "{error}")
            }
            _ => error,
        })?;
        Ok(Self { store: Store::Linear(buffer), shape })
    }

    /// The native handle of a linear image is the address of its descriptor.
    pub fn import(context: &Object<Context<B>>, shape: ImageShape, import: Import) -> Result<Self> {
        if !are_linear::<B>() {
            return Ok(Self {
                store: Store::Native(B::import_image(&context.inner, import)?),
                shape,
            });
        }
        let buffer = Buffer::import(context, import)?;
        let size = buffer.size;
        let image = Self { store: Store::Linear(buffer), shape };
        ensure!(
            image.bytes([0; 3], shape.extent)?.end <= size,
            UR_RESULT_ERROR_INVALID_IMAGE_SIZE,
            "the native image is smaller than its description"
        );
        Ok(image)
    }

    pub fn native(&self) -> Result<&B::Image> {
        match &self.store {
            Store::Native(native) => Ok(native),
            Store::Linear(_) => Err(Error::unsupported("native images")),
        }
    }

    /// The bytes of a linear image's buffer that a box of pixels spans.
    pub fn bytes(
        &self,
        [x, y, z]: [usize; 3],
        extent: [usize; 3],
    ) -> Result<std::ops::Range<usize>> {
        let origin = [Descriptor::ROOM + x * self.shape.pixel_size, y, z];
        span(origin, byte_extent(&self.shape, extent), self.shape.pitch)
    }
}

pub struct Sampler<B: Backend> {
    /// `None` where images are linear.
    pub native: Option<B::Sampler>,
    pub normalized: bool,
    pub addressing: ur_sampler_addressing_mode_t,
    pub filter: ur_sampler_filter_mode_t,
    pub context: Ref<Context<B>>,
}
kind!(Sampler, ur_sampler_handle_t_, UR_RESULT_ERROR_INVALID_SAMPLER);

impl<B: Backend> Sampler<B> {
    pub fn new(
        context: &Object<Context<B>>,
        native: Option<B::Sampler>,
        description: &ur_sampler_desc_t,
    ) -> Self {
        Self {
            native,
            normalized: description.normalizedCoords != 0,
            addressing: description.addressingMode,
            filter: description.filterMode,
            context: context.share(),
        }
    }

    pub fn as_arg(&self) -> KernelArg<'_, B> {
        let bits = || sampler::Bits {
            is_normalised: self.normalized,
            is_linear: self.filter == UR_SAMPLER_FILTER_MODE_LINEAR,
            has_linear_levels: false,
            addressing: [self.addressing.0; 3],
        };
        let linear = || KernelArg::Pointer(bits().word() as Address);
        self.native.as_ref().map_or_else(linear, KernelArg::Sampler)
    }
}
