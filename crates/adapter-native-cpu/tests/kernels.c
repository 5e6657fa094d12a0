#include <math.h>
#include <ur_native_cpu.h>

/* Reverses each group's ids through local and scratch memory. */
static void reverse(const ur_cpu_group_t *group, void *const *args) {
  size_t *out = UR_CPU_ARG(args, 1, size_t *);
  size_t *local = UR_CPU_ARG(args, 2, size_t *);
  size_t *own = (size_t *)group->scratch, last = 0;
  UR_CPU_FOR_EACH_ITEM(group, item) {
    const size_t *id = item.global_id, *size = group->global_size;
    UR_CPU_ASSERT(group, item, id[0] != (size_t)UR_CPU_ARG(args, 0, char));
    last = item.local_index;
    own[last] = local[last] = (id[2] * size[1] + id[1]) * size[0] + id[0];
  }
  UR_CPU_FOR_EACH_ITEM(group, item) {
    out[own[item.local_index]] = local[last - item.local_index];
  }
}
#if !defined(ONLY_KERNEL) || ONLY_KERNEL == 1
UR_CPU_KERNEL_WITH_SCRATCH(reverse, 0, sizeof(size_t), UR_CPU_VALUE(char),
                           UR_CPU_POINTER, UR_CPU_LOCAL);
#endif

/* Uses a variable, an import, and more stack than a test's thread has. */
double launches = 26;
static void count(const ur_cpu_group_t *group, void *const *args) {
  volatile char deep[4 << 20];
  deep[0] = (char)group->dimensions;
  *UR_CPU_ARG(args, 0, size_t *) = (size_t)(cbrt(launches += deep[0]) + 0.5);
}
#if !defined(ONLY_KERNEL) || ONLY_KERNEL == 2
UR_CPU_KERNEL(count, UR_CPU_POINTER);
#endif
