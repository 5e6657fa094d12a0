// Functions whose results are exact or correctly rounded.

// The exponent of a finite value that is not zero.
HELPER int exponent_of(real x) {
  int is_tiny = fabs(x) < LEAST_NORMAL;
  word biased = bits(fabs(x) * (is_tiny ? INTEGRAL : 1)) >> MANTISSA_BITS;
  return (int)biased - BIAS - (is_tiny ? MANTISSA_BITS : 0);
}

int OWN(ilogb)(real x) {
  return x == 0 ? -__INT_MAX__ - 1 : is_finite(x) ? exponent_of(x) : __INT_MAX__;
}

real OWN(logb)(real x) { return x == 0 ? -INFINITY : is_finite(x) ? exponent_of(x) : fabs(x); }

real OWN(ldexp)(real x, int n) {
  if (RARE(n > BIAS || n < 1 - BIAS)) {
    // Steps down stop short of the subnormals, so that only the last one rounds.
    int step = n > 0 ? BIAS : MANTISSA_BITS + 2 - BIAS;
    x *= power_of_two(step), n -= step;
    if (n > BIAS || n < 1 - BIAS)
      x *= power_of_two(step), n -= step;
    n = n > BIAS ? BIAS : n < 1 - BIAS ? 1 - BIAS : n;
  }
  return x * power_of_two(n);
}

real OWN(fdim)(real x, real y) { return x <= y ? 0 : x - y; }

real OWN(maxmag)(real x, real y) {
  return fabs(x) > fabs(y) ? x : fabs(y) > fabs(x) ? y : BUILTIN(fmax)(x, y);
}

real OWN(minmag)(real x, real y) {
  return fabs(x) < fabs(y) ? x : fabs(y) < fabs(x) ? y : BUILTIN(fmin)(x, y);
}

real OWN(nextafter)(real x, real y) {
  real next = from_bits(bits(x) + ((x < y) == (x > 0) ? 1 : -(word)1));
  next = x == 0 ? copysign(from_bits(1), y) : next;
  return is_nan(x) | is_nan(y) ? NAN : x == y ? y : next;
}

// a modulo b, by long division with digits as wide as a quotient is exact. Neither is negative.
HELPER real modulo(real a, real b) {
  a = (a < INFINITY) & (b > 0) ? a : NAN;
  while (a >= b) {
    real divisor = b, digit = trunc(a / b);
    if (RARE(digit >= INTEGRAL)) {
      divisor = OWN(ldexp)(b, exponent_of(a) - exponent_of(b) - (MANTISSA_BITS - 1));
      digit = trunc(a / divisor);
    }
    a = fma(-digit, divisor, a);
    a += a < 0 ? divisor : 0;
  }
  return a;
}

real OWN(fmod)(real x, real y) { return copysign(modulo(fabs(x), fabs(y)), x); }

real OWN(remainder)(real x, real y) {
  real b = fabs(y), rest = modulo(fabs(x), b + b), less = rest - b;
  return flip(rest + rest <= b ? rest : less + less < b ? less : less - b, bits(x));
}

// The low 7 bits of the quotient that goes with the remainder, and its sign.
int OWN(remquo_quotient)(real x, real y) {
  real b = fabs(y), rest = modulo(fabs(x), 128 * b);
  real quotient = rint(rest / b - OWN(remainder)(rest, b) / b);
  int low = (int)(is_nan(quotient) ? 0 : quotient) & 127;
  return is_negative(x) != is_negative(y) ? -low : low;
}
