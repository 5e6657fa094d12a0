//! `cargo xtask`: builds, tests and packages the project.

mod check;
mod setup;
mod stage;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use xshell::Shell;

const USAGE: &str = "\
usage: cargo xtask COMMAND

  test [ARGUMENT...]               install what the tests need and run them
  lint                             check formatting and lints
  stage [--release] [PACKAGE...]   build packages (default: all) into target/stage";

fn main() -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(root());
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["test", ref arguments @ ..] => check::test(&shell, arguments),
        ["lint"] => check::lint(&shell),
        ["stage", ref arguments @ ..] => {
            setup::for_build(&shell).and_then(|()| stage::build(&shell, arguments))
        }
        _ => bail!("{USAGE}"),
    }
}

/// The top of the checkout.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

/// A place for what xtask writes, under the checkout's `target` folder.
fn target(name: &str) -> PathBuf {
    root().join("target").join(name)
}
