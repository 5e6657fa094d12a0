// The last sub-group of each group is partial. Values are small, so that floats are exact.

#define COLLECTIVES(group, f)                                                                      \
  PUT(group##_reduce_##f(x)), PUT(group##_scan_inclusive_##f(x)), PUT(group##_scan_exclusive_##f(x))

__attribute__((intel_reqd_sub_group_size(LANES))) CHECK(check) {
  uint lane = get_sub_group_local_id(), size = get_sub_group_size();
  T x = (T)(integers[get_global_id(0)] % 11);
  PUT(lane), PUT(size), PUT(get_sub_group_id()), PUT(get_num_sub_groups());
  COLLECTIVES(sub_group, add);
  COLLECTIVES(sub_group, min);
  COLLECTIVES(sub_group, max);
  COLLECTIVES(work_group, add);
  COLLECTIVES(work_group, min);
  COLLECTIVES(work_group, max);
  PUT(sub_group_broadcast(x, 2));
  PUT_AS(work_group_broadcast(x, 41), (T)(integers[get_group_id(0) * GROUP + 41] % 11));
  PUT(!sub_group_any(x == 7)), PUT(!sub_group_all(x != 7));
  PUT(!work_group_any(x == 7 && lane < 2)), PUT(!work_group_all(x != 7 || lane > 1));
  PUT(sub_group_shuffle(x, (lane * 3 + 1) % size)), PUT(sub_group_shuffle_xor(x, 1));
  T up = sub_group_shuffle_up(x, 2), down = sub_group_shuffle_down(x, 1);
  PUT(lane >= 2 ? up : x), PUT(lane + 1 < size ? down : x);
  PUT(sub_group_clustered_reduce_add(x, 4));
  if (x > 2) {
    uint4 ballot = sub_group_ballot(x > 5);
    PUT(ballot.x), PUT(sub_group_ballot_inclusive_scan(ballot)), PUT(!sub_group_elect());
    PUT(sub_group_broadcast_first(x)), PUT(!sub_group_non_uniform_all_equal(x));
    PUT(sub_group_non_uniform_reduce_add(x)), PUT(sub_group_non_uniform_scan_exclusive_add(x));
    PUT(sub_group_non_uniform_scan_inclusive_max(x));
  }
}
