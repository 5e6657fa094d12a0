// The error function and its complement.

// erfc(a), for an a that is not negative.
HELPER real erfc_positive(real a) {
  real inverse = 1 / (a + 3), t = fma(2 * a, inverse, -1);
  return exp_of_pair(exact_product(a, -a)) * (POLYNOMIAL(ERFC, t) * inverse);
}

real OWN(erf)(real x) {
  real a = fabs(x);
  if (a < 1)
    return fma(x, POLYNOMIAL(ERF, x * x), x);
  return copysign(1 - erfc_positive(a > 6 ? 6 : a), x);
}

real OWN(erfc)(real x) {
  const real underflow = BITS == 32 ? 10.25 : 27.5;
  real tail = erfc_positive(fabs(x) > underflow ? underflow : fabs(x));
  return x == 0 ? 1 : x < 0 ? 2 - tail : tail;
}
