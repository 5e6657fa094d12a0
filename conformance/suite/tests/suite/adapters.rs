//! The whole suite passes on each adapter.

use std::path::Path;

use crate::{Run, Suite};

/// Checks a clean run in which the tests of `subjects` did not hide behind "unsupported".
fn check(run: &Run, subjects: &[&str]) {
    assert!(run.has_succeeded);
    assert!(run.with_verdict("passed").contains(&"suite::coverage"));
    let mut skipped = run.with_verdict("unsupported");
    skipped.retain(|name| subjects.iter().any(|subject| name.starts_with(subject)));
    assert!(skipped.is_empty(), "these must be supported: {skipped:?}");
}

const EVERYWHERE: [&str; 6] = ["model", "queue", "usm", "buffer", "load", "command_buffer::sync"];

#[test]
fn native_cpu() {
    let run = Suite::new(&["--adapter", "native_cpu"]).run();
    check(&run, &["queue", "usm", "buffer", "load", "assert", "language", "virtual_memory", "ipc"]);
}

#[test]
fn opencl_on_intels_cpu_runtime() {
    let expected = concat!(env!("CARGO_MANIFEST_DIR"), "/expected/intel-opencl-driver.txt");
    let driver = Path::new(env!("UR_TEST_ONEAPI")).join("lib/libintelocl.so");
    let suite = Suite::new(&["--adapter", "opencl", "--expect-failures", expected]);
    check(&suite.env("OCL_ICD_VENDORS", driver).run(), &EVERYWHERE[1..]);
}

#[test]
fn opencl_on_pocl() {
    let suite = Suite::new(&["--adapter", "opencl"]).env("OCL_ICD_VENDORS", "pocl.icd");
    check(&suite.env("POCL_DEVICES", "pthread pthread").run(), &["model", "buffer"]);
}

/// Four simulated devices of two architectures, with the other vendor's adapter beside them.
fn simulated(selector: &str, first: &str) {
    let arguments = ["--adapter", "cuda", "--adapter", "hip", "--device", selector, "--on", first];
    let run = Suite::new(&arguments).env("UR_SIM_DEVICES", "4").env("UR_SIM_ARCH", "80,90").run();
    let subjects = ["multi_device", "interop", "driver_faults", "assert::failure_in_spirv"];
    check(&run, &[&EVERYWHERE[..], &subjects].concat());
}

#[test]
fn cuda_on_the_simulated_driver() {
    simulated("cuda;hip:0", "0");
}

#[test]
fn hip_on_the_simulated_driver() {
    simulated("cuda:0;hip", "1");
}

#[test]
fn buffers_move_between_simulated_devices_that_are_no_peers() {
    let suite = Suite::new(&["--adapter", "cuda", "model::", "multi_device::"]);
    check_passes(&suite.env("UR_SIM_PEERS", "0").run(), "model::several_devices");
}

fn check_passes(run: &Run, test: &str) {
    assert!(run.has_succeeded && run.with_verdict("passed").contains(&test));
}
