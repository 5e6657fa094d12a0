//! The processor that code is generated for. Nothing else in the crate names an instruction set.

use anyhow::Result;
use ur_jit_variant::Vectors;

use crate::effort::Effort;
use crate::ir::{Builder, Function, Machine, Value};

pub struct Target {
    pub machine: Machine,
    /// The width of a vector register.
    pub vector_bits: usize,
    /// How many vector registers there are.
    pub registers: usize,
    /// Masked loads and stores cost no more than plain ones.
    pub has_cheap_masks: bool,
    /// There are gathers, and masked loads and stores, for 32- and 64-bit elements.
    pub has_gathers: bool,
    /// A load for each lane beats a gather.
    pub has_slow_gathers: bool,
    pub has_fma: bool,
    /// A square root takes longer than refining an estimate of it.
    has_slow_roots: bool,
}

impl Target {
    pub fn new(vectors: Vectors, effort: Effort) -> Result<Self> {
        let (mut processor, mut features) = (Machine::host_processor(), Machine::host_features());
        let has =
            |feature| features.split(',').any(|listed| listed.strip_prefix('+') == Some(feature));
        let (has_fma, has_avx2) = (has("fma"), has("avx2"));
        let mut has_avx512 = has("avx512bw") && has("avx512vl") && has("avx512dq");
        if vectors == Vectors::Avx2 && has_avx512 {
            (processor, features, has_avx512) = ("x86-64-v3".into(), String::new(), false);
        }
        if has_avx2 {
            // Where gathers are slow, what LLVM would put in their place is slower still.
            features += ",+fast-gather";
        }
        let vector_bits = if has_avx512 {
            512
        } else if has_avx2 {
            256
        } else {
            128
        };
        Ok(Self {
            machine: Machine::new(&processor, features.trim_start_matches(','), effort)?,
            vector_bits,
            registers: if has_avx512 { 32 } else { 16 },
            has_cheap_masks: has_avx512,
            has_gathers: has_avx2,
            has_slow_gathers: !has_avx512 || processor.starts_with("znver"),
            has_fma,
            has_slow_roots: has_avx512 && !processor.starts_with("znver"),
        })
    }

    /// The 32-bit lanes in a register.
    pub fn lanes(&self) -> usize {
        self.vector_bits / 32
    }

    /// One over the square root of each element, to 14 bits, if that is worth refining.
    pub fn estimate_inverse_roots(&self, b: &Builder, vector: Value) -> Option<Value> {
        let (length, each) = (vector.ty().length(), self.vector_bits / vector.ty().bits() as usize);
        let form = if vector.ty().bits() == 32 { "ps" } else { "pd" };
        let estimate = |first: usize| {
            let part = b.permute(vector, first..first + each);
            let function = b.module.intrinsic(&format!("llvm.x86.avx512.rsqrt14.{form}.512"), &[]);
            b.call(function, &[part, part, b.module.int(each as u32).int(-1)])
        };
        (self.has_slow_roots && length >= each)
            .then(|| b.concatenate(&(0..length).step_by(each).map(estimate).collect::<Vec<_>>()))
    }

    /// Lets a function use whole registers, and touch its stack a page at a time.
    pub fn configure(&self, function: Function) {
        let bits = self.vector_bits.to_string();
        function.set_option("prefer-vector-width", &bits);
        function.set_option("min-legal-vector-width", &bits);
        function.set_option("probe-stack", "inline-asm");
    }
}
