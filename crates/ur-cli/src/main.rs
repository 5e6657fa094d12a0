//! The `ur` command.

mod bench;
mod conformance;
mod info;
mod installation;
mod run;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;

/// Unified Runtime in Rust: one API for CPUs and GPUs
#[derive(Parser)]
#[command(name = "ur", version)]
enum Command {
    /// List the devices, and explain each adapter that offers none
    Info(info::Args),
    /// Run a SYCL, dpnp or UR program on these adapters
    Run(run::Args),
    /// Test a loader and its adapters against the API
    Conformance(conformance::Args),
    /// Time runtime operations, alone or beside another UR stack
    Bench(bench::Args),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Info(args) => info::run(args),
        Command::Run(args) => run::run(args),
        Command::Conformance(args) => conformance::run(args),
        Command::Bench(args) => bench::run(args),
    };
    outcome.unwrap_or_else(|error| {
        // A reader such as `head` has seen enough.
        if error.downcast_ref().map(std::io::Error::kind) != Some(ErrorKind::BrokenPipe) {
            eprintln!("ur: {error:#}");
        }
        ExitCode::FAILURE
    })
}
