//! The OpenCL C kernels as nvcc builds them.

use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};

use super::{HELD_OUT, TUNING};
use crate::bench::worker::Unsupported;

const PRELUDE: &str = include_str!("../../../kernels/opencl.cuh");
const SOURCES: [(&[u8], &str); 2] = [
    (TUNING, include_str!("../../../kernels/tuning.cl")),
    (HELD_OUT, include_str!("../../../kernels/held_out.cl")),
];

/// The cubin of the source that `spirv` was compiled from.
pub fn cubin(spirv: &[u8]) -> Result<&'static [u8]> {
    static BUILT: [OnceLock<Vec<u8>>; 2] = [const { OnceLock::new() }; 2];
    let index = SOURCES.iter().position(|(known, _)| *known == spirv).ok_or(Unsupported)?;
    if let Some(cubin) = BUILT[index].get() {
        return Ok(cubin);
    }
    let folder = tempfile::tempdir()?;
    let lines = SOURCES[index].1.lines().map(as_cuda).collect::<Vec<_>>().join("\n");
    std::fs::write(folder.path().join("kernels.cu"), format!("{PRELUDE}{lines}"))?;
    let mut nvcc = Command::new("nvcc");
    nvcc.args(["-O3", "-arch=native", "-cubin", "kernels.cu"]).current_dir(&folder);
    let output = nvcc.output().context("cannot run nvcc")?;
    ensure!(output.status.success(), "nvcc failed: {}", String::from_utf8_lossy(&output.stderr));
    let cubin = std::fs::read(folder.path().join("kernels.cubin"))?;
    Ok(BUILT[index].get_or_init(|| cubin))
}

/// Rewrites what macros cannot. A local argument, always the last, becomes dynamic shared memory.
fn as_cuda(line: &str) -> String {
    let line = line.replace("global ", "").replace("(float4)(", "make_vector(");
    match line.strip_suffix(") {").and_then(|head| head.split_once(", local ")) {
        Some((head, last)) => format!("{head}, uint) {{ extern local {}[];", last.replace('*', "")),
        None => line,
    }
}
