// Where a work-item lies in its launch.

#include "gpu.h"

HELPER int size_of_group(u32 d) { return required_size[d] ? required_size[d] : block_size(d); }
HELPER u32 items_in_group() { return size_of_group(0) * size_of_group(1) * size_of_group(2); }

// A plain launch's numbers fit an int, which spares 64-bit arithmetic and sign extensions.
HELPER u64 small(int number) {
  __builtin_assume(number >= 0);
  return (u32)number;
}

INLINE u64 local_id(u32 d) { return required_size[d] == 1 ? 0 : thread_index(d); }

HELPER u64 group_id(u32 d) { return block_index(d) + (is_general ? range()->first_group[d] : 0); }
HELPER u64 group_count(u32 d) { return is_general ? range()->group_count[d] : block_count(d); }
HELPER u64 global_offset(u32 d) { return is_general ? range()->global_offset[d] : 0; }

INLINE u64 global_id(u32 d) {
  if (is_general)
    return group_id(d) * (u32)size_of_group(d) + local_id(d) + global_offset(d);
  return small((int)block_index(d) * size_of_group(d) + (int)local_id(d));
}

DEFINE(u64, "ur.global_size", (u32 d)) {
  if (is_general)
    return group_count(d) * (u32)size_of_group(d);
  return small((int)block_count(d) * size_of_group(d));
}

DEFINE(u64, "ur.local_size", (u32 d)) { return (u32)size_of_group(d); }
DEFINE(u64, "ur.group_id", (u32 d)) { return group_id(d); }
DEFINE(u64, "ur.group_count", (u32 d)) { return group_count(d); }
DEFINE(u64, "ur.global_offset", (u32 d)) { return global_offset(d); }
DEFINE(u32, "ur.dimensions", ()) { return dimensions(); }

INLINE u32 linear_id() {
  return ((u32)local_id(2) * size_of_group(1) + (u32)local_id(1)) * size_of_group(0) +
         (u32)local_id(0);
}

DEFINE(u32, "ur.sub_group.max_size", ()) { return sub_group_lanes; }
INLINE u32 lane() { return hardware_lane() % sub_group_lanes; }
INLINE u32 sub_group_id() { return linear_id() / sub_group_lanes; }
INLINE u32 sub_group_count() { return (items_in_group() + sub_group_lanes - 1) / sub_group_lanes; }

INLINE u32 sub_group_size() {
  u32 left = items_in_group() - sub_group_id() * sub_group_lanes;
  return items_in_group() % sub_group_lanes == 0 || left > sub_group_lanes ? sub_group_lanes : left;
}
