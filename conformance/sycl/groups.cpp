// Reductions, local memory and sub-groups.
#include "check.hpp"

constexpr size_t group_size = 128, count = group_size * 97;

static void reductions(sycl::queue &queue, int *out) {
  auto *total = sycl::malloc_shared<double>(1, queue);
  *total = 0, out[0] = 0, out[1] = -1;
  queue.parallel_for(sycl::range(count), sycl::reduction(out, sycl::plus<>()), [](sycl::id<1> i, auto &sum) { sum += i; }).wait();
  queue.parallel_for(sycl::nd_range<1>(count, group_size), sycl::reduction(total, sycl::plus<>()),
                     sycl::reduction(out + 1, sycl::maximum<>()), [](sycl::nd_item<1> item, auto &sum, auto &largest) {
                       sum += 0.25;
                       largest.combine(item.get_global_id(0) % 1000);
                     }).wait();
  CHECK(out[0] == count * (count - 1) / 2);
  CHECK(*total == count * 0.25 && out[1] == 999);
  sycl::free(total, queue);
}

static void local_memory(sycl::queue &queue, int *out) {
  queue.submit([&](sycl::handler &handler) {
    sycl::local_accessor<char> odd(3, handler);
    sycl::local_accessor<long> tile(group_size, handler);
    handler.parallel_for(sycl::nd_range<1>(count, group_size), [=](sycl::nd_item<1> item) {
      auto &fixed = *sycl::ext::oneapi::group_local_memory_for_overwrite<int[group_size]>(item.get_group());
      size_t lane = item.get_local_id(0);
      tile[lane] = item.get_global_id(0), fixed[lane] = 2 * lane;
      if (lane < 3) odd[lane] = lane;
      sycl::group_barrier(item.get_group());
      out[item.get_global_id(0)] = tile[group_size - 1 - lane] + fixed[(lane + 1) % group_size] + odd[2];
    });
  }).wait();
  for (size_t i = 0; i < count; i++) CHECK(out[i] == int((i ^ (group_size - 1)) + 2 * ((i + 1) % group_size) + 2));
}

static void group_algorithms(sycl::queue &queue, int *out) {
  queue.parallel_for(sycl::nd_range<1>(count, group_size), [=](sycl::nd_item<1> item) {
    int lane = item.get_local_id(0);
    out[item.get_global_id(0)] = sycl::exclusive_scan_over_group(item.get_group(), lane, sycl::plus<>()) +
                                 sycl::group_broadcast(item.get_group(), lane, 5);
  }).wait();
  for (int i = 0; i < int(count); i++) CHECK(out[i] == i % 128 * (i % 128 - 1) / 2 + 5);
}

// Each work-item sets a bit for every collective that gave it the right answer.
static void sub_groups(sycl::queue &queue, int *out) {
  auto collectives = [=](sycl::nd_item<1> item) {
    auto sub = item.get_sub_group();
    int lane = sub.get_local_linear_id(), size = sub.get_local_linear_range();
    out[item.get_global_id(0)] =
        (sycl::reduce_over_group(sub, lane, sycl::plus<>()) == size * (size - 1) / 2) |
        (sycl::inclusive_scan_over_group(sub, 1, sycl::plus<>()) == lane + 1) << 1 |
        (sycl::select_from_group(sub, 10 * lane, size - 1 - lane) == 10 * (size - 1 - lane)) << 2 |
        (sycl::shift_group_left(sub, lane) == lane + 1 || lane == size - 1) << 3 |
        (sycl::any_of_group(sub, lane == size - 1) & !sycl::all_of_group(sub, lane != 0)) << 4 |
        (sub.get_group_linear_range() * size == group_size) << 5;
  };
  sycl::nd_range<1> range(count, group_size);
  queue.parallel_for(range, collectives).wait();
  for (size_t i = 0; i < count; i++) CHECK(out[i] == 0b111111);

  queue.parallel_for(range, [=](sycl::nd_item<1> item) [[sycl::reqd_sub_group_size(16)]] {
    collectives(item);
    out[item.get_global_id(0)] += item.get_sub_group().get_local_linear_range() << 6;
  }).wait();
  for (size_t i = 0; i < count; i++) CHECK(out[i] == (16 << 6 | 0b111111));
}

static void a_bad_range_is_a_sycl_exception(sycl::queue &queue) {
  for (size_t size : {size_t(7), size_t(1) << 20}) {
    try {
      queue.parallel_for(sycl::nd_range<1>(1 << 20, size), [](sycl::nd_item<1>) {}).wait();
      CHECK(false);
    } catch (const sycl::exception &error) {
      CHECK(error.code() == sycl::errc::nd_range);
    }
  }
}

int main() {
  auto queue = make_queue();
  int *out = sycl::malloc_shared<int>(count, queue);
  reductions(queue, out);
  local_memory(queue, out);
  group_algorithms(queue, out);
  sub_groups(queue, out);
  a_bad_range_is_a_sycl_exception(queue);
  sycl::free(out, queue);
}
