//! Loads and runs what a real C compiler makes of `tests/kernels.c`.

use std::process::Command;
use std::sync::Arc;

use ur_abi::*;
use ur_core::Result;
use ur_core::backend::Range;

use super::{Code, Library, check_library, load_object};
use crate::launch::{Argument, Launch, Terms};

fn compile(flags: &[&str]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("kernels");
    let status = (Command::new("cc").current_dir(env!("CARGO_MANIFEST_DIR")))
        .args(["-O2", "-fPIC", "-I../../include", "tests/kernels.c", "-o"])
        .arg(&output)
        .args(flags)
        .status();
    assert!(status.unwrap().success());
    std::fs::read(output).unwrap()
}

fn launch<const N: usize>(
    code: &Arc<Code>,
    global: [usize; 3],
    local: [usize; 3],
    arguments: [Argument; N],
) -> Result {
    let range =
        Range { dimensions: 1 + 2 * u32::from(global[2] > 1), offset: [0; 3], global, local: None };
    let terms = Terms { threads: 1, cooperative: false, recorded: None };
    let launch = Launch::new(code.clone(), &range, local, arguments.into_iter(), terms)?;
    let groups = (0..3).map(|d| (global[d] / local[d]) as u64).product();
    // SAFETY: the callers pass the arguments that the kernels need.
    unsafe { launch.run(&mut [groups / 3..groups, 0..groups / 3].into_iter()) }
}

fn reverse(code: &Arc<Code>, forbidden_id: u8) -> Result<Vec<usize>> {
    let mut out = vec![0; 4 * 6 * 2];
    let (id, pointer) = ([forbidden_id], out.as_mut_ptr() as usize);
    let arguments = [Argument::Bytes(&id), Argument::Word(pointer), Argument::Local(6 * 8)];
    launch(code, [4, 6, 2], [2, 3, 1], arguments).map(|()| out)
}

fn count(code: &Arc<Code>) -> usize {
    let mut out = 0;
    launch(code, [1; 3], [1; 3], [Argument::Word(&raw mut out as usize)]).unwrap();
    out
}

fn check_kernels(reversing: &Arc<Code>, counting: &Arc<Code>) {
    let failure = reverse(reversing, 3).unwrap_err();
    assert!(failure.message().contains("kernels.c:11: reverse: global id: [3,"), "{failure}");
    let mirrored = |i: usize| i / 12 * 12 + (2 - i % 12 / 4) * 4 + ((i % 4) ^ 1);
    assert_eq!(reverse(reversing, 99).unwrap(), (0..48).map(mirrored).collect::<Vec<_>>());
    assert_eq!(count(counting), 3);
}

#[test]
fn shared_objects_run() {
    for extra in ["-s", "-Wl,--hash-style=sysv", "-Wl,-z,now"] {
        let library = Library::load(&compile(&["-shared", "-lm", extra])).unwrap();
        check_kernels(&library.kernels["reverse"], &library.kernels["count"]);
    }
}

#[test]
fn relocatable_objects_run() {
    let load = |which| Arc::new(load_object(&compile(&["-c", which])).unwrap());
    check_kernels(&load("-DONLY_KERNEL=1"), &load("-DONLY_KERNEL=2"));
}

#[test]
fn each_load_is_fresh_even_if_the_last_cannot_be_unloaded() {
    let bytes = compile(&["-shared", "-lm", "-Wl,-z,nodelete"]);
    for _ in 0..3 {
        let library = Library::load(&bytes).unwrap();
        count(&library.kernels["count"]);
        let launches = library.variable("launches").unwrap();
        // SAFETY: the variable is a double.
        assert_eq!(unsafe { *(launches.start as *const f64) }, 27.0);
    }
}

#[test]
fn a_missing_symbol_is_named() {
    let failure = Library::load(&compile(&["-shared", "-Wl,--wrap=cbrt"])).err().unwrap();
    assert!(failure.message().contains("undefined symbol: __wrap_cbrt"), "{failure}");
}

#[test]
fn truncated_and_foreign_files_are_refused() {
    let bytes = compile(&["-shared", "-lm"]);
    let object = compile(&["-c"]);
    for bad in (0..bytes.len()).map(|length| &bytes[..length]).chain([&object[..], b"#!/bin/sh"]) {
        assert_eq!(
            check_library(bad).err().map(|e| e.code()),
            Some(UR_RESULT_ERROR_INVALID_BINARY)
        );
    }
}

#[test]
fn checking_damaged_files_never_panics() {
    let mut bytes = compile(&["-shared", "-lm", "-s"]);
    let mut refused = 0;
    for at in 0..bytes.len() {
        bytes[at] ^= 0xff;
        refused += usize::from(check_library(&bytes).is_err());
        bytes[at] ^= 0xff;
    }
    assert!(refused > 1000, "{refused}");
}
