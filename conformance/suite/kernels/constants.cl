__attribute__((overloadable)) int __spirv_SpecConstant(int id, int fallback);

kernel void report(global int *out) {
  out[0] = __spirv_SpecConstant(1, 11);
  out[1] = __spirv_SpecConstant(7, 77);
}
