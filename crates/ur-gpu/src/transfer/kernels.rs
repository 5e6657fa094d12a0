//! Our own kernels, for what the driver's transfers do slowly. Their source is `kernels.cl`.

use std::sync::Arc;

use once_cell::sync::OnceCell;
use ur_abi::*;
use ur_core::Result;
use ur_core::backend::{Source, Stage};

use crate::code::{Function, Kernel, Module};
use crate::device::Device;

/// Each of their threads handles cells of this many aligned bytes.
pub const CELL: usize = 16;
pub const BLOCK: usize = 256;

/// Each is compiled on first use. Without a compiler there is none, and copies do its work.
#[derive(Default)]
pub struct TransferKernels {
    fill: OnceCell<Option<Arc<Function>>>,
    copy: OnceCell<Option<Arc<Function>>>,
}

pub fn fill(device: &'static Device) -> Result<Option<&'static Function>> {
    device.transfer_kernels.fill.get_or_try_init(|| load(device, "fill")).map(Option::as_deref)
}

pub fn copy(device: &'static Device) -> Result<Option<&'static Function>> {
    device.transfer_kernels.copy.get_or_try_init(|| load(device, "copy")).map(Option::as_deref)
}

fn load(device: &'static Device, name: &str) -> Result<Option<Arc<Function>>> {
    let source = Source::Il(include_bytes!("kernels.spv"), &Default::default());
    let module = Module::build(device, source, Stage::Executable, "", &mut String::new());
    match module.and_then(|module| Kernel::new(&module, name)) {
        Ok((kernel, _)) => Ok(Some(kernel.into_function())),
        Err(error) => match error.code() {
            UR_RESULT_ERROR_COMPILER_NOT_AVAILABLE | UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE => {
                tracing::info!(
                    "there is no {name} kernel, so the driver's copies are used: {error}"
                );
                Ok(None)
            }
            _ => Err(error),
        },
    }
}

/// The width and height of a block, for rows of this many cells.
pub fn block_for(cells: usize) -> (usize, usize) {
    let across = cells.next_power_of_two().min(BLOCK);
    (across, BLOCK / across)
}
