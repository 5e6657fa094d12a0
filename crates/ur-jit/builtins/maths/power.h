// Powers and roots.

// |x|^y, where x and y.high have the results that `pow` gives for special values.
HELPER real magnitude_to(real x, real y, real y_low, int has_low) {
  pair logarithm = log_as_pair(fabs(x));
  real result = exp_of_pair(has_low ? multiply(logarithm, (pair){y, y_low}) : scale(logarithm, y));
  if (RARE(!is_finite(logarithm.high + y))) {
    result = is_nan(x) | is_nan(y) ? NAN : (fabs(x) > 1) == (y > 0) ? INFINITY : 0;
    result = (y == 0) | ((fabs(x) == 1) & !is_nan(y)) | (x == 1) ? 1 : result;
  }
  return result;
}

HELPER pair integer_as_pair(int n) { return exact_sum(n & ~0xffff, n & 0xffff); }

real OWN(pow)(real x, real y) {
  if (y == 2)
    return x * x;
  real result = magnitude_to(x, y, 0, 0);
  if (RARE(is_negative(x))) {
    int is_complex = (x < 0) & is_finite(x) & !is_integer(y);
    result = is_complex ? NAN : is_odd(y) ? -result : result;
  }
  return result;
}

real OWN(powr)(real x, real y) {
  int is_undefined = !(x >= 0) | ((y == 0) & ((x == 0) | (x == INFINITY)));
  return is_undefined | ((x == 1) & !is_finite(y)) ? NAN : magnitude_to(x, y, 0, 0);
}

real OWN(pown)(real x, int n) {
  if (n == 2)
    return x * x;
  pair y = integer_as_pair(n);
  return flip(magnitude_to(x, y.high, y.low, BITS == 32), n & 1 ? bits(x) : 0);
}

real OWN(rootn)(real x, int n) {
  pair whole = integer_as_pair(n);
  real y = 1 / whole.high, y_low = fma(-y, whole.low, fma(-y, whole.high, 1)) * y;
  real result = flip(magnitude_to(x, y, y_low, 1), n & 1 ? bits(x) : 0);
  return (n == 0) | ((x < 0) & !(n & 1)) ? NAN : result;
}

real OWN(rsqrt)(real x) { return 1 / sqrt(x); }

real OWN(cbrt)(real x) {
  factored parts = factor(fabs(x));
  real twos = rint(parts.e * R(1.0 / 3)), left = fma(twos, -3, parts.e);
  real cube = (1 + parts.f) * power_of_two(left);
  // The parabola meets 2^(left/3) at -1, 0 and 1.
  real root = POLYNOMIAL(CBRT, parts.f) * fma(fma(left, R(0.026810788), R(0.233110262)), left, 1);
  for (int step = 0; step < BITS / 32; ++step)
    root -= fma(root * root, root, -cube) / (3 * root * root);
  return is_finite(parts.e) ? copysign(root * power_of_two(twos), x) : x;
}

real OWN(hypot)(real x, real y) {
  real sum = fma(x, x, y * y), result = sqrt(sum);
  if (RARE(!(sum >= LEAST_NORMAL * INTEGRAL) | (sum == INFINITY))) {
    real factor = power_of_two(sum > 1 ? -(BIAS * 3 / 4) : BIAS * 3 / 4);
    real a = x * factor, b = y * factor;
    result = (fabs(x) == INFINITY) | (fabs(y) == INFINITY) ? INFINITY
                                                           : sqrt(fma(a, a, b * b)) / factor;
  }
  return result;
}
