// Exponentials. Each takes a power of two out of its result, and leaves e^r with r near zero.

// The result is 2^n e^r, and `rounded` is n + ROUNDER.
typedef struct {
  real r, n, rounded;
} reduced_power;

HELPER reduced_power take_twos(real x, real twos_per_unit, const real unit_per_two[2]) {
  real rounded = fma(x, twos_per_unit, ROUNDER), n = rounded - ROUNDER;
  return (reduced_power){fma(n, -unit_per_two[1], fma(n, -unit_per_two[0], x)), n, rounded};
}

// p 2^n for a p near 1, where the result may overflow or be subnormal.
HELPER real scale_extreme(real p, real n) {
  real half = rint(n * R(0.5)), scaled = p * power_of_two(half) * power_of_two(n - half);
  return fabs(n) > R(1.5) * BIAS ? (n > 0 ? INFINITY : 0) : scaled;
}

HELPER real restore_twos(reduced_power x) {
  real p = fma(fma(POLYNOMIAL(EXP, x.r), x.r, 1), x.r, 1);
  real result = from_bits(bits(p) + (bits(x.rounded) << MANTISSA_BITS));
  if (RARE(!(fabs(x.n) < BIAS - 1)))
    result = scale_extreme(p, x.n);
  return result;
}

HELPER real exp_of_pair(pair x) {
  reduced_power power = take_twos(x.high, LOG2_E, LN_2);
  power.r += x.low;
  return restore_twos(power);
}

// e^x / 2, which overflows later than e^x.
HELPER real half_exp(real x) {
  reduced_power power = take_twos(x, LOG2_E, LN_2);
  return restore_twos((reduced_power){power.r, power.n - 1, power.rounded - 1});
}

// e^x - 1, for |x| < 60.
HELPER real expm1_moderate(real x) {
  reduced_power power = take_twos(x, LOG2_E, LN_2);
  real twos = from_bits(bits(1) + (bits(power.rounded) << MANTISSA_BITS));
  return fma(twos, fma(POLYNOMIAL(EXP, power.r), power.r * power.r, power.r), twos - 1);
}

real OWN(exp)(real x) { return restore_twos(take_twos(x, LOG2_E, LN_2)); }

real OWN(exp2)(real x) {
  real rounded = x + ROUNDER, n = rounded - ROUNDER;
  return restore_twos((reduced_power){(x - n) * LN_2[0], n, rounded});
}

real OWN(exp10)(real x) {
  reduced_power power = take_twos(x, R(3.32192809488736234787), LOG10_2);
  power.r *= R(2.30258509299404568402);
  return restore_twos(power);
}

real OWN(expm1)(real x) {
  real result = expm1_moderate(x);
  if (RARE(fabs(x) > 50))
    result = OWN(exp)(x) - 1;
  return copysign(result, x);
}
