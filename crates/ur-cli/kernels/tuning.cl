// The OpenCL C kernels that the compiler is tuned on.

kernel void triad(global float *out, global const float *x, global const float *y, float scale) {
  size_t i = get_global_id(0);
  out[i] = x[i] + scale * y[i];
}

kernel void jacobi(global float *out, global const float *in, int width, int height) {
  int x = get_global_id(0), y = get_global_id(1), at = y * width + x;
  if (x > 0 && y > 0 && x < width - 1 && y < height - 1)
    out[at] = 0.2f * (in[at] + in[at - 1] + in[at + 1] + in[at - width] + in[at + width]);
}

static float normal_cdf(float d) {
  float k = 1.0f / (1.0f + 0.2316419f * fabs(d));
  float series = k * (0.31938153f + k * (-0.356563782f + k * (1.781477937f +
                 k * (-1.821255978f + k * 1.330274429f))));
  float tail = 0.39894228f * exp(-0.5f * d * d) * series;
  return d > 0 ? 1.0f - tail : tail;
}

kernel void black_scholes(global float *call, global const float *price,
                          global const float *strike, global const float *years, float rate,
                          float volatility) {
  size_t i = get_global_id(0);
  float spread = volatility * sqrt(years[i]);
  float d = (log(price[i] / strike[i]) + (rate + 0.5f * volatility * volatility) * years[i]) / spread;
  call[i] = price[i] * normal_cdf(d) - strike[i] * exp(-rate * years[i]) * normal_cdf(d - spread);
}

kernel void waves(global double *out, global const double *x) {
  size_t i = get_global_id(0);
  out[i] = sin(x[i]) * exp(-0.1 * x[i]) + pow(x[i], 1.7);
}

kernel void n_body(global float4 *pull, global const float4 *body, int count) {
  float4 own = body[get_global_id(0)];
  float3 sum = 0;
  for (int j = 0; j < count; ++j) {
    float4 other = body[j];
    float3 d = other.xyz - own.xyz;
    float inverse = rsqrt(d.x * d.x + d.y * d.y + d.z * d.z + 0.01f);
    sum += d * (other.w * inverse * inverse * inverse);
  }
  pull[get_global_id(0)] = (float4)(sum, 0);
}

kernel void mandelbrot(global int *steps, int side, int limit) {
  int column = get_global_id(0), row = get_global_id(1), step = 0;
  float cx = column * (3.0f / side) - 2, cy = row * (3.0f / side) - 1.5f, x = 0, y = 0;
  for (; step < limit && x * x + y * y < 4; ++step) {
    float next = x * x - y * y + cx;
    y = 2 * x * y + cy;
    x = next;
  }
  steps[row * side + column] = step;
}

kernel void sparse_product(global float *out, global const int *starts, global const int *columns,
                           global const float *values, global const float *x) {
  int row = get_global_id(0);
  float sum = 0;
  for (int at = starts[row]; at < starts[row + 1]; ++at)
    sum += values[at] * x[columns[at]];
  out[row] = sum;
}

kernel void tree_sum(global uint *sums, global const uint *in, local uint *partial) {
  uint own = get_local_id(0);
  partial[own] = in[get_global_id(0)];
  for (uint stride = get_local_size(0) / 2; stride > 0; stride /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (own < stride)
      partial[own] += partial[own + stride];
  }
  if (own == 0)
    sums[get_group_id(0)] = partial[0];
}

kernel void doubling_scan(global uint *out, global const uint *in, local uint *sums) {
  int own = get_local_id(0);
  sums[own] = in[get_global_id(0)];
  for (int distance = 1; distance < get_local_size(0); distance *= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    uint earlier = own >= distance ? sums[own - distance] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    sums[own] += earlier;
  }
  out[get_global_id(0)] = sums[own];
}

kernel void bitonic_sort(global uint *out, global const uint *in, local uint *keys) {
  uint own = get_local_id(0);
  keys[own] = in[get_global_id(0)];
  for (uint run = 2; run <= get_local_size(0); run *= 2)
    for (uint distance = run / 2; distance > 0; distance /= 2) {
      barrier(CLK_LOCAL_MEM_FENCE);
      uint partner = own ^ distance;
      if (partner > own) {
        uint first = keys[own], second = keys[partner];
        if ((first > second) == ((own & run) == 0)) {
          keys[own] = second;
          keys[partner] = first;
        }
      }
    }
  barrier(CLK_LOCAL_MEM_FENCE);
  out[get_global_id(0)] = keys[own];
}

kernel void histogram(global uint *counts, global const uint *in, int count) {
  local uint bins[256];
  bins[get_local_id(0)] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  int each = count / get_num_groups(0), first = get_group_id(0) * each;
  for (int at = get_local_id(0); at < each; at += get_local_size(0))
    atomic_inc(&bins[in[first + at] & 255]);
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_add(&counts[get_local_id(0)], bins[get_local_id(0)]);
}

#define TILE 16

kernel void tiled_transpose(global float *out, global const float *in, int side) {
  local float tile[TILE][TILE + 1];
  int x = get_local_id(0), y = get_local_id(1);
  int left = get_group_id(0) * TILE, top = get_group_id(1) * TILE;
  tile[y][x] = in[(top + y) * side + left + x];
  barrier(CLK_LOCAL_MEM_FENCE);
  out[(left + y) * side + top + x] = tile[x][y];
}

kernel void tiled_product(global float *c, global const float *a, global const float *b, int side) {
  local float of_a[TILE][TILE], of_b[TILE][TILE];
  int x = get_local_id(0), y = get_local_id(1), column = get_global_id(0), row = get_global_id(1);
  float sum = 0;
  for (int start = 0; start < side; start += TILE) {
    of_a[y][x] = a[row * side + start + x];
    of_b[y][x] = b[(start + y) * side + column];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < TILE; ++k)
      sum += of_a[y][k] * of_b[k][x];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  c[row * side + column] = sum;
}

kernel void plain_product(global double *c, global const double *a, global const double *b,
                          int side) {
  int column = get_global_id(0), row = get_global_id(1);
  double sum = 0;
  for (int k = 0; k < side; ++k)
    sum += a[row * side + k] * b[k * side + column];
  c[row * side + column] = sum;
}

kernel void hash_rounds(global uint *out, global const uint *in, int rounds) {
  uint state = in[get_global_id(0)];
  for (int round = 0; round < rounds; ++round) {
    state = (state ^ state >> 16) * 0x85ebca6b;
    state = (state ^ state >> 13) + round;
  }
  out[get_global_id(0)] = state;
}
