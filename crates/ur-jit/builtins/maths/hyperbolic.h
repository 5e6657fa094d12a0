// Hyperbolic functions and their inverses.

real OWN(sinh)(real x) {
  real a = fabs(x), t = expm1_moderate(a), result = R(0.5) * (t + t / (t + 1));
  if (RARE(a > 50))
    result = half_exp(a);
  return copysign(result, x);
}

real OWN(cosh)(real x) {
  real half = half_exp(fabs(x));
  return half + R(0.25) / half;
}

real OWN(tanh)(real x) {
  real t = expm1_moderate(2 * (fabs(x) > 20 ? 20 : fabs(x)));
  return copysign(t / (t + 2), x);
}

// log1p(small), or log(2a) where a is too large to square.
HELPER real area(real a, real small) {
  return OWN(log1p)(a > INTEGRAL ? a : small) + (a > INTEGRAL ? LN_2[0] : 0);
}

real OWN(asinh)(real x) {
  real a = fabs(x);
  return copysign(area(a, fma(a, a / (1 + sqrt(fma(a, a, 1))), a)), x);
}

real OWN(acosh)(real x) {
  real t = x < 1 ? NAN : x - 1;
  return area(x, t + sqrt(fma(t, t, 2 * t)));
}

real OWN(atanh)(real x) {
  real a = fabs(x);
  return copysign(R(0.5) * OWN(log1p)((a + a) / (1 - a)), x);
}
