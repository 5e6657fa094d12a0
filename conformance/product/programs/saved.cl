/* -DCALLER and -DCALLEE each give half of the program. */
#ifndef CALLER
uint triple(uint x) { return 3 * x; }
#endif

#ifndef CALLEE
__attribute__((overloadable)) int __spirv_SpecConstant(int id, int fallback);
uint triple(uint x);
global uint offsets[4] = {10, 20, 30, 40};

kernel void mirror(global uint *out) {
  local uint tile[4];
  size_t i = get_local_id(0);
  tile[i] = triple(offsets[i]) + __spirv_SpecConstant(7, 0);
  barrier(CLK_LOCAL_MEM_FENCE);
  out[i] = tile[3 - i];
}
#endif
