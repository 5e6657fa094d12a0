//! Kernels that show how the compiler does on code that it was not tuned on.

use anyhow::Result;
use ur::{Arg, Range};

use super::trial::*;
use super::{Case, HELD_OUT, SYCL};

pub const CASES: &[Case] = &[
    Case::new("blend, float4, small", blend, 5000),
    Case::new("blend, float4, large", blend, 1 << 23).streams(48 << 23),
    Case::new("3D heat stencil, double", heat, 128),
    Case::new("Sobel filter, uchar", sobel, 2048),
    Case::new("haversine, float", haversine, 1 << 20),
    Case::new("Collatz, ulong", collatz, 1 << 17),
    Case::new("binary search, uint", binary_search, 1 << 18),
    Case::new("nearest centre, float", nearest_centre, 1 << 16),
    Case::new("matrix times vector, float", matrix_vector, 2000),
    Case::new("sweeping scan, uint", sweeping_scan, 1 << 20),
    Case::new("rank sort, uint", rank_sort, 1 << 18),
    Case::new("plain transpose, float", plain_transpose, 2000),
    Case::new("Monte Carlo, float", monte_carlo, 1 << 15),
    Case::new("SYCL GELU, float", gelu, 1 << 21),
    Case::new("SYCL gather, float", gather, 1 << 21),
    Case::new("SYCL group scan, uint", group_scan, 1 << 21),
    Case::new("SYCL global histogram, uint", count_keys, 1 << 19),
    Case::new("SYCL tiled product, double", tiled_product, 512),
    Case::new("SYCL potential, double", potential, 2048),
];

fn blend(trial: &mut Trial, count: usize) -> Result<()> {
    let [over, under] = [1, 2].map(|seed| floats(seed, 4 * count, 0.0, 1.0));
    let args = [trial.output::<f32>(4 * count)?, trial.input(&over)?, trial.input(&under)?];
    trial.time((HELD_OUT, c"blend"), Range::new([count]), &args)?;
    trial.check::<f32>(FLOAT, |i| (over[i] * over[i | 3] + under[i] * (1.0 - over[i | 3])).into())
}

fn heat(trial: &mut Trial, side: usize) -> Result<()> {
    let (grid, size) = (doubles(1, side.pow(3), 0.0, 1.0), side as i32);
    let args = [trial.output::<f64>(grid.len())?, trial.input(&grid)?, Arg::value(&size)];
    trial.time((HELD_OUT, c"heat_3d"), Range::new([side; 3]), &args)?;
    trial.check::<f64>(DOUBLE, |at| {
        let both_sides = |step: usize| {
            let place = at / step % side;
            grid[at - step * place.min(1)] + grid[at + step * (side - 1 - place).min(1)]
        };
        0.4 * grid[at] + 0.1 * [1, side, side * side].map(both_sides).iter().sum::<f64>()
    })
}

fn sobel(trial: &mut Trial, side: usize) -> Result<()> {
    let image: Vec<u8> = words(1, side * side).iter().map(|word| (word % 90) as u8).collect();
    let size = side as i32;
    let args = [trial.output::<u8>(image.len())?, trial.input(&image)?, Arg::value(&size)];
    trial.time((HELD_OUT, c"sobel"), Range::new([side, side]), &args)?;
    trial.check::<u8>(EXACT, |at| {
        if [at % side, at / side].iter().any(|&place| place == 0 || place == side - 1) {
            return 0.0;
        }
        let line = |at: usize, step: usize| -> f64 {
            [at - step, at, at, at + step].iter().map(|&at| f64::from(image[at])).sum()
        };
        let slope = |along, across| (line(at + along, across) - line(at - along, across)).abs();
        (slope(1, side) + slope(side, 1)).min(255.0)
    })
}

