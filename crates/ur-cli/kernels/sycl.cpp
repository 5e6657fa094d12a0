// The benchmark's SYCL kernels. The build has no SYCL compiler, so sycl.spv is kept here too:
//
//   icpx -O2 -fp-model=precise -fsycl -fsycl-device-only -fsycl-device-obj=spirv \
//     -fno-sycl-instrument-device-code -fno-sycl-dead-args-optimization sycl.cpp -o sycl.spv
//
// A kernel's arguments are its captures, in order. Its name is _ZTS, the length of its class's
// name, and that name.
#include <sycl/sycl.hpp>

using namespace sycl;
using ext::oneapi::group_local_memory_for_overwrite;

template <typename T>
using device_atomic = atomic_ref<T, memory_order::relaxed, memory_scope::device>;

class Axpy; class Dot; class Convolve; class Softmax;
class Gelu; class Gather; class GroupScan; class Count; class TiledProduct; class Potential;

void tuning(queue &q, size_t n, double *y, const double *x, double scale, float *out,
            const float *in, const float *weights, int width) {
  q.parallel_for<Axpy>(range<1>(n), [y, x, scale](id<1> i) { y[i] += scale * x[i]; });

  q.parallel_for<Dot>(nd_range<1>(n, 256), [y, x](nd_item<1> item) {
    double value = x[item.get_global_id(0)];
    double sum = reduce_over_group(item.get_group(), value * value, plus<>());
    if (item.get_group().leader())
      device_atomic<double>(*y) += sum;
  });

  q.parallel_for<Convolve>(range<2>(n, n), [out, in, weights, width](item<2> at) {
    float sum = 0;
    for (int dy = 0; dy < width; ++dy)
      for (int dx = 0; dx < width; ++dx)
        sum += weights[dy * width + dx] * in[(at[0] + dy) * (at.get_range(1) + width) + at[1] + dx];
    out[at.get_linear_id()] = sum;
  });

  q.parallel_for<Softmax>(nd_range<1>(n, 64), [out, in, width](nd_item<1> item) {
    size_t first = item.get_group(0) * width, step = item.get_local_range(0);
    float top = -std::numeric_limits<float>::infinity(), sum = 0;
    for (size_t k = item.get_local_id(0); k < width; k += step)
      top = sycl::fmax(top, in[first + k]);
    top = reduce_over_group(item.get_group(), top, maximum<>());
    for (size_t k = item.get_local_id(0); k < width; k += step)
      sum += sycl::exp(in[first + k] - top);
    sum = reduce_over_group(item.get_group(), sum, plus<>());
    for (size_t k = item.get_local_id(0); k < width; k += step)
      out[first + k] = sycl::exp(in[first + k] - top) / sum;
  });
}

void held_out(queue &q, size_t n, float *out, const float *in, unsigned *words,
              const unsigned *keys, double *c, const double *a, const double *b, int side) {
  q.parallel_for<Gelu>(range<1>(n), [out, in](id<1> i) {
    float x = in[i];
    out[i] = 0.5f * x * (1 + sycl::tanh(0.7978846f * (x + 0.044715f * x * x * x)));
  });

  q.parallel_for<Gather>(range<1>(n), [out, in, keys](id<1> i) { out[i] = in[keys[i]]; });

  q.parallel_for<GroupScan>(nd_range<1>(n, 256), [words, keys](nd_item<1> item) {
    size_t i = item.get_global_id(0);
    words[i] = inclusive_scan_over_group(item.get_group(), keys[i], plus<>());
  });

  q.parallel_for<Count>(range<1>(n), [words, keys](id<1> i) {
    device_atomic<unsigned>(words[keys[i] % 4096])++;
  });

  q.parallel_for<TiledProduct>(nd_range<2>({n, n}, {16, 16}), [c, a, b, side](nd_item<2> item) {
    auto &tiles = *group_local_memory_for_overwrite<double[2][16][16]>(item.get_group());
    size_t y = item.get_local_id(0), x = item.get_local_id(1);
    size_t row = item.get_global_id(0), column = item.get_global_id(1);
    double sum = 0;
    for (int start = 0; start < side; start += 16) {
      tiles[0][y][x] = a[row * side + start + x];
      tiles[1][y][x] = b[(start + y) * side + column];
      group_barrier(item.get_group());
      for (int k = 0; k < 16; ++k)
        sum += tiles[0][y][k] * tiles[1][k][x];
      group_barrier(item.get_group());
    }
    c[row * side + column] = sum;
  });

  q.parallel_for<Potential>(range<1>(n), [c, a, side](id<1> i) {
    double sum = 0;
    for (int j = 0; j < side; ++j) {
      double dx = a[2 * j] - a[2 * i], dy = a[2 * j + 1] - a[2 * i + 1];
      if (j != i)
        sum += 1 / sycl::sqrt(dx * dx + dy * dy);
    }
    c[i] = sum;
  });
}
