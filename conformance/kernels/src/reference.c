// Each maths builtin as OpenCL C calls it, its limit in ulp, and its value in long double.

#define _GNU_SOURCE
#include <limits.h>
#include <math.h>
#include <stddef.h>

typedef long double wide;

static wide sin_pi(wide x) {
  wide r = fmodl(fabsl(x), 2), sign = copysignl(1, x);
  if (r > 1)
    r -= 1, sign = -sign;
  return sign * sinl(M_PIl * fminl(r, 1 - r));
}

static wide cos_pi(wide x) { return sinl(M_PIl * (0.5 - fabsl(remainderl(x, 2)))); }

static wide positive_power(wide x, wide y) {
  int is_undefined = x < 0 || (y == 0 && (x == 0 || isinf(x))) || (x == 1 && isinf(y));
  return is_undefined || isnan(x) || isnan(y) ? NAN : powl(fabsl(x), y);
}

static wide root(wide x, int n) {
  if (n == 0 || (x < 0 && n % 2 == 0))
    return NAN;
  return powl(fabsl(x), 1.0L / n) * (n % 2 ? copysignl(1, x) : 1);
}

// lgamma has no limit. Near its roots below zero, only its absolute error is small.
static wide log_gamma(wide x) { return lgammal(x < -2 && x > -20 ? -x : x); }

static wide quotient(wide x, wide y) {
  wide b = fabsl(y), rest = fmodl(fabsl(x), 128 * b);
  wide low = fmodl(rintl((rest - remainderl(rest, b)) / b), 128);
  return isnan(low) ? 0 : (!signbit(x) == !signbit(y) ? low : -low) + 0;
}

static wide mantissa(wide x) { return frexpl(x, &(int){0}); }
static wide exponent(wide x) { return x == 0 || !isfinite(x) ? 0 : logbl(x) + 1; }
static wide fraction(wide x) { return modfl(x, &(wide){0}); }

