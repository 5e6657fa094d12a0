// Enough of OpenCL C for nvcc to compile the benchmark's kernels, as a CUDA programmer would
// write them.

typedef unsigned char uchar;
typedef unsigned int uint;
typedef unsigned long ulong;

#define kernel extern "C" __global__
#define local __shared__
#define static static __device__

// OpenCL's ids are 64 bits wide; CUDA's arithmetic on them is in 32.
#define PART(name, d) (d == 0 ? name.x : d == 1 ? name.y : name.z)
#define get_local_id(d) PART(threadIdx, d)
#define get_local_size(d) PART(blockDim, d)
#define get_group_id(d) PART(blockIdx, d)
#define get_num_groups(d) PART(gridDim, d)
#define get_global_id(d) (get_group_id(d) * get_local_size(d) + get_local_id(d))

#define barrier(flags) __syncthreads()
#define atomic_add atomicAdd
#define atomic_inc(address) atomicAdd(address, 1)

struct Float3 {
  float x, y, z;
  Float3() = default;
  __device__ Float3(float all) : x(all), y(all), z(all) {}
  __device__ Float3(float x, float y, float z) : x(x), y(y), z(z) {}
  __device__ Float3 operator-(Float3 o) const { return {x - o.x, y - o.y, z - o.z}; }
  __device__ Float3 operator*(float s) const { return {x * s, y * s, z * s}; }
  __device__ void operator+=(Float3 o) { x += o.x, y += o.y, z += o.z; }
};

struct __align__(16) Float4 {
  float x, y, z, w;
  __device__ Float3 first_three() const { return {x, y, z}; }
  __device__ Float4 operator+(Float4 o) const { return {x + o.x, y + o.y, z + o.z, w + o.w}; }
  __device__ Float4 operator*(float s) const { return {x * s, y * s, z * s, w * s}; }
};

static Float4 make_vector(Float3 first, float w) { return {first.x, first.y, first.z, w}; }

#define float3 Float3
#define float4 Float4
#define xyz first_three()
