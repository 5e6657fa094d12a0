//! The answer to a query, as the bytes that C expects.

use smallvec::SmallVec;
use ur_abi::*;

/// Build one with `.into()`. The Rust type must have the width of the key's C type:
/// `u32` for counts and flags, `usize` for `size_t`, `bool` for `ur_bool_t`.
#[derive(Clone, Debug, Default)]
pub struct Info(SmallVec<[u8; 64]>);

/// A C value that can be copied out byte for byte.
///
/// # Safety
/// The type has no padding, and every bit pattern is valid.
pub unsafe trait Plain: Copy {}

macro_rules! plain {
    ($($type:ty),*) => {$(
        // SAFETY: integers, and transparent or tightly packed wrappers of integers.
        unsafe impl Plain for $type {}
    )*};
}
plain!(u8, i32, u32, u64, usize);
plain!(ur_backend_t, ur_command_t, ur_event_status_t, ur_usm_type_t, ur_image_format_t);
plain!(ur_device_type_t, ur_device_mem_cache_type_t, ur_device_local_mem_type_t);
plain!(ur_device_partition_t, ur_device_partition_property_t);
plain!(ur_program_build_status_t, ur_program_binary_type_t);
plain!(ur_sampler_addressing_mode_t, ur_sampler_filter_mode_t);

// SAFETY: an array adds no padding.
unsafe impl<T: Plain, const N: usize> Plain for [T; N] {}

impl Info {
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// The leading value, if the answer is long enough to hold one.
    pub fn get<T: Plain>(&self) -> Option<T> {
        // SAFETY: the length is checked, and any bytes are a valid `T`.
        (self.0.len() >= size_of::<T>())
            .then(|| unsafe { self.0.as_ptr().cast::<T>().read_unaligned() })
    }
}

impl<T: Plain> From<&[T]> for Info {
    fn from(values: &[T]) -> Self {
        // SAFETY: `Plain` values have no uninitialised bytes.
        let bytes =
            unsafe { std::slice::from_raw_parts(values.as_ptr().cast(), size_of_val(values)) };
        Self(SmallVec::from_slice(bytes))
    }
}

impl<T: Plain> From<T> for Info {
    fn from(value: T) -> Self {
        std::slice::from_ref(&value).into()
    }
}

impl<T: Plain> From<Vec<T>> for Info {
    fn from(values: Vec<T>) -> Self {
        values.as_slice().into()
    }
}

impl From<bool> for Info {
    fn from(value: bool) -> Self {
        u8::from(value).into()
    }
}

impl From<&str> for Info {
    fn from(text: &str) -> Self {
        let mut info = Self::from(text.as_bytes());
        info.0.push(0);
        info
    }
}

impl From<String> for Info {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}
