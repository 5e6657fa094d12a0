/* Kernels for the native-cpu adapter, in plain C (C99 or C++11).
 *
 * A kernel is a function that runs one work-group. The adapter calls it once
 * per group, from many threads at a time:
 *
 *   #include <ur_native_cpu.h>
 *
 *   static void saxpy(const ur_cpu_group_t *group, void *const *args) {
 *     float a = UR_CPU_ARG(args, 0, float);
 *     const float *x = UR_CPU_ARG(args, 1, const float *);
 *     float *y = UR_CPU_ARG(args, 2, float *);
 *     UR_CPU_FOR_EACH_ITEM(group, item) {
 *       size_t i = item.global_id[0];
 *       y[i] += a * x[i];
 *     }
 *   }
 *   UR_CPU_KERNEL(saxpy, UR_CPU_VALUE(float), UR_CPU_POINTER, UR_CPU_POINTER);
 *
 * Build with `cc -O3 -shared -fPIC` and give the file's bytes to
 * urProgramCreateWithBinary. The end of a UR_CPU_FOR_EACH_ITEM loop is a
 * work-group barrier. printf works, and is flushed when the launch ends.
 *
 * SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
 */
#ifndef UR_NATIVE_CPU_H
#define UR_NATIVE_CPU_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#define UR_CPU_EXPORT extern "C" __attribute__((visibility("default")))
#else
#define UR_CPU_EXPORT __attribute__((visibility("default")))
#endif

/* A kernel built for a later version than the adapter's is refused. */
#define UR_CPU_ABI_VERSION 1

/* Alignment of scratch memory, local arguments and device allocations. */
#define UR_CPU_ALIGNMENT 128

typedef struct ur_cpu_group_t ur_cpu_group_t;

/* Prints a failed assertion and abandons the launch, whose event and wait
 * then report an error. It does not return, and runs no destructors. */
typedef void (*ur_cpu_assert_fail_t)(const ur_cpu_group_t *group,
                                     const char *expression, const char *file,
                                     uint32_t line, const char *function,
                                     const size_t global_id[3],
                                     const size_t local_id[3]);

/* The work-group to run. Unused dimensions have size 1 and offset 0, and every
 * global size is a multiple of the local size. */
struct ur_cpu_group_t {
  size_t group_id[3];
  size_t group_count[3];
  size_t local_size[3];
  size_t global_size[3];
  size_t global_offset[3];
  /* How many groups this call runs, from group_id upwards in dimension 0.
   * Always 1 unless the kernel sets UR_CPU_FLAG_GROUP_RUNS. */
  size_t run_length;
  /* Uninitialised memory that no other running group uses; the kernel's
   * description gives its size. */
  void *scratch;
  ur_cpu_assert_fail_t assert_fail;
  uint32_t dimensions;
};

/* args[i] points at the value of argument i, which is read-only and aligned to
 * the largest power of two that divides its size, up to UR_CPU_ALIGNMENT. */
typedef void (*ur_cpu_entry_t)(const ur_cpu_group_t *group, void *const *args);

/* Bytes passed by value. */
#define UR_CPU_PARAM_VALUE 0
/* A USM pointer or a buffer. */
#define UR_CPU_PARAM_POINTER 1
/* A pointer to work-group memory whose size the launch gives. */
#define UR_CPU_PARAM_LOCAL 2

typedef struct ur_cpu_param_t {
  uint32_t kind;
  uint32_t size;
} ur_cpu_param_t;

/* The entry loops over run_length groups itself. */
#define UR_CPU_FLAG_GROUP_RUNS 1u

/* Describes a kernel. A binary exports one, named ur_cpu_kernel_<name>, for
 * each of its kernels. Every field after param_count may be zero. */
typedef struct ur_cpu_kernel_t {
  uint32_t abi_version;
  uint32_t flags;
  ur_cpu_entry_t entry;
  const ur_cpu_param_t *params;
  size_t param_count;
  /* Scratch memory is scratch_per_group + scratch_per_item * items bytes, where
   * items is the group's size with dimension 0 rounded up to item_multiple. */
  size_t scratch_per_group;
  size_t scratch_per_item;
  /* The kernel runs best when local_size[0] is a multiple of this. */
  size_t item_multiple;
  /* Stack needed, if more than the 8 MiB that every kernel has. */
  size_t stack_bytes;
  /* The only local size that the kernel accepts. */
  size_t required_local_size[3];
} ur_cpu_kernel_t;

