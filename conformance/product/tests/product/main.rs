//! Each test types shell commands in an empty folder, against what `cargo xtask stage` installed.

mod clients;
mod command;
mod compiler;
mod discovery;
mod exhaustion;
mod installation;
mod intel;
mod layers;
mod manual;
mod native_cpu;
mod perfetto;
mod print;
mod shell;
mod stored;
mod trace;
