//! A conformance suite for any UR loader and adapter. It reaches them only through the C ABI.
//!
//! The [`runner`] never loads the stack under test. It hands each of the [`cases`] to a
//! [`worker`] process, which runs it on a [`fixture`] and answers with a verdict and the
//! [`calls`] that it saw.

mod calls;
mod cases;
mod fixture;
mod process;
mod runner;
mod verdict;
mod worker;

use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

/// What to test.
pub struct Stack {
    pub loader: PathBuf,
    /// The only adapters to load; if empty, the loader finds them.
    pub adapters: Vec<PathBuf>,
    /// A value of `ONEAPI_DEVICE_SELECTOR`.
    pub selector: String,
}

#[derive(clap::Args)]
pub struct Options {
    /// Run only the tests whose names contain one of these
    #[arg(value_name = "FILTER")]
    filters: Vec<String>,
    /// Match whole names
    #[arg(long)]
    exact: bool,
    /// Leave out the tests whose names contain this. May be repeated
    #[arg(long, value_name = "FILTER")]
    skip: Vec<String>,
    /// Test only this one of the selected devices, counting from 0 [default: one of each model]
    #[arg(long, value_name = "INDEX")]
    on: Option<usize>,
    /// A file of the tests that must fail, one name a line, with comments after #
    #[arg(long, value_name = "FILE")]
    expect_failures: Option<PathBuf>,
    /// The seed of the random tests
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Run the load and random tests at full size
    #[arg(long)]
    full: bool,
    /// How long a test may take [default: 120, or 3600 with --full]
    #[arg(long, value_name = "SECONDS")]
    timeout: Option<NonZero<u64>>,
    /// How many tests to run at once [default: one for each core, up to 8]
    #[arg(long, short, value_name = "COUNT")]
    jobs: Option<NonZero<usize>>,
    /// Print every test's result
    #[arg(long, short)]
    verbose: bool,
    /// Write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write the results as JSON
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Print the names of the tests, and run none
    #[arg(long)]
    list: bool,
    /// Print a Markdown support table from files written by --json, and run no test
    #[arg(long, value_name = "FILE", num_args = 1..)]
    support_table: Vec<PathBuf>,
    #[arg(long, hide = true)]
    worker: bool,
}

/// The body of `ur conformance`. Workers are this executable, started with that subcommand.
pub fn run(options: Options, stack: impl FnOnce() -> Result<Stack>) -> Result<ExitCode> {
    if options.worker {
        worker::serve()?;
    } else if options.list {
        runner::list(&options)?;
    } else if !options.support_table.is_empty() {
        runner::print_support_table(&options.support_table)?;
    } else if !runner::test(&options, &stack()?)? {
        return Ok(ExitCode::FAILURE);
    }
    Ok(ExitCode::SUCCESS)
}
