//! `cargo xtask`: builds, tests and packages the project.

mod check;
mod dist;
mod layout;
mod setup;
mod stage;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail};
use xshell::Shell;

const USAGE: &str = "\
usage: cargo xtask COMMAND

  demo [--debug]                   build the product and run one kernel on every device
  test [ARGUMENT...]               install what the tests need and run them
  dist [--debug]                   build the product into target/dist
  wheel [--debug]                  pack it as a Python wheel in target/wheels
  setup                            only install what the build and the tests need
  lint                             check formatting and lints
  stage [--release] [PACKAGE...]   build packages (default: all) into target/stage";

const LIBRARY_PATH: &str = "LD_LIBRARY_PATH";

fn main() -> ExitCode {
    run()
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run() -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(root());
    shell.set_var(LIBRARY_PATH, users_library_path()?);
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["test", ref arguments @ ..] => check::test(&shell, arguments),
        ["setup"] => setup::for_tests(&shell),
        ["lint"] => check::lint(&shell),
        ["demo", ref flags @ ..] => dist::demo(&shell, profile(flags)?),
        ["dist", ref flags @ ..] => dist::build(&shell, profile(flags)?).map(drop),
        ["wheel", ref flags @ ..] => dist::wheel(&shell, profile(flags)?),
        ["stage", ref arguments @ ..] => stage::build(&shell, arguments),
        _ => bail!("{USAGE}"),
    }
}

/// Without the build folders that cargo adds, in which the loader would find the tests' adapters.
fn users_library_path() -> Result<OsString> {
    let builds = std::env::current_exe()?.with_file_name("");
    let path = std::env::var_os(LIBRARY_PATH).unwrap_or_default();
    let folders = std::env::split_paths(&path).filter(|folder| !folder.starts_with(&builds));
    Ok(std::env::join_paths(folders)?)
}

fn profile(flags: &[&str]) -> Result<dist::Profile> {
    match flags {
        [] => Ok(dist::Profile::Release),
        ["--debug"] => Ok(dist::Profile::Debug),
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
