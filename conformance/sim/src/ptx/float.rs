//! Floating-point arithmetic and conversions, computed in double precision and rounded once.

use super::decode::Mnemonic;
use super::program::{Class, Operation, Type};

#[derive(Clone, Copy, PartialEq)]
enum Rounding {
    Nearest,
    Zero,
    Down,
    Up,
}

impl Rounding {
    fn of(mnemonic: &Mnemonic, suffix: &str) -> Option<Self> {
        mnemonic.modifiers.iter().find_map(|modifier| match modifier.strip_suffix(suffix)? {
            "rn" => Some(Self::Nearest),
            "rz" => Some(Self::Zero),
            "rm" => Some(Self::Down),
            "rp" => Some(Self::Up),
            _ => None,
        })
    }

    fn to_integer(self, value: f64) -> f64 {
        match self {
            Self::Nearest => value.round_ties_even(),
            Self::Zero => value.trunc(),
            Self::Down => value.floor(),
            Self::Up => value.ceil(),
        }
    }

    /// Whether an inexact value of this sign always grows in magnitude.
    fn is_away_from_zero(self, negative: bool) -> bool {
        self == if negative { Self::Down } else { Self::Up }
    }
}

/// A binary floating-point format, with the way in which one instruction reads and writes it.
#[derive(Clone, Copy)]
pub struct Format {
    bits: u32,
    fraction_bits: u32,
    rounding: Rounding,
    flush: bool,
    saturate: bool,
}

fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

impl Format {
    pub fn new(mnemonic: &Mnemonic, ty: Type) -> Option<Self> {
        let bits = ty.bits >> u32::from(ty.paired);
        let fraction_bits = match (ty.class, bits) {
            (Class::BrainFloat, 16) => 7,
            (Class::Float, 16) => 10,
            (Class::Float, 32) => 23,
            (Class::Float, 64) => 52,
            _ => return None,
        };
        let rounding = Rounding::of(mnemonic, "").unwrap_or(Rounding::Nearest);
        let flush = mnemonic.has("ftz") && (bits == 32 || mnemonic.name != "cvt");
        Some(Self { bits, fraction_bits, rounding, flush, saturate: mnemonic.has("sat") })
    }

    fn sign_bit(self) -> u64 {
        1 << (self.bits - 1)
    }

    fn infinity(self) -> u64 {
        self.sign_bit() - (1 << self.fraction_bits)
    }

    fn smallest_exponent(self) -> i32 {
        2 - (1 << (self.bits - self.fraction_bits - 2))
    }

    fn flushed(self, raw: u64) -> u64 {
        if self.flush && raw & self.infinity() == 0 { raw & self.sign_bit() } else { raw }
    }

    pub fn read(self, raw: u64) -> f64 {
        let raw = self.flushed(raw);
        match self.fraction_bits {
            52 => f64::from_bits(raw),
            23 => f32::from_bits(raw as u32).into(),
            7 => f32::from_bits((raw as u32) << 16).into(),
            _ => {
                let (exponent, fraction) = ((raw >> 10 & 31) as i32, (raw & 1023) as f64);
                let magnitude = match exponent {
                    0 => fraction * power_of_two(-24),
                    31 if fraction == 0.0 => f64::INFINITY,
                    31 => f64::NAN,
                    _ => (1024.0 + fraction) * power_of_two(exponent - 25),
                };
                if raw & self.sign_bit() == 0 { magnitude } else { -magnitude }
            }
        }
    }

    fn write(self, value: f64) -> u64 {
        let value = match self.saturate {
            true if value > 0.0 => value.min(1.0),
            true => 0.0,
            false => value,
        };
        self.flushed(match (self.bits, self.rounding) {
            (64, _) => value.to_bits(),
            (32, Rounding::Nearest) => (value as f32).to_bits().into(),
            _ => self.narrow(value),
        })
    }

    fn narrow(self, value: f64) -> u64 {
        let sign = if value.is_sign_negative() { self.sign_bit() } else { 0 };
        if !value.is_finite() {
            return sign | self.infinity() | u64::from(value.is_nan()) << (self.fraction_bits - 1);
        }
        let exponent =
            ((value.to_bits() >> 52 & 0x7ff) as i32 - 1023).max(self.smallest_exponent());
        let units = value / power_of_two(exponent - self.fraction_bits as i32);
        // The leading one of the significand, and any carry, spill into the exponent field.
        let magnitude = (((exponent - self.smallest_exponent()) as u64) << self.fraction_bits)
            + self.rounding.to_integer(units).abs() as u64;
        let overflows =
            self.rounding == Rounding::Nearest || self.rounding.is_away_from_zero(sign != 0);
        sign | magnitude.min(self.infinity() - u64::from(!overflows))
    }

