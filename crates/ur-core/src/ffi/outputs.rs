//! Output arguments.

use super::convert;
use crate::object::Kind;
use crate::prelude::*;
use std::ffi::c_void;

/// Where to put a result, unless the application passed null.
pub struct Out<T>(*mut T);

convert!([T] place: *mut T => Out<T>, Out(place));

impl<T> Out<T> {
    pub const UNWANTED: Self = Self(std::ptr::null_mut());

    #[inline]
    pub fn is_wanted(&self) -> bool {
        !self.0.is_null()
    }

    #[inline]
    pub fn put(&self, value: T) {
        if self.is_wanted() {
            // SAFETY: the pointer is an output argument of the call in progress.
            unsafe { self.0.write_unaligned(value) }
        }
    }

    /// As [`Self::put`], to end an entry point with.
    #[inline]
    pub fn set(self, value: T) -> Result {
        self.put(value);
        Ok(())
    }
}

impl<Raw> Out<*mut Raw> {
    /// Makes an object for the application.
    #[inline]
    pub fn create<T: Kind<Raw = Raw>>(self, value: T) -> Result {
        if self.is_wanted() { self.set(Object::export(value)) } else { Ok(()) }
    }

    /// What the place holds before the call, which may be anything.
    pub fn previous(&self) -> Address {
        // SAFETY: an output is readable too, and a volatile read assumes nothing of its value.
        if self.is_wanted() { unsafe { self.0.cast::<Address>().read_volatile() } } else { 0 }
    }
}

pub type OutAddress = Out<*mut c_void>;

impl OutAddress {
    pub fn address(self, address: Address) -> Result {
        self.set(address as *mut c_void)
    }

    /// For a result whose type depends on another argument.
    ///
    /// # Safety
    /// The call's contract says that `place` holds a `T`.
    pub unsafe fn typed<T>(place: Address) -> Out<T> {
        Out(place as *mut T)
    }
}

/// Room for a number of results.
pub struct OutList<T>(*mut T, usize);

convert!([T] (first, room): (*mut T, usize) => OutList<T>, OutList(first, if first.is_null() { 0 } else { room }));

impl<T> OutList<T> {
    /// Takes no more of `items` than fit.
    pub fn fill(self, items: impl IntoIterator<Item = T>) {
        for (index, item) in (0..self.1).zip(items) {
            Out(self.0.wrapping_add(index)).put(item);
        }
    }
}

/// Where the answer to a query goes.
pub struct InfoOut {
    value: *mut u8,
    room: usize,
    size: Out<usize>,
}

convert!([] (value, room, size): (*mut c_void, usize, *mut usize) => InfoOut,
    InfoOut { value: value.cast(), room, size: Out(size) });

impl InfoOut {
    #[inline]
    pub fn fits(&self, size: usize) -> bool {
        self.value.is_null() || self.room >= size
    }

    /// Reports the size, and says whether the value is wanted too.
    #[inline]
    fn claim(&self, size: usize) -> Result<bool> {
        self.size.put(size);
        ensure!(
            self.fits(size),
            UR_RESULT_ERROR_INVALID_SIZE,
            "the answer takes {size} bytes, but propSize is {}",
            self.room
        );
        Ok(!self.value.is_null())
    }

    pub fn answer(self, info: impl Into<Info>) -> Result {
        self.answer_bytes(info.into().bytes())
    }

    #[inline]
    pub fn answer_bytes(self, bytes: &[u8]) -> Result {
        if self.claim(bytes.len())? {
            // SAFETY: the application gave `room` bytes, which is enough.
            unsafe {
                match <[u8; 4]>::try_from(bytes) {
                    // The commonest size, for which a call to copy it would double the cost.
                    Ok(word) => self.value.cast::<[u8; 4]>().write(word),
                    Err(_) => self.value.copy_from(bytes.as_ptr(), bytes.len()),
                }
            }
        }
        Ok(())
    }

    /// Answers with a C struct.
    #[inline]
    pub fn answer_record<T: Copy>(self, record: T) -> Result {
        if self.claim(size_of::<T>())? {
            Out(self.value.cast()).put(record);
        }
        Ok(())
    }

    /// Copies each block to where the application's array of pointers says.
    ///
    /// # Safety
    /// The query is one whose value is such an array, and each pointer has room for its block.
    pub unsafe fn scatter(self, blocks: &[Arc<Vec<u8>>]) -> Result {
        if self.claim(blocks.len() * size_of::<*mut u8>())? {
            for (index, block) in blocks.iter().enumerate() {
                // SAFETY: the array is long enough; the rest is promised by the caller.
                unsafe {
                    let to = self.value.cast::<*mut u8>().add(index).read_unaligned();
                    if !to.is_null() {
                        to.copy_from(block.as_ptr(), block.len());
                    }
                }
            }
        }
        Ok(())
    }
}
