//! The kernels that the compiler is tuned on.

use anyhow::{Result, ensure};
use ur::{Arg, Range};

use super::trial::*;
use super::{Case, SYCL, TUNING};

pub const CASES: &[Case] = &[
    Case::new("triad, float, small", triad, 1 << 14),
    Case::new("triad, float, large", triad, 1 << 25).streams(12 << 25),
    Case::new("Jacobi stencil, float, small", jacobi, 250),
    Case::new("Jacobi stencil, float, large", jacobi, 4096).streams(8 << 24),
    Case::new("Black-Scholes, float, small", black_scholes, 1 << 12),
    Case::new("Black-Scholes, float, large", black_scholes, 1 << 21),
    Case::new("sin, exp and pow, double", waves, 1 << 19),
    Case::new("n-body, float", n_body, 4096),
    Case::new("Mandelbrot, float", mandelbrot, 768),
    Case::new("sparse product, float", sparse_product, 1 << 17),
    Case::new("tree sum, uint", tree_sum, 1 << 22),
    Case::new("doubling scan, uint", doubling_scan, 1 << 21),
    Case::new("bitonic sort, uint", bitonic_sort, 1 << 18),
    Case::new("local histogram, uint", histogram, 1 << 22),
    Case::new("tiled transpose, float", tiled_transpose, 2000),
    Case::new("tiled product, float, small", tiled_product, 64),
    Case::new("tiled product, float, large", tiled_product, 640),
    Case::new("plain product, double", plain_product, 400),
    Case::new("hash rounds, uint", hash_rounds, 1 << 19),
    Case::new("SYCL axpy, double, small", axpy, 10_000),
    Case::new("SYCL axpy, double, large", axpy, 1 << 24).streams(24 << 24),
    Case::new("SYCL dot product, double", dot, 1 << 22),
    Case::new("SYCL convolution, float", convolve, 1000),
    Case::new("SYCL softmax, float, small", softmax, 16),
    Case::new("SYCL softmax, float, large", softmax, 2048),
];

const GROUP: usize = 256;

fn in_groups(count: usize) -> Range<1> {
    Range::new([count]).local([GROUP])
}

fn triad(trial: &mut Trial, count: usize) -> Result<()> {
    let (x, y) = (floats(1, count, 0.0, 1.0), floats(2, count, 0.0, 1.0));
    let args = [trial.output::<f32>(count)?, trial.input(&x)?, trial.input(&y)?, Arg::value(&3f32)];
    trial.time((TUNING, c"triad"), Range::new([count]), &args)?;
    trial.check::<f32>(FLOAT, |i| (x[i] + 3.0 * y[i]).into())
}

fn jacobi(trial: &mut Trial, side: usize) -> Result<()> {
    let (grid, size) = (floats(1, side * side, 0.0, 1.0), side as i32);
    let args = [
        trial.output::<f32>(grid.len())?,
        trial.input(&grid)?,
        Arg::value(&size),
        Arg::value(&size),
    ];
    trial.time((TUNING, c"jacobi"), Range::new([side, side]), &args)?;
    trial.check::<f32>(FLOAT, |at| {
        if [at % side, at / side].iter().any(|&place| place == 0 || place == side - 1) {
            return 0.0;
        }
        [at, at - 1, at + 1, at - side, at + side].iter().map(|&at| 0.2 * f64::from(grid[at])).sum()
    })
}

fn black_scholes(trial: &mut Trial, count: usize) -> Result<()> {
    let [price, strike, years] =
        [(1, 5.0, 30.0), (2, 1.0, 100.0), (3, 0.25, 10.0)].map(|(s, a, b)| floats(s, count, a, b));
    let args = [
        trial.output::<f32>(count)?,
        trial.input(&price)?,
        trial.input(&strike)?,
        trial.input(&years)?,
        Arg::value(&0.02f32),
        Arg::value(&0.3f32),
    ];
    trial.time((TUNING, c"black_scholes"), Range::new([count]), &args)?;
    let cdf = |d: f64| {
        let k = 1.0 / (1.0 + 0.2316419 * d.abs());
        let terms = [1.330274429, -1.821255978, 1.781477937, -0.356563782, 0.31938153];
        let tail = 0.39894228 * (-0.5 * d * d).exp() * terms.iter().fold(0.0, |s, t| (s + t) * k);
        if d > 0.0 { 1.0 - tail } else { tail }
    };
    trial.check::<f32>(FLOAT, |i| {
        let [price, strike, years] = [price[i], strike[i], years[i]].map(f64::from);
        let spread = 0.3 * years.sqrt();
        let d = ((price / strike).ln() + 0.065 * years) / spread;
        price * cdf(d) - strike * (-0.02 * years).exp() * cdf(d - spread)
    })
}

