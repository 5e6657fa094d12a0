//! What is particular to the native-cpu adapter: its graphs, and its limits.

use crate::shell::Shell;

const SELECT: &str = "export ONEAPI_DEVICE_SELECTOR=native_cpu:0";

fn with_kernels(program: &str) -> Shell {
    let shell = Shell::with_program(program);
    shell.ok("cc -O2 -shared -fPIC $(pkg-config --cflags libur_loader) \
              $SOURCE/conformance/product/programs/cpu_kernels.c -o cpu_kernels.so");
    shell
}

#[test]
fn graphs_match_a_sequential_model_and_stop_at_a_failed_assert() {
    with_kernels("cpu_graphs").ok(&format!("{SELECT}; ./cpu_graphs")).says("`*left > 0` failed");
}

#[test]
fn running_out_of_threads_or_memory_is_an_error_at_worst() {
    with_kernels("cpu_limits").ok(&format!("{SELECT}; ./cpu_limits threads; ./cpu_limits memory"));
}

#[test]
fn a_huge_private_array_works_or_is_refused() {
    let shell = Shell::with_program("cpu_private");
    let run = |length: u64| {
        shell.run(&format!(
            "clang-22 --target=spirv64v1.2 -O2 -DLENGTH={length} -o cpu_private.spv \
               -c $SOURCE/conformance/product/programs/cpu_private.cl
             {SELECT}; ./cpu_private {length}"
        ))
    };
    run(1 << 22).says_times(2, "right");
    // A stack of this size is made anew for each use.
    run(1 << 23).says("right");
    run(1 << 29).says("private variables in a function; the limit is");
}
