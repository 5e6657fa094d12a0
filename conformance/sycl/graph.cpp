// The graph extension: explicit nodes, queue recording, and updating an argument.
#include "check.hpp"

namespace experimental = sycl::ext::oneapi::experimental;
using experimental::property::node::depends_on;

constexpr size_t count = 1000;

static void diamond(sycl::queue &queue, int *left, int *right) {
  experimental::command_graph graph(queue);
  auto each = [](auto body) { return [=](sycl::handler &group) { group.parallel_for(count, body); }; };
  auto top = graph.add(each([=](sycl::id<1> i) { right[i] = ++left[i]; }));
  auto doubled = graph.add(each([=](sycl::id<1> i) { left[i] *= 2; }), depends_on(top));
  auto shifted = graph.add(each([=](sycl::id<1> i) { right[i] += i; }), depends_on(top));
  graph.add(each([=](sycl::id<1> i) { left[i] += right[i]; }), depends_on(doubled, shifted));
  auto executable = graph.finalize();
  queue.fill(left, 0, count);
  for (int round = 0; round < 3; round++) queue.ext_oneapi_graph(executable);
  queue.wait_and_throw();
  for (size_t i = 0; i < count; i++) CHECK(left[i] == int(39 + 13 * i));
}

static void recording(sycl::queue &queue, int *left, int *right) {
  experimental::command_graph graph(queue);
  queue.fill(right, 1, count).wait();
  graph.begin_recording(queue);
  queue.copy(right, left, count);
  queue.parallel_for(count, [=](sycl::id<1> i) { right[i] += left[i]; });
  graph.end_recording();
  CHECK(right[0] == 1);
  auto executable = graph.finalize();
  for (int round = 0; round < 10; round++) queue.ext_oneapi_graph(executable);
  queue.wait_and_throw();
  for (size_t i = 0; i < count; i++) CHECK(right[i] == 1024);
}

static void update(sycl::queue &queue, int *out) {
  auto storing = [&](int value) {
    experimental::command_graph graph(queue);
    graph.add([=](sycl::handler &group) { group.single_task([=] { *out = value; }); });
    return graph;
  };
  auto executable = storing(1).finalize(experimental::property::graph::updatable());
  queue.ext_oneapi_graph(executable).wait();
  CHECK(*out == 1);
  executable.update(storing(2));
  queue.ext_oneapi_graph(executable).wait();
  CHECK(*out == 2);
}

int main() {
  auto queue = make_queue(sycl::property::queue::in_order());
  CHECK(queue.get_device().has(sycl::aspect::ext_oneapi_graph));
  int *left = sycl::malloc_shared<int>(count, queue), *right = sycl::malloc_shared<int>(count, queue);
  diamond(queue, left, right);
  recording(queue, left, right);
  update(queue, left);
  sycl::free(left, queue);
  sycl::free(right, queue);
}