fn waves(trial: &mut Trial, count: usize) -> Result<()> {
    let x = doubles(1, count, 0.1, 30.0);
    let args = [trial.output::<f64>(count)?, trial.input(&x)?];
    trial.time((TUNING, c"waves"), Range::new([count]), &args)?;
    trial.check::<f64>(DOUBLE, |i| x[i].sin() * (-0.1 * x[i]).exp() + x[i].powf(1.7))
}

fn n_body(trial: &mut Trial, count: usize) -> Result<()> {
    let (bodies, size) = (floats(1, 4 * count, 0.0, 1.0), count as i32);
    let args = [trial.output::<f32>(4 * count)?, trial.input(&bodies)?, Arg::value(&size)];
    trial.time((TUNING, c"n_body"), Range::new([count]), &args)?;
    // Pulls of about a thousand may cancel.
    trial.check::<f32>(100.0 * FLOAT, |at| {
        let pull = |other: &[f32]| {
            let d = [0, 1, 2].map(|axis| f64::from(other[axis] - bodies[at / 4 * 4 + axis]));
            let square = d.iter().map(|d| d * d).sum::<f64>() + 0.01;
            d.get(at % 4).unwrap_or(&0.0) * f64::from(other[3]) / (square * square.sqrt())
        };
        bodies.chunks(4).map(pull).sum()
    })
}

fn mandelbrot(trial: &mut Trial, side: usize) -> Result<()> {
    let size = side as i32;
    let args = [trial.output::<i32>(side * side)?, Arg::value(&size), Arg::value(&256)];
    trial.time((TUNING, c"mandelbrot"), Range::new([side, side]), &args)?;
    let is_wrong = |&(at, &steps): &(usize, &i32)| {
        let place = |index: usize| index as f32 * (3.0 / side as f32);
        let (cx, cy) = (place(at % side) - 2.0, place(at / side) - 1.5);
        let next = |&(x, y): &(f32, f32)| Some((x * x - y * y + cx, 2.0 * x * y + cy));
        let orbit = std::iter::successors(Some((0.0, 0.0)), next).take(256);
        orbit.take_while(|(x, y)| x * x + y * y < 4.0).count() != steps as usize
    };
    // Near the set's edge, the count depends on which operations were fused.
    let wrong = trial.result()?.iter().enumerate().filter(is_wrong).count();
    ensure!(wrong < side * side / 200, "{wrong} pixels differ");
    Ok(())
}

fn sparse_product(trial: &mut Trial, rows: usize) -> Result<()> {
    let mut starts = vec![0];
    words(1, rows).iter().for_each(|word| starts.push(starts[starts.len() - 1] + 4 + word % 25));
    let count = starts[rows] as usize;
    let columns: Vec<u32> = words(2, count).iter().map(|word| word % rows as u32).collect();
    let (values, x) = (floats(3, count, 0.0, 1.0), floats(4, rows, 0.0, 1.0));
    let args = [
        trial.output::<f32>(rows)?,
        trial.input(&starts)?,
        trial.input(&columns)?,
        trial.input(&values)?,
        trial.input(&x)?,
    ];
    trial.time((TUNING, c"sparse_product"), Range::new([rows]), &args)?;
    let term = |at: u32| f64::from(values[at as usize] * x[columns[at as usize] as usize]);
    trial.check::<f32>(FLOAT, |row| (starts[row]..starts[row + 1]).map(term).sum())
}

/// Runs a kernel that takes words, and a word of local memory for each work-item.
fn on_words(
    trial: &mut Trial,
    name: &std::ffi::CStr,
    count: usize,
    results: usize,
) -> Result<Vec<u32>> {
    let input = words(1, count);
    let args = [trial.output::<u32>(results)?, trial.input(&input)?, Arg::local(4 * GROUP)];
    trial.time((TUNING, name), in_groups(count), &args)?;
    Ok(input)
}

fn tree_sum(trial: &mut Trial, count: usize) -> Result<()> {
    let input = on_words(trial, c"tree_sum", count, count / GROUP)?;
    trial.check::<u32>(EXACT, |at| prefix_sum(&input, GROUP, at * GROUP, (at + 1) * GROUP))
}

fn doubling_scan(trial: &mut Trial, count: usize) -> Result<()> {
    let input = on_words(trial, c"doubling_scan", count, count)?;
    trial.check::<u32>(EXACT, |at| prefix_sum(&input, GROUP, at, at + 1))
}

fn bitonic_sort(trial: &mut Trial, count: usize) -> Result<()> {
    let input = on_words(trial, c"bitonic_sort", count, count)?;
    trial.check_sorted(input, GROUP)
}

