#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void halves(global half *data) { data[get_global_id(0)] *= 3.0h; }
