// Printing from a kernel. `run` checks the output.
#include "check.hpp"

int main() {
  auto queue = make_queue();
  queue.parallel_for(4, [](sycl::id<1> i) {
    if (i == 2) sycl::ext::oneapi::experimental::printf("item %d of %lu: %.2f %s\n", int(i), 1UL << 40, int(i) * 0.75f, "done");
  }).wait();
  queue.submit([](sycl::handler &group) {
    sycl::stream out(1024, 256, group);
    group.single_task([=] { out << "stream " << 42 << ' ' << 1.5f << sycl::endl; });
  });
  queue.wait_and_throw();
}
