// Runs a matrix product and a convolution on oneDNN's SYCL CPU engine, and checks them.
#include <cassert>
#include <cstdio>
#include <numeric>

#include <oneapi/dnnl/dnnl.hpp>

using dnnl::memory;
using tag = memory::format_tag;

// Small whole numbers, so that every sum is exact.
struct Tensor {
  memory data;
  std::vector<float> values;

  Tensor(const dnnl::engine &engine, const memory::dims &dims, tag layout)
      : data({dims, memory::data_type::f32, layout}, engine),
        values(data.get_desc().get_size() / sizeof(float)) {
    for (size_t i = 0; i < values.size(); ++i)
      values[i] = float((i * 7 + dims[0]) % 11) - 5;
    float *mapped = data.map_data<float>();
    std::copy(values.begin(), values.end(), mapped);
    data.unmap_data(mapped);
  }

  void fetch() {
    float *mapped = data.map_data<float>();
    std::copy_n(mapped, values.size(), values.begin());
    data.unmap_data(mapped);
  }
};

static void run(const dnnl::primitive &primitive, Tensor &input, Tensor &weights, Tensor &output) {
  dnnl::stream stream(input.data.get_engine());
  primitive.execute(stream, {{DNNL_ARG_SRC, input.data},
                             {DNNL_ARG_WEIGHTS, weights.data},
                             {DNNL_ARG_DST, output.data}});
  stream.wait();
  output.fetch();
}

static void check_product(const dnnl::engine &engine) {
  const int rows = 65, inner = 130, columns = 47;
  Tensor a(engine, {rows, inner}, tag::ab), b(engine, {inner, columns}, tag::ab),
      c(engine, {rows, columns}, tag::ab);
  run(dnnl::matmul({engine, a.data.get_desc(), b.data.get_desc(), c.data.get_desc()}), a, b, c);
  for (int i = 0; i < rows * columns; ++i) {
    float sum = 0;
    for (int k = 0; k < inner; ++k)
      sum += a.values[i / columns * inner + k] * b.values[k * columns + i % columns];
    assert(c.values[i] == sum);
  }
  puts("the matmul is right");
}

static void check_convolution(const dnnl::engine &engine) {
  const int channels = 8, filters = 16, side = 20, out = side - 2;
  Tensor image(engine, {1, channels, side, side}, tag::nchw),
      weights(engine, {filters, channels, 3, 3}, tag::oihw),
      result(engine, {1, filters, out, out}, tag::nchw);
  dnnl::convolution_forward::primitive_desc description(
      engine, dnnl::prop_kind::forward_inference, dnnl::algorithm::convolution_direct,
      image.data.get_desc(), weights.data.get_desc(), result.data.get_desc(), {1, 1}, {0, 0}, {0, 0});
  run(dnnl::convolution_forward(description), image, weights, result);
  for (int i = 0; i < filters * out * out; ++i) {
    float sum = 0;
    for (int tap = 0; tap < channels * 9; ++tap) {
      int y = i / out % out + tap / 3 % 3, x = i % out + tap % 3;
      sum += image.values[(tap / 9 * side + y) * side + x] *
             weights.values[i / out / out * channels * 9 + tap];
    }
    assert(result.values[i] == sum);
  }
  puts("the convolution is right");
}

int main() {
  static_assert(DNNL_CPU_RUNTIME == DNNL_RUNTIME_SYCL);
  dnnl::engine engine(dnnl::engine::kind::cpu, 0);
  check_product(engine);
  check_convolution(engine);
}
