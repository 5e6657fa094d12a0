#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable

kernel void total(global ulong *sum) { atom_add(sum, (ulong)get_global_id(0) << 30); }
