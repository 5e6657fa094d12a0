// Reads, writes and filters linear images by OpenCL's rules, on every target.
//
// A texel is four 32-bit lanes: floats if the kernel asks for floats, else integers.

typedef unsigned long u64;
typedef unsigned int u32;
typedef unsigned short u16;
typedef unsigned char u8;
typedef float texel __attribute__((ext_vector_type(4)));

#define INLINE __attribute__((always_inline))

float ur_powr_f32(float, float);
float ur_log2_f32(float);

// As `Descriptor` in ur-core. Those of further mipmap levels follow it.
typedef struct {
  long pixels;
  u64 row_pitch, slice_pitch;
  int extent[3];
  u32 pixel_size, order, type, levels;
  float lowest_level, highest_level;
  u32 unused;
} image;

// The API's channel orders, channel types and addressing modes.
enum { A, R, RG, RA, RGB, RGBA, BGRA, ARGB, ABGR, INTENSITY, LUMINANCE, RX, RGX, RGBX, SRGBA };
enum { SNORM8, SNORM16, UNORM8, UNORM16, P565, P555, P101010, S8, S16, S32, U8, U16, U32, HALF, FLOAT };
enum { UNADDRESSED, TO_EDGE, TO_BORDER, REPEAT, MIRROR };

// The build script defines these, from `sampler.rs` in ur-spirv.
enum { NORMALISED = SAMPLER_NORMALISED, LINEAR = SAMPLER_LINEAR, LINEAR_LEVELS = SAMPLER_LINEAR_LEVELS };

enum { ABSENT = 15 };

static INLINE const image *without_sampler(const image *sampled) {
  return (const image *)((u64)sampled & ((1ul << SAMPLER_SHIFT) - 1));
}

static INLINE float from_bits(u32 bits) { return __builtin_bit_cast(float, bits); }
static INLINE int within(int x, int low, int high) { return x < low ? low : x > high ? high : x; }

// A NaN gives `low`.
static INLINE float clamp(float x, float low, float high) { return x > low ? (x < high ? x : high) : low; }

// Which stored channel holds component `c` (red, green, blue, alpha).
static INLINE u32 channel_of(u32 order, int c) {
  // One digit for each order, the first on the right.
  const u64 red = 0x00000031200000F, green = 0x111F0022111F1FF;
  const u64 blue = 0x22FF0013022FFFF, alpha = 0x3FFFF00033F1FF0;
  u64 digits = c == 0 ? red : c == 1 ? green : c == 2 ? blue : alpha;
  return digits >> 4 * order & 15;
}

static INLINE int is_packed(u32 type) { return type >= P565 && type <= P101010; }
static INLINE int is_signed(u32 type) { return type <= SNORM16 || (type >= S8 && type <= S32); }
static INLINE int is_normalised(u32 type) { return type <= P101010; }

// The bytes of the word that holds a channel: one digit for each type.
static INLINE u32 word_size(u32 type) { return 0x424214214222121ul >> 4 * type & 15; }

// A channel's width, and its place in its word.
static INLINE u32 width_of(u32 type, u32 channel) {
  return type == P101010 ? 10 : is_packed(type) ? 5 + (type == P565 && channel == 1) : 8 * word_size(type);
}
static INLINE u32 shift_of(u32 type, u32 channel) {
  if (!is_packed(type)) return 0;
  return channel == 2 ? 0 : width_of(type, 2) + (channel == 0 ? width_of(type, 1) : 0);
}

static INLINE u32 greatest(u32 type, u32 channel) {
  return ~0u >> (32 - width_of(type, channel) + is_signed(type));
}

static INLINE u8 *pixel(const image *in, int x, int y, int z) {
  int inside = ((u32)x < (u32)in->extent[0]) & ((u32)y < (u32)in->extent[1]) & ((u32)z < (u32)in->extent[2]);
  u64 offset = (u64)x * in->pixel_size + y * in->row_pitch + z * in->slice_pitch;
  return inside ? (u8 *)((u64)in + in->pixels + offset) : 0;
}

