//! Schedules the threads of a grid, and resolves the barriers and warp operations they wait at.

use std::sync::Arc;

use super::program::{Collective, Kernel, Program};
use super::thread::{State, Surroundings, Thread};
use super::{Fault, GlobalMemory};

const WARP_SIZE: usize = 32;
/// Shared memory starts out as this, so that a kernel which relies on zeros fails.
const UNINITIALISED: u8 = 0xcd;

#[derive(Clone)]
pub struct Launch {
    pub program: Arc<Program>,
    pub kernel: Arc<Kernel>,
    pub grid: [u32; 3],
    pub block: [u32; 3],
    pub dynamic_shared_size: usize,
    /// The parameters, laid out as the kernel declares them.
    pub arguments: Vec<u8>,
    /// Whether all blocks run at the same time.
    pub cooperative: bool,
}

pub fn coordinates(index: u64, extent: [u32; 3]) -> [u32; 3] {
    let [x, y, _] = extent.map(u64::from);
    [index % x, index / x % y, index / x / y].map(|coordinate| coordinate as u32)
}

/// Runs a kernel to its end on the calling thread.
pub fn run(launch: &Launch, global: &mut dyn GlobalMemory) -> Result<(), Fault> {
    let count: u64 = launch.grid.map(u64::from).iter().product();
    let resident = if launch.cooperative { count } else { 1 };
    let mut blocks: Vec<_> = (0..resident).map(|_| Block::new(launch)).collect();
    for first in (0..count).step_by(resident as usize) {
        for (index, block) in (first..).zip(&mut blocks) {
            block.restart(coordinates(index, launch.grid));
        }
        let mut unfinished = true;
        while std::mem::take(&mut unfinished) {
            for block in &mut blocks {
                unfinished |= block.advance(global)?;
            }
        }
    }
    Ok(())
}

struct Block<'a> {
    launch: &'a Launch,
    id: [u32; 3],
    threads: Vec<Thread<'a>>,
    shared: Vec<u8>,
}

impl<'a> Block<'a> {
    fn new(launch: &'a Launch) -> Self {
        let size = launch.block.iter().product::<u32>() as usize;
        let threads = (0..size).map(|index| Thread::new(launch, index)).collect();
        let shared = vec![0; launch.kernel.static_shared_size + launch.dynamic_shared_size];
        Self { launch, id: [0; 3], threads, shared }
    }

    fn restart(&mut self, id: [u32; 3]) {
        self.id = id;
        self.shared.fill(UNINITIALISED);
        self.threads.iter_mut().for_each(|thread| thread.restart(self.launch));
    }

    /// Gives each thread one turn, and tells whether any is left.
    fn advance(&mut self, global: &mut dyn GlobalMemory) -> Result<bool, Fault> {
        let mut around =
            Surroundings { launch: self.launch, block: self.id, shared: &mut self.shared, global };
        for thread in &mut self.threads {
            thread.run(&mut around)?;
        }
        if self.threads.iter().all(has_exited) {
            return Ok(false);
        }
        self.threads.chunks_mut(WARP_SIZE).for_each(release_warp);
        if self.threads.iter().all(|thread| has_exited(thread) || is_at_barrier(thread)) {
            release(&mut self.threads, |_| true);
        }
        match self.threads.iter().any(is_running) {
            true => Ok(true),
            false => Err(Fault::Aborted("the threads of a block wait for each other")),
        }
    }
}

fn is_running(thread: &Thread) -> bool {
    matches!(thread.state, State::Running)
}

fn has_exited(thread: &Thread) -> bool {
    matches!(thread.state, State::Exited)
}

fn is_at_barrier(thread: &Thread) -> bool {
    matches!(thread.state, State::Waiting { members: None, .. })
}

fn warp_operation(thread: &Thread) -> Option<(Collective, u32)> {
    let State::Waiting { meeting, members, .. } = thread.state else { return None };
    Some((meeting.collective, members?))
}

