//! Damaged modules are refused by the front end, or else compile. None crashes or hangs.

use fastrand::Rng;

use crate::{TARGETS, VARIED, build, compile, dpnp, effort_and_seed, opencl};

fn mutate(module: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut words: Vec<u32> =
        module.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect();
    let next =
        |&at: &usize| Some(at + (words[at] >> 16) as usize).filter(|&next| next < words.len());
    let starts: Vec<usize> = std::iter::successors(Some(5), next).chain([words.len()]).collect();
    let mut instruction = || {
        let index = rng.usize(..starts.len() - 1);
        starts[index]..starts[index + 1]
    };
    let (first, second) = (instruction(), instruction());
    let (at, other, bound) = (rng.usize(first.clone()), rng.usize(second.clone()), words[3]);
    match rng.u8(..10) {
        0 => words[at] ^= 1 << rng.u8(..32),
        1 => words[at] = [0, 1, 64, 0xffff, 1 << 31, u32::MAX][rng.usize(..6)],
        2 => words[at] = words[at].wrapping_add_signed(rng.i32(-3..4)),
        3 | 4 => words[at] = rng.u32(..bound),
        5 => words[at] = words[other],
        6 => words[first.start] = words[first.start] & !0xffff | rng.u32(..400),
        7 => drop(words.drain(first)),
        8 => drop(words.splice(first.start..first.start, words[second].to_vec())),
        _ => words.swap(at, rng.usize(first)),
    }
    words.into_iter().flat_map(u32::to_le_bytes).collect()
}

#[test]
fn damaged_modules_are_refused_or_compile() {
    let (effort, seed) = effort_and_seed();
    let rng = &mut Rng::with_seed(seed);
    let mut modules = dpnp::sample(6 * effort, 8 << 10, rng);
    modules.extend(["-O2", "-O0 -g"].map(|flags| opencl(VARIED, flags)));
    let assembly = |bytes: &[u8]| {
        let (executable, target) = (build(bytes)?, crate::inputs::target("sm_90", false).unwrap());
        let texts = (0..executable.kernels().len())
            .map(|kernel| executable.request(kernel, &target).assembly);
        Ok::<_, ur_jit_client::Error>((texts.collect::<Vec<_>>(), executable))
    };
    let originals: Vec<_> = modules.iter().map(|module| assembly(module).unwrap().0).collect();
    let (mut refused, mut changed) = (0, 0);
    for round in 0..4000 * effort {
        let which = rng.usize(..modules.len());
        let damaged = mutate(&modules[which], rng);
        let keep = || {
            let path = format!("{}/mutation-{seed}-{round}.spv", env!("CARGO_TARGET_TMPDIR"));
            std::fs::write(&path, &damaged).map(|()| path).unwrap()
        };
        match std::panic::catch_unwind(|| assembly(&damaged))
            .unwrap_or_else(|_| panic!("{}", keep()))
        {
            Err(error) => {
                let names_it = error.log.contains("Op") || error.log.contains("the opcode");
                assert!(names_it, "{} does not name the instruction: {error}", keep());
                refused += 1;
            }
            Ok((text, _)) if text == originals[which] => {}
            Ok((text, executable)) => {
                changed += 1;
                text.into_iter()
                    .try_for_each(ur_jit::verify)
                    .unwrap_or_else(|log| panic!("{}: {log}", keep()));
                if let Some(target) = TARGETS.get(changed % 16) {
                    let outcome = compile(&executable, target, false);
                    let is_fault = |log: &String| !log.contains("requires");
                    assert_eq!(outcome.err().filter(is_fault), None, "{} for {target}", keep());
                }
            }
        }
    }
    assert!(refused > 1000 && changed > 100, "{refused} were refused and {changed} changed");
}

#[test]
fn a_module_that_is_cut_short_is_refused() {
    let module = opencl("kernel void k(global int *out) { *out = get_global_id(0); }", "-O0");
    let whole = build(&module).unwrap().kernels().to_vec();
    for length in 0..module.len() {
        // Before the entry point and after the kernel's last function, it is a whole module.
        let kernels = build(&module[..length]).map(|executable| executable.kernels().to_vec());
        assert!(
            kernels.is_err() || kernels.is_ok_and(|found| found.is_empty() || found == whole),
            "{length}"
        );
    }
}
