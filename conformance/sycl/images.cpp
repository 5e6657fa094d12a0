// Image accessors and bindless images.
#define SYCL2020_DISABLE_DEPRECATION_WARNINGS
#include "check.hpp"

#include <vector>

namespace exp_ = sycl::ext::oneapi::experimental;
using sycl::float4;

constexpr size_t width = 8, height = 4;

static std::vector<float4> ramp() {
  std::vector<float4> pixels(width * height);
  for (size_t i = 0; i < pixels.size(); i++) pixels[i] = float4(i % width, i / width, i, 1);
  return pixels;
}

static void accessors(sycl::queue &queue) {
  auto in = ramp();
  std::vector<float4> out(in.size());
  {
    auto order = sycl::image_channel_order::rgba;
    sycl::image<2> from(in.data(), order, sycl::image_channel_type::fp32, {width, height});
    sycl::image<2> to(out.data(), order, sycl::image_channel_type::fp32, {width, height});
    queue.submit([&](sycl::handler &handler) {
      auto source = from.get_access<float4, sycl::access::mode::read>(handler);
      auto target = to.get_access<float4, sycl::access::mode::write>(handler);
      handler.parallel_for(sycl::range<2>(width, height), [=](sycl::item<2> item) {
        sycl::int2 at(item[0], item[1]);
        target.write(at, source.read(at) * 2);
      });
    });
  }
  for (size_t i = 0; i < in.size(); i++) CHECK(out[i][2] == 2 * i);
}

static void bindless(sycl::queue &queue) {
  auto in = ramp();
  exp_::image_descriptor description({width, height}, 4, sycl::image_channel_type::fp32);
  exp_::image_mem from(description, queue), to(description, queue);
  queue.ext_oneapi_copy(in.data(), from.get_handle(), description).wait();
  exp_::bindless_image_sampler linear(sycl::addressing_mode::clamp_to_edge,
                                      sycl::coordinate_normalization_mode::unnormalized,
                                      sycl::filtering_mode::linear);
  auto source = exp_::create_image(from, linear, description, queue);
  auto target = exp_::create_image(to, description, queue);
  queue.parallel_for(sycl::range<2>(width, height), [=](sycl::item<2> item) {
    sycl::float2 between(item[0] + 1.0f, item[1] + 0.5f);
    exp_::write_image(target, sycl::int2(item[0], item[1]), exp_::sample_image<float4>(source, between));
  }).wait();
  std::vector<float4> out(in.size());
  queue.ext_oneapi_copy(to.get_handle(), out.data(), description).wait();
  for (size_t i = 0; i < in.size(); i++) {
    CHECK(out[i][0] == std::min(i % width + 0.5f, width - 1.0f));
    CHECK(out[i][1] == i / width);
  }
  exp_::destroy_image_handle(source, queue);
  exp_::destroy_image_handle(target, queue);
}

static void mipmaps(sycl::queue &queue) {
  exp_::image_descriptor description({width, height}, 1, sycl::image_channel_type::fp32,
                                     exp_::image_type::mipmap, 2);
  exp_::image_mem levels(description, queue);
  for (unsigned level = 0; level < 2; level++) {
    std::vector<float> pixels(width * height, 10 * level);
    queue.ext_oneapi_copy(pixels.data(), levels.get_mip_level_mem_handle(level),
                          description.get_mip_level_desc(level)).wait();
  }
  exp_::bindless_image_sampler sampler(sycl::addressing_mode::repeat,
                                       sycl::coordinate_normalization_mode::normalized,
                                       sycl::filtering_mode::nearest, sycl::filtering_mode::linear, 0, 1, 0);
  auto image = exp_::create_image(levels, sampler, description, queue);
  float *result = sycl::malloc_shared<float>(2, queue);
  queue.single_task([=] {
    sycl::float2 centre(0.5f);
    result[0] = exp_::sample_mipmap<float>(image, centre, 0.25f);
    result[1] = exp_::sample_mipmap<float>(image, centre, sycl::float2(2.0f / width, 0), sycl::float2(0));
  }).wait();
  CHECK(result[0] == 2.5f && result[1] == 10);
  sycl::free(result, queue);
  exp_::destroy_image_handle(image, queue);
}

int main() {
  sycl::queue queue = make_queue();
  accessors(queue);
  if (queue.get_device().has(sycl::aspect::ext_oneapi_bindless_images)) {
    bindless(queue);
    mipmaps(queue);
    std::puts("bindless checked");
  }
}