// A limit of 0 asks for the nearest value. `t` and `i` are variables for second results.
#define FUNCTIONS(F)                                                                               \
  F(acos, acos(x), 4, acosl(x))                                                                    \
  F(acosh, acosh(x), 4, acoshl(x))                                                                 \
  F(acospi, acospi(x), 5, acosl(x) / M_PIl)                                                        \
  F(asin, asin(x), 4, asinl(x))                                                                    \
  F(asinh, asinh(x), 4, asinhl(x))                                                                 \
  F(asinpi, asinpi(x), 5, asinl(x) / M_PIl)                                                        \
  F(atan, atan(x), 5, atanl(x))                                                                    \
  F(atan2, atan2(x, y), 6, atan2l(x, y))                                                           \
  F(atan2pi, atan2pi(x, y), 6, atan2l(x, y) / M_PIl)                                               \
  F(atanh, atanh(x), 5, atanhl(x))                                                                 \
  F(atanpi, atanpi(x), 5, atanl(x) / M_PIl)                                                        \
  F(cbrt, cbrt(x), 2, cbrtl(x))                                                                    \
  F(ceil, ceil(x), 0, ceill(x))                                                                    \
  F(cos, cos(x), 4, cosl(x))                                                                       \
  F(cosh, cosh(x), 4, coshl(x))                                                                    \
  F(cospi, cospi(x), 4, cos_pi(x))                                                                 \
  F(divide, x / y, 2.5, x / y)                                                                     \
  F(erf, erf(x), 16, erfl(x))                                                                      \
  F(erfc, erfc(x), 16, erfcl(x))                                                                   \
  F(exp, exp(x), 3, expl(x))                                                                       \
  F(exp10, exp10(x), 3, exp10l(x))                                                                 \
  F(exp2, exp2(x), 3, exp2l(x))                                                                    \
  F(expm1, expm1(x), 3, expm1l(x))                                                                 \
  F(fdim, fdim(x, y), 0.501, fdiml(x, y))                                                          \
  F(floor, floor(x), 0, floorl(x))                                                                 \
  F(fmod, fmod(x, y), 0, fmodl(x, y))                                                              \
  F(frexp, frexp(x, &i), 0, mantissa(x))                                                           \
  F(frexp_exponent, (frexp(x, &i), i), 0, exponent(x))                                             \
  F(hypot, hypot(x, y), 4, hypotl(x, y))                                                           \
  F(ilogb, ilogb(x), 0, x == 0 ? INT_MIN : isfinite(x) ? ilogbl(x) : INT_MAX)                      \
  F(ldexp, ldexp(x, n), 0, ldexpl(x, n))                                                           \
  F(lgamma, lgamma(x < -2 && x > -20 ? -x : x), 16, log_gamma(x))                                  \
  F(log, log(x), 3, logl(x))                                                                       \
  F(log10, log10(x), 3, log10l(x))                                                                 \
  F(log1p, log1p(x), 2, log1pl(x))                                                                 \
  F(log2, log2(x), 3, log2l(x))                                                                    \
  F(logb, logb(x), 0, logbl(x))                                                                    \
  F(modf, modf(x, &t), 0, fraction(x))                                                             \
  F(nextafter, nextafter(nextafter(x, y), x) == x, 0, !isnan(x) && !isnan(y))                      \
  F(pow, pow(x, y), 16, powl(x, y))                                                                \
  F(pown, pown(x, n), 16, powl(x, n))                                                              \
  F(powr, powr(x, y), 16, positive_power(x, y))                                                    \
  F(remainder, remainder(x, y), 0, remainderl(x, y))                                               \
  F(remquo, (remquo(x, y, &i), i % 128), 0, quotient(x, y))                                        \
  F(rint, rint(x), 0, rintl(x))                                                                    \
  F(rootn, rootn(x, n), 16, root(x, n))                                                            \
  F(round, round(x), 0, roundl(x))                                                                 \
  F(rsqrt, rsqrt(x), 2, 1 / sqrtl(x))                                                              \
  F(sin, sin(x), 4, sinl(x))                                                                       \
  F(sincos, (sincos(x, &t), t), 4, cosl(x))                                                        \
  F(sinh, sinh(x), 4, sinhl(x))                                                                    \
  F(sinpi, sinpi(x), 4, is_integer(x) ? copysignl(0, x) : sin_pi(x))                               \
  F(sqrt, sqrt(x), 0.501, sqrtl(x))                                                                \
  F(tan, tan(x), 5, tanl(x))                                                                       \
  F(tanh, tanh(x), 5, tanhl(x))                                                                    \
  F(tanpi, tanpi(x), 6, (is_integer(x) ? copysignl(0, x) : sin_pi(x)) / cos_pi(x))                 \
  F(tgamma, tgamma(x), 16, tgammal(x))                                                             \
  F(trunc, trunc(x), 0, truncl(x))

static int is_integer(wide x) { return isfinite(x) && x == truncl(x); }

#define DEFINE(name, call, limit, value)                                                           \
  static wide reference_##name(wide x, wide y, int n) { return value; }
FUNCTIONS(DEFINE)

struct builtin {
  const char *name, *call;
  double limit;
  wide (*reference)(wide, wide, int);
};

#define LIST(name, call, limit, value) {#name, #call, limit, reference_##name},
static const struct builtin BUILTINS[] = {FUNCTIONS(LIST)};

const struct builtin *maths_builtin(size_t index) {
  return index < sizeof BUILTINS / sizeof *BUILTINS ? &BUILTINS[index] : NULL;
}

// The error of `actual`, in ulp of a format with this many significant bits and this greatest
// exponent. A NaN, an infinity or a zero of the wrong kind is infinitely wrong.
double maths_error(const struct builtin *builtin, int bits, int top, double x, double y, int n,
                   double actual) {
  wide exact = builtin->reference(x, y, n), overflow = ldexpl(1, top + 1);
  if (isnan(exact) || isnan(actual))
    return isnan(exact) && isnan(actual) ? 0 : INFINITY;
  if (exact == 0)
    return actual == 0 && !signbit(actual) == !signbit(exact) ? 0 : INFINITY;
  if (actual == exact || (isinf(actual) && copysignl(1, actual) * exact >= overflow))
    return 0;
  if (isinf(exact))
    return INFINITY;
  wide ulp = ldexpl(1, fmaxl(logbl(exact), 1 - top) + 1 - bits);
  wide error = fabsl((isinf(actual) ? copysignl(overflow, actual) : actual) - exact) / ulp;
  return builtin->limit == 0 && error <= 0.5 ? 0 : error;
}
