//! Printed calls and the timeline, under our loader and under Intel's.

use serde_json::Value;

use crate::perfetto;
use crate::shell::{INTEL_OPENCL, SIMULATED_GPUS, Shell};

const LOADERS: [&str; 2] = ["$UR", "$ONEAPI"];

fn spans(shell: &Shell, category: &str, name: &str) -> Vec<Value> {
    let mut events = perfetto::import(&shell.read("timeline.json"));
    events.retain(|event| event["cat"] == category && event["name"] == name);
    events
}

fn saxpy(loader: &str, options: &str) -> String {
    format!("{SIMULATED_GPUS}:{loader}/lib; ur run {options} -- ./saxpy saxpy_cpu.so saxpy.ptx")
}

#[test]
fn each_call_is_printed_once_with_arguments_result_and_duration() {
    let shell = Shell::with_examples("saxpy saxpy_cpu.so");
    for loader in LOADERS {
        let output = shell
            .ok(&format!("export UR_ENABLE_LAYERS=UR_LAYER_TRACING; {}", saxpy(loader, "-d cpu")))
            .says_times(1, "urEnqueueKernelLaunchWithArgsExp(");
        let line = output.stderr.lines().find(|line| line.contains("KernelLaunch")).unwrap();
        for part in ["1048576", "UR_EXP_KERNEL_ARG_TYPE_MEM_OBJ", "-> UR_RESULT_SUCCESS (", " us)"]
        {
            assert!(line.contains(part), "{part:?} is not in {line}");
        }
    }
}

#[test]
fn the_timeline_shows_the_call_and_then_the_kernel_on_its_queue() {
    let shell = Shell::with_examples("saxpy saxpy_cpu.so");
    for (loader, device) in LOADERS.into_iter().flat_map(|it| [(it, "cpu"), (it, "cuda:0")]) {
        shell.ok(&saxpy(loader, &format!("-d {device} --trace timeline.json"))).has_no_complaint();
        let [call] = &spans(&shell, "host", "urEnqueueKernelLaunchWithArgsExp")[..] else {
            panic!("not one launch on {device} under {loader}");
        };
        let [kernel] = &spans(&shell, "device", "saxpy")[..] else {
            panic!("not one kernel on {device} under {loader}");
        };
        assert!(kernel["ts"].as_f64() >= call["ts"].as_f64() && kernel["dur"].as_f64() > Some(0.0));
        let track = format!(r#""tid":{},"ph":"M","name":"thread_name""#, kernel["tid"]);
        let timeline = shell.read("timeline.json");
        assert!(timeline.lines().any(|line| line.contains(&track) && line.contains("Queue 1 on")));
    }
}

#[test]
fn threads_callbacks_and_overlapping_commands_keep_to_perfettos_rules() {
    let shell = Shell::new();
    for device in ["native_cpu", "cuda", "opencl"] {
        shell.ok(&format!(
            "{SIMULATED_GPUS}; {INTEL_OPENCL}
             ur run --true-backend --device {device} --trace timeline.json -- ur conformance \
               queue::finish_covers queue::barriers_from event::callback_runs host::task_"
        ));
        assert!(spans(&shell, "device", "add").len() >= 200, "{device}");
    }
}

#[test]
fn processes_in_turn_and_at_once_share_a_timeline() {
    let shell = Shell::with_examples("saxpy saxpy_cpu.so");
    shell.ok("ur run --trace timeline.json -- true");
    assert!(spans(&shell, "device", "saxpy").is_empty());
    shell.ok("ur run --trace timeline.json -- bash -c '
                mkdir elsewhere; cd elsewhere
                run() { ../saxpy ../saxpy_cpu.so; }; run; run & run & run & wait'");
    assert_eq!(spans(&shell, "device", "saxpy").len(), 4);
}

#[test]
fn a_file_that_is_no_timeline_is_left_alone() {
    let shell = Shell::new();
    shell.write("notes", "keep me\n");
    shell.ok("UR_TRACE_FILE=notes ur info").says("is not a complete timeline");
    shell.ends_with(1, "ur run --trace notes -- true").says("is not a timeline");
    assert_eq!(shell.read("notes"), "keep me\n");
}

#[test]
fn the_applications_text_stays_text() {
    let shell = Shell::with_program("misuse");
    shell
        .ok("make saxpy_cpu.so
             UR_TRACE_FILE=' \"timeline.json\" ' UR_ENABLE_LAYERS=tracing ./misuse odd-text saxpy_cpu.so")
        .says(r#"(a\"}\n\\"#);
    assert_eq!(spans(&shell, "host", "urKernelCreate").len(), 1);
}
