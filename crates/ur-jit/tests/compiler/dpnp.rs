//! A seeded sample of the modules that icpx made for dpnp.

use std::path::Path;

use crate::{TARGETS, build, compile, effort_and_seed, inputs};

/// `count` modules of at most `size` bytes.
pub fn sample(count: usize, size: usize, rng: &mut fastrand::Rng) -> Vec<Vec<u8>> {
    let files = inputs::files(&Path::new(env!("UR_TEST_ONEAPI")).join("lib"));
    let mut modules = Vec::new();
    for file in files.iter().filter(|file| file.iter().any(|part| part == "dpnp")) {
        let bytes = std::fs::read(file).unwrap();
        modules.extend(
            inputs::modules(&bytes)
                .into_iter()
                .filter(|module| module.len() <= size)
                .map(Vec::from),
        );
    }
    assert!(modules.len() > 1000, "dpnp is not installed; `cargo xtask test` installs it");
    rng.shuffle(&mut modules);
    modules.truncate(count);
    modules
}

#[test]
fn a_sample_compiles_for_every_target() {
    let (effort, seed) = effort_and_seed();
    let modules = sample(600 * effort, usize::MAX, &mut fastrand::Rng::with_seed(seed));
    for (index, module) in modules.iter().enumerate() {
        let executable = build(module).unwrap();
        // Every module goes through the front end, and one in five through LLVM.
        if let Some(target) = TARGETS.get(index % 20) {
            let name = executable.kernels().first().map(|kernel| &kernel.name);
            compile(&executable, target, index % 3 == 0)
                .unwrap_or_else(|log| panic!("{name:?} for {target}: {log}"));
        }
    }
}
