kernel void put(write_only image2d_t to, float4 colour) { write_imagef(to, (int2)(0), colour); }

kernel void put_integers(write_only image2d_t to, int4 colour) { write_imagei(to, (int2)(0), colour); }

kernel void get(read_only image2d_t from, global float4 *colour) {
  const sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
  *colour = read_imagef(from, nearest, (int2)(0));
}

kernel void get_integers(read_only image2d_t from, global int4 *colour) {
  *colour = read_imagei(from, (int2)(0));
}

kernel void sample(read_only image2d_t from, sampler_t sampler, global float2 *at, global float *red) {
  size_t i = get_global_id(0);
  red[i] = read_imagef(from, sampler, at[i]).x;
}
