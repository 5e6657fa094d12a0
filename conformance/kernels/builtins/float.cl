// Whether a result is within a few rounding errors of what double gives.
#define NEAR(value, exact) \
  PUT_AS((int)(fabs((double)(value) - (exact)) <= tolerance * (1 + fabs(exact))), 1)

CHECK(check) {
  INPUTS(reals);
  PUT(isnan(vx)), PUT(isinf(vx)), PUT(isfinite(vx)), PUT(isnormal(vx)), PUT(signbit(vx));
  PUT(isnan(x)), PUT(isinf(x)), PUT(isfinite(x)), PUT(isnormal(x)), PUT(signbit(x));
  PUT(isequal(vx, vy)), PUT(isnotequal(x, y)), PUT(isgreater(x, y)), PUT(islessequal(vx, vy));
  PUT(islessgreater(x, y)), PUT(isordered(vx, vy)), PUT(isunordered(x, y));
  PUT(sign(vx));
  PUT_AS(step(vx, vy).x, (T)!(z < x)), PUT_AS(step(x, vy).w, (T)!(y < x));
  PUT(bitselect(x, y, z)), PUT(select(vx, vy, vz < vx));
  PUT(fmax(vx, y) + (T)0), PUT(fmin(vx, vy) + (T)0);
  PUT(nextafter(vx, vy));
  PUT(round(vx));
  PUT(ldexp(vx, (int4)(i % 40) - 20));
  V second;
  int4 exponent;
  PUT(modf(vx, &second)), PUT(second);
  PUT(frexp(vx, &exponent)), PUT(isfinite(y) ? exponent.y : 0);

  V p = convert(as_char4((int)integers[i])) / (T)16, q = convert(as_char4((int)integers[i + 1])) / (T)16;
  double4 a = convert_double4(p), b = convert_double4(q), gap = a - b;
  double tolerance = BITS == 16 ? 0x1p-7 : BITS == 32 ? 0x1p-20 : 0x1p-49;
  double size = sqrt(a.x * a.x + a.y * a.y + a.z * a.z + a.w * a.w);
  PUT(clamp(p, (T)-1, (T)2)), PUT(max(p, q));
  NEAR(length(p), size);
  NEAR(length(p * HUGE) / HUGE, size);
  NEAR(length(p * TINY) / TINY, size);
  NEAR(normalize(p * HUGE).y, size > 0 ? a.y / size : 0);
  NEAR(distance(p.xyz, q.xyz), sqrt(gap.x * gap.x + gap.y * gap.y + gap.z * gap.z));
  NEAR(dot(fabs(p.xy), fabs(q.xy)), fabs(a.x * b.x) + fabs(a.y * b.y));
  NEAR(cross(p / (T)8, q / (T)8).y, (a.z * b.x - a.x * b.z) / 64);
  NEAR(mix(p, q, (T)0.25f).w, a.w - gap.w / 4);
  NEAR(smoothstep((T)-8, (T)8, p).x, (a.x + 8) * (a.x + 8) / 256 * (3 - (a.x + 8) / 8));
  NEAR(degrees(p).z, a.z * 180 / M_PI);
  NEAR(radians(p.z), a.z * M_PI / 180);
#if BITS == 32
  tolerance = 0x1p-9;
  NEAR(fast_length(p), size);
  NEAR(fast_normalize(p).x, size > 0 ? a.x / size : 0);
  NEAR(native_exp(p.x) + half_exp2(p.y), exp(a.x) + exp2(a.y));
  NEAR(native_log(p.x + 9) + native_rsqrt(p.y + 9), log(a.x + 9) + rsqrt(a.y + 9));
  NEAR(native_sin(p.x) + half_cos(p.y), sin(a.x) + cos(a.y));
  NEAR(native_divide(p.x, p.y + 9) + native_recip(p.z + 9), a.x / (a.y + 9) + 1 / (a.z + 9));
#endif
}
