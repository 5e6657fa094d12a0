// Times runtime operations through SYCL, in microseconds. It has no kernel, so that it also runs
// on adapters that take no SPIR-V.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

#include <sycl/sycl.hpp>

// Prints the median of 7 samples, each of `repeats` operations.
template <class Operation> static void time(const char *name, int repeats, Operation operation) {
  using Clock = std::chrono::steady_clock;
  std::vector<double> samples;
  for (int sample = 0; sample < 7; ++sample) {
    auto start = Clock::now();
    for (int i = 0; i < repeats; ++i)
      operation();
    samples.push_back(std::chrono::duration<double, std::micro>(Clock::now() - start).count());
  }
  std::sort(samples.begin(), samples.end());
  std::printf("%-36s %10.2f\n", name, samples[3] / repeats);
}

int main() {
  constexpr size_t size = 64 << 20;
  sycl::queue queue{sycl::property::queue::in_order{}};
  std::vector<char> source(size, 7), target(size);
  char *device = sycl::malloc_device<char>(size, queue);
  auto copy = [&](void *to, void *from, size_t bytes) { queue.memcpy(to, from, bytes).wait(); };

  time("malloc_device and free, 4 KiB", 100, [&] { free(sycl::malloc_device(4096, queue), queue); });
  time("malloc_host and free, 4 KiB", 10, [&] { free(sycl::malloc_host(4096, queue), queue); });
  time("memcpy to device and wait, 1 KiB", 200, [&] { copy(device, source.data(), 1024); });
  time("memcpy to host and wait, 1 KiB", 200, [&] { copy(target.data(), device, 1024); });
  time("memcpy to device and wait, 64 MiB", 2, [&] { copy(device, source.data(), size); });
  time("memcpy to host and wait, 64 MiB", 2, [&] { copy(target.data(), device, size); });
  time("fill with a double and wait, 64 MiB", 2, [&] { queue.fill(device, 1.5, size / 8).wait(); });
  time("queue: create, memset, wait", 50, [&] {
    sycl::queue{queue.get_context(), queue.get_device()}.memset(device, 0, 4).wait();
  });
  free(device, queue);
  return source != target;
}