fn lanes_where(warp: &[Thread], condition: impl Fn(&Thread) -> bool) -> u32 {
    (0..).zip(warp).map(|(lane, thread)| u32::from(condition(thread)) << lane).sum()
}

fn release_warp(warp: &mut [Thread]) {
    let live = lanes_where(warp, |thread| !has_exited(thread));
    for lane in 0..warp.len() {
        let Some(operation @ (collective, members)) = warp_operation(&warp[lane]) else { continue };
        let kind = |(collective, members)| (std::mem::discriminant(&collective), members);
        let arrived =
            lanes_where(warp, |thread| warp_operation(thread).map(kind) == Some(kind(operation)));
        if !matches!(collective, Collective::ActiveMask) && arrived == members & live {
            release(warp, |lane| arrived >> lane & 1 == 1);
        }
    }
    // Lanes count as converged when, with the warp at rest, they stand at the same instruction.
    // The earliest go first, which lets them catch up with the others.
    let asks =
        |thread: &Thread| matches!(warp_operation(thread), Some((Collective::ActiveMask, _)));
    if !warp.iter().any(is_running)
        && let Some(earliest) = warp.iter().filter(|t| asks(t)).map(Thread::position).min()
    {
        let converged = lanes_where(warp, |thread| asks(thread) && thread.position() == earliest);
        release(warp, |lane| converged >> lane & 1 == 1);
    }
}

/// Completes the operation at which the chosen threads wait.
fn release(threads: &mut [Thread], chosen: impl Fn(usize) -> bool) {
    let first_input = |(index, thread): (usize, &Thread)| match thread.state {
        State::Waiting { inputs, .. } if chosen(index) => Some(inputs[0]),
        _ => None,
    };
    let values: Vec<Option<u64>> = threads.iter().enumerate().map(first_input).collect();
    let present = values.iter().flatten().count() as u64;
    let votes: u64 = values.iter().flatten().map(|value| value & 1).sum();
    let mask = |test: &dyn Fn(u64) -> bool| -> u64 {
        (0..).zip(&values).map(|(lane, value)| u64::from(value.is_some_and(test)) << lane).sum()
    };
    for (index, thread) in threads.iter_mut().enumerate().filter(|&(index, _)| chosen(index)) {
        let State::Waiting { meeting, inputs, .. } = thread.state else { continue };
        let mut in_range = true;
        let result = match meeting.collective {
            Collective::Sync | Collective::Count => votes,
            Collective::All => (votes == present).into(),
            Collective::Any => (votes > 0).into(),
            Collective::Uniform => (votes == 0 || votes == present).into(),
            Collective::Ballot => mask(&|value| value & 1 == 1),
            Collective::ActiveMask => mask(&|_| true),
            Collective::MatchAny => mask(&|value| value == inputs[0]),
            Collective::Reduce(fold) => {
                values.iter().flatten().map(|&value| value as u32).reduce(fold).unwrap_or(0).into()
            }
            shuffle => {
                let source =
                    shuffle_source(shuffle, index as i32, inputs[1] as i32, inputs[2] as i32);
                in_range = source.is_some();
                let value = values.get(source.unwrap_or(index)).copied().flatten();
                value.unwrap_or(u64::from_ne_bytes([UNINITIALISED; 8]))
            }
        };
        for (&destination, value) in meeting.results.iter().zip([result, in_range.into()]) {
            thread.write(destination, value);
        }
        thread.state = State::Running;
    }
}

fn shuffle_source(mode: Collective, lane: i32, operand: i32, control: i32) -> Option<usize> {
    let (operand, segment) = (operand & 31, control >> 8 & 31);
    let bound = lane & segment | control & 31 & !segment;
    let source = match mode {
        Collective::ShuffleUp => lane - operand,
        Collective::ShuffleDown => lane + operand,
        Collective::ShuffleButterfly => lane ^ operand,
        _ => lane & segment | operand & !segment,
    };
    let in_range =
        if matches!(mode, Collective::ShuffleUp) { source >= bound } else { source <= bound };
    in_range.then_some(source as usize)
}
