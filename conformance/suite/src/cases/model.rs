//! Random graphs of commands, against a model that runs them one after another.
//!
//! A command waits only for earlier ones whose views overlap its own, where one of the two writes.
//! All else is free to run at once, on any device.

use std::ops::Range as Span;

use fastrand::Rng;
use ur::Kernel;

use super::prelude::*;

tests![one_device, several_devices];

const BUFFERS: usize = 3;
const UNITS: usize = 4;
const COMMANDS: usize = 60;

/// A buffer or a sub-buffer, and its words within the model's memory.
struct View {
    memory: Mem,
    words: Span<usize>,
}

struct Access {
    words: Span<usize>,
    writes: bool,
    queue: usize,
    event: Event,
}

struct Graph<'a> {
    t: &'a Fixture,
    queues: &'a [(Queue, ur_queue_flags_t)],
    blend: Option<Kernel>,
    random: Rng,
    model: Vec<u32>,
    history: Vec<Access>,
    /// The host memory of each read and write, and what it must hold in the end.
    transfers: Vec<(Vec<u32>, Vec<u32>)>,
}

fn overlap(a: &Span<usize>, b: &Span<usize>) -> bool {
    a.start < b.end && b.start < a.end
}

impl Graph<'_> {
    fn views(&mut self) -> Outcome<Vec<View>> {
        let (unit, mut views) = (self.t.sub_buffer_alignment()? / 4, Vec::new());
        for _ in 0..BUFFERS {
            let start = self.model.len();
            self.model.extend((0..UNITS * unit).map(|_| self.random.u32(..)));
            let root = self.t.buffer(&self.model[start..])?;
            for _ in 0..3 {
                let origin = self.random.usize(..UNITS) * unit;
                let size = self.random.usize(1..=UNITS * unit - origin);
                let words = start + origin..start + origin + size;
                views.push(View { memory: root.sub_buffer(4 * origin, 4 * size)?, words });
            }
            views.push(View { memory: root, words: start..self.model.len() });
        }
        Ok(views)
    }

    /// Enqueues `command`, which uses `views` and writes those that are paired with `true`.
    fn enqueue(&mut self, command: Command, views: &[(&View, bool)]) -> Outcome {
        let index = self.random.usize(..self.queues.len());
        let (queue, flags) = &self.queues[index];
        let conflicts = |earlier: &&Access| {
            (earlier.queue != index || flags & OUT_OF_ORDER != 0)
                && views.iter().any(|(view, writes)| {
                    (earlier.writes || *writes) && overlap(&earlier.words, &view.words)
                })
        };
        let waits: Vec<_> =
            self.history.iter().filter(conflicts).map(|earlier| &earlier.event).collect();
        // Half of the commands take their dependencies from a barrier instead.
        let event = if waits.is_empty() || self.random.bool() {
            self.t.enqueue(queue, command, &waits)?
        } else {
            self.t.enqueue(queue, Command::Barrier, &waits)?;
            self.t.enqueue(queue, command, &[])?
        };
        self.history.extend(views.iter().map(|&(view, writes)| Access {
            words: view.words.clone(),
            writes,
            queue: index,
            event: event.clone(),
        }));
        Ok(())
    }

    fn step(&mut self, to: &View, from: &View) -> Outcome {
        let count = self.random.usize(1..=to.words.len().min(from.words.len()));
        let [to_offset, from_offset] =
            [to, from].map(|view| self.random.usize(..=view.words.len() - count));
        let written = to.words.start + to_offset..to.words.start + to_offset + count;
        let mut read = self.model[from.words.start + from_offset..][..count].to_vec();
        let (size, value) = (4 * count, self.random.u32(..));
        let (both, are_apart) = ([(to, true), (from, false)], !overlap(&to.words, &from.words));
        let (to_offset, from_offset) = (4 * to_offset, 4 * from_offset);
        match (self.random.u8(..6), self.blend.clone()) {
            (0, _) => {
                self.model[written].fill(value);
                self.enqueue(
                    Command::FillBuffer(&to.memory, to_offset, &value.to_le_bytes(), size),
                    &both[..1],
                )
            }
            (1, _) => {
                read.fill_with(|| self.random.u32(..));
                self.model[written].copy_from_slice(&read);
                let command = Command::Write(&to.memory, to_offset, source(&read[..]), size);
                let want = read.clone();
                self.transfers.push((read, want));
                self.enqueue(command, &both[..1])
            }
            (2 | 3, Some(blend)) if are_apart => {
                for word in 0..count {
                    let (from, to) = (
                        self.model[from.words.start + word],
                        &mut self.model[to.words.start + word],
                    );
                    *to = to.wrapping_mul(3).wrapping_add(from).wrapping_add(value);
                }
                let input = Arg::mem(&from.memory, UR_MEM_FLAG_READ_ONLY);
                self.enqueue(
                    Command::Launch(
                        &blend,
                        &[read_write(&to.memory), input, Arg::value(&value)],
                        count,
                    ),
                    &both,
                )
            }
            (2..=4, _) if are_apart => {
                self.model[written].copy_from_slice(&read);
                self.enqueue(
                    Command::CopyBuffer(&to.memory, to_offset, &from.memory, from_offset, size),
                    &both,
                )
            }
            _ => {
                let mut got = vec![0; count];
                let command =
                    Command::Read(got.as_mut_ptr().cast(), &from.memory, from_offset, size);
                self.transfers.push((got, read));
                self.enqueue(command, &both[1..])
            }
        }
    }
}

fn check_graphs(t: &Fixture) -> Outcome {
    let (queues, mut seeds) = (&t.all_queues()?, Rng::with_seed(t.job.seed));
    for round in 0..t.scale(20, 1000) {
        let (blend, random) = (if_available(t.kernel(c"blend"))?, seeds.fork());
        let mut graph =
            Graph { t, queues, blend, random, model: vec![], history: vec![], transfers: vec![] };
        let views = graph.views()?;
        // Holding one queue back lets the others overtake it wherever they may.
        if_available(t.delay_into(&queues[round % queues.len()].0, null_mut()))?;
        for _ in 0..COMMANDS {
            let [to, from] = [(); 2].map(|()| &views[graph.random.usize(..views.len())]);
            graph.step(to, from)?;
        }
        queues.iter().try_for_each(|(queue, _)| queue.finish())?;
        for (got, want) in &graph.transfers {
            assert_same(got, want, format_args!("a read in graph {round}"));
        }
        for view in &views {
            let (queue, _) = &queues[graph.random.usize(..queues.len())];
            let want = &graph.model[view.words.clone()];
            assert_same(
                &queue.read_buffer(&view.memory)?,
                want,
                format_args!("a buffer after graph {round}"),
            );
        }
    }
    Ok(())
}

fn one_device(t: &Fixture) -> Outcome {
    check_graphs(t)
}

fn several_devices(t: &Fixture) -> Outcome {
    check_graphs(&t.several()?)
}