static INLINE float load(const image *in, const u8 *pixel, u32 channel, int as_float) {
  u32 type = in->type, size = word_size(type), spare = 32 - width_of(type, channel);
  const u8 *at = pixel + (is_packed(type) ? 0 : channel * size);
  u32 word = size == 1 ? *at : size == 2 ? *(const u16 *)at : *(const u32 *)at;
  word = word >> shift_of(type, channel) << spare;
  word = is_signed(type) ? (u32)((int)word >> spare) : word >> spare;
  if (!as_float || type == FLOAT) return from_bits(word);
  if (type == HALF) return __builtin_bit_cast(_Float16, (u16)word);
  float value = is_signed(type) ? (float)(int)word : (float)word;
  return is_normalised(type) ? clamp(value / greatest(type, channel), -1, 1) : value;
}

static INLINE texel read(const image *in, int x, int y, int z, int as_float) {
  const u8 *at = pixel(in, x, y, z);
  u32 order = in->order;
  texel result = 0;
#pragma unroll
  for (int c = 0; c < 4; c++) {
    u32 channel = channel_of(order, c);
    if (channel == ABSENT) {
      // The border of an order with padding is transparent.
      int opaque = c == 3 && (at || order < RX);
      result[c] = opaque ? (as_float ? 1 : from_bits(1)) : 0;
    } else if (at) {
      float value = load(in, at, channel, as_float);
      if (order == SRGBA && c < 3 && as_float)
        value = value <= 0.04045f ? value / 12.92f : ur_powr_f32((value + 0.055f) / 1.055f, 2.4f);
      result[c] = value;
    }
  }
  return result;
}

static INLINE u32 encode(u32 type, u32 channel, float lane, int is_float, u32 lane_bits) {
  u32 bits = __builtin_bit_cast(u32, lane), most = greatest(type, channel);
  if (!is_float) {
    if (lane_bits < 32) return bits;
    if (is_signed(type)) return within(bits, -(int)most - 1, most);
    return bits < most ? bits : most;
  }
  if (type == FLOAT) return bits;
  if (type == HALF) return __builtin_bit_cast(u16, (_Float16)lane);
  float scaled = lane != lane ? 0 : is_normalised(type) ? lane * most : lane;
  float high = most < 1 << 24 ? most : 0x1.fffffep30f;
  return (int)__builtin_rintf(clamp(scaled, is_signed(type) ? -high - 1 : 0, high));
}

// The texel at a place; the border's colour outside.
INLINE void ur_image_read(const image *in, int x, int y, int z, int as_float, texel *out) {
  *out = read(without_sampler(in), x, y, z, as_float);
}

// Does nothing outside the image. `lane_bits` is the width that the kernel gave each lane in.
INLINE void ur_image_write(const image *in, int x, int y, int z, int is_float, u32 lane_bits,
                           const texel *lanes) {
  u8 *at = pixel(in, x, y, z);
  if (!at) return;
  u32 order = in->order, type = in->type, size = word_size(type), packed = 0;
#pragma unroll
  for (int c = 3; c >= 0; c--) {
    u32 channel = channel_of(order, c);
    if (channel == ABSENT) continue;
    float lane = (*lanes)[c];
    if (order == SRGBA && c < 3 && is_float) {
      lane = clamp(lane, 0, 1);
      lane = lane <= 0.0031308f ? lane * 12.92f : 1.055f * ur_powr_f32(lane, 1 / 2.4f) - 0.055f;
    }
    u32 word = encode(type, channel, lane, is_float, lane_bits);
    u8 *to = at + channel * size;
    if (is_packed(type)) word = packed |= word << shift_of(type, channel), to = at;
    if (size == 1) *to = word;
    else if (size == 2) *(u16 *)to = word;
    else *(u32 *)to = word;
  }
}

