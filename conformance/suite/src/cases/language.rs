//! What SPIR-V kernels compute, against the same computation on the host.

use ur::Plain;

use super::prelude::*;
use crate::process::Job;

tests![
    optimised,
    unoptimised_with_debug_info,
    maths,
    doubles,
    halves,
    atomics_64,
    sub_groups,
    work_groups,
    printf
];

const GROUP: usize = 32;

fn each(input: &[u32], function: impl Fn(u32) -> u32) -> Vec<u32> {
    input.iter().copied().map(function).collect()
}

fn integers(x: u32) -> u32 {
    let terms = [
        (u64::from(x).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 29) as u32,
        (x as i8 / 3) as u32,
        ((x >> 8) as i16 % 7) as u32,
        x.count_ones() + x.leading_zeros(),
        x.rotate_left(5),
        (u64::from(x).pow(2) >> 32) as u32,
        x.saturating_add(1 << 31),
    ];
    terms.into_iter().fold(0, u32::wrapping_add)
}

fn vectors(x: u32) -> u32 {
    let bytes = x.to_le_bytes();
    (0..4).map(|lane| u32::from(bytes[lane].max(bytes[3 - lane])) * (lane as u32 + 1)).sum()
}

fn floats(x: u32) -> u32 {
    let x = (x & 0xffff) as f32;
    x.mul_add(0.1, (x * 0.25).floor()).to_bits()
}

fn divergence(x: u32) -> u32 {
    let (mut x, mut steps) = (x % 200 + 1, 0);
    while x != 1 && steps < 50 {
        (x, steps) = (if x % 2 == 1 { 3 * x + 1 } else { x / 2 }, steps + 1);
    }
    x * 100 + steps
}

fn prefix_sums(input: &[u32]) -> Vec<u32> {
    let sum =
        |end: usize| input[end / GROUP * GROUP..=end].iter().copied().fold(0, u32::wrapping_add);
    (0..input.len()).map(sum).collect()
}

fn atomics(input: &[u32]) -> Vec<u32> {
    let mut out = vec![0u32; input.len()];
    for &x in input {
        (out[0], out[1], out[2]) = (out[0].wrapping_add(x), out[1].max(x), out[2] ^ x);
        out[3 + x as usize % 4] += 1;
    }
    out
}

fn check_language(t: &Fixture, spirv: &[u8]) -> Outcome {
    let (program, mut random) = (t.program(spirv)?, fastrand::Rng::with_seed(t.job.seed));
    let mut input: Vec<u32> = (0..5 * GROUP).map(|_| random.u32(..)).collect();
    input[..4].copy_from_slice(&[0, 1, 1 << 31, u32::MAX]);
    let kernels = [
        (c"integers", each(&input, integers)),
        (c"vectors", each(&input, vectors)),
        (c"floats", each(&input, floats)),
        (c"divergence", each(&input, divergence)),
        (c"generic_pointers", each(&input, |x| x.wrapping_add(15))),
        (c"tables", each(&input, |x| (x >> (x % 8)).wrapping_mul([2, 3, 5, 7][x as usize >> 30]))),
        (c"prefix_sums", prefix_sums(&input)),
        (c"atomics", atomics(&input)),
    ];
    let from = t.buffer(&input)?;
    for (name, want) in kernels {
        let to = t.buffer(&vec![0u32; input.len()])?;
        let args = [read_write(&to), Arg::mem(&from, UR_MEM_FLAG_READ_ONLY)];
        t.run(&program.kernel(name)?, Range::new([input.len()]).local([GROUP]), &args)?;
        assert_same(&t.queue.read_buffer(&to)?, &want, name.to_string_lossy());
    }
    Ok(())
}

fn optimised(t: &Fixture) -> Outcome {
    check_language(t, embedded!("language.spv"))
}

fn unoptimised_with_debug_info(t: &Fixture) -> Outcome {
    check_language(t, embedded!("language-debug.spv"))
}

/// Runs a kernel whose one argument is `data`, and returns what it leaves there.
fn transform<T: Plain>(
    t: &Fixture,
    spirv: &[u8],
    name: &CStr,
    range: Range<1>,
    data: &[T],
) -> Outcome<Vec<T>> {
    let buffer = t.buffer(data)?;
    t.run(&t.program(spirv)?.kernel(name)?, range, &[read_write(&buffer)])?;
    Ok(t.queue.read_buffer(&buffer)?)
}

