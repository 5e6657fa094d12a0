/* Takes threads or memory away from the adapter, as the argument says. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include "cpu.h"

enum { WORDS = 1 << 20 };

static bool has_threads = true;

/* The superuser is exempt from RLIMIT_NPROC, so this gives the answer of a full cgroup. */
int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*body)(void *),
                   void *argument) {
  __typeof__(pthread_create) *real = dlsym(RTLD_NEXT, "pthread_create");
  return has_threads ? real(thread, attributes, body, argument) : EAGAIN;
}

/* Checks the result of a launch that succeeds. */
static ur_result_t mix(ur_kernel_handle_t kernel, uint32_t *words) {
  uint32_t zero = 0, rounds = 2;
  ur_exp_kernel_arg_properties_t args[] = {pointer_argument(0, words), pointer_argument(1, words),
                                           value_argument(2, &rounds, sizeof rounds)};
  CHECK(urEnqueueUSMFill(queue, words, sizeof zero, &zero, WORDS * sizeof zero, 0, NULL, NULL));
  ur_result_t result = run(kernel, WORDS, NULL, 3, args, 0);
  for (size_t i = 0; i < WORDS && result == UR_RESULT_SUCCESS; ++i)
    assert(words[i] == 33);
  return result;
}

static void exhaust_threads(uint32_t *words) {
  uint32_t cores;
  CHECK(urDeviceGetInfo(device, UR_DEVICE_INFO_MAX_COMPUTE_UNITS, sizeof cores, &cores, NULL));
  ur_exp_kernel_arg_properties_t arrived = pointer_argument(0, words);
  for (int round = 0; round < 2; ++round) {
    has_threads = round == 1;
    CHECK(mix(kernel("mix"), words));
    words[0] = 0;
    ur_result_t met =
        run(kernel("meet"), cores, &(size_t){1}, 1, &arrived, UR_KERNEL_LAUNCH_FLAG_COOPERATIVE);
    assert(met == (has_threads || cores == 1 ? UR_RESULT_SUCCESS : UR_RESULT_ERROR_OUT_OF_RESOURCES));
  }
}

static void exhaust_memory(uint32_t *words) {
  static void *taken[1 << 12];
  size_t pages, count = 0;
  ur_kernel_handle_t mixer = kernel("mix");
  assert(fscanf(fopen("/proc/self/statm", "r"), "%zu", &pages) == 1);
  rlim_t cap = pages * (size_t)getpagesize() + (256 << 20);
  assert(setrlimit(RLIMIT_AS, &(struct rlimit){cap, cap}) == 0);
  for (size_t size = 64 << 20; size >= 1 << 20; size /= 2) {
    ur_result_t result;
    while ((result = urUSMDeviceAlloc(context, device, NULL, NULL, size, &taken[count])) == 0)
      ++count;
    assert(result == UR_RESULT_ERROR_OUT_OF_HOST_MEMORY);
  }
  /* There is no room for a thread, nor for a kernel's stack. */
  assert(mix(mixer, words) == UR_RESULT_ERROR_OUT_OF_HOST_MEMORY);
  while (count > 0)
    CHECK(urUSMFree(context, taken[--count]));
  CHECK(mix(mixer, words));
}

int main(int count, char **arguments) {
  open_device("cpu_kernels.so");
  (strcmp(arguments[1], "threads") == 0 ? exhaust_threads : exhaust_memory)(zeroed_words(WORDS));
}