// The texel along one axis that a tap reads, which may be outside, and the tap's weight.
static INLINE int tap(float at, int size, u32 sampler, int axis, int linear, int upper, float *weight) {
  u32 mode = sampler >> (SAMPLER_MODES_SHIFT + SAMPLER_MODE_BITS * axis) & ((1 << SAMPLER_MODE_BITS) - 1);
  float turns = sampler & NORMALISED ? at : at / size;
  if (mode == REPEAT) at = (turns - __builtin_floorf(turns)) * size;
  else if (mode == MIRROR) at = __builtin_fabsf(turns - 2 * __builtin_rintf(0.5f * turns)) * size;
  else if (sampler & NORMALISED) at *= size;
  at = clamp(linear ? at - 0.5f : at, -2, size + 1);
  float lower = __builtin_floorf(at);
  if (linear) *weight *= upper ? at - lower : 1 - (at - lower);
  int index = (int)lower + upper;
  if (mode == REPEAT) return index < 0 ? index + size : index >= size ? index - size : index;
  return mode == TO_BORDER ? index : within(index, 0, size - 1);
}

// `dimensions` does not count the layer of an array, which is the coordinate after them.
INLINE void ur_image_sample(const image *sampled, int dimensions, int arrayed, float x, float y, float z,
                            float level, int as_float, texel *out) {
  const image *first = without_sampler(sampled);
  u32 sampler = (u64)sampled >> SAMPLER_SHIFT;
  int linear = as_float && sampler & LINEAR;
  level = clamp(clamp(level, first->lowest_level, first->highest_level), 0, first->levels - 1);
  if (!as_float || !(sampler & LINEAR_LEVELS)) level = __builtin_floorf(level + 0.5f);
  float blend = level - __builtin_floorf(level);
  int corners = linear ? dimensions : 0, taps = (blend > 0 ? 2 : 1) << corners;
  texel sum = 0;
#pragma nounroll
  for (int n = 0; n < taps; n++) {
    int next_level = n >> corners;
    const image *in = first + (int)level + next_level;
    float weight = next_level ? blend : 1 - blend, at[3] = {x, y, z};
    int index[3] = {0, 0, 0};
#pragma unroll
    for (int axis = 0; axis < 3; axis++) {
      if (axis < dimensions)
        index[axis] = tap(at[axis], in->extent[axis], sampler, axis, linear, linear & n >> axis, &weight);
      else if (axis == dimensions && arrayed)
        index[axis] = clamp(__builtin_rintf(at[axis]), 0, in->extent[axis] - 1);
    }
    texel value = read(in, index[0], index[1], index[2], as_float);
    sum = taps == 1 ? value : sum + weight * value;
  }
  *out = sum;
}

// The mipmap level for two gradients, each of which is zero in unused dimensions.
INLINE float ur_image_level(const image *sampled, float ax, float ay, float az, float bx, float by, float bz) {
  const image *in = without_sampler(sampled);
  texel scale = {in->extent[0], in->extent[1], in->extent[2], 0};
  if (!((u64)sampled >> SAMPLER_SHIFT & NORMALISED)) scale = 1;
  texel a = (texel){ax, ay, az, 0} * scale, b = (texel){bx, by, bz, 0} * scale;
  a *= a, b *= b;
  float first = a.x + a.y + a.z, second = b.x + b.y + b.z;
  return 0.5f * ur_log2_f32(first > second ? first : second);
}

INLINE int ur_image_extent(const image *in, int axis) { return without_sampler(in)->extent[axis]; }

// SPIR-V numbers channel types as the API does, but not orders.
INLINE int ur_image_type(const image *in) { return without_sampler(in)->type; }

INLINE int ur_image_order(const image *in) {
  u32 order = without_sampler(in)->order;
  return order <= R ? R - order : order == ABGR ? 19 : order == SRGBA ? 17 : order - (order > ABGR);
}
