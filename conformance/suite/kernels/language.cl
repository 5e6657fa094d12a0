// Language features that every device has. Each kernel maps `in` to `out`.

kernel void integers(global uint *out, global const uint *in) {
  uint x = in[get_global_id(0)];
  ulong wide = (ulong)x * 0x9e3779b97f4a7c15;
  char narrow = x;
  short medium = x >> 8;
  out[get_global_id(0)] = (uint)(wide >> 29) + narrow / 3 + medium % 7 + popcount(x) + clz(x) +
                          rotate(x, 5u) + mul_hi(x, x) + add_sat(x, 0x80000000u);
}

kernel void vectors(global uint *out, global const uint *in) {
  uint4 bytes = (uint4)in[get_global_id(0)] >> (uint4)(0, 8, 16, 24) & 0xff;
  uint4 mixed = max(bytes.wzyx, bytes) * (uint4)(1, 2, 3, 4);
  out[get_global_id(0)] = mixed.x + mixed.y + mixed.z + mixed.w;
}

kernel void floats(global uint *out, global const uint *in) {
  float x = in[get_global_id(0)] & 0xffff;
  out[get_global_id(0)] = as_uint(fma(x, 0.1f, floor(x * 0.25f)));
}

kernel void divergence(global uint *out, global const uint *in) {
  uint x = in[get_global_id(0)] % 200 + 1, steps = 0;
  while (x != 1 && steps < 50) {
    x = x & 1 ? 3 * x + 1 : x / 2;
    steps++;
  }
  out[get_global_id(0)] = x * 100 + steps;
}

__attribute__((noinline)) static void bump(uint *anywhere, uint amount) { *anywhere += amount; }

kernel void generic_pointers(global uint *out, global const uint *in) {
  local uint shared[32];
  size_t item = get_global_id(0);
  uint own = in[item];
  shared[get_local_id(0)] = 2;
  out[item] = 3;
  bump(&own, 10);
  bump(&shared[get_local_id(0)], own);
  bump(&out[item], shared[get_local_id(0)]);
}

constant uint primes[4] = {2, 3, 5, 7};

kernel void tables(global uint *out, global const uint *in) {
  uint x = in[get_global_id(0)], own[8];
  for (uint i = 0; i < 8; i++) own[i] = x >> i;
  out[get_global_id(0)] = own[x % 8] * primes[x >> 30];
}

// Running sums within each work-group, with barriers in a loop.
kernel void prefix_sums(global uint *out, global const uint *in) {
  local uint sums[32];
  uint item = get_local_id(0);
  sums[item] = in[get_global_id(0)];
  for (uint step = 1; step < get_local_size(0); step *= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    uint earlier = item >= step ? sums[item - step] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    sums[item] += earlier;
  }
  out[get_global_id(0)] = sums[item];
}

kernel void atomics(global uint *out, global const uint *in) {
  local uint total;
  uint x = in[get_global_id(0)];
  if (get_local_id(0) == 0) total = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_add(&total, x);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (get_local_id(0) == 0) atomic_add(&out[0], total);
  atomic_max(&out[1], x);
  atomic_xor(&out[2], x);
  atomic_inc(&out[3 + x % 4]);
}
