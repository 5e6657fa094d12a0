// OpenCL's native_ functions, which are as accurate as the hardware is.

#include "gpu.h"

#ifdef __NVPTX__
HELPER float two_to(float x) { return __nvvm_ex2_approx_f(x); }
HELPER float twos_in(float x) { return __nvvm_lg2_approx_f(x); }
HELPER float sine(float x) { return __nvvm_sin_approx_f(x); }
HELPER float cosine(float x) { return __nvvm_cos_approx_f(x); }
HELPER float inverse_root(float x) { return __nvvm_rsqrt_approx_ftz_f(x); }
#else
constexpr float TURNS_PER_RADIAN = 0.15915494f;
HELPER float two_to(float x) { return __builtin_amdgcn_exp2f(x); }
HELPER float twos_in(float x) { return __builtin_amdgcn_logf(x); }
HELPER float sine(float x) { return __builtin_amdgcn_sinf(x * TURNS_PER_RADIAN); }
HELPER float cosine(float x) { return __builtin_amdgcn_cosf(x * TURNS_PER_RADIAN); }
HELPER float inverse_root(float x) { return __builtin_amdgcn_rsqf(x); }
#endif

extern "C" {
float ur_native_exp_f32(float x) { return two_to(x * 1.44269504f); }
float ur_native_exp2_f32(float x) { return two_to(x); }
float ur_native_exp10_f32(float x) { return two_to(x * 3.32192809f); }
float ur_native_log_f32(float x) { return twos_in(x) * 0.693147181f; }
float ur_native_log2_f32(float x) { return twos_in(x); }
float ur_native_log10_f32(float x) { return twos_in(x) * 0.301029996f; }
float ur_native_powr_f32(float x, float y) { return two_to(y * twos_in(x)); }
float ur_native_rsqrt_f32(float x) { return inverse_root(x); }
float ur_native_sin_f32(float x) { return sine(x); }
float ur_native_cos_f32(float x) { return cosine(x); }
float ur_native_tan_f32(float x) { return sine(x) / cosine(x); }
}
