//! Intel's own builds of dpctl, dpnp and oneDNN, under `ur run`.

use crate::shell::{SIMULATED_GPUS, Shell};

const RUN: &str = "ur run --device native_cpu --";

/// The tests in which `dpctl.program` calls OpenCL itself, and one that needs Cython.
const NOT_OURS: &str = "not (create_program_from or submit_async or work_group_memory_opencl \
    or nondefault_event or test_event_backend or test_get_wait_list or test_profiling_info \
    or cython_api)";

/// Returns how many tests passed; none may fail.
fn pytest(arguments: &str) -> usize {
    let output = Shell::new().ok(&format!(
        "export PYTHONPATH=$SOURCE/conformance/dpnp PYTHONPYCACHEPREFIX=$PWD/.python
         {RUN} $ONEAPI/bin/python -m pytest -q -p no:cacheprovider -p sample {arguments}"
    ));
    let count = |line: &str| line.split_once(" passed")?.0.parse().ok();
    output.stdout.lines().find_map(count).unwrap_or(0)
}

#[test]
fn dpctls_own_tests_pass() {
    assert!(pytest(&format!("-k '{NOT_OURS}' --pyargs dpctl")) > 1300);
}

#[test]
fn a_sample_of_dpnps_tensor_tests_passes() {
    assert!(pytest("--one-in 150 --pyargs dpnp.tests.tensor") > 80);
}

#[test]
fn dpnps_onemkl_routines_agree_with_numpy() {
    assert_eq!(pytest("$SOURCE/conformance/dpnp/test_onemkl.py"), 11);
}

#[test]
fn onednn_runs_a_matmul_and_a_convolution() {
    let script = format!(
        "export LD_LIBRARY_PATH=$ONEAPI/lib
         c++ -std=c++17 $SOURCE/conformance/product/programs/onednn.cpp -I$ONEAPI/include \
           -L$ONEAPI/lib -ldnnl -o onednn
         {RUN} ./onednn"
    );
    Shell::new().ok(&script).says_times(2, "is right");
}

/// Its kernel reads past the end of its local memory, which a GPU takes for a fault.
#[test]
fn dpnp_extracts_by_a_mask_on_a_gpu() {
    let script = format!(
        "{SIMULATED_GPUS}; ur run --device cuda:0 -- $ONEAPI/bin/python -c \
           'import dpnp; x = dpnp.arange(9); print(x[x > 5])'"
    );
    Shell::new().ok(&script).says("[6 7 8]");
}
