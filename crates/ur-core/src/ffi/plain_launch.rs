//! A short way for the commonest launch, on a backend that has [`Backend::launch_plain`].
//!
//! A driver's launch evicts our code from the processor's caches, so every instruction here
//! costs a cycle or more of the 6,000 that the launch takes. This accepts only what is plainly
//! valid, and leaves all else, every error included, to the general way.

use super::{FromAbi, array};
use crate::event::State;
use crate::kernel::Kernel;
use crate::prelude::*;
use crate::queue::{OutEvent, Queue};
use std::mem::MaybeUninit;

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
    args: *const ur_exp_kernel_arg_properties_t,
    properties: *const ur_kernel_launch_ext_properties_t,
    wait_count: u32,
    waits: *const ur_event_handle_t,
    event: *mut ur_event_handle_t,
) -> Option<Result> {
    if !B::HAS_PLAIN_LAUNCH || !(1..=3).contains(&dimensions) || global.is_null() {
        return None;
    }
    // SAFETY: each pointer is null or valid for its stated length, and `type` says which member
    // of an argument's union is live.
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
        let (sizes, args) = (code.plain_sizes.as_deref()?, array(args, arg_count as usize));
        if sizes.len() != arg_count as usize
            || sizes.len() != args.len()
            || code.facts.uses_textures && queue.context.bindless.has_handles()
        {
            return None;
        }

        let mut places = [MaybeUninit::uninit(); PLAIN_ARGS];
        for (index, ((arg, &size), place)) in args.iter().zip(sizes).zip(&mut places).enumerate() {
            let value = match arg.r#type {
                UR_EXP_KERNEL_ARG_TYPE_POINTER if size == size_of::<Address>() => {
                    (&raw const arg.value).cast()
                }
                UR_EXP_KERNEL_ARG_TYPE_VALUE if size == arg.size => arg.value.value.cast::<u8>(),
                _ => return None,
            };
            if arg.index as usize != index || value.is_null() {
                return None;
            }
            place.write(value);
        }

        // Any size that is 0 or too large, and any offset, leaves a high bit here.
        let (mut sizes, mut excess) = ([[1; 3]; 2], 0);
        #[allow(clippy::needless_range_loop, reason = "a fixed count, so that it is unrolled")]
        for axis in 0..3 {
            if axis == dimensions as usize {
                break;
            }
            let pair = [*global.add(axis), if local.is_null() { 1 } else { *local.add(axis) }];
            [sizes[0][axis], sizes[1][axis]] = pair.map(|size| size as u32);
            excess |= pair[0] | pair[0].wrapping_sub(1) | pair[1] | pair[1].wrapping_sub(1);
            if !offset.is_null() && *offset.add(axis) != 0 {
                return None;
            }
        }
        if excess > i32::MAX as usize {
            return None;
        }

        let wait = match (wait_count, waits.as_ref()) {
            (0, None) => None,
            (1, Some(&handle)) => match &Object::<Event<B>>::if_handle(handle)?.state {
                State::Single(signal) => Some(signal.get()),
                _ => return None,
            },
            _ => return None,
        };
        let out = OutEvent::from_abi(event).ok()?;
        let want = queue.want(&out);
        let launch = PlainLaunch {
            kernel: &code.inner,
            dimensions,
            global: sizes[0],
            local: (!local.is_null()).then_some(sizes[1]),
            args: &mut places,
            arg_count: args.len(),
        };
        Some(match queue.lane.counted(|native| B::launch_plain(native, launch, wait, want))? {
            Ok(None) => Ok(()),
            Ok(Some(event)) => queue.hand_over(
                UR_COMMAND_KERNEL_LAUNCH,
                Some(crate::event::Signal::Own(event)),
                want,
                out,
            ),
            Err(error) => Err(error),
        })
    }
}
