//! Runs random kernels, and compares two devices' results.

use std::fs;
use std::ops::Range as Seeds;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use ur::Arg;

use crate::device::Subject;
use crate::source::{COUNTERS, INPUT_WORDS, RandomKernel, WORDS_PER_ITEM};

/// native-cpu gives other forms of a kernel some groups of the launches after the first.
const LAUNCHES: usize = 5;

fn expected_path(subject: &Subject, seed: u64) -> PathBuf {
    subject.folder.join(format!("{seed}.expected"))
}

fn run(subject: &Subject, seed: u64, is_reference: bool) -> Result<Vec<u8>> {
    let (kernel, mut rng) = (RandomKernel::new(seed), Rng::with_seed(seed));
    let optimisation = if seed % 4 == 3 { "-O0" } else { "-O2" };
    // Intel's vectoriser gets loops with two entries wrong.
    let options =
        if is_reference && kernel.source.contains("goto") { c"-cl-opt-disable" } else { c"" };
    let program = subject.build_with(&seed.to_string(), &kernel.source, optimisation, options)?;
    let input: Vec<u32> = (0..INPUT_WORDS).map(|_| rng.u32(..) >> rng.u8(..32)).collect();
    let items: usize = kernel.range.global.iter().product();
    let zeros = vec![0u32; COUNTERS + items * WORDS_PER_ITEM];
    let output = subject.upload(&zeros)?;
    let (input, scalars) = (subject.upload(&input)?, [rng.u32(..8), rng.u32(..)]);
    let group: usize = kernel.range.local.iter().flatten().product();
    let tally = subject.upload(&[0u32; 2])?;
    let args = [
        Arg::pointer(tally.ptr()),
        Arg::pointer(output.ptr()),
        Arg::pointer(input.ptr()),
        Arg::value(&scalars[0]),
        Arg::value(&scalars[1]),
        Arg::local(4 * group),
    ];
    let args = &args[..if kernel.has_local_argument { 6 } else { 5 }];
    let launch = || -> Result<Vec<u8>> {
        subject.queue.write(&output, &zeros)?;
        subject.queue.write(&tally, &[0u32; 2])?;
        // SAFETY: the generator keeps each index within these sizes.
        unsafe { subject.run(&program, "random", kernel.range, args) }?;
        Ok([subject.queue.read(&output)?, subject.queue.read(&tally)?].concat())
    };
    let results = launch()?;
    for number in (2..=LAUNCHES).filter(|_| !is_reference) {
        ensure!(launch()? == results, "launch {number} differs from the first");
    }
    subject.check_specialised(&program)?;
    Ok(results)
}

pub fn record(subject: &Subject, seeds: Seeds<u64>) -> Result<()> {
    for seed in seeds {
        let results = run(subject, seed, true).with_context(|| format!("seed {seed}"))?;
        fs::write(expected_path(subject, seed), results)?;
    }
    Ok(())
}

pub fn compare(subject: &Subject, seeds: Seeds<u64>) -> Result<()> {
    let check = |seed| {
        let expected = fs::read(expected_path(subject, seed)).context("it was not recorded")?;
        let actual = run(subject, seed, false)?;
        ensure!(actual.len() == expected.len(), "the record is of another kernel");
        let mut words = actual.as_chunks::<4>().0.iter().zip(expected.as_chunks().0).enumerate();
        let Some((at, (&actual, &expected))) = words.find(|(_, (a, b))| a != b) else {
            return Ok(());
        };
        let [actual, expected] = [actual, expected].map(u32::from_ne_bytes);
        bail!(
            "word {at} is {actual:#x}, not {expected:#x}, and {} more differ",
            words.filter(|(_, (a, b))| a != b).count()
        )
    };
    let report =
        |seed: &u64| check(*seed).inspect_err(|error| eprintln!("seed {seed}: {error:#}")).is_err();
    let (failures, count) = (seeds.clone().filter(report).count(), seeds.count());
    println!("{} of {count} random kernels agree", count - failures);
    ensure!(failures == 0, "the kernels are in {}", subject.folder.display());
    Ok(())
}
