//! Builds packages and lays out the results as an installation, under the names by which they are
//! loaded.

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

/// The libraries that go into `lib`. The simulated GPU drivers go into `sim`, others into `test`.
const PRODUCT_LIBRARIES: [&str; 6] = [
    "libur_loader.so",
    "libur_adapter_native_cpu.so",
    "libur_adapter_opencl.so",
    "libur_adapter_cuda.so",
    "libur_adapter_hip.so",
    "libur_jit.so",
];

pub const TEST_FOLDERS: [&str; 2] = ["sim", "test"];

const SIMULATED_DRIVERS: [(&str, &str); 2] =
    [("libcuda.so", "libcuda.so.1"), ("libamdhip64.so", "libamdhip64.so.6")];

/// Runs `cargo build` with `arguments` and installs what it makes, with the headers and the package
/// files, under `prefix`. Returns the folder of each crate that took part.
pub fn build(shell: &Shell, prefix: &Path, arguments: &[&str]) -> Result<BTreeSet<PathBuf>> {
    let messages =
        cmd!(shell, "cargo build --message-format=json-render-diagnostics {arguments...}")
            .read()?;
    let mut crates = BTreeSet::new();
    for line in messages.lines() {
        let message: Value = serde_json::from_str(line)?;
        let Some(files) = message["filenames"].as_array() else { continue };
        let kinds = message["target"]["kind"].as_array().context("an artifact has no kind")?;
        let manifest = message["manifest_path"].as_str().context("an artifact has no manifest")?;
        crates.insert(Path::new(manifest).with_file_name(""));
        let is_test = message["profile"]["test"] == true;
        for file in files.iter().filter_map(Value::as_str).map(Path::new) {
            let name = file.file_name().context("an artifact has no name")?.to_string_lossy();
            if name == "ur" && !is_test {
                copy(file, &prefix.join("bin/ur"))?;
            } else if name.ends_with(".so") && kinds.iter().any(|kind| kind == "cdylib") {
                place_library(prefix, file, &name)?;
            }
        }
    }
    copy(&crate::root().join("include"), &prefix.join("include"))?;
    copy(&crate::root().join("xtask/files/lib"), &prefix.join("lib"))?;
    Ok(crates)
}

fn place_library(prefix: &Path, file: &Path, name: &str) -> Result<()> {
    if name == "libur_sim.so" {
        // Copies, because the dynamic linker would load two links to one file only once.
        return SIMULATED_DRIVERS.iter().try_for_each(|(name, soname)| {
            install_library(file, &prefix.join("sim"), name, soname)
        });
    }
    let folder = if PRODUCT_LIBRARIES.contains(&name) { "lib" } else { "test" };
    install_library(file, &prefix.join(folder), name, &format!("{name}.0"))
}

fn install_library(file: &Path, folder: &Path, name: &str, soname: &str) -> Result<()> {
    copy(file, &folder.join(soname))?;
    replace(&folder.join(name), |to| symlink(soname, to))
}

/// Copies a file, or all of a folder but its dot-files.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    if !from.is_dir() {
        return replace(to, |to| fs::copy(from, to).map(drop));
    }
    for entry in from.read_dir()? {
        let name = entry?.file_name();
        if !name.as_encoded_bytes().starts_with(b".") {
            copy(&from.join(&name), &to.join(&name))?;
        }
    }
    Ok(())
}

/// Creates the file beside `path` and renames it, so that a running process keeps the old one.
fn replace(path: &Path, create: impl FnOnce(&Path) -> std::io::Result<()>) -> Result<()> {
    fs::create_dir_all(path.parent().context("an installed file has a folder")?)?;
    let fresh = path.with_extension(format!("new{}", std::process::id()));
    create(&fresh)
        .and_then(|()| fs::rename(&fresh, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
