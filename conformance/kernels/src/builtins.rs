//! Runs the builtins other than maths in every type, and compares two devices' results.

use std::fs;

use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use ur::{Arg, Program, Range};

use crate::device::Subject;

/// No sub-group size divides it.
const GROUP: usize = 44;
const ITEMS: usize = 6 * GROUP;
/// The most results that a work-item gives.
const SLOTS: usize = 96;

const INTEGERS: &str = "char uchar short ushort int uint long ulong";
const FLOATS: &str = "half float double";

/// Each file, and the types that it is compiled for.
const FILES: [(&str, &str, &[&str]); 5] = [
    ("integer", include_str!("../builtins/integer.cl"), &[INTEGERS]),
    ("convert", include_str!("../builtins/convert.cl"), &[INTEGERS, FLOATS]),
    ("float", include_str!("../builtins/float.cl"), &[FLOATS]),
    ("groups", include_str!("../builtins/groups.cl"), &["int uint long ulong float double"]),
    ("memory", include_str!("../builtins/memory.cl"), &["int uint long ulong"]),
];

struct Check {
    name: String,
    source: String,
}

fn checks() -> impl Iterator<Item = Check> {
    FILES.into_iter().flat_map(|(file, text, types)| {
        types.iter().flat_map(|list| list.split(' ')).enumerate().map(move |(index, ty)| {
            let (bits, huge) = match ty {
                "half" => (16, 8),
                "float" => (32, 100),
                "double" => (64, 900),
                _ => (0, 0),
            };
            let wide = if ty.starts_with('u') { "ulong" } else { "long" };
            let source = format!(
                "#define T {ty}\n#define convert convert_{ty}4\n#define BITS {bits}\n\
                 #define IS_FLOAT {bits}\n#define HUGE (T)0x1p{huge}\n#define TINY (T)0x1p-{huge}\n\
                 #define WIDE {wide}\n#define GROUP {GROUP}\n#define LANES {}\n{}\n#line 1\n{text}",
                [32, 8, 16][index % 3],
                include_str!("../builtins/common.h"),
            );
            Check { name: format!("{file}-{ty}"), source }
        })
    })
}

/// Values near the limits of every width, and random ones of every size.
fn inputs() -> (Vec<i64>, Vec<f64>) {
    let rng = &mut Rng::with_seed(1);
    let mut integer = || match rng.u8(..3) {
        0 => (1_i64.unbounded_shl([7, 8, 15, 16, 31, 32, 63, 64][rng.usize(..8)]))
            .wrapping_add(rng.i64(-2..2)),
        _ => rng.i64(..) >> rng.u8(..64),
    };
    let integers: Vec<_> = (0..3 * ITEMS).map(|_| integer()).collect();
    let special = [0.0, f64::INFINITY, f64::NAN, 5e-324, 1e-40, 3e-6, 65519.9, 3.4028235e38, 1e300];
    let real = |&integer: &i64| {
        let sign = if rng.bool() { 1.0 } else { -1.0 };
        sign * match rng.u8(..5) {
            0 => special[rng.usize(..special.len())],
            1 => f64::from(rng.u8(..)) / 2.0,
            2 => integer as f64,
            _ => rng.f64() * f64::from(rng.i32(-20..20)).exp2(),
        }
    };
    let reals = integers.iter().map(real).collect();
    (integers, reals)
}

impl Check {
    fn run(subject: &Subject, program: Program) -> Result<Vec<u8>> {
        let (integers, reals) = inputs();
        let output = subject.upload(&vec![0_u64; 2 * SLOTS * ITEMS])?;
        let (integers, reals) = (subject.upload(&integers)?, subject.upload(&reals)?);
        let args = [&output, &integers, &reals].map(|memory| Arg::pointer(memory.ptr()));
        let range = Range::new([ITEMS, 1, 1]).local([GROUP, 1, 1]);
        // SAFETY: each work-item reads three inputs and writes at most `SLOTS` results.
        unsafe { subject.run(&program, "check", range, &args) }?;
        Ok(subject.queue.read(&output)?)
    }

    fn compare(&self, subject: &Subject) -> Result<()> {
        let expected = fs::read(self.expected_path(subject)).context("it was not recorded")?;
        let actual = Self::run(subject, subject.build(&self.name, &self.source, "-O2")?)?;
        let results = |bytes: &[u8]| -> Vec<u128> {
            bytes.as_chunks().0.iter().map(|&result| u128::from_le_bytes(result)).collect()
        };
        let (actual, expected, (integers, reals)) =
            (results(&actual), results(&expected), inputs());
        ensure!(expected.iter().any(|&result| result != 0), "the record is empty");
        let first_difference = |slot| {
            let item = (0..ITEMS)
                .find(|item| actual[slot * ITEMS + item] != expected[slot * ITEMS + item])?;
            let [actual, expected] = [&actual, &expected].map(|all| all[slot * ITEMS + item]);
            let (line, inputs) = ((actual | expected) as u32, 3 * item..3 * item + 3);
            Some(format!(
                "\n  line {line}, slot {slot}, item {item}: {:#x}, not {:#x}, from {:x?} or {:?}",
                actual >> 64,
                expected >> 64,
                &integers[inputs.clone()],
                &reals[inputs]
            ))
        };
        let differences: String = (0..SLOTS).filter_map(first_difference).take(4).collect();
        if !differences.is_empty() {
            bail!("results differ:{differences}");
        }
        Ok(())
    }

    fn expected_path(&self, subject: &Subject) -> std::path::PathBuf {
        subject.folder.join(format!("{}.expected", self.name))
    }
}

/// Does `step` for each check whose name holds `filter`.
fn each(filter: &str, step: impl Fn(&Check) -> Result<()>) -> Result<()> {
    let checks: Vec<_> = checks().filter(|check| check.name.contains(filter)).collect();
    let fails = |check: &&Check| {
        step(check).inspect_err(|error| eprintln!("{}: {error:#}", check.name)).is_err()
    };
    let failures = checks.iter().filter(fails).count();
    println!("{} of {} checks of builtins passed", checks.len() - failures, checks.len());
    ensure!(failures == 0 && !checks.is_empty(), "not all passed");
    Ok(())
}

/// The reference compiles the source itself, as Intel's runtime cannot read all that clang writes.
pub fn record(subject: &Subject, filter: &str) -> Result<()> {
    each(filter, |check| {
        let results = Check::run(subject, subject.build_natively(&check.source)?)?;
        Ok(fs::write(check.expected_path(subject), results)?)
    })
}

pub fn compare(subject: &Subject, filter: &str) -> Result<()> {
    each(filter, |check| check.compare(subject))
}
