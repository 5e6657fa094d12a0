//! Where the libraries that came with this executable are.

use std::path::PathBuf;

use anyhow::{Context, Result};

const LOADER: &str = "libur_loader.so.0";

fn libraries() -> Result<PathBuf> {
    let executable = std::env::current_exe()?;
    let prefix = executable.ancestors().nth(2).context("the executable is in no bin folder")?;
    // A wheel keeps to a folder of its own, because Intel's wheels put their loader in `lib`.
    let folders = ["lib/ur-rs/lib", "lib"].map(|folder| prefix.join(folder));
    folders.into_iter().find(|folder| folder.join(LOADER).exists()).with_context(|| {
        let expected = prefix.join("lib");
        format!("{LOADER} is not in {}; keep ur's bin and lib folders together", expected.display())
    })
}

pub fn loader() -> Result<PathBuf> {
    Ok(libraries()?.join(LOADER))
}

pub fn adapter(backend: &str) -> Result<PathBuf> {
    Ok(libraries()?.join(format!("libur_adapter_{backend}.so.0")))
}
