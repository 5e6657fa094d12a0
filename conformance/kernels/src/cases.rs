//! Runs kernels whose results are known, each for a fault that the compiler had or could have.

use anyhow::{Context, Result, bail, ensure};
use ur::{Arg, Program, Range};

use crate::device::Subject;

const WORDS: usize = 16;
const INPUT_WORDS: usize = 8192;

/// Global and local sizes: whole vectors, ragged ones, and rows of one work-item.
const RANGES: [[[usize; 3]; 2]; 6] = [
    [[1024, 1, 1], [64, 1, 1]],
    [[111, 3, 2], [37, 1, 2]],
    [[70, 36, 2], [35, 4, 1]],
    [[8, 9, 33], [1, 1, 3]],
    [[1, 120, 6], [1, 40, 3]],
    [[1, 1, 500], [1, 1, 100]],
];
const OFFSET: [usize; 3] = [5, 6, 7];

/// One work-item of a launch.
struct Item<'a> {
    index: usize,
    input: &'a [u32],
    range: [[usize; 3]; 2],
}

/// A work-item's first words, or `None` if any will do.
type Expected = fn(&Item) -> Option<Vec<u32>>;

const CASES: [(&str, Expected); 11] = [
    ("masked_division", |&Item { index, input, .. }| {
        let (x, d) = (input[index], input[index + 1] % 3);
        if d == 0 {
            return Some(vec![0; 5]);
        }
        let wide = ((u64::from(x) << 32) / u64::from(d)) >> 16;
        Some(vec![x / d, (x as i32 % d as i32) as u32, wide as u32, x % 256 % d, 0])
    }),
    ("undefined_division", |&Item { index, input, .. }| {
        let x = if index % 2 == 1 { i32::MIN } else { input[index] as i32 };
        let quotient = x.checked_div((input[index + 1] % 3) as i32 - 1)? as u32;
        Some(vec![quotient, 0, quotient])
    }),
    ("running_sums", |&Item { index, input, .. }| {
        let sum = |count| input[index..][..count].iter().copied().map(u64::from).sum::<u64>();
        Some((1..=WORDS / 2).map(sum).flat_map(|sum| [sum as u32, (sum >> 32) as u32]).collect())
    }),
    ("saturation", |&Item { index, input, .. }| {
        let x = f32::from_bits(input[index]);
        let (int, long, ulong) =
            (x as i32 as u32, (x as i64 >> 32) as u32, (x as u64 >> 32) as u32);
        Some(vec![(x as u8).into(), x as i16 as u32, int, x as u32, long, ulong, int])
    }),
    ("small_elements", |&Item { index, input, .. }| {
        let at = input[index] as usize % 999;
        let byte = |at| byte(input, at);
        let moved = if at.is_multiple_of(3) { byte(at) << (at % 4 * 8) } else { 0 };
        Some(vec![input[at].swap_bytes(), moved, (at..at + 4).map(byte).sum()])
    }),
    ("row_total", |&Item { index, input, .. }| {
        Some(vec![total(input[index % 8 * 400..][..301].iter().copied())])
    }),
    ("small_arrays", |&Item { index, input, .. }| {
        let places = [100, 101, 100, 99, 100, 101, 99, 99, 101].into_iter().enumerate();
        let values = places.map(|(k, step)| input[(index + step) % 100 + k]);
        let sum = total(values.clone());
        Some(values.map(|value| sum.wrapping_sub(value)).collect())
    }),
    ("repeated_elements", |&Item { index, input, .. }| {
        let byte = byte(input, (index + 8) % 256 / 2);
        Some(vec![total([input[index / 2], input[(index + 1) / 4 + 9], byte].into_iter())])
    }),
    ("along_second", |item| Some(vec![item.sum_along([1, 0, 2])])),
    ("along_third", |item| Some(vec![item.sum_along([2, 1, 0])])),
    ("places", |item| {
        let (id, [global, local]) = (item.id(), item.range);
        let words = [
            [0, 1, 2].map(|d| id[d] + OFFSET[d] + 1000 * global[d]),
            [0, 1, 2].map(|d| id[d] % local[d] + 1000 * local[d]),
            [0, 1, 2].map(|d| id[d] / local[d] + 1000 * (global[d] / local[d])),
        ];
        Some(words.as_flattened().iter().map(|&word| word as u32).collect())
    }),
];

