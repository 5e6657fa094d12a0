//! Compiles every kernel of SPIR-V files, without a device or the cache.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Instant;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Parser;
use ur_jit_client::gpu::{Architecture, GpuTarget, Indexing};
use ur_jit_client::{Program, Target};
use ur_jit_variant::{Form, Variant, Vectors};

#[derive(Parser)]
struct Arguments {
    /// `llvm` (the front end alone), `host`, or a GPU such as `sm_90` or `gfx942`.
    target: String,
    /// SPIR-V files, or folders of them.
    inputs: Vec<PathBuf>,
    /// Write each kernel's code to this folder.
    #[arg(long)]
    out: Option<PathBuf>,
    #[arg(long, default_value = "", allow_hyphen_values = true)]
    options: String,
    /// Compile for any range, not for the usual ones.
    #[arg(long)]
    general: bool,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// Print each kernel's time and log.
    #[arg(long)]
    verbose: bool,
}

fn compile(file: &Path, target: &Target, arguments: &Arguments) -> Result<()> {
    let executable = Program::load(&std::fs::read(file)?)?.build(&arguments.options)?;
    for (index, kernel) in executable.kernels().iter().enumerate() {
        let (start, request) = (Instant::now(), executable.request(index, target));
        let (bytes, log) = match arguments.target.as_str() {
            "llvm" => (request.assembly.into_bytes(), String::new()),
            _ => ur_jit::compile(request)
                .map(|code| (code.bytes, code.log))
                .map_err(|log| anyhow!("{}: {log}", kernel.name))?,
        };
        if arguments.verbose {
            let remark = log.rsplit(": ").next().unwrap_or_default().trim();
            println!(
                "{} {index}: {:.1} ms {remark}",
                file.display(),
                start.elapsed().as_secs_f64() * 1e3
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
    let (general, mut files) = (arguments.general, Vec::new());
    let target = match arguments.target.as_str() {
        "llvm" | "host" => {
            let form = Form { small: !general, whole_rows: !general };
            Target::Host(Variant::general(Vectors::Native, form).encode())
        }
        name => {
            let indexing = if general { Indexing::General } else { Indexing::Plain };
            Target::Gpu(GpuTarget { architecture: Architecture::parse(name)?, indexing })
        }
    };
    for input in &arguments.inputs {
        match std::fs::read_dir(input) {
            Ok(entries) => files.extend(entries.flatten().map(|entry| entry.path())),
            Err(_) => files.push(input.clone()),
        }
    }
    let (count, queue) = (files.len(), Mutex::new(files.into_iter()));
    let next = || queue.lock().ok()?.next();
    let work = || {
        let outcomes = std::iter::from_fn(next).map(|file| {
            compile(&file, &target, &arguments).with_context(|| file.display().to_string())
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
