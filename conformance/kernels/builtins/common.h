// What the builtins' checks share. Each is compiled once for each type T.

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define JOIN(a, b) JOIN_NOW(a, b)
#define JOIN_NOW(a, b) a##b
#define V JOIN(T, 4)
#define IS_SIGNED ((T)-1 < 0)
#define OVERLOADED static __attribute__((overloadable))

// A value as one word. All NaNs are alike.
#define DIGEST(type, expression)                                                                   \
  OVERLOADED ulong digest(type x) { return expression; }                                           \
  OVERLOADED ulong digest(type##4 x) {                                                             \
    return digest(x.x) + 3 * digest(x.y) + 5 * digest(x.z) + 7 * digest(x.w);                      \
  }
DIGEST(char, x) DIGEST(uchar, x) DIGEST(short, x) DIGEST(ushort, x)
DIGEST(int, x) DIGEST(uint, x) DIGEST(long, x) DIGEST(ulong, x)
DIGEST(half, x != x ? -1 : as_ushort(x))
DIGEST(float, x != x ? -1 : as_uint(x))
DIGEST(double, x != x ? -1 : as_ulong(x))

// Results lie by slot, then by work-item. Each has the line that gave it.
#define PUT(value)                                                                                 \
  out[__COUNTER__ * get_global_size(0) + get_global_id(0)] = (ulong2)(__LINE__, digest(value))

// Where Intel's runtime has the builtin wrong, it computes `right` instead.
#ifdef REFERENCE
#define PUT_AS(value, right) PUT(right)
#else
#define PUT_AS(value, right) PUT(value)
#endif

#define CHECK(name)                                                                                \
  kernel void name(global ulong2 *out, global const long *integers, global const double *reals)

#define INPUTS(source)                                                                             \
  size_t i = get_global_id(0);                                                                     \
  T x = source[3 * i], y = source[3 * i + 1], z = source[3 * i + 2];                               \
  V vx = (V)(x, y, z, x), vy = (V)(z, z, x, y), vz = (V)(y, x, y, z)
