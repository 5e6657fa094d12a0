#define IN_EACH_MODE(f, x)                                                                         \
  PUT(f(x)), PUT(f##_rte(x)), PUT(f##_rtz(x)), PUT(f##_rtp(x)), PUT(f##_rtn(x))

CHECK(check) {
#if IS_FLOAT
  INPUTS(reals);
  T number = isnan(x) ? 0 : x;
  V numbers = isnan(vx) ? 0 : vx;
  PUT_AS(convert_uint4_sat(vx).x, convert_uint_sat(number));
#define TO_INTEGER(type) IN_EACH_MODE(convert_##type##_sat, number), PUT(convert_##type##4##_sat_rtp(numbers))
  T small = fabs(x) < (T)1000 ? x : 0;
  IN_EACH_MODE(convert_int, small);
  ushort halves[8] = {i * 97, i * 193, i, ~i};
  PUT(vload_half(i & 3, (half *)halves)), PUT(vload_half4(0, (half *)halves));
#else
  INPUTS(integers);
// Clang 22 takes every saturated conversion of an integer to be one that changes signedness.
#define TO_INTEGER(type)                                                                           \
  PUT((type)x);                                                                                    \
  if (((type)-1 < 0) != IS_SIGNED)                                                                 \
  PUT(convert_##type##_sat(x)), PUT(convert_##type##4##_sat(vx))
#endif
  TO_INTEGER(char);
  TO_INTEGER(uchar);
  TO_INTEGER(short);
  TO_INTEGER(ushort);
  TO_INTEGER(int);
  TO_INTEGER(uint);
  TO_INTEGER(long);
  TO_INTEGER(ulong);
  IN_EACH_MODE(convert_half, x);
  IN_EACH_MODE(convert_float, x);
  IN_EACH_MODE(convert_double, x);
  PUT(convert_float4_rtp(vx));
#if IS_FLOAT && BITS > 16
  half4 stored;
  vstore_half(x, 0, (half *)&stored), vstore_half_rtz(x, 1, (half *)&stored);
  vstore_half2_rtp(vx.xy, 1, (half *)&stored), PUT(stored);
  vstorea_half4_rtn(vx, 0, (half *)&stored), PUT(stored);
#endif
}
