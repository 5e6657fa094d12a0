//! How a sampler is laid out in a kernel: in the top 12 bits of a word. A sampled image is that
//! word with an image's address in the rest.
//!
//! `ur-jit`'s build script includes this file, and gives the constants to `image.c`.

pub const SHIFT: u32 = 52;
pub const ADDRESS_MASK: u64 = (1 << SHIFT) - 1;

pub const NORMALISED: u32 = 1;
pub const LINEAR: u32 = 2;
pub const LINEAR_LEVELS: u32 = 4;
/// The addressing mode of each axis follows, numbered as both SPIR-V and UR do.
pub const MODES_SHIFT: u32 = 3;
pub const MODE_BITS: u32 = 3;

#[derive(Clone, Copy)]
pub struct Bits {
    pub is_normalised: bool,
    pub is_linear: bool,
    pub has_linear_levels: bool,
    pub addressing: [u32; 3],
}

impl Bits {
    pub fn word(self) -> u64 {
        let modes = self.addressing.iter().rfold(0, |later, mode| later << MODE_BITS | mode);
        let switches = (u32::from(self.is_normalised) * NORMALISED)
            | (u32::from(self.is_linear) * LINEAR)
            | (u32::from(self.has_linear_levels) * LINEAR_LEVELS);
        u64::from(switches | modes << MODES_SHIFT) << SHIFT
    }
}
