// Kernels whose results `cases.rs` knows. Each work-item has WORDS words of the output.

#define WORDS 16
#define CASE(name) kernel void name(global uint *out, global const uint *in, uint zero)
#define ITEM get_global_linear_id()
#define OWN (out + ITEM * WORDS)

CASE(masked_division) {
  uint x = in[ITEM], d = in[ITEM + 1] % 3;
  if (d != 0) {
    OWN[0] = x / d;
    OWN[1] = (int)x % (int)d;
    OWN[2] = ((ulong)x << 32) / d >> 16;
    OWN[3] = (uchar)x % (uchar)d;
    if (zero != 0)
      OWN[4] = in[ITEM / zero] + x % zero;
  }
}

CASE(undefined_division) {
  int x = ITEM % 2 ? INT_MIN : in[ITEM], d = (int)(in[ITEM + 1] % 3) - 1;
  OWN[0] = x / d;
  OWN[1] = x % d;
  OWN[2] = (long)((ulong)x << 32) / d >> 32;
  OWN[3] = ITEM / zero + x / (int)zero + INT_MIN / (int)(zero - 1);
}

// Each store but the first and last could end one record or begin the next, as in dpnp's cumsum.
CASE(running_sums) {
  ulong sums[WORDS / 2], sum = 0;
#pragma unroll
  for (int k = 0; k < WORDS / 2; ++k)
    sums[k] = sum += in[ITEM + k];
#pragma unroll
  for (int k = 0; k < WORDS / 2; ++k)
    ((global ulong *)OWN)[k] = sums[k];
}

CASE(saturation) {
  float x = as_float(in[ITEM]);
  OWN[0] = convert_uchar_sat(x);
  OWN[1] = convert_short_sat(x);
  OWN[2] = convert_int_sat(x);
  OWN[3] = convert_uint_sat(x);
  OWN[4] = convert_long_sat(x) >> 32;
  OWN[5] = convert_ulong_sat((double)x) >> 32;
  OWN[6] = convert_int_sat((double)x);
}

CASE(small_elements) {
  global const uchar *bytes = (global const uchar *)in;
  uint at = in[ITEM] % 999;
  *(global uchar4 *)OWN = ((global const uchar4 *)in)[at].wzyx;
  if (at % 3 == 0)
    ((global uchar *)OWN)[4 + at % 4] = bytes[at];
  OWN[2] = bytes[at] + bytes[at + 1] + bytes[at + 2] + bytes[at + 3];
}

CASE(row_total) {
  uint sum = 0;
  for (size_t k = 0; k < 301 + zero; ++k)
    sum += in[ITEM % 8 * 400 + k];
  OWN[0] = sum;
}

CASE(small_arrays) {
  const int steps[9] = {0, 1, 0, -1, 0, 1, -1, -1, 1};
  uint values[9], sum = 0;
#pragma nounroll
  for (int k = 0; k < 9; ++k)
    sum += values[k] = in[(ITEM + 100 + steps[k]) % 100 + k];
  for (int k = 0; k < 9; ++k)
    OWN[k] = sum - values[k];
}

CASE(places) {
  for (int d = 0; d < 3; ++d) {
    OWN[d] = get_global_id(d) + 1000 * get_global_size(d);
    OWN[3 + d] = get_local_id(d) + 1000 * get_local_size(d);
    OWN[6 + d] = get_group_id(d) + 1000 * get_num_groups(d);
  }
}

CASE(repeated_elements) {
  OWN[0] = in[ITEM / 2] + in[(ITEM + 1) / 4 + 9] + ((global const uchar *)in)[(uchar)(ITEM + 8) / 2];
}

// Neighbours in one of the later dimensions are neighbours in memory.
#define ALONG(name, first, second, third)                                                         \
  CASE(name) {                                                                                     \
    size_t at = (ID(third) * get_global_size(second) + ID(second)) * get_global_size(first) + ID(first); \
    uint sum = 0;                                                                                  \
    for (int k = 0; k < 50; ++k)                                                                   \
      sum += in[at + k * 3];                                                                       \
    OWN[0] += sum + get_local_id(0) + 10 * get_local_id(1) + 100 * get_group_id(2);                \
  }
#define ID(d) (get_global_id(d) - get_global_offset(d))
ALONG(along_second, 1, 0, 2)
ALONG(along_third, 2, 1, 0)

// No bound on the indices is known, and some are negative.
kernel void scattered_counts(global uint *counts, global const int *places) {
  int place = places[get_global_id(0)];
  atomic_add(counts + place, 1);
  atomic_add(counts + place + 1, get_global_id(0));
}
