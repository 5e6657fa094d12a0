// AMD's instructions.

#include "../gpu/gpu.h"

#define REGISTER(name, d)                                                                          \
  (d == 0   ? __builtin_amdgcn_##name##_x()                                                        \
   : d == 1 ? __builtin_amdgcn_##name##_y()                                                        \
            : __builtin_amdgcn_##name##_z())

// How the arguments that the runtime adds begin, from code object version 5 on.
struct Grid {
  u32 block_count[3];
  unsigned short block_size[3];
};

HELPER const PARAMETER Grid *grid() {
  return (const PARAMETER Grid *)__builtin_amdgcn_implicitarg_ptr();
}

INLINE u32 thread_index(u32 d) { return REGISTER(workitem_id, d); }
INLINE u32 block_index(u32 d) { return REGISTER(workgroup_id, d); }
INLINE u32 block_size(u32 d) { return grid()->block_size[d]; }
INLINE u32 block_count(u32 d) { return grid()->block_count[d]; }

INLINE u32 hardware_lane() {
  u32 low = __builtin_amdgcn_mbcnt_lo(~0u, 0);
  return hardware_lanes == 32 ? low : __builtin_amdgcn_mbcnt_hi(~0u, low);
}

u64 ballot(bool) NAMED("llvm.amdgcn.ballot.i64");
INLINE u64 running_lanes() { return ballot(true); }
INLINE u64 vote(bool value, u64) { return ballot(value); }
INLINE u32 read_lane(u32 value, u32 lane, u64) {
  return __builtin_amdgcn_ds_bpermute(lane * 4, value);
}

INLINE void wait_for_lanes(u64) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

INLINE void work_group_barrier() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

bool is_shared(void *) NAMED("llvm.amdgcn.is.shared");
bool is_private(void *) NAMED("llvm.amdgcn.is.private");
DEFINE(bool, "ur.is_local", (void *address)) { return is_shared(address); }
DEFINE(bool, "ur.is_private", (void *address)) { return is_private(address); }
DEFINE(bool, "ur.is_global", (void *address)) { return !is_shared(address) && !is_private(address); }
