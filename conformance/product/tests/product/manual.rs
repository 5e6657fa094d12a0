//! Follows the manual: runs each page's commands in order, on the staged installation.
//!
//! | Block | What happens to it |
//! | --- | --- |
//! | `sh` | It is run. `cargo xtask` lines, which `.ci/run` runs itself, are left out |
//! | `LANGUAGE file=NAME` | It is saved under that name |
//! | `text` | Nothing |
//! | any other | It must be an excerpt of a file in `docs/examples` or of the suite |
//!
//! Commands that take minutes are narrowed to a few tests or rows.

use std::fs;
use std::path::{Path, PathBuf};

use crate::shell::{INTEL_OPENCL, SIMULATED_GPUS, Shell, source};

/// The checkout as a reader has it, with the environment of `cargo xtask test` active.
const CHECKOUT: &str = r#"
    ln -s $SOURCE/{docs,crates,Cargo.lock} .
    mkdir target; ln -s $UR target/dist; ln -s $ONEAPI target/oneapi"#;

fn is_in(excerpt: &str, folder: &Path) -> bool {
    folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).any(|path| match path.is_dir() {
        true => is_in(excerpt, &path),
        false => fs::read_to_string(path).is_ok_and(|text| text.contains(excerpt)),
    })
}

/// Each page of the manual, and its text.
fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let files = source().join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let pages = files.filter(|path| path.extension().is_some_and(|it| it == "md"));
    let pages = pages.chain([source().join("README.md")]);
    pages.map(|page| (page.clone(), fs::read_to_string(page).unwrap()))
}

/// The kind and the body of each fenced block.
fn blocks(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split("\n```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

fn follow(page: &str, preparation: &str) {
    let shell = Shell::new();
    let mut script = String::new();
    let text = fs::read_to_string(source().join(page)).unwrap();
    for (kind, body) in blocks(&text) {
        match (kind, kind.split_once(" file=")) {
            ("sh", _) => script.extend(
                body.lines().filter(|it| !it.starts_with("cargo xtask ")).flat_map(|it| [it, "\n"]),
            ),
            ("text", _) => {}
            (_, Some((_, name))) => shell.write(name, &format!("{body}\n")),
            _ => {
                let folders =
                    ["docs/examples", "conformance/suite/src"].map(|it| source().join(it));
                assert!(folders.iter().any(|it| is_in(body, it)), "{page}: {body}");
            }
        }
    }
    assert!(!script.is_empty(), "{page} has no command");
    shell.ok(&format!("{CHECKOUT}\n{SIMULATED_GPUS}\n{preparation}\nset -x\n{script}"));
}

/// The wheel goes into a new environment, which borrows dpnp from that of the tests.
const WHEEL_AND_DPNP: &str = r#"
    UR_WHEEL_FROM=$UR $ONEAPI/bin/pip wheel -q --no-deps --no-build-isolation -w target/wheels $SOURCE
    $ONEAPI/bin/python -m venv --without-pip venv
    echo $ONEAPI/lib/python*/site-packages > $(echo venv/lib/python*/site-packages)/tests.pth
    . venv/bin/activate
    pip() { python -m pip "$@"; }"#;

/// Runs the build of an example that `cargo test` has made, since a release build takes minutes.
const CARGO_EXAMPLES: &str = r#"
    cargo() {
      test "$1 $2 $3 $5 $7" = "run --release -p --example --"
      test -x $UR/../debug/examples/$6 || (cd $SOURCE; command cargo build -p $4 --example $6)
      $UR/../debug/examples/$6 "${@:8}"
    }"#;

/// A stand-in for the CUDA toolkit, and a stage whose suite runs only a few tests.
const TOOLKIT: &str = r#"
    export CUDA_HOME=$PWD/cuda
    mkdir -p cuda/lib64 target/stage/bin
    ln -s $SOURCE/conformance/product/programs/cuda cuda/include
    ln -s $UR/sim/libcuda.so cuda/lib64
    cc -O2 -shared -fPIC cuda/include/cublas.c -o cuda/lib64/libcublas.so
    LD_LIBRARY_PATH+=:$CUDA_HOME/lib64
    ln -s $UR/sim target/stage
    echo 'exec ur "$@" platform::' > target/stage/bin/ur; chmod +x target/stage/bin/ur"#;

/// Two OpenCL drivers, and a benchmark that runs one small row of each suite.
const ONE_ROW: &str = r#"
    echo $ONEAPI/lib/libintelocl.so > $OCL_ICD_VENDORS/intel.icd
    echo libpocl.so.2 > $OCL_ICD_VENDORS/pocl.icd
    ur() {
      case "$*" in
        *kernels* | *first-result*) row='triad, float, small';;
        *) row=query;;
      esac
      command ur "$@" "$row"
    }"#;

