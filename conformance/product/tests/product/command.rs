//! `ur info`, `ur run` and `ur bench`.

use serde_json::Value;

use crate::shell::{INTEL_OPENCL, SIMULATED_GPUS, Shell};

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn info_gives_a_reason_for_each_adapter_with_no_device() {
    let shell = Shell::new();
    let report = json(&shell.ok("ur info --json").stdout);
    let text = shell.ok("ur info").says("native_cpu:0 ").has_no_complaint().stdout;
    let adapters = report["adapters"].as_array().unwrap();
    assert_eq!(adapters.len(), 4);
    for adapter in adapters.iter().filter(|adapter| adapter["backend"] != "native_cpu") {
        let reason = adapter["reason"].as_str().unwrap();
        assert!(reason.len() > 20 && text.contains(reason), "{adapter}");
    }
}

#[test]
fn each_selector_that_info_prints_selects_that_device() {
    let shell = Shell::new();
    let devices = |selector: &str| {
        let script = format!(
            "{SIMULATED_GPUS}; {INTEL_OPENCL}; ONEAPI_DEVICE_SELECTOR='{selector}' ur info --json"
        );
        let report = json(&shell.ok(&script).stdout);
        let adapters = report["adapters"].as_array().unwrap().iter();
        Vec::from_iter(adapters.flat_map(|adapter| adapter["devices"].as_array().unwrap().clone()))
    };
    let all = devices("");
    assert!(all.len() >= 6, "{all:?}");
    for device in all {
        assert_eq!(devices(device["selector"].as_str().unwrap()), [device]);
    }
}

#[test]
fn verbose_info_answers_every_query() {
    let shell = Shell::new();
    let report = json(&shell.ok("ONEAPI_DEVICE_SELECTOR=native_cpu:0 ur info -v --json").stdout);
    let queries = report["adapters"][0]["devices"][0]["queries"].as_object().unwrap();
    assert!(queries.len() > 190);
    assert_eq!(queries["UR_DEVICE_INFO_TYPE"], "UR_DEVICE_TYPE_CPU");
    assert_eq!(queries["UR_DEVICE_INFO_ADDRESS_BITS"], 64);
    shell.ok("set +o pipefail; ur info --verbose | head -1").has_no_complaint();
}

#[test]
fn run_passes_on_arguments_input_signals_and_status() {
    let shell = Shell::new();
    let output = shell.ok("ur run -- printf '[%s]' 'a b' '' --device '$HOME' $'\\xff' | od -c");
    let direct = shell.ok("printf '[%s]' 'a b' '' --device '$HOME' $'\\xff' | od -c");
    assert_eq!(output.stdout, direct.stdout);
    assert_eq!(shell.ok("echo typed | ur run cat -").has_no_complaint().stdout, "typed\n");
    shell.ends_with(42, "ur run -- sh -c 'exit 42'");
    shell.ends_with(127, "ur run -- no-such-program").says("no-such-program");
    shell.ends_with(126, "touch plain; ur run -- ./plain");
    shell.ends_with(
        7,
        "mkfifo ready
         ur run -- sh -c 'trap \"exit 7\" TERM; echo > ready; while :; do sleep 0.1; done' &
         read < ready; kill $!; wait $!",
    );
}

#[test]
fn run_leaves_the_programs_libraries_alone() {
    let changes =
        Shell::new().ok("comm -3 <(env | sort) <(ur run -- env | sort) | grep -v ^.\\\\?_=");
    assert!(changes.stdout.lines().all(|line| line.starts_with("\tUR_")), "{changes}");
}

#[test]
fn run_offers_the_devices_asked_for_and_gpus_first() {
    let shell = Shell::new();
    let offered = |options: &str| {
        let script =
            format!("{SIMULATED_GPUS}; {INTEL_OPENCL}; ur run {options} -- ur info --json");
        let report = json(&shell.ok(&script).stdout);
        let adapters = report["adapters"].as_array().unwrap().iter();
        let devices = adapters.flat_map(|adapter| adapter["devices"].as_array().unwrap());
        let field = |device: &Value, name| device[name].as_str().unwrap().to_owned();
        Vec::from_iter(devices.map(|it| (field(it, "selector"), field(it, "type"))))
    };
    let all = offered("");
    assert!(all.is_sorted_by_key(|(_, kind)| kind != "gpu") && all.len() >= 6, "{all:?}");
    assert!(all.iter().all(|(selector, _)| selector.starts_with("opencl:")), "{all:?}");
    for device in ["native_cpu:0", "cuda:1", "hip:0", "opencl:0"] {
        assert_eq!(offered(&format!("--true-backend --device {device}"))[..][0].0, device);
        assert_eq!(offered(&format!("--device {device}")).len(), 1);
    }
    assert_eq!(offered("--device ' Native-CPU '").len(), 1);
    assert!(offered("--device cuda").len() > 1);
    assert_eq!(offered("--device 'cuda, native_cpu'").len(), offered("--device cuda").len() + 1);
}

