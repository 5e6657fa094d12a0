//! The linters and the tests.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{setup, stage, target};

pub fn lint(shell: &Shell) -> Result<()> {
    setup::for_tests(shell)?;
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo clippy --workspace --all-targets -- -D warnings").run()?;
    let tools = target("oneapi/bin");
    let python = cmd!(shell, "git ls-files *.py").read()?;
    let python = &Vec::from_iter(python.lines());
    cmd!(shell, "{tools}/ruff format --check {python...}").run()?;
    cmd!(shell, "{tools}/ruff check {python...}").run()?;
    cmd!(shell, "{tools}/mypy {python...}").run()?;
    Ok(())
}

/// Runs every test, the check of the committed headers among them. `arguments` go to cargo.
pub fn test(shell: &Shell, arguments: &[&str]) -> Result<()> {
    setup::for_tests(shell)?;
    stage::build(shell, &[])?;
    // A test program that hangs is named and ended, and the others still run.
    let limit = "target.'cfg(all())'.runner='timeout --verbose --kill-after=10 15m'";
    cmd!(shell, "cargo test --config {limit} --workspace --no-fail-fast {arguments...}").run()?;
    Ok(())
}
