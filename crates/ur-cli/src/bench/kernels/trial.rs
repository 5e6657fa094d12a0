//! One kernel's data, launches and checks.

use std::ffi::CStr;
use std::ptr::null_mut;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use ur::abi::{UR_BACKEND_CUDA, UR_BACKEND_HIP};
use ur::{Arg, Plain, Range, Usm, UsmKind};

use crate::bench::fixture::Fixture;
use crate::bench::footprint::processor_seconds;
use crate::bench::worker::Timer;

/// How many elements of a result are checked, if it has more.
const CHECKED: usize = 20_000;

const WARM_UP: Duration = Duration::from_millis(100);
const LONGEST_WARM_UP: Duration = Duration::from_secs(2);
const PAUSE: Duration = Duration::from_millis(20);

/// The relative error allowed in a result computed in float, and in double.
pub const FLOAT: f64 = 1e-4;
pub const DOUBLE: f64 = 1e-11;
pub const EXACT: f64 = 0.0;

/// Seeded random words.
pub fn words(seed: u64, count: usize) -> Vec<u32> {
    let word = |index: usize| {
        let x = (index as u64 + (seed << 40)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((x ^ x >> 31).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as u32
    };
    (1..=count).map(word).collect()
}

pub fn doubles(seed: u64, count: usize, low: f64, high: f64) -> Vec<f64> {
    let spread = |word| low + (high - low) * f64::from(word) / f64::from(u32::MAX);
    words(seed, count).into_iter().map(spread).collect()
}

pub fn floats(seed: u64, count: usize, low: f64, high: f64) -> Vec<f32> {
    doubles(seed, count, low, high).into_iter().map(|value| value as f32).collect()
}

/// An element of a product of square matrices.
pub fn product_at<T: Copy + Into<f64>>(a: &[T], b: &[T], side: usize, at: usize) -> f64 {
    (0..side).map(|k| a[at / side * side + k].into() * b[k * side + at % side].into()).sum()
}

/// The sum of the words before `end` in their group.
pub fn prefix_sum(words: &[u32], group: usize, at: usize, end: usize) -> f64 {
    words[at - at % group..end].iter().fold(0u32, |sum, word| sum.wrapping_add(*word)).into()
}

/// Lets a stack see enough launches to compile better code, and finish doing so before any stack
/// is timed.
fn warm_up(launch: impl Fn() -> Result<()>) -> Result<()> {
    let start = Instant::now();
    while start.elapsed() < WARM_UP {
        launch()?;
    }
    let is_busy = || {
        let before = processor_seconds();
        std::thread::sleep(PAUSE);
        processor_seconds() - before > PAUSE.as_secs_f64() / 10.0
    };
    while is_busy() && start.elapsed() < LONGEST_WARM_UP {}
    Ok(())
}

pub struct Trial<'a> {
    fixture: &'a Fixture,
    /// Without one, the kernel runs only once.
    timer: Option<&'a mut Timer>,
    /// The first holds the result.
    buffers: Vec<Usm>,
    pub first_launch: Duration,
}

impl<'a> Trial<'a> {
    pub fn new(fixture: &'a Fixture, timer: Option<&'a mut Timer>) -> Self {
        Self { fixture, timer, buffers: Vec::new(), first_launch: Duration::ZERO }
    }

    pub fn input<T: Plain>(&mut self, data: &[T]) -> Result<Arg<'static>> {
        let buffer = self.fixture.alloc(UsmKind::Device, size_of_val(data))?;
        self.fixture.queue.write(&buffer, data)?;
        let argument = Arg::pointer(buffer.ptr());
        self.buffers.push(buffer);
        Ok(argument)
    }

    /// The result, which starts as zeros. It must come before the inputs.
    pub fn output<T: Plain>(&mut self, count: usize) -> Result<Arg<'static>> {
        self.input(&vec![T::zeroed(); count])
    }

    /// Times launches, each with its wait. Then runs the same code once more from a zero result.
    pub fn time<const N: usize>(
        &mut self,
        (spirv, name): (&[u8], &CStr),
        range: Range<N>,
        args: &[Arg],
    ) -> Result<()> {
        let (queue, start) = (&self.fixture.queue, Instant::now());
        let program = match self.fixture.uses_nvcc {
            true => self.fixture.build_binary(super::nvcc::cubin(spirv)?)?,
            false => self.fixture.build(spirv)?,
        };
        let kernel = program.kernel(name)?;
        let launch = |count| {
            for _ in 0..count {
                // SAFETY: each case sizes its buffers for its kernel, and they outlast the wait.
                unsafe { queue.launch(&kernel, range, args, &[], null_mut()) }?;
            }
            Ok(queue.finish()?)
        };
        launch(1)?;
        self.first_launch = start.elapsed();
        let Some(timer) = &mut self.timer else { return Ok(()) };
        // On a GPU, the wait would take longer than most of these kernels.
        let is_gpu = matches!(self.fixture.backend()?, UR_BACKEND_CUDA | UR_BACKEND_HIP);
        let batch = if is_gpu { 50 } else { 1 };
        warm_up(|| launch(batch))?;
        timer.measure(batch, || launch(batch))?;
        queue.write(&self.buffers[0], &vec![0u8; self.buffers[0].size()])?;
        launch(1)
    }

    pub fn result<T: Plain>(&self) -> Result<Vec<T>> {
        Ok(self.fixture.queue.read(&self.buffers[0])?)
    }

    /// Compares both ends of the result, and elements all through it, with what is expected.
    pub fn check<T: Plain + Into<f64>>(
        &self,
        tolerance: f64,
        expected: impl Fn(usize) -> f64,
    ) -> Result<()> {
        let result = self.result::<T>()?;
        let count = result.len();
        let spread = words(0, CHECKED).into_iter().map(|word| word as usize % count);
        let ends = (0..count.min(CHECKED / 8)).flat_map(|at| [at, count - 1 - at]);
        for at in ends.chain(spread.take(if count > CHECKED / 4 { CHECKED } else { 0 })) {
            let (actual, expected) = (result[at].into(), expected(at));
            let is_close = (actual - expected).abs() <= tolerance * expected.abs().max(1.0);
            ensure!(is_close, "element {at} is {actual}, not {expected}");
        }
        Ok(())
    }

    /// Checks that the result is `keys`, sorted within each group.
    pub fn check_sorted(&self, mut keys: Vec<u32>, group: usize) -> Result<()> {
        keys.chunks_mut(group).for_each(<[u32]>::sort_unstable);
        self.check::<u32>(EXACT, |at| keys[at].into())
    }

    /// Checks that the result counts the keys by their remainders.
    pub fn check_counts(&self, keys: &[u32], bins: usize) -> Result<()> {
        let mut counts = vec![0.0; bins];
        keys.iter().for_each(|&key| counts[key as usize % bins] += 1.0);
        self.check::<u32>(EXACT, |bin| counts[bin])
    }
}
