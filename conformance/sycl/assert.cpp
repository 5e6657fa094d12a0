// A failing assert in a kernel makes the wait fail. `run` checks the message.
#include "check.hpp"
#include <cassert>

static bool fails(sycl::queue &queue, size_t forbidden) {
  try {
    queue.parallel_for(sycl::nd_range<1>(64, 16), [=](sycl::nd_item<1> item) { assert(item.get_global_id(0) != forbidden); });
    queue.wait_and_throw();
    return false;
  } catch (const sycl::exception &) {
    return true;
  }
}

int main() {
  auto queue = make_queue();
  CHECK(!fails(queue, 64));
  CHECK(fails(queue, 37));
  // A GPU's context is lost with the assert; a CPU carries on.
  if (queue.get_device().is_cpu()) CHECK(!fails(queue, 64));
}
