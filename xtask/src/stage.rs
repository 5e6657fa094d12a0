//! `target/stage`: the installation that the tests run, with the libraries that only they use.

use anyhow::Result;
use xshell::Shell;

use crate::{layout, setup};

/// Builds the packages among `arguments`, or all if there is none. Flags go to cargo.
pub fn build(shell: &Shell, arguments: &[&str]) -> Result<()> {
    setup::for_build(shell)?;
    let (mut flags, packages): (Vec<&str>, Vec<&str>) =
        arguments.iter().partition(|argument| argument.starts_with('-'));
    match packages[..] {
        [] => flags.push("--workspace"),
        _ => flags.extend(packages.iter().flat_map(|package| ["--package", package])),
    }
    layout::build(shell, &crate::target("stage"), &flags).map(drop)
}
