//! What the hardware does with no runtime in between.

use std::hint::black_box;
use std::sync::Mutex;

use anyhow::{Result, bail};
use ur::abi::*;

use super::cuda::Cuda;
use super::fixture::{Fixture, on_threads};
use super::transfers::Route;
use super::worker::{Timer, Unsupported};

pub enum Floor {
    Cuda(Cuda),
    /// The C library's `memcpy` and `memset`, on every core.
    Host,
    Unknown,
}

impl Floor {
    pub fn beside(fixture: &Fixture) -> Result<Self> {
        Ok(match (fixture.backend()?, fixture.device.info(UR_DEVICE_INFO_TYPE).value()?) {
            (UR_BACKEND_CUDA, _) => Self::Cuda(Cuda::open(&fixture.device)?),
            (_, UR_DEVICE_TYPE_CPU) => Self::Host,
            _ => Self::Unknown,
        })
    }

    pub fn cuda(&self) -> Result<&Cuda> {
        let Self::Cuda(cuda) = self else { bail!(Unsupported) };
        Ok(cuda)
    }

    /// A GPU copies from and to pinned memory.
    pub fn copy(&self, route: Route, size: usize, timer: &mut Timer) -> Result<()> {
        let Self::Host = self else { return self.cuda()?.copy(route, size, timer) };
        let source = vec![1u8; size];
        write_on_all_cores(size, timer, |start, part| {
            part.copy_from_slice(&source[start..][..part.len()])
        })
    }

    /// A GPU sets 4-byte words.
    pub fn fill(&self, size: usize, timer: &mut Timer) -> Result<()> {
        let Self::Host = self else { return self.cuda()?.fill(size, timer) };
        write_on_all_cores(size, timer, |_, part| part.fill(1))
    }
}

/// Times `write` on one part of `size` bytes for each core. It also takes the part's offset.
fn write_on_all_cores(
    size: usize,
    timer: &mut Timer,
    write: impl Fn(usize, &mut [u8]) + Sync,
) -> Result<()> {
    let share = size.div_ceil(std::thread::available_parallelism()?.get());
    let mut memory = vec![0u8; size];
    let parts: Vec<_> = memory.chunks_mut(share).map(Mutex::new).collect();
    timer.measure(1, || {
        on_threads(parts.len(), |index| {
            write(index * share, black_box(&mut parts[index].lock().expect("nothing panics")));
            Ok(())
        })
    })?;
    Ok(())
}
