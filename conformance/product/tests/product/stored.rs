//! What earlier releases stored opens whole: the files in `stored`, which its README lists.

use serde_json::Value;

use crate::shell::{INTEL_OPENCL, SIMULATED_GPUS, Shell};

const STORED: &str = "$SOURCE/conformance/product/stored";
/// Has Intel's runtime act as on a processor without the AVX2 that its stored executables need.
const OLDER_PROCESSOR: &str = "export CL_CONFIG_CPU_TARGET_ARCH=corei7";

/// Runs a built program, a linked one, a link of two objects, and what that link saves.
fn all_open(shell: &Shell, device: &str, folder: &str, preparation: &str) {
    shell
        .ok(&format!(
            "{SIMULATED_GPUS}; {INTEL_OPENCL}; export ONEAPI_DEVICE_SELECTOR={device}:0
             {preparation}
             for files in built.bin linked.bin 'caller.bin callee.bin'; do
               ./saved run $(printf \"{folder}/%s \" $files)
             done
             ./saved run again.bin"
        ))
        .says_times(4, "1120 1090 1060 1030");
}

#[test]
fn the_compilers_binaries_run_on_every_adapter_that_uses_it() {
    let shell = Shell::with_program("saved");
    for device in ["native_cpu", "cuda", "hip"] {
        all_open(&shell, device, &format!("{STORED}/0.1.0/compiler"), "");
    }
}

#[test]
fn opencl_binaries_run_on_this_processor_and_on_another() {
    let shell = Shell::with_program("saved");
    for folder in ["0.1.0/intel-cpu-runtime", "after-0.1.0/opencl"] {
        for preparation in ["", OLDER_PROCESSOR] {
            all_open(&shell, "opencl", &format!("{STORED}/{folder}"), preparation);
        }
    }
}

#[test]
fn what_this_release_saves_runs_and_damage_is_refused() {
    let shell = Shell::with_program("saved");
    shell.ok("for part in whole caller callee; do
                clang-22 --target=spirv64v1.2 -cl-std=CL2.0 -O2 -D${part^^} -o $part.spv \
                  -c $SOURCE/conformance/product/programs/saved.cl
              done");
    for device in ["native_cpu", "opencl"] {
        all_open(&shell, device, ".", &format!("./saved write; {OLDER_PROCESSOR}"));
        let run = format!("ONEAPI_DEVICE_SELECTOR={device}:0 ./saved run built.bin");
        shell
            .ends_with(1, &format!("truncate -s -1 built.bin; {run}"))
            .says("damaged or cut short");
    }
}

#[test]
fn a_cache_stays_in_use_and_loses_no_entry() {
    let shell = Shell::with_program("saved");
    shell.ok(&format!("mkdir .cache; cp -r {STORED}/0.1.0/cache .cache/ur; chmod -R go= .cache"));
    for device in ["native_cpu", "cuda"] {
        all_open(&shell, device, &format!("{STORED}/0.1.0/compiler"), "");
    }
    let again = "ONEAPI_DEVICE_SELECTOR=native_cpu:0 LD_DEBUG=files ./saved run again.bin";
    shell.ok(again).never_says("libur_jit.so");
    shell.ok(&format!(
        "cd {STORED}/0.1.0/cache
         for entry in */????????*; do cmp $entry $OLDPWD/.cache/ur/$entry; done"
    ));
}

#[test]
fn a_kernel_built_with_the_first_header_runs() {
    let run = format!("ONEAPI_DEVICE_SELECTOR=native_cpu:0 ./saxpy {STORED}/0.1.0/saxpy_cpu.so");
    Shell::with_examples("saxpy").ok(&run).says("1048576 of 1048576");
}

#[test]
fn results_of_the_suite_make_a_table() {
    let table = format!("ur conformance --support-table <(zcat {STORED}/0.1.0/results.json.gz)");
    Shell::new().ok(&table).says("urQueueGetNativeHandle");
}

#[test]
fn a_timeline_is_added_to() {
    let shell = Shell::new();
    shell.ok(&format!("cp {STORED}/0.1.0/timeline.json ."));
    let events = || serde_json::from_str::<Vec<Value>>(&shell.read("timeline.json")).unwrap();
    let before = events();
    shell.ok("UR_TRACE_FILE=timeline.json ur info");
    assert!(events().len() > before.len() && events().starts_with(&before));
}
