// Maths functions for which NVIDIA's instructions are accurate enough.

#include "../gpu/gpu.h"

// Adding this rounds to an integer, and leaves it in the low bits as a biased exponent.
constexpr float ROUNDER = 0x1.8p23f + 127;

extern "C" {
float ur_rsqrt_f32(float x) { return __nvvm_rsqrt_approx_f(x); }
double ur_rsqrt_f64(double x) { return __nvvm_rsqrt_approx_d(x); }
float ur_exp2_f32(float x) { return __nvvm_ex2_approx_f(x); }

// Past the normal range, what the clamp leaves in the fraction overflows or underflows.
float ur_exp_f32(float x) {
  constexpr float LOG2_E = 0x1.715476p0f, LOG2_E_REST = 0x1.4ae0cp-26f;
  float share = __nvvm_saturate_f(__builtin_fmaf(x, LOG2_E / 253, 126.0f / 253));
  float rounded = __builtin_fmaf(share, 253, ROUNDER - 126);
  float fraction = __builtin_fmaf(x, LOG2_E_REST, __builtin_fmaf(x, LOG2_E, ROUNDER - rounded));
  float twos = __builtin_bit_cast(float, __builtin_bit_cast(u32, rounded) << 23);
  return __nvvm_ex2_approx_ftz_f(fraction) * twos;
}
}
