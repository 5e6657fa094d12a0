//! What every saved binary is wrapped in: a magic number, a version, the contents in postcard,
//! and their BLAKE3 hash.

use serde::{Deserialize, Serialize};

use crate::{Error, ErrorKind, Result};

pub struct Format {
    pub magic: &'static [u8; 8],
    pub version: u32,
}

impl Format {
    pub fn recognises(&self, bytes: &[u8]) -> bool {
        bytes.starts_with(self.magic)
    }

    pub fn write(&self, contents: &impl Serialize) -> Vec<u8> {
        let contents = crate::encode(contents);
        let hash = blake3::hash(&contents);
        [self.magic, &self.version.to_le_bytes()[..], &contents, hash.as_bytes()].concat()
    }

    pub fn read<'a, T: Deserialize<'a>>(&self, bytes: &'a [u8]) -> Result<T> {
        let refuse =
            |log: &str| Error::new(ErrorKind::InvalidBinary, format!("the saved binary {log}"));
        let damaged = || refuse("is damaged or cut short");
        let rest = bytes.strip_prefix(self.magic).ok_or_else(damaged)?;
        let (version, rest) = rest.split_first_chunk().ok_or_else(damaged)?;
        let (found, known) = (u32::from_le_bytes(*version), self.version);
        if found != known {
            return Err(refuse(&format!("has version {found}; this release reads {known}")));
        }
        let whole = rest.split_last_chunk().filter(|(rest, hash)| blake3::hash(rest) == **hash);
        postcard::from_bytes(whole.ok_or_else(damaged)?.0).map_err(|_| damaged())
    }
}
