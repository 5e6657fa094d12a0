// One step of smoothing along a line. The first and the last element are the halo.
kernel void smooth(global const uint *in, global uint *out) {
  size_t i = get_global_id(0) + 1;
  out[i] = (in[i - 1] + 2 * in[i] + in[i + 1]) / 4;
}
