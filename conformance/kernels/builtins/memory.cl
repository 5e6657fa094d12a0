#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable

#define ATOMIC JOIN(atomic_, T)
#define WITH(order, scope) memory_order_##order, memory_scope_##scope

static int space_of(const T *address) {
  return (to_global(address) != 0) + 2 * (to_local(address) != 0) + 4 * (to_private(address) != 0);
}

CHECK(check) {
  INPUTS(integers);
  local T old[10], copied[2 * GROUP];
  local ATOMIC new[9];
  uint own = get_local_id(0);
  if (own < 10)
    old[own] = x;
  if (own < 9)
    atomic_store(&new[own], x);
  barrier(CLK_LOCAL_MEM_FENCE);
  atom_add(old, y), atom_sub(old + 1, y), atom_inc(old + 2), atom_dec(old + 3);
  atom_min(old + 4, y), atom_max(old + 5, y), atom_xor(old + 6, y);
  atom_and(old + 7, y | z | x), atom_or(old + 8, y & z & x);
  for (T seen = 0, found; (found = atom_cmpxchg(old + 9, seen, seen + y)) != seen;)
    seen = found;
  atomic_fetch_add(new, y), atomic_fetch_sub_explicit(new + 1, y, WITH(acq_rel, all_svm_devices));
  atomic_fetch_xor_explicit(new + 2, y, WITH(relaxed, work_group));
  atomic_fetch_or_explicit(new + 3, y & z & x, WITH(release, device));
  atomic_fetch_min(new + 4, y), atomic_fetch_max(new + 5, y);
  atomic_fetch_add(new + 7, atomic_exchange(new + 6, 0));
  for (T seen = 0; !atomic_compare_exchange_strong(new + 8, &seen, seen + y);) {}
  barrier(CLK_LOCAL_MEM_FENCE);
  PUT(old[own % 10]);
  PUT(atomic_load(&new[own % 9]));

  global const T *source = (global const T *)integers + get_group_id(0);
  event_t copy = async_work_group_copy(copied, source, GROUP + 5, 0);
  copy = async_work_group_strided_copy(copied + GROUP + 5, source, GROUP - 5, 3, copy);
  wait_group_events(1, &copy);
  PUT(copied[own]), PUT(copied[2 * GROUP - 1 - own]);
  PUT_AS(space_of(source), 1), PUT_AS(space_of(copied + own), 2), PUT_AS(space_of(&x), 4);
  const T *any = own & 1 ? (const T *)source : own & 2 ? (const T *)copied : (const T *)&y;
  PUT_AS(space_of(any), own & 1 ? 1 : own & 2 ? 2 : 4);
}
