/* What the examples share: checking results, listing devices and building a kernel file. */
#ifndef COMMON_H
#define COMMON_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <unified-runtime/ur_api.h>

enum { MAX_HANDLES = 64 };

static ur_adapter_handle_t adapters[MAX_HANDLES];
static uint32_t adapter_count;

#define CHECK(call) check(call, #call)

static inline void check(ur_result_t result, const char *call) {
  if (result == UR_RESULT_SUCCESS)
    return;
  fprintf(stderr, "%s failed with error %d\n", call, (int)result);
  for (uint32_t i = 0; i < adapter_count; ++i) {
    const char *message = NULL;
    int32_t driver_code;
    if (urAdapterGetLastError(adapters[i], &message, &driver_code) == UR_RESULT_SUCCESS &&
        message && *message)
      fprintf(stderr, "  %s\n", message);
  }
  exit(EXIT_FAILURE);
}

static inline uint32_t at_most(uint32_t count, uint32_t room) {
  return count < room ? count : room;
}

/* Starts the loader and lists the devices that ONEAPI_DEVICE_SELECTOR lets through. */
static inline uint32_t start(ur_device_handle_t devices[MAX_HANDLES]) {
  uint32_t found = 0, count = 0;
  CHECK(urLoaderInit(0, NULL));
  CHECK(urAdapterGet(0, NULL, &count));
  if (count > 0)
    CHECK(urAdapterGet(at_most(count, MAX_HANDLES), adapters, NULL));
  adapter_count = at_most(count, MAX_HANDLES);
  for (uint32_t a = 0; a < adapter_count; ++a) {
    ur_platform_handle_t platforms[MAX_HANDLES];
    uint32_t platform_count = 0;
    /* An adapter that cannot reach its driver must not stop us from using the others. */
    if (urPlatformGet(adapters[a], 0, NULL, &platform_count) != UR_RESULT_SUCCESS ||
        platform_count == 0)
      continue;
    platform_count = at_most(platform_count, MAX_HANDLES);
    CHECK(urPlatformGet(adapters[a], platform_count, platforms, NULL));
    for (uint32_t p = 0; p < platform_count; ++p) {
      CHECK(urDeviceGetSelected(platforms[p], UR_DEVICE_TYPE_ALL, 0, NULL, &count));
      count = at_most(count, MAX_HANDLES - found);
      if (count > 0)
        CHECK(urDeviceGetSelected(platforms[p], UR_DEVICE_TYPE_ALL, count, devices + found, NULL));
      found += count;
    }
  }
  if (found == 0) {
    fprintf(stderr, "There is no device. `ur info` says why.\n");
    exit(EXIT_FAILURE);
  }
  return found;
}

static inline void stop(void) {
  while (adapter_count > 0)
    CHECK(urAdapterRelease(adapters[--adapter_count]));
  CHECK(urLoaderTearDown());
}

/* The whole file, for the caller to free. */
static inline uint8_t *read_file(const char *path, size_t *size) {
  FILE *file = fopen(path, "rb");
  long length = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
  uint8_t *bytes = length < 0 ? NULL : (uint8_t *)malloc((size_t)length + 1);
  if (!bytes || fseek(file, 0, SEEK_SET) != 0 ||
      fread(bytes, 1, (size_t)length, file) != (size_t)length) {
    perror(path);
    exit(EXIT_FAILURE);
  }
  fclose(file);
  *size = (size_t)length;
  return bytes;
}

/* Builds SPIR-V (*.spv) or a native binary. Null if the device takes no such file. */
static inline ur_program_handle_t build(ur_context_handle_t context, ur_device_handle_t device,
                                        const char *path) {
  size_t size, versions_size;
  uint8_t *bytes = read_file(path, &size);
  const char *extension = strrchr(path, '.');
  ur_program_handle_t program = NULL;
  if (extension && strcmp(extension, ".spv") == 0) {
    CHECK(urDeviceGetInfo(device, UR_DEVICE_INFO_IL_VERSION, 0, NULL, &versions_size));
    if (versions_size > 1)
      CHECK(urProgramCreateWithIL(context, bytes, size, NULL, &program));
  } else {
    const uint8_t *binary = bytes;
    ur_result_t result =
        urProgramCreateWithBinary(context, 1, &device, &size, &binary, NULL, &program);
    if (result != UR_RESULT_ERROR_INVALID_BINARY)
      CHECK(result);
  }
  free(bytes);
  if (program && urProgramBuild(context, program, NULL) != UR_RESULT_SUCCESS) {
    CHECK(urProgramGetBuildInfo(program, device, UR_PROGRAM_BUILD_INFO_LOG, 0, NULL, &size));
    char *log = (char *)calloc(size + 1, 1);
    CHECK(urProgramGetBuildInfo(program, device, UR_PROGRAM_BUILD_INFO_LOG, size, log, NULL));
    fprintf(stderr, "%s does not build:\n%s\n", path, log);
    exit(EXIT_FAILURE);
  }
  return program;
}

static inline ur_exp_kernel_arg_properties_t argument(uint32_t index, ur_exp_kernel_arg_type_t type,
                                                      size_t size) {
  ur_exp_kernel_arg_properties_t result = {
      UR_STRUCTURE_TYPE_EXP_KERNEL_ARG_PROPERTIES, NULL, type, index, size, {NULL}};
  return result;
}

/* The launch copies the value. */
static inline ur_exp_kernel_arg_properties_t value_argument(uint32_t index, const void *value,
                                                            size_t size) {
  ur_exp_kernel_arg_properties_t result = argument(index, UR_EXP_KERNEL_ARG_TYPE_VALUE, size);
  result.value.value = value;
  return result;
}

static inline ur_exp_kernel_arg_properties_t pointer_argument(uint32_t index, const void *usm) {
  ur_exp_kernel_arg_properties_t result = argument(index, UR_EXP_KERNEL_ARG_TYPE_POINTER, sizeof usm);
  result.value.pointer = usm;
  return result;
}

static inline ur_exp_kernel_arg_properties_t buffer_argument(uint32_t index, ur_mem_handle_t buffer,
                                                             ur_mem_flags_t access) {
  ur_exp_kernel_arg_properties_t result =
      argument(index, UR_EXP_KERNEL_ARG_TYPE_MEM_OBJ, sizeof buffer);
  result.value.memObjTuple.hMem = buffer;
  result.value.memObjTuple.flags = access;
  return result;
}

#endif
