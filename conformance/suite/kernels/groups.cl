#pragma OPENCL EXTENSION cl_khr_subgroups : enable

kernel void sub_groups(global uint *out) {
  uint item = get_global_id(0);
  global uint *record = out + item * 5;
  record[0] = get_sub_group_size();
  record[1] = get_sub_group_local_id();
  record[2] = sub_group_reduce_add(item);
  record[3] = sub_group_scan_inclusive_add(item);
  record[4] = sub_group_broadcast(item, 0);
}

kernel void work_groups(global uint *out) {
  uint item = get_global_id(0);
  global uint *record = out + item * 3;
  record[0] = work_group_reduce_max(item);
  record[1] = work_group_scan_exclusive_add(item);
  record[2] = work_group_broadcast(item, 1);
}
