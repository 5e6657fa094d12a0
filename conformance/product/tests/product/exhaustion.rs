//! A host that has no memory left, even for the smallest object.

use crate::shell::{SIMULATED_GPUS, Shell};

const KINDS: &str = "context queue event launch buffer part usm pool program compiled kernel graph recording command";

/// 4 MiB are too few to start a thread in, so the application's is the only one that takes them.
fn every_kind_runs_out(device: &str) {
    let script = format!(
        "{SIMULATED_GPUS}; export ONEAPI_DEVICE_SELECTOR={device}:0
         for kind in {KINDS}; do ./exhaust $kind 4; done"
    );
    let output = Shell::with_program("exhaust").ok(&script);
    let output = output.says_times(2 * KINDS.split(' ').count(), "refused after");
    output.never_says("buffer: refused after 0").never_says("context: refused after 0");
}

#[test]
fn native_cpu_refuses_new_objects_and_recovers() {
    every_kind_runs_out("native_cpu");
}

#[test]
fn the_gpu_layer_refuses_new_objects_and_recovers() {
    every_kind_runs_out("cuda");
}

#[test]
fn the_compiler_starts_only_with_room_to_finish() {
    let shell = Shell::with_examples("saxpy saxpy.spv");
    let output = shell.ok("export ONEAPI_DEVICE_SELECTOR=native_cpu:0 UR_CACHE_SIZE=off
        for mib in $(seq 100 50 900) 100000; do
          (ulimit -v $((mib << 10)); ./saxpy saxpy.spv) || test $? = 1
        done");
    output.says("the compiler needs").says("1048576 of 1048576");
}
