//! A kernel launch as a job whose units are work-groups.

mod contest;
mod history;
pub mod local_size;
pub mod workspace;

use std::ffi::c_void;
use std::sync::Arc;
use std::time::Duration;

use smallvec::SmallVec;
use ur_abi::*;
use ur_core::backend::Range;
use ur_core::{Result, ensure, error};
use ur_jit_variant::LOCAL_MARGIN;

use crate::code::{Code, abi};
use crate::kernel::Recorded;
use crate::sched::{BRIEF_NANOSECONDS, Chunks, Pace, Plan};
use crate::sync::now;
pub use contest::Contest;
pub use history::History;
use workspace::{Exit, Frame};

pub const MAX_GROUP_SIZE: usize = ur_jit_variant::MAX_GROUP_SIZE as usize;
/// Local memory is ordinary memory; this much of it stays in a core's second-level cache.
pub const MAX_LOCAL_BYTES: usize = 256 << 10;
/// The least work that a thread claims at once.
const GRAIN: Duration = Duration::from_micros(1);
/// How long a thread runs general code before it looks for better.
const SPELL_NANOSECONDS: u64 = 1_000_000;
/// The longest that a rival's turn is meant to take.
const TURN: Duration = Duration::from_micros(200);

type Groups = std::ops::Range<u64>;

/// An argument as a launch stores it.
pub enum Argument<'a> {
    Bytes(&'a [u8]),
    Word(usize),
    /// This many bytes of work-group memory.
    Local(usize),
}

/// How a launch may use the device.
#[derive(Clone)]
pub struct Terms {
    pub threads: usize,
    pub cooperative: bool,
    /// Where its run time is reported, and better code may come from.
    pub recorded: Option<Recorded>,
}

#[derive(Clone)]
pub struct Launch {
    code: Arc<Code>,
    dimensions: u32,
    /// These three are in the code's order of dimensions.
    offset: [usize; 3],
    local: [usize; 3],
    groups: [usize; 3],
    /// Laid out as the signature says. A local argument holds its offset in the arena.
    arguments: SmallVec<[u8; 128]>,
    /// The arena holds the arguments, pointers to them, local memory, and scratch memory.
    scratch_offset: usize,
    terms: Terms,
}

