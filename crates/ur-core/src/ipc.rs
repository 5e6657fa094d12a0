//! The bytes that carry memory and events to another process.
//!
//! An exporter holds a *ticket* for each handle: an empty file whose name is unique. An importer
//! looks for it among the exporter's descriptors, and so tells a live handle from a stale one.

use crate::prelude::*;
use std::collections::BTreeMap;
use std::ffi::CString;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};

/// The last byte is the format's version.
const MAGIC: u64 = u64::from_le_bytes(*b"ur-ipc\0\x01");

#[derive(Clone, Copy, Debug)]
pub enum Subject {
    Memory = 1,
    PhysicalMemory,
    Event,
}

/// Stored as little-endian 64-bit words, followed by the backend's token.
#[derive(Default)]
pub struct Envelope {
    process: u64,
    ticket_file: u64,
    ticket_number: u64,
    /// The descriptor of physical memory.
    file: u64,
    /// The exporter's address and size of the driver's allocation.
    pub whole: (Address, usize),
    /// The shared part of it, as offset and size.
    pub part: (usize, usize),
    pub token: Vec<u8>,
}

const HEADER_WORDS: usize = 12;

fn subject_word<B: Backend>(subject: Subject) -> u64 {
    u64::from(B::KIND.0) << 32 | subject as u64
}

fn ticket_name(number: u64) -> String {
    format!("ur-ipc-{number:016x}")
}

impl Envelope {
    pub fn new(whole: (Address, usize), part: (usize, usize), token: Vec<u8>) -> Self {
        Self { whole, part, token, ..Self::default() }
    }

    fn encode(&self, subject: u64) -> Box<[u8]> {
        let sizes = [self.whole.0, self.whole.1, self.part.0, self.part.1, self.token.len()];
        let identity =
            [MAGIC, subject, self.process, self.ticket_file, self.ticket_number, self.file];
        let words: Vec<u64> = identity.into_iter().chain(sizes.map(|size| size as u64)).collect();
        let header = words.iter().copied().chain([checksum(&words, &self.token)]);
        header.flat_map(u64::to_le_bytes).chain(self.token.iter().copied()).collect()
    }

    /// Refuses what is damaged, of another kind, or no longer offered.
    pub fn decode<B: Backend>(subject: Subject, bytes: &[u8]) -> Result<Self> {
        let invalid = |why| error!(UR_RESULT_ERROR_INVALID_VALUE, "the IPC handle {why}");
        let (header, token) =
            bytes.split_at_checked(HEADER_WORDS * 8).ok_or_else(|| invalid("is too short"))?;
        let words: [u64; HEADER_WORDS] =
            std::array::from_fn(|i| u64::from_le_bytes(header.as_chunks().0[i]));
        let [magic, found, process, ticket_file, ticket_number, file, .., sum] = words;
        let size = |index: usize| words[index] as usize;
        let (whole, part) = ((size(6), size(7)), (size(8), size(9)));
        let envelope =
            Self { process, ticket_file, ticket_number, file, whole, part, token: Vec::new() };
        let fault = if magic != MAGIC {
            "is none, or comes from another release"
        } else if size(10) != token.len() {
            "does not have the size that was given"
        } else if sum != checksum(&words[..HEADER_WORDS - 1], token) {
            "is damaged"
        } else if found != subject_word::<B>(subject) {
            "is for another kind of object or another adapter"
        } else if !envelope.is_offered() {
            "is stale: it has been put back, its memory freed, or its process has ended"
        } else {
            return Ok(Self { token: crate::try_concat(&[token])?, ..envelope });
        };
        Err(invalid(fault))
    }

    fn descriptor_path(&self, descriptor: u64) -> String {
        format!("/proc/{}/fd/{descriptor}", self.process)
    }

    fn is_offered(&self) -> bool {
        let target = std::fs::read_link(self.descriptor_path(self.ticket_file));
        target
            .is_ok_and(|target| target.to_string_lossy().contains(&ticket_name(self.ticket_number)))
    }

    pub fn is_from_this_process(&self) -> bool {
        self.process == u64::from(std::process::id())
    }

    /// Our own descriptor for the exporter's physical memory.
    pub fn fetch_file(&self) -> Result<OwnedFd> {
        let duplicate = || {
            if self.is_from_this_process() {
                // SAFETY: duplicating touches no memory, and yields a descriptor that is ours.
                return unsafe {
                    owned(libc::fcntl(self.file as i32, libc::F_DUPFD_CLOEXEC, 0).into())
                };
            }
            // SAFETY: as above.
            unsafe {
                let process = owned(libc::syscall(libc::SYS_pidfd_open, self.process, 0))?;
                owned(libc::syscall(libc::SYS_pidfd_getfd, process.as_raw_fd(), self.file, 0))
            }
        };
        // Duplicating needs the right to trace the exporter; reopening suits only plain files.
        let reopen = |_| {
            std::fs::File::options().read(true).write(true).open(self.descriptor_path(self.file))
        };
        duplicate().or_else(|error| reopen(error).map(OwnedFd::from)).map_err(|cause| {
            error!(UR_RESULT_ERROR_INVALID_VALUE, "cannot reach the exporter's memory: {cause}")
        })
    }
}