fn histogram(trial: &mut Trial, count: usize) -> Result<()> {
    let (input, size) = (words(1, count), count as i32);
    let args = [trial.output::<u32>(256)?, trial.input(&input)?, Arg::value(&size)];
    trial.time((TUNING, c"histogram"), in_groups(count / 64), &args)?;
    trial.check_counts(&input, 256)
}

fn tiled_transpose(trial: &mut Trial, side: usize) -> Result<()> {
    let (input, size) = (floats(1, side * side, 0.0, 1.0), side as i32);
    let args = [trial.output::<f32>(input.len())?, trial.input(&input)?, Arg::value(&size)];
    trial.time((TUNING, c"tiled_transpose"), Range::new([side, side]).local([16, 16]), &args)?;
    trial.check::<f32>(EXACT, |at| input[at % side * side + at / side].into())
}

fn tiled_product(trial: &mut Trial, side: usize) -> Result<()> {
    let ([a, b], size) = ([1, 2].map(|seed| floats(seed, side * side, 0.0, 1.0)), side as i32);
    let args =
        [trial.output::<f32>(a.len())?, trial.input(&a)?, trial.input(&b)?, Arg::value(&size)];
    trial.time((TUNING, c"tiled_product"), Range::new([side, side]).local([16, 16]), &args)?;
    trial.check::<f32>(FLOAT, |at| product_at(&a, &b, side, at))
}

fn plain_product(trial: &mut Trial, side: usize) -> Result<()> {
    let ([a, b], size) = ([1, 2].map(|seed| doubles(seed, side * side, 0.0, 1.0)), side as i32);
    let args =
        [trial.output::<f64>(a.len())?, trial.input(&a)?, trial.input(&b)?, Arg::value(&size)];
    trial.time((TUNING, c"plain_product"), Range::new([side, side]), &args)?;
    trial.check::<f64>(DOUBLE, |at| product_at(&a, &b, side, at))
}

fn hash_rounds(trial: &mut Trial, count: usize) -> Result<()> {
    let input = words(1, count);
    let args = [trial.output::<u32>(count)?, trial.input(&input)?, Arg::value(&64)];
    trial.time((TUNING, c"hash_rounds"), Range::new([count]), &args)?;
    let round = |state: u32, round| {
        let state = (state ^ state >> 16).wrapping_mul(0x85eb_ca6b);
        (state ^ state >> 13).wrapping_add(round)
    };
    trial.check::<u32>(EXACT, |i| (0..64).fold(input[i], round).into())
}

fn axpy(trial: &mut Trial, count: usize) -> Result<()> {
    let x = doubles(1, count, 0.0, 1.0);
    let args = [trial.output::<f64>(count)?, trial.input(&x)?, Arg::value(&3f64)];
    trial.time((SYCL, c"_ZTS4Axpy"), Range::new([count]), &args)?;
    trial.check::<f64>(DOUBLE, |i| 3.0 * x[i])
}

fn dot(trial: &mut Trial, count: usize) -> Result<()> {
    let x = doubles(1, count, 0.0, 1.0);
    let args = [trial.output::<f64>(1)?, trial.input(&x)?];
    trial.time((SYCL, c"_ZTS3Dot"), in_groups(count), &args)?;
    trial.check::<f64>(DOUBLE, |_| x.iter().map(|x| x * x).sum())
}

fn convolve(trial: &mut Trial, side: usize) -> Result<()> {
    let (image, weights) = (floats(1, (side + 5).pow(2), 0.0, 1.0), floats(2, 25, 0.0, 1.0));
    let args = [
        trial.output::<f32>(side * side)?,
        trial.input(&image)?,
        trial.input(&weights)?,
        Arg::value(&5),
    ];
    trial.time((SYCL, c"_ZTS8Convolve"), Range::new([side, side]), &args)?;
    trial.check::<f32>(FLOAT, |at| {
        let pixel = |k: usize| image[(at / side + k / 5) * (side + 5) + at % side + k % 5];
        (0..25).map(|k| f64::from(weights[k] * pixel(k))).sum()
    })
}

fn softmax(trial: &mut Trial, rows: usize) -> Result<()> {
    let input = floats(1, rows * 1000, -8.0, 8.0);
    let args = [trial.output::<f32>(input.len())?, trial.input(&input)?, Arg::value(&1000)];
    trial.time((SYCL, c"_ZTS7Softmax"), Range::new([rows * 64]).local([64]), &args)?;
    let power = |x: &f32| f64::from(*x).exp();
    let sums: Vec<f64> = input.chunks(1000).map(|row| row.iter().map(power).sum()).collect();
    // No result is much over 0.01.
    trial.check::<f32>(FLOAT / 100.0, |at| power(&input[at]) / sums[at / 1000])
}
