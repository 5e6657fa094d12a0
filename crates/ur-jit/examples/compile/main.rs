//! Compiles every kernel of SPIR-V files and SYCL programs, without a device or the cache.

mod inputs;

use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Instant;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Parser;
use ur_jit_client::{Program, Target};

#[derive(Parser)]
struct Arguments {
    /// `llvm` (the front end alone), `host`, or a GPU such as `sm_90` or `gfx942`
    target: String,
    /// SPIR-V files, programs and libraries that hold SPIR-V, or folders of them
    inputs: Vec<PathBuf>,
    /// Write each kernel's code to this folder
    #[arg(long)]
    out: Option<PathBuf>,
    /// Build options
    #[arg(long, default_value = "", allow_hyphen_values = true)]
    options: String,
    /// Compile for any range, not only for the usual ones
    #[arg(long)]
    general: bool,
    /// Take one module in this many
    #[arg(long, default_value = "1")]
    every: std::num::NonZeroUsize,
    /// Start at this module
    #[arg(long, default_value_t = 0)]
    first: usize,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// Print each kernel's time and log
    #[arg(long)]
    verbose: bool,
}

fn compile(place: &str, bytes: &[u8], target: &Target, arguments: &Arguments) -> Result<()> {
    let executable = Program::load(bytes)?.build(&arguments.options)?;
    for (index, kernel) in executable.kernels().iter().enumerate() {
        let (start, request) = (Instant::now(), executable.request(index, target));
        let (bytes, log) = match arguments.target.as_str() {
            "llvm" => (request.assembly.into_bytes(), String::new()),
            _ => ur_jit::compile(request)
                .map(|code| (code.bytes, code.log))
                .map_err(|log| anyhow!("{}: {log}", kernel.name))?,
        };
        if arguments.verbose {
            let milliseconds = start.elapsed().as_secs_f64() * 1e3;
            println!(
                "{milliseconds:.1} ms {place} {}",
                if log.is_empty() { &kernel.name } else { log.trim() }
            );
        }
        if let Some(folder) = &arguments.out {
            let name: String = kernel.name.chars().filter(|&c| c != '/').take(200).collect();
            std::fs::write(folder.join(format!("{name}.{}", arguments.target)), bytes)?;
        }
    }
    Ok(())
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let target = inputs::target(&arguments.target.replace("llvm", "host"), arguments.general)?;
    let mut modules = Vec::new();
    for file in arguments.inputs.iter().flat_map(|input| inputs::files(input)) {
        let bytes = std::fs::read(&file).with_context(|| file.display().to_string())?;
        let place = |index| format!("{}#{index}", file.display());
        modules.extend((0..).map(place).zip(inputs::modules(&bytes).into_iter().map(Vec::from)));
    }
    let chosen = modules.iter().skip(arguments.first).step_by(arguments.every.get());
    let (count, queue) = (chosen.len(), Mutex::new(chosen));
    let work = || {
        let outcomes = std::iter::from_fn(|| queue.lock().ok()?.next()).map(|(place, bytes)| {
            compile(place, bytes, &target, &arguments).context(place.clone())
        });
        outcomes.filter_map(Result::err).inspect(|error| eprintln!("{error:#}")).count()
    };
    let failed: usize = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..arguments.threads).map(|_| scope.spawn(work)).collect();
        threads.into_iter().map(|thread| thread.join().unwrap_or(1)).sum()
    });
    ensure!(failed == 0, "{failed} of {count} modules failed");
    println!("{count} modules compiled");
    Ok(())
}
