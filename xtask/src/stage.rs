//! Lays out cargo's outputs in `target/stage` under the names by which they are loaded.
//!
//! `bin` and `lib` hold the product, `sim` the simulated GPU drivers and `test` every other library.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

const PRODUCT_LIBRARIES: [&str; 6] = [
    "libur_loader.so",
    "libur_adapter_native_cpu.so",
    "libur_adapter_opencl.so",
    "libur_adapter_cuda.so",
    "libur_adapter_hip.so",
    "libur_jit.so",
];

const SIMULATED_DRIVERS: [(&str, &str); 2] =
    [("libcuda.so", "libcuda.so.1"), ("libamdhip64.so", "libamdhip64.so.6")];

pub fn folder() -> PathBuf {
    crate::target("stage")
}

/// Builds the packages among `arguments`, or all if there is none. Flags go to cargo.
pub fn build(shell: &Shell, arguments: &[&str]) -> Result<()> {
    let (flags, packages): (Vec<&str>, Vec<&str>) =
        arguments.iter().partition(|argument| argument.starts_with('-'));
    let selection = match packages[..] {
        [] => vec!["--workspace"],
        _ => packages.iter().flat_map(|package| ["--package", package]).collect(),
    };
    let messages = cmd!(
        shell,
        "cargo build --message-format=json-render-diagnostics {flags...} {selection...}"
    )
    .read()?;
    for line in messages.lines() {
        let message: Value = serde_json::from_str(line)?;
        let Some(files) = message["filenames"].as_array() else { continue };
        let kinds = message["target"]["kind"].as_array().context("an artifact has no kind")?;
        let is_test = message["profile"]["test"] == true;
        for file in files.iter().filter_map(Value::as_str).map(Path::new) {
            let name = file.file_name().context("an artifact has no name")?.to_string_lossy();
            if name == "ur" && !is_test {
                replace(&folder().join("bin/ur"), |to| fs::copy(file, to).map(drop))?;
            } else if name.ends_with(".so") && kinds.iter().any(|kind| kind == "cdylib") {
                place_library(file, &name)?;
            }
        }
    }
    Ok(())
}

fn place_library(file: &Path, name: &str) -> Result<()> {
    if name == "libur_sim.so" {
        // Copies, because the dynamic linker would load two links to one file only once.
        return SIMULATED_DRIVERS
            .iter()
            .try_for_each(|(name, soname)| install_library(file, "sim", name, soname));
    }
    let place = if PRODUCT_LIBRARIES.contains(&name) { "lib" } else { "test" };
    install_library(file, place, name, &format!("{name}.0"))
}

fn install_library(file: &Path, place: &str, name: &str, soname: &str) -> Result<()> {
    let place = folder().join(place);
    replace(&place.join(soname), |to| fs::copy(file, to).map(drop))?;
    replace(&place.join(name), |to| symlink(soname, to))
}

/// Creates the file beside `path` and renames it, so that a running process keeps the old one.
fn replace(path: &Path, create: impl FnOnce(&Path) -> std::io::Result<()>) -> Result<()> {
    fs::create_dir_all(path.parent().context("a staged file has a folder")?)?;
    let fresh = path.with_extension(format!("new{}", std::process::id()));
    create(&fresh)
        .and_then(|()| fs::rename(&fresh, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
