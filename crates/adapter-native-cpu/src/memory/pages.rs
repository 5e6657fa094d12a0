//! Memory straight from the operating system.

use std::ffi::c_int;
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd};

use libc::{MAP_ANONYMOUS, MAP_FIXED, MAP_NORESERVE, MAP_PRIVATE, MAP_SHARED, PROT_NONE};
use ur_abi::*;
use ur_core::backend::Address;
use ur_core::{Error, Result, ensure, error};

use crate::host;

pub const HUGE_PAGE: usize = 2 << 20;
pub const READ_WRITE: c_int = libc::PROT_READ | libc::PROT_WRITE;

/// Whole pages, unmapped when dropped.
pub struct Pages {
    pub address: Address,
    pub size: usize,
}

impl Pages {
    /// Zeroed memory, on huge pages where it is large enough.
    pub fn new(size: usize) -> Result<Self> {
        check_size(size)?;
        let size = size.max(1).next_multiple_of(host::page_size());
        let anonymous = |size| Self::map(0, size, READ_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if size < HUGE_PAGE {
            return anonymous(size);
        }
        let padded = anonymous(size + HUGE_PAGE)?.leak();
        let address = padded.next_multiple_of(HUGE_PAGE);
        drop(Self { address: padded, size: address - padded });
        drop(Self { address: address + size, size: padded + HUGE_PAGE - address });
        // SAFETY: advice about our own mapping. A system without huge pages ignores it.
        unsafe { libc::madvise(address as _, size, libc::MADV_HUGEPAGE) };
        Ok(Self { address, size })
    }

    /// Inaccessible addresses, near `hint` if they are free.
    pub fn reserve(hint: Address, size: usize) -> Result<Self> {
        Self::map(hint, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0)
    }

    pub fn of_file(file: BorrowedFd, size: usize) -> Result<Self> {
        Self::map(0, size, READ_WRITE, MAP_SHARED, file.as_raw_fd(), 0)
    }

    /// Gives up the duty to unmap.
    pub fn leak(self) -> Address {
        std::mem::ManuallyDrop::new(self).address
    }

    fn map(
        hint: Address,
        size: usize,
        access: c_int,
        flags: c_int,
        file: c_int,
        offset: usize,
    ) -> Result<Self> {
        // SAFETY: only `replace` passes `MAP_FIXED`, and its caller owns the range.
        let address = unsafe { libc::mmap(hint as _, size, access, flags, file, offset as _) };
        if address == libc::MAP_FAILED {
            return Err(system_error(&format!("map {size} bytes"), io::Error::last_os_error()));
        }
        Ok(Self { address: address as Address, size })
    }
}

impl Drop for Pages {
    fn drop(&mut self) {
        if self.size > 0 {
            // SAFETY: we own the range.
            unsafe { libc::munmap(self.address as _, self.size) };
        }
    }
}

/// The system would promise more, and kill the process when it is used.
pub fn check_size(size: usize) -> Result {
    ensure!(
        size <= HUGE_PAGE || size as u64 <= *host::TOTAL_MEMORY,
        UR_RESULT_ERROR_OUT_OF_HOST_MEMORY,
        "{size} bytes are more than the {} that this process may use",
        *host::TOTAL_MEMORY
    );
    Ok(())
}

/// Puts part of a file, or else nothing, at a range of addresses.
///
/// # Safety
/// The range is whole pages that we mapped, and their contents may go.
pub unsafe fn replace(
    address: Address,
    size: usize,
    access: c_int,
    with: Option<(BorrowedFd, usize)>,
) -> Result {
    let (flags, file, offset) = match with {
        Some((file, offset)) => (MAP_SHARED, file.as_raw_fd(), offset),
        None => (MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0),
    };
    Pages::map(address, size, access, flags | MAP_FIXED, file, offset)?.leak();
    Ok(())
}

/// # Safety
/// The range is whole pages that we mapped, and no Rust reference needs the old access.
pub unsafe fn protect(address: Address, size: usize, access: c_int) -> Result {
    // SAFETY: passed on from the caller.
    match unsafe { libc::mprotect(address as _, size, access) } {
        0 => Ok(()),
        _ => Err(system_error("change memory access", io::Error::last_os_error())),
    }
}

/// A file that lives in memory and has no name.
pub fn memory_file(label: &std::ffi::CStr) -> Result<std::fs::File> {
    // SAFETY: the label is a C string.
    match unsafe { libc::memfd_create(label.as_ptr(), libc::MFD_CLOEXEC) } {
        -1 => Err(system_error("create a memory file", io::Error::last_os_error())),
        // SAFETY: the descriptor is new, and so ours.
        file => Ok(unsafe { std::os::fd::FromRawFd::from_raw_fd(file) }),
    }
}

pub fn system_error(action: &str, cause: io::Error) -> Error {
    let code = match cause.kind() {
        io::ErrorKind::OutOfMemory => UR_RESULT_ERROR_OUT_OF_HOST_MEMORY,
        io::ErrorKind::InvalidInput => UR_RESULT_ERROR_INVALID_VALUE,
        _ => UR_RESULT_ERROR_OUT_OF_RESOURCES,
    };
    error!(code, "cannot {action}: {cause}").with_driver_code(cause.raw_os_error().unwrap_or(0))
}