fn haversine(trial: &mut Trial, count: usize) -> Result<()> {
    let (latitude, longitude) = (floats(1, count, -1.5, 1.5), floats(2, count, -2.5, 2.5));
    let args = [trial.output::<f32>(count)?, trial.input(&latitude)?, trial.input(&longitude)?];
    trial.time((HELD_OUT, c"haversine"), Range::new([count]), &args)?;
    trial.check::<f32>(FLOAT, |i| {
        let [latitude, longitude] = [latitude[i], longitude[i]].map(f64::from);
        let [north, east] = [latitude - 0.3, longitude + 0.2].map(|x| (0.5 * x).sin().powi(2));
        2.0 * (north + latitude.cos() * 0.3f64.cos() * east).sqrt().asin()
    })
}

fn collatz(trial: &mut Trial, count: usize) -> Result<()> {
    let args = [trial.output::<u32>(count)?];
    trial.time((HELD_OUT, c"collatz"), Range::new([count]), &args)?;
    let next = |&n: &usize| (n != 1).then(|| if n % 2 == 1 { 3 * n + 1 } else { n / 2 });
    trial.check::<u32>(EXACT, |i| std::iter::successors(Some(i + 1), next).skip(1).count() as f64)
}

fn binary_search(trial: &mut Trial, count: usize) -> Result<()> {
    let (mut sorted, keys, size) = (words(1, count), words(2, count), count as u32);
    sorted.sort_unstable();
    let args = [
        trial.output::<u32>(count)?,
        trial.input(&sorted)?,
        trial.input(&keys)?,
        Arg::value(&size),
    ];
    trial.time((HELD_OUT, c"binary_search"), Range::new([count]), &args)?;
    trial.check::<u32>(EXACT, |i| sorted.partition_point(|&word| word < keys[i]) as f64)
}

fn nearest_centre(trial: &mut Trial, count: usize) -> Result<()> {
    let (points, centres) = (floats(1, 8 * count, 0.0, 4.0), floats(2, 8 * 32, 0.0, 4.0));
    let args = [
        trial.output::<f32>(count)?,
        trial.input(&points)?,
        trial.input(&centres)?,
        Arg::value(&32),
        Arg::value(&8),
    ];
    trial.time((HELD_OUT, c"nearest_centre"), Range::new([count]), &args)?;
    trial.check::<f32>(FLOAT, |i| {
        let distance = |centre: &[f32]| {
            centre.iter().zip(&points[8 * i..]).map(|(c, p)| f64::from(c - p).powi(2)).sum()
        };
        centres.chunks(8).map(distance).fold(f64::INFINITY, f64::min)
    })
}

fn matrix_vector(trial: &mut Trial, side: usize) -> Result<()> {
    let (matrix, x) = (floats(1, side * side, 0.0, 1.0), floats(2, side, 0.0, 1.0));
    let size = side as i32;
    let args =
        [trial.output::<f32>(side)?, trial.input(&matrix)?, trial.input(&x)?, Arg::value(&size)];
    trial.time((HELD_OUT, c"matrix_vector"), Range::new([side]), &args)?;
    trial.check::<f32>(FLOAT, |row| {
        x.iter().zip(&matrix[row * side..]).map(|(x, m)| f64::from(x * m)).sum()
    })
}

fn sweeping_scan(trial: &mut Trial, count: usize) -> Result<()> {
    let input = words(1, count);
    let args = [trial.output::<u32>(count)?, trial.input(&input)?, Arg::local(4 * 512)];
    trial.time((HELD_OUT, c"sweeping_scan"), Range::new([count / 2]).local([256]), &args)?;
    trial.check::<u32>(EXACT, |at| prefix_sum(&input, 512, at, at))
}

fn rank_sort(trial: &mut Trial, count: usize) -> Result<()> {
    let input = words(1, count);
    let args = [trial.output::<u32>(count)?, trial.input(&input)?, Arg::local(4 * 128)];
    trial.time((HELD_OUT, c"rank_sort"), Range::new([count]).local([128]), &args)?;
    trial.check_sorted(input, 128)
}

fn plain_transpose(trial: &mut Trial, side: usize) -> Result<()> {
    let (input, size) = (floats(1, side * side, 0.0, 1.0), side as i32);
    let args = [trial.output::<f32>(input.len())?, trial.input(&input)?, Arg::value(&size)];
    trial.time((HELD_OUT, c"plain_transpose"), Range::new([side, side]), &args)?;
    trial.check::<f32>(EXACT, |at| input[at % side * side + at / side].into())
}

