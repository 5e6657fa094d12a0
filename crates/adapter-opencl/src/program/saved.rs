//! Saved binaries that outlast the driver and the device that built them.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use ur_abi::UR_RESULT_ERROR_INVALID_BINARY;
use ur_core::{Result, error};
use ur_jit_client::Format;

const FORMAT: Format = Format { magic: b"\x7fURPRCL\n", version: 1 };

/// Version 1. A change needs a new version, and a reader for this one.
#[derive(Serialize, Deserialize)]
pub struct Saved<'a> {
    /// The driver's executable, which saves a compilation where it is accepted. It may be empty.
    pub native: &'a [u8],
    pub parts: Vec<Part>,
}

/// A SPIR-V module, and how it was compiled.
#[derive(Clone, Serialize, Deserialize)]
pub struct Part {
    pub il: Vec<u8>,
    pub constants: BTreeMap<u32, Vec<u8>>,
    pub options: String,
}

impl<'a> Saved<'a> {
    /// `None` for bytes of another format.
    pub fn read(bytes: &'a [u8]) -> Result<Option<Self>> {
        let saved = FORMAT.recognises(bytes).then(|| FORMAT.read(bytes)).transpose();
        saved.map_err(|cause| error!(UR_RESULT_ERROR_INVALID_BINARY, "{cause}"))
    }

    pub fn write(&self) -> Vec<u8> {
        FORMAT.write(self)
    }
}

/// The LLVM bitcode in an executable of Intel's CPU runtime. The runtime refuses an executable
/// for another processor, but compiles this. The file is ELF, with fields that ELF readers refuse.
pub fn intel_bitcode(binary: &[u8]) -> Option<&[u8]> {
    let number = |at: usize| Some(usize::from_le_bytes(*binary.get(at..)?.first_chunk()?));
    let [table_at, header_size, offset_at, size_at] = [0x28, 0x40, 0x18, 0x20];
    let first = number(table_at)?.checked_add(header_size).filter(|at| *at < binary.len())?;
    let section = binary.get(number(first + offset_at)?..)?.get(..number(first + size_at)?)?;
    (binary.starts_with(b"\x7fELF") && section.starts_with(b"BC\xc0\xde")).then_some(section)
}
