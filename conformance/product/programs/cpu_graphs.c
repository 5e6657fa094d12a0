/* Replays seeded random graphs of brief and long commands, and compares with a sequential model. */
#include "cpu.h"

enum { ARRAYS = 6, WORDS = 1 << 15, NODES = 40, RUNS = 9 };

typedef struct {
  int to, from;
  size_t words;
  /* 0 for a copy. */
  uint32_t rounds;
} node_t;

static ur_exp_command_buffer_handle_t new_buffer(bool in_order) {
  ur_exp_command_buffer_desc_t description = {UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC, NULL, false,
                                              in_order, false};
  ur_exp_command_buffer_handle_t buffer;
  CHECK(urCommandBufferCreateExp(context, device, &description, &buffer));
  return buffer;
}

static bool conflicts(node_t a, node_t b) { return a.to == b.to || a.to == b.from || a.from == b.to; }

static void check_random_graph(bool in_order, uint32_t *arrays, uint32_t *model) {
  ur_exp_command_buffer_handle_t buffer = new_buffer(in_order);
  ur_kernel_handle_t mix = kernel("mix");
  ur_exp_command_buffer_sync_point_t points[NODES], after[NODES];
  node_t nodes[NODES];
  for (int i = 0; i < NODES; ++i) {
    int to = rand() % ARRAYS;
    node_t node = nodes[i] = (node_t){to, (to + 1 + rand() % (ARRAYS - 1)) % ARRAYS,
                                      rand() % 4 ? 1 + rand() % 200 : WORDS, rand() % 4};
    uint32_t count = 0, *target = arrays + node.to * WORDS, *source = arrays + node.from * WORDS;
    for (int earlier = 0; earlier < i && !in_order; ++earlier)
      if (conflicts(node, nodes[earlier]))
        after[count++] = points[earlier];
    ur_exp_kernel_arg_properties_t args[] = {pointer_argument(0, target), pointer_argument(1, source),
                                             value_argument(2, &node.rounds, sizeof node.rounds)};
    if (node.rounds == 0)
      CHECK(urCommandBufferAppendUSMMemcpyExp(buffer, target, source, node.words * 4, count,
                                              count ? after : NULL, 0, NULL, &points[i], NULL, NULL));
    else
      CHECK(urCommandBufferAppendKernelLaunchWithArgsExp(
          buffer, mix, 1, &(size_t){0}, &node.words, NULL, 3, args, 0, NULL, count,
          count ? after : NULL, 0, NULL, &points[i], NULL, NULL));
  }
  CHECK(urCommandBufferFinalizeExp(buffer));
  for (int run = 0; run < RUNS; ++run) {
    CHECK(urEnqueueCommandBufferExp(queue, buffer, 0, NULL, NULL));
    for (node_t *node = nodes; node < nodes + NODES; ++node) {
      uint32_t *to = model + node->to * WORDS, *from = model + node->from * WORDS;
      if (node->rounds == 0)
        memcpy(to, from, node->words * 4);
      for (uint32_t round = 0; round < node->rounds; ++round)
        for (size_t i = 0; i < node->words; ++i)
          to[i] = to[i] * 31 + from[i] + 1;
    }
  }
  CHECK(urCommandBufferReleaseExp(buffer));
  CHECK(urKernelRelease(mix));
  CHECK(urQueueFinish(queue));
  assert(memcmp(arrays, model, ARRAYS * WORDS * 4) == 0);
}

/* By the failing run the nodes are known to be brief, and share one stack. */
static void check_failed_assert(void) {
  ur_exp_command_buffer_handle_t buffer = new_buffer(true);
  uint32_t *left = zeroed_words(2);
  for (int i = 0; i < 2; ++i) {
    ur_exp_kernel_arg_properties_t argument = pointer_argument(0, left + i);
    CHECK(urCommandBufferAppendKernelLaunchWithArgsExp(buffer, kernel("count_down"), 1, &(size_t){0},
                                                       &(size_t){1}, NULL, 1, &argument, 0, NULL, 0,
                                                       NULL, 0, NULL, NULL, NULL, NULL));
  }
  CHECK(urCommandBufferFinalizeExp(buffer));
  left[0] = 20, left[1] = 100;
  for (int run = 0; run < 22; ++run) {
    CHECK(urEnqueueCommandBufferExp(queue, buffer, 0, NULL, NULL));
    assert((urQueueFinish(queue) == UR_RESULT_SUCCESS) == (run != 20));
    left[0] += run == 20;
  }
  assert(left[1] == 100 - 21);
}

int main(void) {
  open_device("cpu_kernels.so");
  uint32_t *arrays = zeroed_words(ARRAYS * WORDS), *model = zeroed_words(ARRAYS * WORDS);
  for (unsigned seed = 1; seed <= 40; ++seed) {
    srand(seed);
    check_random_graph(seed % 2, arrays, model);
  }
  check_failed_assert();
}
