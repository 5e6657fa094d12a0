//! The arguments that a `cl_kernel` holds, so that a launch sets only those that changed.

use crate::backend::OpenCl;
use smallvec::SmallVec;
use ur_core::backend::{Address, KernelArg};

#[derive(Default)]
pub struct Arguments {
    held: Vec<Held>,
    /// The context's count of frees when the pointers were set.
    frees: Option<u64>,
    /// The application has the `cl_kernel` too, and may set arguments itself.
    pub is_shared: bool,
    /// The generation of the SVM allocations that the kernel was last told about.
    pub svm_generation: u64,
}

/// Handles are never remembered: a new object may get the address of an old one.
#[derive(Clone, Default)]
enum Held {
    #[default]
    Unknown,
    Value(SmallVec<[u8; 32]>),
    Pointer(Address),
    Local(usize),
}

impl Arguments {
    /// Calls `set` for each argument that the kernel does not hold. A driver may tie a pointer to
    /// its allocation, so pointers are forgotten when `frees` changes or is unknown.
    pub fn update<E>(
        &mut self,
        arguments: &[KernelArg<OpenCl>],
        frees: Option<u64>,
        set: impl Fn(u32, &KernelArg<OpenCl>) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.is_shared || frees.is_none() || self.frees != frees {
            self.held.clear();
            self.frees = frees;
        }
        self.held.resize(arguments.len(), Held::Unknown);
        for ((index, argument), held) in (0..).zip(arguments).zip(&mut self.held) {
            match (argument, &*held) {
                (KernelArg::Value(new), Held::Value(old)) if *new == old.as_slice() => continue,
                (KernelArg::Pointer(new), Held::Pointer(old))
                | (KernelArg::Local(new), Held::Local(old))
                    if new == old =>
                {
                    continue;
                }
                _ => *held = Held::Unknown,
            }
            set(index, argument)?;
            *held = match *argument {
                KernelArg::Value(bytes) => Held::Value(SmallVec::from_slice(bytes)),
                KernelArg::Pointer(address) => Held::Pointer(address),
                KernelArg::Local(size) => Held::Local(size),
                _ => Held::Unknown,
            };
        }
        Ok(())
    }
}
