//! The argument rules of each function that need no object state, as a function of the same name
//! and parameters.
//!
//! # Safety
//! Each pointer argument must be null or readable for what its declaration says it points to.
//! Handles are compared with null and never read.

use std::fmt;

use crate::*;

/// The first rule that a call's arguments break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Violation {
    pub code: ur_result_t,
    /// The cause, such as `hQueue is null`. It does not name the function.
    pub message: &'static str,
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.message)
    }
}

impl std::error::Error for Violation {}

pub use generated::*;

#[allow(unused_variables, unsafe_op_in_unsafe_fn, clippy::missing_safety_doc)]
mod generated {
    use super::*;

    include!(concat!(env!("OUT_DIR"), "/checks.rs"));
}

#[cold]
#[inline]
fn violation(code: ur_result_t, message: &'static str) -> Result<(), Violation> {
    Err(Violation { code, message })
}

/// Whether `test` holds for one of the `len` elements at `items`. False if that is null.
#[inline]
unsafe fn any<T>(items: *const T, len: usize, test: impl Fn(&T) -> bool) -> bool {
    // SAFETY: the caller passes a readable array or null.
    !items.is_null() && (0..len).any(|i| test(&unsafe { items.add(i).read_unaligned() }))
}

#[inline]
unsafe fn has_zero(sizes: *const usize, dimensions: u32) -> bool {
    // SAFETY: the caller passes one size for each dimension, or null.
    unsafe { any(sizes, dimensions as usize, |size| *size == 0) }
}

#[inline]
fn has_all(flags: u32, wanted: u32) -> bool {
    flags & wanted == wanted
}

#[inline]
fn needs_host_pointer(flags: ur_mem_flags_t) -> bool {
    flags & (UR_MEM_FLAG_USE_HOST_POINTER | UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER) != 0
}

#[inline]
fn is_empty(region: ur_rect_region_t) -> bool {
    region.width == 0 || region.height == 0 || region.depth == 0
}

/// Whether rows hold the region's width and slices hold a whole number of rows, enough for its
/// height. A pitch of zero means tightly packed.
#[inline]
fn pitches_fit(region: ur_rect_region_t, row_pitch: usize, slice_pitch: usize) -> bool {
    let row = if row_pitch == 0 { region.width } else { row_pitch as u64 };
    let slice = slice_pitch as u64;
    let holds_rows = || row.checked_mul(region.height).is_some_and(|least| slice >= least);
    row >= region.width && (slice == 0 || holds_rows() && slice.is_multiple_of(row))
}
