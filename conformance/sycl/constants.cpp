// Specialisation constants.
#include "check.hpp"

struct Line { float slope; long offset; };
constexpr sycl::specialization_id<int> factor(3);
constexpr sycl::specialization_id<Line> line(Line{0.5f, 100});

template <class Specialise> static long evaluate(sycl::queue &queue, long *out, Specialise specialise) {
  queue.submit([&](sycl::handler &group) {
    specialise(group);
    group.single_task([=](sycl::kernel_handler kernel) {
      Line value = kernel.get_specialization_constant<line>();
      *out = long(value.slope * 8) * kernel.get_specialization_constant<factor>() + value.offset;
    });
  }).wait();
  return *out;
}

int main() {
  auto queue = make_queue();
  long *out = sycl::malloc_shared<long>(1, queue);
  CHECK(evaluate(queue, out, [](sycl::handler &) {}) == 112);
  for (int value : {5, 7}) {
    CHECK(evaluate(queue, out, [=](sycl::handler &group) {
      group.set_specialization_constant<factor>(value);
      group.set_specialization_constant<line>({2.0f, 1L << 40});
    }) == 16 * value + (1L << 40));
  }
  sycl::free(out, queue);
}
