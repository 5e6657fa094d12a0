//! Memory that can be mapped twice or by another process: a file that lives in memory.

use std::collections::BTreeMap;
use std::fs::File;
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::fs::{FileExt, MetadataExt};

use ur_abi::*;
use ur_core::backend::Address;
use ur_core::{Result, ensure, error};

use super::pages::{self, Pages, READ_WRITE, memory_file, system_error};
use crate::sync::{Mutex, lock};
use crate::{host, job};

pub struct SharedMemory(File);

impl SharedMemory {
    pub fn new(size: usize) -> Result<Self> {
        pages::check_size(size)?;
        let file = memory_file(c"ur-native-cpu-memory")?;
        file.set_len(size as u64).map_err(|cause| system_error("size shared memory", cause))?;
        Ok(Self(file))
    }

    pub fn from_file(file: File, size: usize) -> Result<Self> {
        let length = file.metadata().map_or(0, |metadata| metadata.len());
        ensure!(
            length >= size as u64,
            UR_RESULT_ERROR_INVALID_VALUE,
            "the shared memory has {length} bytes, not {size}"
        );
        Ok(Self(file))
    }

    pub fn export(&self) -> Result<OwnedFd> {
        self.0.as_fd().try_clone_to_owned().map_err(|cause| system_error("export memory", cause))
    }

    /// What another process of this user needs to open the memory while `self` lives: our
    /// process id, the descriptor, and the inode that tells a reused descriptor apart.
    pub fn token(&self) -> Result<Vec<u8>> {
        let inode = self.0.metadata().map_err(|cause| system_error("share memory", cause))?.ino();
        let words = [std::process::id().into(), self.0.as_raw_fd() as u64, inode];
        Ok(words.map(u64::to_le_bytes).concat())
    }

    pub fn open(token: &[u8], size: usize) -> Result<Self> {
        let stale = |cause: &dyn std::fmt::Display| {
            error!(
                UR_RESULT_ERROR_INVALID_VALUE,
                "the IPC handle is stale or not for this user: {cause}"
            )
        };
        let (&[process, descriptor, inode], []) = token.as_chunks() else {
            return Err(stale(&"wrong size"));
        };
        let [process, descriptor, inode] = [process, descriptor, inode].map(u64::from_le_bytes);
        let path = format!("/proc/{process}/fd/{descriptor}");
        // Looking first avoids opening whatever else the descriptor may have become.
        let target = std::fs::read_link(&path).map_err(|cause| stale(&cause))?;
        if !target.to_string_lossy().starts_with("/memfd:ur-native-cpu-memory") {
            return Err(stale(&"its memory is freed"));
        }
        let file =
            File::options().read(true).write(true).open(path).map_err(|cause| stale(&cause))?;
        if !file.metadata().is_ok_and(|metadata| metadata.ino() == inode) {
            return Err(stale(&"its memory is freed"));
        }
        Self::from_file(file, size)
    }

    pub fn map(&self, size: usize) -> Result<Pages> {
        Pages::of_file(self.0.as_fd(), size)
    }

    /// Maps a part, inaccessible at first.
    ///
    /// # Safety
    /// As for [`pages::replace`].
    pub unsafe fn map_at(&self, address: Address, size: usize, offset: usize) -> Result {
        // SAFETY: passed on from the caller.
        unsafe { pages::replace(address, size, libc::PROT_NONE, Some((self.0.as_fd(), offset))) }
    }
}

/// The allocations that other processes may open, by address.
///
/// Allocations start private, because only private memory gets huge pages and costs no file
/// descriptor. Sharing moves one into a file, in place.
#[derive(Default)]
pub struct Exports(Mutex<BTreeMap<Address, SharedMemory>>);

impl Exports {
    /// # Safety
    /// The range is a whole, live allocation.
    pub unsafe fn token(&self, address: Address, size: usize) -> Result<Vec<u8>> {
        let mut exports = lock(&self.0);
        if let Some(memory) = exports.get(&address) {
            return memory.token();
        }
        let size = size.next_multiple_of(host::page_size());
        let memory = SharedMemory::new(size)?;
        // SAFETY: the range is ours, no command touches it meanwhile, and it keeps its contents.
        job::while_paused(|| unsafe {
            let contents = std::slice::from_raw_parts(address as *const u8, size);
            memory
                .0
                .write_all_at(contents, 0)
                .map_err(|cause| system_error("share memory", cause))?;
            pages::replace(address, size, READ_WRITE, Some((memory.0.as_fd(), 0)))
        })?;
        exports.entry(address).or_insert(memory).token()
    }

    pub fn forget(&self, address: Address) {
        lock(&self.0).remove(&address);
    }
}
