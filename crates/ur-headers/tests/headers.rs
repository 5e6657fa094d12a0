//! The committed headers are current, compile alone, and have the ABI of oneAPI 2026.2.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use ur_headers::include_directory;
use ur_spec::{Api, Shape, printer_name};

const HEADERS: [&str; 3] = ["ur_api.h", "ur_ddi.h", "ur_print.h"];

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn reference_directory() -> PathBuf {
    let directory = Path::new(env!("UR_TEST_ONEAPI")).join("include");
    assert!(directory.is_dir(), "no reference headers: `cargo xtask test` installs them");
    directory
}

/// Fails with the lines that only one side has.
fn assert_same(ours: BTreeSet<String>, reference: BTreeSet<String>, at_least: usize) {
    let extra: Vec<_> = ours.difference(&reference).collect();
    let missing: Vec<_> = reference.difference(&ours).collect();
    assert!(
        extra.is_empty() && missing.is_empty(),
        "only ours: {extra:#?}\nonly theirs: {missing:#?}"
    );
    assert!(ours.len() >= at_least, "only {} facts were compared", ours.len());
}

#[test]
fn committed_headers_are_current() {
    for (name, text) in ur_headers::render().unwrap() {
        let committed = std::fs::read_to_string(include_directory().join(&name)).unwrap();
        assert!(committed == text, "{name} is stale: run `cargo run -p ur-headers`");
    }
}

#[test]
fn each_header_compiles_alone_as_c99_and_cpp17() {
    for header in HEADERS {
        for (compiler, language, standard) in
            [("cc", "c", "-std=c99"), ("c++", "c++", "-std=c++17")]
        {
            let path = include_directory().join("unified-runtime").join(header);
            let strict = ["-Wall", "-Wextra", "-Werror", "-pedantic", "-fsyntax-only"];
            output_of(
                Command::new(compiler).args(strict).args([standard, "-x", language]).arg(path),
            );
        }
    }
}

/// With this, the facts below cover all of the reference and not only what we declare.
#[test]
fn the_reference_declares_the_same_names() {
    let names = |directory: PathBuf| {
        let mut command = Command::new("c++");
        command.args(["-E", "-dD", "-P", "-x", "c++", "/dev/null", "-I"]).arg(directory);
        for header in HEADERS {
            command.args(["-include", &format!("unified-runtime/{header}")]);
        }
        let text = output_of(&mut command);
        let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let is_guard = |word: &str| word.ends_with("_H") || word.ends_with("_H_INCLUDED");
        let is_api = |word: &str| word.starts_with("ur") || word.starts_with("UR_");
        words.filter(|word| is_api(word) && !is_guard(word)).map(String::from).collect()
    };
    assert_same(names(include_directory()), names(reference_directory()), 2500);
}

#[test]
fn the_reference_has_stream_operators_for_the_same_types() {
    let operands = |directory: PathBuf| {
        let header = directory.join("unified-runtime/ur_print.hpp");
        let text =
            output_of(Command::new("c++").args(["-E", "-P", "-I"]).args([directory, header]));
        let lists = text.split("operator<<(").filter_map(|rest| rest.split(')').next());
        let words = lists.flat_map(|list| list.split([' ', '\n']));
        words.filter(|word| word.starts_with("ur_")).map(String::from).collect()
    };
    assert_same(operands(include_directory()), operands(reference_directory()), 400);
}

#[test]
fn signatures_values_layouts_and_slots_match_the_reference() {
    let scratch = tempfile::tempdir().unwrap();
    let source = scratch.path().join("facts.cpp");
    std::fs::write(&source, facts_program(&Api::load())).unwrap();
    let facts = |directory: PathBuf| {
        let program = scratch.path().join("facts");
        output_of(
            Command::new("c++")
                .args(["-std=c++17", "-w", "-I"])
                .args([&directory, &source])
                .arg("-o")
                .arg(&program),
        );
        output_of(&mut Command::new(program)).lines().map(String::from).collect()
    };
    assert_same(facts(include_directory()), facts(reference_directory()), 3900);
}

/// A C++ program that prints a line for each fact of the ABI, as its headers have it.
fn facts_program(api: &Api) -> String {
    let mut facts = String::new();
    let mut fact =
        |kind: &str, subject: &dyn std::fmt::Display| writeln!(facts, "{kind}({subject})").unwrap();
    let mut records: Vec<(String, Vec<String>)> = Vec::new();
    for def in &api.types {
        fact("TYPE", &def.name);
        if def.is_printable() {
            fact("FUNCTION", &printer_name(&def.name));
        }
        match &def.shape {
            Shape::Enum(values) => values.iter().for_each(|value| fact("VALUE", &value.name)),
            Shape::Flags { bit_type, bits, .. } => {
                fact("TYPE", bit_type);
                fact(
                    "VALUE",
                    &def.name.to_string().to_uppercase().replace("_FLAGS_T", "_FLAGS_MASK"),
                );
                bits.iter().for_each(|bit| fact("VALUE", &bit.name));
            }
            Shape::Struct { fields, .. } | Shape::Union(fields) => {
                records.push((
                    def.name.to_string(),
                    fields.iter().map(|field| field.c_name()).collect(),
                ));
            }
            _ => {}
        }
    }
    api.strings.iter().for_each(|constant| fact("TEXT", &constant.name));
    for function in &api.functions {
        fact("FUNCTION", &function.name);
        fact("FUNCTION", &printer_name(&function.params_type()));
        let pointers: Vec<_> =
            function.params.iter().map(|param| format!("p{}", param.c_name())).collect();
        records
            .extend((!pointers.is_empty()).then(|| (function.params_type().to_string(), pointers)));
    }
    for table in &api.tables {
        fact("FUNCTION", &table.getter());
        records.push((
            table.ty.to_string(),
            api.slots(table).iter().map(|(slot, _)| slot.field.to_string()).collect(),
        ));
    }
    records.push((
        "ur_dditable_t".into(),
        api.tables.iter().map(|table| table.name.to_string()).collect(),
    ));
    for (name, members) in &records {
        fact("TYPE", name);
        members.iter().for_each(|member| fact("MEMBER", &format_args!("{name}, {member}")));
        // Compiles only if the struct has no further member, which padding could hide.
        if !name.ends_with("_value_t") {
            fact("ALL_MEMBERS", &format_args!("{name}, {}", members.join(", ")));
        }
    }
    include_str!("facts.cpp").replace("FACTS", &facts)
}