impl Launch {
    pub fn new<'a>(
        code: Arc<Code>,
        range: &Range,
        local: [usize; 3],
        values: impl Iterator<Item = Argument<'a>>,
        terms: Terms,
    ) -> Result<Self> {
        let groups = [0, 1, 2].map(|d| range.global[d] / local[d]);
        let count =
            (groups[0].checked_mul(groups[1]).and_then(|count| count.checked_mul(groups[2])))
                .ok_or_else(|| error!(UR_RESULT_ERROR_INVALID_VALUE, "2^64 or more work-groups"))?;
        ensure!(
            !terms.cooperative || count <= terms.threads,
            UR_RESULT_ERROR_OUT_OF_RESOURCES,
            "a cooperative launch has {count} work-groups, but only {} can run at once",
            terms.threads
        );

        let mut arguments = SmallVec::from_elem(0, code.signature.bytes);
        let locals_offset = (table_offset(&code) + code.signature.slots.len() * size_of::<usize>())
            .next_multiple_of(abi::ALIGNMENT)
            + LOCAL_MARGIN;
        let (mut end, mut local_bytes) = (locals_offset, 0_usize);
        for (slot, value) in code.signature.slots.iter().zip(values) {
            let place = &mut arguments[slot.offset..][..slot.size];
            match value {
                Argument::Bytes(bytes) => place.copy_from_slice(bytes),
                Argument::Word(word) => place.copy_from_slice(&word.to_ne_bytes()),
                Argument::Local(size) => {
                    local_bytes = local_bytes.saturating_add(size);
                    ensure!(
                        local_bytes <= MAX_LOCAL_BYTES,
                        UR_RESULT_ERROR_OUT_OF_RESOURCES,
                        "local arguments take over {MAX_LOCAL_BYTES} bytes"
                    );
                    place.copy_from_slice(&end.to_ne_bytes());
                    end += size.next_multiple_of(abi::ALIGNMENT);
                }
            }
        }
        let dimensions = range.dimensions;
        let [offset, local, groups] =
            [range.offset, local, groups].map(|each| code.form.turn(each));
        Ok(Self { code, dimensions, offset, local, groups, arguments, scratch_offset: end, terms })
    }

    /// The same launch with `code`, if that is a new and specialised variant of its kernel.
    pub fn with_code(&self, code: &Arc<Code>) -> Option<Self> {
        let is_better = code.is_specialised && !Arc::ptr_eq(code, &self.code);
        is_better.then(|| self.running(code))
    }

    fn running(&self, code: &Arc<Code>) -> Self {
        Self { code: code.clone(), terms: Terms { recorded: None, ..self.terms }, ..self.clone() }
    }

    pub fn is_specialised(&self) -> bool {
        self.code.is_specialised
    }

    pub fn stop_metering(&mut self) {
        self.terms.recorded = None;
    }

    pub fn range(&self) -> Range {
        let [offset, global, local] =
            [self.offset, self.global(), self.local].map(|each| self.code.form.turn_back(each));
        Range { dimensions: self.dimensions, offset, global, local: Some(local) }
    }

    fn global(&self) -> [usize; 3] {
        [0, 1, 2].map(|d| self.groups[d] * self.local[d])
    }

    pub fn argument(&self, index: usize) -> &[u8] {
        let slot = self.code.signature.slots[index];
        &self.arguments[slot.offset..][..slot.size]
    }

    pub fn prints(&self) -> bool {
        self.code.prints
    }

    /// Whether one thread can run it, in any workspace.
    pub fn is_modest(&self) -> bool {
        !self.terms.cooperative && workspace::always_fits(self.code.stack_bytes, self.arena_bytes())
    }

    fn arena_bytes(&self) -> usize {
        let (code, [x, y, z]) = (&self.code, self.local);
        let items = x.next_multiple_of(code.item_multiple) * y * z;
        let scratch =
            code.scratch_per_item.saturating_mul(items).saturating_add(code.scratch_per_group);
        scratch.saturating_add(self.scratch_offset + LOCAL_MARGIN)
    }

    pub fn group_count(&self) -> u64 {
        self.groups.iter().product::<usize>() as u64
    }

    fn items_in(&self, groups: u64) -> u64 {
        groups.saturating_mul(self.local.iter().product::<usize>() as u64)
    }

    pub fn plan(&self) -> Plan {
        let units = self.group_count();
        let pace = match self.code.history.expected_time(self.items_in(units)) {
            _ if self.terms.cooperative => Pace::Together,
            Some(time) => Pace::of(time.as_nanos() as u64, self.terms.threads),
            None => Pace::Long,
        };
        Plan::Parallel { units, width: self.terms.threads, pace }
    }

    pub fn grain(&self) -> u64 {
        let each = self.code.history.expected_time(self.items_in(1));
        each.map_or(1, |each| (GRAIN.as_nanos() / each.as_nanos()) as u64)
    }

    /// # Safety
    /// The kernel is sound with these arguments, which is the application's promise.
    pub unsafe fn run(&self, chunks: Chunks) -> Result {
        let Some(recorded) = &self.terms.recorded else {
            // SAFETY: passed on from the caller.
            return unsafe { self.run_with_rivals(chunks) };
        };
        // Most variants agree on what each group does, so a launch may change code between groups.
        let (mut chunks, mut groups, mut nanoseconds) = (chunks.peekable(), 0, 0);
        while chunks.peek().is_some() {
            if let Some(better) = recorded.improve(self).filter(|better| !better.code.regroups) {
                // SAFETY: passed on from the caller.
                return unsafe { better.run(&mut chunks) };
            }
            // It starts with its first chunk, since making a workspace may take longer than it.
            let mut start = None;
            let mut spell = std::iter::from_fn(|| {
                let time = now();
                (time - *start.get_or_insert(time) < SPELL_NANOSECONDS).then(|| chunks.next())?
            });
            // SAFETY: passed on from the caller.
            let (done, spent) = unsafe { self.run_timed(&mut spell) }?;
            (groups, nanoseconds) = (groups + done, nanoseconds + spent);
        }
        // Weighted by each thread's part, the times add up to about that of the launch.
        let part = nanoseconds as f64 * groups as f64 / self.group_count() as f64;
        recorded.record(self, Duration::from_nanos(part as u64));
        if nanoseconds > BRIEF_NANOSECONDS {
            // If the kernel has earned code that must be waited for, this launch does the waiting.
            recorded.improve(self);
        }
        Ok(())
    }

    /// While the code has rivals, they take turns with it.
    ///
    /// # Safety
    /// As for [`Self::run`].
    unsafe fn run_with_rivals(&self, chunks: Chunks) -> Result {
        // SAFETY: passed on from the caller. Rivals agree on what each group does.
        let run = |launch: &Self, chunks: Chunks| unsafe { launch.run_timed(chunks) };
        let contest = &self.code.contest;
        // The first launch says little, as it finds nothing in the caches.
        while contest.is_open()
            && self.group_count() > 1
            && !self.terms.cooperative
            && let Some(each) = self.code.history.expected_time(self.items_in(1))
            && let Some(turn) = contest.next_turn()
        {
            let most =
                ((TURN.as_nanos() / each.as_nanos()) as u64).clamp(1, self.group_count() / 2);
            let Some(([first, second], rest)) = neighbours(chunks, most) else { return Ok(()) };
            if second.is_empty() {
                return run(self, &mut std::iter::once(first)).map(drop);
            }
            let rival = self.running(turn.rival);
            let order = if turn.leads { [&rival, self] } else { [self, &rival] };
            let each_group = |launch: &Self, groups: Groups| {
                let (done, nanoseconds) = run(launch, &mut std::iter::once(groups))?;
                Result::Ok(nanoseconds.max(1) as f64 / done as f64)
            };
            contest.note(&turn, [each_group(order[0], first)?, each_group(order[1], second)?]);
            if !rest.is_empty() {
                run(self, &mut std::iter::once(rest))?;
            }
        }
        match contest.winner() {
            Some(winner) => run(&self.running(winner), chunks).map(drop),
            None => run(self, chunks).map(drop),
        }
    }

    /// Returns how many groups it ran, and in how many nanoseconds if that is worth knowing.
    ///
    /// # Safety
    /// As for [`Self::run`].
    unsafe fn run_timed(&self, chunks: Chunks) -> Result<(u64, u64)> {
        let (code, group_count) = (&*self.code, self.group_count());
        let mut done = 0;
        let mut nanoseconds = 0;
        let result = workspace::run(code.stack_bytes, self.arena_bytes(), &mut |arena, exit| {
            let is_timed = group_count > 1
                || self.terms.recorded.is_some()
                || !code.history.expects_tiny(self.items_in(1));
            // The time leaves out the search for a first chunk, and the vain one for a last.
            let mut start = None;
            let timed_chunks = std::iter::from_fn(|| {
                nanoseconds = start.map_or(0, |start| now() - start);
                let chunk = chunks.next()?;
                start = start.or_else(|| is_timed.then(now));
                done += chunk.end - chunk.start;
                Some(chunk)
            });
            // SAFETY: the workspace is as large as we asked; the rest is the caller's promise.
            unsafe { self.run_in(arena, exit, timed_chunks) };
        });
        if code.prints {
            workspace::flush_output();
        }
        // A thread that came late spent most of its time on fetching code and data.
        let did_its_part = done.saturating_mul(self.terms.threads as u64) >= group_count;
        if nanoseconds > 0 && (did_its_part || nanoseconds > BRIEF_NANOSECONDS) {
            code.history.note(self.items_in(done), nanoseconds);
        }
        result.map(|()| (done, nanoseconds))
    }

    /// # Safety
    /// As for [`Self::run`], inside a workspace that is large enough.
    pub unsafe fn run_in(&self, arena: *mut u8, exit: &Exit, chunks: impl Iterator<Item = Groups>) {
        // SAFETY: passed on from the caller.
        unsafe {
            let (arguments, scratch) = (self.unpack(arena), arena.add(self.scratch_offset));
            let mut frame = Frame { group: self.describe(scratch), exit };
            let keep_tallies = |frame: &mut Frame, closes: bool| {
                (frame.group.group_id[0], frame.group.run_length) = (closes.into(), 0);
                (self.code.entry)((&raw const *frame).cast(), arguments);
            };
            let mut is_open = false;
            for chunk in chunks {
                if self.code.tallies && !std::mem::replace(&mut is_open, true) {
                    keep_tallies(&mut frame, false);
                }
                self.run_groups(&mut frame, arguments, chunk);
            }
            if is_open {
                keep_tallies(&mut frame, true);
            }
        }
    }

    fn describe(&self, scratch: *mut u8) -> abi::Group {
        abi::Group {
            group_id: [0; 3],
            group_count: self.groups,
            local_size: self.local,
            global_size: self.global(),
            global_offset: self.offset,
            run_length: 1,
            scratch: scratch.cast(),
            assert_fail: workspace::assert_fail,
            dimensions: self.dimensions,
        }
    }

    /// Puts the arguments in a thread's arena, and returns the table of pointers to them.
    ///
    /// # Safety
    /// `arena` is page-aligned, with `arena_bytes` bytes.
    unsafe fn unpack(&self, arena: *mut u8) -> *const *mut c_void {
        // SAFETY: `new` made room for all of this, and aligned it.
        unsafe {
            arena.copy_from_nonoverlapping(self.arguments.as_ptr(), self.arguments.len());
            let table = arena.add(table_offset(&self.code)).cast::<*mut c_void>();
            for (index, slot) in self.code.signature.slots.iter().enumerate() {
                let value = arena.add(slot.offset);
                table.add(index).write(value.cast());
                if slot.kind == abi::PARAM_LOCAL {
                    *value.cast::<usize>() += arena as usize;
                }
            }
            table
        }
    }

    /// # Safety
    /// As for [`Self::run`].
    unsafe fn run_groups(&self, frame: &mut Frame, arguments: *const *mut c_void, chunk: Groups) {
        let [width, height, _] = self.groups;
        let (first, mut left) = (chunk.start as usize, (chunk.end - chunk.start) as usize);
        let [mut x, mut y, mut z] = match first < width {
            true => [first, 0, 0],
            false => [first % width, first / width % height, first / width / height],
        };
        let longest_run = if self.code.runs_groups { usize::MAX } else { 1 };
        while left > 0 {
            let run = left.min(width - x).min(longest_run);
            (frame.group.group_id, frame.group.run_length) = ([x, y, z], run);
            // SAFETY: the frame begins with the group, and the arguments fit the signature.
            unsafe { (self.code.entry)((&raw const *frame).cast(), arguments) };
            (x, left) = (x + run, left - run);
            if x == width {
                [x, y, z] = if y + 1 < height { [0, y + 1, z] } else { [0, 0, z + 1] };
            }
        }
    }
}

/// Takes two equal runs of at most `most` groups, and what is left of their chunks.
fn neighbours(chunks: Chunks, most: u64) -> Option<([Groups; 2], Groups)> {
    let chunk = chunks.next()?;
    let length = (chunk.end - chunk.start).min(most);
    let (first, mut rest) = (chunk.start..chunk.start + length, chunk.start + length..chunk.end);
    if rest.is_empty() {
        rest = chunks.next().unwrap_or_default();
    }
    let middle = rest.end.min(rest.start + length);
    Some(([first, rest.start..middle], middle..rest.end))
}

fn table_offset(code: &Code) -> usize {
    code.signature.bytes.next_multiple_of(align_of::<usize>())
}
