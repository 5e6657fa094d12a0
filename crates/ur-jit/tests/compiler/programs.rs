//! Signatures, variables, specialisation, linking, options and saved binaries.

use ur_jit_client::{ArgKind, ErrorKind, Executable, Program};

use crate::{VARIED, assemble, build, inputs, opencl};

fn assembly(executable: &Executable) -> String {
    executable.request(0, &inputs::target("sm_90", false).unwrap()).assembly
}

/// It stores a constant that is 5 unless specialised, times 3, by way of an array's length.
fn specialisable() -> Program {
    let module = assemble(
        "OpDecorate %n SpecId 7",
        "%n = OpSpecConstant %int 5 %three = OpConstant %int 3 %length = OpSpecConstantOp %int IMul %n %three
         %array = OpTypeArray %int %length %pointer = OpTypePointer Workgroup %array
         %tile = OpVariable %pointer Workgroup %null = OpConstantNull %array
         %k = OpFunction %void None %plain %start = OpLabel OpStore %tile %null OpReturn OpFunctionEnd",
    );
    Program::load(&module).unwrap()
}

fn local_memory(program: &Program) -> u64 {
    program.build("").unwrap().kernels()[0].local_memory
}

#[test]
fn a_kernel_describes_its_arguments() {
    use ArgKind::*;
    let executable = build(&opencl(VARIED, "-O2")).unwrap();
    let kernel = &executable.kernels()[executable.find_kernel("varied").unwrap()];
    let args: Vec<_> = kernel.args.iter().map(|arg| (arg.kind, arg.size)).collect();
    assert_eq!(
        args,
        [(Pointer, 8), (Pointer, 8), (Local, 8), (Aggregate, 32), (Pointer, 8), (Value, 8)]
    );
    assert_eq!((kernel.local_memory, kernel.uses_variables), (32, true));
}

#[test]
fn variables_start_with_their_values_and_addresses() {
    let executable = build(&opencl(VARIED, "-O2")).unwrap();
    let offset = |name: &str| {
        let found =
            executable.variables().iter().find(|variable| variable.names.contains(&name.into()));
        found.unwrap().offset as usize
    };
    let bytes = executable.initial_variables(0x1000);
    assert_eq!(bytes[offset("total")..][..4], 4_u32.to_le_bytes());
    assert_eq!(bytes[offset("last")..][..8], (0x1000 + offset("total")).to_le_bytes());
}

#[test]
fn constants_are_specialised_by_id_and_size() {
    let mut program = specialisable();
    assert_eq!(local_memory(&program), 5 * 3 * 4);
    assert_eq!(program.specialise(8, &[0; 4]).unwrap_err().kind, ErrorKind::InvalidSpecId);
    assert_eq!(program.specialise(7, &[0; 8]).unwrap_err().kind, ErrorKind::InvalidSpecSize);
    program.specialise(7, &9_u32.to_le_bytes()).unwrap();
    assert_eq!(local_memory(&program), 9 * 3 * 4);
}

#[test]
fn linking_resolves_functions_and_variables() {
    let object = |source| Program::load(&opencl(source, "-O2")).unwrap().compile("").unwrap();
    let caller =
        object("int f(int); extern global int v; kernel void k(global int *out) { *out = f(v); }");
    let (variable, function) = (
        object("global int v = 3; int get(void) { return v; }"),
        object("int f(int x) { return x * 1234; }"),
    );
    let link = |parts: &[&Program]| Program::join(parts.iter().copied()).build("");
    assert!(assembly(&link(&[&caller, &variable, &function]).unwrap()).contains("1234"));
    let other = object("float f(float x) { return x; }");
    for (parts, problem) in [
        (&[&caller, &function][..], "\"v\" is not defined"),
        (&[&caller, &variable, &variable, &function], "\"v\" is defined twice"),
        (&[&caller, &variable, &function, &function], "\"f\" is defined twice"),
        (&[&caller, &variable, &other], "another type"),
    ] {
        let error = link(parts).unwrap_err();
        assert!(error.kind == ErrorKind::Link && error.log.contains(problem), "{error}");
    }
}

#[test]
fn maths_is_relaxed_only_when_every_part_asks() {
    let program =
        Program::load(&opencl("kernel void k(global float *x) { x[0] /= x[1]; }", "-O2")).unwrap();
    let is_relaxed = |program: &Program| assembly(&program.build("").unwrap()).contains("arcp");
    let relaxed = program.compile(" -cl-fast-relaxed-math\t-D NAME\r\n").unwrap();
    assert!(is_relaxed(&relaxed) && !is_relaxed(&program));
    assert!(!is_relaxed(&Program::join([&relaxed, &program])));
    let error = program.build("-cl-fastest").unwrap_err();
    assert!(error.kind == ErrorKind::InvalidOptions && error.log.contains("-cl-fastest"));
}

#[test]
fn a_saved_binary_loads_again_unless_it_is_damaged() {
    let mut program = specialisable().compile("-cl-mad-enable").unwrap();
    program.specialise(7, &9_u32.to_le_bytes()).unwrap();
    let saved = program.save();
    assert!(Program::recognises(&saved));
    assert_eq!(Program::load(&saved).unwrap().save(), saved);
    for at in 0..saved.len() {
        let mut flipped = saved.clone();
        flipped[at] ^= 2;
        for damaged in [&flipped, &saved[..at]] {
            assert_eq!(Program::load(damaged).unwrap_err().kind, ErrorKind::InvalidBinary);
        }
    }
    let mut later = saved;
    later[8] = 2;
    assert!(Program::load(&later).unwrap_err().log.contains("has version 2"));
}

/// The file is what the test above saved in the first release. It never changes.
#[test]
fn a_binary_of_version_1_still_loads() {
    let program = Program::load(include_bytes!("../kernels/version-1.bin")).unwrap();
    assert_eq!(local_memory(&program), 9 * 3 * 4);
}
