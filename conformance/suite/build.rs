//! Compiles the kernels and the small libraries that the tests embed.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

const SPIRV: &str = "--target=spirv64v1.2 -cl-std=CL2.0 -c";
const PTX: &str =
    "--target=nvptx64-nvidia-cuda -march=sm_70 --cuda-feature=+ptx63 -cl-std=CL2.0 -O2 -S";
const LIBRARY: &str = "-shared -fPIC -O2 -s -I../../include";

fn main() {
    println!("cargo::rerun-if-changed=kernels");
    println!("cargo::rerun-if-changed=../../include/ur_native_cpu.h");
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    let clang = |source: &str, output: &str, flags: &[&str]| {
        let status = Command::new("clang-22")
            .arg(format!("kernels/{source}"))
            .args(flags.iter().flat_map(|group| group.split(' ')))
            .arg("-o")
            .arg(folder.join(output))
            .env("LIBRARY_PATH", &folder)
            .status()
            .expect("clang-22 is needed; `cargo xtask demo` installs it");
        assert!(status.success(), "cannot compile {source} to {output}");
    };
    for entry in fs::read_dir("kernels").unwrap() {
        let source = entry.unwrap().file_name().into_string().unwrap();
        if let Some(name) = source.strip_suffix(".cl") {
            clang(&source, &format!("{name}.spv"), &[SPIRV, "-O2"]);
        }
    }
    clang("language.cl", "language-debug.spv", &[SPIRV, "-O0 -g"]);
    let extension = "-Wno-override-module -mllvm --spirv-ext=+SPV_INTEL_bindless_images";
    clang("bindless.ll", "bindless.spv", &["--target=spirv64v1.2 -c", extension]);
    clang("basic.cl", "basic.ptx", &[PTX, "-DDIRECT_PTX"]);
    clang("native_cpu.c", "native_cpu.so", &[LIBRARY]);
    // The second needs the first, which the tests do not install.
    clang("native_cpu.c", "libur_absent.so", &[LIBRARY]);
    clang("native_cpu.c", "orphan.so", &[LIBRARY, "-Wl,--no-as-needed -lur_absent"]);
}