fn maths(t: &Fixture) -> Outcome {
    let input: Vec<f32> = (1..=64).map(|step| step as f32 * 0.37).collect();
    let (to, from) = (t.buffer(&[[0f32; 6]; 64])?, t.buffer(&input)?);
    let kernel = t.program(embedded!("maths.spv"))?.kernel(c"maths")?;
    t.run(&kernel, Range::new([64]), &[read_write(&to), read_write(&from)])?;
    for (x, results) in input.into_iter().map(f64::from).zip(t.queue.read_buffer::<[f32; 6]>(&to)?)
    {
        // With OpenCL's limits, in ulp.
        let wanted = [
            (x.sin(), 4),
            (x.exp(), 3),
            (x.ln(), 3),
            (x.sqrt(), 3),
            (x.atan(), 5),
            (x.powf(1.5), 16),
        ];
        for (got, (want, limit)) in results.into_iter().zip(wanted) {
            assert!(
                got.to_bits().abs_diff((want as f32).to_bits()) <= limit,
                "{got}, not {want}, for {x}"
            );
        }
    }
    Ok(())
}

fn doubles(t: &Fixture) -> Outcome {
    t.needs_flags(UR_DEVICE_INFO_DOUBLE_FP_CONFIG, UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_NEAREST)?;
    let input = [2.0f64, 3.0, 1e10, 0.1];
    let got = transform(t, embedded!("double.spv"), c"doubles", Range::new([4]), &input)?;
    assert_eq!(got, input.map(|x| x.sqrt().mul_add(1e-12, 1.0 / x)));
    Ok(())
}

fn halves(t: &Fixture) -> Outcome {
    t.needs_flags(UR_DEVICE_INFO_HALF_FP_CONFIG, UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_NEAREST)?;
    let (one_and_minus_two, tripled) = ([0x3c00u16, 0xc000], [0x4200, 0xc600]);
    assert_eq!(
        transform(t, embedded!("half.spv"), c"halves", Range::new([2]), &one_and_minus_two)?,
        tripled
    );
    Ok(())
}

fn atomics_64(t: &Fixture) -> Outcome {
    t.needs(UR_DEVICE_INFO_ATOMIC_64)?;
    let sum = transform(t, embedded!("atomic64.spv"), c"total", Range::new([1000]), &[0u64])?;
    assert_eq!(sum, [499_500 << 30]);
    Ok(())
}

fn sub_groups(t: &Fixture) -> Outcome {
    require(t.info::<u32>(UR_DEVICE_INFO_MAX_NUM_SUB_GROUPS)? > 0, "the device has no sub-groups")?;
    // No sub-group size divides 70, so each group ends with a partial one.
    let range = Range::new([140]).local([70]);
    let records = transform(t, embedded!("groups.spv"), c"sub_groups", range, &[[0u32; 5]; 140])?;
    for (record, item) in records.into_iter().zip(0..) {
        let [size, lane, ..] = record;
        assert!(lane < size && lane <= item % 70, "work-item {item} is lane {lane} of {size}");
        let first = item - lane;
        assert_eq!(
            record[2..],
            [(first..first + size).sum(), (first..=item).sum(), first],
            "work-item {item}"
        );
    }
    Ok(())
}

fn work_groups(t: &Fixture) -> Outcome {
    let range = Range::new([80]).local([40]);
    let records = transform(t, embedded!("groups.spv"), c"work_groups", range, &[[0u32; 3]; 80])?;
    for (record, item) in records.into_iter().zip(0..) {
        let first = item / 40 * 40;
        assert_eq!(record, [first + 39, (first..item).sum(), first + 1], "work-item {item}");
    }
    Ok(())
}

fn printf(t: &Fixture) -> Outcome {
    let output = t.child().run(|job: &Job| {
        let t = job.fixture()?;
        let greet = t.program(embedded!("printf.spv"))?.kernel(c"greet")?;
        t.run(&greet, Range::new([2]), &[Arg::value(&-7i32)])?;
        Ok(t.queue.finish()?)
    })?;
    for item in 0..2 {
        assert_eq!(
            output.matches(&format!("item {item} has -7, 1.50 and abcdef012345\n")).count(),
            1
        );
    }
    Ok(())
}
