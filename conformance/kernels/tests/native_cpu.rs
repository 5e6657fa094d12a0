//! The host compiler against Intel's OpenCL CPU runtime, and against long double.

use std::path::Path;
use std::process::Command;

const STAGE: &str = env!("UR_TEST_STAGE");
const ONEAPI: &str = env!("UR_TEST_ONEAPI");
const SEEDS: [&str; 2] = ["0", "40"];

fn check(prefix: &str, folder: &Path, arguments: &[&str], environment: &[(&str, &str)]) {
    let status = Command::new(env!("CARGO_BIN_EXE_ur-kernel-check"))
        .arg(format!("{prefix}/lib/libur_loader.so.0"))
        .arg(folder)
        .args(arguments)
        // Cargo puts every library that it has built there, the faulty adapter too.
        .env_remove("LD_LIBRARY_PATH")
        .env("XDG_CACHE_HOME", folder)
        .env("ONEAPI_DEVICE_SELECTOR", "native_cpu:*")
        .envs(environment.iter().copied())
        .status()
        .unwrap();
    assert!(status.success(), "{arguments:?} with {environment:?} ended with {status}");
}

fn check_each_way(folder: &Path, arguments: &[&str]) {
    for (vectors, specialise) in
        [("native", "off"), ("native", "always"), ("avx2", "always"), ("off", "off")]
    {
        let settings =
            [("UR_NATIVE_CPU_VECTORS", vectors), ("UR_NATIVE_CPU_SPECIALISE", specialise)];
        check(STAGE, folder, arguments, &settings);
    }
}

fn record_on_intels_runtime(arguments: &[&str]) -> tempfile::TempDir {
    let (folder, libraries) = (tempfile::tempdir().unwrap(), format!("{ONEAPI}/lib"));
    let intel = [
        ("ONEAPI_DEVICE_SELECTOR", "opencl:cpu"),
        ("OCL_ICD_FILENAMES", &format!("{libraries}/libintelocl.so")),
        ("OCL_ICD_VENDORS", "/nonexistent"),
        ("LD_LIBRARY_PATH", &libraries),
    ];
    check(ONEAPI, folder.path(), arguments, &intel);
    folder
}

#[test]
fn builtins_agree_with_intels_runtime_here_and_on_the_simulated_gpu() {
    let (folder, driver) = (record_on_intels_runtime(&["record-builtins"]), format!("{STAGE}/sim"));
    check(STAGE, folder.path(), &["compare-builtins"], &[]);
    let gpu = [("ONEAPI_DEVICE_SELECTOR", "cuda:*"), ("LD_LIBRARY_PATH", &driver)];
    check(STAGE, folder.path(), &["compare-builtins"], &gpu);
}

#[test]
fn random_kernels_agree_with_intels_runtime() {
    let folder = record_on_intels_runtime(&["record", SEEDS[0], SEEDS[1]]);
    check_each_way(folder.path(), &["compare", SEEDS[0], SEEDS[1]]);
}

#[test]
fn kernels_with_known_results_are_right() {
    check_each_way(tempfile::tempdir().unwrap().path(), &["cases"]);
}

#[test]
fn a_process_may_launch_fork_and_exit_while_a_kernel_is_specialised() {
    let settings = [("UR_CACHE_SIZE", "off"), ("UR_NATIVE_CPU_SPECIALISE", "hot")];
    check(STAGE, tempfile::tempdir().unwrap().path(), &["background"], &settings);
}

#[test]
fn maths_builtins_meet_their_limits() {
    let folder = tempfile::tempdir().unwrap();
    for vectors in ["native", "off"] {
        check(STAGE, folder.path(), &["maths", "5000"], &[("UR_NATIVE_CPU_VECTORS", vectors)]);
    }
}