/* Parameter descriptions for UR_CPU_KERNEL. */
#define UR_CPU_VALUE(type) {UR_CPU_PARAM_VALUE, sizeof(type)}
#define UR_CPU_POINTER {UR_CPU_PARAM_POINTER, sizeof(void *)}
#define UR_CPU_LOCAL {UR_CPU_PARAM_LOCAL, sizeof(void *)}

/* Exports the function `name` as a kernel with the listed parameters. */
#define UR_CPU_KERNEL(name, ...)                                               \
  UR_CPU_KERNEL_WITH_SCRATCH(name, 0, 0, __VA_ARGS__)

/* The same, with group->scratch of the given size: the place for values that
 * work-items keep across a barrier. */
#define UR_CPU_KERNEL_WITH_SCRATCH(name, per_group, per_item, ...)             \
  static const ur_cpu_param_t ur_cpu_params_##name[] = {__VA_ARGS__};          \
  UR_CPU_DESCRIBE(name, ur_cpu_params_##name,                                  \
                  sizeof ur_cpu_params_##name / sizeof(ur_cpu_param_t),        \
                  per_group, per_item)

/* Exports a kernel that has no parameters. */
#define UR_CPU_KERNEL_WITHOUT_ARGS(name) UR_CPU_DESCRIBE(name, NULL, 0, 0, 0)

#define UR_CPU_DESCRIBE(name, params, count, per_group, per_item)              \
  UR_CPU_EXPORT const ur_cpu_kernel_t ur_cpu_kernel_##name = {                 \
      UR_CPU_ABI_VERSION, 0, name, params, count, per_group, per_item, 0, 0,   \
      {0, 0, 0}}

/* Argument `index` as a value of `type`. */
#define UR_CPU_ARG(args, index, type) (*(type const *)(args)[index])

/* One work-item. global_id includes the launch's offset. */
typedef struct ur_cpu_item_t {
  size_t global_id[3];
  size_t local_id[3];
  /* Position in the group, counting dimension 0 fastest. */
  size_t local_index;
  /* Copies for the loop below, which let the compiler vectorise it. */
  size_t first_[3], size_[3];
} ur_cpu_item_t;

static inline ur_cpu_item_t ur_cpu_first_item(const ur_cpu_group_t *group) {
  ur_cpu_item_t item;
  for (int d = 0; d < 3; ++d) {
    item.size_[d] = group->local_size[d];
    item.first_[d] = group->global_offset[d] + group->group_id[d] * item.size_[d];
    item.global_id[d] = item.first_[d];
    item.local_id[d] = 0;
  }
  item.local_index = 0;
  return item;
}

/* Runs the next statement for each work-item of the group. `continue` ends one
 * work-item; do not use `break`. */
#define UR_CPU_FOR_EACH_ITEM(group, item)                                      \
  for (ur_cpu_item_t item = ur_cpu_first_item(group);                          \
       item.local_id[2] < item.size_[2];                                       \
       ++item.local_id[2], ++item.global_id[2])                                \
    for (item.local_id[1] = 0, item.global_id[1] = item.first_[1];             \
         item.local_id[1] < item.size_[1];                                     \
         ++item.local_id[1], ++item.global_id[1])                              \
      for (item.local_id[0] = 0, item.global_id[0] = item.first_[0];           \
           item.local_id[0] < item.size_[0];                                   \
           ++item.local_id[0], ++item.global_id[0], ++item.local_index)

/* Fails the launch unless `condition` holds. The process and the queue stay
 * usable, which is not so with assert from <assert.h>. */
#define UR_CPU_ASSERT(group, item, condition)                                  \
  do {                                                                         \
    if (!(condition)) {                                                        \
      const ur_cpu_item_t failed_ = (item);                                    \
      (group)->assert_fail((group), #condition, __FILE__, __LINE__, __func__,  \
                           failed_.global_id, failed_.local_id);               \
      __builtin_unreachable();                                                 \
    }                                                                          \
  } while (0)

#ifdef __cplusplus
}
#endif

#endif
