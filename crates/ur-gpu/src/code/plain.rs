//! The commonest launch, issued straight from the application's arguments.

use ur_core::Result;
use ur_core::backend::{PlainLaunch, Want};

use super::Kernel;
use super::launch::{cost_of, fingerprint};
use crate::driver::Shape;
use crate::queue::{Event, Queue};

/// `None` leaves the launch to the general way.
#[inline(always)]
pub fn launch(
    queue: &Queue,
    launch: PlainLaunch<Kernel>,
    wait: Option<&Event>,
    want: Want,
) -> Option<Result<Option<Event>>> {
    let PlainLaunch { kernel, dimensions, global, local, args, arg_count } = launch;
    let (function, limits) = (kernel.function(), &kernel.limits);
    let block = match (local, kernel.required_size) {
        (Some(local), None) | (None, Some(local)) => local,
        (Some(local), Some(required)) => (local == required).then_some(local)?,
        (None, None) => limits.choose(global.map(|size| size as usize)).map(|size| size as u32),
    };
    let (mut grid, mut threads) = ([1; 3], 1);
    for axis in 0..3 {
        let (whole, part) = (global[axis], block[axis]);
        if axis > 0 && whole | part == 1 {
            continue;
        }
        grid[axis] = if part.is_power_of_two() {
            whole >> part.trailing_zeros()
        } else {
            whole.checked_div(part)?
        };
        if grid[axis] * part != whole
            || part as usize > limits.block[axis]
            || grid[axis] as usize > limits.grid[axis]
        {
            return None;
        }
        threads *= part as usize;
    }
    let items = (global[0] as usize * global[1] as usize).checked_mul(global[2] as usize)?;
    if threads > limits.threads {
        return None;
    }
    let count = arg_count + kernel.place_hidden(args.get_mut(arg_count..)?, &dimensions)?;
    // SAFETY: core has set the kernel's own, and the hidden ones follow.
    let arguments = unsafe { args.get(..count)?.assume_init_ref() };
    let shape = Shape { grid, block, ..Shape::default() };
    queue.issue_launch(
        cost_of(function, items),
        wait,
        want,
        // SAFETY: each argument has its parameter's size.
        #[inline(always)]
        |stream| unsafe { function.launch(&shape, stream, arguments) },
        // SAFETY: as above.
        || unsafe { fingerprint(function, &shape, arguments) },
    )
}
