//! The suite can fail, and reports it well.

use std::process::Command;

use crate::{Run, Suite, staged};

const QUERIES: &str = "platform::queries";

/// The suite on `adapter` with `fault` planted in it.
fn faulty(adapter: &str, fault: &str, arguments: &[&str]) -> Suite {
    let library = staged("test/libur_adapter_faulty.so.0");
    Suite::new(&[&["--adapter", library.to_str().unwrap()], arguments].concat())
        .env("UR_FAULTY_ADAPTER", staged(&format!("lib/libur_adapter_{adapter}.so.0")))
        .env("UR_FAULTY_FAULT", fault)
}

/// Checks that `tests` pass without the fault, and that each of them fails with it.
fn check_caught(adapter: &str, fault: &str, tests: &[&str]) {
    let arguments = [&["--exact"], tests].concat();
    assert_eq!(faulty(adapter, "none", &arguments).run().with_verdict("passed"), tests);
    // A dropped dependency starts a race, which on a busy machine may end well now and then.
    let is_caught = |_| {
        let run = faulty(adapter, fault, &arguments).run();
        !run.has_succeeded && run.with_verdict("failed") == tests
    };
    assert!((0..10).any(is_caught));
}

#[test]
fn dropped_dependency() {
    let tests = ["model::several_devices", "queue::every_command_waits_for_another_queue"];
    check_caught("cuda", "dropped-dependency", &tests);
}

#[test]
fn skipped_migration() {
    check_caught(
        "cuda",
        "skipped-migration",
        &["model::several_devices", "multi_device::buffers_migrate"],
    );
}

#[test]
fn short_fill() {
    check_caught(
        "native_cpu",
        "short-fill",
        &["queue::in_order_commands_run_in_order", "usm::fills"],
    );
}

#[test]
fn false_capability() {
    check_caught("native_cpu", "false-capability", &["virtual_memory::mappings_form_one_range"]);
}

fn check_costs_one_test(run: &Run) {
    assert!(!run.has_succeeded);
    assert_eq!(run.with_verdict("crashed"), [QUERIES]);
    assert_eq!(run.with_verdict("passed"), ["platform::listing", "queue::queries"]);
}

const AROUND_QUERIES: [&str; 4] = ["--jobs=1", QUERIES, "platform::listing", "queue::queries"];

#[test]
fn a_crash_costs_one_test_and_its_output_stays_text() {
    let run = faulty("native_cpu", "crash", &AROUND_QUERIES).run();
    check_costs_one_test(&run);
    assert!(run.output.contains("SIGABRT") && !run.output.contains('\x1b'));
    let junit = std::fs::read_to_string(run.folder.path().join("report.xml")).unwrap();
    assert!(junit.contains(r#"tests="3" failures="0" errors="1""#), "{junit}");
    assert!(junit.contains("last words: &lt;&amp; [0m&gt;"), "{junit}");
}

#[test]
fn a_hang_costs_one_test() {
    // The limit is also that of the tests around it.
    let run =
        faulty("native_cpu", "hang", &[&AROUND_QUERIES[..], &["--timeout=20"]].concat()).run();
    check_costs_one_test(&run);
    assert!(run.output.contains("no answer in 20 s"));
}

#[test]
fn the_printed_command_repeats_a_failure() {
    let suite = faulty("native_cpu", "short-fill", &["usm::fills", "--device", "*:*;!*:gpu"]);
    let mut shell = Command::new("sh");
    shell.envs(suite.command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let run = suite.run();
    let repeat = run.output.lines().find_map(|line| line.trim().strip_prefix("repeat: ")).unwrap();
    let again = shell.args(["-c", repeat]).output().unwrap();
    let output = String::from_utf8_lossy(&again.stdout);
    assert!(
        output.contains("FAILED usm::fills ")
            && output.contains("0 passed, 0 unsupported, 1 failed"),
        "{output}"
    );
}

#[test]
fn an_expected_failure_must_fail() {
    let with_list = |fault, list: &str| {
        let suite =
            faulty("native_cpu", fault, &["--exact", "usm::fills", "--expect-failures=list"]);
        std::fs::write(suite.folder.path().join("list"), list).unwrap();
        suite.run()
    };
    let list = "\u{feff}# Known faults\r  USM::fills  # short\r\n\r\n";
    let run = with_list("short-fill", list);
    assert!(run.has_succeeded);
    assert_eq!(run.with_verdict("expected_failure"), ["usm::fills"]);
    let run = with_list("none", list);
    assert!(!run.has_succeeded && run.output.contains("listed as an expected failure"));
    let run = with_list("none", "usm::fils");
    assert!(!run.has_succeeded && run.output.contains("usm::fils"));
}

#[test]
fn a_run_of_nothing_is_no_success() {
    let mistakes = [
        ("no_such_test", "no test matches"),
        ("--device=native_cpu:99", "no device matches"),
        ("--adapter=missing.so", "there is no file"),
        ("--loader=missing.so", "cannot open the loader"),
        ("--skip=:", "leaves no test"),
    ];
    for (argument, message) in mistakes {
        let run = Suite::new(&[argument]).run();
        assert!(!run.has_succeeded && run.output.contains(message), "{argument}");
    }
}
