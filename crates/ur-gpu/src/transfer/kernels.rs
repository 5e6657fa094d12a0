//! The vendor's kernels for what the driver's own transfers do slowly.

use std::sync::Arc;

use once_cell::sync::OnceCell;
use ur_core::Result;

use crate::code::{Function, Image, LoadedModule};
use crate::device::Device;
use crate::driver::vendor;

/// Each of their threads handles cells of this many aligned bytes.
pub const CELL: usize = 16;
pub const BLOCK: usize = 256;

#[derive(Default)]
pub struct TransferKernels(OnceCell<Kernels>);

pub struct Kernels {
    /// Thread (x, y) writes cell x of rows y, y + step, and so on. The step is such that the
    /// cell's bytes are the same in all of them, so the thread reads the pattern only once.
    pub fill: Arc<Function>,
    /// Copies a box of whole cells. It takes both ends' address and pitches, then the extent.
    pub copy: Arc<Function>,
}

/// Loads them on first use.
pub fn of(device: &'static Device) -> Result<&'static Kernels> {
    device.transfer_kernels.0.get_or_try_init(|| {
        let image = Image::read(
            vendor().transfer_kernels.unwrap_or_default().as_bytes(),
            &device.architecture,
        )?;
        let module = LoadedModule::load(device, image, "", &mut String::new())?;
        Ok(Kernels { fill: module.function("fill")?, copy: module.function("copy")? })
    })
}

/// The width and height of a block, for rows of this many cells.
pub fn block_for(cells: usize) -> (usize, usize) {
    let across = cells.next_power_of_two().min(BLOCK);
    (across, BLOCK / across)
}
