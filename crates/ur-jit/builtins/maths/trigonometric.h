// Trigonometric functions and their inverses.

// Up to here, three parts of pi/2 reduce an angle well enough.
#define LARGE_ANGLE R(BITS == 32 ? 0x1p17 : 0x1p40)

double ur_large_sine(double angle, int quarter_turns);

// The angle r plus as many quarter turns as the low bits of `turns` say.
typedef struct {
  real r;
  word turns;
} angle;

HELPER angle reduce_radians(real x) {
  real rounded = fma(x, R(0.63661977236758134308), ROUNDER), n = rounded - ROUNDER;
  return (angle){fma(n, -HALF_PI[2], fma(n, -HALF_PI[1], fma(n, -HALF_PI[0], x))), bits(rounded)};
}

HELPER angle reduce_half_turns(real x) {
  real within_turn = fma(rint(x * R(0.5)), -2, x), rounded = fma(within_turn, 2, ROUNDER);
  return (angle){fma(rounded - ROUNDER, R(-0.5), within_turn) * PI, bits(rounded)};
}

HELPER real small_sine(real r) { return fma(r * (r * r), POLYNOMIAL(SIN, r * r), r); }
HELPER real small_cosine(real r) { return fma(r * r, POLYNOMIAL(COS, r * r), 1); }

HELPER real sine(angle x, int quarter_turns) {
  word turns = x.turns + quarter_turns;
  real even = small_sine(x.r), odd = small_cosine(x.r);
  return flip(turns & 1 ? odd : even, turns << (BITS - 2));
}

real OWN(sin)(real x) {
  real a = fabs(x), result = sine(reduce_radians(a), 0);
  if (RARE(a > LARGE_ANGLE))
    result = ur_large_sine(a, 0);
  return flip(result, bits(x));
}

real OWN(cos)(real x) {
  real a = fabs(x), result = sine(reduce_radians(a), 1);
  if (RARE(a > LARGE_ANGLE))
    result = ur_large_sine(a, 1);
  return result;
}

real OWN(tan)(real x) {
  real a = fabs(x);
  angle reduced = reduce_radians(a);
  real s = small_sine(reduced.r), c = small_cosine(reduced.r);
  real result = (reduced.turns & 1 ? -c : s) / (reduced.turns & 1 ? s : c);
  if (RARE(a > LARGE_ANGLE))
    result = ur_large_sine(a, 0) / ur_large_sine(a, 1);
  return flip(result, bits(x));
}

// Adding zero makes every exact zero positive.
real OWN(sinpi)(real x) { return flip(sine(reduce_half_turns(fabs(x)), 0) + 0, bits(x)); }
real OWN(cospi)(real x) { return sine(reduce_half_turns(fabs(x)), 1) + 0; }
real OWN(tanpi)(real x) { return OWN(sinpi)(x) / OWN(cospi)(x); }

// The angle whose tangent is t, or 1 / t if `is_steep`, for t in [0, 1].
HELPER real arc_tangent(real t, int is_steep) {
  real flat = fma(t * (t * t), POLYNOMIAL(ATAN, t * t), t);
  return is_steep ? HALF_PI[0] - (flat - HALF_PI[1]) : flat;
}

real OWN(atan)(real x) {
  real a = fabs(x), inverse = 1 / a;
  return copysign(arc_tangent(a > 1 ? inverse : a, a > 1), x);
}

real OWN(atan2)(real y, real x) {
  real a = fabs(x), b = fabs(y), t = (b > a ? a : b) / (b > a ? b : a);
  if (RARE(is_nan(t)))
    t = a != b ? t : a == 0 ? 0 : 1;
  real right = arc_tangent(t, b > a);
  return copysign(is_negative(x) ? PI - (right - 2 * HALF_PI[1]) : right, y);
}

// asin(a) up to a = 1/2, and acos(a) / 2 from there.
HELPER real folded_arc_sine(real a) {
  real square = a > R(0.5) ? fma(a, R(-0.5), R(0.5)) : a * a, root = sqrt(square);
  real s = a > R(0.5) ? root : a;
  return fma(s * square, POLYNOMIAL(ASIN, square), s);
}

real OWN(asin)(real x) {
  real folded = folded_arc_sine(fabs(x));
  return copysign(fabs(x) > R(0.5) ? HALF_PI[0] - fma(2, folded, -HALF_PI[1]) : folded, x);
}

real OWN(acos)(real x) {
  real folded = copysign(folded_arc_sine(fabs(x)), x);
  return fabs(x) > R(0.5) ? fma(2, folded, x < 0 ? PI : 0) : HALF_PI[0] - (folded - HALF_PI[1]);
}

// Dividing keeps the results at multiples of pi/4 exact.
real OWN(asinpi)(real x) { return OWN(asin)(x) / PI; }
real OWN(acospi)(real x) { return OWN(acos)(x) / PI; }
real OWN(atanpi)(real x) { return OWN(atan)(x) / PI; }
real OWN(atan2pi)(real y, real x) { return OWN(atan2)(y, x) / PI; }
