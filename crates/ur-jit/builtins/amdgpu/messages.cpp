// printf and assert, as records for the host to format. ur-jit-client describes the buffer.

#include "../gpu/gpu.h"

constexpr u64 CAPACITY = (1 << 20) - 8;
// Printing leaves room for a failed assertion.
constexpr u64 PRINT_CAPACITY = CAPACITY - (16 << 10);

// Writes a record's body if `to` is not null, and gives its size.
static u32 serialise(GLOBAL char *to, const char *format, const u64 *arguments, u32 count) {
  u32 size = 0;
  auto put = [&](char byte) {
    if (to)
      to[size] = byte;
    ++size;
    return byte;
  };
  auto put_string = [&](const char *text) {
    while (put(text ? *text++ : 0)) {}
  };
  put_string(format);
  for (bool is_inside = false; *format && count; ++format) {
    char letter = *format | 32;
    if (*format == '%') {
      is_inside = !is_inside;
    } else if (is_inside && letter >= 'a' && letter <= 'z' && letter != 'h' && letter != 'l') {
      if (letter == 's')
        put_string((const char *)*arguments);
      else
        for (int shift = 0; shift < 64; shift += 8)
          put(*arguments >> shift);
      is_inside = false, ++arguments, --count;
    }
  }
  return size;
}

__attribute__((noinline)) static int record(GLOBAL char *buffer, u32 is_assertion,
                                            const char *format, const u64 *arguments, u32 count) {
  u32 size = (8 + serialise(nullptr, format, arguments, count) + 7) & ~7;
  auto *used = (GLOBAL u64 *)buffer;
  u64 start = __atomic_load_n(used, __ATOMIC_RELAXED);
  do {
    if (start + size > (is_assertion ? CAPACITY : PRINT_CAPACITY))
      return -1;
  } while (!__atomic_compare_exchange_n(used, &start, start + size, true, __ATOMIC_RELAXED,
                                        __ATOMIC_RELAXED));
  GLOBAL char *at = buffer + 8 + start;
  *(GLOBAL u64 *)at = size | (u64)is_assertion << 32;
  serialise(at + 8, format, arguments, count);
  return 0;
}

// Each of `arguments` takes eight bytes.
DEFINE(int, "gpu.print", (const char *format, const u64 *arguments, u32 count)) {
  return record(messages(), false, format, arguments, count);
}

// A trap would make the driver end the process.
DEFINE(void, "ur.assert_fail", (const char *test, const char *file, u32 line, const char *function)) {
  u64 arguments[] = {(u64)file,    line,        (u64)function, global_id(0), global_id(1),
                     global_id(2), local_id(0), local_id(1),   local_id(2),  (u64)test};
  record(messages(), true,
         "%s:%u: %s: global id: [%lu,%lu,%lu], local id: [%lu,%lu,%lu] Assertion `%s` failed.\n",
         arguments, sizeof arguments / 8);
  __builtin_amdgcn_endpgm();
}
