//! The two-step protocol that all `GetInfo` functions share.

use std::ffi::c_void;
use std::ptr::null_mut;

use ur_abi::*;

use crate::Result;

/// Data that C may fill in or read as bytes.
///
/// # Safety
/// Every bit pattern must be a valid value.
pub unsafe trait Plain: Copy {
    fn zeroed() -> Self {
        // SAFETY: all zeros is one of the bit patterns.
        unsafe { std::mem::zeroed() }
    }
}

macro_rules! plain {
    ($($type:ty),*) => {$(
        // SAFETY: a number, or a wrapper of numbers.
        unsafe impl Plain for $type {}
    )*};
}
plain!(u8, i8, u16, i16, u32, i32, u64, i64, usize, isize, f32, f64);
plain!(ur_backend_t, ur_device_type_t, ur_device_partition_t, ur_command_t, ur_event_status_t);
plain!(ur_usm_type_t, ur_program_build_status_t, ur_program_binary_type_t);
plain!(ur_sampler_addressing_mode_t, ur_sampler_filter_mode_t);
// SAFETY: any address is a valid raw pointer.
unsafe impl<T> Plain for *mut T {}
// SAFETY: an array is only its elements.
unsafe impl<T: Plain, const N: usize> Plain for [T; N] {}

type Getter<'a> = dyn Fn(usize, *mut c_void, *mut usize) -> Result<()> + 'a;

/// One key of one object, ready to be read as the type that the key has.
pub struct Query<'a>(Box<Getter<'a>>);

impl<'a> Query<'a> {
    /// Wraps a call that takes the usual `propSize`, `pPropValue` and `pPropSizeRet`.
    pub fn new(get: impl Fn(usize, *mut c_void, *mut usize) -> Result<()> + 'a) -> Self {
        Self(Box::new(get))
    }

    /// Makes the call with exactly these arguments.
    ///
    /// # Safety
    /// `value` must be null or hold `size` bytes, and `size_out` must be null or writable.
    pub unsafe fn raw(&self, size: usize, value: *mut c_void, size_out: *mut usize) -> Result<()> {
        (self.0)(size, value, size_out)
    }

    /// The size of the value in bytes.
    pub fn size(&self) -> Result<usize> {
        let mut size = 0;
        (self.0)(0, null_mut(), &mut size)?;
        Ok(size)
    }

    pub fn value<T: Plain>(&self) -> Result<T> {
        let mut value = T::zeroed();
        (self.0)(size_of::<T>(), (&raw mut value).cast(), null_mut())?;
        Ok(value)
    }

    pub fn flag(&self) -> Result<bool> {
        Ok(self.value::<u8>()? != 0)
    }

    pub fn list<T: Plain>(&self) -> Result<Vec<T>> {
        let mut items = vec![T::zeroed(); self.size()?.div_ceil(size_of::<T>())];
        if !items.is_empty() {
            (self.0)(size_of_val(&items[..]), items.as_mut_ptr().cast(), null_mut())?;
        }
        Ok(items)
    }

    pub fn string(&self) -> Result<String> {
        let bytes = self.list::<u8>()?;
        let text = bytes.split(|&byte| byte == 0).next().unwrap_or_default();
        Ok(String::from_utf8_lossy(text).into_owned())
    }
}
