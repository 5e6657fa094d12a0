#define UNARY(f) PUT(f(x)), PUT(f(vx))
#define BINARY(f) PUT(f(x, y)), PUT(f(vx, vy))
#define TERNARY(f) PUT(f(x, y, z)), PUT(f(vx, vy, vz))

static T saturated_product(T x, T y, T z) {
  if (sizeof x < 8)
    return JOIN(JOIN(convert_, T), _sat)((WIDE)x * y + z);
  ulong low = (ulong)x * y + z;
  WIDE high = mul_hi((WIDE)x, (WIDE)y) - (z < 0) + (low < (ulong)z);
  ulong most = ~0ul >> IS_SIGNED;
  return high == -(WIDE)((WIDE)low < 0) ? low : high < 0 ? ~most : most;
}

CHECK(check) {
  INPUTS(integers);
  UNARY(abs);
  UNARY(clz);
  UNARY(ctz);
  UNARY(popcount);
  BINARY(abs_diff);
  BINARY(add_sat);
  BINARY(sub_sat);
  BINARY(hadd);
  BINARY(rhadd);
  BINARY(max);
  BINARY(min);
  BINARY(mul_hi);
  BINARY(rotate);
  TERNARY(mad_hi);
  PUT_AS(mad_sat(x, y, z), saturated_product(x, y, z));
  TERNARY(bitselect);
  TERNARY(select);
  PUT(clamp(x, min(y, z), max(y, z))), PUT(clamp(vx, min(y, z), max(y, z)));
  PUT(max(vx, y)), PUT(min(vx, y));
  PUT(vx << vy), PUT(vx >> vy), PUT(vx < vy), PUT(vx ? vy : vz), PUT(!vx), PUT(vx && vy);
  PUT(x / (T)(y & ~1 | 2) + x % (T)(z & 63 | 1));
  T both[8] = {x, y, z, x, y, x, y, z};
  PUT_AS(shuffle(vx, abs(vy)).w, both[abs(y) & 3]);
  PUT_AS(shuffle2(vx, vz, abs(vy)).z, both[abs(x) & 7]);
  PUT(any(vx < vy)), PUT(all(vx <= vy));
  PUT(mul24((int)(short)x, (int)(short)y)), PUT(mad24((uint)(ushort)x, (uint)(uchar)y, (uint)z));
  PUT(upsample((char)x, (uchar)y)), PUT(upsample((uint)x, (uint)y));
  T row[8] = {x, y, z, y, z, x, x, y};
  vstore3(vz.wyx, i & 1, row);
  PUT(vload4(0, row + i % 5)), PUT(vload3(1, row).zyxz);
}
