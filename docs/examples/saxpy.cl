// clang-22 --target=spirv64v1.2 -O2 -c saxpy.cl -o saxpy.spv
kernel void saxpy(float a, global const float *x, global float *y) {
  size_t i = get_global_id(0);
  y[i] += a * x[i];
}
