//! The compiler's library and the cache, as processes meet them.

use crate::shell::{SIMULATED_GPUS, Shell};

/// Runs the example, and has the dynamic linker say which libraries it loads.
const RUN: &str = "ONEAPI_DEVICE_SELECTOR='native_cpu:*' LD_DEBUG=files ./saxpy saxpy.spv";
const COMPILER: &str = "libur_jit.so";

fn shell() -> Shell {
    Shell::with_examples("saxpy saxpy.spv saxpy_cpu.so")
}

#[test]
fn the_compiler_is_loaded_only_when_the_cache_cannot_answer() {
    let shell = shell();
    shell.ok(&format!("for _ in 1 2 3 4; do {RUN} & pids+=($!); done; for pid in ${{pids[@]}}; do wait $pid; done")).says(COMPILER);
    shell.ok(RUN).never_says(COMPILER);
    shell.ok(&format!("UR_CACHE_SIZE=off {RUN}")).says(COMPILER);
    shell.ok(&format!("UR_CACHE_SIZE=plenty {RUN}")).says("UR_CACHE_SIZE=\"plenty\"");
    shell.ok(&format!("truncate -s -1 .cache/ur/*/*; {RUN}")).says(COMPILER);
    shell.ok(RUN).never_says(COMPILER);
    shell.ok(&format!("UR_CACHE_DIR=/proc/none {RUN}")).says(COMPILER);
}

#[test]
fn a_process_killed_while_it_writes_an_entry_costs_only_a_compilation() {
    let shell = shell();
    // The limit kills it with SIGXFSZ after the entry's first KiB.
    shell.ends_with(128 + 25, &format!("ulimit -c 0 -f 1; {RUN}; exit"));
    shell.ok(&format!("test -s .cache/ur/*/.tmp*; {RUN}")).says(COMPILER);
    shell.ok(RUN).never_says(COMPILER);
}

#[test]
fn without_the_compiler_native_kernels_run_and_the_log_says_what_is_missing() {
    let shell = shell();
    let run = "UR_JIT_LIBRARY=absent.so ONEAPI_DEVICE_SELECTOR='native_cpu:*' ./saxpy";
    shell.ok(&format!("{run} ./saxpy_cpu.so"));
    shell.ok(&format!("! {run} saxpy.spv")).says("needs the compiler library").says("absent.so");
}

/// A program built with a leak checker must not be blamed for us.
#[test]
fn compiling_and_running_a_kernel_leaks_nothing() {
    shell().ok(&format!(
        "{SIMULATED_GPUS}; sed -i 's/1 << 20/64/' saxpy.c; make saxpy
         # Valgrind 3.19 cannot read the compiler's DWARF 5.
         strip --strip-debug $UR/lib/libur_jit.so.0 -o jit.so; export UR_JIT_LIBRARY=jit.so
         ONEAPI_DEVICE_SELECTOR='native_cpu:0;cuda:0' valgrind -q --error-exitcode=1 \
           --undef-value-errors=no --leak-check=full --errors-for-leak-kinds=definite \
           --show-leak-kinds=definite ./saxpy saxpy.spv"
    ));
}
