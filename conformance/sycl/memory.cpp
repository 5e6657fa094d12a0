// Buffers, USM and host tasks.
#include "check.hpp"
#include <numeric>
#include <vector>

static void buffers(sycl::queue &queue) {
  constexpr size_t rows = 67, columns = 129;
  std::vector<int> input(rows * columns), transposed(rows * columns);
  std::iota(input.begin(), input.end(), 0);
  {
    sycl::buffer<int, 2> from(input.data(), {rows, columns}), to(transposed.data(), {columns, rows});
    queue.submit([&](sycl::handler &group) {
      sycl::accessor values(from, group, sycl::read_write);
      group.parallel_for(from.get_range(), [=](sycl::id<2> at) { values[at] *= 3; });
    });
    queue.submit([&](sycl::handler &group) {
      sycl::accessor source(from, group, sycl::read_only);
      sycl::accessor target(to, group, sycl::write_only, sycl::no_init);
      group.parallel_for(from.get_range(), [=](sycl::id<2> at) { target[at[1]][at[0]] = source[at]; });
    });
    CHECK(sycl::host_accessor(to, sycl::read_only)[5][2] == 3 * (2 * columns + 5));
  }
  for (size_t i = 0; i < rows * columns; i++) CHECK(transposed[i % columns * rows + i / columns] == 3 * int(i));
}

static void sub_buffers(sycl::queue &queue) {
  sycl::buffer<int> whole(4096);
  sycl::buffer<int> part(whole, 1024, 1024);
  queue.submit([&](sycl::handler &group) { group.fill(sycl::accessor(whole, group, sycl::write_only), 7); });
  queue.submit([&](sycl::handler &group) {
    sycl::accessor values(part, group, sycl::read_write);
    group.parallel_for(1024, [=](sycl::id<1> i) { values[i] += i; });
  });
  sycl::host_accessor values(whole);
  for (int i = 0; i < 4096; i++) CHECK(values[i] == (i / 1024 == 1 ? 7 + i - 1024 : 7));
}

static void usm(sycl::queue &queue) {
  constexpr size_t count = 100003;
  auto *host = sycl::malloc_host<double>(count, queue);
  auto *device = sycl::malloc_device<double>(count, queue);
  auto *shared = sycl::malloc_shared<double>(count, queue);
  CHECK(sycl::get_pointer_type(device + 9, queue.get_context()) == sycl::usm::alloc::device);
  std::iota(host, host + count, 0.0);
  auto copied = queue.copy(host, device, count);
  auto filled = queue.fill(shared, 0.5, count);
  queue.parallel_for(count, {copied, filled}, [=](sycl::id<1> i) { shared[i] += sycl::sqrt(device[i] * host[i]); });
  queue.wait_and_throw();
  for (size_t i = 0; i < count; i++) CHECK(shared[i] == i + 0.5);
  for (auto *memory : {host, device, shared}) sycl::free(memory, queue);
}

static void host_tasks(sycl::queue &queue) {
  auto *value = sycl::malloc_host<int>(1, queue);
  auto event = queue.single_task([=] { *value = 1; });
  for (int round = 0; round < 5; round++) {
    event = queue.submit([&](sycl::handler &group) {
      group.depends_on(event);
      group.host_task([=] { *value *= 2; });
    });
    event = queue.single_task(event, [=] { *value += 1; });
  }
  event.wait_and_throw();
  CHECK(*value == 63);
  sycl::free(value, queue);
}

int main() {
  for (auto queue : {make_queue(), make_queue(sycl::property::queue::in_order())}) {
    buffers(queue);
    sub_buffers(queue);
    usm(queue);
    host_tasks(queue);
  }
}
