//! The linters and the tests.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{setup, stage};

pub fn lint(shell: &Shell) -> Result<()> {
    setup::for_tests(shell)?;
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo clippy --workspace --all-targets -- -D warnings").run()?;
    Ok(())
}

/// Runs every test, the check of the committed headers among them. `arguments` go to cargo.
pub fn test(shell: &Shell, arguments: &[&str]) -> Result<()> {
    setup::for_tests(shell)?;
    stage::build(shell, &[])?;
    cmd!(shell, "cargo test --workspace --no-fail-fast {arguments...}").run()?;
    Ok(())
}
