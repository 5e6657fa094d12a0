/* Computes y += a * x on every device that ONEAPI_DEVICE_SELECTOR lets through.
 *
 *   saxpy saxpy.spv                  one kernel for every device
 *   saxpy saxpy_cpu.so saxpy.ptx     native binaries; each device takes the first that it can
 */
#include "common.h"

enum { COUNT = 1 << 20 };
static float x[COUNT], y[COUNT];

/* Returns how many elements are wrong. */
static size_t run(ur_context_handle_t context, ur_device_handle_t device,
                  ur_program_handle_t program) {
  const float a = 2;
  const size_t offset = 0, count = COUNT;
  for (size_t i = 0; i < count; ++i) {
    x[i] = (float)i;
    y[i] = 1;
  }

  ur_queue_handle_t queue;
  ur_kernel_handle_t kernel;
  ur_mem_handle_t x_buffer, y_buffer;
  CHECK(urQueueCreate(context, device, NULL, &queue));
  CHECK(urKernelCreate(program, "saxpy", &kernel));
  CHECK(urMemBufferCreate(context, UR_MEM_FLAG_READ_ONLY, sizeof x, NULL, &x_buffer));
  CHECK(urMemBufferCreate(context, UR_MEM_FLAG_READ_WRITE, sizeof y, NULL, &y_buffer));

  /* The queue runs its commands in order, so only the last one has to block. */
  const ur_exp_kernel_arg_properties_t arguments[] = {
      value_argument(0, &a, sizeof a),
      buffer_argument(1, x_buffer, UR_MEM_FLAG_READ_ONLY),
      buffer_argument(2, y_buffer, UR_MEM_FLAG_READ_WRITE),
  };
  CHECK(urEnqueueMemBufferWrite(queue, x_buffer, false, 0, sizeof x, x, 0, NULL, NULL));
  CHECK(urEnqueueMemBufferWrite(queue, y_buffer, false, 0, sizeof y, y, 0, NULL, NULL));
  CHECK(urEnqueueKernelLaunchWithArgsExp(queue, kernel, 1, &offset, &count, NULL, 3, arguments,
                                         NULL, 0, NULL, NULL));
  CHECK(urEnqueueMemBufferRead(queue, y_buffer, true, 0, sizeof y, y, 0, NULL, NULL));

  CHECK(urMemRelease(y_buffer));
  CHECK(urMemRelease(x_buffer));
  CHECK(urKernelRelease(kernel));
  CHECK(urQueueRelease(queue));

  size_t wrong = 0;
  for (size_t i = 0; i < count; ++i)
    wrong += y[i] != 1 + a * x[i];
  return wrong;
}

int main(int argc, char **argv) {
  if (argc < 2) {
    fprintf(stderr, "usage: %s KERNEL_FILE...\n", argv[0]);
    return EXIT_FAILURE;
  }
  ur_device_handle_t devices[MAX_HANDLES];
  uint32_t device_count = start(devices), passed = 0, failed = 0;
  for (uint32_t i = 0; i < device_count; ++i) {
    char name[1024];
    uint32_t units;
    CHECK(urDeviceGetInfo(devices[i], UR_DEVICE_INFO_NAME, sizeof name, name, NULL));
    CHECK(urDeviceGetInfo(devices[i], UR_DEVICE_INFO_MAX_COMPUTE_UNITS, sizeof units, &units, NULL));

    ur_context_handle_t context;
    ur_program_handle_t program = NULL;
    CHECK(urContextCreate(1, &devices[i], NULL, &context));
    for (int file = 1; file < argc && !program; ++file)
      program = build(context, devices[i], argv[file]);
    if (program) {
      size_t wrong = run(context, devices[i], program);
      printf("%s, %u compute units: %zu of %d results are right\n", name, units, COUNT - wrong,
             COUNT);
      passed += wrong == 0;
      failed += wrong != 0;
      CHECK(urProgramRelease(program));
    } else {
      printf("%s: skipped, since it takes none of these kernel files\n", name);
    }
    CHECK(urContextRelease(context));
  }
  stop();
  return passed > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
