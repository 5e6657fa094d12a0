// What the code that GPUs share asks of each target, and of the kernel being compiled.

using u32 = __UINT32_TYPE__;
using u64 = __UINT64_TYPE__;

#define INLINE __attribute__((always_inline))
#define HELPER static inline INLINE
#define NAMED(name) __asm__(name)
// Defines a function under a name that C++ cannot spell.
#define DEFINE(result, name, parameters) DEFINE_AS(result, name, parameters, __COUNTER__)
#define DEFINE_AS(result, name, parameters, number)                                                \
  INLINE result JOIN(function_, number) parameters NAMED(name);                                    \
  result JOIN(function_, number) parameters
#define JOIN(first, second) first##second

#define GLOBAL __attribute__((address_space(1)))
#define LOCAL __attribute__((address_space(3)))
#ifdef __AMDGPU__
#define PARAMETER __attribute__((address_space(4)))
#else
#define PARAMETER
#endif

// Constants of the kernel.
extern const bool is_general NAMED("gpu.is_general");
extern const u32 hardware_lanes NAMED("gpu.hardware_lanes");
extern const u32 sub_group_lanes NAMED("gpu.sub_group_lanes");
// Zeros if any size will do.
extern const u32 required_size[3] NAMED("gpu.required_size");
extern const u32 capability NAMED("gpu.capability");

// Its hidden parameters.
struct Range {
  u64 global_offset[3], first_group[3], group_count[3];
};
__attribute__((const)) const PARAMETER Range *range() NAMED("gpu.Range");
__attribute__((const)) GLOBAL char *messages() NAMED("gpu.Messages");
__attribute__((const)) u32 dimensions() NAMED("gpu.Dimensions");

// The hardware's numbers for one grid.
u32 thread_index(u32 dimension) NAMED("gpu.thread_index");
u32 block_index(u32 dimension) NAMED("gpu.block_index");
u32 block_size(u32 dimension) NAMED("gpu.block_size");
u32 block_count(u32 dimension) NAMED("gpu.block_count");
u32 hardware_lane() NAMED("gpu.hardware_lane");

// Lanes and masks count in the hardware's sub-group. All of `members` make the call.
u64 running_lanes() NAMED("gpu.running_lanes");
u64 vote(bool value, u64 members) NAMED("gpu.vote");
u32 read_lane(u32 value, u32 lane, u64 members) NAMED("gpu.read_lane");
void wait_for_lanes(u64 members) NAMED("gpu.wait_for_lanes");
void work_group_barrier() NAMED("ur.work_group.barrier");

// Defined in ids.cpp.
u64 global_id(u32 dimension) NAMED("ur.global_id");
u64 local_id(u32 dimension) NAMED("ur.local_id");
u32 linear_id() NAMED("gpu.linear_id");
u32 lane() NAMED("ur.sub_group.lane");
u32 sub_group_id() NAMED("ur.sub_group.id");
u32 sub_group_size() NAMED("ur.sub_group.size");
u32 sub_group_count() NAMED("ur.sub_group.count");
