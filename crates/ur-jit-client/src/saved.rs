//! The binary that a program is saved as. It holds SPIR-V, so it runs on any device and in any
//! later release.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ur_spirv::{Module, Specialised};

use crate::{Format, Options, Program, Result};

const FORMAT: Format = Format { magic: b"\x7fURPROG\n", version: 1 };

/// Version 1. A change needs a new version, and a reader for this one.
#[derive(Serialize, Deserialize)]
struct Contents {
    options: String,
    modules: Vec<SavedModule>,
}

/// SPIR-V, and its specialisation constants by id.
type SavedModule = (Vec<u8>, BTreeMap<u32, Vec<u8>>);

pub fn recognises(bytes: &[u8]) -> bool {
    FORMAT.recognises(bytes)
}

pub fn write(program: &Program) -> Vec<u8> {
    let save = |source: &Specialised| (source.module.to_bytes(), source.constants.clone());
    let modules = program.modules.iter().map(save).collect();
    FORMAT.write(&Contents { options: program.options.to_string(), modules })
}

pub fn read(bytes: &[u8]) -> Result<Program> {
    let contents: Contents = FORMAT.read(bytes)?;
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
