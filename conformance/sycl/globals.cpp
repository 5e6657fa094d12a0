// Device globals.
#include "check.hpp"

namespace experimental = sycl::ext::oneapi::experimental;

experimental::device_global<int[4]> table;
experimental::device_global<int, decltype(experimental::properties(experimental::device_image_scope))> counter;

int main() {
  auto queue = make_queue();
  long *out = sycl::malloc_shared<long>(1, queue);
  int values[4] = {1, 2, 3, 4}, count = 10;
  queue.memcpy(table, values).wait();
  queue.memcpy(counter, &count).wait();
  for (int round = 0; round < 2; round++) queue.single_task([] { counter.get() += table[3]++; }).wait();
  queue.single_task([=] { *out = counter.get(); }).wait();
  queue.memcpy(values, table).wait();
  queue.memcpy(&count, counter).wait();
  CHECK(*out == 19 && count == 19);
  CHECK(values[0] == 1 && values[3] == 6);
  sycl::free(out, queue);
}