/// Otherwise a refused launch raises `std::out_of_range` from inside the SYCL runtime.
#[test]
fn under_run_a_devices_version_has_opencls_form() {
    for device in ["native_cpu", "cuda:0", "hip:0"] {
        let script = format!("{SIMULATED_GPUS}; ur run --device {device} -- ur info --verbose");
        Shell::new().ok(&script).says_times(1, "OpenCL 1.2 ");
    }
}

#[test]
fn run_says_why_nothing_matches_and_starts_nothing() {
    let shell = Shell::new();
    for (device, cause) in [
        ("cuda", "libcuda"),
        ("native_cpu:5", "it has 1"),
        ("nvidia", "is not a backend"),
        ("cuda:gpu:2", "extra colon"),
    ] {
        shell.ends_with(1, &format!("ur run --device {device} -- touch started")).says(cause);
    }
    shell.ends_with(1, "ur run --trace no/folder -- touch started").says("no/folder");
    assert!(!shell.path("started").exists());
}

const BRIEFLY: &str = "--samples 1 --duration 1 --max-size 1 --json results.json";

#[test]
fn bench_checks_its_rows_and_compares_with_a_peer() {
    let shell = Shell::new();
    shell.ok(&format!(
        "{INTEL_OPENCL}; ur bench --device native_cpu {BRIEFLY} --chart chart.svg --timeout 120 \
           --peer $ONEAPI/lib/libur_loader.so.0 launch copy alloc query queue buffer barrier"
    ));
    let results = json(&shell.read("results.json"));
    let rows = results["rows"].as_array().unwrap();
    assert!(rows.iter().all(|row| row["outcomes"][0]["value"].as_f64() > Some(0.0)));
    let compared = rows.iter().filter(|row| row["speed_up"].is_number()).count();
    assert!(compared > 25, "{results}");
    shell.ok("python3 -c 'import xml.dom.minidom as x; x.parse(\"chart.svg\")'");
    assert_eq!(shell.read("chart.svg").matches("stroke-width='12'").count(), compared);
}

#[test]
fn a_peer_that_hangs_costs_the_bench_one_row() {
    let shell = Shell::new();
    shell.ok(&format!(
        "export UR_FAULTY_ADAPTER=$UR/lib/libur_adapter_native_cpu.so.0 UR_FAULTY_FAULT=hanging-barrier
         mkdir peer; cp $UR/lib/libur_loader.so.0 peer
         cp $UR/test/libur_adapter_faulty.so.0 peer/libur_adapter_native_cpu.so.0
         ur bench --device native_cpu {BRIEFLY} --timeout 20 \
           --peer peer/libur_loader.so.0 --peer-device native_cpu barrier 'query: device'"
    ));
    let rows = &json(&shell.read("results.json"))["rows"];
    assert_eq!(rows[0]["outcomes"][2]["failed"], "hung: no answer in 20 s");
    assert!(rows[1]["speed_up"].is_number(), "{rows}");
}

#[test]
fn bench_times_the_raw_driver_beside_cuda() {
    let shell = Shell::new();
    shell.ok(&format!("{SIMULATED_GPUS}; ur bench --device cuda {BRIEFLY} 'launch and wait'"));
    assert!(json(&shell.read("results.json"))["rows"][0]["over_floor"].is_number());
}

#[test]
fn bench_refuses_what_it_cannot_time_before_it_starts() {
    let shell = Shell::new();
    shell.ends_with(1, "ur bench nonsense").says("no row");
    shell.ends_with(1, "ur bench --device cuda").says("no device matches");
    shell.ends_with(1, "ur bench --peer missing.so").says("missing.so");
    shell.ends_with(1, "ur bench --json no/folder").says("no/folder").never_says("launch");
}
