use std::sync::Arc;

use super::*;

const BASE: u64 = 0x1000;

struct Words(Vec<u64>);

impl GlobalMemory for Words {
    fn resolve(&mut self, address: u64, size: usize) -> Option<*mut u8> {
        let offset = address.checked_sub(BASE)? as usize;
        let bytes = self.0.as_mut_ptr().cast::<u8>();
        (offset + size <= self.0.len() * 8).then(|| bytes.wrapping_add(offset))
    }
}

/// Runs `body` on one block, with `%t` set to the thread's number, and returns each thread's `%d`.
fn evaluate(threads: u32, functions: &str, body: &str) -> Result<Vec<u64>, Fault> {
    let source = format!(
        ".version 7.0 .target sm_70 .address_size 64 {functions}
        .visible .entry test(.param .u64 out) {{
            .reg .b64 %d, %t, %out, %x<4>; .reg .pred %p;
            mov.u32 %t, %tid.x;
            {body}
            ld.param.u64 %out, [out];
            mad.wide.u32 %out, %t, 8, %out;
            st.global.u64 [%out], %d;
        }}"
    );
    let program = parse(&source, &mut |_| None).unwrap();
    let launch = Launch {
        kernel: Arc::new(program.kernel(program.functions.len() - 1)),
        program: Arc::new(program),
        grid: [1; 3],
        block: [threads, 1, 1],
        dynamic_shared_size: 0,
        arguments: BASE.to_le_bytes().into(),
        cooperative: false,
    };
    let mut memory = Words(vec![0; threads as usize]);
    run(&launch, &mut memory).map(|()| memory.0)
}

#[test]
fn instructions_give_the_results_that_the_isa_defines() {
    let cases: &[(&str, i64)] = &[
        ("mul.hi.u64 %d, -1, -1;", -2),
        ("mul.wide.s32 %d, -3, 0x7fffffff;", -3 * 0x7fff_ffff),
        ("shr.s32 %d, -8, 99;", -1),
        ("shl.b32 %d, 1, 32;", 0),
        ("bfe.s32 %d, 0xf0, 4, 4;", -1),
        ("bfi.b32 %d, 0xab, 0xffff, 4, 8;", 0xfabf),
        ("prmt.b32 %d, 0x33221180, 0x77665544, 0x8741;", 0xff77_4411),
        ("shf.l.wrap.b32 %d, 0x80000000, 1, 33;", 3),
        ("clz.b64 %d, 5;", 61),
        ("mov.b32 %d, {0x1234, -1};", 0xffff_1234),
        ("cvt.rzi.s32.f32 %d, 0fDF000000;", i32::MIN.into()),
        ("cvt.rz.f32.u32 %d, 0xffffffff;", 0x4f7f_ffff),
        ("cvt.rn.f32.u64 %d, 0x8000008000000001;", 0x5f00_0001),
        ("cvt.rp.f64.s64 %d, 0x20000000000001;", 0x4340_0000_0000_0001),
        ("cvt.rn.f16.f32 %d, 0f477FF000;", 0x7c00),
        ("cvt.rz.f16.f32 %d, 0f47800000;", 0x7bff),
        ("cvt.rn.f16.f32 %d, 0f33000001;", 1),
        ("add.f16x2 %d, 0x3c004000, 0x3c004000;", 0x4000_4400),
        ("min.f32 %d, 0f00000000, 0f80000000;", 0x8000_0000),
        ("setp.ltu.f32 %p, 0f7FC00000, 0f00000000; selp.u32 %d, 7, 8, %p;", 7),
        ("setp.ne.f32 %p, 0f7FC00000, 0f00000000; selp.u32 %d, 7, 8, %p;", 8),
    ];
    for &(body, expected) in cases {
        assert_eq!(evaluate(1, "", body), Ok(vec![expected as u64]), "{body}");
    }
}

#[test]
fn a_barrier_covers_every_warp() {
    let body = ".shared .u32 sum; st.shared.u32 [sum], 0; bar.sync 0;
        red.shared.add.u32 [sum], %t; bar.sync 0; ld.shared.u32 %d, [sum];";
    assert_eq!(evaluate(100, "", body), Ok(vec![4950; 100]));
}

#[test]
fn shuffles_stay_inside_their_segment() {
    let expected = (0..64).map(|thread| if thread % 8 == 7 { thread } else { thread + 1 });
    let body = "shfl.sync.down.b32 %d|%p, %t, 1, 0x181f, -1;";
    assert_eq!(evaluate(64, "", body), Ok(expected.collect()));
}

#[test]
fn recursive_calls_have_their_own_frames() {
    let call = "{ .param .u64 a; .param .u64 r; st.param.u64 [a], %d;
        call (r), factorial, (a); ld.param.u64 %d, [r]; }";
    let function = format!(
        ".func (.param .u64 result) factorial(.param .u64 n) {{
            .reg .b64 %n, %d; .reg .pred %p;
            ld.param.u64 %n, [n]; setp.le.u64 %p, %n, 1; @%p bra done;
            sub.u64 %d, %n, 1; {call} mul.lo.u64 %n, %n, %d;
            done: st.param.u64 [result], %n; ret;
        }}"
    );
    assert_eq!(
        evaluate(5, &function, &format!("add.u64 %d, %t, 1; {call}")),
        Ok(vec![1, 2, 6, 24, 120])
    );
}

#[test]
fn bad_accesses_fault() {
    assert_eq!(evaluate(1, "", "ld.u32 %d, [0x1008];"), Err(Fault::IllegalAddress(0x1008)));
    assert_eq!(evaluate(1, "", "ld.u32 %d, [0x1002];"), Err(Fault::MisalignedAddress(0x1002)));
}

#[test]
fn an_unknown_instruction_is_refused_by_name() {
    let source = ".version 7.0 .target sm_70 .address_size 64\n.entry k() { frobnicate.u32 1; }";
    let log = parse(source, &mut |_| None).err().unwrap();
    assert!(log.contains("line 2") && log.contains("frobnicate.u32"), "{log}");
}
