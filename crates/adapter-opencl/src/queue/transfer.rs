//! Copies and mappings.

use super::steps::{Steps, enqueue};
use crate::backend::OpenCl;
use crate::device::Usm;
use crate::driver::*;
use crate::memory::Memory;
use ur_abi::*;
use ur_core::Result;
use ur_core::backend::{Address, Command, ImagePlace, Pitch, Place, Space};

/// One end of a transfer.
#[derive(Clone, Copy)]
pub enum End {
    Pointer(Address),
    Buffer(Raw, usize),
}

impl From<&Place<'_, OpenCl>> for End {
    fn from(place: &Place<OpenCl>) -> Self {
        match place {
            Place::Pointer(address, _) => Self::Pointer(*address),
            Place::Buffer(buffer, offset) => Self::Buffer(buffer.raw(), *offset),
        }
    }
}

impl End {
    pub fn plus(self, bytes: usize) -> Self {
        match self {
            Self::Pointer(address) => Self::Pointer(address + bytes),
            Self::Buffer(buffer, offset) => Self::Buffer(buffer, offset + bytes),
        }
    }

    /// The address, or the offset in the buffer.
    pub fn position(self) -> usize {
        let (Self::Pointer(position) | Self::Buffer(_, position)) = self;
        position
    }
}

/// The offsets of each row of a box, in the destination and in the source.
fn rows(to: Pitch, from: Pitch, extent: [usize; 3]) -> impl Iterator<Item = (usize, usize)> {
    let at = |pitch: Pitch, y, z| y * pitch.row + z * pitch.slice;
    (0..extent[2]).flat_map(move |z| (0..extent[1]).map(move |y| (at(to, y, z), at(from, y, z))))
}

/// Splits an offset in a buffer into bytes, rows and slices. A flat box has no slice pitch.
fn origin(offset: usize, pitch: Pitch) -> [usize; 3] {
    match offset.checked_div(pitch.slice) {
        Some(z) => [offset % pitch.row, offset % pitch.slice / pitch.row, z],
        None => [offset % pitch.row, offset / pitch.row, 0],
    }
}

/// Where to cut a box that runs past the end of a buffer's row or slice: the axis, and how much
/// fits. Drivers may pass the origin to hardware that takes rows as limits.
fn overhang((end, pitch): (End, Pitch), extent: [usize; 3]) -> Option<(usize, usize)> {
    let End::Buffer(_, offset) = end else { return None };
    let [x, y, _] = origin(offset, pitch);
    let rows = if pitch.slice == 0 { usize::MAX } else { pitch.slice / pitch.row };
    [pitch.row - x, rows - y].into_iter().enumerate().find(|(axis, room)| extent[*axis] > *room)
}

