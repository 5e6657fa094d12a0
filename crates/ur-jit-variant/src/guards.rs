//! What can be assumed of a launch, and whether a launch meets assumptions.

use crate::{Facts, Form, SMALL_RANGE};

/// A range of fewer work-items is not worth code for another order of dimensions.
const LEAST_TURNED: u64 = 256;

/// The largest by-value argument that can become a constant.
const MAX_CONSTANT_BYTES: usize = 64;

/// One argument of a launch.
#[derive(Clone, Copy, Debug)]
pub enum Argument<'a> {
    Value(&'a [u8]),
    Pointer(usize),
    /// Work-group memory, or anything else that is never assumed.
    Other,
}

/// A launch, as the guards see it. Unused dimensions have size 1 and offset 0.
#[derive(Clone, Copy)]
pub struct Launch<'a> {
    pub local_size: [u64; 3],
    pub global_size: [u64; 3],
    pub global_offset: [u64; 3],
    pub argument_count: usize,
    pub argument: &'a dyn Fn(usize) -> Argument<'a>,
    /// The start of the allocation that holds an address, if it is one of the adapter's.
    /// Only kernels that have run for a while ask.
    pub allocation: &'a dyn Fn(usize) -> Option<usize>,
}

impl Launch<'_> {
    pub(crate) fn form(&self, sub_group_size: u64) -> Form {
        let turns = match self.global_size {
            [1, 1, z] if z >= LEAST_TURNED => 2,
            [1, y, z] if y.saturating_mul(z) >= LEAST_TURNED => 1,
            _ => 0,
        };
        let [x, y, z] = Form { turns, ..Form::USUAL }.turn(self.local_size);
        let end = |d: usize| self.global_offset[d].saturating_add(self.global_size[d]);
        Form {
            small: (0..3).all(|d| end(d) <= SMALL_RANGE),
            whole_rows: y * z == 1 || x & (sub_group_size - 1) == 0,
            turns,
        }
    }

    fn arguments(&self) -> impl Iterator<Item = (usize, Argument<'_>)> {
        (0..self.argument_count).map(|index| (index, (self.argument)(index)))
    }

    fn pointers(&self) -> impl Iterator<Item = (usize, usize)> {
        self.arguments().filter_map(|(index, argument)| match argument {
            Argument::Pointer(address) => Some((index, address)),
            _ => None,
        })
    }

    fn unaliased(&self) -> Vec<usize> {
        // A pointer may be one past the end of the allocation that it is used to reach.
        // Memory that is not ours has unknown bounds, but cannot overlap memory that is.
        let owners_of = |address: usize| {
            let owner = (self.allocation)(address);
            [owner, (self.allocation)(address.wrapping_sub(1)).or(owner)]
        };
        let owners: Vec<_> = self.pointers().map(|(index, p)| (index, owners_of(p))).collect();
        let sharers = |of: &[_; 2]| {
            owners.iter().filter(|(_, other)| of.iter().any(|owner| other.contains(owner))).count()
        };
        owners.iter().filter(|(_, of)| sharers(of) == 1).map(|(index, _)| *index).collect()
    }

    /// All that could be assumed of this launch.
    pub(crate) fn facts(&self) -> Facts {
        let values = self.arguments().filter_map(|(index, argument)| match argument {
            Argument::Value(bytes) if is_worth_fixing(bytes) => Some((index, bytes.to_vec())),
            _ => None,
        });
        let aligned = self.pointers().filter(|(_, address)| address % Facts::ALIGNMENT == 0);
        Facts {
            local_size: Some(self.local_size),
            global_size: Some(self.global_size),
            global_offset: Some(self.global_offset),
            values: values.collect(),
            unaliased: self.unaliased(),
            aligned: aligned.map(|(index, _)| index).collect(),
            hot: true,
        }
    }

    pub(crate) fn satisfies(&self, facts: &Facts) -> bool {
        let has_value = |(index, expected): &(usize, Vec<u8>)| matches!((self.argument)(*index), Argument::Value(bytes) if bytes == expected);
        let is_aligned = |index: &usize| matches!((self.argument)(*index), Argument::Pointer(p) if p % Facts::ALIGNMENT == 0);
        facts.local_size.is_none_or(|size| size == self.local_size)
            && facts.global_size.is_none_or(|size| size == self.global_size)
            && facts.global_offset.is_none_or(|offset| offset == self.global_offset)
            && facts.values.iter().all(has_value)
            && facts.aligned.iter().all(is_aligned)
            && (facts.unaliased.is_empty() || {
                let unaliased = self.unaliased();
                facts.unaliased.iter().all(|index| unaliased.contains(index))
            })
    }
}

/// A word that may be an address differs in every process, and would only fill the cache.
fn is_worth_fixing(bytes: &[u8]) -> bool {
    let is_address = |word: &[u8; 8]| (1 << 40..1 << 57).contains(&u64::from_ne_bytes(*word));
    bytes.len() <= MAX_CONSTANT_BYTES && !bytes.as_chunks().0.iter().any(is_address)
}

impl Facts {
    /// Drops whatever does not also hold in `other`.
    pub(crate) fn intersect(&mut self, other: &Self) {
        self.local_size.take_if(|size| Some(*size) != other.local_size);
        self.global_size.take_if(|size| Some(*size) != other.global_size);
        self.global_offset.take_if(|offset| Some(*offset) != other.global_offset);
        self.values.retain(|value| other.values.contains(value));
        self.unaliased.retain(|index| other.unaliased.contains(index));
        self.aligned.retain(|index| other.aligned.contains(index));
    }
}
