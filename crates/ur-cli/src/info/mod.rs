//! `ur info`.

mod survey;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
pub use survey::Survey;

use crate::installation;

#[derive(clap::Args)]
pub struct Args {
    /// Print the answer to every platform and device query
    #[arg(short, long)]
    verbose: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Ask this loader instead of ours
    #[arg(long, value_name = "FILE")]
    loader: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let loader = args.loader.map_or_else(installation::loader, Ok)?;
    let survey = Survey::take(loader, args.verbose)?;
    let mut out = std::io::stdout().lock();
    if args.json {
        writeln!(out, "{}", serde_json::to_string_pretty(&survey)?)?;
    } else {
        print(&survey, &mut out)?;
    }
    Ok(ExitCode::SUCCESS)
}

pub fn print(survey: &Survey, out: &mut impl Write) -> std::io::Result<()> {
    if let Some(selector) = &survey.selector {
        writeln!(out, "ONEAPI_DEVICE_SELECTOR is {selector:?}\n")?;
    }
    let devices = || survey.adapters.iter().flat_map(|adapter| &adapter.devices);
    for device in devices() {
        let survey::Device { selector, kind, name, platform, .. } = device;
        writeln!(out, "{selector:<14} {kind:<4} {name} [{platform}]")?;
        let width = device.queries.keys().map(String::len).max().unwrap_or(0);
        for (key, value) in &device.queries {
            writeln!(out, "  {key:<width$}  {value}")?;
        }
    }
    if devices().next().is_none() {
        writeln!(out, "No device is available.")?;
    }
    if survey.adapters.is_empty() && survey.files.is_empty() {
        writeln!(out, "{} found no adapter.", survey.loader.display())?;
    }
    let adapters = survey.adapters.iter().map(|adapter| (&adapter.backend, &adapter.reason));
    let files = survey.files.iter().map(|file| (&file.path, &file.failure));
    let mut heading = Some("\nOffering no device:");
    for (name, reason) in adapters.chain(files) {
        let Some(reason) = reason else { continue };
        heading.take().map_or(Ok(()), |heading| writeln!(out, "{heading}"))?;
        writeln!(out, "  {name}: {reason}")?;
    }
    Ok(())
}
