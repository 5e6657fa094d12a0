// Logarithms.

// The number 2^e (1 + f), where 1 + f is within a factor of sqrt(2) of 1.
typedef struct {
  real e, f;
} factored;

HELPER factored factor_normal(real x) {
  word shifted = bits(x) + (bits(1) - bits(R(0.70710678118654752440)));
  word fraction = shifted & (((word)1 << MANTISSA_BITS) - 1);
  real e = from_bits(shifted >> MANTISSA_BITS | bits(INTEGRAL)) - (INTEGRAL + BIAS);
  return (factored){e, from_bits(fraction + bits(R(0.70710678118654752440))) - 1};
}

// Where the logarithm is infinite or NaN, so is e.
HELPER factored factor(real x) {
  factored parts = factor_normal(x);
  if (RARE(!(x >= LEAST_NORMAL) | (x == INFINITY))) {
    parts = factor_normal(x * INTEGRAL);
    real e = x == INFINITY ? x : parts.e - MANTISSA_BITS;
    parts.e = x > 0 ? e : x == 0 ? -INFINITY : NAN;
  }
  return parts;
}

// log(1 + f) - f
HELPER real log_tail(real f) {
#if BITS == 32
  return f * f * POLYNOMIAL(LOG, f);
#else
  real s = f / (2 + f), half_square = R(0.5) * f * f;
  return fma(s, fma(s * s, POLYNOMIAL(ATANH, s * s), half_square), -half_square);
#endif
}

real OWN(log)(real x) {
  factored parts = factor(x);
  return fma(parts.e, LN_2[0], parts.f + log_tail(parts.f));
}

real OWN(log2)(real x) {
  factored parts = factor(x);
  return fma(parts.f, LOG2_E, log_tail(parts.f) * LOG2_E) + parts.e;
}

real OWN(log10)(real x) {
  factored parts = factor(x);
  real small = fma(log_tail(parts.f), LOG10_E[0], fma(parts.f, LOG10_E[1], parts.e * LOG10_2[1]));
  return fma(parts.e, LOG10_2[0], fma(parts.f, LOG10_E[0], small));
}

real OWN(log1p)(real x) {
  real sum = 1 + x, lost = (x - (sum - 1)) / sum;
  factored parts = factor(sum);
  real tail = log_tail(parts.f) + (is_nan(lost) ? 0 : lost);
  return copysign(fma(parts.e, LN_2[0], parts.f + tail), x);
}

// log(x) with the extra bits that an exponential needs, as 2 atanh(f / (2 + f)).
HELPER pair log_as_pair(real x) {
  factored parts = factor(x);
  real f = parts.f, inverse = 1 / (2 + f), s = f * inverse;
  real s_low = fma(-s, f, fma(-2, s, f)) * inverse;
  pair square = exact_product(s, s);
  real from_low = 2 * fma(s_low, square.high, s_low);
#if BITS == 32
  pair sum = ordered_sum(2 * s, fma(s * square.high, POLYNOMIAL(ATANH, square.high), from_low));
#else
  pair cube = scale(square, s), third = multiply(cube, (pair){2.0 / 3, 0x1.5555555555555p-55});
  real rest = fma(cube.high * square.high, POLYNOMIAL(ATANH_TAIL, square.high), from_low);
  pair sum = ordered_sum(2 * s, third.high);
  sum.low += rest + third.low;
#endif
  pair twos = scale((pair){LN_2[0], LN_2[1]}, parts.e), whole = ordered_sum(twos.high, sum.high);
  return ordered_sum(whole.high, whole.low + (twos.low + sum.low));
}
