// What a launch hands to a kernel.

static size_t place(uint d) { return get_global_id(d) - get_global_offset(d); }

kernel void identify(global uint *records) {
  size_t index = (place(2) * get_global_size(1) + place(1)) * get_global_size(0) + place(0);
  global uint *record = records + index * 20;
  for (uint d = 0; d < 3; d++) {
    record[d] = get_global_id(d);
    record[3 + d] = get_local_id(d);
    record[6 + d] = get_group_id(d);
    record[9 + d] = get_local_size(d);
    record[12 + d] = get_num_groups(d);
    record[15 + d] = get_global_offset(d);
  }
  record[18] = get_work_dim();
  record[19] += 1;
}

typedef struct {
  uchar tag;
  ulong wide;
  uint parts[4];
} Parcel;

kernel void echo(global ulong *out, uchar a, ulong b, ushort c, float d, uint4 e, Parcel f) {
  out[0] = a;
  out[1] = b;
  out[2] = c;
  out[3] = as_uint(d);
  out[4] = e.x + 10 * e.w;
  out[5] = f.tag;
  out[6] = f.wide;
  out[7] = f.parts[3];
}

// Reverses each work-group's part of `data` through three separate pieces of local memory.
kernel void reverse(global uint *data, local uchar *low, local ulong *high) {
  local uint middle[64];
  size_t item = get_local_id(0), mirror = get_local_size(0) - 1 - item;
  uint value = data[get_global_id(0)];
  low[item] = value;
  middle[item] = value & 0xff00;
  high[item] = value & 0xffff0000;
  barrier(CLK_LOCAL_MEM_FENCE);
  data[get_global_id(0)] = low[mirror] | middle[mirror] | (uint)high[mirror];
}

__attribute__((reqd_work_group_size(4, 2, 1))) kernel void fixed(global uint *out) {
  if (get_global_id(0) + get_global_id(1) == 0) *out = get_local_size(0) * 10 + get_local_size(1);
}

kernel void follow(global const ulong *table) { *(global uint *)table[0] += 1; }

kernel void is_null(global uint *out, global const uint *pointer) { *out = pointer == 0; }
