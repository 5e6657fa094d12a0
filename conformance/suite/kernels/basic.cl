// The kernels that most tests use. They need so little that they also compile straight to PTX.

#ifdef DIRECT_PTX
#define ITEM ((size_t)__nvvm_read_ptx_sreg_ctaid_x() * __nvvm_read_ptx_sreg_ntid_x() + \
              __nvvm_read_ptx_sreg_tid_x())
#else
#define ITEM get_global_id(0)
#endif

kernel void add(global uint *data, uint amount) { data[ITEM] += amount; }

kernel void multiply(global uint *data, uint factor) { data[ITEM] *= factor; }

kernel void blend(global uint *to, global const uint *from, uint amount) {
  to[ITEM] = to[ITEM] * 3 + from[ITEM] + amount;
}

// Takes time in proportion to `rounds`. The state is never 0, but no compiler knows that.
kernel void spin(global uint *result, uint rounds) {
  uint state = 1;
  for (uint round = 0; round < rounds; round++) {
    state ^= state << 13;
    state ^= state >> 17;
    state ^= state << 5;
  }
  if (state == 0) *result = rounds;
}

kernel void idle(void) {}

kernel void ignore(uint value) {}