impl Steps<'_> {
    /// Coarse-grain SVM cannot be the host end of a buffer's or an image's transfer. NVIDIA's
    /// driver then moves wrong bytes and reports success, also when they are staged through
    /// host memory.
    pub fn check_ends(&self, command: &Command<OpenCl>) -> Result {
        let is_mixed = match command {
            Command::Copy { to, from, .. } | Command::CopyRect { to, from, .. } => matches!(
                (to, from),
                (Place::Buffer(..), Place::Pointer(_, Space::Device(_)))
                    | (Place::Pointer(_, Space::Device(_)), Place::Buffer(..))
            ),
            Command::CopyImage { to, from, .. } => {
                [to, from].iter().any(|end| matches!(end, ImagePlace::Host(_, Space::Device(_), _)))
            }
            _ => false,
        };
        let is_svm = matches!(self.queue.context.usm, Usm::Svm(_));
        let is_safe = !is_mixed || !is_svm || self.queue.device().is_host;
        require(is_safe.then_some(()), "copies between device USM and a buffer or an image")
    }

    pub fn copy(&mut self, to: End, from: End, size: usize) -> Result {
        match (to, from) {
            (End::Buffer(to, to_offset), End::Buffer(from, from_offset)) => {
                enqueue!(self, clEnqueueCopyBuffer(from, to, from_offset, to_offset, size))
            }
            (End::Buffer(to, offset), End::Pointer(from)) => {
                enqueue!(self, clEnqueueWriteBuffer(to, CL_FALSE, offset, size, from as Raw))
            }
            (End::Pointer(to), End::Buffer(from, offset)) => {
                enqueue!(self, clEnqueueReadBuffer(from, CL_FALSE, offset, size, to as Raw))
            }
            (End::Pointer(to), End::Pointer(from)) => self.copy_usm(to, from, size),
        }
    }

    fn copy_usm(&mut self, to: Address, from: Address, size: usize) -> Result {
        match self.queue.context.usm {
            Usm::Intel => {
                let copy = require(self.queue.context.extensions().copy, "USM")?;
                self.add(|queue, links| {
                    let (to, from) = (to as Raw, from as Raw);
                    // SAFETY: the application keeps both ranges valid until the command ends.
                    check("clEnqueueMemcpyINTEL", unsafe {
                        copy(queue, CL_FALSE, to, from, size, links.count, links.waits, links.event)
                    })
                })
            }
            Usm::Svm(_) => {
                enqueue!(self, clEnqueueSVMMemcpy(CL_FALSE, to as Raw, from as Raw, size))
            }
            Usm::None => require(None, "USM"),
        }
    }

    pub fn copy_rect(
        &mut self,
        to: (End, Pitch),
        from: (End, Pitch),
        extent: [usize; 3],
    ) -> Result {
        let [width, height, depth] = extent;
        let is_tight = |pitch: Pitch| {
            (height == 1 || pitch.row == width) && (depth == 1 || pitch.slice == width * height)
        };
        if is_tight(to.1) && is_tight(from.1) {
            return self.copy(to.0, from.0, width * height * depth);
        }
        // OpenCL wants whole rows in a slice.
        let regular = |Pitch { row, slice }| match depth {
            1 => Some(Pitch { row, slice: 0 }),
            _ => slice.is_multiple_of(row).then_some(Pitch { row, slice }),
        };
        match (to.0, from.0, regular(to.1), regular(from.1)) {
            (End::Buffer(..), _, Some(to_pitch), Some(from_pitch))
            | (_, End::Buffer(..), Some(to_pitch), Some(from_pitch))
                if !matches!((to.0, from.0), (End::Buffer(a, _), End::Buffer(b, _))
                    if a == b && to_pitch != from_pitch) =>
            {
                self.copy_buffer_rect((to.0, to_pitch), (from.0, from_pitch), extent)
            }
            _ => {
                self.expect_several();
                rows(to.1, from.1, extent)
                    .try_for_each(|at| self.copy(to.0.plus(at.0), from.0.plus(at.1), width))
            }
        }
    }

    /// At least one end is a buffer.
    fn copy_buffer_rect(
        &mut self,
        (to, to_pitch): (End, Pitch),
        (from, from_pitch): (End, Pitch),
        extent: [usize; 3],
    ) -> Result {
        let cut = overhang((to, to_pitch), extent).or(overhang((from, from_pitch), extent));
        if let Some((axis, fits)) = cut {
            let (mut near, mut far) = (extent, extent);
            (near[axis], far[axis]) = (fits, extent[axis] - fits);
            let beyond = |end: End, pitch: Pitch| (end.plus(fits * [1, pitch.row][axis]), pitch);
            self.expect_several();
            self.copy_buffer_rect((to, to_pitch), (from, from_pitch), near)?;
            return self.copy_buffer_rect(beyond(to, to_pitch), beyond(from, from_pitch), far);
        }
        let (to_origin, from_origin) =
            (origin(to.position(), to_pitch), origin(from.position(), from_pitch));
        let (zero, extent) = ([0; 3], extent.as_ptr());
        match (to, from) {
            (End::Buffer(to, _), End::Buffer(from, _)) => enqueue!(
                self,
                clEnqueueCopyBufferRect(
                    from,
                    to,
                    from_origin.as_ptr(),
                    to_origin.as_ptr(),
                    extent,
                    from_pitch.row,
                    from_pitch.slice,
                    to_pitch.row,
                    to_pitch.slice,
                )
            ),
            (End::Buffer(to, _), _) => enqueue!(
                self,
                clEnqueueWriteBufferRect(
                    to,
                    CL_FALSE,
                    to_origin.as_ptr(),
                    zero.as_ptr(),
                    extent,
                    to_pitch.row,
                    to_pitch.slice,
                    from_pitch.row,
                    from_pitch.slice,
                    from.position() as Raw,
                )
            ),
            (_, End::Buffer(from, _)) => enqueue!(
                self,
                clEnqueueReadBufferRect(
                    from,
                    CL_FALSE,
                    from_origin.as_ptr(),
                    zero.as_ptr(),
                    extent,
                    from_pitch.row,
                    from_pitch.slice,
                    to_pitch.row,
                    to_pitch.slice,
                    to.position() as Raw,
                )
            ),
            _ => require(None, "rectangles without a buffer"),
        }
    }

    pub fn copy_image(
        &mut self,
        to: &ImagePlace<OpenCl>,
        from: &ImagePlace<OpenCl>,
        extent: &[usize; 3],
    ) -> Result {
        let extent = extent.as_ptr();
        match (to, from) {
            (ImagePlace::Image(to, to_origin), ImagePlace::Image(from, from_origin)) => {
                let (from_origin, to_origin) = (from_origin.as_ptr(), to_origin.as_ptr());
                enqueue!(
                    self,
                    clEnqueueCopyImage(from.raw(), to.raw(), from_origin, to_origin, extent)
                )
            }
            (ImagePlace::Image(image, at), ImagePlace::Host(host, _, pitch)) => {
                let (at, host, Pitch { row, slice }) =
                    (at.as_ptr(), *host as Raw, image_pitch(image, *pitch)?);
                enqueue!(self, clEnqueueWriteImage(image.raw(), 0, at, extent, row, slice, host))
            }
            (ImagePlace::Host(host, _, pitch), ImagePlace::Image(image, at)) => {
                let (at, host, Pitch { row, slice }) =
                    (at.as_ptr(), *host as Raw, image_pitch(image, *pitch)?);
                enqueue!(self, clEnqueueReadImage(image.raw(), 0, at, extent, row, slice, host))
            }
            _ => require(None, "image copies without an image"),
        }
    }

    pub fn map(
        &mut self,
        buffer: &Object<Memory>,
        flags: ur_map_flags_t,
        bytes: std::ops::Range<usize>,
    ) -> Result<Address> {
        let flags = match flags {
            UR_MAP_FLAG_READ => CL_MAP_READ,
            UR_MAP_FLAG_WRITE => CL_MAP_WRITE,
            UR_MAP_FLAG_WRITE_INVALIDATE_REGION => CL_MAP_WRITE_INVALIDATE_REGION,
            _ => CL_MAP_READ | CL_MAP_WRITE,
        };
        let mut address = 0;
        self.add(|queue, links| {
            create!(clEnqueueMapBuffer(
                queue,
                buffer.raw(),
                CL_FALSE,
                flags,
                bytes.start,
                bytes.len(),
                links.count,
                links.waits,
                links.event,
            ))
            .map(|mapped| address = mapped as Address)
        })?;
        Ok(address)
    }

    pub fn unmap(&mut self, buffer: &Object<Memory>, mapped: Address) -> Result {
        enqueue!(self, clEnqueueUnmapMemObject(buffer.raw(), mapped as Raw))
    }
}

/// OpenCL takes no slice pitch for a flat image, and calls the rows of a 1D array slices.
fn image_pitch(image: &Object<Memory>, pitch: Pitch) -> Result<Pitch> {
    let slice = match query!(clGetMemObjectInfo(image.raw(), CL_MEM_TYPE)).value()? {
        CL_MEM_OBJECT_IMAGE3D | CL_MEM_OBJECT_IMAGE2D_ARRAY => pitch.slice,
        CL_MEM_OBJECT_IMAGE1D_ARRAY => pitch.row,
        _ => 0,
    };
    Ok(Pitch { slice, ..pitch })
}
