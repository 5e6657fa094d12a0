//! The examples, built against an installation that has been moved, or installed from a wheel.

use crate::intel::ALL_RIGHT;
use crate::shell::{INTEL_OPENCL, SIMULATED_GPUS, Shell};

const MOVE: &str = "mkdir 'new home'; cp -a $UR/{bin,lib,include} 'new home'";

#[test]
fn one_executable_and_one_kernel_run_on_every_adapter() {
    let shell = Shell::with_examples("saxpy saxpy.spv");
    for device in ["native_cpu:0", "opencl:0", "cuda:1"] {
        let script = format!("ONEAPI_DEVICE_SELECTOR={device} ./saxpy saxpy.spv");
        shell.ok(&format!("{SIMULATED_GPUS}; {INTEL_OPENCL}; {script}")).says_times(1, ALL_RIGHT);
    }
}

#[test]
fn a_pkg_config_project_runs_against_a_moved_installation() {
    Shell::with_examples("saxpy.spv")
        .ok(&format!(
            "{MOVE}; PKG_CONFIG_PATH=\"$PWD/new home/lib/pkgconfig\" make -s
             export UR_LOG_LOADER=info; ./saxpy saxpy.spv; ./events saxpy.spv"
        ))
        .says_times(2, ALL_RIGHT)
        .never_says(env!("UR_TEST_STAGE"));
}

#[test]
fn a_cmake_project_runs_against_a_moved_installation() {
    Shell::with_examples("saxpy.spv")
        .ok(&format!(
            "{MOVE}; cmake -B build -DCMAKE_PREFIX_PATH=\"$PWD/new home\"; cmake --build build
             export UR_LOG_LOADER=info; build/saxpy saxpy.spv; build/events saxpy.spv
             ln -s 'new home/bin/ur' link; ./link info"
        ))
        .says_times(2, ALL_RIGHT)
        .says("native_cpu:0 ")
        .never_says(env!("UR_TEST_STAGE"));
}

#[test]
fn the_wheel_installs_beside_intels_loader_and_uninstalls_whole() {
    Shell::with_examples("saxpy.spv")
        .ok("UR_WHEEL_FROM=$UR $ONEAPI/bin/pip wheel -q --no-deps --no-build-isolation $SOURCE
             python3 -m venv --without-pip venv
             pip() { $ONEAPI/bin/pip --python venv/bin/python \"$@\"; }
             pip install -q --no-index ur_rs-*-py3-none-manylinux*.whl
             cp $ONEAPI/lib/libur_loader.so.0 venv/lib
             PKG_CONFIG_PATH=$PWD/venv/lib/ur-rs/lib/pkgconfig make -s saxpy
             c++ -std=c++17 -fsyntax-only venv/lib/ur-rs/include/unified-runtime/ur_print.hpp
             UR_LOG_LOADER=info venv/bin/ur run -- ./saxpy saxpy.spv
             pip uninstall -qy ur-rs
             test -z \"$(find venv -type f -path '*/ur[-_]rs*' -o -name ur)\"")
        .says(ALL_RIGHT)
        .never_says(env!("UR_TEST_STAGE"));
}

#[test]
fn mpi_ranks_exchange_halos() {
    let shell = Shell::with_examples("halo");
    for (ranks, device, option, route) in [
        (2, "native_cpu:*", "", "IPC and IPC"),
        (3, "native_cpu:*", "", "IPC and IPC"),
        (2, "native_cpu:*", "--no-ipc", "MPI and MPI"),
        (1, "native_cpu:*", "", "MPI and MPI"),
        (2, "cuda:*", "--no-ipc", "MPI and MPI"),
    ] {
        let script = format!(
            "{SIMULATED_GPUS}; ONEAPI_DEVICE_SELECTOR='{device}' mpirun -n {ranks} ./halo halo.spv {option}"
        );
        shell
            .ok(&script)
            .says_times(ranks, &format!("4096 of 4096 results are right; halos came by {route}"));
    }
}
