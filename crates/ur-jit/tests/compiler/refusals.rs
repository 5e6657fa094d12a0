//! What the front end says about bad input, and about input past a limit.

use ur_jit_client::ErrorKind::{self, *};

use crate::{assemble, build, compile, opencl, pipe};

#[track_caller]
fn refused(module: &[u8], kind: ErrorKind, words: &[&str]) {
    let error = build(module).unwrap_err();
    assert_eq!(error.kind, kind, "{error}");
    assert!(words.iter().all(|word| error.log.contains(word)), "{error}");
}

fn kernel(declarations: &str, body: &str) -> Vec<u8> {
    let function =
        format!("%k = OpFunction %void None %plain %start = OpLabel {body} OpReturn OpFunctionEnd");
    assemble("", &format!("{declarations} {function}"))
}

#[test]
fn other_files_are_not_spirv() {
    refused(b"kernel void k() {}", InvalidBinary, &["not SPIR-V"]);
    let mut module = kernel("", "");
    module[6] = 2;
    refused(&module, Unsupported, &["SPIR-V 2.4"]);
}

#[test]
fn either_byte_order_is_read() {
    let mut module = kernel("", "");
    module.chunks_mut(4).for_each(<[u8]>::reverse);
    assert_eq!(build(&module).unwrap().kernels()[0].name, "k");
}

#[test]
fn shaders_and_narrow_addresses_are_refused() {
    let module = |text: &str| pipe("spirv-as - -o -", text.as_bytes());
    refused(&module("OpCapability Shader"), Unsupported, &["OpCapability", "shader"]);
    refused(&module("OpMemoryModel Logical GLSL450"), Unsupported, &["OpMemoryModel", "shader"]);
    refused(&module("OpMemoryModel Physical32 OpenCL"), Unsupported, &["spirv64"]);
}

#[test]
fn the_log_names_the_kernel_and_the_instruction() {
    refused(
        &kernel("", "%x = OpFAdd %float %one %one"),
        InvalidBinary,
        &["kernel \"k\"", "OpFAdd at word", "a float"],
    );
    refused(
        &kernel("", "%x = OpExtInst %float %std sin %one"),
        InvalidBinary,
        &["OpExtInst", "sin"],
    );
    refused(&kernel("", "%x = OpGetDefaultQueue %int"), Unsupported, &["OpGetDefaultQueue"]);
    refused(&kernel("%pipe = OpTypePipe ReadOnly", ""), Unsupported, &["OpTypePipe"]);
    refused(
        &kernel("", "OpBranch %start %next = OpLabel"),
        InvalidBinary,
        &["OpBranch", "first block"],
    );
}

#[test]
fn a_value_must_dominate_its_uses() {
    let body = "OpBranchConditional %yes %a %b %a = OpLabel %x = OpIAdd %int %one %one OpBranch %b
                %b = OpLabel %y = OpIMul %int %x %x";
    refused(&kernel("", body), InvalidBinary, &["OpIMul", "every path"]);
}

#[test]
fn recursion_and_undefined_functions_are_refused() {
    refused(
        &kernel("", "%x = OpFunctionCall %void %k"),
        Unsupported,
        &["OpFunctionCall", "recursive"],
    );
    let module =
        opencl("int absent(void); kernel void k(global int *out) { *out = absent(); }", "-O2");
    refused(&module, Link, &["\"absent\" is not defined"]);
}

#[test]
fn types_past_a_limit_are_refused() {
    let nested = |length: &str, depth| -> String {
        let level = |n| format!("%t{} = OpTypeArray %t{n} {length} ", n + 1);
        ["%two = OpConstant %int 2 %t0 = OpTypeStruct %int ".into()]
            .into_iter()
            .chain((0..depth).map(level))
            .collect()
    };
    build(&kernel(&nested("%one", 63), "")).unwrap();
    refused(
        &kernel(&nested("%one", 64), ""),
        Unsupported,
        &["OpTypeArray", "nested", "limit is 64"],
    );
    refused(&kernel(&nested("%two", 40), ""), Unsupported, &["bytes in a type"]);
    refused(
        &kernel(&nested("%two", 20), "%x = OpUndef %t20"),
        Unsupported,
        &["OpUndef", "scalars"],
    );
    let large = nested("%two", 30) + "%pointer = OpTypePointer Function %t30";
    refused(
        &kernel(&large, "%x = OpVariable %pointer Function"),
        Unsupported,
        &["private variables"],
    );
}

#[test]
fn a_kernel_too_long_to_optimise_runs_as_written_unless_it_has_barriers() {
    const DEPTH: usize = 300;
    let enter = |n| format!("OpBranch %head{n} %head{n} = OpLabel ");
    let leave = |n| {
        format!(
            "%again{n} = OpLoad %bool %flag Volatile
             OpBranchConditional %again{n} %head{n} %end{n} %end{n} = OpLabel "
        )
    };
    let nest = |inside: &str| {
        let (down, up): (String, String) =
            ((0..DEPTH).map(enter).collect(), (0..DEPTH).rev().map(leave).collect());
        let types = "%two = OpConstant %int 2 %pointer = OpTypePointer Function %bool";
        let body = format!("%flag = OpVariable %pointer Function {down} {inside} {up}");
        compile(&build(&kernel(types, &body)).unwrap(), "host", false)
    };
    assert!(nest("").unwrap()[0].log.contains("it is too long"));
    assert!(nest("OpControlBarrier %two %two %two").unwrap_err().contains("limit is 200000"));
}

#[test]
fn a_small_module_cannot_ask_for_a_huge_kernel() {
    let function = |n| {
        let calls =
            format!("%x{n} = OpFunctionCall %void %f{0} %y{n} = OpFunctionCall %void %f{0}", n + 1);
        format!(
            "%f{n} = OpFunction %void None %plain %b{n} = OpLabel {} OpReturn OpFunctionEnd ",
            if n < 40 { &calls } else { "" }
        )
    };
    let functions: String = (0..=40).map(function).collect();
    refused(&kernel(&functions, "%x = OpFunctionCall %void %f0"), Unsupported, &["after inlining"]);

    let level = |n| {
        format!(
            "%t{0} = OpTypeArray %t{n} %two %c{0} = OpConstantComposite %t{0} %c{n} %c{n} ",
            n + 1
        )
    };
    let constants = "%two = OpConstant %int 2 %t0 = OpTypeInt 64 0 %c0 = OpConstant %t0 7"
        .to_owned()
        + " "
        + &(0..30).map(level).collect::<String>()
        + "%pointer = OpTypePointer CrossWorkgroup %t30 %v = OpVariable %pointer CrossWorkgroup %c30";
    refused(&kernel(&constants, ""), Unsupported, &["initialised variables"]);
}
