//! Takes addresses apart.

use crate::ir::{Builder, Module, Opcode::*, Value};

/// `root + offset`, plus each index times its scale.
#[derive(Clone, PartialEq)]
pub struct Address {
    pub root: Value,
    pub terms: Vec<Term>,
    pub offset: i64,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Term {
    pub index: Value,
    /// How an index of fewer than 64 bits is extended.
    pub is_signed: bool,
    pub scale: i64,
}

impl Address {
    pub fn of(module: Module, pointer: Value) -> Self {
        let mut address = Self { root: pointer, terms: Vec::new(), offset: 0 };
        while address.root.is(LLVMAddrSpaceCast) || address.root.is(LLVMGetElementPtr) {
            if address.root.is(LLVMGetElementPtr) {
                let (offset, terms) = module.address_terms(address.root);
                address.offset = address.offset.wrapping_add(offset);
                for (index, scale) in terms {
                    address.add(Term { index, is_signed: true, scale });
                }
            }
            address.root = address.root.operand(0);
        }
        address
    }

    /// The bytes from the root.
    pub fn distance(&self, b: &Builder) -> Value {
        self.terms.iter().fold(b.i64(self.offset), |sum, term| {
            b.add(sum, b.mul(b.resize(term.index, 64, term.is_signed), b.i64(term.scale)))
        })
    }

    /// Moves what is constant in a term to the offset.
    fn add(&mut self, term: Term) {
        let Term { index, is_signed, scale } = term;
        let is_whole = index.ty().bits() == 64;
        if is_whole && (index.is(LLVMSExt) || index.is(LLVMZExt)) {
            return self.add(Term {
                index: index.operand(0),
                is_signed: index.is(LLVMSExt),
                scale,
            });
        }
        let is_sum = index.is_disjoint_or()
            || index.is(LLVMAdd) && (is_whole || index.never_wraps(is_signed));
        match is_sum
            .then(|| index.operand(1).as_int())
            .flatten()
            .filter(|&constant| is_signed || constant >= 0)
        {
            Some(constant) => {
                self.offset = self.offset.wrapping_add(constant.wrapping_mul(scale));
                self.add(Term { index: index.operand(0), ..term });
            }
            None => self.terms.push(term),
        }
    }
}
