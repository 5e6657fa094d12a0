//! Integer arithmetic, comparisons and the operations of atomics.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use super::decode::Mnemonic;
use super::float;
use super::program::{Class, Operation, Type};

/// Computes on the operands as exact numbers, and wraps the result to its type.
fn exact(
    source: Type,
    result: Type,
    function: impl Fn([i128; 3], [u64; 4]) -> i128 + Send + Sync + 'static,
) -> Operation {
    Box::new(move |raw @ [a, b, c, _]| {
        let numbers = [source.integer(a), source.integer(b), result.integer(c)];
        result.integer(function(numbers, raw) as u64) as u64
    })
}

pub fn integer(name: &str, mnemonic: &Mnemonic, ty: Type) -> Option<Operation> {
    if mnemonic.has("cc") || mnemonic.has("sat") || mnemonic.has("relu") || ty.paired {
        return None;
    }
    let bits = ty.bits;
    let unsigned = Type { class: Class::Unsigned, ..ty };
    let wide = Type { bits: (bits * 2).min(64), ..ty };
    let product = if mnemonic.has("wide") { wide } else { ty };
    let product_shift = if mnemonic.has("hi") { bits } else { 0 };
    let shift = move |amount: u64| (amount as u32).min(bits);
    Some(match name {
        "add" => exact(ty, ty, |[a, b, _], _| a + b),
        "sub" => exact(ty, ty, |[a, b, _], _| a - b),
        // A missing addend reads as zero.
        "mul" | "mad" => {
            exact(ty, product, move |[a, b, c], _| (a.wrapping_mul(b) >> product_shift) + c)
        }
        "mul24" | "mad24" if mnemonic.has("lo") => {
            exact(Type { bits: 24, ..ty }, ty, |[a, b, c], _| a * b + c)
        }
        "div" => exact(ty, ty, |[a, b, _], _| a.checked_div(b).unwrap_or(-1)),
        "rem" => exact(ty, ty, |[a, b, _], _| a.checked_rem(b).unwrap_or(-1)),
        "sad" => exact(ty, ty, |[a, b, c], _| (a - b).abs() + c),
        "min" => exact(ty, ty, |[a, b, _], _| a.min(b)),
        "max" => exact(ty, ty, |[a, b, _], _| a.max(b)),
        "abs" => exact(ty, ty, |[a, ..], _| a.abs()),
        "neg" => exact(ty, ty, |[a, ..], _| -a),
        "and" => exact(ty, ty, |[a, b, _], _| a & b),
        "or" => exact(ty, ty, |[a, b, _], _| a | b),
        "xor" => exact(ty, ty, |[a, b, _], _| a ^ b),
        "not" => exact(ty, ty, |[a, ..], _| !a),
        "cnot" => exact(ty, ty, |[a, ..], _| (a == 0).into()),
        "shl" => exact(ty, ty, move |[a, ..], [_, b, ..]| a << shift(b)),
        "shr" => exact(ty, ty, move |[a, ..], [_, b, ..]| a >> shift(b)),
        "popc" => exact(unsigned, ty, |[a, ..], _| a.count_ones().into()),
        "clz" => exact(unsigned, ty, move |[a, ..], _| (a.leading_zeros() + bits - 128).into()),
        "brev" => exact(ty, ty, move |_, [a, ..]| (a.reverse_bits() >> (64 - bits)).into()),
        "bfind" => {
            let as_shift = mnemonic.has("shiftamt");
            exact(ty, ty, move |[a, ..], _| match a.max(!a).checked_ilog2() {
                Some(top) => (if as_shift { bits - 1 - top } else { top }).into(),
                None => -1,
            })
        }
        "bfe" => exact(ty, ty, move |[a, ..], [_, start, length, _]| match shift(length & 0xff) {
            0 => 0,
            length => Type { bits: length, ..ty }.integer((a >> shift(start & 0xff)) as u64),
        }),
        "bfi" => exact(ty, ty, move |[field, base, _], [_, _, start, length]| {
            let start = shift(start & 0xff);
            let mask = ((1 << shift(length & 0xff)) - 1) << start;
            base & !mask | (field << start) & mask
        }),
        "szext" => {
            let amount = shift_amount(mnemonic);
            exact(ty, ty, move |_, [a, b, ..]| match amount(b) {
                0 => 0,
                bits => Type { bits, ..ty }.integer(a),
            })
        }
        "bmsk" => {
            let amount = shift_amount(mnemonic);
            exact(ty, ty, move |_, [start, length, ..]| {
                ((1 << amount(length)) - 1) << amount(start)
            })
        }
        "shf" => {
            let (amount, left) = (shift_amount(mnemonic), mnemonic.has("l"));
            exact(ty, ty, move |[low, high, _], [_, _, c, _]| {
                (high << 32 | low) >> if left { 32 - amount(c) } else { amount(c) }
            })
        }
        "lop3" => exact(ty, ty, |[a, b, c], [.., table]| {
            let term =
                |row: u32, bit: u32, input: i128| if row & bit == 0 { !input } else { input };
            let rows = (0..8).filter(|row| table >> row & 1 == 1);
            rows.fold(0, |sum, row| sum | term(row, 4, a) & term(row, 2, b) & term(row, 1, c))
        }),
        "prmt" if mnemonic.modifiers.is_empty() => exact(ty, ty, |[low, high, selectors], _| {
            (0..4).fold(0, |result, position| {
                let selector = selectors >> (4 * position);
                let byte = ((high << 32 | low) >> (8 * (selector & 7))) as i8;
                let byte = if selector & 8 == 0 { byte } else { byte >> 7 };
                result | i128::from(byte as u8) << (8 * position)
            })
        }),
        _ => return None,
    })
}

