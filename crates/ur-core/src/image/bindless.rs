//! Bindless images: memory that the application names by address, and handles that kernels get
//! as plain values.

use super::{Descriptor, byte_extent};
use crate::memory::pitch_of;
use crate::object::kind;
use crate::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::AtomicUsize;
use ur_spirv::sampler;

#[derive(Default)]
pub struct Bindless {
    /// The levels of each allocation, with their addresses. The first is its key.
    memory: Mutex<BTreeMap<Address, Vec<Level>>>,
    handles: Mutex<BTreeSet<usize>>,
    handle_count: AtomicUsize,
    /// What is mapped of external memory, once for each time.
    pub external: Mutex<Vec<(Address, Arc<dyn MappedMemory>)>>,
}

pub type Level = (Address, ImageShape);

/// Memory that another API allocated.
pub struct ExternalMemory<B: Backend> {
    pub mapped: Arc<dyn MappedMemory>,
    pub size: usize,
    pub context: Ref<Context<B>>,
}
kind!(ExternalMemory, ur_exp_external_mem_handle_t_, UR_RESULT_ERROR_INVALID_MEM_OBJECT);

fn unknown(what: &str, handle: usize) -> Error {
    error!(UR_RESULT_ERROR_INVALID_VALUE, "{handle:#x} is no {what} of this context")
}

impl Bindless {
    #[inline]
    pub fn has_handles(&self) -> bool {
        self.handle_count.load(Relaxed) > 0
    }

    /// The level that `handle` names and, if that is the first, the ones after it.
    pub fn levels(&self, handle: Address) -> Result<Vec<Level>> {
        let memory = self.memory.lock();
        let levels = memory.range(..=handle).next_back().map_or(&[][..], |(_, levels)| levels);
        match levels.iter().position(|(address, _)| *address == handle) {
            Some(0) => Ok(levels.to_vec()),
            Some(level) => Ok(vec![levels[level]]),
            None => Err(unknown("image memory", handle)),
        }
    }
}

/// The shape of the next mipmap level.
fn halved(shape: &ImageShape) -> Result<ImageShape> {
    let spatial = match shape.kind {
        UR_MEM_TYPE_IMAGE1D_ARRAY => 1,
        UR_MEM_TYPE_IMAGE2D_ARRAY => 2,
        _ => 3,
    };
    let extent =
        std::array::from_fn(|axis| (shape.extent[axis] >> usize::from(axis < spatial)).max(1));
    Ok(ImageShape { extent, pitch: pitch_of(byte_extent(shape, extent), 0, 0)?, ..*shape })
}

impl<B: Backend> Context<B> {
    pub fn allocate_image(
        &self,
        device: usize,
        mut shape: ImageShape,
        count: u32,
    ) -> Result<Address> {
        let most = shape.extent.iter().max().map_or(1, |longest| longest.ilog2() + 1);
        ensure!(
            count <= most,
            UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR,
            "the image has room for only {most} levels"
        );
        Descriptor::new(&shape, 0)?;
        let (mut levels, mut size) = (Vec::new(), 0_usize);
        for _ in 0..count.max(1) {
            levels.push((size, shape));
            size = size.saturating_add(shape.pitch.slice.saturating_mul(shape.extent[2]));
            let limit = self.devices[device].limits()?.allocation;
            ensure!(
                size <= limit,
                UR_RESULT_ERROR_INVALID_IMAGE_SIZE,
                "the image takes more than the limit of {limit} bytes"
            );
            (size, shape) = (size.next_multiple_of(Descriptor::ROOM), halved(&shape)?);
        }
        let base = self.allocate_plain(Space::Device(device), size)?;
        levels.iter_mut().for_each(|(address, _)| *address += base);
        self.bindless.memory.lock().insert(base, levels);
        Ok(base)
    }

    /// The handle of one level of a mipmap owns nothing.
    pub fn free_image(&self, handle: Address) -> Result {
        self.bindless.levels(handle)?;
        let removed = self.bindless.memory.lock().remove(&handle);
        removed.map_or(Ok(()), |_| self.free(handle))
    }

    /// `clamp` limits the mipmap level that a sampler reads.
    pub fn create_image_handle(
        &self,
        device: usize,
        levels: &[Level],
        sampler: Option<sampler::Bits>,
        clamp: [f32; 2],
    ) -> Result<usize> {
        const EACH: usize = size_of::<Descriptor>();
        let space = Space::Device(device);
        let first = self.allocate_plain(space, levels.len() * EACH)?;
        let describe = |(index, (pixels, shape)): (usize, &Level)| {
            let mut descriptor =
                Descriptor::new(shape, pixels.wrapping_sub(first + index * EACH) as isize)?;
            (descriptor.levels, descriptor.level_clamp) = ((levels.len() - index) as u32, clamp);
            Ok(descriptor)
        };
        let upload = |all: Vec<Descriptor>| {
            self.copy_now(
                (first, space),
                (all.as_ptr() as Address, Space::Unknown),
                all.len() * EACH,
            )
        };
        let uploaded =
            levels.iter().enumerate().map(describe).collect::<Result<_>>().and_then(upload);
        uploaded.inspect_err(|_| _ = self.free(first))?;
        let handle = first | sampler.map_or(0, |sampler| sampler.word() as usize);
        self.bindless.handles.lock().insert(handle);
        self.bindless.handle_count.fetch_add(1, Relaxed);
        Ok(handle)
    }

    pub fn destroy_image_handle(&self, handle: usize) -> Result {
        if !self.bindless.handles.lock().remove(&handle) {
            return Err(unknown("image handle", handle));
        }
        self.bindless.handle_count.fetch_sub(1, Relaxed);
        self.free(handle & sampler::ADDRESS_MASK as usize)
    }
}

impl<B: Backend> Drop for ExternalMemory<B> {
    fn drop(&mut self) {
        self.context.lanes.drain();
    }
}
