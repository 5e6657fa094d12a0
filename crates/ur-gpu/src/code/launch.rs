//! A launch that is ready for the driver, and its arguments.

use std::borrow::Cow;
use std::hash::Hasher;
use std::io::Write;
use std::mem::offset_of;
use std::sync::Arc;

use smallvec::SmallVec;
use ur_abi::*;
use ur_core::backend::{KernelArg, Space};
use ur_core::{Backend, Error, Result, bail, ensure};
use ur_jit_client::gpu::{self, LOCAL_ALIGNMENT, MESSAGE_BUFFER_BYTES, Messages};

use super::loaded::Function;
use crate::context::Allocation;
use crate::device::Device;
use crate::driver::{GraphExec, GraphNode, Shape, Stream, api, driver, vendor};
use crate::op::Cost;
use crate::queue::wait_on;

/// The values of a function's parameters, each starting at a new word.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Arguments {
    words: SmallVec<[u64; 32]>,
    count: usize,
    /// The words at which these hidden parameters start.
    range: Option<u32>,
    messages: Option<u32>,
}

#[derive(Clone)]
pub struct Launch<'a> {
    function: Cow<'a, Arc<Function>>,
    shape: Shape,
    arguments: Cow<'a, Arguments>,
    /// The groups of a launch that takes several grids, each of at most `shape.grid`.
    groups: Option<[usize; 3]>,
}

