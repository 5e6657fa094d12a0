//! The short way of the commonest launch: one whose arguments are all values or pointers.
//!
//! A driver's launch evicts our code from the processor's caches, so every instruction here
//! costs a cycle or more of the 6,000 that the launch takes. This accepts only what is plainly
//! valid, and leaves all else, every error about the arguments included, to the general way.

use super::{FromAbi, array};
use crate::event::{Signal, State, with_waits};
use crate::kernel::{Code, Kernel};
use crate::launch::{check_range, command, range};
use crate::prelude::*;
use crate::queue::{OutEvent, Queue};
use arrayvec::ArrayVec;
use std::mem::MaybeUninit;

type Arg = ur_exp_kernel_arg_properties_t;

/// A call whose handles and counts are right. Each pointer is null or valid for its length.
struct Call<'a, B: Backend> {
    queue: &'a Object<Queue<B>>,
    code: &'a Code<B>,
    dimensions: u32,
    offset: *const usize,
    global: *const usize,
    local: *const usize,
    args: &'a [Arg],
    /// One for each argument, and at most [`PLAIN_ARGS`].
    params: &'a [PlainParam],
    wait_count: u32,
    waits: *const ur_event_handle_t,
    event: *mut ur_event_handle_t,
}

#[derive(Clone, Copy)]
pub struct PlainParam {
    size: u32,
    is_pointer: bool,
}

impl PlainParam {
    /// `None` unless the parameters are few, and all take a value or a pointer.
    pub fn list(params: &[Param]) -> Option<Box<[Self]>> {
        let plain = |param: &Param| {
            let size = match *param {
                Param::Value(size) | Param::Sized(size) => size,
                Param::Pointer | Param::Any => size_of::<Address>(),
                Param::Local | Param::Image | Param::Sampler => return None,
            };
            Some(Self { size: size.try_into().ok()?, is_pointer: *param == Param::Pointer })
        };
        (params.len() <= PLAIN_ARGS).then(|| params.iter().map(plain).collect())?
    }

    /// Where the bytes of `arg` are, if it is in its place and fits exactly.
    #[inline(always)]
    fn bytes_of(self, index: usize, arg: &Arg) -> Option<*const u8> {
        let bytes = match arg.r#type {
            UR_EXP_KERNEL_ARG_TYPE_POINTER if self.size as usize == size_of::<Address>() => {
                (&raw const arg.value).cast()
            }
            UR_EXP_KERNEL_ARG_TYPE_VALUE if self.size as usize == arg.size => {
                // SAFETY: `type` says which member of the union is live.
                unsafe { arg.value.value.cast::<u8>() }
            }
            _ => return None,
        };
        (arg.index as usize == index && !bytes.is_null()).then_some(bytes)
    }
}

/// # Safety
/// As for `urEnqueueKernelLaunchWithArgsExp`.
#[inline(always)]
pub unsafe fn plain_launch<B: Backend>(
    queue: ur_queue_handle_t,
    kernel: ur_kernel_handle_t,
    dimensions: u32,
    offset: *const usize,
    global: *const usize,
    local: *const usize,
    arg_count: u32,
    args: *const Arg,
    properties: *const ur_kernel_launch_ext_properties_t,
    wait_count: u32,
    waits: *const ur_event_handle_t,
    event: *mut ur_event_handle_t,
) -> Option<Result> {
    if !(1..=3).contains(&dimensions) || global.is_null() {
        return None;
    }
    // SAFETY: each pointer is null or valid for its stated length.
    unsafe {
        let queue = Object::<Queue<B>>::if_handle(queue)?;
        let kernel = Object::<Kernel<B>>::if_handle(kernel)?;
        if !kernel.program.context.is(&queue.context)
            || queue.capturing.is_on()
            || properties.as_ref().is_some_and(|given| given.flags != 0 || !given.pNext.is_null())
        {
            return None;
        }
        let code = kernel.made_for(queue.lane.device)?;
        let (params, args) = (code.plain_params.as_deref()?, array(args, arg_count as usize));
        if params.len() != arg_count as usize
            || params.len() != args.len()
            || code.facts.uses_textures && queue.context.bindless.has_handles()
        {
            return None;
        }
        // A macro, since a closure or a shared value would put every field into memory.
        #[rustfmt::skip]
        macro_rules! call {
            () => { Call {
                queue, code, dimensions, offset, global, local, args, params, wait_count, waits, event,
            } };
        }
        if !B::HAS_PLAIN_LAUNCH {
            return call!().via_command();
        }
        match call!().straight() {
            None => call!().via_command_out_of_line(),
            taken => taken,
        }
    }
}

