// What the SYCL programs share: a queue that reports errors, and a check that ends the program.
#pragma once
#include <cstdio>
#include <cstdlib>
#include <sycl/sycl.hpp>

#define CHECK(condition)                                                    \
  do {                                                                      \
    if (!(condition)) {                                                     \
      std::printf("%s:%d: not true: %s\n", __FILE__, __LINE__, #condition); \
      std::exit(1);                                                         \
    }                                                                       \
  } while (0)

inline sycl::queue make_queue(const sycl::property_list &properties = {}) {
  auto rethrow = [](sycl::exception_list errors) {
    for (auto &error : errors) std::rethrow_exception(error);
  };
  return sycl::queue(sycl::default_selector_v, rethrow, properties);
}