impl Arguments {
    #[inline]
    pub fn add(&mut self, value: &[u8]) {
        self.count += 1;
        if let Ok(half) = value.try_into() {
            return self.words.push(u32::from_le_bytes(half).into());
        }
        let (whole, rest) = value.as_chunks();
        whole.iter().for_each(|&word| self.words.push(u64::from_le_bytes(word)));
        if !rest.is_empty() {
            self.words.push(rest.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    /// Adds the application's arguments, and returns the dynamic shared memory that they need.
    /// A local argument is its offset in that memory, which starts with `reserved` bytes.
    #[inline]
    pub fn add_own<B: Backend>(
        &mut self,
        arguments: &[KernelArg<B>],
        sizes: &[usize],
        reserved: usize,
    ) -> Result<usize> {
        ensure!(
            arguments.len() <= sizes.len(),
            UR_RESULT_ERROR_INVALID_KERNEL_ARGS,
            "the kernel has {} parameters",
            sizes.len()
        );
        let mut shared_bytes = reserved;
        for (index, (argument, &size)) in arguments.iter().zip(sizes).enumerate() {
            match *argument {
                KernelArg::Value(bytes) if bytes.len() == size => self.add(bytes),
                KernelArg::Pointer(address) if size == 8 => self.add(&address.to_le_bytes()),
                KernelArg::Local(bytes) if matches!(size, 4 | 8) => {
                    let alignment = bytes.min(LOCAL_ALIGNMENT as usize).next_power_of_two();
                    let offset =
                        shared_bytes.checked_next_multiple_of(alignment).unwrap_or(usize::MAX);
                    shared_bytes = offset.saturating_add(bytes);
                    self.add(&offset.to_le_bytes());
                }
                _ => bail!(
                    UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE,
                    "argument {index} does not fit its parameter of {size} bytes"
                ),
            }
        }
        Ok(shared_bytes)
    }

    /// Adds DPC++'s global offset, as three numbers that fill the last parameter.
    pub fn add_offset(&mut self, offset: [usize; 3], size: Option<&usize>) -> Result {
        let narrow = offset.map(|offset| u32::try_from(offset).ok().map(u32::to_le_bytes));
        match (size, narrow) {
            (Some(24), _) => self.add(offset.map(usize::to_le_bytes).as_flattened()),
            (Some(12), [Some(x), Some(y), Some(z)]) => self.add([x, y, z].as_flattened()),
            _ => bail!(
                UR_RESULT_ERROR_INVALID_VALUE,
                "the kernel cannot take the global offset {offset:?}"
            ),
        }
        Ok(())
    }

    pub fn add_range(&mut self, range: gpu::Range) {
        self.range = Some(self.words.len() as u32);
        self.words.extend(
            [range.global_offset, range.first_group, range.group_count].into_iter().flatten(),
        );
        self.count += 1;
    }

    pub fn add_messages(&mut self) {
        self.messages = Some(self.words.len() as u32);
        self.add(&0_u64.to_le_bytes());
    }
}

impl<'a> Launch<'a> {
    #[inline]
    pub fn new(
        function: &'a Arc<Function>,
        shape: Shape,
        arguments: &'a Arguments,
        groups: Option<[usize; 3]>,
    ) -> Result<Self> {
        let sizes = &function.entry.parameter_sizes;
        ensure!(
            arguments.count == sizes.len()
                && sizes.iter().map(|size| size.div_ceil(8)).sum::<usize>()
                    == arguments.words.len(),
            UR_RESULT_ERROR_INVALID_KERNEL_ARGS,
            "the arguments do not fit the kernel's parameters, of sizes {sizes:?}"
        );
        Ok(Self {
            function: Cow::Borrowed(function),
            shape,
            arguments: Cow::Borrowed(arguments),
            groups,
        })
    }

    pub fn to_owned(&self) -> Launch<'static> {
        let (function, arguments) = (Arc::clone(&self.function), Arguments::clone(&self.arguments));
        Launch {
            function: Cow::Owned(function),
            shape: self.shape,
            arguments: Cow::Owned(arguments),
            groups: self.groups,
        }
    }

    #[inline]
    pub fn cost(&self) -> Cost {
        let items = || {
            self.shape
                .grid
                .iter()
                .chain(&self.shape.block)
                .fold(1_usize, |items, &extent| items.saturating_mul(extent as usize))
        };
        if self.arguments.messages.is_some() {
            Cost::LongOnHost
        } else {
            cost_of(&self.function, items())
        }
    }

    pub fn fingerprint(&self) -> u64 {
        // SAFETY: `new` has checked that the words hold every parameter.
        unsafe { fingerprint(&self.function, &self.shape, &self.pointers(&self.arguments.words)) }
    }

    /// Whether a graph's node for `self` can be turned into one for `other`.
    pub fn can_become(&self, other: &Launch) -> bool {
        let is_simple = |launch: &Launch| {
            launch.groups.is_none() && !launch.shape.cooperative && launch.shape.cluster.is_none()
        };
        Arc::ptr_eq(&self.function, &other.function) && is_simple(self) && is_simple(other)
    }

    /// Puts it in the place of a launch that [can become](Self::can_become) it.
    pub fn replace(&self, node: (GraphExec, GraphNode)) -> Result {
        let arguments = self.pointers(&self.arguments.words);
        // SAFETY: `new` has checked that the words hold every parameter.
        unsafe {
            driver().update_launch(node, self.function.handle, &self.shape, arguments.as_ptr())
        }
    }

    #[inline]
    pub fn issue(&self, stream: Stream) -> Result {
        match (self.arguments.messages, self.groups) {
            (None, None) => self.issue_grid(&self.shape, &self.arguments.words, stream),
            (None, Some(_)) => self.issue_grids(self.arguments.words.to_vec(), stream),
            (Some(at), _) => self.run_with_messages(at as usize, stream),
        }
    }

    #[inline]
    fn pointers(&self, words: &[u64]) -> SmallVec<[*const u8; 32]> {
        let (mut pointers, mut next) = (SmallVec::new(), words.as_ptr());
        for size in &self.function.entry.parameter_sizes {
            pointers.push(next.cast());
            next = next.wrapping_add(size.div_ceil(8));
        }
        pointers
    }

    #[inline]
    fn issue_grid(&self, shape: &Shape, words: &[u64], stream: Stream) -> Result {
        // SAFETY: `new` has checked that the words hold every parameter.
        unsafe { self.function.launch(shape, stream, &self.pointers(words)) }
    }

    fn issue_grids(&self, mut words: Vec<u64>, stream: Stream) -> Result {
        let Some(groups) = self.groups else { return self.issue_grid(&self.shape, &words, stream) };
        let starts = |axis: usize| (0..groups[axis]).step_by(self.shape.grid[axis] as usize);
        for first in
            starts(2).flat_map(|z| starts(1).flat_map(move |y| starts(0).map(move |x| [x, y, z])))
        {
            if let Some(range) = self.arguments.range {
                let at = range as usize + offset_of!(gpu::Range, first_group) / 8;
                words[at..][..3].copy_from_slice(&first.map(|group| group as u64));
            }
            let grid = std::array::from_fn(|axis| {
                (groups[axis] - first[axis]).min(self.shape.grid[axis] as usize) as u32
            });
            self.issue_grid(&Shape { grid, ..self.shape }, &words, stream)?;
        }
        Ok(())
    }

    /// Runs a kernel that prints or asserts through a buffer, and passes on what it wrote.
    fn run_with_messages(&self, at: usize, stream: Stream) -> Result {
        let device = self.function.device;
        let spare = device.message_buffers.lock().pop();
        let buffer = spare.map_or_else(|| new_message_buffer(device), Ok)?;
        let start = buffer.address as *mut u8;
        let mut words = self.arguments.words.to_vec();
        words[at] = buffer.address as u64;
        let outcome = wait_on(device, || {
            self.issue_grids(words, stream).and_then(|()| api().stream_synchronize(stream))
        });
        // SAFETY: the kernel has ended.
        let messages =
            Messages::drain(unsafe { std::slice::from_raw_parts_mut(start, MESSAGE_BUFFER_BYTES) });
        device.message_buffers.lock().push(buffer);
        // A closed output is no fault of the kernel's.
        _ = std::io::stdout().write_all(&messages.printed).and_then(|()| std::io::stdout().flush());
        _ = std::io::stderr().write_all(&messages.failed_assertions);
        if messages.failed_assertions.is_empty() {
            return outcome;
        }
        Err(Error::new(
            UR_RESULT_ERROR_UNKNOWN,
            String::from_utf8_lossy(&messages.failed_assertions).into_owned(),
        ))
    }
}

fn new_message_buffer(device: &'static Device) -> Result<Allocation> {
    let buffer = Allocation::new(device, Space::Host, MESSAGE_BUFFER_BYTES)?;
    // SAFETY: the buffer is new, and of this size.
    unsafe { (buffer.address as *mut u8).write_bytes(0, MESSAGE_BUFFER_BYTES) };
    Ok(buffer)
}

impl PartialEq for Launch<'_> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.function, &other.function)
            && (self.shape, self.groups) == (other.shape, other.groups)
            && *self.arguments == *other.arguments
    }
}

#[inline(always)]
pub(super) fn cost_of(function: &Function, items: usize) -> Cost {
    if function.entry.is_straight && items <= function.limits.wave {
        Cost::Brief
    } else {
        Cost::Long
    }
}

/// A hash of what a graph could not change about a launch.
///
/// # Safety
/// `arguments` point to a value for each parameter.
#[inline]
pub(super) unsafe fn fingerprint(
    function: &Function,
    shape: &Shape,
    arguments: &[*const u8],
) -> u64 {
    let mut hasher = rustc_hash::FxHasher::default();
    hasher.write_usize(function.handle.0);
    if vendor().updates_graphs {
        return hasher.finish();
    }
    shape.grid.iter().for_each(|&groups| hasher.write_u32(groups));
    for (&argument, &size) in arguments.iter().zip(&function.entry.parameter_sizes) {
        // SAFETY: the caller's promise.
        hasher.write(unsafe { std::slice::from_raw_parts(argument, size) });
    }
    hasher.finish()
}
