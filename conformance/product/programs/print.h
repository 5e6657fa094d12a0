/* Macros for a generated program that prints every type and call, a line each. As C++ it
 * uses the stream operators instead of the functions. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#ifdef __cplusplus
#include <iostream>

#include <unified-runtime/ur_print.hpp>

template <typename T> void show(const char *printer, const T &value) {
  std::cout << printer << ": 0 1 " << value << '\n';
}

#define SHOW(printer, value) show(#printer, value);
#else
#include <unified-runtime/ur_print.h>

static char text[1 << 16];

#define SHOW(printer, value)                                                                       \
  {                                                                                                \
    size_t size = 0;                                                                               \
    ur_result_t result = printer(value, text, sizeof text, &size);                                 \
    printf(#printer ": %d %d %s\n", result, size == strlen(text) + 1, text);                       \
  }
#endif

#define ZEROED(printer, type)                                                                      \
  {                                                                                                \
    static type zeroed;                                                                            \
    SHOW(printer, zeroed)                                                                          \
  }

/* A call whose every argument is zero. */
#define CALL(printer, type)                                                                        \
  {                                                                                                \
    static size_t zeroes[32];                                                                      \
    static void *arguments[32];                                                                    \
    for (int i = 0; i < 32; ++i)                                                                   \
      arguments[i] = zeroes;                                                                       \
    SHOW(printer, (const type *)arguments)                                                         \
  }
