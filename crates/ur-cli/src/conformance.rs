//! `ur conformance`: says which stack the suite is to test.

use std::path::{PathBuf, absolute};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use ur_conformance::{Options, Stack};

use crate::installation;
use crate::run::selector::Selector;

#[derive(clap::Args)]
pub struct Args {
    /// The loader to test [default: the one installed with ur]
    #[arg(long, value_name = "FILE")]
    loader: Option<PathBuf>,
    /// Load only this adapter: a file, or cuda, hip, opencl or native_cpu. May be repeated
    #[arg(long = "adapter", value_name = "FILE")]
    adapters: Vec<String>,
    /// The devices to use, such as cuda or opencl:0 [default: ONEAPI_DEVICE_SELECTOR, or all]
    #[arg(short, long, value_name = "SELECTOR")]
    device: Option<String>,
    #[command(flatten)]
    options: Options,
}

fn adapter_file(name: &str) -> Result<PathBuf> {
    let file = match name.contains(['/', '.']) {
        true => absolute(name)?,
        false => installation::adapter(&name.trim().to_lowercase().replace('-', "_"))?,
    };
    ensure!(file.is_file(), "--adapter {name}: there is no file {}", file.display());
    Ok(file)
}

pub fn run(args: Args) -> Result<ExitCode> {
    ur_conformance::run(args.options, || {
        Ok(Stack {
            loader: args.loader.map_or_else(installation::loader, |file| Ok(absolute(file)?))?,
            adapters: args.adapters.iter().map(|name| adapter_file(name)).collect::<Result<_>>()?,
            selector: Selector::chosen(args.device).to_string(),
        })
    })
}