    fn write_integer(self, number: i128) -> u64 {
        let nearest = number as f64;
        if nearest as i128 == number || (self.bits, self.rounding) == (64, Rounding::Nearest) {
            return self.write(nearest);
        }
        let truncated = nearest.to_bits() - u64::from((nearest as i128).abs() > number.abs());
        // An odd last bit keeps the second rounding, to a narrower format, from seeing a tie.
        self.write(f64::from_bits(match self.bits {
            64 => truncated + u64::from(self.rounding.is_away_from_zero(number < 0)),
            _ => truncated | 1,
        }))
    }
}

fn minimum([a, b, _]: [f64; 3]) -> f64 {
    if a == b { f64::from_bits(a.to_bits() | b.to_bits()) } else { a.min(b) }
}

fn maximum([a, b, c]: [f64; 3]) -> f64 {
    -minimum([-a, -b, c])
}

pub fn operation(name: &str, mnemonic: &Mnemonic, ty: Type) -> Option<Operation> {
    let format = Format::new(mnemonic, ty)?;
    if format.bits == 64 && format.rounding != Rounding::Nearest || mnemonic.has("relu") {
        return None;
    }
    let is_plain_single = format.bits == 32 && format.rounding == Rounding::Nearest;
    let function: fn([f64; 3]) -> f64 = match name {
        "add" => |[a, b, _]| a + b,
        "sub" => |[a, b, _]| a - b,
        "mul" => |[a, b, _]| a * b,
        "div" => |[a, b, _]| a / b,
        "fma" | "mad" if is_plain_single => {
            |[a, b, c]| (a as f32).mul_add(b as f32, c as f32).into()
        }
        "fma" | "mad" => |[a, b, c]| a.mul_add(b, c),
        "min" if mnemonic.has("NaN") => {
            |x @ [a, b, _]| if a.is_nan() | b.is_nan() { a + b } else { minimum(x) }
        }
        "max" if mnemonic.has("NaN") => {
            |x @ [a, b, _]| if a.is_nan() | b.is_nan() { a + b } else { maximum(x) }
        }
        "min" => minimum,
        "max" => maximum,
        "abs" => |[a, ..]| a.abs(),
        "neg" => |[a, ..]| -a,
        "copysign" => |[sign, magnitude, _]| magnitude.copysign(sign),
        "sqrt" => |[a, ..]| a.sqrt(),
        "rsqrt" => |[a, ..]| a.sqrt().recip(),
        "rcp" => |[a, ..]| a.recip(),
        "sin" => |[a, ..]| a.sin(),
        "cos" => |[a, ..]| a.cos(),
        "tanh" => |[a, ..]| a.tanh(),
        "lg2" => |[a, ..]| a.log2(),
        "ex2" => |[a, ..]| a.exp2(),
        _ => return None,
    };
    let scalar =
        move |[a, b, c, _]: [u64; 4]| format.write(function([a, b, c].map(|x| format.read(x))));
    Some(match ty.paired {
        true => {
            Box::new(move |raw| scalar(raw) | scalar(raw.map(|x| x >> format.bits)) << format.bits)
        }
        false => Box::new(scalar),
    })
}

/// The `cvt` instruction, between any two types.
pub fn convert(mnemonic: &Mnemonic, to: Type, from: Type) -> Option<Operation> {
    let whole = Rounding::of(mnemonic, "i");
    let (lowest, highest) = to.limits();
    Some(match (Format::new(mnemonic, to), Format::new(mnemonic, from)) {
        _ if from.paired || mnemonic.has("pack") || mnemonic.has("relu") => return None,
        (Some(output), Some(input)) if to.paired => Box::new(move |[high, low, ..]| {
            output.write(input.read(high)) << output.bits | output.write(input.read(low))
        }),
        (Some(output), Some(input)) => Box::new(move |[a, ..]| {
            let value = input.read(a);
            output.write(whole.map_or(value, |whole| whole.to_integer(value)))
        }),
        (Some(output), None) => Box::new(move |[a, ..]| output.write_integer(from.integer(a))),
        (None, Some(input)) => {
            let whole = whole?;
            Box::new(move |[a, ..]| {
                (whole.to_integer(input.read(a)) as i128).clamp(lowest, highest) as u64
            })
        }
        (None, None) if mnemonic.has("sat") => {
            Box::new(move |[a, ..]| from.integer(a).clamp(lowest, highest) as u64)
        }
        (None, None) => Box::new(move |[a, ..]| to.integer(from.integer(a) as u64) as u64),
    })
}
