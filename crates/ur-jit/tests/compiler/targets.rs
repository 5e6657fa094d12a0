//! What each target makes of a kernel.

use ur_jit_client::gpu::Hidden;

use crate::{TARGETS, VARIED, build, compile, inputs, opencl, pipe};

fn ptx(source: &str) -> String {
    let code = compile(&build(&opencl(source, "-O2")).unwrap(), "sm_90", false).unwrap();
    String::from_utf8(code[0].bytes.clone()).unwrap()
}

#[test]
fn unoptimised_code_with_debug_information_compiles_everywhere() {
    let executable = build(&opencl(VARIED, "-O0 -g")).unwrap();
    let hidden = TARGETS.map(|target| compile(&executable, target, true).unwrap().remove(0).hidden);
    assert_eq!(hidden[1], [Hidden::Variables, Hidden::Range, Hidden::Dimensions]);
    assert_eq!(hidden[2], hidden[1]);
}

#[test]
fn a_plain_kernel_costs_what_a_cuda_one_does() {
    let text = ptx("typedef struct { global float *x; float a[9]; } S;
        kernel void k(global float *y, S s) { int i = get_global_id(0); y[i] += s.a[i & 7] * s.x[i]; }");
    assert!(
        text.contains("mad.lo.s32") && text.contains("ld.global") && text.ends_with('\0'),
        "{text}"
    );
    assert!(text.contains("fma.rn.f32") && !text.contains(".local"), "{text}");
}

#[test]
fn products_are_not_fused_when_the_module_forbids_it() {
    let text = ptx("#pragma OPENCL FP_CONTRACT OFF
        kernel void k(global float *x) { x[0] = x[0] * x[1] + x[2]; }");
    assert!(text.contains("mul.rn.f32") && text.contains("add.rn.f32"), "{text}");
}

#[test]
fn atomics_keep_their_order_and_scope() {
    let text = ptx("kernel void k(global atomic_int *x) {
        atomic_fetch_add_explicit(x, 1, memory_order_acq_rel, memory_scope_all_svm_devices); }");
    let steps: Vec<_> = text.split_whitespace().filter(|word| word.contains(".sys")).collect();
    assert_eq!(steps, ["fence.acq_rel.sys;", "atom.sys.add.u32", "fence.acq_rel.sys;"]);
}

#[test]
fn a_kernel_that_no_such_gpu_can_run_is_refused() {
    let source = "__attribute__((intel_reqd_sub_group_size(64))) kernel void k() {}";
    let executable = build(&opencl(source, "-O2")).unwrap();
    assert!(compile(&executable, "sm_90", false).unwrap_err().contains("sub-groups of 64"));
    assert_eq!(compile(&executable, "gfx942", false).unwrap()[0].sub_group_size, 64);
    assert!(inputs::target("gfx803", false).is_err());
}

#[test]
fn an_error_inside_llvm_is_a_log() {
    let executable = build(&opencl("kernel void k() {}", "-O2")).unwrap();
    for (target, body, reason) in [
        ("sm_90", "call void @llvm.x86.sse2.pause()", "Cannot select"),
        ("gfx942", "call void asm sideeffect \"nonsense\", \"\"()", "invalid instruction"),
    ] {
        let mut request = executable.request(0, &inputs::target(target, false).unwrap());
        request.assembly = format!("define void @ur.item() {{\n{body}\nret void\n}}");
        let log = ur_jit::compile(request).unwrap_err();
        assert!(log.contains(reason), "{log}");
        compile(&executable, target, false).unwrap();
    }
}

#[test]
fn amd_code_is_a_shared_object_with_metadata() {
    let code = compile(&build(&opencl(VARIED, "-O2")).unwrap(), "gfx942", false).unwrap();
    assert_eq!(code[0].hidden.last(), Some(&Hidden::Messages));
    let report =
        pipe("llvm-readelf-22 --file-header --dyn-syms --notes --relocs -", &code[0].bytes);
    let report = String::from_utf8(report).unwrap();
    for expected in [
        "DYN (Shared object file)",
        "gfx942",
        "ur_kernel.kd",
        "hidden_group_size_x",
        "no relocations",
    ] {
        assert!(report.contains(expected), "{expected} is not in {report}");
    }
}
