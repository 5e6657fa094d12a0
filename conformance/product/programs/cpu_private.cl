#define USE_ARRAY(between)                                                                         \
  volatile uint array[LENGTH];                                                                     \
  uint id = get_global_id(0);                                                                      \
  array[id] = id;                                                                                  \
  array[last - id] = 2 * id + 1;                                                                   \
  between;                                                                                         \
  out[id] = array[id] + array[last - id]

kernel void plain(global uint *out, uint last) { USE_ARRAY(); }

kernel void with_barrier(global uint *out, uint last) { USE_ARRAY(barrier(CLK_GLOBAL_MEM_FENCE)); }
