//! Our parts mixed with Intel's, of oneAPI 2026.2 and of 2025.3, whose ABI differs.

use crate::shell::{SIMULATED_GPUS, Shell};

pub const ALL_RIGHT: &str = "1048576 of 1048576 results are right";

#[test]
fn a_program_built_for_intels_loader_runs_on_our_adapters_under_either_loader() {
    let shell = Shell::with_examples("saxpy_cpu.so");
    shell.ok("cc saxpy.c -I$ONEAPI/include -L$ONEAPI/lib -lur_loader -o saxpy");
    for loader in ["$UR", "$ONEAPI"] {
        for selector in ["native_cpu:0", "cuda:0"] {
            let script = format!(
                "{SIMULATED_GPUS}:{loader}/lib:$UR/lib
                 ONEAPI_DEVICE_SELECTOR={selector} ./saxpy saxpy_cpu.so saxpy.ptx"
            );
            shell.ok(&script).says_times(1, ALL_RIGHT);
        }
    }
}

/// There is no Intel GPU to run on, so this goes as far as the adapter's search for its driver.
#[test]
fn our_loader_starts_intels_level_zero_adapters() {
    Shell::new()
        .ok("export UR_LOG_LOADER=info UR_LOG_LEVEL_ZERO=level:debug
             UR_ADAPTERS_SEARCH_PATH=$ONEAPI/lib ur info | sed \"s|$ONEAPI/lib/||\"")
        .says("<LEVEL_ZERO>")
        .says("level_zero_v2.so.0\n")
        .never_says("not using")
        .says("native_cpu:0 ");
}

#[test]
fn our_loader_refuses_adapters_of_2025_3() {
    Shell::new()
        .ok("LD_LIBRARY_PATH=$ONEAPI/2025.3/lib:$ONEAPI/lib ur info")
        .says("2025.3/lib/libur_adapter_level_zero.so.0: it lacks")
        .says("another release of oneAPI")
        .says("native_cpu:0 ");
}

#[test]
fn our_adapters_refuse_the_loader_of_2025_3_and_overwrite_nothing() {
    let shell = Shell::new();
    shell.ok("cc $SOURCE/conformance/product/programs/count_adapters.c -o count -ldl");
    for adapter in ["native_cpu", "opencl", "cuda", "hip"] {
        let script = format!(
            "export LD_LIBRARY_PATH=$ONEAPI/lib UR_ADAPTERS_FORCE_LOAD=$UR/lib/libur_adapter_{adapter}.so.0
             valgrind -q --undef-value-errors=no \
               ./count $ONEAPI/2025.3/lib/libur_loader.so.0"
        );
        shell.ok(&script).says("2026.2").says("0 adapters").never_says("Invalid write");
    }
}

#[test]
fn the_command_refuses_the_loader_of_2025_3() {
    let script =
        "LD_LIBRARY_PATH=$ONEAPI/lib ur info --loader $ONEAPI/2025.3/lib/libur_loader.so.0";
    Shell::new().ends_with(1, script).says("not a loader with the ABI of oneAPI 2026.2");
}
