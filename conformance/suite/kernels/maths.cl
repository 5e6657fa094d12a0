kernel void maths(global float *out, global const float *in) {
  float x = in[get_global_id(0)];
  global float *results = out + get_global_id(0) * 6;
  results[0] = sin(x);
  results[1] = exp(x);
  results[2] = log(x);
  results[3] = sqrt(x);
  results[4] = atan(x);
  results[5] = pow(x, 1.5f);
}
