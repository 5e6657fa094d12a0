/* Runs cpu_private.cl, built with arrays of the given length, and prints what came of it. */
#include <sys/syscall.h>
#include <unistd.h>

#include "cpu.h"

enum { ITEMS = 32 };

/* Makes a kernel's stack as slow to get as it is under `mlockall` or in a sandbox. */
int mprotect(void *address, size_t size, int access) {
  usleep(5000);
  return (int)syscall(SYS_mprotect, address, size, access);
}

int main(int count, char **arguments) {
  uint32_t last = (uint32_t)(strtoull(arguments[1], NULL, 0) - 1);
  open_device("cpu_private.spv");
  uint32_t *out = zeroed_words(ITEMS);
  ur_exp_kernel_arg_properties_t args[] = {pointer_argument(0, out),
                                           value_argument(1, &last, sizeof last)};
  for (int i = 0; i < 2; ++i) {
    ur_result_t result = run(kernel(i ? "with_barrier" : "plain"), ITEMS, NULL, 2, args, 0);
    if (result != UR_RESULT_SUCCESS) {
      const char *message;
      int32_t code;
      CHECK(urAdapterGetLastError(adapters[0], &message, &code));
      printf("refused: %s\n", message);
      continue;
    }
    for (uint32_t item = 0; item < ITEMS; ++item)
      assert(out[item] == 3 * item + 1);
    memset(out, 0, ITEMS * sizeof *out);
    puts("right");
  }
}
