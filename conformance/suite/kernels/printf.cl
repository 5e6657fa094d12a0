kernel void greet(int number) {
  printf("item %d has %d, %.2f and %lx\n", (int)get_global_id(0), number, 1.5f, 0xabcdef012345);
}
