/* The kernels of cpu_graphs.c and cpu_limits.c. */
#include <ur_native_cpu.h>

/* Mixes `rounds` times `from` into `to`, so that the order of launches shows in the result. */
static void mix(const ur_cpu_group_t *group, void *const *args) {
  uint32_t *to = UR_CPU_ARG(args, 0, uint32_t *), *from = UR_CPU_ARG(args, 1, uint32_t *);
  UR_CPU_FOR_EACH_ITEM(group, item) {
    size_t i = item.global_id[0];
    for (uint32_t round = 0; round < UR_CPU_ARG(args, 2, uint32_t); ++round)
      to[i] = to[i] * 31 + from[i] + 1;
  }
}
UR_CPU_KERNEL(mix, UR_CPU_POINTER, UR_CPU_POINTER, UR_CPU_VALUE(uint32_t));

static void count_down(const ur_cpu_group_t *group, void *const *args) {
  uint32_t *left = UR_CPU_ARG(args, 0, uint32_t *);
  UR_CPU_FOR_EACH_ITEM(group, item) {
    UR_CPU_ASSERT(group, item, *left > 0);
    --*left;
  }
}
UR_CPU_KERNEL(count_down, UR_CPU_POINTER);

/* Ends only if all groups run at once. */
static void meet(const ur_cpu_group_t *group, void *const *args) {
  uint32_t *arrived = UR_CPU_ARG(args, 0, uint32_t *);
  __atomic_add_fetch(arrived, 1, __ATOMIC_SEQ_CST);
  while (__atomic_load_n(arrived, __ATOMIC_SEQ_CST) < group->group_count[0]) {
  }
}
UR_CPU_KERNEL(meet, UR_CPU_POINTER);
