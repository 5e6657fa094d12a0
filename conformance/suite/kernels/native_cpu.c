/* `add` of basic.cl and `check` of assert.cl, in the native-cpu adapter's own format. */
#include <ur_native_cpu.h>

static void add(const ur_cpu_group_t *group, void *const *args) {
  uint32_t *data = UR_CPU_ARG(args, 0, uint32_t *);
  UR_CPU_FOR_EACH_ITEM(group, item) data[item.global_id[0]] += UR_CPU_ARG(args, 1, uint32_t);
}
UR_CPU_KERNEL(add, UR_CPU_POINTER, UR_CPU_VALUE(uint32_t));

static void check(const ur_cpu_group_t *group, void *const *args) {
  uint32_t culprit = UR_CPU_ARG(args, 0, uint32_t);
  UR_CPU_FOR_EACH_ITEM(group, each) {
    size_t item = each.global_id[0];
#line 4321 "somewhere.cl"
    UR_CPU_ASSERT(group, each, item != culprit);
  }
}
UR_CPU_KERNEL(check, UR_CPU_VALUE(uint32_t));
