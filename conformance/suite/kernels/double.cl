kernel void doubles(global double *data) {
  double x = data[get_global_id(0)];
  data[get_global_id(0)] = fma(sqrt(x), 1e-12, 1 / x);
}
