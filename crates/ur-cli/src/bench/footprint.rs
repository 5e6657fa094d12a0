//! Rows that measure what the runtime takes from a process that asks little of it.

use std::time::Duration;

use anyhow::{Context, Result};
use ur::abi::*;

use super::fixture::{self, Fixture};
use super::launches::Counter;
use super::row::{Row, Target::AtMost};
use super::startup::{Step, in_new_process};
use super::worker::Timer;

pub fn rows() -> Vec<Row> {
    vec![
        Row::new("listing devices: MiB resident", |_, timer| {
            timer.report_values(|| in_new_process(Step::ListDevices, None))
        })
        .floor(|floor, timer| {
            floor.cuda()?;
            timer.report_values(|| in_new_process(Step::ListCudaDevices, None))
        })
        .on_gpu(AtMost(10.0))
        .on_cpu(AtMost(10.0)),
        Row::new("idle after work: % of a core", idle).on_gpu(AtMost(0.1)).on_cpu(AtMost(0.1)),
    ]
}

/// How many MiB the process grows by while it makes what `make` returns.
pub fn growth<T>(make: impl FnOnce() -> Result<T>) -> Result<f64> {
    let before = resident_kib()?;
    let _kept = make()?;
    Ok((resident_kib()? - before) / 1024.0)
}

pub fn list_devices() -> Result<Vec<ur::Device>> {
    let devices = fixture::loader()?.devices()?;
    devices.iter().try_for_each(|device| device.info(UR_DEVICE_INFO_NAME).string().map(drop))?;
    Ok(devices)
}

fn resident_kib() -> Result<f64> {
    let status = std::fs::read_to_string("/proc/self/status")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    Ok(line.context("the kernel gives no VmRSS")?.trim_end_matches("kB").trim().parse()?)
}

fn idle(fixture: &Fixture, timer: &mut Timer) -> Result<()> {
    const SETTLING: Duration = Duration::from_millis(20);
    const WATCHED: Duration = Duration::from_millis(250);
    let counter = Counter::new(fixture, fixture.count_kernels()?)?;
    let mut total = 0;
    timer.report_values(|| {
        (0..100).try_for_each(|_| counter.launch(&fixture.queue, 0, 1, &[], None))?;
        total += 100;
        counter.expect(&fixture.queue, total)?;
        std::thread::sleep(SETTLING);
        let before = processor_seconds();
        std::thread::sleep(WATCHED);
        Ok(100.0 * (processor_seconds() - before) / WATCHED.as_secs_f64())
    })
}

pub fn processor_seconds() -> f64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: `time` is writable.
    unsafe { libc::clock_gettime(libc::CLOCK_PROCESS_CPUTIME_ID, &mut time) };
    time.tv_sec as f64 + time.tv_nsec as f64 * 1e-9
}
