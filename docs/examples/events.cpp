// Orders USM commands on an out-of-order queue with events, and times the kernel, on the first
// device that takes the file.
//
//   events saxpy.spv
#include <algorithm>
#include <iostream>
#include <memory>
#include <type_traits>
#include <vector>

#include "common.h"

// A handle that is released when it goes out of scope.
template <class Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, ur_result_t (*)(Handle)>;

// Calls a function whose last parameter receives a new handle, and owns that.
template <class Handle, class Create, class... Arguments>
Owned<Handle> make(ur_result_t (*release)(Handle), Create create, Arguments... arguments) {
  Handle handle;
  CHECK(create(arguments..., &handle));
  return {handle, release};
}

static auto allocate(ur_context_handle_t context, ur_device_handle_t device, size_t size) {
  void *memory;
  CHECK(urUSMDeviceAlloc(context, device, nullptr, nullptr, size, &memory));
  auto release = [context](void *pointer) { urUSMFree(context, pointer); };
  return std::unique_ptr<void, decltype(release)>(memory, release);
}

static bool run(ur_context_handle_t context, ur_device_handle_t device, ur_program_handle_t program) {
  const size_t offset = 0, count = 1 << 20, size = count * sizeof(float);
  const float a = 2, x_value = 3, y_value = 1;
  const ur_queue_properties_t properties{
      UR_STRUCTURE_TYPE_QUEUE_PROPERTIES, nullptr,
      UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE | UR_QUEUE_FLAG_PROFILING_ENABLE};
  auto queue = make(urQueueRelease, urQueueCreate, context, device, &properties);
  auto kernel = make(urKernelRelease, urKernelCreate, program, "saxpy");
  auto x = allocate(context, device, size), y = allocate(context, device, size);

  // The two fills may overlap. The launch waits for both, and the copy for the launch.
  auto fill = [&](void *memory, const float &value) {
    return make(urEventRelease, urEnqueueUSMFill, queue.get(), memory, sizeof value, &value, size,
                0u, nullptr);
  };
  auto x_filled = fill(x.get(), x_value), y_filled = fill(y.get(), y_value);
  const ur_event_handle_t filled[] = {x_filled.get(), y_filled.get()};
  const ur_exp_kernel_arg_properties_t arguments[] = {
      value_argument(0, &a, sizeof a), pointer_argument(1, x.get()), pointer_argument(2, y.get())};
  auto launch = make(urEventRelease, urEnqueueKernelLaunchWithArgsExp, queue.get(), kernel.get(),
                     1u, &offset, &count, nullptr, 3u, arguments, nullptr, 2u, filled);
  std::vector<float> result(count);
  const ur_event_handle_t launched = launch.get();
  CHECK(urEnqueueUSMMemcpy(queue.get(), true, result.data(), y.get(), size, 1, &launched, nullptr));

  auto time = [&](ur_profiling_info_t which) {
    uint64_t nanoseconds;
    CHECK(urEventGetProfilingInfo(launched, which, sizeof nanoseconds, &nanoseconds, nullptr));
    return nanoseconds;
  };
  const size_t right = std::count(result.begin(), result.end(), y_value + a * x_value);
  std::cout << right << " of " << count << " results are right; the kernel took "
            << (time(UR_PROFILING_INFO_COMMAND_END) - time(UR_PROFILING_INFO_COMMAND_START)) / 1000
            << " us\n";
  return right == count;
}

int main(int argc, char **argv) {
  if (argc != 2) {
    std::cerr << "usage: " << argv[0] << " KERNEL_FILE\n";
    return EXIT_FAILURE;
  }
  ur_device_handle_t devices[MAX_HANDLES];
  bool ran = false, passed = false;
  for (uint32_t i = 0, count = start(devices); i < count && !ran; ++i) {
    auto context = make(urContextRelease, urContextCreate, 1u, &devices[i], nullptr);
    Owned<ur_program_handle_t> program(build(context.get(), devices[i], argv[1]), urProgramRelease);
    ran = program != nullptr;
    passed = ran && run(context.get(), devices[i], program.get());
  }
  stop();
  if (!ran)
    std::cerr << "No device takes " << argv[1] << ".\n";
  return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
