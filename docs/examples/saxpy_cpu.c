/* saxpy.cl as a native-cpu binary: cc -O3 -shared -fPIC saxpy_cpu.c -o saxpy_cpu.so */
#include <ur_native_cpu.h>

static void saxpy(const ur_cpu_group_t *group, void *const *args) {
  float a = UR_CPU_ARG(args, 0, float);
  const float *x = UR_CPU_ARG(args, 1, const float *);
  float *y = UR_CPU_ARG(args, 2, float *);
  UR_CPU_FOR_EACH_ITEM(group, item) {
    size_t i = item.global_id[0];
    y[i] += a * x[i];
  }
}
UR_CPU_KERNEL(saxpy, UR_CPU_VALUE(float), UR_CPU_POINTER, UR_CPU_POINTER);
