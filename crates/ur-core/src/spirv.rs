//! The little that core reads of SPIR-V, for checks that every backend needs.

use crate::prelude::*;
use std::collections::HashMap;

const MAGIC: u32 = 0x0723_0203;
const HEADER_WORDS: usize = 5;

pub fn check_header(il: &[u8]) -> Result {
    ensure!(
        il.len() >= HEADER_WORDS * 4 && il.starts_with(&MAGIC.to_ne_bytes()),
        UR_RESULT_ERROR_INVALID_BINARY,
        "the IL does not start as a SPIR-V module does"
    );
    Ok(())
}

/// The size in bytes of each specialisation constant, by its id.
pub fn constant_sizes(il: &[u8]) -> HashMap<u32, usize> {
    const TYPE_BOOL: u32 = 20;
    const TYPE_INT: u32 = 21;
    const TYPE_FLOAT: u32 = 22;
    const SPEC_CONSTANT_TRUE: u32 = 48;
    const SPEC_CONSTANT: u32 = 50;
    const FUNCTION: u32 = 54;
    const DECORATE: u32 = 71;
    const SPEC_ID: u32 = 1;

    let words: Vec<u32> = il.as_chunks().0.iter().map(|word| u32::from_ne_bytes(*word)).collect();
    let (mut ids, mut type_sizes, mut sizes) = (HashMap::new(), HashMap::new(), HashMap::new());
    let mut rest = words.get(HEADER_WORDS..).unwrap_or_default();
    while let Some(head) = rest.first()
        && let Some(([_, operands @ ..], after)) = rest.split_at_checked((head >> 16) as usize)
    {
        match (head & 0xffff, operands) {
            (FUNCTION, _) => break,
            (DECORATE, &[target, SPEC_ID, id]) => _ = ids.insert(target, id),
            (TYPE_BOOL, &[result]) => _ = type_sizes.insert(result, 1),
            (TYPE_INT | TYPE_FLOAT, &[result, bits, ..]) => _ = type_sizes.insert(result, bits / 8),
            (SPEC_CONSTANT_TRUE..=SPEC_CONSTANT, [of_type, result, ..]) => {
                if let (Some(id), Some(size)) = (ids.get(result), type_sizes.get(of_type)) {
                    sizes.insert(*id, *size as usize);
                }
            }
            _ => {}
        }
        rest = after;
    }
    sizes
}
