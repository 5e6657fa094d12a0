global uint counters[4] = {1, 2, 3, 4};

kernel void advance(global uint *out) { out[get_global_id(0)] = counters[get_global_id(0)] += 10; }
