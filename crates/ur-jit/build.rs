//! Compiles `builtins` to one bitcode library for each target.

#[allow(dead_code)]
#[path = "../ur-spirv/src/sampler.rs"]
mod sampler;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use regex_lite::Regex;
use xshell::{Shell, cmd};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

const FLAGS: &str = "-O2 -ffreestanding -fno-exceptions -ffp-contract=off -fno-math-errno \
    -fno-vectorize -fno-slp-vectorize -Wall -Wno-unused -emit-llvm -c";

fn main() -> Result {
    println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libur_jit.so.0,-z,nodelete,--build-id");
    println!("cargo::rustc-cdylib-link-arg=-Wl,--wrap=__cxa_atexit");
    println!("cargo::rerun-if-changed=builtins");
    let shell = Shell::new()?;
    let config = env::var("DEP_LLVM_22_CONFIG_PATH")?;
    let tools = PathBuf::from(cmd!(shell, "{config} --bindir").read()?);
    let host = format!("--target={} -fno-stack-protector", env::var("TARGET")?);
    let nvptx = "--target=nvptx64-nvidia-cuda -march=sm_80 --cuda-feature=+ptx78 -nogpulib";
    let amdgpu = "--target=amdgcn-amd-amdhsa -nogpulib";
    library(&tools, "host", &host, &[])?;
    library(&tools, "nvptx", nvptx, &["gpu", "nvptx"])?;
    library(&tools, "amdgpu", amdgpu, &["gpu", "amdgpu"])
}

/// A function in one of `folders` replaces any earlier one of its name.
fn library(tools: &Path, name: &str, target: &str, folders: &[&str]) -> Result {
    let shell = Shell::new()?;
    let out = PathBuf::from(env::var("OUT_DIR")?).join(name);
    let [clang, link, assemble] = ["clang", "llvm-link", "llvm-as"].map(|tool| tools.join(tool));
    let layout = &[
        ("SHIFT", sampler::SHIFT),
        ("NORMALISED", sampler::NORMALISED),
        ("LINEAR", sampler::LINEAR),
        ("LINEAR_LEVELS", sampler::LINEAR_LEVELS),
        ("MODES_SHIFT", sampler::MODES_SHIFT),
        ("MODE_BITS", sampler::MODE_BITS),
    ]
    .map(|(name, value)| format!("-DSAMPLER_{name}={value}"));
    let mut inputs = Vec::new();
    for folder in ["maths", "images"].iter().chain(folders) {
        for source in shell.read_dir(Path::new("builtins").join(folder))? {
            if source.extension().is_some_and(|extension| extension != "h") {
                let object = out.with_extension(format!("{}.bc", inputs.len()));
                let flags = FLAGS.split(' ').chain(target.split(' '));
                cmd!(shell, "{clang} {flags...} {layout...} {source} -o {object}").quiet().run()?;
                let option = if inputs.is_empty() { "" } else { "--override=" };
                inputs.push(format!("{option}{}", object.display()));
            }
        }
    }
    let mut text = cmd!(shell, "{link} -S {inputs...}").read()?;
    let edits = [
        // C cannot spell the placeholders' names.
        (r"@ur_(\w+)_(f32|f64)\b", "@ur.$1.$2"),
        // The linker takes such a function only if a kernel uses it.
        (r"(?m)^define (?:dso_local |hidden )*([^i]|i\d)", "define linkonce_odr $1"),
        // Each function is compiled for the kernel's processor.
        (r#" "(target-cpu|target-features|tune-cpu|frame-pointer|no-builtins)"(="[^"]*")?"#, ""),
        (r"(?m)^!llvm\.(module\.flags|ident) = .*$", ""),
    ];
    for (pattern, replacement) in edits {
        text = Regex::new(pattern)?.replace_all(&text, replacement).into();
    }
    let (source, bitcode) = (out.with_extension("ll"), out.with_extension("bc"));
    fs::write(&source, text)?;
    Ok(cmd!(shell, "{assemble} {source} -o {bitcode}").quiet().run()?)
}