fn shift_amount(mnemonic: &Mnemonic) -> fn(u64) -> u32 {
    if mnemonic.has("wrap") { |raw| raw as u32 & 31 } else { |raw| (raw as u32).min(32) }
}

/// Joins `count` equal parts, lowest first, into a value of `bits`.
pub fn pack(bits: u32, count: usize) -> Operation {
    let width = bits / count as u32;
    Box::new(move |parts| {
        parts[..count]
            .iter()
            .rev()
            .fold(0, |whole, part| whole << width | part & ((1 << width) - 1))
    })
}

pub fn compare(mnemonic: &Mnemonic, ty: Type) -> Option<Operation> {
    let relation = *mnemonic.modifiers.first().filter(|_| !ty.paired)?;
    let if_unordered = relation.ends_with('u') || relation == "nan";
    let accepted: &[Ordering] = match relation.trim_end_matches('u') {
        "eq" => &[Equal],
        "ne" => &[Less, Greater],
        "lt" | "lo" => &[Less],
        "le" | "ls" => &[Less, Equal],
        "gt" | "hi" => &[Greater],
        "ge" | "hs" => &[Greater, Equal],
        "num" => &[Less, Equal, Greater],
        "nan" => &[],
        _ => return None,
    };
    type Join = fn(bool, bool) -> bool;
    let joins: [(_, Join); 3] =
        [("and", |a, b| a & b), ("or", |a, b| a | b), ("xor", |a, b| a ^ b)];
    let join = mnemonic.choose(&joins).unwrap_or(|a, _| a);
    let format = float::Format::new(mnemonic, ty);
    Some(Box::new(move |[a, b, c, _]| {
        let order = match format {
            Some(format) => format.read(a).partial_cmp(&format.read(b)),
            None => Some(ty.integer(a).cmp(&ty.integer(b))),
        };
        join(order.map_or(if_unordered, |order| accepted.contains(&order)), c & 1 == 1).into()
    }))
}

pub fn atomic(mnemonic: &Mnemonic, ty: Type) -> Option<Operation> {
    mnemonic.modifiers.iter().find_map(|&name| match name {
        "exch" => Some(exact(ty, ty, |[_, new, _], _| new)),
        "cas" => {
            Some(exact(ty, ty, |[old, expected, new], _| if old == expected { new } else { old }))
        }
        "inc" => Some(exact(ty, ty, |[old, top, _], _| if old >= top { 0 } else { old + 1 })),
        "dec" => Some(exact(
            ty,
            ty,
            |[old, top, _], _| if old == 0 || old > top { top } else { old - 1 },
        )),
        _ if ty.is_float() => float::operation(name, mnemonic, ty),
        _ => integer(name, mnemonic, ty),
    })
}
