//! Machine code in memory, and the descriptions of the kernels in it.

pub mod abi;
mod elf_check;
mod library;
mod object_file;
#[cfg(test)]
mod tests;

use std::any::Any;
use std::ops::Range;
use std::sync::Arc;

use ur_abi::*;
use ur_core::backend::Address;
use ur_core::{Error, Result, error};
use ur_jit_variant::Form;

use crate::launch::{Contest, History};
pub use elf_check::check_library;
pub use library::Library;
pub use object_file::load_object;

/// The most bytes of arguments that a kernel takes.
pub const MAX_ARGUMENT_BYTES: usize = 1 << 20;

/// One entry point, ready to call.
pub struct Code {
    pub entry: abi::Entry,
    pub runs_groups: bool,
    pub signature: Signature,
    pub scratch_per_group: usize,
    pub scratch_per_item: usize,
    pub item_multiple: usize,
    pub stack_bytes: usize,
    pub required_local_size: Option<[usize; 3]>,
    /// The code may write to standard output.
    pub prints: bool,
    /// It tells the order in which the code takes dimensions.
    pub form: Form,
    pub is_specialised: bool,
    /// It shares out the work-items in its own way, so it must run all of a launch or none.
    pub regroups: bool,
    /// It collects atomic updates between two calls that run no group.
    pub tallies: bool,
    /// Other code for the same launches, and how it compares.
    pub contest: Contest<Arc<Code>>,
    pub history: History,
    /// The memory that the code lies in or refers to.
    pub keep_alive: Vec<Arc<dyn Any + Send + Sync>>,
}

#[derive(Clone)]
pub struct Signature {
    pub slots: Box<[Slot]>,
    /// The size of the block that holds all arguments.
    pub bytes: usize,
}

/// A parameter, and its place in the argument block.
#[derive(Clone, Copy)]
pub struct Slot {
    pub kind: u32,
    pub offset: usize,
    pub size: usize,
}

/// Where a loaded binary lies, so that its pointers can be checked before they are followed.
struct Image {
    readable: Vec<Range<Address>>,
    prints: bool,
    memory: Arc<dyn Any + Send + Sync>,
}

fn invalid(reason: impl std::fmt::Display) -> Error {
    error!(UR_RESULT_ERROR_INVALID_BINARY, "not a usable native-cpu binary: {reason}")
}

/// Whether importing `symbol` means that the code may write to standard output.
fn is_output_function(symbol: &[u8]) -> bool {
    let has = |part: &[u8]| symbol.windows(part.len()).any(|window| window == part);
    has(b"printf") || has(b"puts") || has(b"putc") || has(b"stdout")
}

impl Image {
    fn holds(&self, address: Address, size: usize) -> bool {
        self.readable.iter().any(|range| range.contains(&address) && size <= range.end - address)
    }

    /// # Safety
    /// Any bytes are a valid `T`.
    unsafe fn read<T: Copy>(&self, address: Address) -> Result<T> {
        if !self.holds(address, size_of::<T>()) {
            return Err(invalid("a kernel's description points outside the binary"));
        }
        // SAFETY: the bytes are mapped for as long as `self` lives.
        Ok(unsafe { (address as *const T).read_unaligned() })
    }

    /// The kernel whose `ur_cpu_kernel_t` lies at `address`.
    fn kernel(&self, address: Address) -> Result<Code> {
        // SAFETY: an integer.
        let version: u32 = unsafe { self.read(address) }?;
        if version != abi::VERSION {
            let ours = abi::VERSION;
            return Err(invalid(format!("it has kernel ABI version {version}; we have {ours}")));
        }
        // SAFETY: integers, a raw pointer and an optional function pointer.
        let kernel: abi::Descriptor = unsafe { self.read(address) }?;
        let entry = (kernel.entry.filter(|&entry| self.holds(entry as Address, 1)))
            .ok_or_else(|| invalid("a kernel's function lies outside the binary"))?;
        if kernel.flags & !abi::FLAG_GROUP_RUNS != 0 {
            return Err(invalid(format!("a kernel has unknown flags {:#x}", kernel.flags)));
        }
        let required = kernel.required_local_size;
        let params = (0..kernel.param_count).map(|index| {
            // SAFETY: integers.
            unsafe { self.read(kernel.params.wrapping_add(index) as Address) }
        });
        Ok(Code {
            entry,
            runs_groups: kernel.flags & abi::FLAG_GROUP_RUNS != 0,
            signature: Signature::new(&params.collect::<Result<Vec<_>>>()?)?,
            scratch_per_group: kernel.scratch_per_group,
            scratch_per_item: kernel.scratch_per_item,
            item_multiple: kernel.item_multiple.clamp(1, crate::launch::MAX_GROUP_SIZE),
            stack_bytes: kernel.stack_bytes,
            required_local_size: (required != [0; 3]).then(|| required.map(|size| size.max(1))),
            prints: self.prints,
            form: Form::USUAL,
            is_specialised: false,
            regroups: false,
            tallies: false,
            contest: Contest::new(Vec::new()),
            history: History::default(),
            keep_alive: vec![self.memory.clone()],
        })
    }
}

impl Signature {
    pub fn new(params: &[abi::Param]) -> Result<Self> {
        let mut end = 0_usize;
        let slots = params.iter().enumerate().map(|(index, &abi::Param { kind, size })| {
            let size = size as usize;
            match kind {
                abi::PARAM_VALUE => {}
                abi::PARAM_POINTER | abi::PARAM_LOCAL if size == size_of::<usize>() => {}
                _ => {
                    return Err(invalid(format!("parameter {index} has kind {kind}, size {size}")));
                }
            }
            let offset = end.next_multiple_of(1 << (size | abi::ALIGNMENT).trailing_zeros());
            end = offset + size;
            if end > MAX_ARGUMENT_BYTES {
                return Err(invalid(format!("parameters take over {MAX_ARGUMENT_BYTES} bytes")));
            }
            Ok(Slot { kind, offset, size })
        });
        Ok(Self { slots: slots.collect::<Result<_>>()?, bytes: end })
    }
}
