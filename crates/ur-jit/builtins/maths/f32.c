// OpenCL's maths functions in single precision.

typedef float real;
typedef __UINT32_TYPE__ word;
#define BITS 32
#define MANTISSA_BITS 23
#define BIAS 127
#define OWN(name) ur_##name##_f32
#define BUILTIN(name) __builtin_##name##f

#include "real.h"

#include "f32_tables.h"

#include "exact.h"
#include "exponential.h"
#include "logarithm.h"
#include "power.h"
#include "trigonometric.h"
#include "hyperbolic.h"
#include "erf.h"

double ur_tgamma_f64(double);
double ur_lgamma_f64(double);
int ur_lgamma_sign_f64(double);

float ur_tgamma_f32(float x) { return ur_tgamma_f64(x); }
float ur_lgamma_f32(float x) { return ur_lgamma_f64(x); }
int ur_lgamma_sign_f32(float x) { return ur_lgamma_sign_f64(x); }
