//! Each test types shell commands in an empty folder, against what `cargo xtask stage` installed.

mod clients;
mod native_cpu;
mod print;
#[allow(dead_code)]
mod shell;
