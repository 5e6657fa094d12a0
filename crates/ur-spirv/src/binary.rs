//! SPIR-V's encoding: a header, then instructions made of words.

use std::fmt;

use spirv::Op;

use crate::{Result, limits};

pub type Id = u32;

pub const HEADER_WORDS: usize = 5;

/// Whether `bytes` start with SPIR-V's magic number, in either byte order.
pub fn is_spirv(bytes: &[u8]) -> bool {
    let magic = spirv::MAGIC_NUMBER;
    bytes.starts_with(&magic.to_le_bytes()) || bytes.starts_with(&magic.to_be_bytes())
}

/// Checks the header, and gives the module's words.
pub fn words(bytes: &[u8]) -> Result<Vec<u32>> {
    limits::MODULE_BYTES.check(bytes.len() as u64)?;
    require!(is_spirv(bytes), "this is not SPIR-V: it does not start with the magic number");
    let (words, rest) = bytes.as_chunks();
    require!(rest.is_empty(), "the module is cut short: {} bytes are not whole words", bytes.len());
    require!(words.len() >= HEADER_WORDS, "the module is cut short in its header");
    let is_little = u32::from_le_bytes(words[0]) == spirv::MAGIC_NUMBER;
    let read = if is_little { u32::from_le_bytes } else { u32::from_be_bytes };
    let [_, major, minor, _] = read(words[1]).to_be_bytes();
    if major != 1 || minor > 6 {
        return Err(unsupported!("the module is SPIR-V {major}.{minor}; we read 1.0 to 1.6"));
    }
    Ok(words.iter().map(|&word| read(word)).collect())
}

/// One instruction. Reading an operand consumes it.
#[derive(Clone, Copy)]
pub struct Instruction<'a> {
    pub op: Op,
    /// The index of its first word in the module.
    pub position: usize,
    pub operands: &'a [u32],
}

impl<'a> Instruction<'a> {
    pub fn at(words: &'a [u32], position: usize) -> Result<Self> {
        let (length, code) = (words[position] as usize >> 16, words[position] & 0xffff);
        let op = Op::from_u32(code)
            .ok_or_else(|| unsupported!("the opcode {code} at word {position} is unknown"))?;
        let empty = Self { op, position, operands: &[] };
        require!(length > 0, "{empty}: its length is zero");
        let operands = words.get(position + 1..position + length);
        let operands = operands.ok_or_else(|| invalid!("{empty}: the module is cut short"))?;
        Ok(Self { operands, ..empty })
    }

    /// The position of the next instruction, if no operand has been read yet.
    pub fn end(&self) -> usize {
        self.position + 1 + self.operands.len()
    }

    pub fn optional(&mut self) -> Option<u32> {
        self.operands.split_off_first().copied()
    }

    pub fn word(&mut self) -> Result<u32> {
        self.optional().ok_or_else(|| invalid!("an operand is missing"))
    }

    pub fn words<const N: usize>(&mut self) -> Result<[u32; N]> {
        let mut words = [0; N];
        words.iter_mut().try_for_each(|word| self.word().map(|value| *word = value))?;
        Ok(words)
    }

    /// A number of `bits` bits.
    pub fn literal(&mut self, bits: u8) -> Result<u128> {
        let shifts = (0..bits).step_by(32);
        let words = shifts.map(|shift| Ok(u128::from(self.word()?) << shift));
        Ok(crate::constant::truncate(words.sum::<Result<u128>>()?, bits))
    }

    pub fn string(&mut self) -> Result<String> {
        let bytes = self.operands.iter().flat_map(|word| word.to_le_bytes());
        let text: Vec<u8> = bytes.take_while(|&byte| byte != 0).collect();
        let rest = self.operands.get(text.len() / 4 + 1..);
        self.operands = rest.ok_or_else(|| invalid!("a string has no end"))?;
        Ok(String::from_utf8_lossy(&text).into_owned())
    }

    /// A member of one of the specification's enumerations.
    pub fn named<T>(&mut self, from: fn(u32) -> Option<T>) -> Result<T> {
        let word = self.word()?;
        let name = std::any::type_name::<T>().rsplit("::").next().unwrap_or_default();
        from(word).ok_or_else(|| invalid!("{word} is not a known {name}"))
    }
}

impl fmt::Display for Instruction<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Op{:?} at word {}", self.op, self.position)
    }
}

/// The instructions from `start` to the end of `words`. It ends after an error.
pub fn instructions(words: &[u32], start: usize) -> impl Iterator<Item = Result<Instruction<'_>>> {
    let mut position = start;
    std::iter::from_fn(move || {
        let instruction = (position < words.len()).then(|| Instruction::at(words, position))?;
        position = instruction.as_ref().map_or(words.len(), Instruction::end);
        Some(instruction)
    })
}
