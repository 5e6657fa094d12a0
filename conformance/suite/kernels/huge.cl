// Counts one work-item in each 2^20, at a different place in each, and the last one.
kernel void census(global uint *counts, ulong last) {
  ulong index = (get_global_id(2) * get_global_size(1) + get_global_id(1)) * get_global_size(0) +
                get_global_id(0);
  ulong block = index >> 20;
  if ((index & 0xfffff) == block) atomic_inc(&counts[block + 1]);
  if (index >= last) atomic_inc(&counts[0]);
}
