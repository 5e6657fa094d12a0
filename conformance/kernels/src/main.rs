//! Checks the compiler behind one device.
//!
//! SPIR-V and expected results are kept in a folder, so a machine with neither clang nor the
//! reference device can repeat a check.

mod device;
mod maths;
mod random;
mod source;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use device::Subject;

/// Checks the first device that ONEAPI_DEVICE_SELECTOR selects.
#[derive(Parser)]
struct Args {
    /// The UR loader
    loader: PathBuf,
    /// Where SPIR-V and expected results are kept
    folder: PathBuf,
    #[command(subcommand)]
    check: Check,
}

#[derive(clap::Subcommand)]
enum Check {
    /// Run random kernels, and keep their results as the expected ones
    Record { first_seed: u64, count: u64 },
    /// Run random kernels, and compare their results with the recorded ones
    Compare { first_seed: u64, count: u64 },
    /// Measure each maths builtin's error in half, float and double
    Maths {
        /// Arguments for each function
        count: usize,
    },
}

fn main() -> Result<()> {
    let args = Args::parse();
    let subject = Subject::open(&args.loader, args.folder)?;
    match args.check {
        Check::Record { first_seed, count } => {
            random::record(&subject, first_seed..first_seed + count)
        }
        Check::Compare { first_seed, count } => {
            random::compare(&subject, first_seed..first_seed + count)
        }
        Check::Maths { count } => maths::check(&subject, count),
    }
}
