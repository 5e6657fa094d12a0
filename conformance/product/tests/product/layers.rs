//! The validation layers.

use crate::shell::{INTEL_OPENCL, Output, SIMULATED_GPUS, Shell};

fn misuse(layers: &str, mistake: &str) -> Output {
    Shell::with_program("misuse").ok(&format!("UR_ENABLE_LAYERS='{layers}' ./misuse {mistake}"))
}

#[test]
fn a_correct_program_draws_no_complaint_on_any_adapter() {
    Shell::with_examples("saxpy events saxpy.spv")
        .ok(&format!(
            "{SIMULATED_GPUS}; {INTEL_OPENCL}
             export UR_ENABLE_LAYERS=UR_LAYER_FULL_VALIDATION UR_TRACE_FILE=timeline.json
             for device in native_cpu:0 opencl:0 cuda:0; do
               ONEAPI_DEVICE_SELECTOR=$device ./saxpy saxpy.spv
               ONEAPI_DEVICE_SELECTOR=$device ./events saxpy.spv
             done"
        ))
        .has_no_complaint();
}

#[test]
fn a_leak_report_names_each_handle_and_its_maker() {
    for mistake in ["leak", "leak-without-teardown"] {
        let report = misuse("UR_LAYER_LEAK_CHECKING", mistake);
        for (kind, maker) in [
            ("ur_context_handle_t", "urContextCreate"),
            ("ur_queue_handle_t", "urQueueCreate"),
            ("ur_mem_handle_t", "urMemBufferCreate"),
            ("USM allocation", "urUSMDeviceAlloc"),
        ] {
            let names_both = |line: &&str| line.contains(kind) && line.contains(maker);
            assert_eq!(report.stderr.lines().filter(names_both).count(), 1, "{kind}: {report}");
        }
    }
}

#[test]
fn what_an_exit_handler_releases_is_no_leak() {
    misuse("leak_checking", "none").has_no_complaint();
}

#[test]
fn a_configuration_enables_layers_and_supplies_locations() {
    misuse("", "configured-leak").says("from urQueueCreate at misuse.c:12:3 in main");
    misuse("", "leak").has_no_complaint();
}

#[test]
fn use_after_release_is_an_error() {
    misuse(" Lifetime_Validation, ", "use-after-release")
        .says("finish: UR_RESULT_ERROR_INVALID_QUEUE\n")
        .says("second release: UR_RESULT_ERROR_INVALID_QUEUE\n")
        .says("wait list: UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST\n")
        .says("wrong type: UR_RESULT_ERROR_INVALID_QUEUE\n")
        .says("from urQueueCreate was already released")
        .never_says("leaked");
}

#[test]
fn commands_must_stay_inside_buffers_and_allocations() {
    misuse("UR_LAYER_BOUNDS_CHECKING", "overrun")
        .says("exact copy: UR_RESULT_SUCCESS")
        .says_times(3, ": UR_RESULT_ERROR_INVALID_SIZE\n")
        .says_times(3, "needs 257 bytes of 256");
}

#[test]
fn parameter_validation_names_the_argument() {
    misuse("UR_LAYER_PARAMETER_VALIDATION", "null")
        .says("null output: UR_RESULT_ERROR_INVALID_NULL_POINTER")
        .says("phQueue");
}

#[test]
fn a_call_that_reaches_no_adapter_still_leaves_its_cause() {
    for layers in ["", "parameter_validation"] {
        misuse(layers, "null-queue").says("cause: urQueueFinish: hQueue");
    }
}

#[test]
fn layers_change_no_result_of_the_suite() {
    // A timeline turns profiling on for every queue.
    Shell::new().ok(
        "export UR_ENABLE_LAYERS=full_validation,tracing UR_TRACE_FILE=timeline.json
         export UR_LOG_TRACING=output:file,/dev/null
         ur conformance --device native_cpu --skip profiling_needs_its_flag \
           platform:: context:: event:: usm:: buffer:: virtual_memory:: graph:: hostile::urEnqueue",
    );
}
