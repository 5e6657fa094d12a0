/* Saves and reopens program binaries of saved.cl on the first device.
 *
 *   saved write       turns {whole,caller,callee}.spv into {built,caller,callee,linked}.bin
 *   saved run A [B]   builds one binary, or links two, and checks its kernel
 */
#include "common.h"

static ur_device_handle_t device;
static ur_context_handle_t context;

static ur_program_handle_t from_il(const char *path, bool has_constant) {
  size_t size;
  const uint8_t *bytes = read_file(path, &size);
  ur_program_handle_t program;
  CHECK(urProgramCreateWithIL(context, bytes, size, NULL, &program));
  const int value = 1000;
  const ur_specialization_constant_info_t constant = {7, sizeof value, &value};
  if (has_constant)
    CHECK(urProgramSetSpecializationConstants(program, 1, &constant));
  return program;
}

static ur_program_handle_t from_binary(const char *path) {
  size_t size;
  const uint8_t *bytes = read_file(path, &size);
  ur_program_handle_t program;
  CHECK(urProgramCreateWithBinary(context, 1, &device, &size, &bytes, NULL, &program));
  return program;
}

static void save(ur_program_handle_t program, const char *path) {
  size_t size;
  CHECK(urProgramGetInfo(program, UR_PROGRAM_INFO_BINARY_SIZES, sizeof size, &size, NULL));
  uint8_t *bytes = malloc(size);
  CHECK(urProgramGetInfo(program, UR_PROGRAM_INFO_BINARIES, sizeof bytes, &bytes, NULL));
  FILE *file = fopen(path, "wb");
  if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0) {
    perror(path);
    exit(EXIT_FAILURE);
  }
}

static void write_all(void) {
  ur_program_handle_t built = from_il("whole.spv", true), linked;
  ur_program_handle_t parts[] = {from_il("caller.spv", true), from_il("callee.spv", false)};
  CHECK(urProgramBuild(context, built, "-cl-fast-relaxed-math"));
  CHECK(urProgramCompile(context, parts[0], "-cl-mad-enable"));
  CHECK(urProgramCompile(context, parts[1], NULL));
  CHECK(urProgramLink(context, 2, parts, NULL, &linked));
  save(built, "built.bin");
  save(parts[0], "caller.bin");
  save(parts[1], "callee.bin");
  save(linked, "linked.bin");
}

static void run(const char *first, const char *second) {
  ur_program_handle_t program = from_binary(first);
  if (second) {
    const ur_program_handle_t parts[] = {program, from_binary(second)};
    CHECK(urProgramLink(context, 2, parts, NULL, &program));
  } else {
    CHECK(urProgramBuild(context, program, NULL));
  }
  ur_queue_handle_t queue;
  ur_kernel_handle_t kernel;
  ur_mem_handle_t buffer;
  uint32_t out[4];
  const size_t items = 4;
  CHECK(urQueueCreate(context, device, NULL, &queue));
  CHECK(urKernelCreate(program, "mirror", &kernel));
  CHECK(urMemBufferCreate(context, UR_MEM_FLAG_READ_WRITE, sizeof out, NULL, &buffer));
  const ur_exp_kernel_arg_properties_t arg = buffer_argument(0, buffer, UR_MEM_FLAG_READ_WRITE);
  CHECK(urEnqueueKernelLaunchWithArgsExp(queue, kernel, 1, NULL, &items, &items, 1, &arg, NULL, 0,
                                         NULL, NULL));
  CHECK(urEnqueueMemBufferRead(queue, buffer, true, 0, sizeof out, out, 0, NULL, NULL));
  printf("%u %u %u %u\n", out[0], out[1], out[2], out[3]);
  save(program, "again.bin");
}

int main(int argc, char **argv) {
  ur_device_handle_t devices[MAX_HANDLES];
  start(devices);
  device = devices[0];
  CHECK(urContextCreate(1, &device, NULL, &context));
  if (argc > 2)
    run(argv[2], argv[3]);
  else
    write_all();
}