impl<B: Backend> Call<'_, B> {
    /// Offers it to [`Backend::launch_plain`].
    #[inline(always)]
    unsafe fn straight(self) -> Option<Result> {
        let Self { queue, dimensions, offset, global, local, .. } = self;
        let mut places = [MaybeUninit::uninit(); PLAIN_ARGS];
        let args = self.args.iter().zip(self.params).zip(&mut places);
        for (index, ((arg, param), place)) in args.enumerate() {
            place.write(param.bytes_of(index, arg)?);
        }

        // Any size that is 0 or too large leaves a high bit here.
        let (mut sizes, mut excess) = ([[1; 3]; 2], 0);
        #[allow(clippy::needless_range_loop, reason = "a fixed count, so that it is unrolled")]
        for axis in 0..3 {
            if axis == dimensions as usize {
                break;
            }
            // SAFETY: each list has an entry for each dimension.
            unsafe {
                let pair = [*global.add(axis), if local.is_null() { 1 } else { *local.add(axis) }];
                [sizes[0][axis], sizes[1][axis]] = pair.map(|size| size as u32);
                excess |= pair[0] | pair[0].wrapping_sub(1) | pair[1] | pair[1].wrapping_sub(1);
                if !offset.is_null() && *offset.add(axis) != 0 {
                    return None;
                }
            }
        }
        if excess > i32::MAX as usize {
            return None;
        }

        // SAFETY: these are the call's wait list and output.
        let (wait, out) = unsafe {
            let wait = match (self.wait_count, self.waits.is_null()) {
                (0, true) => None,
                (1, false) => match &Object::<Event<B>>::if_handle(*self.waits)?.state {
                    State::Single(signal) => Some(signal.get()),
                    _ => return None,
                },
                _ => return None,
            };
            (wait, OutEvent::from_abi(self.event).ok()?)
        };
        let want = queue.want(&out);
        let launch = PlainLaunch {
            kernel: &self.code.inner,
            dimensions,
            global: sizes[0],
            local: (!local.is_null()).then_some(sizes[1]),
            args: &mut places,
            arg_count: self.args.len(),
        };
        let outcome =
            queue.lane.counted(move |native| B::launch_plain(native, launch, wait, want))?;
        Some(hand_over(queue, outcome, want, out))
    }

    /// Submits it as a [`Command::Launch`].
    #[inline(always)]
    unsafe fn via_command(self) -> Option<Result> {
        let Self { queue, code, .. } = self;
        let mut args = ArrayVec::<_, PLAIN_ARGS>::new();
        for (index, (arg, param)) in self.args.iter().zip(self.params).enumerate() {
            let bytes = param.bytes_of(index, arg)?;
            // SAFETY: there are as many bytes as the parameter takes.
            args.push(unsafe {
                match param.is_pointer || arg.r#type == UR_EXP_KERNEL_ARG_TYPE_POINTER {
                    true => KernelArg::Pointer(bytes.cast::<Address>().read_unaligned()),
                    false => KernelArg::Value(array(bytes, arg.size)),
                }
            });
        }
        // SAFETY: these are the call's lists, with their lengths, and its output.
        let (range, waits, out) = unsafe {
            let list = |sizes| array(sizes, self.dimensions as usize);
            let waits = match (self.wait_count, self.waits.is_null()) {
                (0, true) => &[],
                (count @ 1.., false) => Waits::<B>::from_abi((self.waits, count as usize)).ok()?,
                _ => return None,
            };
            let range = range(list(self.offset), list(self.global), list(self.local));
            (range, waits, OutEvent::from_abi(self.event).ok()?)
        };
        if waits.iter().any(|event| matches!(event.state, State::Captured { .. })) {
            return None;
        }
        let limits = queue.context.devices[queue.lane.device].limits().ok()?;
        check_range(&range, &code.facts, limits).ok()?;

        let command = command(&queue.context, code, range, &args, LaunchOptions::default());
        let want = queue.want(&out);
        let submit = |waits: &[&B::Event]| queue.lane.submit(&command, waits, want);
        let outcome =
            if waits.is_empty() { submit(&[]) } else { with_waits(waits.iter().copied(), submit) };
        Some(hand_over(queue, outcome, want, out))
    }

    /// So that it takes no room in the cache where most launches go straight.
    #[cold]
    #[inline(never)]
    unsafe fn via_command_out_of_line(self) -> Option<Result> {
        // SAFETY: the same promise.
        unsafe { self.via_command() }
    }
}

#[inline(always)]
fn hand_over<B: Backend>(
    queue: &Object<Queue<B>>,
    outcome: Result<Option<B::Event>>,
    want: Want,
    out: OutEvent,
) -> Result {
    let Some(event) = outcome? else { return Ok(()) };
    queue.hand_over(UR_COMMAND_KERNEL_LAUNCH, Some(Signal::Own(event)), want, out)
}
