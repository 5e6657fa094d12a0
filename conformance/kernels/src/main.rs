//! Checks the compiler behind one device.
//!
//! SPIR-V and expected results are kept in a folder, so a machine with neither clang nor the
//! reference device can repeat a check.

mod background;
mod builtins;
mod cases;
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
    /// Run the other builtins in every type, and keep their results as the expected ones
    RecordBuiltins {
        /// Part of the checks' names, such as `convert` or `-half`
        #[arg(default_value = "", allow_hyphen_values = true)]
        filter: String,
    },
    /// Run the other builtins, and compare their results with the recorded ones
    CompareBuiltins {
        #[arg(default_value = "", allow_hyphen_values = true)]
        filter: String,
    },
    /// Run kernels whose results are known
    Cases,
    /// Launch, release, fork and exit while native-cpu specialises a kernel
    Background,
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
        Check::RecordBuiltins { filter } => builtins::record(&subject, &filter),
        Check::CompareBuiltins { filter } => builtins::compare(&subject, &filter),
        Check::Cases => cases::check(&subject),
        Check::Background => background::check(&subject),
        Check::Maths { count } => maths::check(&subject, count),
    }
}
