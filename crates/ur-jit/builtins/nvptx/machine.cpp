// NVIDIA's instructions and driver services.

#include "../gpu/gpu.h"

#define REGISTER(name, d)                                                                          \
  (d == 0   ? __nvvm_read_ptx_sreg_##name##_x()                                                    \
   : d == 1 ? __nvvm_read_ptx_sreg_##name##_y()                                                    \
            : __nvvm_read_ptx_sreg_##name##_z())

INLINE u32 thread_index(u32 d) { return REGISTER(tid, d); }
INLINE u32 block_index(u32 d) { return REGISTER(ctaid, d); }
INLINE u32 block_size(u32 d) { return REGISTER(ntid, d); }
INLINE u32 block_count(u32 d) { return REGISTER(nctaid, d); }
INLINE u32 hardware_lane() { return __nvvm_read_ptx_sreg_laneid(); }

INLINE u64 running_lanes() { return __nvvm_activemask(); }
INLINE u64 vote(bool value, u64 members) { return __nvvm_vote_ballot_sync(members, value); }
INLINE void wait_for_lanes(u64 members) { __nvvm_bar_warp_sync(members); }
INLINE void work_group_barrier() { __syncthreads(); }

INLINE u32 read_lane(u32 value, u32 lane, u64 members) {
  return __nvvm_shfl_sync_idx_i32(members, value, lane, 31);
}

DEFINE(bool, "ur.is_global", (void *address)) { return __nvvm_isspacep_global(address); }
DEFINE(bool, "ur.is_local", (void *address)) { return __nvvm_isspacep_shared(address); }
DEFINE(bool, "ur.is_private", (void *address)) { return __nvvm_isspacep_local(address); }

extern "C" int vprintf(const char *format, const void *arguments);
extern "C" void __assertfail(const char *, const char *, u32, const char *, u64 character_size);

// `arguments` is a struct of them.
DEFINE(int, "gpu.print", (const char *format, const void *arguments, u32 count)) {
  return vprintf(format, arguments) < 0 ? -1 : 0;
}

DEFINE(void, "ur.assert_fail", (const char *test, const char *file, u32 line, const char *function)) {
  __assertfail(test, file, line, function, 1);
}
