// What the maths functions share. f32.c and f64.c each define `real` and include the rest.
//
// The functions are written to run in the lanes of a vector: the usual path has no branches and
// no tables, and special values take a RARE branch that corrects its result.

// Conditions are joined with & and |, which need no branch.
#pragma clang diagnostic ignored "-Wbitwise-conditional-parentheses"

#define HELPER static inline __attribute__((always_inline))
#define RARE(condition) __builtin_expect(!!(condition), 0)
#define R(constant) ((real)(constant))

#define fma BUILTIN(fma)
#define fabs BUILTIN(fabs)
#define copysign BUILTIN(copysign)
#define sqrt BUILTIN(sqrt)
#define rint BUILTIN(rint)
#define trunc BUILTIN(trunc)
#define INFINITY R(__builtin_inf())
#define NAN R(__builtin_nan(""))
#define PI R(3.14159265358979323846)
#define LOG2_E R(1.44269504088896340736)
#define SIGN_BIT ((word)1 << (BITS - 1))
// From here up, every value is an integer.
#define INTEGRAL R((word)1 << MANTISSA_BITS)
// Adding this rounds to an integer, which it leaves in the low bits.
#define ROUNDER (R(1.5) * INTEGRAL)
#define LEAST_NORMAL from_bits((word)1 << MANTISSA_BITS)

HELPER word bits(real x) { return __builtin_bit_cast(word, x); }
HELPER real from_bits(word w) { return __builtin_bit_cast(real, w); }
HELPER int is_nan(real x) { return x != x; }
HELPER int is_finite(real x) { return fabs(x) < INFINITY; }
HELPER int is_negative(real x) { return (bits(x) & SIGN_BIT) != 0; }
HELPER int is_integer(real x) { return x == trunc(x); }
HELPER int is_odd(real x) { return is_integer(x) & !is_integer(x * R(0.5)); }

// x, negated if the sign bit of `w` is set.
HELPER real flip(real x, word w) { return from_bits(bits(x) ^ (w & SIGN_BIT)); }

// 2^n, for a normal result.
HELPER real power_of_two(real n) { return from_bits(bits(n + (ROUNDER + BIAS)) << MANTISSA_BITS); }

// The polynomial with every `step`th coefficient, from `first` to before `end`.
HELPER real horner(real x, const real *coefficients, int first, int end, int step) {
  int last = end - 1 - (end - 1 - first) % step;
  real sum = coefficients[last];
#pragma clang loop unroll(full)
  for (int i = last - step; i >= first; i -= step)
    sum = fma(sum, x, coefficients[i]);
  return sum;
}

// A long polynomial takes its small terms in two chains, which run side by side.
HELPER real polynomial(real x, const real *coefficients, int count) {
  if (count < 7)
    return horner(x, coefficients, 0, count, 1);
  real odd = horner(x * x, coefficients, 1, count, 2);
  return fma(fma(horner(x * x, coefficients, 2, count, 2), x, odd), x, coefficients[0]);
}
#define POLYNOMIAL(table, x) polynomial(x, table, sizeof table / sizeof *table)

// A number with twice the precision, as an unevaluated sum.
typedef struct {
  real high, low;
} pair;

HELPER pair single(real x) { return (pair){x, 0}; }
HELPER pair negated(pair x) { return (pair){-x.high, -x.low}; }

// Exact if |large| >= |small|, or large is 0.
HELPER pair ordered_sum(real large, real small) {
  real sum = large + small;
  return (pair){sum, small - (sum - large)};
}

HELPER pair exact_sum(real x, real y) {
  real sum = x + y, of_y = sum - x;
  return (pair){sum, (x - (sum - of_y)) + (y - of_y)};
}

HELPER pair exact_product(real x, real y) { return (pair){x * y, fma(x, y, -(x * y))}; }

HELPER pair add(pair x, pair y) {
  pair sum = exact_sum(x.high, y.high);
  return ordered_sum(sum.high, sum.low + (x.low + y.low));
}

HELPER pair scale(pair x, real y) {
  pair product = exact_product(x.high, y);
  return (pair){product.high, fma(x.low, y, product.low)};
}

HELPER pair multiply(pair x, pair y) {
  pair product = scale(x, y.high);
  return (pair){product.high, fma(x.high, y.low, product.low)};
}