impl Item<'_> {
    fn id(&self) -> [usize; 3] {
        let [width, height, _] = self.range[0];
        [self.index % width, self.index / width % height, self.index / width / height]
    }

    fn sum_along(&self, order: [usize; 3]) -> u32 {
        let (id, [global, local]) = (self.id(), self.range);
        let at = order.into_iter().rfold(0, |outer, d| outer * global[d] + id[d]);
        let place = id[0] % local[0] + 10 * (id[1] % local[1]) + 100 * (id[2] / local[2]);
        total((0..50).map(|k| self.input[at + k * 3]).chain([place as u32]))
    }
}

fn byte(words: &[u32], at: usize) -> u32 {
    words[at / 4].to_le_bytes()[at % 4].into()
}

fn total(words: impl Iterator<Item = u32>) -> u32 {
    words.fold(0, u32::wrapping_add)
}

/// Random words, after the floats at which conversions saturate.
fn input() -> Vec<u32> {
    let limits = [7, 8, 15, 31, 32, 63, 64].map(|power| 2f32.powi(power));
    let edges = limits.into_iter().chain([0.0, 1.0, f32::INFINITY]).flat_map(|x| [x, -x]);
    let near = edges.flat_map(|x| [-1, 0, 1].map(|step| x.to_bits().wrapping_add_signed(step)));
    let mut rng = fastrand::Rng::with_seed(1);
    near.chain(std::iter::repeat_with(|| rng.u32(..))).take(INPUT_WORDS).collect()
}

fn run(
    subject: &Subject,
    program: &Program,
    (name, expected): (&str, Expected),
    range: [[usize; 3]; 2],
) -> Result<()> {
    let (input, [global, local]) = (input(), range);
    let output = subject.upload(&vec![0u32; WORDS * global.iter().product::<usize>()])?;
    let on_device = subject.upload(&input)?;
    let args = [Arg::pointer(output.ptr()), Arg::pointer(on_device.ptr()), Arg::value(&0u32)];
    // SAFETY: no range has work-items enough to read past the input.
    unsafe { subject.run(program, name, Range::new(global).local(local).offset(OFFSET), &args) }?;
    for (index, actual) in subject.queue.read::<u32>(&output)?.chunks(WORDS).enumerate() {
        let expected = expected(&Item { index, input: &input, range }).unwrap_or_default();
        if !actual.starts_with(&expected) {
            bail!("work-item {index} gave {actual:x?}, not {expected:x?}");
        }
    }
    Ok(())
}

/// Specialised code sums some of these updates in each thread, and applies the rest at once.
fn count_scattered(subject: &Subject, program: &Program) -> Result<()> {
    const ITEMS: usize = 4096;
    const BEFORE: i32 = 100;
    let mut rng = fastrand::Rng::with_seed(1);
    let places: Vec<i32> = (0..ITEMS).map(|_| rng.i32(-BEFORE..3000)).collect();
    let mut expected = vec![0u32; ITEMS];
    let (counts, on_device) = (subject.upload(&expected)?, subject.upload(&places)?);
    for (item, place) in places.into_iter().enumerate() {
        expected[(BEFORE + place) as usize] += 1;
        expected[(BEFORE + place) as usize + 1] += item as u32;
    }
    let origin = counts.ptr().wrapping_byte_add(4 * BEFORE as usize);
    let args = [Arg::pointer(origin), Arg::pointer(on_device.ptr())];
    // SAFETY: each work-item has a place, and each place has two counts.
    unsafe { subject.run(program, "scattered_counts", Range::new([ITEMS, 1, 1]), &args) }?;
    ensure!(subject.queue.read::<u32>(&counts)? == expected, "scattered counts are wrong");
    Ok(())
}

pub fn check(subject: &Subject) -> Result<()> {
    let build = || subject.build("cases", include_str!("cases.cl"), "-O2");
    for range in RANGES {
        // A kernel's later variants assume less.
        let program = build()?;
        for case in CASES {
            run(subject, &program, case, range)
                .with_context(|| format!("{} on {range:?}", case.0))?;
        }
        subject.check_specialised(&program)?;
    }
    count_scattered(subject, &build()?)?;
    println!("{} kernels are right on {} ranges", CASES.len(), RANGES.len());
    Ok(())
}
