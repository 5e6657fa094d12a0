/* Starts and stops the loader in every order that applications do. */
#include <assert.h>
#include <pthread.h>
#include <unified-runtime/ur_print.h>

#include "common.h"

static void *cycle(void *rounds) {
  for (size_t round = 0; round < (size_t)rounds; ++round) {
    ur_adapter_handle_t adapter;
    uint32_t platforms = 0;
    CHECK(urLoaderInit(0, NULL));
    CHECK(urAdapterGet(1, &adapter, NULL));
    CHECK(urPlatformGet(adapter, 0, NULL, &platforms));
    assert(platforms == 1);
    CHECK(urAdapterRelease(adapter));
    CHECK(urLoaderTearDown());
  }
  return NULL;
}

static void count_message(ur_logger_level_t level, const char *message, void *count) {
  printf("callback: %s", message);
  ++*(int *)count;
}

static void check_logger_callback(void) {
  ur_device_handle_t devices[MAX_HANDLES];
  int messages = 0;
  char name;
  start(devices);
  CHECK(urAdapterSetLoggerCallback(adapters[0], count_message, &messages, UR_LOGGER_LEVEL_DEBUG));
  assert(urDeviceGetInfo(devices[0], UR_DEVICE_INFO_NAME, 1, &name, NULL) != UR_RESULT_SUCCESS);
  assert(messages > 0);
  CHECK(urAdapterSetLoggerCallbackLevel(adapters[0], UR_LOGGER_LEVEL_QUIET));
  messages = 0;
  assert(urDeviceGetInfo(devices[0], UR_DEVICE_INFO_NAME, 1, &name, NULL) != UR_RESULT_SUCCESS);
  assert(messages == 0);
  stop();
}

static void check_configurations(void) {
  ur_loader_config_handle_t config;
  char layers[512];
  CHECK(urLoaderConfigCreate(&config));
  CHECK(urLoaderConfigGetInfo(config, UR_LOADER_CONFIG_INFO_AVAILABLE_LAYERS, sizeof layers, layers,
                              NULL));
  assert(strstr(layers, "UR_LAYER_LEAK_CHECKING;"));
  assert(urLoaderConfigEnableLayer(config, "none") == UR_RESULT_ERROR_LAYER_NOT_PRESENT);
  CHECK(urLoaderConfigRelease(config));
  assert(urLoaderInit(0, config) == UR_RESULT_ERROR_INVALID_ARGUMENT);
}

static void check_print_sizes(void) {
  char text[sizeof "UR_RESULT_SUCCESS"];
  size_t size;
  CHECK(urPrintResult(UR_RESULT_SUCCESS, NULL, 0, &size));
  assert(size == sizeof text);
  assert(urPrintResult(UR_RESULT_SUCCESS, text, size - 1, NULL) == UR_RESULT_ERROR_INVALID_SIZE);
}

int main(void) {
  uint32_t count;
  assert(urLoaderTearDown() == UR_RESULT_ERROR_UNINITIALIZED);
  assert(urAdapterGet(0, NULL, &count) == UR_RESULT_ERROR_UNINITIALIZED);
  CHECK(urLoaderInit(0, NULL));
  CHECK(urLoaderInit(0, NULL));
  CHECK(urLoaderTearDown());
  CHECK(urAdapterGet(0, NULL, &count));
  CHECK(urLoaderTearDown());

  cycle((void *)1000);
  pthread_t threads[8];
  for (int i = 0; i < 8; ++i)
    pthread_create(&threads[i], NULL, cycle, (void *)1000);
  for (int i = 0; i < 8; ++i)
    pthread_join(threads[i], NULL);
  assert(urLoaderTearDown() == UR_RESULT_ERROR_UNINITIALIZED);

  check_logger_callback();
  check_configurations();
  check_print_sizes();
}
