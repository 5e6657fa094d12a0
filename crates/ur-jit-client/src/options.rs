//! Build options, as OpenCL and SYCL spell them.

use serde::{Deserialize, Serialize};
use ur_spirv::FloatRules;

use crate::{Error, ErrorKind, Result};

/// What the build options ask of code generation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// Floating-point operations may be reassociated and approximated.
    pub unsafe_math: bool,
    /// No floating-point value is a NaN or an infinity.
    pub finite_math: bool,
    pub no_signed_zeros: bool,
    /// Multiplications and additions may be fused even where the module says otherwise.
    pub mad: bool,
    /// Optimise no more than running the kernel requires.
    pub opt_disable: bool,
}

/// Options that permit something we need not do, or that concern only source code.
const WITHOUT_EFFECT: &[&str] = &[
    "-cl-denorms-are-zero",
    "-cl-fp32-correctly-rounded-divide-sqrt",
    "-cl-kernel-arg-info",
    "-cl-no-subgroup-ifp",
    "-cl-single-precision-constant",
    "-cl-strict-aliasing",
    "-cl-uniform-work-group-size",
    "-create-library",
    "-enable-link-options",
    "-foffload-fp32-prec-div",
    "-foffload-fp32-prec-sqrt",
    "-g",
    "-O1",
    "-O2",
    "-O3",
    "-w",
    "-Werror",
];

/// The same, by prefix: definitions, search paths and tuning for Intel's GPU compiler.
const PREFIXES_WITHOUT_EFFECT: &[&str] =
    &["-D", "-I", "-cl-std=", "-cl-intel-", "-ze-", "-ftarget-", "-vc-"];

impl Options {
    /// Adds the options in `text`, which white space separates.
    pub fn parse(mut self, text: &str) -> Result<Self> {
        let mut words = text.split_whitespace();
        while let Some(word) = words.next() {
            match word {
                "-cl-fast-relaxed-math" | "-ffast-math" => {
                    self = self.parse("-cl-unsafe-math-optimizations -cl-finite-math-only")?;
                }
                "-cl-unsafe-math-optimizations" => {
                    (self.unsafe_math, self.no_signed_zeros, self.mad) = (true, true, true);
                }
                "-cl-finite-math-only" => self.finite_math = true,
                "-cl-no-signed-zeros" | "-cl-no-signed-zeroes" => self.no_signed_zeros = true,
                "-cl-mad-enable" => self.mad = true,
                "-cl-opt-disable" | "-O0" => self.opt_disable = true,
                "-D" | "-I" => drop(words.next()),
                _ if WITHOUT_EFFECT.contains(&word) => {}
                _ if PREFIXES_WITHOUT_EFFECT.iter().any(|prefix| word.starts_with(prefix)) => {}
                _ => {
                    let log = format!("unknown build option {word:?}");
                    return Err(Error::new(ErrorKind::InvalidOptions, log));
                }
            }
        }
        Ok(self)
    }

    /// The options that both have.
    pub(crate) fn common(self, other: Self) -> Self {
        Self {
            unsafe_math: self.unsafe_math && other.unsafe_math,
            finite_math: self.finite_math && other.finite_math,
            no_signed_zeros: self.no_signed_zeros && other.no_signed_zeros,
            mad: self.mad && other.mad,
            opt_disable: self.opt_disable && other.opt_disable,
        }
    }

    pub(crate) fn float_rules(self) -> FloatRules {
        FloatRules {
            contract: self.mad,
            approximate: self.unsafe_math,
            finite: self.finite_math,
            no_signed_zeros: self.no_signed_zeros,
        }
    }
}

/// Text that [`Options::parse`] reads.
impl std::fmt::Display for Options {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let all = [
            (self.unsafe_math, "-cl-unsafe-math-optimizations"),
            (self.finite_math, "-cl-finite-math-only"),
            (self.no_signed_zeros, "-cl-no-signed-zeros"),
            (self.mad, "-cl-mad-enable"),
            (self.opt_disable, "-cl-opt-disable"),
        ];
        all.iter().filter(|(is_set, _)| *is_set).try_for_each(|(_, name)| write!(f, "{name} "))
    }
}
