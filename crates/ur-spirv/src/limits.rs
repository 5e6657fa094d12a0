//! Bounds on input, which keep the time and memory of a build in proportion.

use crate::Result;

/// The greatest amount of something that a program may have.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    pub most: u64,
    pub what: &'static str,
}

const fn limit(most: u64, what: &'static str) -> Limit {
    Limit { most, what }
}

pub const MODULE_BYTES: Limit = limit(256 << 20, "bytes in a module");
pub const NESTING: Limit = limit(64, "levels of nested types");
pub const TYPE_BYTES: Limit = limit(1 << 40, "bytes in a type");
pub const VALUE_SCALARS: Limit =
    limit(4096, "scalars in a struct or array that is used as a value");
pub const BLOCKS: Limit = limit(32 << 10, "blocks in a function");
pub const CALL_DEPTH: Limit = limit(1024, "nested calls");
pub const KERNEL_INSTRUCTIONS: Limit = limit(1 << 20, "instructions in a kernel after inlining");
pub const PROGRAM_INSTRUCTIONS: Limit = limit(16 << 20, "instructions in a program");
pub const DOMINANCE_STEPS: Limit = limit(1 << 28, "steps to analyse a function's control flow");
pub const FOLDED_PARTS: Limit = limit(64, "parts in a composite that OpSpecConstantOp changes");
pub const ARGUMENTS: Limit = limit(1024, "kernel arguments");
pub const ARGUMENT_BYTES: Limit = limit(1 << 20, "bytes of kernel arguments");
pub const PRIVATE_BYTES: Limit = limit(1 << 30, "bytes of private variables in a function");
pub const LOCAL_BYTES: Limit = limit(1 << 30, "bytes of local variables in a kernel");
pub const VARIABLE_BYTES: Limit = limit(16 << 30, "bytes of program-scope variables");
pub const INITIALISED_BYTES: Limit = limit(64 << 20, "bytes of initialised variables");

impl Limit {
    pub fn check(self, amount: u64) -> Result<u64> {
        if amount > self.most {
            return Err(unsupported!("{amount} {}; the limit is {}", self.what, self.most));
        }
        Ok(amount)
    }
}
