//! Bounds on input, and copies of it that fail cleanly.
//!
//! Rust aborts the process when an ordinary allocation fails. So one whose size the application
//! chooses is either made here or has one of these limits, which `docs/limits.md` states.

use crate::prelude::*;

pub const BINARY_BYTES: usize = 1 << 31;
pub const PATTERN_BYTES: usize = 16 << 20;
pub const ARGUMENT_BYTES: usize = 1 << 20;
pub const ARGUMENTS: usize = 1 << 15;
/// Of a name or of build options.
pub const TEXT_BYTES: usize = 1 << 20;
/// Of all of a program's metadata.
pub const METADATA_BYTES: usize = 64 << 20;
/// Of handles, sync points or structs.
pub const LIST_ENTRIES: usize = 1 << 24;

/// Fails unless `amount` of `what` is within `most`.
#[inline]
pub fn check(amount: usize, most: usize, what: &str) -> Result {
    ensure!(amount <= most, UR_RESULT_ERROR_INVALID_SIZE, "{amount} {what}; the limit is {most}");
    Ok(())
}

pub fn reserve<T>(list: &mut Vec<T>, more: usize) -> Result {
    list.try_reserve(more).map_err(|_| {
        let bytes = (list.len() + more) * size_of::<T>();
        error!(UR_RESULT_ERROR_OUT_OF_HOST_MEMORY, "the host has no room for {bytes} bytes")
    })
}

/// The parts, one after another.
pub fn try_concat(parts: &[&[u8]]) -> Result<Vec<u8>> {
    let mut whole = Vec::new();
    reserve(&mut whole, parts.iter().map(|part| part.len()).sum())?;
    parts.iter().for_each(|part| whole.extend_from_slice(part));
    Ok(whole)
}

pub fn try_collect<T>(items: impl ExactSizeIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut all = Vec::new();
    reserve(&mut all, items.len())?;
    for item in items {
        all.push(item?);
    }
    Ok(all)
}
