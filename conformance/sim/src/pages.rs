//! Host pages that stand for a device's, and the files by which processes share them.

use std::fs::File;
use std::os::fd::{AsRawFd, FromRawFd};

use crate::error::*;

pub struct Pages {
    pub start: usize,
    size: usize,
}

impl Pages {
    pub fn new(size: usize) -> Result<Self> {
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
        // SAFETY: the kernel picks an unused range.
        let start = unsafe {
            libc::mmap(std::ptr::null_mut(), size, libc::PROT_READ | libc::PROT_WRITE, flags, -1, 0)
        };
        require(start != libc::MAP_FAILED, OUT_OF_MEMORY)?;
        Ok(Self { start: start as usize, size })
    }

    pub fn of_file(file: &File, size: usize) -> Result<Self> {
        let pages = Self::new(size)?;
        pages.show(file, 0, size).map(|()| pages)
    }

    /// Puts the start of `file` in the place of `size` bytes at `offset`.
    pub fn show(&self, file: &File, offset: usize, size: usize) -> Result {
        require(offset + size <= self.size, INVALID_VALUE)?;
        let (start, access) = ((self.start + offset) as *mut _, libc::PROT_READ | libc::PROT_WRITE);
        // SAFETY: the range is ours.
        let mapped = unsafe {
            libc::mmap(start, size, access, libc::MAP_SHARED | libc::MAP_FIXED, file.as_raw_fd(), 0)
        };
        require(mapped != libc::MAP_FAILED, OUT_OF_MEMORY)
    }
}

impl Drop for Pages {
    fn drop(&mut self) {
        // SAFETY: the range is ours.
        unsafe { libc::munmap(self.start as *mut _, self.size) };
    }
}

pub fn new_file(size: usize) -> Result<File> {
    // SAFETY: the name is a C string.
    let descriptor = unsafe { libc::memfd_create(c"simulated device".as_ptr(), libc::MFD_CLOEXEC) };
    require(descriptor >= 0, OUT_OF_MEMORY)?;
    // SAFETY: the descriptor is new.
    let file = unsafe { File::from_raw_fd(descriptor) };
    file.set_len(size as u64).map(|()| file).map_err(|_| OUT_OF_MEMORY)
}

/// An IPC handle. It names an open file of a process.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Token {
    process: u32,
    descriptor: i32,
    unused: [u8; 56],
}

impl Token {
    pub fn of(file: &File) -> Self {
        Self { process: std::process::id(), descriptor: file.as_raw_fd(), unused: [0; _] }
    }

    /// As with a real driver, the process that made a handle cannot open it.
    pub fn open(self) -> Result<File> {
        require(self.process != std::process::id(), INVALID_CONTEXT)?;
        let path = format!("/proc/{}/fd/{}", self.process, self.descriptor);
        File::options().read(true).write(true).open(path).map_err(|_| INVALID_HANDLE)
    }
}

pub fn size_of_file(file: &File) -> Result<usize> {
    file.metadata().map(|facts| facts.len() as usize).map_err(|_| INVALID_HANDLE)
}
