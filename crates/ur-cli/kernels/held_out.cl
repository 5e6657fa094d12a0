// OpenCL C kernels that are timed, but that the compiler is not tuned on.

kernel void blend(global float4 *out, global const float4 *over, global const float4 *under) {
  size_t i = get_global_id(0);
  float4 top = over[i];
  out[i] = top * top.w + under[i] * (1 - top.w);
}

kernel void heat_3d(global double *out, global const double *in, int side) {
  int x = get_global_id(0), y = get_global_id(1), z = get_global_id(2), last = side - 1;
#define AT(x, y, z) in[((z) * side + (y)) * side + (x)]
  double around = AT(max(x - 1, 0), y, z) + AT(min(x + 1, last), y, z) + AT(x, max(y - 1, 0), z) +
                  AT(x, min(y + 1, last), z) + AT(x, y, max(z - 1, 0)) + AT(x, y, min(z + 1, last));
  out[(z * side + y) * side + x] = 0.4 * AT(x, y, z) + 0.1 * around;
}

kernel void sobel(global uchar *out, global const uchar *in, int side) {
  int x = get_global_id(0), y = get_global_id(1);
  if (x == 0 || y == 0 || x == side - 1 || y == side - 1)
    return;
  global const uchar *up = in + (y - 1) * side + x, *at = up + side, *down = at + side;
  int across = up[1] + 2 * at[1] + down[1] - up[-1] - 2 * at[-1] - down[-1];
  int along = down[-1] + 2 * down[0] + down[1] - up[-1] - 2 * up[0] - up[1];
  out[y * side + x] = min(abs(across) + abs(along), 255u);
}

kernel void haversine(global float *out, global const float *latitude,
                      global const float *longitude) {
  size_t i = get_global_id(0);
  float north = sin(0.5f * (latitude[i] - 0.3f)), east = sin(0.5f * (longitude[i] + 0.2f));
  out[i] = 2 * asin(sqrt(north * north + cos(latitude[i]) * cos(0.3f) * east * east));
}

kernel void collatz(global uint *steps) {
  ulong n = get_global_id(0) + 1;
  uint step = 0;
  for (; n != 1; ++step)
    n = n & 1 ? 3 * n + 1 : n / 2;
  steps[get_global_id(0)] = step;
}

kernel void binary_search(global uint *places, global const uint *sorted, global const uint *keys,
                          uint count) {
  uint key = keys[get_global_id(0)], low = 0, high = count;
  while (low < high) {
    uint middle = (low + high) / 2;
    if (sorted[middle] < key)
      low = middle + 1;
    else
      high = middle;
  }
  places[get_global_id(0)] = low;
}

kernel void nearest_centre(global float *least, global const float *points,
                           global const float *centres, int centre_count, int dimensions) {
  int i = get_global_id(0);
  float best = INFINITY;
  for (int centre = 0; centre < centre_count; ++centre) {
    float distance = 0;
    for (int d = 0; d < dimensions; ++d) {
      float gap = points[i * dimensions + d] - centres[centre * dimensions + d];
      distance += gap * gap;
    }
    if (distance < best)
      best = distance;
  }
  least[i] = best;
}

kernel void matrix_vector(global float *out, global const float *matrix, global const float *x,
                          int side) {
  int row = get_global_id(0);
  float sum = 0;
  for (int k = 0; k < side; ++k)
    sum += matrix[row * side + k] * x[k];
  out[row] = sum;
}

kernel void sweeping_scan(global uint *out, global const uint *in, local uint *sums) {
  int own = get_local_id(0), count = 2 * get_local_size(0), i = get_global_id(0), step = 1;
  sums[2 * own] = in[2 * i];
  sums[2 * own + 1] = in[2 * i + 1];
  for (int busy = count / 2; busy > 0; busy /= 2, step *= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (own < busy)
      sums[step * (2 * own + 2) - 1] += sums[step * (2 * own + 1) - 1];
  }
  if (own == 0)
    sums[count - 1] = 0;
  for (int busy = 1; busy < count; busy *= 2) {
    step /= 2;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (own < busy) {
      int left = step * (2 * own + 1) - 1, right = left + step;
      uint moved = sums[left];
      sums[left] = sums[right];
      sums[right] += moved;
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  out[2 * i] = sums[2 * own];
  out[2 * i + 1] = sums[2 * own + 1];
}

kernel void rank_sort(global uint *out, global const uint *in, local uint *keys) {
  uint own = get_local_id(0), key = in[get_global_id(0)], rank = 0;
  keys[own] = key;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (uint other = 0; other < get_local_size(0); ++other)
    rank += keys[other] < key || (keys[other] == key && other < own);
  out[get_group_id(0) * get_local_size(0) + rank] = key;
}

kernel void plain_transpose(global float *out, global const float *in, int side) {
  int x = get_global_id(0), y = get_global_id(1);
  out[x * side + y] = in[y * side + x];
}

kernel void monte_carlo(global uint *hits, global const uint *seeds, int throws) {
  uint state = seeds[get_global_id(0)], inside = 0;
  for (int i = 0; i < throws; ++i) {
    state ^= state << 13;
    state ^= state >> 17;
    state ^= state << 5;
    float x = (state & 0x7ff) / 2048.0f, y = (state >> 21) / 2048.0f;
    if (x * x + y * y < 1)
      ++inside;
  }
  hits[get_global_id(0)] = inside;
}
