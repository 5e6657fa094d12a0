/* Makes the mistake that its argument names, and prints the result of each doubtful call. */
#include <unified-runtime/ur_print.h>

#include "common.h"

static ur_context_handle_t context;
static ur_queue_handle_t queue;
static ur_mem_handle_t buffer;
static char *memory, host[1024];

static void show(const char *what, ur_result_t result) {
  char name[128];
  CHECK(urPrintResult(result, name, sizeof name, NULL));
  printf("%s: %s\n", what, name);
}

static void release_all(void) {
  CHECK(urUSMFree(context, memory));
  CHECK(urMemRelease(buffer));
  CHECK(urQueueRelease(queue));
  CHECK(urContextRelease(context));
  stop();
}

static void use_after_release(ur_device_handle_t device) {
  ur_queue_handle_t released;
  ur_event_handle_t event;
  CHECK(urQueueCreate(context, device, NULL, &released));
  CHECK(urEnqueueEventsWait(released, 0, NULL, &event));
  CHECK(urEventRelease(event));
  CHECK(urQueueRelease(released));
  show("finish", urQueueFinish(released));
  show("second release", urQueueRelease(released));
  show("wait list", urEnqueueEventsWait(queue, 1, &event, NULL));
  show("wrong type", urQueueFinish((ur_queue_handle_t)context));
}

static void overrun(void) {
  show("exact copy", urEnqueueUSMMemcpy(queue, true, memory + 56, host, 200, 0, NULL, NULL));
  show("long copy", urEnqueueUSMMemcpy(queue, true, memory + 56, host, 201, 0, NULL, NULL));
  show("long fill", urEnqueueUSMFill(queue, memory, 1, host, 257, 0, NULL, NULL));
  show("long read", urEnqueueMemBufferRead(queue, buffer, true, 1, 256, host, 0, NULL, NULL));
}

static ur_code_location_t location(void *unused) {
  return (ur_code_location_t){"main", "misuse.c", 12, 3};
}

int main(int argc, char **argv) {
  const char *mistake = argv[1];
  if (strcmp(mistake, "configured-leak") == 0) {
    ur_loader_config_handle_t config;
    CHECK(urLoaderConfigCreate(&config));
    CHECK(urLoaderConfigEnableLayer(config, "UR_LAYER_LEAK_CHECKING"));
    CHECK(urLoaderConfigSetCodeLocationCallback(config, location, NULL));
    CHECK(urLoaderInit(0, config));
    CHECK(urLoaderConfigRelease(config));
  }
  ur_device_handle_t devices[MAX_HANDLES];
  start(devices);
  CHECK(urContextCreate(1, devices, NULL, &context));
  CHECK(urQueueCreate(context, devices[0], NULL, &queue));
  CHECK(urMemBufferCreate(context, UR_MEM_FLAG_READ_WRITE, 256, NULL, &buffer));
  CHECK(urUSMDeviceAlloc(context, devices[0], NULL, NULL, 256, (void **)&memory));

  if (strcmp(mistake, "leak") == 0)
    stop();
  if (strstr(mistake, "leak"))
    return 0;
  if (strcmp(mistake, "use-after-release") == 0)
    use_after_release(devices[0]);
  if (strcmp(mistake, "overrun") == 0)
    overrun();
  if (strcmp(mistake, "null") == 0)
    show("null output", urQueueCreate(context, devices[0], NULL, NULL));
  if (strcmp(mistake, "null-queue") == 0) {
    const char *cause;
    int32_t code;
    show("null queue", urQueueFinish(NULL));
    CHECK(urAdapterGetLastError(adapters[0], &cause, &code));
    printf("cause: %s\n", cause);
  }
  if (strcmp(mistake, "odd-text") == 0) {
    ur_kernel_handle_t kernel;
    ur_program_handle_t program = build(context, devices[0], argv[2]);
    show("odd name", urKernelCreate(program, "a\"}\n\\\xff", &kernel));
    CHECK(urProgramRelease(program));
  }
  atexit(release_all);
}
