/* One context, queue and program on the first device. */
#include <assert.h>

#include "common.h"

static ur_device_handle_t device;
static ur_context_handle_t context;
static ur_queue_handle_t queue;
static ur_program_handle_t program;

static inline void open_device(const char *code) {
  ur_device_handle_t devices[MAX_HANDLES];
  start(devices);
  device = devices[0];
  CHECK(urContextCreate(1, &device, NULL, &context));
  CHECK(urQueueCreate(context, device, NULL, &queue));
  program = build(context, device, code);
}

static inline ur_kernel_handle_t kernel(const char *name) {
  ur_kernel_handle_t result;
  CHECK(urKernelCreate(program, name, &result));
  return result;
}

static inline uint32_t *zeroed_words(size_t count) {
  void *memory;
  CHECK(urUSMHostAlloc(context, NULL, NULL, count * sizeof(uint32_t), &memory));
  return memset(memory, 0, count * sizeof(uint32_t));
}

/* The first error of the launch or of the wait for it. */
static inline ur_result_t run(ur_kernel_handle_t kernel, size_t items, const size_t *local,
                              uint32_t count, const ur_exp_kernel_arg_properties_t *args,
                              ur_kernel_launch_flags_t flags) {
  ur_kernel_launch_ext_properties_t properties = {UR_STRUCTURE_TYPE_KERNEL_LAUNCH_EXT_PROPERTIES,
                                                  NULL, flags};
  ur_result_t result = urEnqueueKernelLaunchWithArgsExp(queue, kernel, 1, NULL, &items, local, count,
                                                        args, &properties, 0, NULL, NULL);
  return result == UR_RESULT_SUCCESS ? urQueueFinish(queue) : result;
}
