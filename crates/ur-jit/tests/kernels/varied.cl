#pragma OPENCL EXTENSION cl_khr_fp16 : enable

typedef struct {
  int count;
  char tag;
  double scale;
  float3 direction;
} Settings;

constant int table[3] = {1, 2, 3};
global int total = 4;
global int *global last = &total;

static int pick(int *address, long selector) {
  switch (selector) {
  case 1:
    return *address;
  case 0x100000000:
    return address[1];
  default:
    return to_local(address) != 0;
  }
}

kernel void varied(global float *out, global const float4 *in, local int *counts, Settings settings,
                   global half *halves, long selector) {
  local int tile[8];
  int i = get_global_id(0), own[4] = {i, 2};
  tile[get_local_id(0)] = table[i % 3] + *last;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int step = 0; step < settings.count; ++step)
    own[step & 3] += pick(step & 1 ? (int *)own : (int *)tile, selector);
  out[i] = exp(in[i].x) + length(in[i].wzy) + settings.scale + sub_group_reduce_add(own[i & 3]) +
           atomic_inc(counts) + convert_uchar_sat_rte(out[1]) + mul_hi(i, own[0]) + get_work_dim() +
           work_group_scan_inclusive_max(out[3]);
  vstore_half_rtz(out[i], i, halves);
// Clang cannot compile printf without optimising.
#ifdef __OPTIMIZE__
  if (i == 7)
    printf("%d %v4hlf %s\n", i, in[0], "done");
#endif
}
