//! Native binaries. The drivers take one with no length, so all of it is checked first.

use std::collections::BTreeMap;
use std::sync::Arc;

use ur_abi::*;
use ur_core::{Error, Result, error, try_concat};

use super::{container, overlap, ptx};
use crate::driver::vendor;

/// What a binary says about a kernel.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub parameter_sizes: Vec<usize>,
    /// Nothing tells what its parameters are, so none are listed.
    pub is_undescribed: bool,
    pub required_size: Option<[usize; 3]>,
    /// It has no loop and no call, so each work-item ends within microseconds.
    pub is_straight: bool,
    /// It is known to use no texture or surface object.
    pub is_without_textures: bool,
    /// Its code waits for the kernel before it, as [`overlap`] arranges.
    pub awaits_predecessor: bool,
}

pub type Entries = BTreeMap<String, Entry>;

#[derive(Clone)]
pub struct Image {
    /// Followed by a NUL, which text needs.
    bytes: Arc<Vec<u8>>,
    /// `None` when only the driver can read the code.
    pub entries: Option<Entries>,
}

pub(super) fn invalid(cause: impl std::fmt::Display) -> Error {
    error!(
        UR_RESULT_ERROR_INVALID_BINARY,
        "this is no binary for a {} device: {cause}",
        vendor().api
    )
}

/// Its comments may be in any encoding.
fn ptx_entries(text: &[u8]) -> Result<Option<Entries>> {
    if let Ok(text) = str::from_utf8(text) {
        return Ok(ptx::entries(text));
    }
    let mut ascii = try_concat(&[text])?;
    ascii.iter_mut().filter(|byte| !byte.is_ascii()).for_each(|byte| *byte = b'?');
    Ok(str::from_utf8(&ascii).ok().and_then(ptx::entries))
}

impl Image {
    pub fn read(binary: &[u8], architecture: &str) -> Result<Self> {
        let code = container::unbundle(binary, architecture)?;
        let entries = match code {
            [0x7f, b'E', b'L', b'F', ..] => container::read_elf(code)?,
            _ if !architecture.starts_with("sm_") => {
                return Err(invalid("it is neither a code object nor an offload bundle"));
            }
            [0x50, 0xed, 0x55, 0xba, ..] => container::check_fatbin(code).map(|()| None)?,
            _ => {
                let text = code.split(|&byte| byte == 0).next().unwrap_or_default();
                let entries = ptx_entries(text)?;
                Some(entries.ok_or_else(|| invalid("it is not SPIR-V, PTX, a cubin or a fatbin"))?)
            }
        };
        Ok(Self { bytes: try_concat(&[code, &[0]])?.into(), entries })
    }

    /// The terminated text and the entries of PTX whose launches may overlap on this device.
    pub fn overlapping(&self, architecture: &str) -> Option<(Vec<u8>, Entries)> {
        vendor().overlaps_launches.then_some(())?;
        let (text, mut entries) = (str::from_utf8(self.bytes()).ok()?, self.entries.clone()?);
        Some((overlap::with_waits(text, &mut entries, architecture)?, entries))
    }

    /// With the NUL.
    pub fn terminated(&self) -> &[u8] {
        &self.bytes
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..self.bytes.len() - 1]
    }
}
