//! Finds modules in files, and names targets.

use std::path::{Path, PathBuf};

use anyhow::Result;
use spirv::Op;
use ur_jit_client::Target;
use ur_jit_client::gpu::{Architecture, GpuTarget, Indexing};
use ur_jit_variant::{Form, Variant, Vectors};

/// `host`, or a GPU. A `general` target serves any range, not only the usual ones.
pub fn target(name: &str, general: bool) -> Result<Target> {
    if name == "host" {
        let form = Form { small: !general, whole_rows: !general, turns: 0 };
        return Ok(Target::Host(Variant::general(Vectors::Native, form).encode()));
    }
    let indexing = if general { Indexing::General } else { Indexing::Plain };
    Ok(Target::Gpu(GpuTarget { architecture: Architecture::parse(name)?, indexing }))
}

/// The file itself, or the modules and libraries anywhere under a folder.
pub fn files(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.into()];
    }
    let paths = walkdir::WalkDir::new(path)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .map(|entry| entry.into_path());
    paths
        .filter(|path| path.extension().is_some_and(|kind| kind == "spv" || kind == "so"))
        .collect()
}

/// The modules that a SYCL program or library holds. Any other file is one module.
pub fn modules(bytes: &[u8]) -> Vec<&[u8]> {
    if !bytes.starts_with(b"\x7fELF") {
        return vec![bytes];
    }
    let magic = spirv::MAGIC_NUMBER.to_le_bytes();
    memchr::memmem::find_iter(bytes, &magic)
        .filter_map(|start| module_at(&bytes[start..]))
        .collect()
}

/// Nothing marks a module's end, so it ends where the words stop making sense.
fn module_at(bytes: &[u8]) -> Option<&[u8]> {
    let word = |index: usize| bytes.as_chunks().0.get(index).map(|&word| u32::from_le_bytes(word));
    let instruction = |at| Some((Op::from_u32(word(at)? & 0xffff)?, word(at)? as usize >> 16));
    if word(1)? >> 16 != 1 || instruction(5)? != (Op::Capability, 2) {
        return None;
    }
    let (mut end, mut previous) = (5, Op::Nop);
    while let Some((op, length @ 1..)) = instruction(end)
        && (previous != Op::FunctionEnd || op == Op::Function)
    {
        (end, previous) = (end + length, op);
    }
    bytes.get(..4 * end)
}
