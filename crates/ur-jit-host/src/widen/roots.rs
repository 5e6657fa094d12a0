//! Correctly rounded square roots from multiplications, where the divider would hold a loop up.

use super::Widener;
use crate::ir::{FloatTest::LLVMRealUNE, Opcode::*, Value};

/// How many other instructions can run while the divider takes a root, or a quotient, of floats.
/// Doubles take half as long again.
const ROOT_SLOTS: usize = 38;
const QUOTIENT_SLOTS: usize = 22;
/// The instructions of a refined root.
const REFINED_SLOTS: usize = 16;

fn is_root(instruction: Value) -> bool {
    instruction.callee_name().starts_with("llvm.sqrt.")
}

impl Widener<'_> {
    /// `None` if the processor's own instruction is better.
    pub(super) fn refined_root(&self, call: Value, x: Value) -> Option<Value> {
        let (b, ty) = (&self.b, x.ty());
        let (steps, share, least) = match ty.bits() {
            32 => (1, -42.0, f64::from(f32::MIN_POSITIVE)),
            64 => (2, -96.0, f64::MIN_POSITIVE),
            _ => return None,
        };
        if !self.is_hot || !waits_for_divider(call) {
            return None;
        }
        let x = b.freeze(x);
        let inverse = self.target.estimate_inverse_roots(b, x)?;
        let fma = |x, y, z| b.intrinsic("llvm.fma", &[x, y, z]);

        // Goldschmidt's steps take `root` to within a few ulp, and `half` to 1 / (2 root).
        let mut root = b.binary(LLVMFMul, x, inverse);
        let mut half = b.binary(LLVMFMul, inverse, ty.float(0.5));
        for _ in 0..steps {
            let error = fma(b.negate_float(root), half, ty.float(0.5));
            (root, half) = (fma(root, error, root), fma(half, error, half));
        }
        // The margin exceeds every error in the last correction, underflow too. So the true root
        // lies between these two, and rounds to the same number if they do.
        let rest = fma(b.negate_float(root), root, x);
        let margin = fma(x, ty.float(f64::exp2(share)), ty.float(least));
        let [low, high] =
            [LLVMFSub, LLVMFAdd].map(|op| fma(b.binary(op, rest, margin), half, root));
        // Zeros, infinities and negative numbers have become NaN.
        let is_unsure = b.and(self.mask, b.compare_floats(LLVMRealUNE, low, high));
        let exact = || vec![b.intrinsic("llvm.sqrt", &[x])];
        Some(b.usually(b.not(self.any(is_unsure)), || vec![low], exact)[0])
    }
}

fn waits_for_divider(root: Value) -> bool {
    let (mut divider, mut others) = (0, 0);
    for instruction in root.block().body() {
        let scale = |slots: usize| slots + slots * usize::from(instruction.ty().bits() == 64) / 2;
        if is_root(instruction) {
            (divider, others) = (divider + scale(ROOT_SLOTS), others + REFINED_SLOTS);
        } else if instruction.is(LLVMFDiv) {
            divider += scale(QUOTIENT_SLOTS);
        } else {
            others += 1;
        }
    }
    divider > others
}