/// A test for each page, after the commands that prepare for it.
macro_rules! pages {
    ($($test:ident: $page:literal, $preparation:expr;)*) => {
        const FOLLOWED: &[&str] = &[$($page),*];
        $(#[test] fn $test() { follow($page, $preparation) })*
    };
}

pages! {
    readme: "README.md", "";
    getting_started: "docs/getting-started.md", "";
    sycl_and_python: "docs/sycl-and-python.md", WHEEL_AND_DPNP;
    devices: "docs/devices.md", INTEL_OPENCL;
    kernels: "docs/kernels.md", CARGO_EXAMPLES;
    gpu: "docs/gpu.md", TOOLKIT;
    performance: "docs/performance.md", ONE_ROW;
    multi_device: "docs/multi-device.md", "";
    native_cpu: "docs/native-cpu.md", "";
    debugging: "docs/debugging.md", "";
    benchmark: "docs/benchmark.md", "";
    conformance: "docs/conformance.md", "";
    conformance_intel: "docs/conformance-intel.md", "";
    writing_an_adapter: "docs/writing-an-adapter.md", "export CARGO_INCREMENTAL=0";
}

/// Those in its prose. Our own loader is the peer, and `--nvcc` needs the toolkit.
#[test]
fn the_commands_behind_the_performance_figures_run() {
    let text = fs::read_to_string(source().join("docs/performance.md")).unwrap();
    let is_bench = |span: &&str| span.starts_with("ur bench -") && !span.contains("--nvcc");
    let commands = text.split('`').filter(is_bench).map(|span| {
        let peer = span.replace("LOADER", "libur_loader.so.0").replace('\n', " ");
        peer.replace(" libur_loader", " $UR/lib/libur_loader") + "\n"
    });
    let commands: String = commands.collect();
    assert!(commands.lines().count() > 2, "{commands}");
    Shell::new().ok(&format!("{SIMULATED_GPUS}\n{ONE_ROW}\n{commands}"));
    let dpnp =
        "$ONEAPI/bin/python $SOURCE/conformance/dpnp/bench.py astype --sizes 100 --samples 1";
    Shell::new().ok(dpnp).says("geometric mean");
}

#[test]
fn every_page_with_code_is_followed() {
    for (page, text) in pages() {
        let is_followed = FOLLOWED.iter().any(|followed| page.ends_with(followed));
        assert!(is_followed || blocks(&text).all(|(kind, _)| kind == "text"), "{page:?}");
    }
}

#[test]
fn every_variable_that_the_libraries_read_is_listed() {
    let script = r#"cd $SOURCE
        grep -rohE '"UR_[A-Z_]+[A-Z]"' loader/src crates/*/src |
          tr -d '"' | sort -u | grep -vE '^UR_(APIEXPORT|LAYER_|BENCH_|TEST_)'"#;
    let page = fs::read_to_string(source().join("docs/environment.md")).unwrap();
    let names = Shell::new().ok(script).says("UR_TRACE_FILE").stdout;
    let missing: Vec<_> = names.lines().filter(|name| !page.contains(name)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn every_link_leads_to_a_file() {
    let mut broken = Vec::new();
    for (page, text) in pages() {
        let prose = text.split('`').step_by(2).collect::<String>();
        let targets = prose.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.contains("://")) {
            if !page.with_file_name(target).exists() {
                broken.push(format!("{}: {target}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}
