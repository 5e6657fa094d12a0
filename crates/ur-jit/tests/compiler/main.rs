//! The compiler without a device. One program holds these tests, as linking LLVM takes a while.

mod dpnp;
#[path = "../../examples/compile/inputs.rs"]
mod inputs;
mod mutations;
mod programs;
mod refusals;
mod targets;

use std::io::Write;
use std::process::{Command, Stdio};

use ur_jit_client::{Code, Executable, Program};

const TARGETS: [&str; 4] = ["host", "sm_90", "gfx942", "gfx1100"];

/// A kernel that uses a little of everything.
const VARIED: &str = include_str!("../kernels/varied.cl");

/// The output of a tool that is given `input`.
fn pipe(command: &str, input: &[u8]) -> Vec<u8> {
    let mut words = command.split(' ');
    let mut tool = Command::new(words.next().unwrap());
    let mut tool =
        tool.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect(command);
    tool.stdin.take().unwrap().write_all(input).unwrap();
    let output = tool.wait_with_output().unwrap();
    assert!(output.status.success(), "{command} failed");
    output.stdout
}

fn opencl(source: &str, flags: &str) -> Vec<u8> {
    let command = format!(
        "clang-22 --target=spirv64 -cl-std=CL2.0 -w -fno-crash-diagnostics {flags} -x cl -c - -o -"
    );
    pipe(&command, source.as_bytes())
}

/// A module of SPIR-V assembly, whose kernel `k` is `%k`, after a few common types.
fn assemble(annotations: &str, rest: &str) -> Vec<u8> {
    let text = format!(
        "OpCapability Kernel OpCapability Addresses %std = OpExtInstImport \"OpenCL.std\"
         OpMemoryModel Physical64 OpenCL OpEntryPoint Kernel %k \"k\" {annotations}
         %void = OpTypeVoid %bool = OpTypeBool %int = OpTypeInt 32 0 %float = OpTypeFloat 32
         %one = OpConstant %int 1 %yes = OpConstantTrue %bool %plain = OpTypeFunction %void
         {rest}"
    );
    pipe("spirv-as --target-env spv1.4 - -o -", text.as_bytes())
}

fn build(bytes: &[u8]) -> ur_jit_client::Result<Executable> {
    Program::load(bytes)?.build("")
}

/// The code of each kernel, or the first failure.
fn compile(executable: &Executable, target: &str, general: bool) -> Result<Vec<Code>, String> {
    let target = inputs::target(target, general).unwrap();
    let kernels = 0..executable.kernels().len();
    kernels.map(|kernel| ur_jit::compile(executable.request(kernel, &target))).collect()
}

/// How many times as much work the seeded tests do, and their seed.
fn effort_and_seed() -> (usize, u64) {
    let number = |name| std::env::var(name).map_or(1, |text| text.parse().expect(name));
    (number("UR_TEST_EFFORT") as usize, number("UR_TEST_SEED"))
}
