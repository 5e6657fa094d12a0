//! Checks native-cpu while it specialises a kernel in the background. Nothing here is timed.

use std::time::Duration;

use anyhow::{Result, ensure};
use ur::{Arg, Program, Range, Usm};

use crate::device::Subject;

/// It is too long for a launch to wait for its variant, unless its first loop is left rolled.
const SOURCE: &str = "kernel void count(global uint *counts, uint turns) {
    uint x = get_global_id(0);
    #pragma unroll
    for (uint turn = 0; turn < 250; ++turn)
      x = x * x + 1;
    for (uint turn = 0; turn < turns; ++turn)
      x = x * x + 1;
    counts[get_global_id(0)] += x == 0 ? 0 : 1;
}";
const ITEMS: usize = 1 << 16;
/// Launches are queued this many at a time, so that some wait while their code is replaced.
const BATCH: u32 = 20;

struct Counter<'a> {
    subject: &'a Subject,
    program: Program,
    counts: Usm,
    launches: u32,
}

impl<'a> Counter<'a> {
    fn new(subject: &'a Subject) -> Result<Self> {
        Self::of(subject, subject.build("background", SOURCE, "-O2")?)
    }

    fn of(subject: &'a Subject, program: Program) -> Result<Self> {
        Ok(Self { subject, program, counts: subject.upload(&[0u32; ITEMS])?, launches: 0 })
    }

    /// Checks that each launch runs each work-item once. No square plus one is a multiple of 4.
    fn launch(&mut self) -> Result<()> {
        let (queue, kernel) = (&self.subject.queue, self.program.kernel(c"count")?);
        let args = [Arg::pointer(self.counts.ptr()), Arg::value(&200u32)];
        for _ in 0..BATCH {
            // SAFETY: there is a count for each work-item.
            unsafe {
                queue.launch(&kernel, Range::new([ITEMS]), &args, &[], std::ptr::null_mut())
            }?;
        }
        queue.finish()?;
        self.launches += BATCH;
        let counts = queue.read::<u32>(&self.counts)?;
        ensure!(counts.iter().all(|&count| count == self.launches), "a launch went wrong");
        Ok(())
    }

    fn launch_until_compiling(&mut self) -> Result<()> {
        while !is_compiling()? && !self.subject.is_specialised(&self.program) {
            self.launch()?;
        }
        Ok(())
    }
}

fn is_compiling() -> Result<bool> {
    let name = |thread: std::fs::DirEntry| std::fs::read_to_string(thread.path().join("comm")).ok();
    let mut names = std::fs::read_dir("/proc/self/task")?.flatten().filter_map(name);
    Ok(names.any(|name| name.trim() == "ur-cpu-compile"))
}

/// Forks a child that runs the exit handlers.
fn fork_and_exit() -> Result<()> {
    let mut status = -1;
    // SAFETY: the child does nothing but exit.
    unsafe {
        match libc::fork() {
            0 => libc::exit(0),
            child => libc::waitpid(child, &mut status, 0),
        }
    };
    ensure!(status == 0, "a forked child ended with status {status}");
    Ok(())
}

/// It needs the cache to be off, and returns while a kernel is likely to be compiling.
pub fn check(subject: &Subject) -> Result<()> {
    let short = subject.build("short", &SOURCE.replace("unroll", "nounroll"), "-O2")?;
    let mut counter = Counter::of(subject, short)?;
    counter.launch()?;
    ensure!(subject.is_specialised(&counter.program), "real work got only general code");

    // The program is released while its variant is on order.
    Counter::new(subject)?.launch_until_compiling()?;

    let mut counter = Counter::new(subject)?;
    counter.launch_until_compiling()?;
    fork_and_exit()?;
    loop {
        counter.launch()?;
        if subject.is_specialised(&counter.program) {
            break;
        }
        let log = subject.log(&counter.program);
        ensure!(counter.launches < 1_000_000, "the kernel was never specialised: {log}");
    }
    counter.launch()?;
    while is_compiling()? {
        std::thread::sleep(Duration::from_millis(10));
    }
    Counter::new(subject)?.launch_until_compiling()
}