fn checksum(words: &[u64], token: &[u8]) -> u64 {
    let all = words.iter().copied().chain(token.iter().map(|byte| u64::from(*byte)));
    all.fold(0, |sum, word| (sum ^ word).wrapping_mul(0x0100_0000_01b3).rotate_left(29))
}

/// # Safety
/// `result` is that of a system call that returns a new descriptor.
unsafe fn owned(result: i64) -> io::Result<OwnedFd> {
    if result < 0 {
        Err(io::Error::last_os_error())
    } else {
        // SAFETY: promised by the caller.
        Ok(unsafe { OwnedFd::from_raw_fd(result as i32) })
    }
}

struct Offer {
    _bytes: Box<[u8]>,
    /// The allocation that it shares, if it shares one.
    allocation: Option<Address>,
    /// The ticket, and the physical memory if there is any.
    files: Vec<OwnedFd>,
}

/// Another process's allocation, open here.
struct Opened {
    address: Address,
    size: usize,
    /// The addresses given out inside it, once for each time.
    parts: Vec<Address>,
}

#[derive(Default)]
pub struct Sharing {
    /// By the address of their bytes.
    offers: BTreeMap<Address, Offer>,
    /// By process and token.
    opened: BTreeMap<(u64, Vec<u8>), Opened>,
    /// Our own allocations that were opened here, once for each time.
    opened_own: Vec<Address>,
}

impl Sharing {
    /// The address and size of a handle's bytes, which last until [`Self::withdraw`].
    pub fn offer<B: Backend>(
        &mut self,
        subject: Subject,
        mut envelope: Envelope,
        allocation: Option<Address>,
        file: Option<OwnedFd>,
    ) -> Result<(Address, usize)> {
        envelope.process = std::process::id().into();
        envelope.ticket_number = RandomState::new().hash_one(envelope.process);
        let name = CString::new(ticket_name(envelope.ticket_number)).unwrap_or_default();
        // SAFETY: the name is a C string, and the call returns a new descriptor.
        let ticket = unsafe { owned(libc::memfd_create(name.as_ptr(), libc::MFD_CLOEXEC).into()) };
        let ticket = ticket.map_err(|cause| {
            error!(UR_RESULT_ERROR_OUT_OF_RESOURCES, "cannot open a file: {cause}")
        })?;
        envelope.ticket_file = ticket.as_raw_fd() as u64;
        envelope.file = file.as_ref().map_or(0, |file| file.as_raw_fd() as u64);
        let bytes = envelope.encode(subject_word::<B>(subject));
        let handle = (bytes.as_ptr() as Address, bytes.len());
        let files = [ticket].into_iter().chain(file).collect();
        self.offers.insert(handle.0, Offer { _bytes: bytes, allocation, files });
        Ok(handle)
    }

    pub fn withdraw(&mut self, handle: Address) -> Result {
        self.offers.remove(&handle).map(drop).ok_or_else(|| {
            error!(
                UR_RESULT_ERROR_INVALID_VALUE,
                "{handle:#x} is no IPC handle that this context gave out"
            )
        })
    }

    /// Makes the handles of a freed allocation stale.
    pub fn revoke(&mut self, allocation: Address) {
        let of_it = self.offers.values_mut().filter(|offer| offer.allocation == Some(allocation));
        of_it.for_each(|offer| offer.files.clear());
    }

    /// The shared part, and the driver's whole allocation if this call opened it.
    pub fn open<B: Backend>(
        &mut self,
        context: &B::Context,
        device: usize,
        envelope: Envelope,
    ) -> Result<(Address, Option<Region>)> {
        let Envelope { whole: (base, size), part: (offset, _), process, .. } = envelope;
        if envelope.is_from_this_process() {
            self.opened_own.push(base + offset);
            return Ok((base + offset, None));
        }
        let key = (process, envelope.token);
        let mut new = None;
        if !self.opened.contains_key(&key) {
            let address = B::open_shared_memory(context, device, &key.1, size)?;
            self.opened.insert(key.clone(), Opened { address, size, parts: Vec::new() });
            new = Some(Region { base: address, size, space: Space::Device(device) });
        }
        let opened = self.opened.get_mut(&key).expect("it is open by now");
        opened.parts.push(opened.address + offset);
        Ok((opened.address + offset, new))
    }

    /// Ends one use of `address`. Returns the whole allocation if that was its last, to be closed.
    pub fn close(&mut self, address: Address) -> Result<Option<(Address, usize)>> {
        let take = |uses: &mut Vec<Address>| {
            uses.iter()
                .position(|used| *used == address)
                .map(|index| uses.swap_remove(index))
                .is_some()
        };
        ensure!(
            take(&mut self.opened_own)
                || self.opened.values_mut().any(|opened| take(&mut opened.parts)),
            UR_RESULT_ERROR_INVALID_VALUE,
            "{address:#x} was not opened from an IPC handle"
        );
        let unused = self.opened.extract_if(.., |_, opened| opened.parts.is_empty()).next();
        Ok(unused.map(|(_, opened)| (opened.address, opened.size)))
    }

    pub fn close_all<B: Backend>(&mut self, context: &B::Context) {
        for opened in std::mem::take(self).opened.into_values() {
            let _ = B::close_shared_memory(context, opened.address, opened.size);
        }
    }
}
