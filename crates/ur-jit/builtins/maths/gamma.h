// The gamma function and its logarithm, in double precision only.

// B(2k) / (2k (2k - 1)), with the Bernoulli numbers B.
static const real STIRLING[] = {1.0 / 12,   -1.0 / 360,      1.0 / 1260, -1.0 / 1680,
                                1.0 / 1188, -691.0 / 360360, 1.0 / 156,  -3617.0 / 122400};

HELPER pair log_of_pair(pair x) {
  pair logarithm = log_as_pair(x.high);
  return (pair){logarithm.high, logarithm.low + x.low / x.high};
}

// log |gamma(x)| by Stirling's series, after stepping up to where that is accurate.
HELPER pair log_gamma(real x) {
  pair z = single(fabs(x)), steps = single(1);
  while (z.high < 11)
    steps = multiply(steps, z), z = add(z, single(1));
  real inverse = 1 / z.high;
  pair sum = multiply(add(z, single(-0.5)), add(log_of_pair(z), single(-1)));
  sum = add(sum, (pair){0x1.d67f1c864beb5p-1 - 0.5, -0x1.65b5a1b7ff5dfp-55}); // log(2 pi) / 2
  sum = add(sum, single(inverse * POLYNOMIAL(STIRLING, inverse * inverse)));
  // gamma(x) gamma(-x) = -pi / (x sin(pi x))
  real sine = fabs(OWN(sinpi)(x)) / PI;
  if (x < 0)
    steps = scale(steps, 1 / (-x * sine));
  sum = add(sum, negated(log_of_pair(steps)));
  return x < 0 ? negated(sum) : sum;
}

HELPER int is_pole(real x) { return (x <= 0) & is_integer(x); }

int ur_lgamma_sign_f64(double x) {
  return is_pole(x) | is_nan(x) ? 0 : (x < 0) & !is_odd(trunc(x)) ? -1 : 1;
}

double ur_lgamma_f64(double x) {
  // Near the roots, only a polynomial keeps the relative error small.
  real t = x - rint(x);
  if ((x > 0.5) & (x < 2.5) & (fabs(t) <= 0.25))
    return t * POLYNOMIAL(LGAMMA, t) - OWN(log1p)(x < 1.5 ? t : 0);
  real result = log_gamma(x).high;
  if (RARE(is_pole(x) | !(fabs(x) > 0x1p-60) | (x > 0x1p70))) {
    real logarithm = OWN(log)(fabs(x));
    result = is_pole(x) ? INFINITY : x > 1 ? x * (logarithm - 1) : -logarithm;
  }
  return result;
}

double ur_tgamma_f64(double x) {
  real result = ur_lgamma_sign_f64(x) * exp_of_pair(log_gamma(x > 200 ? 200 : x));
  // Factorials come out exact.
  result = is_integer(x) ? rint(result) : result;
  return !(fabs(x) > 0x1p-60) ? 1 / x : is_pole(x) ? NAN : result;
}
