#define WORDS (16 << 20)

// 64 MiB for each work-item: more than any thread's stack.
kernel void hoard(global uint *data, uint stride) {
  volatile uint words[WORDS];
  for (uint i = 0; i < WORDS; i += stride) words[i] = i;
  data[get_global_id(0)] = words[data[get_global_id(0)] * stride];
}
