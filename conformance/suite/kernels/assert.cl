// What DPC++ turns `assert` into.
void __devicelib_assert_fail(const char *expression, const char *file, int line,
                             const char *function, ulong global_x, ulong global_y, ulong global_z,
                             ulong local_x, ulong local_y, ulong local_z);

global const char expression[] = "item != culprit", file[] = "somewhere.cl", function[] = "check";

kernel void check(uint culprit) {
  if (get_global_id(0) == culprit)
    __devicelib_assert_fail(expression, file, 4321, function, get_global_id(0), 0, 0,
                            get_local_id(0), 0, 0);
}
