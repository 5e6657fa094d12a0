//! Compiles each `kernels/NAME.cl` of the benchmark to `NAME.spv` in `OUT_DIR`.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=kernels");
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    let sources = fs::read_dir("kernels").unwrap().map(|entry| entry.unwrap().path());
    for source in sources.filter(|path| path.extension().is_some_and(|kind| kind == "cl")) {
        let status = Command::new("clang-22")
            .args(["--target=spirv64v1.2", "-cl-std=CL2.0", "-O2", "-c", "-o"])
            .arg(folder.join(source.file_name().unwrap()).with_extension("spv"))
            .arg(&source)
            .status()
            .expect("clang-22 is needed; `cargo xtask demo` installs it");
        assert!(status.success(), "cannot compile {}", source.display());
    }
}
