//! The whole suite passes on each adapter.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::{Run, Suite};

/// The columns of the support table.
const COLUMNS: [&str; 5] = ["1-native-cpu", "2-opencl-intel", "3-opencl-pocl", "4-cuda", "5-hip"];

/// Checks a clean run in which the tests of `subjects` did not hide behind "unsupported", and which
/// agrees with its column of the support table.
fn check(column: usize, run: &Run, subjects: &[&str]) {
    let reports = Path::new(env!("CARGO_TARGET_TMPDIR")).join("conformance");
    fs::create_dir_all(&reports).unwrap();
    fs::write(reports.join(COLUMNS[column]).with_extension("json"), run.report.to_string())
        .unwrap();

    check_passes(run, "suite::coverage");
    let mut skipped = run.with_verdict("unsupported");
    skipped.retain(|name| subjects.iter().any(|subject| name.starts_with(subject)));
    assert!(skipped.is_empty(), "these must be supported: {skipped:?}");

    let page = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/support.md"));
    let page = page.unwrap();
    let rows =
        page.lines().filter_map(|line| line.strip_prefix("| ").filter(|row| row.starts_with("ur")));
    let rows = rows.map(|row| row.split('|').map(str::trim).collect::<Vec<_>>());
    let listed: BTreeSet<_> =
        rows.filter(|cells| cells[column + 1] != "yes").map(|cells| cells[0]).collect();
    let functions = run.report["devices"][0]["functions"].as_object().unwrap();
    let missing = functions.iter().filter(|(_, support)| *support != "supported");
    let missing: BTreeSet<_> = missing.map(|(name, _)| name.as_str()).collect();
    let changed: Vec<_> = listed.symmetric_difference(&missing).collect();
    assert!(
        changed.is_empty(),
        "docs/support.md is stale for {changed:?}; its last lines say what to run"
    );
}

const EVERYWHERE: [&str; 6] = ["model", "queue", "usm", "buffer", "load", "command_buffer::sync"];

#[test]
fn native_cpu() {
    let run = Suite::new(&["--adapter", "native_cpu"]).run();
    check(
        0,
        &run,
        &["queue", "usm", "buffer", "load", "assert", "language", "virtual_memory", "ipc"],
    );
}

#[test]
fn opencl_on_intels_cpu_runtime() {
    let expected = concat!(env!("CARGO_MANIFEST_DIR"), "/expected/intel-opencl-driver.txt");
    let driver = Path::new(env!("UR_TEST_ONEAPI")).join("lib/libintelocl.so");
    let suite = Suite::new(&["--adapter", "opencl", "--expect-failures", expected]);
    check(1, &suite.env("OCL_ICD_VENDORS", driver).run(), &EVERYWHERE[1..]);
}

#[test]
fn opencl_on_pocl() {
    let suite = Suite::new(&["--adapter", "opencl"]).env("OCL_ICD_VENDORS", "pocl.icd");
    check(2, &suite.env("POCL_DEVICES", "pthread pthread").run(), &EVERYWHERE);
}

/// Four simulated devices of two architectures, with the other vendor's adapter beside them.
fn simulated(column: usize, selector: &str, first: &str) {
    let arguments = ["--adapter", "cuda", "--adapter", "hip", "--device", selector, "--on", first];
    let run = Suite::new(&arguments).env("UR_SIM_DEVICES", "4").env("UR_SIM_ARCH", "90,80").run();
    let subjects = [
        "multi_device",
        "interop::native",
        "interop::device",
        "interop::queue",
        "driver_faults",
        "assert::failure_in_spirv",
    ];
    check(column, &run, &[&EVERYWHERE[..], &subjects].concat());
}

#[test]
fn cuda_on_the_simulated_driver() {
    simulated(3, "cuda;hip:0", "0");
}

#[test]
fn hip_on_the_simulated_driver() {
    simulated(4, "cuda:0;hip", "1");
}

#[test]
fn buffers_move_between_simulated_devices_that_are_no_peers() {
    let suite = Suite::new(&["--adapter", "cuda", "model::", "multi_device::"]);
    check_passes(&suite.env("UR_SIM_PEERS", "0").run(), "model::several_devices");
}

fn check_passes(run: &Run, test: &str) {
    assert!(run.has_succeeded && run.with_verdict("passed").contains(&test));
}
