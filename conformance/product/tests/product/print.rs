//! The `urPrint*` functions and the C++ stream operators.

use std::fmt::Write;

use ur_spec::{Api, Shape, printer_name};

use crate::shell::Shell;

/// Prints every enumerator, every flag, and every struct and call with all its members zero.
fn program(api: &Api) -> Result<String, std::fmt::Error> {
    let mut text = String::from("#include <print.h>\nint main(void) {\n");
    for def in api.types.iter().filter(|def| def.is_printable()) {
        let (name, printer) = (&def.name, printer_name(&def.name));
        match &def.shape {
            Shape::Enum(values) | Shape::Flags { bits: values, .. } => {
                let ty =
                    if let Shape::Flags { bit_type, .. } = &def.shape { bit_type } else { name };
                for value in values.iter().map(|it| it.value).chain([0, 3, 0x7654_3210]) {
                    writeln!(text, "SHOW({printer}, ({ty}){value}u)")?;
                }
            }
            _ => writeln!(text, "ZEROED({printer}, {name})")?,
        }
    }
    for function in &api.functions {
        let params = function.params_type();
        writeln!(text, "CALL({}, {params})", printer_name(&params))?;
    }
    Ok(text + "}\n")
}

/// With that program built as `print` by `compiler`.
fn built_by(compiler: &str) -> Shell {
    let shell = Shell::new();
    shell.write("print.c", &program(&Api::load()).unwrap());
    shell.ok(&format!(
        "{compiler} print.c -I$SOURCE/conformance/product/programs -I$UR/include \
           -L$UR/lib -lur_loader -o print"
    ));
    shell
}

#[test]
fn every_stream_operator_writes_what_its_printer_does() {
    let [c, cpp] = ["cc", "c++ -x c++ -std=c++17 -Wall -Wextra -pedantic -Werror"]
        .map(|compiler| built_by(compiler).ok("LD_LIBRARY_PATH=$UR/lib ./print").stdout);
    assert!(c.lines().count() > 1500 && c.lines().count() == cpp.lines().count());
    c.lines().zip(cpp.lines()).for_each(|(c, cpp)| assert_eq!(cpp, c));
}

#[test]
fn streams_take_flags_truths_and_calls_by_their_number() {
    let output = Shell::new()
        .ok("c++ -std=c++17 $SOURCE/conformance/product/programs/streams.cpp -o streams \
           $(pkg-config --cflags --libs libur_loader); ./streams");
    let lines = [
        "UR_QUEUE_FLAG_PROFILING_ENABLE | UR_QUEUE_FLAG_PRIORITY_LOW",
        "true",
        ".hQueue = nullptr UR_RESULT_SUCCESS",
        "UR_RESULT_ERROR_INVALID_NULL_POINTER",
        "UR_RESULT_ERROR_INVALID_ENUMERATION",
        "failed",
    ];
    assert_eq!(Vec::from_iter(output.stdout.lines()), lines);
}

#[test]
fn every_printer_agrees_with_intels() {
    let shell = built_by("cc");
    let [ours, intels] =
        ["$UR", "$ONEAPI"].map(|prefix| shell.ok(&format!("LD_LIBRARY_PATH={prefix}/lib ./print")));
    assert!(ours.stdout.lines().count() > 1500);
    assert_eq!(ours.stdout.lines().count(), intels.stdout.lines().count());
    let pairs = ours.stdout.lines().zip(intels.stdout.lines());
    let plain = |line: &str| {
        line.replace("false", "0").replace("nullptr", "0").replace("{<unknown>}", "{}}")
    };
    // We also name deprecated enumerators and combinations of flags.
    let says_more = |ours: &str, intels: &str| {
        intels.ends_with(" 1 unknown enumerator")
            && (ours.contains("Flags: ") || ours.contains(" 1 UR_"))
    };
    let differs = |&(ours, intels): &_| plain(ours) != plain(intels) && !says_more(ours, intels);
    let differences: Vec<_> = pairs.filter(differs).collect();
    assert!(differences.is_empty(), "{differences:#?}");
}
