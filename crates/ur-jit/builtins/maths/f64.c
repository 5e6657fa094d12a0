// OpenCL's maths functions in double precision.

typedef double real;
typedef __UINT64_TYPE__ word;
#define BITS 64
#define MANTISSA_BITS 52
#define BIAS 1023
#define OWN(name) ur_##name##_f64
#define BUILTIN(name) __builtin_##name

#include "real.h"

#include "f64_tables.h"

#include "exact.h"
#include "exponential.h"
#include "logarithm.h"
#include "power.h"
#include "trigonometric.h"
#include "hyperbolic.h"
#include "erf.h"
#include "gamma.h"
#include "large_angle.h"
