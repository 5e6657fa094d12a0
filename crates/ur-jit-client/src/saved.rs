//! The binary that a program is saved as: a magic number, a version, the contents in postcard,
//! and their BLAKE3 hash. It holds SPIR-V, so it runs on any device and in any later release.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ur_spirv::{Module, Specialised};

use crate::{Error, ErrorKind, Options, Program, Result};

const MAGIC: &[u8; 8] = b"\x7fURPROG\n";
const VERSION: u32 = 1;

/// Version 1. A change needs a new version, and a reader for this one.
#[derive(Serialize, Deserialize)]
struct Contents {
    options: String,
    modules: Vec<SavedModule>,
}

/// SPIR-V, and its specialisation constants by id.
type SavedModule = (Vec<u8>, BTreeMap<u32, Vec<u8>>);

pub fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

pub fn write(program: &Program) -> Vec<u8> {
    let save = |source: &Specialised| (source.module.to_bytes(), source.constants.clone());
    let modules = program.modules.iter().map(save).collect();
    let contents = crate::encode(&Contents { options: program.options.to_string(), modules });
    [MAGIC, &VERSION.to_le_bytes()[..], &contents, blake3::hash(&contents).as_bytes()].concat()
}

pub fn read(bytes: &[u8]) -> Result<Program> {
    let refuse =
        |log: &str| Error::new(ErrorKind::InvalidBinary, format!("the saved binary {log}"));
    let damaged = || refuse("is damaged or cut short");
    let (version, rest) = bytes[MAGIC.len()..].split_first_chunk().ok_or_else(damaged)?;
    let version = u32::from_le_bytes(*version);
    if version != VERSION {
        return Err(refuse(&format!("has version {version}; this release reads {VERSION}")));
    }
    let whole = rest.split_last_chunk().filter(|(contents, hash)| blake3::hash(contents) == **hash);
    let contents: Contents =
        postcard::from_bytes(whole.ok_or_else(damaged)?.0).map_err(|_| damaged())?;
    let load = |(bytes, constants): SavedModule| {
        let module = Module::parse(&bytes)?;
        constants.iter().try_for_each(|(&id, value)| module.check_constant(id, value))?;
        Ok(Specialised { module: module.into(), constants })
    };
    Ok(Program {
        modules: contents.modules.into_iter().map(load).collect::<Result<_>>()?,
        options: Options::default().parse(&contents.options)?,
    })
}