fn monte_carlo(trial: &mut Trial, count: usize) -> Result<()> {
    let seeds = words(1, count);
    let args = [trial.output::<u32>(count)?, trial.input(&seeds)?, Arg::value(&500)];
    trial.time((HELD_OUT, c"monte_carlo"), Range::new([count]), &args)?;
    let next = |&state: &u32| {
        let state = state ^ state << 13;
        let state = state ^ state >> 17;
        Some(state ^ state << 5)
    };
    let is_inside = |state: &u32| (state & 0x7ff).pow(2) + (state >> 21).pow(2) < 1 << 22;
    trial.check::<u32>(EXACT, |i| {
        std::iter::successors(next(&seeds[i]), next).take(500).filter(is_inside).count() as f64
    })
}

fn gelu(trial: &mut Trial, count: usize) -> Result<()> {
    let input = floats(1, count, -4.0, 4.0);
    let args = [trial.output::<f32>(count)?, trial.input(&input)?];
    trial.time((SYCL, c"_ZTS4Gelu"), Range::new([count]), &args)?;
    let gelu = |x: f64| 0.5 * x * (1.0 + (0.7978846 * (x + 0.044715 * x.powi(3))).tanh());
    trial.check::<f32>(FLOAT, |i| gelu(input[i].into()))
}

fn gather(trial: &mut Trial, count: usize) -> Result<()> {
    let table = floats(1, count / 8, 0.0, 1.0);
    let keys: Vec<u32> = words(2, count).iter().map(|word| word % table.len() as u32).collect();
    let args = [trial.output::<f32>(count)?, trial.input(&table)?, trial.input(&keys)?];
    trial.time((SYCL, c"_ZTS6Gather"), Range::new([count]), &args)?;
    trial.check::<f32>(EXACT, |i| table[keys[i] as usize].into())
}

fn group_scan(trial: &mut Trial, count: usize) -> Result<()> {
    let input = words(1, count);
    let args = [trial.output::<u32>(count)?, trial.input(&input)?];
    trial.time((SYCL, c"_ZTS9GroupScan"), Range::new([count]).local([256]), &args)?;
    trial.check::<u32>(EXACT, |at| prefix_sum(&input, 256, at, at + 1))
}

fn count_keys(trial: &mut Trial, count: usize) -> Result<()> {
    let keys = words(1, count);
    let args = [trial.output::<u32>(4096)?, trial.input(&keys)?];
    trial.time((SYCL, c"_ZTS5Count"), Range::new([count]), &args)?;
    trial.check_counts(&keys, 4096)
}

fn tiled_product(trial: &mut Trial, side: usize) -> Result<()> {
    let ([a, b], size) = ([1, 2].map(|seed| doubles(seed, side * side, 0.0, 1.0)), side as i32);
    let args =
        [trial.output::<f64>(a.len())?, trial.input(&a)?, trial.input(&b)?, Arg::value(&size)];
    trial.time((SYCL, c"_ZTS12TiledProduct"), Range::new([side, side]).local([16, 16]), &args)?;
    trial.check::<f64>(DOUBLE, |at| product_at(&a, &b, side, at))
}

fn potential(trial: &mut Trial, count: usize) -> Result<()> {
    let (points, size) = (doubles(1, 2 * count, 0.0, 1.0), count as i32);
    let args = [trial.output::<f64>(count)?, trial.input(&points)?, Arg::value(&size)];
    trial.time((SYCL, c"_ZTS9Potential"), Range::new([count]), &args)?;
    trial.check::<f64>(DOUBLE, |i| {
        let distance =
            |j: usize| (points[2 * j] - points[2 * i]).hypot(points[2 * j + 1] - points[2 * i + 1]);
        (0..count).filter(|&j| j != i).map(|j| 1.0 / distance(j)).sum()
    })
}
