kernel void flip(read_only image2d_t from, write_only image2d_t to, sampler_t nearest) {
  int2 at = (int2)(get_global_id(0), get_global_id(1));
  write_imagef(to, at, read_imagef(from, nearest, (float2)(at.x + 1.5f, at.y + 0.5f)).wzyx);
}
