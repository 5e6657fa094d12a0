/* Makes small objects of one kind until the address space is used up, twice over.
 *
 *   exhaust KIND MIB [THREADS]     MIB is the room that is left for them
 */
#include <malloc.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include "cpu.h"

enum { MOST = 1 << 22, MOST_THREADS = 8 };

static ur_kernel_handle_t saxpy;
static ur_mem_handle_t parent;
static ur_exp_command_buffer_handle_t commands;
static uint8_t *il;
static size_t il_size;
static float *x;

static const float one = 1;
static const size_t item = 1;
static const ur_exp_command_buffer_desc_t recording = {UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC};
static const ur_buffer_region_t region = {UR_STRUCTURE_TYPE_BUFFER_REGION, NULL, 0, 64};
static ur_usm_pool_desc_t pooling = {UR_STRUCTURE_TYPE_USM_POOL_DESC};

static ur_result_t launch(ur_kernel_handle_t kernel, ur_event_handle_t *event) {
  const ur_exp_kernel_arg_properties_t args[] = {
      value_argument(0, &one, sizeof one), pointer_argument(1, x), pointer_argument(2, x + 1)};
  return urEnqueueKernelLaunchWithArgsExp(queue, kernel, 1, NULL, &item, NULL, 3, args, NULL, 0,
                                          NULL, event);
}

/* A program that has been built and has run, so the compiler has too. */
static ur_result_t compiled(ur_program_handle_t *out) {
  ur_kernel_handle_t kernel;
  ur_result_t result = urProgramCreateWithIL(context, il, il_size, NULL, out);
  if (result)
    return result;
  if (!(result = urProgramBuild(context, *out, NULL)) &&
      !(result = urKernelCreate(*out, "saxpy", &kernel))) {
    if (!(result = launch(kernel, NULL)))
      result = urQueueFinish(queue);
    CHECK(urKernelRelease(kernel));
  }
  if (result)
    CHECK(urProgramRelease(*out));
  return result;
}

#define KINDS(X)                                                                                   \
  X(context, urContextCreate(1, &device, NULL, it), urContextRelease(it))                          \
  X(queue, urQueueCreate(context, device, NULL, it), urQueueRelease(it))                           \
  X(event, urEnqueueEventsWait(queue, 0, NULL, it), urEventRelease(it))                            \
  X(launch, launch(saxpy, it), urEventRelease(it))                                                 \
  X(buffer, urMemBufferCreate(context, UR_MEM_FLAG_READ_WRITE, 64, NULL, it), urMemRelease(it))    \
  X(part, urMemBufferPartition(parent, 0, UR_BUFFER_CREATE_TYPE_REGION, &region, it),              \
    urMemRelease(it))                                                                              \
  X(usm, urUSMHostAlloc(context, NULL, NULL, 16, it), urUSMFree(context, it))                      \
  X(pool, urUSMPoolCreate(context, &pooling, it), urUSMPoolRelease(it))                            \
  X(program, urProgramCreateWithIL(context, il, il_size, NULL, it), urProgramRelease(it))          \
  X(compiled, compiled(it), urProgramRelease(it))                                                  \
  X(kernel, urKernelCreate(program, "saxpy", it), urKernelRelease(it))                             \
  X(graph, urGraphCreateExp(context, it), urGraphDestroyExp(it))                                   \
  X(recording, urCommandBufferCreateExp(context, device, &recording, it),                          \
    urCommandBufferReleaseExp(it))                                                                 \
  X(command,                                                                                       \
    urCommandBufferAppendUSMFillExp(commands, x, &one, 4, 4, 0, NULL, 0, NULL, NULL, NULL, NULL),  \
    UR_RESULT_SUCCESS)

#define DEFINE(name, make, release)                                                                \
  static ur_result_t make_##name(void *it) { return make; }                                        \
  static ur_result_t release_##name(void *it) { return release; }
KINDS(DEFINE)

#define LIST(name, ...) {#name, make_##name, release_##name},
static const struct kind {
  const char *name;
  ur_result_t (*make)(void *), (*release)(void *);
} kinds[] = {KINDS(LIST)}, *kind = kinds;

static void check_shortage(ur_result_t result) {
  if (result != UR_RESULT_ERROR_OUT_OF_HOST_MEMORY && result != UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY)
    CHECK(result);
}

static pthread_barrier_t together;
static void *objects[MOST_THREADS][MOST];

static void *exhaust(void *place) {
  void **made = place;
  pthread_barrier_wait(&together);
  for (int round = 0; round < 2; ++round) {
    pthread_barrier_wait(&together);
    size_t count = 0;
    ur_result_t result;
    /* An application may go on trying. */
    for (int refusals = 0; refusals < 100; refusals += result != UR_RESULT_SUCCESS) {
      assert(count < MOST);
      count += (result = kind->make(&made[count])) == UR_RESULT_SUCCESS;
      check_shortage(result);
    }
    pthread_barrier_wait(&together);
    fprintf(stderr, "%s: refused after %zu\n", kind->name, count);
    while (count > 0)
      CHECK(kind->release(made[--count]));
  }
  return NULL;
}

int main(int count, char **arguments) {
  while (strcmp(kind->name, arguments[1]) != 0)
    ++kind;
  const int threads = count > 3 ? atoi(arguments[3]) : 1;
  /* Each further arena would reserve 64 MiB ahead of the cap, and take long to fill. */
  mallopt(M_ARENA_MAX, 1);
  open_device("saxpy.spv");
  il = read_file("saxpy.spv", &il_size);
  saxpy = kernel("saxpy");
  x = (float *)zeroed_words(2);
  CHECK(urMemBufferCreate(context, UR_MEM_FLAG_READ_WRITE, 64, NULL, &parent));
  CHECK(urCommandBufferCreateExp(context, device, &recording, &commands));
  CHECK(launch(saxpy, NULL));
  CHECK(urQueueFinish(queue));

  pthread_t ids[MOST_THREADS];
  pthread_barrier_init(&together, NULL, threads + 1);
  for (int i = 0; i < threads; ++i)
    assert(pthread_create(&ids[i], NULL, exhaust, objects[i]) == 0);
  pthread_barrier_wait(&together);
  size_t pages;
  assert(fscanf(fopen("/proc/self/statm", "r"), "%zu", &pages) == 1);
  const rlim_t cap = pages * (size_t)getpagesize() + ((size_t)atoi(arguments[2]) << 20);
  assert(setrlimit(RLIMIT_AS, &(struct rlimit){cap, RLIM_INFINITY}) == 0);
  for (int step = 0; step < 4; ++step)
    pthread_barrier_wait(&together);
  for (int i = 0; i < threads; ++i)
    pthread_join(ids[i], NULL);

  /* Still under the cap there is room again. A kernel's stack may need more than it allows. */
  void *object;
  CHECK(urCommandBufferReleaseExp(commands));
  check_shortage(urQueueFinish(queue));
  CHECK(make_program(&object));
  assert(setrlimit(RLIMIT_AS, &(struct rlimit){RLIM_INFINITY, RLIM_INFINITY}) == 0);
  x[0] = 2, x[1] = 3;
  CHECK(launch(saxpy, NULL));
  CHECK(urQueueFinish(queue));
  assert(x[1] == 5);
}
