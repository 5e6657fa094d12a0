//! Measures each maths builtin against the C library's long double.

use std::ffi::{CStr, c_char, c_void};

use anyhow::{Result, ensure};
use fastrand::Rng;
use ur::{Arg, Program, Range};

use crate::device::Subject;

#[repr(C)]
struct Builtin {
    name: *const c_char,
    call: *const c_char,
    limit: f64,
    reference: *const c_void,
}

// SAFETY: these are the signatures in reference.c.
unsafe extern "C" {
    safe fn maths_builtin(index: usize) -> Option<&'static Builtin>;
    safe fn maths_error(
        of: &Builtin,
        bits: i32,
        top: i32,
        x: f64,
        y: f64,
        n: i32,
        actual: f64,
    ) -> f64;
}

impl Builtin {
    fn all() -> impl Iterator<Item = &'static Self> {
        (0..).map_while(|index| maths_builtin(index))
    }

    /// Its name, and the expression that calls it.
    fn text(&self) -> [String; 2] {
        // SAFETY: both are string literals.
        [self.name, self.call].map(|text| unsafe { CStr::from_ptr(text) }.to_string_lossy().into())
    }
}

/// A floating-point type, with its significant bits and its greatest exponent.
#[derive(Clone, Copy)]
struct Format {
    name: &'static str,
    bits: i32,
    top: i32,
}

const FORMATS: [Format; 3] = [
    Format { name: "half", bits: 11, top: 15 },
    Format { name: "float", bits: 24, top: 127 },
    Format { name: "double", bits: 53, top: 1023 },
];

impl Format {
    /// The kernels round the arguments to the format, and leave them so for the reference.
    fn source(self) -> String {
        let kernel = |builtin: &Builtin| {
            let ([name, call], real) = (builtin.text(), self.name);
            format!(
                "kernel void check_{name}(global double *out, global double *xs, global double *ys,
                                          global const int *ns) {{
                   size_t at = get_global_id(0);
                   {real} x = xs[at], y = ys[at], t;
                   int n = ns[at], i;
                   xs[at] = x, ys[at] = y, out[at] = {call};
                 }}\n"
            )
        };
        let kernels: String = Builtin::all().map(kernel).collect();
        format!("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n{kernels}")
    }

    fn special_values(self) -> Vec<f64> {
        let (least, epsilon) = (2f64.powi(1 - self.top), 2f64.powi(1 - self.bits));
        let extremes =
            [least * epsilon, least, 2f64.powi(self.top) * (2.0 - epsilon), f64::INFINITY];
        // The double and the float that are nearest to a multiple of pi/2.
        let hardest = [6381956970095103.0 * 2f64.powi(797), 16367173.0 * 2f64.powi(72)];
        let plain = [0.0, 0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 1.0 / epsilon, 1.0 + epsilon];
        let values = [&extremes[..], &hardest, &plain].concat();
        values.into_iter().flat_map(|value| [value, -value]).chain([f64::NAN]).collect()
    }

    fn random_value(self, rng: &mut Rng) -> f64 {
        let (unit, kind) = (2.0 * rng.f64() - 1.0, rng.u8(..8));
        let mut scaled = |powers| unit * f64::from(rng.i32(powers)).exp2();
        match kind {
            0 | 1 => scaled(2 - self.top - self.bits..self.top + 1),
            2 => 1.0 + scaled(-self.bits..0),
            3 => scaled(-25..45),
            4 => scaled(0..42).round() * std::f64::consts::FRAC_PI_2,
            _ => scaled(0..11),
        }
    }

    /// Every pair of special values, then `count` random ones.
    fn arguments(self, count: usize) -> (Vec<f64>, Vec<f64>, Vec<i32>) {
        let (special, rng) = (self.special_values(), &mut Rng::with_seed(1));
        let pairs = special.iter().flat_map(|&x| special.iter().map(move |&y| (x, y)));
        let random = (0..count).map(|_| (self.random_value(rng), self.random_value(rng)));
        let (xs, ys): (Vec<f64>, Vec<f64>) = pairs.chain(random).unzip();
        let integer = |at: usize| match at % 5 {
            0 => rng.i32(..) >> rng.u8(..32),
            1 => rng.i32(-2500..2500),
            _ => rng.i32(-8..9),
        };
        let ns = (0..xs.len()).map(integer).collect();
        (xs, ys, ns)
    }

    /// The greatest error, and where it is.
    fn worst(
        self,
        subject: &Subject,
        program: &Program,
        builtin: &Builtin,
        count: usize,
    ) -> Result<(f64, String)> {
        let (xs, ys, ns) = self.arguments(count);
        let memory = [
            subject.upload(&xs)?,
            subject.upload(&xs)?,
            subject.upload(&ys)?,
            subject.upload(&ns)?,
        ];
        let args = memory.each_ref().map(|memory| Arg::pointer(memory.ptr()));
        let name = format!("check_{}", builtin.text()[0]);
        // SAFETY: each array has an element for each work-item.
        unsafe { subject.run(program, &name, Range::new([xs.len(), 1, 1]), &args) }?;
        let read = |index: usize| subject.queue.read::<f64>(&memory[index]);
        let (out, xs, ys) = (read(0)?, read(1)?, read(2)?);
        let error =
            |at: usize| maths_error(builtin, self.bits, self.top, xs[at], ys[at], ns[at], out[at]);
        let errors = (0..out.len()).map(|at| (error(at), at));
        let (error, at) = errors.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        Ok((
            error,
            format!("x = {:e}, y = {:e}, n = {} give {:e}", xs[at], ys[at], ns[at], out[at]),
        ))
    }
}

pub fn check(subject: &Subject, count: usize) -> Result<()> {
    let build = |format: &Format| subject.build(format.name, &format.source(), "-O2");
    let programs: Vec<Program> = FORMATS.iter().map(build).collect::<Result<_>>()?;
    let mut failures = Vec::new();
    println!("{:16}{:>8}{:>8}{:>8}{:>8}", "ulp", "limit", "half", "float", "double");
    for builtin in Builtin::all() {
        let [name, _] = builtin.text();
        print!("{name:16}{:8.1}", builtin.limit);
        for (format, program) in FORMATS.into_iter().zip(&programs) {
            let (error, place) = format.worst(subject, program, builtin, count)?;
            print!("{error:8.2}");
            // OpenCL's limits for half are 1 to 4 ulp.
            if error > if format.name == "half" { builtin.limit.min(1.0) } else { builtin.limit } {
                failures.push(format!("{name} in {} is {error} ulp off: {place}", format.name));
            }
        }
        println!();
    }
    ensure!(failures.is_empty(), "{}", failures.join("\n"));
    Ok(())
}
