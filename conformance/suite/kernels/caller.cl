uint sum(uint a, uint b);

kernel void add(global uint *data, uint amount) {
  data[get_global_id(0)] = sum(data[get_global_id(0)], amount);
}
